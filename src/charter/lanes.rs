//! Gives rows their lanes: the cheapest way through the song for two thumbs, which share the middle lane.
//!
//! The tune runs from low on the left to high on the right, and a motif keeps its lanes when it returns.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::form::Form;
use super::rows::{Gesture, Row};
use super::sounds::Struck;
use super::style::THUMB_SECONDS;
use super::{SLACK, motifs};
use crate::chart::Lane;

/// The left thumb's lanes, and the right's.
const REACH: [[Lane; 2]; 2] = [[0, 1], [1, 2]];
/// Pressing again this soon with the same thumb is a strain, and more so in the same lane.
const QUICK_SECONDS: f64 = 0.17;
/// A thumb that has rested this long is as good as new.
const FRESH_SECONDS: f64 = 0.36;
/// After this long, the tune's last note no longer matters to the lane of its next.
const PHRASE_SECONDS: f64 = 2.0;
/// The first finds each motif's lanes, and the others settle where motifs meet.
const PASSES: usize = 3;
const STRAYING_COST: f64 = 25.0;
/// After this many rows in the same two lanes, a stream would rather move.
const LONGEST_TRILL: u8 = 3;

#[derive(Clone, Copy)]
pub struct Placed {
    pub row: Row,
    pub lane: Lane,
    /// Where a slide or a return goes.
    pub to: Lane,
    /// That of a chord's second note.
    pub chord_lane: Lane,
}

/// What a row would like.
#[derive(Clone, Copy)]
pub struct Wish {
    /// Between the lanes, by its pitch or its drum.
    pub lane: f64,
    /// The lane and the target that it has elsewhere in the song.
    pub kept: Option<(Lane, Lane)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Thumb {
    lane: Lane,
    /// When its last note ends, in microseconds.
    since: i64,
}

/// All that the rows so far mean to those that follow.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Hands {
    thumbs: [Option<Thumb>; 2],
    tune_lane: Lane,
    /// For how many rows of a stream both thumbs have stayed in their lanes.
    trill: u8,
}

#[derive(Clone, Copy)]
struct Way {
    cost: f64,
    /// The way of the row before, which this one continues.
    from: usize,
    placed: Placed,
}

pub fn place(rows: &[Row], form: &Form) -> Vec<Placed> {
    let mut wishes = motifs::wishes(rows, form);
    let mut placed = cheapest_way(rows, &wishes);
    for _ in 1..PASSES {
        motifs::keep_lanes(&placed, form, &mut wishes);
        placed = cheapest_way(rows, &wishes);
    }
    placed
}

fn cheapest_way(rows: &[Row], wishes: &[Wish]) -> Vec<Placed> {
    let mut reached = vec![(Hands { thumbs: [None; 2], tune_lane: 1, trill: 0 }, 0.0)];
    let mut ways: Vec<Vec<Way>> = Vec::new();
    let mut last_sung: Option<&Row> = None;
    for (index, (row, wish)) in rows.iter().zip(wishes).enumerate() {
        let turn = Turn { row, wish, previous: index.checked_sub(1).map(|index| &rows[index]), last_sung };
        let mut next = BTreeMap::<Hands, Way>::new();
        for (from, &(hands, so_far)) in reached.iter().enumerate() {
            for (thumb, placed) in choices(*row) {
                let (cost, hands) = turn.play(hands, thumb, &placed);
                let way = Way { cost: so_far + cost, from, placed };
                let best = next.entry(hands).or_insert(way);
                if way.cost < best.cost - SLACK {
                    *best = way;
                }
            }
        }
        reached = next.iter().map(|(&hands, way)| (hands, way.cost)).collect();
        ways.push(next.into_values().collect());
        last_sung = row.slot.tune.map(|_| row).or(last_sung);
    }
    let mut at =
        (0..reached.len()).min_by(|&a, &b| reached[a].1.total_cmp(&reached[b].1)).unwrap_or_default();
    let mut placed = Vec::with_capacity(rows.len());
    for ways in ways.iter().rev() {
        placed.push(ways[at].placed);
        at = ways[at].from;
    }
    placed.reverse();
    placed
}

/// Each thumb with each place that it can give the row. The other thumb takes a chord's second note.
fn choices(row: Row) -> impl Iterator<Item = (usize, Placed)> {
    let starts = (0..2).flat_map(|thumb| REACH[thumb].map(|lane| (thumb, lane)));
    starts.flat_map(move |(thumb, lane)| {
        let others = (0..3).filter(move |&other: &Lane| match row.gesture {
            Gesture::Slide { to_pitch } => {
                let rises = row.slot.tune.is_some_and(|sung| to_pitch > sung.pitch);
                other != lane && (other > lane) == rises && (REACH[thumb].contains(&other) || lane != 1)
            }
            Gesture::Return => other != lane && REACH[thumb].contains(&other),
            _ if row.chord.is_some() => other != lane && REACH[1 - thumb].contains(&other),
            _ => other == lane,
        });
        others.map(move |other| {
            (thumb, Placed { row, lane, to: if row.is_drag() { other } else { lane }, chord_lane: other })
        })
    })
}

/// One row, among its neighbours.
struct Turn<'a> {
    row: &'a Row,
    wish: &'a Wish,
    previous: Option<&'a Row>,
    last_sung: Option<&'a Row>,
}

impl Turn<'_> {
    fn play(&self, hands: Hands, thumb: usize, placed: &Placed) -> (f64, Hands) {
        let &Placed { row, lane, to, chord_lane } = placed;
        let micros = |seconds: f64| (seconds * 1e6).round() as i64;
        let is_recent = |thumb: &Thumb| thumb.since > micros(row.seconds() - FRESH_SECONDS);
        let mut after = Hands { thumbs: hands.thumbs.map(|thumb| thumb.filter(is_recent)), ..hands };
        let mut cost = self.strain(&after, thumb, lane) + 0.6 * (f64::from(lane) - self.wish.lane).powi(2);
        let stays = self.is_in_stream() && after.thumbs[thumb].is_some_and(|thumb| thumb.lane == lane);
        after.trill = if stays { (hands.trill + 1).min(LONGEST_TRILL + 1) } else { 0 };
        cost += if after.trill > LONGEST_TRILL { 1.2 } else { 0.0 };
        if let Some((_, accent)) = row.chord {
            cost += self.strain(&after, 1 - thumb, chord_lane) + chord_cost(accent, lane, chord_lane);
            after.thumbs[1 - thumb] = Some(Thumb { lane: chord_lane, since: micros(row.seconds()) });
        }
        let end_lane = if row.gesture == Gesture::Return { lane } else { to };
        after.thumbs[thumb] = Some(Thumb { lane: end_lane, since: micros(row.end_seconds) });
        if let Some(sung) = row.slot.tune {
            cost += self.contour_cost(sung.pitch, hands.tune_lane, lane);
            after.tune_lane = end_lane;
            if let Gesture::Slide { to_pitch } = row.gesture {
                cost += step_cost((sung.pitch, lane), (to_pitch, to));
            }
        }
        if self.wish.kept.is_some_and(|kept| kept != (lane, to)) {
            cost += STRAYING_COST;
        }
        (cost, after)
    }

    /// Whether it comes so soon that the thumbs must take turns.
    fn is_in_stream(&self) -> bool {
        self.previous.is_some_and(|previous| self.row.seconds() - previous.seconds() < THUMB_SECONDS)
    }

    fn strain(&self, hands: &Hands, pressing: usize, lane: Lane) -> f64 {
        const IMPOSSIBLE: f64 = 1e6;
        // A lane that the tune repeats is a repeated note, but one that the band shares only blurs it.
        let is_all_tune =
            self.row.slot.tune.is_some() && self.previous.is_some_and(|it| it.slot.tune.is_some());
        let strain = |(index, thumb): (usize, &Option<Thumb>)| {
            let Some(thumb) = thumb else { return 0.0 };
            let rested = self.row.seconds() - thumb.since as f64 / 1e6;
            let other_since = hands.thumbs[1 - index].map_or(i64::MIN, |other| other.since);
            let (is_same_thumb, is_same_lane) = (index == pressing, thumb.lane == lane);
            match () {
                () if (is_same_thumb || is_same_lane) && rested < THUMB_SECONDS - 1e-4 => IMPOSSIBLE,
                // The other thumb has played since, or is holding.
                () if other_since > thumb.since => 0.0,
                () if is_same_lane && rested < QUICK_SECONDS => 9.0,
                () if is_same_lane && (!is_all_tune || rested < 0.22) => 2.5,
                () if is_same_thumb && rested < QUICK_SECONDS => 1.5,
                () if is_same_thumb && rested < 0.22 => 0.4,
                () => 0.0,
            }
        };
        hands.thumbs.iter().enumerate().map(strain).sum()
    }

    fn contour_cost(&self, pitch: u8, from_lane: Lane, lane: Lane) -> f64 {
        let Some(last) = self.last_sung.filter(|last| self.row.seconds() - last.end_seconds < PHRASE_SECONDS)
        else {
            return 0.0;
        };
        let from_pitch = match last.gesture {
            Gesture::Slide { to_pitch } => to_pitch,
            _ => last.slot.tune.map_or(pitch, |sung| sung.pitch),
        };
        // A stream zigzags whatever its tune does, and shows its pitch by the side that it keeps to.
        let weight = match self.row.seconds() - last.seconds() < THUMB_SECONDS {
            true => 0.2,
            false if last.slot.measure == self.row.slot.measure => 1.0,
            false => 0.45,
        };
        weight * step_cost((from_pitch, from_lane), (pitch, lane))
    }
}

fn step_cost((from_pitch, from_lane): (u8, Lane), (pitch, lane): (u8, Lane)) -> f64 {
    match (pitch.cmp(&from_pitch), lane.cmp(&from_lane)) {
        // Only a leap in the tune earns a jump across the field.
        (tune, thumb) if tune == thumb && lane.abs_diff(from_lane) > 1 && pitch.abs_diff(from_pitch) < 7 => {
            1.0
        }
        (tune, thumb) if tune == thumb => 0.0,
        (_, Ordering::Equal) => 3.0,
        (Ordering::Equal, _) => 2.5,
        _ => 8.0,
    }
}

/// The outer lanes together are the easiest chord to read, and the widest to feel.
fn chord_cost(accent: Struck, lane: Lane, chord_lane: Lane) -> f64 {
    let off_side = accent.lean.map_or(0.0, |lean| 0.15 * (f64::from(chord_lane) - lean).abs());
    off_side + if lane.abs_diff(chord_lane) == 2 { 0.0 } else { 0.4 }
}
