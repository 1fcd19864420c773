//! Input events, dated by when they happened, and the map from keys and screen to lanes.

use super::outline::Ask;
use crate::chart::Lane;
use crate::controls::{Key, KeyLanes};
use crate::round::Moment;

/// Fingers have other ids.
pub const MOUSE: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Down,
    Move,
    Up,
    /// The system took the finger away, which is no click.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EventKind {
    KeyDown(Key),
    /// A letter with Ctrl or Cmd, as the layout has it: in upper case with Shift.
    Shortcut(char),
    KeyUp(Key),
    Pointer {
        id: u32,
        phase: PointerPhase,
        x: f32,
        y: f32,
    },
    /// In notches, positive downwards.
    Wheel(f32),
    /// Text for the field that is being edited: a character, or one of the three below.
    Typed(char),
    /// By assistive technology, or by a text field of the page's.
    Asked(Ask),
    /// From Esc or the browser.
    Back,
    LeftFullScreen,
    FocusLost,
    SoundInterrupted,
}

pub const RUB_OUT: char = '\u{8}';
pub const CLEAR: char = '\u{18}';
pub const DONE: char = '\r';

/// What the player is using.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keys,
    Mouse,
    Touch,
    Pad,
}

impl EventKind {
    /// The device, if this is a press.
    pub fn pressed_on(self) -> Option<Device> {
        match self {
            Self::KeyDown(key) => Some(if key.is_on_pad() { Device::Pad } else { Device::Keys }),
            Self::Pointer { id: MOUSE, phase: PointerPhase::Down, .. } => Some(Device::Mouse),
            Self::Pointer { phase: PointerPhase::Down, .. } => Some(Device::Touch),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub at: Moment,
    pub kind: EventKind,
}

/// The platform gets a copy, so that it can start a lane's tone without waiting for a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LaneMap {
    pub lanes: Lane,
    pub keys: KeyLanes,
    /// Touch zones fill the screen's width below this.
    pub top: f32,
    pub left: f32,
    pub lane_width: f32,
}

impl LaneMap {
    pub fn lane_of_key(&self, key: Key) -> Option<Lane> {
        self.keys[usize::from(key.0)]
    }

    /// In lanes, with each lane's centre at its number.
    pub fn across(&self, x: f32) -> f32 {
        (x - self.left) / self.lane_width - 0.5
    }

    pub fn lane_at(&self, x: f32, y: f32) -> Option<Lane> {
        (y >= self.top).then(|| ((self.across(x) + 0.5) as Lane).min(self.lanes - 1))
    }

    pub fn lane_pressed(&self, event: EventKind) -> Option<Lane> {
        match event {
            EventKind::KeyDown(key) => self.lane_of_key(key),
            EventKind::Pointer { phase: PointerPhase::Down, x, y, .. } => self.lane_at(x, y),
            _ => None,
        }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self {
            top: self.top * factor,
            left: self.left * factor,
            lane_width: self.lane_width * factor,
            ..self
        }
    }
}
