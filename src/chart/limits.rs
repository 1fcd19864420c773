//! What a chart may hold. The reader refuses more, and the editor makes no more.

use std::ops::RangeInclusive;

use super::{Micros, Note, TempoMap};

pub const MAX_NOTES: usize = 1_000_000;
pub const MAX_TEMPO_CHANGES: usize = 100_000;
pub const MAX_SECTIONS: usize = 10_000;
pub const MAX_TEXT_CHARACTERS: usize = 1000;
pub const MAX_STEMS: usize = 15;
pub const MAX_HOURS: i64 = 100;
const HOUR_MS: i64 = 3_600_000;
const TIMES: RangeInclusive<Micros> = Micros::from_ms(-HOUR_MS)..=Micros::from_ms(MAX_HOURS * HOUR_MS);
pub const STEPS: RangeInclusive<f64> = -1e7..=1e7;
pub const LENGTHS: RangeInclusive<f64> = 0.0..=1e4;
pub const BPMS: RangeInclusive<f64> = 1.0..=1e4;
pub const BEATS_PER_BAR: RangeInclusive<f64> = 1.0..=64.0;
pub const OFFSETS_MS: RangeInclusive<f64> = -3.6e6..=3.6e6;
pub const SECTION_TIMES_MS: RangeInclusive<f64> = -3.6e6..=3.6e8;
pub const STEM_OFFSETS_MS: RangeInclusive<f64> = -6e4..=6e4;
pub const PAUSES_MS: RangeInclusive<f64> = 0.0..=3.6e6;
/// Quaver's charts jump by scrolling millions of times as fast for an instant.
pub const SCROLL_SPEEDS: RangeInclusive<f64> = -1e9..=1e9;
pub const ZOOMS: RangeInclusive<f64> = -100.0..=100.0;
/// Slower than this, the late window would outlast the round's end.
pub const FALL_SPEEDS: RangeInclusive<f64> = 20.0..=5000.0;

pub fn admits_step(step: f64, tempo: &TempoMap) -> bool {
    STEPS.contains(&step) && TIMES.contains(&tempo.time_at(step))
}

pub fn admits(note: &Note, tempo: &TempoMap) -> bool {
    admits_step(note.step, tempo)
        && LENGTHS.contains(&note.steps)
        && TIMES.contains(&tempo.time_at(note.end_step()))
}
