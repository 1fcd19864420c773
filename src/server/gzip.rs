//! Bytes in memory, to gzip and back.

use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

pub fn compress(bytes: &[u8], level: Compression) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), level);
    encoder.write_all(bytes)?;
    encoder.finish()
}

pub fn expand(gzipped: &[u8]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    GzDecoder::new(gzipped).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Of what it expands to, which its last four bytes say.
pub fn length_of(gzipped: &[u8]) -> u64 {
    gzipped.last_chunk().map_or(0, |&length| u32::from_le_bytes(length).into())
}
