//! Files that may be larger than the memory. The page holds them as blobs, which it can leave on the disk.

use std::io::{self, Write};
use std::ops::Range;

use super::page::PageJob;
use crate::platform::{Saved, StorageError, Stored};

const PIECE_BYTES: usize = 4 << 20;

pub struct FileReader {
    blob: PageJob,
    size: u64,
}

impl FileReader {
    /// From a job that gives a blob, or fails with no cause.
    pub(super) fn of(blob: PageJob) -> Option<Self> {
        let size = String::from_utf8(blob.at_once().ok()?).ok()?.parse().ok()?;
        Some(Self { blob, size })
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    pub async fn read(&mut self, range: Range<u64>) -> Stored<Vec<u8>> {
        let job = PageJob::start("readBlob", &format!("{} {} {}", self.blob.0, range.start, range.end));
        job.finish().await.map_err(|_| StorageError::Blocked)
    }
}

pub struct FileWriter {
    name: String,
    blobs: Vec<PageJob>,
    piece: Vec<u8>,
}

impl FileWriter {
    pub fn download(name: &str) -> Self {
        Self { name: name.into(), blobs: Vec::new(), piece: Vec::new() }
    }

    pub fn finish(mut self) -> Stored<Saved> {
        self.flush().map_err(|_| StorageError::Full)?;
        let blobs: Vec<String> = self.blobs.iter().map(|blob| blob.0.to_string()).collect();
        PageJob::with("downloadBlobs", &self.name, blobs.join(" ").as_bytes())
            .at_once()
            .map_err(|_| StorageError::Full)?;
        Ok(Saved::Downloading(self.name))
    }
}

impl Write for FileWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken = bytes.len().min(PIECE_BYTES - self.piece.len());
        self.piece.extend_from_slice(&bytes[..taken]);
        if self.piece.len() == PIECE_BYTES {
            self.flush()?;
        }
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        let blob = PageJob::with("makeBlob", "", &self.piece);
        blob.at_once().map_err(io::Error::other)?;
        self.blobs.push(blob);
        self.piece.clear();
        Ok(())
    }
}
