//! Charts a song as it was heard: first each bar's rhythm, then its long notes and chords, and then its lanes.

mod echoes;
mod gestures;
mod lanes;
mod rhythm;
mod slots;
mod style;
mod voice;

use crate::grid::Grid;
use crate::likeness::Likeness;
use crate::{Hearing, Section, energy, form};
use gestures::{Gesture, Row};
use slots::Bar;
use style::Style;

/// No thumb presses again sooner than this after it is free.
const THUMB_SECONDS: f64 = 0.132;
/// A longer time without an onset is a rest, and earns no notes.
const REST_SECONDS: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// On the charter's grid.
    pub beat: f64,
    pub lane: u8,
    pub kind: Kind,
    pub beats: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Tap,
    Hold,
    Slide { to: u8 },
    Return { to: u8 },
}

/// Take 0 is the charter's best guess, and the others stray from it.
#[derive(Clone, Copy)]
struct Take(u32);

impl Take {
    fn is_first(self) -> bool {
        self.0 == 0
    }

    fn random(self, family: usize) -> fastrand::Rng {
        fastrand::Rng::with_seed(u64::from(self.0) << 32 | family as u64)
    }
}

/// A song, studied on one grid.
pub struct Charter<'a> {
    hearing: &'a Hearing,
    grid: &'a Grid,
    likeness: Likeness<'a>,
    bars: Vec<Bar>,
    energies: Vec<f32>,
    families: Vec<Vec<usize>>,
    playing_seconds: f64,
}

impl<'a> Charter<'a> {
    pub fn on_grid(hearing: &'a Hearing, grid: &'a Grid) -> Self {
        Self::new(hearing, grid, slots::on_grid(hearing, grid))
    }

    /// For a song with no beat. Its notes lie on its sounds, and the grid only measures their times.
    pub fn free(hearing: &'a Hearing, grid: &'a Grid) -> Self {
        Self::new(hearing, grid, slots::free(hearing, grid))
    }

    fn new(hearing: &'a Hearing, grid: &'a Grid, bars: Vec<Bar>) -> Self {
        let likeness = Likeness::of(hearing, grid);
        let gaps = hearing.onsets.all.windows(2).map(|pair| pair[1].seconds - pair[0].seconds);
        Self {
            playing_seconds: gaps.map(|gap| gap.min(REST_SECONDS)).sum(),
            families: echoes::families(&bars, &likeness),
            energies: energy::of_bars(hearing, grid),
            hearing,
            grid,
            likeness,
            bars,
        }
    }

    pub fn sections(&self) -> Vec<Section> {
        form::sections(self.hearing, self.grid, &self.likeness)
    }

    fn rows(&self, style: &Style, take: Take) -> Vec<Row<'_>> {
        let mut all = Vec::new();
        for (family, (kin, rhythm)) in self.families.iter().zip(self.rhythms(style, take)).enumerate() {
            for (&bar, &index) in kin.iter().flat_map(|bar| rhythm.iter().map(move |index| (bar, index))) {
                let [slot, model] = [bar, kin[0]].map(|bar| &self.bars[bar].slots[index]);
                let (origin, end_seconds) = ((family, index), slot.seconds);
                all.push(Row { bar, origin, slot, model, gesture: Gesture::Tap, beats: 0.0, end_seconds });
            }
        }
        all.retain(|row| !row.slot.is_silent());
        all.sort_by(|a, b| a.slot.beat.total_cmp(&b.slot.beat));
        // Where two bars meet too closely, the row on the stronger beat stays.
        let mut rows: Vec<Row> = Vec::new();
        for row in all {
            match rows.last_mut().filter(|last| row.slot.seconds - last.slot.seconds < 0.95 * style.gap) {
                Some(last) if row.slot.rank < last.slot.rank => *last = row,
                Some(_) => {}
                None => rows.push(row),
            }
        }
        rows
    }

    /// `difficulty` runs from 0 for Easy to 3 for Insane, and `lanes` from 2. Each `take` gives another chart.
    pub fn notes(&self, difficulty: usize, lanes: u8, take: u32) -> Vec<Note> {
        let (style, take) = (Style::of(difficulty), Take(take));
        let mut rows = self.with_long_notes(&self.rows(&style, take), &style);
        gestures::add_chords(&mut rows, &style);
        let mut notes = Vec::new();
        for (row, placing) in rows.iter().zip(lanes::place(&rows, lanes, take)) {
            let (lane, to) = (placing.lane, placing.other.unwrap_or(placing.lane));
            let kind = match row.gesture {
                Gesture::Tap | Gesture::Chord => Kind::Tap,
                Gesture::Hold => Kind::Hold,
                Gesture::Slide(_) => Kind::Slide { to },
                Gesture::Return(_) => Kind::Return { to },
            };
            let note = Note { beat: row.slot.beat, lane, kind, beats: row.beats };
            notes.push(note);
            if row.gesture == Gesture::Chord {
                notes.push(Note { lane: to, ..note });
            }
        }
        notes
    }
}
