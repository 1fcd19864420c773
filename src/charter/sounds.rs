//! Lists the instants at which a score has something to hit, and weighs what sounds there.

use synth::{Instrument, Note, Stem, Voice};

use super::form::Form;

const LEAD_IN_SECONDS: f64 = 2.0;
/// Sounds this near are heard as one, such as a shuffled eighth and a triplet.
const TOGETHER_SECONDS: f64 = 0.015;
/// Anything quieter is lost under the band.
const FAINTEST_DB: f32 = -17.0;

#[derive(Clone, Copy)]
pub struct Slot {
    pub beat: f64,
    pub seconds: f64,
    pub measure: usize,
    /// How strong its beat is.
    pub stress: f64,
    pub tune: Option<Sung>,
    /// The band's most prominent sound.
    pub band: Option<Struck>,
    /// A drum that is loud enough to be felt as a second note.
    pub accent: Option<Struck>,
}

#[derive(Clone, Copy)]
pub struct Sung {
    pub note: Note,
    pub pitch: u8,
    pub instrument: Instrument,
}

#[derive(Clone, Copy)]
pub struct Struck {
    pub weight: f64,
    /// The lane that it would take by itself, if it has one.
    pub lean: Option<f64>,
    pub pitch: Option<u8>,
}

/// In order of time.
pub fn slots(form: &Form) -> Vec<Slot> {
    let score = form.score;
    let mut notes = score.notes();
    let mut slots = Vec::new();
    while let Some(first) = notes.first() {
        let until = score.seconds_at(first.beat) + TOGETHER_SECONDS;
        let (together, later) =
            notes.split_at(notes.partition_point(|note| score.seconds_at(note.beat) < until));
        slots.extend(slot(form, together).filter(|slot| slot.seconds >= LEAD_IN_SECONDS));
        notes = later;
    }
    slots
}

fn slot(form: &Form, notes: &[Note]) -> Option<Slot> {
    let voice = |note: &Note| &form.score.voices()[note.voice];
    let sung = notes.iter().filter(|note| voice(note).is_melody);
    let tune = sung.max_by_key(|note| (voice(note).instrument != Instrument::Meow, note.pitch));
    let tune =
        tune.and_then(|&note| Some(Sung { note, pitch: note.pitch?, instrument: voice(&note).instrument }));

    let mut band: Vec<_> = notes.iter().filter_map(|note| Some((note, struck(note, voice(note))?))).collect();
    band.dedup_by_key(|(note, _)| note.voice);
    band.sort_by(|a, b| b.1.weight.total_cmp(&a.1.weight));
    let beat = tune.map(|sung| sung.note.beat).or(band.first().map(|(note, _)| note.beat))?;
    let support: f64 = band.iter().skip(1).map(|(_, sound)| 0.15 * sound.weight).sum();
    let is_second_sound = tune.is_some() || band.len() > 1;
    let accent =
        band.iter().find(|(note, sound)| is_second_sound && note.pitch.is_none() && sound.weight > 3.0);
    let measure = form.measure_at(beat);
    Some(Slot {
        beat,
        seconds: form.score.seconds_at(beat),
        measure,
        stress: form.measures[measure].stress_at(beat),
        tune,
        band: band.first().map(|&(_, sound)| Struck { weight: sound.weight + support.min(1.5), ..sound }),
        accent: accent.map(|&(_, sound)| sound),
    })
}

/// Low drums lean left, and sharp ones right.
fn struck(note: &Note, voice: &Voice) -> Option<Struck> {
    use Instrument::*;
    let loudness_db = voice.level_db + 20.0 * note.velocity.log10();
    let (weight, lean) = match voice.instrument {
        // The player cannot count on hearing these: a miss cuts the one, and the other needs a fever.
        _ if voice.stem != Stem::Band => return None,
        // These swell in, so there is no instant to hit.
        Pad | Riser | Shaker | Choir => return None,
        Strings | Violin | Cello if note.beats > 1.0 => return None,
        Crash => (9.0, Some(2.0)),
        _ if loudness_db < FAINTEST_DB => return None,
        Snare | KitSnare | Clap => (7.0, Some(2.0)),
        Tom | Timpani => (6.0, Some(1.0)),
        Kick | KitKick => (5.0, Some(0.0)),
        Rim | Snap | Brush | Castanet => (4.5, Some(2.0)),
        Conga | Bongo | Cowbell | Block => (3.0, Some(1.0)),
        Bass | Sub | Growl | Upright | Slap | Finger | Tuba => (3.5, Some(0.0)),
        Hat | OpenHat | Ride | Tambourine | Triangle => (1.0, None),
        _ => (3.0, None),
    };
    let presence = f64::from(1.0 + (voice.level_db + 6.0).min(0.0) / 24.0).max(0.5);
    Some(Struck { weight: weight * presence * f64::from(note.velocity), lean, pitch: note.pitch })
}
