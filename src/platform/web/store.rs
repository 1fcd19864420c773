//! The browser's storage: the save in `localStorage`, and replays in IndexedDB.

use std::any::Any;

use super::page::PageJob;
use crate::progress::Storage;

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
}
