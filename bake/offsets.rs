//! The offset table: finds the top of the head in the pixels of a cat's frame.

use std::ops::Range;

use crate::art::page::Picture;
use crate::art::pose::{CANVAS, Joint, Part, Pose};

/// Where the top of the head is taken to be when a hat is drawn.
const HAT_SEAT: [i32; 2] = [144, 56];
/// Wider than an ear, a tail, a paw or a tuft.
const THICK: usize = 100;
/// The topmost run may be one ear and some curls, so the middle is taken this much lower.
const SKULL_DEPTH: i32 = 12;
/// Parts may swing this far off the canvas.
const MARGIN: i32 = 48;

/// How far the top of the head is from the hats' seat, or `None` if no head is near it.
pub fn head_offset(layers: &[Picture], pose: &Pose) -> Option<[i8; 2]> {
    let posed = layers.iter().zip(Part::NAMED).map(|(layer, (_, part))| Posed::new(layer, pose.joint(part)));
    let posed: Vec<Posed> = posed.collect();
    let [x, y] =
        top_of_head(-MARGIN..CANVAS as i32 + MARGIN, |x, y| posed.iter().any(|layer| layer.covers(x, y)))?;
    Some([(x - HAT_SEAT[0]).try_into().ok()?, (y - HAT_SEAT[1]).try_into().ok()?])
}

/// The topmost row of a square with a thick run of opaque pixels, and the middle of the skull below it.
pub fn top_of_head(square: Range<i32>, opaque: impl Fn(i32, i32) -> bool) -> Option<[i32; 2]> {
    let middle_of_run = |y: i32| {
        let row: Vec<(i32, bool)> = square.clone().map(|x| (x, opaque(x, y))).collect();
        let run = row.chunk_by(|a, b| a.1 == b.1).find(|run| run[0].1 && run.len() >= THICK)?;
        Some(run[run.len() / 2].0)
    };
    square.clone().find_map(|y| middle_of_run(y).and_then(|_| Some([middle_of_run(y + SKULL_DEPTH)?, y])))
}

struct Posed<'a> {
    layer: &'a Picture,
    joint: Joint,
    sine: f32,
    cosine: f32,
}

impl<'a> Posed<'a> {
    fn new(layer: &'a Picture, joint: Joint) -> Self {
        Self { layer, joint, sine: joint.radians.sin(), cosine: joint.radians.cos() }
    }

    /// Follows a pixel of the frame back through the joint.
    fn covers(&self, x: i32, y: i32) -> bool {
        let (Joint { pivot, stretch, shift, .. }, layer) = (self.joint, self.layer);
        let (x, y) = (x as f32 + 0.5 - pivot[0] - shift[0], y as f32 + 0.5 - pivot[1] - shift[1]);
        let column = (x * self.cosine + y * self.sine) / stretch[0] + pivot[0] - f32::from(layer.corner[0]);
        let row = (y * self.cosine - x * self.sine) / stretch[1] + pivot[1] - f32::from(layer.corner[1]);
        let inside = |at: f32, side: u16| (0.0..f32::from(side)).contains(&at);
        inside(column, layer.size[0]) && inside(row, layer.size[1]) && {
            let index = layer.pixels[row as usize * usize::from(layer.size[0]) + column as usize];
            layer.palette[usize::from(index)][3] >= 128
        }
    }
}
