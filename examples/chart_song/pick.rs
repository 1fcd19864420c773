//! Chooses which of a score's sounds become notes, and of which kind.

use std::collections::{BTreeMap, BTreeSet};

use toebeats::audio::song::{BEATS_PER_BAR, Instrument, Note, Score};

const LEAD_IN_SECONDS: f64 = 2.0;
const SHORTEST_HOLD_BEATS: f64 = 1.5;
const LONGEST_SLIDE_BEATS: f64 = 1.5;
/// Absorbs rounding when two times are compared.
pub const SLACK: f64 = 1e-6;

/// Gaps are in seconds.
pub struct Level {
    pub name: &'static str,
    pub fall_speed: u32,
    /// The most that a bar of a full section holds.
    notes_per_second: f64,
    /// Notes start only on multiples of this many beats, if it is set.
    grid: Option<f64>,
    melody_gap: f64,
    backing_gap: f64,
    /// The time to lift a thumb after a hold, slide or return.
    recovery: f64,
    /// With none, only one thumb is ever busy.
    chords_per_bar: usize,
}

#[rustfmt::skip]
pub const LEVELS: [Level; 4] = [
    Level { name: "Easy", fall_speed: 240, notes_per_second: 1.45, grid: Some(0.5),
            melody_gap: 0.38, backing_gap: 0.6, recovery: 0.33, chords_per_bar: 0 },
    Level { name: "Medium", fall_speed: 270, notes_per_second: 2.6, grid: None,
            melody_gap: 0.19, backing_gap: 0.3, recovery: 0.24, chords_per_bar: 0 },
    Level { name: "Hard", fall_speed: 300, notes_per_second: 4.0, grid: None,
            melody_gap: 0.12, backing_gap: 0.135, recovery: 0.19, chords_per_bar: 2 },
    Level { name: "Insane", fall_speed: 340, notes_per_second: 6.0, grid: None,
            melody_gap: 0.08, backing_gap: 0.095, recovery: 0.16, chords_per_bar: 4 },
];

#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    Tap,
    /// A sustained note.
    Hold,
    /// A note that glides into the next.
    Slide {
        to_pitch: u8,
    },
    /// A meow, whose pitch goes up and comes back.
    Return,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Melody { pitch: u8 },
    Backing(Instrument),
}

/// A sound that could be a note.
#[derive(Clone, Copy)]
pub struct Moment {
    pub beat: f64,
    /// How long it keeps a thumb busy.
    pub beats: f64,
    pub gesture: Gesture,
    pub source: Source,
    /// How strongly a listener would expect to play it.
    salience: f64,
}

impl Moment {
    pub fn bar(&self) -> u32 {
        (self.beat + SLACK) as u32 / BEATS_PER_BAR
    }

    pub fn end(&self) -> f64 {
        self.beat + self.beats
    }

    pub fn is_melody(&self) -> bool {
        matches!(self.source, Source::Melody { .. })
    }

    fn starts_with(&self, other: &Moment) -> bool {
        (self.beat - other.beat).abs() < SLACK
    }
}

/// Fills each bar with its most salient sounds, melody first. Equal bars make equal choices.
pub fn pick(score: &Score, level: &Level) -> Vec<Moment> {
    let beat_seconds = 60.0 / score.bpm();
    let bar_seconds = beat_seconds * f64::from(BEATS_PER_BAR);
    let full_bar = level.notes_per_second * bar_seconds;
    let fullness = fullness_by_bar(score);
    let mut candidates = melody(score, level.recovery / beat_seconds);
    candidates.extend(score.notes().iter().filter_map(|note| backing(score, note)));
    candidates.retain(|moment| {
        f64::from(moment.bar()) * bar_seconds >= LEAD_IN_SECONDS
            && level.grid.is_none_or(|grid| is_on(moment.beat, grid))
    });
    candidates.sort_by(|a, b| b.is_melody().cmp(&a.is_melody()).then(b.salience.total_cmp(&a.salience)));

    let mut picked: Vec<Moment> = Vec::new();
    let mut notes_and_chords: BTreeMap<u32, (usize, usize)> = BTreeMap::new();
    for moment in candidates {
        let (notes, chords) = notes_and_chords.entry(moment.bar()).or_default();
        let room = if moment.is_melody() { full_bar } else { full_bar * fullness[moment.bar() as usize] };
        let is_chord = picked.iter().any(|other| other.starts_with(&moment));
        let has_room = *notes < room.round() as usize && (!is_chord || *chords < level.chords_per_bar);
        if has_room && is_playable(&moment, &picked, level, beat_seconds) {
            *notes += 1;
            *chords += usize::from(is_chord);
            picked.push(moment);
        }
    }
    picked.sort_by(|a, b| a.beat.total_cmp(&b.beat));
    picked
}

fn is_playable(moment: &Moment, picked: &[Moment], level: &Level, beat_seconds: f64) -> bool {
    let gap = if moment.is_melody() { level.melody_gap } else { level.backing_gap };
    let mut other_thumbs = 0;
    for other in picked {
        let (first, second) = if other.beat <= moment.beat { (other, moment) } else { (moment, other) };
        let apart = (second.beat - first.beat) * beat_seconds;
        let rest = (second.beat - first.end()) * beat_seconds;
        if first.starts_with(second) {
            let is_accent = matches!(moment.source, Source::Backing(instrument) if marks_accents(instrument));
            if !is_accent || !other.is_melody() || !matches!(other.gesture, Gesture::Tap | Gesture::Hold) {
                return false;
            }
            other_thumbs += 1;
        } else if apart < gap - SLACK {
            return false;
        } else if first.gesture != Gesture::Tap && rest < level.recovery - SLACK {
            // The free thumb may keep the beat under a hold, but a drag needs the whole field.
            let keeps_beat = !moment.is_melody() && is_on(moment.beat, 0.5) && level.chords_per_bar > 0;
            if first.gesture != Gesture::Hold || !keeps_beat {
                return false;
            }
            other_thumbs += 1;
        }
    }
    other_thumbs < 2
}

/// The melody is every meow and every voice whose name starts with `lead`.
fn is_melody(score: &Score, note: &Note) -> bool {
    let voice = &score.voices()[note.voice];
    voice.name.starts_with("lead") || voice.instrument == Instrument::Meow
}

fn melody(score: &Score, recovery_beats: f64) -> Vec<Moment> {
    let mut notes = score.notes().iter().filter(|note| is_melody(score, note)).peekable();
    let mut moments = Vec::new();
    while let Some(note) = notes.next() {
        let Some(pitch) = note.pitch else { continue };
        let glide = notes.next_if(|next| {
            next.voice == note.voice
                && next.glide_from.is_some()
                && next.pitch != note.pitch
                && (SLACK..=LONGEST_SLIDE_BEATS).contains(&(next.beat - note.beat))
        });
        let until_next = notes.peek().map_or(f64::MAX, |next| next.beat - note.beat);
        // Whole steps, ending soon enough to free the thumb for the melody's next note.
        let hold_beats = (note.beats.min(until_next - recovery_beats) * 2.0 + SLACK).floor() / 2.0;
        let (gesture, beats, weight) = match glide {
            Some(&Note { beat, pitch: Some(to_pitch), .. }) => {
                (Gesture::Slide { to_pitch }, beat - note.beat, 6.0)
            }
            _ if score.voices()[note.voice].instrument == Instrument::Meow => {
                (Gesture::Return, note.beats.min(1.0), 7.0)
            }
            _ if note.beats > SHORTEST_HOLD_BEATS - SLACK && hold_beats >= 1.0 => {
                (Gesture::Hold, hold_beats, 4.0)
            }
            _ => (Gesture::Tap, 0.0, 1.5 * note.beats),
        };
        let salience = weight + metrical_weight(note.beat);
        moments.push(Moment { beat: note.beat, beats, gesture, source: Source::Melody { pitch }, salience });
    }
    moments
}

fn backing(score: &Score, note: &Note) -> Option<Moment> {
    let instrument = score.voices()[note.voice].instrument;
    let weight = match instrument {
        _ if is_melody(score, note) => return None,
        // These swell in, so there is no instant to hit.
        Instrument::Pad | Instrument::Riser | Instrument::Shaker => return None,
        // Too faint under the band to be played to.
        Instrument::Hat if note.velocity < 0.5 => return None,
        Instrument::Crash => 9.0,
        Instrument::Snare | Instrument::Clap | Instrument::Rim | Instrument::Tom => 7.0,
        Instrument::Kick => 5.0,
        Instrument::Bass | Instrument::Sub => 3.0,
        Instrument::Hat | Instrument::OpenHat => 0.5,
        _ => 2.0,
    };
    let salience = weight * f64::from(note.velocity) + metrical_weight(note.beat);
    let source = Source::Backing(instrument);
    Some(Moment { beat: note.beat, beats: 0.0, gesture: Gesture::Tap, source, salience })
}

/// Only these are loud enough beside the melody to be felt as a second note.
fn marks_accents(instrument: Instrument) -> bool {
    use Instrument::{Clap, Crash, Kick, Rim, Snare, Tom};
    matches!(instrument, Crash | Snare | Clap | Rim | Tom | Kick)
}

fn metrical_weight(beat: f64) -> f64 {
    let weights = [(4.0, 3.0), (2.0, 2.5), (1.0, 2.0), (0.5, 1.0)];
    weights.into_iter().find(|&(grid, _)| is_on(beat, grid)).map_or(0.0, |(_, weight)| weight)
}

fn is_on(beat: f64, grid: f64) -> bool {
    (beat + SLACK) % grid < 2.0 * SLACK
}

/// From 0.6 to 1 by the number of voices in the bar's section, so that a chorus is busier than a verse.
fn fullness_by_bar(score: &Score) -> Vec<f64> {
    let voices_in = |first_bar: u32, bars: u32| {
        let beats = f64::from(first_bar * BEATS_PER_BAR)..f64::from((first_bar + bars) * BEATS_PER_BAR);
        let notes = score.notes().iter().filter(|note| beats.contains(&note.beat));
        notes.map(|note| note.voice).collect::<BTreeSet<_>>().len() as f64
    };
    let sections = score.sections().iter();
    let voices: Vec<_> =
        sections.flat_map(|pass| vec![voices_in(pass.first_bar, pass.bars); pass.bars as usize]).collect();
    let most = voices.iter().copied().fold(1.0, f64::max);
    voices.iter().map(|voices| 0.6 + 0.4 * voices / most).collect()
}
