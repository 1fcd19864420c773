//! The data folder: the save, the replays and the player's own charts, each written whole or not at all.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use std::{env, thread};

use walkdir::WalkDir;

use super::private::{Draft, close_to_others};
use super::{NAME, on_thread};
use crate::json::MAX_BYTES;
use crate::library::disk::Disk;
use crate::library::{Listing, Source, folders};
use crate::platform::Storage;
use crate::sharing::{self, MAX_FILE_BYTES};

const OWN_FOLDER: &str = "my-charts";
const LOCK_FILE: &str = "save.lock";
const LOCK_ATTEMPTS: u32 = 400;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

#[derive(Clone, Debug)]
pub struct Store {
    pub folder: PathBuf,
}

impl Default for Store {
    fn default() -> Self {
        let chosen = env::var_os("TOEBEATS_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::ProjectDirs::from("", "", NAME)?.data_dir().to_owned());
        Self { folder: chosen.or_else(usual).unwrap_or_else(|| "toebeats-data".into()) }
    }
}

impl Store {
    /// For a user who has no folder of downloads.
    pub fn exports_folder(&self) -> PathBuf {
        self.folder.join("exports")
    }

    pub async fn replay(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        self.read(&replay_file(key))
    }

    pub async fn keep_replay(&self, key: &str, text: &str) -> Result<(), String> {
        let _lock = self.lock()?;
        self.write(&replay_file(key), text.as_bytes())
    }

    pub async fn remove_replay(&self, key: &str) -> Result<(), String> {
        fs::remove_file(self.folder.join(replay_file(key))).map_err(self.about(&replay_file(key)))
    }

    pub fn own_folder(&self) -> PathBuf {
        self.folder.join(OWN_FOLDER)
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
    pub async fn own_file(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.read_within(&own_file(name), MAX_FILE_BYTES)
    }

    pub async fn own_files(&self) -> Result<Vec<String>, String> {
        let (folder, mut names) = (self.own_folder(), Vec::new());
        let is_shown = |entry: &walkdir::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        for entry in
            WalkDir::new(&folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_shown)
        {
            let entry = match entry {
                Ok(entry) => entry,
                // A link that leads nowhere or in a circle holds nothing.
                Err(error) if error.io_error().is_none_or(|error| error.kind() == ErrorKind::NotFound) => {
                    continue;
                }
                Err(error) => return Err(error.to_string()),
            };
            if entry.file_type().is_file() && entry.path().extension() != Some("part".as_ref()) {
                let unspelled = || format!("{}: its name is not UTF-8; rename it", entry.path().display());
                names.push(self.own_name(&Source::File(entry.path().into())).ok_or_else(unspelled)?);
            }
        }
        Ok(names)
    }

    pub async fn keep_chart(&self, listing: &Listing, text: impl Into<Vec<u8>>) -> Result<(), String> {
        let (store, name, text) = (self.clone(), own_file(&listing.name), text.into());
        on_thread(move || store.lock().and_then(|_lock| store.write(&name, &text))).finish().await
    }

    /// Does nothing if it is there.
    pub async fn keep_song(&self, name: &str, song: &Arc<sharing::File>) -> Result<(), String> {
        if self.own_folder().join(name).exists() {
            return Ok(());
        }
        let (store, name, song) = (self.clone(), own_file(name), Arc::clone(song));
        on_thread(move || store.write(&name, &song.bytes)).finish().await
    }

    /// The last chart of a folder takes its song along.
    pub async fn remove_chart(&self, name: &str) -> Result<(), String> {
        let path = self.own_folder().join(name);
        let chart = folders::read_file(&path).and_then(|bytes| crate::chart::read(&bytes));
        let songs: Vec<_> = chart
            .iter()
            .flat_map(|read| read.chart.song_files())
            .flat_map(|name| Disk::beside(&path).file(name))
            .collect();
        fs::remove_file(&path).map_err(self.about(&own_file(name)))?;
        if let Some(folder) = path.parent().filter(|folder| folders::chart_files(folder).is_empty()) {
            // What cannot be removed only takes up room.
            songs.into_iter().for_each(|song| drop(fs::remove_file(song)));
            let _ = fs::remove_dir(folder);
        }
        Ok(())
    }

    fn read_within(&self, name: &str, limit: usize) -> Result<Option<Vec<u8>>, String> {
        let mut bytes = Vec::new();
        let file = File::open(self.folder.join(name));
        match file.and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes)) {
            Ok(length) if length > limit => Err(self.about(name)(ErrorKind::FileTooLarge.into())),
            Ok(_) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(self.about(name)(error)),
        }
    }

    fn about(&self, name: &str) -> impl Fn(io::Error) -> String {
        let path = self.folder.join(name);
        move |error| format!("{}: {error}", path.display())
    }
}

fn own_file(name: &str) -> String {
    format!("{OWN_FOLDER}/{name}")
}

fn replay_file(key: &str) -> String {
    format!("replays/{key}.json")
}

impl Storage for Store {
    /// The system lets go of the lock if the game is killed.
    fn lock(&self) -> Result<Box<dyn Any>, String> {
        let file = fs::create_dir_all(&self.folder).and_then(|()| File::create(self.folder.join(LOCK_FILE)));
        let file = file.map_err(self.about(""))?;
        for _ in 0..LOCK_ATTEMPTS {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
                // Some network drives have no locks, and saving matters more.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file)),
            }
        }
        Err("another window is holding the save".into())
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.read_within(name, MAX_BYTES)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let path = self.folder.join(name);
        let replace = || {
            fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
            let mut draft = Draft::of(&path)?;
            draft.file.write_all(bytes)?;
            draft.finish()
        };
        replace().map_err(self.about(name))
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
