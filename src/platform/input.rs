//! Input events, dated by when they happened, and the map from keys and screen to lanes.

use crate::chart::Lane;
use crate::round::Moment;

/// A key by its position. Letters, digits and punctuation are the ASCII of a US keyboard, in upper case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub u8);

impl Key {
    pub const LEFT: Self = Self(1);
    pub const UP: Self = Self(2);
    pub const RIGHT: Self = Self(3);
    pub const DOWN: Self = Self(4);
    pub const TAB: Self = Self(b'\t');
    pub const ENTER: Self = Self(b'\r');
    pub const ESCAPE: Self = Self(27);
    pub const SPACE: Self = Self(b' ');

    /// The home-row key of each lane.
    pub fn letters(lanes: Lane) -> &'static [u8] {
        let rows =
            ["K", "FJ", "JKL", "DFJK", "DF JK", "SDFJKL", "SDF JKL", "ASDFJKL;", "ASDF JKL;", "ASDFVNJKL;"];
        rows[usize::from(lanes) - 1].as_bytes()
    }
}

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
    KeyRepeat(Key),
    KeyUp(Key),
    Pointer {
        id: u32,
        phase: PointerPhase,
        x: f32,
        y: f32,
    },
    /// In notches, positive downwards.
    Wheel(f32),
    FocusLost,
    SoundInterrupted,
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
    /// Touch zones fill the screen's width below this.
    pub top: f32,
    pub left: f32,
    pub lane_width: f32,
}

impl LaneMap {
    pub fn lane_of_key(&self, key: Key) -> Option<Lane> {
        let arrows: &[u8] = match self.lanes {
            2 => &[Key::LEFT.0, Key::RIGHT.0],
            3 => &[Key::LEFT.0, Key::DOWN.0, Key::RIGHT.0],
            4 => &[Key::LEFT.0, Key::DOWN.0, Key::UP.0, Key::RIGHT.0],
            _ => &[],
        };
        let rows = [Key::letters(self.lanes), &b"1234567890"[..usize::from(self.lanes)], arrows];
        rows.iter().find_map(|row| row.iter().position(|&code| code == key.0)).map(|lane| lane as Lane)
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
