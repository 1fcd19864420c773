//! Synthesizes a meow: a buzz that rises and falls in pitch, through a mouth that shapes "m-i-a-ow".

use std::f32::consts::TAU;

use super::dsp::{self, CONTROL_FRAMES, Filter, Frame, Noise, RATE, Wavetable};

/// The mouth at one moment, `at` running from 0 to 1 through the call.
struct Pose {
    at: f32,
    /// From the written pitch, which the open vowel holds so that the cat sings in tune.
    semitones: f32,
    /// How much sound leaves by the mouth. The rest is a hum through the nose.
    open: f32,
    level: f32,
    formants_hz: [f32; 3],
}

/// A cat's vocal tract is about half as long as ours, so its formants lie well above a human vowel's.
const POSES: [Pose; 6] = [
    Pose { at: 0.0, semitones: -4.0, open: 0.1, level: 0.7, formants_hz: [500.0, 2600.0, 4200.0] },
    Pose { at: 0.12, semitones: -0.7, open: 0.7, level: 0.9, formants_hz: [750.0, 3300.0, 4600.0] },
    Pose { at: 0.32, semitones: 0.3, open: 1.0, level: 1.0, formants_hz: [1400.0, 2700.0, 4300.0] },
    Pose { at: 0.58, semitones: -0.2, open: 1.0, level: 0.95, formants_hz: [1450.0, 2100.0, 3900.0] },
    Pose { at: 0.82, semitones: -2.0, open: 0.6, level: 0.7, formants_hz: [900.0, 1450.0, 3500.0] },
    Pose { at: 1.0, semitones: -5.0, open: 0.2, level: 0.25, formants_hz: [550.0, 1050.0, 3300.0] },
];
const FORMANT_LEVELS: [f32; 3] = [1.0, 0.9, 0.4];
const ATTACK_SECONDS: f32 = 0.012;

pub fn render(pitch: u8, bright: f32, frames: usize) -> Vec<Frame> {
    let buzz = Wavetable::band_limited(dsp::hertz(f32::from(pitch) + 1.0), |n| (n as f32).powf(-0.8));
    let mut noise = Noise::new(pitch.into());
    let mut formants = [Filter::default(); 3];
    let mut nose = Filter::new(dsp::hertz(pitch.into()), 0.7);
    let (mut phase, mut jitter, mut level) = (0, 0.0, 0.0);
    let mut sound = vec![[0.0; 2]; frames];
    for (block, chunk) in sound.chunks_mut(CONTROL_FRAMES).enumerate() {
        let start = (block * CONTROL_FRAMES) as f32;
        let pose = pose_at(start / frames as f32);
        // A perfectly steady pitch sounds like a machine.
        jitter += 0.08 * (noise.sample() - jitter);
        let waver = 0.12 * (TAU * 7.0 * start / RATE).sin() + 0.7 * jitter;
        let step = dsp::phase_step(dsp::hertz(f32::from(pitch) + pose.semitones + waver));
        for (formant, hertz) in formants.iter_mut().zip(pose.formants_hz) {
            formant.tune(hertz * bright, 3.5);
        }
        for frame in chunk {
            let throat = buzz.advance(&mut phase, step) + 0.06 * noise.sample();
            let mouth: f32 = formants
                .iter_mut()
                .zip(FORMANT_LEVELS)
                .map(|(formant, gain)| formant.band(throat) * gain)
                .sum();
            level += (pose.level - level) / (ATTACK_SECONDS * RATE);
            *frame = [(mouth * pose.open + nose.low(throat) * (0.6 - 0.35 * pose.open)) * level; 2];
        }
    }
    dsp::normalize(&mut sound, 1.6);
    sound
}

fn pose_at(at: f32) -> Pose {
    let next = POSES.iter().position(|pose| pose.at > at).unwrap_or(POSES.len() - 1);
    let (from, to) = (&POSES[next - 1], &POSES[next]);
    let blend = |from_value: f32, to_value: f32| {
        from_value + (to_value - from_value) * (at - from.at) / (to.at - from.at)
    };
    Pose {
        at,
        semitones: blend(from.semitones, to.semitones),
        open: blend(from.open, to.open),
        level: blend(from.level, to.level),
        formants_hz: std::array::from_fn(|n| blend(from.formants_hz[n], to.formants_hz[n])),
    }
}
