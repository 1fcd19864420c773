//! How a chart's notes are spread over its length, in few enough letters to keep for every chart.

use crate::round::Sheet;

const BARS: usize = 48;
/// Each bar is one hexadecimal digit.
const FULL: u32 = 15;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Density {
    bars: String,
    /// Notes a second in the busiest stretch, in tenths.
    pub peak: u32,
}

crate::stored!(Density: bars, peak);

impl Density {
    pub fn of(sheet: &Sheet) -> Self {
        let (mut counts, stretch) = ([0; BARS], sheet.end().seconds().max(1.0) / BARS as f64);
        for note in sheet.notes() {
            counts[((note.time.seconds() / stretch) as usize).min(BARS - 1)] += 1;
        }
        let most: u32 = counts.into_iter().max().unwrap_or(0);
        let digit = |count: u32| char::from_digit((FULL * count).div_ceil(most.max(1)), FULL + 1);
        // A short chart's stretches hold a note or none, which says nothing of its speed.
        let peak = 10.0 * f64::from(most) / stretch.max(1.0);
        Self { bars: counts.into_iter().filter_map(digit).collect(), peak: peak.round() as u32 }
    }

    /// From the song's start to the last note, each from 0 to 1. A listing from before these were kept has none.
    pub fn bars(&self) -> Vec<f32> {
        let digits = self.bars.chars().take(BARS).filter_map(|digit| digit.to_digit(FULL + 1));
        digits.map(|digit| digit as f32 / FULL as f32).collect()
    }
}
