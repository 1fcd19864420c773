//! What a chart has besides its notes: mines, and changes in how the lanes scroll.

use super::limits::{MAX_NOTES, MAX_TEMPO_CHANGES, PAUSES_MS, SCROLL_SPEEDS, STEPS, ZOOMS, admits_step};
use super::{Chart, Finding, Kind, Lane, Micros, Note};
use crate::json::{Field, Members, Problem};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mine {
    pub step: f64,
    pub lane: Lane,
}

impl Mine {
    /// What stands for it wherever only its place counts.
    pub fn as_tap(self) -> Note {
        Note { step: self.step, lane: self.lane, kind: Kind::Tap, steps: 0.0, extra: Vec::new() }
    }

    pub fn at(note: &Note) -> Self {
        Self { step: note.step, lane: note.lane }
    }

    /// The order of a chart's list.
    pub fn order(&self, other: &Self) -> std::cmp::Ordering {
        self.step.total_cmp(&other.step).then(self.lane.cmp(&other.lane))
    }

    pub(super) fn members(&self) -> Members {
        numbers([("step", self.step), ("lane", self.lane.into())])
    }
}

/// From its step on, the lanes scroll at this multiple of the player's speed. Below 0 they run backwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScrollChange {
    pub step: f64,
    pub speed: f64,
}

impl ScrollChange {
    pub(super) fn members(&self) -> Members {
        numbers([("step", self.step), ("speed", self.speed)])
    }
}

/// From its step on, all that is in the lanes is drawn this many times as far from the line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zoom {
    pub step: f64,
    pub factor: f64,
    /// How long it takes to get there.
    pub over_ms: f64,
}

impl Zoom {
    pub(super) fn members(&self) -> Members {
        numbers([("step", self.step), ("factor", self.factor), ("over_ms", self.over_ms)])
    }
}

fn numbers<const N: usize>(named: [(&str, f64); N]) -> Members {
    named.into_iter().map(|(name, number)| (name.to_owned(), number.into())).collect()
}

pub(super) fn mines(list: Field, chart: &Chart) -> Result<Vec<Mine>, Problem> {
    let tempo = chart.tempo_map();
    let mine = |item: Field| {
        let object = item.object()?;
        let field = object.required("step")?;
        let step = field.number(STEPS)?;
        if !admits_step(step, &tempo) {
            return Err(field.problem(Finding::NoteOutOfRange { step: field.shown() }));
        }
        Ok(Mine { step, lane: object.required("lane")?.whole(0..=u32::from(chart.lanes) - 1)? as Lane })
    };
    let mut mines = list.items(MAX_NOTES)?.map(mine).collect::<Result<Vec<_>, _>>()?;
    mines.sort_by(Mine::order);
    Ok(mines)
}

pub(super) fn scroll(list: Field) -> Result<Vec<ScrollChange>, Problem> {
    let change = |item: Field| {
        let object = item.object()?;
        let step = object.required("step")?.number(STEPS)?;
        Ok(ScrollChange { step, speed: object.required("speed")?.number(SCROLL_SPEEDS)? })
    };
    let mut changes = list.items(MAX_TEMPO_CHANGES)?.map(change).collect::<Result<Vec<_>, Problem>>()?;
    changes.sort_by(|a, b| a.step.total_cmp(&b.step));
    Ok(changes)
}

pub(super) fn zoom(list: Field) -> Result<Vec<Zoom>, Problem> {
    let zoom = |item: Field| {
        let object = item.object()?;
        Ok(Zoom {
            step: object.required("step")?.number(STEPS)?,
            factor: object.required("factor")?.number(ZOOMS)?,
            over_ms: object.number("over_ms", PAUSES_MS)?.unwrap_or(0.0),
        })
    };
    let mut zooms = list.items(MAX_TEMPO_CHANGES)?.map(zoom).collect::<Result<Vec<_>, Problem>>()?;
    zooms.sort_by(|a, b| a.step.total_cmp(&b.step));
    Ok(zooms)
}

/// With holds for rolls, as the first release read other games' charts.
pub(super) fn without_rolls(notes: &[Note]) -> Vec<Note> {
    let plain = |note: &Note| Note { kind: note.kind.without_roll(), ..note.clone() };
    notes.iter().map(plain).collect()
}

impl Chart {
    /// Its mines, spread over other lanes that hold these notes, without those that a finger could not keep off there.
    /// Folds rest on this, so its result must not change.
    pub fn mines_among(&self, notes: &[Note], lanes: Lane) -> Vec<Mine> {
        const ROOM: Micros = Micros::from_ms(140);
        let (tempo, mut busy) = (self.tempo_map(), vec![Vec::new(); lanes.into()]);
        for note in notes {
            busy[usize::from(note.lane)]
                .push(tempo.time_at(note.step) - ROOM..tempo.time_at(note.end_step()) + ROOM);
        }
        let moved = |mine: &Mine| {
            let share = if self.lanes == 1 { 0.5 } else { f64::from(mine.lane) / f64::from(self.lanes - 1) };
            Mine { lane: (share * f64::from(lanes - 1)).round() as Lane, ..*mine }
        };
        let is_clear = |mine: &Mine| {
            let (spans, time) = (&busy[usize::from(mine.lane)], tempo.time_at(mine.step));
            spans[..spans.partition_point(|span| span.start < time)]
                .last()
                .is_none_or(|span| span.end <= time)
        };
        let mut kept: Vec<Mine> = self.mines.iter().map(moved).filter(is_clear).collect();
        kept.dedup();
        kept
    }
}

impl Kind {
    pub fn without_roll(self) -> Self {
        if self == Self::Roll { Self::Hold } else { self }
    }
}
