//! Zip and 7z archives. A chart with its song is exported as a zip.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, Read, Seek, SeekFrom, Write};

use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::extra_fields::ExtraFieldId;
use rawzip::{
    CompressionMethod, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder, ZipArchiveWriter, ZipFileHeaderRecord,
    ZipLocator,
};

use super::seven_zip::{self, SevenZip};
use super::{File, FileError, MAX_FILE_BYTES, encoding, folder_of};
use crate::audio::container::kind_of;

pub const EXTENSION: &str = "toebeats";
const MAX_ENTRIES: usize = 100_000;
const MAX_UNPACKED: u64 = 4 << 30;
/// An archive may unpack to more than that, up to this many times its own size.
const MAX_GROWTH: u64 = 4;
/// Of the files in and below a folder. A song's folder has far fewer, and each chart in it may ask.
const MAX_SEARCHED: usize = 1000;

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
    size: u64,
    /// Its place in the archive's own list.
    index: usize,
}

enum Packing<'a> {
    Zip(ZipArchive<Source<'a>>, Vec<(ZipArchiveEntryWayfinder, CompressionMethod, u32)>),
    SevenZip(SevenZip<'a>),
}

/// Unpacks only what is asked for, and only into memory: an entry's name is never a path on a disk.
pub struct Archive<'a> {
    packing: Packing<'a>,
    /// By their names in lower case.
    entries: BTreeMap<String, Entry>,
}

/// Whether a file that begins so is an archive.
pub fn has_signature(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04") || start.starts_with(seven_zip::SIGNATURE)
}

/// The names of the files whose paths begin with `start` and lie right in its folder. The map is by paths in lower case.
pub fn names_in<T>(paths: &BTreeMap<String, T>, start: &str, path_of: impl Fn(&T) -> &str) -> Vec<String> {
    let start = start.to_lowercase();
    let below =
        paths.range(start.clone()..).take_while(|(path, _)| path.starts_with(&start)).take(MAX_SEARCHED);
    let within =
        below.filter(|(path, _)| folder_of(path) == folder_of(&start)).map(|(_, found)| path_of(found));
    within.map(|path| path[folder_of(path).len()..].to_owned()).collect()
}

pub fn crc32(bytes: &[u8]) -> u32 {
    // rawzip's is faster by tables of 16 KB, which would hold up the page's start.
    #[cfg(all(target_arch = "wasm32", feature = "game"))]
    return const { crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC) }.checksum(bytes);
    #[cfg(not(all(target_arch = "wasm32", feature = "game")))]
    rawzip::crc32(bytes)
}

/// Some packers give a name in a legacy encoding again as UTF-8, after a version and the first one's checksum.
fn spelling_of(record: &ZipFileHeaderRecord) -> Vec<u8> {
    let plain = record.file_path().as_bytes().to_vec();
    let header = [&[1][..], &crc32(&plain).to_le_bytes()].concat();
    let again = record.extra_fields().find(|(id, _)| *id == ExtraFieldId::INFO_ZIP_UNICODE_PATH);
    again.and_then(|(_, data)| data.strip_prefix(&header[..])).map_or(plain, Vec::from)
}

/// Names the entries from their spellings, so that no file hides another. Each comes with its size.
fn by_name(listed: Vec<(Vec<u8>, u64)>) -> BTreeMap<String, Entry> {
    let spellings = || listed.iter().map(|(spelling, _)| &spelling[..]);
    let legacy: Vec<&[u8]> = spellings().filter(|spelling| encoding::is_legacy(spelling)).collect();
    // osu! writes Shift-JIS, wherever it runs.
    let country = spellings().any(|spelling| spelling.ends_with(b".osu")).then_some(&b"jp"[..]);
    let detected = encoding::detect(&legacy.join(&b'\n'), country);
    let mut entries = BTreeMap::new();
    for (index, (spelling, size)) in listed.into_iter().enumerate().rev() {
        let encoding = if encoding::is_legacy(&spelling) { detected } else { encoding_rs::UTF_8 };
        let name = encoding.decode(&spelling).0.replace('\\', "/").trim_start_matches("./").to_owned();
        let mut entry = Entry { name, size, index };
        if entry.name.ends_with('/') {
            continue;
        }
        if entries.contains_key(&entry.name.to_lowercase()) {
            let at = entry.name.rfind('.').filter(|&at| at > folder_of(&entry.name).len());
            entry.name.insert_str(at.unwrap_or(entry.name.len()), &format!(" ({})", index + 1));
        }
        entries.insert(entry.name.to_lowercase(), entry);
    }
    entries
}

impl<'a> Archive<'a> {
    pub fn open(mut file: Box<dyn Seekable + 'a>) -> Result<Self, FileError> {
        let (mut buffer, mut start) = (vec![0; rawzip::RECOMMENDED_BUFFER_SIZE], Vec::new());
        let end = file
            .rewind()
            .and_then(|()| file.by_ref().take(1024).read_to_end(&mut start))
            .and_then(|_| file.seek(SeekFrom::End(0)))?;
        let room = MAX_UNPACKED.max(MAX_GROWTH * end);
        let too_large = FileError::ArchiveTooLarge { gigabytes: room >> 30, files: MAX_ENTRIES };
        if start.starts_with(seven_zip::SIGNATURE) {
            let archive = SevenZip::open(file, (room, MAX_ENTRIES), too_large)?;
            let entries = by_name(archive.files().map(|(name, size)| (name.into(), size)).collect());
            return Ok(Self { packing: Packing::SevenZip(archive), entries });
        }
        let located = ZipLocator::new().locate_in_reader(Source(file.into()), &mut buffer, end);
        let zip = located.map_err(|_| match kind_of(&start) {
            Some(kind) if !start.starts_with(b"PK") => FileError::OtherThanArchive(kind),
            _ => FileError::NoArchive,
        })?;
        let (mut records, mut total) = (zip.entries(&mut buffer), 0);
        let (mut listed, mut places) = (Vec::new(), Vec::new());
        while let Some(record) = records.next_entry().map_err(|_| FileError::NoArchive)? {
            let way = record.wayfinder();
            // Entries can overlap, so what is read counts as well as what comes out.
            let size = way.uncompressed_size_hint().max(way.compressed_size_hint());
            // A larger one, such as a song's video, is never unpacked.
            if size <= MAX_FILE_BYTES as u64 {
                total += size;
            }
            if total > room || listed.len() >= MAX_ENTRIES {
                return Err(too_large);
            }
            listed.push((spelling_of(&record), size));
            places.push((way, record.compression_method(), record.crc32()));
        }
        Ok(Self { packing: Packing::Zip(zip, places), entries: by_name(listed) })
    }

    /// How much may have to be unpacked on the way to the files that are asked for.
    pub fn overhead(&self) -> u64 {
        if let Packing::SevenZip(archive) = &self.packing { archive.size() } else { 0 }
    }

    /// Says how many bytes of each file will be asked for, so that a 7z archive is gone through only once.
    pub fn foresee(&self, length_of: impl Fn(&str) -> u64) {
        if let Packing::SevenZip(archive) = &self.packing {
            archive
                .foresee(self.entries.values().map(|entry| (entry.index, length_of(&entry.name))).collect());
        }
    }

    /// Each name, with its size.
    pub fn entries(&self) -> impl Iterator<Item = (&str, u64)> {
        self.entries.values().map(|entry| (entry.name.as_str(), entry.size))
    }

    /// As [`names_in`].
    pub fn names_from(&self, start: &str) -> Vec<String> {
        names_in(&self.entries, start, |entry| &entry.name)
    }

    fn find(&self, name: &str) -> Result<&Entry, FileError> {
        let entry = self.entries.get(&name.to_lowercase()).ok_or(FileError::MissingFromArchive)?;
        if entry.size > MAX_FILE_BYTES as u64 {
            return Err(FileError::UnpacksTooLarge { megabytes: MAX_FILE_BYTES as u64 >> 20 });
        }
        Ok(entry)
    }

    pub fn check(&self, name: &str) -> Result<(), FileError> {
        self.find(name).map(drop)
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>, FileError> {
        self.read_start(name, usize::MAX)
    }

    /// Up to `length` bytes. Damage shows only in a file that is read whole.
    pub fn read_start(&self, name: &str, length: usize) -> Result<Vec<u8>, FileError> {
        let index = self.find(name)?.index;
        match &self.packing {
            Packing::SevenZip(archive) => archive.read_start(index, length),
            Packing::Zip(zip, places) => match places[index] {
                (way, method, _) if (length as u64) < way.uncompressed_size_hint() => {
                    unpack_start(zip, way, method, length)
                }
                (way, method, checksum) => unpack(zip, way, method, checksum),
            },
        }
    }
}

fn unpack_start(
    zip: &ZipArchive<impl ReaderAt>,
    way: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    length: usize,
) -> Result<Vec<u8>, FileError> {
    // No packer spends two bytes on one, but a short file's tables may.
    let (mut data, packed) = (Vec::new(), (length as u64).saturating_mul(2).saturating_add(1024));
    zip.get_entry(way)
        .map_err(|_| FileError::Spoilt)?
        .reader()
        .take(packed)
        .read_to_end(&mut data)
        .map_err(|_| FileError::Spoilt)?;
    let mut bytes = match method {
        CompressionMethod::STORE => data,
        CompressionMethod::DEFLATE => {
            decompress_to_vec_with_limit(&data, length).unwrap_or_else(|error| error.output)
        }
        _ => return Err(FileError::Locked),
    };
    bytes.truncate(length);
    Ok(bytes)
}

pub fn unpack(
    zip: &ZipArchive<impl ReaderAt>,
    way: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    checksum: u32,
) -> Result<Vec<u8>, FileError> {
    let bytes = unpack_start(zip, way, method, way.uncompressed_size_hint() as usize)?;
    if crc32(&bytes) == checksum { Ok(bytes) } else { Err(FileError::Spoilt) }
}
