//! The tempo map: from steps to time and back, through changes of tempo and pauses.

use super::{Bars, COMMON_TIME, Micros, TempoChange, rounded};

pub const STEPS_PER_BEAT: f64 = 2.0;

#[derive(Clone, Debug)]
pub struct TempoMap {
    /// In order of step. The first also covers all that comes before it.
    segments: Vec<Segment>,
    bars: Bars,
}

/// Times stay unrounded here, so that a thousand changes add up no error.
#[derive(Clone, Copy, Debug)]
struct Segment {
    step: f64,
    /// When `step` is reached. The pause follows it.
    ms: f64,
    pause_ms: f64,
    bpm: f64,
}

impl Segment {
    fn ms_at(&self, step: f64) -> f64 {
        let pause = if step > self.step { self.pause_ms } else { 0.0 };
        self.ms + pause + (step - self.step) * 60_000.0 / (self.bpm * STEPS_PER_BEAT)
    }
}

impl TempoMap {
    /// `changes` are in order of step. Step 0 falls at `offset_ms` even if some come before it.
    pub fn new(bpm: f64, offset_ms: f64, changes: &[TempoChange]) -> Self {
        let step = changes.first().map_or(0.0, |first| first.step.min(0.0));
        let mut last = Segment { step, ms: 0.0, pause_ms: 0.0, bpm };
        let mut segments = vec![last];
        for change in changes {
            let earlier_pause = if change.step == last.step { last.pause_ms } else { 0.0 };
            last = Segment {
                step: change.step,
                ms: last.ms_at(change.step),
                pause_ms: earlier_pause + change.pause_ms,
                bpm: change.bpm.unwrap_or(last.bpm),
            };
            segments.push(last);
        }
        let mut map = Self { segments, bars: Bars::new(COMMON_TIME, &[]) };
        let shift = offset_ms - map.ms_at(0.0);
        for segment in &mut map.segments {
            segment.ms += shift;
        }
        map
    }

    pub(super) fn in_bars(self, bars: Bars) -> Self {
        Self { bars, ..self }
    }

    pub fn bars(&self) -> &Bars {
        &self.bars
    }

    fn last_segment_where(&self, began: impl Fn(&Segment) -> bool) -> &Segment {
        &self.segments[self.segments.partition_point(began).saturating_sub(1)]
    }

    fn ms_at(&self, step: f64) -> f64 {
        self.last_segment_where(|segment| segment.step <= step).ms_at(step)
    }

    /// A step that has a pause comes before it.
    pub fn time_at(&self, step: f64) -> Micros {
        Micros::from_fractional_ms(self.ms_at(step))
    }

    pub fn step_at(&self, time: Micros) -> f64 {
        let segment = self.last_segment_where(|segment| segment.ms <= time.ms());
        let since = time.ms() - segment.ms;
        let running = if since > 0.0 { (since - segment.pause_ms).max(0.0) } else { since };
        segment.step + running * segment.bpm * STEPS_PER_BEAT / 60_000.0
    }

    /// A step, as a file would hold it, that falls at `time`. Within a pause there is none.
    pub fn step_on(&self, time: Micros) -> Option<f64> {
        // A pause's step comes before it, and the least step after that comes at its end.
        let step = self.step_at(time);
        let mut candidates = [0.0, 1e-6, -1e-6, -2e-6].into_iter().map(|nudge| rounded(step + nudge));
        candidates.find(|&step| (self.time_at(step) - time).abs() < Micros(250))
    }

    pub fn beat_at(&self, time: Micros) -> f64 {
        self.step_at(time) / STEPS_PER_BEAT
    }

    /// The beat as one counts it, which in 7/8 is not [`Self::beat_at`].
    pub fn count_at(&self, time: Micros) -> f64 {
        self.bars.count_at(self.beat_at(time))
    }

    /// When a whole count falls, and whether a bar begins there.
    pub fn time_of_count(&self, count: f64) -> (Micros, bool) {
        let (beat, begins_bar) = self.bars.beat_of(count);
        (self.time_of_beat(beat), begins_bar)
    }

    pub fn time_of_beat(&self, beat: f64) -> Micros {
        self.time_at(beat * STEPS_PER_BEAT)
    }
}
