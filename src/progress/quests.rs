//! Quests and achievements. Each is a count that reaches a goal, and pays when it does.

use super::Reward;
use super::calendar::Calendar;
use crate::words;
use crate::words::Message;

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
    /// Days played, in a row or not.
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

#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub text: Message,
    pub deed: Deed,
    pub target: u32,
    pub coins: u32,
}

impl PartialEq for Goal {
    fn eq(&self, other: &Self) -> bool {
        (self.deed, self.target) == (other.deed, other.target)
    }
}

impl Goal {
    pub(super) fn reward(self) -> Reward {
        Reward { reason: (self.text)().into(), coins: self.coins }
    }
}

const fn goal(text: Message, deed: Deed, target: u32, coins: u32) -> Goal {
    Goal { text, deed, target, coins }
}

/// One of each list is on at a time. Their lengths differ, so the mix changes too.
const DAILY: [&[Goal]; 3] = [
    &[
        goal(words::quests::clear_2_shows, Deed::Passes, 2, 15),
        goal(words::quests::clear_4_shows, Deed::Passes, 4, 25),
    ],
    &[
        goal(words::quests::hit_400_notes, Deed::Notes, 400, 20),
        goal(words::quests::hold_25_tails, Deed::Holds, 25, 20),
        goal(words::quests::land_12_slides, Deed::Moves, 12, 20),
    ],
    &[
        goal(words::quests::reach_combo_50, Deed::Combo, 50, 20),
        goal(words::quests::get_top_grade, Deed::TopGrades, 250, 20),
        goal(words::quests::finish_show_90, Deed::FineShows, 1, 20),
        goal(words::quests::set_a_personal_best, Deed::Records, 1, 15),
        goal(words::quests::reach_combo_75, Deed::Combo, 75, 25),
    ],
];
const WEEKLY: [&[Goal]; 2] = [
    &[
        goal(words::quests::clear_20_shows, Deed::Passes, 20, 100),
        goal(words::quests::hit_3_000_notes, Deed::Notes, 3000, 100),
    ],
    &[
        goal(words::quests::finish_8_shows, Deed::FineShows, 8, 100),
        goal(words::quests::set_10_personal_bests, Deed::Records, 10, 100),
        goal(words::quests::get_2_full_combos, Deed::FullCombos, 2, 100),
    ],
];
pub const ACHIEVEMENTS: [Goal; 18] = [
    goal(words::quests::opening_night, Deed::Passes, 1, 20),
    goal(words::quests::house_band, Deed::Passes, 25, 60),
    goal(words::quests::world_tour, Deed::Passes, 250, 300),
    goal(words::quests::zoomies, Deed::Combo, 100, 30),
    goal(words::quests::unstoppawble, Deed::Combo, 400, 150),
    goal(words::quests::not_whisker_out, Deed::FullCombos, 1, 40),
    goal(words::quests::purrfect_100_accuracy, Deed::Flawless, 1, 150),
    goal(words::quests::top_shelf, Deed::Level, 40, 80),
    goal(words::quests::ninth_life, Deed::Level, 60, 200),
    goal(words::quests::making_biscuits, Deed::Notes, 10_000, 100),
    goal(words::quests::toe_beans_steel, Deed::Notes, 100_000, 400),
    goal(words::quests::tail_holder_500_holds, Deed::Holds, 500, 80),
    goal(words::quests::polished_floor_500_slides, Deed::Moves, 500, 80),
    goal(words::quests::feeding_time, Deed::Streak, 7, 100),
    goal(words::quests::indoor_cat, Deed::Streak, 30, 400),
    goal(words::quests::if_it_fits, Deed::Boxes, 10, 50),
    goal(words::quests::hoarder_open_100_boxes, Deed::Boxes, 100, 300),
    goal(words::quests::cats_pyjamas, Deed::Legends, 1, 50),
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
