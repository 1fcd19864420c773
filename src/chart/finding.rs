//! What can be wrong with a chart that is good JSON, and what it is warned of.

use std::fmt::{self, Display, Formatter};

use super::Lane;
use super::limits::{MAX_HOURS, MAX_TEXT_CHARACTERS};
use crate::json::{Cause, Problem, quoted};
use crate::words::formats;

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    TooLong,
    AudioAndSong,
    OutsideFolder { path: String },
    StemsWithoutAudio,
    NoteOutOfRange { step: String },
    NoLength,
    NotAKey { shown: String },
    OwnLane(Lane),
    FormerOutOfRange,
    // The rest are warnings.
    Ignored { field: &'static str, problem: Problem },
    NoTitle { shown: String },
    MeansNothing { kind: &'static str },
    NoNotes,
    LongSilence { minutes: i64 },
    Overlaps { note: String, lane: Lane, overlap: Overlap },
    MoreWarnings(usize),
}

/// What a round makes of two notes that overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlap {
    BothPlay,
    PlayAsOne,
    CutsHold,
}

impl Cause for Finding {}

impl Display for Finding {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::TooLong => formats::too_long(MAX_TEXT_CHARACTERS),
            Self::AudioAndSong => formats::audio_and_song().into(),
            Self::OutsideFolder { path } => formats::outside_folder(quoted(path)),
            Self::StemsWithoutAudio => formats::stems_without_audio().into(),
            Self::NoteOutOfRange { step } => formats::note_out_of_range(step, MAX_HOURS),
            Self::NoLength => formats::no_length().into(),
            Self::NotAKey { shown } => formats::not_a_key(shown),
            Self::OwnLane(lane) => formats::own_lane(lane),
            Self::FormerOutOfRange => formats::former_out_of_range().into(),
            Self::Ignored { field, problem } => formats::ignored(&problem.cause, field),
            Self::NoTitle { shown } => formats::no_title(quoted(shown)),
            Self::MeansNothing { kind } => formats::means_nothing(kind),
            Self::NoNotes => formats::no_notes().into(),
            Self::LongSilence { minutes } => formats::long_silence(minutes),
            Self::Overlaps { note, lane, overlap } => match overlap {
                Overlap::BothPlay => formats::overlaps(note, lane),
                Overlap::PlayAsOne => formats::overlaps_as_one(note, lane),
                Overlap::CutsHold => formats::overlaps_hold(note, lane),
            },
            Self::MoreWarnings(count) => formats::more_warnings(count),
        })
    }
}
