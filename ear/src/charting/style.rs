//! What each difficulty asks of a player. Times are in seconds.

use super::slots::Rank;

pub struct Style {
    /// While the music plays.
    pub rows_per_second: f64,
    /// The least time from a row to the next.
    pub gap: f64,
    /// The time to lift a thumb after a hold, slide or return.
    pub recovery: f64,
    /// The shortest slide, and half the shortest return.
    pub leg: f64,
    /// The share of rows that are chords, at most.
    pub chords: f64,
    pub has_returns: bool,
    /// So many rows may give way to a long note.
    pub giving_way: usize,
    /// What a note loses by lying between the beats, and between the half beats.
    pub offbeat_costs: [f32; 2],
}

impl Style {
    /// From 0 for Easy to 3 for Insane.
    pub fn of(difficulty: usize) -> Self {
        let pick = |values: [f64; 4]| values[difficulty];
        Self {
            rows_per_second: pick([1.4, 2.3, 3.8, 5.5]),
            gap: pick([0.28, 0.165, 0.105, 0.072]),
            recovery: pick([0.34, 0.25, 0.17, 0.15]),
            leg: pick([0.3, 0.22, 0.18, 0.16]),
            chords: pick([0.0, 0.04, 0.1, 0.16]),
            giving_way: [1, 1, 2, 3][difficulty],
            has_returns: difficulty > 0,
            offbeat_costs: [[1.3, 9.0], [0.85, 1.8], [0.35, 1.4], [0.35, 1.2]][difficulty],
        }
    }

    pub fn cost_of(&self, rank: Rank) -> f32 {
        match rank {
            Rank::Downbeat => -0.35,
            Rank::Middle => -0.15,
            Rank::Beat | Rank::Free => 0.0,
            Rank::Half => self.offbeat_costs[0],
            Rank::Fine => self.offbeat_costs[1],
        }
    }
}
