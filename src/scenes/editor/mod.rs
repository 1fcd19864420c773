//! The editor: a chart on its grid beside the song's waveform, and the pages behind its tools.

mod autosave;
mod commands;
mod grid;
mod hands;
mod keys;
mod pages;
mod playback;
mod survey;
mod toolbar;
mod viewport;

pub use viewport::Viewport;

use super::backlog::EditedChart;
use super::{Frame, Next, Scene};
use crate::art::Venue;
use crate::audio::SLICES_PER_SECOND;
use crate::audio::tones;
use crate::chart::{Micros, STEPS_PER_BEAT};
use crate::controls::{Key, KeyLanes};
use crate::editor::{Document, Refusal, Snap};
use crate::library::tasks::Study;
use crate::platform::own::Draft;
use crate::platform::{EventKind, Job, LaneMap, Show, Song, host};
use crate::render::{Canvas, Screen, wallpaper};
use crate::round::Moment;
use crate::ui::Ui;
use autosave::Autosave;
use hands::Hands;
use keys::Keyboard;
use pages::Page;
use playback::Playback;
use survey::Survey;

/// How far apart beats are at first.
const POINTS_PER_BEAT: f64 = 112.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tool {
    Draw,
    Select,
}

pub struct Editor {
    document: Document,
    song: Option<Song>,
    autosave: Autosave,
    /// Empty until its job is done.
    waveform: Vec<u8>,
    waveform_job: Job<Vec<u8>>,
    survey: Survey,
    /// The song time on the line, and the points that a second takes.
    cursor: Micros,
    zoom: f32,
    snap: Snap,
    tool: Tool,
    speed_percent: u32,
    playback: Option<Playback>,
    /// When the taste of the song that scrubbing gives is over.
    snippet_end: Option<Moment>,
    hands: Hands,
    keyboard: Keyboard,
    key_lanes: KeyLanes,
    /// `None` for the grid.
    page: Option<Page>,
    /// Another scene may have loaded other sounds.
    has_sounds: bool,
    last_frame: Option<Moment>,
    asked_to_leave: Option<Moment>,
}

impl Editor {
    fn show(&self) -> Show {
        Show {
            chart: self.document.chart().clone(),
            song: self.song.clone(),
            files: self.autosave.song_files(),
        }
    }

    pub fn new(draft: Draft, frame: &mut Frame) -> Self {
        let Draft { show: Show { chart, song, files }, kept } = draft;
        frame.session.visit(Venue::of_chart(chart.venue.as_deref()));
        let (document, studied) = (Document::new(chart), song.clone());
        let waveform = async move {
            let Some(song) = studied else { return Vec::new() };
            host::study(Study::Waveform, &song).await.unwrap_or_default()
        };
        Self {
            cursor: document.tempo().time_at(document.extent().map_or(0.0, |[first, _]| first)),
            zoom: viewport::within_zooms((POINTS_PER_BEAT * document.chart().bpm / 60.0) as f32),
            key_lanes: frame.session.settings().bindings.key_lanes(document.chart().lanes),
            survey: Survey::of(&document, None),
            autosave: Autosave::new(EditedChart::new(files, kept, &frame.session.store)),
            document,
            song,
            waveform: Vec::new(),
            waveform_job: Job::new(waveform),
            snap: Snap(2),
            tool: Tool::Draw,
            speed_percent: 100,
            playback: None,
            snippet_end: None,
            hands: Hands::default(),
            keyboard: Keyboard::default(),
            page: None,
            has_sounds: false,
            last_frame: None,
            asked_to_leave: None,
        }
    }

    fn viewport(&self, screen: Screen) -> Viewport {
        let field = toolbar::Places::on(screen, self.tool).field;
        Viewport::new(field, screen, self.document.chart().lanes, self.cursor, self.zoom)
    }

    fn song_length(&self) -> Option<Micros> {
        (!self.waveform.is_empty())
            .then(|| Micros::from_seconds(self.waveform.len() as f64 / SLICES_PER_SECOND))
    }

    fn cursor_step(&self) -> f64 {
        self.document.tempo().step_at(self.cursor)
    }

    /// Moves the cursor, and the sound with it.
    fn seek(&mut self, time: Micros) {
        self.cursor = time.clamp(self.survey.span.start, self.survey.span.end);
        if let Some(playback) = &mut self.playback {
            playback.stale = true;
        }
    }

    fn seek_step(&mut self, step: f64) {
        self.seek(self.document.tempo().time_at(step));
    }

    /// Makes an edit, or says why not.
    fn edit(&mut self, frame: &mut Frame, edit: impl FnOnce(&mut Document) -> Result<(), Refusal>) {
        if let Err(refusal) = edit(&mut self.document) {
            frame.session.notices.replace(refusal);
        }
        if self.survey.revision != self.document.revision() {
            self.hands.let_go();
            self.survey = Survey::of(&self.document, self.song_length());
        }
    }

    /// Before another scene or page takes over.
    fn rest(&mut self, frame: &mut Frame) {
        self.stop(frame);
        (self.hands, self.keyboard, self.has_sounds) = Default::default();
        self.autosave.flush(&self.document, frame);
    }
}

/// Bars count from 1, in fours.
fn bar_of(step: f64) -> i64 {
    (step / (4.0 * STEPS_PER_BEAT) + 1e-6).floor() as i64 + 1
}

impl Scene for Editor {
    fn update(&mut self, frame: &mut Frame) -> Next {
        if !std::mem::replace(&mut self.has_sounds, true) {
            let chart = self.document.chart();
            frame.speaker.load(self.song.as_ref(), tones::bank(chart.vibe, chart.lanes));
        }
        if let Some(waveform) = self.waveform_job.poll() {
            self.waveform = waveform;
            self.survey = Survey::of(&self.document, self.song_length());
        }
        let seconds =
            self.last_frame.replace(frame.now).map_or(0.0, |last| (frame.now - last).seconds().min(0.1));
        self.listen(frame);
        for &event in frame.events {
            if matches!(event.kind, EventKind::FocusLost | EventKind::SoundInterrupted) {
                self.rest(frame);
            } else if self.page.is_some() {
                self.take_on_page(event);
            } else if let next @ Some(_) = self.take_key(event, frame) {
                return next;
            } else {
                self.take_pointer(event, frame);
            }
        }
        self.repeat_key(frame);
        self.move_hands(seconds as f32, frame);
        self.conduct(frame);
        self.autosave.keep_up(&self.document, frame);
        None
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        wallpaper::draw(canvas);
        if self.page.is_none() {
            grid::draw(self, canvas, frame);
        }
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Next {
        if self.page.is_some() {
            return self.page_controls(ui, frame);
        }
        let next = self.command(toolbar::controls(self, ui, frame)?, frame);
        if self.page.is_some() {
            ui.turn_page();
        }
        next
    }

    fn claims(&self, event: EventKind) -> bool {
        match (&self.page, event) {
            (None, EventKind::KeyDown(key)) if key.is_on_pad() => {
                self.is_recording() && self.key_lanes[usize::from(key.0)].is_some()
            }
            (None, EventKind::KeyDown(key)) => ![Key::TAB, Key::ENTER, Key::ESCAPE].contains(&key),
            _ => false,
        }
    }

    fn lanes(&self, screen: Screen) -> Option<LaneMap> {
        self.is_recording().then(|| self.viewport(screen).lane_map(self.key_lanes))
    }

    fn put_away(&mut self, frame: &mut Frame) {
        self.rest(frame);
    }

    fn makes_way(&mut self, frame: &mut Frame) -> bool {
        self.rest(frame);
        self.autosave.trouble().is_none()
    }
}
