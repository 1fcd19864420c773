//! How far an import seems to be.

use crate::services::imports::ImportStep;

/// How fast it closes in on its goal, in a second.
const CREEP: f32 = 1.5;

/// It creeps through each step whose length is not known.
#[derive(Default)]
pub struct ImportMeter {
    /// From 0 to 1.
    pub share: f32,
    last_frame: Option<f64>,
}

impl ImportMeter {
    pub fn advance(&mut self, step: ImportStep, seconds: f64) {
        let goal = match step {
            ImportStep::Waiting => 0.0,
            ImportStep::Reading => 0.1,
            ImportStep::Decoding => 0.4,
            ImportStep::Listening => 0.9,
            ImportStep::Storing { done, all } => self.share.max(0.1 + 0.9 * (done + 1) as f32 / all as f32),
        };
        let passed = self.last_frame.replace(seconds).map_or(0.0, |last| seconds - last);
        self.share += (goal - self.share) * (1.0 - (-CREEP * passed as f32).exp());
    }
}
