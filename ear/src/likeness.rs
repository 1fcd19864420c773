//! How alike two stretches of a song sound, beat for beat.

use std::ops::Range;

use crate::Hearing;
use crate::bands::BANDS;
use crate::grid::Grid;
use crate::numbers::{add, best, dot, mean};
use crate::pitches::chroma;
use crate::sound::FRAMES_PER_SECOND;

/// A bar is compared with so many before it, which is about eight minutes.
pub const REMEMBERED_BARS: usize = 256;
/// Stretches that are this alike may take each other's notes.
const SAME_MUSIC: f32 = 0.55;

pub struct Likeness<'a> {
    grid: &'a Grid,
    /// What sets each beat apart from the song's others. Two of the same music have a product near 1.
    prints: Vec<Vec<f32>>,
    /// Of each bar with the one before it, the one before that, and so on.
    bars: Vec<Vec<f32>>,
}

/// Less the mean of them all, and then of this length.
fn distinctive(mut prints: Vec<Vec<f32>>, length: f32) -> Vec<Vec<f32>> {
    let mut sum = vec![0.0; prints[0].len()];
    for print in &prints {
        add(&mut sum, print);
    }
    let usual: Vec<f32> = sum.iter().map(|sum| -sum / prints.len() as f32).collect();
    for print in &mut prints {
        add(print, &usual);
        let scale = length / dot(print, print).sqrt().max(1e-3);
        *print = print.iter().map(|value| value * scale).collect();
    }
    prints
}

/// Each band's mean level.
pub fn timbre(hearing: &Hearing, (from, to): (f64, f64)) -> Vec<f32> {
    let frame = |seconds: f64| ((seconds * FRAMES_PER_SECOND) as usize).min(hearing.levels.len());
    let frames = &hearing.levels[frame(from)..frame(to)];
    (0..BANDS).map(|band| mean(frames.iter().map(|levels| levels[band]))).collect()
}

impl<'a> Likeness<'a> {
    pub fn of(hearing: &Hearing, grid: &'a Grid) -> Self {
        let at = |beat: usize, share: f64| grid.seconds_at(beat as f64 + share);
        let halves = |beat| [0.0, 0.5].map(|half| hearing.pitches.mean(at(beat, half), at(beat, half + 0.5)));
        let harmony = |beat| halves(beat).iter().flat_map(|half| chroma(half)).collect();
        let notes = |beat| halves(beat).concat();
        let sound = |beat| timbre(hearing, (at(beat, 0.0), at(beat, 1.0)));
        let rhythm = |beat| {
            let curves = [
                &hearing.guesses.tune,
                &hearing.guesses.kick,
                &hearing.guesses.snare,
                &hearing.onsets.accent,
            ];
            let quarters = [0.0, 0.25, 0.5, 0.75].map(|share| at(beat, share));
            curves.iter().flat_map(|curve| quarters.map(|at| curve.peak_near(at, 0.03).min(1.0))).collect()
        };
        let beats = || 0..grid.beats();
        let aspects = [
            (beats().map(harmony).collect(), 0.2_f32),
            (beats().map(notes).collect(), 0.35),
            (beats().map(sound).collect(), 0.2),
            (beats().map(rhythm).collect(), 0.25),
        ];
        let mut prints = vec![Vec::new(); grid.beats()];
        for (aspect, share) in aspects {
            let parts = distinctive(aspect, share.sqrt());
            for (print, part) in prints.iter_mut().zip(parts) {
                print.extend(part);
            }
        }
        let mut likeness = Self { grid, prints, bars: Vec::new() };
        let with_earlier = |(bar, beats): (usize, &Range<usize>)| {
            let earlier = grid.bars()[..bar].iter().rev().take(REMEMBERED_BARS);
            earlier.map(|other| likeness.of_beats(beats.clone(), other.start)).collect()
        };
        likeness.bars = grid.bars().iter().enumerate().map(with_earlier).collect();
        likeness
    }

    /// From about 0 for unrelated music to 1 for the same.
    fn of_beats(&self, beats: Range<usize>, other_start: usize) -> f32 {
        mean(self.prints[beats].iter().zip(&self.prints[other_start..]).map(|(a, b)| dot(a, b)))
    }

    /// 0 for a bar that is not there, or too far from the other.
    pub fn of_bars(&self, a: usize, b: usize) -> f32 {
        let Some(back) = a.abs_diff(b).checked_sub(1) else { return 1.0 };
        self.bars.get(a.max(b)).and_then(|earlier| earlier.get(back)).copied().unwrap_or(0.0)
    }

    pub fn repeats(&self, beats: Range<usize>) -> Vec<usize> {
        let (bars, beats) = (self.grid.bars(), beats.start..beats.end.min(self.prints.len()));
        let Some(bar) = bars.iter().find(|bar| bar.contains(&beats.start)).filter(|_| !beats.is_empty())
        else {
            return Vec::new();
        };
        let starts = bars.iter().map(|other| other.start + beats.start - bar.start);
        let starts = starts.filter(|start| start + beats.len() <= self.prints.len());
        let mut candidates: Vec<_> =
            starts.map(|start| (start, self.of_beats(beats.clone(), start))).collect();
        let (mut found, mut taken) = (Vec::new(), beats.start);
        loop {
            candidates.retain(|&(start, alike)| start.abs_diff(taken) >= beats.len() && alike >= SAME_MUSIC);
            let Some((start, _)) = best(candidates.iter().copied(), |(_, alike)| alike) else { break };
            found.push(start);
            taken = start;
        }
        found.sort_unstable();
        found
    }
}
