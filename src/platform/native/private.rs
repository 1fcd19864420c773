//! Files that only their user can read, since a save holds the player's tokens.
//! On Windows the folders of a user's profile see to that.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// A file that takes its name only once it is whole. Until then it lies beside that as `NAME.part`.
pub struct Draft {
    pub file: File,
    path: PathBuf,
    is_finished: bool,
}

impl Draft {
    pub fn of(path: &Path) -> io::Result<Self> {
        // A save that is a link into a synced folder stays one.
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        let draft = path.with_added_extension("part");
        // One that a kill has left may be open to others.
        let _ = fs::remove_file(&draft);
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        Ok(Self { file: options.write(true).create_new(true).open(draft)?, path, is_finished: false })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.file.sync_all()?;
        fs::rename(self.path.with_added_extension("part"), &self.path)?;
        self.is_finished = true;
        // Makes the new name outlast a power cut, where a folder can be opened.
        let _ = File::open(self.path.parent().unwrap_or(&self.path)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if !self.is_finished {
            let _ = fs::remove_file(self.path.with_added_extension("part"));
        }
    }
}

/// Some file systems have no permissions, and the file matters more.
pub fn close_to_others(file: &File) {
    #[cfg(unix)]
    if let Some(found) = file.metadata().ok().filter(|found| found.is_file()) {
        use std::os::unix::fs::PermissionsExt;
        let mode = found.permissions().mode();
        if mode & 0o077 != 0 {
            let _ = file.set_permissions(fs::Permissions::from_mode(mode & 0o700));
        }
    }
    #[cfg(not(unix))]
    let _ = file;
}

/// A shell makes the file of `> save.json` readable by all.
pub fn close_standard_output_to_others() {
    #[cfg(unix)]
    if let Ok(output) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        close_to_others(&output.into());
    }
}
