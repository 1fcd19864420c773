//! Files that the player takes out of the game, or brings into it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::Store;
use crate::library::folders;

/// Gives what to tell the player.
pub fn export(name: &str, text: &str) -> String {
    let downloads = directories::UserDirs::new().and_then(|user| Some(user.download_dir()?.to_owned()));
    let folder = downloads.unwrap_or_else(|| Store::default().folder.join("exports"));
    match write_beside_others(&folder, name, text) {
        Ok(path) => format!("Saved as {}", path.display()),
        Err(error) => format!("Nothing was exported to {}: {error}", folder.display()),
    }
}

fn write_beside_others(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let (mut path, mut copy) = (folder.join(name), 1);
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => copy += 1,
            file => return file?.write_all(text.as_bytes()).map(|()| path),
        }
        path = folder.join(name.replacen('.', &format!("-{copy}."), 1));
    }
}

pub async fn choose_file() -> Result<Vec<u8>, String> {
    let file = rfd::AsyncFileDialog::new().add_filter("JSON", &["json"]).pick_file().await;
    // A desktop with no file dialog looks like a dialog that was cancelled.
    let file = file.ok_or("no file was chosen. `toebeats save import FILE` works with no dialog.")?;
    folders::read_file(file.path()).map_err(|problem| problem.to_string())
}
