//! Zip archives. A chart with its song is exported as one.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, Read, Seek, SeekFrom, Write};

use rawzip::{
    CompressionMethod, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder, ZipArchiveWriter, ZipLocator,
};

use super::{File, MAX_FILE_BYTES, folder_of};

pub const EXTENSION: &str = "toebeats";
const MAX_ENTRIES: usize = 100_000;
const MAX_UNPACKED: u64 = 4 << 30;
/// Of the files in and below a folder. A song's folder has far fewer, and each chart in it may ask.
const MAX_SEARCHED: usize = 1000;
const DAMAGED: &str = "is cut short, damaged or no zip archive";

pub trait Seekable: Read + Seek {}

impl<T: Read + Seek> Seekable for T {}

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

struct Source<'a>(RefCell<Box<dyn Seekable + 'a>>);

impl ReaderAt for Source<'_> {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        let mut file = self.0.borrow_mut();
        file.seek(SeekFrom::Start(offset)).and_then(|_| file.read(buffer))
    }
}

struct Entry {
    name: String,
    way: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    checksum: u32,
}

/// Unpacks only what is asked for, and only into memory: an entry's name is never a path on a disk.
pub struct Archive<'a> {
    zip: ZipArchive<Source<'a>>,
    /// By their names in lower case.
    entries: BTreeMap<String, Entry>,
}

/// The names of the files right in a folder, from a map by paths in lower case.
pub fn names_in<T>(paths: &BTreeMap<String, T>, folder: &str, path_of: impl Fn(&T) -> &str) -> Vec<String> {
    let folder = folder.to_lowercase();
    let below =
        paths.range(folder.clone()..).take_while(|(path, _)| path.starts_with(&folder)).take(MAX_SEARCHED);
    let within = below.filter(|(path, _)| folder_of(path) == folder).map(|(_, found)| path_of(found));
    within.map(|path| path[folder_of(path).len()..].to_owned()).collect()
}

/// Errors follow the archive's name, or the entry's.
impl<'a> Archive<'a> {
    pub fn open(mut file: Box<dyn Seekable + 'a>) -> Result<Self, String> {
        let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
        let end = file.seek(SeekFrom::End(0)).map_err(|error| format!("cannot be read: {error}"))?;
        let zip =
            ZipLocator::new().locate_in_reader(Source(file.into()), &mut buffer, end).map_err(|_| DAMAGED)?;
        let (mut listed, mut entries, mut total) = (zip.entries(&mut buffer), BTreeMap::new(), 0);
        for count in 0.. {
            let Some(entry) = listed.next_entry().map_err(|_| DAMAGED)? else { break };
            // Entries can overlap, so what is read counts as well as what comes out.
            let size = entry.uncompressed_size_hint().max(entry.compressed_size_hint());
            total = size.saturating_add(total);
            if size > MAX_FILE_BYTES as u64 || total > MAX_UNPACKED || count >= MAX_ENTRIES {
                let (file, all) = (MAX_FILE_BYTES >> 20, MAX_UNPACKED >> 30);
                return Err(format!(
                    "unpacks to more than {file} MB in a file, {all} GB in all or {MAX_ENTRIES} files"
                ));
            }
            let name = String::from_utf8_lossy(entry.file_path().as_bytes())
                .replace('\\', "/")
                .trim_start_matches("./")
                .to_owned();
            if !name.ends_with('/') {
                let (way, method, checksum) = (entry.wayfinder(), entry.compression_method(), entry.crc32());
                entries.insert(name.to_lowercase(), Entry { name, way, method, checksum });
            }
        }
        Ok(Self { zip, entries })
    }

    /// Each name, with its size.
    pub fn entries(&self) -> impl Iterator<Item = (&str, u64)> {
        self.entries.values().map(|entry| {
            (entry.name.as_str(), entry.way.uncompressed_size_hint().max(entry.way.compressed_size_hint()))
        })
    }

    pub fn files_in(&self, folder: &str) -> Vec<String> {
        names_in(&self.entries, folder, |entry| &entry.name)
    }

    fn find(&self, name: &str) -> Result<&Entry, String> {
        self.entries.get(&name.to_lowercase()).ok_or("is missing from the archive".into())
    }

    pub fn check(&self, name: &str) -> Result<(), String> {
        self.find(name).map(drop)
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>, String> {
        let entry = self.find(name)?;
        unpack(&self.zip, entry.way, entry.method, entry.checksum)
    }
}

/// The error follows the entry's name.
pub fn unpack(
    zip: &ZipArchive<impl ReaderAt>,
    way: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    checksum: u32,
) -> Result<Vec<u8>, String> {
    let mut data = Vec::new();
    let stored = zip.get_entry(way).ok().and_then(|found| found.reader().read_to_end(&mut data).ok());
    let limit = way.uncompressed_size_hint() as usize;
    let bytes = match method {
        CompressionMethod::STORE => stored.and(Some(data)),
        CompressionMethod::DEFLATE => miniz_oxide::inflate::decompress_to_vec_with_limit(&data, limit).ok(),
        _ => return Err("is locked, or compressed by other means than deflate".into()),
    };
    bytes.filter(|bytes| rawzip::crc32(bytes) == checksum).ok_or("is damaged or locked in its archive".into())
}
