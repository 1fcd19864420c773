//! Gives each note of the tune its gesture, and says how much a listener would expect to play it.

use synth::{Instrument, Score};

use super::SLACK;
use super::form::Form;
use super::rows::{Gesture, LONGEST_HOLD_SECONDS, Row};
use super::sounds::{Slot, Sung};
use super::style::Style;

/// A note is held if it lasts this many beats, or this many seconds.
const HELD_BEATS: f64 = 1.5;
const HELD_SECONDS: f64 = 0.8;
/// A shorter hold feels like a sticky tap.
const SHORTEST_HOLD_SECONDS: f64 = 0.4;
const LONGEST_SLIDE_BEATS: f64 = 1.5;
const RETURN_BEATS: [f64; 5] = [1.0, 1.5, 2.0, 2.5, 3.0];

/// Each row with its salience, which depends on its own measure alone, so that a motif ranks alike each time.
pub fn rows(form: &Form, slots: &[Slot], style: &Style) -> Vec<(f64, Row)> {
    let tune: Vec<(Slot, Sung)> = slots.iter().filter_map(|&slot| Some((slot, slot.tune?))).collect();
    let mut rows = Vec::new();
    let mut rest = &tune[..];
    while let [(slot, sung), later @ ..] = rest {
        let measure = &form.measures[slot.measure];
        let next = later.first().map(|(next, _)| next);
        let (gesture, end_beat) = slide(slot, sung, later, style).unwrap_or_else(|| {
            lone_gesture(form.score, sung, next.map_or(f64::MAX, |next| next.seconds), style)
        });
        let until_next = next.map_or(f64::MAX, |next| next.beat).min(measure.end_beat()) - slot.beat;
        let weight = match gesture {
            Gesture::Slide { .. } => 4.0,
            _ if sung.instrument == Instrument::Meow && sung.note.beats >= 1.0 => 4.0,
            _ => 1.5 * until_next.max(sung.note.beats).min(2.0),
        };
        let accent = 2.0 * (f64::from(sung.note.velocity) - 0.75);
        // Where notes are few, a newcomer needs the one that begins the measure.
        let anchor = if slot.beat == measure.first_beat { 1.2 } else { 0.0 };
        // Of equals the later comes first, since it leads into the next strong beat.
        let lateness = 0.01 * (slot.beat - measure.first_beat);
        let end_seconds = form.score.seconds_at(end_beat);
        let salience = ((slot.stress + weight + accent + anchor + lateness) * 1e4).round() / 1e4;
        rows.push((salience, Row { gesture, end_beat, end_seconds, ..Row::tap(*slot) }));
        rest = &later[usize::from(matches!(gesture, Gesture::Slide { .. }))..];
    }
    rows
}

fn slide(slot: &Slot, sung: &Sung, later: &[(Slot, Sung)], style: &Style) -> Option<(Gesture, f64)> {
    let (end, target) = later.first()?;
    let glides = target.note.voice == sung.note.voice && target.note.glide_from.is_some();
    let breaks_a_run = later.get(1).is_some_and(|(next, _)| next.seconds - end.seconds < style.recovery);
    let fits = end.seconds - slot.seconds >= style.leg
        && end.beat - slot.beat < LONGEST_SLIDE_BEATS + SLACK
        && !(style.keeps_runs && breaks_a_run);
    (style.gestures.slides && glides && fits && target.pitch != sung.pitch)
        .then_some((Gesture::Slide { to_pitch: target.pitch }, end.beat))
}

fn lone_gesture(score: &Score, sung: &Sung, next_seconds: f64, style: &Style) -> (Gesture, f64) {
    let (note, start) = (&sung.note, score.seconds_at(sung.note.beat));
    let lasts = |beats: f64| score.seconds_at(note.beat + beats) - start;
    // It ends soon enough to free the thumb for the tune's next note.
    let free_until = score.beat_at((next_seconds - style.recovery).min(start + LONGEST_HOLD_SECONDS));
    let free_beats = note.beats.min(free_until - note.beat) + SLACK;
    let held_beats = (free_beats * 2.0).floor() / 2.0;
    let is_long =
        style.gestures.holds && (note.beats > HELD_BEATS - SLACK || lasts(note.beats) > HELD_SECONDS);
    let there_and_back = RETURN_BEATS.into_iter().find(|&beats| lasts(beats) >= 2.0 * style.leg);
    match there_and_back.filter(|&beats| style.gestures.returns && beats < free_beats) {
        Some(beats) if sung.instrument == Instrument::Meow => (Gesture::Return, note.beat + beats),
        _ if sung.instrument.sustains() && is_long && lasts(held_beats) >= SHORTEST_HOLD_SECONDS => {
            (Gesture::Hold, note.beat + held_beats)
        }
        _ => (Gesture::Tap, note.beat),
    }
}
