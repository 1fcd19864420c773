//! Knows the copy that an earlier release made of an import, so that a corrected one can take its place.

use crate::chart::Chart;

/// Letters of a legacy encoding were lost, some of them with the character that followed.
fn is_garbled(old: &str, new: &str) -> bool {
    let mut kept = old.split(|c: char| !c.is_ascii()).map(|part| part.get(1..).unwrap_or_default());
    old.contains(char::REPLACEMENT_CHARACTER) && kept.all(|part| new.contains(part))
}

/// Both are of one song. Any edit by the player makes the stored chart theirs, and no copy.
pub fn is_earlier_copy(stored: &Chart, import: &Chart) -> bool {
    let mut expected = import.former().unwrap_or_else(|| import.clone());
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
    expected.stem_offsets_ms.clear();
    *stored == expected
}
