//! Quests, the streak and achievements. Each is a count that reaches a goal, and pays when it does.

use super::Reward;
use super::calendar::Calendar;
use crate::table::Table;

const STREAK_COINS: u32 = 5;
const LONGEST_PAID_STREAK: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Passes,
    Notes,
    TopGrades,
    Holds,
    Moves,
    FineShows,
    FullCombos,
    Flawless,
    Records,
    Boxes,
    Legends,
    // These keep their highest value, where those above add up.
    Combo,
    Level,
    Streak,
}

impl Deed {
    fn name(self) -> &'static str {
        let names = "passes notes top_grades holds moves fine_shows full_combos flawless records boxes legends combo level streak";
        names.split(' ').nth(self as usize).unwrap_or_default()
    }

    fn count(self, counts: &mut Table<u32>, amount: u32) {
        let count = counts.entry(self.name());
        *count =
            if self as u8 >= Self::Combo as u8 { amount.max(*count) } else { count.saturating_add(amount) };
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    pub text: &'static str,
    pub deed: Deed,
    pub target: u32,
    pub coins: u32,
}

const fn goal(text: &'static str, deed: Deed, target: u32, coins: u32) -> Goal {
    Goal { text, deed, target, coins }
}

/// One of each list is on at a time. Their lengths differ, so the mix changes too.
const DAILY: [&[Goal]; 3] = [
    &[goal("Clear 2 shows", Deed::Passes, 2, 15), goal("Clear 4 shows", Deed::Passes, 4, 25)],
    &[
        goal("Hit 400 notes", Deed::Notes, 400, 20),
        goal("Hold 25 tails to the tip", Deed::Holds, 25, 20),
        goal("Land 12 slides or returns", Deed::Moves, 12, 20),
    ],
    &[
        goal("Reach a combo of 50", Deed::Combo, 50, 20),
        goal("Get the top grade 250 times", Deed::TopGrades, 250, 20),
        goal("Finish a show at 90%", Deed::FineShows, 1, 20),
        goal("Set a personal best", Deed::Records, 1, 15),
        goal("Reach a combo of 75", Deed::Combo, 75, 25),
    ],
];
const WEEKLY: [&[Goal]; 2] = [
    &[goal("Clear 20 shows", Deed::Passes, 20, 100), goal("Hit 3,000 notes", Deed::Notes, 3000, 100)],
    &[
        goal("Finish 8 shows at 90%", Deed::FineShows, 8, 100),
        goal("Set 10 personal bests", Deed::Records, 10, 100),
        goal("Get 2 full combos", Deed::FullCombos, 2, 100),
    ],
];
pub const ACHIEVEMENTS: [Goal; 18] = [
    goal("Opening night: clear a show", Deed::Passes, 1, 20),
    goal("House band: clear 25 shows", Deed::Passes, 25, 60),
    goal("World tour: clear 250 shows", Deed::Passes, 250, 300),
    goal("Zoomies: a combo of 100", Deed::Combo, 100, 30),
    goal("Unstoppawble: a combo of 400", Deed::Combo, 400, 150),
    goal("Not a whisker out: a full combo", Deed::FullCombos, 1, 40),
    goal("Purrfect: 100% accuracy", Deed::Flawless, 1, 150),
    goal("Top shelf: clear level 4", Deed::Level, 40, 80),
    goal("Ninth life: clear level 6", Deed::Level, 60, 200),
    goal("Making biscuits: 10,000 notes", Deed::Notes, 10_000, 100),
    goal("Toe beans of steel: 100,000 notes", Deed::Notes, 100_000, 400),
    goal("Tail holder: 500 holds", Deed::Holds, 500, 80),
    goal("Polished floor: 500 slides", Deed::Moves, 500, 80),
    goal("Feeding time: a 7-day streak", Deed::Streak, 7, 100),
    goal("Indoor cat: a 30-day streak", Deed::Streak, 30, 400),
    goal("If it fits: open 10 boxes", Deed::Boxes, 10, 50),
    goal("Hoarder: open 100 boxes", Deed::Boxes, 100, 300),
    goal("Cat's pyjamas: a legendary find", Deed::Legends, 1, 50),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Day,
    Week,
    Ever,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Journal {
    pub calendar: Calendar,
    /// Deeds, by their names.
    today: Table<u32>,
    this_week: Table<u32>,
    ever: Table<u32>,
    /// Paid rounds today, by the chart's hash.
    pub(super) rounds_today: Table<u32>,
    streak: u32,
    /// The latest day of the streak.
    streak_day: u32,
}

crate::stored!(Journal: calendar, today, this_week, ever, rounds_today, streak, streak_day);

impl Journal {
    /// `today` is the local date, in days since 1970.
    pub fn turn_to(&mut self, today: u32) {
        let before = self.calendar;
        self.calendar.observe(today);
        if self.calendar.day != before.day {
            (self.today, self.rounds_today) = Default::default();
        }
        if self.calendar.week() != before.week() {
            self.this_week = Table::default();
        }
    }

    /// The period's goals, each with how far it has come.
    pub fn goals(&self, period: Period) -> Vec<(Goal, u32)> {
        let turn = |lists: &[&[Goal]], turn: u32| {
            lists.iter().map(|list| list[turn as usize % list.len()]).collect()
        };
        let (goals, counts): (Vec<Goal>, _) = match period {
            Period::Day => (turn(&DAILY, self.calendar.day), &self.today),
            Period::Week => (turn(&WEEKLY, self.calendar.week()), &self.this_week),
            Period::Ever => (ACHIEVEMENTS.into(), &self.ever),
        };
        let count = |goal: Goal| counts.get(goal.deed.name()).map_or(0, |&count| count.min(goal.target));
        goals.into_iter().map(|goal| (goal, count(goal))).collect()
    }

    /// Days in a row. It stands until a whole day has gone by without a round.
    pub fn streak(&self) -> u32 {
        if self.calendar.day.saturating_sub(self.streak_day) <= 1 { self.streak } else { 0 }
    }

    pub fn played_today(&self) -> bool {
        self.streak > 0 && self.streak_day == self.calendar.day
    }

    /// Counts today for the streak, which pays from its second day.
    pub(super) fn attend(&mut self) -> Option<Reward> {
        if self.played_today() {
            return None;
        }
        (self.streak, self.streak_day) = (self.streak().saturating_add(1), self.calendar.day);
        let coins = STREAK_COINS * self.streak.min(LONGEST_PAID_STREAK);
        (self.streak > 1).then(|| Reward { reason: format!("{}-day streak", self.streak), coins })
    }

    /// Gives the rewards of the goals that these deeds reach.
    pub(super) fn note(&mut self, deeds: &[(Deed, u32)]) -> Vec<Reward> {
        let all = |journal: &Self| {
            [Period::Day, Period::Week, Period::Ever].map(|period| journal.goals(period)).concat()
        };
        let before = all(self);
        for &(deed, amount) in deeds.iter().filter(|(_, amount)| *amount > 0) {
            [&mut self.today, &mut self.this_week, &mut self.ever]
                .into_iter()
                .for_each(|counts| deed.count(counts, amount));
        }
        let reached = all(self)
            .into_iter()
            .zip(before)
            .filter(|((goal, now), (_, then))| *now == goal.target && then < now);
        reached.map(|((goal, _), _)| Reward { reason: goal.text.into(), coins: goal.coins }).collect()
    }

    pub(super) fn merge(&mut self, other: &Self) {
        let mut other = other.clone();
        if other.streak_day > self.streak_day
            || other.streak_day == self.streak_day && other.streak > self.streak
        {
            std::mem::swap(self, &mut other);
        }
        for (deed, count) in other.ever.entries() {
            let ours = self.ever.entry(deed);
            *ours = (*ours).max(*count);
        }
    }
}
