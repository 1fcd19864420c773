//! The likeliest run of beats through the network's guesses, at a tempo that may wander or jump.

use crate::numbers::{Curve, best};

const TICKS_PER_SECOND: f64 = 100.0;
/// In ticks: 222 to 55 beats a minute.
const SHORTEST: usize = 27;
const PERIODS: usize = 84;
/// A period changes by up to so many ticks without a jump.
const WANDER: usize = 4;
/// What a change of period costs, by the square of its logarithm, up to a change of the second.
const STIFFNESS: f32 = 1200.0;
const SMALL_CHANGE: f32 = 0.03;
/// A beat gains the logarithm of its chance over the second. The first is added, so that a silent beat costs little.
const FLOOR: f32 = 0.08;
const EVEN: f32 = 0.15;

/// It grows only in step with a large change, so that a jump is not smeared over many beats.
fn cost_of_change(from: usize, to: usize) -> f32 {
    let change = ((SHORTEST + from) as f32 / (SHORTEST + to) as f32).ln().abs();
    STIFFNESS * change * change.min(SMALL_CHANGE)
}

pub fn track(guess: &Curve, seconds: f64) -> Vec<f64> {
    let ticks = (seconds * TICKS_PER_SECOND) as usize;
    let chances: Vec<f32> = (0..ticks).map(|tick| guess.at(tick as f64 / TICKS_PER_SECOND)).collect();
    let costs: [[f32; PERIODS]; PERIODS] =
        std::array::from_fn(|to| std::array::from_fn(|from| cost_of_change(from, to)));
    // For each recent tick: the best run that has a beat there, by its last period, and the best of those.
    let mut runs = vec![([0.0_f32; PERIODS], 0); SHORTEST + PERIODS];
    let mut periods_before = vec![[0_u8; PERIODS]; ticks];
    let ring = runs.len();
    for tick in 0..ticks {
        let gain = ((chances[tick] + FLOOR) / EVEN).ln();
        let scores: [f32; PERIODS] = std::array::from_fn(|period| {
            let Some(last) = tick.checked_sub(SHORTEST + period) else { return gain };
            let (scores, leader) = &runs[last % ring];
            let arriving = |from: usize| scores[from] - costs[period][from];
            let near = period.saturating_sub(WANDER)..(period + WANDER + 1).min(PERIODS);
            let from = best(near.chain([*leader]), arriving).unwrap_or(period);
            periods_before[tick][period] = from as u8;
            arriving(from) + gain
        });
        runs[tick % ring] = (scores, best(0..PERIODS, |period| scores[period]).unwrap_or(0));
    }
    let ending = |tick: usize| runs[tick % ring].0[runs[tick % ring].1];
    let mut tick = best(ticks.saturating_sub(ring)..ticks, ending).unwrap_or(0);
    let (mut period, mut beats) = (runs[tick % ring].1, vec![tick]);
    while let Some(last) = tick.checked_sub(SHORTEST + period) {
        (period, tick) = (periods_before[tick][period].into(), last);
        beats.push(tick);
    }
    beats.into_iter().rev().map(|tick| tick as f64 / TICKS_PER_SECOND).collect()
}
