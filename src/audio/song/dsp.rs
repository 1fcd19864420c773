//! Provides the oscillators, envelopes and filters that the instruments and effects are built from.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

/// A left and a right sample.
pub type Frame = [f32; 2];

pub const RATE: f32 = super::SAMPLE_RATE as f32;
/// Pitch and filter settings change once in this many frames, which keeps `powf` and `tan` off the hot path.
pub const CONTROL_FRAMES: usize = 32;
/// No oscillator has a partial above this, so vibrato and detuning never fold one back.
pub const TOP_HZ: f32 = 18_000.0;
/// Added inside feedback loops so that they never decay into denormals, which are very slow.
pub const DENORMAL_GUARD: f32 = 1e-15;

const TABLE_BITS: u32 = 11;
const TABLE_LEN: usize = 1 << TABLE_BITS;
/// Keeps 12 table entries for each cycle of the top harmonic, enough for linear interpolation.
const MAX_HARMONICS: usize = TABLE_LEN / 12;
const PHASES_PER_CYCLE: f32 = (1u64 << 32) as f32;

pub static SINE: LazyLock<Wavetable> =
    LazyLock::new(|| Wavetable(std::array::from_fn(|at| (TAU * at as f32 / TABLE_LEN as f32).sin())));

pub fn frames(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

pub fn hertz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}

pub fn amplitude(decibels: f32) -> f32 {
    10f32.powf(decibels / 20.0)
}

/// Eases from 0 to 1 as `through` goes from 0 to 1.
pub fn ease(through: f32) -> f32 {
    let x = through.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

/// A phase is a `u32` that wraps once a cycle.
pub fn phase_of(cycles: f32) -> u32 {
    (cycles * PHASES_PER_CYCLE) as i64 as u32
}

pub fn phase_step(hertz: f32) -> u32 {
    phase_of(hertz / RATE)
}

/// One cycle of a waveform.
pub struct Wavetable([f32; TABLE_LEN]);

impl Wavetable {
    /// Sums the harmonics (numbered from 1) that fit below [`TOP_HZ`], to the power of a unit sine.
    pub fn band_limited(fundamental_hz: f32, strength: impl Fn(usize) -> f32) -> Self {
        let sine = &SINE.0;
        let mut table = [0.0; TABLE_LEN];
        let mut power = 0.0;
        for harmonic in 1..=((TOP_HZ / fundamental_hz) as usize).clamp(1, MAX_HARMONICS) {
            let strength = strength(harmonic);
            if strength != 0.0 {
                power += strength * strength;
                for (at, sample) in table.iter_mut().enumerate() {
                    *sample += strength * sine[at * harmonic % TABLE_LEN];
                }
            }
        }
        Wavetable(table.map(|sample| sample / f32::sqrt(power)))
    }

    pub fn at(&self, phase: u32) -> f32 {
        let index = (phase >> (32 - TABLE_BITS)) as usize;
        let between = (phase << TABLE_BITS >> 8) as f32 / (1 << 24) as f32;
        self.0[index] + (self.0[(index + 1) % TABLE_LEN] - self.0[index]) * between
    }

    pub fn advance(&self, phase: &mut u32, step: u32) -> f32 {
        let sample = self.at(*phase);
        *phase = phase.wrapping_add(step);
        sample
    }
}

/// White noise that is the same on every run.
pub struct Noise(u32);

impl Noise {
    pub fn new(seed: u32) -> Self {
        Noise(seed.wrapping_mul(0x9E37_79B9) | 1)
    }

    pub fn sample(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0 as i32 as f32 / i32::MAX as f32
    }
}

/// An exponential fall from 1, at one multiplication a sample.
pub struct Decay {
    level: f32,
    factor: f32,
}

impl Decay {
    /// It falls to 37% in `seconds`.
    pub fn new(seconds: f32) -> Self {
        Decay { level: 1.0, factor: (-1.0 / (seconds * RATE)).exp() }
    }

    pub fn sample(&mut self) -> f32 {
        let level = self.level;
        self.level = level * self.factor + DENORMAL_GUARD;
        level
    }
}

/// A two-pole state-variable filter, in the trapezoidal form that stays stable while it sweeps.
#[derive(Clone, Copy, Default)]
pub struct Filter {
    damping: f32,
    gains: [f32; 3],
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
        let scale = 1.0 / (1.0 + slope * (slope + self.damping));
        self.gains = [scale, slope * scale, slope * slope * scale];
    }

    pub fn low(&mut self, input: f32) -> f32 {
        self.low_and_band(input).0
    }

    /// Has a gain of 1 at the centre, whatever the resonance.
    pub fn band(&mut self, input: f32) -> f32 {
        self.low_and_band(input).1
    }

    pub fn high(&mut self, input: f32) -> f32 {
        let (low, band) = self.low_and_band(input);
        input - low - band
    }

    fn low_and_band(&mut self, input: f32) -> (f32, f32) {
        let drive = input - self.state[1];
        let band = self.gains[0] * self.state[0] + self.gains[1] * drive;
        let low = self.state[1] + self.gains[1] * self.state[0] + self.gains[2] * drive;
        self.state = [2.0 * band - self.state[0] + DENORMAL_GUARD, 2.0 * low - self.state[1]];
        (low, band * self.damping)
    }
}

pub fn peak(sound: &[Frame]) -> f32 {
    sound
        .as_flattened()
        .iter()
        .fold(0.0, |peak, sample| if sample.abs() > peak { sample.abs() } else { peak })
}

pub fn normalize(sound: &mut [Frame], wanted_peak: f32) {
    let gain = wanted_peak / peak(sound).max(1e-6);
    for sample in sound.as_flattened_mut().iter_mut() {
        *sample *= gain;
    }
}
