//! The lane cover: a velvet curtain over the far end of the lanes.

use super::{Canvas, Colour, Layout, Rect, theme, vec2};
use crate::art::sprite;

/// In points, about.
const FOLD_WIDTH: f32 = 30.0;
/// The share of the hem's height that hides all behind it.
const SOLID_HEM: f32 = 0.4;

/// Where it ends, if it hides this share of the way to the line.
fn edge(layout: &Layout, share: f32) -> f32 {
    layout.band.y + share * (layout.hit_y - layout.band.y)
}

/// Within the notes' scissor.
pub fn draw(canvas: &mut Canvas, layout: &Layout, share: f32) {
    if share <= 0.0 {
        return;
    }
    let (band, edge, folds) = (layout.band, edge(layout, share), (layout.band.w / FOLD_WIDTH).ceil());
    let (width, upright) = (band.w / folds, if canvas.mirror.is_some() { -1.0 } else { 1.0 });
    let cloth = Rect { h: edge - band.y, ..band };
    canvas.gradient(Rect { y: edge, h: width, ..band }, theme::SHADOW.faded(0.6), Colour::CLEAR);
    for fold in 0..folds as u32 {
        let x = band.x + (fold as f32 + 0.5) * width;
        canvas.turned(sprite::CURTAIN, vec2(x, cloth.center().y), vec2(width, cloth.h), 0.0, Colour::WHITE);
        let hem = vec2(x, edge + (0.5 - SOLID_HEM) * width);
        canvas.turned(sprite::CURTAIN_HEM, hem, vec2(width, upright * width), 0.0, Colour::WHITE);
    }
    canvas.gradient(Rect { h: 0.7 * cloth.h, ..band }, theme::SHADOW.faded(0.55), Colour::CLEAR);
}
