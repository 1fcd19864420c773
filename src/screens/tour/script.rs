//! Reads a scene as `story.ftl` writes it, and casts the player's band in it.

use crate::art::band::SEATS;
use crate::progress::lineup::Lineup;
use crate::render::stage::actor::Face;

/// By seat.
const ROLES: [&str; SEATS] = ["singer", "drummer", "guitarist"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speaker {
    Seat(usize),
    Rival,
    Narrator,
    /// These two are the narrator too, with the box on the stage.
    BandInBox,
    BoxAdrift,
}

impl Speaker {
    pub fn is_narrator(self) -> bool {
        !matches!(self, Self::Seat(_) | Self::Rival)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub speaker: Speaker,
    pub face: Face,
    pub words: String,
}

/// `None` for a line that is not written as it should be.
pub fn read_line(line: &str, band: &Lineup) -> Option<Line> {
    let (direction, words) = line.split_once(": ")?;
    let (who, face) = direction.split_once(' ').unwrap_or((direction, ""));
    let speaker = match who {
        "rival" => Speaker::Rival,
        "aside" => Speaker::Narrator,
        "box" => Speaker::BandInBox,
        "adrift" => Speaker::BoxAdrift,
        _ => Speaker::Seat(ROLES.iter().position(|role| *role == who)?),
    };
    let face =
        if face.is_empty() { Face::Plain } else { Face::NAMED.iter().find(|(name, _)| *name == face)?.1 };
    Some(Line { speaker, face, words: with_names(words, band) })
}

/// In one pass, so that a cat called `%drummer` stays that.
fn with_names(words: &str, band: &Lineup) -> String {
    let mut parts = words.split('%');
    let mut text = String::from(parts.next().unwrap_or_default());
    for part in parts {
        match (0..SEATS).find_map(|seat| Some((seat, part.strip_prefix(ROLES[seat])?))) {
            Some((seat, rest)) => text.extend([band.name(seat), rest]),
            None => text.extend(["%", part]),
        }
    }
    text
}
