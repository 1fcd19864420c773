//! A song's charts as they are being edited: the one that is open, its selection, and one unlimited history for all.

use std::mem;
use std::ops::Range;

use super::Pieces;
use super::splice::Splice;
use crate::chart::{Chart, Kind, Mine, Note, TempoMap, limits};

/// Why an edit was not made, in words for the author.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditError {
    OutOfRange,
    TooFewLanes,
    TempoOutOfRange,
    OffsetOutOfRange,
    PastAnotherChange,
    TimeNotKeepable,
}

/// An index counts through a chart's notes, and then through its mines.
fn piece_of(chart: &Chart, index: usize) -> Note {
    chart.notes.get(index).cloned().unwrap_or_else(|| chart.mines[index - chart.notes.len()].as_tap())
}

/// Applying one turns it into its own inverse.
#[derive(Default)]
pub(super) struct Change {
    /// The chart that it changes, and the one that was open then.
    chart: usize,
    made_in: usize,
    comes_or_goes: bool,
    /// All of a chart but its notes and mines.
    header: Option<Box<Chart>>,
    notes: Splice<Note>,
    mines: Splice<Mine>,
    /// Changes of one group are undone together.
    group: u64,
}

/// One of the song's charts as it is now.
pub struct Version {
    pub chart: Chart,
    /// That of the document when this chart last changed, or 0.
    pub revision: u64,
    /// One whose adding has been undone keeps its place in the list.
    pub is_there: bool,
}

pub struct Document {
    charts: Vec<Version>,
    /// The index of the open chart, which the next four fields are about.
    current: usize,
    tempo: TempoMap,
    /// For each note, the latest end step up to and including it.
    reach: Vec<f64>,
    /// Indices of notes and then of mines, in order.
    selection: Vec<usize>,
    /// The steps that were selected, if it was steps and not notes.
    pub(super) span: Option<Range<f64>>,
    /// What can be undone, and what can be redone.
    stacks: [Vec<Change>; 2],
    revision: u64,
    open_group: Option<u64>,
}

impl Document {
    pub fn new(chart: Chart) -> Self {
        Self::of_song(chart, Vec::new())
    }

    pub fn of_song(open: Chart, others: Vec<Chart>) -> Self {
        let (tempo, (reach, selection, span, stacks)) = (open.tempo_map(), Default::default());
        let charts =
            [open].into_iter().chain(others).map(|chart| Version { chart, revision: 0, is_there: true });
        let (charts, current) = (charts.collect(), 0);
        let mut document =
            Self { charts, current, tempo, reach, selection, span, stacks, revision: 0, open_group: None };
        document.index();
        document
    }

    pub fn chart(&self) -> &Chart {
        &self.charts[self.current].chart
    }

    /// The open chart's place among the versions.
    pub fn current(&self) -> usize {
        self.current
    }

    pub fn versions(&self) -> &[Version] {
        &self.charts
    }

    /// Those that the song has now, each with its place among the versions.
    pub fn charts(&self) -> impl Iterator<Item = (usize, &Chart)> {
        self.charts.iter().enumerate().filter(|(_, it)| it.is_there).map(|(index, it)| (index, &it.chart))
    }

    /// Opens another of [`Self::charts`].
    pub fn turn_to(&mut self, index: usize) {
        (self.current, self.open_group) = (index, None);
        self.revision += 1;
        self.select_none();
        self.index();
    }

    pub fn tempo(&self) -> &TempoMap {
        &self.tempo
    }

    /// Grows with each edit, undo and redo, and with each turn to another chart.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// A run of indices that holds every note that lasts into these steps.
    pub fn around(&self, from: f64, to: f64) -> Range<usize> {
        self.reach.partition_point(|&end| end < from)
            ..self.chart().notes.partition_point(|note| note.step <= to)
    }

    /// The same of the mines.
    pub fn mines_around(&self, from: f64, to: f64) -> Range<usize> {
        let Chart { notes, mines, .. } = self.chart();
        notes.len() + mines.partition_point(|mine| mine.step < from)
            ..notes.len() + mines.partition_point(|mine| mine.step <= to)
    }

    /// How many notes and mines there are. Indices count through the first and then the second.
    pub fn piece_count(&self) -> usize {
        self.chart().notes.len() + self.chart().mines.len()
    }

    /// A note, or a mine as a tap.
    pub fn piece(&self, index: usize) -> Note {
        piece_of(self.chart(), index)
    }

    pub(super) fn pieces(&self, indices: &[usize]) -> Pieces {
        let Chart { notes, mines, .. } = self.chart();
        Pieces {
            notes: indices.iter().filter_map(|&index| notes.get(index).cloned()).collect(),
            mines: indices.iter().filter_map(|index| Some(mines[index.checked_sub(notes.len())?])).collect(),
        }
    }

    /// From the first note's start to the last end.
    pub fn extent(&self) -> Option<[f64; 2]> {
        Some([self.chart().notes.first()?.step, *self.reach.last()?])
    }

    pub fn selection(&self) -> &[usize] {
        &self.selection
    }

    pub fn is_selected(&self, index: usize) -> bool {
        self.selection.binary_search(&index).is_ok()
    }

    /// `wanted` is given each [piece](Self::piece) with its index, and whether it is selected now.
    pub fn select(&mut self, wanted: &dyn Fn(usize, &Note, bool) -> bool) {
        let chosen = (0..self.piece_count())
            .filter(|&index| wanted(index, &self.piece(index), self.is_selected(index)));
        (self.selection, self.span) = (chosen.collect(), None);
    }

    pub fn select_none(&mut self) {
        self.selection.clear();
        self.span = None;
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
        let (&Change { group, chart, made_in, .. }, mut touched) = (self.stacks[from].last()?, None);
        self.open_group = None;
        let mut changes = self.stacks[from].iter().rev().take_while(|change| change.group == group);
        // Nothing is undone out of sight.
        if !changes.any(|change| change.chart == self.current) {
            self.current = chart;
        }
        while let Some(mut change) = self.stacks[from].pop_if(|change| change.group == group) {
            self.apply(&mut change);
            let is_of_notes = change.header.is_none() && change.chart == self.current;
            let first =
                change.notes.first().map(|note| note.step).or(change.mines.first().map(|mine| mine.step));
            touched = first.filter(|_| is_of_notes).or(touched);
            self.stacks[1 - from].push(change);
        }
        if !self.charts[self.current].is_there {
            self.current = made_in;
        }
        self.index();
        touched
    }

    /// The chart without its notes and mines.
    pub fn header(&mut self) -> Chart {
        self.header_of(self.current)
    }

    pub(super) fn header_of(&mut self, index: usize) -> Chart {
        let chart = &mut self.charts[index].chart;
        let lists = (mem::take(&mut chart.notes), mem::take(&mut chart.mines));
        let header = chart.clone();
        (chart.notes, chart.mines) = lists;
        header
    }

    /// Gives the song one more chart, and turns to it.
    pub fn add(&mut self, mut chart: Chart) {
        chart.notes.sort_by(Note::order);
        self.charts.push(Version { chart, revision: 0, is_there: false });
        let index = self.charts.len() - 1;
        self.commit(vec![Change { chart: index, comes_or_goes: true, ..Change::default() }]);
        self.turn_to(index);
    }

    /// The one edit that all others of the open chart are made of. What is added becomes the selection.
    pub(super) fn replace(
        &mut self,
        header: Option<Chart>,
        remove: &[usize],
        add: &Pieces,
    ) -> Result<(), EditError> {
        let change = self.change(self.current, header, remove, add)?;
        self.commit(vec![change]);
        Ok(())
    }

    /// Checks an edit of any of the charts, and does not make it yet. `remove` is in order.
    pub(super) fn change(
        &mut self,
        chart: usize,
        header: Option<Chart>,
        remove: &[usize],
        add: &Pieces,
    ) -> Result<Change, EditError> {
        let tempo = header.as_ref().unwrap_or(&self.charts[chart].chart).tempo_map();
        let header = header.filter(|header| *header != self.header_of(chart)).map(Box::new);
        let Chart { notes, mines, .. } = &self.charts[chart].chart;
        let (gone_notes, gone_mines) = remove.split_at(remove.partition_point(|&index| index < notes.len()));
        let gone_mines: Vec<usize> = gone_mines.iter().map(|index| index - notes.len()).collect();
        let fits =
            |note: &Note| limits::admits(note, &tempo) && (note.kind == Kind::Tap) == (note.steps == 0.0);
        let retimed = if header.is_some() { notes.len() + mines.len() } else { 0 };
        let kept = (0..retimed).filter(|index| remove.binary_search(index).is_err());
        let mut placed = add.as_notes().chain(kept.map(|index| piece_of(&self.charts[chart].chart, index)));
        let counts = [
            notes.len() - gone_notes.len() + add.notes.len(),
            mines.len() - gone_mines.len() + add.mines.len(),
        ];
        if counts.iter().any(|&count| count > limits::MAX_NOTES) || !placed.all(|note| fits(&note)) {
            return Err(EditError::OutOfRange);
        }
        let notes = Splice::of(notes, gone_notes, &add.notes, Note::order);
        let mines = Splice::of(mines, &gone_mines, &add.mines, Mine::order);
        Ok(Change { chart, header, notes, mines, ..Change::default() })
    }

    /// As one step of the history.
    pub(super) fn commit(&mut self, mut changes: Vec<Change>) {
        changes.retain(|change| {
            change.comes_or_goes
                || change.header.is_some()
                || !change.notes.changes_nothing()
                || !change.mines.changes_nothing()
        });
        let (group, made_in) = (self.open_group.unwrap_or(self.revision + 1), self.current);
        for change in changes {
            let mut change = Change { group, made_in, ..change };
            self.apply(&mut change);
            self.stacks[0].push(change);
            self.stacks[1].clear();
        }
        self.index();
    }

    fn apply(&mut self, change: &mut Change) {
        self.revision += 1;
        let Version { chart, revision, is_there } = &mut self.charts[change.chart];
        (*revision, *is_there) = (self.revision, *is_there != change.comes_or_goes);
        if let Some(header) = &mut change.header {
            (header.notes, header.mines) = (mem::take(&mut chart.notes), mem::take(&mut chart.mines));
            mem::swap(chart, header);
        }
        let mut added = change.notes.apply(&mut chart.notes);
        added.extend(change.mines.apply(&mut chart.mines).iter().map(|index| chart.notes.len() + index));
        let is_shown = change.header.is_none() && change.chart == self.current;
        (self.selection, self.span) = (if is_shown { added } else { Vec::new() }, None);
    }

    fn index(&mut self) {
        let mut latest = f64::MIN;
        self.tempo = self.chart().tempo_map();
        self.reach.clear();
        for note in &self.charts[self.current].chart.notes {
            latest = latest.max(note.end_step());
            self.reach.push(latest);
        }
    }
}
