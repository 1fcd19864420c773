//! The instruments. Each makes one note as a mono sound that goes on until the mixer releases it.

pub mod bars;
mod body;
pub mod drums;
mod hiss;
mod mouth;
mod ringing;
mod riser;
pub mod singer;
mod tone;
pub mod tones;
pub mod wires;

use crate::Syllable;
use crate::dsp::{self, Step};

/// The force of a note with no accent.
pub const PLAIN_FORCE: f32 = 0.75;
const GLIDE_SECONDS: f32 = 0.09;
const SLUR_SECONDS: f32 = 0.028;

/// A way of making sound, with the settings that make one instrument of it.
#[derive(Clone, Copy)]
pub enum Model {
    Wire(&'static wires::Wire),
    Bar(&'static bars::Bar),
    Drum(&'static drums::Drum),
    Tone(&'static tone::Tone),
    Singer(&'static singer::Throat),
    Riser,
}

/// How a note joins the one before, from so many semitones away.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    Fresh,
    /// In the same breath or bow.
    Slur(i8),
    Glide(i8),
}

/// Everything that decides how one note sounds.
#[derive(Clone, Copy)]
pub struct Touch {
    /// A MIDI note number, or a drum's transposition.
    pub pitch: f32,
    pub entry: Entry,
    pub force: f32,
    pub bright: f32,
    pub size: f32,
    /// Whether it carries the tune, and so must speak at once.
    pub crisp: bool,
    /// Its length, if the instrument shapes a note to fit.
    pub seconds: Option<f32>,
    pub syllable: Option<Syllable>,
    /// -1 or 1 for a half of an ensemble, and otherwise 0.
    pub side: f32,
    /// Tells one take of a note from another.
    pub seed: u32,
}

pub trait Source: Send {
    /// Writes the next frames over silence.
    fn fill(&mut self, step: &mut Step);
}

impl Model {
    pub fn play(self, touch: &Touch) -> Box<dyn Source> {
        match self {
            Model::Wire(wire) => Box::new(wire.pluck(touch)),
            Model::Bar(bar) => Box::new(bar.strike(touch)),
            Model::Drum(drum) => Box::new(drum.hit(touch)),
            Model::Tone(tone) => Box::new(tone.play(touch)),
            Model::Singer(throat) => Box::new(throat.sing(touch)),
            Model::Riser => Box::new(riser::Riser::new(touch)),
        }
    }
}

impl Entry {
    /// How many semitones the note is from its pitch.
    fn bend(self, time: f32) -> f32 {
        match self {
            Entry::Fresh => 0.0,
            Entry::Slur(from) => f32::from(from) * (1.0 - dsp::ease(time / SLUR_SECONDS)),
            Entry::Glide(from) => f32::from(from) * (1.0 - dsp::ease(time / GLIDE_SECONDS)),
        }
    }
}

impl Touch {
    fn hertz(&self) -> f32 {
        dsp::hertz(self.pitch)
    }

    /// The highest that its fundamental gets.
    fn highest_hertz(&self) -> f32 {
        dsp::hertz(self.pitch + self.entry.bend(0.0).max(0.0))
    }

    /// Scales the treble: a harder note is a brighter one.
    fn brilliance(&self) -> f32 {
        self.bright * (1.3 * (self.force - PLAIN_FORCE)).exp()
    }

    /// A player leans into a long note and lets its end go.
    fn phrase(&self, time: f32) -> f32 {
        self.seconds.map_or(1.0, |seconds| {
            let through = (time / seconds).min(1.0);
            let arch = 0.16 * dsp::ease(2.0 * through) - 0.4 * dsp::ease(2.5 * through - 1.5);
            1.0 + arch * (seconds / 0.8).min(1.0)
        })
    }
}
