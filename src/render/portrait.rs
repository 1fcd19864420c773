//! A picture of anything that can come out of a box.

use super::stage::cat::{Figure, Stance};
use super::stage::scenery;
use super::{Canvas, Colour, Rect, theme, vec2};
use crate::art::band::Member;
use crate::art::pose::{Animation, CANVAS};
use crate::progress::Item;

/// In points. A smaller picture is set up at half size, so that a grid of them fits in the atlas.
const MINIATURE: f32 = 110.0;

/// What has not been `found` is a silhouette.
pub fn draw(canvas: &mut Canvas, item: Item, area: Rect, found: bool) {
    let tint = if found { Colour::WHITE } else { Colour::hex(0x0d0918) };
    match item {
        Item::Cat(cat) => {
            canvas.gallery.miniature = area.h < MINIATURE;
            model(canvas, &Member::bare(cat), area, 0.0, tint);
        }
        Item::Cosmetic(cosmetic) => {
            canvas.fitted(
                cosmetic.design.page.sprite(0),
                &cosmetic.dye(),
                super::inset(area, 0.1 * area.h),
                tint,
            );
        }
        Item::Venue(venue) => {
            let card = super::inset(area, 0.03 * area.h);
            scenery::draw_postcard(canvas, venue, card, area.h >= MINIATURE);
            canvas.fill(card, theme::SHADOW.faded(if found { 0.0 } else { 0.85 }));
        }
    }
    canvas.gallery.miniature = false;
}

/// A cat who fills `area` and bobs. A hat may stand above that.
pub fn model(canvas: &mut Canvas, member: &Member, area: Rect, seconds: f64, tint: Colour) {
    let stance = Stance::of(member.cat.breed, Animation::Idle, (1.5 * seconds).fract() as f32);
    let scale = area.size().min_element() / CANVAS;
    let feet = area.center() + vec2(0.0, 0.47 * CANVAS * scale);
    Figure { member, stance, prop: None, feet, scale, tint }.draw(canvas, seconds);
}
