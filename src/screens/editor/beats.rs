//! The Timing tool: the beats that can be taken hold of, and what dragging and nudging them does.

use std::iter::successors;

use super::viewport::Viewport;
use super::{Editor, Tool};
use crate::chart::{Chart, Micros, SAME_STEP, STEPS_PER_BEAT, TempoMap, tidy};
use crate::editor::{Keep, Timing, Warp, attack_near, first_anchor};
use crate::render::{Rect, Vec2, theme};
use crate::screens::Frame;

/// Knobs that would be closer than this are left out.
const LEAST_KNOB_GAP: f32 = 26.0;
const MAX_KNOBS: usize = 80;
const REACH: f32 = theme::TOUCH_TARGET / 2.0;
const FLAG_WIDTH: f32 = 84.0;
/// A dragged beat clings to a sound that begins this near, in points and at most in time.
const CLING: f32 = 7.0;
const LONGEST_CLING: Micros = Micros::from_ms(40);
const NUDGE_MS: f64 = 2.0;
const LARGE_NUDGE_MS: f64 = 10.0;

#[derive(Clone, Copy)]
pub enum Handle {
    /// By the step of the beat that is nearest the finger.
    Grid(f64),
    Knob(f64),
    /// By the change's place in the list.
    Flag(usize),
}

/// What the timing would be if the finger let go now.
pub struct Trial {
    warp: Warp,
    pub header: Chart,
    pub tempo: TempoMap,
    /// The sound that the beat clings to.
    pub attack: Option<Micros>,
}

fn step_of_count(tempo: &TempoMap, count: f64) -> f64 {
    tidy(tempo.bars().beat_of(count).0 * STEPS_PER_BEAT)
}

/// The beats or changes of tempo that come last before a step, and first after it.
fn beats_around(chart: &Chart, tempo: &TempoMap, step: f64) -> [f64; 2] {
    let count = |step: f64| tempo.bars().count_at(step / STEPS_PER_BEAT);
    let (from, to) = (step - SAME_STEP, step + SAME_STEP);
    let before = chart.tempo[..chart.tempo.partition_point(|change| change.step < from)].last();
    let after = chart.tempo.get(chart.tempo.partition_point(|change| change.step <= to));
    [
        step_of_count(tempo, count(from).floor()).max(before.map_or(f64::MIN, |change| change.step)),
        step_of_count(tempo, count(to).ceil()).min(after.map_or(f64::MAX, |change| change.step)),
    ]
}

/// The steps of those in sight: every beat, or every bar, or none, as there is room; and the changes of tempo.
pub fn knobs(chart: &Chart, tempo: &TempoMap, view: &Viewport) -> Vec<f64> {
    let [from, to] =
        [view.field.bottom() + REACH, view.field.y - REACH].map(|y| tempo.step_at(view.time_at(y)));
    let fits = |steps: f64| (to - from) / steps < f64::from(view.field.h / LEAST_KNOB_GAP);
    let is_shown = |&step: &f64| {
        let bar = tempo.bars().at(step);
        let begins_bar = step - bar.first_step < SAME_STEP;
        fits(STEPS_PER_BEAT)
            || begins_bar && fits(bar.end_step - bar.first_step)
            || change_on(chart, step).is_some()
    };
    let next = |&step: &f64| Some(beats_around(chart, tempo, step)[1]);
    let all = successors(next(&from.max(first_anchor(chart) - 2.0 * SAME_STEP)), next);
    all.take_while(|&step| step <= to).take(16 * MAX_KNOBS).filter(is_shown).take(MAX_KNOBS).collect()
}

pub fn change_on(chart: &Chart, step: f64) -> Option<usize> {
    let last = chart.tempo.partition_point(|change| change.step <= step + SAME_STEP).checked_sub(1)?;
    (chart.tempo[last].step >= step - SAME_STEP).then_some(last)
}

/// Of a change of tempo that is drawn at this height.
pub fn flag_area(view: &Viewport, y: f32) -> Rect {
    Rect::new(view.band.x + REACH, y - 12.0, FLAG_WIDTH.min(view.band.w - REACH), 24.0)
}

impl Editor {
    fn beat_near(&self, step: f64) -> f64 {
        let (chart, tempo) = (self.document.chart(), self.document.tempo());
        let [_, after] = beats_around(chart, tempo, step);
        let [before, _] = beats_around(chart, tempo, after);
        if step - before <= after - step { before } else { after }
    }

    /// The one that the line is on, or nearest to.
    pub(super) fn beat(&self) -> f64 {
        self.beat_near(self.cursor_step())
    }

    pub(super) fn change_at_the_line(&self) -> Option<usize> {
        change_on(self.document.chart(), self.beat())
    }

    /// `None` where a finger does as it does under the other tools.
    pub(super) fn handle_at(&self, point: Vec2, view: &Viewport) -> Option<Handle> {
        if self.tool != Tool::Time || view.map.contains(point) {
            return None;
        }
        let (chart, tempo) = (self.document.chart(), self.document.tempo());
        let gap = |step: f64| (view.y_of(tempo.time_at(step)) - point.y).abs();
        let nearest = |wanted: &dyn Fn(f64) -> bool| {
            let near =
                knobs(chart, tempo, view).into_iter().filter(|&step| gap(step) <= REACH && wanted(step));
            near.min_by(|&a, &b| gap(a).total_cmp(&gap(b)))
        };
        let handle = if (point.x - view.band.x).abs() <= REACH {
            nearest(&|_| true).map(Handle::Knob)
        } else if flag_area(view, point.y).contains(point) {
            nearest(&|step| change_on(chart, step).is_some())
                .and_then(|step| change_on(chart, step))
                .map(Handle::Flag)
        } else {
            None
        };
        let grid = || Handle::Grid(self.beat_near(tempo.step_at(view.time_at(point.y))));
        handle.or((point.x > view.band.x + REACH).then(grid))
    }

    pub(super) fn step_of_handle(&self, handle: Handle) -> f64 {
        match handle {
            Handle::Grid(step) | Handle::Knob(step) => step,
            Handle::Flag(index) => self.document.chart().tempo[index].step,
        }
    }

    /// The handle has been dragged so much later. A place that it cannot take leaves the trial as it was.
    pub(super) fn try_drag(&mut self, handle: Handle, by: Micros, view: &Viewport) {
        let was = self.document.tempo().time_at(self.step_of_handle(handle));
        let clings = !self.keyboard.shift && !matches!(handle, Handle::Flag(_));
        let attack = attack_near(&self.waveform, was + by, view.length_of(CLING).min(LONGEST_CLING))
            .filter(|_| clings);
        let ms = attack.unwrap_or(was + by).ms().round();
        let warp = match handle {
            Handle::Grid(_) => Warp::Shift(ms - was.ms()),
            Handle::Knob(step) => Warp::Pull { step, ms },
            Handle::Flag(index) => {
                Warp::Carry { index, step: self.beat_near(self.document.tempo().step_at(was + by)) }
            }
        };
        if self.hands.trial.as_ref().is_none_or(|trial| trial.warp != warp)
            && let Ok(header) = self.document.retimed(Timing::Warp(warp), self.keep)
        {
            self.hands.trial = Some(Trial { warp, tempo: header.tempo_map(), header, attack });
        }
    }

    pub(super) fn end_drag(&mut self, frame: &mut Frame) {
        if let Some(trial) = self.hands.trial.take() {
            self.warp(trial.warp, frame);
        }
    }

    pub(super) fn warp(&mut self, warp: Warp, frame: &mut Frame) {
        let keep = self.keep;
        self.has_timed = true;
        self.edit(frame, |document| document.retime(Timing::Warp(warp), keep));
    }

    /// Moves the whole grid a little, or only the beat at the line. A line that rests on a beat stays on it.
    pub(super) fn nudge(&mut self, sign: i8, is_of_the_beat: bool, frame: &mut Frame) {
        let (step, ms) =
            (self.beat(), f64::from(sign) * if self.keyboard.shift { LARGE_NUDGE_MS } else { NUDGE_MS });
        let was = self.document.tempo().time_at(step);
        let pulls = is_of_the_beat && step >= first_anchor(self.document.chart());
        self.warp(if pulls { Warp::Pull { step, ms: was.ms() + ms } } else { Warp::Shift(ms) }, frame);
        if self.playback.is_none() && self.cursor == was {
            self.seek_step(step);
        }
    }

    /// Takes the line to the next beat. With Shift, a change of tempo that it is on comes along.
    pub(super) fn step_a_beat(&mut self, sign: i8, frame: &mut Frame) {
        let around = beats_around(self.document.chart(), self.document.tempo(), self.cursor_step());
        let step = around[usize::from(sign > 0)];
        if let Some(index) = self.change_at_the_line().filter(|_| self.keyboard.shift) {
            self.warp(Warp::Carry { index, step }, frame);
        }
        self.seek_step(step);
    }

    pub(super) fn add_change(&mut self, frame: &mut Frame) {
        let step = self.beat();
        let change = Timing::Change { step, bpm: self.document.chart().bpm_at(step) };
        self.edit(frame, |document| document.retime(change, Keep::Steps));
        if self.playback.is_none() {
            self.seek_step(step);
        }
    }
}
