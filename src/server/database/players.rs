//! Players, their tokens and their purses.

use rusqlite::{Connection, params};
use sha2::{Digest, Sha256};

use super::{ID_LENGTH, Outcome, Refusal, one, random_text, run, value, words};
use crate::protocol::wire::{Joined, Player};
use crate::protocol::{Purse, names};

/// 260 bits, so a plain hash of it is safe to store.
const TOKEN_LENGTH: usize = 52;
const KEPT_CLAIMS: u32 = 200;
/// The host of the club's own shows, who is no player.
pub(super) const HOUSE: i64 = 0;

pub struct Member {
    pub key: i64,
    pub player: Player,
    pub banned: bool,
}

fn hash_of(token: &str) -> [u8; 32] {
    Sha256::digest(token).into()
}

pub fn join(base: &Connection, name: &str, now: u64) -> Outcome<Joined> {
    let (id, token) = (random_text(ID_LENGTH)?, random_text(TOKEN_LENGTH)?);
    let sql = "INSERT INTO players (id, token_hash, name, words, joined) VALUES (?, ?, '', '', ?)";
    run(base, sql, params![id, hash_of(&token), now])?;
    rename(base, base.last_insert_rowid(), name)?;
    Ok(Joined { id, token })
}

pub fn by_token(base: &Connection, token: &str) -> Outcome<Option<Member>> {
    one(base, "SELECT key, id, name, banned FROM players WHERE token_hash = ?", [hash_of(token)], |row| {
        Ok(Member {
            key: row.get(0)?,
            player: Player { id: row.get(1)?, name: row.get(2)? },
            banned: row.get(3)?,
        })
    })
}

pub fn key_of(base: &Connection, id: &str) -> Outcome<i64> {
    let key = value(base, "SELECT key FROM players WHERE id = ?", [id])?;
    key.filter(|&key| key != HOUSE).ok_or(Refusal::missing("player"))
}

/// For a write that was let in before its player was deleted or banned.
pub(super) fn check_present(base: &Connection, player: i64) -> Outcome<()> {
    let found = value::<i64>(base, "SELECT key FROM players WHERE key = ? AND NOT banned", [player])?;
    found.map(drop).ok_or(Refusal::missing("player"))
}

/// Whoever has had such a name first keeps it plain, and those who come later get a tag.
pub fn rename(base: &Connection, player: i64, name: &str) -> Outcome<()> {
    let likeness = names::likeness(name);
    let sql = "SELECT id FROM players WHERE key = ?1 AND (likeness != ?2 OR tag != '')
               AND EXISTS (SELECT 1 FROM players WHERE likeness = ?2 AND key != ?1 AND NOT banned)";
    let tag = value::<String>(base, sql, params![player, likeness])?.map(|id| names::tag_of(&id));
    let sql = "UPDATE players SET name = ?, words = ?, likeness = ?, tag = ? WHERE key = ?";
    run(base, sql, params![name, words::stored(name), likeness, tag.unwrap_or_default(), player]).map(drop)
}

/// All that is theirs goes with them. A banned player's runs pass to a nameless one, whose token nobody is told,
/// so that they are still known as copies under a new name.
pub fn delete(base: &Connection, player: i64) -> Outcome<()> {
    let sql = "SELECT 1 FROM players JOIN plays ON player = players.key WHERE players.key = ? AND banned";
    if value::<bool>(base, sql, [player])?.is_some() {
        let nobody = key_of(base, &join(base, "", 0)?.id)?;
        ban(base, nobody)?;
        run(base, "UPDATE plays SET player = ? WHERE player = ?", [nobody, player])?;
    }
    run(base, "DELETE FROM players WHERE key = ?", [player]).map(drop)
}

/// Removes all that others can see of them, and shuts their token out.
pub fn ban(base: &Connection, player: i64) -> Outcome<()> {
    let steps = [
        "UPDATE players SET banned = 1 WHERE key = ?",
        "DELETE FROM shows WHERE host = ?",
        "DELETE FROM comments WHERE player = ?",
        "DELETE FROM bests WHERE player = ?",
        "DELETE FROM visits WHERE player = ?",
        "DELETE FROM news WHERE visitor = ?",
        "DELETE FROM reports WHERE player = ?",
        "DELETE FROM follows WHERE followed = ?",
    ];
    steps.into_iter().try_for_each(|sql| run(base, sql, [player]).map(drop))
}

pub fn unban(base: &Connection, player: i64) -> Outcome<()> {
    run(base, "UPDATE players SET banned = 0 WHERE key = ?", [player]).map(drop)
}

/// By [`Purse`].
pub(super) fn purses(base: &Connection, player: i64) -> Outcome<[u32; 2]> {
    let sql = "SELECT min(visiting, 1000000000), min(hosting, 1000000000) FROM players WHERE key = ?";
    one(base, sql, [player], |row| Ok([row.get(0)?, row.get(1)?]))?.ok_or(Refusal::missing("player"))
}

/// Empties a purse. The same key gives the same coins again, and takes no more.
pub fn claim(base: &Connection, player: i64, purse: Purse, key: &str) -> Outcome<u32> {
    let sql = "SELECT coins FROM claims WHERE player = ? AND purse = ? AND key = ?";
    if let Some(coins) = value(base, sql, params![player, purse.name(), key])? {
        return Ok(coins);
    }
    let coins = purses(base, player)?[purse as usize];
    let sql = match purse {
        Purse::Visiting => "UPDATE players SET visiting = visiting - ? WHERE key = ?",
        Purse::Hosting => "UPDATE players SET hosting = hosting - ? WHERE key = ?",
    };
    run(base, sql, params![coins, player])?;
    run(base, "INSERT INTO claims VALUES (?, ?, ?, ?)", params![player, purse.name(), key, coins])?;
    let sql = "DELETE FROM claims WHERE rowid IN
               (SELECT rowid FROM claims WHERE player = ? AND purse = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)";
    run(base, sql, params![player, purse.name(), KEPT_CLAIMS])?;
    Ok(coins)
}
