//! Puts times on StepMania's rows, of which a beat has 48.
//!
//! The rows follow a chart's grid. A note that lies between two takes the nearer, and the tempo on either side of it
//! is bent so that it is still hit on its sound.

use std::collections::{BTreeMap, BTreeSet};

use crate::chart::{Chart, Micros, SAME_STEP, STEPS_PER_BEAT, TempoMap, rounded};

pub const ROWS_PER_BEAT: u64 = 48;
pub const ROWS_PER_MEASURE: u64 = 4 * ROWS_PER_BEAT;
const ROWS_PER_STEP: f64 = ROWS_PER_BEAT as f64 / STEPS_PER_BEAT;
/// A row's length at 1 BPM.
const ROW_MS: f64 = 60_000.0 / ROWS_PER_BEAT as f64;
/// A note that is this near its row is on it, as are those of a game that counts whole milliseconds.
const ON_ROW: Micros = Micros::from_ms(1);
/// What is left of rounding, and bends nothing.
const NOISE_MS: f64 = 0.05;

pub struct Rows<'a> {
    chart: &'a Chart,
    tempo: TempoMap,
    /// The step of row 0.
    origin: f64,
    /// The rows whose times are fixed. Both rise together.
    pins: BTreeMap<u64, Micros>,
    of_notes: BTreeMap<Micros, u64>,
    pauses: BTreeSet<u64>,
}

pub struct Timing {
    /// Of row 0.
    pub start_ms: f64,
    /// Both by row. Stops are in seconds.
    pub bpms: Vec<(u64, f64)>,
    pub stops: Vec<(u64, f64)>,
}

impl<'a> Rows<'a> {
    pub fn laid(chart: &'a Chart, mut times: Vec<Micros>) -> Self {
        times.sort_unstable();
        let (tempo, measure) = (chart.tempo_map(), ROWS_PER_MEASURE as f64 / ROWS_PER_STEP);
        let first = times.first().map_or(0.0, |&time| tempo.step_at(time) + SAME_STEP).min(0.0);
        let (origin, (pins, of_notes, pauses)) = ((first / measure).floor() * measure, Default::default());
        let mut rows = Self { chart, tempo, origin, pins, of_notes, pauses };
        for time in times {
            rows.pin_note(time);
        }
        rows.pin_grid(0);
        for change in chart.tempo.iter().filter(|change| change.step >= origin) {
            let [before, after] =
                [SAME_STEP, -SAME_STEP].map(|slack| (change.step + slack - origin) * ROWS_PER_STEP);
            let (before, after) = (before.floor() as u64, after.ceil() as u64);
            rows.pin_grid(before);
            rows.pin_grid(after);
            if change.pause_ms > 0.0 {
                rows.pauses.insert(before);
                // A note at the pause's end takes its row, and the stop then goes on the row before.
                rows.pin_grid(before.saturating_sub(1));
                rows.pin_grid(before + 1);
            }
        }
        rows
    }

    /// Of one of the times that were laid.
    pub fn of(&self, time: Micros) -> u64 {
        self.of_notes[&time]
    }

    fn step_of(&self, row: f64) -> f64 {
        rounded(self.origin + row / ROWS_PER_STEP)
    }

    fn pin_note(&mut self, time: Micros) {
        let nearest = ((self.tempo.step_at(time) - self.origin) * ROWS_PER_STEP).round() as u64;
        let row = match self.pins.last_key_value() {
            Some((&row, &pinned)) if time - pinned <= ON_ROW => row,
            Some((&row, _)) => nearest.max(row + 1),
            None => nearest,
        };
        let on_grid = self.tempo.time_at(self.step_of(row as f64));
        self.pins.entry(row).or_insert(if (on_grid - time).abs() <= ON_ROW { on_grid } else { time });
        self.of_notes.insert(time, row);
    }

    /// Unless a note has that row, or that time.
    fn pin_grid(&mut self, row: u64) {
        let time = self.tempo.time_at(self.step_of(row as f64));
        let follows = self.pins.range(..row).next_back().is_none_or(|(_, &before)| before < time);
        if follows && self.pins.range(row..).next().is_none_or(|(_, &after)| time < after) {
            self.pins.entry(row).or_insert(time);
        }
    }

    pub fn timing(&self) -> Timing {
        let usual_at = |row: u64| rounded(self.chart.bpm_at(self.step_of(row as f64 + 0.5)));
        let start = self.pins.first_key_value();
        let start_ms = start.map_or(0.0, |(&row, time)| time.ms() - row as f64 * ROW_MS / usual_at(0));
        let mut timing = Timing { start_ms, bpms: Vec::new(), stops: Vec::new() };
        let mut set_bpm = |row, bpm| {
            if timing.bpms.last().is_none_or(|&(_, last)| last != bpm) {
                timing.bpms.push((row, bpm));
            }
        };
        // The time goes by the numbers as they are written, so that their rounding does not add up.
        let (mut row, mut ms) = (0, start_ms);
        for (&next, time) in self.pins.range(1..) {
            let (length, mut bpm) = ((next - row) as f64 * ROW_MS, usual_at(row));
            let spare_ms = time.ms() - ms - length / bpm;
            if spare_ms > NOISE_MS && self.pauses.range(row..=next).next().is_some() {
                let seconds = rounded(spare_ms / 1000.0);
                timing.stops.push((row, seconds));
                ms += 1000.0 * seconds;
            } else if spare_ms.abs() > NOISE_MS {
                bpm = rounded(length / (time.ms() - ms).max(NOISE_MS)).max(1e-6);
            }
            set_bpm(row, bpm);
            (row, ms) = (next, ms + length / bpm);
        }
        set_bpm(row, usual_at(row));
        timing
    }
}
