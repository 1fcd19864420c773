//! Where sounds begin, to the millisecond.

use crate::numbers::{Curve, add, around, best, mean, summit};
use crate::sound::Sound;

/// In steps of the flux: an onset is the highest this far around, and is weighed against the mean this far around.
const PEAK_REACH: usize = 5;
const USUAL_REACH: usize = 400;
/// Of the flux. Less is no sound that a player would hear begin.
const FAINT: f32 = 0.008;
/// The flux peaks this long before the wave rises, on the whole.
const FLUX_LEAD: f64 = 0.001;
/// In milliseconds: how far the wave's rise is sought, and how long a stretch is compared on each side of it.
const ATTACK_REACH: usize = 14;
const ATTACK_SPAN: usize = 4;

#[derive(Clone, Copy)]
pub struct Onset {
    pub seconds: f64,
    /// Its accent.
    pub strength: f32,
}

pub struct Onsets {
    pub all: Vec<Onset>,
    /// The flux against what is usual nearby, so that a quiet verse has accents too. A clear one is about 1.
    pub accent: Curve,
    agitation: Vec<f32>,
}

impl Onsets {
    pub fn of(flux: &Curve, sound: &Sound) -> Self {
        let (growth, overall) = (&flux.values, mean(flux.values.iter().copied()));
        let mut accents = Vec::with_capacity(growth.len());
        for (first, stretch) in (0..).step_by(PEAK_REACH).zip(growth.chunks(PEAK_REACH)) {
            let usual = mean(around(growth, first, USUAL_REACH).iter().copied());
            accents.extend(stretch.iter().map(|growth| growth / (5.0 * usual + 2.0 * overall + FAINT)));
        }
        let is_onset = |&at: &usize| {
            let near = around(growth, at, 4 * PEAK_REACH);
            growth[at] > FAINT + 1.5 * mean(near.iter().copied())
                && growth[at] > growth[at - 1]
                && around(growth, at, PEAK_REACH).iter().all(|&other| other <= growth[at])
        };
        let onset = |at: usize| {
            let peak = at as f64 + f64::from(summit([growth[at - 1], growth[at], growth[at + 1]]));
            Onset { seconds: peak / flux.per_second + FLUX_LEAD, strength: accents[at] }
        };
        let all = (1..growth.len().saturating_sub(1)).filter(is_onset).map(onset).collect();
        Self {
            all,
            accent: Curve { values: accents, per_second: flux.per_second },
            agitation: sound.agitation(),
        }
    }

    pub fn between(&self, from: f64, to: f64) -> &[Onset] {
        let index = |seconds| self.all.partition_point(|onset| onset.seconds < seconds);
        &self.all[index(from)..index(to.max(from))]
    }

    pub fn strongest_near(&self, seconds: f64, reach: f64) -> Option<Onset> {
        best(self.between(seconds - reach, seconds + reach).iter().copied(), |onset| onset.strength)
    }

    /// How long after these times the wave itself rises, taking them all together. A spectrum's window blurs that.
    pub fn delay_of_attacks(&self, times: impl Iterator<Item = f64>) -> f64 {
        const LEAD: usize = ATTACK_REACH + ATTACK_SPAN;
        let mut sum = [0.0; 2 * LEAD];
        for seconds in times.filter(|&seconds| self.strongest_near(seconds, 0.02).is_some()) {
            let first = ((1e3 * seconds).round() as usize).checked_sub(LEAD);
            add(&mut sum, first.and_then(|first| self.agitation.get(first..first + 2 * LEAD)).unwrap_or(&[]));
        }
        let rise = |ms: usize| {
            let (before, after) = sum[ms..][..2 * ATTACK_SPAN].split_at(ATTACK_SPAN);
            after.iter().sum::<f32>() - before.iter().sum::<f32>()
        };
        // The steepest rise counts for nearly all. Two that are alike, as in a flam, share it, so the answer is stable.
        let steepest = (0..=2 * ATTACK_REACH).map(rise).fold(f32::EPSILON, f32::max);
        let (mut weights, mut delays) = (f64::EPSILON, 0.0);
        for ms in 0..=2 * ATTACK_REACH {
            let delay = ms as f64 - ATTACK_REACH as f64;
            let nearness = 1.0 - 0.8 * delay.abs() / ATTACK_REACH as f64;
            let weight = (f64::from(rise(ms).max(0.0) / steepest) * nearness).powi(6);
            (weights, delays) = (weights + weight, delays + weight * delay);
        }
        1e-3 * delays / weights
    }
}
