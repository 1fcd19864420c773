//! A box of one of the three tiers: shut, peeked out of, or flung open.

use super::{Canvas, Colour, Place, Vec2, vec2};
use crate::art::{Dye, Sprite, sprite};

/// In the sprites' pixels.
const SIDE: f32 = 288.0;
const FLOOR: Vec2 = vec2(144.0, 272.0);
const CHIN: Vec2 = vec2(84.0, 102.0);
const PEEK_HEIGHT: f32 = 84.0;
/// Each tier's base and lid, with the height of its opening.
const TIERS: [(Sprite, Sprite, f32); 3] = [
    (sprite::CARDBOARD_BASE, sprite::CARDBOARD_LID, 131.0),
    (sprite::GIFT_BASE, sprite::GIFT_LID, 141.0),
    (sprite::GOLDEN_BASE, sprite::GOLDEN_LID, 152.0),
];

/// Each runs from 0 to 1, but for `tilt`, in radians.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pose {
    pub tilt: f32,
    pub peek: f32,
    pub flung: f32,
}

pub fn draw(canvas: &mut Canvas, tier: usize, floor: Vec2, size: f32, pose: Pose) {
    let ((base, lid, opening), scale) = (TIERS[tier], size / SIDE);
    let place = |pivot| Place { at: floor, pivot, scale: Vec2::splat(scale), turn: pose.tilt };
    let lift = PEEK_HEIGHT * pose.peek;
    canvas.place(base, &Dye::NONE, place(FLOOR), Colour::WHITE);
    if pose.peek > 0.0 {
        // The kitten is squashed between the rim and the lid.
        let rim = floor + Vec2::from_angle(pose.tilt).rotate(vec2(0.0, opening - FLOOR.y) * scale);
        let squashed = Place { at: rim, scale: scale * vec2(0.9, 0.9 * pose.peek), ..place(CHIN) };
        canvas.place(sprite::PEEKER, &Dye::NONE, squashed, Colour::WHITE);
    }
    let flight = vec2(0.7 * pose.flung, -2.6 * pose.flung + 1.4 * pose.flung * pose.flung) * size;
    let lid_place =
        Place { at: floor + flight, turn: pose.tilt + 1.2 * pose.flung, ..place(FLOOR + vec2(0.0, lift)) };
    canvas.place(lid, &Dye::NONE, lid_place, Colour::WHITE.faded((4.0 * (1.0 - pose.flung)).min(1.0)));
}
