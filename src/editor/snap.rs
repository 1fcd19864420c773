//! The grid that notes are drawn on.

use crate::chart::{SAME_STEP, STEPS_PER_BEAT, tidy};

/// Into how many parts a beat is cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snap(pub u8);

impl Snap {
    pub const ALL: [Self; 8] = [Self(1), Self(2), Self(3), Self(4), Self(6), Self(8), Self(12), Self(16)];

    /// The next finer or coarser one, round and round.
    pub fn turned(self, finer: bool) -> Self {
        let place = Self::ALL.iter().position(|&snap| snap == self).unwrap_or(0);
        Self::ALL[(place + if finer { 1 } else { Self::ALL.len() - 1 }) % Self::ALL.len()]
    }

    fn exact(self) -> f64 {
        STEPS_PER_BEAT / f64::from(self.0)
    }

    /// From one line to the next.
    pub fn steps(self) -> f64 {
        self.line(1)
    }

    /// The step of a line, counted from step 0.
    pub fn line(self, number: i64) -> f64 {
        tidy(number as f64 * self.exact())
    }

    pub fn line_before(self, step: f64) -> i64 {
        ((step - SAME_STEP) / self.exact()).floor() as i64
    }

    pub fn line_after(self, step: f64) -> i64 {
        ((step + SAME_STEP) / self.exact()).ceil() as i64
    }

    pub fn nearest(self, step: f64) -> f64 {
        self.line((step / self.exact()).round() as i64)
    }
}
