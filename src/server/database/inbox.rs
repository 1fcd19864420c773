//! What a host is told of: the latest visits and comments.

use rusqlite::{Connection, params};

use super::shows::{Kind, Show};
use super::{Outcome, all, players, run};
use crate::protocol::wire::{Inbox, News};

pub const KEPT: u32 = 100;

pub(super) enum Event {
    Visit { score: u64, coins: u32 },
    Comment(i64),
}

pub(super) fn tell(base: &Connection, show: Show, visitor: i64, event: Event, now: u64) -> Outcome<()> {
    if show.kind != Kind::Hosted {
        return Ok(());
    }
    let (score, comment, coins) = match event {
        Event::Visit { score, coins } => (Some(score), None, coins),
        Event::Comment(id) => (None, Some(id), 0),
    };
    let sql =
        "INSERT INTO news (host, show, visitor, score, comment, coins, at) VALUES (?, ?, ?, ?, ?, ?, ?)";
    run(base, sql, params![show.host, show.key, visitor, score, comment, coins, now])?;
    let sql =
        "DELETE FROM news WHERE id = (SELECT id FROM news WHERE host = ? ORDER BY id DESC LIMIT 1 OFFSET ?)";
    run(base, sql, params![show.host, KEPT]).map(drop)
}

/// The newest first.
pub fn read(base: &Connection, host: i64, limit: u32) -> Outcome<Inbox> {
    let sql =
        "SELECT news.id, shows.id, title, coalesce(summary ->> 'difficulty', ''), players.id, name, tag,
               score, text, coins, news.at FROM news
               JOIN shows ON shows.key = news.show JOIN players ON players.key = visitor
               LEFT JOIN comments ON comments.id = comment WHERE news.host = ? ORDER BY news.id DESC LIMIT ?";
    let news = all(base, sql, (host, limit), |row| {
        let (id, show, title, difficulty, player, name, tag, score, text, coins, at) = row.try_into()?;
        Ok(News { id, show, title, difficulty, player, name, tag, score, text, coins, at })
    })?;
    let [visiting, hosting] = players::purses(base, host)?;
    Ok(Inbox { news, visiting, hosting })
}
