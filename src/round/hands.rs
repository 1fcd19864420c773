//! Which keys and fingers are down, and the lane actions that they add up to.

use super::{Action, LANE_WIDTH};
use crate::chart::Lane;

/// Ten lanes of keys twice over, and ten fingers.
const MAX_HOLDERS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Key(u8),
    Pointer(u32),
}

/// What a key or a finger did. `x` is in lanes, with each lane's centre at its number.
#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    Press { lane: Lane, x: f32 },
    Move { x: f32 },
    Release,
}

#[derive(Clone, Copy, Debug)]
struct Grip {
    holder: Holder,
    /// Where it landed. It belongs to this lane however far it drifts.
    lane: Lane,
    x: f32,
}

#[derive(Clone, Debug)]
pub struct Hands {
    grips: Vec<Grip>,
}

impl Default for Hands {
    fn default() -> Self {
        Self { grips: Vec::with_capacity(MAX_HOLDERS) }
    }
}

impl Hands {
    pub fn act(&mut self, holder: Holder, gesture: Gesture) -> Option<(Lane, Action)> {
        let slot = self.grips.iter().position(|grip| grip.holder == holder);
        match (gesture, slot) {
            (Gesture::Press { lane, x }, None) if self.grips.len() < MAX_HOLDERS => {
                self.grips.push(Grip { holder, lane, x });
                Some((lane, Action::Down))
            }
            (Gesture::Move { x }, Some(slot)) => {
                let grip = self.grips[slot];
                Some((grip.lane, Action::Drag { by: (travel(grip, x) * LANE_WIDTH as f32).round() as i32 }))
            }
            (Gesture::Release, Some(slot)) => {
                let lane = self.grips.swap_remove(slot).lane;
                (!self.is_down(lane)).then_some((lane, Action::Up))
            }
            // Auto-repeat, or something that went down elsewhere.
            _ => None,
        }
    }

    pub fn is_down(&self, lane: Lane) -> bool {
        self.grips.iter().any(|grip| grip.lane == lane)
    }

    pub fn let_go(&mut self) {
        self.grips.clear();
    }
}

/// How many lanes a finger has moved. One that landed 0.4 towards the next lane has only 0.6 to go to its
/// centre, and that counts as the whole way.
fn travel(grip: Grip, x: f32) -> f32 {
    let moved = x - grip.x;
    let head_start = ((grip.x - f32::from(grip.lane)) * moved.signum()).clamp(0.0, 0.5);
    let distance = (moved.abs() / (1.0 - head_start)).min(moved.abs() + head_start);
    distance.min(100.0).copysign(moved)
}
