//! Files that may be larger than the memory. The page holds them as blobs, which it can leave on the disk.

use std::io::{self, Write};
use std::ops::Range;

use super::page;
use super::wire::Blob;
use crate::platform::{Saved, StorageError, Stored};

const PIECE_BYTES: usize = 4 << 20;

pub struct FileReader {
    blob: Blob,
    size: u64,
}

impl FileReader {
    pub(super) fn of((blob, size): (Blob, f64)) -> Self {
        Self { blob, size: size as u64 }
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    pub async fn read(&mut self, range: Range<u64>) -> Stored<Vec<u8>> {
        Ok(page::read_blob(&self.blob, range.start as f64, range.end as f64).await?)
    }
}

pub struct FileWriter {
    name: String,
    blobs: Vec<Blob>,
    piece: Vec<u8>,
}

impl FileWriter {
    pub fn download(name: &str) -> Self {
        Self { name: name.into(), blobs: Vec::new(), piece: Vec::new() }
    }

    pub fn finish(mut self) -> Stored<Saved> {
        self.flush().map_err(|_| StorageError::Full)?;
        page::download(&self.name, &self.blobs).map_err(|_| StorageError::Full)?;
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
        self.blobs.push(page::make_blob(&self.piece).map_err(|_| io::ErrorKind::StorageFull)?);
        self.piece.clear();
        Ok(())
    }
}
