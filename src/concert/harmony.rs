//! Which pitch each lane sounds, as a song's chords go by.

use std::ops::Range;

use synth::Key;

use crate::chart::{Lane, Micros};

/// As a MIDI note: the lowest that the left lane sounds, unless the chart is wide.
const FLOOR: u8 = 69;
const OCTAVE: u8 = 12;
/// In semitones over the bass, the likeliest first.
const THIRDS: [u8; 4] = [4, 3, 5, 2];
const FIFTHS: [u8; 5] = [7, 6, 8, 9, 10];

/// Three notes of a chord, as semitones over C.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Triad(pub [u8; 3]);

/// Each chord with the time at which it begins, in order. There is at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Harmony(Vec<(Micros, Triad)>);

impl Triad {
    /// All that [`Self::pitch`] can give.
    pub const PITCHES: Range<u8> = FLOOR - OCTAVE..FLOOR + 3 * OCTAVE;

    pub fn of_key(key: Key) -> Self {
        Self::of(key.tonic, &[key.tonic + key.mode.scale()[2], key.tonic + 7])
    }

    /// The bass, its third and its fifth, where the chord has those. Pitches are MIDI notes.
    pub fn of(bass: u8, upper: &[u8]) -> Self {
        let has = |interval: &u8| upper.iter().any(|pitch| pitch % OCTAVE == (bass + interval) % OCTAVE);
        let [third, fifth] = [&THIRDS[..], &FIFTHS].map(|intervals| intervals.iter().copied().find(has));
        Self([0, third.or(fifth).unwrap_or(0), fifth.unwrap_or(0)].map(|interval| (bass + interval) % OCTAVE))
    }

    /// Lanes climb through the chord from the left, and stay within the same octaves whatever the chord is.
    pub fn pitch(self, lane: Lane, lanes: Lane) -> u8 {
        let mut pitches = self.0.map(|note| FLOOR + (note + OCTAVE - FLOOR % OCTAVE) % OCTAVE);
        pitches.sort_unstable();
        pitches[usize::from(lane % 3)] + OCTAVE * (lane / 3) - if lanes > 5 { OCTAVE } else { 0 }
    }
}

impl Harmony {
    pub fn of(chords: Vec<(Micros, Triad)>) -> Option<Self> {
        (!chords.is_empty()).then_some(Self(chords))
    }

    pub fn chords(&self) -> &[(Micros, Triad)] {
        &self.0
    }

    pub fn at(&self, time: Micros) -> Triad {
        self.0[self.0.partition_point(|(start, _)| *start <= time).saturating_sub(1)].1
    }
}
