//! A small convolutional network that says, for each frame, what the music does there.
//!
//! `training/train.py` defines it and writes its weights. It hears about 5 s to either side.

use crate::features::FEATURES;
use crate::numbers::{Curve, add};
use crate::sound::FRAMES_PER_SECOND;

const WEIGHTS: &[u8] = include_bytes!("../weights.bin");
const WIDTH: usize = 48;
const DILATIONS: [isize; 11] = [1, 2, 4, 8, 16, 32, 64, 128, 3, 9, 27];

/// Each is a chance, from 0 to 1.
pub struct Guesses {
    pub beat: Curve,
    pub downbeat: Curve,
    /// That a note of the tune begins.
    pub tune: Curve,
    pub kick: Curve,
    pub snare: Curve,
    /// That a note of the tune is sounding.
    pub singing: Curve,
}

/// Its outputs are summed `GROUP` at a time, so that they stay in registers.
struct Layer<const IN: usize, const OUT: usize, const GROUP: usize = 12> {
    biases: [f32; OUT],
    /// By tap, and then by input.
    weights: Vec<[f32; OUT]>,
}

impl<const IN: usize, const OUT: usize, const GROUP: usize> Layer<IN, OUT, GROUP> {
    fn take(bytes: &mut &[u8], taps: usize) -> Self {
        let (floats, rest) = bytes.split_at(8 * OUT);
        let (weights, rest) = rest.split_at(taps * IN * OUT);
        *bytes = rest;
        let float = |index: usize| f32::from_le_bytes(floats.as_chunks().0[index]);
        let scaled = |row: &[u8]| std::array::from_fn(|out| f32::from(row[out] as i8) * float(OUT + out));
        Self { biases: std::array::from_fn(float), weights: weights.chunks(OUT).map(scaled).collect() }
    }

    /// `taps` are the frames that it reads, from the one that it writes.
    #[inline(never)]
    fn at(&self, inputs: &[[f32; IN]], frame: usize, taps: &[isize]) -> [f32; OUT] {
        // About half of the inputs are 0. They are weeded out with no branch, which would be mispredicted.
        let (mut terms, mut count) = ([(0.0, &self.biases); 3 * FEATURES], 0);
        for (&tap, weights) in taps.iter().zip(self.weights.chunks(IN)) {
            let inputs = frame.checked_add_signed(tap).and_then(|frame| inputs.get(frame));
            for (&input, weights) in inputs.unwrap_or(&[0.0; IN]).iter().zip(weights) {
                terms[count] = (input, weights);
                count += usize::from(input != 0.0);
            }
        }
        let mut sums = self.biases;
        for (group, sums) in sums.as_chunks_mut::<GROUP>().0.iter_mut().enumerate() {
            let mut running = *sums;
            for (input, weights) in &terms[..count] {
                let weights = weights.as_chunks::<GROUP>().0[group];
                running = std::array::from_fn(|out| running[out] + input * weights[out]);
            }
            *sums = running;
        }
        sums
    }
}

fn rectified(states: &[[f32; WIDTH]]) -> Vec<[f32; WIDTH]> {
    states.iter().map(|state| state.map(|value| value.max(0.0))).collect()
}

impl Guesses {
    pub fn of(features: &[[f32; FEATURES]]) -> Self {
        let (mut bytes, frames) = (WEIGHTS, 0..features.len());
        let first = Layer::<FEATURES, WIDTH>::take(&mut bytes, 3);
        let mut states: Vec<_> = frames.clone().map(|frame| first.at(features, frame, &[-1, 0, 1])).collect();
        for by in DILATIONS {
            let (block, inputs) = (Layer::<WIDTH, WIDTH>::take(&mut bytes, 3), rectified(&states));
            for (frame, state) in states.iter_mut().enumerate() {
                add(state, &block.at(&inputs, frame, &[-by, 0, by]));
            }
        }
        let (last, inputs) = (Layer::<WIDTH, 6, 6>::take(&mut bytes, 1), rectified(&states));
        let odds: Vec<_> = frames.map(|frame| last.at(&inputs, frame, &[0])).collect();
        let [beat, downbeat, tune, kick, snare, singing] = std::array::from_fn(|answer| Curve {
            values: odds.iter().map(|odds| 1.0 / (1.0 + (-odds[answer]).exp())).collect(),
            per_second: FRAMES_PER_SECOND,
        });
        Self { beat, downbeat, tune, kick, snare, singing }
    }
}
