//! Reads the files that a player drops or picks natively.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::Arrival;
use crate::import::{self, gather::Gathering};
use crate::library::disk;
use crate::platform::Job;
use crate::platform::host::{Brought, FileReader, on_thread};
use crate::sharing::{BACKUP_EXTENSION, File, MAX_FILE_BYTES, extension_of};
use crate::words;

impl Arrival {
    pub fn of(paths: Brought) -> Self {
        let is_backup =
            |path: &&PathBuf| path.is_file() && extension_of(&path.to_string_lossy()) == BACKUP_EXTENSION;
        match paths.iter().find(is_backup) {
            Some(path) => Self::Backup(FileReader::open(path)),
            None => Self::Files(read_charts(paths)),
        }
    }
}

fn read(path: &Path, room: usize) -> Result<File, String> {
    let mut file =
        File { name: path.file_name().unwrap_or_default().to_string_lossy().into(), bytes: Vec::new() };
    let cause = match path.metadata() {
        Ok(found) if !found.is_file() => words::make::is_not_a_file().into(),
        Ok(found) if found.len() > room as u64 => words::make::more_than_mb(MAX_FILE_BYTES >> 20),
        _ => match fs::File::open(path)
            .and_then(|opened| opened.take(room as u64).read_to_end(&mut file.bytes))
        {
            Ok(_) => return Ok(file),
            Err(error) => words::make::cannot_be_read(error),
        },
    };
    Err(file.that(cause))
}

fn read_all(paths: &[PathBuf]) -> Result<Vec<File>, String> {
    let mut room = MAX_FILE_BYTES;
    paths.iter().map(|path| read(path, room).inspect(|file| room -= file.bytes.len())).collect()
}

/// Charts are read where they lie, so that they bring their songs along.
pub fn read_charts(paths: Vec<PathBuf>) -> Job<Result<Vec<File>, String>> {
    on_thread(move || {
        let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (mut gathering, mut charts) = (Gathering::default(), paths.clone());
        charts.retain(|path| path.is_dir() || import::may_hold_charts(&name_of(path)));
        if charts.is_empty() {
            return read_all(&paths);
        }
        for path in charts {
            let top = path.parent().unwrap_or(&path);
            let spelled = |path: &Path| path.to_string_lossy().replace('\\', "/");
            disk::visit_all(&path, &mut |file, find| {
                gathering.add(&spelled(file), &spelled(file.strip_prefix(top).unwrap_or(file)), find)
            });
        }
        Ok(gathering.finish())
    })
}
