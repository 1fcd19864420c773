//! A chart's level: how hard it is, going by its notes alone.

use super::{Sheet, TimedNote};
use crate::chart::{Kind, Micros};

const STRETCH: Micros = Micros::from_ms(4000);

/// In quarters of a tap.
fn effort(note: &TimedNote) -> u32 {
    match note.kind {
        Kind::Tap => 4,
        Kind::Hold | Kind::Roll => 5,
        Kind::Slide { .. } => 6,
        Kind::Return { .. } => 8,
    }
}

impl Sheet {
    /// In tenths. It is taps a second, half over the whole chart without its rests and half over its hardest
    /// quarter, so that a long intro hides no hard chorus.
    pub fn level(&self) -> u32 {
        let stretch = |note: &TimedNote| (note.time - self.start()).0 / STRETCH.0;
        let stretches = self.notes().chunk_by(|a, b| stretch(a) == stretch(b));
        let mut efforts: Vec<u32> = stretches.map(|notes| notes.iter().map(effort).sum()).collect();
        efforts.sort();
        let rate = |efforts: &[u32]| {
            f64::from(efforts.iter().sum::<u32>()) / 4.0 / STRETCH.seconds() / efforts.len().max(1) as f64
        };
        (5.0 * (rate(&efforts) + rate(&efforts[efforts.len() * 3 / 4..]))).round() as u32
    }
}
