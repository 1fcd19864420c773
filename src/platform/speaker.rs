//! What the game asks of the sound device.

use std::path::PathBuf;
use std::sync::Arc;

use super::host::Sound;
use crate::audio::taps::Tuning;
use crate::audio::tones::Tone;
use crate::audio::{HouseSound, Pitch, SoundError, Stem, Track};
use crate::chart::Micros;
use crate::concert::Arrangement;
use crate::round::Heard;
use crate::sharing::File;

#[derive(Clone, Debug)]
pub struct Song {
    pub sound: Sound,
    /// Only a song that was made from a score has one.
    pub arrangement: Option<Arc<Arrangement>>,
}

/// A file to decode.
#[derive(Clone)]
pub struct SongFile {
    pub file: Arc<File>,
    /// Where a large one lies on a disk. `file` then has only its name.
    pub unread: Option<PathBuf>,
}

impl From<Arc<File>> for SongFile {
    fn from(file: Arc<File>) -> Self {
        Self { file, unread: None }
    }
}

pub struct Decoded {
    pub sound: Sound,
    pub seconds: f64,
    /// What the decoder noticed of a file that plays in part.
    pub damage: Option<SoundError>,
}

impl From<Sound> for Song {
    fn from(sound: Sound) -> Self {
        Self { sound, arrangement: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// Still opening, or waiting for the gesture that a browser wants first.
    Waiting,
    Running,
    Missing,
}

pub trait Speaker {
    fn output(&self) -> Output;
    /// Replaces the song and the tone bank. Every stem is open then, and the tuning is the default.
    fn load(&mut self, song: Option<&Song>, tones: Vec<Track>);
    /// Plays so that `start` comes true. The position may be negative or past the end.
    fn play(&mut self, start: Heard, speed: f64, pitch: Pitch);
    /// Stops the song and forgets what is scheduled.
    fn stop(&mut self);
    fn fade_out(&mut self, length: Micros);
    /// Lets one of the song's stems be heard, or not. It plays on either way.
    fn gate(&mut self, stem: Stem, open: bool);
    fn tune(&mut self, tuning: Tuning);
    fn sound(&mut self, tone: Tone);
    /// Sounds a tone when the song reaches `position`.
    fn schedule(&mut self, tone: Tone, position: Micros);
    /// Passes on what the device has reported since the last call, and since the last `play`.
    fn report(&mut self, listener: &mut dyn FnMut(Heard));

    /// A loop, or a sound that is still going, glides to the gain. Any other starts at it, if it has been made yet.
    /// None of the above touches these, or a preview.
    fn house(&mut self, sound: HouseSound, gain: f32);
    /// Fades a song in from a position, or fades the one before out.
    fn preview(&mut self, song: Option<(&Song, Micros)>);
}
