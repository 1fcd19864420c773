//! Files as a reader sees them, whether they lie on a disk, in an archive or in memory.

use std::collections::BTreeMap;

use crate::sharing::File;
use crate::sharing::archive::{Archive, names_in};

/// Paths have `/` between their parts, and match in any letter case. Errors follow the file's name.
pub trait Tree {
    /// The names of the files in a folder, which is empty or ends in `/`.
    fn files_in(&self, folder: &str) -> Vec<String>;
    /// The folder's own name, as far as it is known.
    fn name_of(&self, folder: &str) -> String {
        folder.rsplit('/').nth(1).unwrap_or_default().into()
    }
    fn check(&self, path: &str) -> Result<(), String>;
    fn read(&self, path: &str) -> Result<Vec<u8>, String>;
}

impl Tree for Archive<'_> {
    fn files_in(&self, folder: &str) -> Vec<String> {
        self.files_in(folder)
    }

    fn check(&self, path: &str) -> Result<(), String> {
        self.check(path)
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        self.read(path)
    }
}

#[derive(Default)]
pub struct Memory<'a>(BTreeMap<String, &'a File>);

impl<'a> Memory<'a> {
    pub fn of(files: &'a [File]) -> Self {
        Self(files.iter().map(|file| (file.name.to_lowercase(), file)).collect())
    }

    fn find(&self, path: &str) -> Result<&File, String> {
        self.0.get(&path.to_lowercase()).copied().ok_or("is missing: bring it together with the chart".into())
    }
}

impl Tree for Memory<'_> {
    fn files_in(&self, folder: &str) -> Vec<String> {
        names_in(&self.0, folder, |file| &file.name)
    }

    fn check(&self, path: &str) -> Result<(), String> {
        self.find(path).map(drop)
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        Ok(self.find(path)?.bytes.clone())
    }
}
