//! A programme for a chart that has no score: its passages from its sections or else from how dense its notes are,
//! and its parts from the notes.

use super::{Mood, Passage, Programme, Stroke};
use crate::chart::{Kind, Micros, Section};
use crate::round::{Sheet, TimedNote};

/// A phrase is two bars, doubled until it lasts this long and the song has no more than `MAX_PHRASES`.
const SHORTEST_PHRASE_SECONDS: f64 = 5.0;
const MAX_PHRASES: f64 = 200.0;
/// Where the density says little, the last two phrases of every six are the chorus.
const FORM: [f64; 6] = [1.0, 1.0, 1.0, 1.0, 1.2, 1.2];
/// A phrase with less than this share of the mean density is a break.
const BREAK_SHARE: f64 = 0.4;
const TAP_LENGTH: Micros = Micros::from_ms(160);

impl Programme {
    pub fn of_sheet(sheet: &Sheet, sections: &[Section]) -> Self {
        let passage =
            |section: &Section| Passage { start: Micros::from_fractional_ms(section.ms), mood: section.mood };
        // Without a chorus there could be no fever.
        let has_chorus = sections.iter().any(|section| section.mood == Mood::Chorus);
        let passages = if has_chorus { sections.iter().map(passage).collect() } else { passages(sheet) };
        Self { passages, parts: parts(sheet), ..Self::default() }
    }
}

/// When each phrase starts, and then when the last one ends.
fn phrase_edges(sheet: &Sheet) -> Vec<Micros> {
    // From the bar line that is nearest to the first note.
    let step = sheet.tempo.step_at(sheet.start());
    let bar = sheet.tempo.bars().at(step);
    let first = if step < bar.first_step.midpoint(bar.end_step) { bar.first_step } else { bar.end_step };
    let steps = (sheet.tempo.step_at(sheet.end()) - first).max(1.0);
    let most = ((sheet.end() - sheet.start()).seconds() / SHORTEST_PHRASE_SECONDS).clamp(1.0, MAX_PHRASES);
    let mut phrase = 2.0 * (bar.end_step - bar.first_step).max(1.0);
    while steps / phrase > most {
        phrase *= 2.0;
    }
    let starts = (0..(steps / phrase).round().max(1.0) as u32)
        .map(|index| sheet.tempo.time_at(first + f64::from(index) * phrase).min(sheet.end()));
    starts.chain([sheet.end() + TAP_LENGTH]).collect()
}

fn passages(sheet: &Sheet) -> Vec<Passage> {
    let edges = phrase_edges(sheet);
    let before = |time: Micros| sheet.notes().partition_point(|note| note.time < time) as f64;
    let density =
        |edges: &[Micros]| (before(edges[1]) - before(edges[0])) / (edges[1] - edges[0]).seconds().max(1.0);
    let densities: Vec<f64> = edges.windows(2).map(density).collect();
    let count = densities.len();
    let mean = densities.iter().sum::<f64>() / count as f64;
    let mut moods: Vec<Mood> = densities
        .iter()
        .map(|&density| if density < BREAK_SHARE * mean { Mood::Break } else { Mood::Verse })
        .collect();

    // The densest runs of phrases, but never the opening one, in which the meter fills.
    let run = if count < 5 { 1 } else { 2 };
    for _ in 0..((count + 3 * run / 2) / (3 * run)).max(1) {
        let mut best = None;
        for first in
            (1..=count - run).filter(|&at| moods[at..at + run].iter().all(|&mood| mood == Mood::Verse))
        {
            let claim: f64 = (first..first + run).map(|at| densities[at] * FORM[at % FORM.len()]).sum();
            if best.is_none_or(|(_, most)| claim >= most) {
                best = Some((first, claim));
            }
        }
        let Some((first, _)) = best else { break };
        moods[first..first + run].fill(Mood::Chorus);
    }
    for at in 2..count {
        if moods[at - 1..=at] == [Mood::Verse, Mood::Chorus] && moods[at - 2] != Mood::Chorus {
            moods[at - 1] = Mood::Build;
        }
    }

    let mut passages = vec![Passage { start: Micros::LONG_AGO, mood: Mood::Intro }];
    for (start, mood) in edges.into_iter().zip(moods.into_iter().chain([Mood::Outro])) {
        if passages.last().is_some_and(|last| last.mood != mood) {
            passages.push(Passage { start, mood });
        }
    }
    passages
}

/// The singer has every note, the drummer the first of each beat, and the guitarist the long ones and the right half.
fn parts(sheet: &Sheet) -> [Vec<Stroke>; 3] {
    let mut parts: [Vec<Stroke>; 3] = Default::default();
    let mut drummed_beat = None;
    for &TimedNote { time, end, lane, kind, .. } in sheet.notes() {
        let height = (f32::from(lane) + 0.5) / f32::from(sheet.lanes);
        let beat = (sheet.tempo.count_at(time) + 0.01).floor();
        let drums = drummed_beat.replace(beat) != Some(beat);
        for (part, plays) in parts.iter_mut().zip([true, drums, kind != Kind::Tap || height >= 0.5]) {
            if plays && part.last().is_none_or(|last| last.time < time) {
                part.push(Stroke { time, end: end.max(time + TAP_LENGTH), height, force: 0.8 });
            }
        }
    }
    parts
}
