//! Shows: publishing, finding and deleting them.

use axum::http::StatusCode;
use nanoserde::SerJson;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, Row, named_params, params};

use super::plays::{self, Run};
use super::{
    ID_LENGTH, Outcome, Page, Refusal, all, forbidden, one, players, random_text, run, songs, value,
};
use crate::json::{self, Field, Stored};
use crate::library::Summary;
use crate::progress::lineup::Lineup;
use crate::protocol::wire::{Bill, Bills, Player};
use crate::round::Rules;

const MAX_PER_HOST: u32 = 200;
const BILLS: &str = "SELECT shows.id, players.id, name, summary, rules, band, visitors, comments, published
                     FROM shows CROSS JOIN players ON players.key = host";

/// What other rows need to know of a show.
#[derive(Clone, Copy)]
pub struct Show {
    pub key: i64,
    pub host: i64,
    pub rules: Rules,
}

pub struct Draft {
    pub summary: Summary,
    pub rules: Rules,
    pub band: Lineup,
    pub chart_gzip: Vec<u8>,
    pub songs: Vec<String>,
    pub run: Run,
}

pub struct Search {
    pub popular: bool,
    pub words: String,
    pub host: Option<String>,
}

struct AsJson<T>(T);

impl<T: Stored> FromSql for AsJson<T> {
    fn column_result(column: ValueRef) -> FromSqlResult<Self> {
        let read = json::read(column.as_bytes()?).and_then(|value| T::read(Field::root(&value)));
        read.map(Self).map_err(|problem| FromSqlError::Other(problem.into()))
    }
}

fn read_bill(row: &Row) -> rusqlite::Result<Bill> {
    let (AsJson(chart), AsJson(band)) = (row.get(3)?, row.get(5)?);
    Ok(Bill {
        id: row.get(0)?,
        host: Player { id: row.get(1)?, name: row.get(2)? },
        chart,
        rules: row.get(4)?,
        band,
        visitors: row.get(6)?,
        comments: row.get(7)?,
        published: row.get(8)?,
    })
}

/// Gives its id. The same request again gives the same.
pub fn publish(base: &Connection, host: i64, draft: &Draft, now: u64) -> Outcome<String> {
    players::check_present(base, host)?;
    let Draft { summary, rules, .. } = draft;
    let sql = "SELECT id FROM plays CROSS JOIN shows ON shows.key = plays.show JOIN charts ON charts.show = shows.key
               WHERE print = ?1 AND player = ?2 AND host = ?2 AND rules = ?3 AND gzip = ?4";
    if let Some(id) = value(base, sql, params![draft.run.print, host, rules.name(), draft.chart_gzip])? {
        return Ok(id);
    }
    if value(base, "SELECT count(*) FROM shows WHERE host = ?", [host])? >= Some(MAX_PER_HOST) {
        let cause = format!("a host may have {MAX_PER_HOST} shows: delete one first");
        return Err(Refusal::new(StatusCode::CONFLICT, cause));
    }
    let (id, words) =
        (random_text(ID_LENGTH)?, format!("{} {} {}", summary.title, summary.artist, summary.difficulty));
    let [facts, band] = [summary.to_value(), draft.band.to_value()].map(|value| value.serialize_json());
    let sql = "INSERT INTO shows (id, host, rules, published, words, title, summary, band) VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
    run(base, sql, params![id, host, rules.name(), now, words.to_lowercase(), summary.title, facts, band])?;
    let key = base.last_insert_rowid();
    run(base, "INSERT INTO charts VALUES (?, ?)", params![key, draft.chart_gzip])?;
    draft.songs.iter().try_for_each(|song| songs::attach(base, key, song))?;
    match plays::record(base, &id, host, &draft.run, now)?.reason {
        Some(reason) => {
            let cause = format!("replay: {reason}, and a show needs its host's own passing run");
            Err(Refusal::new(StatusCode::UNPROCESSABLE_ENTITY, cause))
        }
        None => Ok(id),
    }
}

pub fn find(base: &Connection, id: &str) -> Outcome<Show> {
    let show = one(base, "SELECT key, host, rules FROM shows WHERE id = ?", [id], |row| {
        let rules = Rules::named(row.get_ref(2)?.as_str()?).unwrap_or_default();
        Ok(Show { key: row.get(0)?, host: row.get(1)?, rules })
    });
    show?.ok_or(Refusal::missing("show"))
}

pub fn bill(base: &Connection, id: &str) -> Outcome<Bill> {
    one(base, &format!("{BILLS} WHERE shows.id = ?"), [id], read_bill)?.ok_or(Refusal::missing("show"))
}

pub fn chart_gzip(base: &Connection, show: Show) -> Outcome<Vec<u8>> {
    value(base, "SELECT gzip FROM charts WHERE show = ?", [show.key])?.ok_or(Refusal::missing("show"))
}

/// Each word must be in the title, the artist, the difficulty or the host's name.
pub fn list(base: &Connection, search: &Search, page: Page) -> Outcome<Bills> {
    let host = search.host.as_deref().map(|id| players::key_of(base, id)).transpose()?;
    let words: Vec<String> = search.words.to_lowercase().split_whitespace().map(String::from).collect();
    let sql = format!(
        "WITH wanted (word) AS MATERIALIZED (SELECT value FROM json_each(:words)) {BILLS} WHERE {}
         AND NOT EXISTS (SELECT 1 FROM wanted WHERE NOT instr(shows.words, word) AND NOT instr(players.words, word))
         ORDER BY {} shows.key DESC LIMIT :limit + 1 OFFSET :offset",
        if host.is_some() { "host = :host" } else { ":host IS NULL" },
        if search.popular { "heat DESC," } else { "" },
    );
    let values = named_params! { ":words": words.serialize_json(), ":host": host, ":limit": page.limit, ":offset": page.offset };
    let (shows, more) = page.cut(all(base, &sql, values, read_bill)?);
    Ok(Bills { shows, more })
}

/// `by` is `None` for the operator.
pub fn delete(base: &Connection, id: &str, by: Option<i64>) -> Outcome<()> {
    let show = find(base, id)?;
    if by.is_some_and(|player| player != show.host) {
        return Err(forbidden("only its host may delete a show"));
    }
    run(base, "DELETE FROM shows WHERE key = ?", [show.key]).map(drop)
}
