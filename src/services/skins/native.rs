//! Skins on a disk: those that are dropped or picked, and those that lie in a `skins` folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::import::may_hold_charts;
use crate::import::skin::{Found, may_be_packed};
use crate::library::{disk, folders};
use crate::platform::Unfinished;
use crate::platform::host::{Brought, on_thread};
use crate::services::Store;
use crate::sharing::FileError;
use crate::words;

const FOLDER: &str = "skins";
/// Of a skin's folder. osu!'s have a few thousand at most.
const MAX_FILES: usize = 20_000;

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Each with its path from the top of what was brought.
fn files_at(paths: &[PathBuf]) -> impl Iterator<Item = (String, PathBuf)> {
    let files = paths.iter().flat_map(|path| {
        let top = path.parent().unwrap_or(path);
        let spelled =
            move |file: &Path| file.strip_prefix(top).unwrap_or(file).to_string_lossy().replace('\\', "/");
        folders::all_files(path).map(move |file| (spelled(&file), file))
    });
    files.take(MAX_FILES)
}

fn archive_among(paths: &[PathBuf]) -> Option<&Path> {
    paths
        .first()
        .filter(|path| paths.len() == 1 && path.is_file() && may_be_packed(&name_of(path)))
        .map(|it| &**it)
}

fn found_at(paths: &[PathBuf]) -> Found {
    if let Some(path) = archive_among(paths) {
        return match fs::File::open(path) {
            Ok(file) => Found::in_archive(&name_of(path), Box::new(file)),
            Err(error) => Found::unread(&name_of(path), FileError::from(error)),
        };
    }
    let files = BTreeMap::from_iter(files_at(paths));
    let names = Vec::from_iter(files.keys().map(String::as_str));
    Found::among("", &names, |name, length| disk::read_song(&files[name], length))
}

pub(super) async fn find(paths: Brought) -> Found {
    let found = on_thread(move || Ok::<_, Unfinished>(found_at(&paths))).finish().await;
    found.unwrap_or_default()
}

/// For a drop, which mostly is songs. It blocks.
pub fn skin_among(paths: &[PathBuf]) -> Option<Found> {
    let has_charts =
        archive_among(paths).is_none() && files_at(paths).any(|(name, _)| may_hold_charts(&name));
    (!has_charts).then(|| found_at(paths)).filter(|found| found.is_likely)
}

/// Where `charts` folders lie too. The data folder's is the first.
fn homes(store: &Store) -> impl Iterator<Item = PathBuf> {
    let beside_binary = env::current_exe().ok().and_then(|binary| Some(binary.parent()?.to_owned()));
    let homes = [store.own_folder().parent().map(PathBuf::from), env::current_dir().ok(), beside_binary];
    homes.into_iter().flatten().map(|home| home.join(FOLDER))
}

/// By their names.
pub(super) fn in_folders(store: &Store) -> BTreeMap<String, Brought> {
    let mut skins = BTreeMap::new();
    for path in homes(store).flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path()) {
        let name = name_of(&path);
        if !name.starts_with('.') && (path.is_dir() || may_be_packed(&name)) {
            skins.entry(name).or_insert(vec![path]);
        }
    }
    skins
}

pub(super) fn folder_hint(store: &Store) -> Option<String> {
    homes(store).next().map(|folder| words::skins::folder_hint(folder.display()))
}
