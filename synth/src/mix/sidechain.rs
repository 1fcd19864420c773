//! Tells the band when to make way for the kick drum and for the tune. It reads the score and not the
//! sound, so the band is the same whether or not the lead is heard.

use super::BLOCK;
use crate::dsp::{STEP, STEP_SECONDS};
use crate::{Instrument, Note, Score, Stem};

const DUCK_BEATS: f32 = 0.55;
const DUCK_ATTACK_SECONDS: f32 = 0.005;
/// So slow that it moves with phrases, and never with notes.
const TUNE_ATTACK_SECONDS: f32 = 0.25;
const TUNE_RELEASE_SECONDS: f32 = 0.7;

/// From 0 to 1, at the edges of a block's steps.
#[derive(Clone, Copy, Default)]
pub struct Dips {
    pub kick: [f32; BLOCK / STEP + 1],
    pub tune: [f32; BLOCK / STEP + 1],
}

pub struct Sidechain {
    /// The frames at which notes start and end, the latest first.
    kicks: Vec<(usize, usize)>,
    tune: Vec<(usize, usize)>,
    tune_until: usize,
    pressed: f32,
    kick_dip: f32,
    tune_dip: f32,
}

impl Sidechain {
    pub fn new(score: &Score, first: usize) -> Self {
        let spans = |wanted: &dyn Fn(Instrument, Stem) -> bool| {
            let plays =
                |note: &&Note| wanted(score.voices[note.voice].instrument, score.voices[note.voice].stem);
            let span = |note: &Note| (score.frame_at(note.beat), score.frame_at(note.beat + note.beats));
            score.notes.iter().rev().filter(plays).map(span).filter(|span| span.1 > first).collect()
        };
        Sidechain {
            kicks: spans(&|instrument, stem| {
                matches!(instrument, Instrument::Kick | Instrument::KitKick) && stem == Stem::Band
            }),
            tune: spans(&|_, stem| stem == Stem::Lead),
            tune_until: 0,
            pressed: 0.0,
            kick_dip: 0.0,
            tune_dip: 0.0,
        }
    }

    pub fn follow(&mut self, first: usize, beat_frames: f32) -> Dips {
        let mut dips = Dips::default();
        (dips.kick[0], dips.tune[0]) = (self.kick_dip, self.tune_dip);
        for edge in 1..=BLOCK / STEP {
            let frame = first + edge * STEP;
            while self.kicks.pop_if(|kick| kick.0 < frame).is_some() {
                self.pressed = 1.0;
            }
            while let Some((_, end)) = self.tune.pop_if(|note| note.0 < frame) {
                self.tune_until = self.tune_until.max(end);
            }
            // Neither quite reaches 0, where it would become a denormal.
            self.pressed = (self.pressed - STEP as f32 / (DUCK_BEATS * beat_frames)).max(1e-6);
            self.kick_dip += (self.pressed - self.kick_dip) * (STEP_SECONDS / DUCK_ATTACK_SECONDS);
            let (target, seconds) = if frame < self.tune_until {
                (1.0, TUNE_ATTACK_SECONDS)
            } else {
                (1e-6, TUNE_RELEASE_SECONDS)
            };
            self.tune_dip += (target - self.tune_dip) * (STEP_SECONDS / seconds);
            (dips.kick[edge], dips.tune[edge]) = (self.kick_dip, self.tune_dip);
        }
        dips
    }
}
