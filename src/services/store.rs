//! Replays, and the player's own charts and songs, in whatever storage the platform has.

use std::path::PathBuf;
use std::sync::Arc;

use crate::audio::scores;
use crate::chart::{self, Chart};
use crate::import::gather::PICTURE;
use crate::import::may_hold_charts;
use crate::json::{Problem, Worded};
use crate::library::{self, Listing, Origin, Source, Summary};
use crate::platform::{Shelf, Storage, Stored};
use crate::sharing::{File, extension_of, folder_of, joined};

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

    /// Of one of the player's own charts, or of why it cannot be read.
    pub fn own_listing(&self, name: &str, chart: Result<&Chart, &Problem>) -> Listing {
        Listing {
            source: self.own_source(name),
            name: name.into(),
            origin: Origin::in_own_folder(name),
            sound: chart.map(library::sound_of).unwrap_or_default(),
            summary: chart.map(Summary::of).map_err(Worded::of),
        }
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
        if let Ok(reading) = chart::read(&stored) {
            self.remove_unused_songs(folder, &reading.chart).await;
        }
        Ok(())
    }

    /// Those that a chart names, and the pictures that came with them, if no chart is left in their folder.
    /// What cannot be removed only takes up room.
    pub async fn remove_unused_songs(&self, folder: &str, chart: &Chart) {
        let rest = self.storage.own_names(folder).finish().await;
        let is_chart = |name: &String| may_hold_charts(name) && extension_of(name) != scores::EXTENSION;
        let Some(mut unused) = rest.ok().filter(|names| !names.iter().any(is_chart)) else { return };
        unused.retain(|name| name.strip_prefix(folder).is_some_and(|name| name.starts_with(PICTURE)));
        unused.extend(chart.song_files().map(|song| joined(folder, song)));
        for name in unused {
            let _ = self.storage.remove(Shelf::Own, &name).finish().await;
        }
    }
}
