//! Four two-pole filters in a row. Each works a frame behind the one before, so that all run at once.

use std::f32::consts::{PI, TAU};

use super::{DENORMAL_GUARD, RATE, Step};

type Stages = [f32; 4];

/// A pair of poles or zeros.
#[derive(Clone, Copy, Default)]
pub struct Resonance {
    pub hertz: f32,
    pub width_hz: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Cascade {
    forward: [Stages; 3],
    back: [Stages; 2],
    /// The last, and the one before.
    inputs: [Stages; 2],
    outputs: [Stages; 2],
}

impl Resonance {
    /// The power that a zero here passes at a frequency, beside what it passes at 0 Hz.
    pub fn notch(&self, hertz: f32) -> f32 {
        let natural = self.hertz * self.hertz + 0.25 * self.width_hz * self.width_hz;
        ((natural - hertz * hertz).powi(2) + (hertz * self.width_hz).powi(2)) / (natural * natural)
    }

    fn polynomial(&self) -> [f32; 3] {
        let radius = (-PI * self.width_hz / RATE).exp();
        [1.0, -2.0 * radius * (TAU * self.hertz / RATE).cos(), radius * radius]
    }
}

impl Cascade {
    /// Every stage passes 0 Hz unchanged.
    pub fn tune(&mut self, poles: &[Resonance; 4], zeros: &[Resonance; 4]) {
        for stage in 0..4 {
            let (back, forward) = (poles[stage].polynomial(), zeros[stage].polynomial());
            let gain = back.iter().sum::<f32>() / forward.iter().sum::<f32>();
            for (weights, weight) in self.forward.iter_mut().zip(forward) {
                weights[stage] = gain * weight;
            }
            (self.back[0][stage], self.back[1][stage]) = (back[1], back[2]);
        }
    }

    #[inline(never)]
    pub fn filter(&mut self, step: &mut Step) {
        let Cascade { forward, back, mut inputs, mut outputs } = *self;
        for sample in step {
            let input = [*sample + DENORMAL_GUARD, outputs[0][0], outputs[0][1], outputs[0][2]];
            let output: Stages = std::array::from_fn(|n| {
                let past =
                    forward[1][n] * inputs[0][n] + forward[2][n] * inputs[1][n] - back[1][n] * outputs[1][n];
                (past - back[0][n] * outputs[0][n]) + forward[0][n] * input[n]
            });
            (inputs, outputs) = ([input, inputs[0]], [output, outputs[0]]);
            *sample = output[3];
        }
        (self.inputs, self.outputs) = (inputs, outputs);
    }
}
