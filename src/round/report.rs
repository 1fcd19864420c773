//! The report of a finished round.

use nanoserde::{SerJson, SerJsonState};

use super::{Fault, Grade, Round, Rules};
use crate::chart::{Kind, Lane, Micros};

#[derive(Clone, Debug, PartialEq, SerJson)]
pub struct Report {
    pub score: u64,
    pub accuracy: f64,
    pub max_combo: u32,
    pub passed: bool,
    pub rules: Rules,
    pub strays: u32,
    /// How many mines went off, if any counted.
    pub exploded: Option<u32>,
    /// When sudden death struck.
    #[nserde(rename = "died_ms")]
    pub died_at: Option<Micros>,
    pub notes: Vec<NoteReport>,
}

#[derive(Clone, Debug, PartialEq, SerJson)]
pub struct NoteReport {
    #[nserde(rename = "ms")]
    pub time: Micros,
    pub lane: Lane,
    pub grade: Grade,
    /// In the player's time, whatever the rate.
    #[nserde(rename = "delta_ms", serialize_none_as_null)]
    pub delta: Option<Micros>,
    pub fault: Option<Fault>,
    pub release: Option<Grade>,
    #[nserde(rename = "release_delta_ms")]
    pub release_delta: Option<Micros>,
}

impl Report {
    pub fn of(round: &Round) -> Self {
        let (sheet, rate) = (&round.sheet, round.sheet.rate());
        let holds = sheet.notes().iter().filter(|note| note.kind == Kind::Hold);
        let releases = if round.rules.grades_releases() { holds.count() } else { 0 };
        let tally = match round.died_at {
            Some(_) => round.tally.forfeited_to((sheet.notes().len() + releases) as u32),
            None => round.tally,
        };
        let notes = sheet.notes().iter().zip(&round.states).map(|(note, state)| NoteReport {
            time: note.time,
            lane: note.lane,
            grade: state.grade.unwrap_or(Grade::Miss),
            delta: state.delta.map(|delta| rate.in_reality(delta)),
            fault: state.fault,
            release: state.release.map(|(grade, _)| grade),
            release_delta: state.release.and_then(|(_, delta)| delta).map(|delta| rate.in_reality(delta)),
        });
        Self {
            score: tally.score,
            accuracy: tally.accuracy().unwrap_or(0.0),
            max_combo: tally.max_combo,
            passed: tally.passes() && round.died_at.is_none(),
            rules: round.rules,
            strays: tally.strays,
            exploded: (!sheet.mines().is_empty()).then_some(tally.exploded),
            died_at: round.died_at,
            notes: notes.collect(),
        }
    }

    pub fn count(&self, grade: Grade) -> usize {
        self.notes
            .iter()
            .flat_map(|note| [Some(note.grade), note.release])
            .filter(|&given| given == Some(grade))
            .count()
    }

    pub fn to_json(&self) -> String {
        self.serialize_json()
    }
}

macro_rules! written_by_name {
    ($($named:ty),*) => {$(
        impl SerJson for $named {
            fn ser_json(&self, _depth: usize, state: &mut SerJsonState) {
                state.label(self.name());
            }
        }
    )*};
}

written_by_name!(Grade, Fault, Rules);
