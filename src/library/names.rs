//! Finds files on a disk by names in any letter case.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::sharing::archive::names_in;

use crate::sharing::FileError;

/// The files of a folder that have one name in lower case.
struct Alike {
    name: String,
    on_disk: Vec<OsString>,
}

type Folder = BTreeMap<String, Alike>;

/// Lists each folder once, so that a thousand charts in one do not each list it. It lasts for one walk.
#[derive(Clone, Default)]
pub struct Names {
    listed: Rc<RefCell<HashMap<PathBuf, Rc<Folder>>>>,
    /// Where the walk begins. What lies above these is no pack.
    tops: Rc<[PathBuf]>,
}

fn list(path: &Path) -> Folder {
    let mut folder = Folder::new();
    for entry in fs::read_dir(path).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let alike = folder.entry(name.to_lowercase()).or_insert(Alike { name, on_disk: Vec::new() });
        alike.on_disk.push(entry.file_name());
    }
    folder
}

impl Names {
    pub fn below(tops: Vec<PathBuf>) -> Self {
        Self { tops: tops.into(), ..Self::default() }
    }

    pub fn is_top(&self, folder: &Path) -> bool {
        self.tops.iter().any(|top| top == folder)
    }

    fn folder(&self, path: &Path) -> Rc<Folder> {
        Rc::clone(self.listed.borrow_mut().entry(path.into()).or_insert_with(|| Rc::new(list(path))))
    }

    /// Those in a folder that begin with `start`.
    pub fn from(&self, folder: &Path, start: &str) -> Vec<String> {
        names_in(&self.folder(folder), start, |alike| &alike.name)
    }

    /// What a path names. It must lie inside the folder. The error follows the path.
    pub fn find_inside(&self, folder: &Path, name: &str) -> Result<PathBuf, FileError> {
        let mut path = folder.to_owned();
        for part in name.split('/') {
            if path.join(part).exists() {
                path.push(part);
                continue;
            }
            match self.folder(&path).get(&part.to_lowercase()).map(|alike| &alike.on_disk[..]) {
                Some([only]) => path.push(only),
                Some(_) => return Err(FileError::AmbiguousCase),
                None => return Err(FileError::MissingBesideChart),
            }
        }
        if path.canonicalize()?.starts_with(folder.canonicalize()?) {
            Ok(path)
        } else {
            Err(FileError::LinksOutside)
        }
    }
}
