//! What people have reported to the operator. A report goes when its subject does.

use rusqlite::{Connection, params};

use super::{Outcome, Refusal, all, board, comments, players, run, shows};

/// More of one thing would tell the operator nothing new.
const MAX_PER_SUBJECT: u32 = 20;

pub enum Subject {
    Show(String),
    Comment(i64),
    Player(String),
    /// A player's entry on a show's board.
    Score {
        show: String,
        player: String,
    },
}

pub struct Report {
    pub id: i64,
    pub at: u64,
    pub reason: String,
    /// The id and the name of the player whose name, show or comment it is.
    pub player: (String, String),
    /// Its id and its title.
    pub show: Option<(String, String)>,
    /// Its id and its text.
    pub comment: Option<(i64, String)>,
    /// Of the player's entry on the show's board, when it was reported.
    pub score: Option<u64>,
}

pub fn add(
    base: &Connection,
    subject: &Subject,
    reporter: Option<i64>,
    reason: &str,
    now: u64,
) -> Outcome<()> {
    reporter.map(|reporter| players::check_present(base, reporter)).transpose()?;
    let mut score = None;
    let (player, show, comment) = match subject {
        Subject::Score { show, player } => {
            let (show, player) = (shows::find(base, show)?, players::key_of(base, player)?);
            score = Some(board::entry_of(base, show, player)?.ok_or(Refusal::missing("entry"))?.score);
            (player, Some(show.key), None)
        }
        Subject::Player(id) => (players::key_of(base, id)?, None, None),
        Subject::Show(id) => shows::find(base, id).map(|show| (show.host, Some(show.key), None))?,
        Subject::Comment(id) => {
            comments::find(base, *id).map(|(show, writer)| (writer, Some(show), Some(*id)))?
        }
    };
    let sql =
        "INSERT INTO reports (player, show, comment, reporter, reason, at, score) SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?8
               FROM (SELECT count(*) AS made, total(reporter IS ?4 AND reason = ?5) AS same
                     FROM reports WHERE player = ?1 AND show IS ?2 AND comment IS ?3 AND score IS ?8)
               WHERE made < ?7 AND same = 0";
    run(base, sql, params![player, show, comment, reporter, reason, now, MAX_PER_SUBJECT, score]).map(drop)
}

pub fn list(base: &Connection) -> Outcome<Vec<Report>> {
    let sql =
        "SELECT reports.id, reports.at, reason, players.id, name, shows.id, title, comment, text, score FROM reports
               JOIN players ON players.key = reports.player LEFT JOIN shows ON shows.key = reports.show
               LEFT JOIN comments ON comments.id = comment ORDER BY reports.id";
    all(base, sql, [], |row| {
        let (id, at, reason, player, name, show, title, comment, text, score) = row.try_into()?;
        Ok(Report {
            id,
            at,
            reason,
            player: (player, name),
            show: Option::zip(show, title),
            comment: Option::zip(comment, text),
            score,
        })
    })
}

pub fn dismiss(base: &Connection, id: i64) -> Outcome<()> {
    (run(base, "DELETE FROM reports WHERE id = ?", [id])? > 0).then_some(()).ok_or(Refusal::missing("report"))
}
