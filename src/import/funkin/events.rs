//! The events that change how fast notes scroll. All that is in the lanes moves with them, so they are zooms.

use crate::import::effects::Ramp;
use crate::import::loose::{flag, get, inner, items, loose_number, number, words};
use crate::import::score::Mark;
use crate::json::{Field, Object};

const STEPS_PER_BEAT: f64 = 4.0;
/// Of a change that gives no length.
pub const USUAL_STEPS: f64 = 4.0;

/// How long so many of the game's steps last, at a time. `marks` are in order.
pub fn length_ms(steps: f64, ms: f64, marks: &[Mark]) -> f64 {
    let mark = marks.get(marks.partition_point(|mark| mark.ms <= ms).saturating_sub(1));
    steps / STEPS_PER_BEAT * 60_000.0 / mark.map_or(100.0, |mark| mark.bpm)
}

/// Psych Engine's are a name, a multiple of the chart's speed and a number of seconds.
fn psych_event<'a>(ms: f64, mut values: impl Iterator<Item = Field<'a>>) -> Option<Ramp> {
    values.next()?.text().ok().filter(|name| name.eq_ignore_ascii_case("Change Scroll Speed"))?;
    let factor = values.next().and_then(loose_number).unwrap_or(1.0);
    Some(Ramp { ms, factor, over_ms: 1000.0 * values.next().and_then(loose_number).unwrap_or(0.0) })
}

/// A time, and then either a list of events, or a negative lane and one event.
fn add_psych(entry: Field, ramps: &mut Vec<Ramp>) -> Option<()> {
    let mut values = entry.items(usize::MAX).ok()?;
    let (ms, second) = (loose_number(values.next()?)?, values.next());
    for event in items(&second) {
        ramps.extend(event.items(usize::MAX).ok().and_then(|values| psych_event(ms, values)));
    }
    loose_number(second?).filter(|&lane| lane < 0.0)?;
    ramps.extend(psych_event(ms, values));
    Some(())
}

/// Of a chart, or of the `events.json` beside it. Older ones keep their events among the notes.
pub fn psych(song: Object) -> Vec<Ramp> {
    let mut ramps = Vec::new();
    for entry in items(&get(song, "events")) {
        add_psych(entry, &mut ramps);
    }
    for section in items(&get(song, "notes")) {
        for entry in items(&section.object().ok().and_then(|section| get(section, "sectionNotes"))) {
            add_psych(entry, &mut ramps);
        }
    }
    ramps
}

/// V-Slice's, which hold for all of a file's difficulties. An absolute one is a speed, and no multiple of the chart's.
pub fn v_slice(root: Object, marks: &[Mark]) -> Vec<(Ramp, bool)> {
    let ramp = |event: Field| {
        let event = event.object().ok().filter(|event| words(*event, "e") == "ScrollSpeed")?;
        let (ms, values) = (number(event, "t")?, get(event, "v"));
        let values = inner(&values).filter(|values| words(*values, "strumline") != "opponent")?;
        let is_instant = words(values, "ease").eq_ignore_ascii_case("instant");
        let steps = if is_instant { 0.0 } else { number(values, "duration").unwrap_or(USUAL_STEPS) };
        let ramp = Ramp {
            ms,
            factor: number(values, "scroll").unwrap_or(1.0),
            over_ms: length_ms(steps, ms, marks),
        };
        Some((ramp, flag(values, "absolute") == Some(true)))
    };
    items(&get(root, "events")).filter_map(ramp).collect()
}
