//! The round scene: dates each input by the song clock, then advances the round, then draws it.

mod conductor;
mod feedback;
mod view;

use super::results::Results;
use super::song_list::SongList;
use super::{Frame, Next, Scene};
use crate::art::{Dye, Venue, sprite};
use crate::audio::tones::{self, Tone};
use crate::chart::Micros;
use crate::platform::{Event, EventKind, Key, LaneMap, PointerPhase, Show};
use crate::render::{Canvas, Layout, Rect, Screen, vec2};
use crate::round::{Gesture, Heard, Holder, Performance, Phase, Report, Round, Sheet};
use crate::ui::{Button, Menu, row_or_column};
use conductor::Conductor;
use feedback::Feedback;

/// The least time before the first note, and the least silence before the song.
const LEAD_IN: Micros = Micros::from_ms(2800);
const BREATH: Micros = Micros::from_ms(500);
const COUNT: Micros = Micros::from_ms(700);
const COUNTS: i64 = 3;
/// From the last note's end to the start of the fade, and to the results.
const RING_OUT: Micros = Micros::from_ms(900);
const OUTRO: Micros = Micros::from_ms(2200);

#[derive(Clone, Copy)]
enum PauseAction {
    Resume,
    Retry,
    Quit,
}

pub struct RoundScene {
    show: Show,
    performance: Performance,
    conductor: Conductor,
    feedback: Feedback,
    menu: Menu,
    /// The song times at which the scene began, and which it shows.
    began: Micros,
    position: Micros,
    fading: bool,
}

impl RoundScene {
    pub fn new(show: Show, auto: bool, frame: &mut Frame) -> Self {
        let sheet = Sheet::new(&show.chart);
        frame.speaker.load(show.song.as_ref(), tones::bank(show.chart.vibe, sheet.lanes));
        frame.session.stage.venue = Venue::of_chart(show.chart.venue.as_deref());
        let began = (sheet.start() - LEAD_IN).min(-BREATH);
        let start = Heard { position: began, at: frame.now };
        let conductor = Conductor::start(frame.speaker, &sheet, start, show.song.is_none(), auto);
        Self {
            performance: Performance::new(Round::new(sheet, frame.session.rules, Micros::ZERO), auto),
            show,
            conductor,
            feedback: Feedback::default(),
            menu: Menu::default(),
            began,
            position: began,
            fading: false,
        }
    }

    pub fn performance(&self) -> &Performance {
        &self.performance
    }

    fn layout(&self, screen: Screen) -> Layout {
        Layout::new(screen, self.show.chart.lanes)
    }

    fn is_paused(&self) -> bool {
        matches!(self.performance.phase(), Phase::Paused { .. })
    }

    fn pause_buttons(screen: Screen) -> [Button<PauseAction>; 3] {
        let items =
            [("Resume", PauseAction::Resume), ("Retry", PauseAction::Retry), ("Quit", PauseAction::Quit)];
        row_or_column(items, screen.size / 2.0 - vec2(0.0, 50.0), None)
    }

    fn play_event(&mut self, event: Event, frame: &mut Frame) {
        let layout = self.layout(frame.screen);
        let time = self.conductor.position_at(event.at);
        let gesture = gesture_of(event.kind, layout.lane_map());
        let by_drag = matches!(gesture, Some((_, Gesture::Move { .. })));
        let listener = &mut |event, round: &Round| self.feedback.show(event, round, by_drag, frame);
        if let Some((holder, gesture)) = gesture {
            self.performance.act(time, holder, gesture, listener);
        }
        let pauses = match event.kind {
            EventKind::KeyDown(Key::ESCAPE | Key(b'P'))
            | EventKind::FocusLost
            | EventKind::SoundInterrupted => true,
            EventKind::Pointer { phase: PointerPhase::Down, x, y, .. } => {
                layout.pause_button.contains(vec2(x, y))
            }
            _ => false,
        };
        // Once the last note is settled there is nothing left to pause for.
        if pauses && !self.performance.round().is_over() {
            self.performance.pause(time, listener);
            frame.speaker.stop();
            self.menu = Menu::default();
        }
    }

    fn paused_event(&mut self, event: Event, frame: &mut Frame) -> Next {
        if let Some((holder, gesture)) = gesture_of(event.kind, self.layout(frame.screen).lane_map()) {
            self.performance.act(self.position, holder, gesture, &mut |_, _| {});
        }
        let action = match event.kind {
            EventKind::KeyDown(Key::ESCAPE | Key(b'P')) => Some(PauseAction::Resume),
            EventKind::KeyDown(Key(b'R')) => Some(PauseAction::Retry),
            other => self.menu.handle(other, &Self::pause_buttons(frame.screen)),
        };
        match action {
            Some(PauseAction::Resume) => self.resume(frame),
            Some(PauseAction::Retry) => {
                return Self::new(self.show.clone(), self.performance.is_auto(), frame).into();
            }
            Some(PauseAction::Quit) => return SongList::default().into(),
            None => {}
        }
        Next::Stay
    }

    fn resume(&mut self, frame: &mut Frame) {
        let Phase::Paused { at } = self.performance.phase() else { return };
        self.performance.resume();
        self.fading = false;
        let start = Heard { position: at - Micros(COUNT.0 * COUNTS), at: frame.now };
        let (sheet, auto) = (self.performance.round().sheet(), self.performance.is_auto());
        self.conductor = Conductor::start(frame.speaker, sheet, start, self.show.song.is_none(), auto);
        frame.speaker.sound(Tone::Accent);
    }
}

fn gesture_of(event: EventKind, lanes: LaneMap) -> Option<(Holder, Gesture)> {
    let press = |x| lanes.lane_pressed(event).map(|lane| Gesture::Press { lane, x });
    match event {
        EventKind::KeyDown(key) => Some((Holder::Key(key.0), press(0.0)?)),
        EventKind::KeyUp(key) => Some((Holder::Key(key.0), Gesture::Release)),
        EventKind::Pointer { id, phase, x, .. } => {
            let gesture = match phase {
                PointerPhase::Down => press(lanes.across(x))?,
                PointerPhase::Move => Gesture::Move { x: lanes.across(x) },
                PointerPhase::Up | PointerPhase::Cancel => Gesture::Release,
            };
            Some((Holder::Pointer(id), gesture))
        }
        _ => None,
    }
}

impl Scene for RoundScene {
    fn update(&mut self, frame: &mut Frame) -> Next {
        if !self.is_paused() {
            self.conductor.listen(frame.speaker);
        }
        for &event in frame.events {
            if !self.is_paused() {
                self.play_event(event, frame);
            } else if let next @ Next::Scene(_) = self.paused_event(event, frame) {
                return next;
            }
            if event.kind == EventKind::FocusLost {
                self.performance.forget_hands();
            }
        }
        if self.is_paused() {
            return Next::Stay;
        }

        self.position = self.conductor.conduct(frame.speaker, self.performance.round().sheet(), frame.now);
        let auto = self.performance.is_auto();
        self.performance.advance(self.position, &mut |event, round| {
            let is_move = |note: usize| round.sheet().notes()[note].kind.target().is_some();
            let by_drag = auto && !matches!(event, crate::round::Event::Hit { note, .. } if !is_move(note));
            self.feedback.show(event, round, by_drag, frame);
        });

        let round = self.performance.round();
        feedback::direct(&mut frame.session.stage, round, self.position - round.offset());
        let since_end = self.position - round.offset() - round.sheet().end();
        if since_end >= RING_OUT && !std::mem::replace(&mut self.fading, true) {
            frame.speaker.fade_out(OUTRO - RING_OUT);
        }
        if since_end < OUTRO || !round.is_over() {
            return Next::Stay;
        }
        frame.speaker.stop();
        let report = Report::of(round);
        frame.session.finished = Some((report.clone(), self.performance.replay()));
        Results::new(self.show.clone(), report, auto, frame.seconds()).into()
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        view::draw(self, canvas, frame);
    }

    fn wiped(&self, screen: Screen) -> Rect {
        self.layout(screen).hall()
    }

    fn prepare(&self, canvas: &mut Canvas) {
        canvas.has(sprite::NOTE, &Dye::NONE);
        let chart = &self.show.chart;
        let labels = [Some(&chart.title), chart.artist.as_ref(), chart.difficulty.as_ref()];
        canvas.prepare(
            (' '..='~')
                .chain("…·".chars())
                .chain(labels.into_iter().flatten().flat_map(|label| label.chars())),
        );
    }

    fn lanes(&self, screen: Screen) -> Option<LaneMap> {
        (!self.is_paused() && !self.performance.is_auto()).then(|| self.layout(screen).lane_map())
    }
}
