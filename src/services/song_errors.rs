//! Where what becomes of imports, and of loading a song, turns into words.

use std::fmt::{self, Display, Formatter};

use super::ShowError;
use super::imports::{Batch, ImportError, ImportStatus, ImportStep, Imported, Remark};
use super::syncing::{Shift, SyncError, SyncStatus};
use crate::host_error::HostError;
use crate::json::{excerpt, quoted};
use crate::words::{app, files, make, page, results, songs};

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
            Self::ReplayNotLoaded(error) => results::replay_unreadable(error),
            Self::ReplayUnreadable(problem) => results::replay_unreadable(problem),
            Self::UnknownRules(name) => app::unknown_rules(quoted(name)),
            Self::UnknownRate(text) => app::unknown_rate(quoted(text)),
            Self::NotFetched { name, cause } => songs::audio_not_fetched(quoted(name), cause),
            Self::NotDecoded { name, cause } => songs::audio_not_decoded(quoted(name), cause),
            Self::Unfinished => HostError::Unfinished.to_string(),
        })
    }
}

impl Display for ImportError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NoFile => make::no_file().into(),
            Self::NoChart => make::no_chart().into(),
            Self::File { name, cause } => files::named(quoted(name), cause),
            Self::TooLarge { name, limit_mb } => make::file_too_large(quoted(name), limit_mb),

            Self::Sound { name, cause } => files::named(quoted(name), cause),
            Self::NothingRead(remark) => remark.to_string(),
            Self::Page(HostError::TooManyFiles { limit }) => page::brought_too_many(limit),
            Self::Page(HostError::TooLarge { megabytes }) => page::brought_too_much(megabytes),
            Self::Page(_) => page::brought_unreadable().into(),
            Self::SongGone(cause) => cause.to_string(),
            Self::Skin(_) => crate::words::skins::is_a_skin().into(),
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
        }
    }
}

impl Display for ImportStep {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Waiting => f.write_str(make::step_waiting()),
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

impl Display for Batch {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if let Some(current) = self.current() {
            return f.write_str(&make::song_of(current + 1, self.members.len()));
        }
        match self.added() {
            0 => f.write_str(make::no_song_added())?,
            1 => f.write_str(make::one_song_added())?,
            added => f.write_str(&make::songs_added(added))?,
        }
        let mut failed = self.failed();
        match (failed.next().map(quoted), failed.count()) {
            (None, _) => Ok(()),
            (Some(name), 0) => write!(f, " {}", make::file_not_added(name)),
            (Some(name), more) => write!(f, " {}", make::files_not_added(name, more)),
        }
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
            Self::Split(batch) => batch.fmt(f),
            Self::Failed(error) => f.write_str(&make::import_failed(error)),
            Self::Cancelled => f.write_str(make::import_cancelled()),
        }
    }
}

impl Display for SyncStatus {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Measuring => songs::sync_listening().into(),
            Self::Failed(SyncError::Unread(error)) => songs::sync_unread(error),
            Self::Failed(SyncError::Unheard(error)) => songs::sync_unheard(error),
            Self::Found { shift: Shift { ms, is_sure }, is_met, .. } => {
                let finding = match (*ms, is_met) {
                    (0, true) => songs::sync_on_time().into(),
                    (0, false) => songs::sync_needs_no_offset().into(),
                    (1.., false) => songs::sync_early(ms),
                    (_, false) => songs::sync_late(ms.abs()),
                    (1.., true) => songs::sync_made_later(ms),
                    (_, true) => songs::sync_made_sooner(ms.abs()),
                };
                if *is_sure { finding } else { songs::sync_unsure(finding) }
            }
        })
    }
}
