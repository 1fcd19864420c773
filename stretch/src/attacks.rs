//! Finds where sounds begin, to about a millisecond, by how far a short spectrum rises above the ones before it.

use microfft::Complex32;

use crate::{Source, hann};

const SIZE: usize = 256;
/// Up to about 16 kHz, where lossy files end.
const BINS: usize = 88;
const STEP: i64 = 64;
/// A rise is measured over this many steps.
const LAG: usize = 3;
/// What a bin's recent peak keeps in a step. It bridges the pulses of a low note.
const KEPT: f32 = 0.985;
/// The least rise, as a share of the level before it.
const THRESHOLD: f32 = 0.05;
/// Counts as part of that level, so that hiss has no attacks.
const FLOOR: f32 = 4.0;
/// Of attacks that are closer than this, only the strongest counts.
const SPACING: i64 = 1600;

type Levels = [f32; BINS];

pub struct Attacks {
    window: [f32; SIZE],
    /// Of the next spectrum.
    middle: i64,
    recent: [Levels; LAG],
    /// Of the spectra before those.
    peaks: Levels,
    /// With its rise. A stronger one may still follow.
    candidate: Option<(i64, f32)>,
}

impl Default for Attacks {
    fn default() -> Self {
        Self { window: hann(), middle: 0, recent: [[0.0; BINS]; LAG], peaks: [0.0; BINS], candidate: None }
    }
}

impl Attacks {
    /// The next step reads the source up to here.
    pub fn needs(&self) -> i64 {
        self.middle + SIZE as i64 / 2
    }

    /// All attacks before this frame have been given.
    pub fn settled(&self) -> i64 {
        self.candidate.map_or(self.middle, |(frame, _)| frame)
    }

    pub fn step(&mut self, source: &Source) -> Option<i64> {
        let levels = self.levels(source);
        let oldest = std::mem::replace(&mut self.recent[(self.middle / STEP) as usize % LAG], levels);
        let (mut rise, mut before) = (0.0, FLOOR);
        for ((peak, old), level) in self.peaks.iter_mut().zip(oldest).zip(levels) {
            // Down to zero, since the smallest floats are slow.
            *peak = old.max(*peak * KEPT - f32::EPSILON);
            rise += (level - *peak).max(0.0);
            before += *peak;
        }
        if rise > THRESHOLD * before && self.candidate.is_none_or(|(_, strongest)| rise > strongest) {
            self.candidate = Some((self.middle, rise));
        }
        self.middle += STEP;
        self.candidate.take_if(|(frame, _)| self.middle - *frame > SPACING).map(|(frame, _)| frame)
    }

    /// The roots of the magnitudes, so that soft highs count beside a loud bass.
    fn levels(&self, source: &Source) -> Levels {
        let mut wave = [Complex32::default(); SIZE];
        let frames = source.around(self.middle, SIZE).zip(self.window);
        for (point, ([left, right], weight)) in wave.iter_mut().zip(frames) {
            *point = Complex32::new(left, right) * weight;
        }
        if wave.iter().all(|point| *point == Complex32::default()) {
            return [0.0; BINS];
        }
        let spectrum = microfft::complex::cfft_256(&mut wave);
        std::array::from_fn(|bin| {
            (spectrum[bin + 1].norm_sqr() + spectrum[SIZE - 1 - bin].norm_sqr()).sqrt().sqrt()
        })
    }
}
