//! Reads a track between its frames, through a windowed sinc, at any rate and speed.

use std::f32::consts::PI;

use super::Track;

const ZERO_CROSSINGS: usize = 12;
const POINTS_PER_CROSSING: usize = 128;

pub struct Resampler {
    /// One side of the kernel.
    kernel: Vec<f32>,
}

impl Default for Resampler {
    fn default() -> Self {
        let points = ZERO_CROSSINGS * POINTS_PER_CROSSING;
        let value = |point: usize| {
            let x = PI * point as f32 / POINTS_PER_CROSSING as f32;
            let along = PI * point as f32 / points as f32;
            let blackman = 0.42 + 0.5 * along.cos() + 0.08 * (2.0 * along).cos();
            if point == 0 { 1.0 } else { blackman * x.sin() / x }
        };
        Self { kernel: (0..=points).map(value).collect() }
    }
}

impl Resampler {
    /// How many frames it reads on either side.
    pub fn reach(stride: f64) -> f64 {
        ZERO_CROSSINGS as f64 * stride.max(1.0)
    }

    /// The sound `seconds` into a track, when each output frame moves on by `step` seconds.
    pub fn read_at(&self, track: &Track, seconds: f64, step: f64) -> [f32; 2] {
        let rate = f64::from(track.sample_rate);
        self.read(track, seconds * rate, step * rate)
    }

    /// The sound at a fractional `frame`, when each output frame moves on by `stride`. Silent outside the track.
    pub fn read(&self, track: &Track, frame: f64, stride: f64) -> [f32; 2] {
        // Skipping frames needs a wider kernel, or the highs would fold back down.
        let (width, reach) = (stride.max(1.0), Self::reach(stride));
        let first = (frame - reach).ceil().max(0.0) as usize;
        let end = ((frame + reach).ceil().max(0.0) as usize).min(track.frames.len());
        let points_per_frame = (POINTS_PER_CROSSING as f64 / width) as f32;
        let mut distance = (first as f64 - frame) as f32;
        let mut sum = [0.0; 2];
        for [left, right] in track.frames.get(first..end).unwrap_or_default() {
            let point = distance.abs() * points_per_frame;
            if let Some(&[below, above]) = self.kernel.get(point as usize..point as usize + 2) {
                let weight = below + (above - below) * (point - point as usize as f32);
                sum = [sum[0] + f32::from(*left) * weight, sum[1] + f32::from(*right) * weight];
            }
            distance += 1.0;
        }
        sum.map(|sample| sample / (Track::FULL_SCALE * width as f32))
    }
}
