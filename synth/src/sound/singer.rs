//! A cat's voice: pulses from the vocal folds, and breath, through a throat with four resonances.

use super::mouth::{self, CONSONANT_SECONDS, Pose};
use super::{Entry, Source, Touch};
use crate::dsp::{self, Cascade, Filter, Noise, Partial, Ramp, Resonance, STEP_SECONDS, Step, Table, Wander};
use crate::{Consonant, Syllable, Vowel};

/// The resonances of a plain tube. Each formant is a pole that moves away from a broad zero here, which
/// stands in for all the higher resonances and gives every vowel its natural balance.
const TUBE_HZ: [f32; 4] = [590.0, 1770.0, 2950.0, 4130.0];
const TUBE_WIDTH_HZ: f32 = 1100.0;
const PURR_HZ: f32 = 27.0;
/// A meow's semitones from its written pitch, at even steps through it. The open vowel is in tune.
const CALL: [f32; 9] = [-4.0, -0.7, 0.1, 0.2, 0.0, -0.3, -1.2, -2.8, -5.0];

pub struct Throat {
    /// Scales the formants. A cat's throat is shorter than ours.
    smallness: f32,
    /// Each cat's distance from the note, in semitones.
    cats: &'static [f32],
    /// The folds' pulses lose their edge above this.
    treble_hz: f32,
    breath: f32,
    attack: f32,
    /// In semitones.
    scoop: f32,
    vibrato: f32,
    /// Whether it rises and falls as a meow does.
    calls: bool,
    /// What it sings where there are no lyrics.
    unprompted: Syllable,
}

pub const SINGER: Throat = Throat {
    smallness: 1.12,
    cats: &[0.0],
    treble_hz: 4200.0,
    breath: 0.035,
    attack: 0.012,
    scoop: 0.9,
    vibrato: 0.33,
    calls: false,
    unprompted: Syllable { consonant: Some(Consonant::N), vowels: [Some(Vowel::I), Some(Vowel::A), None] },
};
pub const CHOIR: Throat = Throat {
    smallness: 1.02,
    cats: &[0.02, -0.1, 0.12],
    treble_hz: 2800.0,
    breath: 0.045,
    attack: 0.05,
    scoop: 0.45,
    vibrato: 0.22,
    calls: false,
    unprompted: Syllable { consonant: None, vowels: [Some(Vowel::A), None, None] },
};
pub const MEOW: Throat = Throat {
    smallness: 1.42,
    treble_hz: 5500.0,
    scoop: 0.0,
    vibrato: 0.14,
    calls: true,
    unprompted: Syllable {
        consonant: Some(Consonant::M),
        vowels: [Some(Vowel::I), Some(Vowel::A), Some(Vowel::U)],
    },
    ..SINGER
};

struct Cat {
    detune: f32,
    phase: u32,
    vibrato_hz: f32,
    vibrato_phase: f32,
    drift: Wander,
}

pub struct Singing {
    throat: &'static Throat,
    touch: Touch,
    syllable: Syllable,
    scale: f32,
    /// The levels of the folds' lower harmonics.
    strengths: Vec<f32>,
    folds: Table,
    cats: Vec<Cat>,
    noise: Noise,
    effort: Wander,
    pose: Pose,
    formants: Cascade,
    /// Makes every vowel equally loud on every pitch.
    evenness: f32,
    nose: Filter,
    ramps: [Ramp; 4],
    /// From the beat, so it is negative during a consonant.
    time: f32,
    began: f32,
}

impl Throat {
    /// How long before its beat a note starts.
    pub fn lead_in(&self, syllable: Option<Syllable>, entry: Entry) -> f32 {
        let spoken = self.syllable(syllable, entry).consonant.is_some();
        if spoken { CONSONANT_SECONDS } else { 0.0 }
    }

    /// Without lyrics, a glide carries the vowel on.
    fn syllable(&self, written: Option<Syllable>, entry: Entry) -> Syllable {
        let carried = matches!(entry, Entry::Glide(_)) && !self.calls;
        written.unwrap_or(if carried { CHOIR.unprompted } else { self.unprompted })
    }

    pub(super) fn sing(&'static self, touch: &Touch) -> Singing {
        let mut noise = Noise::new(touch.seed);
        let treble_hz = self.treble_hz * touch.brilliance();
        let strength = |number: usize| {
            let order = number as f32;
            // A pressed voice, as a cat's is, has a weak fundamental.
            order / (0.8 + order * order) / (1.0 + (order * touch.hertz() / treble_hz).powi(2)).sqrt()
        };
        let mut strengths: Vec<_> = (1..=Table::harmonics(touch.highest_hertz())).map(strength).collect();
        // The second wave lifts the upper harmonics, as the folds close harder on each swell of the vibrato.
        let pair = |(at, &level): (usize, &f32)| {
            [level, level * (0.06 * at as f32).min(0.3)].map(|level| Partial { level, phase: 0.0 })
        };
        let folds = Table::new(&strengths.iter().enumerate().map(pair).collect::<Vec<_>>());
        strengths.truncate((5000.0 / touch.hertz()) as usize + 1);
        let cat = |&detune: &f32| Cat {
            detune: detune * if touch.side < 0.0 { -1.0 } else { 1.0 },
            phase: noise.bits(),
            vibrato_hz: 5.7 / touch.size.powf(0.25) * noise.around_one(0.08),
            vibrato_phase: noise.sample(),
            drift: Wander::new(6.0, &mut noise),
        };
        let (syllable, began) =
            (self.syllable(touch.syllable, touch.entry), -self.lead_in(touch.syllable, touch.entry));
        let mut singing = Singing {
            throat: self,
            touch: *touch,
            syllable,
            scale: self.smallness * touch.bright.powf(0.15) / touch.size.powf(0.55)
                * (1.0 + 0.04 * touch.side),
            strengths,
            folds,
            cats: self.cats.iter().map(cat).collect(),
            effort: Wander::new(7.0, &mut noise),
            noise,
            pose: mouth::pose(syllable, began, 1.0),
            formants: Default::default(),
            evenness: 0.0,
            nose: Filter::new(300.0 + touch.hertz(), 0.6),
            ramps: Default::default(),
            time: began,
            began,
        };
        singing.shape_throat(touch.hertz());
        singing
    }
}

impl Singing {
    fn shape_throat(&mut self, sung_hz: f32) {
        let zeros = TUBE_HZ
            .map(|hertz| Resonance { hertz: hertz * self.scale, width_hz: TUBE_WIDTH_HZ * self.scale });
        let poles: [Resonance; 4] = std::array::from_fn(|number| {
            // On a high note a singer drops the jaw, so that no resonance is left under the pitch.
            let hertz =
                (self.pose.formants_hz[number] * self.scale).max(sung_hz * (0.95 + 0.6 * number as f32));
            Resonance { hertz, width_hz: 60.0 + 0.16 * sung_hz + 0.04 * hertz }
        });
        self.formants.tune(&poles, &zeros);
        let mut power = 0.0;
        for (number, strength) in (1..).zip(&self.strengths) {
            let hertz = number as f32 * sung_hz;
            let passed = |all: &[Resonance; 4]| all.iter().map(|one| one.notch(hertz)).product::<f32>();
            power += strength * strength * passed(&zeros) / passed(&poles) * dsp::audibility(hertz);
        }
        self.evenness = (power * self.cats.len() as f32).sqrt().recip();
    }

    /// The pitch before vibrato, and the effort.
    fn line(&self) -> (f32, f32) {
        let Singing { touch, time, throat, .. } = self;
        if throat.calls {
            let through = (time / touch.seconds.unwrap_or(1.0)).clamp(0.0, 0.999);
            let place = through * (CALL.len() - 1) as f32;
            let (from, to) = (CALL[place as usize], CALL[place as usize + 1]);
            (touch.pitch + from + (to - from) * place.fract(), 1.0 - 0.7 * dsp::ease(2.5 * through - 1.5))
        } else {
            let scoop = if touch.entry == Entry::Fresh {
                throat.scoop * dsp::fall(time.max(0.0), 0.035)
            } else {
                0.0
            };
            // The pitch moves under the consonant, at half an instrument's pace.
            let bend = touch.entry.bend(0.6 * (time - self.began));
            (touch.pitch + bend - scoop, touch.phrase(time.max(0.0)))
        }
    }
}

impl Source for Singing {
    fn fill(&mut self, step: &mut Step) {
        self.time += STEP_SECONDS;
        let Singing { throat, time, mut noise, pose: before, .. } = *self;
        let seconds = self.touch.seconds.unwrap_or(f32::MAX);
        let (pitch, effort) = self.line();
        // A consonant is snapped open, and vowels melt into one another.
        let melting = if time < 0.03 { 0.014 } else { (0.11 * seconds).clamp(0.014, 0.06) };
        self.pose.approach(
            &mouth::pose(self.syllable, time, seconds),
            STEP_SECONDS / melting,
            STEP_SECONDS / 0.006,
        );
        if throat.calls || (time < 0.1 && self.cats.len() == 1) || self.pose.formants_hz != before.formants_hz
        {
            self.shape_throat(dsp::hertz(pitch));
        }

        let pose = self.pose;
        let purr = 1.0 - pose.purr * (0.45 + 0.45 * dsp::sway(PURR_HZ * time));
        let unsteady = noise.around_one(0.03) * (1.0 + 0.05 * self.effort.step(&mut noise));
        let voiced = self.ramps[0].to(pose.voiced * purr * unsteady);
        let air = self.ramps[1].to((throat.breath + 0.25 * pose.air) * (self.cats.len() as f32).sqrt());

        for cat in &mut self.cats {
            let drift = cat.drift.step(&mut noise);
            cat.vibrato_phase += cat.vibrato_hz * (1.0 + 0.05 * drift) * STEP_SECONDS;
            let swell = dsp::ease(time / 0.28 - 0.45) * dsp::sway(cat.vibrato_phase);
            let stride = Table::stride(dsp::hertz(
                pitch + cat.detune + throat.vibrato * swell + 0.055 * drift + 0.1 * noise.sample(),
            ));
            self.folds.add(&mut cat.phase, stride, [1.0, swell], step);
        }

        for (at, sample) in step.iter_mut().enumerate() {
            // Breath comes in puffs, once a cycle, which binds it to the note.
            *sample = *sample * voiced(at) + noise.sample() * (1.0 + 0.6 * *sample) * air(at);
        }
        self.noise = noise;
        self.formants.filter(step);
        if pose.closed + self.ramps[2].0 > 0.0 {
            let closed = self.ramps[2].to(pose.closed);
            for (at, sample) in step.iter_mut().enumerate() {
                *sample += (self.nose.low(*sample) - *sample) * closed(at);
            }
        }
        self.ramps[3].apply(self.evenness * effort * dsp::ease((time - self.began) / throat.attack), step);
    }
}
