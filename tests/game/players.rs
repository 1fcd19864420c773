//! Simulated players on three keys.

use toebeats::chart::{Kind, Micros};
use toebeats::round::{Action, Input, Sheet};

/// Lateness and its deviation in milliseconds, and the share of notes that are not played at all.
pub struct Player {
    pub late_ms: f64,
    pub sigma_ms: f64,
    pub dropped: f64,
}

pub const FLAWLESS: Player = Player { late_ms: 0.0, sigma_ms: 0.0, dropped: 0.0 };

impl Player {
    pub fn inputs(&self, sheet: &Sheet, seed: u64) -> Vec<Input> {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut strokes = Vec::new();
        for note in sheet.notes() {
            let wanted = match note.kind {
                Kind::Tap | Kind::Hold | Kind::Roll => vec![(note.lane, note.time, note.end)],
                Kind::Slide { to } => vec![(note.lane, note.time, note.time), (to, note.end, note.end)],
                Kind::Return { to } => [(note.lane, note.time), (to, note.middle()), (note.lane, note.end)]
                    .map(|(lane, at)| (lane, at, at))
                    .into(),
            };
            if random.f64() >= self.dropped {
                let mut error = || {
                    let normal = (-2.0 * (1.0 - random.f64()).ln()).sqrt()
                        * (std::f64::consts::TAU * random.f64()).cos();
                    Micros::from_fractional_ms(self.late_ms + self.sigma_ms * normal)
                };
                strokes
                    .extend(wanted.into_iter().map(|(lane, down, up)| (lane, down + error(), up + error())));
            }
        }
        // A key has to come up before it goes down again.
        strokes.sort();
        let mut inputs = Vec::new();
        for (index, &(lane, down, up)) in strokes.iter().enumerate() {
            let next = strokes.get(index + 1).filter(|next| next.0 == lane).map(|next| next.1);
            let up = up.max(down + Micros::from_ms(50));
            inputs.push(Input { time: down, lane, action: Action::Down });
            inputs.push(Input { time: next.map_or(up, |next| up.min(next)), lane, action: Action::Up });
        }
        inputs.sort_by_key(|input| input.time);
        inputs
    }
}
