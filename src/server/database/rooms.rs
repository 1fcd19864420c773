//! Rooms as they outlast the process, and the runs that are entered for their takes.

use nanoserde::SerJson;
use rusqlite::{Connection, Row, params};

use super::shows::AsJson;
use super::{Outcome, Refusal, all, one, players, run, value};
use crate::json::Stored;
use crate::protocol::room::{CODE_LENGTH, CODE_LETTERS};
use crate::protocol::wire::Player;
use crate::round::Part;
use crate::server::rooms::{Entered, Finish, Lasting};

pub struct Kept {
    pub key: i64,
    pub code: String,
    pub opener: Option<i64>,
    pub state: String,
}

/// The take that a play says it is of.
pub struct Ticket {
    pub code: String,
    pub take: u32,
}

fn json_of(stored: &impl Stored) -> String {
    stored.to_value().serialize_json()
}

fn random_code() -> Outcome<String> {
    let (number, base) = (getrandom::u64().map_err(Refusal::broken)?, CODE_LETTERS.len() as u64);
    let letter = |place| char::from(CODE_LETTERS[(number / base.pow(place) % base) as usize]);
    Ok((0..CODE_LENGTH as u32).map(letter).collect())
}

/// Gives the key and the code of a room that is still to be saved.
pub fn add(base: &Connection, opener: i64) -> Outcome<(i64, String)> {
    players::check_present(base, opener)?;
    loop {
        let sql = "INSERT INTO rooms (code, opener, state) VALUES (?, ?, '') ON CONFLICT DO NOTHING";
        let code = random_code()?;
        if run(base, sql, params![code, opener])? > 0 {
            return Ok((base.last_insert_rowid(), code));
        }
    }
}

pub fn save(base: &Connection, key: i64, state: &Lasting) -> Outcome<()> {
    run(base, "UPDATE rooms SET state = ? WHERE key = ?", params![json_of(state), key])?;
    let shows: Vec<String> = state.room.choices.iter().map(|choice| choice.show.clone()).collect();
    let picked = "SELECT shows.key FROM json_each(?2) CROSS JOIN shows ON shows.id = value";
    for sql in [
        format!("DELETE FROM room_shows WHERE room = ?1 AND show NOT IN ({picked})"),
        format!("INSERT OR IGNORE INTO room_shows SELECT ?1, * FROM ({picked})"),
    ] {
        run(base, &sql, params![key, shows.serialize_json()])?;
    }
    let Some(take) = &state.room.take else { return Ok(()) };
    take.entrants.iter().try_for_each(|entrant| {
        let sql = "INSERT OR IGNORE INTO entrants SELECT ?, ?, key, ?, ?, ?, NULL FROM players WHERE id = ?";
        let (part, is_contest) = (json_of(&entrant.part), !take.is_band && take.entrants.len() > 1);
        run(base, sql, params![key, take.number, entrant.show, part, is_contest, entrant.id]).map(drop)
    })
}

pub fn delete(base: &Connection, key: i64) -> Outcome<()> {
    run(base, "DELETE FROM rooms WHERE key = ?", [key]).map(drop)
}

pub fn list(base: &Connection) -> Outcome<Vec<Kept>> {
    all(base, "SELECT key, code, opener, state FROM rooms", [], |row| {
        let (key, code, opener, state) = row.try_into()?;
        Ok(Kept { key, code, opener, state })
    })
}

const ENTERED: &str =
    "SELECT take, id, is_contest, finish FROM entrants CROSS JOIN players ON players.key = player";

fn read_entered(row: &Row) -> rusqlite::Result<Entered> {
    let (take, player, is_contest, AsJson(finish)) = row.try_into()?;
    Ok(Entered { take, player, is_contest, finish })
}

/// Of all its takes.
pub fn runs_in(base: &Connection, room: i64) -> Outcome<Vec<Entered>> {
    all(
        base,
        &format!("{ENTERED} WHERE room = ? AND finish IS NOT NULL AND NOT banned"),
        [room],
        read_entered,
    )
}

/// Gives the run that counts, which is the player's first. `None` if they were not to play that there.
pub fn enter(
    base: &Connection,
    ticket: &Ticket,
    player: i64,
    (show, part): (&str, Option<Part>),
    finish: &Finish,
) -> Outcome<Option<Entered>> {
    let room: Option<i64> = value(base, "SELECT key FROM rooms WHERE code = ?", [&ticket.code])?;
    let sql = "UPDATE entrants SET finish = ?
               WHERE room = ? AND take = ? AND player = ? AND show = ? AND part = ? AND finish IS NULL";
    run(base, sql, params![json_of(finish), room, ticket.take, player, show, json_of(&part)])?;
    let sql = format!("{ENTERED} WHERE room = ? AND take = ? AND player = ? AND finish IS NOT NULL");
    one(base, &sql, params![room, ticket.take, player], read_entered)
}

/// Those of these players who are neither deleted nor banned, as they are now called.
pub fn members_among(base: &Connection, ids: &[String]) -> Outcome<Vec<Player>> {
    let sql =
        "SELECT players.id, name FROM json_each(?) CROSS JOIN players ON players.id = value WHERE NOT banned";
    all(base, sql, [ids.serialize_json()], |row| Ok(Player { id: row.get(0)?, name: row.get(1)? }))
}

pub fn shows_among(base: &Connection, ids: &[String]) -> Outcome<Vec<String>> {
    let sql = "SELECT shows.id FROM json_each(?) CROSS JOIN shows ON shows.id = value";
    all(base, sql, [ids.serialize_json()], |row| row.get(0))
}
