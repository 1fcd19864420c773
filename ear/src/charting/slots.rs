//! The places in each bar where a note could go, and what sounds there.

use std::ops::Range;

use super::voice::Tone;
use crate::Hearing;
use crate::grid::Grid;
use crate::likeness::timbre;
use crate::numbers::{best_path, mean};

/// In seconds: how far from a slot a sound may begin.
const REACH: f64 = 0.022;
/// An accent under this is silence.
const SILENT: f32 = 0.04;
/// In accents: against each bar that is not straight, and against a change.
const ODD_FEEL_COST: f32 = 0.03;
const NEW_FEEL_COST: f32 = 0.6;

/// A slot's place in the metre, from the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Downbeat,
    /// The third of four beats.
    Middle,
    Beat,
    /// The half beat, or a triplet's last note.
    Half,
    Fine,
    /// In a song with no beat.
    Free,
}

/// How a beat is divided: each slot's twelfth, and its rank.
type Feel = &'static [(u8, Rank)];

const STRAIGHT: Feel = &[(0, Rank::Beat), (3, Rank::Fine), (6, Rank::Half), (9, Rank::Fine)];
const TRIPLETS: Feel = &[(0, Rank::Beat), (4, Rank::Fine), (8, Rank::Half)];
const SWUNG: Feel = &[(0, Rank::Beat), (4, Rank::Fine), (6, Rank::Half), (10, Rank::Fine)];
const FEELS: [Feel; 3] = [STRAIGHT, TRIPLETS, SWUNG];

#[derive(Clone, Copy)]
pub struct Slot {
    pub beat: f64,
    pub seconds: f64,
    pub rank: Rank,
    pub accent: f32,
    /// The chances that each begins here.
    pub tune: f32,
    pub kick: f32,
    pub snare: f32,
    pub tone: Tone,
}

impl Slot {
    fn new(hearing: &Hearing, beat: f64, seconds: f64, rank: Rank) -> Self {
        let guesses = &hearing.guesses;
        let [accent, tune, kick, snare] =
            [&hearing.onsets.accent, &guesses.tune, &guesses.kick, &guesses.snare]
                .map(|curve| curve.peak_near(seconds, REACH));
        // A note that stops dead splashes into other bands too.
        let [before, after] =
            [-0.06, 0.03].map(|by| mean(timbre(hearing, (seconds + by, seconds + by + 0.04))));
        let accent = if after < 0.3 * before { 0.0 } else { accent };
        Self { beat, seconds, rank, accent, tune, kick, snare, tone: Tone::at(hearing, seconds) }
    }

    pub fn is_silent(&self) -> bool {
        self.accent < SILENT || self.seconds < 0.0
    }

    pub fn is_of_the_tune(&self) -> bool {
        self.tune > 0.35
    }

    /// How much a listener would want to play it.
    pub fn pull(&self) -> f32 {
        1.3 * self.accent.min(2.0).sqrt() + 1.9 * self.tune.powf(0.8) + 0.2 * self.kick + 0.1 * self.snare
    }
}

pub struct Bar {
    pub slots: Vec<Slot>,
    /// Bars that have the same one have their slots in the same places. `None` in a song with no beat.
    pub layout: Option<(usize, usize)>,
}

/// Each bar's, changing only where the music plainly does.
fn feels(hearing: &Hearing, grid: &Grid) -> Vec<usize> {
    let fit = |bar: usize, feel: usize| {
        let sound = |twelfth: u8| {
            let times =
                grid.bars()[bar].clone().map(|beat| grid.seconds_at(beat as f64 + f64::from(twelfth) / 12.0));
            mean(times.map(|seconds| hearing.onsets.accent.peak_near(seconds, 0.012).min(1.0)))
        };
        // What lies between all slots is noise, which a feel with more of them must not gain from.
        let noise = mean([1, 5, 7, 11].map(sound));
        let handicap = if feel == 0 { 0.0 } else { ODD_FEEL_COST };
        FEELS[feel][1..].iter().map(|&(twelfth, _)| (sound(twelfth) - noise).max(0.0)).sum::<f32>() - handicap
    };
    best_path(grid.bars().len(), FEELS.len(), fit, |from, to| if from == to { 0.0 } else { NEW_FEEL_COST })
}

pub fn on_grid(hearing: &Hearing, grid: &Grid) -> Vec<Bar> {
    let bar = |(beats, feel): (&Range<usize>, usize)| {
        let slot = |beat: usize, &(twelfth, rank): &(u8, Rank)| {
            let rank = match (rank, beat - beats.start) {
                (Rank::Beat, 0) => Rank::Downbeat,
                (Rank::Beat, 2) if beats.len() == 4 => Rank::Middle,
                _ => rank,
            };
            let beat = beat as f64 + f64::from(twelfth) / 12.0;
            Slot::new(hearing, beat, grid.seconds_at(beat), rank)
        };
        let slots = beats.clone().flat_map(|beat| FEELS[feel].iter().map(move |place| slot(beat, place)));
        Bar { slots: slots.collect(), layout: Some((beats.len(), feel)) }
    };
    grid.bars().iter().zip(feels(hearing, grid)).map(bar).collect()
}

/// One on each onset.
pub fn free(hearing: &Hearing, grid: &Grid) -> Vec<Bar> {
    let bar = |beats| {
        let (from, to) = grid.span(beats);
        let times = hearing.onsets.between(from, to).iter().map(|onset| onset.seconds);
        Bar {
            slots: times.map(|at| Slot::new(hearing, grid.beat_at(at), at, Rank::Free)).collect(),
            layout: None,
        }
    };
    grid.bars().iter().map(bar).collect()
}
