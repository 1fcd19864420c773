//! Picks charts from the library that would do a player good, each for a reason.

use super::Services;
use crate::fingerprint;
use crate::library::{ChartId, SongId, Summary};
use crate::progress::history::Profile;
use crate::progress::{Letter, Record};
use crate::round::Pattern;

const EACH_REASON: usize = 2;
/// In levels: where a player who has passed nothing begins.
const FIRST_LEVEL: f64 = 1.0;
/// A best is a near miss from this far below the next grade.
const NEAR_ACCURACY: f64 = 0.025;
/// In percent of a chart's notes: with less of a pattern, it is no practice.
const LEAST_SHARE: u32 = 8;
/// Beside the distance from the wanted level, as a share of that, these count against a chart: a number of lanes that
/// the player has not played, and up to this much that changes by the day.
const STRANGE_LANES: f64 = 1.0;
const LUCK: f64 = 0.08;
const LEAST_SECONDS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// `share` is in percent of the chart's notes.
    Weakness {
        pattern: Pattern,
        share: u32,
    },
    StepUp,
    /// `gap` is the accuracy that the best lacks.
    NearMiss {
        letter: Letter,
        gap: f64,
    },
    Unplayed,
    /// For a player who has passed nothing yet.
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Suggestion {
    pub chart: ChartId,
    pub reason: Reason,
}

struct Candidate<'a> {
    song: SongId,
    chart: ChartId,
    summary: &'a Summary,
    /// At the player's rate, as a share of the level that they play at.
    level: f64,
    best: Option<Record>,
    handicap: f64,
}

/// Whether a chart has a reason, and how far it is from the ideal.
type Judge<'a> = &'a dyn Fn(&Candidate) -> Option<(Reason, f64)>;

fn weakness(chart: &Candidate, pattern: Pattern) -> Option<(Reason, f64)> {
    let share = *chart.summary.patterns.get(pattern as usize)?;
    let has_more_to_give = chart.best.is_none_or(|best| Letter::of(best.accuracy) < Letter::S);
    (share >= LEAST_SHARE && (0.65..=1.1).contains(&chart.level) && has_more_to_give)
        .then(|| (Reason::Weakness { pattern, share }, (chart.level - 0.9).abs() - f64::from(share) / 25.0))
}

fn step_up(chart: &Candidate) -> Option<(Reason, f64)> {
    let is_open = chart.best.is_none_or(|best| Letter::of(best.accuracy) < Letter::A);
    (is_open && chart.level > 1.0 && chart.level <= 1.3).then(|| (Reason::StepUp, (chart.level - 1.08).abs()))
}

fn near_miss(chart: &Candidate) -> Option<(Reason, f64)> {
    let accuracy = chart.best?.accuracy;
    let letter = Letter::of(accuracy).next()?;
    let gap = letter.accuracy() - accuracy;
    (gap <= NEAR_ACCURACY).then(|| (Reason::NearMiss { letter, gap }, 10.0 * gap + (chart.level - 1.0).abs()))
}

fn unplayed(chart: &Candidate) -> Option<(Reason, f64)> {
    (chart.best.is_none() && (0.75..=1.0).contains(&chart.level))
        .then(|| (Reason::Unplayed, (chart.level - 0.9).abs()))
}

impl Services {
    /// No song comes twice. They stay the same all day, until the player gets on.
    pub fn suggestions(&self, profile: &Profile, day: u32) -> Vec<Suggestion> {
        let (save, library, terms) = (self.save(), &self.library, self.terms());
        let reach = save.skill.reach().map(|hundredths| (f64::from(hundredths) / 100.0).max(FIRST_LEVEL));
        let candidate = |(song, chart)| {
            let summary = library.summary(chart).filter(|summary| summary.seconds >= LEAST_SECONDS)?;
            let is_known = |lanes: &Vec<_>| lanes.len() as u32 == summary.lanes;
            let is_strange = !self.folds(summary.lanes) && !profile.timings.iter().any(is_known);
            let luck = fingerprint::hash(day.to_le_bytes().into_iter().chain(summary.hash.bytes())) % 1000;
            Some(Candidate {
                song,
                chart,
                summary,
                level: f64::from(summary.level) / 10.0 * terms.modifiers.rate.factor()
                    / reach.unwrap_or(FIRST_LEVEL),
                best: save.best(&self.lineage_of(summary), terms),
                handicap: STRANGE_LANES * f64::from(u8::from(is_strange)) + LUCK * luck as f64 / 1000.0,
            })
        };
        let charts = library.songs().flat_map(|song| song.charts.iter().map(|&chart| (song.id, chart)));
        let mut candidates: Vec<Candidate> = charts.filter_map(candidate).collect();

        let weakest = profile.extremes().map(|[weakest, _]| weakest.pattern);
        let (practice, start) = (
            |chart: &Candidate| weakness(chart, weakest?),
            |chart: &Candidate| Some((Reason::Start, chart.level)),
        );
        let judges: [Judge; 4] = match reach {
            Some(_) => [&practice, &step_up, &near_miss, &unplayed],
            None => [&near_miss, &start, &start, &start],
        };
        let mut suggestions = Vec::new();
        for judge in judges.into_iter().cycle().take(EACH_REASON * judges.len()) {
            let judged = candidates.iter().filter_map(|it| {
                let (reason, distance) = judge(it)?;
                Some((distance + it.handicap, it.song, Suggestion { chart: it.chart, reason }))
            });
            if let Some((_, song, suggestion)) = judged.min_by(|a, b| a.0.total_cmp(&b.0)) {
                candidates.retain(|other| other.song != song);
                suggestions.push(suggestion);
            }
        }
        suggestions
    }
}
