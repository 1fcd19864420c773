//! The web host: the page's clock, events, fetches and address.

mod page;
mod speaker;
mod store;

use std::borrow::Cow;
use std::rc::Rc;

use nanoserde::SerJson;

pub use store::Store;

use super::{Event, EventKind, Job, LaneMap, Launch, PointerPhase, Setup, Show, Speaker, TextField};
use crate::art::font::Stencil;
use crate::audio::tones::Tone;
use crate::chart::{Micros, Music};
use crate::controls::Key;
use crate::json::{Problem, excerpt, quoted};
use crate::library::{self, Library, Listing, SITE_INDEX, Source};
use crate::round::{Moment, Replay, Report, Rules};
use page::{PageJob, RawEvent};
use speaker::PageSpeaker;

pub const CAN_QUIT: bool = false;
/// A browser keeps a page silent until it has been touched.
pub const NEEDS_GESTURE: bool = true;
pub const SETS_BUFFER: bool = false;
const EVENT_BATCH: usize = 128;

pub type Song = Rc<PageJob>;

pub struct Host {
    speaker: PageSpeaker,
    batch: Vec<RawEvent>,
    armed: Option<LaneMap>,
    index: Job<Result<Vec<u8>, Problem>>,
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

/// The page has its own.
pub fn icon() -> Option<miniquad::conf::Icon> {
    None
}

fn parameter(name: &str) -> Option<String> {
    String::from_utf8(PageJob::start("parameter", name).at_once().ok()?).ok()
}

/// What the page's address asks for.
pub fn launch() -> Launch {
    let rules = parameter("rules").map_or(Ok(Rules::default()), |name| {
        Rules::named(&name).ok_or(format!("rules: unknown rules {} (expected stage, precise)", quoted(&name)))
    });
    let show = parameter("chart").map(|path| match rules.clone() {
        Ok(_) => load_show(Source::File(path.into())),
        Err(message) => Job::new(async { Err(message) }),
    });
    let auto = parameter("auto").is_some_and(|value| !matches!(value.as_str(), "0" | "false"));
    let rules = rules.ok().filter(|_| show.is_some() || parameter("rules").is_some());
    Launch { show, rules, auto }
}

impl Default for Host {
    fn default() -> Self {
        Self {
            speaker: PageSpeaker::new(),
            batch: vec![RawEvent::default(); EVENT_BATCH],
            armed: None,
            index: Job::new(fetch(SITE_INDEX)),
        }
    }
}

impl Host {
    pub fn set_up(&mut self, setup: Setup) {
        self.speaker.tone_volume = setup.volumes[1];
        page::page_set_up(setup.volumes[0], setup.volumes[1], setup.max_fps, setup.full_screen);
    }

    pub fn show_fields(&mut self, fields: &[TextField]) {
        PageJob::start("showFields", &fields.to_vec().serialize_json());
    }

    pub fn speaker(&mut self) -> &mut dyn Speaker {
        &mut self.speaker
    }

    /// Adds the events since the last call, in physical pixels.
    pub fn drain(&mut self, events: &mut Vec<Event>) {
        loop {
            let batch = page::drain(&mut self.batch);
            events.extend(batch.iter().map(event_of));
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

    /// The browser paces the frames.
    pub fn end_frame(&mut self) {}

    /// Fills the library once the site's index has come. The first call asks for it.
    pub fn stock(&mut self, library: &mut Library) {
        let Some(index) = self.index.poll() else { return };
        let listings = index.and_then(|bytes| library::read_index(&bytes)).unwrap_or_else(|problem| {
            let (source, name) = (Source::File(SITE_INDEX.into()), SITE_INDEX.into());
            vec![Listing { source, name, summary: Err(problem.to_string()) }]
        });
        *library = Library { listings, complete: true, folder_hint: String::new() };
    }
}

/// The order of kinds is that of `web/input.js`.
fn event_of(&[kind, at_ms, id, x, y]: &RawEvent) -> Event {
    let pointer = |phase| EventKind::Pointer { id: id as u32, phase, x: x as f32, y: y as f32 };
    let kind = match kind as u32 {
        0 => EventKind::KeyDown(Key(id as u8)),
        1 => EventKind::KeyRepeat(Key(id as u8)),
        2 => EventKind::KeyUp(Key(id as u8)),
        3 => pointer(PointerPhase::Down),
        4 => pointer(PointerPhase::Move),
        5 => pointer(PointerPhase::Up),
        6 => pointer(PointerPhase::Cancel),
        7 => EventKind::Wheel(y as f32),
        8 => EventKind::FocusLost,
        9 => EventKind::SoundInterrupted,
        10 => EventKind::Typed(char::from_u32(id as u32).unwrap_or(char::REPLACEMENT_CHARACTER)),
        11 => EventKind::FieldFocused(id as usize),
        _ => EventKind::LeftFullScreen,
    };
    Event { at: moment_of(at_ms), kind }
}

async fn fetch(path: &str) -> Result<Vec<u8>, Problem> {
    PageJob::start("fetch", path).finish().await.map_err(|cause| Problem::new("", cause))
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

/// Gives what to tell the player.
pub fn export(name: &str, text: &str) -> String {
    PageJob::with("download", name, text.as_bytes());
    format!("Downloading {name}")
}

pub async fn choose_file() -> Result<Vec<u8>, String> {
    PageJob::start("chooseFile", "").finish().await
}

pub fn load_show(source: Source) -> Job<Result<Show, String>> {
    let path = match source {
        Source::File(path) => path.to_string_lossy().into_owned(),
        Source::Bundled(name) => format!("{}/{name}", library::SITE_FOLDER),
    };
    Job::new(
        async move { fetch_show(&path).await.map_err(|problem| format!("{}: {problem}", excerpt(&path))) },
    )
}

async fn fetch_show(path: &str) -> Result<Show, Problem> {
    let chart = library::read_chart(&fetch(path).await?)?.chart;
    let folder = path.trim_end_matches(|c| c != '/');
    let (field, name, job) = match &chart.music {
        Music::Metronome => return Ok(Show { chart, song: None }),
        Music::File(name) => ("audio", name, PageJob::start("decodeSong", &format!("{folder}{name}"))),
        Music::Song(id) => ("song", id, PageJob::start("synthesizeSong", id)),
    };
    job.finish().await.map_err(|cause| Problem::new(field, format!("{} {cause}", quoted(name))))?;
    Ok(Show { chart, song: Some(Rc::new(job)) })
}
