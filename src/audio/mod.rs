//! Sound as numbers: tracks and stems, the short sounds, the crowd and the mixer.

pub mod backdrop;
pub mod container;
mod crowd;
#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
pub mod decode;
mod error;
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

/// These are the times in which a gain goes 63% of its way: of music and the crowd, and of a stem.
pub const FADE_SECONDS: f32 = 0.08;
pub const GATE_SECONDS: f32 = 0.003;
