//! How loud each band of the spectrum is, and how fast it grows. The window is short, so this tells when.

use crate::numbers::{Curve, add, mean};
use crate::sound::{FRAMES_PER_SECOND, Sound, hann};

pub const BANDS: usize = 32;
const WINDOW: usize = 512;
/// Spectra to a frame.
const LOOKS: usize = 4;
/// Levels are logarithmic from about the inverse of this, as a share of the song's loudness.
const COMPRESSION: f32 = 60.0;
/// Growth is measured over the loudest of these earlier spectra, since a low note's level ripples.
const MEMORY: std::ops::Range<usize> = 2..6;

pub struct Bands {
    /// For each frame, from low to high.
    pub levels: Vec<[f32; BANDS]>,
    pub rises: Vec<[f32; BANDS]>,
    /// The growth of all bands together, every 5 ms.
    pub flux: Curve,
}

/// Each band's first bin, and the end of the last: evenly spaced in pitch, but a bin wide at least.
fn edges() -> [usize; BANDS + 1] {
    let mut last = 0;
    std::array::from_fn(|band| {
        last = ((3.0 * 80_f32.powf(band as f32 / BANDS as f32) - 2.0).round() as usize).max(last + 1);
        last
    })
}

#[inline(never)]
fn levels_of(mut samples: [f32; WINDOW], edges: &[usize; BANDS + 1]) -> [f32; BANDS] {
    let spectrum = microfft::real::rfft_512(&mut samples);
    std::array::from_fn(|band| {
        let power: f32 = spectrum[edges[band]..edges[band + 1]].iter().map(|bin| bin.norm_sqr()).sum();
        (1.0 + COMPRESSION * power.sqrt()).ln()
    })
}

/// `recent` begins with the latest.
#[inline(never)]
fn rises_of(recent: &[[f32; BANDS]; MEMORY.end]) -> [f32; BANDS] {
    std::array::from_fn(|band| {
        let before = recent[MEMORY].iter().map(|levels| levels[band]).fold(0.0, f32::max);
        (recent[0][band] - before).max(0.0)
    })
}

impl Bands {
    pub fn of(sound: &Sound) -> Self {
        let (window, edges, frames) = (hann::<WINDOW>(), edges(), sound.frames());
        let per_second = FRAMES_PER_SECOND * LOOKS as f64;
        let (mut levels, mut rises) = (vec![[0.0; BANDS]; frames], vec![[0.0; BANDS]; frames]);
        let (mut recent, mut flux) = ([[0.0; BANDS]; MEMORY.end], Vec::with_capacity(frames * LOOKS));
        for look in 0..frames * LOOKS {
            recent.rotate_right(1);
            recent[0] = levels_of(sound.windowed(look as f64 / per_second, &window), &edges);
            let (frame, rise) = (((look + LOOKS / 2) / LOOKS).min(frames - 1), rises_of(&recent));
            add(&mut levels[frame], &recent[0].map(|level| level / LOOKS as f32));
            add(&mut rises[frame], &rise);
            flux.push(mean(rise));
        }
        Self { levels, rises, flux: Curve { values: flux, per_second } }
    }
}
