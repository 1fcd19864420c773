//! One cycle of a waveform, built from its harmonics so that it cannot alias.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::{RATE, Step, TOP_HZ};

const MAX_LEN: usize = 2048;
/// Entries for each cycle of the top harmonic, enough for linear interpolation.
const ENTRIES_PER_CYCLE: usize = 12;
const PHASES_PER_CYCLE: f32 = (1u64 << 32) as f32;

/// The cosine and sine of every angle that a table has.
static CIRCLE: LazyLock<Vec<[f32; 2]>> = LazyLock::new(|| {
    (0..MAX_LEN).map(|at| TAU * at as f32 / MAX_LEN as f32).map(|angle| [angle.cos(), angle.sin()]).collect()
});

/// A harmonic's level and its phase in cycles.
#[derive(Clone, Copy)]
pub struct Partial {
    pub level: f32,
    pub phase: f32,
}

/// Holds a waveform, and a second that can be stirred in to change its colour.
pub struct Table {
    /// Both waves' values, and their slopes towards the next entry.
    entries: Vec<[f32; 4]>,
    bits: u32,
}

impl Table {
    /// How many harmonics of a note a table can hold.
    pub fn harmonics(hertz: f32) -> usize {
        ((TOP_HZ / hertz) as usize).clamp(1, MAX_LEN / ENTRIES_PER_CYCLE)
    }

    /// From both waveforms' harmonics, the fundamental first.
    pub fn new(harmonics: &[[Partial; 2]]) -> Self {
        let len = (harmonics.len() * ENTRIES_PER_CYCLE).next_power_of_two().clamp(512, MAX_LEN);
        let bits = len.ilog2();
        let reversed = |bin: usize| bin.reverse_bits() >> (usize::BITS - bits);
        // One inverse Fourier transform makes both, as its real and imaginary parts.
        let mut entries = vec![[0.0f32; 2]; len];
        for (bin, pair) in (1..).zip(harmonics) {
            let [a, b] = pair.map(|Partial { level, phase }| {
                let angle = ((phase - 0.25) * MAX_LEN as f32) as i32 as usize % MAX_LEN;
                CIRCLE[angle].map(|part| 0.5 * level * part)
            });
            entries[reversed(bin)] = [a[0] - b[1], a[1] + b[0]];
            entries[reversed(len - bin)] = [a[0] + b[1], b[0] - a[1]];
        }
        for half in (0..bits).map(|stage| 1 << stage) {
            for group in entries.chunks_exact_mut(2 * half) {
                let (evens, odds) = group.split_at_mut(half);
                let angles = CIRCLE.iter().step_by(MAX_LEN / 2 / half);
                for ((even, odd), [cos, sin]) in evens.iter_mut().zip(odds).zip(angles) {
                    let turned = [odd[0] * cos - odd[1] * sin, odd[0] * sin + odd[1] * cos];
                    *odd = [even[0] - turned[0], even[1] - turned[1]];
                    *even = [even[0] + turned[0], even[1] + turned[1]];
                }
            }
        }
        let sloped = |at: usize| {
            let (here, next) = (entries[at], entries[(at + 1) & (len - 1)]);
            let slope = |wave: usize| (next[wave] - here[wave]) / (1 << (32 - bits)) as f32;
            [here[0], here[1], slope(0), slope(1)]
        };
        Table { entries: (0..len).map(sloped).collect(), bits }
    }

    /// What a phase, which wraps once a cycle, gains in a frame.
    pub fn stride(hertz: f32) -> u32 {
        (hertz / RATE * PHASES_PER_CYCLE) as u32
    }

    /// Adds a step of the two waves, blended by these levels, and moves the phase on.
    #[inline(never)]
    pub fn add(&self, phase: &mut u32, stride: u32, levels: [f32; 2], step: &mut Step) {
        let (shift, mut now) = (32 - self.bits, *phase);
        for sample in step {
            let entry = self.entries[(now >> shift) as usize];
            let between = (now & ((1 << shift) - 1)) as i32 as f32;
            *sample +=
                (entry[0] + entry[2] * between) * levels[0] + (entry[1] + entry[3] * between) * levels[1];
            now = now.wrapping_add(stride);
        }
        *phase = now;
    }
}
