//! Where sounds begin: the peaks of how fast the spectrum grows.

use super::sound::{RATE, Sound, hann};

const WINDOW: usize = 512;
const HOP: usize = 110;
pub const FRAME_SECONDS: f64 = HOP as f64 / RATE;
/// The first bin of each band, from 43 Hz to 10 kHz.
const BANDS: [usize; 29] = [
    1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 17, 20, 24, 28, 33, 39, 46, 54, 63, 74, 86, 100, 116, 134, 152, 172,
    194, 216, 240,
];
const BASS_BANDS: usize = 4;
/// Below one over this, a band's amplitude hardly counts.
const COMPRESSION: f32 = 300.0;
/// A band is compared with its loudest in these frames before, so that a tremble is no onset.
const EARLIER: std::ops::RangeInclusive<usize> = 2..=5;
/// In frames: how far a peak must be the highest, and how far its background reaches.
const APART: usize = 7;
const BACKGROUND: usize = 40;
const LEAST_STRENGTH: f32 = 0.6;
/// The spectrum grows fastest while a sound is still this far ahead of the window's middle.
const LEAD_SECONDS: f64 = 0.002;
const QUIET: f32 = 0.003;
const FADING: f32 = 0.7;

#[derive(Clone, Copy, Debug)]
pub struct Onset {
    pub seconds: f64,
    pub strength: f32,
    /// The part of its growth that is under 200 Hz.
    pub bass: f32,
}

pub struct Flux {
    /// For each frame, above the mean of those around it.
    pub growth: Vec<f32>,
    bass: Vec<f32>,
}

impl Flux {
    pub fn of(sound: &Sound) -> Self {
        let (window, frames) = (hann::<WINDOW>(), (sound.seconds() / FRAME_SECONDS) as usize);
        let mut recent = [[0.0_f32; BANDS.len() - 1]; *EARLIER.end() + 1];
        let (mut raw, mut bass) = (Vec::with_capacity(frames), Vec::with_capacity(frames));
        for frame in 0..frames {
            let mut samples = sound.windowed((frame * HOP) as i64, &window);
            let bins = microfft::real::rfft_512(&mut samples);
            let amplitude = |band: usize| {
                bins[BANDS[band]..BANDS[band + 1]].iter().map(|bin| bin.norm_sqr()).sum::<f32>().sqrt()
            };
            recent.rotate_right(1);
            recent[0] = std::array::from_fn(|band| (COMPRESSION * amplitude(band)).ln_1p());
            let growth = |band: usize| {
                (recent[0][band] - recent[EARLIER].iter().fold(0.0, |most, old| old[band].max(most))).max(0.0)
            };
            raw.push((0..BANDS.len() - 1).map(growth).sum::<f32>());
            bass.push((0..BASS_BANDS).map(growth).sum());
        }
        let above_background = |frame: usize| {
            let near = around(&raw, frame, BACKGROUND);
            (raw[frame] - near.iter().sum::<f32>() / near.len() as f32).max(0.0)
        };
        Self { growth: (0..frames).map(above_background).collect(), bass }
    }

    pub fn onsets(&self, sound: &Sound) -> Vec<Onset> {
        let onset = |frame: usize| {
            let (before, strength, after) =
                (self.growth[frame.saturating_sub(1)], self.growth[frame], *self.growth.get(frame + 1)?);
            let is_peak = strength >= LEAST_STRENGTH
                && (frame == 0 || before < strength)
                && around(&self.growth, frame, APART).iter().all(|&other| other <= strength);
            // The top of the parabola through the three frames.
            let shift = 0.5 * (after - before) / (2.0 * strength - before - after).max(f32::EPSILON);
            let seconds = (frame as f64 + f64::from(shift)) * FRAME_SECONDS + LEAD_SECONDS;
            let bass = around(&self.bass, frame, 2).iter().fold(0.0, |most, bass| bass.max(most));
            // The end of a sound spreads over the spectrum too.
            let begins = || {
                sound.loudness(seconds, seconds + 0.03)
                    > QUIET.max(FADING * sound.loudness(seconds - 0.03, seconds))
            };
            (is_peak && begins()).then_some(Onset { seconds, strength, bass })
        };
        (0..self.growth.len()).filter_map(onset).collect()
    }
}

pub fn around<T>(items: &[T], index: usize, reach: usize) -> &[T] {
    &items[index.saturating_sub(reach)..(index + reach + 1).min(items.len())]
}
