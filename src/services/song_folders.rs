//! Other games' folders of songs, which are read where they lie. They belong to this machine, and so not to the save.

use std::fmt::{self, Display, Formatter};
use std::path::{Path, PathBuf};

use nanoserde::SerJson;

use super::{Services, Store};
use crate::json::{self, Field, Problem, Stored};
use crate::platform::StorageError;
use crate::words::folders;

const FILE: &str = "song-folders.json";
const MAX_FOLDERS: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub enum FolderError {
    NoFolder(PathBuf),
    /// With the folder that it lies in, or is.
    ReadAlready(PathBuf),
    TooMany,
    Damaged(Problem),
    Storage(StorageError),
}

impl From<StorageError> for FolderError {
    fn from(error: StorageError) -> Self {
        Self::Storage(error)
    }
}

impl Display for FolderError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NoFolder(path) => folders::no_folder(path.display()),
            Self::ReadAlready(path) => folders::read_already(path.display()),
            Self::TooMany => folders::too_many(MAX_FOLDERS),
            Self::Damaged(problem) => folders::damaged(FILE, problem),
            Self::Storage(error) => folders::not_stored(error),
        })
    }
}

pub fn read(store: &Store) -> Result<Vec<PathBuf>, FolderError> {
    let Some(bytes) = store.storage.read(FILE)? else { return Ok(Vec::new()) };
    let paths = json::read(&bytes).and_then(|value| <Vec<String> as Stored>::read(Field::root(&value)));
    Ok(paths.map_err(FolderError::Damaged)?.into_iter().take(MAX_FOLDERS).map(PathBuf::from).collect())
}

/// A path as it is typed, or pasted with the quotes that a file manager puts around it.
pub fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim().trim_matches(['"', '\'']));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(below), Some(home)) => home.join(below),
        _ => path.into(),
    }
}

fn lies_in(folder: &Path, other: &Path) -> bool {
    let real = |path: &Path| path.canonicalize().unwrap_or(path.into());
    real(folder).starts_with(real(other))
}

impl Services {
    fn change_song_folders(
        &mut self,
        change: impl FnOnce(&mut Vec<PathBuf>) -> Result<(), FolderError>,
    ) -> Result<(), FolderError> {
        let _lock = self.store.storage.lock()?;
        let mut all = read(&self.store)?;
        change(&mut all)?;
        let spelled = |path: &PathBuf| {
            path.to_str().map(String::from).ok_or(StorageError::NameNotUnicode(path.clone()))
        };
        let paths: Vec<String> = all.iter().map(spelled).collect::<Result<_, _>>()?;
        self.store.storage.write(FILE, paths.serialize_json().as_bytes())?;
        self.library.has_other_folders = true;
        Ok(())
    }

    pub fn add_song_folder(&mut self, path: &Path) -> Result<(), FolderError> {
        let folder = std::path::absolute(path).ok().filter(|folder| folder.read_dir().is_ok());
        let folder: PathBuf =
            folder.ok_or_else(|| FolderError::NoFolder(path.into()))?.components().collect();
        let own = self.store.own_folder();
        self.change_song_folders(|all| {
            if let Some(outer) = all.iter().chain([&own]).find(|other| lies_in(&folder, other)) {
                return Err(FolderError::ReadAlready(outer.clone()));
            }
            all.retain(|other| !lies_in(other, &folder));
            all.push(folder);
            if all.len() > MAX_FOLDERS { Err(FolderError::TooMany) } else { Ok(()) }
        })
    }

    /// Its songs leave the list, and its files stay.
    pub fn remove_song_folder(&mut self, folder: &Path) -> Result<(), FolderError> {
        self.change_song_folders(|all| {
            all.retain(|other| other != folder);
            Ok(())
        })
    }
}
