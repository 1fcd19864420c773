//! A duel: the rival plays the same song to a known accuracy, and the crowd leans to whoever is ahead.

use std::f64::consts::TAU;

use super::Crowd;
use crate::round::Round;

/// How far the rival starts above the accuracy that it ends on. It tires, and rallies towards the end.
const SWAGGER: f64 = 0.06;
const RALLIES: f64 = 1.25;
/// The lead in accuracy for which the whole crowd leans.
const ROUT: f64 = 0.14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Duel {
    /// The accuracy on which the rival ends.
    to_beat: f64,
    rival_accuracy: f64,
    lean: f32,
    has_trailed: bool,
}

impl Duel {
    pub fn new(percent_to_beat: u32) -> Self {
        let to_beat = f64::from(percent_to_beat) / 100.0;
        Self { to_beat, rival_accuracy: (to_beat + SWAGGER).min(1.0), lean: 0.0, has_trailed: false }
    }

    /// Is told of each of the round's events.
    pub fn hear(&mut self, round: &Round) {
        let (sheet, Some(accuracy)) = (round.sheet(), round.tally().accuracy()) else { return };
        let played = (round.event_time() - sheet.start()).seconds().max(0.0);
        let progress = (played / (sheet.end() - sheet.start()).seconds().max(1.0)).min(1.0);
        let swagger = SWAGGER * (1.0 - progress) * (TAU * RALLIES * progress).cos();
        self.rival_accuracy = (self.to_beat + swagger).min(1.0);
        // The first few notes say little.
        let conviction = (played / Crowd::OPENING.seconds()).min(1.0);
        self.lean = (((accuracy - self.rival_accuracy) / ROUT).clamp(-1.0, 1.0) * conviction) as f32;
        self.has_trailed |= self.lean < 0.0 && conviction == 1.0;
    }

    pub fn rival_accuracy(&self) -> f64 {
        self.rival_accuracy
    }

    /// From -1, all for the rival, to 1.
    pub fn lean(&self) -> f32 {
        self.lean
    }

    /// Whether the rival has been ahead since the opening.
    pub fn has_trailed(&self) -> bool {
        self.has_trailed
    }

    pub fn is_won_by(&self, accuracy: f64) -> bool {
        accuracy >= self.to_beat
    }
}
