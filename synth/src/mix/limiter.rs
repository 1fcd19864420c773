//! Keeps the band under the ceiling, with or without either other stem, by one gain for all three.

use super::{BLOCK, Block};
use crate::dsp::{self, Ramp, STEP};

/// 1 dB under the -2 dBFS that the peaks between samples must respect.
const CEILING_DB: f32 = -3.0;
const STEPS: usize = BLOCK / STEP;
/// The most that the gain recovers in a step: 3 dB takes 60 ms.
const RELEASE_RATIO: f32 = 1.0084;
static SILENCE: Block = [[0.0; BLOCK]; 2];

pub struct Limiter {
    /// The most gain that each step of the waiting block can take.
    allowed: [f32; STEPS],
    gain: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Limiter { allowed: [1.0; STEPS], gain: 1.0 }
    }

    /// `stems` is the block that was `ahead` the last time.
    #[inline(never)]
    pub fn limit(&mut self, stems: &mut [Option<Block>; 3], ahead: &[Option<Block>; 3]) {
        let coming = allowed(ahead);
        let allowed = [std::mem::replace(&mut self.allowed, coming), coming];
        for step in 0..STEPS {
            let from = self.gain;
            // It heads in a straight line for whichever coming step needs it to fall fastest.
            let toward = |(away, &most): (usize, &f32)| {
                if most < from { from + (most - from) / away.max(1) as f32 } else { most }
            };
            let in_sight = allowed.as_flattened()[step..=step + STEPS].iter().enumerate();
            self.gain = in_sight.map(toward).fold(from * RELEASE_RATIO, f32::min);
            if from < 1.0 || self.gain < 1.0 {
                for side in stems.iter_mut().flatten().flatten() {
                    Ramp(from).apply(self.gain, &mut side.as_chunks_mut().0[step]);
                }
            }
        }
    }
}

fn allowed(stems: &[Option<Block>; 3]) -> [f32; STEPS] {
    let ceiling = dsp::amplitude(CEILING_DB);
    let [band, lead, fever] = stems.each_ref().map(|stem| stem.as_ref().unwrap_or(&SILENCE));
    std::array::from_fn(|step| {
        let mut peaks = [ceiling; 4];
        for side in 0..2 {
            for at in step * STEP..(step + 1) * STEP {
                // The farthest from 0 that the sum gets, with each other stem at any level from none to full.
                let (lead, fever) = (0.5 * lead[side][at], 0.5 * fever[side][at]);
                let worst = (band[side][at] + lead + fever).abs() + lead.abs() + fever.abs();
                peaks[at % 4] = if worst > peaks[at % 4] { worst } else { peaks[at % 4] };
            }
        }
        ceiling / peaks.into_iter().fold(ceiling, f32::max)
    })
}
