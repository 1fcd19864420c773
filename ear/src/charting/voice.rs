//! The note that begins at a moment: its pitch, how long it is held, and how it bends.

use crate::Hearing;
use crate::numbers::best;
use crate::pitches::{LOWEST, SEMITONES, Semitones};
use crate::sound::FRAMES_PER_SECOND;

/// Where tunes lie, as MIDI notes.
const COMPASS: std::ops::Range<usize> = 50..90;
/// The first harmonics: their semitones above the note, and their weights.
const HARMONICS: [(usize, f32); 5] = [(0, 1.0), (12, 0.7), (19, 0.5), (24, 0.35), (28, 0.25)];
const LONGEST_SECONDS: f64 = 3.0;
/// By then the long window has left the note before behind.
const SETTLING_FRAMES: i64 = 3;
/// So much of what sounded before a note is taken out of it.
const OLD_SHARE: f32 = 0.5;
/// A note has ended at this share of its first strength.
const FADED: f32 = 0.55;
/// Or when the next has this chance of beginning.
const NEXT_NOTE: f32 = 0.45;

#[derive(Clone, Copy, Default)]
pub struct Tone {
    /// As a MIDI note.
    pub pitch: i8,
    /// How long it sounds before it fades or the tune goes on.
    pub seconds: f64,
    /// In semitones from `pitch`: the furthest that it goes, and where it ends.
    pub bend: i8,
    pub last: i8,
}

fn strength(semitones: &Semitones, pitch: usize) -> f32 {
    let harmonic =
        |&(above, weight): &(usize, f32)| semitones.get(pitch + above - LOWEST).map(|size| weight * size);
    HARMONICS.iter().filter_map(harmonic).sum()
}

impl Tone {
    pub fn at(hearing: &Hearing, seconds: f64) -> Self {
        let (pitches, first) = (&hearing.pitches, (seconds * FRAMES_PER_SECOND).round() as i64);
        let (before, after) =
            (pitches.mean(seconds - 0.1, seconds - 0.04), pitches.mean(seconds + 0.04, seconds + 0.12));
        // What is new tells the tune from the chord that it is sung over.
        let fresh: [f32; SEMITONES] = std::array::from_fn(|at| (after[at] - OLD_SHARE * before[at]).max(0.0));
        let height = |pitch: usize| 1.0 - 0.5 * ((pitch as f32 - 72.0) / 24.0).powi(2);
        let pitch = best(COMPASS, |pitch| strength(&fresh, pitch) * height(pitch)).unwrap_or(COMPASS.start);
        let least = (FADED * strength(&after, pitch)).max(0.5);
        let (mut tone, mut now) = (Self { pitch: pitch as i8, ..Self::default() }, pitch);
        for frame in SETTLING_FRAMES..(LONGEST_SECONDS * FRAMES_PER_SECOND) as i64 {
            let (semitones, since) = (pitches.frame(first + frame), frame as f64 / FRAMES_PER_SECOND);
            let near = [now, now - 1, now + 1].into_iter().filter(|pitch| COMPASS.contains(pitch));
            now = best(near, |pitch| strength(semitones, pitch)).unwrap_or(now);
            let is_next_note = since > 0.1 && hearing.guesses.tune.at(seconds + since) > NEXT_NOTE;
            if strength(semitones, now) < least || is_next_note {
                break;
            }
            (tone.seconds, tone.last) = (since, now as i8 - tone.pitch);
            if tone.last.abs() > tone.bend.abs() {
                tone.bend = tone.last;
            }
        }
        tone
    }
}
