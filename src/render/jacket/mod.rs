//! A song's jacket, alone or with its record.

mod composed;

use super::{Canvas, Colour, Rect, Supply, Vec2, inset, theme, vec2};
use crate::art::{Dye, Jacket, sprite};

/// In pixels. Up to here a thumbnail is sharp enough.
const THUMBNAIL: f32 = 176.0;
/// How far a record comes out, as a share of its jacket's side.
const REACH: f32 = 0.3;
const TURNS_A_SECOND: f64 = 0.55;
const VINYL: Colour = Colour::hex(0x0e0a1a);

#[derive(Clone, Copy, Default)]
pub struct Record {
    /// From 0, in its jacket, to 1.
    pub out: f32,
    /// For how many seconds it has turned.
    pub played: f64,
    pub is_gold: bool,
}

/// Of its record's label and of the light around it.
pub fn colour(canvas: &Canvas, jacket: Jacket) -> Colour {
    match jacket {
        Jacket::Covered(cover, _) if canvas.covers.supply(cover) != Supply::Failed => {
            canvas.covers.colour(cover).map_or(theme::LANE, Colour::hex)
        }
        _ => Colour::hex(jacket.colour()),
    }
}

/// Fills a square. Nothing waits for its art: until that is here, there is its colour.
pub fn draw(canvas: &mut Canvas, jacket: Jacket, area: Rect) {
    let is_small = area.h * canvas.surface.density <= THUMBNAIL;
    canvas.fill(area, colour(canvas, jacket));
    match jacket {
        Jacket::Drawn(drawn) => {
            let is_large = !is_small && canvas.has(drawn.page.sprite(0), &Dye::NONE);
            let page = if is_large { drawn.page } else { drawn.thumbnail };
            canvas.crop(page.sprite(0), &Dye::NONE, Rect::new(0.0, 0.0, 1.0, 1.0), area);
        }
        Jacket::Covered(cover, _) if canvas.covers.supply(cover) != Supply::Failed => {
            canvas.cover(cover, area)
        }
        Jacket::Composed(recipe) | Jacket::Covered(_, recipe) => {
            canvas.gallery.miniature = is_small;
            canvas.within(area, |canvas| composed::draw(canvas, recipe, area));
            canvas.gallery.miniature = false;
        }
    }
}

/// Fills a strip, which suits a banner. A jacket of ours stands in the middle of its own colour.
pub fn strip(canvas: &mut Canvas, jacket: Jacket, area: Rect) {
    let colour = colour(canvas, jacket);
    canvas.gradient(area, colour.mix(theme::SHADOW, 0.35), colour.mix(theme::SHADOW, 0.65));
    match jacket {
        Jacket::Covered(cover, _) if canvas.covers.supply(cover) != Supply::Failed => {
            canvas.cover(cover, area)
        }
        _ => draw(canvas, jacket, Rect { x: area.center().x - area.h / 2.0, w: area.h, ..area }),
    }
}

/// The side of the largest jacket that fits in `room` with its record out.
pub fn side_in(room: Vec2) -> f32 {
    room.y.min(room.x / (1.0 + REACH))
}

/// In the middle of `room`. Gives the jacket's place.
pub fn with_record(canvas: &mut Canvas, jacket: Jacket, room: Rect, record: Record) -> Rect {
    let (side, colour) = (side_in(room.size()), colour(canvas, jacket));
    let reach = REACH * side * if canvas.comfort.calm { 1.0 } else { record.out };
    let area = Rect::new(room.center().x - (side + reach) / 2.0, room.center().y - side / 2.0, side, side);
    let (centre, radius) = (area.center() + vec2(reach + 0.02 * side, 0.0), 0.48 * side);
    let (vinyl, groove) =
        if record.is_gold { (theme::GOLD, Colour::hex(0xd99a2b)) } else { (VINYL, theme::RAISED) };
    canvas.disc(centre, radius, groove);
    for (ring, share) in [0.98, 0.86, 0.85, 0.74, 0.73, 0.62, 0.61].into_iter().enumerate() {
        canvas.disc(centre, share * radius, if ring % 2 == 0 { vinyl } else { groove });
    }
    canvas.disc(centre, 0.46 * radius, colour);
    let turn = std::f32::consts::TAU * (canvas.lively(record.played) * TURNS_A_SECOND).fract() as f32;
    for paw in 0..3 {
        let turn = turn + paw as f32 * std::f32::consts::TAU / 3.0;
        let at = centre + 0.79 * radius * Vec2::from_angle(turn);
        canvas.turned(sprite::PAW, at, Vec2::splat(0.22 * radius), turn, theme::CREAM.faded(0.4));
    }
    canvas.rounded(inset(area, -1.0).offset(vec2(0.012, 0.02) * side), 4.0, theme::SHADOW.faded(0.6));
    canvas.rounded(inset(area, -2.0), 3.0, colour.mix(theme::CREAM, 0.7));
    draw(canvas, jacket, area);
    area
}

/// The light that a large jacket throws on the wall.
pub fn glow(canvas: &mut Canvas, jacket: Jacket, room: Rect) {
    canvas.glow(room.center(), Vec2::splat(1.25 * side_in(room.size())), colour(canvas, jacket).glow(0.4));
}
