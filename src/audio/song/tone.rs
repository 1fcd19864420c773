//! Synthesizes the pitched instruments: two detuned oscillators, a strike, a swept filter and an envelope.

use std::f32::consts::{PI, TAU};

use super::dsp::{self, CONTROL_FRAMES, Decay, Filter, Frame, Noise, RATE, SINE, TOP_HZ, Wavetable};
use super::patches::{Patch, Wave};

const GLIDE_SECONDS: f32 = 0.09;
const VIBRATO_HZ: f32 = 5.4;
/// Vibrato starts after this long and takes as long again to swell, so that short notes stay straight.
const VIBRATO_DELAY: f32 = 0.18;

impl Wave {
    fn strength(&self, harmonic: usize) -> f32 {
        let order = harmonic as f32;
        match self {
            Wave::Saw => 1.0 / order,
            Wave::Pulse(duty) => (PI * duty * order).sin() / order,
            Wave::Harmonics(strengths) => strengths.get(harmonic - 1).copied().unwrap_or(0.0),
        }
    }
}

impl Patch {
    /// A note held throughout. The mixer releases it, so one rendering serves every length.
    pub fn render(&self, pitch: u8, glide_from: Option<u8>, bright: f32, frames: usize) -> Vec<Frame> {
        let bend = glide_from.map_or(0.0, |from| f32::from(from) - f32::from(pitch));
        let highest_hz = dsp::hertz(f32::from(pitch) + bend.max(0.0));
        let table = Wavetable::band_limited(highest_hz, |harmonic| self.wave.strength(harmonic));
        let sine = &*SINE;
        let (strike_ratio, strike_level, strike_decay) = self.strike;
        let strike_level = if highest_hz * strike_ratio < TOP_HZ { strike_level } else { 0.0 };
        let gain = self.gain / (1.0 + self.second * self.second).sqrt();
        let (near, far) = (1.0 + 0.4 * self.width, 1.0 - self.width);
        // The louder oscillator swaps sides from pitch to pitch, which keeps a part centred.
        let first_side = usize::from(pitch / 2 % 2);
        let attack_step = 1.0 / (self.attack * RATE);

        let mut noise = Noise::new(pitch.into());
        let mut phases = [0, dsp::phase_of(0.2 * noise.sample()), 0];
        let (mut body, mut strike) = (Decay::new(self.decay), Decay::new(strike_decay));
        let mut filters = [Filter::default(); 2];
        let mut attack = 0.0f32;
        let mut sound = vec![[0.0; 2]; frames];
        for (block, chunk) in sound.chunks_mut(CONTROL_FRAMES).enumerate() {
            let time = (block * CONTROL_FRAMES) as f32 / RATE;
            let hertz = dsp::hertz(f32::from(pitch) + self.pitch_offset(bend, time));
            let spread = (self.detune / 24.0).exp2();
            let steps = [hertz / spread, hertz * spread, hertz * strike_ratio].map(dsp::phase_step);
            let sweep = self.sweep_hz * (-(time / self.sweep_decay).min(20.0)).exp();
            let cutoff_hz = hertz + (self.cutoff_hz + sweep) * bright;
            for filter in &mut filters {
                filter.tune(cutoff_hz, self.resonance);
            }
            for frame in chunk {
                let first = table.advance(&mut phases[0], steps[0]);
                let second = table.advance(&mut phases[1], steps[1]) * self.second;
                let centre = sine.advance(&mut phases[2], steps[2]) * strike_level * strike.sample()
                    + noise.sample() * self.breath;
                let level = gain * attack * (self.sustain + (1.0 - self.sustain) * body.sample());
                attack = (attack + attack_step).min(1.0);
                frame[first_side] = filters[0].low(first * near + second * far + centre) * level;
                frame[1 - first_side] = filters[1].low(first * far + second * near + centre) * level;
            }
        }
        sound
    }

    fn pitch_offset(&self, bend: f32, time: f32) -> f32 {
        let swell = dsp::ease(time / VIBRATO_DELAY - 1.0);
        bend * (1.0 - dsp::ease(time / GLIDE_SECONDS))
            + self.vibrato * swell * (TAU * VIBRATO_HZ * time).sin()
    }
}
