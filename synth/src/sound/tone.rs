//! Plays anything that is blown, bowed or kept going by electricity: a few unsteady players, a body,
//! breath, and a filter that opens as they push.

use std::f32::consts::PI;

use super::body::Body;
use super::hiss::whitening;
use super::{Entry, Source, Touch};
use crate::dsp::{self, Filter, Noise, Partial, Ramp, STEP_SECONDS, Step, Table, Wander};

pub enum Wave {
    /// Every harmonic, weakening by this power of its number.
    Saw(f32),
    /// With this duty cycle.
    Pulse(f32),
    /// A closed pipe's, whose low even harmonics are faint.
    Hollow,
    Harmonics(&'static [f32]),
}

/// Times are in seconds and intervals in semitones.
pub struct Tone {
    pub wave: Wave,
    pub body: Body,
    /// Each player's distance from the note, and level. The other half of an ensemble mirrors them.
    pub players: &'static [(f32, f32)],
    pub attack: f32,
    pub decay: f32,
    pub sustain: f32,
    /// The filter rests this far above the note.
    pub cutoff_hz: f32,
    pub resonance: f32,
    /// How much higher the filter starts, and the decay of that.
    pub sweep: (f32, f32),
    /// The power of the player's effort that the filter follows. Brass is the most keen.
    pub flare: f32,
    /// How far under its pitch a note starts.
    pub scoop: f32,
    /// Its depth, its hertz, and how long it waits, so that short notes stay straight.
    pub vibrato: (f32, f32, f32),
    /// How far pitch and effort wander, from 0 for a machine to about 1.
    pub unsteady: f32,
    /// How much harmonics rise and fall as the pitch moves them over the body's resonances.
    pub shimmer: f32,
    /// The noise of air or a bow: its frequency, its level, and its extra level as a note starts.
    pub breath: (f32, f32, f32),
}

struct Player {
    detune: f32,
    level: f32,
    phase: u32,
    vibrato_hz: f32,
    vibrato_phase: f32,
    drift: Wander,
    colour: Wander,
}

pub struct Sounding {
    tone: &'static Tone,
    touch: Touch,
    table: Table,
    players: Vec<Player>,
    noise: Noise,
    effort: Wander,
    filter: Filter,
    breath: Filter,
    gain: Ramp,
    breath_gain: Ramp,
    time: f32,
}

impl Wave {
    fn strength(&self, harmonic: usize, hertz: f32) -> f32 {
        let order = harmonic as f32;
        match self {
            Wave::Saw(slope) => order.powf(-slope),
            Wave::Pulse(duty) => (PI * duty * order).sin() / order,
            Wave::Hollow if harmonic % 2 == 1 => order.powf(-0.8),
            Wave::Hollow => order.powf(-0.8) * (hertz / 3000.0).powi(2).min(0.8),
            Wave::Harmonics(strengths) => strengths.get(harmonic - 1).copied().unwrap_or(0.0),
        }
    }
}

impl Tone {
    pub(super) fn play(&'static self, touch: &Touch) -> Sounding {
        let mut noise = Noise::new(touch.seed);
        let table = self.table(touch, &mut noise);
        let (mirror, together) = (if touch.side < 0.0 { -1.0 } else { 1.0 }, self.players.len() == 1);
        let player = |&(detune, level): &(f32, f32)| Player {
            detune: detune * mirror * noise.around_one(0.25),
            level,
            phase: if together && touch.side == 0.0 { 0 } else { noise.bits() },
            vibrato_hz: self.vibrato.1 * noise.around_one(0.03 + 0.08 * self.unsteady),
            vibrato_phase: noise.sample(),
            drift: Wander::new(4.0, &mut noise),
            colour: Wander::new(3.0, &mut noise),
        };
        Sounding {
            tone: self,
            touch: *touch,
            table,
            players: self.players.iter().map(player).collect(),
            effort: Wander::new(5.0, &mut noise),
            noise,
            filter: Filter::default(),
            breath: Filter::new(self.breath.0 * touch.bright.sqrt(), 0.9),
            gain: Ramp(0.0),
            breath_gain: Ramp(0.0),
            time: 0.0,
        }
    }

    /// As loud as a unit sine, once the players are summed and filtered.
    fn table(&self, touch: &Touch, noise: &mut Noise) -> Table {
        let fundamental = touch.hertz();
        let cutoff_hz = fundamental + (self.cutoff_hz + 0.3 * self.sweep.0.max(0.0)) * touch.brilliance();
        let (mut harmonics, mut power) = (Vec::new(), 1e-9);
        for number in 1..=Table::harmonics(touch.highest_hertz()) {
            let hertz = number as f32 * fundamental;
            let level = self.wave.strength(number, hertz) * self.body.gain(hertz);
            let squared = (hertz / cutoff_hz).powi(2);
            let passed = 1.0 / ((1.0 - squared).powi(2) + squared / self.resonance.powi(2));
            power += level * level * passed * dsp::audibility(hertz);
            // A body scatters the phases, which takes the buzz out of a sawtooth.
            let phase = noise.sample() * self.body.ripple * 0.05 * (hertz / 1500.0).min(1.0);
            let stirred = level * self.shimmer * (number as f32 / 4.0).min(1.0);
            harmonics.push([Partial { level, phase }, Partial { level: stirred, phase: noise.sample() }]);
        }
        let gain =
            (power * self.players.iter().map(|player| player.1 * player.1).sum::<f32>()).sqrt().recip();
        for partial in harmonics.as_flattened_mut() {
            partial.level *= gain;
        }
        Table::new(&harmonics)
    }
}

impl Source for Sounding {
    fn fill(&mut self, step: &mut Step) {
        self.time += STEP_SECONDS;
        let Sounding { tone, touch, time, mut noise, mut filter, .. } = *self;
        let tongued = if touch.entry == Entry::Fresh { 1.0 } else { 0.35 };
        let onset = tongued * dsp::fall(time, 0.03);
        let pitch = touch.pitch + touch.entry.bend(time) - tone.scoop * onset;
        let swell = if tone.vibrato.2 > 0.0 { dsp::ease(time / tone.vibrato.2 - 0.7) } else { 1.0 };
        for player in &mut self.players {
            let drift = tone.unsteady * player.drift.step(&mut noise);
            player.vibrato_phase += player.vibrato_hz * (1.0 + 0.06 * drift) * STEP_SECONDS;
            let vibrato = swell * dsp::sway(player.vibrato_phase);
            let jitter = tone.unsteady * (0.02 + 0.3 * onset) * noise.sample();
            let bend = player.detune + tone.vibrato.0 * vibrato + 0.045 * drift + jitter;
            let stride = Table::stride(dsp::hertz(pitch + bend));
            let stirred = 0.8 * vibrato + 0.5 * player.colour.step(&mut noise);
            self.table.add(&mut player.phase, stride, [player.level, player.level * stirred], step);
        }

        let attacks =
            time / if touch.crisp { tone.attack.min(0.004 + 0.3 * tone.attack) } else { tone.attack };
        let attack = dsp::ease(attacks);
        let settled = tone.sustain + (1.0 - tone.sustain) * dsp::fall(time, tone.decay);
        let accent = if touch.crisp { 1.0 + 0.2 * dsp::fall(time, 0.04) } else { 1.0 };
        let effort = settled
            * accent
            * touch.phrase(time)
            * (1.0 + 0.09 * tone.unsteady * self.effort.step(&mut noise));
        let flare = (effort / tone.sustain.max(0.5) * dsp::ease(0.25 + 0.4 * attacks)).powf(tone.flare);
        let open_hz = tone.cutoff_hz * flare + tone.sweep.0 * dsp::fall(time, tone.sweep.1);
        filter.tune(dsp::hertz(pitch) + open_hz.max(0.0) * touch.brilliance(), tone.resonance);
        let gain = self.gain.to(attack * effort * noise.around_one(tone.unsteady * (0.012 + 0.12 * onset)));
        for (at, sample) in step.iter_mut().enumerate() {
            *sample = filter.low(*sample) * gain(at);
        }

        let (breath_hz, steady, chiff) = tone.breath;
        let air = steady * attack * effort + chiff * onset * onset;
        if air + self.breath_gain.0 > 1e-4 {
            let (gain, mut breath) = (self.breath_gain.to(air * whitening(breath_hz, 0.9)), self.breath);
            for (at, sample) in step.iter_mut().enumerate() {
                // It comes in puffs, once a cycle, which binds it to the note.
                *sample += breath.band(noise.sample() * (0.8 + 0.5 * *sample)) * gain(at);
            }
            self.breath = breath;
        }
        (self.noise, self.filter) = (noise, filter);
    }
}
