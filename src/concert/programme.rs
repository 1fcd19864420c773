//! What a song gives the stage to go by: its passages, and what each cat plays.

use std::ops::Range;

use crate::chart::{Chart, Micros};

pub use synth::Mood;

/// Absorbs the rounding between a chart's times and a score's.
const ROUNDING: Micros = Micros::from_ms(10);

/// It lasts until the next one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Passage {
    pub start: Micros,
    pub mood: Mood,
}

/// One note or chord of a cat's part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub time: Micros,
    pub end: Micros,
    /// From 0 to 1: how high it lies in its part. The drummer's kick is 0, and a cymbal 1.
    pub height: f32,
    /// From 0 to 1.
    pub force: f32,
}

/// Its times are the song's, and its lists are in order of time.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Programme {
    pub passages: Vec<Passage>,
    /// The singer's, the drummer's and the guitarist's.
    pub parts: [Vec<Stroke>; 3],
    /// In a duel: the rival's part, and the phrases that the rival has alone.
    pub rival: Vec<Stroke>,
    pub calls: Vec<Range<Micros>>,
}

impl Programme {
    /// Takes out the notes that begin in a rival's turn.
    pub fn make_room_for_calls(&self, chart: &mut Chart) {
        let tempo = chart.tempo_map();
        chart.notes.retain(|note| {
            !self.calls.iter().any(|call| call.contains(&(tempo.time_at(note.step) + ROUNDING)))
        });
    }

    /// The passage that holds `time`, and its mood. Before the first it is the intro.
    pub fn passage_at(&self, time: Micros) -> (Range<Micros>, Mood) {
        let next = self.passages.partition_point(|passage| passage.start <= time);
        let end = self.passages.get(next).map_or(-Micros::LONG_AGO, |passage| passage.start);
        let current = self.passages[..next].last();
        current.map_or((Micros::LONG_AGO..end, Mood::Intro), |passage| (passage.start..end, passage.mood))
    }

    /// Passages of one mood that follow each other are one stretch.
    pub fn stretches_of(&self, mood: Mood) -> Vec<Range<Micros>> {
        let mut stretches: Vec<Range<Micros>> = Vec::new();
        for passage in self.passages.iter().filter(|passage| passage.mood == mood) {
            let end = self.passage_at(passage.start).0.end;
            match stretches.last_mut() {
                Some(last) if last.end >= passage.start => last.end = end,
                _ => stretches.push(passage.start..end),
            }
        }
        stretches
    }
}
