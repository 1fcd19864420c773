//! Stores the save. A change is applied to what is stored at that moment, so two windows add up.

use std::any::Any;
use std::sync::Arc;

use crate::fingerprint::fingerprint;
use crate::json::Problem;
use crate::platform::{Storage, StorageError};
use crate::progress::{Export, Save, SaveError};

pub const SAVE_FILE: &str = "save.json";
pub const BACKUP_FILE: &str = "save.backup.json";

/// Why progress is not being saved.
#[derive(Clone, Debug, PartialEq)]
pub enum SaveTrouble {
    Storage(StorageError),
    Newer { file: &'static str },
    DamagedWithNoCopy { file: &'static str, problem: Problem, error: StorageError },
}

/// For the player to be told once.
#[derive(Clone, Debug, PartialEq)]
pub enum SaveNews {
    Trouble(SaveTrouble),
    Damaged { file: &'static str, problem: Problem, copy: String },
    Restored,
}

impl From<StorageError> for SaveTrouble {
    fn from(error: StorageError) -> Self {
        Self::Storage(error)
    }
}

type Change = Box<dyn Fn(&mut Save)>;

pub struct SaveStore {
    storage: Arc<dyn Storage>,
    /// The file as it was last read or written. The outer `None` is before the first reading.
    seen: Option<Option<Vec<u8>>>,
    /// What is stored, with the changes that are not.
    save: Save,
    unsaved: Vec<Change>,
    /// Whether anything has happened since the last attempt to write.
    due: bool,
    pub trouble: Option<SaveTrouble>,
    pub news: Vec<SaveNews>,
}

impl SaveStore {
    pub fn open(storage: Arc<dyn Storage>) -> Self {
        storage.close_saves_to_others();
        let (mut save, (unsaved, news)) = (Save::default(), Default::default());
        save.device = storage.fresh_name();
        let mut save_store = Self { storage, seen: None, save, unsaved, due: false, trouble: None, news };
        save_store.refresh();
        save_store
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    /// Takes in what other windows have stored.
    pub fn refresh(&mut self) {
        if let Err(cause) = self.catch_up() {
            self.report(Some(cause));
        }
    }

    /// Shows at once, and is written by the next `flush`.
    pub fn change(&mut self, change: impl Fn(&mut Save) + 'static) {
        change(&mut self.save);
        self.unsaved.push(Box::new(change));
        self.due = true;
    }

    /// For a change whose outcome the player is shown: it is decided on the stored save, and written first.
    pub fn commit<T>(&mut self, change: impl Fn(&mut Save) -> T + 'static) -> T {
        let lock = self.begin();
        let outcome = change(&mut self.save);
        self.unsaved.push(Box::new(move |save| drop(change(save))));
        self.end(lock);
        outcome
    }

    pub fn flush(&mut self) {
        if self.due {
            let lock = self.begin();
            self.end(lock);
        }
    }

    /// Tries again what could not be written.
    pub fn retry(&mut self) {
        self.due |= self.trouble.is_some();
        self.flush();
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    fn begin(&mut self) -> Result<Box<dyn Any>, SaveTrouble> {
        let lock = self.storage.lock().map_err(SaveTrouble::from);
        self.catch_up().and(lock)
    }

    /// Changes that could not be written stay, for the next attempt.
    fn end(&mut self, lock: Result<Box<dyn Any>, SaveTrouble>) {
        let written = lock.and_then(|_lock| {
            let bytes = self.save.to_json().into_bytes();
            self.storage.write(SAVE_FILE, &bytes)?;
            self.seen = Some(Some(bytes.clone()));
            self.unsaved.clear();
            Ok(self.storage.write(BACKUP_FILE, &bytes)?)
        });
        self.due = false;
        self.report(written.err());
    }

    fn report(&mut self, trouble: Option<SaveTrouble>) {
        if trouble != self.trouble {
            self.news.extend(trouble.clone().map(SaveNews::Trouble));
        }
        self.trouble = trouble;
    }

    fn start_from(&mut self, stored: Save) {
        let before = std::mem::replace(&mut self.save, stored);
        if self.save.device.is_empty() {
            self.save.device = before.device;
        }
        for member in before.memberships.into_iter().rev().filter(|member| member.for_this_visit) {
            self.save.join(member);
        }
        for change in &self.unsaved {
            change(&mut self.save);
        }
    }

    /// After an error nothing may be written, or what is stored could be lost.
    fn catch_up(&mut self) -> Result<(), SaveTrouble> {
        let bytes = self.storage.read(SAVE_FILE)?;
        if self.seen.as_ref() == Some(&bytes) {
            return Ok(());
        }
        let mut damaged = Vec::new();
        let mut found = sort_out(SAVE_FILE, bytes.as_deref(), &mut damaged)?;
        let intact = found.is_some();
        if !intact {
            found = sort_out(BACKUP_FILE, self.storage.read(BACKUP_FILE)?.as_deref(), &mut damaged)?;
        }
        let restored = !intact && found.is_some();
        if let Some(stored) = found {
            self.start_from(stored);
        }
        self.due |= restored || !damaged.is_empty();
        for (file, problem, bytes) in damaged {
            let copy = format!("save.damaged-{}.json", fingerprint(bytes.iter().copied()));
            if let Err(error) = self.storage.write(&copy, &bytes) {
                return Err(SaveTrouble::DamagedWithNoCopy { file, problem, error });
            }
            self.news.push(SaveNews::Damaged { file, problem, copy });
        }
        if restored {
            self.news.push(SaveNews::Restored);
        }
        self.seen = Some(bytes);
        Ok(())
    }
}

/// Gives a good save, lists a damaged one, and fails on a newer one.
fn sort_out(
    file: &'static str,
    bytes: Option<&[u8]>,
    damaged: &mut Vec<(&'static str, Problem, Vec<u8>)>,
) -> Result<Option<Save>, SaveTrouble> {
    let Some(bytes) = bytes else { return Ok(None) };
    match Export::read(bytes) {
        Ok(export) => Ok(Some(export.save)),
        Err(SaveError::Newer(_)) => Err(SaveTrouble::Newer { file }),
        Err(SaveError::Damaged(problem)) => {
            damaged.push((file, problem, bytes.to_vec()));
            Ok(None)
        }
    }
}
