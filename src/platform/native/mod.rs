//! The native host: threads, files and the monotonic clock.

mod device;
mod events;
mod files;
mod fonts;
mod frame_input;
mod large_files;
pub mod pads;
mod private;
pub mod queue;
mod request;
mod speaker;
mod store;
mod threads;
mod watcher;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;
#[cfg(target_os = "linux")]
mod x11_drops;

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};
use std::{future, thread};

pub use files::{choose_charts, export, read_charts, write_numbered};
pub use large_files::{FileReader, FileWriter};
pub use private::close_standard_output_to_others;
pub use request::request;
pub use store::Store;
pub use threads::{off_the_frame, wait_for};
pub use watcher::Watcher;

use super::{Arrival, Decoded, Event, Job, LaneMap, Setup, Speaker, TextField};
use crate::art::font::Stencil;
use crate::audio::{Track, decode};
use crate::bundled;
use crate::chart::{Chart, Micros};
use crate::library::tasks::{Outcome, Study, Task};
use crate::library::{self, Library, Source, disk};
use crate::round::{Moment, Replay, Report};
use crate::sharing::{BACKUP_EXTENSION, File, extension_of};
use events::Events;
use speaker::DeviceSpeaker;
use threads::on_thread;

pub const NAME: &str = "Toebeats";
pub const CAN_QUIT: bool = true;
pub const NEEDS_GESTURE: bool = false;
pub const IS_WEBGL: bool = false;
pub const SETS_BUFFER: bool = true;
/// A desktop with no file dialog looks like a dialog that was cancelled.
pub const NO_FILE: &str = "No file was chosen. If no dialog came up, `toebeats --help` has other ways in.";

/// After this long with no input, a menu is drawn less often.
const IDLE: Micros = Micros::from_ms(5000);
const IDLE_FRAME: Duration = Duration::from_micros(33_333);
const HIDDEN_FRAME: Duration = Duration::from_millis(100);

pub type Song = Arc<Track>;

/// Is told of each finished round, and says whether the game should close.
pub type RoundHook = Box<dyn FnMut(&Report, &Replay) -> bool>;

pub struct Options {
    /// A folder to list besides the usual ones.
    pub charts: Option<PathBuf>,
    /// These two come before the player's settings.
    pub buffer_ms: Option<u32>,
    pub max_fps: Option<u32>,
    pub on_round: RoundHook,
}

pub struct Host {
    options: Options,
    speaker: DeviceSpeaker,
    events: Events,
    next_frame: Instant,
    frame_length: Duration,
    /// When there was last any input, or a song.
    last_active: Moment,
    full_screen: bool,
    watcher: Watcher,
}

pub fn now() -> Moment {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    Moment(START.elapsed().as_micros() as i64)
}

/// The local date, in days since 1970.
pub fn today() -> u32 {
    (chrono::Local::now().naive_local().and_utc().timestamp() / 86_400).try_into().unwrap_or(0)
}

/// In seconds since 1970.
pub fn wall_clock() -> u64 {
    std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// Whether all of the game's code is there.
pub fn is_complete() -> bool {
    true
}

/// miniquad panics without a display, so this asks first.
pub fn check_display() -> Result<(), String> {
    #[cfg(target_os = "linux")]
    // It stays open, since a server that loses its last client resets, and turns the next away meanwhile.
    std::mem::forget(
        x11rb::connect(None).map_err(|error| format!("no display to open a window on: {error}"))?,
    );
    Ok(())
}

/// On X11 the input thread finds the window by this title, and then gives it the plain one.
pub fn window_title() -> String {
    if cfg!(target_os = "linux") { format!("{NAME} ({})", std::process::id()) } else { NAME.into() }
}

pub fn icon() -> Option<miniquad::conf::Icon> {
    let (small, rest) = bundled::ICON.split_first_chunk()?;
    let (medium, big) = rest.split_first_chunk()?;
    Some(miniquad::conf::Icon { small: *small, medium: *medium, big: big.try_into().ok()? })
}

impl Host {
    /// Call this once the window is open.
    pub fn new(options: Options) -> Self {
        let watcher = Watcher::of_the_usual_folders(options.charts.clone(), Store::default());
        macroquad::input::prevent_quit();
        let speaker = DeviceSpeaker::new();
        let events = Events::listen(speaker.trigger());
        Self {
            options,
            speaker,
            events,
            next_frame: Instant::now(),
            frame_length: Duration::ZERO,
            last_active: now(),
            full_screen: false,
            watcher,
        }
    }

    pub fn set_up(&mut self, setup: Setup) {
        self.speaker.set_up(setup.volumes, self.options.buffer_ms.unwrap_or(setup.buffer_ms));
        self.frame_length = Duration::from_secs(1) / self.options.max_fps.unwrap_or(setup.max_fps);
        if std::mem::replace(&mut self.full_screen, setup.full_screen) != setup.full_screen {
            self.events.set_full_screen(setup.full_screen);
        }
    }

    /// An input method would take the lanes' keys, so it is on only for a text field.
    pub fn show_fields(&mut self, fields: &[TextField]) {
        if cfg!(target_os = "windows") {
            miniquad::window::set_ime_enabled(fields.iter().any(|field| field.editing));
        }
    }

    pub fn speaker(&mut self) -> &mut dyn Speaker {
        &mut self.speaker
    }

    /// Adds the events since the last call, in physical pixels.
    pub fn drain(&mut self, events: &mut Vec<Event>) {
        self.events.drain(events);
        if !events.is_empty() || self.speaker.is_playing {
            self.last_active = now();
        }
    }

    /// While there is a map, presses sound their lane's tone.
    pub fn arm(&mut self, lanes: Option<LaneMap>) {
        self.events.arm(lanes);
    }

    /// Says whether the game should close.
    pub fn publish(&mut self, report: &Report, replay: &Replay) -> bool {
        (self.options.on_round)(report, replay)
    }

    /// Whether all that was given to the GPU has to be given again. Only a browser takes it away.
    pub fn has_new_picture(&mut self) -> bool {
        false
    }

    /// Holds the frame rate down where the display does not.
    pub fn end_frame(&mut self) {
        thread::sleep(self.next_frame.saturating_duration_since(Instant::now()));
        let is_idle = now() - self.last_active > IDLE;
        let least = if self.events.is_hidden() { HIDDEN_FRAME } else { IDLE_FRAME * u32::from(is_idle) };
        self.next_frame = (self.next_frame + self.frame_length.max(least)).max(Instant::now());
    }

    /// Adds the charts that have been found since the last call.
    pub fn stock(&mut self, library: &mut Library) {
        self.watcher.stock(library);
    }

    /// What has been dropped on the window since the last call.
    pub fn dropped(&mut self) -> Option<Arrival> {
        self.events.dropped().map(arrival_of)
    }

    /// Whether the player has just asked to close the window. It stays until the game ends.
    pub fn is_left(&mut self) -> bool {
        macroquad::input::is_quit_requested()
    }

    /// The game itself asks before it ends.
    pub fn warn_on_leaving(&mut self, _warns: bool) {}
}

pub fn arrival_of(paths: Vec<PathBuf>) -> Arrival {
    match paths
        .iter()
        .find(|path| path.is_file() && extension_of(&path.to_string_lossy()) == BACKUP_EXTENSION)
    {
        Some(path) => Arrival::Backup(FileReader::open(path)),
        None => Arrival::Files(read_charts(paths)),
    }
}

/// Whether what is stored stays until the player removes it.
pub fn storage_lasts() -> bool {
    true
}

/// The origins of the pages that this one is framed by.
pub fn framed_by() -> Vec<String> {
    Vec::new()
}

/// Leaves out the characters that no font has.
pub fn load_stencils(characters: Vec<char>) -> Job<Vec<Stencil>> {
    let job = on_thread(move || Ok(fonts::stencils(&characters)));
    Job::new(async { job.finish().await.unwrap_or_default() })
}

pub fn load_asset(name: &str) -> Job<Option<Cow<'static, [u8]>>> {
    Job::new(future::ready(bundled::find(bundled::ASSETS, name).map(Cow::Borrowed)))
}

/// The chart, and the files of its song.
pub async fn unpack(source: &Source) -> Result<(Chart, Vec<File>), String> {
    let source = source.clone();
    on_thread(move || disk::unpack(&source).map_err(|problem| problem.to_string())).finish().await
}

pub async fn synthesize(id: &str) -> Result<Song, String> {
    let id = id.to_owned();
    on_thread(move || {
        library::synthesize(&id)
            .map(Arc::new)
            .map_err(|problem| format!("cannot be played: {}", problem.cause))
    })
    .finish()
    .await
}

/// The error follows the file's name.
pub async fn decode_song(file: &Arc<File>) -> Result<Decoded, String> {
    let file = Arc::clone(file);
    let (track, damage) = on_thread(move || decode::track(&file.bytes)).finish().await?;
    Ok(Decoded { seconds: track.seconds(), song: Arc::new(track), damage })
}

pub async fn mix(song: Song, stem: Song, offset_ms: f64) -> Result<Song, String> {
    on_thread(move || Ok(Arc::new(Arc::unwrap_or_clone(song).mixed(&stem, offset_ms)))).finish().await
}

pub async fn study(study: Study, song: &Song) -> Outcome {
    let song = Arc::clone(song);
    on_thread(move || study.run(song.mono())).finish().await
}

pub async fn work(task: Task, input: Vec<u8>) -> Outcome {
    on_thread(move || task.run(&input)).finish().await
}

/// Natively it is a setting.
pub fn page_address() -> Option<String> {
    None
}

/// Gives what to tell the player.
pub async fn share(_title: &str, link: &str) -> Option<String> {
    miniquad::window::clipboard_set(link);
    Some("The link is copied.".into())
}

/// Says whether it could.
pub async fn copy(text: &str) -> bool {
    miniquad::window::clipboard_set(text);
    true
}

pub async fn paste() -> String {
    miniquad::window::clipboard_get().unwrap_or_default()
}
