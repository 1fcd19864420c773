//! A song as it is played against a rival, who answers the tune's phrases or, as a boss, takes every other one.

use std::ops::Range;

use super::{Mood, Note, Score, Section, Stem};

/// The voice that has no part of its own, and plays only in a duel.
const RIVAL: &str = "rival";
const SHORTEST_PHRASE_SECONDS: f64 = 2.6;

impl Score {
    /// An index into [`Score::voices`].
    pub fn rival(&self) -> Option<usize> {
        self.voices.iter().position(|voice| voice.name == RIVAL)
    }

    /// The beats in which the rival has the tune alone. Only a boss's duel has any.
    pub fn calls(&self) -> &[Range<f64>] {
        &self.calls
    }

    /// A score with no rival stays as it is.
    pub fn into_duel(mut self) -> Self {
        let Some(rival) = self.rival() else { return self };
        let mut answers = Vec::new();
        for section in self.sections.iter().filter(|it| !matches!(it.mood, Mood::Intro | Mood::Outro)) {
            for [call, answer] in self.pairs_of_phrases(section) {
                // The choruses stay the player's, with their fevers.
                if self.is_boss && section.mood != Mood::Chorus {
                    self.calls.push(call);
                } else {
                    answers.push(answer);
                }
            }
        }
        let transpose = self.voices[rival].transpose;
        let mut notes = Vec::with_capacity(self.notes.len());
        for &note in &self.notes {
            let voice = &self.voices[note.voice];
            let holding = |phrases: &[Range<f64>]| phrases.iter().find(|it| it.contains(&note.beat)).cloned();
            let call = holding(&self.calls);
            if call.is_none() || voice.stem != Stem::Lead {
                notes.push(note);
            }
            if let Some(phrase) = call.or(holding(&answers)).filter(|_| voice.is_melody) {
                let [pitch, glide_from] =
                    [note.pitch, note.glide_from].map(|pitch| Some(pitch?.saturating_add_signed(transpose)));
                let beats = note.beats.min(phrase.end - note.beat);
                notes.push(Note { voice: rival, beats, pitch, glide_from, ..note });
            }
        }
        notes.sort_by(|a, b| a.beat.total_cmp(&b.beat).then(a.voice.cmp(&b.voice)));
        Self { notes, ..self }
    }

    /// Of two bars each, or of four where those are short.
    fn pairs_of_phrases(&self, section: &Section) -> Vec<[Range<f64>; 2]> {
        let bar = section.beats / f64::from(section.bars);
        let two_bars = self.seconds_at(section.first_beat + 2.0 * bar) - self.seconds_at(section.first_beat);
        let bars = if two_bars < SHORTEST_PHRASE_SECONDS { 4 } else { 2 };
        let start = |phrase: u32| section.first_beat + f64::from(phrase * bars) * bar;
        let pair = |pair: u32| [2 * pair, 2 * pair + 1].map(|phrase| start(phrase)..start(phrase + 1));
        (0..section.bars / (2 * bars)).map(pair).collect()
    }
}
