//! Stores an import's charts, and takes them out again if it is cancelled.

use super::{Haul, Import, ImportStep, NewChart};
use crate::library::{Listing, Source};
use crate::platform::{StorageError, Stored};
use crate::services::Store;

/// What has become of the player's own folder.
#[derive(Default)]
pub struct Changes {
    pub stored: Vec<Listing>,
    pub removed: Vec<Source>,
    /// Why the rest is not stored.
    pub trouble: Option<StorageError>,
}

#[derive(Default)]
struct Names {
    /// Of the charts that were not there before.
    new: Vec<String>,
    /// Of unedited copies that lie outside their pack, as an earlier drop left them, or of an earlier take.
    superseded: Vec<String>,
}

async fn store_chart(chart: &mut NewChart, store: &Store, names: &mut Names) -> Stored<Listing> {
    let (draft, pack) = (&mut chart.draft, chart.pack.as_deref());
    let folder = draft.folder_in(pack);
    let earlier = draft.earlier_copy(&folder, store).await?;
    let outside = match pack {
        Some(_) => draft.earlier_copy(&draft.folder_in(None), store).await?,
        None => None,
    };
    let keeping = async {
        for picture in std::mem::take(&mut chart.pictures) {
            store.keep_song(&format!("{folder}{}", picture.name), &picture).await?;
        }
        draft.keep_in(&folder, earlier.as_ref(), store).await
    };
    let kept = keeping.await;
    match kept {
        Ok((kept, listing)) => {
            if earlier.is_none() {
                names.new.push(kept.name.clone());
            }
            names.superseded.extend(outside.map(|copy| copy.name));
            draft.kept = Some(kept);
            Ok(listing)
        }
        Err(error) => {
            // The song may have had room where its chart had none.
            store.remove_unused_songs(&folder, &draft.show.chart).await;
            Err(error)
        }
    }
}

pub async fn store(haul: &mut Haul, store: &Store, import: &Import) -> Changes {
    let (mut changes, mut names, all) = (Changes::default(), Names::default(), haul.charts.len());
    for (done, chart) in haul.charts.iter_mut().enumerate() {
        import.reach(ImportStep::Storing { done, all });
        match store_chart(chart, store, &mut names).await {
            Ok(listing) => changes.stored.push(listing),
            Err(error) => changes.trouble = Some(error),
        }
        if changes.trouble.is_some() || import.is_cancelled() {
            break;
        }
    }
    let goes_through = import.commit();
    if goes_through && changes.trouble.is_none() {
        for old in &haul.replaces {
            // Two takes may have a chart in common.
            let is_wanted = changes.stored.iter().any(|listing| listing.name == old.name);
            if !is_wanted && old.is_unchanged(store).await {
                names.superseded.push(old.name.clone());
            }
        }
    }
    let unwanted = if goes_through { names.superseded } else { names.new };
    for name in unwanted {
        // What cannot be removed stays listed, so that the player can see it and try again.
        if store.remove_chart(&name).await.is_ok() {
            changes.stored.retain(|listing| listing.name != name);
            changes.removed.push(store.own_source(&name));
        }
    }
    changes
}
