//! Fingers and the mouse on the editor's field: drawing, selecting, moving, timing, scrubbing and pinching.

use super::beats::{Handle, Trial};
use super::playback::Pen;
use super::viewport::{Viewport, within_zooms};
use super::{Editor, Tool};
use crate::chart::{Micros, Note};
use crate::editor::{Snap, Stroke};
use crate::platform::{Event, EventKind, PointerPhase};
use crate::render::{Rect, Vec2, vec2};
use crate::round::{Holder, Moment};
use crate::screens::Frame;

/// A finger that moves less than this is tapping.
const SLOP: f32 = 10.0;
/// The same for the grid, which is seldom far from where it belongs.
const FINE_SLOP: f32 = 4.0;
/// So near the field's top or bottom, a drag scrolls it, at up to this many points a second.
const EDGE: f32 = 24.0;
const EDGE_SPEED: f32 = 500.0;
/// A fling slows by a factor of e in one over this many seconds.
const FRICTION: f32 = 4.0;

#[derive(Clone, Copy)]
pub enum Grip {
    /// With the note that it began on, which a tap removes.
    Drawing(Stroke, Option<usize>),
    Boxing {
        from: Micros,
    },
    Moving {
        note: usize,
        was_selected: bool,
        from_step: f64,
        steps: f64,
        lanes: i32,
    },
    Timing {
        handle: Handle,
        from: Micros,
    },
    /// In points a second.
    Scrubbing {
        speed: f32,
    },
    Mapping,
    Pinching,
}

#[derive(Clone, Copy)]
struct Finger {
    id: u32,
    landed: Vec2,
    at: Vec2,
    since: Moment,
    moved: bool,
}

#[derive(Default)]
pub struct Hands {
    fingers: Vec<Finger>,
    pub grip: Option<Grip>,
    pub trial: Option<Trial>,
    pub pens: Vec<Pen>,
    /// Where the mouse rests.
    pub hover: Option<Vec2>,
    /// In points a second.
    fling: f32,
}

impl Hands {
    pub fn selection_box(&self, view: &Viewport) -> Option<Rect> {
        let (Some(Grip::Boxing { from }), [finger]) = (self.grip, &self.fingers[..]) else { return None };
        let corner = vec2(finger.landed.x, view.y_of(from));
        let (least, size) = (corner.min(finger.at), (corner - finger.at).abs());
        finger.moved.then_some(Rect::new(least.x, least.y, size.x, size.y))
    }

    pub fn has_moved(&self) -> bool {
        self.fingers.iter().any(|finger| finger.moved)
    }

    /// Forgets all that depends on the notes or the cursor staying as they are.
    pub fn let_go(&mut self) {
        (self.grip, self.trial, self.fling) = (None, None, 0.0);
    }
}

impl Editor {
    /// The note or mine whose head is nearest a point, or else a hold whose tail is under it.
    fn note_at(&self, point: Vec2, view: &Viewport) -> Option<usize> {
        let tempo = self.document.tempo();
        let [from, step, to] =
            [0.5, 0.0, -0.5].map(|sizes| tempo.step_at(view.time_at(point.y + sizes * view.note_size)));
        // On a fine grid, the next line must still take a note.
        let reach = if self.tool == Tool::Draw { 0.5 * self.snap.steps() } else { f64::MAX };
        let distance = |index: usize| {
            let note = self.document.piece(index);
            let on_head = (from..=to).contains(&note.step) && (note.step - step).abs() <= reach;
            let on_tail = note.kind.is_sustained() && (note.step..note.end_step()).contains(&step);
            ((view.across(point.x) - f32::from(note.lane)).abs() <= 0.5 && (on_head || on_tail))
                .then(|| ((note.step - step).abs(), index))
        };
        self.document
            .around(from, to)
            .chain(self.document.mines_around(from, to))
            .filter_map(distance)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, index)| index)
    }

    pub(super) fn take_pointer(&mut self, event: Event, frame: &mut Frame) {
        let view = self.viewport(frame.surface);
        let (id, phase, point) = match event.kind {
            EventKind::Pointer { id, phase, x, y } => (id, phase, vec2(x, y)),
            EventKind::Wheel(notches) if !self.is_recording() => return self.turn_wheel(notches, &view),
            _ => return,
        };
        let place = self.hands.fingers.iter().position(|finger| finger.id == id);
        self.hands.hover = (phase == PointerPhase::Move && place.is_none()).then_some(point);
        let (holder, across) = (Holder::Pointer(id), view.across(point.x));
        match (phase, place) {
            (PointerPhase::Down, _) if !view.field.contains(point) => {}
            (PointerPhase::Down, _) if self.is_recording() => self.lower_pen(holder, across, event.at),
            (PointerPhase::Down, _) => {
                self.hands.fingers.retain(|finger| finger.id != id);
                self.hands.fingers.push(Finger {
                    id,
                    landed: point,
                    at: point,
                    since: event.at,
                    moved: false,
                });
                self.hands.let_go();
                self.hands.grip = Some(self.grip_at(point, &view, frame));
                self.follow(frame);
            }
            (PointerPhase::Move, None) => {
                for pen in self.hands.pens.iter_mut().filter(|pen| pen.holder == holder) {
                    pen.stroke.cross(across);
                }
            }
            (_, None) => self.lift_pen(holder, event.at, frame),
            (PointerPhase::Move, Some(place)) => self.drag(place, point, event.at, frame),
            (PointerPhase::Up | PointerPhase::Cancel, Some(place)) => {
                if phase == PointerPhase::Up {
                    self.release(self.hands.fingers[place], event.at, frame);
                }
                self.hands.fingers.retain(|finger| finger.id != id);
                self.hands.trial = None;
                self.hands.grip = self.hands.grip.filter(|_| !self.hands.fingers.is_empty());
            }
        }
    }

    fn turn_wheel(&mut self, notches: f32, view: &Viewport) {
        if self.keyboard.control {
            self.zoom = within_zooms(self.zoom * (-0.3 * notches.clamp(-1.0, 1.0)).exp2());
        } else {
            self.seek(self.cursor - view.length_of(56.0 * notches));
        }
    }

    fn grip_at(&mut self, point: Vec2, view: &Viewport, frame: &mut Frame) -> Grip {
        let (pinches, time) = (self.hands.fingers.len() > 1, view.time_at(point.y));
        if pinches || !view.band.contains(point) || self.tool == Tool::Time {
            self.stop(frame);
        }
        if let Some(handle) = self.handle_at(point, view).filter(|_| !pinches) {
            return Grip::Timing { handle, from: time };
        }
        let (step, hit) = (self.document.tempo().step_at(time), self.note_at(point, view));
        match (self.tool, hit) {
            _ if pinches => Grip::Pinching,
            _ if view.map.contains(point) => Grip::Mapping,
            (tool, _) if tool == Tool::Time || view.wave.contains(point) => Grip::Scrubbing { speed: 0.0 },
            (Tool::Draw, _) if !self.keyboard.shift => {
                Grip::Drawing(Stroke::begin(view.across(point.x), step, self.document.chart().lanes), hit)
            }
            (_, None) => Grip::Boxing { from: time },
            (_, Some(note)) => {
                let (was_selected, adds) = (self.document.is_selected(note), self.keyboard.shift);
                self.document
                    .select(&|index, _, selected| index == note || selected && (was_selected || adds));
                self.tool = Tool::Select;
                Grip::Moving { note, was_selected, from_step: step, steps: 0.0, lanes: 0 }
            }
        }
    }

    fn drag(&mut self, place: usize, point: Vec2, at: Moment, frame: &mut Frame) {
        let (view, before) = (self.viewport(frame.surface), self.hands.fingers[place]);
        let slop = if matches!(self.hands.grip, Some(Grip::Timing { .. })) { FINE_SLOP } else { SLOP };
        let moved = before.moved || point.distance(before.landed) > slop;
        self.hands.fingers[place] = Finger { at: point, since: at, moved, ..before };
        let pulled = point.y - before.at.y;
        match (&mut self.hands.grip, &self.hands.fingers[..]) {
            (Some(Grip::Scrubbing { speed }), _) => {
                *speed = speed.midpoint(pulled / ((at - before.since).seconds() as f32).max(0.008));
                self.seek(self.cursor + view.length_of(pulled));
                self.taste(frame);
            }
            // What is under the finger that rests stays there.
            (Some(Grip::Pinching), [first, second]) => {
                let other = if place == 0 { second.at } else { first.at };
                let [then, now] = [before.at, point].map(|at| at.distance(other).max(40.0));
                let held = view.time_at(before.at.midpoint(other).y);
                self.zoom = within_zooms(self.zoom * now / then);
                let slipped = held - self.viewport(frame.surface).time_at(point.midpoint(other).y);
                self.seek(self.cursor + slipped);
            }
            _ => self.follow(frame),
        }
    }

    /// Brings the grip up to where the finger is on the grid, which may have scrolled under it.
    fn follow(&mut self, frame: &mut Frame) {
        let (view, snap) = (self.viewport(frame.surface), self.snap);
        let [finger] = self.hands.fingers[..] else { return };
        let step = self.document.tempo().step_at(view.time_at(finger.at.y));
        match &mut self.hands.grip {
            Some(Grip::Mapping) => {
                self.seek(self.survey.time_at((view.map.bottom() - finger.at.y) / view.map.h))
            }
            &mut Some(Grip::Timing { handle, from }) if finger.moved => {
                self.try_drag(handle, view.time_at(finger.at.y) - from, &view)
            }
            Some(Grip::Drawing(stroke, _)) if finger.moved => {
                stroke.cross(view.across(finger.at.x));
                stroke.stretch(step);
            }
            Some(Grip::Moving { from_step, steps, lanes, .. }) if finger.moved => {
                *steps = snap.nearest(step - *from_step);
                *lanes = self
                    .document
                    .room_across(((finger.at.x - finger.landed.x) / view.lane_width).round() as i32);
            }
            _ => {}
        }
    }

    pub(super) fn paint(&mut self, note: Note, frame: &mut Frame) {
        let brush = self.brush;
        self.sound(note.lane, frame);
        self.edit(frame, |document| document.paint(note, brush));
    }

    fn release(&mut self, finger: Finger, at: Moment, frame: &mut Frame) {
        let (view, adds) = (self.viewport(frame.surface), self.keyboard.shift);
        match self.hands.grip {
            Some(Grip::Drawing(_, Some(note))) if !finger.moved => {
                self.edit(frame, |document| document.remove(note))
            }
            Some(Grip::Drawing(stroke, _)) => self.paint(stroke.note(self.snap), frame),
            Some(Grip::Boxing { .. }) => {
                let (area, tempo) = (self.hands.selection_box(&view), self.document.tempo().clone());
                let reach = Vec2::splat(0.3 * view.note_size);
                self.document.select(&|_, note, selected| {
                    let corner = view.figure(note, &tempo).path[0] - reach;
                    let head = Rect::new(corner.x, corner.y, 2.0 * reach.x, 2.0 * reach.y);
                    selected && adds || area.is_some_and(|area| area.overlaps(&head))
                });
                self.tool = Tool::Select;
            }
            Some(Grip::Moving { steps, lanes, .. }) if finger.moved => {
                self.edit(frame, |document| document.shift(steps, lanes))
            }
            Some(Grip::Moving { note, was_selected: true, .. }) => {
                self.document.select(&|index, _, selected| selected && index != note)
            }
            Some(Grip::Timing { .. }) if finger.moved => self.end_drag(frame),
            Some(Grip::Timing { handle, .. }) => self.seek_step(self.step_of_handle(handle)),
            Some(Grip::Mapping) if !finger.moved && self.tool == Tool::Select => self.select_section(),
            Some(Grip::Scrubbing { .. }) if !finger.moved => {
                let snap = if self.tool == Tool::Time { Snap(1) } else { self.snap };
                self.seek_step(snap.nearest(self.document.tempo().step_at(view.time_at(finger.at.y))));
            }
            Some(Grip::Scrubbing { speed }) if at - finger.since < Micros::from_ms(100) => {
                self.hands.fling = speed
            }
            _ => {}
        }
    }

    /// Is called each frame.
    pub(super) fn move_hands(&mut self, seconds: f32, frame: &mut Frame) {
        let view = self.viewport(frame.surface);
        let mut speed = self.hands.fling;
        self.hands.fling = if speed.abs() > 30.0 { speed * (-FRICTION * seconds).exp() } else { 0.0 };
        if let (Some(Grip::Drawing(..) | Grip::Boxing { .. } | Grip::Moving { .. }), [finger]) =
            (self.hands.grip, &self.hands.fingers[..])
            && (finger.at.y - finger.landed.y).abs() > SLOP
        {
            let past = |points: f32| (points / EDGE + 1.0).clamp(0.0, 1.0);
            speed = EDGE_SPEED * (past(view.field.y - finger.at.y) - past(finger.at.y - view.field.bottom()));
        }
        if speed != 0.0 && self.playback.is_none() {
            self.seek(self.cursor + view.length_of(speed * seconds));
        }
        self.follow(frame);
    }
}
