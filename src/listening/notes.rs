//! A chart from a song's onsets. Nothing else begins during a long note, so two thumbs always suffice.

use std::collections::BTreeMap;

use super::lanes::Ear;
use super::onsets::{Onset, around};
use super::{Beat, Hearing, Order, Sync};
use crate::chart::{Chart, Kind, Note};

/// For a song with no steady beat, whose notes lie between the steps.
const NO_BEAT: Beat = Beat { bpm: 120.0, offset_ms: 0.0 };
/// Parts of a step, coarsest first, with how much an onset there is preferred.
const SNAPS: [(f64, f32); 4] = [(0.5, 1.5), (1.0, 1.2), (2.0, 1.0), (1.5, 0.9)];
const OFF_GRID: f32 = 0.35;
/// In seconds: how far an onset is moved to the grid, and how long a stretch without one must be to be a rest.
const SNAP_SECONDS: f64 = 0.02;
const REST_SECONDS: f64 = 2.0;
/// An onset is weighed against this many on either side, so that a quiet verse has notes too.
const NEIGHBOURS: usize = 16;
/// Under this share of the strongest of those, a player would not hear it as a note.
const FAINT: f32 = 0.2;
const PHRASE_STEPS: f64 = 32.0;
const STEPS_BETWEEN_HOLDS: f64 = 14.0;
const HOLD_SECONDS: [f64; 2] = [0.4, 1.6];
/// A phrase that ends on a sound this long ends on a hold, and not on a slide.
const CLOSING_HOLD_SECONDS: f64 = 1.0;
/// The least time for a thumb to cross a lane.
const CROSSING_SECONDS: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub name: &'static str,
    notes_per_second: f64,
    /// The least and the most seconds between notes, while the music plays.
    gaps: [f64; 2],
    /// The share of notes, the strongest, that may become chords.
    chords: f64,
}

impl Style {
    const ALL: [Self; 4] = [
        Self { name: "Easy", notes_per_second: 1.1, gaps: [0.42, 2.2], chords: 0.0 },
        Self { name: "Medium", notes_per_second: 2.3, gaps: [0.21, 1.6], chords: 0.05 },
        Self { name: "Hard", notes_per_second: 3.8, gaps: [0.13, 1.2], chords: 0.2 },
        Self { name: "Insane", notes_per_second: 6.0, gaps: [0.085, 1.0], chords: 0.6 },
    ];
}

#[derive(Clone, Copy)]
struct Cue {
    step: f64,
    seconds: f64,
    merit: f32,
}

fn cues(onsets: &[Onset], beat: Beat, steady: bool) -> Vec<Cue> {
    let step_seconds = 30.0 / beat.bpm;
    let cue = |(index, onset): (usize, &Onset)| {
        let exact = (onset.seconds - beat.offset_ms / 1e3) / step_seconds;
        let snapped = SNAPS.map(|(parts, weight)| ((exact * parts).round() / parts, weight));
        let near = snapped
            .into_iter()
            .find(|(step, _)| steady && (step - exact).abs() * step_seconds <= SNAP_SECONDS);
        let (step, weight) = near.unwrap_or((exact, OFF_GRID));
        let neighbours = around(onsets, index, NEIGHBOURS);
        let usual = neighbours.iter().map(|other| other.strength).sum::<f32>() / neighbours.len() as f32;
        // Adding zero turns -0 into 0.
        let step = (step * 1e3).round() / 1e3 + 0.0;
        Cue {
            step,
            seconds: beat.offset_ms / 1e3 + step * step_seconds,
            merit: weight * onset.strength / usual.powf(0.6),
        }
    };
    let is_faint = |index: usize| {
        around(onsets, index, NEIGHBOURS).iter().any(|other| FAINT * other.strength > onsets[index].strength)
    };
    onsets.iter().enumerate().filter(|(index, _)| !is_faint(*index)).map(cue).collect()
}

/// The strongest, up to `count`, and then the strongest in each gap that is too long.
fn choose(cues: &[Cue], count: usize, [least, most]: [f64; 2]) -> Vec<Cue> {
    let mut chosen: BTreeMap<usize, Cue> = BTreeMap::new();
    let mut best_first: Vec<usize> = (0..cues.len()).collect();
    best_first.sort_by(|&a, &b| cues[b].merit.total_cmp(&cues[a].merit));
    for index in best_first {
        let seconds = cues[index].seconds;
        let before =
            chosen.range(..index).next_back().map_or(cues[0].seconds - least, |(_, cue)| cue.seconds);
        let after =
            chosen.range(index..).next().map_or(cues[cues.len() - 1].seconds + least, |(_, cue)| cue.seconds);
        if (seconds - before).min(after - seconds) >= least - 1e-9
            && (chosen.len() < count || after - before > most)
        {
            chosen.insert(index, cues[index]);
        }
    }
    chosen.into_values().collect()
}

/// For each cue, whether it has the longest pause after it of all in its phrase. Of equals, the last has.
fn phrase_ends(cues: &[Cue]) -> Vec<bool> {
    let pause = |index: usize| cues.get(index + 1).map_or(f64::MAX, |next| next.step - cues[index].step);
    let phrase = |index: usize| ((cues[index].step - cues[0].step) / PHRASE_STEPS) as u32;
    let (indices, mut ends): (Vec<usize>, _) = ((0..cues.len()).collect(), vec![false; cues.len()]);
    for indices in indices.chunk_by(|&a, &b| phrase(a) == phrase(b)) {
        let later_half = indices[indices.len() / 2..].iter();
        if let Some(&end) = later_half.max_by(|&&a, &&b| pause(a).total_cmp(&pause(b))) {
            ends[end] = true;
        }
    }
    ends
}

impl Hearing {
    /// The caller gives it a title and its song.
    pub fn chart(&self, order: Order) -> Chart {
        let mut chart = self.in_three_lanes(Style::ALL[order.difficulty as usize]);
        let mut random = fastrand::Rng::with_seed(order.take.into());
        for row in chart.notes.chunk_by_mut(|a, b| a.step == b.step) {
            let shift = random.u8(..order.lanes);
            if (order.lanes, order.take) != (3, 0) {
                for note in row.iter_mut() {
                    note.lane = (note.lane + shift) % order.lanes;
                    if let Kind::Slide { to } | Kind::Return { to } = &mut note.kind {
                        *to = (*to + shift) % order.lanes;
                    }
                }
            }
            row.sort_by(Note::order);
        }
        Chart { lanes: order.lanes, ..chart }
    }

    /// For the whole song, on the grid of `timing` and not on the one that was heard.
    pub fn notes_on(&self, timing: &Chart, order: Order) -> Vec<Note> {
        let chart = self.chart(order);
        let (heard, given) = (chart.tempo_map(), timing.tempo_map());
        let moved = |step: f64| (2.0 * given.step_at(heard.time_at(step))).round() / 2.0;
        chart.notes.into_iter().map(|note| Note { step: moved(note.step), ..note }).collect()
    }

    /// The steps from which the music of `steps` sounds again, in order. No two of those stretches overlap.
    pub fn repeats(&self, timing: &Chart, steps: std::ops::Range<f64>) -> Vec<f64> {
        let (tempo, length) = (timing.tempo_map(), steps.end - steps.start);
        let shape = |from: f64| -> Vec<f32> {
            let at = |part: u32| tempo.time_at(from + f64::from(part) / 4.0).seconds();
            (0..(4.0 * length) as u32).map(|part| self.sound.loudness(at(part), at(part + 1))).collect()
        };
        let (wanted, mut found) = (shape(steps.start), Vec::<f64>::new());
        let last = tempo.step_at(crate::chart::Micros::from_seconds(self.sound.seconds())) - length;
        for from in (0..)
            .map(|bar| steps.start.rem_euclid(8.0) + 8.0 * f64::from(bar))
            .take_while(|&from| from <= last)
        {
            let gap: f32 = shape(from).iter().zip(&wanted).map(|(a, b)| (a - b).abs()).sum();
            let is_free = found.iter().chain([&steps.start]).all(|other| (other - from).abs() >= length);
            if is_free && gap < 0.15 * wanted.iter().sum::<f32>() {
                found.push(from);
            }
        }
        found
    }

    /// How far the charts' notes sit off the song.
    pub fn sync(&self, charts: &[Chart]) -> Sync {
        let mut votes = [0.0_f32; 301];
        for chart in charts {
            let tempo = chart.tempo_map();
            for seconds in chart.notes.iter().map(|note| tempo.time_at(note.step).seconds()) {
                let near =
                    self.onsets[self.onsets.partition_point(|onset| onset.seconds < seconds - 0.15)..].iter();
                for onset in near.take_while(|onset| onset.seconds < seconds + 0.15) {
                    votes[((onset.seconds - seconds) * 1e3 + 150.5) as usize] += onset.strength;
                }
            }
        }
        let support = |ms: &usize| around(&votes, *ms, 3).iter().sum::<f32>();
        let best = (0..votes.len()).max_by(|a, b| support(a).total_cmp(&support(b))).unwrap_or(150);
        Sync { shift_ms: best as f64 - 150.0, is_sure: support(&best) > 0.15 * votes.iter().sum::<f32>() }
    }

    fn in_three_lanes(&self, difficulty: Style) -> Chart {
        let beat = self.beat.unwrap_or(NO_BEAT);
        let playing: f64 =
            self.onsets.windows(2).map(|pair| (pair[1].seconds - pair[0].seconds).min(REST_SECONDS)).sum();
        let wanted = (difficulty.notes_per_second * playing) as usize;
        let cues = choose(&cues(&self.onsets, beat, self.beat.is_some()), wanted, difficulty.gaps);
        let mut notes = self.shape(&cues, 30.0 / beat.bpm, difficulty);
        add_chords(&mut notes, wanted, difficulty);
        let notes = notes.into_iter().map(|(note, _)| note).collect();
        Chart {
            difficulty: Some(difficulty.name.into()),
            bpm: beat.bpm,
            offset_ms: beat.offset_ms,
            notes,
            ..Chart::default()
        }
    }

    fn shape(&self, cues: &[Cue], step_seconds: f64, difficulty: Style) -> Vec<(Note, Cue)> {
        let ear = Ear::new(&self.sound);
        let lanes = ear.lanes(&cues.iter().map(|cue| cue.seconds).collect::<Vec<_>>());
        let crossing = (CROSSING_SECONDS.max(difficulty.gaps[0]) / step_seconds).ceil();
        let (mut notes, mut free_from, mut next_hold, mut moves) = (Vec::new(), f64::MIN, f64::MIN, 0);
        for (index, (&cue, ends_phrase)) in cues.iter().zip(phrase_ends(cues)).enumerate() {
            if cue.seconds < free_from {
                continue;
            }
            let (lane, next) = (lanes[index], cues.get(index + 1));
            let to =
                if lane == 1 { lanes.get(index + 1).copied().filter(|&to| to != 1).unwrap_or(2) } else { 1 };
            // A hold may take the place of a note or two, but ends early rather than just swallow one.
            let room = next
                .map_or(f64::MAX, |next| next.seconds - cue.seconds - difficulty.gaps[0])
                .max(HOLD_SECONDS[0] + step_seconds);
            let rings = if cue.step >= next_hold { ear.ring(cue.seconds, HOLD_SECONDS[1]) } else { 0.0 };
            let held_steps = (rings.min(room) / step_seconds).floor();
            let least_hold = if ends_phrase { CLOSING_HOLD_SECONDS } else { HOLD_SECONDS[0] };
            let (kind, steps) = if held_steps * step_seconds >= least_hold {
                next_hold = cue.step + held_steps + STEPS_BETWEEN_HOLDS;
                (Kind::Hold, held_steps)
            } else if ends_phrase {
                moves += 1;
                let returns = moves % 3 == 0 && difficulty.chords > 0.0;
                if returns { (Kind::Return { to }, 2.0 * crossing) } else { (Kind::Slide { to }, crossing) }
            } else {
                (Kind::Tap, 0.0)
            };
            if kind != Kind::Tap {
                free_from = cue.seconds + steps * step_seconds + difficulty.gaps[0].max(0.13);
            }
            notes.push((Note { step: cue.step, lane, kind, steps, extra: Vec::new() }, cue));
        }
        notes
    }
}

/// Doubles the strongest taps that leave both thumbs time, until there are `wanted` notes.
fn add_chords(notes: &mut Vec<(Note, Cue)>, wanted: usize, difficulty: Style) {
    let has_time = |&index: &usize| {
        let gaps = around(notes, index, 1).windows(2).map(|pair| pair[1].1.seconds - pair[0].1.seconds);
        notes[index].0.kind == Kind::Tap && gaps.fold(f64::MAX, f64::min) >= 1.6 * difficulty.gaps[0]
    };
    let count = wanted.saturating_sub(notes.len()).min((difficulty.chords * notes.len() as f64) as usize);
    let mut doubled = vec![false; notes.len()];
    let mut strongest: Vec<usize> = (0..notes.len()).collect();
    strongest.sort_by(|&a, &b| notes[b].1.merit.total_cmp(&notes[a].1.merit));
    for index in strongest.into_iter().filter(has_time).take(count) {
        doubled[index] = true;
    }
    for (index, (note, cue)) in std::mem::take(notes).into_iter().enumerate() {
        let other = if note.lane == 1 { 2 * (index % 2) as u8 } else { 2 - note.lane };
        let lanes =
            if doubled[index] { &[note.lane.min(other), note.lane.max(other)][..] } else { &[note.lane] };
        notes.extend(lanes.iter().map(|&lane| (Note { lane, ..note.clone() }, cue)));
    }
}
