//! The short sounds, synthesized: the tap tones, the sour meow of a miss, clicks and the menus' blips.

use std::f32::consts::TAU;

use super::Track;
use super::meow::Meow;
use super::mixer::SAMPLE_RATE;
use crate::chart::{Lane, Vibe};

const RATE: f32 = SAMPLE_RATE as f32;
/// Higher harmonics are only harsh.
const TOP_HZ: f32 = 7000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Miss,
    Click,
    /// The click on a bar's first beat.
    Accent,
    /// A button in a menu.
    Blip,
    /// The way back from a screen.
    Back,
    /// The focus moves.
    Step,
    /// By its place among the tap tones. In a chart that names no key, that is its lane.
    Tap(u8),
}

impl Tone {
    /// Its place in the [`bank`].
    pub fn index(self) -> usize {
        match self {
            Self::Miss => 0,
            Self::Click => 1,
            Self::Accent => 2,
            Self::Blip => 3,
            Self::Back => 4,
            Self::Step => 5,
            Self::Tap(place) => 6 + usize::from(place),
        }
    }
}

/// With a tap tone for each lane, from the vibe's own triad.
pub fn bank(vibe: Vibe, lanes: Lane) -> Vec<Track> {
    bank_of(vibe, &Vec::from_iter((0..lanes).map(|lane| pitch(vibe, lane, lanes))), 0.0)
}

/// With a tap tone for each of these MIDI notes, made `semitones` higher.
pub fn bank_of(vibe: Vibe, pitches: &[u8], semitones: f32) -> Vec<Track> {
    let hz = |pitch: u8| 440.0 * ((f32::from(pitch) + semitones - 69.0) / 12.0).exp2();
    let taps = pitches.iter().map(|&pitch| if vibe == Vibe::Tick { tick() } else { tap(vibe, hz(pitch)) });
    let menus = [blip(620.0, 2400.0, 0.12), blip(700.0, -2000.0, 0.12), blip(1050.0, 0.0, 0.035)];
    [miss(), click(1200.0), click(1800.0)].into_iter().chain(menus).chain(taps).collect()
}

/// The tones of no lane.
pub fn menu_bank() -> Vec<Track> {
    bank(Vibe::Upbeat, 0)
}

/// Root, third and fifth, and on up the chord. Wide charts start an octave lower.
fn pitch(vibe: Vibe, lane: Lane, lanes: Lane) -> u8 {
    let midi_chord: [u8; 3] = match vibe {
        Vibe::Upbeat | Vibe::Tick => [72, 76, 79],
        Vibe::Melodic => [69, 72, 76],
        Vibe::Smooth => [65, 69, 72],
    };
    midi_chord[usize::from(lane % 3)] + 12 * (lane / 3) - if lanes > 5 { 12 } else { 0 }
}

fn tap(vibe: Vibe, hz: f32) -> Track {
    // Levels are set so that the three waves sound about equally loud.
    let (level, top_hz) = match vibe {
        Vibe::Upbeat | Vibe::Tick => (0.17, TOP_HZ),
        Vibe::Melodic => (0.22, TOP_HZ),
        Vibe::Smooth => (0.25, hz),
    };
    let odd_harmonics = (1..=(top_hz / hz) as u16).step_by(2).map(f32::from);
    pluck(0.22, |t| {
        let harmonic = |n: f32| match vibe {
            Vibe::Melodic => (TAU * hz * n * t).sin() * (2.0 - n % 4.0) / (n * n),
            _ => (TAU * hz * n * t).sin() / n,
        };
        level * odd_harmonics.clone().map(harmonic).sum::<f32>()
    })
}

/// A short burst of noise, with its lows and its hiss taken off.
fn tick() -> Track {
    let (mut random, mut poles) = (fastrand::Rng::with_seed(1), [0.0_f32; 2]);
    pluck(0.035, |_| {
        let noise = 2.0 * random.f32() - 1.0;
        poles = [poles[0] + 0.5 * (noise - poles[0]), poles[1] + 0.15 * (noise - poles[1])];
        0.7 * (poles[0] - poles[1])
    })
}

fn click(hz: f32) -> Track {
    pluck(0.05, |t| 0.4 * (TAU * hz * t).sin())
}

fn blip(hz: f32, climb: f32, level: f32) -> Track {
    pluck(0.07, |t| level * (TAU * (hz + climb * t) * t).sin())
}

/// Two cats a quarter tone apart, who slump and wobble. They are in no key, so they are wrong in all.
fn miss() -> Track {
    let meow = |hz| Meow { hz, seconds: 0.34, bends: [0.1, -0.75], size: 1.15, wobble: 0.04 }.samples(RATE);
    Track::from_floats(
        SAMPLE_RATE,
        meow(427.0).zip(meow(440.0)).map(|(one, other)| [0.17 * (one + other); 2]),
    )
}

/// Shapes a wave with a 1 ms attack and a decay that ends at exactly zero.
fn pluck(seconds: f32, mut wave: impl FnMut(f32) -> f32) -> Track {
    let frames = (0..=(seconds * RATE) as u32).map(|frame| {
        let t = frame as f32 / RATE;
        let left = (1.0 - t / seconds).max(0.0);
        [wave(t) * (t / 0.001).min(1.0) * left * left * left; 2]
    });
    Track::from_floats(SAMPLE_RATE, frames)
}
