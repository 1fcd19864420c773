//! The data folder: the save and the replays, each written whole or not at all.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::time::Duration;
use std::{env, thread};

use super::NAME;
use crate::json::MAX_BYTES;
use crate::progress::Storage;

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
    pub async fn replay(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        self.read(&replay_file(key))
    }

    pub async fn keep_replay(&self, key: &str, text: &str) -> Result<(), String> {
        let _lock = self.lock()?;
        self.write(&replay_file(key), text.as_bytes())
    }

    fn about(&self, name: &str) -> impl Fn(io::Error) -> String {
        let path = self.folder.join(name);
        move |error| format!("{}: {error}", path.display())
    }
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
        let mut bytes = Vec::new();
        let file = File::open(self.folder.join(name));
        match file.and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)) {
            Ok(length) if length > MAX_BYTES => Err(self.about(name)(ErrorKind::FileTooLarge.into())),
            Ok(_) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(self.about(name)(error)),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let path = self.folder.join(name);
        // A save that is a link into a synced folder stays one.
        let path = path.canonicalize().unwrap_or(path);
        let (folder, draft) = (path.parent().unwrap_or(&self.folder), path.with_added_extension("part"));
        let replace = || {
            fs::create_dir_all(folder)?;
            let mut file = File::create(&draft)?;
            file.write_all(bytes)?;
            file.sync_all()?;
            fs::rename(&draft, &path)
        };
        replace().inspect_err(|_| drop(fs::remove_file(&draft))).map_err(self.about(name))?;
        // Makes the new name outlast a power cut, where a folder can be opened.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }
}
