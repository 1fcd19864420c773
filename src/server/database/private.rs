//! Keeps the club's files from the machine's other users. On Windows the user's data folder does that.

use std::fs::{self, File};
use std::io;
use std::path::Path;

/// An empty file that only this user can open.
pub fn create(path: &Path) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path).map(drop)
}

/// Creates the database's folder and file if need be. SQLite gives the file's mode to those that it adds.
pub fn prepare(database: &Path) -> io::Result<()> {
    let folder = database.parent().unwrap_or(database);
    fs::create_dir_all(folder)?;
    tighten(folder);
    if let Err(error) = create(database)
        && error.kind() != io::ErrorKind::AlreadyExists
    {
        return Err(error);
    }
    // Behind a link, the others are beside the real file.
    let real = fs::canonicalize(database).unwrap_or_else(|_| database.into());
    for ending in ["", "-wal", "-shm", "-journal"] {
        let mut name = real.clone().into_os_string();
        name.push(ending);
        tighten(Path::new(&name));
    }
    Ok(())
}

/// A club on a disk that knows no modes still opens.
#[cfg(unix)]
fn tighten(path: &Path) {
    use std::os::unix::fs::PermissionsExt;
    let Ok(mode) = fs::metadata(path).map(|facts| facts.permissions().mode()) else { return };
    if mode & 0o077 != 0
        && let Err(error) = fs::set_permissions(path, fs::Permissions::from_mode(mode & !0o077))
    {
        eprintln!("{}: warning: other users of this machine can read it: {error}", path.display());
    }
}

#[cfg(not(unix))]
fn tighten(_: &Path) {}
