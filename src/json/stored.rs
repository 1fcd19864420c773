//! Types that the game writes as JSON and reads back, such as the parts of a save.

use std::collections::BTreeMap;

use super::{Field, Finding, Problem, Value};

const MAX_ENTRIES: usize = 1_000_000;
/// Every whole number up to here is exact in JSON.
const MAX_EXACT: f64 = 9e15;

pub trait Stored: Sized {
    fn to_value(&self) -> Value;
    fn read(field: Field) -> Result<Self, Problem>;
}

/// Stores a struct as an object with the fields named. An absent field keeps its default.
#[macro_export]
macro_rules! stored {
    ($type:ty: $($name:ident),*) => {
        impl $crate::json::Stored for $type {
            fn to_value(&self) -> $crate::json::Value {
                $crate::json::Value::object([$((stringify!($name), $crate::json::Stored::to_value(&self.$name))),*])
            }

            fn read(field: $crate::json::Field) -> Result<Self, $crate::json::Problem> {
                let (object, mut read) = (field.object()?, Self::default());
                $(object.fill(stringify!($name), &mut read.$name)?;)*
                Ok(read)
            }
        }
    };
}

macro_rules! stored_numbers {
    ($($type:ty),*) => {$(
        impl Stored for $type {
            fn to_value(&self) -> Value {
                Value::Number(*self as f64)
            }

            fn read(field: Field) -> Result<Self, Problem> {
                Ok(field.number((Self::MIN as f64).max(-MAX_EXACT)..=(Self::MAX as f64).min(MAX_EXACT))? as Self)
            }
        }
    )*};
}

stored_numbers!(u32, i32, u64, f64);

impl Stored for bool {
    fn to_value(&self) -> Value {
        Value::Bool(*self)
    }

    fn read(field: Field) -> Result<Self, Problem> {
        field.flag()
    }
}

impl Stored for String {
    fn to_value(&self) -> Value {
        self.as_str().into()
    }

    fn read(field: Field) -> Result<Self, Problem> {
        field.text().map(Self::from)
    }
}

/// `null` counts as absent, so it is never read.
impl<T: Stored> Stored for Option<T> {
    fn to_value(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::to_value)
    }

    fn read(field: Field) -> Result<Self, Problem> {
        T::read(field).map(Some)
    }
}

impl<T: Stored> Stored for Box<T> {
    fn to_value(&self) -> Value {
        T::to_value(self)
    }

    fn read(field: Field) -> Result<Self, Problem> {
        T::read(field).map(Self::new)
    }
}

impl<T: Stored> Stored for Vec<T> {
    fn to_value(&self) -> Value {
        Value::List(self.iter().map(T::to_value).collect())
    }

    fn read(field: Field) -> Result<Self, Problem> {
        let mut items = Self::new();
        for item in field.items(MAX_ENTRIES)? {
            items.push(T::read(item)?);
        }
        Ok(items)
    }
}

/// Names are read in lower case.
impl<T: Stored> Stored for BTreeMap<String, T> {
    fn to_value(&self) -> Value {
        Value::Object(self.iter().map(|(name, value)| (name.clone(), value.to_value())).collect())
    }

    fn read(field: Field) -> Result<Self, Problem> {
        let mut entries = Self::new();
        for (name, value) in field.object()?.members() {
            if entries.insert(name.to_ascii_lowercase(), T::read(value)?).is_some() {
                return Err(field.problem(Finding::NameTwice { name: name.into() }));
            }
        }
        Ok(entries)
    }
}
