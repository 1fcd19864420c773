//! What an import was before its reader was corrected. Bests and replays from then belong to that chart.

use std::sync::Arc;

use super::effects::without_rolls;
use super::{Chart, Kind, Note, TempoChange, rounded};
use crate::fingerprint::fingerprint;

/// The parts of a chart that a correction can change.
#[derive(Debug, PartialEq)]
pub struct Former {
    /// The [`Chart::print`] of the corrected chart. An edit makes another chart, which has no past.
    pub(super) of: String,
    pub(super) bpm: f64,
    pub(super) offset_ms: f64,
    pub(super) tempo: Vec<TempoChange>,
    pub(super) notes: Vec<Note>,
}

impl Chart {
    /// Changes with any edit of the timing or the notes. Stored charts name it, so its result must not change.
    fn print(&self) -> String {
        let mut numbers = vec![self.lanes.into(), self.fall_speed, self.bpm, self.offset_ms];
        for change in &self.tempo {
            numbers.extend([change.step, change.bpm.unwrap_or(0.0), change.pause_ms]);
        }
        for note in &self.notes {
            let shape = match note.kind {
                Kind::Tap | Kind::Hold | Kind::Roll => 0,
                Kind::Slide { to } => 16 + to,
                Kind::Return { to } => 32 + to,
            };
            numbers.extend([note.step, note.steps, note.lane.into(), shape.into()]);
        }
        // Adding zero turns -0 into 0, as a trip through a file does.
        fingerprint(numbers.into_iter().flat_map(|number| (number + 0.0).to_le_bytes()))
    }

    /// The chart as it was read before, if that differs and this one has not been edited since.
    pub fn former(&self) -> Option<Self> {
        let former = self.formerly.as_ref().filter(|former| former.of == self.print())?;
        Some(Self {
            bpm: former.bpm,
            offset_ms: former.offset_ms,
            tempo: former.tempo.clone(),
            notes: former.notes.clone(),
            mines: Vec::new(),
            scroll: Vec::new(),
            zoom: Vec::new(),
            formerly: None,
            ..self.clone()
        })
    }

    pub fn set_former(&mut self, former: Self) {
        self.formerly = None;
        let notes = without_rolls(&former.notes);
        if !self.has_grid_of(&former) || without_rolls(&self.notes) != notes {
            let Self { bpm, offset_ms, tempo, .. } = former;
            self.formerly = Some(Arc::new(Former { of: self.print(), bpm, offset_ms, tempo, notes }));
        }
    }

    /// Whether each step has the same time in both.
    pub fn has_grid_of(&self, other: &Self) -> bool {
        self.bpm == other.bpm && self.offset_ms == other.offset_ms && self.tempo == other.tempo
    }

    /// A correction that moves the whole chart against its song.
    pub fn correct_lateness(&mut self, ms: f64) {
        let former = self.former().unwrap_or_else(|| self.clone());
        self.offset_ms = rounded(self.offset_ms - ms);
        self.set_former(former);
    }
}
