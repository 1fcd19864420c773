//! StepMania's styles of play, as far as they fit our lanes.

use crate::chart::Lane;

#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    name: &'static str,
    /// One player's.
    pub lanes: Lane,
}

pub const SINGLE: Style = Style { name: "dance-single", lanes: 4 };
/// It drives a cabinet's lamps, and nobody plays it.
pub const LIGHTS: &str = "lights-cabinet";

const STYLES: [(&str, Lane); 35] = [
    (SINGLE.name, SINGLE.lanes),
    ("dance-double", 8),
    ("dance-solo", 6),
    ("dance-threepanel", 3),
    ("dance-couple", 4),
    ("dance-routine", 8),
    ("pump-single", 5),
    ("pump-halfdouble", 6),
    ("pump-double", 10),
    ("pump-couple", 5),
    ("pump-routine", 10),
    ("kb7-single", 7),
    ("smx-single", 5),
    ("smx-double6", 6),
    ("smx-double10", 10),
    ("ez2-single", 5),
    ("ez2-real", 7),
    ("ez2-double", 10),
    ("para-single", 5),
    ("ds3ddx-single", 8),
    ("bm-single5", 6),
    ("bm-single7", 8),
    ("maniax-single", 4),
    ("maniax-double", 8),
    ("techno-single4", 4),
    ("techno-single5", 5),
    ("techno-single8", 8),
    ("techno-double4", 8),
    ("techno-double5", 10),
    ("pnm-five", 5),
    ("pnm-nine", 9),
    ("kickbox-human", 4),
    ("kickbox-quadarm", 4),
    ("kickbox-insect", 6),
    ("kickbox-arachnid", 8),
];

impl Style {
    pub fn named(name: &str) -> Option<Self> {
        let (name, lanes) = STYLES.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(Self { name, lanes })
    }

    /// Whether a second player has notes too: on further panels, or after an `&`.
    pub fn is_for_two(self) -> bool {
        self.name.ends_with("couple") || self.name.ends_with("routine")
    }

    /// The name of a chart in this style, such as `Double Hard`.
    pub fn before(self, difficulty: &str) -> String {
        let words = self.name.trim_start_matches("dance-").split('-');
        let capitalized = words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]);
        capitalized.chain([difficulty.into()]).collect::<Vec<_>>().join(" ")
    }
}
