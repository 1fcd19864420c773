//! A run's errors of timing, which tell a program's run and a near copy from a person's own.
//!
//! Where there is doubt, the player has its benefit. The hard case is an honest player whose input is dated by
//! frames of 60 Hz, on a chart whose notes fall on frames: at σ 7 ms, 77% of their errors are the very same.

use crate::round::Report;

/// In fewer rows of notes than this, luck could pass for either. A chord is one row, as it is one movement.
const MIN_ROWS: usize = 80;
/// Jitter of ±3 ms has a deviation of 1.7 ms. Over 80 rows, a player's 7 ms come out above 4.
const LEAST_DEVIATION_MS: f64 = 3.5;
/// Two errors agree within so many milliseconds of the shift between their runs, both ways together.
const AGREEMENT_MS: usize = 10;
/// Stands for a row that was not hit.
const MISSED: i8 = i8::MIN;
/// An error past this is clearly early or late.
const CLEAR_MS: i8 = 3;
pub const KEYS: usize = 8;

/// It is stored, with its keys, so a change to how either is made needs a migration.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    /// For each row, in milliseconds from the run's usual error. So a shift of the whole run changes nothing.
    pub errors: Vec<i8>,
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// How many rows have each difference of two errors, in milliseconds from -256.
type Differences = [usize; 512];

fn most_within(counts: &[usize], width: usize) -> usize {
    counts.windows(width).map(|window| window.iter().sum()).max().unwrap_or(0)
}

/// The most rows that lie one and the same frame, of 45 Hz or slower, from the usual difference.
fn a_slow_frame_apart(differences: &Differences) -> usize {
    const LEAST_FRAME_MS: usize = 22;
    const WOBBLE_MS: usize = 6;
    let usual = (0..differences.len()).max_by_key(|&place| differences[place]).unwrap_or(0);
    let mut distances = [0; 512];
    for (place, count) in differences.iter().enumerate() {
        distances[place.abs_diff(usual)] += count;
    }
    most_within(&distances[LEAST_FRAME_MS..], WOBBLE_MS)
}

impl Trace {
    /// `None` for a run that is too short to judge.
    pub fn of(report: &Report) -> Option<Self> {
        let rows = report.notes.chunk_by(|a, b| a.time == b.time);
        let deltas: Vec<Option<f64>> = rows.map(|row| row[0].delta.map(|delta| delta.ms())).collect();
        let mut hit: Vec<f64> = deltas.iter().flatten().copied().collect();
        if hit.len() < MIN_ROWS {
            return None;
        }
        hit.sort_by(f64::total_cmp);
        let tenth = hit.len() / 10;
        let usual = mean(&hit[tenth..hit.len() - tenth]);
        let error = |delta: f64| ((delta - usual).round() as i8).max(MISSED + 1);
        Some(Self { errors: deltas.into_iter().map(|delta| delta.map_or(MISSED, error)).collect() })
    }

    /// Whether it is steadier than a person can be. A few wild presses are left out, since they hide nothing.
    pub fn is_too_steady(&self) -> bool {
        let hit = self.errors.iter().filter(|&&error| error != MISSED);
        let mut squares: Vec<f64> = hit.map(|&error| f64::from(error).powi(2)).collect();
        squares.sort_by(f64::total_cmp);
        // 2 of 100 and 47 of 1,000: well short of the 23% that lie in another frame.
        let wild = squares.len().saturating_sub(60) / 20;
        mean(&squares[..squares.len() - wild]).sqrt() < LEAST_DEVIATION_MS
    }

    /// Whether the two differ in under a quarter as many rows as the same errors would by chance. Two players
    /// of σ 7 ms differ in 61 rows of 100 and a copy may in 12; two on frames differ in 39, and a copy may in 7.
    pub fn is_near(&self, other: &Self) -> bool {
        const MARGIN_ROWS: usize = 10;
        let (mut ours, mut theirs, mut differences, mut rows) = ([0; 256], [0; 256], [0; 512], 0);
        for (&our, &their) in self.errors.iter().zip(&other.errors) {
            if our != MISSED && their != MISSED {
                let [our, their] = [our, their].map(|error| usize::from(error.abs_diff(i8::MIN)));
                ours[our] += 1;
                theirs[their] += 1;
                differences[256 + our - their] += 1;
                rows += 1;
            }
        }
        let differing = rows - most_within(&differences, AGREEMENT_MS);
        if rows < MIN_ROWS || 4 * differing > rows {
            return false;
        }
        let mut any_two = [0; 512];
        for (our, our_count) in ours.into_iter().enumerate().filter(|(_, count)| *count > 0) {
            for (their, their_count) in theirs.into_iter().enumerate() {
                any_two[256 + our - their] += our_count * their_count;
            }
        }
        let by_chance = rows - most_within(&any_two, AGREEMENT_MS) / rows;
        // Two players on slow frames differ in only 25 rows of 100, so there a copy may in 4.
        let weight = if 4 * a_slow_frame_apart(&differences) >= 3 * differing { 12 } else { 4 };
        weight * differing + MARGIN_ROWS <= by_chance
    }

    /// Numbers to sort runs by, under one of which a near copy will lie beside its original.
    ///
    /// Each of 128 bits tells of one row whether it was late, or whether it was early, so an edit changes few.
    /// A key is 64 of them in a ring, and each key begins 16 further on.
    pub fn keys(&self) -> [i64; KEYS] {
        let (mut bits, rows) = (0_u128, self.errors.len());
        for bit in 0..128 {
            let error = self.errors[bit * rows.max(128) / 128 % rows];
            let is_set = if bit % 2 == 0 { error > CLEAR_MS } else { error < -CLEAR_MS && error != MISSED };
            bits = bits << 1 | u128::from(is_set);
        }
        std::array::from_fn(|key| (bits.rotate_left(16 * key as u32) >> 64) as i64)
    }
}
