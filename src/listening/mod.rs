//! Listens to a song: finds its onsets and its beat, and charts it. `docs/charting.md` states the method.

mod beat;
mod lanes;
mod notes;
mod onsets;
mod sound;

pub use beat::Beat;
pub use notes::Difficulty;

use crate::audio::Mono;
use onsets::Onset;
use sound::Sound;

const MAX_MINUTES: u32 = 30;
const LEAST_SECONDS: f64 = 5.0;
const LEAST_ONSETS: usize = 8;
/// -60 dB.
const SILENCE: f32 = 0.001;

/// The error follows the song's name.
pub fn check_length(seconds: f64) -> Result<(), String> {
    if seconds > f64::from(60 * MAX_MINUTES) {
        Err(format!("is longer than {MAX_MINUTES} minutes"))
    } else {
        Ok(())
    }
}

pub struct Hearing {
    sound: Sound,
    onsets: Vec<Onset>,
    /// `None` if the song keeps no steady one.
    pub beat: Option<Beat>,
}

impl Hearing {
    /// The error follows the song's name.
    pub fn of(song: &Mono) -> Result<Self, String> {
        check_length(song.seconds())?;
        if song.seconds() < LEAST_SECONDS {
            return Err(format!("is shorter than {LEAST_SECONDS} seconds"));
        }
        let sound = Sound::of(song).ok_or("is silent")?;
        let flux = onsets::Flux::of(&sound);
        let onsets = flux.onsets(&sound);
        if onsets.len() < LEAST_ONSETS {
            return Err("has no steady beat, and too few sounds with a clear start".into());
        }
        Ok(Self { beat: Beat::find(&flux, &onsets, &sound), sound, onsets })
    }
}
