//! Puts a score's beats, which are quarter notes, on a chart's steps, whose beat is the one that is felt.

use synth::{Metre, Score};

use super::SLACK;
use crate::chart::{Chart, STEPS_PER_BEAT, TempoChange, rounded};

/// One for each change of tempo or metre, from beat 0.
pub struct Grid(Vec<Stretch>);

#[derive(Clone, Copy)]
struct Stretch {
    beat: f64,
    step: f64,
    bpm: f64,
    metre: Metre,
}

/// In quarter notes: 6/8 is felt in two, and 3/8 in three.
fn felt_beat(metre: Metre) -> f64 {
    match metre {
        Metre { count: 1 | 3, unit: 8 } => 0.5,
        Metre { count, unit: 8 } if count.is_multiple_of(3) => 1.5,
        _ => 1.0,
    }
}

impl Stretch {
    fn step_at(&self, beat: f64) -> f64 {
        self.step + (beat - self.beat) / felt_beat(self.metre) * STEPS_PER_BEAT
    }

    fn felt_bpm(&self) -> f64 {
        rounded(self.bpm / felt_beat(self.metre))
    }

    fn beats_per_bar(&self) -> f64 {
        self.metre.beats() / felt_beat(self.metre)
    }
}

impl Grid {
    pub fn of(score: &Score) -> Self {
        let bars = score.bars();
        let mut beats: Vec<f64> = bars.iter().map(|bar| bar.first_beat).collect();
        beats.extend(score.tempos().iter().map(|tempo| tempo.beat));
        beats.sort_by(f64::total_cmp);
        let mut stretches: Vec<Stretch> = Vec::new();
        for beat in beats {
            let metre = bars[bars.partition_point(|bar| bar.first_beat <= beat) - 1].metre;
            let (bpm, last) = (score.bpm_at(beat), stretches.last());
            if last.is_none_or(|last| last.bpm != bpm || last.metre != metre) {
                stretches.push(Stretch {
                    beat,
                    step: last.map_or(0.0, |last| last.step_at(beat)),
                    bpm,
                    metre,
                });
            }
        }
        Grid(stretches)
    }

    pub fn set_timing(&self, chart: &mut Chart) {
        (chart.bpm, chart.beats_per_bar) = (self.0[0].felt_bpm(), self.0[0].beats_per_bar());
        let change = |pair: &[Stretch]| TempoChange {
            step: rounded(pair[1].step),
            bpm: Some(pair[1].felt_bpm()),
            beats_per_bar: (pair[0].metre != pair[1].metre).then(|| pair[1].beats_per_bar()),
            ..TempoChange::default()
        };
        chart.tempo = self.0.windows(2).map(change).collect();
    }

    pub fn step_at(&self, beat: f64) -> f64 {
        let stretch = self.0[self.0.partition_point(|stretch| stretch.beat <= beat + SLACK) - 1];
        thousandths(stretch.step_at(beat))
    }

    pub fn steps_between(&self, beat: f64, end: f64) -> f64 {
        thousandths(self.step_at(end) - self.step_at(beat))
    }
}

/// A thousandth of a step is about a millisecond at the slowest tempo.
fn thousandths(steps: f64) -> f64 {
    (steps * 1000.0).round() / 1000.0
}
