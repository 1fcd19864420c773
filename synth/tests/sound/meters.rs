//! Measures levels, spectra and pitches.

use std::f64::consts::TAU;

use super::{Frame, SECOND};

pub fn peak(sound: &[Frame]) -> f32 {
    sound.as_flattened().iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

pub fn decibels(sound: &[Frame]) -> f64 {
    let energy: f64 = sound.as_flattened().iter().map(|&sample| f64::from(sample * sample)).sum();
    10.0 * (energy / (2 * sound.len()) as f64).log10()
}

/// The frame at which a sound rises out of silence.
pub fn onset(sound: &[Frame]) -> usize {
    sound.iter().position(|frame| frame[0].abs() + frame[1].abs() > 1e-4).unwrap()
}

/// The power at one frequency, through a Hann window.
pub fn power_at(hertz: f64, sound: &[Frame]) -> f64 {
    let turner = |cycles: f64| {
        let ((sin, cos), mut point) = ((TAU * cycles).sin_cos(), (1.0, 0.0));
        move || {
            point = (point.0 * cos - point.1 * sin, point.0 * sin + point.1 * cos);
            point
        }
    };
    let (mut window, mut probe) = (turner(1.0 / sound.len() as f64), turner(hertz / SECOND as f64));
    let (mut real, mut imaginary) = (0.0, 0.0);
    for frame in sound {
        let (sample, (cos, sin)) = (f64::from(frame[0] + frame[1]) * (1.0 - window().0), probe());
        (real, imaginary) = (real + sample * cos, imaginary + sample * sin);
    }
    (real * real + imaginary * imaginary) / (sound.len() as f64).powi(2)
}

/// The powers of a note's harmonics within a band, added up.
pub fn band(fundamental: f64, hertz: std::ops::Range<f64>, sound: &[Frame]) -> f64 {
    let harmonics = (1..100).map(|number| f64::from(number) * fundamental);
    harmonics.filter(|harmonic| hertz.contains(harmonic)).map(|harmonic| power_at(harmonic, sound)).sum()
}

/// How far the power within a semitone of `hertz` lies from it.
pub fn cents_off(hertz: f64, sound: &[Frame]) -> f64 {
    let powers = (-50..=50)
        .map(|step| f64::from(2 * step))
        .map(|cents| (cents, power_at(hertz * (cents / 1200.0).exp2(), sound)));
    let (moment, total) =
        powers.fold((0.0, 0.0), |(moment, total), (cents, power)| (moment + cents * power, total + power));
    moment / total
}

/// The wave's slope beside its size, which grows with its treble.
pub fn brightness(sound: &[Frame]) -> f64 {
    let slopes: Vec<Frame> =
        sound.windows(2).map(|pair| [0, 1].map(|side| pair[1][side] - pair[0][side])).collect();
    decibels(&slopes) - decibels(sound)
}

/// The sharpest bend in the wave beside its peak, where a click stands out.
pub fn sharpest_bend(sound: &[Frame]) -> f32 {
    let bends = sound.windows(3).map(|run| (run[0][0] - 2.0 * run[1][0] + run[2][0]).abs());
    bends.fold(0.0, f32::max) / peak(sound)
}
