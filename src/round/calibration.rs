//! Finds how late a player is, from taps to a pattern or from the presses of a round.

use super::{Action, Replay, Sheet};
use crate::chart::Micros;

pub const MAX_LAG: Micros = Micros::from_ms(1000);
/// The pattern is four beats and two rests. A bar is longer than the whole range of lags, so a player who is a
/// beat late taps into a rest and cannot pass for one who is on time.
pub const BEAT: Micros = Micros::from_ms(400);
pub const BEATS_IN_BAR: i64 = 4;
pub const BAR: Micros = Micros(6 * BEAT.0);
const BARS: i64 = 13;

/// How far from their middle the taps of a steady player fall.
const SCATTER: Micros = Micros::from_ms(80);
const LEAST_TAPS: usize = 16;
/// Enough for a lag to a millisecond. They bound the work on an absurd chart.
const MAX_PRESSES: usize = 4000;
const MAX_NEIGHBOURS: usize = 64;
/// A smaller error is not worth a player's attention.
const LEAST_CORRECTION: Micros = Micros::from_ms(15);

pub fn pattern() -> Vec<Micros> {
    (0..BARS * BEATS_IN_BAR)
        .map(|beat| Micros(beat / BEATS_IN_BAR * BAR.0 + beat % BEATS_IN_BAR * BEAT.0))
        .collect()
}

/// `None` if the taps were too few or not steady.
pub fn lag_of_taps(taps: &[Micros]) -> Option<Micros> {
    let pattern = pattern();
    steady_lag(taps.iter().map(|&tap| (tap, pattern.as_slice())))
}

/// What to add to the player's offset. It pays no heed to which notes were claimed, since a very late player
/// claims the wrong ones or none.
pub fn correction(sheet: &Sheet, replay: &Replay) -> Option<Micros> {
    let real = |time| sheet.rate().in_reality(time);
    let times = |lane| sheet.lane(lane).iter().map(|&note| real(sheet.notes()[note].time)).collect();
    let lanes: Vec<Vec<Micros>> = (0..sheet.lanes).map(times).collect();
    let presses = replay.inputs.iter().filter(|input| input.action == Action::Down);
    let presses =
        presses.map(|input| (real(input.time - replay.offset), lanes[usize::from(input.lane)].as_slice()));
    steady_lag(presses).filter(|lag| lag.abs() >= LEAST_CORRECTION)
}

/// Each press comes with the times, in order, that it may have been meant for.
fn steady_lag<'a>(presses: impl Iterator<Item = (Micros, &'a [Micros])>) -> Option<Micros> {
    let (reach, mut lags, mut count) = (MAX_LAG + SCATTER, Vec::new(), 0);
    for (press, times) in presses.take(MAX_PRESSES) {
        let near = times[times.partition_point(|&time| time < press - reach)..].iter().take(MAX_NEIGHBOURS);
        lags.extend(near.map(|&time| press - time).take_while(|&lag| lag >= -reach));
        count += 1;
    }
    lags.sort();
    let around = |centre: Micros| {
        &lags[lags.partition_point(|&lag| lag < centre - SCATTER)
            ..lags.partition_point(|&lag| lag <= centre + SCATTER)]
    };
    // The peak of the correlation. Counting twice, wide and narrow, favours a sharp peak over a plateau.
    let narrow = |centre: Micros| {
        around(centre).iter().filter(|&&lag| (lag - centre).abs().0 <= SCATTER.0 / 2).count()
    };
    let candidates = (-MAX_LAG.0..=MAX_LAG.0).step_by(5000).map(Micros);
    let peak = candidates.max_by_key(|&centre| (2 * around(centre).len() + narrow(centre), -centre.abs()))?;
    // The median finds the middle whatever the strays, and the mean of the taps around it is then more exact.
    let median = *around(peak).get(around(peak).len() / 2)?;
    let steady = around(median);
    // Taps at random put as many just beside the peak as on it.
    let beside = around(median - SCATTER - SCATTER).len().min(around(median + SCATTER + SCATTER).len());
    let mean = Micros(steady.iter().map(|lag| lag.0).sum::<i64>() / steady.len() as i64);
    let stands_out = steady.len() >= LEAST_TAPS.max(count / 2).max(2 * beside);
    stands_out.then_some(mean.clamp(-MAX_LAG, MAX_LAG))
}
