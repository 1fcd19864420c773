//! Which offset to correct for a player who was steadily late or early.

use super::{Dial, Settings};

/// In milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Audio(i32),
    /// The audio offset moves the picture too, so it does nothing for one who plays by eye.
    Visual(i32),
}

impl Settings {
    /// An error that has outlasted its correction is not the sound's.
    pub fn advice(&self, lag_ms: i32) -> Advice {
        let last = self.output().last_correction_ms;
        let has_outlasted = last.signum() == lag_ms.signum() && 3 * lag_ms.abs() >= 2 * last.abs();
        if has_outlasted { Advice::Visual(lag_ms) } else { Advice::Audio(lag_ms) }
    }

    /// Visual advice takes back the correction that did not help.
    pub fn follow(&mut self, advice: Advice) {
        let before = self.output();
        let (offset_ms, correction) = match advice {
            Advice::Audio(lag_ms) => (before.offset_ms + lag_ms, lag_ms),
            Advice::Visual(lag_ms) => {
                self.set(Dial::VISUAL_OFFSET, self.get(Dial::VISUAL_OFFSET) + lag_ms);
                (before.offset_ms - before.last_correction_ms, 0)
            }
        };
        self.change_output(&|output| output.offset_ms = offset_ms);
        self.change_output(&|output| output.last_correction_ms = correction);
    }
}
