//! Turned phases raise the peaks of a loud master by up to 4 dB. This dips the gain around them, since they would clip.

use crate::Frame;

/// The gain falls over this many frames.
pub const RAMP: usize = 128;
/// What it may grow by in as many.
const RECOVERY: f32 = 1.015;

pub struct Limiter {
    gain: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { gain: 1.0 }
    }
}

impl Limiter {
    /// The last [`RAMP`] of the frames is only looked at.
    pub fn limit(&mut self, frames: &mut [Frame]) {
        for start in (0..frames.len() - RAMP).step_by(RAMP) {
            let near = frames[start..start + 2 * RAMP].as_flattened();
            let peak = near.iter().fold(1.0, |peak, sample| sample.abs().max(peak));
            let slope = ((self.gain * RECOVERY).min(1.0 / peak) - self.gain) / RAMP as f32;
            for frame in &mut frames[start..start + RAMP] {
                self.gain += slope;
                *frame = frame.map(|sample| sample * self.gain);
            }
        }
    }
}
