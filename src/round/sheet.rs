//! A chart made ready to play: its notes in time, with crowded ones merged and cut.

use std::ops::Range;

use crate::chart::{Chart, Kind, Lane, MAX_LANES, Micros, SAME_TIME, TempoMap};
use crate::fingerprint::fingerprint;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimedNote {
    pub time: Micros,
    pub end: Micros,
    pub lane: Lane,
    pub kind: Kind,
    pub step: f64,
}

impl TimedNote {
    /// Every note of the chart as it is written, by time and then lane.
    pub fn all_of(chart: &Chart) -> Vec<Self> {
        let tempo = chart.tempo_map();
        let timed = chart.notes.iter().map(|note| Self {
            time: tempo.time_at(note.step),
            end: tempo.time_at(note.end_step()),
            lane: note.lane,
            kind: note.kind,
            step: note.step,
        });
        let mut timed: Vec<Self> = timed.collect();
        timed.sort_by_key(|note| (note.time, note.lane));
        timed
    }

    pub fn middle(&self) -> Micros {
        Micros(self.time.0.midpoint(self.end.0))
    }
}

#[derive(Clone, Debug)]
pub struct Sheet {
    pub lanes: Lane,
    pub fall_speed: f64,
    pub tempo: TempoMap,
    pub is_folded: bool,
    /// By time and then lane.
    notes: Vec<TimedNote>,
    /// For each note, the latest end up to and including it.
    reach: Vec<Micros>,
    /// For each lane, the indices of its notes.
    by_lane: Vec<Vec<usize>>,
}

impl Sheet {
    pub fn new(chart: &Chart) -> Self {
        Self::of_notes(chart, TimedNote::all_of(chart))
    }

    /// Only the notes that begin within `section`.
    pub fn section(chart: &Chart, section: Range<Micros>) -> Self {
        let mut notes = TimedNote::all_of(chart);
        notes.retain(|note| section.contains(&note.time));
        Self::of_notes(chart, notes)
    }

    fn of_notes(chart: &Chart, written: Vec<TimedNote>) -> Self {
        let mut notes: Vec<TimedNote> = Vec::with_capacity(written.len());
        let mut by_lane = vec![Vec::new(); MAX_LANES];
        for note in written {
            let lane: &mut Vec<usize> = &mut by_lane[usize::from(note.lane)];
            if let Some(previous) = lane.last().map(|&index| &mut notes[index]) {
                if note.time - previous.time < SAME_TIME {
                    if note.end - note.time > previous.end - previous.time {
                        *previous = TimedNote { time: previous.time, ..note };
                    }
                    continue;
                }
                if previous.kind == Kind::Hold {
                    previous.end = previous.end.min(note.time);
                }
            }
            lane.push(notes.len());
            notes.push(note);
        }
        let reach = notes.iter().scan(Micros::LONG_AGO, |latest, note| {
            *latest = note.end.max(*latest);
            Some(*latest)
        });
        let reach = reach.collect();
        Self {
            lanes: chart.lanes,
            fall_speed: chart.fall_speed,
            tempo: chart.tempo_map(),
            is_folded: chart.is_folded,
            notes,
            reach,
            by_lane,
        }
    }

    pub fn notes(&self) -> &[TimedNote] {
        &self.notes
    }

    pub fn lane(&self, lane: Lane) -> &[usize] {
        &self.by_lane[usize::from(lane)]
    }

    pub fn start(&self) -> Micros {
        self.notes.first().map_or(Micros::ZERO, |note| note.time)
    }

    pub fn end(&self) -> Micros {
        self.reach.last().copied().unwrap_or(Micros::ZERO)
    }

    /// From 0 to 1, which a chart of a minute and 60 notes reaches. Pay is in proportion.
    pub fn size(&self) -> f64 {
        ((self.end() - self.start()).seconds().min(self.notes.len() as f64) / 60.0).min(1.0)
    }

    /// A run of indices that holds every note that lasts into `from..=to`.
    pub fn around(&self, from: Micros, to: Micros) -> Range<usize> {
        self.reach.partition_point(|&end| end < from)..self.notes.partition_point(|note| note.time <= to)
    }

    pub fn any_begins_within(&self, from: Micros, to: Micros) -> bool {
        let first = self.notes.partition_point(|note| note.time < from);
        self.notes.get(first).is_some_and(|note| note.time <= to)
    }

    /// The longest that notes may be on the screen if the busiest tenth of the chart is not to be a crowd.
    pub fn readable_fall_time(&self) -> Micros {
        const CROWD: usize = 12;
        const LEAST: Micros = Micros::from_ms(450);
        let mut spans: Vec<Micros> =
            self.notes.windows(CROWD + 1).map(|run| run[CROWD].time - run[0].time).collect();
        spans.sort();
        spans.get(spans.len() / 10).map_or(-Micros::LONG_AGO, |&span| span.max(LEAST))
    }

    /// When a hold's `tick`, counted from 1, falls. The last falls on its end.
    pub fn tick_time(&self, hold: &TimedNote, tick: u32) -> Micros {
        self.tempo.time_at(hold.step + f64::from(tick)).min(hold.end)
    }

    /// Names what is judged, so that a new title or file name changes nothing.
    pub fn content_hash(&self) -> String {
        let notes = self.notes.iter().flat_map(|note| {
            let kind = match note.kind {
                Kind::Tap => 0,
                Kind::Hold => 1,
                Kind::Slide { to } => 16 + to,
                Kind::Return { to } => 32 + to,
            };
            [note.time.0, note.end.0, note.lane.into(), kind.into()]
        });
        let numbers = [self.lanes.into(), (self.fall_speed * 1e3).round() as i64].into_iter().chain(notes);
        fingerprint(numbers.flat_map(i64::to_le_bytes))
    }
}
