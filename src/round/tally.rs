//! Score, combo and accuracy, added up from the round's events.

use super::{Event, Grade};

const TICK_POINTS: u64 = 10;
const BONUS_PERCENT_PER_NOTE: u32 = 2;
const MAX_BONUS_PERCENT: u32 = 100;
const DROPPED_HOLD_WORTH: u32 = 50;
pub const PASS_PERCENT: u64 = 75;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u64,
    pub combo: u32,
    pub max_combo: u32,
    pub strays: u32,
    pub exploded: u32,
    pub dropped_holds: u32,
    /// Notes and releases that have their grade.
    graded: u32,
    worth: u64,
}

impl Tally {
    pub(super) fn count(&mut self, event: Event) {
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

    fn possible_worth(&self) -> u64 {
        u64::from(Grade::FULL_WORTH)
            * (u64::from(self.graded) + u64::from(self.strays) + u64::from(self.exploded))
    }

    /// From 0 to 1, over the notes graded so far. `None` before the first.
    pub fn accuracy(&self) -> Option<f64> {
        (self.possible_worth() > 0).then(|| self.worth as f64 / self.possible_worth() as f64)
    }

    pub fn passes(&self) -> bool {
        self.graded > 0 && self.worth * 100 >= self.possible_worth() * PASS_PERCENT
    }
}
