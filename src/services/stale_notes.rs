//! A browser lists the player's own charts by the notes that it keeps beside them. Those that an earlier release has
//! written hold another level, and lack what has been added since. Their charts are read again, one at a time.

use super::Services;
use crate::library::{self, Listing, Source, Summary};

/// Those that are still to be read. `None` until the library is complete.
#[derive(Default)]
pub struct StaleNotes {
    left: Option<Vec<Source>>,
    is_reading: bool,
}

fn is_stale(listing: &Listing) -> bool {
    listing.summary.as_ref().is_ok_and(|summary| summary.patterns.is_empty())
}

impl Services {
    pub(super) fn renew_stale_notes(&mut self) {
        if !self.library.complete || self.stale_notes.is_reading {
            return;
        }
        let stale =
            || self.library.listings().filter(|it| is_stale(it)).map(|it| it.source.clone()).collect();
        let Some(source) = self.stale_notes.left.get_or_insert_with(stale).pop() else { return };
        let (Some(name), store) = (self.store.own_name(&source), self.store.clone()) else { return };
        self.stale_notes.is_reading = true;
        self.errand(async move {
            let bytes = store.own_file(&name).await.ok().flatten();
            let summary = bytes.and_then(|bytes| Some(Summary::of(&library::read_chart(&bytes).ok()?.chart)));
            move |services: &mut Self| {
                services.stale_notes.is_reading = false;
                // One that has been edited or removed meanwhile is left alone.
                let listed = services.library.find(&source).and_then(|chart| services.library.chart(chart));
                if let Some((old, summary)) = listed.filter(|it| is_stale(it)).zip(summary) {
                    let listing = Listing { summary: Ok(summary), ..old.clone() };
                    let noting =
                        store.storage.renew_note(&library::write_index(std::slice::from_ref(&listing)));
                    services.library.put(listing);
                    // If that fails, the next start reads the chart again.
                    services.chore(async { noting.finish().await.err().and(None) });
                }
            }
        });
    }
}
