//! Synthesizes the pitched instruments: two detuned oscillators, a strike, a swept filter and an envelope.

use std::f32::consts::{PI, TAU};

use super::dsp::{self, CONTROL_FRAMES, Decay, Filter, Frame, Noise, RATE, SINE, TOP_HZ, Wavetable};

const GLIDE_SECONDS: f32 = 0.09;
const VIBRATO_HZ: f32 = 5.4;
/// Vibrato starts after this long and takes as long again to swell, so that short notes stay straight.
const VIBRATO_DELAY: f32 = 0.18;

enum Wave {
    Saw,
    /// With this duty cycle.
    Pulse(f32),
    Harmonics(&'static [f32]),
}

/// Times are in seconds and intervals in semitones.
pub struct Patch {
    wave: Wave,
    /// Evens out loudness between patches.
    gain: f32,
    /// How far the two oscillators are apart, and how loud the second is beside the first.
    detune: f32,
    second: f32,
    /// How far the oscillators spread to the sides, from 0 to 1.
    width: f32,
    attack: f32,
    decay: f32,
    sustain: f32,
    pub release: f32,
    /// The filter rests at `cutoff_hz` plus the note's frequency, and starts `sweep_hz` above that.
    cutoff_hz: f32,
    sweep_hz: f32,
    sweep_decay: f32,
    resonance: f32,
    vibrato: f32,
    /// A partial that rings briefly like struck metal or wood: its frequency ratio, level and decay.
    strike: (f32, f32, f32),
    breath: f32,
}

const PLAIN: Patch = Patch {
    wave: Wave::Saw,
    gain: 1.0,
    detune: 0.0,
    second: 0.0,
    width: 0.0,
    attack: 0.004,
    decay: 0.2,
    sustain: 0.7,
    release: 0.07,
    cutoff_hz: 3500.0,
    sweep_hz: 3000.0,
    sweep_decay: 0.1,
    resonance: 0.75,
    vibrato: 0.0,
    strike: (1.0, 0.0, 1.0),
    breath: 0.0,
};

pub const CHIP: Patch = Patch { wave: Wave::Pulse(0.25), vibrato: 0.2, decay: 0.12, sustain: 0.65, ..PLAIN };
pub const SQUARE: Patch = Patch { wave: Wave::Pulse(0.5), vibrato: 0.15, cutoff_hz: 2400.0, ..PLAIN };
pub const SAW: Patch = Patch {
    detune: 0.13,
    second: 0.6,
    width: 0.5,
    attack: 0.006,
    release: 0.12,
    cutoff_hz: 2200.0,
    sweep_decay: 0.18,
    resonance: 1.0,
    vibrato: 0.16,
    ..PLAIN
};
pub const FLUTE: Patch = Patch {
    wave: Wave::Harmonics(&[1.0, 0.3, 0.24, 0.08, 0.06, 0.02, 0.015]),
    gain: 0.9,
    attack: 0.014,
    sustain: 0.8,
    release: 0.11,
    vibrato: 0.18,
    breath: 0.09,
    ..PLAIN
};
pub const BELL: Patch = Patch {
    wave: Wave::Harmonics(&[1.0, 0.12, 0.0, 0.22]),
    detune: 0.05,
    second: 0.3,
    width: 0.7,
    attack: 0.002,
    decay: 0.55,
    sustain: 0.0,
    release: 0.6,
    sweep_hz: 7000.0,
    sweep_decay: 0.25,
    strike: (5.4, 0.35, 0.07),
    ..PLAIN
};
pub const MALLET: Patch = Patch {
    wave: Wave::Harmonics(&[1.0, 0.1, 0.08]),
    gain: 1.3,
    attack: 0.002,
    decay: 0.25,
    sustain: 0.0,
    release: 0.25,
    strike: (4.0, 0.6, 0.045),
    ..PLAIN
};
pub const KEYS: Patch = Patch {
    wave: Wave::Harmonics(&[1.0, 0.5, 0.32, 0.14, 0.12, 0.06, 0.04, 0.02]),
    detune: 0.07,
    second: 0.55,
    width: 0.7,
    decay: 1.0,
    sustain: 0.1,
    release: 0.16,
    cutoff_hz: 700.0,
    sweep_hz: 2600.0,
    sweep_decay: 0.35,
    strike: (7.0, 0.14, 0.06),
    ..PLAIN
};
pub const PLUCK: Patch = Patch {
    gain: 1.4,
    detune: 0.12,
    second: 0.7,
    width: 0.8,
    attack: 0.002,
    decay: 0.22,
    sustain: 0.0,
    release: 0.14,
    cutoff_hz: 500.0,
    sweep_hz: 5000.0,
    sweep_decay: 0.07,
    resonance: 1.1,
    ..PLAIN
};
pub const PAD: Patch = Patch {
    gain: 0.8,
    detune: 0.16,
    second: 1.0,
    width: 0.75,
    attack: 0.18,
    sustain: 1.0,
    release: 0.45,
    cutoff_hz: 1500.0,
    sweep_hz: -700.0,
    sweep_decay: 0.6,
    ..PLAIN
};
pub const BASS: Patch =
    Patch { release: 0.04, cutoff_hz: 380.0, sweep_hz: 1500.0, sweep_decay: 0.07, resonance: 1.2, ..PLAIN };
/// Its overtones let a phone's speaker imply the fundamental that it cannot play.
pub const SUB: Patch = Patch {
    wave: Wave::Harmonics(&[1.0, 0.5, 0.28, 0.14, 0.08, 0.04]),
    attack: 0.007,
    decay: 0.5,
    sustain: 0.55,
    cutoff_hz: 350.0,
    sweep_hz: 600.0,
    ..PLAIN
};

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
            filters.iter_mut().for_each(|filter| filter.tune(cutoff_hz, self.resonance));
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
