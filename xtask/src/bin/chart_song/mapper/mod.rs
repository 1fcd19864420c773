//! Turns a score into a chart. `tests/songs.rs` includes this too, to check that the album is up to date.

mod lanes;
mod level;
mod pick;
mod sounds;

use lanes::Placed;
pub use level::{LEVELS, Level};
use sounds::Gesture;
use toebeats::audio::song::Score;

const STEPS_PER_BEAT: f64 = 2.0;
/// Absorbs rounding when two times are compared.
const SLACK: f64 = 1e-6;

pub fn chart_json(id: &str, score: &Score, level: &Level) -> String {
    let notes: Vec<_> = pick::pick(score, level).iter().map(note_json).collect();
    let venue = match score.venue() {
        "" => String::new(),
        venue => format!("\n  \"venue\": {},", quoted(venue)),
    };
    format!(
        r#"{{
  "format": 1,
  "title": {title},
  "artist": "The Toebeats",
  "difficulty": "{difficulty}",
  "song": {song},
  "bpm": {bpm},
  "vibe": {vibe},{venue}
  "fall_speed": {fall_speed},
  "notes": [
    {notes}
  ]
}}
"#,
        title = quoted(score.title()),
        difficulty = level.name,
        song = quoted(id),
        bpm = score.bpm(),
        vibe = quoted(score.vibe()),
        fall_speed = level.fall_speed,
        notes = notes.join(",\n    "),
    )
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " "))
}

fn note_json(&Placed { moment, lane, to }: &Placed) -> String {
    let steps = in_steps(moment.beats);
    let gesture = match moment.gesture {
        Gesture::Tap => String::new(),
        Gesture::Hold => format!(r#", "kind": "hold", "steps": {steps}"#),
        Gesture::Slide { .. } => format!(r#", "kind": "slide", "to": {to}, "steps": {steps}"#),
        Gesture::Return => format!(r#", "kind": "return", "to": {to}, "steps": {steps}"#),
    };
    format!(r#"{{"step": {}, "lane": {lane}{gesture}}}"#, in_steps(moment.beat))
}

/// A thousandth of a step is under a millisecond at any tempo.
fn in_steps(beats: f64) -> f64 {
    (beats * STEPS_PER_BEAT * 1000.0).round() / 1000.0
}
