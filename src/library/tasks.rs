//! Slow work on files, from bytes to bytes: on a thread natively, and in the worker's module on the web.

use std::fmt::{self, Display, Formatter};

use super::Tags;
use crate::host_error::HostError;
use crate::import::skin::Found;
use crate::import::{Item, gather};
use crate::json::Cause;
use crate::sharing::{File, archive};
use crate::words::files;

/// Work on files, which come joined.
#[derive(Clone, Copy, Debug)]
pub enum Task {
    /// Gives an archive.
    Pack,
    /// Gives [`Item`]s.
    Gather,
    /// The same, of one file from a web server.
    Convert,
    /// Takes one sound file as it is, and gives its [`Tags`].
    Tags,
    /// Gives a skin's pictures, as [`Found`].
    Skin,
}

impl Task {
    pub const ALL: [Self; 5] = [Self::Pack, Self::Gather, Self::Convert, Self::Tags, Self::Skin];

    pub fn run(self, input: &[u8]) -> Result<Vec<u8>, TaskError> {
        match self {
            Self::Pack => {
                archive::pack(&File::split(input)).map_err(|error| TaskError::NotPacked(error.to_string()))
            }
            Self::Tags => Ok(Tags::of(input).encode()),
            Self::Skin => Ok(Found::in_files(&File::split(input)).encode()),
            Self::Gather => Ok(Item::encode(&gather::gather(&File::split(input)))),
            Self::Convert => {
                Ok(Item::encode(&File::split(input).iter().flat_map(gather::convert).collect::<Vec<_>>()))
            }
        }
    }
}

/// Its words follow the name of what was worked on.
#[derive(Clone, Debug, PartialEq)]
pub enum TaskError {
    /// With the packer's own words.
    NotPacked(String),
    Host(HostError),
}

impl Cause for TaskError {}

impl Display for TaskError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::NotPacked(cause) => f.write_str(&files::not_packed(cause)),
            Self::Host(error) => error.fmt(f),
        }
    }
}
