//! Synthesizes the drum kit from falling sines and filtered noise.

use super::dsp::{self, CONTROL_FRAMES, Decay, Filter, Frame, Noise, RATE, SINE};

/// Long enough to avoid a click and short enough to keep the snap.
const ATTACK_SECONDS: f32 = 0.0006;
/// The top of every drum is rolled off, as raw white noise is harsh and overshoots between samples.
const AIR_HZ: f32 = 11_000.0;

#[derive(Clone, Copy)]
pub enum Drum {
    Kick,
    Snare,
    Clap,
    Rim,
    Tom,
    Hat,
    OpenHat,
    Shaker,
    Crash,
    Conga,
    Block,
    Ride,
}

/// A sine that starts `drop_hz` high and falls to `hertz`.
struct Skin {
    hertz: f32,
    drop_hz: f32,
    drop_decay: f32,
    decay: f32,
    level: f32,
}

/// Noise around `hertz`, swelling for `swell` seconds.
struct Rattle {
    hertz: f32,
    resonance: f32,
    swell: f32,
    decay: f32,
    level: f32,
    /// How much the two sides differ, from 0 to 1.
    width: f32,
}

const NO_SKIN: Skin = skin(100.0, 0.0, 1.0, 1.0, 0.0);

const fn skin(hertz: f32, drop_hz: f32, drop_decay: f32, decay: f32, level: f32) -> Skin {
    Skin { hertz, drop_hz, drop_decay, decay, level }
}

const fn rattle(hertz: f32, resonance: f32, decay: f32, level: f32) -> Rattle {
    Rattle { hertz, resonance, swell: ATTACK_SECONDS, decay, level, width: 0.25 }
}

impl Drum {
    fn recipe(self) -> (Skin, Rattle) {
        match self {
            Drum::Kick => (skin(50.0, 170.0, 0.018, 0.085, 1.0), rattle(2800.0, 0.8, 0.005, 0.6)),
            Drum::Snare => (skin(185.0, 110.0, 0.012, 0.045, 0.6), rattle(3200.0, 0.45, 0.06, 1.3)),
            Drum::Clap => (NO_SKIN, Rattle { width: 0.5, ..rattle(1400.0, 1.2, 0.05, 1.0) }),
            Drum::Rim => (skin(440.0, 500.0, 0.003, 0.018, 0.6), rattle(1900.0, 2.5, 0.022, 2.4)),
            Drum::Tom => (skin(118.0, 90.0, 0.05, 0.11, 1.0), rattle(1500.0, 0.7, 0.012, 0.6)),
            Drum::Hat => (NO_SKIN, rattle(9000.0, 1.4, 0.02, 1.0)),
            Drum::OpenHat => (NO_SKIN, rattle(8500.0, 1.4, 0.085, 1.0)),
            Drum::Shaker => (NO_SKIN, Rattle { swell: 0.014, width: 0.6, ..rattle(6500.0, 1.6, 0.025, 1.0) }),
            Drum::Crash => (NO_SKIN, Rattle { width: 1.0, ..rattle(6000.0, 0.7, 0.5, 1.0) }),
            Drum::Conga => (skin(220.0, 45.0, 0.01, 0.06, 1.0), rattle(2200.0, 1.0, 0.006, 1.2)),
            Drum::Block => (skin(880.0, 160.0, 0.002, 0.025, 1.0), rattle(2400.0, 5.0, 0.012, 1.5)),
            Drum::Ride => (skin(3140.0, 0.0, 1.0, 0.09, 0.06), rattle(7200.0, 3.0, 0.17, 1.0)),
        }
    }

    /// A drum rings for its own time, whatever its written length.
    pub fn frames(self) -> usize {
        let (skin, rattle) = self.recipe();
        let ring = if skin.level > 0.0 { skin.decay.max(rattle.decay) } else { rattle.decay };
        dsp::frames(5.0 * ring + 0.03)
    }

    /// `tuning` scales the skin's frequency and `bright` the noise's.
    pub fn render(self, tuning: f32, bright: f32) -> Vec<Frame> {
        let (skin, rattle) = self.recipe();
        let (mut drop, mut ring) = (Decay::new(skin.drop_decay), Decay::new(skin.decay));
        let mut rustle = Decay::new(rattle.decay);
        let mut noise = Noise::new(self as u32 + 1);
        let mut bands = [Filter::new(rattle.hertz * bright, rattle.resonance); 2];
        let mut air = [Filter::new(AIR_HZ * bright.min(1.0), 0.7); 2];
        let mut phase = 0;
        let mut sound = vec![[0.0; 2]; self.frames()];
        for (at, frame) in sound.iter_mut().enumerate() {
            let time = at as f32 / RATE;
            let step = dsp::phase_step((skin.hertz + skin.drop_hz * drop.sample()) * tuning);
            let thump = saturate(SINE.advance(&mut phase, step) * ring.sample()) * skin.level;
            let envelope = match self {
                Drum::Clap => early_hands(time).unwrap_or_else(|| rustle.sample()),
                _ => rustle.sample(),
            };
            let level = envelope * rattle.level * (time / rattle.swell).min(1.0);
            let shared = noise.sample() * (1.0 - rattle.width);
            for side in 0..2 {
                let hiss = bands[side].band(shared + noise.sample() * rattle.width);
                frame[side] = air[side].low(thump + hiss * level);
            }
        }
        dsp::normalize(&mut sound, 2.5);
        sound
    }
}

/// A clap is several hands: two quick bursts come before the one that rings.
fn early_hands(time: f32) -> Option<f32> {
    const APART: f32 = 0.009;
    (time < 2.0 * APART).then(|| (1.0 - (time / APART).fract()).powi(2))
}

/// Adds the overtones that make a low drum audible on a small speaker.
fn saturate(sample: f32) -> f32 {
    sample * (1.5 - 0.5 * sample * sample)
}

/// Noise that climbs and swells for its whole length, to lead into a section.
pub fn riser(bright: f32, frames: usize) -> Vec<Frame> {
    let mut noise = Noise::new(0);
    let mut bands = [Filter::default(); 2];
    let mut sound = vec![[0.0; 2]; frames];
    for (block, chunk) in sound.chunks_mut(CONTROL_FRAMES).enumerate() {
        let through = (block * CONTROL_FRAMES) as f32 / frames as f32;
        for band in &mut bands {
            band.tune(400.0 * bright * (4.0 * through).exp2(), 2.0);
        }
        for frame in chunk {
            *frame = bands.each_mut().map(|band| band.band(noise.sample()) * through * 2.5);
        }
    }
    sound
}
