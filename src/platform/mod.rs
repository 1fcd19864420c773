//! All that differs between the native game and the web one: sound, input, storage, the network, jobs and the window.

mod desktop;
mod input;
mod job;
mod network;
pub mod outline;
mod storage;
mod window;

#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
pub mod host;

use std::rc::Rc;
use std::sync::Arc;

pub use desktop::{Desktop, OfflinePlay, PageAddress, Saved, Shared};
pub use host::{Host, Song};
pub use input::{CLEAR, DONE, Device, Event, EventKind, LaneMap, MOUSE, PointerPhase, RUB_OUT};
pub use job::{Job, Unfinished};
pub use network::{Network, NetworkError, Request, Transfer};
pub use storage::{Bytes, Shelf, Storage, StorageError, Stored};
pub use window::open_window;

use crate::audio::tones::Tone;
use crate::audio::{SoundError, Track};
use crate::chart::Micros;
use crate::progress::{Dial, Settings, Switch};
use crate::round::Heard;

/// What the services work with. A test gives them others.
#[derive(Clone)]
pub struct Platform {
    pub storage: Arc<dyn Storage>,
    pub network: Rc<dyn Network>,
    pub desktop: Rc<dyn Desktop>,
}

pub struct Decoded {
    pub song: Song,
    pub seconds: f64,
    /// What the decoder noticed of a file that plays in part.
    pub damage: Option<SoundError>,
}

/// The settings that the host carries out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    /// The gains of the song and of the tones.
    pub volumes: [f32; 2],
    pub buffer_ms: u32,
    pub max_fps: u32,
    pub full_screen: bool,
}

impl Setup {
    pub fn of(settings: &Settings) -> Self {
        Self {
            // Squared, so that equal steps sound about equal.
            volumes: [Dial::MUSIC, Dial::TONES].map(|dial| settings.share(dial) * settings.share(dial)),
            buffer_ms: settings.get(Dial::BUFFER) as u32,
            max_fps: settings.get(Dial::FRAME_CAP) as u32,
            full_screen: settings.is_on(Switch::FULL_SCREEN),
        }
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
