//! A show's leaderboard: each player's best pass, with its replay.

use rusqlite::{Connection, Row, params};

use super::plays::Run;
use super::shows::{self, Show};
use super::{Outcome, Page, Refusal, all, one, run, traces, value};
use crate::protocol::wire::{AlbumShow, Board, Entry};

const ENTRIES: &str =
    "SELECT id, name, tag, score, accuracy, max_combo FROM bests CROSS JOIN players ON key = player";

fn read_entry(row: &Row) -> rusqlite::Result<Entry> {
    let (player, name, tag, score, accuracy, max_combo) = row.try_into()?;
    Ok(Entry { rank: 0, player, name, tag, score, accuracy, max_combo })
}

/// Does nothing if the player has as good a score there.
pub(super) fn enter(
    base: &Connection,
    show: Show,
    player: i64,
    play: i64,
    played: &Run,
    replay: &[u8],
) -> Outcome<()> {
    run(
        base,
        "DELETE FROM bests WHERE player = ? AND show = ? AND +score < ?",
        params![player, show.key, played.score],
    )?;
    let sql = "INSERT INTO bests VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING";
    if run(base, sql, params![show.key, played.score, play, player, played.accuracy, played.max_combo])? > 0 {
        run(base, "INSERT INTO replays VALUES (?, ?)", params![play, replay])?;
        traces::add(base, play, played)?;
    }
    Ok(())
}

fn rank_of(base: &Connection, show: Show, score: u64) -> Outcome<u32> {
    let sql = "SELECT 1 + coalesce(sum(players), 0) FROM shifts CROSS JOIN tallies
               ON show = ?1 AND tallies.shift = shifts.shift AND bits > (?2 >> shifts.shift) AND bits <= (?2 >> shifts.shift | 63)";
    Ok(value(base, sql, params![show.key, score])?.unwrap_or(1))
}

pub(super) fn entry_of(base: &Connection, show: Show, player: i64) -> Outcome<Option<Entry>> {
    let entry =
        one(base, &format!("{ENTRIES} WHERE player = ? AND show = ?"), [player, show.key], read_entry)?;
    entry.map(|entry| Ok(Entry { rank: rank_of(base, show, entry.score)?, ..entry })).transpose()
}

/// `own` is the id of a player whose entry is wanted wherever it stands.
pub fn read(base: &Connection, show: Show, page: Page, own: Option<&str>) -> Outcome<Board> {
    let sql = format!("{ENTRIES} WHERE show = ? ORDER BY score DESC, play LIMIT ? OFFSET ?");
    let mut entries = all(base, &sql, params![show.key, page.limit, page.offset], read_entry)?;
    let mut above = None;
    for (entry, place) in entries.iter_mut().zip(page.offset + 1..) {
        entry.rank = match above {
            None if page.offset > 0 => rank_of(base, show, entry.score)?,
            Some((score, rank)) if score == entry.score => rank,
            _ => place,
        };
        above = Some((entry.score, entry.rank));
    }
    let own = own.map(|id| value(base, "SELECT key FROM players WHERE id = ?", [id])).transpose()?.flatten();
    let own = own.map(|player| entry_of(base, show, player)).transpose()?.flatten();
    Ok(Board { entries, players: size_of_board(base, show)?, own })
}

fn size_of_board(base: &Connection, show: Show) -> Outcome<u32> {
    let sql = "SELECT coalesce(sum(players), 0) FROM tallies WHERE show = ? AND shift = 18";
    value(base, sql, [show.key]).map(Option::unwrap_or_default)
}

/// Fills in how many are on each board.
pub fn with_players(base: &Connection, mut listed: Vec<AlbumShow>) -> Outcome<Vec<AlbumShow>> {
    for show in &mut listed {
        show.players = shows::find(base, &show.id).map_or(Ok(0), |show| size_of_board(base, show))?;
    }
    Ok(listed)
}

/// The entries of a player and of all whom they follow, with their ranks on the whole board.
pub fn of_friends(base: &Connection, show: Show, player: i64) -> Outcome<Board> {
    let sql = "WITH friends (friend) AS (SELECT followed FROM follows WHERE follower = ?1 UNION ALL SELECT ?1)
               SELECT id, name, tag, score, accuracy, max_combo
               FROM friends CROSS JOIN bests ON player = friend AND show = ?2 CROSS JOIN players ON key = player
               ORDER BY +score DESC, play";
    let mut entries = all(base, sql, [player, show.key], read_entry)?;
    for entry in &mut entries {
        entry.rank = rank_of(base, show, entry.score)?;
    }
    Ok(Board { entries, players: size_of_board(base, show)?, own: entry_of(base, show, player)? })
}

pub fn packed_replay(base: &Connection, show: Show, player: i64) -> Outcome<Vec<u8>> {
    let sql = "SELECT packed FROM bests JOIN replays USING (play) WHERE player = ? AND show = ?";
    value(base, sql, [player, show.key])?.ok_or(Refusal::missing("replay"))
}

/// For a score that the operator does not believe.
pub fn strike(base: &Connection, show: Show, player: i64) -> Outcome<()> {
    let struck = run(base, "DELETE FROM bests WHERE player = ? AND show = ?", [player, show.key])?;
    run(base, "DELETE FROM reports WHERE player = ? AND show = ? AND score IS NOT NULL", [player, show.key])?;
    (struck > 0).then_some(()).ok_or(Refusal::missing("entry"))
}
