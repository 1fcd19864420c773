//! The club's clock as a player's machine knows it, from pings.

use crate::chart::Micros;
use crate::round::Moment;

/// Few enough that two clocks do not drift apart meanwhile.
const KEPT: usize = 48;
/// Over so many, the quickest way up and the quickest way down have little jitter left.
const ENOUGH: usize = 16;
/// More than drift can explain.
const CONTRADICTION: Micros = Micros::from_ms(20);

/// Each ping bounds the club's lead from both sides. The tightest bounds may come from different pings, so
/// their middle is right far sooner than that of the quickest round trip.
pub struct ClubClock {
    /// The least and the most that the lead can be, by each of the latest pings.
    bounds: [(Micros, Micros); KEPT],
    /// Since the last jump, and in all.
    pings: usize,
    all_pings: usize,
}

impl Default for ClubClock {
    fn default() -> Self {
        Self { bounds: [Default::default(); KEPT], pings: 0, all_pings: 0 }
    }
}

impl ClubClock {
    /// `club_time` is when the club answered, in microseconds.
    pub fn observe(&mut self, sent: Moment, club_time: u64, received: Moment) {
        let answered = Moment(club_time as i64);
        let (least, most) = (answered - received, answered - sent);
        // One of the clocks has jumped, as over a sleep or a restart.
        if self
            .tightest()
            .is_some_and(|(low, high)| least > high + CONTRADICTION || most < low - CONTRADICTION)
        {
            self.pings = 0;
        }
        self.bounds[self.pings % KEPT] = (least, most);
        (self.pings, self.all_pings) = (self.pings + 1, self.all_pings + 1);
    }

    fn tightest(&self) -> Option<(Micros, Micros)> {
        let known = self.bounds[..self.pings.min(KEPT)].iter().copied();
        known.reduce(|(low, high), (least, most)| (low.max(least), high.min(most)))
    }

    pub fn is_settled(&self) -> bool {
        self.all_pings >= ENOUGH
    }

    /// When the club's clock says this. `None` before the first ping's answer.
    pub fn moment_of(&self, club_time: u64) -> Option<Moment> {
        self.tightest().map(|(low, high)| Moment(club_time as i64 - low.0.midpoint(high.0)))
    }
}
