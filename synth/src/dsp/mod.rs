//! The oscillators, resonators and filters that the instruments and effects are built from.

mod cascade;
mod filter;
mod modes;
mod noise;
mod table;

pub use cascade::{Cascade, Resonance};
pub use filter::Filter;
pub use modes::{Mode, Modes};
pub use noise::{Noise, Wander};
pub use table::{Partial, Table};

/// A left and a right sample.
pub type Frame = [f32; 2];

pub const RATE: f32 = super::SAMPLE_RATE as f32;
/// Pitches, filters and envelopes are worked out once in this many frames, off the hot path.
pub const STEP: usize = 64;
pub const STEP_SECONDS: f32 = STEP as f32 / RATE;
/// No partial lies above this, so vibrato and detuning never fold one back.
pub const TOP_HZ: f32 = 16_000.0;
/// Added inside feedback loops so that they never decay into denormals, which are very slow.
pub const DENORMAL_GUARD: f32 = 1e-15;

pub type Step = [f32; STEP];

pub fn frames(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

pub fn ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

pub fn hertz(pitch: f32) -> f32 {
    440.0 * ratio(pitch - 69.0)
}

pub fn amplitude(decibels: f32) -> f32 {
    (decibels / 6.0206).exp2()
}

/// Eases from 0 to 1 as `through` goes from 0 to 1.
pub fn ease(through: f32) -> f32 {
    let x = through.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

/// Falls from 1, to 37% in `seconds`, and to nothing before it could become a denormal.
pub fn fall(time: f32, seconds: f32) -> f32 {
    if time < 16.0 * seconds { (-time / seconds).exp() } else { 0.0 }
}

/// A sine to within 0.1%, which is plenty for a vibrato.
pub fn sway(cycles: f32) -> f32 {
    let x = 1.0 - 2.0 * (cycles - cycles.floor());
    let arch = 4.0 * x * (1.0 - x.abs());
    arch * (0.775 + 0.225 * arch.abs())
}

/// How much power at this frequency counts towards loudness, roughly as in ITU-R BS.1770.
pub fn audibility(hertz: f32) -> f32 {
    let squared = hertz * hertz;
    squared / (squared + 3_600.0) * (1.0 + 1.5 * squared / (squared + 2.9e6))
}

/// A gain that moves in straight lines, so that a change never clicks.
#[derive(Clone, Copy, Default)]
pub struct Ramp(pub f32);

impl Ramp {
    /// The gain at each frame of the next step.
    pub fn to(&mut self, target: f32) -> impl Fn(usize) -> f32 + use<> {
        let from = std::mem::replace(&mut self.0, target);
        let slope = (target - from) / STEP as f32;
        // A 32-bit count converts to a float in vector registers, where a `usize` cannot.
        move |at| from + slope * at as i32 as f32
    }

    pub fn apply(&mut self, target: f32, step: &mut Step) {
        let gain = self.to(target);
        for (at, sample) in step.iter_mut().enumerate() {
            *sample *= gain(at);
        }
    }
}

/// Rounds off peaks. It averages its curve between samples, which keeps most overtones from folding back.
#[derive(Clone, Copy)]
pub struct Saturator {
    last: f32,
    area: f32,
}

impl Saturator {
    pub const AT_REST: Self = Saturator { last: 0.0, area: 1.0 };

    /// Follows x / √(1 + x²).
    pub fn bend(&mut self, input: f32) -> f32 {
        let area = (1.0 + input * input).sqrt();
        let output = (input + self.last) / (area + self.area);
        *self = Saturator { last: input, area };
        output
    }
}
