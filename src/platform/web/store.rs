//! The browser's storage: small files in `localStorage`, and the shelves in IndexedDB.

use std::any::Any;
use std::path::PathBuf;

use super::page::{self, Fault};
use super::wire::{Answer, Asked};
use crate::fingerprint::fingerprint;
use crate::platform::{Bytes, Job, Shelf, Storage, Stored};
use crate::progress::history::MAX_HISTORY_BYTES;

/// The page fetches a path that begins with this from its own storage.
const OWN_FOLDER: &str = "my-charts:";

pub struct PageStorage;

fn stored<T: Answer + 'static>(asked: Asked<Result<T, Fault>>) -> Job<Stored<T>> {
    Job::new(async { Ok(asked.await?) })
}

/// The notes of the player's own files, as a JSON list. Storage that is blocked holds none.
pub async fn own_notes() -> Vec<u8> {
    page::list_own_notes().await.unwrap_or_default().into()
}

impl Storage for PageStorage {
    /// A reading and its writing happen in one task, and a player acts in one tab at a time.
    fn lock(&self) -> Stored<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn read(&self, name: &str) -> Stored<Option<Vec<u8>>> {
        Ok(page::read_small_file(name)?)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Stored<()> {
        Ok(page::write_small_file(name, bytes)?)
    }

    fn get(&self, shelf: Shelf, name: &str) -> Job<Stored<Option<Vec<u8>>>> {
        stored(match shelf {
            Shelf::Replays => page::load_replay(name),
            Shelf::Own => page::load_own_file(name),
        })
    }

    fn put(&self, shelf: Shelf, name: &str, bytes: Bytes, note: &str) -> Job<Stored<()>> {
        let bytes = (*bytes).as_ref();
        stored(match shelf {
            Shelf::Replays => page::keep_replay(name, bytes),
            Shelf::Own if note.is_empty() => page::keep_own_song(name, bytes),
            Shelf::Own => page::keep_own_chart(note, bytes),
        })
    }

    fn remove(&self, shelf: Shelf, name: &str) -> Job<Stored<()>> {
        stored(match shelf {
            Shelf::Replays => page::remove_replay(name),
            Shelf::Own => page::remove_own_file(name),
        })
    }

    fn has_own(&self, name: &str) -> Job<Stored<bool>> {
        stored(page::has_own_file(name))
    }

    fn own_names(&self, folder: &str) -> Job<Stored<Vec<String>>> {
        stored(page::list_own_files(folder))
    }

    fn renew_note(&self, note: &str) -> Job<Stored<()>> {
        stored(page::renew_own_note(note))
    }

    fn add_to_history(&self, lines: &[u8]) -> Job<Stored<()>> {
        stored(page::add_to_history(lines))
    }

    fn history(&self) -> Job<Stored<Vec<u8>>> {
        stored(page::load_history(MAX_HISTORY_BYTES as u32))
    }

    fn own_folder(&self) -> PathBuf {
        OWN_FOLDER.into()
    }

    fn lasts(&self) -> bool {
        page::storage_lasts()
    }

    fn fresh_name(&self) -> String {
        fingerprint(page::random_bytes())
    }
}
