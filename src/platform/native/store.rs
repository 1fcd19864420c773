//! The data folder: the save, the replays and the player's own charts, each written whole or not at all.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use walkdir::WalkDir;

use super::private::{Draft, close_to_others};
use super::{NAME, log, on_thread};
use crate::json::MAX_BYTES;
use crate::platform::{Bytes, Job, Shelf, Storage, StorageError, Stored};
use crate::progress::history::{HISTORY_FILE, MAX_HISTORY_BYTES};
use crate::sharing::MAX_FILE_BYTES;

const OWN_FOLDER: &str = "my-charts";
const LOCK_FILE: &str = "save.lock";
const LOCK_ATTEMPTS: u32 = 400;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

#[derive(Clone, Debug)]
pub struct DataFolder {
    pub folder: PathBuf,
}

impl Default for DataFolder {
    fn default() -> Self {
        let chosen = env::var_os("TOEBEATS_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::ProjectDirs::from("", "", NAME)?.data_dir().to_owned());
        Self { folder: chosen.or_else(usual).unwrap_or_else(|| "toebeats-data".into()) }
    }
}

impl DataFolder {
    /// For a user who has no folder of downloads.
    pub fn exports_folder(&self) -> PathBuf {
        self.folder.join("exports")
    }

    fn path(&self, shelf: Shelf, name: &str) -> PathBuf {
        match shelf {
            Shelf::Replays => self.folder.join(format!("replays/{name}.json")),
            Shelf::Own => self.own_folder().join(name),
        }
    }

    /// Whether a link takes one of the own folder's paths out of it.
    fn leads_outside(&self, path: &Path) -> bool {
        let folders = (path.parent().unwrap_or(path).canonicalize(), self.own_folder().canonicalize());
        matches!(folders, (Ok(folder), Ok(own)) if !folder.starts_with(&own))
    }

    fn walk_own(&self, folder: &str) -> Stored<Vec<String>> {
        let (top, mut names) = (self.own_folder(), Vec::new());
        let is_shown = |entry: &walkdir::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        for entry in WalkDir::new(top.join(folder))
            .follow_links(true)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_shown)
        {
            let entry = match entry {
                Ok(entry) => entry,
                // A link that leads nowhere or in a circle holds nothing.
                Err(error) if error.io_error().is_none_or(|error| error.kind() == ErrorKind::NotFound) => {
                    continue;
                }
                Err(error) => return Err(StorageError::at(&top)(error.into())),
            };
            if entry.file_type().is_file() && entry.path().extension() != Some("part".as_ref()) {
                let parts =
                    entry.path().strip_prefix(&top).unwrap_or(entry.path()).iter().map(|part| part.to_str());
                let parts = parts.collect::<Option<Vec<_>>>();
                names.push(parts.ok_or_else(|| StorageError::NameNotUnicode(entry.path().into()))?.join("/"));
            }
        }
        Ok(names)
    }
}

fn read_within(path: &Path, limit: usize) -> Stored<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes)) {
        Ok(length) if length > limit => Err(StorageError::at(path)(ErrorKind::FileTooLarge.into())),
        Ok(_) => Ok(Some(bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(StorageError::at(path)(error)),
    }
}

fn replace(path: &Path, bytes: &[u8]) -> Stored<()> {
    let write = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let mut draft = Draft::of(path)?;
        draft.file.write_all(bytes)?;
        draft.finish()
    };
    write().map_err(StorageError::at(path))
}

impl Storage for DataFolder {
    /// The system lets go of the lock if the game is killed.
    fn lock(&self) -> Stored<Box<dyn Any>> {
        let file = fs::create_dir_all(&self.folder).and_then(|()| File::create(self.folder.join(LOCK_FILE)));
        let file = file.map_err(StorageError::at(&self.folder))?;
        for _ in 0..LOCK_ATTEMPTS {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
                // Some network drives have no locks, and saving matters more.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file)),
            }
        }
        Err(StorageError::Busy)
    }

    fn read(&self, name: &str) -> Stored<Option<Vec<u8>>> {
        read_within(&self.folder.join(name), MAX_BYTES)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Stored<()> {
        replace(&self.folder.join(name), bytes)
    }

    fn get(&self, shelf: Shelf, name: &str) -> Job<Stored<Option<Vec<u8>>>> {
        Job::done(read_within(&self.path(shelf, name), MAX_FILE_BYTES))
    }

    fn put(&self, shelf: Shelf, name: &str, bytes: Bytes, _note: &str) -> Job<Stored<()>> {
        let (storage, path) = (self.clone(), self.path(shelf, name));
        // A song takes too long to hold the lock, and is never written again.
        let is_song = path.extension() != Some("json".as_ref());
        let write = move || {
            let _lock = if is_song { None } else { Some(storage.lock()?) };
            replace(&path, (*bytes).as_ref())
        };
        // `play --report` ends with its round, and would not wait for a thread.
        if shelf == Shelf::Replays { Job::done(write()) } else { on_thread(write) }
    }

    fn remove(&self, shelf: Shelf, name: &str) -> Job<Stored<()>> {
        let path = self.path(shelf, name);
        if shelf == Shelf::Own && self.leads_outside(&path) {
            return Job::done(Err(StorageError::at(&path)(ErrorKind::PermissionDenied.into())));
        }
        let removed = fs::remove_file(&path).map_err(StorageError::at(&path));
        for folder in path.ancestors().skip(1).take(name.matches('/').count()) {
            // It stays while anything else is in it.
            let _ = fs::remove_dir(folder);
        }
        Job::done(removed)
    }

    fn has_own(&self, name: &str) -> Job<Stored<bool>> {
        Job::done(Ok(self.path(Shelf::Own, name).exists()))
    }

    fn own_names(&self, folder: &str) -> Job<Stored<Vec<String>>> {
        Job::done(self.walk_own(folder))
    }

    fn own_folder(&self) -> PathBuf {
        self.folder.join(OWN_FOLDER)
    }

    fn add_to_history(&self, lines: &[u8]) -> Job<Stored<()>> {
        let path = self.folder.join(HISTORY_FILE);
        Job::done(self.lock().and_then(|_lock| log::append(&path, lines).map_err(StorageError::at(&path))))
    }

    fn history(&self) -> Job<Stored<Vec<u8>>> {
        let path = self.folder.join(HISTORY_FILE);
        Job::done(log::end_of(&path, MAX_HISTORY_BYTES).map_err(StorageError::at(&path)))
    }

    fn lasts(&self) -> bool {
        true
    }

    fn close_saves_to_others(&self) {
        let folders = [self.folder.clone(), self.exports_folder()];
        for entry in folders.iter().flat_map(fs::read_dir).flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_a_save =
                (name.starts_with("save.") || name.starts_with("toebeats-save")) && name.contains(".json");
            if is_a_save && let Ok(file) = File::open(entry.path()) {
                close_to_others(&file);
            }
        }
    }

    fn fresh_name(&self) -> String {
        format!("{:016x}", RandomState::new().hash_one(0))
    }
}
