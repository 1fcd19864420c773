//! Vertical scrolling by wheel or drag, with momentum, which tells a tap from a drag.

use std::ops::Range;

use crate::platform::{Event, EventKind, PointerPhase};
use crate::render::{Rect, Vec2, vec2};
use crate::round::Moment;

const NOTCH: f32 = 70.0;
/// A finger that moves less than this is tapping.
const SLOP: f32 = 10.0;
/// The share of the way to the goal that is left after a second.
const GLIDE: f32 = 0.0002;
const FLING_SECONDS: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
struct Drag {
    id: u32,
    began_y: f32,
    last: (f32, Moment),
    speed: f32,
    moved: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    pub offset: f32,
    goal: f32,
    drag: Option<Drag>,
}

impl Scroll {
    /// Gives the place of a tap inside `view`.
    pub fn handle(&mut self, event: Event, view: Rect) -> Option<Vec2> {
        if let EventKind::Wheel(notches) = event.kind {
            self.goal += notches * NOTCH;
        }
        let EventKind::Pointer { id, phase, x, y } = event.kind else { return None };
        if phase == PointerPhase::Down && view.contains(vec2(x, y)) {
            // A touch on a moving list only stops it.
            let moved = (self.goal - self.offset).abs() > 3.0 * SLOP;
            self.drag = Some(Drag { id, began_y: y, last: (y, event.at), speed: 0.0, moved });
            self.goal = self.offset;
        }
        let drag = self.drag.as_mut().filter(|drag| drag.id == id)?;
        let seconds = (event.at - drag.last.1).seconds() as f32;
        match phase {
            PointerPhase::Down => {}
            PointerPhase::Move => {
                drag.moved |= (y - drag.began_y).abs() > SLOP;
                if drag.moved {
                    self.offset += drag.last.0 - y;
                    self.goal = self.offset;
                }
                drag.speed = drag.speed.midpoint((drag.last.0 - y) / seconds.max(0.008));
                drag.last = (y, event.at);
            }
            PointerPhase::Up | PointerPhase::Cancel => {
                let drag = self.drag.take()?;
                if drag.moved && seconds < 0.1 {
                    self.goal += drag.speed * FLING_SECONDS;
                }
                return (!drag.moved && phase == PointerPhase::Up).then_some(vec2(x, y));
            }
        }
        None
    }

    pub fn reveal(&mut self, rows: Range<f32>, view_height: f32) {
        self.goal = self.goal.max(rows.end - view_height).min(rows.start);
    }

    pub fn jump_to_goal(&mut self) {
        self.offset = self.goal;
    }

    pub fn update(&mut self, seconds: f32, content_height: f32, view_height: f32) {
        let limit = (content_height - view_height).max(0.0);
        self.goal = self.goal.clamp(0.0, limit);
        self.offset =
            (self.goal + (self.offset - self.goal) * (seconds * GLIDE.ln()).exp()).clamp(0.0, limit);
    }
}
