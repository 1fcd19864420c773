//! What an instrument's box, bore or bell does to each frequency.

use crate::dsp::{self, Noise};

#[derive(Clone, Copy)]
pub struct Body {
    /// It radiates little below this.
    pub lowest_hz: f32,
    /// Broad resonances: each one's frequency, half width and decibels.
    pub peaks: &'static [(f32, f32, f32)],
    /// The decibels by which its countless small resonances roughen that curve.
    pub ripple: f32,
}

impl Body {
    pub const NONE: Body = Body { lowest_hz: 20.0, peaks: &[], ripple: 0.0 };

    pub fn gain(&self, hertz: f32) -> f32 {
        let peak = |&(centre, width, decibels): &(f32, f32, f32)| {
            decibels / (1.0 + ((hertz - centre) / width).powi(2))
        };
        // Resonances crowd together in the treble, where no two partials share one.
        let place = 1.7 * hertz.sqrt();
        let [below, above] = [0, 1].map(|n| Noise::new(place as u32 + n + self.lowest_hz as u32).sample());
        let ripple = self.ripple * (below + (above - below) * place.fract()) * (hertz / 700.0).min(1.0);
        let radiated = 1.0 / (1.0 + (self.lowest_hz / hertz).powi(4)).sqrt();
        radiated * dsp::amplitude(self.peaks.iter().map(peak).sum::<f32>() + ripple)
    }
}
