//! A chart's notes as games with no slides can play them.

use crate::chart::{Chart, Kind, Lane, MAX_LANES, Micros, SAME_TIME};

/// A tap ends as it starts.
#[derive(Clone, Copy)]
pub struct Hit {
    pub lane: Lane,
    pub start: Micros,
    pub end: Micros,
    pub is_roll: bool,
}

/// In order, with no two at once in a lane. A slide or a return is a hold, since only its start is on a sound.
pub fn of(chart: &Chart) -> Vec<Hit> {
    let tempo = chart.tempo_map();
    let (mut hits, mut latest) = (Vec::<Hit>::new(), [None::<usize>; MAX_LANES]);
    for note in &chart.notes {
        let [start, end] = [note.step, note.end_step()].map(|step| tempo.time_at(step));
        if let Some(before) = latest[usize::from(note.lane)].map(|index| &mut hits[index]) {
            if start - before.start < SAME_TIME {
                before.end = before.end.max(end);
                continue;
            }
            before.end = before.end.min(start);
        }
        latest[usize::from(note.lane)] = Some(hits.len());
        hits.push(Hit { lane: note.lane, start, end, is_roll: note.kind == Kind::Roll });
    }
    hits
}
