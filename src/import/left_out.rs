//! What another game's chart has, and ours does not play. A chart stores the words, as `left_out`.

use std::fmt::{self, Display, Formatter};

use crate::json::{Problem, quoted};
use crate::words::imports;

#[derive(Clone, Debug)]
pub enum LeftOut {
    Counted(usize, Thing),
    Unreadable { count: usize, first: Problem },
    MissingSong { named: String, found: String },
    OtherStyle(String),
    SecondPlayer,
    Tempo { file: String },
    Metadata { file: String },
    Vibe(Problem),
}

#[derive(Clone, Copy, Debug)]
pub enum Thing {
    StrayNote,
    SpeedChange,
    Keysound,
    OwnSpeed,
    Fake,
    EndlessHold,
    OtherPart,
    OpponentsNote,
}

impl Thing {
    fn name(self, count: usize) -> String {
        match self {
            Self::StrayNote => imports::stray_notes(count),
            Self::SpeedChange => imports::speed_changes(count),
            Self::Keysound => imports::keysounds(count),
            Self::OwnSpeed => imports::own_speeds(count),
            Self::Fake => imports::fakes(count),
            Self::EndlessHold => imports::endless_holds(count),
            Self::OtherPart => imports::other_parts(count),
            Self::OpponentsNote => imports::opponents_notes(count),
        }
    }
}

impl Display for LeftOut {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Counted(count, thing) => imports::counted(count, thing.name(*count)),
            Self::Unreadable { count, first } => imports::counted(count, imports::unreadable(*count, first)),
            Self::MissingSong { named, found } => imports::missing_song(quoted(named), quoted(found)),
            Self::OtherStyle(style) => imports::other_style(quoted(style)),
            Self::SecondPlayer => imports::second_player().into(),
            Self::Tempo { file } => imports::tempo(file),
            Self::Metadata { file } => imports::metadata(file),
            Self::Vibe(problem) => imports::vibe(&problem.cause),
        })
    }
}
