//! The colours and sizes that all screens share. Sizes are in points.

use super::Colour;
use crate::art::catalogue::Rarity;
use crate::chart::Lane;
use crate::round::Grade;
use crate::words;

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
        Grade::Perfect => (words::round::perfect(), GOLD),
        Grade::Great => (words::round::great(), MINT),
        Grade::Tight => (words::round::tight(), GOLD),
        Grade::Good => (words::round::good(), MINT),
        Grade::Loose => (words::round::loose(), LILAC),
        Grade::Exact => (words::round::exact(), GOLD),
        Grade::Sharp => (words::round::sharp(), MINT),
        Grade::Fair => (words::round::fair(), SKY),
        Grade::Rough => (words::round::rough(), LILAC),
        Grade::Bare => (words::round::bare(), PINK),
        Grade::Miss => (words::round::miss(), CORAL),
    }
}

pub fn rarity_look(rarity: Rarity) -> (&'static str, Colour) {
    [
        (words::shop::common(), LILAC),
        (words::shop::rare(), SKY),
        (words::shop::epic(), PINK),
        (words::shop::legendary(), GOLD),
    ][rarity as usize]
}
