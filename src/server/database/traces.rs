//! The traces of the runs that have been on a board, and the search among them for a near copy's original.

use rusqlite::{Connection, params};

use super::plays::Run;
use super::shows::Show;
use super::{Outcome, all, run, value};
use crate::round::{Replay, Rules, Sheet};
use crate::server::gzip;
use crate::server::packed::unpack;
use crate::server::scorer::Scorer;
use crate::server::trace::{KEYS, Trace};

/// So many runs are looked at on each side of each key, and so many of the likest compared in full. Neither
/// grows with the board.
const NEIGHBOURS: usize = 24;
const COMPARED: usize = 12;
/// The keys can miss a copy that is much disguised, so those most worth copying are always compared.
const LEADERS: usize = 10;

pub(super) fn add(base: &Connection, play: i64, played: &Run) -> Outcome<()> {
    let Some(trace) = &played.trace else { return Ok(()) };
    let errors: Vec<u8> = trace.errors.iter().map(|error| error.cast_unsigned()).collect();
    let [a, b, c, d, e, f, g, h] = trace.keys();
    let sql = "INSERT INTO traces VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    run(base, sql, params![play, played.chart, a, b, c, d, e, f, g, h, errors]).map(drop)
}

/// The plays whose keys differ from these in the fewest bits, of those that sort near them.
fn likest(base: &Connection, chart: i64, trace: &Trace) -> Outcome<Vec<i64>> {
    let (keys, mut found) = (trace.keys(), Vec::new());
    for number in 0..KEYS {
        let opposite = (number + KEYS / 2) % KEYS;
        let with_distance = |row: &rusqlite::Row| {
            let (play, first, second): (i64, i64, i64) = row.try_into()?;
            Ok(((first ^ keys[number]).count_ones() + (second ^ keys[opposite]).count_ones(), play))
        };
        for (side, order) in [(">=", "ASC"), ("<", "DESC")] {
            let sql = format!(
                "SELECT play, key{number}, key{opposite} FROM traces WHERE chart = ? AND key{number} {side} ?
                 ORDER BY key{number} {order} LIMIT {NEIGHBOURS}"
            );
            found.extend(all(base, &sql, [chart, keys[number]], with_distance)?);
        }
    }
    found.sort_unstable();
    let mut plays = Vec::new();
    for (_, play) in found {
        if plays.len() < COMPARED && !plays.contains(&play) {
            plays.push(play);
        }
    }
    Ok(plays)
}

/// Whether it is a near copy of another player's run. One that came after the player first sent this is not its
/// original.
pub(super) fn has_original(base: &Connection, show: Show, player: i64, played: &Run) -> Outcome<bool> {
    let Some(trace) = &played.trace else { return Ok(false) };
    let sql = "SELECT key FROM plays WHERE print = ? AND +player = ? ORDER BY key LIMIT 1";
    let first_sent = value(base, sql, params![played.print, player])?.unwrap_or(i64::MAX);
    let sql = "SELECT play FROM bests WHERE show = ? ORDER BY score DESC, play LIMIT ?";
    let leaders: Vec<i64> = all(base, sql, params![show.key, LEADERS], |row| row.get(0))?;
    for play in [likest(base, played.chart, trace)?, leaders].concat() {
        let sql = "SELECT errors FROM traces JOIN plays ON plays.key = play WHERE play = ? AND player != ?";
        if play < first_sent
            && let Some(errors) = value::<Vec<u8>>(base, sql, [play, player])?
            && trace.is_near(&Trace { errors: errors.into_iter().map(u8::cast_signed).collect() })
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// For a database from before there were traces. A chart or a replay that is damaged gets none.
pub(super) fn add_for_all_bests(base: &Connection) -> Outcome<()> {
    let shows: Vec<(i64, String)> = all(base, "SELECT key, rules FROM shows", [], |row| row.try_into())?;
    for (show, rules) in shows {
        let packed: Option<Vec<u8>> = value(base, "SELECT gzip FROM charts WHERE show = ?", [show])?;
        let chart = packed.and_then(|packed| crate::chart::read(&gzip::expand(&packed).ok()?).ok());
        let Some(reading) = chart else { continue };
        let scorer = Scorer::new(reading.chart, Rules::named(&rules).unwrap_or_default());
        let sheet = Sheet::new(&scorer.chart);
        let mut bests = base.prepare(
            "SELECT play, packed FROM bests JOIN replays USING (play) JOIN plays ON plays.key = play
             WHERE bests.show = ?",
        )?;
        for best in bests.query_map([show], |row| <(i64, Vec<u8>)>::try_from(row))? {
            let (play, packed) = best?;
            if let Some((offset, inputs)) = unpack(&packed) {
                let replay = Replay { rules: scorer.rules, offset, inputs, ..Replay::default() };
                add(base, play, &scorer.score(replay, sheet.clone()).1)?;
            }
        }
    }
    Ok(())
}
