//! What the page's faults mean to the rest of the game.

use super::page::Fault;
use crate::audio::SoundError;
use crate::host_error::HostError;
use crate::json::Worded;
use crate::platform::{NetworkError, StorageError};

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

impl From<Fault> for HostError {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::NoLongerStored => Self::NoLongerStored,
            Fault::Unreachable | Fault::TimedOut => Self::Unreachable,
            Fault::Missing { status } => Self::Missing { status },
            Fault::TooLarge { megabytes } => Self::TooLarge { megabytes },
            Fault::TooManyFiles { limit } => Self::TooManyFiles { limit },
            Fault::Unreadable => Self::Unreadable,
            Fault::Undecodable { playable } => Self::Undecodable { playable },
            Fault::WorkerMissing => Self::WorkerMissing,
            Fault::Refused { reason } => Self::Refused(Worded(reason)),
            Fault::Unexpected { cause } => Self::Unexpected(cause),
            Fault::StorageFull | Fault::StorageBlocked => Self::StorageBlocked,
        }
    }
}

impl Fault {
    pub(super) fn of_a_song(self) -> SoundError {
        SoundError::Host(self.into())
    }
}
