//! Finds the notes that a player could not play.

use crate::chart::{Chart, MAX_LANES, Micros, SAME_TIME};
use crate::words;

/// Wider charts are for keys.
const THUMB_LANES: u8 = 3;
/// A beat on a song's first sample may be found a little before it.
const LEEWAY: Micros = Micros::from_ms(50);
const THUMBS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Snag {
    Overlap,
    ThirdFinger,
    IntoHold,
    OutsideSong,
}

impl Snag {
    pub fn words(self) -> &'static str {
        match self {
            Self::Overlap => words::editor::snag_overlap(),
            Self::ThirdFinger => words::editor::snag_third_finger(),
            Self::IntoHold => words::editor::snag_into_hold(),
            Self::OutsideSong => words::editor::snag_outside_song(),
        }
    }
}

/// Each with its note's index, in order.
pub fn snags(chart: &Chart, song_length: Option<Micros>) -> Vec<(usize, Snag)> {
    let tempo = chart.tempo_map();
    // For each lane: when its finger is free again, and when the hold that it is on ends.
    let (mut free_from, mut held_until) = ([Micros::LONG_AGO; MAX_LANES], [Micros::LONG_AGO; MAX_LANES]);
    let (mut found, mut first) = (Vec::new(), 0);
    for row in chart.notes.chunk_by(|a, b| a.step == b.step) {
        let time = tempo.time_at(row[0].step);
        for hold in row.iter().filter(|note| note.kind.is_sustained()) {
            held_until[usize::from(hold.lane)] = tempo.time_at(hold.end_step());
        }
        for (index, note) in (first..).zip(row) {
            let (lane, end) = (usize::from(note.lane), tempo.time_at(note.end_step()));
            let busy = free_from.iter().filter(|&&free| free > time).count();
            let checks = [
                (free_from[lane] > time, Snag::Overlap),
                (chart.lanes <= THUMB_LANES && busy >= THUMBS, Snag::ThirdFinger),
                (note.kind.target().is_some_and(|to| held_until[usize::from(to)] >= end), Snag::IntoHold),
                (
                    song_length.is_some_and(|length| time < -LEEWAY || time > length + LEEWAY),
                    Snag::OutsideSong,
                ),
            ];
            found.extend(checks.into_iter().find(|(holds, _)| *holds).map(|(_, snag)| (index, snag)));
            // Steps are rounded, so a note may seem to begin a hair before the last one ends.
            free_from[lane] = free_from[lane].max(end - SAME_TIME).max(time + SAME_TIME);
        }
        first += row.len();
    }
    found
}
