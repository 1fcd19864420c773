//! What a history says of its player.

use std::collections::BTreeSet;

use super::{LaneTiming, Play};
use crate::chart::MAX_LANES;
use crate::progress::skill::worth_of;
use crate::round::Pattern;

/// Strengths go by so many of the latest plays, and timing by so many for each number of lanes.
const PLAYS_FOR_STRENGTHS: usize = 100;
const PLAYS_FOR_TIMING: usize = 30;
/// A round that went worse than this shows only that the chart was too hard, or that nobody played.
const LEAST_ACCURACY: f64 = 0.5;
/// It takes so many notes of a pattern to say anything of it. That many more count as if they had been as usual.
const LEAST_NOTES: f64 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strength {
    pub pattern: Pattern,
    /// How much more its notes were worth than those of all patterns, in the same rounds. 0.1 is a tenth more.
    pub edge: f64,
    pub accuracy: f64,
}

impl Strength {
    /// The player's rating, as far as this pattern goes.
    pub fn rating(&self, overall: u32) -> u32 {
        (f64::from(overall) * (1.0 + self.edge)).round() as u32
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    /// For each play, the highest rating so far. Plays from two devices interleave, and each knew only its own.
    pub ratings: Vec<u32>,
    /// Of the patterns that have been met often enough.
    pub strengths: Vec<Strength>,
    /// For each number of lanes that has been played, with the latest first.
    pub timings: Vec<Vec<LaneTiming>>,
    pub days: usize,
    pub presses: u64,
}

fn strengths<'a>(plays: impl Iterator<Item = &'a Play>) -> Vec<Strength> {
    // For each pattern: its notes, and their sums of accuracy and of worth beyond that of their rounds.
    let mut sums = [[0.0; 3]; Pattern::ALL.len()];
    for play in plays {
        let share = |accuracy| worth_of(1, accuracy, play.terms.rules) / worth_of(1, 1.0, play.terms.rules);
        for (marks, [notes, accuracy, edge]) in play.patterns.iter().zip(&mut sums) {
            let count = f64::from(marks.notes);
            *notes += count;
            *accuracy += count * marks.accuracy;
            *edge += count * (share(marks.accuracy) - share(play.all.accuracy));
        }
    }
    // Any pattern is harder than a lone tap, so they are compared with each other.
    let total = |part: usize| sums.iter().map(|sum| sum[part]).sum::<f64>();
    let usual = total(2) / total(0).max(1.0);
    let known = Pattern::ALL.into_iter().zip(sums).filter(|(_, [notes, ..])| *notes >= LEAST_NOTES);
    let strength = |(pattern, [notes, accuracy, edge]): (_, [f64; 3])| Strength {
        pattern,
        edge: (edge - usual * notes) / (notes + LEAST_NOTES),
        accuracy: accuracy / notes,
    };
    known.map(strength).collect()
}

impl Profile {
    /// The earliest play is first.
    pub fn of(plays: &[Play]) -> Self {
        let telling = || plays.iter().rev().filter(|play| play.all.accuracy >= LEAST_ACCURACY);
        let mut is_new = [true; MAX_LANES + 1];
        let widths = telling().map(|play| play.lanes.len()).filter(|&lanes| lanes > 0);
        let timing = |lanes: usize| {
            let alike: Vec<_> =
                telling().filter(|play| play.lanes.len() == lanes).take(PLAYS_FOR_TIMING).collect();
            (0..lanes).map(|lane| LaneTiming::pooled(alike.iter().map(|play| play.lanes[lane]))).collect()
        };
        let highest = |highest: &mut u32, play: &Play| {
            *highest = play.rating.max(*highest);
            Some(*highest)
        };
        Self {
            ratings: plays.iter().scan(0, highest).collect(),
            strengths: strengths(telling().take(PLAYS_FOR_STRENGTHS)),
            timings: widths.filter(|&lanes| std::mem::take(&mut is_new[lanes])).map(timing).collect(),
            days: plays.iter().map(|play| play.day).collect::<BTreeSet<_>>().len(),
            presses: plays.iter().flat_map(|play| &play.lanes).map(|lane| u64::from(lane.presses)).sum(),
        }
    }

    /// The weakest pattern and the strongest, if there is anything between them.
    pub fn extremes(&self) -> Option<[Strength; 2]> {
        const LEAST_DIFFERENCE: f64 = 0.02;
        let by_edge = |a: &&Strength, b: &&Strength| a.edge.total_cmp(&b.edge);
        let (weakest, strongest) =
            (self.strengths.iter().min_by(by_edge)?, self.strengths.iter().max_by(by_edge)?);
        (strongest.edge - weakest.edge >= LEAST_DIFFERENCE).then_some([*weakest, *strongest])
    }
}
