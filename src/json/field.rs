//! Reads typed values out of JSON, with errors that give the field as the file spells it.

use std::ops::RangeInclusive;

use nanoserde::SerJson;

use super::{Cause, Finding, Members, Problem, Stored, Value, Wanted, excerpt, quoted};

/// A value and the way to it. The way is spelled out only when there is a problem.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    value: &'a Value,
    parent: Option<(&'a Field<'a>, Key<'a>)>,
}

#[derive(Clone, Copy)]
enum Key<'a> {
    Name(&'a str),
    Index(usize),
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { value, parent: None }
    }

    pub fn place(&self) -> String {
        match self.parent {
            None => String::new(),
            Some((parent, Key::Index(index))) => format!("{}[{index}]", parent.place()),
            Some((parent, Key::Name(name))) => parent.place_of(name),
        }
    }

    fn place_of(&self, name: &str) -> String {
        if self.parent.is_some() { format!("{}.{}", self.place(), excerpt(name)) } else { excerpt(name) }
    }

    pub fn problem(&self, cause: impl Cause) -> Problem {
        Problem::new(self.place(), cause)
    }

    /// The value as a message shows it.
    pub fn shown(&self) -> String {
        match self.value {
            Value::List(_) => Wanted::List.to_string(),
            Value::Object(_) => Wanted::Object.to_string(),
            Value::Text(text) => quoted(text),
            scalar => excerpt(&scalar.serialize_json()),
        }
    }

    fn expected(&self, wanted: Wanted) -> Problem {
        self.problem(Finding::WrongType { wanted, found: self.shown() })
    }

    pub fn text(&self) -> Result<&'a str, Problem> {
        match self.value {
            Value::Text(text) => Ok(text),
            _ => Err(self.expected(Wanted::Text)),
        }
    }

    pub fn flag(&self) -> Result<bool, Problem> {
        match self.value {
            Value::Bool(flag) => Ok(*flag),
            _ => Err(self.expected(Wanted::Flag)),
        }
    }

    pub fn number(&self, range: RangeInclusive<f64>) -> Result<f64, Problem> {
        let number = match self.value {
            Value::Number(number) => *number,
            Value::LongNumber(spelling) => spelling.parse().unwrap_or(f64::NAN),
            _ => return Err(self.expected(Wanted::Number)),
        };
        if range.contains(&number) {
            // Adding zero turns -0 into 0.
            Ok(number + 0.0)
        } else {
            Err(self.problem(Finding::OutOfRange { found: self.shown(), range }))
        }
    }

    pub fn whole(&self, range: RangeInclusive<u32>) -> Result<u32, Problem> {
        let number = self.number(f64::from(*range.start())..=f64::from(*range.end()))?;
        if number.fract() == 0.0 { Ok(number as u32) } else { Err(self.expected(Wanted::WholeNumber)) }
    }

    /// Refuses a version of `what` that came after `newest`.
    pub fn version(&self, what: &'static str, newest: u32) -> Result<u32, Problem> {
        match self.whole(1..=u32::MAX)? {
            version if version <= newest => Ok(version),
            version => Err(self.problem(Finding::Newer { what, version, newest })),
        }
    }

    /// One of a set of names, in any letter case.
    pub fn choice<T: Copy>(&self, what: &str, choices: &[(&str, T)]) -> Result<T, Problem> {
        let text = self.text()?;
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        found.map(|(_, choice)| *choice).ok_or_else(|| {
            let known = choices.iter().map(|&(name, _)| name.into()).collect();
            self.problem(Finding::UnknownName { what: what.into(), name: text.into(), known })
        })
    }

    pub fn items(&self, limit: usize) -> Result<impl ExactSizeIterator<Item = Field<'_>>, Problem> {
        let Value::List(items) = self.value else { return Err(self.expected(Wanted::List)) };
        if items.len() > limit {
            return Err(self.problem(Finding::TooManyItems { count: items.len(), limit }));
        }
        Ok(items
            .iter()
            .enumerate()
            .map(|(index, value)| Field { value, parent: Some((self, Key::Index(index))) }))
    }

    pub fn object(&self) -> Result<Object<'_>, Problem> {
        match self.value {
            Value::Object(members) => Ok(Object { field: self, members }),
            _ => Err(self.expected(Wanted::Object)),
        }
    }
}

/// An object whose field names match in any letter case.
#[derive(Clone, Copy)]
pub struct Object<'a> {
    field: &'a Field<'a>,
    members: &'a Members,
}

impl<'a> Object<'a> {
    /// `null` counts as absent. A field that is given twice is ambiguous.
    pub fn optional(&self, name: &str) -> Result<Option<Field<'a>>, Problem> {
        let mut matches = self.members.iter().filter(|(spelling, _)| spelling.eq_ignore_ascii_case(name));
        let found = matches.next();
        if let Some((spelling, _)) = matches.next() {
            return Err(Problem::new(self.place_of(spelling), Finding::FieldTwice));
        }
        Ok(found
            .filter(|(_, value)| !matches!(value, Value::Null))
            .map(|(spelling, value)| Field { value, parent: Some((self.field, Key::Name(spelling))) }))
    }

    pub fn required(&self, name: &str) -> Result<Field<'a>, Problem> {
        self.optional(name)?.ok_or_else(|| {
            let lookalike =
                self.members.iter().find(|(spelling, _)| spelling != name && resembles(spelling, name));
            let lookalike = lookalike.map(|(spelling, _)| spelling.clone());
            Problem::new(self.place_of(name), Finding::Missing { lookalike })
        })
    }

    pub fn text(&self, name: &str) -> Result<Option<&'a str>, Problem> {
        self.optional(name)?.map(|field| field.text()).transpose()
    }

    pub fn number(&self, name: &str, range: RangeInclusive<f64>) -> Result<Option<f64>, Problem> {
        self.optional(name)?.map(|field| field.number(range)).transpose()
    }

    /// Leaves `value` alone if the field is absent.
    pub fn fill<T: Stored>(&self, name: &str, value: &mut T) -> Result<(), Problem> {
        if let Some(field) = self.optional(name)? {
            *value = T::read(field)?;
        }
        Ok(())
    }

    pub fn members(&self) -> impl Iterator<Item = (&'a str, Field<'a>)> + use<'a> {
        let field = self.field;
        self.members.iter().map(move |(name, value)| {
            (name.as_str(), Field { value, parent: Some((field, Key::Name(name))) })
        })
    }

    pub fn place_of(&self, name: &str) -> String {
        self.field.place_of(name)
    }

    /// The members that are not among `known`.
    pub fn others(&self, known: &[&str]) -> Members {
        let is_known = |name: &str| known.iter().any(|known| known.eq_ignore_ascii_case(name));
        self.members.iter().filter(|(name, _)| !is_known(name)).cloned().collect()
    }

    /// A warning about the member `name`, with the nearest of `known` if one is near.
    pub fn unknown(&self, name: &str, known: &[&str]) -> Problem {
        let near = known.iter().filter(|known| resembles(name, known));
        let nearest = near.min_by_key(|known| distance(name, known)).map(|&known| known.into());
        Problem::new(self.place_of(name), Finding::UnknownField { nearest })
    }
}

fn distance(typed: &str, known: &str) -> usize {
    strsim::osa_distance(&typed.to_ascii_lowercase(), known)
}

/// Within a typo for each three letters, or `known` cut short as in `offset`.
fn resembles(typed: &str, known: &str) -> bool {
    typed.len() <= 2 * known.len()
        && (distance(typed, known) <= known.len().div_ceil(3) || (typed.len() >= 4 && known.contains(typed)))
}
