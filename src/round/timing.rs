//! What a report says of a player's timing, and where it went worst.

use std::ops::Range;

use super::{Grade, NoteReport, Report, Windows};
use crate::chart::Micros;

pub const BINS: usize = 31;
const SECTION: Micros = Micros::from_ms(10_000);

#[derive(Clone, Debug, PartialEq)]
pub struct Timing {
    /// Presses that were too early or too late for the best grade.
    pub early: usize,
    pub late: usize,
    /// Over all presses that claimed a note.
    pub mean: Micros,
    pub deviation: Micros,
    /// Errors from `-reach` to `reach`.
    pub histogram: [u32; BINS],
    pub reach: Micros,
}

impl Timing {
    /// `None` if no note was claimed.
    pub fn of(report: &Report, windows: &Windows) -> Option<Self> {
        let deltas = || report.notes.iter().filter_map(|note| note.delta);
        let count = Some(deltas().count() as f64).filter(|&count| count > 0.0)?;
        let mean = deltas().map(Micros::ms).sum::<f64>() / count;
        let variance = deltas().map(|delta| (delta.ms() - mean).powi(2)).sum::<f64>() / count;
        let (reach, mut histogram) = (windows.reach(), [0; BINS]);
        for delta in deltas() {
            histogram[((delta + reach).0 * BINS as i64 / (2 * reach.0 + 1)) as usize] += 1;
        }
        Some(Self {
            early: deltas().filter(|&delta| delta < -windows.best().early).count(),
            late: deltas().filter(|&delta| delta > windows.best().late).count(),
            mean: Micros::from_fractional_ms(mean),
            deviation: Micros::from_fractional_ms(variance.sqrt()),
            histogram,
            reach,
        })
    }

    /// The error in the middle of a bin.
    pub fn middle_of(&self, bin: usize) -> Micros {
        self.reach.scaled((2 * bin + 1) as f64 / BINS as f64 - 1.0)
    }
}

impl Report {
    /// The ten seconds in which most was lost, with the trouble in their middle. `None` if nothing was lost.
    pub fn worst_section(&self) -> Option<Range<Micros>> {
        if let Some(end) = self.died_at {
            return Some(end - SECTION.scaled(0.7)..end + SECTION.scaled(0.3));
        }
        let loss = |note: &NoteReport| {
            u64::from(Grade::FULL_WORTH - note.grade.worth()).max(if note.fault.is_some() { 50 } else { 0 })
        };
        let lost: Vec<&NoteReport> = self.notes.iter().filter(|note| loss(note) > 0).collect();
        let (mut first, mut sum, mut worst) = (0, 0, None);
        for note in &lost {
            sum += loss(note);
            while note.time - lost[first].time >= SECTION - Micros::from_ms(1) {
                sum -= loss(lost[first]);
                first += 1;
            }
            if worst.is_none_or(|(most, _)| sum > most) {
                worst = Some((sum, Micros(lost[first].time.0.midpoint(note.time.0))));
            }
        }
        worst.map(|(_, middle)| middle - SECTION.scaled(0.5)..middle + SECTION.scaled(0.5))
    }
}
