//! Most songs keep one exact tempo, which a tracker loses in a break or a fill. This puts it back wherever it holds.

use super::lines::{Knot, Lines};
use crate::Hearing;
use crate::numbers::{best, best_path, mean};

/// The song is judged in windows of so many beats.
const WINDOW: f64 = 4.0;
/// In `support`: what the one tempo is spotted in each window, and what it costs to leave it or come back.
const BENEFIT_OF_DOUBT: f32 = 0.1;
const LEAVING_COST: f32 = 0.8;
/// A song that is off its one tempo for more than this has none.
const WANDERING_SHARE: f32 = 0.3;

/// The tempo of the line that is heard for longest, fitted to ever more of the song.
fn one_tempo(tracked: &Lines, hearing: &Hearing) -> Lines {
    let knots = &tracked.0;
    let heard = |line: usize| {
        let beats = tracked.times(knots[line].seconds, knots[line + 1].seconds, 1.0);
        beats.map(|seconds| hearing.guesses.beat.at(seconds)).sum::<f32>() * tracked.period(line) as f32
    };
    let line = best(0..knots.len() - 1, heard).unwrap_or(0);
    let mut steady = Lines(knots[line..line + 2].to_vec());
    let (mut from, mut to) = (knots[line].seconds, knots[line + 1].seconds);
    while from > -hearing.seconds || to < 2.0 * hearing.seconds {
        let ends =
            [from.max(0.0), to.min(hearing.seconds) + 1.0].map(|seconds| steady.beat_at(seconds).round());
        steady = Lines(ends.map(|beat| Knot { beat, seconds: steady.seconds_at(beat) }).into());
        steady =
            steady.on_onsets(hearing.onsets.between(from, to)).on_onsets(hearing.onsets.between(from, to));
        let more = 0.25 * (to - from) + 1.0;
        (from, to) = (from - more, to + more);
    }
    steady
}

/// How strongly the music marks these half beats, and the better half of them as beats.
fn support(lines: &Lines, from: f64, to: f64, hearing: &Hearing) -> f32 {
    let halves: Vec<f64> = lines.times(from, to, 2.0).collect();
    let as_beats =
        |first: usize| mean(halves.iter().skip(first).step_by(2).map(|&at| hearing.guesses.beat.at(at)));
    mean(halves.iter().map(|&at| hearing.onsets.accent.peak_near(at, 0.012).min(1.5)))
        + 0.5 * as_beats(0).max(as_beats(1))
}

/// Moved by half a beat, if the beats of that span are heard there.
fn in_phase(steady: &Lines, from: f64, to: f64, hearing: &Hearing) -> Lines {
    let heard =
        |seconds: f64| steady.times(from, to, 1.0).map(|at| hearing.guesses.beat.at(at + seconds)).sum();
    steady.clone().moved(0.0, best([0.0, steady.period(0) / 2.0], heard).unwrap_or(0.0))
}

pub enum Verdict {
    Constant(Lines),
    /// The beats of a song that leaves its tempo for a while.
    Mended(Vec<f64>),
    Wandering,
}

pub fn judge(tracked: &Lines, hearing: &Hearing) -> Verdict {
    let steady = one_tempo(tracked, hearing);
    let length = WINDOW * steady.period(0);
    let against = |window: usize| {
        let (from, to) = (window as f64 * length, (window + 1) as f64 * length);
        let off = |parts: f64| {
            let nearest = |at: f64| steady.seconds_at((parts * steady.beat_at(at)).round() / parts);
            mean(tracked.times(from, to, 1.0).map(|at| f32::from((at - nearest(at)).abs() > 0.015)))
        };
        // Dotted notes and triplets lure a tracker to another tempo, but stay on this one's grid.
        let straying = off(4.0).min(off(3.0));
        straying * (support(tracked, from, to, hearing) - support(&steady, from, to, hearing))
            - BENEFIT_OF_DOUBT
    };
    let windows = (hearing.seconds / length).ceil() as usize;
    let is_free = |window, state| if state == 1 { against(window) } else { 0.0 };
    let path = best_path(windows, 2, is_free, |from, to| if from == to { 0.0 } else { LEAVING_COST });
    match path.iter().sum::<usize>() {
        0 => return Verdict::Constant(in_phase(&steady, 0.0, hearing.seconds, hearing)),
        free if free as f32 > WANDERING_SHARE * windows as f32 => return Verdict::Wandering,
        _ => {}
    }
    let (mut beats, mut from) = (Vec::<f64>::new(), 0.0);
    for stretch in path.chunk_by(|a, b| a == b) {
        let to = from + stretch.len() as f64 * length;
        let lines = if stretch[0] == 1 { tracked.clone() } else { in_phase(&steady, from, to, hearing) };
        let earliest = beats
            .last()
            .map_or(0.0, |last| last + 0.55 * (lines.seconds_at(lines.beat_at(*last) + 1.0) - last));
        beats.extend(lines.times(earliest, to, 1.0));
        from = to;
    }
    Verdict::Mended(beats)
}
