//! A chart's grid as the ear takes it: beats of a length that one would tap, from the song's start to its end.

use ear::{Charter, Grid};

use super::Order;
use crate::chart::{Chart, Kind, Micros, Note, STEPS_PER_BEAT, tidy};

/// A chart may count faster or slower than this, and then several of its beats, or a part of one, are the ear's.
const BEATS_PER_SECOND: [f64; 2] = [0.8, 4.0];
const SHORTEST_BEAT_STEPS: f64 = 1.0 / 64.0;
/// A beat that ends before this is not in the song.
const EARLIEST_SECONDS: f64 = 0.03;
/// A longer bar is taken in parts.
const LONGEST_BAR: usize = 8;

pub struct Ruling {
    pub grid: Grid,
    first_step: f64,
    steps_per_beat: f64,
}

impl Ruling {
    pub fn of(timing: &Chart, seconds: f64) -> Self {
        let tempo = timing.tempo_map();
        let [start, end] =
            [EARLIEST_SECONDS, seconds].map(|seconds| tempo.step_at(Micros::from_seconds(seconds)));
        let mut steps_per_beat = STEPS_PER_BEAT;
        while (end - start) / steps_per_beat > BEATS_PER_SECOND[1] * seconds {
            steps_per_beat *= 2.0;
        }
        while (end - start) / steps_per_beat < BEATS_PER_SECOND[0] * seconds
            && steps_per_beat > SHORTEST_BEAT_STEPS
        {
            steps_per_beat /= 2.0;
        }
        // From the bar's start, so that the first bar is like the others.
        let into_bar = (start - tempo.bars().at(start).first_step) / steps_per_beat;
        let first_step =
            ((start / steps_per_beat).floor() - into_bar.floor() % LONGEST_BAR as f64) * steps_per_beat;
        let beats = (((end - first_step) / steps_per_beat).ceil() as usize).max(1);
        let step = |beat: usize| first_step + beat as f64 * steps_per_beat;
        let mut downbeats = vec![0];
        for beat in 1..beats {
            let [before, now] = [beat - 1, beat].map(|beat| tempo.bars().at(step(beat)).number);
            if now != before || beat - downbeats[downbeats.len() - 1] >= LONGEST_BAR {
                downbeats.push(beat);
            }
        }
        let times = (0..=beats).map(|beat| tempo.time_at(step(beat)).seconds()).collect();
        Self { grid: Grid::new(times, &downbeats), first_step, steps_per_beat }
    }

    pub fn beat_at(&self, step: f64) -> f64 {
        (step - self.first_step) / self.steps_per_beat
    }

    pub fn steps_of(&self, beats: f64) -> f64 {
        beats * self.steps_per_beat
    }

    /// The charter must be on this grid.
    pub fn notes(&self, charter: &Charter, order: Order) -> Vec<Note> {
        let note = |note: ear::Note| Note {
            step: tidy(self.first_step + self.steps_of(note.beat)),
            lane: note.lane,
            kind: match note.kind {
                ear::Kind::Tap => Kind::Tap,
                ear::Kind::Hold => Kind::Hold,
                ear::Kind::Slide { to } => Kind::Slide { to },
                ear::Kind::Return { to } => Kind::Return { to },
            },
            steps: tidy(self.steps_of(note.beats)),
            extra: Vec::new(),
        };
        charter.notes(order.difficulty as usize, order.lanes, order.take).into_iter().map(note).collect()
    }
}
