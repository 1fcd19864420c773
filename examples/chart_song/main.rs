//! Prints a chart that follows a score: `cargo run --example chart_song -- SCORE DIFFICULTY`.

mod lanes;
mod pick;

use std::path::Path;
use std::process::ExitCode;

use lanes::Placed;
use pick::{Gesture, LEVELS, Level};
use toebeats::audio::song::Score;

const STEPS_PER_BEAT: f64 = 2.0;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let named = |name: &String| LEVELS.iter().find(|level| level.name.eq_ignore_ascii_case(name));
    let ([path, _], Some(level)) = (arguments.as_slice(), arguments.get(1).and_then(named)) else {
        eprintln!("usage: chart_song SCORE easy|medium|hard|insane");
        return ExitCode::from(2);
    };
    match chart(Path::new(path), level) {
        Ok(json) => {
            println!("{json}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{path}: {error}");
            ExitCode::FAILURE
        }
    }
}

fn chart(path: &Path, level: &Level) -> Result<String, Box<dyn std::error::Error>> {
    let score = Score::parse(&std::fs::read_to_string(path)?)?;
    if score.title().is_empty() || score.vibe().is_empty() {
        return Err("a chart needs the score's `title` and `vibe` lines".into());
    }
    let notes = lanes::place(&pick::pick(&score, level), score.bpm());
    let notes: Vec<_> = notes.iter().map(note_json).collect();
    Ok(format!(
        r#"{{
  "format": 1,
  "title": {title},
  "artist": "The Toebeats",
  "difficulty": "{difficulty}",
  "song": {song},
  "bpm": {bpm},
  "vibe": {vibe},
  "fall_speed": {fall_speed},
  "notes": [
    {notes}
  ]
}}"#,
        title = quoted(score.title()),
        difficulty = level.name,
        song = quoted(&path.file_stem().unwrap_or_default().to_string_lossy()),
        bpm = score.bpm(),
        vibe = quoted(score.vibe()),
        fall_speed = level.fall_speed,
        notes = notes.join(",\n    "),
    ))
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
