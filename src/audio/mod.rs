//! Sound as numbers: tracks, the tap tones, the song synthesizer and the mixer.

pub mod metronome;
pub mod mixer;
pub mod pacing;
mod resample;
pub mod song;
pub mod tones;
mod track;

pub use track::Track;
