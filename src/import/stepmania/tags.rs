//! The `#NAME:value;` layer of StepMania's files.

use super::motion::Speed;
use super::timing::{Pairs, ROWS_PER_BEAT};
use crate::import::skipped::Skipped;
use crate::import::{Finding, text};
use crate::json::{Problem, excerpt};

pub struct Tag {
    /// In upper case.
    pub name: String,
    /// Without comments and escapes.
    pub value: String,
    /// Whether the file ends before its semicolon.
    pub is_cut: bool,
}

/// StepMania reads as much of a value as is a number, so `0.1:` is 0.1.
fn leading_number(text: &str) -> Result<f64, Finding> {
    text::number(text).or_else(|cause| {
        let text = text.trim();
        let end = text.find(|c: char| !c.is_ascii_digit() && !"+-.,".contains(c)).unwrap_or(text.len());
        // Two numbers may have run together.
        let end = text[..end].match_indices('.').nth(1).map_or(end, |(at, _)| at);
        text::number(&text[..end]).map_err(|_| cause)
    })
}

fn pair(item: &str) -> Result<(f64, f64), Finding> {
    let [beat, value] = item.split('=').collect::<Vec<_>>()[..] else {
        return Err(Finding::NoPair(item.into()));
    };
    let unit = if beat.trim_end().ends_with(['r', 'R']) { ROWS_PER_BEAT } else { 1.0 };
    Ok((leading_number(beat)? / unit, leading_number(value)?))
}

/// `beat=factor=length=unit`, of which older files lack the last two.
fn speed(item: &str) -> Result<Speed, Finding> {
    let numbers = item.splitn(4, '=').map(leading_number).collect::<Result<Vec<_>, _>>()?;
    let [beat, factor, rest @ ..] = &numbers[..] else { return Err(Finding::NoPair(item.into())) };
    let length = rest.first().map_or(0.0, |length| length.max(0.0));
    Ok(Speed {
        beat: *beat,
        factor: *factor,
        length,
        is_in_seconds: rest.get(1).is_some_and(|&unit| unit != 0.0),
    })
}

/// Whether a list's item is one half of a number, as the 5 in `0=120,5`. To skip that would misread the other half.
fn is_half_a_number(items: &[&str], index: usize) -> bool {
    let is_whole = |text: &str| text.trim().trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
    let before = items[..index].last().and_then(|item| item.rsplit('=').next());
    let after = items.get(index + 1).and_then(|item| item.split('=').next());
    is_whole(items[index]) && (before.is_some_and(is_whole) || after.is_some_and(is_whole))
}

impl Tag {
    pub fn problem(&self, cause: Finding) -> Problem {
        Problem::new(format!("#{}", excerpt(&self.name)), cause)
    }

    pub fn number(&self) -> Result<f64, Problem> {
        if self.value.is_empty() {
            return Ok(0.0);
        }
        leading_number(&self.value).map_err(|cause| self.problem(cause))
    }

    fn items(&self) -> impl Iterator<Item = &str> {
        self.value.split(',').map(str::trim).filter(|item| !item.is_empty())
    }

    /// None at all if one cannot be read, which may be the one that puts the speed back, or half of a number.
    pub fn speeds(&self, skipped: &mut Skipped) -> Vec<Speed> {
        let speeds = self.items().map(speed).collect::<Result<_, _>>();
        skipped.unless_bad(speeds.map_err(|cause| self.problem(cause))).unwrap_or_default()
    }

    pub fn pairs(&self, skipped: &mut Skipped) -> Result<Pairs, Problem> {
        let items: Vec<&str> = self.items().collect();
        let mut pairs = Pairs::new();
        for (index, item) in items.iter().enumerate() {
            match pair(item) {
                Ok(pair) => pairs.push(pair),
                Err(cause) if is_half_a_number(&items, index) => {
                    return Err(self.problem(Finding::HalfANumber(cause.into())));
                }
                Err(cause) => skipped.add(self.problem(cause)),
            }
        }
        Ok(pairs)
    }
}

/// A `#` at a line's start ends a value whose semicolon was forgotten.
pub fn tags(mut text: &str) -> impl Iterator<Item = Tag> {
    std::iter::from_fn(move || {
        let (mut body, mut inside, mut is_cut) = (String::new(), false, true);
        while let Some(at) = text.bytes().position(|byte| matches!(byte, b'#' | b';' | b'/' | b'\\')) {
            let (plain, rest) = text.split_at(at);
            body.push_str(if inside { plain } else { "" });
            text = &rest[1..];
            match rest.as_bytes() {
                [b'/', b'/', ..] => text = text.trim_start_matches(|c| c != '\n' && c != '\r'),
                [b'#', ..] if !inside => inside = true,
                _ if !inside => {}
                [b'#', ..] if body.trim_end_matches([' ', '\t']).ends_with(['\n', '\r']) => {
                    (text, is_cut) = (rest, false);
                    break;
                }
                [b';', ..] => {
                    is_cut = false;
                    break;
                }
                // Any other backslash is a path's.
                [b'\\', escaped @ (b':' | b';' | b'#' | b'\\' | b'/'), ..] => {
                    body.push(char::from(*escaped));
                    text = &rest[2..];
                }
                _ => body.push_str(&rest[..1]),
            }
        }
        if is_cut {
            body.push_str(std::mem::take(&mut text));
        }
        let (name, value) = body.split_once(':').unwrap_or((&body, ""));
        inside.then(|| Tag { name: name.trim().to_ascii_uppercase(), value: value.trim().into(), is_cut })
    })
}
