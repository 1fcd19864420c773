//! Warnings: what a chart may contain but probably does not mean.

use super::{Kind, MAX_LANES, Micros, Note, TempoMap};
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
            self.kept.push(Problem::new("", format!("and {} more warnings", self.dropped)));
        }
        self.kept
    }
}

/// `notes` are in the file's order, and `order` sorts them by step.
pub fn notes(list: &str, notes: &[Note], order: &[usize], tempo: &TempoMap, warnings: &mut Warnings) {
    if notes.is_empty() {
        warnings.add(|| Problem::new(list, "there are no notes"));
    }
    let mut last_to_end: [Option<usize>; MAX_LANES] = [None; MAX_LANES];
    let mut quiet_since = Micros::ZERO;
    for &index in order {
        let note = &notes[index];
        let time = tempo.time_at(note.step);
        let mut warn =
            |cause: &dyn Fn() -> String| warnings.add(|| Problem::new(format!("{list}[{index}]"), cause()));
        if time - quiet_since > Micros::from_ms(LONG_SILENCE_MINUTES * 60_000) {
            warn(&|| format!("comes after more than {LONG_SILENCE_MINUTES} minutes without a note"));
        }
        quiet_since = quiet_since.max(tempo.time_at(note.end_step()));

        let occupant = &mut last_to_end[usize::from(note.lane)];
        if let Some(other_index) = *occupant {
            let other = &notes[other_index];
            let outcome = if time - tempo.time_at(other.step) < SAME_TIME {
                Some("; they play as one note")
            } else if time >= tempo.time_at(other.end_step()) {
                None
            } else if other.kind == Kind::Hold {
                Some("; that hold is cut short")
            } else {
                Some("")
            };
            if let Some(outcome) = outcome {
                warn(&|| format!("overlaps {list}[{other_index}] in lane {}{outcome}", note.lane));
            }
        }
        if occupant.is_none_or(|other| note.end_step() >= notes[other].end_step()) {
            *occupant = Some(index);
        }
    }
}
