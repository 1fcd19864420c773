//! A chart on more lanes, or on fewer.

use super::edits::with_lanes;
use super::{Document, EditError, Pieces};
use crate::chart::{Chart, Kind, Lane, MAX_LANES, Note, SAME_STEP};

const THUMB_LANES: Lane = 3;

/// What goes down to three lanes is folded too, if two thumbs could not play it.
pub fn on_lanes(chart: &Chart, lanes: Lane) -> Vec<Note> {
    if lanes == chart.lanes {
        return chart.notes.clone();
    }
    let moved = Chart { lanes, notes: across(chart, lanes), formerly: None, ..chart.clone() };
    if lanes == THUMB_LANES && chart.lanes > lanes && !moved.suits_thumbs() {
        chart.folded().notes
    } else {
        moved.notes
    }
}

/// Each note keeps its place from left to right, or takes a free lane next to it. With none, it is dropped.
fn across(chart: &Chart, lanes: Lane) -> Vec<Note> {
    let place = |lane: Lane| match chart.lanes {
        1 => f64::from(lanes - 1) / 2.0,
        before => f64::from(lane) * f64::from(lanes - 1) / f64::from(before - 1),
    };
    let (mut notes, mut free_from) = (Vec::<Note>::new(), [f64::MIN; MAX_LANES]);
    for note in &chart.notes {
        // Between two lanes it leans to the note before, so both get used and a repeat stays one.
        let last = notes.last().map_or(0, |last| last.lane);
        let gap = |lane: Lane, of: Lane| (f64::from(lane) - place(of)).abs();
        let nearest = |of: Lane, allowed: &dyn Fn(Lane) -> bool| {
            let cost = |lane: Lane| gap(lane, of) + 1e-3 * f64::from(lane.abs_diff(last));
            (0..lanes).filter(|&lane| allowed(lane)).min_by(|&a, &b| cost(a).total_cmp(&cost(b)))
        };
        let is_open = |lane: Lane| free_from[usize::from(lane)] <= note.step && gap(lane, note.lane) <= 1.5;
        let Some(lane) = nearest(note.lane, &is_open) else { continue };
        let to = note.kind.target().map(|target| nearest(target, &|other| other != lane));
        let kind = if to == Some(None) {
            Kind::Hold
        } else {
            with_lanes(note, &|_| to.flatten().unwrap_or(lane)).kind
        };
        free_from[usize::from(lane)] = (note.end_step() - SAME_STEP).max(note.step + SAME_STEP);
        notes.push(Note { lane, kind, ..note.clone() });
    }
    notes.sort_by(Note::order);
    notes
}

impl Document {
    pub fn set_lanes(&mut self, lanes: Lane) -> Result<(), EditError> {
        let (chart, all) = (self.chart(), Vec::from_iter(0..self.piece_count()));
        let notes = on_lanes(chart, lanes);
        let mines = if lanes == chart.lanes { chart.mines.clone() } else { chart.mines_among(&notes, lanes) };
        let header = Chart { lanes, ..self.header() };
        self.replace(Some(header), &all, &Pieces { notes, mines })
    }
}
