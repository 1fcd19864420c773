//! A chart's level: how hard it is, going by its notes alone. `docs/progress.md` says how the weights were chosen.
//! It is worked out in whole numbers, so that every machine gives the same.

use super::{Pattern, Setting, Sheet, TimedNote};
use crate::chart::{Kind, Micros};

/// Efforts are in thousandths of a lone tap.
const TAP: u64 = 1000;
const BESIDE_A_HOLD: u64 = 800;
/// For each note of a row but one.
const CHORD: u64 = 100;
/// For a row.
const RHYTHM: u64 = 50;
/// For a row at full haste. A jack's is for each of its notes.
const FIGURES: [(Pattern, u64); 3] = [(Pattern::Stream, 50), (Pattern::Trill, 100), (Pattern::Burst, 100)];
const JACK: u64 = 200;
/// Haste grows from none to full as the gap before a row shrinks from the first of these to the second.
const NO_HASTE: Micros = Micros::from_ms(400);
const FULL_HASTE: Micros = Micros::from_ms(100);
/// The lengths in seconds over which effort is summed: for speed, and for stamina.
const SPRINT: usize = 2;
const HAUL: usize = 16;
/// In hundredths: the level of one tap a second. It puts the album between 1 and 10.
const SCALE: u64 = 85;
const DENSITY_STRETCH: Micros = Micros::from_ms(4000);

fn effort(note: &TimedNote, setting: &Setting) -> u64 {
    let gesture = match note.kind {
        Kind::Tap => TAP,
        Kind::Hold => 1150,
        Kind::Roll | Kind::Slide { .. } => 1500,
        Kind::Return { .. } => 2000,
    };
    let (row, if_in) = (setting.row as u64, |pattern, effort: u64| effort * u64::from(setting.is(pattern)));
    let figures: u64 = FIGURES.iter().map(|&(pattern, effort)| if_in(pattern, effort)).sum();
    let haste = (NO_HASTE - setting.gap.clamp(FULL_HASTE, NO_HASTE)).0 as u64;
    gesture
        + BESIDE_A_HOLD * u64::from(setting.is_beside_a_hold)
        + (CHORD * (row - 1) + if_in(Pattern::Rhythm, RHYTHM)) / row
        + (figures / row + if_in(Pattern::Jack, JACK)) * haste / (NO_HASTE - FULL_HASTE).0 as u64
}

/// The effort a second in the hardest quarter of all stretches of this length that have any.
fn hardest_quarter(by_second: &[u64], length: usize) -> u64 {
    let ending_at = |end: usize| by_second[end.saturating_sub(length)..end.min(by_second.len())].iter().sum();
    let mut sums: Vec<u64> = (1..by_second.len() + length).map(ending_at).filter(|&sum| sum > 0).collect();
    if sums.is_empty() {
        return 0;
    }
    let easier = sums.len() * 3 / 4;
    sums.select_nth_unstable(easier);
    sums[easier..].iter().sum::<u64>() / ((sums.len() - easier) * length) as u64
}

impl Sheet {
    /// In tenths, at the sheet's rate. Only its hard parts count, so that a long intro hides no hard chorus.
    pub fn level(&self) -> u32 {
        let (mut by_second, mut latest) = (vec![0], 0);
        for (note, setting) in self.notes().iter().zip(self.settings()) {
            let second = (self.rate().in_reality(note.time - self.start()).0 / 1_000_000) as usize;
            // No stretch reaches across a longer rest.
            let place = by_second.len() - 1 + (second - latest).min(HAUL);
            by_second.resize(place + 1, 0);
            by_second[place] += effort(note, &setting);
            latest = second;
        }
        let both = hardest_quarter(&by_second, SPRINT) + hardest_quarter(&by_second, HAUL);
        let tenth = 2 * TAP * 100 / 10;
        ((SCALE * both + tenth / 2) / tenth) as u32
    }

    /// What the level would be with no regard to lanes, patterns or rate, in tenths. It is taps a second, half over
    /// the whole chart without its rests and half over its hardest quarter. The charter aims by it.
    pub fn density(&self) -> u32 {
        let quarters = |note: &TimedNote| match note.kind {
            Kind::Tap => 4,
            Kind::Hold | Kind::Roll => 5,
            Kind::Slide { .. } => 6,
            Kind::Return { .. } => 8,
        };
        let stretch = |note: &TimedNote| (note.time - self.start()).0 / DENSITY_STRETCH.0;
        let stretches = self.notes().chunk_by(|a, b| stretch(a) == stretch(b));
        let mut efforts: Vec<u32> = stretches.map(|notes| notes.iter().map(quarters).sum()).collect();
        efforts.sort();
        let rate = |efforts: &[u32]| {
            let seconds = DENSITY_STRETCH.seconds();
            f64::from(efforts.iter().sum::<u32>()) / 4.0 / seconds / efforts.len().max(1) as f64
        };
        (5.0 * (rate(&efforts) + rate(&efforts[efforts.len() * 3 / 4..]))).round() as u32
    }
}
