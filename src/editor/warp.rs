//! Timing as it is dragged on the waveform.
//!
//! Step 0 and the changes of tempo are anchors. But for a shift, an edit moves nothing beyond the anchors on either
//! side of it, so mending one bar of a live band's song does not spoil the rest.

use super::{EditError, Timing};
use crate::chart::{Chart, SAME_STEP, STEPS_PER_BEAT, TempoMap, rounded};

/// One pull leaves at least this share of the time to either anchor.
const LEAST_SHARE: f64 = 0.25;
/// How far a beat may land from where it was put, for the sake of a rounder tempo; and how far an anchor may.
const BEAT_SLACK_MS: f64 = 0.4;
const ANCHOR_SLACK_MS: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Warp {
    /// Moves the whole grid by so many milliseconds.
    Shift(f64),
    /// Puts a beat at a time. After the last anchor that sets the tempo, and between two it makes the beat a third.
    Pull { step: f64, ms: f64 },
    /// Takes a change of tempo, by its place in the list, to another step between its neighbours.
    Carry { index: usize, step: f64 },
    /// Removes one.
    Dissolve(usize),
}

fn anchors(chart: &Chart) -> impl Iterator<Item = f64> {
    chart.tempo.iter().map(|change| change.step).chain([0.0])
}

/// No beat before it can be pulled.
pub fn first_anchor(chart: &Chart) -> f64 {
    chart.tempo.first().map_or(0.0, |change| change.step.min(0.0))
}

fn neighbours(chart: &Chart, step: f64) -> [Option<f64>; 2] {
    [
        anchors(chart).filter(|&anchor| anchor < step - SAME_STEP).reduce(f64::max),
        anchors(chart).filter(|&anchor| anchor > step + SAME_STEP).reduce(f64::min),
    ]
}

fn pause_at(chart: &Chart, step: f64) -> f64 {
    chart.tempo.iter().filter(|change| change.step == step).map(|change| change.pause_ms).sum()
}

fn set_bpm(chart: &mut Chart, step: f64, bpm: f64) -> Result<(), EditError> {
    let is_opening = step == 0.0 && chart.tempo.first().is_none_or(|change| change.step > SAME_STEP);
    match () {
        () if chart.bpm_at(step) == bpm => Ok(()),
        () if is_opening => Timing::Bpm(bpm).apply(chart),
        () => Timing::Change { step, bpm }.apply(chart),
    }
}

/// Gives the steps between two the roundest tempo that makes them take `ms`, pause included.
fn fit(chart: &mut Chart, [from, to]: [f64; 2], ms: f64, slack_ms: f64) -> Result<(), EditError> {
    let (length, ms) = ((to - from) * 60_000.0 / STEPS_PER_BEAT, ms - pause_at(chart, from));
    let rounder = [1.0, 1e1, 1e2, 1e3, 1e4, 1e5].map(|scale| (length / ms * scale).round() / scale);
    let mut candidates = [chart.bpm_at(from)].into_iter().chain(rounder);
    let bpm = candidates.find(|bpm| (length / bpm - ms).abs() <= slack_ms).unwrap_or(rounded(length / ms));
    // An anchor that names no tempo would take on the new one.
    let after = anchors(chart).any(|anchor| anchor == to).then(|| chart.bpm_at(to));
    set_bpm(chart, from, bpm)?;
    after.map_or(Ok(()), |bpm| set_bpm(chart, to, bpm))
}

fn set_offset(chart: &mut Chart, ms: f64) -> Result<(), EditError> {
    Timing::Offset((ms * 1e3).round() / 1e3).apply(chart)
}

fn pull(chart: &mut Chart, old: &TempoMap, step: f64, mut ms: f64) -> Result<(), EditError> {
    let (was, [before, after]) = (old.time_at(step).ms(), neighbours(chart, step));
    let limit = |anchor_ms: f64| anchor_ms + LEAST_SHARE * (was - anchor_ms);
    if let Some(before) = before {
        ms = ms.max(limit(old.time_at(before).ms() + pause_at(chart, before)));
    }
    if let Some(after) = after {
        ms = ms.min(limit(old.time_at(after).ms() - pause_at(chart, step)));
        fit(chart, [step, after], old.time_at(after).ms() - ms, ANCHOR_SLACK_MS)?;
    }
    if let Some(before) = before {
        let slack_ms = if after.is_some() || step <= 0.0 { ANCHOR_SLACK_MS } else { BEAT_SLACK_MS };
        fit(chart, [before, step], ms - old.time_at(before).ms(), slack_ms)?;
    }
    if step == 0.0 { set_offset(chart, ms) } else { Ok(()) }
}

impl Warp {
    pub(super) fn apply(self, chart: &mut Chart) -> Result<(), EditError> {
        let old = chart.tempo_map();
        let ms_at = |step: f64| old.time_at(step).ms();
        // The anchor that is to keep its time and its tempo, and the one that leads up to it.
        let (from, to) = match self {
            Self::Shift(ms) => return set_offset(chart, chart.offset_ms + ms),
            Self::Pull { step, ms } => return pull(chart, &old, step, ms),
            Self::Carry { index, step } => {
                let [before, after] = neighbours(chart, chart.tempo[index].step);
                let room = before.unwrap_or(f64::MIN) + SAME_STEP..after.unwrap_or(f64::MAX) - SAME_STEP;
                if !room.contains(&step) || chart.tempo[index].step == 0.0 {
                    return Err(EditError::PastAnotherChange);
                }
                chart.tempo[index].step = step;
                chart.tempo.sort_by(|a, b| a.step.total_cmp(&b.step));
                (Some(step), after.map(|step| (step, chart.bpm_at(step))))
            }
            Self::Dissolve(index) => {
                let (step, [_, after]) =
                    (chart.tempo[index].step, neighbours(chart, chart.tempo[index].step));
                let to = after.map(|step| (step, chart.bpm_at(step)));
                chart.tempo.remove(index);
                (anchors(chart).filter(|&anchor| anchor <= step).reduce(f64::max), to)
            }
        };
        let Some((to, bpm)) = to else { return Ok(()) };
        set_bpm(chart, to, bpm)?;
        let Some(from) = from else { return Ok(()) };
        // Times before step 0 are counted back from it, so the way is measured from an anchor that has stayed.
        let (new, [stayed, _]) = (chart.tempo_map(), neighbours(chart, from));
        let from_ms = match (self, stayed) {
            (Self::Carry { .. }, Some(stayed)) => {
                ms_at(stayed) + (new.time_at(from) - new.time_at(stayed)).ms()
            }
            _ => ms_at(from),
        };
        fit(chart, [from, to], ms_at(to) - from_ms, ANCHOR_SLACK_MS)
    }
}
