//! The round scene: dates each input by the song clock, then advances the round, then draws it.

mod feedback;
mod hints;
mod input;
mod lesson;
mod menu;
mod mode;
mod view;

use std::ops::Range;

pub use lesson::Lesson;
pub use mode::{Drill, Mode};

use super::conductor::Conductor;
use super::results::Results;
use super::shop::Opening;
use super::song_list::SongList;
use super::{Frame, Next, Scene, go};
use crate::art::{Dye, Venue, sprite};
use crate::audio::tones::{self, Tone};
use crate::chart::{Chart, Micros};
use crate::controls::{Key, KeyLanes, Row};
use crate::platform::{Device, LaneMap, Show};
use crate::progress::{Lineage, Switch};
use crate::render::hud::Percent;
use crate::render::{Canvas, Layout, Rect, Screen, View};
use crate::round::{Event, Moment, Performance, Phase, Replay, Report, Round, Rules, Sheet};
use crate::ui::Ui;
use feedback::Feedback;

const COUNT: Micros = Micros::from_ms(700);
const COUNTS: i64 = 3;
/// From the last note's end to the start of the fade, at most.
const RING_OUT: Micros = Micros::from_ms(900);
/// The shown lead closes this share of its gap each frame, so that two hits a moment apart do not flicker.
const LEAD_EASING: f64 = 0.08;

pub struct RoundScene {
    show: Show,
    mode: Mode,
    performance: Performance,
    /// The best run, and how far the player is ahead of it.
    ghost: Option<(Performance, f64)>,
    conductor: Conductor,
    feedback: Feedback,
    view: View,
    key_lanes: KeyLanes,
    /// On the keyboard and on a gamepad.
    lane_keys: [Vec<Key>; 2],
    retry_keys: Vec<Key>,
    tones_on_notes: bool,
    hints: Vec<(Range<Micros>, String)>,
    /// The song times that the scene lasts, and the one that it shows.
    span: Range<Micros>,
    position: Micros,
    fading: bool,
}

impl RoundScene {
    pub fn new(show: Show, mode: Mode, frame: &mut Frame) -> Self {
        frame.speaker.load(show.song.as_ref(), tones::bank(show.chart.vibe, show.chart.lanes));
        frame.session.visit(Venue::of_chart(show.chart.venue.as_deref()));
        Self::from_the_top(show, mode, false, frame)
    }

    /// For a show whose sounds are loaded.
    fn from_the_top(show: Show, mode: Mode, is_retry: bool, frame: &mut Frame) -> Self {
        let former = mode.former_chart(&show.chart);
        let chart = former.as_ref().unwrap_or(&show.chart);
        let (settings, sheet, speed) = (frame.session.settings(), mode.sheet(chart), mode.speed());
        // A section has its whole chart's offset.
        let offset = settings.offset(frame.session.save().tuned_hash(&Lineage::of(chart)), speed);
        let (tones_on_notes, view, span) =
            (settings.output().tones_on_notes, View::of(settings), mode.span(&sheet));
        let row = |row| [false, true].map(|on_pad| settings.bindings.row(row, on_pad));
        let (save, device, lane_keys) =
            (frame.session.save(), frame.session.device, row(Row::Lanes(show.chart.lanes)));
        let is_newcomer =
            frame.session.guests.is_some() && !save.welcomed && save.records.entries().is_empty();
        let keys = &lane_keys[usize::from(device == Device::Pad)];
        let hints = if is_newcomer { hints::hints(&sheet, span.start, device, keys) } else { Vec::new() };
        // Only a first try waits for the hints to be read.
        let start =
            hints.first().filter(|_| !is_retry).map_or(span.start, |(times, _)| times.start.min(span.start));
        let span = start + offset.min(Micros::ZERO)..span.end + offset;
        let mut conductor =
            Conductor::new(mode.cues(&sheet, tones_on_notes), show.song.is_none().then_some(&sheet), speed);
        conductor.start(frame.speaker, span.start, frame.now);
        let readable =
            if settings.is_on(Switch::ONE_SPEED) { view.fall_time } else { sheet.readable_fall_time() };
        let rules = mode.rules(frame.session.rules());
        let ghost = match &mode {
            Mode::Live { ghost: Some(best) } => Some((ghost_of(best, chart, rules, offset), 0.0)),
            _ => None,
        };
        Self {
            hints,
            performance: Performance::new(Round::new(sheet.clone(), rules, offset), mode.script(&sheet)),
            ghost,
            conductor,
            feedback: Feedback::default(),
            // These two are in real time, whatever the speed.
            view: View {
                fall_time: view.fall_time.min(readable).scaled(speed),
                visual_offset: view.visual_offset.scaled(speed),
                ..view
            },
            key_lanes: settings.bindings.key_lanes(show.chart.lanes),
            lane_keys,
            retry_keys: row(Row::Retry).concat(),
            tones_on_notes,
            position: span.start,
            span,
            fading: false,
            show,
            mode,
        }
    }

    fn restart(&mut self, frame: &mut Frame) {
        *self = Self::from_the_top(self.show.clone(), self.mode.clone(), true, frame);
    }

    fn layout(&self, screen: Screen) -> Layout {
        Layout::new(screen, self.show.chart.lanes, self.view.lane_share)
    }

    fn is_paused(&self) -> bool {
        matches!(self.performance.phase(), Phase::Paused { .. })
    }

    fn is_watched(&self) -> bool {
        matches!(self.mode, Mode::Watch(_))
    }

    fn count(&self) -> Micros {
        COUNT.scaled(self.conductor.speed)
    }

    fn pause(&mut self, time: Micros, frame: &mut Frame) {
        self.performance.pause(time, &mut |event, round| self.feedback.show(event, round, false, frame));
        frame.speaker.stop();
    }

    fn resume(&mut self, frame: &mut Frame) {
        let Phase::Paused { at } = self.performance.phase() else { return };
        self.performance.resume();
        self.fading = false;
        let count_in = if self.is_watched() { Micros::ZERO } else { Micros(self.count().0 * COUNTS) };
        self.conductor.start(frame.speaker, at - count_in, frame.now);
        frame.speaker.sound(Tone::Accent);
    }

    /// Plays a script again up to `position`, since a round cannot run backwards.
    fn seek(&mut self, position: Micros, frame: &mut Frame) {
        let old = self.performance.round();
        let round = Round::new(old.sheet().clone(), old.rules(), old.offset());
        self.performance = Performance::new(round, self.mode.script(old.sheet()));
        self.performance.advance(position, &mut |_, _| {});
        (self.position, self.fading) = (position, false);
        self.conductor.start(frame.speaker, position, frame.now);
    }

    fn advance(&mut self, frame: &mut Frame) {
        self.position = self.conductor.conduct(frame.speaker, frame.now);
        let scripted = self.performance.is_auto();
        self.performance.advance(self.position, &mut |event, round| {
            let is_move = |note: usize| round.sheet().notes()[note].kind.target().is_some();
            let by_drag = scripted && !matches!(event, Event::Hit { note, .. } if !is_move(note));
            self.feedback.show(event, round, by_drag, frame);
        });
        let round = self.performance.round();
        if let Some((ghost, lead)) = &mut self.ghost {
            ghost.advance(self.position, &mut |_, _| {});
            *lead += LEAD_EASING * (round.tally().score as f64 - ghost.round().tally().score as f64 - *lead);
        }
        feedback::direct(&mut frame.session.stage, round, self.position - round.offset());
        let outro = self.span.end - round.offset() - round.sheet().end();
        let fade = outro - RING_OUT.min(outro.scaled(0.5));
        if self.position >= self.span.end - fade && !std::mem::replace(&mut self.fading, true) {
            frame.speaker.fade_out(fade);
        }
    }

    fn finish(&mut self, frame: &mut Frame) -> Next {
        frame.speaker.stop();
        let report = || Report::of(self.performance.round());
        match &mut self.mode {
            Mode::Practice(drill) => (drill.passes, drill.accuracy) = (drill.passes + 1, report().accuracy),
            Mode::Lesson(lesson) => {
                let Some(next) = lesson.after(&report()) else { return leave_tutorial(frame) };
                (*lesson, self.show) = (next, next.show());
            }
            Mode::Trial { .. } => {
                frame.session.notices.replace(format!("Test play: {}", Percent(report().accuracy)));
                return frame.session.parked.take();
            }
            mode => return go(Results::new(self.show.clone(), mode.clone(), &self.performance, frame)),
        }
        self.restart(frame);
        None
    }
}

/// A best from before a correction plays the chart of then, moved so that it keeps pace with the player's.
fn ghost_of(best: &Replay, chart: &Chart, rules: Rules, offset: Micros) -> Performance {
    let former = best.former_chart(chart);
    let played = former.as_ref().unwrap_or(chart);
    let moved = Micros::from_fractional_ms(chart.offset_ms - played.offset_ms);
    Performance::new(Round::new(Sheet::new(played), rules, offset + moved), Some(best.script()))
}

fn leave_tutorial(frame: &mut Frame) -> Next {
    frame.speaker.stop();
    if frame.session.save().has_gift() { go(Opening::gift()) } else { go(SongList::default()) }
}

impl Scene for RoundScene {
    fn update(&mut self, frame: &mut Frame) -> Next {
        if !self.is_paused() {
            self.conductor.listen(frame.speaker);
        }
        if let next @ Some(_) = frame.events.iter().find_map(|&event| self.take(event, frame)) {
            return next;
        }
        if self.is_paused() {
            return None;
        }
        self.advance(frame);
        (self.position >= self.span.end && self.performance.round().is_over()).then(|| self.finish(frame))?
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        view::draw(self, canvas, frame);
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Next {
        menu::controls(self, ui, frame)
    }

    fn listens(&self, _now: Moment) -> bool {
        self.is_paused() || self.is_watched()
    }

    fn wiped(&self, screen: Screen) -> Rect {
        self.layout(screen).hall()
    }

    fn prepare(&self, canvas: &mut Canvas) {
        canvas.has(sprite::NOTE, &Dye::NONE);
        if self.ghost.is_some() {
            canvas.has(sprite::ICON_GHOST, &Dye::NONE);
        }
        let chart = &self.show.chart;
        let labels =
            [Some(&chart.title), chart.artist.as_ref(), chart.difficulty.as_ref(), chart.left_out.as_ref()];
        canvas.prepare(
            (' '..='~')
                .chain("…·".chars())
                .chain(labels.into_iter().flatten().flat_map(|label| label.chars())),
        );
    }

    fn lanes(&self, screen: Screen) -> Option<LaneMap> {
        let silent = self.is_paused() || self.performance.is_auto() || self.tones_on_notes;
        (!silent).then(|| self.layout(screen).lane_map(self.key_lanes))
    }

    fn makes_way(&mut self, _frame: &mut Frame) -> bool {
        false
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn is_aside(&self) -> bool {
        matches!(self.mode, Mode::Trial { .. })
    }

    fn has_guests(&self) -> bool {
        true
    }
}
