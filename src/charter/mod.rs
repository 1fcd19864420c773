//! Makes a score's four charts. `docs/songs.md` says how they are shaped.

mod form;
mod grid;
mod landmarks;
mod lanes;
mod motifs;
mod pick;
mod rows;
mod sounds;
mod style;
mod tune;

pub use style::Difficulty;

use synth::{Mood, Score};

use crate::chart::{Chart, Kind, Lane, Music, Note, Vibe};
use crate::round::Sheet;
use form::Form;
use grid::Grid;
use lanes::Placed;
use rows::{Gesture, Row};
use sounds::Slot;
use style::Style;

const BAND: &str = "The Toebeats";
/// Absorbs rounding when two times or beats are compared.
const SLACK: f64 = 1e-6;
/// For a score without a `levels` line.
const USUAL_LEVELS: [f64; 4] = [1.4, 2.6, 4.0, 5.6];
/// A level that its own style cannot reach is tried in the styles of these higher ones.
const STRETCHES: [f64; 4] = [1.0, 1.15, 1.3, 1.5];
/// In tenths of a level.
const NEAR_ENOUGH: u32 = 2;

/// From Easy to Insane. They have no notes if the score has no sound to put one on.
pub fn charts(score: &Score, music: &Music) -> [Chart; 4] {
    let (form, grid) = (Form::of(score), Grid::of(score));
    let slots = sounds::slots(&form);
    let levels = score.levels().unwrap_or(USUAL_LEVELS);
    Difficulty::ALL.map(|difficulty| {
        let mut chart = header(score, music, difficulty);
        grid.set_timing(&mut chart);
        let aim = Aim { level: levels[difficulty as usize], difficulty, empty: &chart, grid: &grid };
        let rows = aim.nearest_rows(&form, &slots);
        chart.notes = notes(&lanes::place(&rows, &form), &grid);
        chart
    })
}

/// Where the first chorus begins.
pub fn preview_ms(score: &Score) -> Option<f64> {
    let chorus = score.sections().iter().find(|section| section.mood == Mood::Chorus)?;
    Some((score.seconds_at(chorus.first_beat) * 1000.0).floor())
}

fn header(score: &Score, music: &Music, difficulty: Difficulty) -> Chart {
    let given = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let vibe = Vibe::NAMED.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(score.vibe()));
    let default = Chart::default();
    Chart {
        title: given(score.title()).unwrap_or(default.title),
        artist: Some(match score.composer() {
            "" => BAND.to_owned(),
            "traditional" => format!("Traditional, arr. {BAND}"),
            composer => format!("{composer}, arr. {BAND}"),
        }),
        difficulty: Some(difficulty.name().to_owned()),
        music: music.clone(),
        preview_ms: preview_ms(score),
        vibe: vibe.map_or(default.vibe, |(_, vibe)| vibe),
        key: score.key(),
        venue: given(&score.venue().to_ascii_lowercase()),
        fall_speed: difficulty.fall_speed(),
        ..default
    }
}

struct Aim<'a> {
    level: f64,
    difficulty: Difficulty,
    /// The chart so far, with its timing.
    empty: &'a Chart,
    grid: &'a Grid,
}

impl Aim<'_> {
    fn nearest_rows(&self, form: &Form, slots: &[Slot]) -> Vec<Row> {
        let mut nearest = (u32::MAX, Vec::new());
        for stretch in STRETCHES {
            let style = Style::new(self.difficulty, self.level * stretch, form.score.gestures());
            let offer = pick::offer(form, slots, &style);
            let attempt = self.best_of(&offer);
            if attempt.0 < nearest.0 {
                nearest = attempt;
            }
            if nearest.0 <= NEAR_ENOUGH {
                break;
            }
        }
        nearest.1
    }

    /// The rows of the budget that comes nearest to the level, and by how many tenths they miss it.
    fn best_of(&self, offer: &[Row]) -> (u32, Vec<Row>) {
        let wanted = (self.level * 10.0).round() as u32;
        let mut budgets: Vec<f64> = offer.iter().flat_map(Row::prices).collect();
        budgets.sort_by(f64::total_cmp);
        budgets.dedup();
        let rows = |budget| offer.iter().filter_map(|row| row.within(budget)).collect::<Vec<_>>();
        let enough = budgets.partition_point(|&budget| self.level_of(&rows(budget)) < wanted);
        let nearby = budgets.iter().skip(enough.saturating_sub(1)).take(2).map(|&budget| rows(budget));
        let misses = nearby.map(|rows| (self.level_of(&rows).abs_diff(wanted), rows));
        misses.min_by_key(|(miss, _)| *miss).unwrap_or_default()
    }

    /// The rows have no lanes yet, so this is the level that their density gives, in any lanes.
    fn level_of(&self, rows: &[Row]) -> u32 {
        let anywhere = |&row: &Row| Placed { row, lane: 0, to: 1, chord_lane: 2 };
        let notes = notes(&rows.iter().map(anywhere).collect::<Vec<_>>(), self.grid);
        Sheet::new(&Chart { notes, ..self.empty.clone() }).density()
    }
}

fn notes(placed: &[Placed], grid: &Grid) -> Vec<Note> {
    let mut notes = Vec::new();
    for &Placed { row, lane, to, chord_lane } in placed {
        let step = grid.step_at(row.beat);
        let mut add =
            |lane: Lane, kind, steps| notes.push(Note { step, lane, kind, steps, extra: Vec::new() });
        let kind = match row.gesture {
            Gesture::Tap => Kind::Tap,
            Gesture::Hold => Kind::Hold,
            Gesture::Slide { .. } => Kind::Slide { to },
            Gesture::Return => Kind::Return { to },
        };
        add(lane, kind, grid.steps_between(row.beat, row.end_beat));
        if row.chord.is_some() {
            add(chord_lane, Kind::Tap, 0.0);
        }
    }
    notes.sort_by(Note::order);
    notes
}
