//! The form in which titles and names are stored to be searched.

use rusqlite::Connection;

use super::{Outcome, all, players, run};
use crate::library::simplified;

/// Without accents and punctuation, and also with, since a title may be nothing else.
pub(super) fn stored(text: &str) -> String {
    format!("{} {}", simplified(text), text.to_lowercase())
}

/// Each must be in a stored text.
pub(super) fn wanted(typed: &str) -> Vec<String> {
    let plain =
        |word| Some(simplified(word)).filter(|plain| !plain.is_empty()).unwrap_or_else(|| word.into());
    typed.split_whitespace().map(plain).collect()
}

/// For a database from when words were only put in lower case, and names had no tags.
pub(super) fn renew_all(base: &Connection) -> Outcome<()> {
    let texts = |sql| all(base, sql, [], |row| <(i64, String)>::try_from(row));
    for (show, words) in texts("SELECT key, words FROM shows")? {
        run(base, "UPDATE shows SET words = ? WHERE key = ?", (stored(&words), show))?;
    }
    let names = texts("SELECT key, name FROM players WHERE key > 0 ORDER BY key")?;
    names.into_iter().try_for_each(|(player, name)| players::rename(base, player, &name))
}
