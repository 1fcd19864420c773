//! Files that may be larger than the memory, read and written a piece at a time.

use std::fs::{self, File};
use std::io::{self, BufWriter, Cursor, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::private::Draft;
use crate::platform::{Saved, StorageError, Stored};
use crate::sharing::MAX_FILE_BYTES;
use crate::sharing::archive::Seekable;

pub struct FileReader {
    file: Box<dyn Seekable + Send>,
    size: u64,
    path: PathBuf,
}

impl FileReader {
    pub fn open(path: &Path) -> Stored<Self> {
        let unreadable = &StorageError::at(path);
        let file = File::open(path).map_err(unreadable)?;
        let found = file.metadata().map_err(unreadable)?;
        if found.is_file() {
            return Ok(Self { file: Box::new(file), size: found.len(), path: path.into() });
        }
        // A pipe can be read only from its start to its end.
        let mut bytes = Vec::new();
        file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        Ok(Self { size: bytes.len() as u64, file: Box::new(Cursor::new(bytes)), path: path.into() })
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    pub async fn read(&mut self, range: Range<u64>) -> Stored<Vec<u8>> {
        let unreadable = &StorageError::at(&self.path);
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
    pub fn create(path: &Path) -> Stored<Self> {
        let open = || -> io::Result<_> {
            if path.metadata().is_ok_and(|found| !found.is_file()) {
                return Ok((File::options().write(true).open(path)?, None));
            }
            let draft = Draft::of(path)?;
            Ok((draft.file.try_clone()?, Some(draft)))
        };
        let (file, draft) = open().map_err(StorageError::at(path))?;
        Ok(Self { out: BufWriter::new(file), draft, path: path.into() })
    }

    /// Under another name if this one is taken.
    pub fn beside_others(folder: &Path, name: &str) -> Stored<Self> {
        fs::create_dir_all(folder).map_err(StorageError::at(folder))?;
        let (mut path, mut copy) = (folder.join(name), 1);
        while path.exists() {
            copy += 1;
            path = folder.join(name.replacen('.', &format!("-{copy}."), 1));
        }
        Self::create(&path)
    }

    pub fn finish(mut self) -> Stored<Saved> {
        let finished = self.out.flush().and_then(|()| self.draft.map_or(Ok(()), Draft::finish));
        finished.map_err(StorageError::at(&self.path))?;
        Ok(Saved::At(self.path))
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
