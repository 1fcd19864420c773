//! Charts scores: `cargo run -p xtask --bin chart_song -- album`, or `-- SCORE DIFFICULTY` to print one chart.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use toebeats::audio::scores;
use toebeats::chart::{self, Chart, Music};
use toebeats::charter::{self, Difficulty};
use toebeats::round::Sheet;

const SCORES: &str = "assets/songs";
const CHARTS: &str = "charts/album";
/// Each line is a chart's path and hash. Players have bests on these, so their notes must stay.
const RELEASED: &str = "tests/fixtures/released-charts.txt";

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let named = |name: &String| Difficulty::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name));
    let outcome = match (arguments.as_slice(), arguments.get(1).and_then(named)) {
        ([word], _) if word == "album" => write_album(),
        ([path, _], Some(difficulty)) => {
            charts_of(Path::new(path)).map(|(_, charts)| print!("{}", charts[difficulty as usize].to_json()))
        }
        _ => {
            eprintln!("usage: chart_song album\n       chart_song SCORE easy|medium|hard|insane");
            return ExitCode::from(2);
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn at<T>(path: impl AsRef<Path>, result: Result<T, impl Error>) -> Outcome<T> {
    result.map_err(|error| format!("{}: {error}", path.as_ref().display()).into())
}

/// With the song's id.
fn charts_of(path: &Path) -> Outcome<(String, [Chart; 4])> {
    let score = at(path, scores::read(&at(path, fs::read(path))?))?;
    let id = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let charts = charter::charts(&score, &Music::Song(id.clone()));
    Ok((id, charts))
}

/// Prints each song's levels.
fn write_album() -> Outcome<()> {
    let released = at(RELEASED, fs::read_to_string(RELEASED))?;
    let mut paths: Vec<_> = at(SCORES, fs::read_dir(SCORES))?.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "song"));
    paths.sort();
    for score in paths {
        let (id, charts) = charts_of(&score)?;
        at(CHARTS, fs::create_dir_all(Path::new(CHARTS).join(&id)))?;
        print!("{id:24}");
        for mut chart in charts {
            let name = format!("{id}/{}.json", chart.name().to_lowercase());
            let path = Path::new(CHARTS).join(&name);
            if released.split_whitespace().any(|word| word == name) {
                let kept = at(&path, chart::read(&at(&path, fs::read(&path))?))?.chart;
                chart = Chart { key: chart.key, preview_ms: chart.preview_ms, ..kept };
            }
            at(&path, fs::write(&path, chart.to_json()))?;
            print!("{:6.1}", f64::from(Sheet::new(&chart).level()) / 10.0);
        }
        println!();
    }
    Ok(())
}
