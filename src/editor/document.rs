//! A song's charts as they are being edited: the one that is open, its selection, and one unlimited history for all.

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
    PastAnotherChange,
    TimeNotKeepable,
}

/// Notes with their places in the list, in order.
type Placed = Vec<(usize, Note)>;

/// Applying one turns it into its own inverse.
#[derive(Default)]
pub(super) struct Change {
    /// The chart that it changes, and the one that was open then.
    chart: usize,
    made_in: usize,
    comes_or_goes: bool,
    /// All of a chart but its notes.
    header: Option<Box<Chart>>,
    out: Placed,
    into: Placed,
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
    /// Indices of notes, in order.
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

    /// `wanted` is given each note's index, and whether it is selected now.
    pub fn select(&mut self, wanted: &dyn Fn(usize, &Note, bool) -> bool) {
        let notes = self.chart().notes.iter().enumerate();
        let chosen = notes.filter(|(index, note)| wanted(*index, note, self.is_selected(*index)));
        (self.selection, self.span) = (chosen.map(|(index, _)| index).collect(), None);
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
            let first = change.out.first().or(change.into.first()).filter(|_| is_of_notes);
            touched = first.map(|(_, note)| note.step).or(touched);
            self.stacks[1 - from].push(change);
        }
        if !self.charts[self.current].is_there {
            self.current = made_in;
        }
        self.index();
        touched
    }

    /// The chart without its notes.
    pub fn header(&mut self) -> Chart {
        self.header_of(self.current)
    }

    pub(super) fn header_of(&mut self, index: usize) -> Chart {
        let chart = &mut self.charts[index].chart;
        let notes = mem::take(&mut chart.notes);
        let header = chart.clone();
        chart.notes = notes;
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
        add: &[Note],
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
        add: &[Note],
    ) -> Result<Change, EditError> {
        let tempo = header.as_ref().unwrap_or(&self.charts[chart].chart).tempo_map();
        let header = header.filter(|header| *header != self.header_of(chart)).map(Box::new);
        let notes = &self.charts[chart].chart.notes;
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
        Ok(Change { chart, header, out, into, ..Change::default() })
    }

    /// As one step of the history.
    pub(super) fn commit(&mut self, mut changes: Vec<Change>) {
        changes.retain(|change| change.comes_or_goes || change.header.is_some() || change.out != change.into);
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
        let old = mem::take(&mut chart.notes);
        if let Some(header) = &mut change.header {
            mem::swap(chart, header);
        }
        let (mut out, notes) = (change.out.iter().peekable(), &mut chart.notes);
        notes.reserve(old.len() + change.into.len());
        let kept =
            old.into_iter().enumerate().filter(|(index, _)| out.next_if(|(gone, _)| gone == index).is_none());
        let mut kept = kept.map(|(_, note)| note);
        for (index, note) in &change.into {
            notes.extend(kept.by_ref().take(index - notes.len()));
            notes.push(note.clone());
        }
        notes.extend(kept);
        let added = change.into.iter().filter(|_| change.header.is_none() && change.chart == self.current);
        (self.selection, self.span) = (added.map(|(index, _)| *index).collect(), None);
        mem::swap(&mut change.out, &mut change.into);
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
