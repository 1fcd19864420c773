//! The song of the day and its twist, which follow from the date alone.

use super::tour::Leg;
use super::{Reward, Save};
use crate::chart::{Chart, Kind};
use crate::round::Rules;
use crate::words::{self, today};

pub const DAILY_COINS: u32 = 100;
/// It shares no factor with the number of songs, so each has its day before any comes again.
const STRIDE: usize = 10;
/// Only so many days are remembered.
const MAX_DAYS: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    Mirror,
    Fog,
    Zoomies,
    UpsideDown,
    Critic,
    UnderTheSofa,
    Treacle,
}

impl Twist {
    /// From Monday on.
    pub const WEEK: [Self; 7] = [
        Self::Mirror,
        Self::Fog,
        Self::Zoomies,
        Self::UpsideDown,
        Self::Critic,
        Self::UnderTheSofa,
        Self::Treacle,
    ];

    /// Its name, and what it does.
    pub fn words(self) -> [&'static str; 2] {
        match self {
            Self::Mirror => [today::mirror(), today::mirror_means()],
            Self::Fog => [today::fog(), today::fog_means()],
            Self::Zoomies => [today::zoomies(), today::zoomies_means()],
            Self::UpsideDown => [today::upside_down(), today::upside_down_means()],
            Self::Critic => [today::critic(), today::critic_means()],
            Self::UnderTheSofa => [today::under_the_sofa(), today::under_the_sofa_means()],
            Self::Treacle => [today::treacle(), today::treacle_means()],
        }
    }

    pub fn rules(self) -> Option<Rules> {
        (self == Self::Critic).then_some(Rules::Precise)
    }

    /// Only the mirror makes another chart. The rest change how it is seen or judged.
    pub fn change(self, chart: &mut Chart) {
        if self != Self::Mirror {
            return;
        }
        let last = chart.lanes - 1;
        for note in &mut chart.notes {
            note.lane = last - note.lane;
            if let Kind::Slide { to } | Kind::Return { to } = &mut note.kind {
                *to = last - *to;
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    /// The local date, in days since 1970.
    pub day: u32,
}

impl Daily {
    /// The id of a bundled song.
    pub fn song(self) -> &'static str {
        let songs: Vec<_> = Leg::all_of(0).flat_map(Leg::gigs).map(|gig| gig.song()).collect();
        songs[self.day as usize % songs.len() * STRIDE % songs.len()]
    }

    /// 1970 began on a Thursday.
    pub fn twist(self) -> Twist {
        Twist::WEEK[(self.day as usize % 7 + 3) % 7]
    }

    /// As wide as any, so that the keys sort as the days do.
    fn key(self) -> String {
        format!("{:010}", self.day)
    }
}

impl Save {
    /// The best accuracy with which it was passed.
    pub fn daily_best(&self, daily: Daily) -> Option<f64> {
        self.dailies.get(&daily.key()).copied()
    }

    /// A day pays for its first pass.
    pub fn pass_daily(&mut self, daily: Daily, accuracy: f64) -> Option<Reward> {
        let is_first = self.daily_best(daily).is_none();
        self.note_daily(daily.key(), accuracy);
        let reward =
            is_first.then(|| Reward { reason: words::today::song_of_the_day().into(), coins: DAILY_COINS });
        self.collect(reward.as_slice());
        reward
    }

    pub(super) fn note_daily(&mut self, key: String, accuracy: f64) {
        let best = self.dailies.entry(key).or_default();
        *best = accuracy.max(*best);
        while self.dailies.len() > MAX_DAYS {
            self.dailies.pop_first();
        }
    }
}
