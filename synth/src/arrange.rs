//! Unrolls a sheet's sections, loops and chords into one list of timed notes, within the limits.

use super::bars::{Cell, MAX_BARS, PITCHES, Strike};
use super::sheet::{Chord, Sheet, WrittenSection};
use super::time::{Feel, Tempos};
use super::{
    Bar, Cause, Harmony, Limit, Mood, Note, Score, ScoreError, Section, Stem, Syllable, Voice, perform,
};

const MAX_SECONDS: usize = 300;
const MAX_NOTES: usize = 50_000;
/// Bounds the time spent mixing.
const MAX_SOUNDING_SECONDS: usize = 10_000;

pub fn arrange(sheet: &Sheet) -> Result<Score, ScoreError> {
    let mut score = Score {
        title: sheet.title.to_owned(),
        vibe: sheet.vibe.to_owned(),
        venue: sheet.venue.to_owned(),
        composer: sheet.composer.to_owned(),
        key: sheet.key,
        levels: sheet.levels,
        is_boss: sheet.is_boss,
        gestures: sheet.gestures,
        bpm: sheet.bpm,
        tempos: Tempos::new(sheet.bpm),
        gain_db: sheet.gain_db,
        voices: sheet.voices.clone(),
        sections: Vec::new(),
        bars: Vec::new(),
        harmony: Vec::new(),
        notes: Vec::new(),
        calls: Vec::new(),
    };
    let mut players: Vec<_> = (0..sheet.voices.len()).map(|voice| Player::new(sheet, voice)).collect();
    let mut last_line = 1;
    for &(line, name) in &sheet.order {
        let section = &sheet.sections[name];
        let pass = Pass { section, feel: sheet.feel_of(section), first_beat: score.beats() };
        pass.add_bars(name, &mut score);
        pass.add_harmony(&mut score.harmony);
        let within = |count, of, most| within(count, of, most).map_err(|cause| cause.at(line));
        within(score.bars.len() as f64, Limit::Bars, MAX_BARS)?;
        within(score.seconds(), Limit::Seconds, MAX_SECONDS)?;
        for player in &mut players {
            player.play_section(&pass, &mut score.notes)?;
            within(score.notes.len() as f64, Limit::Notes, MAX_NOTES)?;
        }
        last_line = line;
    }
    score.notes.sort_by(|a, b| a.beat.total_cmp(&b.beat).then(a.voice.cmp(&b.voice)));
    check_workload(&score).map_err(|cause| cause.at(last_line))?;
    Ok(score)
}

fn within(count: f64, of: Limit, most: usize) -> Result<(), Cause> {
    if count > most as f64 { Err(Cause::TooMany { of, most }) } else { Ok(()) }
}

fn check_workload(score: &Score) -> Result<(), Cause> {
    within(perform::sounding_seconds(score), Limit::SoundingSeconds, MAX_SOUNDING_SECONDS)
}

/// One pass through a section.
struct Pass<'a> {
    section: &'a WrittenSection,
    feel: Feel,
    first_beat: f64,
}

impl Pass<'_> {
    /// Where the cell at `place` starts, in a bar of `cells`.
    fn beat_at(&self, bar: usize, place: usize, cells: usize) -> f64 {
        self.first_beat + bar as f64 * self.feel.metre.beats() + self.feel.beats_to(place, cells)
    }

    fn add_bars(&self, name: &str, score: &mut Score) {
        let &Pass { section, feel: Feel { metre, .. }, first_beat } = self;
        let beats = section.bars as f64 * metre.beats();
        score.sections.push(Section {
            name: name.to_owned(),
            first_bar: score.bars.len() as u32,
            bars: section.bars as u32,
            first_beat,
            beats,
            mood: section.mood,
            shift: section.shift,
        });
        let bar = |bar| Bar { first_beat: self.beat_at(bar, 0, 1), beats: metre.beats(), metre };
        score.bars.extend((0..section.bars).map(bar));
        let bpm = section.pace.bpm.unwrap_or([score.bpm; 2]);
        score.tempos.ramp(first_beat, metre.pulse(), (beats / metre.pulse()) as usize, bpm);
    }

    fn add_harmony(&self, harmony: &mut Vec<Harmony>) {
        let shifted = |pitch: &u8| pitch.saturating_add_signed(self.section.shift);
        for (bar, chords) in self.section.chords.iter().cycle().take(self.section.bars).enumerate() {
            for (place, chord) in chords.iter().enumerate() {
                let (bass, upper) = (shifted(&chord.bass), chord.upper.iter().map(shifted).collect());
                if harmony.last().is_none_or(|last| last.bass != bass || last.upper != upper) {
                    harmony.push(Harmony { beat: self.beat_at(bar, place, chords.len()), bass, upper });
                }
            }
        }
    }
}

/// Follows one voice through the song, so that ties and glides cross bars and sections.
struct Player<'a> {
    index: usize,
    voice: &'a Voice,
    /// The notes that a tie would lengthen.
    held: std::ops::Range<usize>,
    last_pitch: Option<u8>,
}

impl<'a> Player<'a> {
    fn new(sheet: &'a Sheet, index: usize) -> Self {
        Player { index, voice: &sheet.voices[index], held: 0..0, last_pitch: None }
    }

    fn play_section(&mut self, pass: &Pass, notes: &mut Vec<Note>) -> Result<(), ScoreError> {
        let section = pass.section;
        let may_play = self.voice.stem != Stem::Fever || section.mood == Mood::Chorus;
        let part = match section.parts.get(&self.index) {
            Some(part) if may_play => part,
            // A copy of a chorus in another mood just leaves its fever behind.
            Some(part) if part.line > section.line && part.bars.iter().any(|bar| sounds(bar)) => {
                return Err(Cause::FeverOutsideChorus(self.voice.name.clone()).at(part.line));
            }
            _ => {
                self.held = 0..0;
                return Ok(());
            }
        };
        let lyrics = section.lyrics.get(&self.index).map_or(&[][..], |lyrics| lyrics);
        let mut syllables = lyrics.iter().copied().cycle();
        for (bar, cells) in part.bars.iter().cycle().take(section.bars).enumerate() {
            let chords = section.chords.get(bar % section.chords.len().max(1));
            for (place, cell) in cells.iter().enumerate() {
                let chord = chords.map(|chords| &chords[place * chords.len() / cells.len()]);
                let span = [place, place + 1].map(|place| pass.beat_at(bar, place, cells.len()));
                self.play_cell(cell, (chord, section.shift), span, &mut syllables, notes)
                    .map_err(|cause| cause.at(part.line))?;
            }
        }
        Ok(())
    }

    fn play_cell(
        &mut self,
        cell: &Cell,
        (chord, shift): (Option<&Chord>, i8),
        [beat, end]: [f64; 2],
        syllables: &mut impl Iterator<Item = Syllable>,
        notes: &mut Vec<Note>,
    ) -> Result<(), Cause> {
        match cell {
            Cell::Rest => self.held = 0..0,
            Cell::Tie => notes[self.held.clone()].iter_mut().for_each(|note| note.beats = end - note.beat),
            &Cell::Strike { ref what, velocity, glide } => {
                let glide_from = self.last_pitch.filter(|_| glide);
                let (first, syllable) = (notes.len(), syllables.next());
                for pitch in self.pitches(what, chord, shift)? {
                    notes.push(Note {
                        voice: self.index,
                        beat,
                        beats: end - beat,
                        pitch,
                        glide_from,
                        velocity,
                        syllable,
                    });
                    self.last_pitch = pitch;
                }
                self.held = first..notes.len();
            }
        }
        Ok(())
    }

    fn pitches(&self, strike: &Strike, chord: Option<&Chord>, shift: i8) -> Result<Vec<Option<u8>>, Cause> {
        let name = || self.voice.name.clone();
        let written = match (strike, chord) {
            (Strike::Hit, _) if self.voice.instrument.is_drum() => return Ok(vec![None]),
            _ if self.voice.instrument.is_drum() => return Err(Cause::DrumWithPitch(name())),
            (Strike::Pitches(pitches), _) => pitches.clone(),
            (_, None) => return Err(Cause::NoChords(name())),
            (Strike::Hit, Some(chord)) => chord.upper.clone(),
            (Strike::AboveBass(semitones), Some(chord)) => vec![chord.bass + semitones],
            (Strike::ChordNote(place), Some(Chord { upper, .. })) => {
                vec![upper[place % upper.len()] + 12 * (place / upper.len()) as u8]
            }
        };
        let transposed =
            written.iter().map(|pitch| pitch.saturating_add_signed(self.voice.transpose + shift));
        if transposed.clone().any(|pitch| !PITCHES.contains(&pitch)) {
            return Err(Cause::OutOfCompass(name()));
        }
        Ok(transposed.map(Some).collect())
    }
}

fn sounds(bar: &[Cell]) -> bool {
    bar.iter().any(|cell| matches!(cell, Cell::Strike { .. }))
}
