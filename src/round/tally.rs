//! Score, combo and accuracy, added up from the round's events.

use std::iter::Sum;
use std::ops::Add;

use super::{Event, Grade};

const TICK_POINTS: u64 = 10;
const BONUS_PERCENT_PER_NOTE: u32 = 2;
const MAX_BONUS_PERCENT: u32 = 100;
const DROPPED_HOLD_WORTH: u32 = 50;
pub const PASS_PERCENT: u64 = 75;

/// What an accuracy is made of. Those of a band's players add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub earned: u64,
    pub possible: u64,
}

impl Marks {
    /// From 0 to 1. `None` before the first note.
    pub fn accuracy(self) -> Option<f64> {
        (self.possible > 0).then(|| self.earned as f64 / self.possible as f64)
    }

    pub fn pass(self) -> bool {
        self.possible > 0 && self.earned * 100 >= self.possible * PASS_PERCENT
    }
}

impl Add for Marks {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { earned: self.earned + other.earned, possible: self.possible + other.possible }
    }
}

impl Sum for Marks {
    fn sum<I: Iterator<Item = Self>>(marks: I) -> Self {
        marks.fold(Self::default(), Add::add)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u64,
    pub combo: u32,
    pub max_combo: u32,
    pub strays: u32,
    pub exploded: u32,
    pub dropped_holds: u32,
    /// How many events have broken the combo, or would have.
    pub slips: u32,
    /// Notes and releases that have their grade.
    graded: u32,
    worth: u64,
}

impl Tally {
    /// As much of one as a player's figures tell.
    pub fn relayed(score: u64, combo: u32, Marks { earned, possible }: Marks) -> Self {
        Self {
            score,
            combo,
            graded: (possible / u64::from(Grade::FULL_WORTH)) as u32,
            worth: earned,
            ..Self::default()
        }
    }

    pub(super) fn count(&mut self, event: Event) {
        self.slips += u32::from(event.breaks_combo());
        match event {
            Event::Hit { grade, .. } => {
                let bonus = (self.combo * BONUS_PERCENT_PER_NOTE).min(MAX_BONUS_PERCENT);
                self.score += u64::from(grade.worth() * (100 + bonus) / 100);
                self.worth += u64::from(grade.worth());
                self.graded += 1;
                self.combo += 1;
                self.max_combo = self.max_combo.max(self.combo);
            }
            Event::Tick { .. } => self.score += TICK_POINTS,
            Event::Missed { .. } => {
                self.graded += 1;
                self.combo = 0;
            }
            Event::Dropped { grade, .. } => {
                self.worth -= u64::from(grade.worth().saturating_sub(DROPPED_HOLD_WORTH));
                self.dropped_holds += 1;
                self.combo = 0;
            }
            Event::Released { grade, .. } => {
                self.score += u64::from(grade.worth());
                self.worth += u64::from(grade.worth());
                self.graded += 1;
                self.combo *= u32::from(grade != Grade::Miss);
            }
            Event::Stray { .. } => {
                self.strays += 1;
                self.combo = 0;
            }
            Event::Exploded { .. } => {
                self.exploded += 1;
                self.combo = 0;
            }
            Event::Drummed { .. } | Event::Began { .. } | Event::Turned { .. } | Event::Held { .. } => {}
        }
    }

    /// As if flawless notes had followed until this many were graded.
    pub fn padded_to(&self, graded: u32) -> Self {
        let added = graded.saturating_sub(self.graded);
        Self {
            graded: self.graded + added,
            worth: self.worth + u64::from(added * Grade::FULL_WORTH),
            ..*self
        }
    }

    /// As if misses had followed until this many were graded.
    pub(super) fn forfeited_to(&self, graded: u32) -> Self {
        Self { graded: self.graded.max(graded), ..*self }
    }

    pub fn marks(&self) -> Marks {
        let counted = u64::from(self.graded) + u64::from(self.strays) + u64::from(self.exploded);
        Marks { earned: self.worth, possible: u64::from(Grade::FULL_WORTH) * counted }
    }

    /// From 0 to 1, over the notes graded so far. `None` before the first.
    pub fn accuracy(&self) -> Option<f64> {
        self.marks().accuracy()
    }

    pub fn passes(&self) -> bool {
        self.marks().pass()
    }
}
