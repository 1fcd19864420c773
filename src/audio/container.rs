//! What a sound file says of itself. Browsers decode a file that is cut short without a word, and one of many
//! hours until they run out of memory, so this asks first.

pub const FORMATS: &str = "ogg, mp3, flac or wav";
pub const CUT_SHORT: &str = "is cut short: its end is missing";
/// An Ogg page's header, without its table of segments.
const PAGE_HEADER: usize = 27;
/// How far into a file its first MP3 frame may lie, after its tag.
const MAX_JUNK: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Container {
    pub extension: &'static str,
    /// How long it should last, or 0 if it does not say.
    pub seconds: f64,
}

fn little(bytes: &[u8], at: usize, length: usize) -> Option<u64> {
    Some(bytes.get(at..)?.get(..length)?.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte)))
}

fn big(bytes: &[u8], at: usize, length: usize) -> Option<u64> {
    Some(little(bytes, at, length)?.swap_bytes() >> (64 - 8 * length))
}

fn ratio(count: u64, per_second: u64) -> f64 {
    if per_second == 0 { 0.0 } else { count as f64 / per_second as f64 }
}

impl Container {
    /// The error follows the file's name.
    pub fn of(file: &[u8]) -> Result<Self, String> {
        let tag_length = match file {
            [] => return Err("is empty".into()),
            [b'I', b'D', b'3', _, _, _, size @ ..] => {
                10 + size.iter().take(4).fold(0, |size, byte| size << 7 | usize::from(byte & 0x7f))
            }
            _ => 0,
        };
        let bytes = file.get(tag_length..).ok_or(CUT_SHORT)?;
        let (extension, seconds) = match bytes {
            [b'O', b'g', b'g', b'S', ..] => ("ogg", ogg(bytes)?),
            [b'f', b'L', b'a', b'C', ..] => {
                ("flac", big(bytes, 18, 8).map(|info| ratio(info & ((1 << 36) - 1), info >> 44)))
            }
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', ..] => ("wav", wav(bytes)),
            _ => ("mp3", Some(mp3(bytes).ok_or(format!("is no {FORMATS} file"))?)),
        };
        Ok(Self { extension, seconds: seconds.ok_or(CUT_SHORT)? })
    }

    /// Where a decoder has failed, this may know the cause better.
    pub fn refusal(file: &[u8]) -> Option<String> {
        Self::of(file).err().filter(|cause| file.is_empty() || cause.contains("Opus"))
    }

    /// Refuses a song that came out much shorter than it should.
    pub fn check_decoded(self, seconds: f64) -> Result<(), String> {
        match self.seconds - seconds {
            ..0.5 => Ok(()),
            lost => Err(format!("is damaged or cut short: {} s of it are missing", lost.round() as u64)),
        }
    }
}

/// `None` if it ends within a page.
fn ogg(mut bytes: &[u8]) -> Result<Option<f64>, String> {
    let first_packet = bytes.get(PAGE_HEADER + 1..).unwrap_or_default();
    let Some(rate) = little(first_packet, 12, 4) else { return Ok(None) };
    if !first_packet.starts_with(b"\x01vorbis") {
        return Err(
            "is an ogg file that holds no Vorbis sound, such as Opus; convert it to mp3 or flac".into()
        );
    }
    let mut frames = 0;
    while bytes.starts_with(b"OggS") {
        let page_length = || {
            let segments = bytes.get(PAGE_HEADER..)?.get(..bytes[PAGE_HEADER - 1].into())?;
            Some(PAGE_HEADER + segments.iter().map(|&length| 1 + usize::from(length)).sum::<usize>())
        };
        let Some(page) = page_length().and_then(|length| bytes.split_off(..length)) else { return Ok(None) };
        frames = little(page, 6, 8).filter(|&position| position < 1 << 48).unwrap_or(frames);
    }
    Ok(Some(ratio(frames, rate)))
}

fn wav(bytes: &[u8]) -> Option<f64> {
    let (mut chunk, mut bytes_per_second) = (bytes.get(12..)?, 0);
    loop {
        let size = little(chunk, 4, 4)?;
        match &chunk[..4] {
            b"fmt " => bytes_per_second = little(chunk, 16, 4)?,
            // One that was written to a pipe promises the most that its header can hold.
            b"data" if size >= 0x7fff_0000 => return Some(ratio(chunk.len() as u64, bytes_per_second)),
            b"data" => return Some(ratio(size, bytes_per_second)),
            _ => {}
        }
        chunk = chunk.get(usize::try_from(8 + size + size % 2).ok()?..)?;
    }
}

/// The length in bytes and in seconds of the layer III frame that these bytes begin with.
fn mp3_frame(bytes: &[u8]) -> Option<(usize, f64)> {
    const KBPS: [[u64; 14]; 2] = [
        [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
        [32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
    ];
    let header = big(bytes, 0, 3).filter(|header| header & 0xff_e600 == 0xff_e200)? as usize;
    let halvings = [Some(2), None, Some(1), Some(0)][header >> 11 & 3]?;
    let rate = [44_100, 48_000, 32_000].get(header >> 2 & 3)? >> halvings;
    let kbps = KBPS[usize::from(halvings == 0)].get((header >> 4 & 15).checked_sub(1)?)?;
    let samples = if halvings == 0 { 1152 } else { 576 };
    Some(((125 * samples * kbps / rate) as usize + (header >> 1 & 1), ratio(samples, rate)))
}

fn mp3(bytes: &[u8]) -> Option<f64> {
    let frames_from = |start: usize| {
        let mut rest = &bytes[start..];
        std::iter::from_fn(move || {
            mp3_frame(rest).inspect(|(length, _)| rest = rest.get(*length..).unwrap_or_default())
        })
    };
    let start = (0..bytes.len().min(MAX_JUNK)).find(|&start| frames_from(start).nth(2).is_some())?;
    let first = &bytes[start..];
    let counted = first.windows(4).take(40).position(|word| word == b"Xing" || word == b"Info");
    let promised = counted.filter(|&at| big(first, at + 4, 4).is_some_and(|flags| flags & 1 == 1));
    let frames =
        promised.and_then(|at| big(first, at + 8, 4)).unwrap_or_else(|| frames_from(start).count() as u64);
    Some(frames as f64 * mp3_frame(first)?.1)
}
