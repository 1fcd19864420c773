//! A chart that is being edited, with its selection and an unlimited history of differences.

use std::mem;
use std::ops::Range;

use crate::chart::{Chart, Kind, Note, TempoMap, limits};

/// Why an edit was not made, in words for the author.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditError {
    OutOfRange,
    TooFewLanes,
    TempoOutOfRange,
    OffsetOutOfRange,
    TimeNotKeepable,
}

/// Notes with their places in the list, in order.
type Placed = Vec<(usize, Note)>;

/// Applying one turns it into its own inverse.
struct Change {
    /// All of a chart but its notes.
    header: Option<Box<Chart>>,
    out: Placed,
    into: Placed,
    /// Changes of one group are undone together.
    group: u64,
}

pub struct Document {
    chart: Chart,
    tempo: TempoMap,
    /// For each note, the latest end step up to and including it.
    reach: Vec<f64>,
    /// Indices of notes, in order.
    selection: Vec<usize>,
    /// What can be undone, and what can be redone.
    stacks: [Vec<Change>; 2],
    revision: u64,
    open_group: Option<u64>,
}

impl Document {
    pub fn new(chart: Chart) -> Self {
        let (tempo, (reach, selection, stacks)) = (chart.tempo_map(), Default::default());
        let mut document = Self { chart, tempo, reach, selection, stacks, revision: 0, open_group: None };
        document.index();
        document
    }

    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    pub fn tempo(&self) -> &TempoMap {
        &self.tempo
    }

    /// Grows with each edit, undo and redo.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// A run of indices that holds every note that lasts into these steps.
    pub fn around(&self, from: f64, to: f64) -> Range<usize> {
        self.reach.partition_point(|&end| end < from)
            ..self.chart.notes.partition_point(|note| note.step <= to)
    }

    /// From the first note's start to the last end.
    pub fn extent(&self) -> Option<[f64; 2]> {
        Some([self.chart.notes.first()?.step, *self.reach.last()?])
    }

    pub fn selection(&self) -> &[usize] {
        &self.selection
    }

    pub fn is_selected(&self, index: usize) -> bool {
        self.selection.binary_search(&index).is_ok()
    }

    /// `wanted` is given each note's index, and whether it is selected now.
    pub fn select(&mut self, wanted: &dyn Fn(usize, &Note, bool) -> bool) {
        let notes = self.chart.notes.iter().enumerate();
        let chosen = notes.filter(|(index, note)| wanted(*index, note, self.is_selected(*index)));
        self.selection = chosen.map(|(index, _)| index).collect();
    }

    pub fn select_none(&mut self) {
        self.selection.clear();
    }

    /// While this is on, edits make one step of the history, as those of one recording should.
    pub fn group(&mut self, on: bool) {
        self.open_group = on.then(|| self.open_group.unwrap_or(self.revision + 1));
    }

    pub fn can_undo(&self) -> bool {
        !self.stacks[0].is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.stacks[1].is_empty()
    }

    /// Both give the first step that has changed, if any note has.
    pub fn undo(&mut self) -> Option<f64> {
        self.travel(0)
    }

    pub fn redo(&mut self) -> Option<f64> {
        self.travel(1)
    }

    fn travel(&mut self, from: usize) -> Option<f64> {
        let (group, mut touched) = (self.stacks[from].last()?.group, None);
        self.open_group = None;
        while let Some(mut change) = self.stacks[from].pop_if(|change| change.group == group) {
            self.apply(&mut change);
            let first = change.out.first().or(change.into.first()).filter(|_| change.header.is_none());
            touched = first.map(|(_, note)| note.step).or(touched);
            self.stacks[1 - from].push(change);
        }
        self.index();
        touched
    }

    /// The chart without its notes.
    pub fn header(&mut self) -> Chart {
        let notes = mem::take(&mut self.chart.notes);
        let header = self.chart.clone();
        self.chart.notes = notes;
        header
    }

    /// The one edit that all others are made of. `remove` is in order. What is added becomes the selection.
    pub(super) fn replace(
        &mut self,
        header: Option<Chart>,
        remove: &[usize],
        add: &[Note],
    ) -> Result<(), EditError> {
        let tempo = header.as_ref().map_or_else(|| self.tempo.clone(), Chart::tempo_map);
        let header = header.filter(|header| *header != self.header()).map(Box::new);
        let notes = &self.chart.notes;
        let kept: Vec<&Note> = (0..notes.len())
            .filter(|index| remove.binary_search(index).is_err())
            .map(|index| &notes[index])
            .collect();
        let fits =
            |note: &Note| limits::admits(note, &tempo) && (note.kind == Kind::Tap) == (note.steps == 0.0);
        let retimed = if header.is_some() { &kept[..] } else { &[] };
        if kept.len() + add.len() > limits::MAX_NOTES || !add.iter().chain(retimed.iter().copied()).all(fits)
        {
            return Err(EditError::OutOfRange);
        }
        let mut order: Vec<usize> = (0..add.len()).collect();
        order.sort_by(|&a, &b| add[a].order(&add[b]));
        let place = |(earlier, &index): (usize, &usize)| {
            (earlier + kept.partition_point(|note| note.order(&add[index]).is_le()), add[index].clone())
        };
        let into: Placed = order.iter().enumerate().map(place).collect();
        let out: Placed = remove.iter().map(|&index| (index, notes[index].clone())).collect();
        if header.is_some() || out != into {
            let mut change =
                Change { header, out, into, group: self.open_group.unwrap_or(self.revision + 1) };
            self.apply(&mut change);
            self.index();
            self.stacks[0].push(change);
            self.stacks[1].clear();
        }
        Ok(())
    }

    fn apply(&mut self, change: &mut Change) {
        let old = mem::take(&mut self.chart.notes);
        if let Some(header) = &mut change.header {
            mem::swap(&mut self.chart, header);
        }
        let (mut out, notes) = (change.out.iter().peekable(), &mut self.chart.notes);
        notes.reserve(old.len() + change.into.len());
        let kept =
            old.into_iter().enumerate().filter(|(index, _)| out.next_if(|(gone, _)| gone == index).is_none());
        let mut kept = kept.map(|(_, note)| note);
        for (index, note) in &change.into {
            notes.extend(kept.by_ref().take(index - notes.len()));
            notes.push(note.clone());
        }
        notes.extend(kept);
        let added = change.into.iter().filter(|_| change.header.is_none());
        self.selection = added.map(|(index, _)| *index).collect();
        mem::swap(&mut change.out, &mut change.into);
        self.revision += 1;
    }

    fn index(&mut self) {
        let mut latest = f64::MIN;
        self.tempo = self.chart.tempo_map();
        self.reach.clear();
        for note in &self.chart.notes {
            latest = latest.max(note.end_step());
            self.reach.push(latest);
        }
    }
}
