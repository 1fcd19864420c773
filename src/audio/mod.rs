//! Sound as numbers: tracks, the tap tones, the song synthesizer and the mixer.

pub mod container;
pub mod metronome;
pub mod mixer;
mod mono;
pub mod pacing;
mod resample;
pub mod song;
pub mod tones;
mod track;

pub use mono::{Mono, SLICES_PER_SECOND};
pub use track::Track;
