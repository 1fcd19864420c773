//! Reads the files that a player drops or picks natively.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::{Arrival, Delivery, ImportError};
use crate::import::{self, Item, gather::Gathering};
use crate::library::disk;
use crate::platform::host::{Brought, FileReader, on_thread};
use crate::sharing::{BACKUP_EXTENSION, File, FileError, MAX_FILE_BYTES, extension_of};

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl Arrival {
    pub fn of(paths: Brought) -> Self {
        let is_backup = |path: &&PathBuf| path.is_file() && extension_of(&name_of(path)) == BACKUP_EXTENSION;
        if let Some(path) = paths.iter().find(is_backup) {
            return Self::Backup(FileReader::open(path));
        }
        let mut charts = paths.clone();
        charts.retain(|path| path.is_dir() || import::may_hold_charts(&name_of(path)));
        Self::Files(if charts.is_empty() {
            Delivery::Unread(on_thread(move || read_all(&paths)))
        } else {
            Delivery::Gathered(on_thread(move || Ok(gather(&charts))))
        })
    }
}

fn read(path: &Path, room: usize) -> Result<File, ImportError> {
    let (name, mut bytes) = (name_of(path), Vec::new());
    match path.metadata() {
        Ok(found) if !found.is_file() => Err(ImportError::File { name, cause: FileError::NotAFile }),
        Ok(found) if found.len() > room as u64 => {
            Err(ImportError::TooLarge { name, limit_mb: MAX_FILE_BYTES >> 20 })
        }
        _ => match fs::File::open(path).and_then(|opened| opened.take(room as u64).read_to_end(&mut bytes)) {
            Ok(_) => Ok(File { name, bytes }),
            Err(error) => Err(ImportError::File { name, cause: error.into() }),
        },
    }
}

fn read_all(paths: &[PathBuf]) -> Result<Vec<File>, ImportError> {
    let (mut files, mut room) = (Vec::new(), MAX_FILE_BYTES);
    for path in paths {
        let file = read(path, room)?;
        room -= file.bytes.len();
        files.push(file);
    }
    Ok(files)
}

/// Charts are read where they lie, so that they bring their songs along.
fn gather(paths: &[PathBuf]) -> Vec<Item> {
    let mut gathering = Gathering::default();
    let spelled = |path: &Path| path.to_string_lossy().replace('\\', "/");
    for path in paths {
        // A pack is called after its folder, which `.` and `..` do not tell.
        let path = if path.file_name().is_some() {
            path.clone()
        } else {
            path.canonicalize().unwrap_or(path.clone())
        };
        let top = path.parent().unwrap_or(&path);
        disk::visit_all(&path, &mut |file, find| {
            gathering.add(&spelled(file), &spelled(file.strip_prefix(top).unwrap_or(file)), find)
        });
    }
    gathering.finish()
}
