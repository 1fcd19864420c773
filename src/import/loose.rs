//! Fields as other games read them. Mods put all sorts into those that do not matter here, so one of the wrong type
//! counts as absent.

use std::ops::RangeInclusive;

use super::songs::Beside;
use super::{Finding, text};
use crate::json::{self, Field, Object, Problem, Value};

pub const ANY: RangeInclusive<f64> = -1e15..=1e15;

pub fn get<'a>(object: Object<'a>, name: &str) -> Option<Field<'a>> {
    object
        .members()
        .filter(|(spelling, _)| spelling.eq_ignore_ascii_case(name))
        .last()
        .map(|(_, field)| field)
}

pub fn words<'a>(object: Object<'a>, name: &str) -> &'a str {
    get(object, name).and_then(|field| field.text().ok()).unwrap_or_default()
}

pub fn number(object: Object, name: &str) -> Option<f64> {
    loose_number(get(object, name)?)
}

/// The games take `"2"` for 2.
pub fn loose_number(field: Field) -> Option<f64> {
    field.number(ANY).ok().or_else(|| text::number(field.text().ok()?).ok())
}

pub fn needed_number(field: Field) -> Result<f64, Problem> {
    loose_number(field).map_or_else(|| field.number(ANY), Ok)
}

pub fn flag(object: Object, name: &str) -> Option<bool> {
    get(object, name)?.flag().ok()
}

pub fn inner<'a>(field: &'a Option<Field>) -> Option<Object<'a>> {
    field.as_ref()?.object().ok()
}

pub fn items<'a>(list: &'a Option<Field>) -> impl Iterator<Item = Field<'a>> {
    list.iter().flat_map(|list| list.items(usize::MAX)).flatten()
}

/// A second JSON file of a chart. It is `null` if it is not there.
pub fn json_beside(beside: Beside, file: &str) -> Result<Value, Problem> {
    let Some(bytes) = beside.read(file) else { return Ok(Value::Null) };
    text::decode(&bytes)
        .and_then(|text| json::read_start(text.as_bytes()))
        .map_err(|problem| Problem::new(file, Finding::InMetadata(problem)))
}
