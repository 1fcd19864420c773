//! What the readers of text formats share.

use std::borrow::Cow;

use super::Finding;
use crate::chart::limits;
use crate::json::{self, MAX_BYTES, Problem};
use crate::sharing::encoding;
use crate::words::imports;

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    if bytes.len() > MAX_BYTES {
        return Err(json::Finding::TooLarge { megabytes: MAX_BYTES >> 20 }.into());
    }
    let encoding =
        if encoding::is_legacy(bytes) { encoding::detect(bytes, None) } else { encoding_rs::UTF_8 };
    Ok(encoding.decode(bytes).0)
}

/// A name as long as a chart can hold.
pub fn short(text: &str) -> String {
    text.chars().take(limits::MAX_TEXT_CHARACTERS).collect()
}

/// A value that stands alone, so that a comma in it can only be a decimal one.
pub fn number(text: &str) -> Result<f64, Finding> {
    let text = text.trim();
    let parsed = if text.contains(',') { text.replace(',', ".").parse() } else { text.parse::<f64>() };
    parsed.ok().filter(|number| number.abs() < 1e15).ok_or_else(|| Finding::NoNumber(text.into()))
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub section: &'a str,
    pub text: &'a str,
    number: usize,
}

impl<'a> Line<'a> {
    pub fn problem(&self, cause: Finding) -> Problem {
        Problem::new(imports::line(self.number), cause)
    }

    pub fn is_in(&self, section: &str) -> bool {
        self.section.eq_ignore_ascii_case(section)
    }

    pub fn number(&self, text: &str) -> Result<f64, Problem> {
        number(text).map_err(|cause| self.problem(cause))
    }

    /// Its key in lower case, and its value.
    pub fn setting(&self, mark: char) -> Option<(String, &'a str)> {
        self.text.split_once(mark).map(|(key, value)| (key.trim().to_ascii_lowercase(), value.trim()))
    }
}

/// The trimmed lines that are not blank, each with the `[section]` that it is in.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut section = "";
    text.split(if text.contains('\n') { '\n' } else { '\r' }).zip(1..).filter_map(move |(line, number)| {
        let text = line.trim_matches(|c: char| c.is_whitespace() || c == '\0');
        if let Some(name) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            section = name.trim();
            return None;
        }
        (!text.is_empty() && !text.starts_with("//")).then_some(Line { section, text, number })
    })
}
