//! Chance that is the same on every run.

use std::f32::consts::TAU;

use super::STEP_SECONDS;

#[derive(Clone, Copy)]
pub struct Noise(u32);

impl Noise {
    /// Neighbouring seeds give unrelated runs.
    pub fn new(seed: u32) -> Self {
        let mixed = (seed ^ seed >> 15).wrapping_add(0x9E37_79B9).wrapping_mul(0x85EB_CA6B);
        let mixed = (mixed ^ mixed >> 13).wrapping_mul(0xC2B2_AE35);
        Noise(mixed ^ mixed >> 16)
    }

    /// From -1 to 1.
    pub fn sample(&mut self) -> f32 {
        self.bits() as i32 as f32 / i32::MAX as f32
    }

    /// A factor within `spread` of 1.
    pub fn around_one(&mut self, spread: f32) -> f32 {
        1.0 + spread * self.sample()
    }

    pub fn bits(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        self.0
    }
}

/// The slow unsteadiness of a hand or a breath, with a deviation of about 1.
#[derive(Clone, Copy)]
pub struct Wander {
    follow: f32,
    push: f32,
    state: [f32; 2],
}

impl Wander {
    pub fn new(hertz: f32, noise: &mut Noise) -> Self {
        let follow = TAU * hertz * STEP_SECONDS;
        Wander { follow, push: (12.0 / follow).sqrt(), state: [noise.sample(); 2] }
    }

    pub fn step(&mut self, noise: &mut Noise) -> f32 {
        self.state[0] += self.follow * (self.push * noise.sample() - self.state[0]);
        self.state[1] += self.follow * (self.state[0] - self.state[1]);
        self.state[1]
    }
}
