//! Files as a reader sees them, whether they lie on a disk, in an archive or in memory.

use std::collections::BTreeMap;

use crate::sharing::archive::{Archive, names_in};
use crate::sharing::{File, FileError};

/// Paths have `/` between their parts, and match in any letter case.
pub trait Tree {
    /// The names of the files in one folder whose paths begin with `start`: `songs/` or `songs/inst.`.
    fn names_from(&self, start: &str) -> Vec<String>;
    /// The folder's own name, as far as it is known.
    fn name_of(&self, folder: &str) -> String {
        folder.rsplit('/').nth(1).filter(|name| *name != "..").unwrap_or_default().into()
    }
    /// Whether the folder above this one belongs to what is being read.
    fn has_parent(&self, folder: &str) -> bool {
        !folder.is_empty()
    }
    fn check(&self, path: &str) -> Result<(), FileError>;
    /// Up to `length` bytes.
    fn read_start(&self, path: &str, length: usize) -> Result<Vec<u8>, FileError>;
    fn read(&self, path: &str) -> Result<Vec<u8>, FileError> {
        self.read_start(path, usize::MAX)
    }
    /// Where it lies, if it is a file of its own on a disk.
    fn place_of(&self, _path: &str) -> Option<std::path::PathBuf> {
        None
    }
}

impl Tree for Archive<'_> {
    fn names_from(&self, start: &str) -> Vec<String> {
        self.names_from(start)
    }

    fn check(&self, path: &str) -> Result<(), FileError> {
        self.check(path)
    }

    fn read_start(&self, path: &str, length: usize) -> Result<Vec<u8>, FileError> {
        self.read_start(path, length)
    }
}

#[derive(Default)]
pub struct Memory<'a>(BTreeMap<String, &'a File>);

impl<'a> Memory<'a> {
    pub fn of(files: &'a [File]) -> Self {
        Self(files.iter().map(|file| (file.name.to_lowercase(), file)).collect())
    }

    fn find(&self, path: &str) -> Result<&File, FileError> {
        self.0.get(&path.to_lowercase()).copied().ok_or(FileError::MissingFromDrop)
    }
}

impl Tree for Memory<'_> {
    fn names_from(&self, start: &str) -> Vec<String> {
        names_in(&self.0, start, |file| &file.name)
    }

    fn check(&self, path: &str) -> Result<(), FileError> {
        self.find(path).map(drop)
    }

    fn read_start(&self, path: &str, length: usize) -> Result<Vec<u8>, FileError> {
        let bytes = &self.find(path)?.bytes;
        Ok(bytes[..length.min(bytes.len())].to_vec())
    }
}
