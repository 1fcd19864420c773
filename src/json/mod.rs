//! JSON from outside: a value type, the one reader that makes it, and typed access that names the place.

mod field;
mod finding;
mod printable;
mod problem;
mod reader;
mod stored;

use nanoserde::{SerJson, SerJsonState};

pub use field::{Field, Object};
pub use finding::{Finding, Wanted};
pub use printable::{printable, printable_lines, steers};
pub use problem::{Cause, Problem, Worded};
pub use reader::{MAX_BYTES, read, read_start, read_within};
pub use stored::Stored;

/// An object's members, in the file's order.
pub type Members = Vec<(String, Value)>;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Number(f64),
    /// A number that an `f64` would not give back as it was spelled.
    LongNumber(Box<str>),
    Text(String),
    List(Vec<Value>),
    Object(Members),
}

impl Value {
    pub fn object<const N: usize>(members: [(&str, Value); N]) -> Self {
        Self::Object(members.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl SerJson for Value {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        match self {
            Self::Null => state.out.push_str("null"),
            Self::Bool(flag) => flag.ser_json(depth, state),
            Self::Number(number) => {
                // nanoserde would write a lane as `1.0`.
                state.out.push_str(&number.to_string());
            }
            Self::LongNumber(spelling) => state.out.push_str(spelling),
            Self::Text(text) => text.ser_json(depth, state),
            Self::List(items) => items.ser_json(depth, state),
            Self::Object(members) => {
                state.st_pre();
                for (index, (name, value)) in members.iter().enumerate() {
                    if index > 0 {
                        state.conl();
                    }
                    // `SerJsonState::field` does not escape names.
                    name.ser_json(depth, state);
                    state.out.push(':');
                    value.ser_json(depth, state);
                }
                state.st_post(depth);
            }
        }
    }
}

/// Users' text made fit for one line of a message: short, with no control characters.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 80;
    let mut shown: String =
        text.chars().take(LENGTH).map(|c| if printable::steers(c) { '?' } else { c }).collect();
    if text.chars().nth(LENGTH).is_some() {
        shown.push_str("...");
    }
    shown
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}
