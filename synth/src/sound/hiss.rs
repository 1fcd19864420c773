//! A burst of noise: a pick, a hammer, a stick, a snare's wires or a shaker's beads.

use crate::dsp::{self, Filter, Noise, RATE, Ramp, STEP_SECONDS, Step};

#[derive(Clone, Copy)]
pub struct Hiss {
    pub hertz: f32,
    pub resonance: f32,
    /// Its root mean square at its height.
    pub level: f32,
    /// In seconds, it waits, swells, and falls to 37%.
    pub wait: f32,
    pub swell: f32,
    pub decay: f32,
    /// How much it rattles, from 0 to 1.
    pub grain: f32,
}

pub const fn hiss(hertz: f32, resonance: f32, level: f32, decay: f32) -> Hiss {
    Hiss { hertz, resonance, level, wait: 0.0, swell: 0.0, decay, grain: 0.0 }
}

pub struct Hissing {
    hiss: Hiss,
    band: Filter,
    noise: Noise,
    gain: Ramp,
}

impl Hiss {
    pub const fn after(self, wait: f32) -> Self {
        Hiss { wait, ..self }
    }

    pub const fn swelling(self, swell: f32) -> Self {
        Hiss { swell, ..self }
    }

    pub const fn rattling(self, grain: f32) -> Self {
        Hiss { grain, ..self }
    }

    pub fn start(mut self, level: f32, bright: f32, noise: &mut Noise) -> Hissing {
        let hertz = (self.hertz * bright * noise.around_one(0.04)).min(12_000.0);
        self.level *= level * noise.around_one(0.1) * whitening(hertz, self.resonance);
        self.wait *= noise.around_one(0.2);
        self.decay *= noise.around_one(0.1);
        let gain = Ramp(if self.wait + self.swell > 0.0 { 0.0 } else { self.level });
        Hissing {
            hiss: self,
            band: Filter::new(hertz, self.resonance),
            noise: Noise::new(noise.bits()),
            gain,
        }
    }
}

/// The gain that brings white noise through this band to a root mean square of 1.
pub fn whitening(hertz: f32, resonance: f32) -> f32 {
    (3.0 + RATE * resonance / hertz).sqrt()
}

impl Hissing {
    /// Says whether there is more to come.
    pub fn add(&mut self, time: f32, step: &mut Step) -> bool {
        let Hissing { hiss, mut band, mut noise, .. } = *self;
        let since = time + STEP_SECONDS - hiss.wait;
        if since > 0.0 {
            let rattle = noise.around_one(hiss.grain);
            let swell = dsp::ease(since / hiss.swell.max(1e-6));
            let level = hiss.level * swell * dsp::fall((since - hiss.swell).max(0.0), hiss.decay);
            let gain = self.gain.to(level * rattle * rattle);
            for (at, sample) in step.iter_mut().enumerate() {
                *sample += band.band(noise.sample()) * gain(at);
            }
            (self.band, self.noise) = (band, noise);
        }
        since < hiss.swell + 8.0 * hiss.decay
    }
}
