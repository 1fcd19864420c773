//! The distance field of a glyph that comes as a picture.

use super::atlas::Pixel;
use super::glyphs::{SPREAD, field_pixel};
use crate::art::font::Stencil;

const SIDE: usize = Stencil::SIDE;

pub fn field(coverage: &[u8]) -> Vec<Pixel> {
    let covered = |x: usize, y: usize| f32::from(coverage.get(y * SIDE + x).copied().unwrap_or(0)) / 255.0;
    let mut distances = vec![SPREAD; SIDE * SIDE];
    for (x, y) in (0..SIDE * SIDE).map(|index| (index % SIDE, index / SIDE)) {
        let here = covered(x, y);
        // The outline passes between two neighbours, where their coverage would be a half.
        for (across, down) in [(1, 0), (0, 1)] {
            let next = covered(x + across, y + down);
            if (here < 0.5) == (next < 0.5) {
                continue;
            }
            let share = (0.5 - here) / (next - here);
            let edge = super::vec2(x as f32 + share * across as f32, y as f32 + share * down as f32);
            let near = |middle: usize| {
                middle.saturating_sub(SPREAD as usize)..SIDE.min(middle + SPREAD as usize + 2)
            };
            for (x, y) in near(y).flat_map(|row| near(x).map(move |column| (column, row))) {
                let distance = &mut distances[y * SIDE + x];
                *distance = distance.min(edge.distance(super::vec2(x as f32, y as f32)));
            }
        }
    }
    let pixel = |(index, distance): (usize, f32)| match covered(index % SIDE, index / SIDE) - 0.5 {
        // On the outline itself, the coverage is the finer measure.
        inside if inside.abs() < 0.45 => field_pixel(inside),
        inside => field_pixel(distance.copysign(inside)),
    };
    distances.into_iter().enumerate().map(pixel).collect()
}
