//! Gives the mix its space: a reverb, and an echo that bounces between the sides.

use std::f32::consts::TAU;

use super::dsp::{self, DENORMAL_GUARD, Frame, RATE};

/// Effects take this many frames at a time. Every delay is longer, so no frame of a run depends on
/// another and the loops vectorize.
pub const RUN: usize = 128;

/// Primes, so that the reflections never line up into a pitch.
const ROOM_DELAYS: [usize; 8] = [1117, 1361, 1559, 1823, 2053, 2371, 2671, 3011];
const DIFFUSER_DELAYS: [usize; 3] = [149, 353, 563];
const DIFFUSION: f32 = 0.6;
const PRE_DELAY_SECONDS: f32 = 0.018;
/// The time to fall by 60 dB.
const REVERB_SECONDS: f32 = 1.7;
const REVERB_LEVEL: f32 = 0.4;
/// Bass stays dry, or the mix turns to mud.
const LOW_CUT_HZ: f32 = 380.0;
/// Each echo's level beside the one before.
const ECHO_FADE: f32 = 0.5;
const ECHO_TONE_HZ: f32 = 2500.0;

type Run = [f32; RUN];

/// A one-pole low-pass filter, which costs a third of a two-pole one.
struct Smoother {
    kept: f32,
    level: f32,
}

impl Smoother {
    fn new(hertz: f32) -> Self {
        Smoother { kept: (-TAU * hertz / RATE).exp(), level: 0.0 }
    }

    fn smooth(&mut self, mut run: Run) -> Run {
        let Smoother { kept, mut level } = *self;
        for sample in &mut run {
            level = level * kept + (*sample * (1.0 - kept) + DENORMAL_GUARD);
            *sample = level;
        }
        self.level = level;
        run
    }
}

struct Delay {
    samples: Vec<f32>,
    at: usize,
}

impl Delay {
    fn new(frames: usize) -> Self {
        Delay { samples: vec![0.0; frames], at: 0 }
    }

    fn oldest<const COUNT: usize>(&self) -> [f32; COUNT] {
        let mut oldest = [0.0; COUNT];
        let before_wrap = COUNT.min(self.samples.len() - self.at);
        oldest[..before_wrap].copy_from_slice(&self.samples[self.at..][..before_wrap]);
        oldest[before_wrap..].copy_from_slice(&self.samples[..COUNT - before_wrap]);
        oldest
    }

    fn push(&mut self, run: &Run) {
        let before_wrap = RUN.min(self.samples.len() - self.at);
        self.samples[self.at..][..before_wrap].copy_from_slice(&run[..before_wrap]);
        self.samples[..RUN - before_wrap].copy_from_slice(&run[before_wrap..]);
        self.at = (self.at + RUN) % self.samples.len();
    }

    /// An all-pass stage: it smears a hit in time without colouring it.
    fn diffuse(&mut self, run: &mut Run) {
        let mut stored: Run = self.oldest();
        for (sample, stored) in run.iter_mut().zip(&mut stored) {
            let fed = *sample + DIFFUSION * *stored + DENORMAL_GUARD;
            *sample = *stored - DIFFUSION * fed;
            *stored = fed;
        }
        self.push(&stored);
    }

    /// Averages neighbours, so that treble dies first as it does in a room.
    fn read_dulled(&self, run: &mut Run) {
        let oldest: [f32; RUN + 2] = self.oldest();
        for at in 0..RUN {
            run[at] = 0.25 * (oldest[at] + oldest[at + 2]) + 0.5 * oldest[at + 1];
        }
    }
}

/// A feedback delay network.
pub struct Reverb {
    bass: Smoother,
    pre_delay: Delay,
    diffusers: [Delay; 3],
    paths: [Delay; 8],
    feedback: [f32; 8],
}

impl Reverb {
    pub fn new() -> Self {
        let loss = |frames| dsp::amplitude(-60.0 * frames as f32 / (REVERB_SECONDS * RATE));
        Reverb {
            bass: Smoother::new(LOW_CUT_HZ),
            pre_delay: Delay::new(dsp::frames(PRE_DELAY_SECONDS)),
            diffusers: DIFFUSER_DELAYS.map(Delay::new),
            paths: ROOM_DELAYS.map(Delay::new),
            // `scatter` has a gain of √8.
            feedback: ROOM_DELAYS.map(|frames| loss(frames) / 8f32.sqrt()),
        }
    }

    pub fn add(&mut self, send: &Run, out: &mut [Frame; RUN]) {
        let mut input = self.pre_delay.oldest();
        self.pre_delay.push(send);
        let bass = self.bass.smooth(input);
        for (sample, bass) in input.iter_mut().zip(&bass) {
            *sample -= bass;
        }
        for stage in &mut self.diffusers {
            stage.diffuse(&mut input);
        }
        let mut runs = [[0.0; RUN]; 8];
        for (path, run) in self.paths.iter().zip(&mut runs) {
            path.read_dulled(run);
        }
        for (at, frame) in out.iter_mut().enumerate() {
            frame[0] += REVERB_LEVEL * (runs[0][at] - runs[2][at] + runs[5][at] - runs[7][at]);
            frame[1] += REVERB_LEVEL * (runs[1][at] - runs[3][at] + runs[4][at] - runs[6][at]);
        }
        scatter(&mut runs);
        for ((path, run), feedback) in self.paths.iter_mut().zip(&mut runs).zip(self.feedback) {
            for (sample, input) in run.iter_mut().zip(&input) {
                *sample = *sample * feedback + input;
            }
            path.push(run);
        }
    }
}

/// A Hadamard transform, which feeds every path into every other.
fn scatter(runs: &mut [Run; 8]) {
    for half in [1, 2, 4] {
        for group in runs.chunks_mut(2 * half) {
            let (sums, differences) = group.split_at_mut(half);
            for (a, b) in sums.as_flattened_mut().iter_mut().zip(differences.as_flattened_mut()) {
                (*a, *b) = (*a + *b, *a - *b);
            }
        }
    }
}

pub struct Echo {
    sides: [Delay; 2],
    tone: Smoother,
}

impl Echo {
    pub fn new(frames: usize) -> Self {
        Echo { sides: [Delay::new(frames), Delay::new(frames)], tone: Smoother::new(ECHO_TONE_HZ) }
    }

    pub fn add(&mut self, send: &Run, out: &mut [Frame; RUN]) {
        let (mut left, mut right): (Run, Run) = (self.sides[0].oldest(), self.sides[1].oldest());
        for (at, frame) in out.iter_mut().enumerate() {
            *frame = [frame[0] + left[at], frame[1] + right[at]];
            (left[at], right[at]) = (send[at] + right[at] * ECHO_FADE, left[at] * ECHO_FADE);
        }
        self.sides[0].push(&self.tone.smooth(left));
        self.sides[1].push(&right);
    }
}
