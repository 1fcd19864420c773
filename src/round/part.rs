//! A player's share of a chart's notes, in a band of two or three. Replays name it, so it never changes.

use std::fmt::{self, Display, Formatter};
use std::ops::Range;

use crate::chart::{Lane, Micros, TempoMap};
use crate::json::{Cause, Field, Problem, Stored, Value};
use crate::words::formats;

/// A lane that lies between two players changes hands after this many beats.
const TURN_BEATS: f64 = 16.0;
/// So that a note on a turn's first beat belongs to that turn, however its time was rounded.
const MARGIN_BEATS: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// From the left, and under `of`.
    index: u8,
    of: u8,
}

fn turn_at(time: Micros, tempo: &TempoMap) -> f64 {
    ((tempo.count_at(time) + MARGIN_BEATS) / TURN_BEATS).floor()
}

impl Part {
    pub const MOST: u32 = 3;

    /// `None` unless `of` is 2 or 3, and `index` is under it.
    pub fn new(index: u32, of: u32) -> Option<Self> {
        ((2..=Self::MOST).contains(&of) && index < of).then_some(Self { index: index as u8, of: of as u8 })
    }

    pub fn index(self) -> u32 {
        self.index.into()
    }

    pub fn of(self) -> u32 {
        self.of.into()
    }

    /// As in "the second of three".
    pub(super) fn written(self) -> [u32; 2] {
        [self.index() + 1, self.of()]
    }

    /// Of the cat who plays it. Two players are the singer and the guitarist.
    pub fn seat(self) -> usize {
        usize::from(2 * self.index / (self.of - 1))
    }

    /// Whether what begins in this lane at this time is this player's.
    pub fn has(self, lane: Lane, time: Micros, lanes: Lane, tempo: &TempoMap) -> bool {
        (lane * self.of + turn_at(time, tempo).rem_euclid(self.of.into()) as u8) / lanes == self.index
    }

    /// Cuts a stretch of time wherever a lane may change hands.
    pub fn turns(times: Range<Micros>, tempo: &TempoMap) -> impl Iterator<Item = Range<Micros>> {
        let (first, mut start) = (turn_at(times.start, tempo), times.start);
        (1..).map_while(move |ahead| {
            let end = tempo.time_of_count((first + f64::from(ahead)) * TURN_BEATS).0.min(times.end);
            (start < times.end).then(|| std::mem::replace(&mut start, end)..end)
        })
    }

    /// For each player's wished seat, their part. Every part is played, and players keep their order from the left.
    /// One who is alone has no part, but the whole chart.
    pub fn deal(wished_seats: &[u32]) -> Vec<Option<Self>> {
        let (players, of) = (wished_seats.len() as u32, (wished_seats.len() as u32).min(Self::MOST));
        let is_whole = (0..Self::MOST).all(|seat| wished_seats.contains(&seat));
        let part = |(player, &seat): (usize, &u32)| {
            let before =
                wished_seats.iter().enumerate().filter(|&(other, &theirs)| (theirs, other) < (seat, player));
            Self::new(if is_whole { seat.min(of - 1) } else { before.count() as u32 * of / players }, of)
        };
        wished_seats.iter().enumerate().map(part).collect()
    }
}

impl Stored for Part {
    fn to_value(&self) -> Value {
        self.written().to_vec().to_value()
    }

    fn read(field: Field) -> Result<Self, Problem> {
        let mut items = field.items(2)?;
        let (Some(place), Some(of)) = (items.next(), items.next()) else { return Err(field.problem(NoPair)) };
        let of = of.whole(2..=Self::MOST)?;
        Ok(Self { index: place.whole(1..=of)? as u8 - 1, of: of as u8 })
    }
}

struct NoPair;

impl Cause for NoPair {}

impl Display for NoPair {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(formats::not_a_part())
    }
}
