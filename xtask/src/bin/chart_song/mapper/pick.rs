//! Chooses which of a score's sounds become notes.

use std::collections::BTreeSet;

use toebeats::audio::song::{BEATS_PER_BAR, Score};

use super::lanes::{self, Placed};
use super::sounds::{self, Gesture, LONGEST_HOLD_BEATS, Moment, Source};
use super::{Level, SLACK};

const LEAD_IN_SECONDS: f64 = 2.0;
/// Notes further apart than this cannot get in each other's way.
const NEARBY_BEATS: f64 = LONGEST_HOLD_BEATS + 2.0;
const SEARCH_ROUNDS: usize = 7;

struct Picker<'a> {
    level: &'a Level,
    beat_seconds: f64,
    /// These two are in order of salience.
    melody: Vec<Moment>,
    backing: Vec<Moment>,
    fullness: Vec<f64>,
}

/// Searches for the number of notes in a full bar that brings the chart nearest to the level's density.
pub fn pick(score: &Score, level: &Level) -> Vec<Placed> {
    let picker = Picker::new(score, level);
    let wanted = level.notes_per_second(score.bpm());
    let average_bar = wanted * picker.beat_seconds * f64::from(BEATS_PER_BAR);
    let (mut too_few, mut too_many) = (0.5 * average_bar, 2.0 * average_bar);
    let attempts = (0..SEARCH_ROUNDS).map(|_| {
        let full_bar = too_few.midpoint(too_many);
        let notes = picker.fill(full_bar);
        let excess = picker.density(&notes) - wanted;
        *(if excess > 0.0 { &mut too_many } else { &mut too_few }) = full_bar;
        (excess.abs(), notes)
    });
    attempts.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default().1
}

impl<'a> Picker<'a> {
    fn new(score: &Score, level: &'a Level) -> Self {
        let beat_seconds = 60.0 / score.bpm();
        let first_bar = (LEAD_IN_SECONDS / (beat_seconds * f64::from(BEATS_PER_BAR))).ceil() as usize;
        let [melody, backing] = [sounds::melody(score, level), sounds::backing(score)].map(|mut moments| {
            moments.retain(|at| at.bar() >= first_bar && level.grid.is_none_or(|grid| at.is_on(grid)));
            // Rounded, or the same note would rank differently from one bar to the next.
            moments.sort_by_key(|moment| -(moment.salience * 1000.0).round() as i64);
            moments
        });
        Picker { level, beat_seconds, melody, backing, fullness: fullness_by_bar(score) }
    }

    fn density(&self, notes: &[Placed]) -> f64 {
        let (Some(first), Some(last)) = (notes.first(), notes.last()) else { return 0.0 };
        notes.len() as f64 / ((last.moment.end() - first.moment.beat) * self.beat_seconds)
    }

    /// Fills each bar with its most salient sounds, melody first. Equal bars make equal choices.
    fn fill(&self, full_bar: f64) -> Vec<Placed> {
        let mut counts = vec![0.0; self.fullness.len()];
        let mut notes = Vec::new();
        for &moment in &self.melody {
            let count = &mut counts[moment.bar()];
            if *count < full_bar.round() && self.is_clear(&moment, nearby(&notes, &moment)) {
                *count += 1.0;
                lanes::insert(&mut notes, Placed { moment, lane: 0, to: 0 });
            }
        }
        lanes::place_melody(&mut notes, self.beat_seconds);

        let mut chords = vec![0.0; counts.len()];
        for moment in &self.backing {
            let bar = moment.bar();
            let room = full_bar * self.fullness[bar];
            if counts[bar] >= room.round() {
                continue;
            }
            let others = nearby(&notes, moment);
            let is_chord = others.iter().any(|other| other.moment.starts_with(moment));
            // A bar that cannot be filled must not turn into all chords.
            let most_chords = (room.min(1.5 * counts[bar]) * self.level.chords).round();
            if (is_chord && chords[bar] >= most_chords) || !self.is_clear(moment, others) {
                continue;
            }
            if let Some(placed) = lanes::place_backing(*moment, others, self.beat_seconds) {
                counts[bar] += 1.0;
                chords[bar] += f64::from(is_chord);
                lanes::insert(&mut notes, placed);
            }
        }
        notes
    }

    /// Whether the level leaves time for this note between the others, whatever its lane.
    fn is_clear(&self, moment: &Moment, others: &[Placed]) -> bool {
        let level = self.level;
        let is_melody = matches!(moment.source, Source::Melody { .. });
        let gap = if is_melody { level.melody_gap } else { level.backing_gap };
        others.iter().all(|Placed { moment: other, .. }| {
            let (first, second) = if other.beat <= moment.beat { (other, moment) } else { (moment, other) };
            let apart = (second.beat - first.beat) * self.beat_seconds;
            let rest = (second.beat - first.end()) * self.beat_seconds;
            if first.starts_with(second) {
                // A chord is two different sounds, and a drag needs the whole field.
                moment.is_accent()
                    && moment.source != other.source
                    && matches!(other.gesture, Gesture::Tap | Gesture::Hold)
            } else if apart < gap - SLACK {
                false
            } else if first.gesture == Gesture::Tap || rest > level.recovery - SLACK {
                true
            } else {
                let keeps_beat = !is_melody && level.under_holds.is_some_and(|grid| moment.is_on(grid));
                first.gesture == Gesture::Hold && keeps_beat
            }
        })
    }
}

fn nearby<'n>(notes: &'n [Placed], moment: &Moment) -> &'n [Placed] {
    let first_at = |beat: f64| notes.partition_point(|note| note.moment.beat < beat);
    &notes[first_at(moment.beat - NEARBY_BEATS)..first_at(moment.beat + NEARBY_BEATS)]
}

/// From 0.5 to 1 by the number of voices in the bar's section, so that a chorus is busier than a verse.
fn fullness_by_bar(score: &Score) -> Vec<f64> {
    let voices_in = |first_bar: u32, bars: u32| {
        let beats = f64::from(first_bar * BEATS_PER_BAR)..f64::from((first_bar + bars) * BEATS_PER_BAR);
        let notes = score.notes().iter().filter(|note| beats.contains(&note.beat));
        notes.map(|note| note.voice).collect::<BTreeSet<_>>().len() as f64
    };
    let sections = score.sections().iter();
    let voices: Vec<_> =
        sections.flat_map(|pass| vec![voices_in(pass.first_bar, pass.bars); pass.bars as usize]).collect();
    let most = voices.iter().copied().fold(1.0, f64::max);
    voices.iter().map(|voices| 0.5 + 0.5 * voices / most).collect()
}
