//! Plays a score's notes as people would: a little early or late, strummed, slurred, and never twice alike.

use super::dsp::{self, Noise, RATE};
use super::sound::{Entry, Model, PLAIN_FORCE, Source, Touch};
use super::{Instrument, Note, Score, Stem, Syllable, Voice};

/// The most that a note strays from its time at `human=1`, and the most if players tap to it.
const LOOSEST_SECONDS: f32 = 0.014;
const STRICT_SECONDS: f32 = 0.002;
/// A held note lets go this long before the next, so that each has an attack.
const BREATH_SECONDS: f32 = 0.016;
const CRISP_BREATH_SECONDS: f32 = 0.027;
/// How quickly a note gives way to the next of the same breath, or a cymbal to the pedal.
const HANDOVER_SECONDS: f32 = 0.04;
/// The most sounds that one voice has ringing, which bounds the memory that they take.
const POLYPHONY: usize = 64;
const LEAST_OPEN_SECONDS: f32 = 0.15;
const WIDEST_SLUR: i8 = 5;
const WIDEST_GLIDE: i8 = 24;
/// Lengths are rounded to this many a second, so that notes of nearly one length share a sound.
const LENGTHS_A_SECOND: f32 = 50.0;

/// What makes two notes sound the same until they are released.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sound {
    pub voice: u8,
    pitch: i8,
    side: i8,
    take: u8,
    force_percent: u8,
    entry: Entry,
    length: Option<u16>,
    syllable: Option<Syllable>,
}

/// A sound's place in the song, in frames. It fades from `held` to `length`, both counted from `start`.
#[derive(Clone, Copy)]
pub struct Cue {
    pub sound: Sound,
    pub start: usize,
    pub held: usize,
    pub length: usize,
    pub gains: [f32; 2],
}

impl Sound {
    pub fn play(&self, voice: &Voice) -> Box<dyn Source> {
        voice.instrument.design().model.play(&Touch {
            pitch: self.pitch.into(),
            entry: self.entry,
            force: f32::from(self.force_percent) / 100.0,
            bright: voice.bright,
            size: voice.size,
            crisp: voice.stem == Stem::Lead,
            seconds: self.length.map(|length| f32::from(length) / LENGTHS_A_SECOND),
            syllable: self.syllable,
            side: self.side.into(),
            seed: seed(voice)
                ^ u32::from_le_bytes([self.pitch as u8, self.side as u8, self.take, self.force_percent]),
        })
    }
}

/// By name, so that a voice plays the same whatever others come and go.
fn seed(voice: &Voice) -> u32 {
    voice.name.bytes().fold(0, |seed, byte| Noise::new(seed ^ u32::from(byte)).bits())
}

/// A lead guitar would blur, so only a rhythm guitar is tracked twice.
fn has_halves(voice: &Voice) -> bool {
    voice.instrument.design().manner.halves
        && (voice.instrument, voice.stem) != (Instrument::Fuzz, Stem::Lead)
}

/// Whether all of a voice's cues have one gain for both sides.
pub fn is_centred(voice: &Voice) -> bool {
    let manner = voice.instrument.design().manner;
    manner.spread == 0.0 || manner.halves != has_halves(voice)
}

/// How long all the notes ring, added up, which bounds the time that a song takes to make.
pub fn sounding_seconds(score: &Score) -> f64 {
    let ring = |note: &Note| {
        let design = score.voices[note.voice].instrument.design();
        match design.model {
            Model::Drum(drum) => f64::from(drum.seconds),
            _ => score.seconds_of(note) + f64::from(design.manner.release),
        }
    };
    score.notes.iter().map(ring).sum()
}

/// Every cue, in the order in which they start.
pub fn perform(score: &Score) -> Vec<Cue> {
    let mut cues = Vec::new();
    for (index, voice) in score.voices.iter().enumerate() {
        let notes: Vec<Note> = score.notes.iter().filter(|note| note.voice == index).copied().collect();
        let chords: Vec<_> = notes.chunk_by(|a, b| a.beat == b.beat).collect();
        let first = cues.len();
        let mut player = Player { score, voice, noise: Noise::new(seed(voice)), turns: [0; 128] };
        for (at, chord) in chords.iter().enumerate() {
            player.play(
                at.checked_sub(1).map(|before| chords[before]),
                chord,
                chords.get(at + 1).copied(),
                &mut cues,
            );
        }
        damp_oldest(&mut cues[first..]);
    }
    cues.sort_by_key(|cue| cue.start);
    close_hats(score, &mut cues);
    cues
}

fn damp_oldest(cues: &mut [Cue]) {
    cues.sort_by_key(|cue| cue.start);
    for newest in POLYPHONY..cues.len() {
        let room = cues[newest].start - cues[newest - POLYPHONY].start;
        let oldest = &mut cues[newest - POLYPHONY];
        if oldest.length > room {
            (oldest.held, oldest.length) = (oldest.held.min(room / 2), room);
        }
    }
}

/// An open hi-hat rings until the next stroke on either hat of its stem.
fn close_hats(score: &Score, cues: &mut [Cue]) {
    let mut next_strokes = [usize::MAX; 3];
    for cue in cues.iter_mut().rev() {
        let Voice { instrument, stem, .. } = score.voices[usize::from(cue.sound.voice)];
        let until_next = next_strokes[stem as usize] - cue.start;
        if instrument == Instrument::OpenHat && until_next < cue.held {
            cue.held = until_next.max(dsp::frames(LEAST_OPEN_SECONDS)).min(cue.held);
            cue.length = cue.length.min(cue.held + dsp::frames(HANDOVER_SECONDS));
        }
        if matches!(instrument, Instrument::Hat | Instrument::OpenHat) {
            next_strokes[stem as usize] = cue.start;
        }
    }
}

struct Player<'a> {
    score: &'a Score,
    voice: &'a Voice,
    noise: Noise,
    /// How often it has played each pitch.
    turns: [u32; 128],
}

impl Player<'_> {
    fn play(&mut self, before: Option<&[Note]>, chord: &[Note], after: Option<&[Note]>, cues: &mut Vec<Cue>) {
        let design = self.voice.instrument.design();
        let (manner, human) = (design.manner, self.voice.human);
        let strict = manner.strict || self.voice.stem == Stem::Lead;
        let stray = 0.5 * (self.noise.sample() + self.noise.sample()) * human;
        let stray = stray * if strict { STRICT_SECONDS } else { LOOSEST_SECONDS };
        let strum = if strict { manner.strum.min(0.2 * STRICT_SECONDS) } else { manner.strum };
        let on_beat = chord[0].beat.fract() < 1e-6;
        let effort = self.noise.around_one(human * if strict { 0.26 } else { 0.4 })
            * (1.0 + human * if on_beat { 0.08 } else { -0.08 });
        let sides: &[i8] = if has_halves(self.voice) { &[-1, 1] } else { &[0] };
        for (place, note) in chord.iter().enumerate() {
            let entry = self.entry(before, chord);
            let (lead_in, held, release) = self.span(note, entry, chord, after);
            let order = if on_beat { place } else { chord.len() - 1 - place } as f32;
            let late = stray + strum * (order - 0.3 * (chord.len() - 1) as f32) - lead_in;
            let turn = &mut self.turns[usize::from(note.pitch.unwrap_or(0))];
            *turn += 1;
            // Now and then a take is skipped, or their round would be a rhythm of its own.
            *turn += u32::from(manner.takes > 2 && self.noise.sample() > 0.4);
            let take = (*turn % manner.takes) as u8;
            for &side in sides {
                let apart = if side == 0 || strict { 0.0 } else { 0.008 * human * self.noise.sample() };
                let height =
                    note.pitch.map_or(0.0, |pitch| ((f32::from(pitch) - 66.0) / 24.0).clamp(-1.0, 1.0));
                let pan = manner.spread * if manner.halves { side.into() } else { height };
                let gain =
                    note.velocity * effort * self.noise.around_one(if strict { 0.1 } else { 0.24 } * human)
                        / (sides.len() as f32).sqrt();
                cues.push(Cue {
                    sound: Sound { side, take, ..self.sound(note, entry) },
                    start: self
                        .score
                        .frame_at(note.beat)
                        .saturating_add_signed(((late + apart) * RATE) as isize),
                    held: dsp::frames(lead_in + held),
                    length: dsp::frames(lead_in + held + release),
                    gains: [gain * (1.0 - pan).sqrt(), gain * (1.0 + pan).sqrt()],
                });
            }
        }
    }

    fn sound(&self, note: &Note, entry: Entry) -> Sound {
        let design = self.voice.instrument.design();
        let syllable = note.syllable.filter(|_| matches!(design.model, Model::Singer(_)));
        let changes_vowel = syllable.is_some_and(|syllable| syllable.vowels[1].is_some());
        let shaped = design.manner.phrased || changes_vowel || matches!(design.model, Model::Riser);
        let length = (self.score.seconds_of(note) as f32 * LENGTHS_A_SECOND).round().max(1.0) as u16;
        Sound {
            voice: note.voice as u8,
            pitch: note.pitch.map_or(self.voice.transpose, |pitch| pitch as i8),
            side: 0,
            take: 0,
            force_percent: (100.0 * note.velocity).round() as u8,
            entry: note.pitch.zip(note.glide_from).map_or(entry, |(pitch, from)| glide(pitch, from)),
            length: shaped.then_some(length),
            syllable,
        }
    }

    fn entry(&self, before: Option<&[Note]>, chord: &[Note]) -> Entry {
        match (before, chord) {
            (_, [Note { pitch: Some(pitch), glide_from: Some(from), .. }, ..]) => glide(*pitch, *from),
            (Some([last]), [note]) if self.voice.instrument.design().manner.phrased && joined(last, note) => {
                let from = last.pitch.unwrap_or(0) as i8 - note.pitch.unwrap_or(0) as i8;
                let slurred = from != 0 && from.abs() <= WIDEST_SLUR && note.velocity <= PLAIN_FORCE;
                if slurred { Entry::Slur(from) } else { Entry::Fresh }
            }
            _ => Entry::Fresh,
        }
    }

    fn lead_in(&self, note: &Note, entry: Entry) -> f32 {
        match self.voice.instrument.design().model {
            Model::Singer(throat) => throat.lead_in(note.syllable, entry),
            _ => 0.0,
        }
    }

    /// In seconds, how early a note starts, how long it is held from its beat, and how long it fades.
    fn span(&self, note: &Note, entry: Entry, chord: &[Note], after: Option<&[Note]>) -> (f32, f32, f32) {
        let design = self.voice.instrument.design();
        let (written, release) = (self.score.seconds_of(note) as f32, design.manner.release);
        let next =
            after.filter(|next| joined(note, &next[0])).map(|next| (&next[0], self.entry(Some(chord), next)));
        let is_fuzz = self.voice.instrument == Instrument::Fuzz;
        let breath =
            if self.voice.stem == Stem::Lead || is_fuzz { CRISP_BREATH_SECONDS } else { BREATH_SECONDS };
        let breath = breath.min(0.3 * written);
        let (held, release) = match (design.model, next) {
            (Model::Drum(drum), _) => (0.65 * drum.seconds, 0.35 * drum.seconds),
            (_, Some((next, entry @ Entry::Glide(_)))) => {
                (written - self.lead_in(next, entry), HANDOVER_SECONDS)
            }
            (Model::Tone(_) | Model::Singer(_), Some((next, entry))) if design.manner.phrased => {
                (written - self.lead_in(next, entry).max(breath), HANDOVER_SECONDS)
            }
            // The pick stops the string first, or an amplifier would level the notes into one.
            (Model::Wire(_), Some(_)) if is_fuzz => (written - breath, breath),
            (Model::Tone(_), Some(_)) if self.voice.is_melody => {
                (written - breath, release.min(1.5 * HANDOVER_SECONDS))
            }
            (Model::Tone(_), Some(_)) => (written - breath, release.min(written)),
            _ => (written, release),
        };
        let least = if self.voice.instrument.is_drum() { 0.0 } else { 0.5 * written };
        (self.lead_in(note, entry), held.max(least), release)
    }
}

fn joined(note: &Note, next: &Note) -> bool {
    next.beat - (note.beat + note.beats) < 1e-6
}

fn glide(pitch: u8, from: u8) -> Entry {
    Entry::Glide((from as i8 - pitch as i8).clamp(-WIDEST_GLIDE, WIDEST_GLIDE))
}
