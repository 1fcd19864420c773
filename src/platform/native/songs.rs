//! Decodes songs: a short one into memory, and a long one into a nameless file, which goes when the song does.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, Mutex};

use crate::audio::decode::{self, Outcome, Sink};
use crate::audio::stems::WHOLE;
use crate::audio::tape::{Tape, Taped};
use crate::audio::{SoundError, Stem, Stems, Track, scores};
use crate::chart::Micros;
use crate::platform::{Decoded, SongFile};

/// 64 MB, or about six minutes.
const MOST_HELD_FRAMES: usize = 1 << 24;
const FRAME_BYTES: usize = 4;
const FRAMES_AT_A_TIME: usize = 1024;

#[derive(Debug)]
struct Spool(Mutex<File>);

impl Tape for Spool {
    /// What the disk does not give back is silence.
    fn read(&self, first: usize, frames: &mut [[i16; 2]]) {
        let Ok(mut file) = self.0.lock() else { return frames.fill([0; 2]) };
        let mut is_sound = file.seek(SeekFrom::Start((first * FRAME_BYTES) as u64)).is_ok();
        let mut bytes = [[0; FRAME_BYTES]; FRAMES_AT_A_TIME];
        for frames in frames.chunks_mut(FRAMES_AT_A_TIME) {
            is_sound = is_sound && file.read_exact(bytes[..frames.len()].as_flattened_mut()).is_ok();
            for (frame, [a, b, c, d]) in frames.iter_mut().zip(bytes) {
                *frame = if is_sound { [[a, b], [c, d]].map(i16::from_le_bytes) } else { [0; 2] };
            }
        }
    }
}

fn nameless_file() -> io::Result<File> {
    // On Linux the usual folder is often in memory, and this is the one for large files.
    if cfg!(target_os = "linux") && std::env::var_os("TMPDIR").is_none() {
        return tempfile::tempfile_in("/var/tmp").or_else(|_| tempfile::tempfile());
    }
    tempfile::tempfile()
}

/// Takes a song's frames, and moves them to a file once they are too many.
#[derive(Default)]
struct Recorder {
    held: Vec<[i16; 2]>,
    file: Option<BufWriter<File>>,
}

impl Recorder {
    fn take(&mut self, frames: &[[i16; 2]], is_long: bool) -> io::Result<()> {
        if self.file.is_none() && (is_long || self.held.len() + frames.len() > MOST_HELD_FRAMES) {
            self.file = Some(BufWriter::with_capacity(1 << 18, nameless_file()?));
            let held = std::mem::take(&mut self.held);
            self.take(&held, true)?;
        }
        let Some(file) = &mut self.file else {
            // Room that is never written costs nothing, but growing would hold the sound twice.
            self.held.try_reserve_exact(MOST_HELD_FRAMES - self.held.len())?;
            self.held.extend_from_slice(frames);
            return Ok(());
        };
        let mut bytes = [[0; FRAME_BYTES]; FRAMES_AT_A_TIME];
        for frames in frames.chunks(FRAMES_AT_A_TIME) {
            for (bytes, [left, right]) in bytes.iter_mut().zip(frames) {
                *bytes = (u32::from(*left as u16) | u32::from(*right as u16) << 16).to_le_bytes();
            }
            file.write_all(bytes[..frames.len()].as_flattened())?;
        }
        Ok(())
    }

    fn finish(mut self, outcome: &Outcome) -> io::Result<Stems> {
        self.held.shrink_to_fit();
        let (sample_rate, length) = (outcome.sample_rate, outcome.frames);
        let mut stems = Stems::from(Track { sample_rate, frames: self.held });
        if let Some(file) = self.file {
            let tape = Arc::new(Spool(Mutex::new(file.into_inner()?)));
            stems.taped.push(Taped { tape, sample_rate, length, stem: Stem::Band, offset_ms: 0.0 });
        }
        Ok(stems)
    }
}

type Decoder<'a> = &'a dyn Fn(Range<Micros>, Sink) -> Result<Outcome, SoundError>;

/// `None` if the disk has no room for it.
fn recorded(decoder: Decoder, span: Range<Micros>) -> Result<Option<Decoded>, SoundError> {
    let (mut recorder, mut fits, is_whole) = (Recorder::default(), true, span == WHOLE);
    // The whole of a song may be longer than that of any score.
    let span = if is_whole { decode::ALL } else { span };
    let outcome = decoder(span, &mut |frames, promised| {
        fits = fits && recorder.take(frames, is_whole && promised > MOST_HELD_FRAMES).is_ok();
    })?;
    let damage = if is_whole { outcome.damage()? } else { None };
    let Some(stems) = recorder.finish(&outcome).ok().filter(|_| fits) else { return Ok(None) };
    let seconds = |frames: usize| frames as f64 / f64::from(outcome.sample_rate);
    let sound = Arc::new(Stems { start: Micros::from_seconds(seconds(outcome.first)), ..stems });
    Ok(Some(Decoded { sound, seconds: seconds(outcome.frames), damage }))
}

fn from_memory(file: &[u8], span: Range<Micros>) -> Result<Decoded, SoundError> {
    if !scores::is_score(file)
        && let Some(decoded) = recorded(&|span, sink| decode::part(file, span, sink), span)?
    {
        return Ok(decoded);
    }
    let (track, damage) = decode::track(file)?;
    Ok(Decoded { seconds: track.seconds(), sound: Arc::new(track.into()), damage })
}

fn from_disk(path: &Path, span: Range<Micros>) -> Result<Decoded, SoundError> {
    let unread = |error: io::Error| SoundError::Undecodable(error.to_string());
    let streamed = |span, sink: Sink| decode::part_of_stream(File::open(path).map_err(unread)?, span, sink);
    match recorded(&streamed, span.clone()) {
        Ok(Some(decoded)) => Ok(decoded),
        // Only with all of a file at hand can its tags be passed over, or its fault be named.
        _ => from_memory(&std::fs::read(path).map_err(unread)?, span),
    }
}

/// All but `span` may be left out.
pub fn decode(song: &SongFile, span: Range<Micros>) -> Result<Decoded, SoundError> {
    match &song.unread {
        Some(path) => from_disk(path, span),
        None => from_memory(&song.file.bytes, span),
    }
}
