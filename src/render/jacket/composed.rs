//! The jacket of a song that has none drawn: a dressed cat before a pattern.

use std::f32::consts::TAU;

use crate::art::{Recipe, sprite};
use crate::render::{Canvas, Colour, Rect, Vec2, portrait, vec2};

/// The middle of the cat's canvas and its size, in shares of the jacket's side.
const POSES: [(Vec2, f32); 4] =
    [(vec2(0.5, 0.76), 1.1), (vec2(0.38, 0.8), 1.1), (vec2(0.62, 0.78), 1.05), (vec2(0.5, 0.6), 0.74)];

/// It spills over `area`, so the caller clips it.
pub fn draw(canvas: &mut Canvas, recipe: Recipe, area: Rect) {
    let [ground, pattern, accent] = recipe.palette().map(Colour::hex);
    let (side, (middle, size)) = (area.w, POSES[recipe.choice(b'o', POSES.len())]);
    let at = |share: Vec2| area.point() + side * share;
    let head = at(middle - vec2(0.0, 0.12 * size));
    let kind = recipe.choice(b'k', 7);
    for index in 0..16 {
        let (step, row) = (index as f32, (index / 4) as f32);
        let cell = at(vec2((index % 4) as f32 + 0.5 * (row % 2.0), row + 0.4) * 0.29);
        match kind {
            0 => {
                let way = side * Vec2::from_angle(TAU * step / 16.0);
                canvas.line(head + 0.5 * size * way, head + 1.2 * way, 0.085 * side, pattern);
            }
            1 if index < 8 => {
                canvas.disc(head, side * (1.0 - 0.09 * step), if index % 2 == 0 { pattern } else { ground });
            }
            2 if index < 7 => {
                let x = 0.3 * step - 0.9;
                canvas.line(at(vec2(x, 1.1)), at(vec2(x + 1.2, -0.1)), 0.1 * side, pattern);
            }
            3 if index < 7 => {
                let (x, top) = (0.08 + 0.14 * step, 0.1 + 0.06 * recipe.choice(index, 8) as f32);
                canvas.line(at(vec2(x, 1.0)), at(vec2(x, top)), 0.1 * side, pattern.mix(accent, step / 9.0));
            }
            4 => canvas.disc(cell, 0.075 * side, pattern),
            5 => canvas.turned(sprite::PAW, cell, Vec2::splat(0.2 * side), step, pattern),
            6 => canvas.turned(sprite::SPARKLE, cell, Vec2::splat(0.22 * side), 0.0, pattern),
            _ => {}
        }
    }
    if kind != 3 {
        canvas.disc(head, 0.4 * size * side, accent);
    }
    let corner = at(middle - size / 2.0);
    let place = Rect::new(corner.x, corner.y, size * side, size * side);
    portrait::model(canvas, &recipe.star(), place, 0.2, Colour::WHITE);
    let note = at(vec2(if middle.x > 0.5 { 0.15 } else { 0.85 }, 0.16));
    canvas.turned(sprite::MUSIC, note, Vec2::splat(0.2 * side), 0.2, accent);
}
