//! Turns rendered pixels into a picture of at most 256 inks.

use std::collections::HashMap;
use std::ops::Range;

use crate::art::page::{Ink, Picture};

/// A colour on fewer pixels than this is part of a soft edge, where an error does not show.
const COMMON: usize = 60;
const COMMON_TOLERANCE: u8 = 2;
const RARE_TOLERANCE: u8 = 22;

pub struct Raster {
    pub width: usize,
    pub inks: Vec<Ink>,
}

impl Raster {
    fn height(&self) -> usize {
        self.inks.len() / self.width
    }

    /// The upper one and the lower one.
    pub fn halves(mut self) -> (Self, Self) {
        let lower = Self { width: self.width, inks: self.inks.split_off(self.height() / 2 * self.width) };
        (self, lower)
    }

    /// How many rows there are before all the rest is opaque.
    pub fn rows_until_opaque(&self) -> usize {
        self.inks.iter().rposition(|ink| ink[3] < u8::MAX).map_or(0, |last| last / self.width + 1)
    }

    pub fn whole(&self) -> Picture {
        self.part(0..self.width, 0..self.height())
    }

    /// Without its empty margins, but for one clear pixel that lets the edge be filtered smoothly.
    pub fn trimmed(&self) -> Picture {
        let drawn = || (0..self.inks.len()).filter(|&index| self.inks[index][3] > 0);
        let span = |coordinate: &dyn Fn(usize) -> usize, limit: usize| {
            let [first, last] =
                [drawn().map(coordinate).min(), drawn().map(coordinate).max()].map(Option::unwrap_or_default);
            first.saturating_sub(1)..(last + 2).min(limit)
        };
        self.part(
            span(&|index| index % self.width, self.width),
            span(&|index| index / self.width, self.height()),
        )
    }

    fn part(&self, columns: Range<usize>, rows: Range<usize>) -> Picture {
        let inks: Vec<Ink> =
            rows.clone().flat_map(|row| &self.inks[row * self.width..][columns.clone()]).copied().collect();
        let (palette, pixels) = quantize(&inks);
        Picture {
            canvas: [self.width as u16, self.height() as u16],
            corner: [columns.start as u16, rows.start as u16],
            size: [columns.len() as u16, rows.len() as u16],
            palette,
            pixels,
        }
    }
}

/// Takes colours in order of use and skips those near one already taken, which keeps flat colours exact.
fn quantize(pixels: &[Ink]) -> (Vec<Ink>, Vec<u8>) {
    let mut counts: HashMap<Ink, usize> = HashMap::new();
    for run in pixels.chunk_by(|a, b| a == b) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut by_use: Vec<(Ink, usize)> = counts.into_iter().collect();
    by_use.sort_by_key(|&(colour, count)| (usize::MAX - count, colour));
    let distance = |a: &Ink, b: &Ink| a.iter().zip(b).map(|(a, b)| a.abs_diff(*b)).max().unwrap_or(0);

    let palette_with = |slack: u8| {
        let mut palette = vec![Ink::default()];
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
    let indices: HashMap<Ink, u8> =
        by_use.iter().map(|(colour, _)| (*colour, nearest(colour) as u8)).collect();
    let pixels = pixels
        .chunk_by(|a, b| a == b)
        .flat_map(|run| std::iter::repeat_n(indices[&run[0]], run.len()))
        .collect();
    (palette, pixels)
}
