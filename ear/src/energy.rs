//! How full each bar sounds.

use crate::Hearing;
use crate::grid::Grid;
use crate::likeness::timbre;
use crate::numbers::{mean, quantile};

/// From about -1 for the song's calmest bars to 1 for its fullest. A song that hardly varies stays near 0.
pub fn of_bars(hearing: &Hearing, grid: &Grid) -> Vec<f32> {
    let levels: Vec<f32> = grid.bars().iter().map(|bar| mean(timbre(hearing, grid.span(bar)))).collect();
    let [low, middle, high] = [0.15, 0.5, 0.9].map(|share| quantile(levels.iter().copied(), share));
    levels.iter().map(|level| (2.0 * (level - middle) / (high - low + 0.1)).clamp(-1.5, 1.0)).collect()
}
