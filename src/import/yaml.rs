//! Reads YAML into the values that JSON has, with every scalar as a text.

use yaml_rust2::parser::{Event, Parser};

use super::Finding;
use crate::json::{self, Problem, Value};
use crate::words::imports;

const MAX_DEPTH: usize = 16;
const MAX_VALUES: usize = 8_000_000;

/// Of its first document. An alias is `null`: a few of them can stand for any amount.
pub fn read(text: &str) -> Result<Value, Problem> {
    // It would take a NUL for the end.
    let mut parser = Parser::new(text.chars().filter(|&letter| letter != '\0'));
    // The lists and mappings that are open. A mapping's keys and values take turns.
    let mut open: Vec<Vec<Value>> = Vec::new();
    for _ in 0..MAX_VALUES {
        let (event, mark) = parser.next_token().map_err(|error| {
            Problem::new(imports::line(error.marker().line()), Finding::NoYaml(error.info().into()))
        })?;
        let value = match event {
            Event::SequenceStart(..) | Event::MappingStart(..) if open.len() == MAX_DEPTH => {
                return Err(Problem::new(
                    imports::line(mark.line()),
                    json::Finding::TooDeep { limit: MAX_DEPTH },
                ));
            }
            Event::SequenceStart(..) | Event::MappingStart(..) => {
                open.push(Vec::new());
                continue;
            }
            Event::SequenceEnd => Value::List(open.pop().unwrap_or_default()),
            Event::MappingEnd => mapping(open.pop().unwrap_or_default()),
            Event::Scalar(text, ..) => Value::Text(text),
            Event::Alias(_) | Event::StreamEnd => Value::Null,
            _ => continue,
        };
        match open.last_mut() {
            Some(values) => values.push(value),
            None => return Ok(value),
        }
    }
    Err(json::Finding::TooManyValues { limit: MAX_VALUES }.into())
}

fn mapping(values: Vec<Value>) -> Value {
    let (mut members, mut values) = (Vec::with_capacity(values.len() / 2), values.into_iter());
    while let (Some(key), Some(value)) = (values.next(), values.next()) {
        if let Value::Text(key) = key {
            members.push((key, value));
        }
    }
    Value::Object(members)
}
