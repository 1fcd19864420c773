//! The note that a finger or a key draws.

use super::Snap;
use crate::chart::{Kind, Lane, Note, tidy};

/// In lanes from its own lane's centre, and from where it landed: how far a finger goes before it has crossed.
const PAST_CENTRE: f32 = 0.65;
const TRAVEL: f32 = 0.4;

/// Places across are in lanes, with each lane's centre at its number.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub lane: Lane,
    pub step: f64,
    lanes: Lane,
    landed: f32,
    /// The lane that it is in, and the farthest that it has been to.
    pub at: Lane,
    turn: Option<Lane>,
    end: f64,
}

impl Stroke {
    pub fn begin(across: f32, step: f64, lanes: Lane) -> Self {
        let lane = ((across + 0.5) as Lane).min(lanes - 1);
        Self { lane, step, lanes, landed: across, at: lane, turn: None, end: step }
    }

    pub fn cross(&mut self, across: f32) {
        if (across - f32::from(self.at)).abs() > PAST_CENTRE
            && (self.at != self.lane || (across - self.landed).abs() > TRAVEL)
        {
            self.at = ((across + 0.5) as Lane).min(self.lanes - 1);
        }
        if self.at.abs_diff(self.lane) > self.turn.map_or(0, |turn| turn.abs_diff(self.lane)) {
            self.turn = Some(self.at);
        }
    }

    pub fn stretch(&mut self, step: f64) {
        self.end = step;
    }

    pub fn note(&self, snap: Snap) -> Note {
        let (mut step, mut steps) = (snap.nearest(self.step), snap.nearest(self.end - self.step));
        let kind = match self.turn {
            _ if self.at != self.lane => Kind::Slide { to: self.at },
            Some(to) => Kind::Return { to },
            None if steps == 0.0 => Kind::Tap,
            None => Kind::Hold,
        };
        match kind.default_steps() {
            // A finger that goes straight across wobbles a little.
            Some(usual) if steps < usual / 2.0 => steps = usual,
            None if steps < 0.0 => (step, steps) = (tidy(step + steps), -steps),
            _ => {}
        }
        Note { step, lane: self.lane, kind, steps, extra: Vec::new() }
    }
}
