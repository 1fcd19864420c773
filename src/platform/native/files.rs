//! Files that the player takes out of the game, or brings into it.

use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::{Store, on_thread};
use crate::chart::{self, Music};
use crate::library::folders;
use crate::platform::Job;
use crate::sharing::{File, MAX_FILE_BYTES};

/// Gives what to tell the player.
pub fn export(name: &str, bytes: &[u8]) -> String {
    let downloads = directories::UserDirs::new().and_then(|user| Some(user.download_dir()?.to_owned()));
    let folder = downloads.unwrap_or_else(|| Store::default().folder.join("exports"));
    match write_beside_others(&folder, name, bytes) {
        Ok(path) => format!("Saved as {}", path.display()),
        Err(error) => format!("Nothing was exported to {}: {error}", folder.display()),
    }
}

fn write_beside_others(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let (mut path, mut copy) = (folder.join(name), 1);
    loop {
        match fs::File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => copy += 1,
            file => return file?.write_all(bytes).map(|()| path),
        }
        path = folder.join(name.replacen('.', &format!("-{copy}."), 1));
    }
}

/// Gives none if the dialog is cancelled.
pub async fn choose_files() -> Result<Vec<File>, String> {
    let chosen = rfd::AsyncFileDialog::new().pick_files().await.unwrap_or_default();
    read_files(chosen.iter().map(|file| file.path().to_owned()).collect()).finish().await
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

/// A chart brings the song that lies beside it along.
pub fn read_files(paths: Vec<PathBuf>) -> Job<Result<Vec<File>, String>> {
    on_thread(move || {
        let mut files: Vec<File> = Vec::new();
        let room = |files: &[File]| MAX_FILE_BYTES - files.iter().map(|file| file.bytes.len()).sum::<usize>();
        for path in &paths {
            let file = read(path, room(&files))?;
            let music = file
                .has_extension("json")
                .then(|| chart::read(&file.bytes).ok())
                .flatten()
                .map(|read| read.chart.music);
            files.push(file);
            if let Some(music @ Music::File(name)) = &music
                && let Ok(Some(song)) = folders::song_file(path, music)
                && !files.iter().any(|file| file.name == *name)
            {
                files.push(File { name: name.clone(), ..read(&song, room(&files))? });
            }
        }
        Ok(files)
    })
}

/// The bytes of the song that the chart at `chart` names.
pub async fn read_song(chart: &Path, name: &str) -> Result<Vec<u8>, String> {
    let path = folders::song_file(chart, &Music::File(name.into())).map_err(|problem| problem.to_string())?;
    on_thread(move || Ok(read(&path.unwrap_or_default(), MAX_FILE_BYTES)?.bytes)).finish().await
}
