//! The browser's storage: the save in `localStorage`, and replays and the player's own charts in IndexedDB.

use std::any::Any;
use std::sync::Arc;

use super::page::PageJob;
use crate::fingerprint::fingerprint;
use crate::library::{self, Listing, Source};
use crate::platform::Storage;
use crate::sharing::File;

/// The page fetches a path that begins with this from its own storage.
pub const OWN_FOLDER: &str = "my-charts:";

#[derive(Clone, Debug, Default)]
pub struct Store {}

/// The page fails with no cause where nothing is stored.
fn found(result: Result<Vec<u8>, String>) -> Result<Option<Vec<u8>>, String> {
    match result {
        Err(cause) if cause.is_empty() => Ok(None),
        other => other.map(Some),
    }
}

impl Store {
    pub async fn replay(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        found(PageJob::start("loadReplay", key).finish().await)
    }

    pub async fn keep_replay(&self, key: &str, text: &str) -> Result<(), String> {
        PageJob::with("keepReplay", key, text.as_bytes()).finish().await.map(drop)
    }

    pub async fn remove_replay(&self, key: &str) -> Result<(), String> {
        PageJob::start("removeReplay", key).finish().await.map(drop)
    }

    pub fn own_source(&self, name: &str) -> Source {
        Source::File(format!("{OWN_FOLDER}/{name}").into())
    }

    /// `None` for a chart that is not the player's own.
    pub fn own_name(&self, source: &Source) -> Option<String> {
        let Source::File(path) = source else { return None };
        Some(path.to_str()?.strip_prefix(OWN_FOLDER)?.strip_prefix('/')?.into())
    }

    /// A chart or a song.
    pub async fn own_file(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        found(PageJob::start("loadOwnFile", name).finish().await)
    }

    pub async fn own_files(&self) -> Result<Vec<String>, String> {
        let names = PageJob::start("listOwnFiles", "").finish().await?;
        Ok(String::from_utf8_lossy(&names).split_terminator('\0').map(String::from).collect())
    }

    pub async fn keep_chart(&self, listing: &Listing, text: impl Into<Vec<u8>>) -> Result<(), String> {
        let index = library::write_index(std::slice::from_ref(listing));
        PageJob::with("keepChart", &index, &text.into()).finish().await.map(drop)
    }

    /// Does nothing if it is there.
    pub async fn keep_song(&self, name: &str, song: &Arc<File>) -> Result<(), String> {
        if found(PageJob::start("findSong", name).finish().await)?.is_none() {
            PageJob::with("keepSong", name, &song.bytes).finish().await?;
        }
        Ok(())
    }

    /// The last chart of a folder takes its song along.
    pub async fn remove_chart(&self, name: &str) -> Result<(), String> {
        PageJob::start("removeChart", name).finish().await.map(drop)
    }
}

impl Storage for Store {
    /// A reading and its writing happen in one task, and a player acts in one tab at a time.
    fn lock(&self) -> Result<Box<dyn Any>, String> {
        Ok(Box::new(()))
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        found(PageJob::start("read", name).at_once())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        PageJob::with("write", name, bytes).at_once().map(drop)
    }

    fn fresh_name(&self) -> String {
        fingerprint(PageJob::start("randomBytes", "").at_once().unwrap_or_default())
    }
}
