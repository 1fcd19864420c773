//! Sound as numbers: tracks, the tap tones, the song synthesizer and the mixer.

pub mod container;
#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
pub mod decode;
mod error;
pub mod metronome;
pub mod mixer;
mod mono;
pub mod mp3;
pub mod pacing;
mod resample;
pub mod song;
pub mod tones;
mod track;

pub use error::SoundError;
pub use mono::{Mono, SLICES_PER_SECOND};
pub use track::Track;
