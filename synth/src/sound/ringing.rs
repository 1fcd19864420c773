//! Plays anything that is struck or plucked and then left to ring.

use super::hiss::Hissing;
use super::{Entry, GLIDE_SECONDS, Source};
use crate::dsp::{self, Filter, Mode, Modes, RATE, Ramp, STEP_SECONDS, Saturator, Step};

/// Loudness is evened out over this much of a note.
const HEARD_SECONDS: f32 = 0.25;
const VIBRATO_HZ: f32 = 5.3;

/// How a ringing note moves.
#[derive(Clone, Copy)]
pub struct Motion {
    pub entry: Entry,
    /// A hard blow stretches a string or a skin: the semitones that it starts sharp, and their decay.
    pub stretch: (f32, f32),
    /// In semitones, on long notes.
    pub vibrato: f32,
    /// The depth of a vibraphone's fans.
    pub tremolo: f32,
    /// The seconds for which the pick, hammer or stick is in contact.
    pub contact: f32,
}

/// What a drum's microphone and its preamplifier do.
pub struct Microphone {
    pub drive: f32,
    pub low_cut: Filter,
    pub high_cut: Filter,
    pub saturator: Saturator,
}

pub struct Ringing {
    modes: Modes,
    hisses: Vec<Hissing>,
    motion: Motion,
    microphone: Option<Microphone>,
    tremolo: Ramp,
    time: f32,
}

impl Motion {
    pub const STILL: Motion =
        Motion { entry: Entry::Fresh, stretch: (0.0, 0.0), vibrato: 0.0, tremolo: 0.0, contact: 0.001 };

    fn settles_at(&self) -> f32 {
        if self.vibrato > 0.0 { f32::MAX } else { (7.0 * self.stretch.1).max(GLIDE_SECONDS) + STEP_SECONDS }
    }

    fn bend(&self, time: f32) -> f32 {
        let vibrato = self.vibrato * dsp::ease(time / 0.25 - 1.0) * dsp::sway(VIBRATO_HZ * time);
        dsp::ratio(self.entry.bend(time) + self.stretch.0 * dsp::fall(time, self.stretch.1) + vibrato)
    }
}

/// Makes a note about as loud as a unit sine, whatever its pitch and however fast it dies.
pub fn even_out(modes: &mut [Mode]) {
    let (mut at_first, mut heard) = (1e-12, 1e-12);
    for mode in modes.iter() {
        let power = mode.level * mode.level * dsp::audibility(mode.hertz);
        let decays = 2.0 * HEARD_SECONDS / mode.decay;
        at_first += power;
        heard += power * (1.0 - (-decays).exp()) / decays;
    }
    let gain = (heard.powf(0.75) * at_first.powf(0.25)).sqrt().recip();
    for mode in modes {
        mode.level *= gain;
    }
}

impl Ringing {
    pub fn new(modes: &[Mode], hisses: Vec<Hissing>, motion: Motion, microphone: Option<Microphone>) -> Self {
        let modes = Modes::new(modes, motion.bend(0.0));
        Ringing { modes, hisses, motion, microphone, tremolo: Ramp(1.0), time: 0.0 }
    }
}

impl Source for Ringing {
    fn fill(&mut self, step: &mut Step) {
        let Ringing { motion, time, .. } = *self;
        if time < motion.settles_at() {
            self.modes.bend(motion.bend(time));
        }
        self.modes.fill(step);
        self.hisses.retain_mut(|hiss| hiss.add(time, step));
        if time < motion.contact {
            for (at, sample) in step.iter_mut().enumerate() {
                *sample *= dsp::ease((time + at as f32 / RATE) / motion.contact);
            }
        }
        if motion.tremolo > 0.0 {
            self.tremolo.apply(1.0 + motion.tremolo * dsp::sway(4.6 * time), step);
        }
        if let Some(Microphone { drive, low_cut, high_cut, saturator }) = &mut self.microphone {
            let makeup = (1.0 + *drive * *drive).sqrt() / *drive;
            for sample in step {
                *sample = high_cut.low(low_cut.high(saturator.bend(*sample * *drive) * makeup));
            }
        }
        self.time += STEP_SECONDS;
    }
}
