//! An echo that bounces between the sides and follows the tempo.

use super::delay::{self, Delay, RUN};
use crate::dsp::DENORMAL_GUARD;

/// A dotted eighth at 40 BPM, with a little to spare.
const LONGEST_FRAMES: usize = 50_000;
/// Each echo's level beside the one before.
const FADE: f32 = 0.5;
/// The share of a sample that its one-pole filters take, which keeps echoes between 200 Hz and 2.8 kHz.
const FOLLOW: [f32; 2] = [0.33, 0.028];

pub struct Echo {
    sides: [Delay; 2],
    frames: usize,
    tone: [f32; 2],
}

impl Echo {
    pub fn new() -> Self {
        Echo { sides: [(); 2].map(|()| Delay::new(LONGEST_FRAMES)), frames: RUN, tone: [0.0; 2] }
    }

    #[inline(never)]
    pub fn add(&mut self, frames: usize, send: &[f32], out: [&mut [f32]; 2]) {
        let frames = frames.clamp(RUN, LONGEST_FRAMES);
        let [mut left, mut right] = [[0.0; RUN]; 2];
        for (run, side) in [&mut left, &mut right].into_iter().zip(&self.sides) {
            run.copy_from_slice(side.tap(frames));
            // A change of tempo fades from one tap to the other.
            if frames != self.frames {
                for (at, (new, old)) in run.iter_mut().zip(side.tap(self.frames)).enumerate() {
                    *new = old + (*new - old) * (at as f32 / RUN as f32);
                }
            }
        }
        self.frames = frames;
        delay::add(out[0], &left, 1.0);
        delay::add(out[1], &right, 1.0);
        let [mut dull, mut bass] = self.tone;
        for at in 0..RUN {
            dull = dull * (1.0 - FOLLOW[0]) + ((send[at] + right[at] * FADE) * FOLLOW[0] + DENORMAL_GUARD);
            bass = bass * (1.0 - FOLLOW[1]) + dull * FOLLOW[1];
            (left[at], right[at]) = (dull - bass, left[at] * FADE);
        }
        self.tone = [dull, bass];
        self.sides[0].push(&left);
        self.sides[1].push(&right);
    }
}
