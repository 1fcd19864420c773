//! The ways in which notes can look: their shapes, and what their colours and arrows follow.

use crate::chart::{Lane, STEPS_PER_BEAT, TempoMap};

/// The finest grid that is told apart.
const ROWS_PER_BEAT: f64 = 48.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Fuzzies,
    Bars,
    Arrows,
    Circles,
}

impl Shape {
    pub const ALL: [Self; 4] = [Self::Fuzzies, Self::Bars, Self::Arrows, Self::Circles];
}

/// The coarsest grid that a note lies on, as its place in [`Self::NOTES_PER_BAR`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Division(pub usize);

impl Division {
    /// In a bar of four beats. The last stands for all that is finer or off the grid.
    pub const NOTES_PER_BAR: [u32; 9] = [4, 8, 12, 16, 24, 32, 48, 64, 192];

    /// Counted from the start of the step's bar, and to the nearest row, since other games round times.
    pub fn of(step: f64, tempo: &TempoMap) -> Self {
        let rows_per_step = ROWS_PER_BEAT / STEPS_PER_BEAT;
        let bar = tempo.bars().at(step + 0.5 / rows_per_step);
        let row = ((step - bar.first_step) * rows_per_step).round() as u32;
        let fits = |notes: &u32| row.is_multiple_of(4 * ROWS_PER_BEAT as u32 / notes);
        Self(Self::NOTES_PER_BAR.iter().position(fits).unwrap_or_default())
    }
}

/// Where a lane's arrow points, clockwise from up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointing {
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
    Centre,
}

impl Pointing {
    /// As on the dance pads that have so many panels. Eight and ten lanes are two pads.
    pub fn of(lane: Lane, lanes: Lane) -> Self {
        use Pointing::*;
        let pad: &[Self] = match lanes {
            2 => &[Left, Right],
            3 => &[Left, Up, Right],
            4 | 8 => &[Left, Down, Up, Right],
            5 | 10 => &[DownLeft, UpLeft, Centre, UpRight, DownRight],
            6 => &[Left, UpLeft, Down, Up, UpRight, Right],
            7 => &[Left, UpLeft, Down, Centre, Up, UpRight, Right],
            9 => &[DownLeft, Left, UpLeft, Down, Centre, Up, UpRight, Right, DownRight],
            _ => &[Centre],
        };
        pad[usize::from(lane) % pad.len()]
    }

    /// In radians from up. `None` for the centre.
    pub fn turn(self) -> Option<f32> {
        (self != Self::Centre).then_some(f32::from(self as u8) * std::f32::consts::FRAC_PI_4)
    }
}
