//! The title, the artist and the cover in a sound file's tags.

use std::io::{Cursor, Read, Seek};
use std::panic::{self, AssertUnwindSafe};

use lofty::config::{ParseOptions, ParsingMode};
use lofty::file::{TaggedFile, TaggedFileExt};
use lofty::picture::{Picture, PictureType};
use lofty::probe::Probe;
use lofty::tag::{ItemKey, Tag, TagType};

use crate::art::check_cover;
use crate::chart::{Chart, limits};
use crate::sharing::{File, encoding, stem_of};

/// What a file lacks is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags {
    pub title: String,
    pub artist: String,
    /// A JPEG or a PNG file within the limits.
    pub cover: Vec<u8>,
}

fn parse(file: &mut (impl Read + Seek), with_pictures: bool) -> Option<TaggedFile> {
    file.rewind().ok()?;
    let options = ParseOptions::new()
        .read_properties(false)
        .parsing_mode(ParsingMode::Relaxed)
        .read_cover_art(with_pictures);
    let read = || Probe::new(file).options(options).guess_file_type().ok()?.read().ok();
    // The reader is not ours, and the file is a stranger's.
    panic::catch_unwind(AssertUnwindSafe(read)).ok()?
}

/// Old taggers wrote their system's encoding, or UTF-8, and called it Latin-1.
fn respelled(text: &str) -> Option<String> {
    let bytes: Vec<u8> = text.chars().map(|letter| letter.try_into().ok()).collect::<Option<_>>()?;
    if !encoding::is_legacy(&bytes) {
        return String::from_utf8(bytes).ok();
    }
    // A Western name has an accent here and there, and hardly ever three in a row.
    let is_foreign = bytes.windows(3).any(|three| three.iter().all(|byte| !byte.is_ascii()));
    let encoding = if is_foreign { encoding::detect(&bytes, None) } else { encoding_rs::WINDOWS_1252 };
    Some(encoding.decode(&bytes).0.into())
}

/// On one line, and no longer than a chart can hold.
fn tidied(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ").chars().take(limits::MAX_TEXT_CHARACTERS).collect()
}

/// From the first tag that has it. A tag may name several artists.
fn text_of(key: ItemKey, tags: &[&Tag]) -> Option<String> {
    tags.iter().find_map(|tag| {
        let is_old = matches!(tag.tag_type(), TagType::Id3v1 | TagType::Id3v2 | TagType::RiffInfo);
        let spelled = |text| tidied(respelled(text).filter(|_| is_old).as_deref().unwrap_or(text));
        let mut texts: Vec<_> = tag.get_strings(key).map(spelled).filter(|text| !text.is_empty()).collect();
        texts.dedup();
        (!texts.is_empty()).then(|| tidied(&texts.join(", ")))
    })
}

fn is_usable(picture: &&Picture) -> bool {
    check_cover(picture.data()).is_ok()
}

impl Tags {
    /// Tags that cannot be read are as none.
    pub fn of(file: &[u8]) -> Self {
        Self::read(Cursor::new(file))
    }

    /// The same, without reading the sound.
    pub fn read(mut file: impl Read + Seek) -> Self {
        let Some(tagged) = parse(&mut file, true).or_else(|| parse(&mut file, false)) else {
            return Self::default();
        };
        // ID3v1 cuts names at 30 letters.
        let mut tags: Vec<&Tag> = tagged.tags().iter().collect();
        tags.sort_by_key(|tag| {
            (tag.tag_type() != tagged.primary_tag_type(), tag.tag_type() == TagType::Id3v1)
        });
        let pictures = tags.iter().flat_map(|tag| tag.pictures()).filter(is_usable);
        let front = pictures.min_by_key(|picture| picture.pic_type() != PictureType::CoverFront);
        let artist = text_of(ItemKey::TrackArtist, &tags).or_else(|| text_of(ItemKey::AlbumArtist, &tags));
        Self {
            title: text_of(ItemKey::TrackTitle, &tags).unwrap_or_default(),
            artist: artist.unwrap_or_default(),
            cover: front.map(|picture| picture.data().into()).unwrap_or_default(),
        }
    }

    /// Gives a chart its song's names and cover. With no title, it is called after the file.
    pub fn label(&self, chart: &mut Chart, file_name: &str) {
        let title = if self.title.is_empty() {
            tidied(&stem_of(file_name).replace('_', " "))
        } else {
            self.title.clone()
        };
        if !title.is_empty() {
            chart.title = title;
        }
        chart.artist = Some(self.artist.clone()).filter(|artist| !artist.is_empty());
        chart.cover_in_audio = !self.cover.is_empty();
    }

    /// For their way from the page's worker.
    pub fn encode(self) -> Vec<u8> {
        File::join(&[
            File { name: self.title, bytes: self.cover },
            File { name: self.artist, bytes: Vec::new() },
        ])
    }

    pub fn decode(bytes: &[u8]) -> Self {
        let [first, second] = File::split(bytes).try_into().unwrap_or_default();
        Self { title: first.name, artist: second.name, cover: first.bytes }
    }
}
