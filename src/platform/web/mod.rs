//! The web host: the page's clock, events, fetches and address.

mod page;
mod speaker;

use std::borrow::Cow;
use std::rc::Rc;
use std::task::Poll;

use super::{Event, EventKind, Job, Key, LaneMap, Launch, PointerPhase, Show, Speaker};
use crate::audio::tones::Tone;
use crate::chart::{Micros, Music};
use crate::json::{Problem, excerpt, quoted};
use crate::library::{self, Library, Listing, SITE_INDEX, Source};
use crate::round::{Moment, Replay, Report, Rules};
use page::{PageJob, RawEvent, Work};
use speaker::PageSpeaker;

pub const CAN_QUIT: bool = false;
/// A browser keeps a page silent until it has been touched.
pub const NEEDS_GESTURE: bool = true;
const EVENT_BATCH: usize = 128;

pub type Song = Rc<PageJob>;

pub struct Host {
    speaker: PageSpeaker,
    batch: Vec<RawEvent>,
    armed: Option<LaneMap>,
}

fn moment_of(page_ms: f64) -> Moment {
    Moment(Micros::from_fractional_ms(page_ms).0)
}

pub fn now() -> Moment {
    moment_of(page::page_now())
}

/// The page has its own.
pub fn icon() -> Option<miniquad::conf::Icon> {
    None
}

fn parameter(name: &str) -> Option<String> {
    let Poll::Ready(Ok(bytes)) = PageJob::start(Work::Parameter, name).result() else { return None };
    String::from_utf8(bytes).ok()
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
    Launch { show, rules: rules.unwrap_or_default(), auto }
}

impl Default for Host {
    fn default() -> Self {
        Self { speaker: PageSpeaker::new(), batch: vec![RawEvent::default(); EVENT_BATCH], armed: None }
    }
}

impl Host {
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

    pub fn list_charts(&self) -> Job<Library> {
        Job::new(async {
            let index = fetch(SITE_INDEX).await.and_then(|bytes| library::read_index(&bytes));
            let listings = index.unwrap_or_else(|problem| {
                let (source, name) = (Source::File(SITE_INDEX.into()), SITE_INDEX.into());
                vec![Listing { source, name, summary: Err(problem.to_string()) }]
            });
            Library { listings, folder_hint: "Add charts in charts/ and build the site again".into() }
        })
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
        _ => EventKind::SoundInterrupted,
    };
    Event { at: moment_of(at_ms), kind }
}

async fn fetch(path: &str) -> Result<Vec<u8>, Problem> {
    PageJob::start(Work::Fetch, path).finish().await.map_err(|cause| Problem::new("", cause))
}

pub fn load_asset(name: &str) -> Job<Option<Cow<'static, [u8]>>> {
    let path = format!("assets/{name}");
    Job::new(async move { fetch(&path).await.ok().map(Cow::Owned) })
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
        Music::File(name) => ("audio", name, PageJob::start(Work::DecodeSong, &format!("{folder}{name}"))),
        Music::Song(id) => ("song", id, PageJob::start(Work::SynthesizeSong, id)),
    };
    job.finish().await.map_err(|cause| Problem::new(field, format!("{} {cause}", quoted(name))))?;
    Ok(Show { chart, song: Some(Rc::new(job)) })
}
