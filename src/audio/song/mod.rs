//! Turns a text score into stereo sound. `docs/songs.md` describes the format.

mod arrange;
mod bars;
mod drums;
mod dsp;
mod effects;
mod instrument;
mod master;
mod meow;
mod mix;
mod patches;
mod sheet;
#[cfg(test)]
mod tests;
mod tone;

use std::fmt;

pub use instrument::Instrument;

pub const SAMPLE_RATE: u32 = 44_100;
pub const BEATS_PER_BAR: u32 = 4;

/// Room after the last bar for releases, echoes and reverb.
const TAIL_SECONDS: f64 = 2.0;

/// A parsed song. Every limit is checked by [`Score::parse`], so rendering cannot fail.
#[derive(Clone, Debug)]
pub struct Score {
    title: String,
    vibe: String,
    venue: String,
    bpm: f64,
    gain_db: f32,
    voices: Vec<Voice>,
    sections: Vec<Section>,
    notes: Vec<Note>,
}

/// One player in the band: an instrument and its place in the mix.
#[derive(Clone, Debug)]
pub struct Voice {
    pub name: String,
    pub instrument: Instrument,
    pub level_db: f32,
    pan: f32,
    reverb: f32,
    echo: f32,
    duck: f32,
    bright: f32,
    transpose: i8,
}

/// One pass through a section, in playing order.
#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub name: String,
    pub first_bar: u32,
    pub bars: u32,
}

/// One sound. A chord is several notes on the same beat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// An index into [`Score::voices`].
    pub voice: usize,
    /// When it starts, swing included.
    pub beat: f64,
    /// How long it is held.
    pub beats: f64,
    /// The MIDI note number after transposition, or `None` for a drum.
    pub pitch: Option<u8>,
    /// The pitch that it bends in from.
    pub glide_from: Option<u8>,
    /// From 0 to 1.
    pub velocity: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ScoreError {
    /// Counted from 1.
    pub line: usize,
    pub cause: String,
}

impl fmt::Display for ScoreError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for ScoreError {}

impl Score {
    pub fn parse(text: &str) -> Result<Score, ScoreError> {
        arrange::arrange(&sheet::Sheet::read(text)?)
    }

    /// Synthesizes the whole song as left and right samples, with beat 0 at frame 0.
    pub fn render(&self) -> Vec<[f32; 2]> {
        let mut frames = mix::mix(self);
        master::master(&mut frames, self.gain_db);
        frames
    }

    /// Empty if the score gives none.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The tap tones that suit the song's key, as a chart names them. Empty if the score gives none.
    pub fn vibe(&self) -> &str {
        &self.vibe
    }

    /// Where the band plays it, as a chart names it. Empty if the score gives none.
    pub fn venue(&self) -> &str {
        &self.venue
    }

    pub fn bpm(&self) -> f64 {
        self.bpm
    }

    pub fn voices(&self) -> &[Voice] {
        &self.voices
    }

    pub fn sections(&self) -> &[Section] {
        &self.sections
    }

    /// Every note, by time and then voice.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The length of the rendered song, its tail included.
    pub fn seconds(&self) -> f64 {
        let bars = self.sections.last().map_or(0, |last| last.first_bar + last.bars);
        f64::from(bars * BEATS_PER_BAR) * 60.0 / self.bpm + TAIL_SECONDS
    }

    fn frames_in(&self, beats: f64) -> usize {
        (beats * 60.0 / self.bpm * f64::from(SAMPLE_RATE)).round() as usize
    }
}
