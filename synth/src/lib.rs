//! Turns a text score into stereo sound. `docs/songs.md` describes the format.

mod arrange;
mod bars;
mod dsp;
mod duel;
mod error;
mod instrument;
mod key;
mod manner;
mod mix;
mod perform;
mod recording;
mod sheet;
mod sound;
mod syllable;
#[cfg(test)]
mod tests;
mod time;
mod voice;

pub use bars::{MAX_BARS, MAX_CELLS, MAX_CHORD_NOTES};
pub use error::{Cause, Limit, Named, ScoreError};
pub use instrument::Instrument;
pub use key::{Key, Mode};
pub use recording::{Recording, Stem, Stems};
pub use sheet::MAX_NAME_BYTES;
pub use syllable::{Consonant, Syllable, Vowel};
pub use time::{Bar, Metre, Tempo};
pub use voice::Voice;

pub const SAMPLE_RATE: u32 = 44_100;

/// Room after the last bar for releases, echoes and reverb.
const TAIL_SECONDS: f64 = 2.0;

/// A parsed song. Every limit is checked by [`Score::parse`], so rendering cannot fail.
#[derive(Clone, Debug)]
pub struct Score {
    title: String,
    vibe: String,
    venue: String,
    composer: String,
    key: Option<Key>,
    levels: Option<[f64; 4]>,
    is_boss: bool,
    gestures: Gestures,
    bpm: f64,
    tempos: time::Tempos,
    gain_db: f32,
    voices: Vec<Voice>,
    sections: Vec<Section>,
    bars: Vec<Bar>,
    harmony: Vec<Harmony>,
    notes: Vec<Note>,
    calls: Vec<std::ops::Range<f64>>,
}

/// What a song's two easier charts may have beside taps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gestures {
    pub holds: bool,
    pub slides: bool,
    pub returns: bool,
    pub chords: bool,
}

impl Default for Gestures {
    fn default() -> Self {
        Self { holds: true, slides: true, returns: true, chords: false }
    }
}

/// One pass through a section, in playing order.
#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub name: String,
    pub first_bar: u32,
    pub bars: u32,
    pub first_beat: f64,
    pub beats: f64,
    pub mood: Mood,
    /// The semitones by which it is transposed.
    pub shift: i8,
}

/// The chord that sounds from one beat until the next change, as MIDI notes after its section's `shift`.
#[derive(Clone, Debug, PartialEq)]
pub struct Harmony {
    pub beat: f64,
    pub bass: u8,
    /// One to six, as they are written.
    pub upper: Vec<u8>,
}

/// What a section is to its song. The stage's show follows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    Intro,
    #[default]
    Verse,
    Build,
    Chorus,
    Break,
    Outro,
}

impl Mood {
    /// In the order of their numbers.
    pub const NAMED: [(&str, Self); 6] = [
        ("intro", Self::Intro),
        ("verse", Self::Verse),
        ("build", Self::Build),
        ("chorus", Self::Chorus),
        ("break", Self::Break),
        ("outro", Self::Outro),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }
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
    /// What a voice sings on it.
    pub syllable: Option<Syllable>,
}

impl Score {
    pub fn parse(text: &str) -> Result<Score, ScoreError> {
        arrange::arrange(&sheet::Sheet::read(text)?)
    }

    /// Synthesizes the whole song as left and right samples, with beat 0 at frame 0.
    pub fn render(&self) -> Vec<[f32; 2]> {
        Recording::new(self.clone(), 0.0).mixed_down()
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

    /// Who wrote the tune, or `traditional`. Empty for an original.
    pub fn composer(&self) -> &str {
        &self.composer
    }

    pub fn key(&self) -> Option<Key> {
        self.key
    }

    /// The levels that its charts aim at, Easy to Insane.
    pub fn levels(&self) -> Option<[f64; 4]> {
        self.levels
    }

    pub fn is_boss(&self) -> bool {
        self.is_boss
    }

    pub fn gestures(&self) -> Gestures {
        self.gestures
    }

    /// The tempo of sections that give none of their own.
    pub fn bpm(&self) -> f64 {
        self.bpm
    }

    /// The tempo at beat 0, then each change.
    pub fn tempos(&self) -> &[Tempo] {
        self.tempos.all()
    }

    pub fn bpm_at(&self, beat: f64) -> f64 {
        self.tempos.at(beat).bpm
    }

    pub fn seconds_at(&self, beat: f64) -> f64 {
        self.tempos.seconds_at(beat)
    }

    pub fn beat_at(&self, seconds: f64) -> f64 {
        self.tempos.beat_at(seconds)
    }

    /// How long a note is held.
    pub fn seconds_of(&self, note: &Note) -> f64 {
        self.seconds_at(note.beat + note.beats) - self.seconds_at(note.beat)
    }

    pub fn bars(&self) -> &[Bar] {
        &self.bars
    }

    /// Each change of chord. A section without `chords` changes nothing.
    pub fn harmony(&self) -> &[Harmony] {
        &self.harmony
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

    /// The beat on which the last bar ends.
    pub fn beats(&self) -> f64 {
        self.bars.last().map_or(0.0, |last| last.first_beat + last.beats)
    }

    /// The length of the rendered song, its tail included.
    pub fn seconds(&self) -> f64 {
        self.seconds_at(self.beats()) + TAIL_SECONDS
    }

    fn frame_at(&self, beat: f64) -> usize {
        (self.seconds_at(beat) * f64::from(SAMPLE_RATE)).round() as usize
    }
}
