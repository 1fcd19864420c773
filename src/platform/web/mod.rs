//! The web host: the page's clock, events, fetches and address.

mod large_files;
mod page;
mod speaker;
mod store;

use std::borrow::Cow;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use nanoserde::SerJson;

pub use large_files::{FileReader, FileWriter};
pub use store::Store;

use super::{
    Arrival, Decoded, Event, EventKind, Job, LaneMap, Launch, PointerPhase, Request, Setup, Show, Speaker,
    TextField,
};
use crate::art::font::Stencil;
use crate::audio::container::Container;
use crate::audio::tones::Tone;
use crate::chart::{Chart, Micros};
use crate::controls::Key;
use crate::json::{Problem, quoted};
use crate::library::tasks::{Outcome, Study, Task};
use crate::library::{self, Library, Listing, SITE_INDEX, Source};
use crate::round::{Moment, Replay, Report, Rules};
use crate::sharing::{BACKUP_EXTENSION, File, folder_of};
use page::{PageJob, RawEvent};
use speaker::PageSpeaker;

pub const CAN_QUIT: bool = false;
/// A browser keeps a page silent until it has been touched.
pub const NEEDS_GESTURE: bool = true;
pub const IS_WEBGL: bool = true;
pub const SETS_BUFFER: bool = false;
pub const NO_FILE: &str = "No file was chosen.";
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
    index: Job<Vec<Listing>>,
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

/// Whether all of the game's code is there. The title screen comes first.
pub fn is_complete() -> bool {
    page::page_is_complete()
}

/// Gives the status and the body. The error is empty, since a browser does not tell a page the cause.
pub async fn request(
    Request { method, url, token, body, seconds, download, .. }: Request,
) -> Result<(u16, Vec<u8>), String> {
    let job = PageJob::with("request", &format!("{method} {url} {seconds} {token}"), &body);
    let answer = std::future::poll_fn(|_| {
        let percent = PageJob::start("arrived", &job.0.to_string()).at_once().unwrap_or_default();
        percent.into_iter().for_each(|percent| download.set(percent));
        job.result()
    });
    let mut bytes = answer.await.map_err(|_| String::new())?;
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

fn parameter(name: &str) -> Option<String> {
    text_of("parameter", name)
}

/// What the page's address asks for.
pub fn launch() -> Launch {
    let rules = parameter("rules").map_or(Ok(Rules::default()), |name| {
        Rules::named(&name)
            .ok_or(format!("rules: unknown rules {} (expected stage, precise, expert)", quoted(&name)))
    });
    let show = parameter("chart").map(|path| match rules.clone() {
        Ok(_) => {
            Show::load(Source::of(Path::new(&path), "", true, &parameter("difficulty").unwrap_or_default()))
        }
        Err(message) => Job::new(async { Err(message) }),
    });
    let [auto, fold] = ["auto", "fold"]
        .map(|name| parameter(name).is_some_and(|value| !matches!(value.as_str(), "0" | "false")));
    let rules = rules.ok().filter(|_| show.is_some() || parameter("rules").is_some());
    Launch {
        show,
        arrival: text_of("link", "").map(Arrival::Link),
        rules,
        auto,
        fold,
        club: text_of("club", ""),
    }
}

impl Default for Host {
    fn default() -> Self {
        Self {
            speaker: PageSpeaker::new(),
            batch: vec![RawEvent::default(); EVENT_BATCH],
            armed: None,
            index: Job::new(listings()),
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

    /// Fills the library once the site's index has come. The first call asks for it.
    pub fn stock(&mut self, library: &mut Library) {
        let Some(listings) = self.index.poll() else { return };
        let early = std::mem::replace(&mut library.listings, listings);
        early.into_iter().for_each(|listing| _ = library.put(listing));
        library.complete = true;
    }

    /// What has been dropped on the page since the last call.
    pub fn dropped(&mut self) -> Option<Arrival> {
        if !std::mem::take(&mut self.has_dropped) {
            return None;
        }
        Some(match FileReader::of(PageJob::start("droppedFile", BACKUP_EXTENSION)) {
            Some(file) => Arrival::Backup(Ok(file)),
            None => Arrival::Files(Job::new(files("droppedFiles"))),
        })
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

/// Whether what is stored stays until the player removes it.
pub fn storage_lasts() -> bool {
    text_of("storageLasts", "").is_some()
}

/// The origins of the pages that this one is framed by. One that the browser does not tell is `null`.
pub fn framed_by() -> Vec<String> {
    text_of("framedBy", "").unwrap_or_default().lines().map(String::from).collect()
}

/// The store's answers come between frames anyway.
pub fn off_the_frame<T: 'static>(
    work: impl AsyncFnOnce() -> Result<T, String> + 'static,
) -> Job<Result<T, String>> {
    Job::new(async move { work().await })
}

async fn listings() -> Vec<Listing> {
    let site = fetch(SITE_INDEX).await.and_then(|bytes| library::read_index(&bytes, library::SITE_FOLDER));
    let mut listings = site.unwrap_or_else(|problem| {
        let (source, name) = (Source::File(SITE_INDEX.into()), SITE_INDEX.into());
        vec![Listing { source, name, summary: Err(problem.to_string()) }]
    });
    // Storage that is blocked holds none.
    let own = PageJob::start("listCharts", "").finish().await.unwrap_or_default();
    listings.extend(library::read_index(&own, store::OWN_FOLDER).unwrap_or_default());
    listings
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
pub fn export(name: &str, bytes: &[u8]) -> String {
    PageJob::with("download", name, bytes);
    format!("Downloading {name}")
}

async fn files(work: &str) -> Result<Vec<File>, String> {
    Ok(File::split(&PageJob::start(work, "").finish().await?))
}

/// Gives none if the dialog is cancelled.
pub async fn choose_charts() -> Result<Vec<File>, String> {
    files("chooseFiles").await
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

pub async fn study(study: Study, song: &Song) -> Outcome {
    PageJob::with("study", &song.0.to_string(), &[study as u8]).finish().await
}

pub async fn work(task: Task, input: Vec<u8>) -> Outcome {
    let job = PageJob::with("work", &(task as u8).to_string(), &input);
    drop(input);
    job.finish().await
}

pub fn page_address() -> Option<String> {
    text_of("address", "")
}

/// Gives what to tell the player.
pub async fn share(title: &str, link: &str) -> Option<String> {
    let said = PageJob::with("share", title, link.as_bytes()).finish().await;
    Some(said.map_or_else(|cause| cause, |said| String::from_utf8_lossy(&said).into()))
        .filter(|said| !said.is_empty())
}

/// Says whether it could.
pub async fn copy(text: &str) -> bool {
    PageJob::with("copy", "", text.as_bytes()).finish().await.is_ok()
}

pub async fn paste() -> String {
    String::from_utf8_lossy(&PageJob::start("paste", "").finish().await.unwrap_or_default()).into()
}

/// The chart, and the files of its song. Only what is not ours makes the page fetch the readers.
pub async fn unpack(source: &Source) -> Result<(Chart, Vec<File>), String> {
    let (path, name) = match source {
        Source::Bundled(name) => (format!("{}/{name}", library::SITE_FOLDER), ""),
        Source::File(path) => (path.to_string_lossy().into_owned(), ""),
        Source::Within { path, name, .. } => (path.to_string_lossy().into_owned(), name.as_str()),
    };
    let (folder, bytes) = (folder_of(&path), fetch(&path).await.map_err(|problem| problem.cause)?);
    let (mut charts, mut others) = (Vec::from_iter(library::read_chart(&bytes).ok()), Vec::new());
    if charts.is_empty() {
        let file = File { name: path[folder.len()..].into(), bytes };
        for file in File::split(&work(Task::Convert, File::join(&[file])).await?) {
            match file.name.is_empty() || file.name.contains('/') {
                true => others.push(file),
                false => {
                    charts.push(library::read_chart(&file.bytes).map_err(|problem| problem.to_string())?)
                }
            }
        }
    }
    let remark = others.iter().find(|file| file.name.is_empty() && charts.is_empty());
    let why_not = remark.map_or(format!("difficulty: no chart is named {}", quoted(name)), |remark| {
        String::from_utf8_lossy(&remark.bytes).into()
    });
    let mut charts = charts.into_iter().map(|reading| reading.chart);
    let mut chart =
        charts.find(|chart| name.is_empty() || chart.name().eq_ignore_ascii_case(name)).ok_or(why_not)?;
    let mut songs = Vec::new();
    for name in chart.song_files() {
        let bytes = match others.iter_mut().find(|file| file.name == name) {
            Some(file) => std::mem::take(&mut file.bytes),
            None => fetch(&[folder, name].concat())
                .await
                .map_err(|problem| format!("audio: {} {problem}", quoted(name)))?,
        };
        songs.push(File { name: name.into(), bytes });
    }
    crate::import::fit_to_song(&path, &mut chart, &songs);
    Ok((chart, songs))
}
