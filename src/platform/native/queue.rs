//! The input that waits for the next frame.

use std::sync::{Arc, Mutex, PoisonError};

use crate::platform::{Event, EventKind, PointerPhase};

/// How many events wait before movement is dropped.
pub const ROOM: usize = 4096;

/// Adding never waits for room: on Windows and macOS, the thread that adds is the one that empties it.
#[derive(Clone)]
pub struct Queue(Arc<Mutex<Vec<Event>>>);

impl Default for Queue {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(Vec::with_capacity(ROOM))))
    }
}

impl Queue {
    /// Movement gives way when a frozen game lets the queue fill. Presses and releases come only as fast as
    /// fingers move, so all of them are kept.
    pub fn add(&self, event: Event) {
        let is_movement =
            matches!(event.kind, EventKind::Pointer { phase: PointerPhase::Move, .. } | EventKind::Wheel(_));
        let mut waiting = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !is_movement || waiting.len() < ROOM {
            waiting.push(event);
        }
    }

    pub fn drain(&self, events: &mut Vec<Event>) {
        events.append(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner));
    }
}
