//! The browser's storage: small files in `localStorage`, and the shelves in IndexedDB.

use std::any::Any;
use std::path::PathBuf;

use super::page::PageJob;
use super::text_of;
use crate::fingerprint::fingerprint;
use crate::platform::{Bytes, Job, Shelf, Storage, StorageError, Stored};

/// The page fetches a path that begins with this from its own storage.
const OWN_FOLDER: &str = "my-charts:";

pub struct PageStorage;

/// The page fails with no cause where nothing is stored.
fn found(result: Result<Vec<u8>, String>) -> Stored<Option<Vec<u8>>> {
    match result.as_ref().map_err(String::as_str) {
        Ok(_) | Err("") => Ok(result.ok()),
        Err("full") => Err(StorageError::Full),
        Err(_) => Err(StorageError::Blocked),
    }
}

fn when_done<T: 'static>(job: PageJob, read: fn(Option<Vec<u8>>) -> T) -> Job<Stored<T>> {
    Job::new(async move { found(job.finish().await).map(read) })
}

/// The notes of the player's own files, as a JSON list. Storage that is blocked holds none.
pub async fn own_notes() -> Vec<u8> {
    PageJob::start("listCharts", "").finish().await.unwrap_or_default()
}

impl Storage for PageStorage {
    /// A reading and its writing happen in one task, and a player acts in one tab at a time.
    fn lock(&self) -> Stored<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn read(&self, name: &str) -> Stored<Option<Vec<u8>>> {
        found(PageJob::start("read", name).at_once())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Stored<()> {
        found(PageJob::with("write", name, bytes).at_once()).map(drop)
    }

    fn get(&self, shelf: Shelf, name: &str) -> Job<Stored<Option<Vec<u8>>>> {
        when_done(
            PageJob::start(if shelf == Shelf::Own { "loadOwnFile" } else { "loadReplay" }, name),
            |bytes| bytes,
        )
    }

    fn put(&self, shelf: Shelf, name: &str, bytes: Bytes, note: &str) -> Job<Stored<()>> {
        let (work, subject) = match shelf {
            Shelf::Replays => ("keepReplay", name),
            Shelf::Own if note.is_empty() => ("keepSong", name),
            Shelf::Own => ("keepChart", note),
        };
        when_done(PageJob::with(work, subject, (*bytes).as_ref()), drop)
    }

    fn remove(&self, shelf: Shelf, name: &str) -> Job<Stored<()>> {
        when_done(
            PageJob::start(if shelf == Shelf::Own { "removeOwnFile" } else { "removeReplay" }, name),
            drop,
        )
    }

    fn has_own(&self, name: &str) -> Job<Stored<bool>> {
        when_done(PageJob::start("findOwnFile", name), |found| found.is_some())
    }

    fn own_names(&self, folder: &str) -> Job<Stored<Vec<String>>> {
        when_done(PageJob::start("listOwnFiles", folder), |names| {
            String::from_utf8_lossy(&names.unwrap_or_default())
                .split_terminator('\0')
                .map(String::from)
                .collect()
        })
    }

    fn own_folder(&self) -> PathBuf {
        OWN_FOLDER.into()
    }

    fn lasts(&self) -> bool {
        text_of("storageLasts", "").is_some()
    }

    fn fresh_name(&self) -> String {
        fingerprint(PageJob::start("randomBytes", "").at_once().unwrap_or_default())
    }
}
