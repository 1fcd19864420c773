//! A screen that has just appeared ignores a press that repeats the one which brought it.

use crate::chart::Micros;
use crate::platform::{Event, EventKind, PointerPhase};
use crate::render::vec2;
use crate::round::Moment;

const SOON: Micros = Micros::from_ms(400);
/// In points. A thumb's second tap lands this near its first.
const NEAR: f32 = 48.0;

#[derive(Default)]
pub struct DoubleTapGuard {
    latest: Option<Event>,
    /// The press that brought the screen.
    cause: Option<Event>,
}

impl DoubleTapGuard {
    pub fn note(&mut self, event: Event) {
        if event.kind.pressed_on().is_some() {
            self.latest = Some(event);
        }
    }

    /// `cause` is what a widget has acted on, if one has. On a slow frame, later presses have come since.
    pub fn arm(&mut self, cause: Option<Event>) {
        self.latest = cause.or(self.latest);
        self.cause = self.latest;
    }

    pub fn is_armed(&self, now: Moment) -> bool {
        self.cause.is_some_and(|cause| now - cause.at <= SOON)
    }

    pub fn stops(&self, event: Event) -> bool {
        let Some(cause) = self.cause.filter(|cause| event.at - cause.at <= SOON) else { return false };
        match (cause.kind, event.kind) {
            (EventKind::KeyDown(first), EventKind::KeyDown(second)) => first == second,
            (
                EventKind::Pointer { x, y, .. },
                EventKind::Pointer { phase: PointerPhase::Down, x: again_x, y: again_y, .. },
            ) => vec2(x, y).distance(vec2(again_x, again_y)) <= NEAR,
            _ => false,
        }
    }
}
