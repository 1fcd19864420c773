//! Listens to a song: finds its onsets and its beat, and charts it. `docs/charting.md` states the method.

mod beat;
mod lanes;
mod notes;
mod onsets;
mod sound;

pub use crate::charter::Difficulty;
pub use beat::Beat;

use crate::audio::{Mono, SoundError};
use crate::chart::Lane;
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

/// The lane counts that a song can be charted for.
pub const LANES: std::ops::RangeInclusive<Lane> = 3..=7;

/// What chart to make of a song.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order {
    pub difficulty: Difficulty,
    /// Within [`LANES`].
    pub lanes: Lane,
    /// Each gives another chart, and always the same one.
    pub take: u32,
}

impl From<Difficulty> for Order {
    fn from(difficulty: Difficulty) -> Self {
        Self { difficulty, lanes: 3, take: 0 }
    }
}

/// How a song's charts sit on its sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sync {
    /// How much later the notes should come.
    pub shift_ms: f64,
    pub is_sure: bool,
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
