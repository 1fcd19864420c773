//! An error or a warning about a file: where in it, and why.

use std::any::Any;
use std::fmt::{self, Debug, Display, Formatter};
use std::ops::Deref;
use std::sync::Arc;

/// What a reader has found. Each reader has an enum of its own, so a module that lacks the reader lacks its words too.
pub trait Cause: Any + Display + Send + Sync {}

#[derive(Clone)]
pub struct Problem {
    /// A field such as `notes[3].kind`, a line and column, or empty for the whole file.
    pub place: String,
    pub cause: Arc<dyn Cause>,
}

impl Problem {
    pub fn new(place: impl Into<String>, cause: impl Cause) -> Self {
        Self { place: place.into(), cause: Arc::new(cause) }
    }

    /// The cause, if it is one of these.
    pub fn found<C: Cause>(&self) -> Option<&C> {
        (&*self.cause as &dyn Any).downcast_ref()
    }
}

/// Of the whole file.
impl<C: Cause> From<C> for Problem {
    fn from(cause: C) -> Self {
        Self::new(String::new(), cause)
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if self.place.is_empty() {
            Display::fmt(&self.cause, f)
        } else {
            write!(f, "{}: {}", self.place, self.cause)
        }
    }
}

impl Debug for Problem {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        Display::fmt(self, f)
    }
}

/// By their words, so that one is the same after it has been [`Worded`].
impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.place == other.place && self.cause.to_string() == other.cause.to_string()
    }
}

impl Eq for Problem {}

impl std::error::Error for Problem {}

/// An error that has been put into words elsewhere: in the page's worker, or by the scan that wrote an index or a cache.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Worded(pub String);

impl Worded {
    pub fn of(error: impl Display) -> Self {
        Self(error.to_string())
    }
}

impl Cause for Worded {}

impl Deref for Worded {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Display for Worded {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
