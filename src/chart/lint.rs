//! Warnings: what a chart may contain but probably does not mean.

use super::finding::{Finding, Overlap};
use super::{MAX_LANES, Micros, Note, TempoMap};
use crate::json::Problem;

const MAX_WARNINGS: usize = 100;
const LONG_SILENCE_MINUTES: i64 = 10;
/// Notes of one lane that are closer than this are one note to the round.
pub const SAME_TIME: Micros = Micros::from_ms(1);

/// Keeps the first warnings and counts the rest.
#[derive(Default)]
pub struct Warnings {
    kept: Vec<Problem>,
    dropped: usize,
}

impl Warnings {
    pub fn add(&mut self, warning: impl FnOnce() -> Problem) {
        if self.kept.len() < MAX_WARNINGS {
            self.kept.push(warning());
        } else {
            self.dropped += 1;
        }
    }

    pub fn finish(mut self) -> Vec<Problem> {
        if self.dropped > 0 {
            self.kept.push(Finding::MoreWarnings(self.dropped).into());
        }
        self.kept
    }
}

/// `notes` are in the file's order, and `order` sorts them by step.
pub fn notes(list: &str, notes: &[Note], order: &[usize], tempo: &TempoMap, warnings: &mut Warnings) {
    if notes.is_empty() {
        warnings.add(|| Problem::new(list, Finding::NoNotes));
    }
    let mut last_to_end: [Option<usize>; MAX_LANES] = [None; MAX_LANES];
    let mut quiet_since = Micros::ZERO;
    for &index in order {
        let note = &notes[index];
        let time = tempo.time_at(note.step);
        let mut warn =
            |cause: &dyn Fn() -> Finding| warnings.add(|| Problem::new(format!("{list}[{index}]"), cause()));
        if time - quiet_since > Micros::from_ms(LONG_SILENCE_MINUTES * 60_000) {
            warn(&|| Finding::LongSilence { minutes: LONG_SILENCE_MINUTES });
        }
        quiet_since = quiet_since.max(tempo.time_at(note.end_step()));

        let occupant = &mut last_to_end[usize::from(note.lane)];
        if let Some(other_index) = *occupant {
            let other = &notes[other_index];
            let overlap = if time - tempo.time_at(other.step) < SAME_TIME {
                Some(Overlap::PlayAsOne)
            } else if time >= tempo.time_at(other.end_step()) {
                None
            } else if other.kind.is_sustained() {
                Some(Overlap::CutsHold)
            } else {
                Some(Overlap::BothPlay)
            };
            if let Some(overlap) = overlap {
                warn(&|| Finding::Overlaps {
                    note: format!("{list}[{other_index}]"),
                    lane: note.lane,
                    overlap,
                });
            }
        }
        if occupant.is_none_or(|other| note.end_step() >= notes[other].end_step()) {
            *occupant = Some(index);
        }
    }
}
