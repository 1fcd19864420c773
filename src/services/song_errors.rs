//! Where what becomes of imports, and of loading a song, turns into words.

use std::fmt::{self, Display, Formatter};

use super::ShowError;
use super::imports::{ImportError, ImportStatus, ImportStep, Imported, Remark};
use crate::json::{excerpt, quoted};
use crate::words::{app, make, results, songs, storage};

impl Display for ShowError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Chart(problem) => problem.to_string(),
            Self::Archive { file, problem } => {
                Remark::Unread { file: file.clone(), problem: problem.clone() }.to_string()
            }
            Self::NoSuchDifficulty(name) => songs::no_such_difficulty(quoted(name)),
            Self::In(file, error) => format!("{file}: {error}"),
            Self::Storage(error) => error.to_string(),
            Self::Club(error) => error.to_string(),
            Self::NoReplay => results::no_replay().into(),
            Self::ReplayUnreadable(cause) => results::replay_unreadable(cause),
            Self::UnknownRules(name) => app::unknown_rules(quoted(name)),
            Self::NotFetched { name, cause } => songs::audio_not_fetched(quoted(name), cause),
            Self::NotDecoded { name, cause } => songs::audio_not_decoded(quoted(name), cause),
            Self::NotSynthesized { id, cause } => songs::song_not_made(quoted(id), cause),
            Self::Unfinished => storage::cannot_be_worked_on().into(),
        })
    }
}

/// For the command line, whose errors are its last words.
impl From<ShowError> for String {
    fn from(error: ShowError) -> Self {
        error.to_string()
    }
}

impl Display for ImportError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NoFile => make::no_file().into(),
            Self::NoChart => make::no_chart().into(),
            Self::NotAFile { name } => make::not_a_file(quoted(name)),
            Self::TooLarge { name, limit_mb } => make::file_too_large(quoted(name), limit_mb),
            Self::Unreadable { name, cause } => make::file_unreadable(quoted(name), cause),
            Self::Sound { name, cause } => make::bad_sound(quoted(name), cause),
            Self::NothingRead(remark) => remark.to_string(),
            Self::Page(words) => words.clone(),
            Self::Worker(cause) => make::worker_failed(cause),
            Self::Unfinished => make::import_unfinished().into(),
        })
    }
}

impl Display for Remark {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Unread { file, problem } if file.is_empty() => problem.fmt(f),
            Self::Unread { file, problem } => write!(f, "{}: {problem}", excerpt(file)),
            Self::NoSteadyBeat => f.write_str(make::no_steady_beat()),
            Self::OneSongAtATime => f.write_str(make::one_song_at_a_time()),
        }
    }
}

impl Display for ImportStep {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Reading => f.write_str(make::step_reading()),
            Self::Decoding => f.write_str(make::step_decoding()),
            Self::Listening => f.write_str(make::step_listening()),
            Self::Storing { done, all } => f.write_str(&make::step_storing(done + 1, all)),
        }
    }
}

impl Display for Imported {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match &self.trouble {
            None => make::songs_added(self.haul.songs()),
            Some(error) if self.unstored() == self.haul.charts.len() => make::nothing_stored(error),
            Some(error) => make::charts_not_stored(self.unstored(), error),
        })
    }
}

impl Display for ImportStatus {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Pending(step) => step.fmt(f),
            Self::Done(imported) => {
                imported.fmt(f)?;
                // With no screen to list them on, the first must do.
                imported.haul.remarks.first().map_or(Ok(()), |remark| write!(f, " {remark}"))
            }
            Self::Failed(error) => f.write_str(&make::import_failed(error)),
            Self::Cancelled => f.write_str(make::import_cancelled()),
        }
    }
}
