//! The editor's keyboard.

use super::commands::Command;
use super::{Editor, Tool};
use crate::chart::SAME_STEP;
use crate::controls::Key;
use crate::platform::{Event, EventKind};
use crate::round::Holder;
use crate::screens::{Frame, Step};
use crate::ui::Held;

const ARROWS: [Key; 4] = [Key::LEFT, Key::UP, Key::RIGHT, Key::DOWN];

#[derive(Default)]
pub struct Keyboard {
    pub shift: bool,
    pub control: bool,
    repeating: Option<(Key, Held)>,
}

fn command_of(event: EventKind, tool: Tool) -> Option<Command> {
    Some(match event {
        EventKind::Shortcut('z') => Command::Undo,
        EventKind::Shortcut('Z' | 'y') => Command::Redo,
        EventKind::Shortcut('a') => Command::All,
        EventKind::Shortcut('x') => Command::Cut,
        EventKind::Shortcut('c') => Command::Copy,
        EventKind::Shortcut('v') => Command::Paste,
        EventKind::Shortcut('s') => Command::Save,
        EventKind::KeyDown(Key::SPACE) => Command::Play,
        EventKind::KeyDown(Key::DELETE | Key::BACKSPACE) if tool == Tool::Time => Command::RemoveChange,
        EventKind::KeyDown(Key::DELETE | Key::BACKSPACE) => Command::Delete,
        EventKind::KeyDown(Key(letter)) => match letter {
            b'R' => Command::Record,
            b'T' => Command::Test,
            b'Q' => Command::Use(Tool::Draw),
            b'N' => Command::Brush,
            b'W' => Command::Use(Tool::Select),
            b'B' => Command::Use(Tool::Time),
            b'A' if tool == Tool::Time => Command::AddChange,
            b'C' => Command::Charts,
            b'[' => Command::Turn(-1),
            b']' => Command::Turn(1),
            b'X' => Command::Section,
            b'O' => Command::Retake,
            b'P' => Command::Repeat,
            b'M' => Command::Mirror,
            b'G' => Command::Align,
            b'E' => Command::NextSnag,
            b'H' => Command::Help,
            b'-' => Command::ZoomOut,
            b'=' | b'+' => Command::ZoomIn,
            b'\\' => Command::Speed,
            _ => return None,
        },
        _ => return None,
    })
}

impl Editor {
    pub(super) fn take_key(&mut self, event: Event, frame: &mut Frame) -> Step {
        let (key, down) = match event.kind {
            EventKind::KeyDown(key) => (key, true),
            EventKind::KeyUp(key) => (key, false),
            other => return self.shortcut(other, frame),
        };
        // The arrows and a gamepad play lanes only while recording.
        let draws = self.playback.is_none() && self.tool != Tool::Time;
        let writes = self.is_recording() || draws && !key.is_on_pad() && !ARROWS.contains(&key);
        match (key, self.key_lanes[usize::from(key.0)].filter(|_| writes)) {
            (Key::CONTROL, _) => self.keyboard.control = down,
            (Key::LEFT_SHIFT | Key::RIGHT_SHIFT, None) => self.keyboard.shift = down,
            _ if !down => {
                if self.keyboard.repeating.take_if(|(held, _)| *held == key).is_some() {
                    self.document.group(self.is_recording());
                }
                self.lift_pen(Holder::Key(key.0), event.at, frame);
            }
            _ if self.keyboard.control => {}
            (_, Some(lane)) => {
                self.hands.let_go();
                self.lower_pen(Holder::Key(key.0), lane.into(), event.at);
            }
            _ if self.steer(key, frame) => {
                self.keyboard.repeating = Some((key, Held::since(frame.seconds())))
            }
            _ => return self.shortcut(event.kind, frame),
        }
        Step::Stay
    }

    fn shortcut(&mut self, event: EventKind, frame: &mut Frame) -> Step {
        command_of(event, self.tool).map_or(Step::Stay, |command| self.command(command, frame))
    }

    pub(super) fn repeat_key(&mut self, frame: &mut Frame) {
        let Some((key, held)) = &mut self.keyboard.repeating else { return };
        if let (key, Some(_)) = (*key, held.repeat(frame.seconds())) {
            self.steer(key, frame);
        }
    }

    /// Says whether the key is one that repeats.
    fn steer(&mut self, key: Key, frame: &mut Frame) -> bool {
        let sign: i8 = if matches!(key, Key::UP | Key::PAGE_UP | Key::RIGHT | Key(b'.')) { 1 } else { -1 };
        let (step, snap) = (self.cursor_step(), self.snap);
        let moves_notes =
            !self.document.selection().is_empty() && !self.keyboard.shift && self.hands.pens.is_empty();
        match key {
            _ if self.is_recording() => return false,
            Key::UP | Key::DOWN if self.tool == Tool::Time => self.step_a_beat(sign, frame),
            Key::LEFT | Key::RIGHT | Key(b',' | b'.') if self.tool == Tool::Time => {
                // All that one press does is undone at once.
                self.document.group(true);
                self.nudge(sign, !ARROWS.contains(&key), frame);
            }
            Key::UP | Key::DOWN if moves_notes => {
                self.edit(frame, |document| document.shift(snap.line(sign.into()), 0))
            }
            Key::LEFT | Key::RIGHT if moves_notes => {
                self.edit(frame, |document| document.shift(0.0, sign.into()))
            }
            Key::LEFT | Key::RIGHT if self.hands.pens.is_empty() => {
                self.snap = snap.turned(sign > 0);
                return false;
            }
            Key::LEFT | Key::RIGHT => {
                for pen in &mut self.hands.pens {
                    pen.stroke.cross(f32::from(pen.stroke.at) + f32::from(sign));
                }
            }
            Key::UP => self.walk(snap.line(snap.line_after(step))),
            Key::DOWN => self.walk(snap.line(snap.line_before(step))),
            Key::PAGE_UP | Key::PAGE_DOWN => {
                let from = snap.nearest(step);
                let bar = self.bar_at(if sign > 0 { from } else { self.bar_at(from).first_step - SAME_STEP });
                self.walk(from + f64::from(sign) * (bar.end_step - bar.first_step))
            }
            Key::HOME => self.walk(self.document.extent().map_or(0.0, |[first, _]| first)),
            Key::END => self.walk(self.document.extent().map_or(f64::from(i32::MAX), |[_, last]| last)),
            _ => return false,
        }
        self.hands.let_go();
        true
    }

    /// With Shift, selects all that the cursor passes.
    fn walk(&mut self, to: f64) {
        let from = self.cursor_step();
        if self.keyboard.shift && self.tool != Tool::Time {
            let passed = from.min(to) - SAME_STEP..=from.max(to) + SAME_STEP;
            self.document.select(&|_, note, selected| selected || passed.contains(&note.step));
            self.tool = Tool::Select;
        }
        self.seek_step(to);
    }
}
