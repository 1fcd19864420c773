//! Each instrument by itself.

use super::meters::{brightness, cents_off, decibels, peak, power_at, sharpest_bend};
use super::{Instrument, between, instrument, pitched, solo};

#[test]
fn every_instrument_sounds_and_then_falls_silent() {
    for name in Instrument::names() {
        let sound = solo(name, if instrument(name).is_drum() { "x..." } else { "A4 . . ." });
        assert!(peak(&sound) > 0.05, "{name}");
        assert!(peak(&sound[0..1]) < 0.002 && peak(between(&sound, 3.3, 4.0)) < 1e-4, "{name}");
    }
}

#[test]
fn every_pitched_instrument_is_in_tune() {
    for name in pitched().filter(|&name| name != "meow") {
        for (note, hertz) in [("A2", 110.0), ("A4", 440.0), ("A6", 1760.0)] {
            // The highest note of a plucked violin is over at once.
            let (from, to) = if (name, note) == ("pizzicato", "A6") { (0.0, 0.2) } else { (0.12, 1.5) };
            let cents = cents_off(hertz, between(&solo(name, note), from, to));
            assert!(cents.abs() < 9.0, "{name} plays {note} {cents:.1} cents off");
        }
    }
    assert!(cents_off(440.0, between(&solo("mallet transpose=12", "A3"), 0.0, 1.0)).abs() < 1.0);
}

#[test]
fn pitched_instruments_are_about_equally_loud() {
    for name in pitched() {
        let level = decibels(between(&solo(name, "C4 D4 E4 G4 A4 G4 E4 D4"), 0.0, 2.0));
        assert!((-26.0..-17.5).contains(&level), "{name} is at {level:.1} dB");
    }
}

#[test]
fn a_high_note_does_not_alias() {
    // A naive pulse at 3520 Hz would fold its 11th harmonic down to 5380 Hz, 21 dB below the note.
    for (voice, most) in [("chip bright=4", 1e-7), ("trumpet bright=4", 1e-4), ("saw drive=0.5", 1e-4)] {
        let sound = solo(voice, "A7");
        let before_vibrato = between(&sound, 0.06, 0.14);
        assert!(power_at(5380.0, before_vibrato) < most * power_at(3520.0, before_vibrato), "{voice}");
    }
}

#[test]
fn notes_start_glide_and_stop_without_a_click() {
    for (voice, most) in [("sub", 0.002), ("sub wide=1 echo=1", 0.002), ("tuba", 0.03), ("upright", 0.05)] {
        let bend = sharpest_bend(&solo(voice, "A1 . C2 D2 - ~G2 . E2"));
        assert!(bend < most, "{voice}: {bend}");
    }
}

#[test]
fn a_glide_sets_out_from_the_note_before_and_arrives() {
    for name in ["electric", "trombone", "saw"] {
        let sound = solo(name, "A4 ~E5");
        let (leaving, arrived) = (between(&sound, 1.03, 1.06), between(&sound, 1.12, 1.9));
        assert!(power_at(540.0, leaving) > power_at(659.3, leaving), "{name}");
        assert!(cents_off(659.3, arrived).abs() < 9.0, "{name}");
    }
}

#[test]
fn a_harder_note_is_louder_and_brighter() {
    for (name, note) in
        [("piano", "C4"), ("guitar", "C4"), ("vibes", "C4"), ("trumpet", "C4"), ("singer", "C4")]
    {
        let [soft, hard] =
            ["?", "!"].map(|accent| solo(&format!("{name} human=0"), &format!("{note}{accent}")));
        let [soft, hard] = [&soft, &hard].map(|sound| between(sound, 0.0, 0.4));
        assert!(decibels(hard) > decibels(soft) + 5.0, "{name}");
        assert!(brightness(hard) > brightness(soft) + 0.5, "{name}");
    }
}

#[test]
fn a_piano_string_is_stiff_and_loses_its_treble_first() {
    let sound = solo("piano", "A4");
    assert!((10.0..40.0).contains(&cents_off(6.0 * 440.0, between(&sound, 0.0, 0.5))));
    assert!(brightness(between(&sound, 1.5, 1.9)) < brightness(between(&sound, 0.0, 0.2)) - 2.0);
}

#[test]
fn a_drum_is_tuned_by_transposing() {
    let (plain, higher) = (solo("tom", "x"), solo("tom transpose=7", "x"));
    assert!(cents_off(118.0, between(&plain, 0.2, 0.6)).abs() < 25.0);
    assert!(cents_off(177.0, between(&higher, 0.2, 0.6)).abs() < 25.0);
}
