//! The panels that lanes go to, and a chart's measures.

use std::collections::BTreeMap;

use super::rows::{ROWS_PER_MEASURE, Rows};
use crate::chart::{Lane, MAX_LANES};
use crate::export::hits::Hit;
use crate::round::TimedMine;

const PANELS: usize = 4;
/// From 4 lanes up. Fewer are written as 4, which every theme shows.
const STYLES: [&str; MAX_LANES + 1 - PANELS] =
    ["dance-single", "pump-single", "dance-solo", "kb7-single", "dance-double", "pnm-nine", "pump-double"];
/// The numbers of lines that StepMania's own editor gives a measure.
const DIVISIONS: [u64; 9] = [4, 8, 12, 16, 24, 32, 48, 64, 192];

pub fn style_of(lanes: Lane) -> &'static str {
    STYLES[usize::from(lanes).saturating_sub(PANELS)]
}

/// Three lanes are Left, Down and Right, as on our arrow keys.
fn column_of(lane: Lane, lanes: Lane) -> usize {
    let lane = usize::from(lane);
    match lanes {
        1 => 1,
        2 => [0, 3][lane],
        3 => [0, 1, 3][lane],
        _ => lane,
    }
}

/// By row. A row has one mark in a column, so a hold lets go a row before the next note there,
/// and a mine gives way to a note. One within a hold would end that.
fn marks(hits: &[Hit], mines: &[TimedMine], lanes: Lane, rows: &Rows) -> BTreeMap<u64, [char; MAX_LANES]> {
    let (mut marks, mut next_head) = (BTreeMap::new(), [u64::MAX; MAX_LANES]);
    // By column and first row, the last row of each note.
    let mut taken = BTreeMap::new();
    for hit in hits.iter().rev() {
        let (column, head) = (column_of(hit.lane, lanes), rows.of(hit.start));
        let mut mark = |row, letter| marks.entry(row).or_insert(['0'; MAX_LANES])[column] = letter;
        let next = std::mem::replace(&mut next_head[column], head);
        let tail = rows.of(hit.end).min(next.saturating_sub(1));
        taken.entry((column, head)).or_insert(tail.max(head));
        match tail {
            _ if next == head => {}
            tail if tail > head => {
                mark(head, if hit.is_roll { '4' } else { '2' });
                mark(tail, '3');
            }
            _ => mark(head, '1'),
        }
    }
    for mine in mines {
        let (column, row) = (column_of(mine.lane, lanes), rows.of(mine.time));
        if taken.range((column, 0)..=(column, row)).next_back().is_none_or(|(_, &last)| last < row) {
            marks.entry(row).or_insert(['0'; MAX_LANES])[column] = 'M';
        }
    }
    marks
}

pub fn measures(hits: &[Hit], mines: &[TimedMine], lanes: Lane, rows: &Rows) -> String {
    let (marks, width) = (marks(hits, mines, lanes, rows), usize::from(lanes).max(PANELS));
    let mut text = String::new();
    for start in (0..=marks.keys().last().copied().unwrap_or(0)).step_by(ROWS_PER_MEASURE as usize) {
        let measure = start..start + ROWS_PER_MEASURE;
        let mut pitches = DIVISIONS.iter().map(|lines| ROWS_PER_MEASURE / lines);
        let pitch = pitches.find(|pitch| marks.range(measure.clone()).all(|(row, _)| row % pitch == 0));
        text.push_str(if start > 0 { ",\n" } else { "" });
        for row in measure.step_by(pitch.unwrap_or(1) as usize) {
            text.extend(&marks.get(&row).unwrap_or(&['0'; MAX_LANES])[..width]);
            text.push('\n');
        }
    }
    text
}
