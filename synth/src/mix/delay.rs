//! A delay line that is written and read a run at a time.

/// Every delay in a feedback loop is at least this long, so no frame of a run depends on another.
pub const RUN: usize = 128;

pub type Run = [f32; RUN];

pub struct Delay {
    /// A ring whose first run comes again at its end, so that any run can be read in one piece.
    samples: Vec<f32>,
    at: usize,
}

impl Delay {
    pub fn new(longest: usize) -> Self {
        Delay { samples: vec![0.0; (longest.div_ceil(RUN) + 1) * RUN], at: 0 }
    }

    /// The run that began `frames` before the next one to be pushed.
    pub fn tap(&self, frames: usize) -> &[f32] {
        let from =
            if frames <= self.at { self.at - frames } else { self.at + self.samples.len() - RUN - frames };
        &self.samples[from..][..RUN]
    }

    pub fn push(&mut self, run: &[f32]) {
        let ring = self.samples.len() - RUN;
        self.samples[self.at..][..RUN].copy_from_slice(run);
        if self.at == 0 {
            self.samples[ring..].copy_from_slice(run);
        }
        self.at = (self.at + RUN) % ring;
    }
}

/// Adds one run to another.
pub fn add(sum: &mut [f32], run: &[f32], gain: f32) {
    for (sum, sample) in sum.iter_mut().zip(run) {
        *sum += sample * gain;
    }
}
