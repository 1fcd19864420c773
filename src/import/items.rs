//! What comes of the files that a player brings, and how that crosses from the worker.

use crate::json::{Problem, Worded};
use crate::sharing::File;

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// Or a picture. It comes before the charts that name it.
    Song(File),
    /// In our format. `within` is the folder or the archive that was brought, or empty for a loose file.
    Chart {
        within: String,
        text: String,
    },
    Unread {
        file: String,
        problem: Problem,
    },
    /// The charts are of a song that has no steady beat.
    NoBeat,
}

const SONG: u8 = 0;
const CHART: u8 = 1;
const UNREAD: u8 = 2;
const NO_BEAT: u8 = 3;

impl Item {
    /// Each item's kind, and then each of its fields after its length. A problem crosses in words, which
    /// only the worker has.
    pub fn encode(items: &[Self]) -> Vec<u8> {
        let mut bytes = Vec::new();
        for item in items {
            let cause;
            let (kind, fields): (u8, &[&[u8]]) = match item {
                Self::Song(file) => (SONG, &[file.name.as_bytes(), &file.bytes]),
                Self::Chart { within, text } => (CHART, &[within.as_bytes(), text.as_bytes()]),
                Self::Unread { file, problem } => {
                    cause = problem.cause.to_string();
                    (UNREAD, &[file.as_bytes(), problem.place.as_bytes(), cause.as_bytes()])
                }
                Self::NoBeat => (NO_BEAT, &[]),
            };
            bytes.push(kind);
            for field in fields {
                bytes.extend((field.len() as u32).to_le_bytes());
                bytes.extend_from_slice(field);
            }
        }
        bytes
    }

    /// As many as are whole.
    pub fn decode(mut bytes: &[u8]) -> Vec<Self> {
        std::iter::from_fn(|| Self::take(&mut bytes)).collect()
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some(match *bytes.split_off_first()? {
            SONG => Self::Song(File { name: text(bytes)?, bytes: field(bytes)?.into() }),
            CHART => Self::Chart { within: text(bytes)?, text: text(bytes)? },
            UNREAD => {
                Self::Unread { file: text(bytes)?, problem: Problem::new(text(bytes)?, Worded(text(bytes)?)) }
            }
            NO_BEAT => Self::NoBeat,
            _ => return None,
        })
    }
}

fn field<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u32::from_le_bytes(*bytes.split_off(..4)?.first_chunk()?);
    bytes.split_off(..length as usize)
}

fn text(bytes: &mut &[u8]) -> Option<String> {
    field(bytes).map(|field| String::from_utf8_lossy(field).into())
}
