//! Listens to a song: finds its beat, its form and its key, and charts it. `docs/listening.md` states the method.
//!
//! What is done for each frame is kept out of line. A browser optimizes a function only between its calls, so a loop
//! over the whole song stays slow.

mod bands;
mod beat;
mod charting;
mod energy;
mod features;
mod form;
mod grid;
mod key;
mod likeness;
mod network;
mod numbers;
mod onsets;
mod pitches;
mod sound;
mod sync;

pub use beat::Beat;
pub use charting::{Charter, Kind, Note};
pub use form::Section;
pub use grid::Grid;
pub use sound::FRAMES_PER_SECOND;
pub use sync::{Doubt, Shift};

use bands::{BANDS, Bands};
use network::Guesses;
use onsets::Onsets;
use pitches::Pitches;
use sound::Sound;

pub const LEAST_SECONDS: f64 = 5.0;
const LEAST_ONSETS: usize = 8;

/// Why there is nothing to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unheard {
    TooShort,
    Silent,
    /// Hardly a sound begins in it.
    Formless,
}

/// All that is known of a song's sound, before any grid is laid over it.
pub struct Hearing {
    seconds: f64,
    levels: Vec<[f32; BANDS]>,
    pitches: Pitches,
    onsets: Onsets,
    guesses: Guesses,
}

/// What the network is told of each frame, for training it. `None` for silence.
pub fn features(song: &[i16], sample_rate: u32) -> Option<Vec<[f32; features::FEATURES]>> {
    let sound = Sound::of(song, sample_rate)?;
    Some(features::features(&Bands::of(&sound), &Pitches::of(&sound)))
}

/// The beats from which the music of `beats` sounds again, in order. No two of those stretches overlap.
pub fn repeats(hearing: &Hearing, grid: &Grid, beats: std::ops::Range<usize>) -> Vec<usize> {
    likeness::Likeness::of(hearing, grid).repeats(beats)
}

impl Hearing {
    pub fn of(song: &[i16], sample_rate: u32) -> Result<Self, Unheard> {
        if (song.len() as f64) < LEAST_SECONDS * f64::from(sample_rate) {
            return Err(Unheard::TooShort);
        }
        let sound = Sound::of(song, sample_rate).ok_or(Unheard::Silent)?;
        let (bands, pitches, seconds) = (Bands::of(&sound), Pitches::of(&sound), sound.seconds());
        let onsets = Onsets::of(&bands.flux, &sound);
        // The largest thing by far, in a long song.
        drop(sound);
        if onsets.all.len() < LEAST_ONSETS {
            return Err(Unheard::Formless);
        }
        let guesses = Guesses::of(&features::features(&bands, &pitches));
        Ok(Self { seconds, levels: bands.levels, pitches, onsets, guesses })
    }

    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// `None` if the song has none that a listener could tap to.
    pub fn beat(&self) -> Option<Beat> {
        Beat::find(self)
    }

    /// `None` where tones in any key would clash with it.
    pub fn key(&self) -> Option<synth::Key> {
        key::key(&self.pitches, self.seconds)
    }
}
