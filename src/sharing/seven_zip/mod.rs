//! 7z archives. The crates for them link wasm-bindgen, which the page cannot load, so only LZMA is a crate's.
//!
//! Their files are mostly packed together, and one is reached only by unpacking all that lie before it. So what will
//! be wanted is fetched in one pass, and the files that were passed last are kept for a while.

mod header;
mod stream;

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::io::{Read, Seek, SeekFrom};
use std::rc::Rc;

use super::FileError;
use super::archive::{Seekable, crc32};
use header::{Block, Contents, Fault, Header, Part, START_BYTES};
use stream::{MAX_DICTIONARY, Shared, Stream};

pub const SIGNATURE: &[u8] = b"7z\xbc\xaf\x27\x1c";
const MAX_HEADER_BYTES: u64 = 32 << 20;
/// An archive may unpack to this much, or to this many times its own size.
const MAX_UNPACKED: u64 = 256 << 20;
const MAX_GROWTH: u64 = 20;
/// How many times over all of it may be unpacked, for files that are asked for out of order.
const MAX_PASSES: u64 = 12;
const MAX_FORESEEN_BYTES: u64 = 128 << 20;
/// How much is kept of the files that were passed last.
const RECENT_BYTES: u64 = 32 << 20;
/// Packers may sort files by their kind, so a place is kept among the songs, the pictures and so on.
const MAX_STREAMS: usize = 8;

#[derive(Default)]
struct Progress<'a> {
    /// Each with the index of its block. The one that was used last comes last.
    streams: Vec<(usize, Stream<'a>)>,
    /// By block, of those that are damaged: how far it is sound.
    damaged: BTreeMap<usize, u64>,
    /// How many more bytes may be unpacked.
    allowance: u64,
    /// These two are by file. A foreseen one may be only its start.
    foreseen: BTreeMap<usize, Vec<u8>>,
    recent: BTreeMap<usize, Vec<u8>>,
    /// The recent ones, oldest first.
    ages: VecDeque<usize>,
    recent_bytes: u64,
}

impl<'a> Progress<'a> {
    fn remember(&mut self, index: usize, bytes: Vec<u8>) {
        self.recent_bytes += bytes.len() as u64;
        self.recent.insert(index, bytes);
        self.ages.push_back(index);
        while self.recent_bytes > RECENT_BYTES && self.ages.len() > 1 {
            let oldest = self.ages.pop_front().and_then(|oldest| self.recent.remove(&oldest));
            self.recent_bytes -= oldest.map_or(0, |bytes| bytes.len() as u64);
        }
    }

    /// The stream that has the least way to go on to this part: its index, and how far it has come.
    fn nearest(&self, part: &Part) -> Option<(usize, u64)> {
        let streams = self.streams.iter().enumerate().filter(|(_, (block, _))| *block == part.block);
        let places = streams.map(|(index, (_, stream))| (index, stream.at));
        places.filter(|(_, at)| *at <= part.start).max_by_key(|(_, at)| *at)
    }

    fn make_room_for(&mut self, stream: &Stream<'a>) {
        let memory = |all: &[(usize, Stream)]| all.iter().map(|(_, kept)| kept.dictionary).sum::<u64>();
        while self.streams.len() >= MAX_STREAMS
            || !self.streams.is_empty() && memory(&self.streams) + stream.dictionary > MAX_DICTIONARY
        {
            self.streams.remove(0);
        }
    }
}

pub struct SevenZip<'a> {
    file: Shared<'a>,
    contents: Contents,
    progress: RefCell<Progress<'a>>,
}

fn checked(bytes: Vec<u8>, checksum: Option<u32>) -> Option<Vec<u8>> {
    checksum.is_none_or(|checksum| crc32(&bytes) == checksum).then_some(bytes)
}

/// The start of the file says where it lies.
fn header_bytes(file: &mut dyn Seekable) -> Option<Vec<u8>> {
    let (mut start, mut bytes) = ([0; START_BYTES as usize], Vec::new());
    file.rewind().and_then(|()| file.read_exact(&mut start)).ok()?;
    let number = |at: usize| start[at..].first_chunk().copied().map(u64::from_le_bytes);
    let (offset, size) = (number(12)?, number(20).filter(|&size| size <= MAX_HEADER_BYTES)?);
    file.seek(SeekFrom::Start(offset.checked_add(START_BYTES)?)).ok()?;
    file.take(size).read_to_end(&mut bytes).ok().filter(|&read| read as u64 == size)?;
    checked(bytes, start.last_chunk().copied().map(u32::from_le_bytes))
}

impl<'a> SevenZip<'a> {
    /// `too_large` is the error for more than `max_bytes` or `max_files`.
    pub fn open(
        mut file: Box<dyn Seekable + 'a>,
        (max_bytes, max_files): (u64, usize),
        too_large: FileError,
    ) -> Result<Self, FileError> {
        let room = MAX_UNPACKED.max(file.seek(SeekFrom::End(0))?.saturating_mul(MAX_GROWTH));
        let read = |bytes: Option<Vec<u8>>| {
            header::read(&bytes.ok_or(FileError::BrokenSevenZip)?, max_files).map_err(|fault| match fault {
                Fault::Damaged => FileError::BrokenSevenZip,
                Fault::TooManyFiles => too_large.clone(),
            })
        };
        let mut header = read(header_bytes(&mut *file))?;
        let file = Rc::new(RefCell::new(file));
        if let Header::Packed(block @ Block { size: ..=MAX_HEADER_BYTES, .. }) = &header {
            let bytes = Stream::of(block, &file)?.read(0, block.size).ok();
            header = read(bytes.and_then(|bytes| checked(bytes, block.checksum)))?;
        }
        let Header::Plain(contents) = header else { return Err(FileError::BrokenSevenZip) };
        let archive = Self { file, contents, progress: RefCell::default() };
        if archive.size() > max_bytes {
            return Err(too_large);
        } else if archive.size() > room {
            return Err(FileError::UnpacksTooLarge { megabytes: room >> 20 });
        }
        let allowance = MAX_PASSES * archive.size();
        archive.progress.replace(Progress { allowance, ..Progress::default() });
        Ok(archive)
    }

    /// Unpacked.
    pub fn size(&self) -> u64 {
        self.contents.blocks.iter().fold(0, |sum, block| block.size.saturating_add(sum))
    }

    /// Each name with its size, in the order of their indices.
    pub fn files(&self) -> impl Iterator<Item = (&str, u64)> {
        self.contents.files.iter().map(|(name, part)| (name.as_str(), part.size))
    }

    fn is_alone(&self, part: &Part) -> bool {
        self.contents.blocks[part.block].size == part.size
    }

    /// Goes on to a part of a shared block, or else begins that again.
    fn reach(&self, progress: &mut Progress<'a>, part: &Part, length: u64) -> Result<Vec<u8>, FileError> {
        let (block, end) = (&self.contents.blocks[part.block], part.start + length);
        if progress.damaged.get(&part.block).is_some_and(|&sound| end > sound) {
            return Err(FileError::Spoilt);
        }
        let mut stream = match progress.nearest(part) {
            Some((index, _)) => progress.streams.remove(index).1,
            None => Stream::of(block, &self.file)?,
        };
        progress.make_room_for(&stream);
        progress.allowance = progress.allowance.checked_sub(end - stream.at).ok_or(FileError::OutOfReach)?;
        let read = stream.read(part.start, length);
        if read.is_err() {
            progress.damaged.insert(part.block, stream.at);
        } else if stream.at < block.size {
            progress.streams.push((part.block, stream));
        }
        read
    }

    /// Fetches so many bytes of each of these files in one pass. What goes wrong shows when they are read.
    pub fn foresee(&self, wanted: BTreeMap<usize, u64>) {
        let (progress, mut room) = (&mut *self.progress.borrow_mut(), MAX_FORESEEN_BYTES);
        for (index, length) in wanted {
            let part = &self.contents.files[index].1;
            let length = length.min(part.size);
            if (1..=room).contains(&length)
                && !self.is_alone(part)
                && let Ok(bytes) = self.reach(progress, part, length)
            {
                progress.foreseen.insert(index, bytes);
                room -= length;
            }
        }
        progress.streams.clear();
    }

    /// Makes a file a recent one, and so too those just before it: a song's files are not asked for in order.
    fn fetch(&self, progress: &mut Progress<'a>, index: usize) -> Result<(), FileError> {
        let wanted = &self.contents.files[index].1;
        let (from, end) = (progress.nearest(wanted).map_or(0, |(_, at)| at), wanted.start + wanted.size);
        let from = from.max(end.saturating_sub(RECENT_BYTES / 4)).min(wanted.start);
        let earlier = (0..=index).rev().map(|index| (index, &self.contents.files[index].1));
        let near = earlier
            .filter(|(_, part)| part.size > 0)
            .take_while(|(_, part)| part.block == wanted.block && part.start >= from);
        for (index, part) in near.collect::<Vec<_>>().into_iter().rev() {
            if !progress.recent.contains_key(&index) {
                let bytes = self.reach(progress, part, part.size)?;
                progress.remember(index, bytes);
            }
        }
        Ok(())
    }

    /// Up to `length` bytes. Damage may show only in a file that is read whole.
    pub fn read_start(&self, index: usize, length: usize) -> Result<Vec<u8>, FileError> {
        let (part, progress) = (&self.contents.files[index].1, &mut *self.progress.borrow_mut());
        let length = part.size.min(length as u64);
        let start_of = |bytes: &Vec<u8>| bytes.get(..length as usize).map(Vec::from);
        let bytes = if length == 0 {
            Vec::new()
        } else if self.is_alone(part) {
            Stream::of(&self.contents.blocks[part.block], &self.file)?.read(0, length)?
        } else if let Some(bytes) = progress.foreseen.get(&index).and_then(start_of) {
            bytes
        } else {
            if !progress.recent.contains_key(&index) {
                self.fetch(progress, index)?;
            }
            progress.recent.get(&index).and_then(start_of).ok_or(FileError::Spoilt)?
        };
        checked(bytes, part.checksum.filter(|_| length == part.size)).ok_or(FileError::Spoilt)
    }
}
