//! A gain that moves smoothly, since a jump would click.

use super::mixer::SAMPLE_RATE;

/// Below this nothing is heard in 16 bits.
const SILENT: f32 = 1e-5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Glide {
    value: f32,
    goal: f32,
    /// The share of the way that it goes in a frame.
    pace: f32,
}

impl Glide {
    pub fn at(value: f32) -> Self {
        Self { value, goal: value, pace: 0.0 }
    }

    /// It goes 63% of the way in each `seconds`, as the browser's `setTargetAtTime` does.
    pub fn head_for(&mut self, goal: f32, seconds: f32) {
        (self.goal, self.pace) = (goal, 1.0 - (-1.0 / (seconds * SAMPLE_RATE as f32)).exp());
    }

    /// Its value for the next frame.
    pub fn step(&mut self) -> f32 {
        let gap = self.goal - self.value;
        self.value = if gap.abs() < SILENT { self.goal } else { self.value + gap * self.pace };
        self.value
    }

    pub fn is_silent(&self) -> bool {
        self.value == 0.0 && self.goal == 0.0
    }
}
