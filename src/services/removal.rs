//! Deletes charts, songs and packs. Only what lies in the player's own folder can be.

use super::Services;
use crate::library::{ChartId, Origin, Song};
use crate::platform::{StorageError, host};
use crate::words;

impl Services {
    pub fn is_stored(&self, chart: ChartId) -> bool {
        self.library.chart(chart).is_some_and(|listing| self.store.own_name(&listing.source).is_some())
    }

    /// Those that can be deleted.
    pub fn stored_songs(&self) -> impl Iterator<Item = &Song> {
        self.library.songs().filter(|song| self.is_stored(song.charts[0]))
    }

    pub fn stored_songs_of<'a>(&'a self, origin: &'a Origin) -> impl Iterator<Item = &'a Song> {
        self.stored_songs().filter(move |song| song.origin == *origin)
    }

    /// They leave the library at once, and any that cannot be deleted come back.
    pub fn delete_charts(&mut self, charts: &[ChartId]) {
        let mut listings = Vec::new();
        for &chart in charts {
            if self.is_stored(chart) {
                listings.extend(self.library.remove(chart));
            }
        }
        let (store, names): (_, Vec<String>) =
            (self.store.clone(), listings.iter().map(|listing| listing.name.clone()).collect());
        let work = host::off_the_frame(async move || {
            let mut failures = Vec::new();
            for (index, name) in names.iter().enumerate() {
                if let Err(error) = store.remove_chart(name).await {
                    failures.push((index, error));
                }
            }
            Ok::<_, StorageError>(failures)
        });
        self.errand(async move {
            let outcome = work.finish().await;
            move |services: &mut Self| {
                let all =
                    |error: StorageError| (0..listings.len()).map(|index| (index, error.clone())).collect();
                let failures: Vec<_> = outcome.unwrap_or_else(all);
                if let Some((_, error)) = failures.first() {
                    services.notices.add(words::make::not_deleted(failures.len(), error));
                }
                for (index, _) in failures {
                    services.library.put(listings[index].clone());
                }
            }
        });
    }
}
