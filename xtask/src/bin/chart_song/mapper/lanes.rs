//! Gives each picked sound a lane: the melody by its shape, and the drums around it.

use std::cmp::Ordering;
use std::collections::HashMap;

use toebeats::audio::song::{BEATS_PER_BAR, Instrument};

use super::SLACK;
use super::sounds::{Gesture, Moment, Source};

const LANES: usize = 3;
/// Pressing one lane twice within this time is a strain.
const QUICK_SECONDS: f64 = 0.16;
/// No thumb has to press again sooner than this after it is free.
const THUMB_SECONDS: f64 = 0.13;
const PHRASE_BEATS: f64 = 12.0;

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

/// Keeps the notes in order of time and then lane.
pub fn insert(notes: &mut Vec<Placed>, new: Placed) {
    notes.insert(
        notes.partition_point(|note| (note.moment.beat, note.lane) < (new.moment.beat, new.lane)),
        new,
    );
}

pub fn place_melody(melody: &mut [Placed], beat_seconds: f64) {
    let quick_beats = QUICK_SECONDS / beat_seconds;
    // A bar keeps the lanes that it got the first time, so a repeated phrase repeats its pattern.
    let mut known_bars = HashMap::new();
    let mut before = None;
    let tune: Vec<_> = melody.iter().flat_map(|note| points_of(&note.moment)).collect();
    for bar in melody.chunk_by_mut(|a, b| a.moment.bar() == b.moment.bar()) {
        let points: Vec<_> = bar.iter().flat_map(|note| points_of(&note.moment)).collect();
        let in_bar = |beat: f64| (beat % f64::from(BEATS_PER_BAR) * 1000.0).round() as u32;
        let shape: Vec<_> = points.iter().map(|at| (in_bar(at.beat), at.pitch, at.ends_slide)).collect();
        let lanes = known_bars.entry(shape);
        let lanes =
            lanes.or_insert_with(|| trace(&points, register(&tune, points[0].beat), before, quick_beats));
        before = points.last().copied().zip(lanes.last().copied());
        let mut next = 0;
        for note in bar {
            note.lane = lanes[next];
            note.to = match note.moment.gesture {
                Gesture::Tap | Gesture::Hold => note.lane,
                Gesture::Slide { .. } => lanes[next + 1],
                Gesture::Return if note.lane + 1 < LANES => note.lane + 1,
                Gesture::Return => note.lane - 1,
            };
            next += points_of(&note.moment).len();
        }
    }
}

fn points_of(moment: &Moment) -> Vec<Point> {
    let Source::Melody { pitch } = moment.source else { return Vec::new() };
    let mut points = vec![Point { beat: moment.beat, pitch, ends_slide: false }];
    if let Gesture::Slide { to_pitch } = moment.gesture {
        points.push(Point { beat: moment.end(), pitch: to_pitch, ends_slide: true });
    }
    points
}

/// The mean pitch of the phrase around a beat.
fn register(tune: &[Point], beat: f64) -> f64 {
    let phrase = tune.iter().filter(|point| (point.beat - beat).abs() <= PHRASE_BEATS);
    phrase.clone().map(|point| f64::from(point.pitch)).sum::<f64>() / phrase.count() as f64
}

/// Finds the cheapest path through the lanes, with low notes to the left and high notes to the right.
fn trace(points: &[Point], register: f64, before: Option<(Point, usize)>, quick_beats: f64) -> Vec<usize> {
    let pitches = || points.iter().map(|point| f64::from(point.pitch));
    let (lowest, highest) = (pitches().fold(f64::MAX, f64::min), pitches().fold(0.0, f64::max));
    // A bar that lies high in its phrase leans right as a whole.
    let centre = 1.0 + ((lowest.midpoint(highest) - register) / 8.0).clamp(-0.5, 0.5);
    let ideal_lane = |point: &Point| {
        centre + (2.0 * f64::from(point.pitch) - lowest - highest) / (highest - lowest).max(4.0)
    };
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
        // Only a leap in the tune earns a jump across the field.
        (tune, thumb)
            if tune == thumb && to_lane.abs_diff(from_lane) > 1 && to.pitch.abs_diff(from.pitch) < 7 =>
        {
            1.0
        }
        (tune, thumb) if tune == thumb => 0.0,
        _ if to.ends_slide => 1000.0,
        (_, Ordering::Equal) => 3.0,
        (Ordering::Equal, _) => 4.0,
        _ => 8.0,
    }
}

/// Low drums lean left and sharp ones right, unless a neighbouring note needs that lane or that thumb.
pub fn place_backing(moment: Moment, others: &[Placed], beat_seconds: f64) -> Option<Placed> {
    use Instrument::{Bass, Clap, Crash, Growl, Kick, Rim, Snare, Sub};
    let preferred = match moment.source {
        Source::Backing(Kick | Bass | Sub | Growl) => [0, 1, 2],
        Source::Backing(Snare | Clap | Rim | Crash) => [2, 1, 0],
        _ => [1, 0, 2],
    };
    let fits = |new: &Placed, margin: f64| {
        let in_the_way = |other: &Placed| {
            (other.lane.min(other.to)..=other.lane.max(other.to)).contains(&new.lane)
                && (other.moment.beat - margin..other.moment.end() + margin).contains(&moment.beat)
        };
        !others.iter().any(in_the_way) && {
            let mut notes = others.to_vec();
            insert(&mut notes, *new);
            suits_two_thumbs(&notes, THUMB_SECONDS / beat_seconds)
        }
    };
    let choices = preferred.map(|lane| Placed { moment, lane, to: lane });
    let clear_by = |margin: f64| choices.into_iter().find(|new| fits(new, margin - SLACK));
    let quick_beats = QUICK_SECONDS / beat_seconds;
    clear_by(quick_beats.max(0.6)).or_else(|| clear_by(quick_beats))
}

/// Each outer lane has its own thumb, and they share the middle. In an unbroken run the thumbs must take turns,
/// so the only choice is which of them starts it.
fn suits_two_thumbs(notes: &[Placed], thumb_beats: f64) -> bool {
    let mut free_at = [f64::MIN; 2];
    let mut may_be_left = [true; 2];
    for note in notes {
        let is_free = free_at.map(|beat| beat < note.moment.beat + SLACK);
        let Some(thumb) = is_free.iter().position(|&is_free| is_free) else { return false };
        if is_free == [true; 2] {
            may_be_left = [true; 2];
        }
        free_at[thumb] = note.moment.end() + thumb_beats;
        match (note.lane + note.to).cmp(&(LANES - 1)) {
            Ordering::Less => may_be_left[1 - thumb] = false,
            Ordering::Greater => may_be_left[thumb] = false,
            Ordering::Equal => {}
        }
        if may_be_left == [false; 2] {
            return false;
        }
    }
    true
}
