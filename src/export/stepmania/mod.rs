//! StepMania's `.sm`: all of a song's charts, on one timing.

mod rows;
mod steps;

use super::{hits, one_line};
use crate::chart::Chart;
use crate::import::stepmania::song::lag_ms;
use crate::round::{Sheet, TimedMine};
use crate::sharing::File;
use rows::{ROWS_PER_BEAT, Rows};

/// Each slot, with the names that mean it and the level, in tenths, that it is usual for.
const SLOTS: [(&str, &[&str], u32); 5] = [
    ("Beginner", &["beginner"], 0),
    ("Easy", &["easy"], 15),
    ("Medium", &["medium", "normal"], 28),
    ("Hard", &["hard"], 42),
    ("Challenge", &["challenge", "insane", "expert"], 60),
];
/// The one that any number of charts may have.
const SPARE_SLOT: &str = "Edit";
const SAMPLE_SECONDS: u32 = 15;

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for letter in one_line(text).chars() {
        escaped.extend(matches!(letter, '\\' | ':' | ';').then_some('\\'));
        escaped.push(letter);
    }
    escaped.replace("//", "\\/\\/")
}

/// StepMania shows one chart of a style in each slot. Names choose first, and then levels.
fn slots(charts: &[Chart], levels: &[u32]) -> Vec<&'static str> {
    let mut given = vec![SPARE_SLOT; charts.len()];
    for by_name in [true, false] {
        for (index, chart) in charts.iter().enumerate() {
            let (name, style) = (chart.name().to_lowercase(), steps::style_of(chart.lanes));
            let is_taken = |slot: &str| {
                charts
                    .iter()
                    .zip(&given)
                    .any(|(other, its)| *its == slot && steps::style_of(other.lanes) == style)
            };
            let suits = |names: &[&str]| !by_name || names.iter().any(|start| name.starts_with(start));
            let free = SLOTS.iter().filter(|(slot, names, _)| suits(names) && !is_taken(slot));
            if let Some((slot, ..)) = free.min_by_key(|(.., level)| level.abs_diff(levels[index]))
                && given[index] == SPARE_SLOT
            {
                given[index] = slot;
            }
        }
    }
    given
}

fn pairs(values: &[(u64, f64)]) -> String {
    let pair = |&(row, value): &(u64, f64)| format!("{:.6}={value:.6}", row as f64 / ROWS_PER_BEAT as f64);
    values.iter().map(pair).collect::<Vec<_>>().join(",\n")
}

/// The first chart gives the names and the grid.
pub fn write(charts: &[Chart], names: &[String], song: &File) -> String {
    let (first, hits) = (&charts[0], charts.iter().map(hits::of).collect::<Vec<_>>());
    let mines: Vec<_> = charts.iter().map(TimedMine::all_of).collect();
    let times = hits.iter().flatten().flat_map(|hit| [hit.start, hit.end]);
    let rows = Rows::laid(first, times.chain(mines.iter().flatten().map(|mine| mine.time)).collect());
    let (timing, lag_ms) = (rows.timing(), lag_ms(&song.bytes).unwrap_or(0.0));
    let mut authors: Vec<&str> = charts.iter().filter_map(|chart| chart.author.as_deref()).collect();
    authors.sort_unstable();
    authors.dedup();
    let mut tags = vec![
        ("TITLE", escaped(&first.title)),
        ("ARTIST", escaped(first.artist.as_deref().unwrap_or_default())),
        ("CREDIT", escaped(&authors.join(", "))),
        ("MUSIC", escaped(&song.name)),
        ("OFFSET", format!("{:.6}", 0.0 - (timing.start_ms + lag_ms) / 1000.0)),
        ("SELECTABLE", "YES".into()),
        ("BPMS", pairs(&timing.bpms)),
        ("STOPS", pairs(&timing.stops)),
    ];
    if let Some(ms) = first.preview_ms {
        tags.push(("SAMPLESTART", format!("{:.3}", ms / 1000.0)));
        tags.push(("SAMPLELENGTH", SAMPLE_SECONDS.to_string()));
    }
    let levels: Vec<u32> = charts.iter().map(|chart| Sheet::new(chart).level()).collect();
    for (index, slot) in slots(charts, &levels).into_iter().enumerate() {
        let (lanes, meter) = (charts[index].lanes, ((levels[index] + 5) / 10).max(1).to_string());
        let about = [steps::style_of(lanes), &escaped(&names[index]), slot, &meter, "0,0,0,0,0"];
        let about: String = about.iter().map(|value| format!("\n     {value}:")).collect();
        tags.push((
            "NOTES",
            format!("{about}\n{}", steps::measures(&hits[index], &mines[index], lanes, &rows)),
        ));
    }
    tags.iter().map(|(name, value)| format!("#{name}:{value};\n")).collect()
}
