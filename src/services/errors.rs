//! Where errors become words.

use std::fmt::{self, Display, Formatter};

use super::backup::BackupError;
use super::save_store::{SaveNews, SaveTrouble};
use crate::audio::SoundError;
use crate::editor::EditError;
use crate::host_error::HostError;
use crate::json::quoted;
use crate::library::tasks::TaskError;
use crate::platform::{Saved, StorageError, Unfinished};
use crate::words::{backups, editor, storage};

impl Display for StorageError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Full => f.write_str(storage::full()),
            Self::Blocked => f.write_str(storage::blocked()),
            Self::Busy => f.write_str(storage::busy()),
            Self::File { path, cause } => write!(f, "{}: {cause}", path.display()),
            Self::NameNotUnicode(path) => f.write_str(&storage::name_not_unicode(path.display())),
            Self::Unfinished => f.write_str(storage::unfinished()),
        }
    }
}

impl From<Unfinished> for SoundError {
    fn from(_: Unfinished) -> Self {
        Self::Host(HostError::Unfinished)
    }
}

impl From<Unfinished> for TaskError {
    fn from(_: Unfinished) -> Self {
        Self::Host(HostError::Unfinished)
    }
}

impl Display for Saved {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::At(path) => storage::saved_as(path.display()),
            Self::Downloading(name) => storage::downloading(name),
        })
    }
}

impl Display for SaveTrouble {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&storage::not_being_saved(match self {
            Self::Storage(error) => error.to_string(),
            Self::Newer { file } => storage::newer_save(file),
            Self::DamagedWithNoCopy { file, problem, error } => {
                storage::damaged_with_no_copy(file, problem, error)
            }
        }))
    }
}

impl Display for SaveNews {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Trouble(trouble) => trouble.fmt(f),
            Self::Damaged { file, problem, copy } => {
                f.write_str(&storage::damaged_and_kept(file, problem, copy))
            }
            Self::Restored => f.write_str(storage::restored()),
        }
    }
}

impl Display for EditError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::OutOfRange => editor::out_of_range(),
            Self::TooFewLanes => editor::too_few_lanes(),
            Self::TempoOutOfRange => editor::tempo_out_of_range(),
            Self::OffsetOutOfRange => editor::offset_out_of_range(),
            Self::PastAnotherChange => editor::past_another_change(),
            Self::TimeNotKeepable => editor::time_not_keepable(),
        })
    }
}

impl Display for BackupError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Storage(error) => error.to_string(),
            Self::Save(problem) => problem.to_string(),
            Self::Unwritten(cause) => cause.clone(),
            Self::Damaged => backups::damaged().into(),
            Self::NoSave => backups::no_save().into(),
            Self::TooManyFiles { limit } => backups::too_many_files(limit),
            Self::TooDense { limit } => backups::too_dense(limit),
            Self::TooLargeAsJson { limit_mb } => backups::too_large_as_json(limit_mb),
            Self::FileTooLarge { name, limit_mb } => backups::file_too_large(quoted(name), limit_mb),
            Self::FileDamaged { name } => backups::file_damaged(quoted(name)),
            Self::BadName { name } => backups::bad_name(quoted(name)),
        })
    }
}
