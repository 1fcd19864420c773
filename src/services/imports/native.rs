//! Reads the files that a player drops or picks natively.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::batch::{Part, one_by_one};
use super::{Arrival, Delivery, ImportError};
use crate::import::{self, Item, gather::Gathering};
use crate::library::{disk, folders};
use crate::platform::Job;
use crate::platform::host::{Brought, FileReader, on_thread};
use crate::services::skins::skin_among;
use crate::sharing::{BACKUP_EXTENSION, File, FileError, MAX_FILE_BYTES, extension_of};

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn spelled(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

impl Arrival {
    pub fn of(paths: Brought) -> Self {
        let is_backup = |path: &&PathBuf| path.is_file() && extension_of(&name_of(path)) == BACKUP_EXTENSION;
        if let Some(path) = paths.iter().find(is_backup) {
            return Self::Backup(FileReader::open(path));
        }
        Self::Files(Delivery::Parts(Job::new(parts(paths))))
    }
}

/// Each file with its path from the top of what was brought, as a page gets it.
fn look_into(paths: &[PathBuf]) -> Vec<(String, PathBuf)> {
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() {
            // A folder that is brought counts, though it is a hidden one.
            let top = name_of(path).replace('.', "");
            let below = |file: &Path| spelled(file.strip_prefix(path).unwrap_or(file));
            files.extend(folders::all_files(path).map(|file| (format!("{top}/{}", below(&file)), file)));
        } else {
            files.push((name_of(path), path.clone()));
        }
    }
    files
}

/// No file is read before its turn has come.
async fn parts(paths: Vec<PathBuf>) -> Result<Vec<Part>, ImportError> {
    let gathered = |paths: Vec<PathBuf>| {
        Delivery::Gathered(Job::new(async { on_thread(move || Ok(gather(&paths))).finish().await }))
    };
    let looked = on_thread(move || match skin_among(&paths) {
        Some(skin) => Err(ImportError::Skin(skin)),
        None => Ok((look_into(&paths), paths)),
    });
    let (files, mut paths) = looked.finish().await?;
    let Some(picked) = one_by_one(&Vec::from_iter(files.iter().map(|(name, _)| name.as_str()))) else {
        paths.retain(|path| path.is_dir() || import::may_hold_charts(&name_of(path)));
        return Ok(vec![(String::new(), gathered(paths))]);
    };
    let part = |(name, path): (String, PathBuf)| {
        if import::is_archive(&name) {
            return (name, gathered(vec![path]));
        }
        (name, Delivery::Unread(Job::new(async { on_thread(move || Ok(vec![read(&path)?])).finish().await })))
    };
    Ok(picked.into_iter().map(|index| part(files[index].clone())).collect())
}

fn read(path: &Path) -> Result<File, ImportError> {
    let (name, mut bytes, room) = (name_of(path), Vec::new(), MAX_FILE_BYTES as u64);
    match path.metadata() {
        Ok(found) if !found.is_file() => Err(ImportError::File { name, cause: FileError::NotAFile }),
        Ok(found) if found.len() > room => {
            Err(ImportError::TooLarge { name, limit_mb: MAX_FILE_BYTES >> 20 })
        }
        _ => match fs::File::open(path).and_then(|opened| opened.take(room).read_to_end(&mut bytes)) {
            Ok(_) => Ok(File { name, bytes }),
            Err(error) => Err(ImportError::File { name, cause: error.into() }),
        },
    }
}

/// Charts are read where they lie, so that they bring their songs along.
fn gather(paths: &[PathBuf]) -> Vec<Item> {
    let mut gathering = Gathering::default();
    for path in paths {
        // A pack is called after its folder, which `.` and `..` do not tell.
        let path = if path.file_name().is_some() {
            path.clone()
        } else {
            path.canonicalize().unwrap_or(path.clone())
        };
        let top = path.parent().unwrap_or(&path);
        disk::visit_brought(&path, &mut |file, find| {
            gathering.add(&spelled(file), &spelled(file.strip_prefix(top).unwrap_or(file)), find)
        });
    }
    gathering.finish()
}
