//! Zip archives. A chart with its song is exported as one.

use std::error::Error;
use std::io::Write;

use rawzip::{CompressionMethod, ZipArchive, ZipArchiveWriter};

use super::{File, MAX_FILE_BYTES};
use crate::json::quoted;

pub const EXTENSION: &str = "toebeats";
const MAX_ENTRIES: usize = 100_000;

pub fn is_one(file: &File) -> bool {
    file.bytes.starts_with(b"PK") || [EXTENSION, "zip"].iter().any(|extension| file.has_extension(extension))
}

/// Nothing is compressed, since a song hardly would be.
pub fn pack(files: &[File]) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for file in files {
        let (mut entry, config) = archive.new_file(file.name.as_str()).start()?;
        let mut writer = config.wrap(&mut entry);
        writer.write_all(&file.bytes)?;
        let (_, descriptor) = writer.finish()?;
        entry.finish(descriptor)?;
    }
    Ok(archive.finish()?)
}

/// The error follows the archive's name. Entries' names are only ever looked up, and never written to.
pub fn unpack(bytes: &[u8]) -> Result<Vec<File>, String> {
    let damaged = |_| "is cut short, damaged or no zip archive".to_owned();
    let archive = ZipArchive::from_slice(bytes).map_err(damaged)?;
    let (mut entries, mut listed, mut size) = (archive.entries(), Vec::new(), 0_u64);
    while let Some(entry) = entries.next_entry().map_err(damaged)? {
        // Entries can overlap, so what is read counts as well as what comes out.
        size = size.saturating_add(entry.uncompressed_size_hint().max(entry.compressed_size_hint()));
        if size > MAX_FILE_BYTES as u64 || listed.len() >= MAX_ENTRIES {
            return Err(format!("unpacks to more than {} MB or {MAX_ENTRIES} files", MAX_FILE_BYTES >> 20));
        }
        listed.push(entry);
    }
    let mut files = Vec::new();
    for entry in listed.iter().filter(|entry| !entry.is_dir()) {
        let name = String::from_utf8_lossy(entry.file_path().as_bytes()).replace('\\', "/");
        let data = archive.get_entry(entry.wayfinder()).map_err(damaged)?.data();
        let bytes = match entry.compression_method() {
            CompressionMethod::STORE => Some(data.to_vec()),
            CompressionMethod::DEFLATE => miniz_oxide::inflate::decompress_to_vec_with_limit(
                data,
                entry.uncompressed_size_hint() as usize,
            )
            .ok(),
            _ => return Err(format!("holds {} in a compression other than deflate", quoted(&name))),
        };
        let bytes = bytes.filter(|bytes| rawzip::crc32(bytes) == entry.crc32());
        files.push(File {
            bytes: bytes.ok_or_else(|| format!("is damaged or locked at {}", quoted(&name)))?,
            name,
        });
    }
    Ok(files)
}
