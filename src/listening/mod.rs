//! What the `ear` hears in a song, as charts. `docs/listening.md` states the method.

mod ruling;

pub use crate::charter::Difficulty;
pub use ear::{Doubt, Shift};

use std::ops::Range;

use ear::{Beat, Charter, Unheard};

use crate::audio::{Mono, SoundError};
use crate::chart::{Chart, Lane, Mood, Note, STEPS_PER_BEAT, Section, TempoChange, Vibe};
use crate::round::TimedNote;
use ruling::Ruling;

const MAX_MINUTES: u32 = 30;

pub fn check_length(seconds: f64) -> Result<(), SoundError> {
    if seconds > f64::from(60 * MAX_MINUTES) {
        Err(SoundError::TooLong { minutes: MAX_MINUTES as usize })
    } else {
        Ok(())
    }
}

/// The lane counts that a song can be charted for.
pub const LANES: std::ops::RangeInclusive<Lane> = 3..=7;

/// What chart to make of a song.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order {
    pub difficulty: Difficulty,
    /// Within [`LANES`].
    pub lanes: Lane,
    /// Each gives another chart, and always the same one.
    pub take: u32,
}

impl From<Difficulty> for Order {
    fn from(difficulty: Difficulty) -> Self {
        Self { difficulty, lanes: 3, take: 0 }
    }
}

/// How a song's charts sit on its sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sync {
    /// How much later the notes should come.
    pub shift_ms: f64,
    pub is_sure: bool,
}

pub struct Hearing(ear::Hearing);

fn timing_of(beat: &Beat) -> Chart {
    let at = |beat: usize| TempoChange { step: beat as f64 * STEPS_PER_BEAT, ..TempoChange::default() };
    let tempos = beat.tempos[1..].iter().map(|&(beat, bpm)| TempoChange { bpm: Some(bpm), ..at(beat) });
    let metre =
        |&(beat, beats): &(usize, usize)| TempoChange { beats_per_bar: Some(beats as f64), ..at(beat) };
    let mut tempo: Vec<TempoChange> = tempos.chain(beat.metres[1..].iter().map(metre)).collect();
    tempo.sort_by(|a, b| a.step.total_cmp(&b.step));
    tempo.dedup_by(|metre, change| {
        let is_same_step = metre.step == change.step;
        if is_same_step {
            change.beats_per_bar = metre.beats_per_bar;
        }
        is_same_step
    });
    let (bpm, beats_per_bar) = (beat.tempos[0].1, beat.metres[0].1 as f64);
    Chart { bpm, beats_per_bar, offset_ms: beat.offset_ms, tempo, ..Chart::default() }
}

/// A to Z, and then A2.
fn theme_name(theme: usize) -> String {
    let letter = char::from(b'A' + (theme % 26) as u8);
    if theme < 26 { letter.into() } else { format!("{letter}{}", theme / 26 + 1) }
}

fn section(heard: ear::Section) -> Section {
    Section { ms: (1e3 * heard.seconds).round(), mood: heard.mood, name: Some(theme_name(heard.theme)) }
}

/// A song's charts, with no title or song yet.
pub struct Charted {
    /// What they all share: the timing, the sections and the key.
    pub timing: Chart,
    /// Without one, the notes lie on the song's sounds, and between the steps.
    pub has_beat: bool,
    /// One for each order.
    pub charts: Vec<Chart>,
}

impl Hearing {
    pub fn of(song: &Mono) -> Result<Self, SoundError> {
        check_length(song.seconds())?;
        ear::Hearing::of(&song.samples, song.sample_rate).map(Self).map_err(|unheard| match unheard {
            Unheard::TooShort => SoundError::TooShort { seconds: ear::LEAST_SECONDS },
            Unheard::Silent => SoundError::Silent,
            Unheard::Formless => SoundError::Formless,
        })
    }

    pub fn chart(&self, orders: &[Order]) -> Charted {
        let beat = self.0.beat();
        let mut timing = beat.as_ref().map(timing_of).unwrap_or_default();
        let ruling = Ruling::of(&timing, self.0.seconds());
        let charter = if beat.is_some() { Charter::on_grid } else { Charter::free }(&self.0, &ruling.grid);
        timing.sections = charter.sections().into_iter().map(section).collect();
        let chorus = timing.sections.iter().find(|section| section.mood == Mood::Chorus);
        (timing.preview_ms, timing.key) = (chorus.map(|chorus| chorus.ms), self.0.key());
        timing.vibe = if timing.key.is_some() { Vibe::Melodic } else { Vibe::Tick };
        let chart = |&order: &Order| Chart {
            difficulty: Some(order.difficulty.name().into()),
            lanes: order.lanes,
            fall_speed: order.difficulty.fall_speed(),
            notes: ruling.notes(&charter, order),
            ..timing.clone()
        };
        Charted { charts: orders.iter().map(chart).collect(), has_beat: beat.is_some(), timing }
    }

    /// For each order, notes for the whole song, on the grid of `timing` and not on the one that would be heard.
    pub fn notes_on(&self, timing: &Chart, orders: &[Order]) -> Vec<Vec<Note>> {
        let ruling = Ruling::of(timing, self.0.seconds());
        let charter = Charter::on_grid(&self.0, &ruling.grid);
        orders.iter().map(|&order| ruling.notes(&charter, order)).collect()
    }

    /// The steps from which the music of `steps` sounds again, in order. No two of those stretches overlap.
    pub fn repeats(&self, timing: &Chart, steps: Range<f64>) -> Vec<f64> {
        let ruling = Ruling::of(timing, self.0.seconds());
        let [first, end] = [ruling.beat_at(steps.start).floor().max(0.0), ruling.beat_at(steps.end).ceil()];
        let starts = ear::repeats(&self.0, &ruling.grid, first as usize..end as usize).into_iter();
        starts.map(|start| steps.start + ruling.steps_of(start as f64 - first)).collect()
    }

    /// How far the notes of these charts, which are all of this song, sit off it.
    pub fn shift(&self, charts: &[Chart]) -> Shift {
        self.0.shift(charts.iter().flat_map(TimedNote::all_of).map(|note| note.time.seconds()).collect())
    }
}
