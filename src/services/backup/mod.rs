//! All that a player has, in one file: the save, its replays, the history, and their own charts with their songs.
//! Only one song at a time is in memory, either way.

mod archive;
mod restore;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub use restore::{Backup, Restored};

use super::{SAVE_FILE, Store};
use crate::json::Problem;
use crate::platform::host::{self, FileWriter};
use crate::platform::{Job, Saved, StorageError, Unfinished};
use crate::progress::history::HISTORY_FILE;
use crate::progress::{Export, MAX_EXPORT_BYTES, Save, is_record_key};

pub const FILE_NAME: &str = "toebeats.backup";
/// The archive is laid out as the data folder is.
const REPLAYS: &str = "replays/";
const OWN_FILES: &str = "my-charts/";
/// A browser answers a frame later, so this many replays are asked for at once.
const BATCH: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub enum BackupError {
    Storage(StorageError),
    Save(Problem),
    /// In the system's own words.
    Unwritten(String),
    Damaged,
    NoSave,
    TooManyFiles {
        limit: usize,
    },
    TooDense {
        limit: u64,
    },
    TooLargeAsJson {
        limit_mb: usize,
    },
    FileTooLarge {
        name: String,
        limit_mb: usize,
    },
    FileDamaged {
        name: String,
    },
    BadName {
        name: String,
    },
}

impl From<StorageError> for BackupError {
    fn from(error: StorageError) -> Self {
        Self::Storage(error)
    }
}

impl From<Unfinished> for BackupError {
    fn from(unfinished: Unfinished) -> Self {
        Self::Storage(unfinished.into())
    }
}

/// How many of the files are done.
#[derive(Clone, Default)]
pub struct Progress(Arc<[AtomicUsize; 2]>);

impl Progress {
    fn expect(&self, files: usize) {
        self.0[1].store(files, Relaxed);
    }

    fn advance(&self) {
        self.0[0].fetch_add(1, Relaxed);
    }

    /// From 0 to 1.
    pub fn share(&self) -> f32 {
        self.0[0].load(Relaxed) as f32 / self.0[1].load(Relaxed).max(1) as f32
    }
}

/// What the store could not take yet.
#[derive(Default)]
pub struct Unstored {
    /// Their texts, by their keys.
    pub replays: BTreeMap<String, String>,
    /// Lines of the history.
    pub plays: String,
}

pub fn write(
    save: Save,
    unstored: Unstored,
    store: Store,
    file: FileWriter,
    progress: Progress,
) -> Job<Result<Saved, BackupError>> {
    host::off_the_frame(async move || {
        let (bests, own_files) = (save.records.iter(), store.own_files().await?);
        let mut keys: Vec<String> =
            bests.map(|(key, _)| key.clone()).filter(|key| is_record_key(key)).collect();
        keys.extend(save.unsent.iter().filter_map(|run| run.stored_name()));
        keys.dedup();
        progress.expect(keys.len() + own_files.len());

        let mut archive = archive::Writer::new(file, 2 + keys.len() + own_files.len())?;
        archive.add(SAVE_FILE, Export { save, ..Export::default() }.to_json().as_bytes())?;
        let mut history = store.storage.history().finish().await?;
        if !unstored.plays.is_empty() {
            history.extend(["\n", &unstored.plays].concat().bytes());
        }
        if !history.is_empty() {
            archive.add(HISTORY_FILE, &std::mem::take(&mut history))?;
        }
        for batch in keys.chunks(BATCH) {
            let ask = |key: &String| {
                let (store, key, held) = (store.clone(), key.clone(), unstored.replays.get(key).cloned());
                Job::new(async move {
                    match held {
                        Some(text) => Ok(Some(text.into_bytes())),
                        None => store.replay(&key).await,
                    }
                })
                .begun()
            };
            for (key, replay) in batch.iter().zip(batch.iter().map(ask).collect::<Vec<_>>()) {
                if let Some(bytes) = replay.finish().await? {
                    archive.add(&format!("{REPLAYS}{key}.json"), &bytes)?;
                }
                progress.advance();
            }
        }
        for name in own_files {
            if let Some(bytes) = store.own_file(&name).await? {
                archive.add(&format!("{OWN_FILES}{name}"), &bytes)?;
            }
            progress.advance();
        }
        Ok(archive.finish()?.finish()?)
    })
}

/// The save with its replays, and no charts.
pub async fn to_json(save: Save, store: Store) -> Result<String, BackupError> {
    let too_large = || BackupError::TooLargeAsJson { limit_mb: MAX_EXPORT_BYTES >> 20 };
    let (mut export, mut size) = (Export { save, ..Export::default() }, 0);
    for (key, _) in export.save.records.iter().filter(|(key, _)| is_record_key(key)) {
        if let Some(bytes) = store.replay(key).await? {
            size += bytes.len();
            export.replays.insert(key.clone(), String::from_utf8_lossy(&bytes).into_owned());
        }
        if size > MAX_EXPORT_BYTES {
            return Err(too_large());
        }
    }
    Some(export.to_json()).filter(|text| text.len() <= MAX_EXPORT_BYTES).ok_or_else(too_large)
}
