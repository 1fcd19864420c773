//! Which rows are held, slid or doubled. Nothing begins during a long note, so two thumbs always suffice.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::slots::{Rank, Slot};
use super::style::Style;
use super::{Charter, THUMB_SECONDS};
use crate::numbers::around;

const LEAST_HOLD_SECONDS: f64 = 0.3;
/// In semitones: less is vibrato.
const LEAST_BEND: i8 = 2;
/// In seconds, from the end of one to the start of the next.
const BETWEEN_HOLDS: f64 = 1.5;
const BETWEEN_LONG_HOLDS: f64 = 5.0;
const BETWEEN_SLIDES: f64 = 11.0;
/// Other rows give way to a note of the tune that lasts this long.
const LONG_SECONDS: f64 = 0.5;
const SLURRED_STEPS: RangeInclusive<i8> = 1..=5;
const LONGEST_LEG_SECONDS: f64 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Tap,
    Chord,
    Hold,
    /// -1 to the left, and 1 to the right.
    Slide(i8),
    Return(i8),
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub bar: usize,
    /// Its family, and its slot there. Rows that have the same are the same note of the music.
    pub origin: (usize, usize),
    pub slot: &'a Slot,
    /// The same slot in the family's first bar, which stands for them all.
    pub model: &'a Slot,
    pub gesture: Gesture,
    pub beats: f64,
    pub end_seconds: f64,
}

impl Charter<'_> {
    /// The most half beats from a row that last no longer than `seconds`, in beats.
    fn beats_within(&self, row: &Row, seconds: f64) -> f64 {
        (2.0 * (self.grid.beat_at(row.slot.seconds + seconds) - row.slot.beat) + 1e-3).floor() / 2.0
    }

    /// The tune's next notes in the row's bar, for as long as it goes on by small steps and without a break: how far
    /// each lies from the row's, in semitones and in seconds.
    fn slur(&self, row: &Row) -> Vec<(i8, f64)> {
        let (family, index) = row.origin;
        let later = self.bars[self.families[family][0]].slots[index + 1..].iter();
        let (mut last, mut slur) = (row.model, Vec::new());
        for next in later.filter(|slot| slot.is_of_the_tune()).take(2) {
            let (step, after) = (next.tone.pitch - last.tone.pitch, next.seconds - last.seconds);
            if !SLURRED_STEPS.contains(&step.abs())
                || after > (last.tone.seconds + 0.1).min(LONGEST_LEG_SECONDS)
            {
                break;
            }
            slur.push((next.tone.pitch - row.model.tone.pitch, next.seconds - row.model.seconds));
            last = next;
        }
        slur
    }

    /// A slide follows a bend or a slur, and a return follows one that comes back.
    fn movement(&self, row: &Row, most: f64, style: &Style) -> Option<(Gesture, f64)> {
        let beat_seconds = self.grid.seconds_at(row.slot.beat + 1.0) - row.slot.seconds;
        let (tone, leg) = (row.model.tone, (2.0 * style.leg / beat_seconds).ceil() / 2.0);
        let (way, comes_back, leg) = if tone.bend.abs() >= LEAST_BEND && tone.seconds >= style.leg {
            (tone.bend.signum(), 2 * tone.last.abs() < tone.bend.abs(), leg)
        } else {
            let slur = self.slur(row);
            let &(step, after) = slur.first()?;
            let comes_back = slur.get(1).is_some_and(|(back, _)| back * step <= 0);
            (step.signum(), comes_back, leg.max(self.beats_within(row, after)))
        };
        if comes_back && style.has_returns && 2.0 * leg <= most {
            return Some((Gesture::Return(way), 2.0 * leg));
        }
        (leg <= most).then_some((Gesture::Slide(way), leg))
    }

    /// How long the first of `rows` could last if so many after it gave way, in beats. A downbeat never does.
    fn room(&self, rows: &[Row], giving_way: usize, style: &Style) -> f64 {
        let firm = rows
            .iter()
            .enumerate()
            .skip(1)
            .find(|(at, row)| *at > giving_way || row.slot.rank == Rank::Downbeat);
        let until = firm.map_or(self.hearing.seconds, |(_, row)| row.slot.seconds);
        self.beats_within(&rows[0], until - rows[0].slot.seconds - style.recovery)
    }

    /// What the first of `rows` becomes, after the last hold and the last slide ended at these times.
    fn long_note(&self, rows: &[Row], [hold, slide]: [f64; 2], style: &Style) -> Option<(Gesture, f64)> {
        let (row, is_tune) = (&rows[0], rows[0].model.is_of_the_tune());
        let (seconds, rings) = (row.slot.seconds, row.model.tone.seconds);
        let room = self.room(rows, style.giving_way, style);
        if is_tune
            && seconds >= slide + BETWEEN_SLIDES
            && let Some(movement) = self.movement(row, room, style)
        {
            return Some(movement);
        }
        let takes_room = is_tune && rings >= LONG_SECONDS && seconds >= hold + BETWEEN_LONG_HOLDS;
        let room = if takes_room { room } else { self.room(rows, 0, style) };
        let beats = room.min(self.beats_within(row, rings + 0.08));
        let is_long = self.grid.seconds_at(row.slot.beat + beats) - seconds >= LEAST_HOLD_SECONDS;
        (is_long && seconds >= hold + BETWEEN_HOLDS).then_some((Gesture::Hold, beats))
    }

    /// A note that returns does what it did the first time, if it has the room.
    pub(super) fn with_long_notes<'a>(&self, rows: &[Row<'a>], style: &Style) -> Vec<Row<'a>> {
        let (mut made, mut free_from) = (Vec::new(), f64::MIN);
        let (mut last_ends, mut decided) = ([f64::MIN; 2], HashMap::new());
        for (index, &row) in rows.iter().enumerate() {
            if row.slot.seconds < free_from {
                continue;
            }
            let long = *decided
                .entry(row.origin)
                .or_insert_with(|| self.long_note(&rows[index..], last_ends, style));
            match long.filter(|&(_, beats)| beats <= self.room(&rows[index..], style.giving_way, style)) {
                Some((gesture, beats)) => {
                    let end_seconds = self.grid.seconds_at(row.slot.beat + beats);
                    last_ends[usize::from(gesture != Gesture::Hold)] = end_seconds;
                    free_from = end_seconds + 0.98 * style.recovery;
                    made.push(Row { gesture, beats, end_seconds, ..row });
                }
                None => made.push(row),
            }
        }
        made
    }
}

/// Doubles the hardest hits that leave both thumbs time, in every bar of their family.
pub fn add_chords(rows: &mut [Row], style: &Style) {
    let time = (1.3 * style.gap).max(THUMB_SECONDS);
    let is_free = |&index: &usize| {
        let near = around(rows, index, 1);
        rows[index].gesture == Gesture::Tap
            && near.windows(2).all(|pair| pair[1].slot.seconds - pair[0].end_seconds >= time)
    };
    let force = |index: usize| {
        let slot = rows[index].model;
        slot.accent.min(3.0)
            * (0.5 + slot.kick + slot.snare + slot.tune)
            * if slot.rank == Rank::Downbeat { 1.6 } else { 1.0 }
    };
    let mut hardest: Vec<usize> = (0..rows.len()).filter(is_free).collect();
    hardest.sort_by(|&a, &b| force(b).total_cmp(&force(a)).then(rows[a].origin.cmp(&rows[b].origin)));
    let mut left = (style.chords * rows.len() as f64) as usize;
    let kin: Vec<&[usize]> = hardest.chunk_by(|&a, &b| rows[a].origin == rows[b].origin).collect();
    for kin in kin {
        let Some(rest) = left.checked_sub(kin.len()) else { break };
        left = rest;
        for &index in kin {
            rows[index].gesture = Gesture::Chord;
        }
    }
}
