//! A song in the one form that the ear reads: mono, at one rate and at one loudness.

use std::f32::consts::PI;

use crate::numbers::{mean, quantile};

pub const RATE: f64 = 22_050.0;
/// Of the frames that the network reads and writes.
pub const FRAMES_PER_SECOND: f64 = 50.0;
/// -60 dB.
const SILENCE: f32 = 0.001 * i16::MAX as f32;

pub struct Sound(Vec<f32>);

/// Scaled so that a sine's peak in the spectrum is its amplitude.
pub fn hann<const N: usize>() -> [f32; N] {
    std::array::from_fn(|index| (PI * index as f32 / N as f32).sin().powi(2) * 4.0 / N as f32)
}

/// The mean over a new sample's stretch of the old ones, the two at its ends in part.
#[inline(never)]
fn resampled(song: &[i16], stride: f64, index: usize) -> f32 {
    let (from, to) = (index as f64 * stride, (index + 1) as f64 * stride);
    let (first, last) = (from as usize, (to as usize).min(song.len() - 1));
    let whole: i32 = song[first..last].iter().map(|&sample| i32::from(sample)).sum();
    let part = |old: usize, until: f64| (until - old as f64) * f64::from(song[old]);
    ((f64::from(whole) - part(first, from) + part(last, to)) / stride) as f32
}

impl Sound {
    /// `None` for silence.
    pub fn of(song: &[i16], sample_rate: u32) -> Option<Self> {
        let stride = f64::from(sample_rate) / RATE;
        let indices = 0..(song.len() as f64 / stride) as usize;
        let mut samples: Vec<f32> = indices.map(|index| resampled(song, stride, index)).collect();
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        if peak <= SILENCE {
            return None;
        }
        let powers = samples.chunks(RATE as usize).map(|second| mean(second.iter().map(|x| x * x)));
        let loudness = quantile(powers, 0.75).sqrt().max(peak / 30.0);
        for sample in &mut samples {
            *sample /= loudness;
        }
        Some(Self(samples))
    }

    pub fn seconds(&self) -> f64 {
        self.0.len() as f64 / RATE
    }

    pub fn frames(&self) -> usize {
        (self.seconds() * FRAMES_PER_SECOND) as usize
    }

    /// Silent outside the song.
    fn at(&self, index: i64) -> f32 {
        usize::try_from(index).ok().and_then(|index| self.0.get(index)).copied().unwrap_or(0.0)
    }

    #[inline(never)]
    pub fn windowed<const N: usize>(&self, seconds: f64, window: &[f32; N]) -> [f32; N] {
        let first = (seconds * RATE).round() as i64 - N as i64 / 2;
        match usize::try_from(first).ok().and_then(|first| self.0.get(first..first + N)) {
            Some(samples) => std::array::from_fn(|index| window[index] * samples[index]),
            None => std::array::from_fn(|index| window[index] * self.at(first + index as i64)),
        }
    }

    /// How far the wave moves from sample to sample, in each millisecond. An attack is a step up in this.
    pub fn agitation(&self) -> Vec<f32> {
        let of_ms = |ms: usize| {
            let [from, to] = [ms, ms + 1].map(|ms| (1e-3 * ms as f64 * RATE).round() as i64);
            mean((from..to).map(|index| (self.at(index) - self.at(index - 1)).abs()))
        };
        (0..(1e3 * self.seconds()) as usize).map(of_ms).collect()
    }
}
