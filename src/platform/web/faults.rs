//! What the page's faults mean to the rest of the game.

use super::page::Fault;
use crate::audio::SoundError;
use crate::platform::{NetworkError, StorageError};
use crate::words;

impl From<Fault> for StorageError {
    fn from(fault: Fault) -> Self {
        if matches!(fault, Fault::StorageFull) { Self::Full } else { Self::Blocked }
    }
}

impl From<Fault> for NetworkError {
    fn from(fault: Fault) -> Self {
        if matches!(fault, Fault::TimedOut) { Self::TimedOut } else { Self::Silent }
    }
}

impl Fault {
    /// Words that follow a file's name.
    pub(super) fn of_a_file(self) -> String {
        match self {
            Self::NoLongerStored => words::page::no_longer_stored().into(),
            Self::Unreachable | Self::TimedOut => words::page::unreachable().into(),
            Self::Missing { status } => words::page::missing(status),
            Self::TooLarge { megabytes } => words::page::too_large(megabytes),
            Self::Undecodable { playable } => words::page::undecodable(playable.join(", ")),
            Self::WorkerMissing => words::page::worker_missing().into(),
            Self::Refused { reason } => reason,
            Self::Unexpected { cause } => words::page::unexpected(cause),
            Self::StorageFull | Self::StorageBlocked => words::page::storage_blocked().into(),
            Self::TooManyFiles { .. } | Self::Unreadable => words::page::unreadable().into(),
        }
    }

    pub(super) fn of_a_song(self) -> SoundError {
        SoundError::Host(self.of_a_file())
    }

    /// A sentence about what has been dropped or chosen.
    pub(super) fn of_what_was_brought(self) -> String {
        match self {
            Self::TooManyFiles { limit } => words::page::brought_too_many(limit),
            Self::TooLarge { megabytes } => words::page::brought_too_much(megabytes),
            _ => words::page::brought_unreadable().into(),
        }
    }
}
