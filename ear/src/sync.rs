//! How far a chart's notes sit off their song.

use crate::Hearing;
use crate::numbers::{best, mean};

/// The furthest that is sought, either way.
const REACH_MS: i32 = 300;
/// Another shift is a rival once it is this far from the best.
const APART_MS: i32 = 35;
const LEAST_NOTES: usize = 16;
/// The share of its fit that the furthest shift loses.
const FAR_COST: f32 = 0.15;
/// In standard errors.
const LUCK: f32 = 7.0;
/// A rival that fits this share as well leaves a doubt.
const CLOSE_RIVAL: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shift {
    /// How much later the notes should come.
    pub ms: f64,
    pub doubt: Option<Doubt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    FewNotes,
    /// At no shift do the notes meet sounds.
    NoMatch,
    /// The song's start and its end want different shifts.
    Drifts,
    /// Another shift fits about as well.
    Ambiguous,
}

/// How well the notes meet sounds, for each shift from the earliest.
struct Fits(Vec<f32>);

/// The network tells a beat from the half beat beside it, and the accent tells the millisecond.
fn sound(hearing: &Hearing, at: f64) -> f32 {
    let guesses = &hearing.guesses;
    hearing.onsets.accent.at(at).min(2.0) * (1.0 + 2.0 * guesses.beat.at(at) + 2.0 * guesses.tune.at(at))
}

/// The fit that so many notes at random times would hardly ever reach.
fn beyond_luck(hearing: &Hearing, notes: usize) -> f32 {
    let sounds = || (0..(hearing.seconds * 200.0) as u32).map(|tick| sound(hearing, f64::from(tick) / 200.0));
    let usual = mean(sounds());
    usual + LUCK * (mean(sounds().map(|sound| (sound - usual).powi(2))) / notes as f32).sqrt()
}

impl Fits {
    fn of(hearing: &Hearing, times: &[f64]) -> Self {
        let fit = |ms: i32| mean(times.iter().map(|seconds| sound(hearing, seconds + 1e-3 * f64::from(ms))));
        Self((-REACH_MS..=REACH_MS).map(fit).collect())
    }

    fn at(&self, ms: i32) -> f32 {
        self.0[(ms + REACH_MS) as usize]
    }

    /// Of two that fit alike, the smaller shift is the likelier.
    fn merit(&self, ms: i32) -> f32 {
        self.at(ms) * (1.0 - FAR_COST * ms.abs() as f32 / REACH_MS as f32)
    }

    fn best_where(&self, allowed: impl Fn(i32) -> bool) -> i32 {
        best((-REACH_MS..=REACH_MS).filter(|&ms| allowed(ms)), |ms| self.merit(ms)).unwrap_or(0)
    }
}

impl Hearing {
    /// `times` are the notes', in seconds. One that several charts have counts for each.
    pub fn shift(&self, mut times: Vec<f64>) -> Shift {
        times.retain(|seconds| (0.0..self.seconds).contains(seconds));
        times.sort_by(f64::total_cmp);
        let fits = Fits::of(self, &times);
        let ms = if times.is_empty() { 0 } else { fits.best_where(|_| true) };
        let rival = fits.best_where(|other| (other - ms).abs() > APART_MS);
        let strays = |part: &[f64]| {
            let own = Fits::of(self, part);
            let own_ms = own.best_where(|other| (other - ms).abs() <= 2 * APART_MS);
            (own_ms - ms).abs() > 12 && own.at(ms) < 0.6 * own.at(own_ms)
        };
        let rows = times.chunk_by(|a, b| b - a < 0.002).count();
        let doubt = if rows < LEAST_NOTES {
            Some(Doubt::FewNotes)
        } else if fits.at(ms) < beyond_luck(self, rows) {
            Some(Doubt::NoMatch)
        } else if times.chunks(times.len().div_ceil(3)).any(strays) {
            Some(Doubt::Drifts)
        } else {
            (fits.merit(rival) > CLOSE_RIVAL * fits.merit(ms)).then_some(Doubt::Ambiguous)
        };
        let delay = self.onsets.delay_of_attacks(times.iter().map(|seconds| seconds + 1e-3 * f64::from(ms)));
        Shift { ms: (f64::from(ms) + 1e3 * delay).round() + 0.0, doubt }
    }
}
