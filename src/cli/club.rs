//! `serve`, and the commands of a club's operator, which work while it serves.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand, value_parser};

use super::error::{CliError, Outcome};
use super::headless::print;
use crate::platform::host::DataFolder;
use crate::server::database::reports::Report;
use crate::server::database::{self, board, comments, players, reports, shows};
use crate::server::{self, Options, Refusal, ServerError};

const DATABASE: &str = "club/club.sqlite";

#[derive(Args)]
pub struct Serve {
    /// The address and port to listen on
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: String,
    /// The web bundle to serve [default: `dist` here, or `web` beside the program, if there is one]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// Take a client's address from X-Forwarded-For; only for a server that nothing but its proxy can reach
    #[arg(long)]
    behind_proxy: bool,
    /// Refuse new players, shows, plays and comments once the database is this large
    #[arg(long, value_name = "MB", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..=1 << 30))]
    max_disk_mb: u64,
    /// What one player may write in the long run; an address may write four times as much, and 0 sets no limit
    #[arg(long, value_name = "N", default_value_t = 30)]
    writes_per_minute: u32,
}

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

fn database_path() -> PathBuf {
    DataFolder::default().folder.join(DATABASE)
}

pub fn serve(serve: Serve) -> Outcome {
    let Serve { listen, web, behind_proxy, max_disk_mb, writes_per_minute } = serve;
    let beside = std::env::current_exe().ok().map(|program| program.with_file_name("web"));
    let usual = [Some("dist".into()), beside]
        .into_iter()
        .flatten()
        .find(|site: &PathBuf| site.join("offline.js").is_file());
    let options = Options {
        listen,
        web: web.or(usual),
        database: database_path(),
        behind_proxy,
        max_disk_mb,
        writes_per_minute,
    };
    server::serve(&options, |address| {
        // A club whose output nobody reads still serves.
        let _ = print(address);
        let site = options
            .web
            .as_ref()
            .map_or("no web bundle".into(), |site| format!("the page in {}", site.display()));
        eprintln!(
            "The club is open at {address}, with {site} and its data in {}.",
            options.database.display()
        );
    })?;
    Ok(())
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
