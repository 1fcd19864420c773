//! The commands of a club's operator, which work while it serves.

use std::path::{Path, PathBuf};

use clap::Subcommand;

use super::error::{CliError, Outcome};
use super::headless::print;
use crate::platform::host::DataFolder;
use crate::server::database::reports::Report;
use crate::server::database::{self, board, comments, players, reports, shows};
use crate::server::{Refusal, ServerError};

const DATABASE: &str = "club/club.sqlite";

#[derive(Subcommand)]
pub enum Operate {
    /// List what has been reported
    Reports,
    /// Drop a report, and leave its subject
    Dismiss { report: i64 },
    /// Remove a show, a comment or a score for good
    #[command(subcommand)]
    Remove(Removal),
    /// Shut a player out, and remove their shows, comments and scores for good
    Ban { player: String },
    /// Let a banned player in again
    Unban { player: String },
    /// Copy the whole club to one new file
    Backup { file: PathBuf },
    /// Run the database's integrity check
    Check,
}

#[derive(Subcommand)]
pub enum Removal {
    /// A show, with its board and comments
    Show { show: String },
    /// One comment
    Comment { comment: i64 },
    /// A player's entry on a show's board
    Score { show: String, player: String },
}

pub fn database_path() -> PathBuf {
    DataFolder::default().folder.join(DATABASE)
}

/// Users' text is quoted and escaped, so that it cannot steer a terminal or pass for another line.
fn line_of(report: &Report) -> String {
    let time = chrono::DateTime::from_timestamp(report.at as i64, 0).unwrap_or_default().format("%F %R");
    let ((player, name), Report { id, reason, .. }) = (&report.player, report);
    let subject = match (&report.comment, &report.show, report.score) {
        (Some((comment, text)), ..) => format!("comment {comment} {text:?} by "),
        (_, Some((show, title)), Some(score)) => format!("score {show} {player}, {score} on {title:?} by "),
        (_, Some((show, title)), None) => format!("show {show} {title:?} by "),
        _ => String::new(),
    };
    format!("report {id}, {time} UTC: {subject}player {player} {name:?}: {reason:?}")
}

pub fn operate(command: Operate) -> Outcome {
    let path = database_path();
    if !path.exists() {
        return Err(CliError::NoClub(path));
    }
    let base = database::open(&path)?;
    let about = |file: &Path, refusal| CliError::Server(ServerError::Database { path: file.into(), refusal });
    let failed = |refusal| about(&path, refusal);
    let change =
        |work: &dyn Fn(&_) -> Result<(), Refusal>| database::transaction(&base, work).map_err(failed);
    match command {
        Operate::Reports => {
            reports::list(&base).map_err(failed)?.iter().try_for_each(|report| print(&line_of(report)))
        }
        Operate::Dismiss { report } => change(&|base| reports::dismiss(base, report)),
        Operate::Remove(Removal::Show { show }) => change(&|base| shows::delete(base, &show, None)),
        Operate::Remove(Removal::Comment { comment }) => {
            change(&|base| comments::delete(base, comment, None))
        }
        Operate::Remove(Removal::Score { show, player }) => {
            change(&|base| board::strike(base, shows::find(base, &show)?, players::key_of(base, &player)?))
        }
        Operate::Ban { player } => change(&|base| players::ban(base, players::key_of(base, &player)?)),
        Operate::Unban { player } => change(&|base| players::unban(base, players::key_of(base, &player)?)),
        Operate::Backup { file } if file.exists() => Err(CliError::Exists(file)),
        Operate::Backup { file } => database::back_up(&base, &file).map_err(|refusal| about(&file, refusal)),
        Operate::Check => match &database::check(&base).map_err(failed)?[..] {
            [] => print("ok"),
            faults => Err(CliError::Corrupt { path: path.clone(), faults: faults.to_vec() }),
        },
    }
}
