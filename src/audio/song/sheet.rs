//! Reads a score's lines into settings, voices, chords, sections and a playing order.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::bars::{self, Bar, Cell, MAX_BARS, MAX_CHORD_NOTES};
use super::{Instrument, ScoreError, Voice};

const MAX_BYTES: usize = 64 * 1024;
const MAX_VOICES: usize = 24;
/// For each of chords, patterns and sections.
const MAX_NAMES: usize = 64;
const MAX_NAME_BYTES: usize = 32;
const KEYWORDS: [&str; 12] = [
    "title", "vibe", "venue", "bpm", "swing", "gain", "voice", "chord", "pattern", "section", "chords",
    "play",
];

#[derive(Clone)]
pub struct Chord {
    pub bass: u8,
    pub upper: Vec<u8>,
}

/// What one voice plays in one section, looped to fill it.
#[derive(Clone)]
pub struct Part {
    pub line: usize,
    pub bars: Vec<Bar<Cell>>,
}

#[derive(Clone, Default)]
pub struct WrittenSection {
    pub bars: usize,
    pub chords: Vec<Bar<Chord>>,
    /// By voice index.
    pub parts: BTreeMap<usize, Part>,
}

#[derive(Default)]
pub struct Sheet<'a> {
    pub title: &'a str,
    pub vibe: &'a str,
    pub venue: &'a str,
    pub bpm: f64,
    /// The share of an eighth note that its first sixteenth takes, in percent.
    pub swing: f64,
    pub gain_db: f32,
    pub voices: Vec<Voice>,
    /// Each pass through a section, with the number of the `play` line that asks for it.
    pub order: Vec<(usize, &'a str)>,
    pub sections: BTreeMap<&'a str, WrittenSection>,
    chords: BTreeMap<&'a str, Chord>,
    patterns: BTreeMap<&'a str, Vec<Bar<Cell>>>,
    open_section: &'a str,
}

impl<'a> Sheet<'a> {
    pub fn read(text: &'a str) -> Result<Self, ScoreError> {
        if text.len() > MAX_BYTES {
            let line = 1 + text.bytes().take(MAX_BYTES).filter(|&byte| byte == b'\n').count();
            return Err(ScoreError { line, cause: format!("a score is at most {MAX_BYTES} bytes") });
        }
        let mut sheet = Sheet { swing: 50.0, ..Sheet::default() };
        let mut last_line = 1;
        for (line, content) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            sheet.read_line(line, without_comment(content)).map_err(|cause| ScoreError { line, cause })?;
            last_line = line;
        }
        let missing = |keyword| ScoreError { line: last_line, cause: format!("no `{keyword}` line") };
        if sheet.bpm == 0.0 {
            return Err(missing("bpm"));
        }
        if sheet.order.is_empty() {
            return Err(missing("play"));
        }
        Ok(sheet)
    }

    fn read_line(&mut self, line: usize, content: &'a str) -> Result<(), String> {
        let (keyword, rest) = first_word(content);
        match keyword {
            "" => {}
            "title" => self.title = rest,
            "vibe" => self.vibe = rest,
            "venue" => self.venue = rest,
            "bpm" => self.bpm = number(keyword, rest, 40.0..=300.0)?,
            "swing" => self.swing = number(keyword, rest, 50.0..=70.0)?,
            "gain" => self.gain_db = number(keyword, rest, -24.0..=24.0)?,
            "voice" => self.read_voice(rest)?,
            "chord" => self.read_chord(rest)?,
            "pattern" => {
                let (name, notation) = first_word(rest);
                let bars = self.read_notation(notation)?;
                define(&mut self.patterns, "pattern", name, bars)?;
            }
            "section" => self.read_section(rest)?,
            "chords" => self.read_progression(rest)?,
            "play" => {
                for name in rest.split_whitespace() {
                    look_up(&self.sections, "section", name)?;
                    self.order.push((line, name));
                }
            }
            name => {
                let voice = self.voices.iter().position(|voice| voice.name == name);
                let voice = voice.ok_or_else(|| format!("{name:?} is neither a keyword nor a voice"))?;
                let bars = self.read_notation(rest)?;
                self.section_to_fill(bars.len())?.parts.insert(voice, Part { line, bars });
            }
        }
        Ok(())
    }

    fn read_voice(&mut self, text: &str) -> Result<(), String> {
        let (name, rest) = first_word(text);
        let (instrument, options) = first_word(rest);
        check_name("voice", name)?;
        if KEYWORDS.contains(&name) || self.voices.iter().any(|voice| voice.name == name) {
            return Err(format!("the name {name:?} is taken"));
        }
        if self.voices.len() == MAX_VOICES {
            return Err(format!("a score has at most {MAX_VOICES} voices"));
        }
        let mut voice = Voice {
            name: name.to_owned(),
            instrument: Instrument::named(instrument)?,
            level_db: 0.0,
            pan: 0.0,
            reverb: 0.0,
            echo: 0.0,
            duck: 0.0,
            bright: 1.0,
            transpose: 0,
        };
        for option in options.split_whitespace() {
            let (key, value) = option.split_once('=').unwrap_or((option, ""));
            match key {
                "level" => voice.level_db = number(key, value, -60.0..=12.0)?,
                "pan" => voice.pan = number(key, value, -1.0..=1.0)?,
                "reverb" => voice.reverb = number(key, value, 0.0..=1.0)?,
                "echo" => voice.echo = number(key, value, 0.0..=1.0)?,
                "duck" => voice.duck = number(key, value, 0.0..=1.0)?,
                "bright" => voice.bright = number(key, value, 0.25..=4.0)?,
                "transpose" => voice.transpose = number(key, value, -24..=24)?,
                _ => return Err(format!("unknown voice option {key:?}")),
            }
        }
        self.voices.push(voice);
        Ok(())
    }

    fn read_chord(&mut self, text: &'a str) -> Result<(), String> {
        let (name, notes) = first_word(text);
        let pitches = notes.split_whitespace().map(bars::read_pitch).collect::<Result<Vec<_>, _>>()?;
        match pitches.split_first() {
            Some((&bass, upper)) if (1..=MAX_CHORD_NOTES).contains(&upper.len()) => {
                define(&mut self.chords, "chord", name, Chord { bass, upper: upper.to_vec() })
            }
            _ => Err(format!("a chord is a name, a bass note and 1 to {MAX_CHORD_NOTES} upper notes")),
        }
    }

    fn read_section(&mut self, text: &'a str) -> Result<(), String> {
        let (name, rest) = first_word(text);
        let section = match first_word(rest) {
            ("like", model) => look_up(&self.sections, "section", model)?.clone(),
            _ => {
                WrittenSection { bars: number("a section's bars", rest, 1..=MAX_BARS)?, ..Default::default() }
            }
        };
        self.open_section = name;
        define(&mut self.sections, "section", name, section)
    }

    fn read_progression(&mut self, text: &str) -> Result<(), String> {
        let progression = bars::read_bars(text, |bar| {
            let chords = bar.split_whitespace().map(|name| look_up(&self.chords, "chord", name).cloned());
            Ok(vec![bars::bar_of(chords.collect::<Result<_, _>>()?, bar)?])
        })?;
        let section = self.section_to_fill(progression.len())?;
        section.chords = progression;
        Ok(())
    }

    fn read_notation(&self, text: &str) -> Result<Vec<Bar<Cell>>, String> {
        bars::read_bars(text, |piece| match piece.strip_prefix('@') {
            Some(name) => look_up(&self.patterns, "pattern", name).cloned(),
            None => Ok(vec![bars::read_cells(piece)?]),
        })
    }

    /// The section being written, if a loop of this many bars fills it exactly.
    fn section_to_fill(&mut self, bars: usize) -> Result<&mut WrittenSection, String> {
        let section =
            self.sections.get_mut(self.open_section).ok_or("this line belongs under a `section`")?;
        if !section.bars.is_multiple_of(bars) {
            return Err(format!("{bars} bars do not loop evenly in a section of {}", section.bars));
        }
        Ok(section)
    }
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

fn number<T: FromStr + PartialOrd + Display>(
    what: &str,
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, String> {
    let value = text.parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| format!("{what} must be from {} to {}, not {text:?}", range.start(), range.end()))
}

fn check_name(kind: &str, name: &str) -> Result<(), String> {
    if name.is_empty() || name.len() > MAX_NAME_BYTES || name.contains(['|', '*']) {
        return Err(format!("a {kind} needs a name of up to {MAX_NAME_BYTES} bytes, without | or *"));
    }
    Ok(())
}

fn define<'a, T>(
    names: &mut BTreeMap<&'a str, T>,
    kind: &str,
    name: &'a str,
    value: T,
) -> Result<(), String> {
    check_name(kind, name)?;
    if names.insert(name, value).is_some() {
        return Err(format!("the {kind} {name:?} is already defined"));
    }
    if names.len() > MAX_NAMES {
        return Err(format!("a score has at most {MAX_NAMES} {kind}s"));
    }
    Ok(())
}

fn look_up<'m, T>(names: &'m BTreeMap<&str, T>, kind: &str, name: &str) -> Result<&'m T, String> {
    names.get(name).ok_or_else(|| format!("no {kind} {name:?} is defined above"))
}
