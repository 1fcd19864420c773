//! Prints a chart that follows a score: `cargo run -p xtask --bin chart_song -- SCORE DIFFICULTY`.

mod mapper;

use std::path::Path;
use std::process::ExitCode;

use mapper::{LEVELS, Level};
use toebeats::audio::song::Score;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let named = |name: &String| LEVELS.iter().find(|level| level.name.eq_ignore_ascii_case(name));
    let ([path, _], Some(level)) = (arguments.as_slice(), arguments.get(1).and_then(named)) else {
        eprintln!("usage: chart_song SCORE easy|medium|hard|insane");
        return ExitCode::from(2);
    };
    match chart(Path::new(path), level) {
        Ok(json) => {
            print!("{json}");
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
    Ok(mapper::chart_json(&path.file_stem().unwrap_or_default().to_string_lossy(), &score, level))
}
