//! The logo, and the bulbs of the sign that it hangs on.

use super::canvas::corners_of;
use super::{Canvas, Purpose, Rect, Style, Vec2, theme, vec2, wave};
use crate::art::sprite;

const NAME: &str = "Toebeats";
/// In ems.
const PAW_ROOM: f32 = 0.2;
const BULB_PITCH: f32 = 26.0;

/// The name, bouncing a letter at a time, with a paw for its `o`.
pub fn draw(canvas: &mut Canvas, centre: Vec2, size: f32, beat: f64) {
    let beat = canvas.lively(beat);
    let left = centre.x - (canvas.text_width(NAME, size) + PAW_ROOM * size) / 2.0;
    let area = Rect::new(left, centre.y - size / 2.0, 2.0 * (centre.x - left), size);
    canvas.transcript.add(Purpose::Heading, &NAME, area);
    canvas.glow(centre, vec2(3.2, 1.0) * size, theme::PINK.glow(0.2));
    for index in 0..NAME.len() {
        let wave = wave((beat / 4.0).fract() as f32 - index as f32 / 8.0);
        let right =
            left + canvas.text_width(&NAME[..=index], size) + if index > 0 { PAW_ROOM * size } else { 0.0 };
        let at = vec2(right, centre.y - 0.04 * size * wave);
        let colour = if index < 3 { theme::PINK } else { theme::CREAM };
        if index == 1 {
            let paw = Vec2::splat(size * (0.74 + 0.06 * canvas.pulse(beat)));
            canvas.turned(sprite::PAW, at + vec2(-0.35, 0.1) * size, paw, 0.15 * wave, colour);
            continue;
        }
        for (drop, colour) in [(0.07, colour.mix(theme::INK, 0.55)), (0.0, colour)] {
            let style = Style::new(size, colour).right().ornament();
            canvas.text(&&NAME[index..=index], at + vec2(0.0, drop * size), style);
        }
    }
}

/// Its light runs along a row of them, by its `place` there.
fn bulb(canvas: &mut Canvas, at: Vec2, place: i32, beat: f64) {
    let beat = if canvas.comfort.steady { 0.0 } else { canvas.lively(beat) };
    let lit = 0.5 + 0.5 * wave((beat / 2.0).fract() as f32 - place.abs() as f32 / 6.0);
    canvas.glow(at, Vec2::splat(13.0), theme::GOLD.glow(0.6 * lit));
    canvas.disc(at, 3.5, theme::GOLD.mix(theme::CREAM, lit));
}

/// Along the top of `stage`.
pub fn bulbs(canvas: &mut Canvas, stage: Rect, beat: f64) {
    canvas.fill(Rect::new(stage.x, stage.y - 7.0, stage.w, 14.0), theme::RAISED);
    let aside = (stage.w / 2.0 / BULB_PITCH).min(64.0) as i32;
    for place in -aside..=aside {
        bulb(canvas, vec2(stage.center().x + place as f32 * BULB_PITCH, stage.y), place, beat);
    }
}

/// Along the sides of a square.
pub fn bulbs_around(canvas: &mut Canvas, square: Rect, beat: f64) {
    let (corners, count) = (corners_of(square), (square.w / BULB_PITCH) as i32);
    for side in 0..4 {
        for place in 0..count {
            let at = corners[side].lerp(corners[(side + 1) % 4], (place as f32 + 0.5) / count as f32);
            bulb(canvas, at, side as i32 * count + place, beat);
        }
    }
}
