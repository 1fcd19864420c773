//! Says, beside the database's folder, who serves it and at which port. The game's own club joins that one or takes its port.

use std::fs::{self, File, TryLockError};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use nanoserde::SerJson;

use crate::json::{self, Field, Stored};

/// It outlasts the server that wrote it.
#[derive(Clone, Debug, Default)]
pub struct Presence {
    /// Where the club listens, or last did.
    pub listens: String,
    pub has_page: bool,
    /// The one that its members know. 0 if there is none yet.
    pub usual_port: u32,
}

crate::stored!(Presence: listens, has_page, usual_port);

/// Two files, since Windows lets nobody read a locked one.
fn paths(database: &Path) -> [PathBuf; 2] {
    ["serving.lock", "serving.json"].map(|name| database.parent().unwrap_or(database).with_file_name(name))
}

/// Whether a process holds what [`Presence::claim`] gives.
pub fn is_served(database: &Path) -> bool {
    let [lock, _] = paths(database);
    File::open(lock).is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

impl Presence {
    pub fn of(database: &Path) -> Self {
        let [_, record] = paths(database);
        let read = || Self::read(Field::root(&json::read(&fs::read(record).ok()?).ok()?)).ok();
        read().unwrap_or_default()
    }

    pub fn address(&self) -> Option<SocketAddr> {
        self.listens.parse().ok()
    }

    /// It lasts until the file is closed. A club that cannot claim, as a second server cannot, serves all the same.
    pub fn claim(&self, database: &Path) -> Option<File> {
        let [lock, record] = paths(database);
        let lock = File::create(lock).ok()?;
        lock.try_lock().ok()?;
        fs::write(record, self.to_value().serialize_json()).ok().map(|()| lock)
    }
}
