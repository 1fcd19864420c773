//! The filters of a search, such as `keys=4 level>5 unplayed`: how they are read, and what passes them.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

use super::Summary;
use super::search::simplified;
use crate::json::quoted;
use crate::progress::{Letter, Record};
use crate::words::filters;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Keys,
    Level,
    Bpm,
    Length,
    Notes,
    Holds,
    Mines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Title,
    Artist,
    Pack,
    Difficulty,
    Charter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Played,
    Passed,
    FullCombo,
    Favourite,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Subject {
    Figure(Figure),
    Name(Name),
    Grade,
}

const SUBJECTS: [(&str, Subject); 18] = [
    ("keys", Subject::Figure(Figure::Keys)),
    ("key", Subject::Figure(Figure::Keys)),
    ("lanes", Subject::Figure(Figure::Keys)),
    ("level", Subject::Figure(Figure::Level)),
    ("bpm", Subject::Figure(Figure::Bpm)),
    ("length", Subject::Figure(Figure::Length)),
    ("notes", Subject::Figure(Figure::Notes)),
    ("holds", Subject::Figure(Figure::Holds)),
    ("mines", Subject::Figure(Figure::Mines)),
    ("grade", Subject::Grade),
    ("title", Subject::Name(Name::Title)),
    ("artist", Subject::Name(Name::Artist)),
    ("pack", Subject::Name(Name::Pack)),
    ("difficulty", Subject::Name(Name::Difficulty)),
    ("diff", Subject::Name(Name::Difficulty)),
    ("charter", Subject::Name(Name::Charter)),
    ("creator", Subject::Name(Name::Charter)),
    ("mapper", Subject::Name(Name::Charter)),
];

const FLAGS: [(&str, Flag, bool); 10] = [
    ("played", Flag::Played, true),
    ("unplayed", Flag::Played, false),
    ("passed", Flag::Passed, true),
    ("unpassed", Flag::Passed, false),
    ("fullcombo", Flag::FullCombo, true),
    ("fc", Flag::FullCombo, true),
    ("favourite", Flag::Favourite, true),
    ("favourites", Flag::Favourite, true),
    ("favorite", Flag::Favourite, true),
    ("favorites", Flag::Favourite, true),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Below,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Above,
}

/// A sign comes before those that it begins with.
const SIGNS: [(&str, Comparison); 13] = [
    ("<=", Comparison::AtMost),
    ("=<", Comparison::AtMost),
    ("≤", Comparison::AtMost),
    (">=", Comparison::AtLeast),
    ("=>", Comparison::AtLeast),
    ("≥", Comparison::AtLeast),
    ("!=", Comparison::Unequal),
    ("≠", Comparison::Unequal),
    ("==", Comparison::Equal),
    ("=", Comparison::Equal),
    (":", Comparison::Equal),
    ("<", Comparison::Below),
    (">", Comparison::Above),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Filter {
    /// With all that equals what was typed: `level=5` is 5.0 to 5.9.
    Figure(Figure, Comparison, RangeInclusive<f64>),
    /// Whether it should hold this simplified text.
    Name(Name, bool, String),
    Grade(Comparison, Letter),
    Flag(Flag, bool),
}

/// Why a part of a search is no filter, with the name that it begins with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    Unknown(String),
    NoNumber(String),
    NoLength,
    NoGrade,
    NoText(String),
    NoYesOrNo(String),
}

/// What the player has made of a chart.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    /// Under any terms.
    pub is_played: bool,
    /// Under those in force.
    pub best: Option<Record>,
    pub is_favourite: bool,
}

impl Comparison {
    fn holds(self, value: f64, wanted: &RangeInclusive<f64>) -> bool {
        match self {
            Self::Below => value < *wanted.start(),
            Self::AtMost => value <= *wanted.start(),
            Self::Equal => wanted.contains(&value),
            Self::Unequal => !wanted.contains(&value),
            Self::AtLeast => value >= *wanted.start(),
            Self::Above => value > *wanted.start(),
        }
    }

    /// For what is only so or not so.
    fn is_equal(self) -> Option<bool> {
        matches!(self, Self::Equal | Self::Unequal).then_some(self == Self::Equal)
    }
}

fn number(text: &str) -> Option<f64> {
    let is_plain = text.bytes().all(|letter| letter.is_ascii_digit() || b".,".contains(&letter));
    // A comma before three digits parts thousands, as the game itself writes them.
    let is_grouped = text.split_once(',').is_some_and(|(_, rest)| rest.len() == 3);
    text.replace(',', if is_grouped { "" } else { "." }).parse().ok().filter(|_| is_plain)
}

/// `90`, `90s`, `1:30`, `1m30s` or `2m`, which equals all up to 2:59.
fn seconds(text: &str) -> Option<RangeInclusive<f64>> {
    let text = text.replace("min", "m");
    let (minutes, rest) = text.split_once([':', 'm']).unwrap_or(("0", &text));
    let whole = 60.0 * number(minutes)?;
    match rest.strip_suffix('s').unwrap_or(rest) {
        "" if text.ends_with('m') => Some(whole..=whole + 59.0),
        rest => number(rest).map(|rest| whole + rest..=whole + rest),
    }
}

impl Figure {
    fn read(self, text: &str) -> Option<RangeInclusive<f64>> {
        match self {
            Self::Length => seconds(text),
            Self::Keys => number(text.trim_end_matches('k')).map(|keys| keys..=keys),
            Self::Level if !text.contains(['.', ',']) => number(text).map(|level| level..=level + 0.95),
            _ => number(text).map(|exact| exact..=exact),
        }
    }

    fn of(self, summary: &Summary) -> f64 {
        match self {
            Self::Keys => summary.lanes.into(),
            Self::Level => f64::from(summary.level) / 10.0,
            Self::Bpm => summary.bpm.into(),
            Self::Length => summary.seconds.into(),
            Self::Notes => summary.notes.into(),
            Self::Holds => summary.holds.into(),
            Self::Mines => summary.mines.into(),
        }
    }
}

fn subject_named(name: &str) -> Option<Subject> {
    SUBJECTS.iter().find(|(known, _)| *known == name).map(|(_, subject)| *subject)
}

fn flag_named(name: &str) -> Option<(Flag, bool)> {
    FLAGS.iter().find(|(known, ..)| *known == name).map(|&(_, flag, is)| (flag, is))
}

/// A term's name, sign and value.
fn parts(term: &str) -> Option<(&str, Comparison, &str)> {
    let (name, rest) = term.split_at(term.find(|letter: char| !letter.is_ascii_alphabetic())?);
    let (sign, comparison) = SIGNS.iter().find(|(sign, _)| rest.starts_with(sign))?;
    // A title may have a colon, or begin with a sign.
    let is_meant = if *sign == ":" { subject_named(name).is_some() } else { !name.is_empty() };
    is_meant.then_some((name, *comparison, &rest[sign.len()..]))
}

/// Whether a term is a filter that goes on in the next, as in `level > 5`.
pub(super) fn goes_on(term: &str, next: &str) -> bool {
    match parts(term) {
        Some((name, _, value)) => value.is_empty() && subject_named(name).is_some(),
        None => subject_named(term).is_some() && SIGNS.iter().any(|(sign, _)| next.starts_with(sign)),
    }
}

impl Filter {
    /// Of a term in lower case. `None` for a plain word.
    pub(super) fn read(term: &str) -> Option<Result<Self, Mistake>> {
        let bare = term.strip_prefix(['!', '-']).unwrap_or(term);
        if let Some((flag, is)) = flag_named(bare) {
            return Some(Ok(Self::Flag(flag, is == (bare == term))));
        }
        let (name, comparison, value) = parts(term)?;
        let value = value.trim_matches('"');
        Some(match (subject_named(name), flag_named(name)) {
            (Some(Subject::Figure(figure)), _) => match figure.read(value) {
                Some(wanted) => Ok(Self::Figure(figure, comparison, wanted)),
                None if figure == Figure::Length => Err(Mistake::NoLength),
                None => Err(Mistake::NoNumber(name.into())),
            },
            (Some(Subject::Grade), _) => std::iter::successors(Some(Letter::D), |letter| letter.next())
                .find(|letter| letter.name().eq_ignore_ascii_case(value))
                .map(|letter| Self::Grade(comparison, letter))
                .ok_or(Mistake::NoGrade),
            (Some(Subject::Name(which)), _) => match comparison.is_equal().filter(|_| !value.is_empty()) {
                Some(holds) => Ok(Self::Name(which, holds, simplified(value))),
                None => Err(Mistake::NoText(name.into())),
            },
            (None, Some((flag, is))) => match (comparison.is_equal(), value) {
                (Some(is_equal), "yes" | "true" | "1") => Ok(Self::Flag(flag, is == is_equal)),
                (Some(is_equal), "no" | "false" | "0") => Ok(Self::Flag(flag, is != is_equal)),
                _ => Err(Mistake::NoYesOrNo(name.into())),
            },
            (None, None) => Err(Mistake::Unknown(name.into())),
        })
    }

    pub(super) fn asks_of_the_player(&self) -> bool {
        matches!(self, Self::Grade(..) | Self::Flag(..))
    }

    /// `names` are simplified, each on a line, and in the order of [`Name`].
    pub(super) fn passes_chart(&self, summary: &Summary, names: &str) -> bool {
        match self {
            Self::Figure(figure, comparison, wanted) => comparison.holds(figure.of(summary), wanted),
            Self::Name(name, holds, text) => {
                names.lines().nth(*name as usize).is_some_and(|name| name.contains(text.as_str())) == *holds
            }
            Self::Grade(..) | Self::Flag(..) => true,
        }
    }

    pub(super) fn passes_standing(&self, Standing { is_played, best, is_favourite }: Standing) -> bool {
        let rank = |letter: Letter| f64::from(letter as u8);
        match *self {
            Self::Grade(comparison, letter) => best.map_or(comparison == Comparison::Unequal, |best| {
                comparison.holds(rank(Letter::of(best.accuracy)), &(rank(letter)..=rank(letter)))
            }),
            Self::Flag(Flag::Played, is) => is_played == is,
            Self::Flag(Flag::Passed, is) => best.is_some_and(|best| best.stars() > 0) == is,
            Self::Flag(Flag::FullCombo, is) => best.is_some_and(|best| best.full_combo) == is,
            Self::Flag(Flag::Favourite, is) => is_favourite == is,
            Self::Figure(..) | Self::Name(..) => true,
        }
    }
}

impl Display for Mistake {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Unknown(name) => filters::unknown(quoted(name)),
            Self::NoNumber(name) => filters::no_number(name),
            Self::NoLength => filters::no_length().into(),
            Self::NoGrade => filters::no_grade().into(),
            Self::NoText(name) => filters::no_text(name),
            Self::NoYesOrNo(name) => filters::no_yes_or_no(name),
        })
    }
}
