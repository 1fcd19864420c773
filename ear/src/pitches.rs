//! How strongly each semitone sounds. The window is long, so this tells what.

use std::f32::consts::TAU;

use crate::numbers::{add, around, summit};
use crate::sound::{FRAMES_PER_SECOND, RATE, Sound, hann};

/// As a MIDI note: C2.
pub const LOWEST: usize = 36;
pub const SEMITONES: usize = 72;
const WINDOW: usize = 2048;
/// The bin of the highest semitone.
const LAST_BIN: usize = 380;
const COMPRESSION: f32 = 30.0;
/// The tuning is taken from one frame in so many.
const TUNING_STRIDE: usize = 16;

pub type Semitones = [f32; SEMITONES];
/// From C.
pub type Chroma = [f32; 12];

pub struct Pitches {
    pub frames: Vec<Semitones>,
    /// In semitones above concert pitch. A song that was sped up may lie anywhere.
    pub tuning: f32,
}

/// Calls `found` with the pitch and the strength of each peak that stands out of the noise around it.
#[inline(never)]
fn partials(sound: &Sound, frame: usize, window: &[f32; WINDOW], mut found: impl FnMut(f32, f32)) {
    let mut samples = sound.windowed(frame as f64 / FRAMES_PER_SECOND, window);
    let spectrum = microfft::real::rfft_2048(&mut samples);
    let sizes: [f32; LAST_BIN] = std::array::from_fn(|bin| spectrum[bin].norm_sqr().sqrt());
    for bin in 4..LAST_BIN - 1 {
        let [before, peak, after] = [sizes[bin - 1], sizes[bin], sizes[bin + 1]];
        if peak <= before || peak < after {
            continue;
        }
        let near = around(&sizes, bin, 6);
        let size = peak - near.iter().sum::<f32>() / near.len() as f32;
        if size > 0.0 {
            let hertz =
                (bin as f32 + summit([before, peak, after].map(f32::sqrt))) * RATE as f32 / WINDOW as f32;
            found(69.0 + 12.0 * (hertz / 440.0).log2(), (1.0 + COMPRESSION * size).ln());
        }
    }
}

fn tuning(sound: &Sound, window: &[f32; WINDOW]) -> f32 {
    let (mut sine, mut cosine) = (0.0, 0.0);
    for frame in (0..sound.frames()).step_by(TUNING_STRIDE) {
        partials(sound, frame, window, |pitch, strength| {
            sine += strength * (TAU * pitch.fract()).sin();
            cosine += strength * (TAU * pitch.fract()).cos();
        });
    }
    f32::atan2(sine, cosine) / TAU
}

/// `semitones` begins on a C.
pub fn chroma(semitones: &[f32]) -> Chroma {
    std::array::from_fn(|class| semitones.iter().skip(class).step_by(12).sum())
}

impl Pitches {
    pub fn of(sound: &Sound) -> Self {
        let window = hann();
        let tuning = tuning(sound, &window);
        let of_frame = |frame| {
            let mut semitones = [0.0_f32; SEMITONES];
            partials(sound, frame, &window, |pitch, strength| {
                let place = ((pitch - tuning).round() as usize).checked_sub(LOWEST);
                if let Some(semitone) = place.and_then(|place| semitones.get_mut(place)) {
                    *semitone = semitone.max(strength);
                }
            });
            semitones
        };
        Self { frames: (0..sound.frames()).map(of_frame).collect(), tuning }
    }

    /// Silent outside the song.
    pub fn frame(&self, frame: i64) -> &Semitones {
        usize::try_from(frame).ok().and_then(|frame| self.frames.get(frame)).unwrap_or(&[0.0; SEMITONES])
    }

    /// How much louder each semitone is just after the frame than just before it.
    pub fn rise(&self, frame: i64) -> Semitones {
        let [earlier, before, after, later] = [-3, -2, 1, 2].map(|by| self.frame(frame + by));
        std::array::from_fn(|at| (after[at].min(later[at]) - before[at].max(earlier[at])).max(0.0))
    }

    pub fn mean(&self, from: f64, to: f64) -> Semitones {
        let [first, end] = [from, to].map(|seconds| (seconds * FRAMES_PER_SECOND).round() as i64);
        let (end, mut sum) = (end.max(first + 1), [0.0; SEMITONES]);
        for frame in first.max(0)..end.min(self.frames.len() as i64) {
            add(&mut sum, self.frame(frame));
        }
        sum.map(|sum| sum / (end - first) as f32)
    }
}
