//! What an MP4 file says of its sound, and above all where that begins: an AAC encoder puts up to 50 ms before it.

use std::ops::Range;

use super::SoundError;

/// Browsers believe Apple's note of the encoder's delay only within this.
const PLAUSIBLE_PRIMING: Range<u64> = 1..16_384;

type Kind = [u8; 4];

fn big(bytes: &[u8], at: usize, length: usize) -> Option<u64> {
    Some(bytes.get(at..)?.get(..length)?.iter().fold(0, |number, &byte| number << 8 | u64::from(byte)))
}

/// Each box's kind and what there is of its body, and whether that is all.
fn boxes(mut bytes: &[u8]) -> impl Iterator<Item = (Kind, &[u8], bool)> {
    std::iter::from_fn(move || {
        let kind = *bytes.get(4..)?.first_chunk()?;
        let (header, size) = match big(bytes, 0, 4)? {
            0 => (8, bytes.len() as u64),
            1 => (16, big(bytes, 8, 8)?),
            size => (8, size),
        };
        let whole = bytes.split_off(..size.min(bytes.len() as u64) as usize)?;
        Some((kind, whole.get(header..)?, whole.len() as u64 == size))
    })
}

fn all_of<'a>(bytes: &'a [u8], wanted: &'a Kind) -> impl Iterator<Item = &'a [u8]> {
    boxes(bytes).filter(move |(kind, ..)| kind == wanted).map(|(_, body, _)| body)
}

fn within<'a>(bytes: &'a [u8], path: &[&'a Kind]) -> Option<&'a [u8]> {
    path.iter().try_fold(bytes, |bytes, kind| all_of(bytes, kind).next())
}

/// Of the times in a box, which its version sets.
fn width_in(body: &[u8]) -> usize {
    if body.first() == Some(&1) { 8 } else { 4 }
}

/// A movie's or a track's ticks in a second, and its length in seconds, or 0.
fn clock(header: &[u8]) -> Option<(f64, f64)> {
    let width = width_in(header);
    let rate = big(header, 4 + 2 * width, 4).filter(|&rate| rate > 0)? as f64;
    let ticks = big(header, 8 + 2 * width, width).filter(|&ticks| ticks < u32::MAX.into()).unwrap_or(0);
    Some((rate, ticks as f64 / rate))
}

/// The first stretch of the track that is played: its start in the track's ticks, and its length in the movie's.
fn first_edit(track: &[u8]) -> Option<(u64, u64)> {
    let list = within(track, &[b"edts", b"elst"])?;
    let width = width_in(list);
    // An edit that starts at -1 is a silence, which browsers leave out.
    let edit = list.get(8..)?.chunks_exact(2 * width + 4).find(|edit| edit[width] < 0x80)?;
    Some((big(edit, width, width)?, big(edit, 0, width)?))
}

/// The encoder's delay in frames, from the second number of iTunes' `iTunSMPB` tag.
fn apple_priming(movie: &[u8]) -> Option<u64> {
    let tags = within(within(movie, &[b"udta", b"meta"])?.get(4..)?, &[b"ilst"])?;
    let is_wanted = |tag: &&[u8]| within(tag, &[b"name"]).is_some_and(|name| name.ends_with(b"iTunSMPB"));
    let text = within(all_of(tags, b"----").find(is_wanted)?, &[b"data"])?.get(8..)?;
    let number = str::from_utf8(text).ok()?.split_ascii_whitespace().nth(1)?;
    u64::from_str_radix(number, 16).ok().filter(|frames| PLAUSIBLE_PRIMING.contains(frames))
}

/// The length of a file that comes in fragments, as downloads of streams do.
fn indexed_seconds(index: &[u8]) -> Option<f64> {
    let rate = big(index, 8, 4).filter(|&rate| rate > 0)?;
    let fragments = index.get(16 + 2 * width_in(index)..)?.chunks_exact(12);
    Some(fragments.filter_map(|fragment| big(fragment, 4, 4)).sum::<u64>() as f64 / rate as f64)
}

/// The first sound track.
#[derive(Clone, Copy, Debug)]
pub struct Mp4 {
    codec: Kind,
    /// How many seconds of what is decoded come before the song.
    pub delay: f64,
    /// Of the song, or 0 if it does not say.
    pub seconds: f64,
    /// Whether an edit ends the song there. Otherwise all that is decoded plays.
    pub is_trimmed: bool,
}

impl Mp4 {
    pub fn is_one(file: &[u8]) -> bool {
        file.get(4..8) == Some(b"ftyp")
    }

    pub fn is_cut_short(file: &[u8]) -> bool {
        boxes(file).any(|(kind, _, is_whole)| !is_whole && [b"mdat", b"moov", b"moof"].contains(&&kind))
    }

    /// Where the kind of the box is written that holds its tags.
    pub fn place_of_tags(file: &[u8]) -> Option<usize> {
        let tags = within(file, &[b"moov", b"udta"]).filter(|_| Self::is_one(file))?;
        Some(tags.as_ptr().addr() - file.as_ptr().addr() - size_of::<Kind>())
    }

    /// `None` if it is no MP4 file, or has no sound.
    pub fn of(file: &[u8]) -> Option<Self> {
        let movie = within(file, &[b"moov"]).filter(|_| Self::is_one(file))?;
        let is_sound = |track: &&[u8]| {
            within(track, &[b"mdia", b"hdlr"]).is_some_and(|handler| handler.get(8..12) == Some(b"soun"))
        };
        let track = all_of(movie, b"trak").find(is_sound)?;
        let formats = within(track, &[b"mdia", b"minf", b"stbl", b"stsd"])?;
        let (codec, ..) = boxes(formats.get(8..)?).next()?;
        let (rate, whole) = clock(within(track, &[b"mdia", b"mdhd"])?)?;
        let whole = within(file, &[b"sidx"]).and_then(indexed_seconds).map_or(whole, |sum| sum.max(whole));

        let (start, length) = first_edit(track).unwrap_or_default();
        let delay = apple_priming(movie).unwrap_or(start) as f64 / rate;
        let edited = length as f64 / clock(within(movie, &[b"mvhd"])?)?.0;
        let rest = (whole - delay).max(0.0);
        // The header of a file in fragments tells only of the first.
        let is_trimmed = edited > 0.0 && within(movie, &[b"mvex"]).is_none();
        Some(Self { codec, delay, seconds: if is_trimmed { edited.min(rest) } else { rest }, is_trimmed })
    }

    /// Only AAC sounds the same, and at the same time, here and in browsers.
    pub fn check_codec(self) -> Result<Self, SoundError> {
        let name = match &self.codec {
            b"mp4a" => return Ok(self),
            b"drms" | b"enca" | b"aavd" => return Err(SoundError::Protected),
            b"alac" => "Apple Lossless".into(),
            b"fLaC" => "FLAC".into(),
            b"ac-3" | b"ec-3" => "Dolby Digital".into(),
            other => other.escape_ascii().to_string(),
        };
        Err(SoundError::NoAac(name))
    }
}
