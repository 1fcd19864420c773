//! Knows the copy that an earlier release made of an import, so that a corrected one can take its place.

use crate::chart::Chart;

/// Letters of a legacy encoding were lost, some of them with the character that followed.
fn is_garbled(old: &str, new: &str) -> bool {
    let mut kept = old.split(|c: char| !c.is_ascii()).map(|part| part.get(1..).unwrap_or_default());
    old.contains(char::REPLACEMENT_CHARACTER) && kept.all(|part| new.contains(part))
}

/// Both are of one song. Any edit by the player makes the stored chart theirs, and no copy.
pub fn is_earlier_copy(stored: &Chart, import: &Chart) -> bool {
    let mut plain = Chart { mines: Vec::new(), scroll: Vec::new(), zoom: Vec::new(), ..import.clone() };
    for note in &mut plain.notes {
        note.kind = note.kind.without_roll();
    }
    // A copy from before mines and rolls says that it leaves them out. Otherwise the player has removed them.
    let is_older =
        stored.left_out != import.left_out || plain.notes == import.notes && import.mines.is_empty();
    [import.former(), is_older.then_some(plain), Some(import.clone())]
        .into_iter()
        .flatten()
        .any(|then| is_copy(stored, then))
}

fn is_copy(stored: &Chart, mut expected: Chart) -> bool {
    if is_garbled(&stored.title, &expected.title) {
        expected.title.clone_from(&stored.title);
    }
    for (old, new) in [
        (&stored.artist, &mut expected.artist),
        (&stored.author, &mut expected.author),
        (&stored.difficulty, &mut expected.difficulty),
    ] {
        if old.as_ref().zip(new.as_ref()).is_some_and(|(old, new)| is_garbled(old, new)) {
            new.clone_from(old);
        }
    }
    // What is said of the import has changed too, and so may the extension that a song was stored under.
    expected.left_out.clone_from(&stored.left_out);
    expected.name_songs(stored.song_files().map(String::from).collect());
    (expected.cover, expected.background) = (stored.cover.clone(), stored.background.clone());
    if stored.stem_offsets_ms.is_empty() {
        expected.stem_offsets_ms.clear();
    }
    *stored == expected
}
