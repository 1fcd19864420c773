//! Turns bytes into a [`Value`], within limits of size and nesting.
//!
//! nanoserde's tokenizer tracks the place and reads strings. Numbers are read here, since it refuses `1e+3`.

use std::str::Chars;

use nanoserde::DeJsonState;

use super::{Finding, Members, Problem, Value, Wanted};
use crate::words::say;

pub const MAX_BYTES: usize = 128 << 20;
const MAX_DEPTH: usize = 64;
const MAX_VALUES: usize = 8_000_000;
/// Every decimal of this many digits survives a trip through `f64`.
const EXACT_DIGITS: usize = 15;

pub fn read(bytes: &[u8]) -> Result<Value, Problem> {
    read_within(bytes, MAX_BYTES)
}

pub fn read_within(bytes: &[u8], max_bytes: usize) -> Result<Value, Problem> {
    read_up_to(bytes, max_bytes, true)
}

/// Pays no heed to what follows the value.
pub fn read_start(bytes: &[u8]) -> Result<Value, Problem> {
    read_up_to(bytes, MAX_BYTES, false)
}

fn read_up_to(bytes: &[u8], max_bytes: usize, the_end: bool) -> Result<Value, Problem> {
    if bytes.len() > max_bytes {
        return Err(Finding::TooLarge { megabytes: max_bytes >> 20 }.into());
    }
    let text = str::from_utf8(bytes).map_err(|error| {
        let cause = match error.error_len() {
            Some(_) => Finding::NotUtf8,
            None => Finding::EndsInCharacter,
        };
        Problem::new(say!(json::byte(error.valid_up_to() + 1)), cause)
    })?;
    let mut reader = Reader {
        chars: text.trim_start_matches('\u{feff}').chars(),
        state: DeJsonState::default(),
        word: String::new(),
        values: 0,
        ended: false,
    };
    reader.step();
    let value = reader.value(0)?;
    reader.peek();
    if reader.ended || !the_end { Ok(value) } else { Err(reader.unexpected(Wanted::End)) }
}

struct Reader<'a> {
    chars: Chars<'a>,
    state: DeJsonState,
    word: String,
    values: usize,
    /// The tokenizer shows both the end and a NUL byte as `'\0'`.
    ended: bool,
}

impl Reader<'_> {
    fn step(&mut self) {
        self.ended = self.chars.as_str().is_empty();
        self.state.next(&mut self.chars);
    }

    fn peek(&mut self) -> char {
        while self.state.cur.is_ascii_whitespace() {
            self.step();
        }
        self.state.cur
    }

    fn take(&mut self, wanted: char) -> bool {
        let found = self.peek() == wanted;
        if found {
            self.step();
        }
        found
    }

    fn position(&self) -> (usize, usize) {
        (self.state.line + 1, self.state.col.max(1))
    }

    fn problem(&self, cause: Finding) -> Problem {
        problem_at(self.position(), cause)
    }

    fn unexpected(&self, wanted: Wanted) -> Problem {
        self.problem(match self.state.cur {
            _ if self.ended => Finding::EndsTooSoon(wanted),
            '/' | '#' => Finding::Comment(wanted),
            found => Finding::Character(wanted, found),
        })
    }

    fn value(&mut self, depth: usize) -> Result<Value, Problem> {
        self.values += 1;
        if self.values > MAX_VALUES {
            return Err(self.problem(Finding::TooManyValues { limit: MAX_VALUES }));
        }
        match self.peek() {
            '[' | '{' if depth == MAX_DEPTH => Err(self.problem(Finding::TooDeep { limit: MAX_DEPTH })),
            '[' => self.sequence(']', |reader| reader.value(depth + 1)).map(Value::List),
            '{' => self.members(depth + 1).map(Value::Object),
            '"' => self.text().map(Value::Text),
            start if is_word_character(start) => self.word(),
            _ => Err(self.unexpected(Wanted::Value)),
        }
    }

    fn sequence<T>(
        &mut self,
        close: char,
        mut item: impl FnMut(&mut Self) -> Result<T, Problem>,
    ) -> Result<Vec<T>, Problem> {
        self.step();
        let mut items = Vec::new();
        if self.take(close) {
            return Ok(items);
        }
        loop {
            items.push(item(self)?);
            if self.take(close) {
                return Ok(items);
            }
            if !self.take(',') {
                return Err(self.unexpected(Wanted::CommaOr(close)));
            }
            if self.peek() == close {
                return Err(self.problem(Finding::TrailingComma { before: close }));
            }
        }
    }

    fn members(&mut self, depth: usize) -> Result<Members, Problem> {
        self.sequence('}', |reader| {
            if reader.peek() != '"' {
                return Err(reader.unexpected(Wanted::FieldName));
            }
            let name = reader.text()?;
            if !reader.take(':') {
                return Err(reader.unexpected(Wanted::ColonAfter(name)));
            }
            Ok((name, reader.value(depth)?))
        })
    }

    fn text(&mut self) -> Result<String, Problem> {
        // Nearly all are plain ASCII, which needs no tokenizer.
        let rest = self.chars.as_str();
        let length = rest.bytes().position(|byte| matches!(byte, b'"' | b'\\' | ..b' ' | 0x80..));
        if let Some((text, after)) =
            length.map(|length| rest.split_at(length)).filter(|(_, after)| after.starts_with('"'))
        {
            (self.chars, self.state.col) = (after[1..].chars(), self.state.col + text.len() + 1);
            self.step();
            return Ok(text.into());
        }
        let start = self.position();
        let read = self.state.next_tok(&mut self.chars);
        self.ended = self.state.cur == '\0' && self.chars.as_str().is_empty();
        match read {
            Ok(()) => Ok(self.state.strbuf.clone()),
            Err(_) if self.ended => Err(problem_at(start, Finding::EndsInText)),
            Err(_) => Err(self.problem(Finding::BadEscape)),
        }
    }

    fn word(&mut self) -> Result<Value, Problem> {
        let start = self.position();
        self.word.clear();
        while is_word_character(self.state.cur) {
            self.word.push(self.state.cur);
            self.step();
        }
        let word = self.word.as_str();
        // Rust also parses `inf` and `nan`.
        let numeric = word.ends_with(|c: char| c.is_ascii_digit());
        match (word, word.parse::<f64>()) {
            ("null", _) => Ok(Value::Null),
            ("true", _) => Ok(Value::Bool(true)),
            ("false", _) => Ok(Value::Bool(false)),
            (_, Ok(number)) if numeric => {
                let long = word.len() > EXACT_DIGITS
                    || number.abs() >= 1e15
                    || (number != 0.0 && number.abs() < 1e-15);
                Ok(if long {
                    Value::LongNumber(word.trim_start_matches('+').into())
                } else {
                    Value::Number(number)
                })
            }
            _ if self.ended => Err(self.unexpected(Wanted::RestOfValue)),
            _ => Err(problem_at(start, Finding::NoValue { word: word.into() })),
        }
    }
}

fn is_word_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '-' | '+' | '.')
}

fn problem_at((line, column): (usize, usize), cause: Finding) -> Problem {
    Problem::new(say!(json::line_and_column(line, column)), cause)
}
