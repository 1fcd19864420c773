//! Decodes mp3, m4a, ogg, opus, flac and wav files, without the encoder's padding, and plays scores.

use std::io::Cursor;
use std::ops::{Range, RangeInclusive};
use std::panic::{self, AssertUnwindSafe};

use symphonia::core::codecs::audio::well_known::{CODEC_ID_AAC, CODEC_ID_MP3, CODEC_ID_OPUS};
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder};
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatOptions, FormatReader, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream, MediaSourceStreamOptions};
use symphonia::core::meta::MetadataOptions;
use symphonia::core::packet::Packet;

use super::container::Container;
use super::mp4::Mp4;
use super::opus::Opus;
use super::stems::WHOLE;
use super::{SoundError, Stems, Track, scores, untagged};
use crate::chart::Micros;

/// A little over an hour at 48 kHz, and 720 MB in memory.
const MAX_FRAMES: usize = 180_000_000;
/// Enough to tell sound from bytes that happen to look like its header.
const TRIAL_FRAMES: usize = 50_000;
const SAMPLE_RATES: RangeInclusive<u32> = 1000..=768_000;
/// Less sound than this may be missing without a word, since some encoders misstate the length.
const TOLERATED_LOSS_SECONDS: f64 = 0.25;

/// More than any song lasts.
pub const ALL: Range<Micros> = Micros::ZERO..Micros(i64::MAX / 2);

/// What has come of decoding a file.
pub struct Outcome {
    pub sample_rate: u32,
    /// The first frame that was asked for, and the one after the last that was decoded.
    pub first: usize,
    pub frames: usize,
    /// Frames that could not be decoded, and those that the file promises.
    lost: usize,
    promised: usize,
}

/// With the damage of a file that plays in part.
pub fn track(file: &[u8]) -> Result<(Track, Option<SoundError>), SoundError> {
    if scores::is_score(file) {
        return Ok((Stems::played_from(scores::read(file)?, WHOLE).together(), None));
    }
    let (mut frames, mut fits) = (Vec::new(), true);
    let outcome = part(file, ALL, &mut |more, _| {
        // Doubling would ask for 1 GB to hold an hour, and abort where that is refused.
        if frames.capacity() - frames.len() < more.len() {
            fits = fits && frames.try_reserve_exact(more.len().max(frames.len() / 4)).is_ok();
        }
        if fits {
            frames.extend_from_slice(more);
        }
    })?;
    let damage = outcome.damage()?;
    if !fits {
        return Err(SoundError::OutOfMemory);
    }
    frames.shrink_to_fit();
    Ok((Track { sample_rate: outcome.sample_rate, frames }, damage))
}

/// The length of a song that is whole. None of its sound is kept.
pub fn seconds(file: &[u8]) -> Result<f64, SoundError> {
    if scores::is_score(file) {
        return Ok(scores::read(file)?.seconds());
    }
    let outcome = part(file, ALL, &mut |_, _| {})?;
    outcome.damage()?.map_or(Ok(outcome.frames as f64 / f64::from(outcome.sample_rate)), Err)
}

/// Decodes only the first second or so.
pub fn check_start(file: &[u8]) -> Result<(), SoundError> {
    if scores::is_score(file) {
        return scores::read(file).map(drop);
    }
    from_memory(file, ALL, TRIAL_FRAMES, &mut |_, _| {}).map(drop)
}

/// Gives the sink `span` of a file that is no score, and decodes no further.
pub fn part(file: &[u8], span: Range<Micros>, sink: Sink) -> Result<Outcome, SoundError> {
    from_memory(file, span, MAX_FRAMES, sink)
}

/// The same, with little of the file in memory. It refuses some files that [`part`] takes, such as any m4a.
pub fn part_of_stream(
    mut file: impl MediaSource + 'static,
    span: Range<Micros>,
    sink: Sink,
) -> Result<Outcome, SoundError> {
    guarded(|| {
        let mut start = [0; 8];
        file.read_exact(&mut start)?;
        file.rewind()?;
        if Mp4::is_one(&start) {
            return Err("its delay may be noted anywhere in it".into());
        }
        decode(open(file)?, None, span, MAX_FRAMES, sink)
    })
    .map_err(|cause| SoundError::Undecodable(cause.to_string()))
}

impl Outcome {
    pub fn damage(&self) -> Result<Option<SoundError>, SoundError> {
        if self.frames > MAX_FRAMES {
            return Err(SoundError::TooLong { minutes: MAX_FRAMES / self.sample_rate as usize / 60 });
        }
        let lost =
            (self.lost + self.promised.saturating_sub(self.frames)) as f64 / f64::from(self.sample_rate);
        Ok((lost > TOLERATED_LOSS_SECONDS).then_some(SoundError::PartlyMissing { seconds: lost }))
    }
}

/// Takes the next frames, and is told how many the whole file promises, or 0.
pub type Sink<'a> = &'a mut dyn FnMut(&[[i16; 2]], usize);
type Failure = Box<dyn std::error::Error>;

/// The decoders are not ours, and the file is a stranger's.
fn guarded(work: impl FnOnce() -> Result<Outcome, Failure>) -> Result<Outcome, Failure> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err("the decoder gave up".into()))
}

fn from_memory(file: &[u8], span: Range<Micros>, limit: usize, sink: Sink) -> Result<Outcome, SoundError> {
    let decoded = guarded(|| {
        let mp4 = Mp4::of(file).map(Mp4::check_codec).transpose()?;
        // One bad tag, such as a damaged cover, makes a reader refuse the whole file.
        let format = open(Cursor::new(file))
            .or_else(|error| untagged::copy_of(file).map(Cursor::new).map_or(Err(error), open))?;
        decode(format, mp4, span, limit, sink)
    });
    decoded.map_err(|cause| match cause.downcast() {
        Ok(known) => *known,
        Err(cause) => Container::refusal(file).unwrap_or(SoundError::Undecodable(cause.to_string())),
    })
}

fn open<'a>(file: impl MediaSource + 'a) -> Result<Box<dyn FormatReader + 'a>, Error> {
    let stream = MediaSourceStream::new(Box::new(file), MediaSourceStreamOptions::default());
    let probe = symphonia::default::get_probe();
    probe.probe(&Hint::new(), stream, FormatOptions::default(), MetadataOptions::default())
}

enum Decoder {
    Opus(Box<Opus>),
    /// With room for a packet's samples.
    Other(Box<dyn AudioDecoder>, Vec<f32>),
}

impl Decoder {
    fn of(parameters: &AudioCodecParameters) -> Result<Self, Failure> {
        if parameters.codec == CODEC_ID_OPUS {
            let opus = parameters.extra_data.as_deref().and_then(Opus::of);
            return Ok(Self::Opus(opus.ok_or("unusable Opus header")?.into()));
        }
        match symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default()) {
            Ok(decoder) => Ok(Self::Other(decoder, Vec::new())),
            Err(Error::Unsupported(_)) if parameters.codec == CODEC_ID_AAC => {
                Err(SoundError::UnusualAac.into())
            }
            Err(error) => Err(error.into()),
        }
    }

    /// Adds a packet's frames to `sound`.
    fn decode(&mut self, packet: &Packet, sound: &mut Vec<[i16; 2]>) -> Result<(), Error> {
        let mut add = |samples: &[f32], channels: usize| {
            sound.extend(samples.chunks_exact(channels.max(1)).map(|frame| Track::quantize(stereo(frame))));
        };
        match self {
            Self::Opus(opus) => {
                let samples = opus.decode(&packet.data).ok_or(Error::DecodeError("opus: bad packet"))?;
                let samples: Vec<_> = samples.iter().map(|&it| f32::from(it) / Track::FULL_SCALE).collect();
                add(&samples, opus.channels);
                sound.truncate(sound.len().saturating_sub(packet.trim_end.get() as usize));
            }
            Self::Other(decoder, samples) => {
                let buffer = decoder.decode(packet)?;
                samples.resize(buffer.samples_interleaved(), 0.0);
                buffer.copy_to_slice_interleaved(&mut *samples);
                add(samples, buffer.spec().channels().count());
            }
        }
        Ok(())
    }
}

/// Stops once it is past `span`, or past `limit` frames.
fn decode(
    mut format: Box<dyn FormatReader + '_>,
    mp4: Option<Mp4>,
    span: Range<Micros>,
    limit: usize,
    sink: Sink,
) -> Result<Outcome, Failure> {
    let source = format.default_track(TrackType::Audio).ok_or("it has no sound")?;
    let parameters =
        source.codec_params.as_ref().and_then(|parameters| parameters.audio()).ok_or("unknown codec")?;
    let sample_rate =
        parameters.sample_rate.filter(|rate| SAMPLE_RATES.contains(rate)).ok_or("unusable sample rate")?;
    let (id, mut decoder) = (source.id, Decoder::of(parameters)?);

    // symphonia takes the encoder's padding off the other formats itself.
    let frames_in = |seconds: f64| (seconds * f64::from(sample_rate)).round() as u64;
    let (mut to_skip, promised) = match (mp4, &decoder) {
        (Some(mp4), _) => (frames_in(mp4.delay) as usize, Some(frames_in(mp4.seconds))),
        (_, Decoder::Opus(opus)) => {
            (opus.pre_skip, source.num_frames.map(|frames| frames.saturating_sub(opus.pre_skip as u64)))
        }
        // The length of an MP3 with no header of its encoder's is a guess from its first frames.
        _ if parameters.codec == CODEC_ID_MP3 && source.delay.is_none() => (0, None),
        _ => (0, source.num_frames),
    };
    let end = promised.filter(|_| mp4.is_some_and(|mp4| mp4.is_trimmed)).unwrap_or(u64::MAX) as usize;
    // A WAV file that was written to a pipe promises the most that its header can hold.
    let promised = promised.filter(|&promised| promised <= MAX_FRAMES as u64).unwrap_or(0) as usize;
    let [first, last] =
        [span.start, span.end].map(|time| frames_in(time.seconds()).min(limit as u64) as usize);

    let (mut sound, mut frames, mut lost, mut is_first) = (Vec::new(), 0, 0, true);
    while frames <= last && frames < end {
        let Ok(Some(packet)) = format.next_packet() else { break };
        if packet.track_id != id {
            continue;
        }
        // An Opus stream that was cut without encoding it again begins before its time 0.
        if matches!(decoder, Decoder::Opus(_)) && std::mem::take(&mut is_first) {
            to_skip += packet.pts.get().min(0).unsigned_abs() as usize;
        }
        sound.clear();
        match decoder.decode(&packet, &mut sound) {
            Ok(()) => {}
            // Silence in place of a bad packet keeps the rest of the song on time.
            Err(Error::DecodeError(_) | Error::IoError(_) | Error::Unsupported(_)) => {
                sound.resize(packet.dur.get().min(u64::from(sample_rate)) as usize, [0; 2]);
                lost += sound.len();
            }
            Err(error) => return Err(error.into()),
        }
        let skipped = to_skip.min(sound.len());
        let kept = &sound[skipped..][..(sound.len() - skipped).min(end - frames)];
        sink(kept.get(first.saturating_sub(frames)..).unwrap_or_default(), promised);
        (to_skip, frames) = (to_skip - skipped, frames + kept.len());
    }
    if frames <= lost {
        return Err("it has no sound".into());
    }
    Ok(Outcome { sample_rate, first, frames, lost, promised })
}

/// Surround channels go to both sides.
fn stereo(frame: &[f32]) -> [f32; 2] {
    match frame {
        [] => [0.0; 2],
        [mono] => [*mono; 2],
        [left, right] => [*left, *right],
        [left, right, rest @ ..] => [left, right].map(|side| 0.6 * side + 0.3 * rest.iter().sum::<f32>()),
    }
}
