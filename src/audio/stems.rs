//! A song's sound, in the parts that are turned up and down by themselves.

use std::ops::Range;

use synth::{Recording, SAMPLE_RATE, Score};

pub use synth::Stem;

use super::Track;
use super::tape::Taped;
use crate::chart::Micros;

pub const STEMS: [Stem; 3] = [Stem::Band, Stem::Lead, Stem::Fever];
/// All of any song.
pub const WHOLE: Range<Micros> = Micros::ZERO..Micros::from_ms(3_600_000);

/// How long the stretches are that are made in one go. The first holds up the song's start, and the last is repeated.
const STRETCH_SECONDS: [usize; 4] = [2, 2, 3, 5];
const OVERLAP_FRAMES: usize = SAMPLE_RATE as usize / 100;

#[derive(Clone, Debug)]
pub struct Stems {
    /// Where in the song they begin.
    pub start: Micros,
    /// By [`Stem`]. A silent one may have no frames.
    pub tracks: [Track; 3],
    /// Its long files, which sound together with the tracks.
    pub taped: Vec<Taped>,
}

impl From<Track> for Stems {
    fn from(band: Track) -> Self {
        let silence = Track { sample_rate: band.sample_rate, frames: Vec::new() };
        Self { start: Micros::ZERO, tracks: [band, silence.clone(), silence], taped: Vec::new() }
    }
}

/// A span of a score, in stretches that follow one another.
fn recorded(score: Score, span: Range<Micros>) -> impl Iterator<Item = synth::Stems> {
    let mut left = ((span.end - span.start).seconds() * f64::from(SAMPLE_RATE)) as usize;
    let mut recording = Recording::new(score, span.start.seconds());
    (0..).map_while(move |number: usize| {
        let seconds = STRETCH_SECONDS[number.min(STRETCH_SECONDS.len() - 1)];
        let stretch = recording.take((seconds * SAMPLE_RATE as usize).min(left));
        left -= stretch[0].len();
        (!stretch[0].is_empty()).then_some(stretch)
    })
}

/// A whole score in one track, which takes a fraction of the memory of its stems.
pub fn played_together(score: Score) -> Track {
    let mut frames = Vec::with_capacity((score.seconds() * f64::from(SAMPLE_RATE)).ceil() as usize + 1);
    for stretch in recorded(score, WHOLE) {
        let tracks = stretch.map(|frames| Track::from_floats(SAMPLE_RATE, frames));
        frames.extend(Stems { start: Micros::ZERO, tracks, taped: Vec::new() }.together().frames);
    }
    Track { sample_rate: SAMPLE_RATE, frames }
}

impl Stems {
    pub fn played_from(score: Score, span: Range<Micros>) -> Self {
        let mut stems = Self { start: span.start, ..Track::from_floats(SAMPLE_RATE, []).into() };
        for stretch in recorded(score, span) {
            for (track, frames) in stems.tracks.iter_mut().zip(stretch) {
                track.frames.extend(frames.into_iter().map(Track::quantize));
            }
        }
        stems
    }

    /// The same in stretches, for a page that plays the first while the rest are made. Each fades into the next, so
    /// that no seam is heard when a browser places one a fraction of a frame off.
    pub fn in_stretches(score: Score, span: Range<Micros>) -> impl Iterator<Item = Self> {
        let (mut tails, mut first_frame) = (synth::Stems::default(), 0);
        let origin = span.start;
        recorded(score, span).map(move |mut stretch| {
            let start = origin + Micros::from_seconds(first_frame as f64 / f64::from(SAMPLE_RATE));
            for (frames, tail) in stretch.iter_mut().zip(&mut tails) {
                frames.splice(..0, tail.drain(..));
                let ending = frames.len().saturating_sub(OVERLAP_FRAMES);
                for (at, frame) in frames[ending..].iter_mut().enumerate() {
                    let carried = frame.map(|sample| sample * at as f32 / OVERLAP_FRAMES as f32);
                    *frame = [frame[0] - carried[0], frame[1] - carried[1]];
                    tail.push(carried);
                }
            }
            first_frame += stretch[0].len() - tails[0].len();
            Self {
                start,
                tracks: stretch.map(|frames| Track::from_floats(SAMPLE_RATE, frames)),
                taped: Vec::new(),
            }
        })
    }

    /// Adds a file's sound to one stem. It starts `offset_ms` later than the song.
    pub fn with(mut self, other: &Self, offset_ms: f64, stem: Stem) -> Self {
        let offset_ms = offset_ms + (other.start - self.start).ms();
        self.taped.extend(other.taped.iter().map(|taped| Taped { stem, offset_ms, ..taped.clone() }));
        let track = &mut self.tracks[stem as usize];
        let so_far = Track { sample_rate: track.sample_rate, frames: std::mem::take(&mut track.frames) };
        *track = so_far.mixed(&other.tracks[Stem::Band as usize], offset_ms);
        self
    }

    /// All stems together, as in a flawless round.
    pub fn together(self) -> Track {
        let [band, others @ ..] = self.tracks;
        let held = others.iter().filter(|other| !other.frames.is_empty());
        let sum = held.fold(band, |sum, other| sum.mixed(other, 0.0));
        self.taped.iter().fold(sum, |sum, taped| match sum.frames.is_empty() && taped.offset_ms == 0.0 {
            true => taped.whole(),
            false => sum.mixed(&taped.whole(), taped.offset_ms),
        })
    }
}
