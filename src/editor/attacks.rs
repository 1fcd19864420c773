//! Where a sound begins in a waveform, so that a beat can be dropped on it more exactly than a finger is placed.

use crate::audio::SLICES_PER_SECOND;
use crate::chart::Micros;

/// In slices. A low note's wave takes as long as the first to swell and ebb, which is no attack.
const BEFORE: usize = 8;
const AFTER: usize = 4;
/// Of 255.
const LEAST_RISE: u8 = 28;

/// The start of the first clear rise within `reach`.
pub fn attack_near(waveform: &[u8], time: Micros, reach: Micros) -> Option<Micros> {
    let slice_at = |time: Micros| ((time.seconds() * SLICES_PER_SECOND).round() as usize).min(waveform.len());
    let peak =
        |from: usize, to: usize| waveform[from..to.min(waveform.len())].iter().copied().max().unwrap_or(0);
    let floor = |slice: usize| peak(slice.saturating_sub(BEFORE), slice);
    let rise = |slice: usize| peak(slice, slice + AFTER).saturating_sub(floor(slice));
    let mut near = slice_at(time - reach)..slice_at(time + reach);
    // A kick's click comes before its thump, which is the steeper.
    let least = (near.clone().map(rise).max()? / 2).max(LEAST_RISE);
    let first = near.find(|&slice| rise(slice) >= least)?;
    let level = floor(first) + rise(first) / 3;
    let start = first + waveform[first..].iter().position(|&slice| slice > level)?;
    Some(Micros::from_seconds(start as f64 / SLICES_PER_SECOND))
}
