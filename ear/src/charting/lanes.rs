//! Which lanes the rows fall in. They rise and fall with the tune, lie well under two hands, and return with the music.

use std::collections::HashMap;

use super::gestures::{Gesture, Row};
use super::{THUMB_SECONDS, Take};
use crate::numbers::{around, mean};

/// So many ways through a bar are kept as it is searched.
const BEAM: usize = 24;
/// A row's pitch is high or low among so many rows on either side.
const NEIGHBOURS: usize = 12;
/// So many rows back bear on the next.
const MEMORY: usize = 8;
const NEVER: f32 = 100.0;
/// In seconds: a lane is not struck twice sooner than the first, and is comfortably after the second.
const JACK_SECONDS: [f64; 2] = [0.16, 0.3];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Placing {
    pub lane: u8,
    /// A chord's other lane, or where a slide or a return goes.
    pub other: Option<u8>,
    is_left: bool,
}

struct Placer<'a> {
    rows: &'a [Row<'a>],
    lanes: u8,
    /// Of each row, from 0 for the lowest around it to 1 for the highest.
    heights: Vec<f32>,
}

/// With no tune, the kick is low and the snare high.
fn pitch(row: &Row) -> f32 {
    let slot = row.model;
    f32::from(slot.tone.pitch) + 12.0 * (slot.snare - slot.kick) * (1.0 - 3.0 * slot.tune).max(0.0)
}

impl Placer<'_> {
    fn choices(&self, gesture: Gesture) -> Vec<Placing> {
        let (last, mut choices) = (self.lanes - 1, Vec::new());
        for lane in 0..self.lanes {
            // The middle lane is either hand's.
            for is_left in [true, false]
                .into_iter()
                .filter(|&is_left| if is_left { 2 * lane <= last } else { 2 * lane >= last })
            {
                let others: Vec<Option<u8>> = match gesture {
                    Gesture::Tap | Gesture::Hold => vec![None],
                    Gesture::Chord => (lane + 1..self.lanes)
                        .filter(|other| is_left && 2 * other >= last)
                        .map(Some)
                        .collect(),
                    Gesture::Slide(way) | Gesture::Return(way) => {
                        lane.checked_add_signed(way).filter(|&to| to <= last).map(Some).into_iter().collect()
                    }
                };
                choices.extend(others.into_iter().map(|other| Placing { lane, other, is_left }));
            }
        }
        choices
    }

    /// What the hands make of it, after the rows before.
    fn strain(&self, index: usize, next: Placing, before: &[Placing]) -> f32 {
        let Some(&last) = before.last() else { return 0.0 };
        let (row, previous) = (&self.rows[index], &self.rows[index - 1]);
        let gap = row.slot.seconds - previous.end_seconds;
        let struck = |placing: Placing, row: &Row| {
            [Some(placing.lane), placing.other.filter(|_| row.gesture == Gesture::Chord)]
        };
        let is_jack =
            struck(next, row).iter().flatten().any(|lane| struck(last, previous).contains(&Some(*lane)));
        let has_chord = [row, previous].iter().any(|row| row.gesture == Gesture::Chord);
        let mut strain = 0.0;
        if is_jack && gap < JACK_SECONDS[1] {
            strain += if gap < JACK_SECONDS[0] && !has_chord { NEVER } else { 1.5 };
        }
        if next.is_left == last.is_left && !has_chord {
            // Three lanes are played with thumbs, and more with fingers.
            strain +=
                if gap < THUMB_SECONDS && self.lanes == 3 { NEVER } else { (0.08 / gap.max(0.1)) as f32 };
        }
        strain
    }

    /// How little it shows of the tune, and how much it is more of the same.
    fn dullness(&self, index: usize, next: Placing, before: &[Placing]) -> f32 {
        let width = f32::from(self.lanes - 1);
        let mut dullness = 1.2 * (f32::from(next.lane) / width - self.heights[index]).abs();
        if self.rows[index].gesture == Gesture::Chord {
            return 0.5 * dullness + f32::from(next.other != Some(self.lanes - 1 - next.lane)) * 0.4;
        }
        let Some(last) = before.last() else { return dullness };
        let (step, moved) = (
            pitch(&self.rows[index]) - pitch(&self.rows[index - 1]),
            f32::from(next.lane) - f32::from(last.lane),
        );
        let wanted = if step.abs() < 0.7 { 0.0 } else { step.signum() * (step.abs() / 4.0).clamp(1.0, 2.0) };
        dullness += 0.25 * (moved - wanted).abs().min(3.0) + f32::from(moved * wanted < 0.0) * 0.5;
        let lanes = || before.iter().rev().map(|placing| placing.lane);
        let repeats = lanes().take_while(|&lane| lane == next.lane).count();
        let trill =
            [next.lane].into_iter().chain(lanes()).zip(lanes().skip(1)).take_while(|(a, b)| a == b).count();
        let is_neglected = !lanes().any(|lane| lane == next.lane);
        dullness + 0.45 * (repeats * repeats) as f32 + 0.35 * trill.saturating_sub(2) as f32
            - 0.4 * f32::from(is_neglected)
    }
}

pub fn place(rows: &[Row], lanes: u8, take: Take) -> Vec<Placing> {
    let height = |index: usize| {
        let (own, near) = (pitch(&rows[index]), around(rows, index, NEIGHBOURS));
        mean(near.iter().map(|other| (0.5 + own - pitch(other)).clamp(0.0, 1.0)))
    };
    let placer = Placer { rows, lanes, heights: (0..rows.len()).map(height).collect() };
    let (mut placed, mut remembered) =
        (Vec::<Placing>::new(), HashMap::<(usize, usize), (Gesture, Placing)>::new());
    for bar in rows.chunk_by(|a, b| a.bar == b.bar) {
        let (first, mut random) = (placed.len(), take.random(bar[0].origin.0));
        let mut ways = vec![(0.0, placed.split_off(first.saturating_sub(MEMORY)))];
        for (index, row) in (first..).zip(bar) {
            let mut longer = Vec::new();
            for next in placer.choices(row.gesture) {
                let whim = random.f32() * if take.is_first() { 0.2 } else { 1.8 };
                for (cost, way) in &ways {
                    let before = &way[way.len().saturating_sub(MEMORY)..];
                    let liking = match remembered.get(&row.origin) {
                        Some(&(gesture, known)) => {
                            let is_same = known.lane == next.lane
                                && (gesture != row.gesture || known.other == next.other);
                            5.0 * f32::from(!is_same)
                        }
                        None => placer.dullness(index, next, before) + whim,
                    };
                    longer.push((cost + liking + placer.strain(index, next, before), way, next));
                }
            }
            longer.sort_by(|a, b| a.0.total_cmp(&b.0));
            ways = longer
                .iter()
                .take(BEAM)
                .map(|&(cost, way, next)| (cost, [way, &[next][..]].concat()))
                .collect();
        }
        placed.append(&mut ways[0].1);
        for (row, &placing) in bar.iter().zip(&placed[first..]) {
            remembered.entry(row.origin).or_insert((row.gesture, placing));
        }
    }
    placed
}
