//! Reads a score's lines into settings, voices, chords, sections and a playing order.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::str::FromStr;

use super::bars::{self, Cell, Cells, MAX_BARS, MAX_CHORD_NOTES};
use super::time::Feel;
use super::{Cause, Gestures, Key, Limit, Metre, Mood, Named, ScoreError, Syllable, Voice};

const MAX_BYTES: usize = 128 * 1024;
const MAX_VOICES: usize = 32;
/// For each of chords, patterns and sections.
const MAX_NAMES: usize = 96;
pub const MAX_NAME_BYTES: usize = 32;
const STRAIGHT: f64 = 50.0;
const KEYWORDS: [&str; 23] = [
    "title", "composer", "vibe", "venue", "key", "levels", "boss", "gestures", "gain", "bpm", "metre",
    "meter", "swing", "shuffle", "voice", "chord", "pattern", "section", "mood", "shift", "lyrics", "chords",
    "play",
];
/// Another word for an outro.
const ENDING: (&str, Mood) = ("ending", Mood::Outro);

#[derive(Clone)]
pub struct Chord {
    pub bass: u8,
    pub upper: Vec<u8>,
}

/// What one voice plays in one section, looped to fill it.
#[derive(Clone)]
pub struct Part {
    pub line: usize,
    pub bars: Vec<Cells<Cell>>,
}

/// What the song sets for all its sections, and a section may set for itself.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    /// At the start and at the end.
    pub bpm: Option<[f64; 2]>,
    metre: Option<Metre>,
    swing: Option<f64>,
    shuffle: Option<f64>,
}

#[derive(Clone, Default)]
pub struct WrittenSection {
    /// Where it opens. A part above this line came from the section that it is like.
    pub line: usize,
    pub bars: usize,
    pub mood: Mood,
    pub shift: i8,
    pub pace: Pace,
    pub chords: Vec<Cells<Chord>>,
    /// By voice index.
    pub parts: BTreeMap<usize, Part>,
    /// By voice index, and never empty.
    pub lyrics: BTreeMap<usize, Rc<[Syllable]>>,
}

#[derive(Default)]
pub struct Sheet<'a> {
    pub title: &'a str,
    pub composer: &'a str,
    pub vibe: &'a str,
    pub venue: &'a str,
    pub key: Option<Key>,
    pub levels: Option<[f64; 4]>,
    pub is_boss: bool,
    pub gestures: Gestures,
    pub bpm: f64,
    pub gain_db: f32,
    pub voices: Vec<Voice>,
    /// Each pass through a section, with the number of the `play` line that asks for it.
    pub order: Vec<(usize, &'a str)>,
    pub sections: BTreeMap<&'a str, WrittenSection>,
    pace: Pace,
    chords: BTreeMap<&'a str, Chord>,
    patterns: BTreeMap<&'a str, Vec<Cells<Cell>>>,
    open_section: &'a str,
}

impl<'a> Sheet<'a> {
    pub fn read(text: &'a str) -> Result<Self, ScoreError> {
        if text.len() > MAX_BYTES {
            let line = 1 + text.bytes().take(MAX_BYTES).filter(|&byte| byte == b'\n').count();
            return Err(Cause::TooMany { of: Limit::Bytes, most: MAX_BYTES }.at(line));
        }
        let mut sheet = Sheet::default();
        let mut last_line = 1;
        for (line, content) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            sheet.read_line(line, without_comment(content)).map_err(|cause| cause.at(line))?;
            last_line = line;
        }
        [sheet.bpm, _] = sheet.pace.bpm.ok_or(Cause::MissingLine("bpm").at(last_line))?;
        if sheet.order.is_empty() {
            return Err(Cause::MissingLine("play").at(last_line));
        }
        Ok(sheet)
    }

    pub fn feel_of(&self, section: &WrittenSection) -> Feel {
        Feel {
            metre: section.pace.metre.or(self.pace.metre).unwrap_or_default(),
            swing: section.pace.swing.or(self.pace.swing).unwrap_or(STRAIGHT),
            shuffle: section.pace.shuffle.or(self.pace.shuffle).unwrap_or(STRAIGHT),
        }
    }

    fn read_line(&mut self, line: usize, content: &'a str) -> Result<(), Cause> {
        let (word, rest) = first_word(content);
        match word.to_ascii_lowercase().as_str() {
            "" => {}
            "title" => self.title = rest,
            "composer" => self.composer = rest,
            "vibe" => self.vibe = rest,
            "venue" => self.venue = rest,
            "key" => self.key = Some(Key::read(rest).ok_or_else(|| Cause::BadKey(rest.to_owned()))?),
            "levels" => self.levels = Some(read_levels(rest)?),
            "boss" if rest.is_empty() => self.is_boss = true,
            "boss" => return Err(Cause::WordsAfterBoss),
            "gestures" => self.gestures = read_gestures(rest)?,
            "gain" => self.gain_db = number("gain", rest, -24.0..=24.0)?,
            "bpm" => self.read_tempo(rest)?,
            "metre" | "meter" => self.pace().metre = Some(Metre::read(rest)?),
            "swing" => self.pace().swing = Some(number("swing", rest, STRAIGHT..=70.0)?),
            "shuffle" => self.pace().shuffle = Some(number("shuffle", rest, STRAIGHT..=75.0)?),
            "voice" => self.read_voice(rest)?,
            "chord" => self.read_chord(rest)?,
            "pattern" => {
                let (name, notation) = first_word(rest);
                let bars = self.read_notation(notation)?;
                define(&mut self.patterns, Named::Pattern, name, bars)?;
            }
            "section" => self.read_section(line, rest)?,
            "mood" => self.section()?.mood = read_mood(rest)?,
            "shift" => self.section()?.shift = number("shift", rest, -12..=12)?,
            "lyrics" => self.read_lyrics(rest)?,
            "chords" => self.read_progression(rest)?,
            "play" => {
                self.open_section = "";
                for name in rest.split_whitespace() {
                    look_up(&self.sections, Named::Section, name)?;
                    self.order.push((line, name));
                }
            }
            _ => {
                let voice = self.voice_named(word).ok_or_else(|| Cause::UnknownLine(word.to_owned()))?;
                let bars = self.read_notation(rest)?;
                self.section_to_fill(bars.len())?.parts.insert(voice, Part { line, bars });
            }
        }
        Ok(())
    }

    fn read_tempo(&mut self, text: &str) -> Result<(), Cause> {
        let bpm = |text| number("bpm", text, 40.0..=300.0);
        let (from, rest) = first_word(text);
        let (link, to) = first_word(rest);
        let is_ramp = link.eq_ignore_ascii_case("to");
        if is_ramp && self.open_section.is_empty() {
            return Err(Cause::RampOutsideSection);
        }
        self.pace().bpm = Some(if is_ramp { [bpm(from)?, bpm(to)?] } else { [bpm(text)?; 2] });
        Ok(())
    }

    fn read_voice(&mut self, text: &str) -> Result<(), Cause> {
        let (name, rest) = first_word(text);
        let rest = rest.to_ascii_lowercase();
        let (instrument, options) = first_word(&rest);
        check_name(Named::Voice, name)?;
        if KEYWORDS.contains(&name.to_ascii_lowercase().as_str()) || self.voice_named(name).is_some() {
            return Err(Cause::NameTaken(name.to_owned()));
        }
        if self.voices.len() == MAX_VOICES {
            return Err(Cause::TooMany { of: Limit::Names(Named::Voice), most: MAX_VOICES });
        }
        self.voices.push(Voice::read(&name.to_ascii_lowercase(), instrument, options)?);
        Ok(())
    }

    fn read_chord(&mut self, text: &'a str) -> Result<(), Cause> {
        let (name, notes) = first_word(text);
        let pitches = notes.split_whitespace().map(bars::read_pitch).collect::<Result<Vec<_>, _>>()?;
        match pitches.split_first() {
            Some((&bass, upper)) if (1..=MAX_CHORD_NOTES).contains(&upper.len()) => {
                define(&mut self.chords, Named::Chord, name, Chord { bass, upper: upper.to_vec() })
            }
            _ => Err(Cause::BadChord),
        }
    }

    fn read_section(&mut self, line: usize, text: &'a str) -> Result<(), Cause> {
        let (name, rest) = first_word(text);
        let (link, model) = first_word(rest);
        let mut section = if link.eq_ignore_ascii_case("like") {
            look_up(&self.sections, Named::Section, model)?.clone()
        } else {
            WrittenSection { bars: number("section", rest, 1..=MAX_BARS)?, ..Default::default() }
        };
        let named_mood =
            Mood::NAMED.iter().chain([&ENDING]).find(|(word, _)| name.to_ascii_lowercase().starts_with(word));
        section.mood = named_mood.map_or(section.mood, |&(_, mood)| mood);
        section.line = line;
        self.open_section = name;
        define(&mut self.sections, Named::Section, name, section)
    }

    fn read_lyrics(&mut self, text: &str) -> Result<(), Cause> {
        let (name, words) = first_word(text);
        let words = words.split(|letter: char| letter.is_whitespace() || "|-".contains(letter));
        let syllables: Rc<[_]> =
            words.filter(|word| !word.is_empty()).map(Syllable::read).collect::<Result<_, _>>()?;
        if syllables.is_empty() {
            return Err(Cause::NoLyrics);
        }
        let voice = self.voice_named(name).ok_or_else(|| Cause::Undefined(Named::Voice, name.to_owned()))?;
        self.section()?.lyrics.insert(voice, syllables);
        Ok(())
    }

    fn read_progression(&mut self, text: &str) -> Result<(), Cause> {
        let mut last = "-";
        let progression = bars::read_bars(text, |bar| {
            let chords = bar.split_whitespace().map(|name| {
                last = if name == "-" { last } else { name };
                look_up(&self.chords, Named::Chord, last).cloned()
            });
            Ok(vec![bars::bar_of(chords.collect::<Result<_, _>>()?, bar)?])
        })?;
        let section = self.section_to_fill(progression.len())?;
        section.chords = progression;
        Ok(())
    }

    fn read_notation(&self, text: &str) -> Result<Vec<Cells<Cell>>, Cause> {
        bars::read_bars(text, |piece| match piece.strip_prefix('@') {
            Some(name) => look_up(&self.patterns, Named::Pattern, name).cloned(),
            None => Ok(vec![bars::read_cells(piece)?]),
        })
    }

    fn voice_named(&self, name: &str) -> Option<usize> {
        self.voices.iter().position(|voice| voice.name.eq_ignore_ascii_case(name))
    }

    /// The open section's, or else the song's.
    fn pace(&mut self) -> &mut Pace {
        self.sections.get_mut(self.open_section).map_or(&mut self.pace, |section| &mut section.pace)
    }

    fn section(&mut self) -> Result<&mut WrittenSection, Cause> {
        self.sections.get_mut(self.open_section).ok_or(Cause::OutsideSection)
    }

    /// The section being written, if a loop of this many bars fills it exactly.
    fn section_to_fill(&mut self, bars: usize) -> Result<&mut WrittenSection, Cause> {
        let section = self.section()?;
        if !section.bars.is_multiple_of(bars) {
            return Err(Cause::UnevenLoop { bars, section: section.bars });
        }
        Ok(section)
    }
}

fn read_mood(text: &str) -> Result<Mood, Cause> {
    let found = Mood::NAMED.iter().chain([&ENDING]).find(|(word, _)| word.eq_ignore_ascii_case(text));
    found.map(|&(_, mood)| mood).ok_or_else(|| Cause::UnknownMood(text.to_owned()))
}

fn read_gestures(text: &str) -> Result<Gestures, Cause> {
    let mut gestures = Gestures { holds: false, slides: false, returns: false, chords: false };
    for word in text.split([' ', '\t', ',']).filter(|word| !word.is_empty()) {
        match word.to_ascii_lowercase().as_str() {
            "taps" => {}
            "holds" => gestures.holds = true,
            "slides" => gestures.slides = true,
            "returns" => gestures.returns = true,
            "chords" => gestures.chords = true,
            _ => return Err(Cause::UnknownGesture(word.to_owned())),
        }
    }
    Ok(gestures)
}

fn read_levels(text: &str) -> Result<[f64; 4], Cause> {
    let levels = text.split_whitespace().map(|word| number("levels", word.trim_end_matches(','), 0.5..=12.0));
    let levels: Option<[f64; 4]> = levels.collect::<Result<Vec<_>, _>>()?.try_into().ok();
    levels.filter(|levels| levels.is_sorted()).ok_or(Cause::BadLevels)
}

/// A `#` opens a comment only at the start of a word, since `F#4` is a note.
fn without_comment(line: &str) -> &str {
    let opens_word = |&at: &usize| line[..at].chars().next_back().is_none_or(char::is_whitespace);
    line.match_indices('#').map(|(at, _)| at).find(opens_word).map_or(line, |at| &line[..at])
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

pub fn number<T: FromStr + PartialOrd + Display>(
    what: &str,
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, Cause> {
    text.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| Cause::OutOfRange {
        what: what.to_owned(),
        least: range.start().to_string(),
        most: range.end().to_string(),
        given: text.to_owned(),
    })
}

fn check_name(kind: Named, name: &str) -> Result<(), Cause> {
    if name.is_empty() || name.len() > MAX_NAME_BYTES || name.contains(['|', '*']) {
        return Err(Cause::BadName(kind));
    }
    Ok(())
}

fn define<'a, T>(
    names: &mut BTreeMap<&'a str, T>,
    kind: Named,
    name: &'a str,
    value: T,
) -> Result<(), Cause> {
    check_name(kind, name)?;
    if names.insert(name, value).is_some() {
        return Err(Cause::AlreadyDefined(kind, name.to_owned()));
    }
    if names.len() > MAX_NAMES {
        return Err(Cause::TooMany { of: Limit::Names(kind), most: MAX_NAMES });
    }
    Ok(())
}

fn look_up<'m, T>(names: &'m BTreeMap<&str, T>, kind: Named, name: &str) -> Result<&'m T, Cause> {
    names.get(name).ok_or_else(|| Cause::Undefined(kind, name.to_owned()))
}
