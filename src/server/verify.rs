//! Checks a chart against the club's limits, and scores a replay on it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use sha2::{Digest, Sha256};

use super::Refusal;
use super::database::plays::{Ranking, Run};
use super::packed::{deed_of, pack};
use super::trace::Trace;
use crate::chart::{Chart, Kind, Micros};
use crate::json::{Field, Problem};
use crate::library;
use crate::progress::worth;
use crate::round::{Input, Replay, Report, Rules, Sheet, autoplay};

pub const MAX_BODY: usize = 4 << 20;
const MAX_NOTES: usize = 10_000;
const MAX_NOTES_PER_SECOND: usize = 200;
/// Each is a tick to score. With the notes' limit, this keeps every score below 2^24.
const MAX_HELD_STEPS: f64 = 100_000.0;
const MAX_MINUTES: i64 = 60;
const MAX_INPUTS: usize = 50_000;
/// Of the charts' texts that are kept parsed.
const CACHED_BYTES: usize = 4 << 20;

/// A show's chart, ready to score on.
pub struct Stage {
    pub chart: Chart,
    pub rules: Rules,
    hash: String,
    /// The hash, as the database sorts by it.
    number: i64,
    autoplay: [u8; 16],
}

pub fn chart(field: Field) -> Result<Chart, Refusal> {
    // What it formerly was serves only a player's own bests, and would escape these limits.
    let chart = Chart { formerly: None, ..library::read_chart_at(field)?.chart };
    let too = |cause: String| Err(Refusal::too_large(field.problem(cause).to_string()));
    if chart.notes.len() > MAX_NOTES {
        return too(format!("{} notes are more than the limit of {MAX_NOTES}", chart.notes.len()));
    }
    let sheet = Sheet::new(&chart);
    let is_crowd = |run: &[crate::round::TimedNote]| {
        run[MAX_NOTES_PER_SECOND].time - run[0].time < Micros::from_ms(1000)
    };
    let held: f64 = chart.notes.iter().filter(|note| note.kind == Kind::Hold).map(|note| note.steps).sum();
    if sheet.end() - sheet.start().min(Micros::ZERO) > Micros::from_ms(MAX_MINUTES * 60_000) {
        too(format!("it is longer than the limit of {MAX_MINUTES} minutes"))
    } else if sheet.notes().windows(MAX_NOTES_PER_SECOND + 1).any(is_crowd) {
        too(format!("it has more than the limit of {MAX_NOTES_PER_SECOND} notes in a second"))
    } else if held > MAX_HELD_STEPS {
        too(format!("its holds are longer than the limit of {MAX_HELD_STEPS} steps in all"))
    } else {
        Ok(chart)
    }
}

pub fn replay(field: Field, chart: &Chart) -> Result<(Replay, Sheet), Problem> {
    field.object()?.required("inputs")?.items(MAX_INPUTS).map(drop)?;
    Replay::read_at(field, chart)
}

/// The same for inputs that have the same times once their offset is taken off, on the same chart.
fn print_of(chart_hash: &str, mut inputs: Vec<Input>) -> [u8; 16] {
    inputs.sort_by_key(|input| (input.time, deed_of(input)));
    let digest = Sha256::new_with_prefix(chart_hash).chain_update(pack(Micros::ZERO, &inputs)).finalize();
    std::array::from_fn(|index| digest[index])
}

impl Stage {
    pub fn new(chart: Chart, rules: Rules) -> Self {
        let sheet = Sheet::new(&chart);
        let hash = sheet.content_hash();
        let digest = Sha256::digest(&hash);
        let number = i64::from_le_bytes(std::array::from_fn(|index| digest[index]));
        Self { autoplay: print_of(&hash, autoplay(&sheet)), hash, number, chart, rules }
    }

    /// Under the show's rules, whichever the replay names.
    pub fn score(&self, replay: Replay, sheet: Sheet) -> (Report, Run) {
        let is_this_chart = !replay.folded || sheet.content_hash() == self.hash;
        let replay = Replay { rules: self.rules, ..replay };
        let (print, size) = (print_of(&self.hash, replay.script()), sheet.size());
        let report = replay.score(sheet);
        let trace = Trace::of(&report);
        let ranking = if print == self.autoplay {
            Ranking::Barred("the run is autoplay's")
        } else if trace.as_ref().is_some_and(Trace::is_too_steady) {
            Ranking::Barred("the run's timing is steadier than a person's can be")
        } else if !is_this_chart {
            Ranking::Unranked("the run is of the chart's fold")
        } else if !report.passed {
            Ranking::Unranked("the run does not pass")
        } else {
            Ranking::Ranked(pack(replay.offset, &replay.inputs))
        };
        let Report { score, accuracy, max_combo, .. } = report;
        let (chart, trace) = (self.number, trace.filter(|_| is_this_chart));
        (
            report,
            Run { print, chart, trace, score, accuracy, max_combo, worth: worth(size, accuracy), ranking },
        )
    }
}

/// The stages that have been played on lately, with the size of their texts. A chart never changes.
#[derive(Default)]
pub struct Stages(Mutex<(HashMap<i64, Arc<Stage>>, usize)>);

impl Stages {
    pub fn get(&self, show: i64) -> Option<Arc<Stage>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).0.get(&show).cloned()
    }

    pub fn add(&self, show: i64, text: &[u8], rules: Rules) -> Result<Arc<Stage>, Refusal> {
        let stage = Arc::new(Stage::new(crate::chart::read(text).map_err(Refusal::broken)?.chart, rules));
        let mut cache = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if cache.1 + text.len() > CACHED_BYTES {
            *cache = Default::default();
        }
        cache.0.insert(show, Arc::clone(&stage));
        cache.1 += text.len();
        Ok(stage)
    }
}
