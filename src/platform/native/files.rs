//! Files that the player takes out of the game, or brings into it.

use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::{Store, on_thread};
use crate::import::{self, gather::Gathering};
use crate::library::disk;
use crate::platform::Job;
use crate::sharing::{File, MAX_FILE_BYTES};

pub fn downloads() -> PathBuf {
    let usual = directories::UserDirs::new().and_then(|user| Some(user.download_dir()?.to_owned()));
    usual.unwrap_or_else(|| Store::default().exports_folder())
}

/// Gives what to tell the player.
pub fn export(name: &str, bytes: &[u8]) -> String {
    let folder = downloads();
    match write_beside_others(&folder, name, bytes) {
        Ok(path) => format!("Saved as {}", path.display()),
        Err(error) => format!("Nothing was exported to {}: {error}", folder.display()),
    }
}

/// Takes another name rather than overwrite a file, unless that has these very bytes.
fn write_beside_others(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    write_numbered(folder, name, bytes, &mut 1)
}

/// The same, from the name of that `copy` on. It is left at the one that was taken.
pub fn write_numbered(folder: &Path, name: &str, bytes: &[u8], copy: &mut u32) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    loop {
        let path =
            folder.join(if *copy == 1 { name.into() } else { name.replacen('.', &format!("-{copy}."), 1) });
        match fs::File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                if path.metadata().is_ok_and(|file| file.len() == bytes.len() as u64)
                    && fs::read(&path)? == bytes
                {
                    return Ok(path);
                }
                *copy += 1;
            }
            file => return file?.write_all(bytes).map(|()| path),
        }
    }
}

async fn choose_paths() -> Vec<PathBuf> {
    rfd::AsyncFileDialog::new()
        .pick_files()
        .await
        .iter()
        .flatten()
        .map(|file| file.path().to_owned())
        .collect()
}

/// Gives none if the dialog is cancelled.
pub async fn choose_charts() -> Result<Vec<File>, String> {
    read_charts(choose_paths().await).finish().await
}

fn read(path: &Path, room: usize) -> Result<File, String> {
    let mut file =
        File { name: path.file_name().unwrap_or_default().to_string_lossy().into(), bytes: Vec::new() };
    let cause = match path.metadata() {
        Ok(found) if !found.is_file() => "is not a file".into(),
        Ok(found) if found.len() > room as u64 => {
            format!("is more than the {} MB that can be opened at once", MAX_FILE_BYTES >> 20)
        }
        _ => match fs::File::open(path)
            .and_then(|opened| opened.take(room as u64).read_to_end(&mut file.bytes))
        {
            Ok(_) => return Ok(file),
            Err(error) => format!("cannot be read: {error}"),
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
