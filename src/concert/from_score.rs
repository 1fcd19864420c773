//! Reads a score for the stage: its passages, its chords, and who plays what.

use synth::{Instrument, Note, Score, Section, Stem};

use super::{Arrangement, Harmony, Passage, Programme, Stroke, Triad};
use crate::chart::Micros;

/// A paw that strikes more often than this is a blur.
const QUICKEST_STROKE: Micros = Micros::from_ms(70);
/// A part with fewer notes in a bar than this is a bed of sound, and nothing to watch.
const FEWEST_STROKES_A_BAR: usize = 2;

impl Arrangement {
    pub fn of(score: &Score) -> Self {
        let passage =
            |section: &Section| Passage { start: time_of(score, section.first_beat), mood: section.mood };
        let parts = [singer(score), drummer(score), guitarist(score)];
        let mut chords: Vec<_> = score
            .harmony()
            .iter()
            .map(|chord| (time_of(score, chord.beat), Triad::of(chord.bass, &chord.upper)))
            .collect();
        if chords.is_empty() {
            chords.extend(score.key().map(|key| (Micros::ZERO, Triad::of_key(key))));
        }
        let rival = Vec::from_iter(score.notes().iter().filter(|note| Some(note.voice) == score.rival()));
        let calls = score.calls().iter().map(|call| time_of(score, call.start)..time_of(score, call.end));
        Self {
            programme: Programme {
                passages: score.sections().iter().map(passage).collect(),
                parts,
                rival: melodic(score, &rival),
                calls: calls.collect(),
            },
            harmony: Harmony::of(chords),
        }
    }
}

fn time_of(score: &Score, beat: f64) -> Micros {
    Micros::from_seconds(score.seconds_at(beat))
}

/// Of notes that are struck together, the most forceful makes the stroke.
fn strokes<'a>(score: &Score, notes: impl Iterator<Item = (&'a Note, f32)>) -> Vec<Stroke> {
    let mut strokes: Vec<Stroke> = Vec::new();
    for (note, height) in notes {
        let [time, end] = [note.beat, note.beat + note.beats].map(|beat| time_of(score, beat));
        let stroke = Stroke { time, end, height, force: note.velocity };
        match strokes.last_mut() {
            Some(last) if time - last.time < QUICKEST_STROKE => {
                if stroke.force > last.force {
                    *last = Stroke { time: last.time, ..stroke };
                }
            }
            _ => strokes.push(stroke),
        }
    }
    strokes
}

fn melodic(score: &Score, notes: &[&Note]) -> Vec<Stroke> {
    let pitches = || notes.iter().filter_map(|note| note.pitch);
    let (lowest, highest) = (pitches().min().unwrap_or(0), pitches().max().unwrap_or(0));
    let height = |pitch: u8| f32::from(pitch - lowest) / f32::from((highest - lowest).max(1));
    strokes(score, notes.iter().filter_map(|note| Some((*note, height(note.pitch?)))))
}

fn singer(score: &Score) -> Vec<Stroke> {
    melodic(
        score,
        &Vec::from_iter(score.notes().iter().filter(|note| score.voices()[note.voice].stem == Stem::Lead)),
    )
}

fn drummer(score: &Score) -> Vec<Stroke> {
    let height = |instrument| match instrument {
        Instrument::Kick | Instrument::KitKick => Some(0.0),
        Instrument::Tom | Instrument::Conga | Instrument::Bongo | Instrument::Timpani => Some(0.25),
        Instrument::Snare | Instrument::KitSnare | Instrument::Clap | Instrument::Rim | Instrument::Brush => {
            Some(0.5)
        }
        Instrument::Snap | Instrument::Castanet | Instrument::Block | Instrument::Cowbell => Some(0.75),
        Instrument::Crash => Some(1.0),
        // These tick all through a song, and would drown its beat.
        _ => None,
    };
    let played = score.notes().iter().filter(|note| score.voices()[note.voice].stem == Stem::Band);
    strokes(score, played.filter_map(|note| Some((note, height(score.voices()[note.voice].instrument)?))))
}

/// In each section, the loudest accompaniment that keeps moving.
fn guitarist(score: &Score) -> Vec<Stroke> {
    let (voices, mut part) = (score.voices(), Vec::new());
    for section in score.sections() {
        let [first, end] = [section.first_beat, section.first_beat + section.beats]
            .map(|beat| score.notes().partition_point(|note| note.beat < beat));
        let notes_of = |voice: usize| {
            score.notes()[first..end].iter().filter(move |note| note.voice == voice && note.pitch.is_some())
        };
        let prominence = |&voice: &usize| {
            let mut beats: Vec<f64> = notes_of(voice).map(|note| note.beat).collect();
            beats.dedup();
            (beats.len().min(FEWEST_STROKES_A_BAR * section.bars as usize), voices[voice].level_db as i32)
        };
        let accompanists = (0..voices.len())
            .filter(|&voice| voices[voice].stem == Stem::Band && Some(voice) != score.rival());
        part.extend(accompanists.max_by_key(prominence).into_iter().flat_map(notes_of));
    }
    melodic(score, &part)
}
