//! Lists the sounds of a score that could be notes, with the gesture and the weight of each.

use toebeats::audio::song::{BEATS_PER_BAR, Instrument, Note, Score};

use super::{Level, SLACK};

const SHORTEST_HELD_BEATS: f64 = 1.5;
/// A shorter hold feels like a sticky tap.
const SHORTEST_HOLD_SECONDS: f64 = 0.4;
pub const LONGEST_HOLD_BEATS: f64 = 8.0;
const LONGEST_SLIDE_BEATS: f64 = 1.5;
/// Anything quieter is lost under the band.
const FAINTEST_DB: f32 = -15.0;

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
    pub salience: f64,
}

impl Moment {
    pub fn bar(&self) -> usize {
        (self.beat + SLACK) as usize / BEATS_PER_BAR as usize
    }

    pub fn end(&self) -> f64 {
        self.beat + self.beats
    }

    pub fn starts_with(&self, other: &Moment) -> bool {
        (self.beat - other.beat).abs() < SLACK
    }

    pub fn is_on(&self, grid: f64) -> bool {
        is_on(self.beat, grid)
    }

    /// Only these are loud enough beside the melody to be felt as a second note.
    pub fn is_accent(&self) -> bool {
        use Instrument::{Clap, Crash, Kick, Rim, Snare, Tom};
        matches!(self.source, Source::Backing(Crash | Snare | Clap | Rim | Tom | Kick))
    }
}

/// The melody is every meow and every voice whose name starts with `lead`.
fn is_melody(score: &Score, note: &Note) -> bool {
    let voice = &score.voices()[note.voice];
    voice.name.starts_with("lead") || voice.instrument == Instrument::Meow
}

pub fn melody(score: &Score, level: &Level) -> Vec<Moment> {
    let in_beats = |seconds: f64| seconds * score.bpm() / 60.0;
    let leg = in_beats(level.leg);
    let mut notes = score.notes().iter().filter(|note| is_melody(score, note)).peekable();
    let mut moments = Vec::new();
    while let Some(note) = notes.next() {
        let Some(pitch) = note.pitch else { continue };
        let instrument = score.voices()[note.voice].instrument;
        let glide = notes.next_if(|next| {
            next.voice == note.voice
                && next.glide_from.is_some()
                && next.pitch != note.pitch
                && (leg..=LONGEST_SLIDE_BEATS).contains(&(next.beat - note.beat))
        });
        let until_next = notes.peek().map_or(f64::MAX, |next| next.beat - note.beat);
        // Whole steps, ending soon enough to free the thumb for the melody's next note.
        let free_for = note.beats.min(until_next - in_beats(level.recovery)).min(LONGEST_HOLD_BEATS);
        let hold_beats = (free_for * 2.0 + SLACK).floor() / 2.0;
        let is_held = instrument.sustains()
            && note.beats > SHORTEST_HELD_BEATS - SLACK
            && hold_beats > in_beats(SHORTEST_HOLD_SECONDS) - SLACK;
        let (gesture, beats, weight) = match glide {
            Some(&Note { beat, pitch: Some(to_pitch), .. }) => {
                (Gesture::Slide { to_pitch }, beat - note.beat, 6.0)
            }
            _ if instrument == Instrument::Meow => {
                let fits = |&beats: &f64| beats > 2.0 * leg - SLACK && beats < free_for + SLACK;
                let beats = [1.0, 1.5, 2.0].into_iter().find(fits);
                beats.map_or((Gesture::Tap, 0.0, 7.0), |beats| (Gesture::Return, beats, 7.0))
            }
            _ if is_held => (Gesture::Hold, hold_beats, 4.0),
            _ => (Gesture::Tap, 0.0, 1.5 * note.beats.min(2.0)),
        };
        let salience = weight + metrical_weight(note.beat);
        moments.push(Moment { beat: note.beat, beats, gesture, source: Source::Melody { pitch }, salience });
    }
    moments
}

pub fn backing(score: &Score) -> Vec<Moment> {
    let moment = |note: &Note| {
        let voice = &score.voices()[note.voice];
        let weight = match voice.instrument {
            _ if is_melody(score, note) => return None,
            _ if voice.level_db + 20.0 * note.velocity.log10() < FAINTEST_DB => return None,
            // These swell in, so there is no instant to hit.
            Instrument::Pad | Instrument::Riser | Instrument::Shaker => return None,
            Instrument::Crash => 9.0,
            Instrument::Snare | Instrument::Clap | Instrument::Rim | Instrument::Tom => 7.0,
            Instrument::Kick => 5.0,
            Instrument::Bass | Instrument::Sub | Instrument::Growl | Instrument::Conga => 3.0,
            Instrument::Hat | Instrument::OpenHat | Instrument::Ride => 0.5,
            _ => 2.0,
        };
        // Halved off the eighth-note grid, so that a steady pulse comes before the ornaments.
        let steadiness = if is_on(note.beat, 1.0 / 6.0) { 1.0 } else { 0.5 };
        let salience = steadiness * weight * f64::from(note.velocity) + metrical_weight(note.beat);
        let source = Source::Backing(voice.instrument);
        Some(Moment { beat: note.beat, beats: 0.0, gesture: Gesture::Tap, source, salience })
    };
    score.notes().iter().filter_map(moment).collect()
}

fn metrical_weight(beat: f64) -> f64 {
    let weights = [(4.0, 3.0), (2.0, 2.5), (1.0, 2.0), (0.5, 1.0)];
    weights.into_iter().find(|&(grid, _)| is_on(beat, grid)).map_or(0.0, |(_, weight)| weight)
}

fn is_on(beat: f64, grid: f64) -> bool {
    (beat + SLACK) % grid < 2.0 * SLACK
}
