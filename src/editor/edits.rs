//! What an author does to notes and to a chart's details.

use super::{Brush, Document, EditError, Pieces, Snap};
use crate::chart::{Chart, Kind, Lane, Note, SAME_STEP, tidy};

pub(super) fn with_lanes(note: &Note, moved: &dyn Fn(Lane) -> Lane) -> Note {
    let kind = match note.kind {
        Kind::Slide { to } => Kind::Slide { to: moved(to) },
        Kind::Return { to } => Kind::Return { to: moved(to) },
        still => still,
    };
    Note { lane: moved(note.lane), kind, ..note.clone() }
}

pub(super) fn lanes_of(note: &Note) -> [i32; 2] {
    [note.lane, note.kind.target().unwrap_or(note.lane)].map(i32::from)
}

impl Document {
    fn selected(&self) -> Pieces {
        self.pieces(self.selection())
    }

    /// The notes and mines that begin on a step of a lane.
    pub fn beginning_at(&self, step: f64, lane: Lane) -> impl Iterator<Item = usize> {
        let notes = &self.chart().notes;
        (notes.partition_point(|note| note.step < step - SAME_STEP)..notes.len())
            .take_while(move |&index| notes[index].step <= step + SAME_STEP)
            .chain(self.mines_around(step - SAME_STEP, step + SAME_STEP))
            .filter(move |&index| self.piece(index).lane == lane)
    }

    /// Each takes the place of any that begins where it does.
    fn put(&mut self, pieces: &Pieces) -> Result<(), EditError> {
        if pieces.as_notes().flat_map(|note| lanes_of(&note)).any(|lane| lane >= self.chart().lanes.into()) {
            return Err(EditError::TooFewLanes);
        }
        let mut covered = vec![false; self.piece_count()];
        for index in pieces.as_notes().flat_map(|note| self.beginning_at(note.step, note.lane)) {
            covered[index] = true;
        }
        self.replace(None, &(0..covered.len()).filter(|&index| covered[index]).collect::<Vec<_>>(), pieces)
    }

    pub fn place(&mut self, note: Note) -> Result<(), EditError> {
        self.paint(note, Brush::Notes)
    }

    pub fn paint(&mut self, note: Note, brush: Brush) -> Result<(), EditError> {
        self.put(&brush.paint(note))?;
        self.select_none();
        Ok(())
    }

    pub fn remove(&mut self, index: usize) -> Result<(), EditError> {
        self.replace(None, &[index], &Pieces::default())
    }

    pub fn delete(&mut self) -> Result<(), EditError> {
        let selection = self.selection().to_vec();
        self.replace(None, &selection, &Pieces::default())
    }

    fn transform(&mut self, changed: &dyn Fn(&Note) -> Note) -> Result<(), EditError> {
        let (selection, notes) = (self.selection().to_vec(), self.selected().mapped(changed));
        self.replace(None, &selection, &notes)
    }

    /// As many of `wanted` lanes as the whole selection has room to move by.
    pub fn room_across(&self, wanted: i32) -> i32 {
        let last = i32::from(self.chart().lanes) - 1;
        self.selected()
            .as_notes()
            .flat_map(|note| lanes_of(&note))
            .fold(wanted, |room, lane| room.clamp(-lane, last - lane))
    }

    /// Notes that are moved onto others replace none, since they may only be passing.
    pub fn shift(&mut self, steps: f64, lanes: i32) -> Result<(), EditError> {
        let lanes = self.room_across(lanes);
        self.transform(&|note| note.shifted(steps, lanes))
    }

    pub fn mirror(&mut self) -> Result<(), EditError> {
        let last = self.chart().lanes - 1;
        self.transform(&|note| with_lanes(note, &|lane| last - lane))
    }

    /// Pulls the selection onto the grid.
    pub fn align(&mut self, snap: Snap) -> Result<(), EditError> {
        self.transform(&|note| {
            let steps = if note.kind == Kind::Tap { 0.0 } else { snap.nearest(note.steps).max(snap.steps()) };
            Note { step: snap.nearest(note.step), steps, ..note.clone() }
        })
    }

    /// The selection, with its first note on step 0.
    pub fn copy(&self) -> Pieces {
        let selected = self.selected();
        selected.shifted(-selected.as_notes().map(|note| note.step).reduce(f64::min).unwrap_or(0.0))
    }

    pub fn paste(&mut self, copied: &Pieces, step: f64) -> Result<(), EditError> {
        self.put(&copied.shifted(step))
    }

    /// Changes anything but the notes, which keep their steps.
    pub fn amend(&mut self, change: &dyn Fn(&mut Chart)) -> Result<(), EditError> {
        let mut header = self.header();
        change(&mut header);
        self.replace(Some(header), &[], &Pieces::default())
    }

    /// The same in each of the song's charts.
    pub fn amend_song(&mut self, change: &dyn Fn(&mut Chart)) -> Result<(), EditError> {
        let mut changes = Vec::new();
        for index in self.charts().map(|(index, _)| index).collect::<Vec<_>>() {
            let mut header = self.header_of(index);
            change(&mut header);
            changes.push(self.change(index, Some(header), &[], &Pieces::default())?);
        }
        self.commit(changes);
        Ok(())
    }
}

impl Note {
    pub fn shifted(&self, steps: f64, lanes: i32) -> Self {
        let step = if steps == 0.0 { self.step } else { tidy(self.step + steps) };
        Self { step, ..with_lanes(self, &|lane| (i32::from(lane) + lanes) as Lane) }
    }
}
