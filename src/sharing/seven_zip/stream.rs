//! Unpacks one block of a 7z archive, from its start onwards.

use std::cell::RefCell;
use std::io::{self, BufReader, Read, SeekFrom};
use std::rc::Rc;

use lzma_rust2::filter::{bcj::BcjReader, delta::DeltaReader};
use lzma_rust2::{DICT_SIZE_MIN, Lzma2Reader, LzmaReader};

use super::header::{Block, Coder};
use crate::sharing::FileError;
use crate::sharing::archive::Seekable;

/// Twice that of 7-Zip's strongest setting.
pub const MAX_DICTIONARY: u64 = 512 << 20;

pub type Shared<'a> = Rc<RefCell<Box<dyn Seekable + 'a>>>;

/// Keeps a place of its own in a file that others read too.
struct Onwards<'a> {
    file: Shared<'a>,
    at: u64,
}

impl Read for Onwards<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut file = self.file.borrow_mut();
        let length = file.seek(SeekFrom::Start(self.at)).and_then(|_| file.read(buffer))?;
        self.at += length as u64;
        Ok(length)
    }
}

/// Adds its dictionary's size to `memory`.
fn decoder<'a>(
    coder: &Coder,
    packed: Box<dyn Read + 'a>,
    memory: &mut u64,
) -> Result<Box<dyn Read + 'a>, FileError> {
    let mut dictionary = |size: u64| match size.min(coder.size) {
        size @ ..=MAX_DICTIONARY => {
            *memory += size;
            Ok((size as u32).max(DICT_SIZE_MIN))
        }
        _ => Err(FileError::DictionaryTooLarge { megabytes: MAX_DICTIONARY >> 20 }),
    };
    Ok(match (&coder.method[..], &coder.properties[..]) {
        ([0], _) => packed,
        ([3], &[distance]) => Box::new(DeltaReader::new(packed, usize::from(distance) + 1)),
        ([3, 3, 1, 3], []) => Box::new(BcjReader::new_x86(packed, 0)),
        ([3, 1, 1], &[model, a, b, c, d]) => {
            let size = dictionary(u32::from_le_bytes([a, b, c, d]).into())?;
            let reader = LzmaReader::new_with_props(packed, coder.size, model, size, None);
            Box::new(reader.map_err(|_| FileError::Spoilt)?)
        }
        ([0x21], &[bits @ ..=40]) => {
            Box::new(Lzma2Reader::new(packed, dictionary(u64::from(2 | bits & 1) << (bits / 2 + 11))?, None))
        }
        _ => return Err(FileError::LockedSevenZip),
    })
}

pub struct Stream<'a> {
    unpacked: Box<dyn Read + 'a>,
    /// How many bytes have come out.
    pub at: u64,
    /// How many of them it may keep.
    pub dictionary: u64,
}

impl<'a> Stream<'a> {
    pub fn of(block: &Block, file: &Shared<'a>) -> Result<Self, FileError> {
        // A filter and a compressor, or a compressor and a cipher, are all that a pack of songs has.
        if !(1..=2).contains(&block.coders.len()) {
            return Err(FileError::LockedSevenZip);
        }
        let onwards = Onwards { file: Rc::clone(file), at: block.packed.start };
        let mut unpacked: Box<dyn Read + 'a> =
            Box::new(BufReader::new(onwards.take(block.packed.end - block.packed.start)));
        let mut dictionary = 0;
        for coder in &block.coders {
            unpacked = Box::new(decoder(coder, unpacked, &mut dictionary)?.take(coder.size.min(block.size)));
        }
        Ok(Self { unpacked, at: 0, dictionary })
    }

    fn copy(&mut self, length: u64, to: &mut dyn io::Write) -> Result<(), FileError> {
        let mut wanted = self.unpacked.by_ref().take(length);
        let copied = io::copy(&mut wanted, to);
        self.at += length - wanted.limit();
        copied.ok().filter(|&copied| copied == length).map(drop).ok_or(FileError::Spoilt)
    }

    /// `start` has not been passed yet.
    pub fn read(&mut self, start: u64, length: u64) -> Result<Vec<u8>, FileError> {
        let mut bytes = Vec::new();
        self.copy(start - self.at, &mut io::sink())?;
        self.copy(length, &mut bytes)?;
        Ok(bytes)
    }
}
