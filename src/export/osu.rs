//! osu!mania's `.osu`.

use std::iter::successors;

use super::hits::{self, Hit};
use super::one_line;
use crate::chart::{Chart, Lane, SAME_STEP, STEPS_PER_BEAT, TempoMap, rounded};
use crate::import::effects::{Change, commonest_bpm};
use crate::import::osu::VELOCITIES;

const FIELD_WIDTH: u32 = 512;
const NO_BAR_LINE: u8 = 8;
/// osu! starts the song at once, and a note before this would come unannounced.
const LEAD_IN_MS: f64 = 2000.0;
/// A change of speed that is this near a red line is on it.
const SAME_MS: f64 = 0.005;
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

/// How fast our lanes scroll from each time on, in order. In a pause they stand still.
fn speeds(chart: &Chart) -> Vec<Change> {
    let tempo = chart.tempo_map();
    let speed_at = |step: f64| {
        chart.scroll[..chart.scroll.partition_point(|change| change.step <= step)]
            .last()
            .map_or(1.0, |last| last.speed)
    };
    let mut speeds: Vec<Change> =
        chart.scroll.iter().map(|change| (tempo.time_at(change.step).ms(), change.speed)).collect();
    for pause in chart.tempo.iter().filter(|change| change.pause_ms > 0.0) {
        let ms = tempo.time_at(pause.step).ms();
        speeds.extend([(ms, 0.0), (ms + pause.pause_ms, speed_at(pause.step))]);
    }
    speeds.sort_by(|a, b| a.0.total_cmp(&b.0));
    speeds
}

/// osu!mania scrolls by the tempo, so a green line makes up the difference to our speed, as far as it can.
fn timing_lines(points: &[Point], speeds: &[Change], end_ms: f64) -> Vec<String> {
    let tempos: Vec<Change> = points.iter().map(|point| (point.ms, point.bpm)).collect();
    let (main, mut lines) = (commonest_bpm(&tempos, end_ms).unwrap_or(1.0), Vec::new());
    for (index, &Point { ms, bpm, beats_per_bar, begins_bar }) in points.iter().enumerate() {
        let effects = if begins_bar { 0 } else { NO_BAR_LINE };
        lines.push(format!("{},{},{beats_per_bar},2,0,30,1,{effects}", rounded(ms), 60_000.0 / bpm));
        let until = points.get(index + 1).map_or(f64::MAX, |next| next.ms);
        let (before, after) = speeds.split_at(speeds.partition_point(|change| change.0 <= ms + SAME_MS));
        let later = after.iter().copied().take_while(|change| change.0 <= until - SAME_MS);
        let mut slowness = 100.0;
        for (ms, speed) in [(ms, before.last().map_or(1.0, |last| last.1))].into_iter().chain(later) {
            let velocity = (speed * main / bpm).clamp(*VELOCITIES.start(), *VELOCITIES.end());
            // A speed has six decimals, and the last of them is not worth a line.
            if (100.0 / velocity - slowness).abs() > 1e-3 {
                slowness = rounded(100.0 / velocity);
                lines.push(format!("{},-{slowness},{beats_per_bar},2,0,30,0,0", rounded(ms)));
            }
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
    lines.extend(timing_lines(&points(chart), &speeds(chart), end_ms));
    lines.extend(["", "[HitObjects]"].map(String::from));
    lines.extend(hits.iter().map(|hit| object_line(hit, chart.lanes)));
    lines.join("\r\n") + "\r\n"
}
