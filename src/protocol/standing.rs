//! The ids of the shows that every club has. They follow from a bundled chart's content, so the game knows them
//! without asking, and a chart that changes gets a new board.

use crate::progress::Daily;
use crate::round::Rules;

const ALBUM: &str = "album";
const DAILY: &str = "daily";
const HASH_LENGTH: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StandingShow {
    /// Of the chart as it is written, before a day's twist.
    pub hash: String,
    /// `None` for the album's.
    pub daily: Option<Daily>,
}

impl StandingShow {
    pub fn id(&self) -> String {
        match self.daily {
            Some(Daily { day }) => format!("{DAILY}{}{day}", self.hash),
            None => format!("{ALBUM}{}", self.hash),
        }
    }

    /// No other show's id has an L in it.
    pub fn read(id: &str) -> Option<Self> {
        let (hash, day) = id.get(ALBUM.len()..)?.split_at_checked(HASH_LENGTH)?;
        let show = Self { hash: hash.into(), daily: day.parse().ok().map(|day| Daily { day }) };
        (show.id() == id).then_some(show)
    }

    pub fn rules(&self) -> Rules {
        self.daily.and_then(|daily| daily.twist().rules()).unwrap_or_default()
    }
}

/// Whether a day's boards take runs at a time in seconds since 1970. A player's date is at most one off UTC's.
pub fn is_open(daily: Daily, now: u64) -> bool {
    daily_at(now).day.abs_diff(daily.day) <= 1
}

/// By UTC.
pub fn daily_at(now: u64) -> Daily {
    Daily { day: (now / 86_400) as u32 }
}
