//! The desk: places, effects, ducking and the limiter.

use super::meters::{brightness, decibels, peak, power_at};
use super::{Frame, Instrument, between, instrument, solo};

/// -3 dBFS.
pub const CEILING: f32 = 0.708;

fn side(sound: &[Frame], side: usize) -> Vec<Frame> {
    sound.iter().map(|frame| [frame[side]; 2]).collect()
}

#[test]
fn extreme_settings_stay_finite_and_under_the_ceiling() {
    for name in Instrument::names() {
        let bar = if instrument(name).is_drum() { "XXXX" } else { "C1! ~C8! ~C1! C8!" };
        let transpose = if instrument(name).is_drum() { 24 } else { 0 };
        for options in [
            format!("bright=0.25 size=1.6 transpose=-{transpose}"),
            format!("bright=4 size=0.6 drive=1 wide=1 human=1 transpose={transpose}"),
        ] {
            let sound = solo(&format!("{name} level=12 reverb=1 echo=1 {options}\ngain 24\nbpm 300"), bar);
            assert!(sound.as_flattened().iter().all(|sample| sample.abs() <= CEILING), "{name} {options}");
        }
    }
}

#[test]
fn pan_echo_and_reverb_place_a_voice() {
    let hard_left = solo("block pan=-1", "x...");
    assert!(decibels(&side(&hard_left, 0)) > decibels(&side(&hard_left, 1)) + 10.0);
    let later = |voice, from: f64| decibels(between(&solo(voice, "x..."), from, from + 0.06));
    assert!(later("block echo=1", 0.375) > later("block", 0.375) + 20.0);
    assert!(later("block reverb=1", 0.5) > later("block", 0.5) + 12.0);
    assert!(later("block reverb=1", 2.5) < later("block reverb=1", 0.5) - 50.0);
}

#[test]
fn the_echo_follows_the_tempo() {
    let sound = solo("block echo=1", "x...\nbpm 60");
    assert!(decibels(between(&sound, 0.75, 0.8)) > decibels(between(&sound, 0.375, 0.425)) + 15.0);
}

#[test]
fn a_wide_voice_and_an_ensemble_differ_between_the_sides() {
    let width = |voice| {
        let sound = solo(voice, "A4 C5 E5 G4");
        let difference: Vec<_> = sound.iter().map(|frame| [0.5 * (frame[0] - frame[1]); 2]).collect();
        decibels(&difference) - decibels(&sound)
    };
    assert!(width("chip wide=1") > width("chip") + 3.0 && width("strings") > width("chip") + 3.0);
}

#[test]
fn drive_adds_overtones_and_no_offset() {
    let (clean, driven) = (solo("sub", "A2"), solo("sub drive=1", "A2"));
    assert!(brightness(&driven) > brightness(&clean) + 1.0);
    let offset = driven.iter().map(|frame| f64::from(frame[0])).sum::<f64>() / driven.len() as f64;
    assert!(offset.abs() < 1e-5);
}

#[test]
fn a_power_chord_growls_an_octave_down() {
    let below = |voice| power_at(110.0, between(&solo(voice, "A3+E4"), 0.05, 0.25));
    assert!(below("fuzz") > 100.0 * below("electric"));
}

#[test]
fn a_ducked_voice_makes_way_for_either_kick() {
    for kick in ["kick", "kitkick"] {
        let sound = solo(&format!("square duck=0.9\nvoice drum {kick} level=-60"), "A2\ndrum ..x.");
        assert!(peak(between(&sound, 1.015, 1.035)) < 0.45 * peak(between(&sound, 0.9, 0.99)), "{kick}");
    }
}
