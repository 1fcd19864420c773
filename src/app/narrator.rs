//! Keeps the outline of the screen, and says when the host should be given it again.

use crate::chart::Micros;
use crate::platform::outline::Outline;
use crate::round::Moment;

/// Words that count up and a list that glides would else be sent on every frame.
const PAUSE: Micros = Micros::from_ms(100);

#[derive(Default)]
pub struct Narrator {
    /// Of the latest frame.
    pub draft: Outline,
    told: Outline,
    told_at: Option<Moment>,
}

impl Narrator {
    /// The outline, if it has changed since it was last given.
    pub fn news(&mut self, now: Moment) -> Option<&Outline> {
        let has_rested = self.told_at.is_none_or(|then| now - then >= PAUSE);
        if self.draft.works_like(&self.told) && (!has_rested || self.draft.reads_like(&self.told)) {
            return None;
        }
        self.told.copy(&self.draft);
        self.told_at = Some(now);
        Some(&self.told)
    }
}
