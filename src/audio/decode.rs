//! Decodes ogg, mp3, flac and wav files, without the encoder's padding, and plays scores.

use std::io::Cursor;
use std::ops::RangeInclusive;
use std::panic::{self, AssertUnwindSafe};

use symphonia::core::codecs::audio::AudioDecoderOptions;
use symphonia::core::codecs::audio::well_known::CODEC_ID_MP3;
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatOptions, TrackType};
use symphonia::core::io::{MediaSourceStream, MediaSourceStreamOptions};
use symphonia::core::meta::MetadataOptions;

use super::container::Container;
use super::stems::WHOLE;
use super::{SoundError, Stems, Track, scores};

/// A little over an hour at 48 kHz, and 720 MB in memory.
const MAX_FRAMES: usize = 180_000_000;
/// Enough to tell sound from bytes that happen to look like its header.
const TRIAL_FRAMES: usize = 50_000;
const SAMPLE_RATES: RangeInclusive<u32> = 1000..=768_000;
/// Less sound than this may be missing without a word, since some encoders misstate the length.
const TOLERATED_LOSS_SECONDS: f64 = 0.25;

/// What has come of decoding a file.
struct Outcome {
    sample_rate: u32,
    frames: usize,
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
    let outcome = guarded(file, MAX_FRAMES, &mut |more| {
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
    let outcome = guarded(file, MAX_FRAMES, &mut |_| {})?;
    outcome.damage()?.map_or(Ok(outcome.frames as f64 / f64::from(outcome.sample_rate)), Err)
}

/// Decodes only the first second or so.
pub fn check_start(file: &[u8]) -> Result<(), SoundError> {
    if scores::is_score(file) {
        return scores::read(file).map(drop);
    }
    guarded(file, TRIAL_FRAMES, &mut |_| {}).map(drop)
}

impl Outcome {
    fn damage(&self) -> Result<Option<SoundError>, SoundError> {
        if self.frames > MAX_FRAMES {
            return Err(SoundError::TooLong { minutes: MAX_FRAMES / self.sample_rate as usize / 60 });
        }
        let lost =
            (self.lost + self.promised.saturating_sub(self.frames)) as f64 / f64::from(self.sample_rate);
        Ok((lost > TOLERATED_LOSS_SECONDS).then_some(SoundError::PartlyMissing { seconds: lost }))
    }
}

type Sink<'a> = &'a mut dyn FnMut(&[[i16; 2]]);

fn guarded(file: &[u8], limit: usize, sink: Sink) -> Result<Outcome, SoundError> {
    // The decoders are not ours, and the file is a stranger's.
    let decoded = panic::catch_unwind(AssertUnwindSafe(|| decode(file, limit, sink)));
    decoded
        .unwrap_or(Err("the decoder gave up".into()))
        .map_err(|cause| Container::refusal(file).unwrap_or(SoundError::Undecodable(cause.to_string())))
}

/// Stops once it is past `limit` frames.
fn decode(file: &[u8], limit: usize, sink: Sink) -> Result<Outcome, Box<dyn std::error::Error>> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(file)), MediaSourceStreamOptions::default());
    let probe = symphonia::default::get_probe();
    let mut format =
        probe.probe(&Hint::new(), stream, FormatOptions::default(), MetadataOptions::default())?;
    let source = format.default_track(TrackType::Audio).ok_or("it has no sound")?;
    let parameters =
        source.codec_params.as_ref().and_then(|parameters| parameters.audio()).ok_or("unknown codec")?;
    // The length of an MP3 with no header of its encoder's is a guess from its first frames.
    let is_guess = parameters.codec == CODEC_ID_MP3 && source.delay.is_none();
    let (id, promised) = (source.id, source.num_frames.filter(|_| !is_guess));
    let sample_rate =
        parameters.sample_rate.filter(|rate| SAMPLE_RATES.contains(rate)).ok_or("unusable sample rate")?;
    let mut decoder =
        symphonia::default::get_codecs().make_audio_decoder(parameters, &AudioDecoderOptions::default())?;

    let (mut samples, mut sound) = (Vec::<f32>::new(), Vec::new());
    let (mut frames, mut lost) = (0, 0);
    while frames <= limit {
        let Ok(Some(packet)) = format.next_packet() else { break };
        if packet.track_id != id {
            continue;
        }
        sound.clear();
        match decoder.decode(&packet) {
            Ok(buffer) => {
                samples.resize(buffer.samples_interleaved(), 0.0);
                buffer.copy_to_slice_interleaved(&mut samples);
                let channels = buffer.spec().channels().count().max(1);
                sound.extend(samples.chunks_exact(channels).map(|frame| Track::quantize(stereo(frame))));
            }
            // Silence in place of a bad packet keeps the rest of the song on time.
            Err(Error::DecodeError(_) | Error::IoError(_)) => {
                sound.resize(packet.dur.get().min(u64::from(sample_rate)) as usize, [0; 2]);
                lost += sound.len();
            }
            Err(error) => return Err(error.into()),
        }
        frames += sound.len();
        sink(&sound);
    }
    if frames <= lost {
        return Err("it has no sound".into());
    }
    // A WAV file that was written to a pipe promises the most that its header can hold.
    let promised = promised.filter(|&promised| promised <= MAX_FRAMES as u64).unwrap_or(0) as usize;
    Ok(Outcome { sample_rate, frames, lost, promised })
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
