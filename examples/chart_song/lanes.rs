//! Gives each picked sound a lane: the melody by its shape, and the drums around it.

use std::cmp::Ordering;
use std::collections::HashMap;

use toebeats::audio::song::{BEATS_PER_BAR, Instrument};

use crate::pick::{Gesture, Moment, SLACK, Source};

const LANES: usize = 3;
/// One thumb struggles to press a lane twice within this time.
const QUICK_SECONDS: f64 = 0.18;

#[derive(Clone, Copy)]
pub struct Placed {
    pub moment: Moment,
    pub lane: usize,
    /// Where a slide or return goes, and otherwise `lane`.
    pub to: usize,
}

/// A pitch that needs a lane. A slide has two.
#[derive(Clone, Copy)]
struct Point {
    beat: f64,
    pitch: u8,
    ends_slide: bool,
}

pub fn place(moments: &[Moment], bpm: f64) -> Vec<Placed> {
    let quick_beats = QUICK_SECONDS * bpm / 60.0;
    let (melody, backing): (Vec<Moment>, Vec<Moment>) = moments.iter().partition(|moment| moment.is_melody());
    let mut placed = place_melody(&melody, quick_beats);
    for moment in backing {
        if let Some(lane) = backing_lane(&moment, &placed, quick_beats) {
            placed.push(Placed { moment, lane, to: lane });
        }
    }
    placed.sort_by(|a, b| a.moment.beat.total_cmp(&b.moment.beat).then(a.lane.cmp(&b.lane)));
    placed
}

fn place_melody(melody: &[Moment], quick_beats: f64) -> Vec<Placed> {
    // A bar keeps the lanes that it got the first time, so a repeated phrase repeats its pattern.
    let mut known_bars = HashMap::new();
    let mut before = None;
    let mut placed = Vec::new();
    for bar in melody.chunk_by(|a, b| a.bar() == b.bar()) {
        let points: Vec<_> = bar.iter().flat_map(points_of).collect();
        let in_bar = |beat: f64| (beat % f64::from(BEATS_PER_BAR) * 1000.0).round() as u32;
        let shape: Vec<_> = points.iter().map(|at| (in_bar(at.beat), at.pitch, at.ends_slide)).collect();
        let lanes = known_bars.entry(shape).or_insert_with(|| trace(&points, before, quick_beats));
        before = points.last().copied().zip(lanes.last().copied());
        let mut next = 0;
        for &moment in bar {
            let lane = lanes[next];
            let to = match moment.gesture {
                Gesture::Tap | Gesture::Hold => lane,
                Gesture::Slide { .. } => lanes[next + 1],
                Gesture::Return if lane + 1 < LANES => lane + 1,
                Gesture::Return => lane - 1,
            };
            next += points_of(&moment).len();
            placed.push(Placed { moment, lane, to });
        }
    }
    placed
}

fn points_of(moment: &Moment) -> Vec<Point> {
    let Source::Melody { pitch } = moment.source else { return Vec::new() };
    let mut points = vec![Point { beat: moment.beat, pitch, ends_slide: false }];
    if let Gesture::Slide { to_pitch } = moment.gesture {
        points.push(Point { beat: moment.end(), pitch: to_pitch, ends_slide: true });
    }
    points
}

/// Finds the cheapest path through the lanes, with low notes to the left and high notes to the right.
fn trace(points: &[Point], before: Option<(Point, usize)>, quick_beats: f64) -> Vec<usize> {
    let pitches = || points.iter().map(|point| f64::from(point.pitch));
    let (lowest, highest) = (pitches().fold(f64::MAX, f64::min), pitches().fold(0.0, f64::max));
    let ideal_lane =
        |point: &Point| 1.0 + (2.0 * f64::from(point.pitch) - lowest - highest) / (highest - lowest).max(4.0);
    let mut paths = vec![(0.0, Vec::<usize>::new())];
    for (at, point) in points.iter().enumerate() {
        let cheapest_to = |lane: usize| {
            let extended = paths.iter().map(|(cost, path)| {
                let step = match (path.last(), before) {
                    (Some(&from), _) => step_cost((points[at - 1], from), (*point, lane), quick_beats),
                    (None, Some(before)) => 0.5 * step_cost(before, (*point, lane), quick_beats),
                    (None, None) => 0.0,
                };
                let misplacement = 0.6 * (lane as f64 - ideal_lane(point)).powi(2);
                (cost + step + misplacement, [path.as_slice(), &[lane]].concat())
            });
            cheapest(extended)
        };
        paths = (0..LANES).map(cheapest_to).collect();
    }
    cheapest(paths.into_iter()).1
}

fn cheapest(paths: impl Iterator<Item = (f64, Vec<usize>)>) -> (f64, Vec<usize>) {
    paths.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
}

fn step_cost((from, from_lane): (Point, usize), (to, to_lane): (Point, usize), quick_beats: f64) -> f64 {
    match (to.pitch.cmp(&from.pitch), to_lane.cmp(&from_lane)) {
        (_, Ordering::Equal) if to.beat - from.beat < quick_beats => 100.0,
        (tune, thumb) if tune == thumb => 0.0,
        _ if to.ends_slide => 1000.0,
        (_, Ordering::Equal) => 2.0,
        _ => 4.0,
    }
}

/// Low drums lean left and sharp ones right, unless a neighbouring note needs that lane.
fn backing_lane(moment: &Moment, placed: &[Placed], quick_beats: f64) -> Option<usize> {
    let preferred = match moment.source {
        Source::Backing(Instrument::Kick | Instrument::Bass | Instrument::Sub) => [0, 1, 2],
        Source::Backing(Instrument::Snare | Instrument::Clap | Instrument::Rim | Instrument::Crash) => {
            [2, 1, 0]
        }
        _ => [1, 0, 2],
    };
    let is_clear = |lane: usize, margin: f64| {
        !placed.iter().any(|other| {
            let passes = (other.lane.min(other.to)..=other.lane.max(other.to)).contains(&lane);
            passes && (other.moment.beat - margin..other.moment.end() + margin).contains(&moment.beat)
        })
    };
    let clear_by = |margin: f64| preferred.into_iter().find(|&lane| is_clear(lane, margin - SLACK));
    clear_by(quick_beats.max(0.6)).or_else(|| clear_by(quick_beats))
}
