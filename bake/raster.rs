//! Rasterizes an SVG into a trimmed picture of at most 256 colours.

use std::collections::HashMap;

use resvg::{tiny_skia, usvg};

use super::Result;
use super::page::Picture;

const MAX_SIDE: u32 = 2000;
/// A colour on fewer pixels than this is part of a soft edge, where an error does not show.
const COMMON: usize = 60;
const COMMON_TOLERANCE: u8 = 2;
const RARE_TOLERANCE: u8 = 22;

pub fn picture(id: u16, svg: &str) -> Result<Picture> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).map_err(|error| error.to_string())?;
    let (width, height) = tree.size().to_int_size().dimensions();
    let pixmap = (width.max(height) <= MAX_SIDE).then(|| tiny_skia::Pixmap::new(width, height)).flatten();
    let mut pixmap = pixmap.ok_or(format!("{width}x{height} is larger than {MAX_SIDE} pixels a side"))?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());

    let (width, height) = (width as usize, height as usize);
    let all: &[[u8; 4]] = pixmap.data().as_chunks().0;
    let drawn = || (0..all.len()).filter(|&index| all[index][3] > 0);
    // One clear pixel is kept around the drawing, so that its edge is filtered smoothly.
    let span = |coordinate: &dyn Fn(usize) -> usize, limit: usize| {
        Some(
            drawn().map(coordinate).min()?.saturating_sub(1)..(drawn().map(coordinate).max()? + 2).min(limit),
        )
    };
    let (Some(columns), Some(rows)) =
        (span(&|index| index % width, width), span(&|index| index / width, height))
    else {
        return Err("nothing is drawn".into());
    };
    let trimmed: Vec<[u8; 4]> =
        rows.clone().flat_map(|row| &all[row * width..][columns.clone()]).copied().collect();
    let (palette, pixels) = quantize(&trimmed);
    Ok(Picture {
        id,
        canvas: [width as u16, height as u16],
        corner: [columns.start as u16, rows.start as u16],
        size: [columns.len() as u16, rows.len() as u16],
        palette,
        pixels,
    })
}

/// Takes colours in order of use and skips those near one already taken, which keeps flat colours exact.
fn quantize<const N: usize>(pixels: &[[u8; N]]) -> (Vec<[u8; N]>, Vec<u8>) {
    let mut counts: HashMap<[u8; N], usize> = HashMap::new();
    pixels.chunk_by(|a, b| a == b).for_each(|run| *counts.entry(run[0]).or_default() += run.len());
    let mut by_use: Vec<([u8; N], usize)> = counts.into_iter().collect();
    by_use.sort_by_key(|&(colour, count)| (usize::MAX - count, colour));
    let distance = |a: &[u8; N], b: &[u8; N]| a.iter().zip(b).map(|(a, b)| a.abs_diff(*b)).max().unwrap_or(0);

    let palette_with = |slack: u8| {
        let mut palette = vec![[0; N]];
        for (colour, count) in &by_use {
            let tolerance =
                if *count >= COMMON { COMMON_TOLERANCE } else { RARE_TOLERANCE }.saturating_add(slack);
            if palette.iter().all(|taken| distance(taken, colour) > tolerance) {
                palette.push(*colour);
            }
        }
        palette
    };
    let palette = (0..=u8::MAX).map(palette_with).find(|palette| palette.len() <= 256).unwrap_or_default();
    let nearest =
        |colour| (0..palette.len()).min_by_key(|&index| distance(&palette[index], colour)).unwrap_or(0);
    let indices: HashMap<[u8; N], u8> =
        by_use.iter().map(|(colour, _)| (*colour, nearest(colour) as u8)).collect();
    let pixels = pixels
        .chunk_by(|a, b| a == b)
        .flat_map(|run| std::iter::repeat_n(indices[&run[0]], run.len()))
        .collect();
    (palette, pixels)
}
