//! Gives the mix its space: a reverb, and an echo that bounces between the sides.

use super::dsp::{self, DENORMAL_GUARD, Filter, Frame, RATE};

/// Primes, so that the reflections never line up into a pitch.
const ROOM_DELAYS: [usize; 8] = [1117, 1361, 1559, 1823, 2053, 2371, 2671, 3011];
const DIFFUSER_DELAYS: [usize; 3] = [149, 353, 563];
const PRE_DELAY_SECONDS: f32 = 0.018;
/// The time to fall by 60 dB.
const REVERB_SECONDS: f32 = 1.7;
/// The share of the highest treble that the walls swallow on each trip, roughly.
const ABSORPTION: f32 = 0.35;
/// Bass stays dry, or the mix turns to mud.
const LOW_CUT_HZ: f32 = 260.0;
const ECHO_FEEDBACK: f32 = 0.42;

struct Delay {
    samples: Vec<f32>,
    at: usize,
}

impl Delay {
    fn new(frames: usize) -> Self {
        Delay { samples: vec![0.0; frames], at: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.at]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.at] = sample;
        self.at = if self.at + 1 == self.samples.len() { 0 } else { self.at + 1 };
    }

    /// An all-pass stage: it smears a hit in time without colouring it.
    fn diffuse(&mut self, input: f32) -> f32 {
        let delayed = self.oldest();
        let fed = input + 0.6 * delayed + DENORMAL_GUARD;
        self.push(fed);
        delayed - 0.6 * fed
    }
}

/// A feedback delay network.
pub struct Reverb {
    low_cut: Filter,
    pre_delay: Delay,
    diffusers: [Delay; 3],
    paths: [Delay; 8],
    dulled: [f32; 8],
    feedback: [f32; 8],
}

impl Reverb {
    pub fn new() -> Self {
        let loss = |frames| dsp::amplitude(-60.0 * frames as f32 / (REVERB_SECONDS * RATE));
        Reverb {
            low_cut: Filter::new(LOW_CUT_HZ, 0.7),
            pre_delay: Delay::new(dsp::frames(PRE_DELAY_SECONDS)),
            diffusers: DIFFUSER_DELAYS.map(Delay::new),
            paths: ROOM_DELAYS.map(Delay::new),
            dulled: [0.0; 8],
            // `scatter` has a gain of √8.
            feedback: ROOM_DELAYS.map(|frames| loss(frames) / 8f32.sqrt()),
        }
    }

    pub fn add(&mut self, send: &[f32], out: &mut [Frame]) {
        for (&input, frame) in send.iter().zip(out) {
            let delayed = self.pre_delay.oldest();
            self.pre_delay.push(self.low_cut.high(input));
            let diffused = self.diffusers.iter_mut().fold(delayed, |sample, stage| stage.diffuse(sample));
            for (dulled, path) in self.dulled.iter_mut().zip(&self.paths) {
                *dulled = *dulled * ABSORPTION + path.oldest() * (1.0 - ABSORPTION);
            }
            let heard = self.dulled;
            frame[0] += 0.4 * (heard[0] - heard[2] + heard[5] - heard[7]);
            frame[1] += 0.4 * (heard[1] - heard[3] + heard[4] - heard[6]);
            let scattered = scatter(std::array::from_fn(|path| heard[path] * self.feedback[path]));
            for (path, sample) in self.paths.iter_mut().zip(scattered) {
                path.push(sample + diffused);
            }
        }
    }
}

/// A Hadamard transform, which feeds every path into every other.
fn scatter(paths: [f32; 8]) -> [f32; 8] {
    let stage = |[a, b, c, d, e, f, g, h]: [f32; 8]| [a + e, a - e, b + f, b - f, c + g, c - g, d + h, d - h];
    stage(stage(stage(paths)))
}

pub struct Echo {
    sides: [Delay; 2],
    tone: Filter,
}

impl Echo {
    pub fn new(frames: usize) -> Self {
        Echo { sides: [Delay::new(frames), Delay::new(frames)], tone: Filter::new(1200.0, 0.4) }
    }

    pub fn add(&mut self, send: &[f32], out: &mut [Frame]) {
        for (&input, frame) in send.iter().zip(out) {
            let [left, right] = self.sides.each_ref().map(Delay::oldest);
            self.sides[0].push(self.tone.band(input + right * ECHO_FEEDBACK));
            self.sides[1].push(left * 0.7);
            frame[0] += left;
            frame[1] += right;
        }
    }
}
