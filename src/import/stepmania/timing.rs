//! From StepMania's beats to time, through stops, delays and warps.

use std::collections::BTreeMap;

use super::Edition;
use crate::import::score::Mark;

pub const ROWS_PER_BEAT: f64 = 48.0;
/// A faster tempo is meant as a warp.
const WARP_BPM: f64 = 9_999_999.0;

/// Each is a beat and a value.
pub type Pairs = Vec<(f64, f64)>;

/// As the file gives it.
#[derive(Clone, Debug, Default)]
pub struct Written {
    pub offset_seconds: f64,
    pub bpms: Pairs,
    /// In seconds.
    pub stops: Pairs,
    pub delays: Pairs,
    /// In beats.
    pub warps: Pairs,
    pub fakes: Pairs,
}

impl Written {
    pub fn size(&self) -> usize {
        [&self.bpms, &self.stops, &self.delays, &self.warps, &self.fakes]
            .iter()
            .map(|pairs| pairs.len())
            .sum()
    }
}

/// On one beat, things happen in this order.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Change {
    Bpm,
    Delay,
    Stop,
}

pub fn snapped(beat: f64) -> f64 {
    (beat * ROWS_PER_BEAT).round() / ROWS_PER_BEAT
}

/// A row has one warp and one run of fakes, as it has one stop and one delay: the last that is given.
fn last_of_each_row(pairs: &Pairs) -> Pairs {
    let by_row = pairs
        .iter()
        .filter(|(_, length)| *length > 0.0)
        .map(|&pair| ((pair.0 * ROWS_PER_BEAT).round() as i64, pair));
    let mut rows = BTreeMap::new();
    rows.extend(by_row);
    rows.into_values().collect()
}

/// Stretches of beats, each from its start to just before its end. They are in order, and do not overlap.
#[derive(Default)]
struct Spans {
    spans: Pairs,
    /// How many beats those before each one cover.
    before: Vec<f64>,
}

impl Spans {
    fn of(mut all: Pairs) -> Self {
        all.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut merged = Self::default();
        for (start, end) in all.into_iter().filter(|(start, end)| start < end) {
            match merged.spans.last_mut() {
                Some(last) if start <= last.1 => last.1 = last.1.max(end),
                _ => {
                    merged.before.push(merged.covered(start));
                    merged.spans.push((start, end));
                }
            }
        }
        merged
    }

    fn latest(&self, beat: f64) -> Option<usize> {
        self.spans.partition_point(|(start, _)| *start <= beat).checked_sub(1)
    }

    fn hold(&self, beat: f64) -> bool {
        self.latest(beat).is_some_and(|index| beat < self.spans[index].1)
    }

    fn covered(&self, beat: f64) -> f64 {
        self.latest(beat)
            .map_or(0.0, |index| self.before[index] + beat.min(self.spans[index].1) - self.spans[index].0)
    }
}

/// Turns the time that negative stops and tempos take back into warps, which last until it is repaid.
fn repay(changes: &mut [(f64, Change, f64)], warps: &mut Pairs) {
    let (mut bpm, mut last_beat, mut owing): (f64, _, Option<(f64, f64)>) = (60.0, 0.0, None);
    let runs_on = |bpm: f64| (0.0..=WARP_BPM).contains(&bpm);
    for (beat, change, value) in changes.iter_mut().filter(|(_, change, _)| *change != Change::Delay) {
        if let Some((start, seconds)) = &mut owing {
            *seconds -= if bpm > WARP_BPM { 0.0 } else { (*beat - last_beat) * 60.0 / bpm };
            if runs_on(bpm) && *seconds <= 0.0 {
                warps.push((*start, snapped(*beat + *seconds * bpm / 60.0)));
                owing = None;
            }
        }
        last_beat = *beat;
        if *change == Change::Bpm {
            (bpm, *value) = (*value, value.abs());
        } else if *value < 0.0 || owing.is_some() {
            let (start, seconds) = owing.get_or_insert((*beat, 0.0));
            *seconds -= *value;
            *value = (-*seconds).max(0.0);
            if *value > 0.0 {
                warps.push((*start, *beat));
                owing = None;
            }
        }
        if !runs_on(bpm) {
            owing.get_or_insert((*beat, 0.0));
        }
    }
    warps.extend(owing.map(|(start, seconds)| {
        (start, if runs_on(bpm) { snapped(last_beat + seconds * bpm / 60.0) } else { f64::INFINITY })
    }));
}

/// A beat on which something changes.
#[derive(Clone, Copy)]
struct Row {
    beat: f64,
    /// When its notes are hit, and when the song moves on.
    ms: f64,
    leaves_ms: f64,
    bpm: f64,
    pauses: bool,
}

pub struct Timing {
    rows: Vec<Row>,
    warps: Spans,
    fakes: Spans,
    pub marks: Vec<Mark>,
}

impl Timing {
    /// `None` if there is no tempo.
    pub fn of(written: &Written, edition: Edition) -> Option<Self> {
        let mut changes = Vec::new();
        for (pairs, change) in
            [(&written.bpms, Change::Bpm), (&written.delays, Change::Delay), (&written.stops, Change::Stop)]
        {
            let given =
                pairs.iter().filter(|(_, value)| *value != 0.0 && (change != Change::Delay || *value > 0.0));
            changes.extend(given.map(|&(beat, value)| (snapped(beat), change, value)));
        }
        changes.sort_by(|a, b| a.0.total_cmp(&b.0).then((a.1 as u8).cmp(&(b.1 as u8))));
        // The first tempo holds from the start, and a stop before the start only moves it.
        let tempos = || changes.iter().filter(|(_, change, _)| *change == Change::Bpm);
        let first_bpm = tempos().take_while(|(beat, ..)| *beat <= 0.0).last().or(tempos().next())?.2;
        let early: f64 = changes
            .iter()
            .filter(|(beat, change, _)| *beat < 0.0 && *change == Change::Stop)
            .map(|stop| stop.2)
            .sum();
        changes.retain(|&(beat, change, _)| beat > 0.0 || beat == 0.0 && change != Change::Bpm);
        changes.insert(0, (0.0, Change::Bpm, first_bpm));

        let spans = |pairs: &Pairs| {
            let pairs = if edition == Edition::Current { last_of_each_row(pairs) } else { pairs.clone() };
            pairs
                .iter()
                .map(|&(beat, length)| (snapped(beat), snapped(snapped(beat) + snapped(length))))
                .collect::<Pairs>()
        };
        let mut warps = spans(&written.warps);
        repay(&mut changes, &mut warps);
        let mut timing = Self {
            rows: Vec::new(),
            warps: Spans::of(warps),
            fakes: Spans::of(spans(&written.fakes)),
            marks: Vec::new(),
        };
        let start_ms = 1000.0 * (early - written.offset_seconds);
        for row in changes.chunk_by(|a, b| a.0 == b.0) {
            let (beat, last) = (row[0].0, timing.rows.last());
            let (mut ms, mut bpm) =
                last.map_or((start_ms, first_bpm), |last| (timing.after(last, beat), last.bpm));
            let (arrives_ms, mut hit_ms) = (ms, ms);
            for (index, &(_, change, value)) in row.iter().enumerate() {
                let is_replaced = || row[index + 1..].iter().any(|later| later.1 == change && later.2 > 0.0);
                if edition == Edition::Current && change != Change::Bpm && value > 0.0 && is_replaced() {
                    continue;
                }
                let pause_ms = if change == Change::Bpm { 0.0 } else { 1000.0 * value };
                bpm = if change == Change::Bpm { value } else { bpm };
                timing.marks.push(Mark { ms, bpm, pause_ms });
                ms += pause_ms;
                hit_ms = if change == Change::Stop { hit_ms } else { ms };
            }
            timing.rows.push(Row { beat, ms: hit_ms, leaves_ms: ms, bpm, pauses: ms > arrives_ms });
        }
        Some(timing)
    }

    fn after(&self, row: &Row, beat: f64) -> f64 {
        let beats = beat - row.beat - (self.warps.covered(beat) - self.warps.covered(row.beat));
        row.leaves_ms + beats.max(0.0) * 60_000.0 / row.bpm
    }

    /// A beat's time, and whether a note on it can be hit.
    pub fn at(&self, beat: f64) -> (f64, bool) {
        // Thirds that are reached by two different sums must still be one beat.
        let beat = Some(snapped(beat)).filter(|row| (row - beat).abs() < 1e-6).unwrap_or(beat);
        let row = &self.rows[self.rows.partition_point(|row| row.beat <= beat).saturating_sub(1)];
        let (ms, pauses) =
            if row.beat == beat { (row.ms, row.pauses) } else { (self.after(row, beat), false) };
        (ms, (pauses || !self.warps.hold(beat)) && !self.fakes.hold(beat))
    }
}
