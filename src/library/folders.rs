//! Charts and songs on disk: finding them in folders, and reading them within limits.

use std::collections::HashSet;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::Listing;
use super::disk::Disk;
use super::names::Names;
pub use super::scan::{Onlooker, Scan};
use crate::import;
use crate::json::{MAX_BYTES, Problem};
use crate::sharing::FileError;

/// Reads one byte past the limit at most, which is enough for the JSON reader to refuse the file.
pub fn read_file(path: &Path) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| FileError::from(error).into())
}

/// Hidden entries are left out.
fn walk(folder: &Path) -> impl Iterator<Item = walkdir::Result<walkdir::DirEntry>> {
    let mut seen_folders = HashSet::new();
    WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(move |entry| {
        let hidden = entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
        // Links can lead to one folder by exponentially many ways.
        !hidden && (!entry.file_type().is_dir() || seen_folders.insert(entry.path().canonicalize().ok()))
    })
}

/// Changes whenever a file in the folders does.
pub fn stamp(folders: &[PathBuf]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for entry in folders.iter().flat_map(|folder| walk(folder)).flatten() {
        (entry.path(), entry.metadata().ok().map(|file| (file.len(), file.modified().ok())))
            .hash(&mut hasher);
    }
    hasher.finish()
}

/// Every file at any depth that may hold charts, with the folders that could not be read.
pub fn chart_files(folder: &Path) -> Vec<(PathBuf, Option<Problem>)> {
    each_chart_file(folder, || false).collect()
}

/// The same one by one, until `is_called_off`.
pub(super) fn each_chart_file(
    folder: &Path,
    is_called_off: impl Fn() -> bool,
) -> impl Iterator<Item = (PathBuf, Option<Problem>)> {
    let names = Names::default();
    let is_chart = move |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        import::may_hold_charts(&name) && !import::has_better_twin(&Disk::among(path, &names), &name)
    };
    walk(folder).take_while(move |_| !is_called_off()).filter_map(move |entry| match entry {
        Ok(entry) => {
            (entry.file_type().is_file() && is_chart(entry.path())).then(|| (entry.into_path(), None))
        }
        Err(error) => {
            let path = error.path().filter(|path| is_chart(path) || path.is_dir())?;
            Some((path.to_owned(), Some(FileError::Unreadable(error.io_error()?.to_string()).into())))
        }
    })
}

/// Every file at any depth.
pub fn all_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    walk(folder).flatten().filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path)
}

/// The bundled charts and those in `folders`, each once however many copies there are.
pub fn scan(folders: &[PathBuf]) -> Vec<Listing> {
    let mut listings = Vec::new();
    Scan { folders, ..Scan::default() }.run(&mut |found, _| listings.extend(found));
    listings
}
