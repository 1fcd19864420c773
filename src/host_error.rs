//! Why the page, its worker or a thread could not fetch a file or work on it.

use std::fmt::{self, Display, Formatter};

use crate::json::{Cause, Worded};
use crate::words::{page, storage};

/// Its words follow the file's name.
#[derive(Clone, Debug, PartialEq)]
pub enum HostError {
    NoLongerStored,
    StorageBlocked,
    Unreachable,
    Missing {
        status: u32,
    },
    TooLarge {
        megabytes: u32,
    },
    TooManyFiles {
        limit: u32,
    },
    Unreadable,
    /// With the formats that this browser does play.
    Undecodable {
        playable: Vec<String>,
    },
    WorkerMissing,
    /// The worker's module words its own errors, so that the game's need not hold them.
    Refused(Worded),
    /// In the browser's own words.
    Unexpected(String),
    /// By a panic, or for want of a thread.
    Unfinished,
}

impl Cause for HostError {}

impl Display for HostError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NoLongerStored => page::no_longer_stored().into(),
            Self::StorageBlocked => page::storage_blocked().into(),
            Self::Unreachable => page::unreachable().into(),
            Self::Missing { status } => page::missing(status),
            Self::TooLarge { megabytes } => page::too_large(megabytes),
            Self::TooManyFiles { .. } | Self::Unreadable => page::unreadable().into(),
            Self::Undecodable { playable } => page::undecodable(playable.join(", ")),
            Self::WorkerMissing => page::worker_missing().into(),
            Self::Refused(error) => error.to_string(),
            Self::Unexpected(cause) => page::unexpected(cause),
            Self::Unfinished => storage::cannot_be_worked_on().into(),
        })
    }
}
