//! Why a club cannot start or go on, as its operator is told.

use std::fmt::{self, Display, Formatter};
use std::io;
use std::path::PathBuf;

use super::Refusal;

#[derive(Debug)]
pub enum ServerError {
    NoPage { path: PathBuf, error: io::Error },
    SiteUnreadable { path: PathBuf, error: io::Error },
    CannotStart(io::Error),
    CannotListen { address: String, error: io::Error },
    Database { path: PathBuf, refusal: Refusal },
    WriterBrokeDown,
}

impl Display for ServerError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::NoPage { path, error } => {
                write!(f, "{}: {error}; `scripts/build-web` writes the site", path.display())
            }
            Self::SiteUnreadable { path, error } => write!(f, "{}: {error}", path.display()),
            Self::CannotStart(error) => write!(f, "the server cannot start: {error}"),
            Self::CannotListen { address, error } => write!(f, "cannot listen on {address}: {error}"),
            Self::Database { path, refusal } => write!(f, "{}: {}", path.display(), refusal.cause),
            Self::WriterBrokeDown => f.write_str("the database's writer broke down"),
        }
    }
}
