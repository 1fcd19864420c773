//! Reads the notation inside a line: bars, repeats, pattern references and the cells of a bar.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::{Cause, Limit};

pub const MAX_BARS: usize = 400;
pub const MAX_CHORD_NOTES: usize = 6;
pub const MAX_CELLS: usize = 48;
/// C1 to C8.
pub const PITCHES: RangeInclusive<u8> = 24..=108;

const LOUD: f32 = 1.0;
const NORMAL: f32 = 0.75;
const SOFT: f32 = 0.4;

/// One bar's cells, of equal length. Shared, because repeats and patterns copy bars many times.
pub type Cells<T> = Rc<[T]>;

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Rest,
    Tie,
    Strike { what: Strike, velocity: f32, glide: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Strike {
    Pitches(Vec<u8>),
    /// A drum hit, or the whole current chord.
    Hit,
    /// Semitones above the current chord's bass note.
    AboveBass(u8),
    /// One of the current chord's upper notes, from 0.
    ChordNote(usize),
}

/// Reads bars separated by `|`, each with an optional `*N`. `expand` gives the bars of one such piece.
pub fn read_bars<'a, T>(
    text: &'a str,
    mut expand: impl FnMut(&'a str) -> Result<Vec<Cells<T>>, Cause>,
) -> Result<Vec<Cells<T>>, Cause> {
    let mut bars = Vec::new();
    for piece in text.split('|') {
        let (body, count) = piece.split_once('*').unwrap_or((piece, "1"));
        let count = count.trim();
        let times = count.parse().ok().filter(|times| (1..=MAX_BARS).contains(times));
        let times = times.ok_or_else(|| Cause::BadRepeat(count.to_owned()))?;
        let expanded = expand(body.trim())?;
        if bars.len() + expanded.len() * times > MAX_BARS {
            return Err(Cause::TooMany { of: Limit::Bars, most: MAX_BARS });
        }
        for _ in 0..times {
            bars.extend_from_slice(&expanded);
        }
    }
    Ok(bars)
}

pub fn bar_of<T>(cells: Vec<T>, text: &str) -> Result<Cells<T>, Cause> {
    if (1..=MAX_CELLS).contains(&cells.len()) {
        Ok(cells.into())
    } else {
        Err(Cause::CellCount { bar: text.to_owned(), cells: cells.len() })
    }
}

pub fn read_cells(text: &str) -> Result<Cells<Cell>, Cause> {
    let mut cells = Vec::new();
    for word in text.split_whitespace() {
        match word.chars().map(sign).collect::<Option<Vec<_>>>() {
            Some(signs) => cells.extend(signs),
            None => cells.push(written_notes(word)?),
        }
    }
    bar_of(cells, text)
}

/// The one-character cells, which need no spaces between them.
fn sign(character: char) -> Option<Cell> {
    let (what, velocity) = match character {
        '.' => return Some(Cell::Rest),
        '-' => return Some(Cell::Tie),
        'X' => (Strike::Hit, LOUD),
        'x' => (Strike::Hit, NORMAL),
        'o' => (Strike::Hit, SOFT),
        'r' => (Strike::AboveBass(0), NORMAL),
        'f' => (Strike::AboveBass(7), NORMAL),
        'R' => (Strike::AboveBass(12), NORMAL),
        '1'..='6' => (Strike::ChordNote(character as usize - '1' as usize), NORMAL),
        _ => return None,
    };
    Some(Cell::Strike { what, velocity, glide: false })
}

fn written_notes(word: &str) -> Result<Cell, Cause> {
    let (word, glide) = word.strip_prefix('~').map_or((word, false), |rest| (rest, true));
    let accented = word.strip_suffix('!').map(|rest| (rest, LOUD));
    let softened = word.strip_suffix('?').map(|rest| (rest, SOFT));
    let (word, velocity) = accented.or(softened).unwrap_or((word, NORMAL));
    let pitches = word.split('+').map(read_pitch).collect::<Result<Vec<_>, _>>()?;
    if pitches.len() > MAX_CHORD_NOTES {
        return Err(Cause::TooMany { of: Limit::NotesInCell, most: MAX_CHORD_NOTES });
    }
    Ok(Cell::Strike { what: Strike::Pitches(pitches), velocity, glide })
}

pub fn read_pitch(word: &str) -> Result<u8, Cause> {
    let unknown = || Cause::UnknownNote(word.to_owned());
    let (letter, accidental, octave) = match *word.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return Err(unknown()),
    };
    let semitone = b"C D EF G A B".iter().position(|&name| name == letter).ok_or_else(unknown)?;
    let octave = char::from(octave).to_digit(10).ok_or_else(unknown)?;
    let pitch = (12 * (octave as u8 + 1) + semitone as u8).saturating_add_signed(accidental);
    if PITCHES.contains(&pitch) { Ok(pitch) } else { Err(unknown()) }
}
