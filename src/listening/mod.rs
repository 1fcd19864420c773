//! Listens to a song: finds its onsets and its beat, and charts it. `docs/charting.md` states the method.

mod beat;
mod lanes;
mod notes;
mod onsets;
mod sound;

pub use beat::Beat;
pub use notes::Difficulty;

use crate::audio::{Mono, SoundError};
use onsets::Onset;
use sound::Sound;

const MAX_MINUTES: u32 = 30;
const LEAST_SECONDS: f64 = 5.0;
const LEAST_ONSETS: usize = 8;
/// -60 dB.
const SILENCE: f32 = 0.001;

pub fn check_length(seconds: f64) -> Result<(), SoundError> {
    if seconds > f64::from(60 * MAX_MINUTES) {
        Err(SoundError::TooLong { minutes: MAX_MINUTES as usize })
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
    pub fn of(song: &Mono) -> Result<Self, SoundError> {
        check_length(song.seconds())?;
        if song.seconds() < LEAST_SECONDS {
            return Err(SoundError::TooShort { seconds: LEAST_SECONDS });
        }
        let sound = Sound::of(song).ok_or(SoundError::Silent)?;
        let flux = onsets::Flux::of(&sound);
        let onsets = flux.onsets(&sound);
        if onsets.len() < LEAST_ONSETS {
            return Err(SoundError::Formless);
        }
        Ok(Self { beat: Beat::find(&flux, &onsets, &sound), sound, onsets })
    }
}
