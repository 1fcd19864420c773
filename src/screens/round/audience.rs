//! Those who watch a round: the crowd, and in a duel the rival.

use super::Mode;
use crate::art::band::Member;
use crate::concert::{Crowd, Duel, Feats, Programme};
use crate::progress::tour::{Booking, Rival};
use crate::round::{Event, Report, Round, Sheet};
use crate::screens::Occasion;
use crate::words;

pub struct Audience {
    pub crowd: Crowd,
    pub rivalry: Option<Rivalry>,
}

pub struct Rivalry {
    pub duel: Duel,
    pub rival: &'static Rival,
    pub member: Member,
    /// Worded beforehand, since nothing is allocated during a round.
    pub turn: String,
}

impl Audience {
    pub fn of(programme: &Programme, mode: &Mode, occasion: &Occasion) -> Self {
        let booking = occasion.booking().filter(|_| mode.has_audience());
        Self { crowd: Crowd::new(programme), rivalry: booking.and_then(Rivalry::of) }
    }

    pub fn hear(&mut self, event: Event, round: &Round) {
        self.crowd.hear(event, round);
        if let Some(rivalry) = &mut self.rivalry {
            rivalry.duel.hear(round);
        }
    }

    pub fn duel(&self) -> Option<&Duel> {
        self.rivalry.as_ref().map(|rivalry| &rivalry.duel)
    }

    /// `None` if it is no duel.
    pub fn is_won_by(&self, accuracy: f64) -> Option<bool> {
        self.duel().map(|duel| duel.is_won_by(accuracy))
    }

    pub fn feats(&self, sheet: &Sheet, report: &Report) -> Feats {
        Feats::of(sheet, report, &self.crowd, self.duel())
    }
}

impl Rivalry {
    fn of(booking: Booking) -> Option<Self> {
        let (duel, rival) = (Duel::new(booking.to_beat()?), &booking.gig.leg.stop().rival);
        Some(Self { duel, rival, member: rival.member(), turn: words::tour::rivals_turn((rival.name)()) })
    }
}
