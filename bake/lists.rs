//! Reads the JSON files in `assets/`, with errors that name the file and the field.

use std::fmt::{self, Display, Formatter};
use std::fs;
use std::path::Path;

use super::{RARITIES, Result, about};
use crate::json::{self, Cause, Field, Finding, Object, Problem, quoted};

pub type Read<T> = std::result::Result<T, Problem>;

const MAX_ENTRIES: usize = 1000;

/// What can be wrong with a list that is good JSON.
pub enum Mistake {
    Empty,
    NoPair,
    NoColour { found: String },
    UnknownCosmetic(String),
    BandSize(usize),
}

impl Cause for Mistake {}

impl Display for Mistake {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("the list is empty"),
            Self::NoPair => f.write_str("expected a list of two"),
            Self::NoColour { found } => write!(f, "expected a colour such as \"#ff7eb0\", found {found}"),
            Self::UnknownCosmetic(id) => write!(f, "unknown cosmetic {}", quoted(id)),
            Self::BandSize(cats) => write!(f, "a band is 3 cats, not {cats}"),
        }
    }
}

pub fn read<T>(path: &Path, reader: impl FnOnce(Field) -> Read<T>) -> Result<T> {
    let value = json::read(&fs::read(path).map_err(about(path))?).map_err(about(path))?;
    reader(Field::root(&value)).map_err(about(path))
}

/// A list that is not empty.
pub fn each<T>(list: Field, mut reader: impl FnMut(Field) -> Read<T>) -> Read<Vec<T>> {
    let items: Vec<T> = list.items(MAX_ENTRIES)?.map(&mut reader).collect::<Read<_>>()?;
    if items.is_empty() { Err(list.problem(Mistake::Empty)) } else { Ok(items) }
}

pub fn pair<T>(list: Field, reader: impl FnMut(Field) -> Read<T>) -> Read<[T; 2]> {
    each(list, reader)?.try_into().map_err(|_| list.problem(Mistake::NoPair))
}

/// An object with no field but those known, so that a misspelt one is not passed over.
pub fn strict<'a>(field: &'a Field, known: &[&str]) -> Read<Object<'a>> {
    let object = field.object()?;
    object.others(known).first().map_or(Ok(object), |(name, _)| Err(object.unknown(name, known)))
}

/// A list of objects, each with an id of its own and a name. Gives the ids, and each entry as fields in Rust.
pub fn entries(
    list: Field,
    known: &[&str],
    mut fields: impl FnMut(Object) -> Read<String>,
) -> Read<(Vec<String>, Vec<String>)> {
    let mut ids = Vec::new();
    let rows = each(list, |entry| {
        let object = strict(&entry, &[&["id", "name"], known].concat())?;
        let (field, name) = (object.required("id")?, object.required("name")?.text()?);
        let id = field.text()?.trim().to_lowercase();
        if ids.contains(&id) {
            return Err(field.problem(Finding::NameTwice { name: field.text()?.into() }));
        }
        let row = format!("id: {id:?}, name: {name:?}, {}", fields(object)?);
        ids.push(id);
        Ok(row)
    })?;
    Ok((ids, rows))
}

/// Which of `names` a field gives.
pub fn position(field: Field, what: &str, names: &[impl AsRef<str>]) -> Read<usize> {
    field.choice(what, &names.iter().map(AsRef::as_ref).zip(0..).collect::<Vec<_>>())
}

/// Which of a Rust enum's `variants` a field gives.
pub fn variant(field: Field, what: &str, variants: &[&'static str]) -> Read<&'static str> {
    Ok(variants[position(field, what, &variants.iter().map(|name| name.to_lowercase()).collect::<Vec<_>>())?])
}

pub fn rarity(object: Object) -> Read<&'static str> {
    variant(object.required("rarity")?, "rarity", &RARITIES)
}

pub fn hex_colour(text: &str) -> Option<u32> {
    let digits =
        text.trim().strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'))?;
    u32::from_str_radix(digits, 16).ok()
}

pub fn colour(field: Field) -> Read<u32> {
    hex_colour(field.text()?).ok_or_else(|| field.problem(Mistake::NoColour { found: field.shown() }))
}
