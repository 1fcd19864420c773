//! The patterns that a chart's notes make. They are told by the player's time, so a rate changes them.

use super::{Sheet, TimedNote};
use crate::chart::{Kind, MAX_LANES, Micros};

/// Notes that come within this of a row's first are struck with it.
const TOGETHER: Micros = Micros::from_ms(12);
/// Rows that are further apart are played one by one, and make no figure.
const QUICK: Micros = Micros::from_ms(300);
/// Nor do they make a rhythm, if they are further apart than this.
const PHRASE: Micros = Micros::from_ms(600);
/// Stands for the gap before the first row, and after the last.
const REST: Micros = Micros::from_ms(60_000);
/// How many even gaps must follow a first one. A stream thus begins at its fifth row, and a trill at its fourth.
const STREAM_RUN: u32 = 3;
const TRILL_RUN: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// An even run that moves from lane to lane.
    Stream,
    /// A quick row after a slower one, or before one.
    Burst,
    /// An even run to and fro.
    Trill,
    /// A lane that the row before had too.
    Jack,
    Chord,
    /// A hold or a roll, and each note that begins during one.
    Hold,
    /// Or a return.
    Slide,
    /// A gap that is not once, twice or four times its neighbour.
    Rhythm,
}

impl Pattern {
    pub const ALL: [Self; 8] = [
        Self::Stream,
        Self::Burst,
        Self::Trill,
        Self::Jack,
        Self::Chord,
        Self::Hold,
        Self::Slide,
        Self::Rhythm,
    ];

    /// As files have it.
    pub fn name(self) -> &'static str {
        ["stream", "burst", "trill", "jack", "chord", "hold", "slide", "rhythm"][self as usize]
    }
}

/// How a note lies among the others.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// By [`Pattern`]. A note may belong to several, or to none.
    patterns: [bool; Pattern::ALL.len()],
    /// Since the row before, in the player's time.
    pub gap: Micros,
    /// How many notes its row has.
    pub row: usize,
    /// Whether an earlier note is still being held.
    pub is_beside_a_hold: bool,
}

impl Setting {
    pub fn is(&self, pattern: Pattern) -> bool {
        self.patterns[pattern as usize]
    }
}

/// To an eighth.
fn are_alike(a: Micros, b: Micros) -> bool {
    8 * (a - b).abs().0 <= a.max(b).0
}

fn are_uneven(a: Micros, b: Micros) -> bool {
    let (short, long) = (a.min(b), a.max(b));
    long < PHRASE && ![1, 2, 4].iter().any(|times| are_alike(Micros(times * short.0), long))
}

impl Sheet {
    fn rows(&self) -> Vec<&[TimedNote]> {
        let (mut rows, mut rest, together) = (Vec::new(), self.notes(), self.rate().in_song(TOGETHER));
        while let Some(first) = rest.first() {
            let count = rest.iter().take_while(|note| note.time - first.time < together).count();
            rows.extend(rest.split_off(..count));
        }
        rows
    }

    /// One for each note.
    pub fn settings(&self) -> Vec<Setting> {
        let (rows, rate) = (self.rows(), self.rate());
        let gap_before = |index: usize| match index.checked_sub(1).zip(rows.get(index)) {
            Some((previous, row)) => rate.in_reality(row[0].time - rows[previous][0].time),
            None => REST,
        };
        let mut settings = Vec::with_capacity(self.notes().len());
        // The lanes of the two rows before, as bits, and the gap between those rows.
        let (mut last, mut last_but_one, mut last_gap) = (0_u16, 0, REST);
        let (mut even_run, mut trill_run, mut held_until) = (0, 0, [Micros::LONG_AGO; MAX_LANES]);
        for (index, row) in rows.iter().enumerate() {
            let (gap, lanes) = (gap_before(index), row.iter().fold(0, |lanes, note| lanes | 1 << note.lane));
            let is_quick = gap <= QUICK;
            let is_even = is_quick && are_alike(gap, last_gap);
            even_run = if is_even { even_run + 1 } else { 0 };
            trill_run = if is_even && lanes == last_but_one && lanes & last == 0 { trill_run + 1 } else { 0 };
            let is_burst = is_quick && 10 * gap.0 < 7 * last_gap.max(gap_before(index + 1)).0;
            let is_beside_a_hold = held_until.iter().any(|&end| end > row[0].time + rate.in_song(TOGETHER));
            for note in *row {
                let (is_jack, is_trill) = (is_quick && last & 1 << note.lane != 0, trill_run >= TRILL_RUN);
                let patterns = Pattern::ALL.map(|pattern| match pattern {
                    Pattern::Stream => even_run >= STREAM_RUN && !is_jack && !is_trill,
                    Pattern::Burst => is_burst,
                    Pattern::Trill => is_trill,
                    Pattern::Jack => is_jack,
                    Pattern::Chord => row.len() > 1,
                    Pattern::Hold => is_beside_a_hold || note.kind.is_sustained(),
                    Pattern::Slide => matches!(note.kind, Kind::Slide { .. } | Kind::Return { .. }),
                    Pattern::Rhythm => are_uneven(gap, last_gap),
                });
                settings.push(Setting { patterns, gap, row: row.len(), is_beside_a_hold });
                if note.kind.is_sustained() {
                    held_until[usize::from(note.lane)] = note.end;
                }
            }
            (last, last_but_one, last_gap) = (lanes, last, gap);
        }
        settings
    }

    /// By [`Pattern`], how many in a hundred of its notes belong to it.
    pub fn pattern_shares(&self) -> [u32; Pattern::ALL.len()] {
        let settings = self.settings();
        let count = |pattern| settings.iter().filter(|setting| setting.is(pattern)).count();
        Pattern::ALL.map(|pattern| (100 * count(pattern) / settings.len().max(1)) as u32)
    }
}
