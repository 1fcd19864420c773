//! The counts behind quests, achievements and the days played, and how those of two devices add up.

use std::collections::{BTreeMap, BTreeSet};

use super::Reward;
use super::calendar::Calendar;
use super::quests::{Deed, Goal, Period};
use crate::words;

/// A day's first round pays this for each day played, up to so many.
const COINS_A_DAY: u32 = 5;
const MOST_PAID_DAYS: u32 = 7;
/// Ten years of every other day.
const MAX_EARLIER_STREAKS: usize = 2000;

/// By a deed's name, or by a chart's hash.
type Counts = BTreeMap<String, u32>;

/// What one device has added to the counts.
#[derive(Clone, Debug, Default, PartialEq)]
struct Share {
    today: Counts,
    this_week: Counts,
    ever: Counts,
}

/// Days in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Streak {
    first: u32,
    last: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Journal {
    pub calendar: Calendar,
    today: Counts,
    this_week: Counts,
    ever: Counts,
    /// Paid rounds today.
    pub(super) rounds_today: Counts,
    streak: u32,
    /// The latest day of the streak.
    streak_day: u32,
    /// Another device may have played on the days between them.
    earlier_streaks: Vec<Streak>,
    /// By a device's name.
    shares: BTreeMap<String, Share>,
}

crate::stored!(Share: today, this_week, ever);
crate::stored!(Streak: first, last);
crate::stored!(Journal: calendar, today, this_week, ever, rounds_today, streak, streak_day, earlier_streaks, shares);

impl Share {
    fn of(&mut self, period: Period) -> &mut Counts {
        match period {
            Period::Day => &mut self.today,
            Period::Week => &mut self.this_week,
            Period::Ever => &mut self.ever,
        }
    }
}

fn raise(counts: &mut Counts, name: &str, least: u32) {
    let count = counts.entry(name.into()).or_default();
    *count = least.max(*count);
}

fn add(counts: &mut Counts, name: &str, amount: u32) {
    let count = counts.entry(name.into()).or_default();
    *count = count.saturating_add(amount);
}

impl Journal {
    fn counts(&mut self, period: Period) -> &mut Counts {
        match period {
            Period::Day => &mut self.today,
            Period::Week => &mut self.this_week,
            Period::Ever => &mut self.ever,
        }
    }

    /// `today` is the local date, in days since 1970.
    pub fn turn_to(&mut self, today: u32) {
        let mut calendar = self.calendar;
        calendar.observe(today);
        self.follow(calendar);
    }

    fn follow(&mut self, calendar: Calendar) {
        let before = std::mem::replace(&mut self.calendar, calendar);
        if calendar.day != before.day {
            self.rounds_today.clear();
            self.begin_anew(Period::Day);
        }
        if calendar.week() != before.week() {
            self.begin_anew(Period::Week);
        }
    }

    fn begin_anew(&mut self, period: Period) {
        self.counts(period).clear();
        for share in self.shares.values_mut() {
            share.of(period).clear();
        }
    }

    /// The period's goals, each with how far it has come.
    pub fn goals(&self, period: Period) -> Vec<(Goal, u32)> {
        let counts = match period {
            Period::Day => &self.today,
            Period::Week => &self.this_week,
            Period::Ever => &self.ever,
        };
        let count = |goal: Goal| counts.get(goal.deed.name()).map_or(0, |&count| count.min(goal.target));
        period.goals(&self.calendar).into_iter().map(|goal| (goal, count(goal))).collect()
    }

    fn reached(&self) -> Vec<(Period, Goal)> {
        let mut reached = Vec::new();
        for period in Period::ALL {
            let goals = self.goals(period).into_iter().filter(|(goal, count)| *count == goal.target);
            reached.extend(goals.map(|(goal, _)| (period, goal)));
        }
        reached
    }

    /// A day away takes nothing from it.
    pub fn days_played(&self) -> u32 {
        let length = |streak: &Streak| streak.last.saturating_sub(streak.first).saturating_add(1);
        self.earlier_streaks.iter().map(length).fold(self.streak, u32::saturating_add)
    }

    /// Of a deed that does not add up.
    pub(super) fn best(&self, deed: Deed) -> u32 {
        self.ever.get(deed.name()).copied().unwrap_or(0)
    }

    pub fn played_today(&self) -> bool {
        self.streak > 0 && self.streak_day == self.calendar.day
    }

    fn streaks(&self) -> Vec<Streak> {
        let mut streaks = self.earlier_streaks.clone();
        if self.streak > 0 {
            streaks.push(Streak {
                first: self.streak_day.saturating_sub(self.streak - 1),
                last: self.streak_day,
            });
        }
        streaks
    }

    /// Joins those that touch, and makes the latest the current one.
    fn set_streaks(&mut self, mut streaks: Vec<Streak>) {
        streaks.sort();
        let mut joined: Vec<Streak> = Vec::new();
        for streak in streaks {
            match joined.last_mut() {
                Some(before) if streak.first <= before.last.saturating_add(1) => {
                    before.last = before.last.max(streak.last);
                }
                _ => joined.push(streak),
            }
        }
        if let Some(Streak { first, last }) = joined.pop() {
            (self.streak, self.streak_day) = (last.saturating_sub(first).saturating_add(1), last);
        }
        self.earlier_streaks = joined.split_off(joined.len().saturating_sub(MAX_EARLIER_STREAKS));
    }

    /// Counts today as played, which pays from the second such day on.
    pub(super) fn attend(&mut self) -> Option<Reward> {
        if self.played_today() {
            return None;
        }
        let today = Streak { first: self.calendar.day, last: self.calendar.day };
        self.set_streaks([self.streaks(), vec![today]].concat());
        let days = self.days_played();
        let coins = COINS_A_DAY * days.min(MOST_PAID_DAYS);
        (days > 1).then(|| Reward { reason: words::quests::day_on_stage(days), coins })
    }

    /// Gives the rewards of the goals that these deeds reach.
    pub(super) fn note(&mut self, device: &str, deeds: &[(Deed, u32)]) -> Vec<Reward> {
        let before = self.reached();
        for &(deed, amount) in deeds.iter().filter(|(_, amount)| *amount > 0) {
            for period in Period::ALL {
                if deed.adds_up() {
                    add(self.counts(period), deed.name(), amount);
                    add(self.shares.entry(device.into()).or_default().of(period), deed.name(), amount);
                } else {
                    raise(self.counts(period), deed.name(), amount);
                }
            }
        }
        let fresh = self.reached().into_iter().filter(|goal| !before.contains(goal));
        fresh.map(|(_, goal)| goal.reward()).collect()
    }

    fn shared(&mut self, period: Period) -> Counts {
        let mut sums = Counts::new();
        for share in self.shares.values_mut() {
            for (deed, &count) in share.of(period).iter() {
                add(&mut sums, deed, count);
            }
        }
        sums
    }

    /// Devices' shares add up. Of what is in no share, such as a best combo, the larger count wins.
    fn merge_counts(&mut self, other: &mut Self, period: Period) {
        let mut merged = Counts::new();
        for journal in [&mut *self, &mut *other] {
            let shared = journal.shared(period);
            for (deed, count) in journal.counts(period).iter() {
                raise(&mut merged, deed, count.saturating_sub(shared.get(deed).copied().unwrap_or(0)));
            }
        }
        for (device, share) in &mut other.shares {
            let ours = self.shares.entry(device.clone()).or_default().of(period);
            for (deed, &count) in share.of(period).iter() {
                raise(ours, deed, count);
            }
        }
        for (deed, count) in self.shared(period) {
            add(&mut merged, &deed, count);
        }
        *self.counts(period) = merged;
    }

    /// Gives the goals that only the two together reach, each with a name that it has on every device.
    pub(super) fn merge(&mut self, other: &Self, today: u32) -> Vec<(String, Goal)> {
        let mut other = other.clone();
        self.turn_to(today);
        other.turn_to(today);
        let (calendar, longest) =
            (self.calendar.max(other.calendar), self.days_played().max(other.days_played()));
        let (mut streaks, mut paid) = (BTreeSet::new(), Vec::new());
        for journal in [&mut *self, &mut other] {
            // A day's lead is another time zone. More is left by a clock that was once wrong, and the same
            // dates then have other numbers.
            let lead = calendar.day - journal.calendar.day;
            let renumbered = |day: u32| if lead > 1 { day.saturating_add(lead) } else { day };
            for Streak { first, last } in journal.streaks() {
                streaks.insert(Streak { first: renumbered(first), last: renumbered(last) });
            }
            journal.follow(calendar);
            paid.extend(journal.reached());
        }
        self.set_streaks(streaks.into_iter().collect());
        for period in Period::ALL {
            self.merge_counts(&mut other, period);
        }
        for (chart, &rounds) in &other.rounds_today {
            raise(&mut self.rounds_today, chart, rounds);
        }
        let days = self.days_played();
        if days > longest {
            raise(&mut self.ever, Deed::Streak.name(), days);
        }
        let name = |period: Period, goal: Goal| {
            format!("{}/{}/{}", period.name(&calendar), goal.deed.name(), goal.target)
        };
        let unpaid = self.reached().into_iter().filter(|goal| !paid.contains(goal));
        unpaid.map(|(period, goal)| (name(period, goal), goal)).collect()
    }
}
