//! Replays, and the player's own charts and songs, in whatever storage the platform has.

use std::path::PathBuf;
use std::sync::Arc;

use crate::chart;
use crate::import::may_hold_charts;
use crate::library::{self, Listing, Source};
use crate::platform::{Shelf, Storage, Stored};
use crate::sharing::{File, folder_of, joined};

#[derive(Clone)]
pub struct Store {
    pub storage: Arc<dyn Storage>,
}

impl Store {
    pub async fn replay(&self, key: &str) -> Stored<Option<Vec<u8>>> {
        self.storage.get(Shelf::Replays, key).finish().await
    }

    pub async fn keep_replay(&self, key: &str, text: &str) -> Stored<()> {
        self.storage.put(Shelf::Replays, key, Arc::new(text.to_owned()), "").finish().await
    }

    pub async fn remove_replay(&self, key: &str) -> Stored<()> {
        self.storage.remove(Shelf::Replays, key).finish().await
    }

    pub fn own_folder(&self) -> PathBuf {
        self.storage.own_folder()
    }

    pub fn own_source(&self, name: &str) -> Source {
        Source::File(self.own_folder().join(name))
    }

    /// `None` for a chart that is not the player's own.
    pub fn own_name(&self, source: &Source) -> Option<String> {
        let Source::File(path) = source else { return None };
        let parts = path.strip_prefix(self.own_folder()).ok()?.iter().map(|part| part.to_str());
        Some(parts.collect::<Option<Vec<_>>>()?.join("/"))
    }

    /// A chart or a song.
    pub async fn own_file(&self, name: &str) -> Stored<Option<Vec<u8>>> {
        self.storage.get(Shelf::Own, name).finish().await
    }

    pub async fn own_files(&self) -> Stored<Vec<String>> {
        self.storage.own_names("").finish().await
    }

    pub async fn keep_chart(&self, listing: &Listing, text: impl Into<Vec<u8>>) -> Stored<()> {
        let note = library::write_index(std::slice::from_ref(listing));
        self.storage.put(Shelf::Own, &listing.name, Arc::new(text.into()), &note).finish().await
    }

    /// Does nothing if it is there.
    pub async fn keep_song(&self, name: &str, song: &Arc<File>) -> Stored<()> {
        if self.storage.has_own(name).finish().await? {
            return Ok(());
        }
        self.storage.put(Shelf::Own, name, Arc::<File>::clone(song), "").finish().await
    }

    /// The last chart of a folder takes its song along.
    pub async fn remove_chart(&self, name: &str) -> Stored<()> {
        let (folder, stored) = (folder_of(name), self.own_file(name).await?.unwrap_or_default());
        self.storage.remove(Shelf::Own, name).finish().await?;
        let rest = self.storage.own_names(folder).finish().await?;
        if let Some(reading) =
            chart::read(&stored).ok().filter(|_| !rest.iter().any(|name| may_hold_charts(name)))
        {
            for song in reading.chart.song_files() {
                // What cannot be removed only takes up room.
                let _ = self.storage.remove(Shelf::Own, &joined(folder, song)).finish().await;
            }
        }
        Ok(())
    }
}
