//! A song in the one form that the analysis reads: mono, at one rate and at one loudness.

use std::f32::consts::PI;

use super::SILENCE;
use crate::audio::{Mono, Track};

pub const RATE: f64 = 22_050.0;
/// Long enough to tell semitones apart from about 200 Hz.
pub const LONG_WINDOW: usize = 2048;

pub struct Sound(Vec<f32>);

/// Of the window's samples, as a share of full scale.
pub fn hann<const N: usize>() -> [f32; N] {
    std::array::from_fn(|index| (PI * index as f32 / N as f32).sin().powi(2) * 4.0 / N as f32)
}

impl Sound {
    /// `None` for silence.
    pub fn of(song: &Mono) -> Option<Self> {
        let (frames, stride) = (&song.samples, f64::from(song.sample_rate) / RATE);
        // The mean over each new sample's stretch of the old ones, the two at its ends in part.
        let sample = |index: usize| {
            let (from, to) = (index as f64 * stride, (index + 1) as f64 * stride);
            let part = |frame: usize| {
                let share = to.min(frame as f64 + 1.0) - from.max(frame as f64);
                share as f32 * f32::from(frames[frame])
            };
            (from as usize..(to as usize + 1).min(frames.len())).map(part).sum::<f32>()
                / (Track::FULL_SCALE * stride as f32)
        };
        let mut samples: Vec<f32> = (0..(frames.len() as f64 / stride) as usize).map(sample).collect();
        let peak = Some(samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak)))
            .filter(|&peak| peak > SILENCE)?;
        for sample in &mut samples {
            *sample /= peak;
        }
        Some(Self(samples))
    }

    pub fn seconds(&self) -> f64 {
        self.0.len() as f64 / RATE
    }

    /// Silent outside the song.
    pub fn at(&self, index: i64) -> f32 {
        usize::try_from(index).ok().and_then(|index| self.0.get(index)).copied().unwrap_or(0.0)
    }

    pub fn windowed<const N: usize>(&self, centre: i64, window: &[f32; N]) -> [f32; N] {
        std::array::from_fn(|index| window[index] * self.at(centre - N as i64 / 2 + index as i64))
    }

    /// The root of the mean square, from `from` to `to` seconds.
    pub fn loudness(&self, from: f64, to: f64) -> f32 {
        let samples = (from * RATE) as i64..(to * RATE) as i64;
        (samples.clone().map(|index| self.at(index).powi(2)).sum::<f32>()
            / (samples.end - samples.start).max(1) as f32)
            .sqrt()
    }

    /// The amplitude of each partial around a time.
    pub fn partials(&self, seconds: f64, window: &[f32; LONG_WINDOW]) -> Vec<f32> {
        let mut samples = self.windowed((seconds * RATE) as i64, window);
        microfft::real::rfft_2048(&mut samples).iter().map(|bin| bin.norm_sqr().sqrt()).collect()
    }
}
