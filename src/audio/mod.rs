//! Sound as numbers: tracks and stems, the short sounds, the crowd and the mixer.

pub mod backdrop;
pub mod container;
mod crowd;
#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
pub mod decode;
mod error;
pub mod feed;
mod glide;
mod house;
mod meow;
pub mod metronome;
pub mod mixer;
mod mono;
pub mod mp3;
pub mod mp4;
#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
mod opus;
pub mod pacing;
mod resample;
mod score_error;
pub mod scores;
pub mod stems;
pub mod tape;
pub mod taps;
pub mod tones;
mod track;
#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
mod untagged;

pub use error::SoundError;
pub use house::HouseSound;
pub use mono::{Mono, SLICES_PER_SECOND};
pub use stems::{Stem, Stems};
pub use track::Track;

/// What becomes of a song's pitch at another speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pitch {
    #[default]
    Kept,
    /// As a record's is.
    Shifted,
}

impl Pitch {
    pub fn needs_a_stretch(self, speed: f64) -> bool {
        self == Self::Kept && speed != 1.0
    }
}

/// These are the times in which a gain goes 63% of its way: of music and the crowd, and of a stem.
pub const FADE_SECONDS: f32 = 0.08;
pub const GATE_SECONDS: f32 = 0.003;
