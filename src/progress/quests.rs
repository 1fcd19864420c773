//! Quests and achievements. Each is a count that reaches a goal, and pays when it does.

use super::Reward;
use super::calendar::Calendar;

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
    Combo,
    Level,
    Streak,
}

impl Deed {
    pub(super) fn name(self) -> &'static str {
        let names = "passes notes top_grades holds moves fine_shows full_combos flawless records boxes legends combo level streak";
        names.split(' ').nth(self as usize).unwrap_or_default()
    }

    pub(super) fn adds_up(self) -> bool {
        !matches!(self, Self::Combo | Self::Level | Self::Streak)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    pub text: &'static str,
    pub deed: Deed,
    pub target: u32,
    pub coins: u32,
}

impl Goal {
    pub(super) fn reward(self) -> Reward {
        Reward { reason: self.text.into(), coins: self.coins }
    }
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

impl Period {
    pub const ALL: [Self; 3] = [Self::Day, Self::Week, Self::Ever];

    pub(super) fn goals(self, calendar: &Calendar) -> Vec<Goal> {
        let turn = |lists: &[&[Goal]], turn: u32| {
            lists.iter().map(|list| list[turn as usize % list.len()]).collect()
        };
        match self {
            Self::Day => turn(&DAILY, calendar.day),
            Self::Week => turn(&WEEKLY, calendar.week()),
            Self::Ever => ACHIEVEMENTS.into(),
        }
    }

    pub(super) fn name(self, calendar: &Calendar) -> String {
        match self {
            Self::Day => format!("day-{}", calendar.day),
            Self::Week => format!("week-{}", calendar.week()),
            Self::Ever => "ever".into(),
        }
    }
}
