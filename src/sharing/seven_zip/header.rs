//! A 7z archive's table of contents. `None` stands for one that is damaged.

use std::ops::Range;

pub const START_BYTES: u64 = 32;
/// Packers chain five at most.
const MAX_CODERS: usize = 16;

const END: u8 = 0;
const HEADER: u8 = 1;
const ARCHIVE_PROPERTIES: u8 = 2;
const STREAMS: u8 = 4;
const FILES: u8 = 5;
const PACKS: u8 = 6;
const BLOCKS: u8 = 7;
const PARTS: u8 = 8;
const SIZES: u8 = 9;
const CHECKSUMS: u8 = 10;
const CHAINS: u8 = 11;
const UNPACKED_SIZES: u8 = 12;
const PART_COUNTS: u8 = 13;
const NO_DATA: u8 = 14;
const EMPTY_FILES: u8 = 15;
const NAMES: u8 = 17;
const PACKED_HEADER: u8 = 23;

#[derive(Clone, Default)]
pub struct Coder {
    pub method: Vec<u8>,
    pub properties: Vec<u8>,
    /// Of what comes out of it.
    pub size: u64,
}

/// Files that were packed as one run of bytes.
#[derive(Default)]
pub struct Block {
    /// In the archive.
    pub packed: Range<u64>,
    /// In the order in which they unpack. Empty if they branch, as they do for programs.
    pub coders: Vec<Coder>,
    pub size: u64,
    pub checksum: Option<u32>,
}

/// Where a file's bytes are.
#[derive(Clone, Default)]
pub struct Part {
    pub block: usize,
    pub start: u64,
    pub size: u64,
    pub checksum: Option<u32>,
}

#[derive(Default)]
pub struct Contents {
    pub blocks: Vec<Block>,
    /// Without folders. Those that have bytes are in the order of these.
    pub files: Vec<(String, Part)>,
}

pub enum Header {
    Plain(Contents),
    /// The block that holds the plain one.
    Packed(Block),
}

/// A block's coders as they are listed.
struct Chain {
    coders: Vec<Coder>,
    outputs: usize,
    packs: usize,
    /// Each is an input, and the output that feeds it.
    links: Vec<(usize, usize)>,
}

impl Chain {
    fn block(&self, sizes: &[u64], packed: Range<u64>, checksum: Option<u32>) -> Option<Block> {
        let last = (0..self.outputs).find(|output| self.links.iter().all(|link| link.1 != *output))?;
        let mut block = Block { packed, size: sizes[last], checksum, coders: Vec::new() };
        if self.packs == 1 && self.outputs == self.coders.len() {
            let feeder = |coder: &usize| self.links.iter().find(|link| link.0 == *coder).map(|link| link.1);
            for index in std::iter::successors(Some(last), feeder).take(self.outputs) {
                block.coders.insert(0, Coder { size: *sizes.get(index)?, ..self.coders[index].clone() });
            }
        }
        Some(block)
    }
}

struct Reader<'a> {
    rest: &'a [u8],
    /// The longest that a list may be.
    most: usize,
    is_too_long: bool,
}

fn bit(bits: &[u8], index: usize) -> bool {
    bits.get(index / 8).is_some_and(|byte| byte & (0x80 >> (index % 8)) != 0)
}

impl<'a> Reader<'a> {
    fn bytes(&mut self, length: usize) -> Option<&'a [u8]> {
        self.rest.split_off(..length)
    }

    fn byte(&mut self) -> Option<u8> {
        self.rest.split_off_first().copied()
    }

    /// Passes over the tag if it is next.
    fn has(&mut self, tag: u8) -> bool {
        self.rest.first() == Some(&tag) && self.byte().is_some()
    }

    fn expect(&mut self, tag: u8) -> Option<()> {
        self.has(tag).then_some(())
    }

    /// The first byte's leading ones count the bytes that follow, and its other bits are the highest.
    fn number(&mut self) -> Option<u64> {
        let first = self.byte()?;
        let more = first.leading_ones();
        let high = u64::from(first) & (0xff >> more);
        Some(
            self.bytes(more as usize)?.iter().rev().fold(high, |number, &byte| number << 8 | u64::from(byte)),
        )
    }

    fn below(&mut self, limit: usize) -> Option<usize> {
        usize::try_from(self.number()?).ok().filter(|&number| number < limit)
    }

    fn count(&mut self) -> Option<usize> {
        let count = self.number()?;
        self.is_too_long = count > self.most as u64;
        (!self.is_too_long).then_some(count as usize)
    }

    fn numbers(&mut self, count: usize) -> Option<Vec<u64>> {
        (0..count).map(|_| self.number()).collect()
    }

    fn sized(&mut self) -> Option<&'a [u8]> {
        let length = self.below(usize::MAX)?;
        self.bytes(length)
    }

    fn checksums(&mut self, count: usize) -> Option<Vec<Option<u32>>> {
        if !self.has(CHECKSUMS) {
            return Some(vec![None; count]);
        }
        let given = if self.byte()? == 0 { Some(self.bytes(count.div_ceil(8))?) } else { None };
        let checksum = |index| match given {
            Some(bits) if !bit(bits, index) => Some(None),
            _ => Some(Some(u32::from_le_bytes(*self.bytes(4)?.first_chunk()?))),
        };
        (0..count).map(checksum).collect()
    }

    /// Where each packed stream lies in the archive.
    fn packs(&mut self) -> Option<Vec<Range<u64>>> {
        let (mut at, count) = (self.number()?.checked_add(START_BYTES)?, self.count()?);
        self.expect(SIZES)?;
        let next = |size| {
            let start = at;
            at = at.checked_add(size)?;
            Some(start..at)
        };
        let packs = self.numbers(count)?.into_iter().map(next).collect();
        self.checksums(count)?;
        self.expect(END).and(packs)
    }

    fn chain(&mut self) -> Option<Chain> {
        let (mut coders, mut inputs, mut outputs) = (Vec::new(), 0, 0);
        for _ in 0..self.below(MAX_CODERS)? {
            let flags = self.byte()?;
            let (method, branches) = (self.bytes(usize::from(flags & 0xf))?.into(), flags & 0x10 != 0);
            for streams in [&mut inputs, &mut outputs] {
                *streams += if branches { self.below(MAX_CODERS)? } else { 1 };
            }
            let properties = if flags & 0x20 == 0 { Vec::new() } else { self.sized()?.into() };
            coders.push(Coder { method, properties, size: 0 });
        }
        let link = |_| Some((self.below(inputs)?, self.below(outputs)?));
        let links = (0..outputs.checked_sub(1)?).map(link).collect::<Option<Vec<_>>>()?;
        let packs = inputs.checked_sub(links.len()).filter(|&packs| packs > 0)?;
        self.numbers(if packs > 1 { packs } else { 0 })?;
        Some(Chain { coders, outputs, packs, links })
    }

    fn blocks(&mut self, mut packs: &[Range<u64>]) -> Option<Vec<Block>> {
        self.expect(CHAINS)?;
        let count = self.count()?;
        // Anything else says that they are listed elsewhere, which no packer does.
        self.expect(0)?;
        let chains = (0..count).map(|_| self.chain()).collect::<Option<Vec<_>>>()?;
        self.expect(UNPACKED_SIZES)?;
        let sizes = chains.iter().map(|chain| self.numbers(chain.outputs)).collect::<Option<Vec<_>>>()?;
        let checksums = self.checksums(count)?;
        self.expect(END)?;
        let block = |((chain, sizes), checksum): ((&Chain, &Vec<u64>), _)| {
            chain.block(sizes, packs.split_off(..chain.packs)?[0].clone(), checksum)
        };
        chains.iter().zip(&sizes).zip(checksums).map(block).collect()
    }

    /// With no list of them, each block is one.
    fn parts(&mut self, blocks: &[Block]) -> Option<Vec<Part>> {
        let is_listed = self.has(PARTS);
        let counts = if is_listed && self.has(PART_COUNTS) {
            blocks.iter().map(|_| self.count()).collect::<Option<Vec<_>>>()?
        } else {
            vec![1; blocks.len()]
        };
        let (has_sizes, mut parts) = (is_listed && self.has(SIZES), Vec::new());
        for (index, (block, count)) in blocks.iter().zip(counts).enumerate() {
            self.is_too_long = parts.len() + count > self.most;
            if self.is_too_long || count > 1 && !has_sizes {
                return None;
            }
            let (mut start, checksum) = (0, block.checksum.filter(|_| count == 1));
            for number in 1..=count {
                let left = block.size - start;
                let size = if number == count { left } else { self.number().filter(|&size| size <= left)? };
                parts.push(Part { block: index, start, size, checksum });
                start += size;
            }
        }
        if is_listed {
            let unchecked: Vec<_> = parts.iter_mut().filter(|part| part.checksum.is_none()).collect();
            for (checksum, part) in self.checksums(unchecked.len())?.into_iter().zip(unchecked) {
                part.checksum = checksum;
            }
            self.expect(END)?;
        }
        Some(parts)
    }

    fn streams(&mut self) -> Option<(Vec<Block>, Vec<Part>)> {
        let packs = if self.has(PACKS) { self.packs()? } else { Vec::new() };
        let blocks = if self.has(BLOCKS) { self.blocks(&packs)? } else { Vec::new() };
        let parts = self.parts(&blocks)?;
        self.expect(END).map(|()| (blocks, parts))
    }

    fn files(&mut self, parts: Vec<Part>) -> Option<Vec<(String, Part)>> {
        let count = self.count()?;
        let [mut no_data, mut empty_files, mut names]: [&[u8]; 3] = [&[]; 3];
        while !self.has(END) {
            match (self.byte()?, self.sized()?) {
                (NO_DATA, bits) => no_data = bits,
                (EMPTY_FILES, bits) => empty_files = bits,
                (NAMES, text) => names = text.strip_prefix(&[0])?,
                _ => {}
            }
        }
        let letters: Vec<u16> = names.as_chunks().0.iter().map(|pair| u16::from_le_bytes(*pair)).collect();
        let (mut names, mut parts, mut empties) =
            (letters.split(|&letter| letter == 0), parts.into_iter(), 0..);
        let mut files = Vec::new();
        for index in 0..count {
            let name = String::from_utf16_lossy(names.next()?);
            if !bit(no_data, index) {
                files.push((name, parts.next()?));
            } else if bit(empty_files, empties.next()?) {
                files.push((name, Part::default()));
            }
        }
        Some(files)
    }

    fn header(&mut self) -> Option<Header> {
        if self.rest.is_empty() {
            return Some(Header::Plain(Contents::default()));
        } else if self.has(PACKED_HEADER) {
            return self.streams()?.0.into_iter().next().map(Header::Packed);
        }
        self.expect(HEADER)?;
        if self.has(ARCHIVE_PROPERTIES) {
            while !self.has(END) {
                self.byte().and_then(|_| self.sized())?;
            }
        }
        let (blocks, parts) = if self.has(STREAMS) { self.streams()? } else { Default::default() };
        let files = if self.has(FILES) { self.files(parts)? } else { Vec::new() };
        Some(Header::Plain(Contents { blocks, files }))
    }
}

pub enum Fault {
    Damaged,
    TooManyFiles,
}

pub fn read(bytes: &[u8], max_files: usize) -> Result<Header, Fault> {
    let mut reader = Reader { rest: bytes, most: max_files, is_too_long: false };
    let header = reader.header();
    header.ok_or(if reader.is_too_long { Fault::TooManyFiles } else { Fault::Damaged })
}
