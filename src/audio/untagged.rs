//! A sound file without its tags, for a decoder that has stumbled over them.

use super::mp3::after_tags;
use super::mp4::Mp4;

const LAST_BLOCK: u8 = 0x80;
/// A FLAC file's mark and its first block, which describes the sound.
const FLAC_HEAD: usize = 42;

fn flac(file: &[u8]) -> Option<Vec<u8>> {
    let mut rest = &file[4..];
    loop {
        let &[kind, high, middle, low] = rest.first_chunk()?;
        rest = rest.get(4 + u32::from_be_bytes([0, high, middle, low]) as usize..)?;
        if kind & LAST_BLOCK != 0 {
            let mut copy = [file.get(..FLAC_HEAD)?, rest].concat();
            copy[4] |= LAST_BLOCK;
            return Some(copy);
        }
    }
}

/// `None` if there is nothing to take out.
pub fn copy_of(file: &[u8]) -> Option<Vec<u8>> {
    let bytes = after_tags(file)?;
    if bytes.starts_with(b"fLaC") {
        return flac(bytes);
    }
    // The sound is found by its place in the file, so the tags' box stays, under a kind that means padding.
    if let Some(kind_at) = Mp4::place_of_tags(bytes) {
        let mut copy = bytes.to_vec();
        copy.get_mut(kind_at..kind_at + 4)?.copy_from_slice(b"free");
        return Some(copy);
    }
    (bytes.len() < file.len()).then(|| bytes.to_vec())
}
