//! The beats of a chart that has no song, handed out a little before they are due.

use super::tones::Tone;
use crate::chart::{Micros, TempoMap};

const BEATS_PER_BAR: f64 = 4.0;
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
        let (beat, time) = (self.next_beat, tempo.time_of_beat(self.next_beat));
        (time <= horizon).then(|| {
            self.next_beat = first_beat_from(tempo, time + SHORTEST_GAP).max(beat + 1.0);
            (if (beat / BEATS_PER_BAR).fract() == 0.0 { Tone::Accent } else { Tone::Click }, time)
        })
    }
}

fn first_beat_from(tempo: &TempoMap, time: Micros) -> f64 {
    let beat = tempo.beat_at(time).floor();
    if tempo.time_of_beat(beat) >= time { beat } else { beat + 1.0 }
}
