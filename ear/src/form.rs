//! A song's sections: where they begin, which are the same, and what each is to the song.

use std::ops::Range;

use synth::Mood;

use crate::grid::Grid;
use crate::likeness::{Likeness, REMEMBERED_BARS, timbre};
use crate::numbers::{best, mean, quantile};
use crate::{Hearing, energy};

const LONGEST_BARS: usize = 16;
/// Beside a change of sound.
const REPEATS_WEIGHT: f32 = 1.3;
/// A smaller change is no reason for a cut.
const CUT_PRICE: f32 = 0.5;
/// Sections that are this alike are the same music.
const SAME_THEME: f32 = 0.45;
/// What each return adds to a theme's claim to be the chorus, beside its energy.
const RETURN_CLAIM: f32 = 0.15;
/// About this share of a song is no chorus.
const VERSE_SHARE: f32 = 0.7;

#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub seconds: f64,
    pub mood: Mood,
    /// Sections of the same music have the same one, counted from 0 in their order.
    pub theme: usize,
}

/// Against the song's larger changes, which get about 1.
fn scaled(changes: Vec<f32>) -> Vec<f32> {
    let [usual, large] = [0.5, 0.88].map(|share| quantile(changes.iter().copied(), share));
    changes.iter().map(|change| ((change - usual) / (large - usual + 0.01)).clamp(-0.5, 2.0)).collect()
}

/// How much the music changes at the start of each bar: in its sound, and in where else it is heard.
fn changes(hearing: &Hearing, grid: &Grid, likeness: &Likeness) -> Vec<f32> {
    let bars = grid.bars();
    let texture = |bar| {
        let ((from, to), guesses) = (grid.span(bar), &hearing.guesses);
        let players = [(&guesses.singing, 2.0), (&guesses.kick, 12.0), (&guesses.snare, 12.0)];
        [timbre(hearing, (from, to)), players.map(|(guess, weight)| weight * guess.mean(from, to)).into()]
            .concat()
    };
    let textures: Vec<Vec<f32>> = bars.iter().map(texture).collect();
    let of_sound = |bar: usize, reach: usize| {
        let sides =
            [&textures[bar.saturating_sub(reach)..bar], &textures[bar..(bar + reach).min(bars.len())]];
        let gaps =
            (0..textures[0].len()).map(|part| sides.map(|side| mean(side.iter().map(|bar| bar[part]))));
        mean(gaps.map(|[before, after]| (before - after).powi(2))).sqrt()
    };
    let of_repeats = |bar: usize| {
        let others = bar.saturating_sub(REMEMBERED_BARS).max(3)..(bar + REMEMBERED_BARS).min(bars.len());
        let step = |other: usize| {
            let alike =
                |from: usize| {
                    mean((0..3).map(|on| {
                        likeness.of_bars((bar + from + on).saturating_sub(3), other + from + on - 3)
                    }))
                };
            (alike(0).max(0.2) - alike(3).max(0.2)).powi(2)
        };
        others.filter(|other| other.abs_diff(bar) >= 4).map(step).sum::<f32>().sqrt()
    };
    let sound = scaled((0..bars.len()).map(|bar| of_sound(bar, 2) + of_sound(bar, 4)).collect());
    let repeats = scaled((0..bars.len()).map(of_repeats).collect());
    sound.iter().zip(repeats).map(|(sound, repeats)| sound + REPEATS_WEIGHT * repeats.max(0.0)).collect()
}

/// Cuts where the music changes, into the lengths that songs are made of.
fn cut(changes: &[f32]) -> Vec<Range<usize>> {
    let end = changes.len();
    let mut paths = vec![(0.0, 0)];
    for to in 1..=end {
        let merit = |from: usize| {
            let oddness = match to - from {
                8 | 16 => 0.0,
                4 | 12 => 0.3,
                _ if from == 0 || to == end => 0.7,
                1..4 => 2.2,
                _ => 1.1,
            };
            paths[from].0 + changes.get(to).map_or(0.0, |change| change - CUT_PRICE) - oddness
        };
        let from = best(to.saturating_sub(LONGEST_BARS)..to, merit).unwrap_or(0);
        paths.push((merit(from), from));
    }
    let mut edges: Vec<usize> =
        std::iter::successors(Some(end), |&to| (to > 0).then(|| paths[to].1)).collect();
    edges.reverse();
    edges.windows(2).map(|edges| edges[0]..edges[1]).collect()
}

fn themes(cuts: &[Range<usize>], likeness: &Likeness) -> Vec<usize> {
    let mut themes: Vec<usize> = Vec::new();
    for (index, bars) in cuts.iter().enumerate() {
        let alike = |other: usize| {
            let pairs = bars.clone().zip(cuts[other].clone());
            let shared = pairs.len() as f32 / bars.len().max(cuts[other].len()) as f32;
            mean(pairs.map(|(a, b)| likeness.of_bars(a, b))) * (2.0 * shared).min(1.0)
        };
        let same = best(0..index, alike).filter(|&other| alike(other) >= SAME_THEME);
        themes.push(same.map_or(themes.iter().max().map_or(0, |last| last + 1), |other| themes[other]));
    }
    themes
}

fn moods(cuts: &[Range<usize>], themes: &[usize], energies: &[f32]) -> Vec<Mood> {
    let energy = |bars: Range<usize>| mean(energies[bars].iter().copied());
    let passes = |theme: usize| (0..cuts.len()).filter(move |&index| themes[index] == theme);
    // A chorus is full, and comes back.
    let claim = |index: usize| {
        let returns =
            passes(themes[index]).filter(|&pass| pass == 0 || themes[pass - 1] != themes[index]).count();
        mean(passes(themes[index]).map(|pass| energy(cuts[pass].clone())))
            + RETURN_CLAIM * returns.min(3) as f32
    };
    let claims: Vec<f32> = (0..cuts.len()).map(claim).collect();
    let by_bar = cuts.iter().zip(&claims).flat_map(|(bars, &claim)| bars.clone().map(move |_| claim));
    let (least, weakest) = (quantile(by_bar, VERSE_SHARE), quantile(claims.iter().copied(), 0.0));
    let is_chorus = |index: usize| claims.get(index).is_some_and(|&claim| claim >= least && claim > weakest);
    let mood = |index: usize| {
        let bars = cuts[index].clone();
        let middle = bars.start + bars.len() / 2;
        let (level, growth) = (energy(bars.clone()), energy(middle..bars.end) - energy(bars.start..middle));
        match index {
            0 if cuts.len() > 1 && (bars.len() <= 8 || level < -0.5) => Mood::Intro,
            _ if is_chorus(index) && level > -0.3 => Mood::Chorus,
            1.. if index + 1 == cuts.len() => Mood::Outro,
            _ if is_chorus(index + 1) && bars.len() <= 8 && (growth > 0.15 || bars.len() <= 4) => Mood::Build,
            _ if level < -0.9 => Mood::Break,
            _ => Mood::Verse,
        }
    };
    (0..cuts.len()).map(mood).collect()
}

pub fn sections(hearing: &Hearing, grid: &Grid, likeness: &Likeness) -> Vec<Section> {
    let cuts = cut(&changes(hearing, grid, likeness));
    let themes = themes(&cuts, likeness);
    let moods = moods(&cuts, &themes, &energy::of_bars(hearing, grid));
    let section = |index: usize| Section {
        seconds: grid.span(&grid.bars()[cuts[index].start]).0.max(0.0),
        mood: moods[index],
        theme: themes[index],
    };
    (0..cuts.len()).map(section).collect()
}
