//! What can be wrong with a chart that reads well: what it names is not in this build, or it has gone.

use std::fmt::{self, Display, Formatter};

use crate::bundled;
use crate::json::{Cause, quoted};
use crate::words::formats;

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    UnknownVenue(String),
    UnknownSong(String),
    NoLongerInArchive,
    NoLongerHas { difficulty: String },
}

impl Cause for Finding {}

impl Display for Finding {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::UnknownVenue(id) => formats::unknown_venue(quoted(id)),
            Self::UnknownSong(id) => formats::unknown_song(quoted(id), bundled::SONG_IDS.join(", ")),
            Self::NoLongerInArchive => formats::no_longer_in_archive().into(),
            Self::NoLongerHas { difficulty } => formats::no_longer_has(quoted(difficulty)),
        })
    }
}
