//! The commands that need no window or sound device: `check`, `catalogue`, `notes` and `score`.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use nanoserde::SerJson;

use super::ChartChoice;
use crate::art::band::{Cat, Cosmetic};
use crate::art::{Venue, catalogue};
use crate::bundled;
use crate::chart::{self, Chart, Lane, Micros};
use crate::json::{Problem, Value, quoted};
use crate::library::{self, folders};
use crate::platform::host::decode;
use crate::round::{Replay, Rules, Sheet, TimedNote, autoplay};

pub(super) fn in_file(path: &Path) -> impl Fn(Problem) -> String {
    move |problem| format!("{}: {problem}", path.display())
}

pub(super) fn print(line: &str) -> Result<(), String> {
    match writeln!(io::stdout(), "{line}") {
        // A reader such as `head` has seen all that it wants.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the result: {error}"))
        }
        _ => Ok(()),
    }
}

fn name_of(chart: &Chart) -> &str {
    chart.difficulty.as_deref().unwrap_or(&chart.title)
}

impl ChartChoice {
    fn read(&self) -> Result<Chart, String> {
        let reading = folders::read_file(&self.chart).and_then(|bytes| chart::read(&bytes));
        let chart = reading.map_err(in_file(&self.chart))?.chart;
        self.check_name(&chart).map(|()| chart)
    }

    pub(super) fn check_name(&self, chart: &Chart) -> Result<(), String> {
        match &self.difficulty {
            Some(wanted) if wanted.to_lowercase() != name_of(chart).to_lowercase() => {
                let cause =
                    format!("no chart is named {}; there is {}", quoted(wanted), quoted(name_of(chart)));
                Err(in_file(&self.chart)(Problem::new("difficulty", cause)))
            }
            _ => Ok(()),
        }
    }
}

pub fn check(paths: &[PathBuf]) -> Result<(), String> {
    // Several charts often share one song.
    let mut songs = HashMap::new();
    let (mut checked, mut broken) = (0, 0);
    for path in paths {
        let files = if path.is_dir() { folders::chart_files(path) } else { vec![(path.clone(), None)] };
        if files.is_empty() {
            eprintln!("{}: warning: no charts in this folder", path.display());
        }
        for (file, problem) in files {
            checked += 1;
            match problem.map_or_else(|| check_file(&file, &mut songs), Err) {
                Ok(()) => print(&format!("{}: ok", file.display()))?,
                Err(problem) => {
                    broken += 1;
                    eprintln!("{}", in_file(&file)(problem));
                }
            }
        }
    }
    if broken == 0 { Ok(()) } else { Err(format!("charts with errors: {broken} of {checked}")) }
}

/// `songs` remembers the length of each song, or what is wrong with it.
fn check_file(path: &Path, songs: &mut HashMap<PathBuf, Result<Micros, Problem>>) -> Result<(), Problem> {
    let chart::Reading { chart, mut warnings } = library::read_chart(&folders::read_file(path)?)?;
    let length = folders::song_file(path, &chart.music).and_then(|file| {
        let measure = |file: &PathBuf| {
            let song = decode::song(file)?;
            song.damage.map_or(Ok(Micros::from_seconds(song.track.seconds())), Err)
        };
        file.map(|file| songs.entry(file).or_insert_with_key(measure).clone()).transpose()
    });
    if let (Ok(Some(length)), Some(last)) = (&length, chart.notes.last())
        && chart.tempo_map().time_at(last.step) > *length
    {
        let cause =
            format!("the song ends at {:.1} s, before the note at step {}", length.seconds(), last.step);
        warnings.push(Problem::new("audio", cause));
    }
    warnings.iter().for_each(|warning| eprintln!("{}: warning: {warning}", path.display()));
    length.map(drop)
}

pub fn catalogue(list_venues: bool) -> Result<(), String> {
    if list_venues {
        return Venue::all().try_for_each(|venue| print(&venue.id()));
    }
    let counts = [
        ("breeds", catalogue::BREEDS.len()),
        ("cats", Cat::all().count()),
        ("cosmetic_designs", catalogue::DESIGNS.len()),
        ("cosmetics", Cosmetic::all().count()),
        ("places", catalogue::PLACES.len()),
        ("venues", Venue::all().count()),
        ("songs", bundled::SONG_IDS.len()),
    ];
    print(&Value::object(counts.map(|(name, count)| (name, (count as f64).into()))).serialize_json())
}

pub fn notes(choice: &ChartChoice) -> Result<(), String> {
    #[derive(SerJson)]
    struct Listed {
        name: String,
        columns: Lane,
        notes: Vec<(Micros, Lane, Micros)>,
    }
    #[derive(SerJson)]
    struct Answer {
        charts: Vec<Listed>,
    }
    let chart = choice.read()?;
    let notes =
        TimedNote::all_of(&chart).iter().map(|note| (note.time, note.lane, note.end - note.time)).collect();
    let listed = Listed { name: name_of(&chart).into(), columns: chart.lanes, notes };
    print(&Answer { charts: vec![listed] }.serialize_json())
}

pub fn score(choice: &ChartChoice, replay: Option<&Path>, auto_rules: Rules) -> Result<(), String> {
    let sheet = Sheet::new(&choice.read()?);
    let replay = match replay {
        Some(path) => {
            folders::read_file(path).and_then(|bytes| Replay::read(&bytes, &sheet)).map_err(in_file(path))?
        }
        None => Replay { rules: auto_rules, offset: Micros::ZERO, chart: None, inputs: autoplay(&sheet) },
    };
    print(&replay.score(sheet).to_json())
}
