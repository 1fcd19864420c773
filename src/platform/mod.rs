//! All that differs between the native game and the web one: sound, input, files, jobs and the window.

mod input;
mod job;
mod window;

#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
pub mod host;

pub use host::{Host, Song};
pub use input::{Event, EventKind, Key, LaneMap, MOUSE, PointerPhase};
pub use job::Job;
pub use window::{MAX_QUADS_PER_DRAW, draw_triangles, open_window};

use crate::audio::Track;
use crate::audio::tones::Tone;
use crate::chart::{Chart, Micros};
use crate::round::{Heard, Rules};

/// A chart with its song, ready to play.
#[derive(Clone, Debug)]
pub struct Show {
    pub chart: Chart,
    pub song: Option<Song>,
}

/// What the command line or the page's address asks for.
#[derive(Default)]
pub struct Launch {
    /// A show to go straight into.
    pub show: Option<Job<Result<Show, String>>>,
    pub rules: Rules,
    pub auto: bool,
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
    /// Replaces the song and the tone bank.
    fn load(&mut self, song: Option<&Song>, tones: Vec<Track>);
    /// Plays so that `start` comes true. The position may be negative or past the end.
    fn play(&mut self, start: Heard, speed: f64);
    /// Stops the song and forgets what is scheduled.
    fn stop(&mut self);
    fn fade_out(&mut self, length: Micros);
    fn sound(&mut self, tone: Tone);
    /// Sounds a tone when the song reaches `position`.
    fn schedule(&mut self, tone: Tone, position: Micros);
    /// Passes on what the device has reported since the last call, and since the last `play`.
    fn report(&mut self, listener: &mut dyn FnMut(Heard));
}
