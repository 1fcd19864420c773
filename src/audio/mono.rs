//! A song in one channel, as it is listened to and drawn.

use super::{Stems, Track};

/// Of a waveform's slices.
pub const SLICES_PER_SECOND: f64 = 500.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mono {
    pub sample_rate: u32,
    pub samples: Vec<i16>,
}

impl Track {
    pub fn mono(&self) -> Mono {
        let samples = self.frames.iter().map(|[left, right]| left.midpoint(*right)).collect();
        Mono { sample_rate: self.sample_rate, samples }
    }
}

impl Stems {
    pub fn mono(&self) -> Mono {
        match &self.tracks {
            [band, others @ ..]
                if self.taped.is_empty() && others.iter().all(|other| other.frames.is_empty()) =>
            {
                band.mono()
            }
            _ => self.clone().together().mono(),
        }
    }
}

impl Mono {
    pub fn seconds(&self) -> f64 {
        self.samples.len() as f64 / f64::from(self.sample_rate)
    }

    /// How loud each slice is, where the loudest is 255.
    pub fn waveform(&self) -> Vec<u8> {
        let edge = |slice: usize| (slice as f64 * f64::from(self.sample_rate) / SLICES_PER_SECOND) as usize;
        let level = |slice: usize| {
            let samples = self.samples.get(edge(slice)..edge(slice + 1)).unwrap_or_default();
            (samples.iter().map(|&sample| f32::from(sample).powi(2)).sum::<f32>()
                / samples.len().max(1) as f32)
                .sqrt()
        };
        let levels: Vec<f32> = (0..(self.seconds() * SLICES_PER_SECOND) as usize).map(level).collect();
        let loudest = levels.iter().copied().fold(1.0, f32::max);
        levels.iter().map(|level| (255.0 * level / loudest) as u8).collect()
    }
}
