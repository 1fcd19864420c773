//! Changes of tempo and offset, under which notes keep either their step or their time.

use super::{Document, EditError, Pieces, Warp};
use crate::chart::{
    Chart, Micros, Mine, Note, SAME_STEP, STEPS_PER_BEAT, TempoChange, TempoMap, limits, rounded,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    /// Notes move with the grid.
    Steps,
    /// Notes stay on their sounds, and only the grid moves.
    Times,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timing {
    Bpm(f64),
    Offset(f64),
    /// Adds a change of tempo, or alters the one on that step.
    Change {
        step: f64,
        bpm: f64,
    },
    /// By its place in the chart's list.
    Remove(usize),
    Warp(Warp),
}

/// A tempo this near to twice or half another is the same music, counted in another way.
const SAME_MUSIC_OCTAVES: f64 = 0.08;

impl Timing {
    /// The edits that set a tempo which was heard at `step`. Where it counts the same music twice or half as
    /// fast, only the rest is a correction that notes may follow.
    pub fn heard(chart: &Chart, step: f64, bpm: f64, keep: Keep) -> Vec<(Self, Keep)> {
        let change = chart.tempo.iter().rfind(|change| change.step <= step + SAME_STEP);
        let set = |bpm| change.map_or(Self::Bpm(bpm), |change| Self::Change { step: change.step, bpm });
        let old = change.map_or(chart.bpm, |change| chart.bpm_at(change.step));
        let octaves = (bpm / old).log2();
        let mut edits = Vec::new();
        if octaves.round() != 0.0 && (octaves - octaves.round()).abs() < SAME_MUSIC_OCTAVES {
            edits.push((set(old * octaves.round().exp2()), Keep::Times));
        }
        edits.push((set(bpm), keep));
        edits
    }

    pub(super) fn apply(self, chart: &mut Chart) -> Result<(), EditError> {
        match self {
            Self::Bpm(bpm) | Self::Change { bpm, .. } if !limits::BPMS.contains(&bpm) => {
                return Err(EditError::TempoOutOfRange);
            }
            Self::Offset(ms) if !limits::OFFSETS_MS.contains(&ms) => {
                return Err(EditError::OffsetOutOfRange);
            }
            Self::Bpm(bpm) => chart.bpm = bpm,
            Self::Offset(ms) => chart.offset_ms = ms + 0.0,
            Self::Warp(warp) => warp.apply(chart)?,
            Self::Remove(index) => _ = chart.tempo.remove(index),
            Self::Change { step, bpm } => {
                let after = chart.tempo.partition_point(|change| change.step <= step + SAME_STEP);
                match chart.tempo[..after].last_mut().filter(|change| change.step >= step - SAME_STEP) {
                    Some(change) => change.bpm = Some(bpm),
                    None => chart
                        .tempo
                        .insert(after, TempoChange { step, bpm: Some(bpm), ..TempoChange::default() }),
                }
            }
        }
        Ok(())
    }
}

/// Gives each change of tempo the step at which it falls when it did under `old`.
fn pin_changes(chart: &mut Chart, old: &TempoMap) {
    let Some(first) = chart.tempo.first().map(|change| old.time_at(change.step).ms()) else { return };
    let (mut step, mut running_from, mut bpm) = (0.0, first, chart.bpm);
    for change in &mut chart.tempo {
        let ms = old.time_at(change.step).ms();
        step += (ms - running_from).max(0.0) * bpm * STEPS_PER_BEAT / 60_000.0;
        (change.step, running_from, bpm) =
            (step, ms.max(running_from) + change.pause_ms, change.bpm.unwrap_or(bpm));
    }
    // So far they count from the first change, and not from the offset.
    let zero =
        TempoMap::new(chart.bpm, first, &chart.tempo).step_at(Micros::from_fractional_ms(chart.offset_ms));
    for change in &mut chart.tempo {
        change.step = rounded(change.step - zero);
    }
}

/// The notes and mines at the times that they have now, on another grid. The header's scrolling goes with them.
fn on_grid(chart: &Chart, header: &mut Chart, new: &TempoMap) -> Result<Pieces, EditError> {
    let old = chart.tempo_map();
    let same_time = |step: f64| new.step_on(old.time_at(step)).ok_or(EditError::TimeNotKeepable);
    let moved = |note: &Note| {
        let step = same_time(note.step)?;
        let steps =
            if note.steps > 0.0 { rounded(same_time(note.end_step())? - step).max(1e-6) } else { 0.0 };
        Ok(Note { step, steps, ..note.clone() })
    };
    let scrolling = header.scroll.iter_mut().map(|change| &mut change.step);
    for step in scrolling.chain(header.zoom.iter_mut().map(|zoom| &mut zoom.step)) {
        *step = rounded(new.step_at(old.time_at(*step))).clamp(*limits::STEPS.start(), *limits::STEPS.end());
    }
    let mine = |mine: &Mine| Ok(Mine { step: same_time(mine.step)?, ..*mine });
    Ok(Pieces {
        notes: chart.notes.iter().map(moved).collect::<Result<_, _>>()?,
        mines: chart.mines.iter().map(mine).collect::<Result<_, _>>()?,
    })
}

impl Document {
    /// What the open chart's header would be.
    pub fn retimed(&mut self, timing: Timing, keep: Keep) -> Result<Chart, EditError> {
        let mut header = self.header();
        timing.apply(&mut header)?;
        // A warp has put each change where it is meant to be.
        if keep == Keep::Times && !matches!(timing, Timing::Warp(_)) && !header.has_grid_of(self.chart()) {
            pin_changes(&mut header, self.tempo());
        }
        if header.tempo.len() > limits::MAX_TEMPO_CHANGES
            || header.tempo.iter().any(|change| !limits::STEPS.contains(&change.step))
        {
            return Err(EditError::OutOfRange);
        }
        Ok(header)
    }

    /// All of the song's charts get the new timing, or none does. One that had a grid of its own is first put on the
    /// open chart's, with its notes on their sounds.
    pub fn retime(&mut self, timing: Timing, keep: Keep) -> Result<(), EditError> {
        let grid = self.retimed(timing, keep)?;
        if grid.has_grid_of(self.chart()) {
            return Ok(());
        }
        let (new, mut changes) = (grid.tempo_map(), Vec::new());
        for index in self.charts().map(|(index, _)| index).collect::<Vec<_>>() {
            let Chart { bpm, offset_ms, beats_per_bar, .. } = grid;
            let mut header =
                Chart { bpm, offset_ms, beats_per_bar, tempo: grid.tempo.clone(), ..self.header_of(index) };
            let chart = &self.versions()[index].chart;
            let moved = match keep {
                Keep::Times => on_grid(chart, &mut header, &new)?,
                Keep::Steps if chart.has_grid_of(self.chart()) => Pieces::default(),
                Keep::Steps => on_grid(chart, &mut header, self.tempo())?,
            };
            let all = Vec::from_iter(0..moved.notes.len() + moved.mines.len());
            changes.push(self.change(index, Some(header), &all, &moved)?);
        }
        self.commit(changes);
        Ok(())
    }
}
