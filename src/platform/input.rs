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
    /// With the pad's number. Its buttons have come up before this.
    Unplugged(u8),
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

    /// With a pad's button as that of any pad.
    pub fn on_any_pad(self) -> Self {
        match self {
            Self::KeyDown(key) => Self::KeyDown(key.on_any_pad()),
            Self::KeyUp(key) => Self::KeyUp(key.on_any_pad()),
            other => other,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub at: Moment,
    pub kind: EventKind,
}

impl Event {
    pub fn on_any_pad(self) -> Self {
        Self { kind: self.kind.on_any_pad(), ..self }
    }
}

/// A part of the screen in which a touch plays a lane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zone {
    /// Its left, top, right and bottom.
    pub edges: [f32; 4],
    /// Where lane 0 begins. The width is negative for a player who sits opposite.
    pub origin: f32,
    pub lane_width: f32,
    /// The first and the last that it plays. A touch beside them plays the nearer.
    pub lanes: [Lane; 2],
}

impl Zone {
    /// Beyond the edge of any screen.
    pub const FAR: f32 = 1e6;

    /// In lanes, with each lane's centre at its number.
    pub fn across(&self, x: f32) -> f32 {
        (x - self.origin) / self.lane_width - 0.5
    }

    pub fn lane_at(&self, x: f32, y: f32) -> Option<Lane> {
        let ([left, top, right, bottom], [first, last]) = (self.edges, self.lanes);
        let is_within = (left..right).contains(&x) && (top..bottom).contains(&y);
        is_within.then(|| ((self.across(x) + 0.5) as Lane).clamp(first, last))
    }

    fn scaled(self, factor: f32) -> Self {
        Self {
            edges: self.edges.map(|edge| edge * factor),
            origin: self.origin * factor,
            lane_width: self.lane_width * factor,
            ..self
        }
    }
}

/// The platform gets a copy, so that it can start a lane's tone without waiting for a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LaneMap {
    pub keys: KeyLanes,
    /// One for each player who touches the screen.
    pub zones: [Option<Zone>; 3],
}

impl LaneMap {
    /// For one player, whose lanes fill the screen's width below `top`.
    pub fn alone(lanes: Lane, keys: KeyLanes, top: f32, origin: f32, lane_width: f32) -> Self {
        let edges = [-Zone::FAR, top, Zone::FAR, Zone::FAR];
        Self { keys, zones: [Some(Zone { edges, origin, lane_width, lanes: [0, lanes - 1] }), None, None] }
    }

    pub fn lane_of_key(&self, key: Key) -> Option<Lane> {
        self.keys[usize::from(key.0)]
    }

    /// In the first zone's lanes.
    pub fn across(&self, x: f32) -> f32 {
        self.zones[0].map_or(0.0, |zone| zone.across(x))
    }

    pub fn lane_at(&self, x: f32, y: f32) -> Option<Lane> {
        self.zones.iter().flatten().find_map(|zone| zone.lane_at(x, y))
    }

    pub fn lane_pressed(&self, event: EventKind) -> Option<Lane> {
        match event {
            EventKind::KeyDown(key) => self.lane_of_key(key),
            EventKind::Pointer { phase: PointerPhase::Down, x, y, .. } => self.lane_at(x, y),
            _ => None,
        }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { zones: self.zones.map(|zone| Some(zone?.scaled(factor))), ..self }
    }
}
