//! The native host: threads, files and the monotonic clock.

pub mod decode;
mod device;
mod events;
mod speaker;
#[cfg(target_os = "linux")]
mod x11;

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, mpsc};
use std::task::Poll;
use std::time::{Duration, Instant};
use std::{env, future, thread};

use super::{Event, Job, LaneMap, Show, Speaker};
use crate::audio::Track;
use crate::bundled;
use crate::chart::{Chart, Micros, Music};
use crate::json::Problem;
use crate::library::{self, Library, Source, folders};
use crate::round::{Moment, Replay, Report};
use events::Events;
use speaker::DeviceSpeaker;

pub const NAME: &str = "Toebeats";
pub const CAN_QUIT: bool = true;
pub const NEEDS_GESTURE: bool = false;

pub type Song = Arc<Track>;

/// Is told of each finished round, and says whether the game should close.
pub type RoundHook = Box<dyn FnMut(&Report, &Replay) -> bool>;

pub struct Options {
    /// A folder to list besides the usual ones.
    pub charts: Option<PathBuf>,
    pub buffer: Option<Micros>,
    pub max_fps: u32,
    pub on_round: RoundHook,
}

pub struct Host {
    options: Options,
    speaker: DeviceSpeaker,
    events: Events,
    next_frame: Instant,
}

pub fn now() -> Moment {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    Moment(START.elapsed().as_micros() as i64)
}

/// miniquad panics without a display, so this asks first.
pub fn check_display() -> Result<(), String> {
    #[cfg(target_os = "linux")]
    x11rb::connect(None).map_err(|error| format!("no display to open a window on: {error}"))?;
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
        let speaker = DeviceSpeaker::open(options.buffer);
        let events = Events::listen(speaker.trigger());
        Self { options, speaker, events, next_frame: Instant::now() }
    }

    pub fn speaker(&mut self) -> &mut dyn Speaker {
        &mut self.speaker
    }

    /// Adds the events since the last call, in physical pixels.
    pub fn drain(&mut self, events: &mut Vec<Event>) {
        self.events.drain(events);
    }

    /// While there is a map, presses sound their lane's tone.
    pub fn arm(&mut self, lanes: Option<LaneMap>) {
        self.events.arm(lanes);
    }

    /// Says whether the game should close.
    pub fn publish(&mut self, report: &Report, replay: &Replay) -> bool {
        (self.options.on_round)(report, replay)
    }

    /// Holds the frame rate down where the display does not.
    pub fn end_frame(&mut self) {
        thread::sleep(self.next_frame.saturating_duration_since(Instant::now()));
        self.next_frame =
            (self.next_frame + Duration::from_secs(1) / self.options.max_fps).max(Instant::now());
    }

    pub fn list_charts(&self) -> Job<Library> {
        let beside_binary = env::current_exe().ok().and_then(|binary| Some(binary.parent()?.to_owned()));
        let homes = [env::current_dir().ok(), beside_binary, data_folder()];
        let usual = homes.into_iter().flatten().map(|home| home.join("charts"));
        let candidates: Vec<PathBuf> = self.options.charts.iter().cloned().chain(usual).collect();
        on_thread(move || {
            let shown = candidates.iter().find(|folder| folder.is_dir()).or(candidates.last());
            let shown = shown.and_then(|folder| std::path::absolute(folder).ok()).unwrap_or_default();
            Library {
                listings: folders::scan(&candidates),
                folder_hint: format!("Add charts in {}", shown.display()),
            }
        })
    }
}

fn data_folder() -> Option<PathBuf> {
    let chosen = env::var_os("TOEBEATS_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(directories::ProjectDirs::from("", "", NAME)?.data_dir().to_owned()))
}

pub fn load_asset(name: &str) -> Job<Option<Cow<'static, [u8]>>> {
    Job::new(future::ready(bundled::find(bundled::ASSETS, name).map(Cow::Borrowed)))
}

pub fn load_show(source: Source) -> Job<Result<Show, String>> {
    on_thread(move || match source {
        Source::File(path) => read_show(&path),
        Source::Bundled(name) => {
            let bytes = bundled::find(bundled::CHARTS, &name).unwrap_or_default();
            show_of(Path::new(&name), bytes).map_err(|problem| format!("{name}: {problem}"))
        }
    })
}

pub fn read_show(path: &Path) -> Result<Show, String> {
    let show = folders::read_file(path).and_then(|bytes| show_of(path, &bytes));
    show.map_err(|problem| format!("{}: {problem}", path.display()))
}

fn show_of(path: &Path, bytes: &[u8]) -> Result<Show, Problem> {
    let chart: Chart = library::read_chart(bytes)?.chart;
    let track = match &chart.music {
        Music::Song(id) => Some(library::synthesize(id)?),
        _ => folders::song_file(path, &chart)?
            .map(|file| decode::song(&file))
            .transpose()?
            .map(|song| song.track),
    };
    Ok(Show { chart, song: track.map(Arc::new) })
}

fn on_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
    let (sender, receiver) = mpsc::channel();
    // If the job has been dropped, so is its result.
    thread::spawn(move || drop(sender.send(work())));
    Job::new(future::poll_fn(move |_| receiver.try_recv().map_or(Poll::Pending, Poll::Ready)))
}
