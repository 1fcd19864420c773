//! The song clock: where in the song the listener is at any moment, going by what the sound device reports.

use std::ops::{Add, Sub};

use crate::chart::Micros;

/// An error is halved in this time.
const HALF_LIFE: Micros = Micros::from_ms(80);
/// A larger error is a dropout, not jitter.
const SNAP: Micros = Micros::from_ms(30);

/// A reading of the monotonic clock, in microseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub i64);

impl Sub for Moment {
    type Output = Micros;
    fn sub(self, earlier: Self) -> Micros {
        Micros(self.0 - earlier.0)
    }
}

impl Add<Micros> for Moment {
    type Output = Self;
    fn add(self, length: Micros) -> Self {
        Self(self.0 + length.0)
    }
}

/// A position in the song, and the moment at which it leaves the speaker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heard {
    pub position: Micros,
    pub at: Moment,
}

impl Heard {
    pub fn position_at(self, moment: Moment, speed: f64) -> Micros {
        self.position + (moment - self.at).scaled(speed)
    }
}

/// With no reports it runs on the monotonic clock. A seek is a new clock.
#[derive(Clone, Debug)]
pub struct SongClock {
    anchor: Heard,
    speed: f64,
    /// Whether the device has reported yet.
    locked: bool,
    latest_shown: Micros,
}

impl SongClock {
    pub fn new(start: Heard, speed: f64) -> Self {
        Self { anchor: start, speed, locked: false, latest_shown: start.position }
    }

    pub fn observe(&mut self, heard: Heard) {
        let expected = self.position_at(heard.at);
        let error = heard.position - expected;
        let share = if self.locked && error.abs() <= SNAP {
            let half_lives = (heard.at - self.anchor.at).seconds().max(0.0) / HALF_LIFE.seconds();
            1.0 - (-half_lives).exp2()
        } else {
            1.0
        };
        self.anchor = Heard { position: expected + error.scaled(share), at: heard.at };
        self.locked = true;
    }

    /// The best estimate for any moment, such as that of a key press.
    pub fn position_at(&self, moment: Moment) -> Micros {
        self.anchor.position_at(moment, self.speed)
    }

    /// The position to show. After a dropout it waits for the sound rather than go back.
    pub fn read(&mut self, now: Moment) -> Micros {
        self.latest_shown = self.latest_shown.max(self.position_at(now));
        self.latest_shown
    }
}
