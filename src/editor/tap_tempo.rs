//! A tempo from taps: the line that fits them all.

use crate::chart::Micros;

const LEAST_TAPS: usize = 4;
/// A tap after so long begins a new count.
const PAUSE: Micros = Micros::from_ms(2500);
const BOUNCE: Micros = Micros::from_ms(80);

#[derive(Clone, Debug, Default)]
pub struct TapTempo {
    /// Each tap's beat, counted from the first, and its time.
    taps: Vec<(f64, Micros)>,
}

impl TapTempo {
    pub fn tap(&mut self, time: Micros) {
        match self.taps.last() {
            Some(&(_, last)) if (time - last).abs() < BOUNCE => {}
            Some(&(beat, last)) if last < time && time - last < PAUSE => {
                // A beat that is left out still counts.
                let beats =
                    self.fit().map_or(1.0, |(length, _)| ((time - last).ms() / length).round().max(1.0));
                self.taps.push((beat + beats, time));
            }
            _ => self.taps = vec![(0.0, time)],
        }
    }

    pub fn count(&self) -> usize {
        self.taps.len()
    }

    /// A beat's length, and the time of the middle beat, in milliseconds.
    fn fit(&self) -> Option<(f64, f64)> {
        let count = Some(self.taps.len()).filter(|&count| count >= LEAST_TAPS)? as f64;
        let mean = |of: &dyn Fn(f64, f64) -> f64| {
            self.taps.iter().map(|&(beat, time)| of(beat, time.ms())).sum::<f64>() / count
        };
        let (middle, middle_ms) = (mean(&|beat, _| beat), mean(&|_, ms| ms));
        let length =
            mean(&|beat, ms| (beat - middle) * (ms - middle_ms)) / mean(&|beat, _| (beat - middle).powi(2));
        Some((length, middle_ms - middle.fract() * length))
    }

    /// To a tenth of a BPM, with the earliest time from 0 that a beat falls on.
    pub fn reading(&self) -> Option<(f64, f64)> {
        let (length, beat_ms) = self.fit()?;
        let bpm = (600_000.0 / length).round() / 10.0;
        Some((bpm, beat_ms.rem_euclid(60_000.0 / bpm).round()))
    }
}
