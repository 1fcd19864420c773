//! How well the level agrees with the meters that authors have given their StepMania charts.
//! `cargo bench --bench level -- FOLDER` prints rank correlations over each `dance-single` chart below the folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use toebeats::import;
use toebeats::library::disk::Disk;
use toebeats::round::Sheet;

const RESAMPLES: usize = 2000;
/// The places in a [`Row`].
const LEVEL: usize = 0;
const BASELINES: [(&str, usize); 2] = [("density", 1), ("notes a second", 2)];
const METER: usize = 3;

type Row = [f64; 4];

/// Of the file's `dance-single` charts, in their order.
fn meters(text: &str) -> Vec<f64> {
    let code: String = text.lines().map(|line| line.split("//").next().unwrap_or_default()).collect();
    let (mut meters, mut style, mut meter) = (Vec::new(), "", "");
    for tag in code.split('#') {
        let parts: Vec<&str> = tag.split(';').next().unwrap_or_default().split(':').map(str::trim).collect();
        match parts[..] {
            ["STEPSTYPE", given] => style = given,
            ["METER", given] => meter = given,
            ["NOTES", given_style, .., given_meter, _, _] => (style, meter) = (given_style, given_meter),
            _ => {}
        }
        if parts[0] == "NOTES" && style == "dance-single" {
            meters.extend(meter.parse::<f64>());
        }
    }
    meters
}

fn rows_of(path: &Path) -> Option<Vec<Row>> {
    let (bytes, name) = (fs::read(path).ok()?, path.file_name()?.to_str()?);
    let mut charts = import::read(&Disk::beside(path), name, &bytes).and_then(|it| it.charts()).ok()?;
    charts.retain(|chart| chart.lanes == 4);
    let meters = meters(&String::from_utf8_lossy(&bytes));
    let row = |(chart, &meter)| {
        let sheet = Sheet::new(chart);
        let rate = sheet.notes().len() as f64 / (sheet.end() - sheet.start()).seconds().max(1.0);
        [sheet.level().into(), sheet.density().into(), rate, meter]
    };
    (charts.len() == meters.len()).then(|| charts.iter().zip(&meters).map(row).collect())
}

/// Ties share the mean of their ranks.
fn ranks(rows: &[Row], column: usize) -> Vec<f64> {
    let mut sorted: Vec<f64> = rows.iter().map(|row| row[column]).collect();
    sorted.sort_by(f64::total_cmp);
    let rank = |value| sorted.partition_point(|&it| it < value) + sorted.partition_point(|&it| it <= value);
    rows.iter().map(|row| (rank(row[column]) as f64 - rows.len() as f64) / 2.0).collect()
}

/// Spearman's, with the meters.
fn correlation(rows: &[Row], column: usize) -> f64 {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (ours, theirs) = (ranks(rows, column), ranks(rows, METER));
    dot(&ours, &theirs) / (dot(&ours, &ours) * dot(&theirs, &theirs)).sqrt()
}

/// A song's charts are alike, so the bootstrap draws whole songs.
fn report(name: &str, songs: &[&[Row]]) {
    let (rows, mut random) = (songs.concat(), fastrand::Rng::with_seed(1));
    println!(
        "{name}: {} charts of {} songs\n  level {:.3}",
        rows.len(),
        songs.len(),
        correlation(&rows, LEVEL)
    );
    for (baseline, column) in BASELINES {
        let gain = |rows: &[Row]| correlation(rows, LEVEL) - correlation(rows, column);
        let mut drawn =
            || songs.iter().flat_map(|_| songs[random.usize(..songs.len())]).copied().collect::<Vec<_>>();
        let mut gains: Vec<f64> = (0..RESAMPLES).map(|_| gain(&drawn())).collect();
        gains.sort_by(f64::total_cmp);
        let (low, high) = (gains[RESAMPLES / 40], gains[RESAMPLES - 1 - RESAMPLES / 40]);
        let (theirs, gain) = (correlation(&rows, column), gain(&rows));
        println!("  {baseline} {theirs:.3}: the level gains {gain:+.3}, 95% within {low:+.3} to {high:+.3}");
    }
}

fn main() {
    let Some(folder) = env::args().skip(1).find(|word| !word.starts_with("--")) else {
        return println!("usage: cargo bench --bench level -- FOLDER");
    };
    let mut songs = BTreeMap::<String, Vec<Row>>::new();
    let files = walkdir::WalkDir::new(folder).into_iter().flatten().map(walkdir::DirEntry::into_path);
    let is_wanted = |path: &PathBuf| match path.extension().and_then(|it| it.to_str()) {
        Some("sm") => !path.with_extension("ssc").exists(),
        extension => extension == Some("ssc"),
    };
    for path in files.filter(is_wanted) {
        let song = path.parent().unwrap_or(&path).to_string_lossy().into_owned();
        match rows_of(&path) {
            Some(rows) => songs.entry(song).or_default().extend(rows),
            None => println!("left out: {}", path.display()),
        }
    }
    let all: Vec<&[Row]> = songs.values().map(Vec::as_slice).collect();
    let half = |first| all.iter().copied().skip(first).step_by(2).collect::<Vec<_>>();
    report("every other folder, from the first", &half(0));
    report("every other folder, from the second", &half(1));
    report("all", &all);
}
