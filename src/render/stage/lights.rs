//! The lights, which grow with the hype. They sweep and swell, and never flash.

use super::scenery::{self, Sky};
use crate::art::{Dye, sprite};
use crate::render::{Canvas, Colour, Place, Rect, Vec2, ease_out, theme, vec2, wave};

const BEAM_PAIRS: u8 = 3;
const BEAM_LAMP: Vec2 = vec2(48.0, 0.0);
/// The hype at which it starts to fall.
const CONFETTI: f32 = 0.85;

fn beam(canvas: &mut Canvas, lamp: Vec2, scale: Vec2, turn: f32, colour: Colour) {
    canvas.place(sprite::BEAM, &Dye::NONE, Place { at: lamp, pivot: BEAM_LAMP, scale, turn }, colour);
}

pub fn sweep(canvas: &mut Canvas, area: Rect, hype: f32, beat: f64) {
    let scale = scenery::scale(area);
    for pair in 0..BEAM_PAIRS {
        let strength = (5.0 * (hype - 0.1 - 0.25 * f32::from(pair))).min(1.0);
        if strength <= 0.0 {
            return;
        }
        let swing = 0.45 * wave((beat / 8.0).fract() as f32 + f32::from(pair) / 3.0) + 0.15;
        for side in [-1.0, 1.0] {
            let lamp = vec2(
                area.center().x + side * (120.0 + 150.0 * f32::from(pair)) * scale,
                area.y - 16.0 * scale,
            );
            let colour = theme::lane_colour(pair, BEAM_PAIRS).faded(0.6 * strength);
            beam(canvas, lamp, Vec2::splat(2.3 * scale), side * swing, colour);
        }
    }
}

/// Behind a cat who sings, in its lane's colour.
pub fn spot(canvas: &mut Canvas, feet: Vec2, scale: f32, seat: usize, strength: f32) {
    let colour = theme::lane_colour(seat as u8, 3);
    canvas.glow(feet - vec2(0.0, 150.0 * scale), vec2(210.0, 230.0) * scale, colour.faded(0.8 * strength));
}

pub fn sung_note(canvas: &mut Canvas, feet: Vec2, scale: f32, seat: usize, progress: f32) {
    let at = feet + (vec2(92.0, -170.0) + vec2(30.0, -80.0) * ease_out(progress)) * scale;
    let size = 56.0 * scale * (4.0 * (1.0 - progress)).min(1.0);
    canvas.turned(sprite::MUSIC, at + 3.0 * scale, Vec2::splat(size), 0.3 * progress, theme::INK);
    canvas.turned(sprite::MUSIC, at, Vec2::splat(size), 0.3 * progress, theme::lane_colour(seat as u8, 3));
}

pub fn confetti(canvas: &mut Canvas, area: Rect, hype: f32, seconds: f64) {
    let sky = Sky { area, scale: scenery::scale(area), seconds };
    let size = sky.scale * (hype - CONFETTI) / (1.0 - CONFETTI);
    for index in sky.many(if size > 0.0 { 44.0 } else { 0.0 }) {
        let (at, sway) = sky.falling(index + 1000, 3.5);
        let shape = if index.is_multiple_of(4) { sprite::HEART } else { sprite::SPARKLE };
        let colour = theme::lane_colour((index % 3) as u8, 3);
        canvas.turned(shape, at + vec2(14.0 * sway * size, 0.0), Vec2::splat(22.0 * size), sway, colour);
    }
}
