//! A row of a chart before it has lanes, and whether two thumbs have time for one more.

use super::SLACK;
use super::sounds::{Slot, Struck};
use super::style::{Style, THUMB_SECONDS};

pub const LONGEST_HOLD_SECONDS: f64 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    Tap,
    /// A sustained note.
    Hold,
    /// A note that glides into the next.
    Slide {
        to_pitch: u8,
    },
    /// A meow, whose pitch goes up and comes back.
    Return,
}

#[derive(Clone, Copy)]
pub struct Row {
    pub slot: Slot,
    pub beat: f64,
    pub end_beat: f64,
    pub end_seconds: f64,
    pub gesture: Gesture,
    /// The least budget, in notes a second, at which a chart has this row.
    pub price: f64,
    /// A second note, with a price of its own.
    pub chord: Option<(f64, Struck)>,
}

impl Row {
    pub fn tap(slot: Slot) -> Self {
        let (beat, end_seconds) = (slot.beat, slot.seconds);
        Row { slot, beat, end_beat: beat, end_seconds, gesture: Gesture::Tap, price: 0.0, chord: None }
    }

    pub fn seconds(&self) -> f64 {
        self.slot.seconds
    }

    pub fn is_drag(&self) -> bool {
        matches!(self.gesture, Gesture::Slide { .. } | Gesture::Return)
    }

    /// In taps.
    pub fn effort(&self) -> f64 {
        if self.gesture == Gesture::Tap { 1.0 } else { 1.5 }
    }

    pub fn prices(&self) -> impl Iterator<Item = f64> + use<> {
        [self.price].into_iter().chain(self.chord.map(|(price, _)| price))
    }

    /// As much of it as a budget pays for.
    pub fn within(&self, budget: f64) -> Option<Row> {
        (self.price <= budget)
            .then(|| Row { chord: self.chord.filter(|&(price, _)| price <= budget), ..*self })
    }

    /// A drag may cross the whole field.
    fn takes_both_thumbs(&self) -> bool {
        self.chord.is_some() || self.is_drag()
    }
}

/// In order of time. Two thumbs can play them, and any part of them.
#[derive(Default)]
pub struct Rows(pub Vec<Row>);

impl Rows {
    pub fn index_from(&self, seconds: f64) -> usize {
        self.0.partition_point(|row| row.seconds() < seconds - SLACK)
    }

    pub fn at(&self, slot: &Slot) -> Option<&Row> {
        self.0.get(self.index_from(slot.seconds)).filter(|row| row.beat == slot.beat)
    }

    /// Adds the row, in place of any on its beat, if the style leaves time for it.
    pub fn add(&mut self, row: Row, style: &Style) -> bool {
        let index = self.index_from(row.seconds());
        let after = index + usize::from(self.at(&row.slot).is_some());
        let from = self.index_from(row.seconds() - LONGEST_HOLD_SECONDS - 1.0);
        let to = self.index_from(row.end_seconds + 1.0);
        let nearby = self.0[from..index].iter().chain([&row]).chain(&self.0[after..to]);
        let fits = are_playable(nearby, style);
        if fits {
            self.0.splice(index..after, [row]);
        }
        fits
    }
}

fn are_playable<'a>(rows: impl Iterator<Item = &'a Row>, style: &Style) -> bool {
    let (mut previous, mut long): (Option<&Row>, Option<&Row>) = (None, None);
    for row in rows {
        let mut least = match previous {
            Some(previous) if previous.slot.tune.is_some() && row.slot.tune.is_some() => style.gap,
            _ => style.band_gap,
        };
        if row.takes_both_thumbs() || previous.is_some_and(Row::takes_both_thumbs) {
            least = least.max(THUMB_SECONDS);
        }
        if let Some(long) = long.filter(|long| row.seconds() < long.end_seconds + style.recovery - SLACK) {
            let is_plain = row.gesture == Gesture::Tap && row.chord.is_none() && row.slot.stress > 0.0;
            match style.under_holds {
                Some(gap) if long.gesture == Gesture::Hold && is_plain => least = least.max(gap),
                _ => return false,
            }
        }
        if previous.is_some_and(|previous| row.seconds() - previous.seconds() < least - SLACK) {
            return false;
        }
        previous = Some(row);
        long = if row.gesture == Gesture::Tap { long } else { Some(row) };
    }
    true
}
