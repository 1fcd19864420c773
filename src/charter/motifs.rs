//! Says which lane each row would like, and has a motif remember its lanes.

use std::collections::BTreeMap;
use std::ops::Range;

use super::form::Form;
use super::lanes::{Placed, Wish};
use super::rows::Row;

/// A measure that lies high among the notes within this many beats leans right as a whole.
const PHRASE_BEATS: f64 = 12.0;
/// The band's notes that have no side of their own sweep across the field, a beat to each of these.
const SWEEP: [f64; 4] = [0.5, 1.0, 1.5, 1.0];

/// A measure's notes of the tune, in any key and octave: each one's time, pitch and whether it is a drag.
type Motif = Vec<(u32, i16, bool)>;

fn pitch_of(row: &Row) -> Option<f64> {
    row.slot.tune.map(|sung| f64::from(sung.pitch))
}

/// Spreads the pitches from -1 to 1, or less far if they lie close.
fn spread(pitches: impl Iterator<Item = f64>) -> impl Fn(f64) -> f64 {
    let (lowest, highest) = pitches.fold((f64::MAX, 0.0f64), |(low, high), it| (low.min(it), high.max(it)));
    move |pitch| (2.0 * pitch - lowest - highest) / (highest - lowest).max(4.0)
}

pub fn wishes(rows: &[Row], form: &Form) -> Vec<Wish> {
    let mean = |rows: &[Row]| {
        rows.iter().filter_map(pitch_of).sum::<f64>() / rows.iter().filter_map(pitch_of).count().max(1) as f64
    };
    let mut wishes = Vec::new();
    for bar in rows.chunk_by(|a, b| a.slot.measure == b.slot.measure) {
        let measure = &form.measures[bar[0].slot.measure];
        let from = |beat: f64| rows.partition_point(|row| row.beat < beat);
        let phrase = &rows[from(measure.first_beat - PHRASE_BEATS)..from(measure.end_beat() + PHRASE_BEATS)];
        let centre = 1.0 + ((mean(bar) - mean(phrase)) / 8.0).clamp(-0.6, 0.6);
        let tune = spread(bar.iter().filter_map(pitch_of));
        let figure = |row: &Row| row.slot.band.filter(|sound| sound.lean.is_none())?.pitch.map(f64::from);
        let accompaniment = spread(bar.iter().filter_map(figure));
        for row in bar {
            let sweep = SWEEP[(row.beat - measure.first_beat) as usize % SWEEP.len()];
            let lean = row.slot.band.and_then(|sound| sound.lean);
            let lane = match (pitch_of(row), lean, figure(row)) {
                (Some(pitch), ..) => centre + tune(pitch),
                // A drum roll would otherwise be one long trill.
                (_, Some(lean), _) if row.slot.stress == 0.0 => lean.midpoint(2.0 * sweep - 1.0),
                (_, Some(lean), _) => lean,
                (.., Some(pitch)) => 1.0 + accompaniment(pitch),
                _ => sweep,
            };
            wishes.push(Wish { lane, kept: None });
        }
    }
    wishes
}

/// Asks each motif to keep the lanes that it has where it is most crowded, which suit its other places too.
pub fn keep_lanes(placed: &[Placed], form: &Form, wishes: &mut [Wish]) {
    let mut places = BTreeMap::<Motif, Vec<Range<usize>>>::new();
    let mut first = 0;
    for bar in placed.chunk_by(|a, b| a.row.slot.measure == b.row.slot.measure) {
        places.entry(motif(bar, form)).or_default().push(first..first + bar.len());
        first += bar.len();
    }
    let sung = |place: &Range<usize>| place.clone().filter(|&index| placed[index].row.slot.tune.is_some());
    let lanes = |place: &Range<usize>| {
        sung(place).map(|index| (placed[index].lane, placed[index].to)).collect::<Vec<_>>()
    };
    for places in places.values() {
        let crowding = |place: &&Range<usize>| {
            let bpm = form.score.bpm_at(placed[place.start].row.beat);
            let alike = places.iter().filter(|other| lanes(other) == lanes(place)).count();
            ((place.len() as f64 * bpm) as u64, alike)
        };
        let Some(model) = places.iter().rev().max_by_key(crowding).map(lanes) else { continue };
        for (index, &kept) in places.iter().flat_map(|place| sung(place).zip(&model)) {
            wishes[index].kept = Some(kept).filter(|_| places.len() > 1);
        }
    }
}

fn motif(bar: &[Placed], form: &Form) -> Motif {
    let measure = &form.measures[bar[0].row.slot.measure];
    let mut octave = None;
    let note = |Placed { row, .. }: &Placed| {
        let pitch = i16::from(row.slot.tune?.pitch) - i16::from(measure.shift);
        let octave = *octave.get_or_insert(pitch.div_euclid(12));
        let time = ((row.beat - measure.first_beat) * 1000.0).round() as u32;
        Some((time, pitch - 12 * octave, row.is_drag()))
    };
    bar.iter().filter_map(note).collect()
}
