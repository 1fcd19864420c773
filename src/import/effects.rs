//! A score's mines and changes of speed, in time, and their way onto a chart's steps.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::chart::limits::{self, MAX_TEMPO_CHANGES, PAUSES_MS, SCROLL_SPEEDS, STEPS, ZOOMS};
use crate::chart::{Chart, Lane, Micros, Mine, ScrollChange, TempoMap, Zoom, rounded};

/// The time of a change that is in force from the first that can be seen of a chart.
pub const FROM_THE_START: f64 = f64::NEG_INFINITY;
/// That is this long before its song, or before its first note.
const LEAD_IN_MS: f64 = 10_000.0;
/// A change of speed that lasts less is a jump, and what counts is how far it goes.
const JUMP_MS: f64 = 4.0;

/// A time, and what holds from then on.
pub type Change = (f64, f64);

/// As [`Zoom`].
#[derive(Clone, Copy, Debug)]
pub struct Ramp {
    pub ms: f64,
    pub factor: f64,
    pub over_ms: f64,
}

/// Each list may be in any order. Of two changes at one time the later listed counts.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    pub mines: Vec<(f64, Lane)>,
    /// Multiples of the player's speed.
    pub scroll: Vec<Change>,
    pub zoom: Vec<Ramp>,
}

/// For each tempo, how long it lasts within a stretch of time, from the slowest up. The first holds from the start.
pub fn lengths_of_tempos(tempos: &[Change], within: RangeInclusive<f64>) -> Vec<(f64, f64)> {
    let mut lengths = BTreeMap::new();
    for (index, &(ms, bpm)) in tempos.iter().enumerate() {
        let from = if index == 0 { *within.start() } else { ms.max(*within.start()) };
        let until = tempos.get(index + 1).map_or(*within.end(), |next| next.0.min(*within.end()));
        *lengths.entry(bpm.to_bits()).or_insert(0.0) += (until - from).max(0.0);
    }
    lengths.into_iter().map(|(bpm, length)| (f64::from_bits(bpm), length)).collect()
}

/// The tempo that lasts longest up to the last note, at which osu!mania and Quaver scroll at the player's speed.
pub fn commonest_bpm(tempos: &[Change], end_ms: f64) -> Option<f64> {
    let lengths = lengths_of_tempos(tempos, 0.0..=end_ms);
    lengths.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(bpm, _)| bpm)
}

/// As osu!mania scrolls, and Quaver may: by the tempo, times a velocity that each change of tempo sets back to 1.
pub fn by_tempo(tempos: &[Change], velocities: &[Change], end_ms: f64) -> Vec<Change> {
    let main = commonest_bpm(tempos, end_ms).unwrap_or(1.0);
    let pace_at = |ms: f64| {
        let latest = tempos.partition_point(|tempo| tempo.0 <= ms).saturating_sub(1);
        tempos.get(latest).map_or(1.0, |tempo| tempo.1 / main)
    };
    let paces = tempos.iter().map(|&(ms, bpm)| (ms, bpm / main));
    let hastened = velocities.iter().map(|&(ms, velocity)| (ms, velocity * pace_at(ms)));
    [(FROM_THE_START, pace_at(FROM_THE_START))].into_iter().chain(paces).chain(hastened).collect()
}

fn within(value: f64, range: RangeInclusive<f64>) -> f64 {
    if value.is_nan() { 1.0 } else { rounded(value.clamp(*range.start(), *range.end())) }
}

/// Puts times on steps. Changes that come before anything is seen are all made on the first.
struct Grid {
    tempo: TempoMap,
    first_step: f64,
    last_ms: f64,
}

impl Grid {
    fn of(chart: &Chart) -> Self {
        let tempo = chart.tempo_map();
        let steps = chart.notes.iter().flat_map(|note| [note.step, note.end_step()]);
        let times =
            steps.chain(chart.mines.iter().map(|mine| mine.step)).map(|step| tempo.time_at(step).ms());
        let (first_ms, last_ms) = times.fold((0.0, 0.0), |(first, last), ms| (ms.min(first), ms.max(last)));
        let first_step = tempo.step_at(Micros::from_fractional_ms(first_ms - LEAD_IN_MS)).floor();
        Self { tempo, first_step, last_ms: last_ms + LEAD_IN_MS }
    }

    fn step_of(&self, ms: f64) -> f64 {
        let ms = ms.max(self.ms_of(self.first_step) - 1.0);
        within(self.tempo.step_at(Micros::from_fractional_ms(ms)).max(self.first_step), STEPS)
    }

    fn ms_of(&self, step: f64) -> f64 {
        self.tempo.time_at(step).ms()
    }

    fn scroll(&self, mut changes: Vec<Change>) -> Vec<ScrollChange> {
        changes.retain(|change| change.0 <= self.last_ms);
        changes.sort_by(|a, b| (a.0 + 0.0).total_cmp(&(b.0 + 0.0)));
        let mut placed: Vec<ScrollChange> = Vec::new();
        for (index, &(ms, mut speed)) in changes.iter().enumerate() {
            let step = self.step_of(ms);
            if let Some(&(until, _)) = changes.get(index + 1) {
                let length = self.ms_of(self.step_of(until)) - self.ms_of(step);
                if self.step_of(until) == step {
                    continue;
                } else if until - ms < JUMP_MS && speed.abs() > 100.0 && (0.001..JUMP_MS).contains(&length) {
                    speed *= (until - ms) / length;
                }
            }
            let speed = within(speed, SCROLL_SPEEDS);
            if speed != placed.last().map_or(1.0, |last| last.speed) {
                placed.push(ScrollChange { step, speed });
            }
        }
        placed
    }

    fn zoom(&self, mut ramps: Vec<Ramp>) -> Vec<Zoom> {
        ramps.retain(|ramp| ramp.ms <= self.last_ms);
        ramps.sort_by(|a, b| (a.ms + 0.0).total_cmp(&(b.ms + 0.0)));
        let mut placed: Vec<Zoom> = Vec::new();
        for Ramp { ms, factor, over_ms } in ramps {
            let (step, factor) = (self.step_of(ms), within(factor, ZOOMS));
            if factor != placed.last().map_or(1.0, |last| last.factor) {
                placed.push(Zoom { step, factor, over_ms: within(over_ms, PAUSES_MS) });
            }
        }
        placed
    }
}

impl Effects {
    pub fn size(&self) -> usize {
        self.mines.len() + self.scroll.len() + self.zoom.len()
    }

    /// Says how many mines, and how many changes, the chart cannot hold. `step_of` is what has placed its notes.
    pub fn place(self, chart: &mut Chart, step_of: impl Fn(f64) -> Option<f64>) -> (usize, usize) {
        let mines = self.mines.iter().filter_map(|&(ms, lane)| Some(Mine { step: step_of(ms)?, lane }));
        let tempo = chart.tempo_map();
        chart.mines = mines.filter(|mine| limits::admits_step(mine.step, &tempo)).collect();
        chart.mines.sort_by(Mine::order);
        let (grid, mut too_many) = (Grid::of(chart), 0);
        (chart.scroll, chart.zoom) = (grid.scroll(self.scroll), grid.zoom(self.zoom));
        // A part of them could leave the lanes standing still for good.
        if chart.scroll.len().max(chart.zoom.len()) > MAX_TEMPO_CHANGES {
            too_many = std::mem::take(&mut chart.scroll).len() + std::mem::take(&mut chart.zoom).len();
        }
        (self.mines.len() - chart.mines.len(), too_many)
    }
}
