//! Which beats begin a bar. Bars have four beats or three, and an odd short one needs strong evidence.

use crate::network::Guesses;
use crate::numbers::best_path;

/// A metre, and a beat's place in its bar.
const PLACES: [(usize, usize); 7] = [(4, 0), (4, 1), (4, 2), (4, 3), (3, 0), (3, 1), (3, 2)];
/// As logarithms of odds: against each bar of three, against a short bar, and against a change of metre.
const WALTZ_COST: f32 = 0.6;
const SHORT_BAR_COST: f32 = 20.0;
const NEW_METRE_COST: f32 = 25.0;

/// For each beat: the metre, and the beat's place in its bar.
pub fn places(beats: &[f64], guesses: &Guesses) -> Vec<(usize, usize)> {
    let gain = |beat: usize, state: usize| {
        let [any, down] = [&guesses.beat, &guesses.downbeat].map(|guess| guess.peak_near(beats[beat], 0.03));
        let odds = (down + 0.03) / ((any - down).max(0.0) / 3.0 + 0.03);
        match PLACES[state] {
            (4, 0) => odds.ln(),
            (_, 0) => odds.ln() - WALTZ_COST,
            _ => 0.0,
        }
    };
    let cost = |from: usize, to: usize| match (PLACES[from], PLACES[to]) {
        ((metre, from), to) if to == (metre, (from + 1) % metre) => 0.0,
        ((metre, _), to) if to == (metre, 0) => SHORT_BAR_COST,
        ((metre, from), (_, 0)) if from + 1 == metre => NEW_METRE_COST,
        _ => f32::MAX,
    };
    best_path(beats.len(), PLACES.len(), gain, cost).into_iter().map(|state| PLACES[state]).collect()
}
