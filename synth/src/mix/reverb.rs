//! The hall: early reflections of everything on the stage, and a tail for what is sent to it.

use super::delay::{Delay, RUN, Run};
use crate::dsp::{self, DENORMAL_GUARD, RATE};

/// Each side's reflections, as frames of delay and levels. They differ, which is what makes a room wide.
const REFLECTIONS: [[(usize, f32); 5]; 2] = [
    [(487, 0.6), (941, -0.5), (1427, 0.42), (2113, -0.33), (2971, 0.25)],
    [(613, -0.58), (1103, 0.48), (1699, 0.38), (2389, -0.3), (3259, -0.22)],
];
const REFLECTION_LEVEL: f32 = 0.27;
/// The share of the whole stage that reaches the tail, so that nothing is quite dry.
const SPILL: f32 = 0.17;
/// Primes, so that the echoes never line up into a pitch.
const PATHS: [usize; 8] = [1559, 1907, 2281, 2687, 3067, 3529, 3989, 4507];
const DIFFUSERS: [usize; 4] = [149, 263, 419, 631];
const DIFFUSION: f32 = 0.62;
const PRE_DELAY_FRAMES: usize = 620;
/// The time to fall by 60 dB.
const TAIL_SECONDS: f32 = 2.1;
const TAIL_LEVEL: f32 = 0.4;
/// The share of a sample that a one-pole filter at 260 Hz takes. Bass stays dry, or the mix turns to mud.
const BASS_FOLLOW: f32 = 0.036;

/// A feedback delay network.
pub struct Reverb {
    bass: [f32; 2],
    stage: Delay,
    walls: Delay,
    pre_delay: Delay,
    diffusers: [Delay; 4],
    paths: [Delay; 8],
    feedback: [f32; 8],
}

impl Reverb {
    pub fn new() -> Self {
        let loss = |frames| dsp::amplitude(-60.0 * frames as f32 / (TAIL_SECONDS * RATE));
        Reverb {
            bass: [0.0; 2],
            stage: Delay::new(REFLECTIONS[1][4].0),
            walls: Delay::new(DIFFUSERS[0]),
            pre_delay: Delay::new(PRE_DELAY_FRAMES),
            diffusers: DIFFUSERS.map(Delay::new),
            paths: PATHS.map(|frames| Delay::new(frames + 1)),
            // The transform that joins them has a gain of √8.
            feedback: PATHS.map(|frames| loss(frames) / 8f32.sqrt()),
        }
    }

    /// Adds to a run of the dry mix.
    #[inline(never)]
    pub fn add(&mut self, send: &[f32], mut out: [&mut [f32]; 2]) {
        let (mut near, mut far) = ([0.0; RUN], [0.0; RUN]);
        let mut bass = self.bass;
        for (at, ((left, right), send)) in out[0].iter().zip(&*out[1]).zip(send).take(RUN).enumerate() {
            let stage = 0.5 * (left + right);
            let input = [stage + send, SPILL * stage + send];
            bass = [0, 1].map(|n| bass[n] * (1.0 - BASS_FOLLOW) + (input[n] * BASS_FOLLOW + DENORMAL_GUARD));
            (near[at], far[at]) = (input[0] - bass[0], input[1] - bass[1]);
        }
        self.bass = bass;
        for (side, reflections) in out.iter_mut().zip(REFLECTIONS) {
            let taps = reflections.map(|(frames, _)| self.stage.tap(frames));
            for (at, sample) in side[..RUN].iter_mut().enumerate() {
                let tap = |n: usize| taps[n][at] * (reflections[n].1 * REFLECTION_LEVEL);
                *sample += (tap(0) + tap(1)) + (tap(2) + tap(3)) + tap(4);
            }
        }
        diffuse(&mut self.walls, DIFFUSERS[0], &mut near);
        self.stage.push(&near);
        self.add_tail(&far, out);
    }

    #[inline(never)]
    fn add_tail(&mut self, send: &Run, [left, right]: [&mut [f32]; 2]) {
        let mut input = [0.0; RUN];
        input.copy_from_slice(self.pre_delay.tap(PRE_DELAY_FRAMES));
        self.pre_delay.push(send);
        for (stage, frames) in self.diffusers.iter_mut().zip(DIFFUSERS) {
            diffuse(stage, frames, &mut input);
        }
        let mut runs = [[0.0; RUN]; 8];
        for (((path, frames), feedback), run) in
            self.paths.iter().zip(PATHS).zip(self.feedback).zip(&mut runs)
        {
            // Averaging neighbours makes treble die first, as it does in a room.
            let (newer, middle, older) = (path.tap(frames - 1), path.tap(frames), path.tap(frames + 1));
            let (outer, inner) = (0.18 * feedback, 0.64 * feedback);
            for at in 0..RUN {
                run[at] = outer * (newer[at] + older[at]) + inner * middle[at];
            }
        }
        let level = TAIL_LEVEL / self.feedback[3];
        let (left, right) = (&mut left[..RUN], &mut right[..RUN]);
        for at in 0..RUN {
            let [a, b, c, d, e, f, g, h] = [0, 1, 2, 3, 4, 5, 6, 7].map(|path| runs[path][at]);
            left[at] += level * (a - d + f - g);
            right[at] += level * (b - c - e + h);
            // A Hadamard transform feeds every path into every other.
            let (a, b, c, d, e, f, g, h) = (a + b, a - b, c + d, c - d, e + f, e - f, g + h, g - h);
            let (a, b, c, d, e, f, g, h) = (a + c, b + d, a - c, b - d, e + g, f + h, e - g, f - h);
            let fed = input[at];
            (runs[0][at], runs[1][at], runs[2][at], runs[3][at]) =
                (a + e + fed, b + f + fed, c + g + fed, d + h - fed);
            (runs[4][at], runs[5][at], runs[6][at], runs[7][at]) =
                (a - e + fed, b - f - fed, c - g + fed, d - h + fed);
        }
        for (path, run) in self.paths.iter_mut().zip(&runs) {
            path.push(run);
        }
    }
}

/// An all-pass stage: it smears a hit in time without colouring it.
fn diffuse(stage: &mut Delay, frames: usize, run: &mut Run) {
    let mut fed = [0.0; RUN];
    for ((sample, fed), stored) in run.iter_mut().zip(&mut fed).zip(stage.tap(frames)) {
        *fed = *sample + DIFFUSION * stored + DENORMAL_GUARD;
        *sample = stored - DIFFUSION * *fed;
    }
    stage.push(&fed);
}
