//! osu!mania's `.osu`.

use std::collections::BTreeMap;
use std::iter::successors;

use super::hits::{self, Hit};
use super::one_line;
use crate::chart::{Chart, Lane, SAME_STEP, STEPS_PER_BEAT, TempoMap, rounded};

const FIELD_WIDTH: u32 = 512;
const NO_BAR_LINE: u8 = 8;
/// osu! starts the song at once, and a note before this would come unannounced.
const LEAD_IN_MS: f64 = 2000.0;
/// Of those that only begin a bar of an odd length.
const MAX_BAR_POINTS: usize = 10_000;

/// A red line: osu! counts beats and bars afresh from each.
struct Point {
    ms: f64,
    bpm: f64,
    beats_per_bar: f64,
    begins_bar: bool,
}

/// Where the tempo changes, and where osu!'s count has to be put back on our beats and bars.
fn steps_of_points(chart: &Chart, tempo: &TempoMap) -> Vec<f64> {
    let bars = tempo.bars();
    let first = bars.at(chart.notes.first().map_or(0.0, |note| note.step.min(0.0)));
    let last = chart.notes.iter().fold(first.first_step, |last, note| last.max(note.end_step()));
    let mut steps = vec![first.first_step];
    for change in chart.tempo.iter().filter(|change| change.step > first.first_step) {
        let bar = bars.at(change.step);
        steps.push(change.step);
        if change.step - bar.first_step > SAME_STEP {
            let beats = ((change.step - bar.first_step - SAME_STEP) / STEPS_PER_BEAT).ceil();
            steps.extend([bar.end_step.min(bar.first_step + beats * STEPS_PER_BEAT), bar.end_step]);
        }
    }
    let all = successors(Some(first), |bar| Some(bars.at(bar.end_step)));
    let played = all.take_while(|bar| bar.end_step <= last).take(MAX_BAR_POINTS);
    let odd = played.filter(|bar| rounded((bar.end_step - bar.first_step) / STEPS_PER_BEAT).fract() != 0.0);
    steps.extend(odd.map(|bar| bar.end_step));
    steps.sort_by(f64::total_cmp);
    steps.dedup_by(|later, earlier| {
        let is_same = *later - *earlier < SAME_STEP;
        *earlier = if is_same { *later } else { *earlier };
        is_same
    });
    steps
}

fn points(chart: &Chart) -> Vec<Point> {
    let tempo = chart.tempo_map();
    let (mut changes, mut bpm) = (chart.tempo.iter().peekable(), chart.bpm);
    let point = |step: f64| {
        let (bar, mut ms) = (tempo.bars().at(step), tempo.time_at(step).ms());
        // There are no pauses, so the beat is taken up again where one ends.
        while let Some(change) = changes.next_if(|change| change.step <= step) {
            bpm = change.bpm.unwrap_or(bpm);
            ms += if change.step == step { change.pause_ms } else { 0.0 };
        }
        let beats_per_bar = rounded((bar.end_step - bar.first_step) / STEPS_PER_BEAT).ceil().max(1.0);
        Point { ms, bpm, beats_per_bar, begins_bar: step - bar.first_step < SAME_STEP }
    };
    steps_of_points(chart, &tempo).into_iter().map(point).collect()
}

/// The tempo that lasts longest, at which osu!mania scrolls at the player's speed.
fn main_bpm(points: &[Point], end_ms: f64) -> f64 {
    let mut lengths = BTreeMap::new();
    for (index, point) in points.iter().enumerate() {
        let from = if index == 0 { 0.0 } else { point.ms };
        let until = points.get(index + 1).map_or(end_ms, |next| next.ms.min(end_ms));
        *lengths.entry(point.bpm.to_bits()).or_insert(0.0) += (until - from).max(0.0);
    }
    let longest = lengths.into_iter().max_by(|a, b| f64::total_cmp(&a.1, &b.1));
    longest.map_or(1.0, |(bpm, _)| f64::from_bits(bpm))
}

fn timing_lines(points: &[Point], end_ms: f64) -> Vec<String> {
    let (main, mut lines) = (main_bpm(points, end_ms), Vec::new());
    for &Point { ms, bpm, beats_per_bar, begins_bar } in points {
        let (ms, effects) = (rounded(ms), if begins_bar { 0 } else { NO_BAR_LINE });
        lines.push(format!("{ms},{},{beats_per_bar},2,0,30,1,{effects}", 60_000.0 / bpm));
        // Our notes fall at one speed, so a green line undoes what the tempo does to theirs.
        if bpm != main {
            let slowness = rounded((100.0 * bpm / main).clamp(10.0, 1000.0));
            lines.push(format!("{ms},-{slowness},{beats_per_bar},2,0,30,0,0"));
        }
    }
    lines
}

fn object_line(hit: &Hit, lanes: Lane) -> String {
    let x = FIELD_WIDTH * (2 * u32::from(hit.lane) + 1) / (2 * u32::from(lanes));
    let [start, end] = [hit.start, hit.end].map(|time| time.ms().round() as i64);
    if end > start {
        format!("{x},192,{start},128,0,{end}:0:0:0:0:")
    } else {
        format!("{x},192,{start},1,0,0:0:0:0:")
    }
}

/// `names` is the same chart for all of a song's, so that osu! shows them as one set.
pub fn write(chart: &Chart, names: &Chart, version: &str, song: &str) -> String {
    let hits = hits::of(chart);
    let first_ms = hits.first().map_or(0.0, |hit| hit.start.ms());
    let end_ms = hits.iter().fold(first_ms, |end, hit| end.max(hit.end.ms()));
    let [title, artist, creator] =
        [Some(&names.title), names.artist.as_ref(), chart.author.as_ref().or(names.author.as_ref())]
            .map(|text| text.map(|text| one_line(text)).unwrap_or_default());
    let marks: Vec<String> = chart.sections.iter().map(|section| format!("{:.0}", section.ms)).collect();
    let head = format!(
        "osu file format v14

[General]
AudioFilename: {song}
AudioLeadIn: {lead_in:.0}
PreviewTime: {preview:.0}
Countdown: 0
SampleSet: Soft
Mode: 3

[Editor]
{bookmarks}BeatDivisor: 4

[Metadata]
Title:{title}
TitleUnicode:{title}
Artist:{artist}
ArtistUnicode:{artist}
Creator:{creator}
Version:{version}
Tags:toebeats
BeatmapID:0
BeatmapSetID:-1

[Difficulty]
HPDrainRate:7
CircleSize:{lanes}
OverallDifficulty:7
ApproachRate:5
SliderMultiplier:1.4
SliderTickRate:1

[Events]

[TimingPoints]",
        lead_in = (LEAD_IN_MS - first_ms).max(0.0),
        preview = names.preview_ms.unwrap_or(-1.0),
        bookmarks =
            if marks.is_empty() { String::new() } else { format!("Bookmarks: {}\n", marks.join(",")) },
        lanes = chart.lanes,
    );
    let mut lines: Vec<String> = head.lines().map(String::from).collect();
    lines.extend(timing_lines(&points(chart), end_ms));
    lines.extend(["", "[HitObjects]"].map(String::from));
    lines.extend(hits.iter().map(|hit| object_line(hit, chart.lanes)));
    lines.join("\r\n") + "\r\n"
}
