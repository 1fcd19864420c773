//! The beats and bars that a song is studied on, whether they were heard or a chart gives them.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// When each beat begins, and when the last ends.
    times: Vec<f64>,
    bars: Vec<Range<usize>>,
}

impl Grid {
    /// `times` are at least two, in seconds and in order. A bar begins on beat 0 and on each of `downbeats`.
    pub fn new(times: Vec<f64>, downbeats: &[usize]) -> Self {
        let end = times.len() - 1;
        let mut edges: Vec<usize> = downbeats.iter().map(|&beat| beat.min(end)).chain([0, end]).collect();
        edges.sort_unstable();
        edges.dedup();
        Self { times, bars: edges.windows(2).map(|bar| bar[0]..bar[1]).collect() }
    }

    pub fn beats(&self) -> usize {
        self.times.len() - 1
    }

    pub fn bars(&self) -> &[Range<usize>] {
        &self.bars
    }

    pub fn seconds_at(&self, beat: f64) -> f64 {
        let whole = (beat as usize).min(self.beats() - 1);
        self.times[whole] + (beat - whole as f64) * (self.times[whole + 1] - self.times[whole])
    }

    pub fn beat_at(&self, seconds: f64) -> f64 {
        let whole = self.times.partition_point(|&time| time <= seconds).clamp(1, self.beats()) - 1;
        whole as f64 + (seconds - self.times[whole]) / (self.times[whole + 1] - self.times[whole])
    }

    pub(crate) fn span(&self, beats: &Range<usize>) -> (f64, f64) {
        (self.times[beats.start], self.times[beats.end])
    }
}
