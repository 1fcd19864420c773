//! What can be wrong with another game's chart.

use std::fmt::{self, Display, Formatter};

use super::MAX_CHARTS_IN_A_FILE;
use crate::chart::{Lane, MAX_LANES, limits};
use crate::json::{self, Cause, Problem, Wanted, quoted};
use crate::sharing::MAX_FILE_BYTES;
use crate::words::imports;

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    OtherFormat { extension: String },
    // As `kind_of` says it.
    OtherKind(String),
    Empty,
    NoNumber(String),
    NoNotes,
    TooMany,
    NoRoom,
    NameTooLong(String),
    OffsetBeyond,
    TempoChangeBeyond,
    TimingBeyond,
    NoteBeyond { ms: f64 },

    // osu!
    NotOsu,
    OtherMode(f64),
    KeysOutOfRange(f64),
    TooManyValues,
    ShortTimingPoint,
    ShortObject,
    StrangeObject(String),

    // StepMania
    NotStepMania,
    OtherStyleOnly(String),
    ShortSteps,
    EndsInMeasure,
    NoPair(String),
    HalfANumber(Box<Finding>),

    // Clone Hero
    NoEvent,
    ShortGem,
    EndsInSection,
    NoGuitar,
    NoResolution(f64),
    NotMidi,
    MidiInFrames,
    BrokenTrack,
    NoGuitarTrack,

    // Quaver
    NoYaml(String),
    NotQuaver,
    NoSuchLane { lane: f64, lanes: Lane },

    // Friday Night Funkin'
    ShortNote,
    InMetadata(Problem),
}

impl Cause for Finding {}

impl Display for Finding {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::OtherFormat { extension } => imports::not_read(imports::a_file_of(extension)),
            Self::OtherKind(kind) => imports::not_read(kind),
            Self::Empty => imports::empty().into(),
            Self::NoNumber(text) => {
                json::Finding::WrongType { wanted: Wanted::Number, found: quoted(text) }.to_string()
            }
            Self::NoNotes => imports::no_notes().into(),
            Self::TooMany => imports::too_many(MAX_CHARTS_IN_A_FILE, limits::MAX_NOTES),
            Self::NoRoom => imports::no_room(MAX_FILE_BYTES >> 20),
            Self::NameTooLong(name) => imports::name_too_long(quoted(name)),
            Self::OffsetBeyond => imports::offset_beyond().into(),
            Self::TempoChangeBeyond => imports::tempo_change_beyond().into(),
            Self::TimingBeyond => imports::timing_beyond().into(),
            Self::NoteBeyond { ms } => imports::note_beyond(format!("{ms:.0}")),
            Self::NotOsu => imports::not_osu().into(),
            Self::OtherMode(mode) => {
                let game = ["osu!standard", "osu!taiko", "osu!catch"].get(*mode as usize).copied();
                imports::other_mode(mode, game.unwrap_or(imports::unknown_game()))
            }
            Self::KeysOutOfRange(keys) => imports::keys_out_of_range(keys, MAX_LANES),
            Self::TooManyValues => imports::too_many_values().into(),
            Self::ShortTimingPoint => imports::short_timing_point().into(),
            Self::ShortObject => imports::short_object().into(),
            Self::StrangeObject(line) => imports::strange_object(quoted(line)),
            Self::NotStepMania => imports::not_stepmania().into(),
            Self::OtherStyleOnly(style) => imports::other_style_only(MAX_LANES, quoted(style)),
            Self::ShortSteps => imports::short_steps().into(),
            Self::EndsInMeasure => imports::ends_in_measure().into(),
            Self::NoPair(item) => imports::no_pair(quoted(item)),
            Self::HalfANumber(cause) => imports::half_a_number(cause),
            Self::NoEvent => imports::no_event().into(),
            Self::ShortGem => imports::short_gem().into(),
            Self::EndsInSection => imports::ends_in_section().into(),
            Self::NoGuitar => imports::no_guitar().into(),
            Self::NoResolution(resolution) => imports::no_resolution(resolution),
            Self::NotMidi => imports::not_midi().into(),
            Self::MidiInFrames => imports::midi_in_frames().into(),
            Self::BrokenTrack => imports::broken_track().into(),
            Self::NoGuitarTrack => imports::no_guitar_track().into(),
            Self::NoYaml(cause) => imports::no_yaml(json::printable(cause)),
            Self::NotQuaver => imports::not_quaver().into(),
            Self::NoSuchLane { lane, lanes } => imports::no_such_lane(lane, lanes),
            Self::ShortNote => imports::short_note().into(),
            Self::InMetadata(problem) => problem.to_string(),
        })
    }
}
