//! Files that may be larger than the memory, read and written a piece at a time.

use std::fs::{self, File};
use std::io::{self, BufWriter, Cursor, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::files::downloads;
use super::private::Draft;
use crate::sharing::MAX_FILE_BYTES;
use crate::sharing::archive::Seekable;

pub struct FileReader {
    file: Box<dyn Seekable + Send>,
    size: u64,
}

fn unreadable(error: io::Error) -> String {
    format!("cannot be read: {error}")
}

impl FileReader {
    pub fn open(path: &Path) -> Result<Self, String> {
        let file = File::open(path).map_err(unreadable)?;
        let found = file.metadata().map_err(unreadable)?;
        if found.is_file() {
            return Ok(Self { file: Box::new(file), size: found.len() });
        }
        // A pipe can be read only from its start to its end.
        let mut bytes = Vec::new();
        file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        Ok(Self { size: bytes.len() as u64, file: Box::new(Cursor::new(bytes)) })
    }

    /// `None` if the dialog is cancelled.
    pub async fn choose() -> Option<Result<Self, String>> {
        Some(Self::open(rfd::AsyncFileDialog::new().pick_file().await?.path()))
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    pub async fn read(&mut self, range: Range<u64>) -> Result<Vec<u8>, String> {
        let mut bytes = vec![0; (range.end - range.start) as usize];
        self.file.seek(SeekFrom::Start(range.start)).map_err(unreadable)?;
        self.file.read_exact(&mut bytes).map_err(unreadable)?;
        Ok(bytes)
    }
}

/// Leaves nothing behind unless it is finished.
pub struct FileWriter {
    out: BufWriter<File>,
    /// `None` for a pipe or a device.
    draft: Option<Draft>,
    path: PathBuf,
}

impl FileWriter {
    pub fn create(path: &Path) -> Result<Self, String> {
        let open = || -> io::Result<_> {
            if path.metadata().is_ok_and(|found| !found.is_file()) {
                return Ok((File::options().write(true).open(path)?, None));
            }
            let draft = Draft::of(path)?;
            Ok((draft.file.try_clone()?, Some(draft)))
        };
        let (file, draft) =
            open().map_err(|error| format!("{}: cannot be written: {error}", path.display()))?;
        Ok(Self { out: BufWriter::new(file), draft, path: path.into() })
    }

    /// Among the downloads, under another name if this one is taken.
    pub fn download(name: &str) -> Result<Self, String> {
        let folder = downloads();
        fs::create_dir_all(&folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        let (mut path, mut copy) = (folder.join(name), 1);
        while path.exists() {
            copy += 1;
            path = folder.join(name.replacen('.', &format!("-{copy}."), 1));
        }
        Self::create(&path)
    }

    /// Gives what to tell the player.
    pub fn finish(mut self) -> Result<String, String> {
        let finished = self.out.flush().and_then(|()| self.draft.map_or(Ok(()), Draft::finish));
        finished.map_err(|error| format!("{}: {error}", self.path.display()))?;
        Ok(format!("Saved as {}", self.path.display()))
    }
}

impl Write for FileWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
