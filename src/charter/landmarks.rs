//! Finds the rest before a song's climax, and its last hit.

use std::ops::Range;

use super::SLACK;
use super::form::{Form, ON_PULSE};
use super::sounds::Slot;

const SHORTEST_REST_SECONDS: f64 = 1.25;
/// How long before the climax the rest may end.
const REST_REACH_SECONDS: f64 = 6.0;
/// A drum at least this prominent can end a song.
const HIT_WEIGHT: f64 = 3.0;

/// The seconds of the note before the rest and of the one after it. It lies where the music has least to lose.
pub fn rest(form: &Form, slots: &[Slot]) -> Option<Range<f64>> {
    let climax = form.score.seconds_at(form.climax?);
    let ends = slots.iter().filter(|slot| (-SLACK..REST_REACH_SECONDS).contains(&(climax - slot.seconds)));
    let ends = ends.filter(|slot| slot.tune.is_some() || slot.stress > ON_PULSE).map(|slot| slot.seconds);
    let rests = ends.chain([climax]).filter_map(|end| {
        let before = &slots[..slots.partition_point(|slot| slot.seconds < end - SLACK)];
        let may_be_last =
            |slot: &Slot| slot.stress >= ON_PULSE || slot.tune.is_some_and(|it| it.note.beats >= 1.0);
        let last = before
            .iter()
            .rposition(|slot| end - slot.seconds >= SHORTEST_REST_SECONDS && may_be_last(slot))?;
        let loss = |slot: &Slot| match slot.tune {
            Some(_) => 3.0,
            None => slot.band.map_or(0.0, |sound| 0.05 * sound.weight),
        };
        let lost: f64 = before[last + 1..].iter().map(loss).sum();
        Some((lost + 1.5 * (climax - end) - before[last].stress, before[last].seconds..end))
    });
    rests.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, rest)| rest)
}

/// The index of the last note of the tune, or of a later blow of the band's.
pub fn last_hit(slots: &[Slot]) -> Option<usize> {
    let is_blow = |slot: &Slot| slot.band.is_some_and(|sound| sound.weight >= HIT_WEIGHT);
    slots.iter().rposition(|slot| slot.tune.is_some() || is_blow(slot)).or(slots.len().checked_sub(1))
}
