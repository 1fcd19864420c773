//! A file of lines that is only ever added to.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// The caller keeps other windows from writing meanwhile.
pub fn append(path: &Path, lines: &[u8]) -> io::Result<()> {
    let mut file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    let (length, mut last) = (file.metadata()?.len(), [b'\n']);
    if length > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    // A line that a kill has cut short must not swallow the next.
    let start: &[u8] = if last == [b'\n'] { b"" } else { b"\n" };
    let written = file.write_all(&[start, lines].concat()).and_then(|()| file.sync_data());
    // A full disk leaves no half of a line behind.
    written.inspect_err(|_| drop(file.set_len(length)))
}

/// The lines that lie wholly within its last `limit` bytes. A file that is not there has none.
pub fn end_of(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        opened => opened?,
    };
    let (start, mut bytes) = (file.metadata()?.len().saturating_sub(limit as u64), Vec::new());
    file.seek(SeekFrom::Start(start))?;
    file.take(limit as u64).read_to_end(&mut bytes)?;
    if start > 0 {
        bytes.drain(..bytes.iter().position(|&byte| byte == b'\n').unwrap_or(0));
    }
    Ok(bytes)
}
