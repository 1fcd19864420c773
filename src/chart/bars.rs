//! Where a chart's bars lie, and how their beats are counted.
//!
//! A bar's odd half beat belongs to its last whole one, so 7/8 counts as short, short, long.

use super::{STEPS_PER_BEAT, TempoChange};

pub const COMMON_TIME: f64 = 4.0;
/// Of a bar or a beat. It absorbs the rounding of steps in a file.
const SLACK: f64 = 1e-6;

#[derive(Clone, Debug)]
pub struct Bars {
    /// In order. The first also covers all that comes before it.
    metres: Vec<Metre>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    /// 1 is the bar that begins on step 0.
    pub number: i64,
    pub first_step: f64,
    pub end_step: f64,
}

/// A run of equal bars. The next run may cut its last bar short.
#[derive(Clone, Copy, Debug)]
struct Metre {
    beat: f64,
    beats_per_bar: f64,
    bars_before: f64,
    counts_before: f64,
}

impl Metre {
    fn counts_per_bar(&self) -> f64 {
        self.beats_per_bar.floor()
    }

    fn count_at(&self, beat: f64) -> f64 {
        let bars = ((beat - self.beat) / self.beats_per_bar).floor();
        let (within, last) = (beat - self.beat - bars * self.beats_per_bar, self.counts_per_bar() - 1.0);
        let counted = within.min(last) + (within - last).max(0.0) / (self.beats_per_bar - last);
        self.counts_before + bars * self.counts_per_bar() + counted
    }
}

impl Bars {
    /// `changes` are in order of step. Each that gives a metre begins a bar.
    pub fn new(beats_per_bar: f64, changes: &[TempoChange]) -> Self {
        let earliest = changes.first().map_or(0.0, |first| first.step.min(0.0) / STEPS_PER_BEAT);
        let bars_before = (earliest / beats_per_bar).floor();
        let counts_before = bars_before * beats_per_bar.floor();
        let mut last = Metre { beat: bars_before * beats_per_bar, beats_per_bar, bars_before, counts_before };
        let mut metres = vec![last];
        for change in changes {
            let Some(beats_per_bar) = change.beats_per_bar else { continue };
            let beat = change.step / STEPS_PER_BEAT;
            last = Metre {
                beat,
                beats_per_bar,
                bars_before: last.bars_before + ((beat - last.beat) / last.beats_per_bar - SLACK).ceil(),
                counts_before: (last.count_at(beat) - SLACK).ceil(),
            };
            metres.push(last);
        }
        Self { metres }
    }

    fn last_where(&self, began: impl Fn(&Metre) -> bool) -> usize {
        self.metres.partition_point(began).saturating_sub(1)
    }

    pub fn at(&self, step: f64) -> Bar {
        let beat = step / STEPS_PER_BEAT + SLACK;
        let index = self.last_where(|metre| metre.beat <= beat);
        let metre = self.metres[index];
        let bars = ((beat - metre.beat) / metre.beats_per_bar).floor();
        let first = metre.beat + bars * metre.beats_per_bar;
        let next_metre = self.metres.get(index + 1).map_or(f64::MAX, |next| next.beat);
        Bar {
            number: (metre.bars_before + bars) as i64 + 1,
            first_step: first * STEPS_PER_BEAT,
            end_step: (first + metre.beats_per_bar).min(next_metre) * STEPS_PER_BEAT,
        }
    }

    /// Rises by one from each counted beat to the next. With whole beats in a bar, it is the beat itself.
    pub fn count_at(&self, beat: f64) -> f64 {
        self.metres[self.last_where(|metre| metre.beat <= beat)].count_at(beat)
    }

    /// The beat of a whole count, and whether a bar begins there.
    pub fn beat_of(&self, count: f64) -> (f64, bool) {
        let metre = self.metres[self.last_where(|metre| metre.counts_before <= count)];
        let (since, per_bar) = (count - metre.counts_before, metre.counts_per_bar());
        let within = since.rem_euclid(per_bar);
        (metre.beat + since.div_euclid(per_bar) * metre.beats_per_bar + within, within == 0.0)
    }
}
