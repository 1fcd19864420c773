//! Finds and reads the text scores that songs are made from.

use synth::Score;

use super::SoundError;
use crate::bundled;

pub const EXTENSION: &str = "song";
/// Any score has a line that begins with one of these, early on.
const KEYWORDS: [&str; 3] = ["bpm", "voice", "section"];
const BYTES_LOOKED_AT: usize = 16 * 1024;

#[derive(Clone, Debug)]
pub enum Written {
    /// By its id.
    Bundled(String),
    /// The same, as it is played against its rival.
    Duel(String),
    File(Vec<u8>),
}

impl Written {
    pub fn read(&self) -> Result<Score, SoundError> {
        match self {
            Self::Bundled(id) => read(bundled::find(bundled::SONGS, id).ok_or(SoundError::Unknown)?),
            Self::Duel(id) => Self::Bundled(id.clone()).read().map(Score::into_duel),
            Self::File(bytes) => read(bytes),
        }
    }

    /// As it crosses to the page's worker: a number for its kind, and some bytes.
    pub fn encode(&self) -> (u32, &[u8]) {
        match self {
            Self::File(text) => (0, text),
            Self::Bundled(id) => (1, id.as_bytes()),
            Self::Duel(id) => (2, id.as_bytes()),
        }
    }

    pub fn decode(kind: u32, bytes: Vec<u8>) -> Self {
        match kind {
            0 => Self::File(bytes),
            1 => Self::Bundled(String::from_utf8_lossy(&bytes).into()),
            _ => Self::Duel(String::from_utf8_lossy(&bytes).into()),
        }
    }
}

/// Its lines may end in LF, CRLF or CR.
fn text_of(file: &[u8]) -> String {
    String::from_utf8_lossy(file).replace("\r\n", "\n").replace('\r', "\n")
}

pub fn read(file: &[u8]) -> Result<Score, SoundError> {
    Score::parse(&text_of(file)).map_err(|error| SoundError::Score(error.into()))
}

/// It goes by what a file holds, since a song's name does not last through a club.
pub fn is_score(file: &[u8]) -> bool {
    let start = &file[..file.len().min(BYTES_LOOKED_AT)];
    let opens_with_keyword = |line: &str| {
        let word = line.trim_start_matches('\u{feff}').split_whitespace().next().unwrap_or_default();
        KEYWORDS.iter().any(|keyword| word.eq_ignore_ascii_case(keyword))
    };
    !start.contains(&0) && text_of(start).lines().any(opens_with_keyword)
}
