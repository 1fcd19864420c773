//! Tells players apart whose names look alike, by the first letters of their ids.

use crate::library::simplified;

const TAG_LENGTH: usize = 4;
/// In characters, so that padding cannot push a tag out of sight.
const MAX_TAGGED_NAME: usize = 16;
/// Letters and digits that pass for a Latin letter, in either case. A capital I passes for a small L.
const DOUBLES: [(char, &str); 18] = [
    ('a', "аα"),
    ('b', "вβ"),
    ('c', "сϲ"),
    ('d', "ԁ"),
    ('e', "еёε"),
    ('h', "нһη"),
    ('j', "ј"),
    ('k', "кκ"),
    ('l', "i1іїιӏ"),
    ('m', "мμ"),
    ('n', "ν"),
    ('o', "0оο"),
    ('p', "рρ"),
    ('s', "ѕ"),
    ('t', "тτ"),
    ('x', "хχ"),
    ('y', "уυ"),
    ('z', "ζ"),
];
/// They count as letters, and leave no mark.
const FILLERS: [char; 4] = ['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}'];

/// The same for names that differ only in case, accents, spacing, width, punctuation, symbols or such doubles.
pub fn likeness(name: &str) -> String {
    // A tag that is typed as part of a name must not pass for the club's.
    let bare = name.split(['#', '＃']).find(|part| !part.trim().is_empty()).unwrap_or(name);
    let plain = simplified(bare);
    let letters = plain.chars().filter(|letter| letter.is_alphanumeric() && !FILLERS.contains(letter));
    let latin =
        |letter| DOUBLES.iter().find(|(_, doubles)| doubles.contains(letter)).map_or(letter, |it| it.0);
    let likeness: String = letters.map(latin).collect();
    if likeness.is_empty() { bare.split_whitespace().collect() } else { likeness }
}

/// What follows a name that another has too.
pub fn tag_of(id: &str) -> String {
    id.chars().take(TAG_LENGTH).collect()
}

/// As in "Mia #7k2f", or the name alone if the tag is empty.
pub fn tagged(name: &str, tag: &str) -> String {
    if tag.is_empty() {
        return name.into();
    }
    let parts = name.split(|letter: char| letter.is_whitespace() || FILLERS.contains(&letter));
    let name = Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" ");
    match name.char_indices().nth(MAX_TAGGED_NAME) {
        Some((end, _)) => format!("{}… #{tag}", &name[..end]),
        None => format!("{name} #{tag}"),
    }
}

/// A player's name among `everyone`, who may include them. Each is an id and a name.
pub fn among<'a>((id, name): (&str, &str), everyone: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    let own = likeness(name);
    let has_double = everyone.into_iter().any(|(other, name)| other != id && likeness(name) == own);
    if has_double { tagged(name, &tag_of(id)) } else { name.into() }
}
