//! The colours and sizes that all screens share. Sizes are in points.

use super::Colour;
use crate::art::catalogue::Rarity;
use crate::chart::Lane;
use crate::round::Grade;

pub const INK: Colour = Colour::hex(0x2a1a3e);
pub const SHADOW: Colour = Colour::hex(0x120c24);
pub const NIGHT: Colour = Colour::hex(0x1b1433);
pub const LANE: Colour = Colour::hex(0x251c46);
pub const PANEL: Colour = Colour::hex(0x2d2352);
pub const RAISED: Colour = Colour::hex(0x463879);
pub const CREAM: Colour = Colour::hex(0xfff4e0);
pub const PINK: Colour = Colour::hex(0xff7eb0);
pub const GOLD: Colour = Colour::hex(0xffcf5c);
pub const MINT: Colour = Colour::hex(0x5fe3c8);
pub const LILAC: Colour = Colour::hex(0xa995f0);
pub const SKY: Colour = Colour::hex(0x6cb8ff);
pub const CORAL: Colour = Colour::hex(0xff6b6b);

pub const MARGIN: f32 = 16.0;
pub const GAP: f32 = 12.0;
pub const CORNER: f32 = 16.0;
pub const BUTTON_HEIGHT: f32 = 48.0;
/// The least that a thumb hits reliably.
pub const TOUCH_TARGET: f32 = 44.0;

pub const HEADING: f32 = 28.0;
pub const LABEL: f32 = 20.0;
pub const BODY: f32 = 15.0;
pub const SMALL: f32 = 12.0;

/// Wider charts mirror their colours, so that the hands do too.
pub fn lane_colour(lane: Lane, lanes: Lane) -> Colour {
    let lane_colours = [PINK, GOLD, MINT];
    lane_colours[usize::from(if lanes <= 3 { lane } else { lane.min(lanes - 1 - lane) % 3 })]
}

pub fn grade_look(grade: Grade) -> (&'static str, Colour) {
    match grade {
        Grade::Perfect => ("Perfect", GOLD),
        Grade::Great => ("Great", MINT),
        Grade::Tight => ("Tight", GOLD),
        Grade::Good => ("Good", MINT),
        Grade::Loose => ("Loose", LILAC),
        Grade::Exact => ("Exact", GOLD),
        Grade::Sharp => ("Sharp", MINT),
        Grade::Fair => ("Fair", SKY),
        Grade::Rough => ("Rough", LILAC),
        Grade::Bare => ("Bare", PINK),
        Grade::Miss => ("Miss", CORAL),
    }
}

pub fn rarity_look(rarity: Rarity) -> (&'static str, Colour) {
    [("Common", LILAC), ("Rare", SKY), ("Epic", PINK), ("Legendary", GOLD)][rarity as usize]
}
