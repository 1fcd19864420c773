//! The beats of a chart that has no song, handed out a little before they are due.

use super::tones::Tone;
use crate::chart::{Micros, TempoMap};

/// Faster beats would be a buzz, so some are skipped.
const SHORTEST_GAP: Micros = Micros::from_ms(120);

#[derive(Clone, Debug)]
pub struct Metronome {
    next_beat: f64,
}

impl Metronome {
    pub fn starting_at(tempo: &TempoMap, time: Micros) -> Self {
        Self { next_beat: first_beat_from(tempo, time) }
    }

    /// The next click, if it is due by `horizon`.
    pub fn next(&mut self, tempo: &TempoMap, horizon: Micros) -> Option<(Tone, Micros)> {
        let (beat, (time, begins_bar)) = (self.next_beat, tempo.time_of_count(self.next_beat));
        (time <= horizon).then(|| {
            self.next_beat = first_beat_from(tempo, time + SHORTEST_GAP).max(beat + 1.0);
            (if begins_bar { Tone::Accent } else { Tone::Click }, time)
        })
    }
}

fn first_beat_from(tempo: &TempoMap, time: Micros) -> f64 {
    let beat = tempo.count_at(time).floor();
    if tempo.time_of_count(beat).0 >= time { beat } else { beat + 1.0 }
}
