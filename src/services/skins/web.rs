//! Skins that are dropped on the page or picked there. The worker looks through them.

use std::collections::BTreeMap;

use crate::import::may_hold_charts;
use crate::import::skin::{EXTENSION, Found, may_be_packed, may_belong};
use crate::json::Worded;
use crate::library::tasks::Task;
use crate::platform::host::Brought;
use crate::services::imports::ImportError;
use crate::services::{Store, jobs};
use crate::sharing::{File, extension_of};

/// A larger zip archive that is dropped is taken for songs, since the worker would need a copy to tell.
const MAX_DROPPED_ZIP_BYTES: usize = 64 << 20;

fn failed(error: ImportError) -> Found {
    Found { troubles: vec![Worded::of(error)], ..Found::default() }
}

async fn found_in(files: &[File]) -> Found {
    let answer = jobs::work(Task::Skin, File::join(files)).await;
    answer.map_or_else(|error| failed(ImportError::Worker(error)), |answer| Found::decode(&answer))
}

pub(super) async fn find(brought: Brought) -> Found {
    let Brought::Files(files) = brought else { return Found::default() };
    match files.finish().await {
        Ok(files) => found_in(&files).await,
        Err(error) => failed(ImportError::Page(error)),
    }
}

/// For a drop, which mostly is songs.
pub async fn skin_among(files: &[File]) -> Option<Found> {
    let may_be_one = match files {
        [File { name, bytes }] if may_be_packed(name) => {
            bytes.len() <= MAX_DROPPED_ZIP_BYTES || extension_of(name) == EXTENSION
        }
        _ => files.iter().any(|it| may_belong(&it.name)) && !files.iter().any(|it| may_hold_charts(&it.name)),
    };
    if may_be_one { Some(found_in(files).await).filter(|found| found.is_likely) } else { None }
}

/// A page has no folders.
pub(super) fn in_folders(_store: &Store) -> BTreeMap<String, Brought> {
    BTreeMap::new()
}

pub(super) fn folder_hint(_store: &Store) -> Option<String> {
    None
}
