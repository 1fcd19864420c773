//! Joins windows from anywhere in the source, and turns each partial's phase so that it carries on from the last.
//!
//! The left side is a wave's real part and the right its imaginary part. Both are turned alike, which keeps the stereo.

use microfft::Complex32;

use crate::limiter::{Limiter, RAMP};
use crate::{BLOCK, Frame, Source, hann};

/// 85 ms, which tells partials apart that differ by 40 Hz.
pub const WINDOW: usize = 4096;
const BINS: usize = WINDOW / 2;
/// What the squares of four overlapping windows add up to.
const OVERLAP_GAIN: f32 = 1.5;
/// A bin belongs to an attack if its power grows by this much: below about 1 kHz, where a break in a held note is
/// heard most, and above.
const GROWTH: [f32; 2] = [1.5, 1.2];
const FIRST_HIGH_BIN: usize = 85;

const ZERO: Complex32 = Complex32::new(0.0, 0.0);
const UNTURNED: Complex32 = Complex32::new(1.0, 0.0);

struct Spectrum {
    bins: Box<[Complex32; WINDOW]>,
    is_silent: bool,
}

impl Default for Spectrum {
    fn default() -> Self {
        Self { bins: Box::new([ZERO; WINDOW]), is_silent: true }
    }
}

impl Spectrum {
    fn take<'a>(&mut self, frames: impl Iterator<Item = Frame>, window: impl Iterator<Item = &'a f32>) {
        self.bins.fill(ZERO);
        for (point, ([left, right], weight)) in self.bins.iter_mut().zip(frames.zip(window)) {
            *point = Complex32::new(left, right) * weight;
        }
        self.is_silent = self.bins.iter().all(|point| *point == ZERO);
        if !self.is_silent {
            _ = microfft::complex::cfft_4096(&mut self.bins);
        }
    }

    /// Of both sides.
    fn powers(&self, powers: &mut [f32; BINS]) {
        for (bin, power) in powers.iter_mut().enumerate() {
            *power = self.bins[bin].norm_sqr() + self.bins[(WINDOW - bin) % WINDOW].norm_sqr();
        }
    }

    /// How far a bin's phase is ahead of the other's, weighted by both their sizes.
    fn lead_over(&self, other: &Self, bin: usize) -> Complex32 {
        self.bins[bin] * other.bins[bin].conj() + self.bins[WINDOW - bin].conj() * other.bins[WINDOW - bin]
    }
}

pub struct Vocoder {
    window: Box<[f32; WINDOW]>,
    /// Of the current window, in the source.
    middle: i64,
    current: Spectrum,
    spare: [Spectrum; 2],
    powers: Box<[[f32; BINS]; 2]>,
    turns: Box<[Complex32; BINS]>,
    /// The output that later windows still add to.
    unfinished: Box<[Frame; WINDOW]>,
    limiter: Limiter,
}

impl Default for Vocoder {
    fn default() -> Self {
        Self {
            window: Box::new(hann()),
            middle: 0,
            current: Spectrum::default(),
            spare: Default::default(),
            powers: Box::new([[0.0; BINS]; 2]),
            turns: Box::new([UNTURNED; BINS]),
            unfinished: Box::new([[0.0; 2]; WINDOW]),
            limiter: Limiter::default(),
        }
    }
}

impl Vocoder {
    pub fn start_over(&mut self) {
        self.current.is_silent = true;
        self.unfinished.fill([0.0; 2]);
        self.limiter = Limiter::default();
    }

    /// Takes the next window from around this frame.
    pub fn move_to(&mut self, middle: i64, source: &Source) {
        let [last, lead_in] = &mut self.spare;
        std::mem::swap(last, &mut self.current);
        self.current.take(source.around(middle, WINDOW), self.window.iter());
        let follows_on = std::mem::replace(&mut self.middle, middle) + BLOCK as i64 == middle;
        if last.is_silent || self.current.is_silent {
            return self.turns.fill(UNTURNED);
        }
        if follows_on {
            return;
        }
        // What comes before this window in the source is turned to match what came before it in the output.
        lead_in.take(source.around(middle - BLOCK as i64, WINDOW), self.window.iter());
        let powers = &mut self.powers[0];
        self.current.powers(powers);
        let (mut first, mut sum) = (1, ZERO);
        for bin in 1..BINS {
            sum += self.turns[bin] * last.lead_over(lead_in, bin);
            // A partial reaches from one trough to the next, and turns as a whole.
            if bin == BINS - 1 || powers[bin] < powers[bin - 1] && powers[bin] <= powers[bin + 1] {
                let size = sum.norm_sqr().sqrt();
                self.turns[first..=bin].fill(if size > 1e-15 { sum / size } else { UNTURNED });
                (first, sum) = (bin + 1, ZERO);
            }
        }
    }

    /// What begins at this frame gets the source's own phases, and so its shape. What is held carries on.
    pub fn strike(&mut self, attack: i64, source: &Source) {
        // Highs need less time to be told apart, and a shorter look sets a soft hit off better.
        for (bins, length, growth) in
            [(0..FIRST_HIGH_BIN, WINDOW, GROWTH[0]), (FIRST_HIGH_BIN..BINS, WINDOW / 2, GROWTH[1])]
        {
            let middles = [attack - length as i64 / 2, attack + length as i64 / 8];
            for (middle, powers) in middles.into_iter().zip(&mut *self.powers) {
                self.spare[0]
                    .take(source.around(middle, length), self.window.iter().step_by(WINDOW / length));
                self.spare[0].powers(powers);
            }
            for bin in bins {
                let near = bin.saturating_sub(2)..BINS.min(bin + 3);
                let [before, after] =
                    self.powers.each_ref().map(|powers| powers[near.clone()].iter().sum::<f32>());
                if after > growth * before {
                    self.turns[bin] = UNTURNED;
                }
            }
        }
    }

    /// Adds the current window to the output, and gives the block that it finishes.
    pub fn sound(&mut self) -> [Frame; BLOCK] {
        if !self.current.is_silent {
            let (bins, turned) = (&self.current.bins, &mut self.spare[0].bins);
            // In reverse order, so that the forward transform takes them back.
            (turned[0], turned[BINS]) = (bins[0], bins[BINS]);
            for (bin, turn) in self.turns.iter().enumerate().skip(1) {
                (turned[WINDOW - bin], turned[bin]) = (bins[bin] * turn, bins[WINDOW - bin] * turn.conj());
            }
            let wave = microfft::complex::cfft_4096(turned);
            for ((frame, point), weight) in self.unfinished.iter_mut().zip(wave).zip(&*self.window) {
                let point = *point * (weight / (OVERLAP_GAIN * WINDOW as f32));
                *frame = [frame[0] + point.re, frame[1] + point.im];
            }
        }
        // The next window adds next to nothing at its very start.
        self.limiter.limit(&mut self.unfinished[..BLOCK + RAMP]);
        let block = std::array::from_fn(|index| self.unfinished[index]);
        self.unfinished.copy_within(BLOCK.., 0);
        self.unfinished[WINDOW - BLOCK..].fill([0.0; 2]);
        block
    }
}
