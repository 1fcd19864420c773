//! Noise that climbs and swells for its whole length, to lead into a section.

use super::{Source, Touch};
use crate::dsp::{Filter, Noise, Ramp, STEP_SECONDS, Step};

pub struct Riser {
    touch: Touch,
    noise: Noise,
    band: Filter,
    gain: Ramp,
    time: f32,
}

impl Riser {
    pub fn new(touch: &Touch) -> Self {
        Riser {
            touch: *touch,
            noise: Noise::new(touch.seed),
            band: Filter::default(),
            gain: Ramp(0.0),
            time: 0.0,
        }
    }
}

impl Source for Riser {
    fn fill(&mut self, step: &mut Step) {
        self.time += STEP_SECONDS;
        let through = (self.time / self.touch.seconds.unwrap_or(1.0)).min(1.0);
        self.band.tune(400.0 * self.touch.bright * (4.0 * through).exp2(), 2.0);
        step.fill_with(|| self.band.band(self.noise.sample()));
        self.gain.apply(2.5 * through, step);
    }
}
