//! StepMania's styles of play, as far as they fit our lanes.

use crate::chart::Lane;

#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    /// Comes before a chart's difficulty in its name.
    pub label: &'static str,
    pub lanes: Lane,
    /// Whether a second player has notes too: on further panels, or after an `&`.
    pub is_for_two: bool,
}

const fn style(label: &'static str, lanes: Lane) -> Style {
    Style { label, lanes, is_for_two: false }
}

const fn for_two(label: &'static str, lanes: Lane) -> Style {
    Style { label, lanes, is_for_two: true }
}

pub const SINGLE: Style = style("", 4);
/// It drives a cabinet's lamps, and nobody plays it.
pub const LIGHTS: &str = "lights-cabinet";

const STYLES: [(&str, Style); 35] = [
    ("dance-single", SINGLE),
    ("dance-double", style("Double", 8)),
    ("dance-solo", style("Solo", 6)),
    ("dance-threepanel", style("Three-panel", 3)),
    ("dance-couple", for_two("Couple", 4)),
    ("dance-routine", for_two("Routine", 8)),
    ("pump-single", style("Pump", 5)),
    ("pump-halfdouble", style("Pump Half-double", 6)),
    ("pump-double", style("Pump Double", 10)),
    ("pump-couple", for_two("Pump Couple", 5)),
    ("pump-routine", for_two("Pump Routine", 10)),
    ("kb7-single", style("7K", 7)),
    ("smx-single", style("SMX", 5)),
    ("smx-double6", style("SMX Dual", 6)),
    ("smx-double10", style("SMX Full", 10)),
    ("ez2-single", style("EZ2", 5)),
    ("ez2-real", style("EZ2 Real", 7)),
    ("ez2-double", style("EZ2 Double", 10)),
    ("para-single", style("Para", 5)),
    ("ds3ddx-single", style("3DDX", 8)),
    ("bm-single5", style("Beat 5", 6)),
    ("bm-single7", style("Beat 7", 8)),
    ("maniax-single", style("Maniax", 4)),
    ("maniax-double", style("Maniax Double", 8)),
    ("techno-single4", style("Techno 4", 4)),
    ("techno-single5", style("Techno 5", 5)),
    ("techno-single8", style("Techno 8", 8)),
    ("techno-double4", style("Techno Double 4", 8)),
    ("techno-double5", style("Techno Double 5", 10)),
    ("pnm-five", style("Pop 5", 5)),
    ("pnm-nine", style("Pop 9", 9)),
    ("kickbox-human", style("Kickbox Human", 4)),
    ("kickbox-quadarm", style("Kickbox Quadarm", 4)),
    ("kickbox-insect", style("Kickbox Insect", 6)),
    ("kickbox-arachnid", style("Kickbox Arachnid", 8)),
];

impl Style {
    pub fn named(name: &str) -> Option<Self> {
        STYLES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, style)| *style)
    }
}
