//! Turns a sound device's uneven callbacks into steady reports of what is heard, and notices underruns.

use std::collections::VecDeque;

use super::mixer::SAMPLE_RATE;
use crate::chart::Micros;
use crate::round::{Heard, Moment};

const SPAN: Micros = Micros::from_ms(50);
/// When even a span's promptest callback has fallen this far behind, sound was lost.
const GAP: Micros = Micros::from_ms(3);
/// How far a slow crystal may fall behind in a span.
const DRIFT: Micros = Micros(50);
const UNDERRUNS_TO_GROW: usize = 5;
const UNDERRUN_MEMORY: Micros = Micros::from_ms(10_000);

/// A callback can be late but never early. So of each span of callbacks, the promptest is the one to believe.
#[derive(Debug)]
pub struct Pacing {
    frames: u64,
    span_began: Option<Moment>,
    promptest: Option<Callback>,
    expected_origin: Option<Moment>,
    underruns: VecDeque<Moment>,
}

#[derive(Clone, Copy, Debug)]
struct Callback {
    /// When frame 0 was heard, if this callback was on time.
    origin: Moment,
    heard: Option<Heard>,
}

impl Default for Pacing {
    fn default() -> Self {
        let underruns = VecDeque::with_capacity(UNDERRUNS_TO_GROW + 1);
        Self { frames: 0, span_began: None, promptest: None, expected_origin: None, underruns }
    }
}

impl Pacing {
    /// Takes a callback of `frames` that starts at `position`. At the end of a span, gives a report.
    pub fn callback(&mut self, frames: usize, heard_at: Moment, position: Option<Micros>) -> Option<Heard> {
        let origin = heard_at + -Micros::from_seconds(self.frames as f64 / f64::from(SAMPLE_RATE));
        self.frames += frames as u64;
        if self.promptest.is_none_or(|promptest| origin < promptest.origin) {
            self.promptest =
                Some(Callback { origin, heard: position.map(|position| Heard { position, at: heard_at }) });
        }
        if heard_at - *self.span_began.get_or_insert(heard_at) < SPAN {
            return None;
        }
        self.span_began = None;
        let promptest = self.promptest.take()?;
        let expected = self.expected_origin.get_or_insert(promptest.origin);
        *expected = promptest.origin.min(*expected + DRIFT);
        if promptest.origin - *expected > GAP {
            *expected = promptest.origin;
            self.underruns.push_back(heard_at);
        }
        while self.underruns.front().is_some_and(|&first| heard_at - first > UNDERRUN_MEMORY)
            || self.underruns.len() > UNDERRUNS_TO_GROW
        {
            self.underruns.pop_front();
        }
        promptest.heard
    }

    /// After a seek, what earlier callbacks played says nothing.
    pub fn forget_position(&mut self) {
        if let Some(promptest) = &mut self.promptest {
            promptest.heard = None;
        }
    }

    pub fn needs_larger_buffer(&self) -> bool {
        self.underruns.len() >= UNDERRUNS_TO_GROW
    }
}
