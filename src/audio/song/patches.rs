//! Holds the settings that make each pitched instrument.

pub enum Wave {
    Saw,
    /// With this duty cycle.
    Pulse(f32),
    Harmonics(&'static [f32]),
}

/// Times are in seconds and intervals in semitones.
pub struct Patch {
    pub wave: Wave,
    /// Evens out loudness between patches.
    pub gain: f32,
    /// How far the two oscillators are apart, and how loud the second is beside the first.
    pub detune: f32,
    pub second: f32,
    /// How far the oscillators spread to the sides, from 0 to 1.
    pub width: f32,
    pub attack: f32,
    pub decay: f32,
    pub sustain: f32,
    pub release: f32,
    /// The filter rests at `cutoff_hz` plus the note's frequency, and starts `sweep_hz` above that.
    pub cutoff_hz: f32,
    pub sweep_hz: f32,
    pub sweep_decay: f32,
    pub resonance: f32,
    pub vibrato: f32,
    /// A partial that rings briefly like struck metal or wood: its frequency ratio, level and decay.
    pub strike: (f32, f32, f32),
    pub breath: f32,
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
pub const ORGAN: Patch = Patch {
    wave: Wave::Harmonics(&[1.0, 0.8, 0.6, 0.4, 0.0, 0.28, 0.0, 0.2]),
    gain: 0.85,
    detune: 0.09,
    second: 0.4,
    width: 0.7,
    sustain: 0.9,
    release: 0.04,
    vibrato: 0.08,
    strike: (3.0, 0.5, 0.07),
    ..PLAIN
};
/// Its filter opens as the note starts, like a horn's first breath.
pub const BRASS: Patch = Patch {
    detune: 0.1,
    second: 0.6,
    width: 0.5,
    attack: 0.01,
    sustain: 0.75,
    release: 0.06,
    cutoff_hz: 3000.0,
    sweep_hz: -2400.0,
    sweep_decay: 0.03,
    resonance: 1.2,
    vibrato: 0.14,
    ..PLAIN
};
pub const STRINGS: Patch = Patch {
    gain: 0.9,
    detune: 0.19,
    second: 0.8,
    width: 0.8,
    attack: 0.018,
    sustain: 0.9,
    release: 0.16,
    cutoff_hz: 4200.0,
    sweep_hz: 0.0,
    vibrato: 0.22,
    breath: 0.03,
    ..PLAIN
};
/// Two reeds tuned apart, which beat as in an accordion.
pub const REED: Patch = Patch {
    wave: Wave::Pulse(0.36),
    gain: 0.9,
    detune: 0.15,
    second: 0.5,
    width: 0.4,
    attack: 0.011,
    sustain: 0.85,
    release: 0.05,
    cutoff_hz: 2800.0,
    sweep_hz: 600.0,
    breath: 0.04,
    ..PLAIN
};
pub const FUZZ: Patch = Patch {
    wave: Wave::Pulse(0.43),
    detune: 0.2,
    second: 0.9,
    width: 1.0,
    attack: 0.003,
    sustain: 0.75,
    release: 0.04,
    cutoff_hz: 2300.0,
    sweep_hz: 900.0,
    resonance: 1.9,
    breath: 0.12,
    ..PLAIN
};
pub const GUITAR: Patch = Patch {
    wave: Wave::Harmonics(&[1.0, 0.75, 0.5, 0.26, 0.06, 0.12, 0.14, 0.09, 0.04, 0.02, 0.04]),
    gain: 1.25,
    attack: 0.002,
    decay: 0.42,
    sustain: 0.0,
    release: 0.12,
    cutoff_hz: 750.0,
    sweep_hz: 3600.0,
    sweep_decay: 0.09,
    strike: (9.1, 0.2, 0.012),
    ..PLAIN
};
pub const STEEL: Patch = Patch {
    wave: Wave::Harmonics(&[1.0, 0.85, 0.35, 0.2, 0.05]),
    gain: 1.25,
    detune: 0.12,
    second: 0.45,
    width: 0.6,
    attack: 0.003,
    decay: 0.34,
    sustain: 0.0,
    release: 0.3,
    cutoff_hz: 2400.0,
    sweep_hz: -1700.0,
    sweep_decay: 0.025,
    strike: (2.76, 0.3, 0.05),
    ..PLAIN
};
pub const VIBES: Patch = Patch {
    wave: Wave::Harmonics(&[1.0, 0.04, 0.0, 0.16]),
    gain: 1.1,
    detune: 0.14,
    second: 0.25,
    width: 0.8,
    attack: 0.002,
    decay: 0.95,
    sustain: 0.0,
    release: 0.3,
    strike: (10.0, 0.22, 0.03),
    ..PLAIN
};
pub const CLAV: Patch = Patch {
    wave: Wave::Pulse(0.13),
    gain: 0.8,
    attack: 0.002,
    decay: 0.16,
    sustain: 0.3,
    release: 0.03,
    cutoff_hz: 900.0,
    sweep_hz: 3200.0,
    sweep_decay: 0.08,
    resonance: 2.4,
    ..PLAIN
};
/// Its oscillators drift in and out of step, so a long note churns.
pub const GROWL: Patch = Patch {
    detune: 0.35,
    second: 0.55,
    width: 0.15,
    attack: 0.006,
    sustain: 0.9,
    release: 0.05,
    cutoff_hz: 480.0,
    sweep_hz: 700.0,
    sweep_decay: 0.25,
    resonance: 1.4,
    ..PLAIN
};
