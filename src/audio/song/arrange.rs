//! Unrolls a sheet's sections, loops and chords into one list of timed notes, within the limits.

use super::bars::{Cell, MAX_BARS, PITCHES, Strike, TICKS_PER_BAR};
use super::sheet::{Chord, Sheet, WrittenSection};
use super::{BEATS_PER_BAR, Note, SAMPLE_RATE, Score, ScoreError, Section, Voice, mix};

const MAX_SECONDS: f64 = 300.0;
const MAX_NOTES: usize = 50_000;
/// Bounds the memory of rendered sounds, at 353 kB a second.
const MAX_DISTINCT_SECONDS: u64 = 600;
/// Bounds the time spent mixing.
const MAX_SOUNDING_SECONDS: u64 = 10_000;
const TICKS_PER_BEAT: usize = TICKS_PER_BAR / BEATS_PER_BAR as usize;

pub fn arrange(sheet: &Sheet) -> Result<Score, ScoreError> {
    let mut score = Score {
        title: sheet.title.to_owned(),
        vibe: sheet.vibe.to_owned(),
        venue: sheet.venue.to_owned(),
        bpm: sheet.bpm,
        gain_db: sheet.gain_db,
        voices: sheet.voices.clone(),
        sections: Vec::new(),
        notes: Vec::new(),
    };
    let mut players: Vec<_> = (0..sheet.voices.len()).map(|voice| Player::new(sheet, voice)).collect();
    let mut first_bar = 0;
    let mut last_line = 1;
    for &(line, name) in &sheet.order {
        let section = &sheet.sections[name];
        let pass = Section { name: name.to_owned(), first_bar: first_bar as u32, bars: section.bars as u32 };
        score.sections.push(pass);
        if first_bar + section.bars > MAX_BARS || score.seconds() > MAX_SECONDS {
            let cause = format!("a song lasts at most {MAX_BARS} bars and {MAX_SECONDS} s");
            return Err(ScoreError { line, cause });
        }
        for player in &mut players {
            player.play_section(section, first_bar, &mut score.notes)?;
            if score.notes.len() > MAX_NOTES {
                return Err(ScoreError { line, cause: format!("a song has at most {MAX_NOTES} notes") });
            }
        }
        first_bar += section.bars;
        last_line = line;
    }
    score.notes.sort_by(|a, b| a.beat.total_cmp(&b.beat).then(a.voice.cmp(&b.voice)));
    check_workload(&score).map_err(|cause| ScoreError { line: last_line, cause })?;
    Ok(score)
}

fn check_workload(score: &Score) -> Result<(), String> {
    let plan = mix::Plan::of(score);
    if plan.distinct_frames() > MAX_DISTINCT_SECONDS * u64::from(SAMPLE_RATE) {
        return Err(format!("the song's different sounds add up to over {MAX_DISTINCT_SECONDS} s"));
    }
    if plan.sounding_frames() > MAX_SOUNDING_SECONDS * u64::from(SAMPLE_RATE) {
        return Err(format!("the song's notes add up to over {MAX_SOUNDING_SECONDS} s"));
    }
    Ok(())
}

/// Follows one voice through the song, so that ties and glides cross bars and sections.
struct Player<'a> {
    index: usize,
    voice: &'a Voice,
    swing: f64,
    /// The notes that a tie would lengthen.
    held: std::ops::Range<usize>,
    last_pitch: Option<u8>,
}

impl<'a> Player<'a> {
    fn new(sheet: &'a Sheet, index: usize) -> Self {
        Player { index, voice: &sheet.voices[index], swing: sheet.swing, held: 0..0, last_pitch: None }
    }

    fn play_section(
        &mut self,
        section: &WrittenSection,
        first_bar: usize,
        notes: &mut Vec<Note>,
    ) -> Result<(), ScoreError> {
        let Some(part) = section.parts.get(&self.index) else {
            self.held = 0..0;
            return Ok(());
        };
        for (bar, cells) in part.bars.iter().cycle().take(section.bars).enumerate() {
            let cell_ticks = TICKS_PER_BAR / cells.len();
            let chords = section.chords.get(bar % section.chords.len().max(1));
            for (place, cell) in cells.iter().enumerate() {
                let chord = chords.map(|chords| &chords[place * chords.len() / cells.len()]);
                let tick = (first_bar + bar) * TICKS_PER_BAR + place * cell_ticks;
                let span = (self.beat_at(tick), self.beat_at(tick + cell_ticks));
                self.play_cell(cell, chord, span, notes)
                    .map_err(|cause| ScoreError { line: part.line, cause })?;
            }
        }
        Ok(())
    }

    fn play_cell(
        &mut self,
        cell: &Cell,
        chord: Option<&Chord>,
        (beat, end): (f64, f64),
        notes: &mut Vec<Note>,
    ) -> Result<(), String> {
        match cell {
            Cell::Rest => self.held = 0..0,
            Cell::Tie => notes[self.held.clone()].iter_mut().for_each(|note| note.beats = end - note.beat),
            &Cell::Strike { ref what, velocity, glide } => {
                let glide_from = self.last_pitch.filter(|_| glide);
                let first = notes.len();
                for pitch in self.pitches(what, chord)? {
                    notes.push(Note {
                        voice: self.index,
                        beat,
                        beats: end - beat,
                        pitch,
                        glide_from,
                        velocity,
                    });
                    self.last_pitch = pitch;
                }
                self.held = first..notes.len();
            }
        }
        Ok(())
    }

    fn pitches(&self, strike: &Strike, chord: Option<&Chord>) -> Result<Vec<Option<u8>>, String> {
        let name = &self.voice.name;
        let written = match (strike, chord) {
            (Strike::Hit, _) if self.voice.instrument.is_drum() => return Ok(vec![None]),
            _ if self.voice.instrument.is_drum() => {
                return Err(format!("{name:?} is a drum, which plays only X, x and o"));
            }
            (Strike::Pitches(pitches), _) => pitches.clone(),
            (_, None) => {
                return Err(format!("{name:?} follows chords, but its section has no `chords` line"));
            }
            (Strike::Hit, Some(chord)) => chord.upper.clone(),
            (Strike::AboveBass(semitones), Some(chord)) => vec![chord.bass + semitones],
            (Strike::ChordNote(place), Some(Chord { upper, .. })) => {
                vec![upper[place % upper.len()] + 12 * (place / upper.len()) as u8]
            }
        };
        let transposed = written.iter().map(|pitch| pitch.saturating_add_signed(self.voice.transpose));
        if transposed.clone().any(|pitch| !PITCHES.contains(&pitch)) {
            return Err(format!("{name:?} reaches a note outside C1 to C8"));
        }
        Ok(transposed.map(Some).collect())
    }

    /// Swing stretches the first half of every eighth note and squeezes the second.
    fn beat_at(&self, tick: usize) -> f64 {
        const EIGHTH: usize = TICKS_PER_BEAT / 2;
        let through = (tick % EIGHTH) as f64 / EIGHTH as f64;
        let delay = (self.swing / 50.0 - 1.0) * through.min(1.0 - through);
        ((tick / EIGHTH) as f64 + through + delay) / 2.0
    }
}
