//! A two-pole state-variable filter, in the trapezoidal form that stays stable while it sweeps.

use std::f32::consts::PI;

use super::{DENORMAL_GUARD, RATE, TOP_HZ};

#[derive(Clone, Copy, Default)]
pub struct Filter {
    damping: f32,
    /// Each state's share of the next, multiplied out so that a sample waits for few operations.
    gains: [f32; 4],
    state: [f32; 2],
}

impl Filter {
    pub fn new(hertz: f32, resonance: f32) -> Self {
        let mut filter = Filter::default();
        filter.tune(hertz, resonance);
        filter
    }

    pub fn tune(&mut self, hertz: f32, resonance: f32) {
        let slope = (PI * hertz.min(TOP_HZ) / RATE).tan();
        self.damping = 1.0 / resonance;
        let scale = 2.0 / (1.0 + slope * (slope + self.damping));
        self.gains = [scale - 1.0, slope * scale, slope * slope * scale, 1.0 - slope * slope * scale];
    }

    pub fn low(&mut self, input: f32) -> f32 {
        self.split(input)[0]
    }

    /// Has a gain of 1 at the centre, whatever the resonance.
    pub fn band(&mut self, input: f32) -> f32 {
        self.split(input)[1]
    }

    pub fn high(&mut self, input: f32) -> f32 {
        self.split(input)[2]
    }

    /// The low, band and high outputs, which add up to the input.
    pub fn split(&mut self, input: f32) -> [f32; 3] {
        let ([keep_band, cross, feed, keep_low], [band, low]) = (self.gains, self.state);
        self.state = [
            (cross * input + DENORMAL_GUARD) + (keep_band * band - cross * low),
            feed * input + (cross * band + keep_low * low),
        ];
        let (band, low) = ((band + self.state[0]) * (0.5 * self.damping), (low + self.state[1]) * 0.5);
        [low, band, input - low - band]
    }
}
