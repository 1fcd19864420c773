//! A song's beat: its tempos, and its bars.

mod bars;
mod lines;
mod steady;
mod track;

use crate::Hearing;
use crate::numbers::{best, mean};
use lines::{Knot, Lines, Sighting};
use steady::Verdict;

/// In seconds: how far a beat is moved to an onset.
const REACH: f64 = 0.04;
/// A tempo is rounded to the first of these that moves no beat by more than the error, in seconds.
const ROUND_TEMPOS: [f64; 5] = [1.0, 2.0, 10.0, 100.0, 1000.0];
const ROUNDING_ERROR: f64 = 0.002;
/// Most songs have over 0.3, and sounds at random up to 0.1.
const LEAST_CONTRAST: f32 = 0.12;

/// Beat 0 begins the bar in which the first sound falls, which may be before the file's start.
#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    pub offset_ms: f64,
    /// Each beats a minute, with the beat from which it holds. The first is from beat 0.
    pub tempos: Vec<(usize, f64)>,
    /// Each number of beats to a bar, with the beat on which the first such bar begins. The first is from beat 0.
    pub metres: Vec<(usize, usize)>,
}

fn sightings(beats: &[f64], hearing: &Hearing) -> Vec<Sighting> {
    let sighting = |(beat, &seconds): (usize, &f64)| {
        let trust = f64::from(hearing.guesses.beat.at(seconds)) + 0.1;
        let near = hearing.onsets.between(seconds - REACH, seconds + REACH);
        let (seconds, weight) =
            match best(near, |onset| onset.strength * (1.0 - (onset.seconds - seconds).abs() / REACH) as f32)
            {
                Some(onset) => (onset.seconds, trust * f64::from(onset.strength.min(1.0))),
                None => (seconds, 0.15 * trust),
            };
        Sighting { beat: beat as f64, seconds, weight }
    };
    beats.iter().enumerate().map(sighting).collect()
}

/// Whether a listener could tap along: the network hears these beats, and hears them better than the times between.
fn is_felt(lines: &Lines, hearing: &Hearing) -> bool {
    let heard = |shift: f64| {
        let beats = lines.times(0.0, hearing.seconds, 1.0);
        mean(beats.map(|at| hearing.guesses.beat.at(lines.seconds_at(lines.beat_at(at) + shift))))
    };
    let contrast = heard(0.0) - mean([0.15, 0.4, 0.6, 0.85].map(heard));
    // With enough changes of tempo, any sounds at all can be caught.
    let changes = (lines.0.len() - 2) as f64 / lines.beat_at(hearing.seconds);
    contrast - 2.0 * changes as f32 > LEAST_CONTRAST
}

/// With tempos that a person would write, and a first beat on a tenth of a millisecond.
fn rounded(lines: &Lines) -> (Lines, Vec<(usize, f64)>) {
    let (knots, mut tempos) = (&lines.0, Vec::new());
    let (turns, last) = (&knots[1..knots.len() - 1], knots[knots.len() - 1]);
    let ends = turns.iter().map(|knot| knot.beat).filter(|&beat| beat > 0.0).chain([last.beat.max(1.0)]);
    let mut made = vec![Knot { beat: 0.0, seconds: (lines.seconds_at(0.0) * 1e4).round() / 1e4 }];
    for end in ends {
        let start = made[made.len() - 1];
        let (beats, seconds) = (end - start.beat, lines.seconds_at(end) - start.seconds);
        let exact = 60.0 * beats / seconds;
        let tries = ROUND_TEMPOS.map(|parts| (exact * parts).round() / parts);
        let bpm = tries.into_iter().find(|bpm| (60.0 * beats / bpm - seconds).abs() <= ROUNDING_ERROR);
        let bpm = bpm.unwrap_or(exact);
        if tempos.last().is_none_or(|&(_, last)| last != bpm) {
            tempos.push((start.beat as usize, bpm));
        }
        made.push(Knot { beat: end, seconds: start.seconds + 60.0 * beats / bpm });
    }
    (Lines(made), tempos)
}

impl Beat {
    /// `None` if the song has none.
    pub(crate) fn find(hearing: &Hearing) -> Option<Self> {
        let through = |beats: &[f64]| Lines::through(&sightings(beats, hearing));
        let tracked = through(&track::track(&hearing.guesses.beat, hearing.seconds));
        let lines = match steady::judge(&tracked, hearing) {
            Verdict::Constant(lines) => lines,
            Verdict::Mended(beats) => through(&beats),
            Verdict::Wandering => tracked,
        };
        let lines = lines.on_onsets(&hearing.onsets.all);
        if !is_felt(&lines, hearing) {
            return None;
        }
        let delay = hearing.onsets.delay_of_attacks(lines.times(0.0, hearing.seconds, 2.0));
        Some(Self::in_bars(lines.moved(0.0, delay), hearing))
    }

    fn in_bars(lines: Lines, hearing: &Hearing) -> Self {
        let first = lines.beat_at(hearing.onsets.all[0].seconds + REACH).floor();
        let beats: Vec<f64> = lines.times(lines.seconds_at(first - 0.5), hearing.seconds, 1.0).collect();
        let mut places = bars::places(&beats, &hearing.guesses);
        let (metre, pickup) = places[0];
        places.splice(..0, (0..pickup).map(|place| (metre, place)));
        let (lines, tempos) = rounded(&lines.moved(pickup as f64 - first, 0.0));
        let mut metres = Vec::<(usize, usize)>::new();
        for (beat, &(metre, _)) in places.iter().enumerate().filter(|(_, (_, place))| *place == 0) {
            if metres.last().is_none_or(|&(from, last)| last != metre || (beat - from) % metre != 0) {
                metres.push((beat, metre));
            }
        }
        let offset_ms = (lines.seconds_at(0.0) * 1e4).round() / 10.0 + 0.0;
        Self { offset_ms, tempos, metres }
    }
}
