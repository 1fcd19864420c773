//! What can be wrong with any JSON, whatever it is meant to hold.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

use super::{Cause, excerpt, quoted};
use crate::words::say;

/// `found` is a value as [`super::Field::shown`] gives it.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    TooLarge { megabytes: usize },
    NotUtf8,
    EndsInCharacter,
    EndsInText,
    EndsTooSoon(Wanted),
    Comment(Wanted),
    Character(Wanted, char),
    TooManyValues { limit: usize },
    TooDeep { limit: usize },
    TrailingComma { before: char },
    BadEscape,
    NoValue { word: String },
    WrongType { wanted: Wanted, found: String },
    OutOfRange { found: String, range: RangeInclusive<f64> },
    Newer { what: &'static str, version: u32, newest: u32 },
    UnknownName { what: String, name: String, known: Vec<String> },
    TooManyItems { count: usize, limit: usize },
    FieldTwice,
    NameTwice { name: String },
    Missing { lookalike: Option<String> },
    UnknownField { nearest: Option<String> },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Wanted {
    End,
    Value,
    RestOfValue,
    CommaOr(char),
    FieldName,
    ColonAfter(String),
    Text,
    Flag,
    Number,
    WholeNumber,
    List,
    Object,
}

impl Cause for Finding {}

impl Display for Finding {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::TooLarge { megabytes } => say!(json::too_large(megabytes)),
            Self::NotUtf8 => say!(json::not_utf8()),
            Self::EndsInCharacter => say!(json::ends_in_character()),
            Self::EndsInText => say!(json::ends_in_text()),
            Self::EndsTooSoon(wanted) => say!(json::ends_too_soon(wanted)),
            Self::Comment(wanted) => say!(json::found_comment(wanted)),
            Self::Character(wanted, found) if found.is_ascii_graphic() => {
                say!(json::found_mark(wanted, found))
            }
            Self::Character(wanted, found) => {
                say!(json::found_character(wanted, format!("{:04X}", u32::from(*found))))
            }
            Self::TooManyValues { limit } => say!(json::too_many_values(limit)),
            Self::TooDeep { limit } => say!(json::too_deep(limit)),
            Self::TrailingComma { before } => say!(json::trailing_comma(before)),
            Self::BadEscape => say!(json::bad_escape()),
            Self::NoValue { word } => say!(json::no_value(excerpt(word))),
            Self::WrongType { wanted, found } => say!(json::wrong_type(wanted, found)),
            Self::OutOfRange { found, range } => say!(json::out_of_range(found, range.start(), range.end())),
            Self::Newer { what, version, newest } => say!(json::newer(what, version, newest)),
            Self::UnknownName { what, name, known } => {
                say!(json::unknown_name(what, quoted(name), known.join(", ")))
            }
            Self::TooManyItems { count, limit } => say!(json::too_many_items(count, limit)),
            Self::FieldTwice => say!(json::field_twice()),
            Self::NameTwice { name } => say!(json::name_twice(quoted(name))),
            Self::Missing { lookalike: None } => say!(json::missing()),
            Self::Missing { lookalike: Some(name) } => say!(json::missing_or_misspelt(quoted(name))),
            Self::UnknownField { nearest: None } => say!(json::unknown_field()),
            Self::UnknownField { nearest: Some(name) } => say!(json::unknown_field_near(quoted(name))),
        })
    }
}

impl Display for Wanted {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::End => say!(json::the_end()),
            Self::Value => say!(json::a_value()),
            Self::RestOfValue => say!(json::rest_of_value()),
            Self::CommaOr(close) => say!(json::comma_or(close)),
            Self::FieldName => say!(json::a_field_name()),
            Self::ColonAfter(name) => say!(json::colon_after(quoted(name))),
            Self::Text => say!(json::a_text()),
            Self::Flag => say!(json::a_flag()),
            Self::Number => say!(json::a_number()),
            Self::WholeNumber => say!(json::a_whole_number()),
            Self::List => say!(json::a_list()),
            Self::Object => say!(json::an_object()),
        })
    }
}
