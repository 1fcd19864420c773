//! Metre, tempo and swing: where a bar's cells fall, in beats and in seconds. A beat is a quarter note.

use super::Cause;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Metre {
    pub count: u8,
    /// 4 or 8.
    pub unit: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    pub first_beat: f64,
    pub beats: f64,
    pub metre: Metre,
}

/// The tempo from one beat until the next change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tempo {
    pub beat: f64,
    pub seconds: f64,
    pub bpm: f64,
}

impl Default for Metre {
    fn default() -> Self {
        Metre { count: 4, unit: 4 }
    }
}

impl Metre {
    pub(crate) fn read(text: &str) -> Result<Self, Cause> {
        let numbers = text.split_once('/').map(|(count, unit)| (count.trim().parse(), unit.trim().parse()));
        match numbers {
            Some((Ok(count @ 1..=16), Ok(unit @ (4 | 8)))) => Ok(Metre { count, unit }),
            _ => Err(Cause::BadMetre(text.to_owned())),
        }
    }

    pub fn beats(self) -> f64 {
        self.eighths() as f64 / 2.0
    }

    /// The beats between the pulses that one would count: a dotted quarter in 6/8, and all of an uneven bar.
    pub fn pulse(self) -> f64 {
        match self.unit {
            4 => 1.0,
            _ if self.count.is_multiple_of(3) => 1.5,
            _ => self.beats(),
        }
    }

    fn eighths(self) -> usize {
        usize::from(self.count) * 8 / usize::from(self.unit)
    }
}

/// How one section divides its bars.
#[derive(Clone, Copy)]
pub(crate) struct Feel {
    pub metre: Metre,
    /// The share of an eighth note that its first sixteenth takes, in percent.
    pub swing: f64,
    /// Likewise for a quarter note and its first eighth.
    pub shuffle: f64,
}

impl Feel {
    /// The beats from the start of a bar of `cells` to the one at `place`.
    pub fn beats_to(self, place: usize, cells: usize) -> f64 {
        let eighths = self.metre.eighths();
        let straight = (place * eighths) as f64 / cells as f64;
        // Triplets and other tuplets are played as they are written.
        if !(eighths * 16).is_multiple_of(cells) {
            return straight / 2.0;
        }
        let beats = lean(straight, self.swing) / 2.0;
        // The last eighth of 7/8 has no partner.
        if beats < self.metre.beats().floor() { lean(beats, self.shuffle) } else { beats }
    }
}

/// Stretches the first half of every unit to `percent` of it, and squeezes the second.
fn lean(units: f64, percent: f64) -> f64 {
    let through = units.fract();
    units + (percent / 50.0 - 1.0) * through.min(1.0 - through)
}

/// Never empty, and begins at beat 0.
#[derive(Clone, Debug)]
pub(crate) struct Tempos(Vec<Tempo>);

impl Tempos {
    pub fn new(bpm: f64) -> Self {
        Tempos(vec![Tempo { beat: 0.0, seconds: 0.0, bpm }])
    }

    /// Steps from one tempo to the other on each of `steps` pulses, so that a chart can list the same times.
    pub fn ramp(&mut self, first_beat: f64, pulse: f64, steps: usize, [from, to]: [f64; 2]) {
        for step in 0..steps {
            let through = if steps == 1 { 1.0 } else { step as f64 / (steps - 1) as f64 };
            let bpm = if from == to { to } else { ((from + (to - from) * through) * 100.0).round() / 100.0 };
            let beat = first_beat + step as f64 * pulse;
            if beat == 0.0 {
                *self = Self::new(bpm);
            } else if bpm != self.at(beat).bpm {
                self.0.push(Tempo { beat, seconds: self.seconds_at(beat), bpm });
            }
        }
    }

    pub fn all(&self) -> &[Tempo] {
        &self.0
    }

    pub fn at(&self, beat: f64) -> Tempo {
        self.0[self.0.partition_point(|tempo| tempo.beat <= beat).saturating_sub(1)]
    }

    pub fn seconds_at(&self, beat: f64) -> f64 {
        let tempo = self.at(beat);
        tempo.seconds + (beat - tempo.beat) * 60.0 / tempo.bpm
    }

    pub fn beat_at(&self, seconds: f64) -> f64 {
        let tempo = self.0[self.0.partition_point(|tempo| tempo.seconds <= seconds).saturating_sub(1)];
        tempo.beat + (seconds - tempo.seconds) * tempo.bpm / 60.0
    }
}
