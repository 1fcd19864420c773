//! The cats' voices.

use super::meters::{band, brightness, decibels, onset, power_at};
use super::{Frame, SECOND, between, solo};

/// The syllable starts at 0.5 s and lasts a second.
fn sung(voice: &str, syllable: &str) -> Vec<Frame> {
    solo(&format!("{voice} human=0"), &format!(". A3 - .\nlyrics v {syllable}"))
}

/// The decibels of the bands in which an open jaw and a forward tongue put a formant, beside the lowest.
fn jaw_and_tongue(sound: &[Frame]) -> [f64; 2] {
    [800.0..1200.0, 2100.0..3100.0]
        .map(|hertz| 10.0 * (band(220.0, hertz, sound) / band(220.0, 200.0..700.0, sound)).log10())
}

#[test]
fn vowels_differ_in_their_formants_and_not_in_loudness() {
    for voice in ["singer", "choir"] {
        let sounds = ["a", "e", "i", "o", "u"].map(|vowel| sung(voice, vowel));
        let [a, e, i, o, u] = sounds.each_ref().map(|sound| jaw_and_tongue(between(sound, 0.6, 0.66)));
        assert!(
            a[0] > o[0] + 3.0 && o[0] > u[0] && e[0] > i[0] + 3.0,
            "{voice}: {a:?} {e:?} {i:?} {o:?} {u:?}"
        );
        assert!(e[1] > o[1] + 10.0 && i[1] > u[1] + 10.0, "{voice}: {e:?} {i:?} {o:?} {u:?}");
        let levels = sounds.map(|sound| decibels(between(&sound, 0.6, 1.4)));
        assert!(levels.iter().all(|level| (level - levels[0]).abs() < 3.5), "{voice}: {levels:?}");
    }
}

#[test]
fn a_syllable_goes_through_its_vowels_in_turn() {
    let sound = sung("singer", "miau");
    let [i, a, u] = [0.54, 0.9, 1.42].map(|from| jaw_and_tongue(between(&sound, from, from + 0.04)));
    assert!(a[0] > i[0] + 6.0 && a[0] > u[0] + 3.0 && i[1] > u[1] + 10.0, "{i:?} {a:?} {u:?}");
}

#[test]
fn a_consonant_comes_early_so_that_the_vowel_lands_on_the_beat() {
    assert!(onset(&sung("singer", "a")).abs_diff(SECOND / 2) < 50);
    for syllable in ["ma", "na", "la", "wa", "ya", "ra", "pa", "ha"] {
        let sound = sung("singer", syllable);
        assert!((SECOND * 45 / 100..SECOND / 2).contains(&onset(&sound)), "{syllable}");
        assert!(
            decibels(between(&sound, 0.5, 0.54)) > decibels(between(&sound, 0.455, 0.495)) + 2.0,
            "{syllable}"
        );
    }
}

#[test]
fn a_kitten_is_brighter_than_a_big_tom() {
    let [kitten, tom] = ["0.6", "1.6"].map(|size| brightness(&sung(&format!("singer size={size}"), "a")));
    assert!(kitten > tom + 2.0);
}

#[test]
fn a_meow_rises_to_its_pitch_and_falls_away() {
    let sound = solo("meow", "A4 - . .");
    let in_tune = |from: f64| power_at(440.0, between(&sound, from, from + 0.1));
    assert!(in_tune(0.4) > 5.0 * in_tune(0.0) && in_tune(0.4) > 5.0 * in_tune(0.9));
}
