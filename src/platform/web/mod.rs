//! The web host: the page's clock, events, fetches and address.

mod desktop;
mod large_files;
mod page;
mod speaker;
mod store;

use std::borrow::Cow;
use std::fmt::Write;
use std::rc::Rc;
use std::sync::Arc;

pub use desktop::Brought;
pub use large_files::{FileReader, FileWriter};
pub use store::own_notes;

use super::outline::{Ask, Outline};
use super::{
    Decoded, Event, EventKind, Job, LaneMap, Network, NetworkError, Platform, PointerPhase, Request, Setup,
    Speaker,
};
use crate::art::font::Stencil;
use crate::audio::container::Container;
use crate::audio::tones::Tone;
use crate::chart::Micros;
use crate::controls::Key;
use crate::round::{Moment, Replay, Report};
use crate::sharing::File;
use page::{PageJob, RawEvent};
use speaker::PageSpeaker;

pub const CAN_QUIT: bool = false;
/// A browser keeps a page silent until it has been touched.
pub const NEEDS_GESTURE: bool = true;
pub const IS_WEBGL: bool = true;
pub const SETS_BUFFER: bool = false;
pub const MAY_LACK_DIALOGS: bool = false;
const EVENT_BATCH: usize = 128;
/// The kinds of event that no screen gets, which are the last.
const DROPPED: f64 = 13.0;
const NEW_PICTURE: f64 = 14.0;
const LEFT: f64 = 15.0;

pub type Song = Rc<PageJob>;

pub struct Host {
    speaker: PageSpeaker,
    batch: Vec<RawEvent>,
    armed: Option<LaneMap>,
    /// The outline as JSON. It is kept for its room.
    outline: String,
    has_dropped: bool,
    has_new_picture: bool,
    is_left: bool,
}

fn moment_of(page_ms: f64) -> Moment {
    Moment(Micros::from_fractional_ms(page_ms).0)
}

pub fn now() -> Moment {
    moment_of(page::page_now())
}

/// The local date, in days since 1970.
pub fn today() -> u32 {
    page::page_today()
}

/// In seconds since 1970.
pub fn wall_clock() -> u64 {
    page::page_wall_clock() as u64
}

struct Fetch;

impl Network for Fetch {
    fn request(&self, asked: Request) -> Job<Result<(u16, Vec<u8>), NetworkError>> {
        Job::new(request(asked))
    }
}

async fn request(
    Request { method, url, token, body, seconds, download, .. }: Request,
) -> Result<(u16, Vec<u8>), NetworkError> {
    let job = PageJob::with("request", &format!("{method} {url} {seconds} {token}"), &body);
    let answer = std::future::poll_fn(|_| {
        let percent = PageJob::start("arrived", &job.0.to_string()).at_once().unwrap_or_default();
        percent.into_iter().for_each(|percent| download.set(percent));
        job.result()
    });
    let mut bytes = answer.await.map_err(|_| NetworkError::Silent)?;
    let status = bytes.split_off(bytes.len() - 2);
    Ok((u16::from_le_bytes([status[0], status[1]]), bytes))
}

/// The page has its own.
pub fn icon() -> Option<miniquad::conf::Icon> {
    None
}

fn text_of(work: &str, subject: &str) -> Option<String> {
    String::from_utf8(PageJob::start(work, subject).at_once().ok()?).ok()
}

pub fn parameter(name: &str) -> Option<String> {
    text_of("parameter", name)
}

/// The show that the page's address holds or names.
pub fn link() -> Option<String> {
    text_of("link", "")
}

/// The server that the page's address names, or else the one that serves the page.
pub fn named_club() -> Option<String> {
    text_of("club", "")
}

pub fn platform() -> Platform {
    Platform {
        storage: Arc::new(store::PageStorage),
        network: Rc::new(Fetch),
        desktop: Rc::new(desktop::PageDesktop),
    }
}

impl Default for Host {
    fn default() -> Self {
        Self {
            speaker: PageSpeaker::new(),
            batch: vec![RawEvent::default(); EVENT_BATCH],
            armed: None,
            outline: String::with_capacity(8192),
            has_dropped: false,
            has_new_picture: false,
            is_left: false,
        }
    }
}

impl Host {
    pub fn set_up(&mut self, setup: Setup) {
        self.speaker.tone_volume = setup.volumes[1];
        page::page_set_up(setup.volumes[0], setup.volumes[1], setup.max_fps, setup.full_screen);
    }

    pub fn show_outline(&mut self, outline: &Outline) {
        self.outline.clear();
        _ = write!(self.outline, "{outline}");
        PageJob::start("showOutline", &self.outline);
    }

    pub fn speaker(&mut self) -> &mut dyn Speaker {
        &mut self.speaker
    }

    /// Adds the events since the last call, in physical pixels.
    pub fn drain(&mut self, events: &mut Vec<Event>) {
        loop {
            let batch = page::drain(&mut self.batch);
            for event in batch {
                match event[0] {
                    DROPPED => self.has_dropped = true,
                    LEFT => self.is_left = true,
                    NEW_PICTURE => self.has_new_picture = true,
                    _ => events.push(event_of(event)),
                }
            }
            if batch.len() < EVENT_BATCH {
                return;
            }
        }
    }

    /// While there is a map, presses sound their lane's tone.
    pub fn arm(&mut self, lanes: Option<LaneMap>) {
        if std::mem::replace(&mut self.armed, lanes) != lanes {
            let lane_of =
                |code: usize| lanes.and_then(|map| map.lane_of_key(Key(code as u8))).unwrap_or(u8::MAX);
            let (count, zones) =
                lanes.map_or((0, [0.0; 3]), |map| (map.lanes, [map.top, map.left, map.lane_width]));
            page::arm(count.into(), zones, &std::array::from_fn(lane_of), Tone::Lane(0).index() as u32);
        }
    }

    /// Says whether the game should close, which a page never does.
    pub fn publish(&mut self, report: &Report, replay: &Replay) -> bool {
        page::publish(&report.to_json(), &replay.to_json());
        false
    }

    /// Whether the WebGL context has been lost and restored since the last call.
    pub fn has_new_picture(&mut self) -> bool {
        std::mem::take(&mut self.has_new_picture)
    }

    /// The browser paces the frames.
    pub fn end_frame(&mut self) {}

    /// What has been dropped on the page since the last call.
    pub fn dropped(&mut self) -> Option<Brought> {
        std::mem::take(&mut self.has_dropped).then(Brought::dropped)
    }

    /// Whether the page has just been hidden or is about to close. This frame may be its last.
    pub fn is_left(&mut self) -> bool {
        std::mem::take(&mut self.is_left)
    }

    /// Has the browser ask before it closes the page.
    pub fn warn_on_leaving(&mut self, warns: bool) {
        page::page_warn_on_leaving(warns);
    }
}

/// The store's answers come between frames anyway.
pub fn off_the_frame<T: 'static, E: 'static>(
    work: impl AsyncFnOnce() -> Result<T, E> + 'static,
) -> Job<Result<T, E>> {
    Job::new(async move { work().await })
}

/// The order of kinds is that of `web/input.js`.
fn event_of(&[kind, at_ms, id, x, y]: &RawEvent) -> Event {
    let pointer = |phase| EventKind::Pointer { id: id as u32, phase, x: x as f32, y: y as f32 };
    let kind = match kind as u32 {
        0 => EventKind::KeyDown(Key(id as u8)),
        1 => EventKind::Shortcut(char::from(id as u8)),
        2 => EventKind::KeyUp(Key(id as u8)),
        3 => pointer(PointerPhase::Down),
        4 => pointer(PointerPhase::Move),
        5 => pointer(PointerPhase::Up),
        6 => pointer(PointerPhase::Cancel),
        7 => EventKind::Wheel(y as f32),
        8 => EventKind::FocusLost,
        9 => EventKind::SoundInterrupted,
        10 => EventKind::Typed(char::from_u32(id as u32).unwrap_or(char::REPLACEMENT_CHARACTER)),
        11 => EventKind::Asked(match x as u32 {
            0 => Ask::Activate(id as u32),
            1 => Ask::Focus(id as u32),
            _ => Ask::ScrollTo(id as f32),
        }),
        _ => EventKind::LeftFullScreen,
    };
    Event { at: moment_of(at_ms), kind }
}

/// A file of the site, or one of the player's own. The error follows its name.
pub async fn fetch(path: &str) -> Result<Vec<u8>, String> {
    PageJob::start("fetch", path).finish().await
}

pub fn load_asset(name: &str) -> Job<Option<Cow<'static, [u8]>>> {
    let path = format!("assets/{name}");
    Job::new(async move { fetch(&path).await.ok().map(Cow::Owned) })
}

pub fn load_stencils(characters: Vec<char>) -> Job<Vec<Stencil>> {
    let stencil = |character: char| {
        let bytes = PageJob::start("stencil", character.encode_utf8(&mut [0; 4])).at_once().ok()?;
        let (advance, coverage) = bytes.split_first()?;
        Some(Stencil { character, advance: f32::from(*advance) / 100.0, coverage: coverage.into() })
    };
    Job::new(async move { characters.into_iter().filter_map(stencil).collect() })
}

pub async fn synthesize(id: &str) -> Result<Song, String> {
    let job = PageJob::start("synthesizeSong", id);
    job.finish().await.map(|_| Rc::new(job))
}

/// The error follows the file's name.
pub async fn decode_song(file: &Arc<File>) -> Result<Decoded, String> {
    let job = PageJob::with("decodeFile", &file.name, Container::without_padding(&file.bytes));
    let seconds = String::from_utf8_lossy(&job.finish().await?).parse().unwrap_or(0.0);
    Ok(Decoded { song: Rc::new(job), seconds, damage: None })
}

pub async fn mix(song: Song, stem: Song, offset_ms: f64) -> Result<Song, String> {
    let job = PageJob::start("mix", &format!("{} {} {offset_ms}", song.0, stem.0));
    job.finish().await.map(|_| Rc::new(job))
}

pub async fn study(study: u8, song: &Song) -> Result<Vec<u8>, String> {
    PageJob::with("study", &song.0.to_string(), &[study]).finish().await
}

pub async fn work(task: u8, input: Vec<u8>) -> Result<Vec<u8>, String> {
    let job = PageJob::with("work", &task.to_string(), &input);
    drop(input);
    job.finish().await
}
