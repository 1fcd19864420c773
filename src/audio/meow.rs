//! One short call of a cat: a buzz through two moving formants.

use std::f32::consts::TAU;

/// The first two formants of "i", "a" and "u", in Hz.
const VOWELS: [[f32; 2]; 3] = [[480.0, 2500.0], [1050.0, 1700.0], [480.0, 950.0]];
const DAMPING: f32 = 0.22;

#[derive(Clone, Copy)]
pub struct Meow {
    pub hz: f32,
    pub seconds: f32,
    /// In octaves from `hz`: where the pitch begins, and where it ends.
    pub bends: [f32; 2],
    /// Over 1 for a big cat, whose formants lie lower.
    pub size: f32,
    /// The depth of its vibrato, in octaves.
    pub wobble: f32,
}

/// A state-variable filter's band-pass.
#[derive(Clone, Copy, Default)]
pub struct Resonator {
    low: f32,
    band: f32,
}

impl Resonator {
    /// `pitch` is in cycles a sample, and at most 0.15.
    pub fn ring(&mut self, sample: f32, pitch: f32, damping: f32) -> f32 {
        self.low += TAU * pitch * self.band;
        self.band += TAU * pitch * (sample - self.low - damping * self.band);
        damping * self.band
    }
}

impl Meow {
    /// It begins and ends in silence, and peaks near 0.5.
    pub fn samples(self, rate: f32) -> impl Iterator<Item = f32> {
        let (frames, mut phase, mut throat) =
            ((self.seconds * rate) as u32, 0.0_f32, [Resonator::default(); 2]);
        (0..=frames).map(move |frame| {
            let along = frame as f32 / frames as f32;
            let (opening, closing) = ((1.0 - 4.0 * along).max(0.0), ((along - 0.25) / 0.75).max(0.0));
            let vibrato = self.wobble * (TAU * 11.0 * along * self.seconds).sin();
            let bend = self.bends[0] * opening * opening + self.bends[1] * closing * closing + vibrato;
            let step = self.hz * bend.exp2() / rate;
            phase = (phase + step).fract();
            let buzz = sawtooth(phase, step);
            let mut sound = 0.0;
            for (formant, resonator) in throat.iter_mut().enumerate() {
                let [i, a, u] = VOWELS.map(|vowel| vowel[formant]);
                let hz = a + (i - a) * opening + (u - a) * closing;
                sound += resonator.ring(buzz, hz / self.size / rate, DAMPING);
            }
            sound * (along * self.seconds / 0.012).min(1.0) * (1.0 - closing * closing)
        })
    }
}

/// One breath out and one in: a slow flutter in a throat, high enough for a phone's speaker.
pub fn purr(rate: f32) -> impl Iterator<Item = f32> {
    const SECONDS: f32 = 1.4;
    let (frames, mut random, mut throat) =
        ((SECONDS * rate) as u32, fastrand::Rng::with_seed(1), [Resonator::default(); 2]);
    (0..=frames).map(move |frame| {
        let along = frame as f32 / frames as f32;
        let (breath, hz) = ((TAU * along).sin(), if along < 0.5 { 24.0 } else { 28.0 });
        let flutter = (1.0 - (hz * along * SECONDS).fract()).powi(4) * (random.f32() - 0.3);
        let sound =
            throat[0].ring(flutter, 170.0 / rate, 0.4) + 0.5 * throat[1].ring(flutter, 520.0 / rate, 0.5);
        sound * breath.abs().sqrt() * if breath > 0.0 { 1.0 } else { 0.6 }
    })
}

/// With its edge rounded over a sample each way, which keeps it from aliasing.
fn sawtooth(phase: f32, step: f32) -> f32 {
    let (after, before) = ((1.0 - phase / step).max(0.0), (1.0 - (1.0 - phase) / step).max(0.0));
    2.0 * phase - 1.0 + after * after - before * before
}
