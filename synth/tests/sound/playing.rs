//! How notes are timed, varied and joined.

use synth::Score;

use super::meters::{decibels, onset, peak};
use super::{SECOND, between, solo};

/// How many milliseconds late a voice plays a note on each of 15 places in a bar.
fn strays(voice: &str, note: &str) -> Vec<f64> {
    let stray = |place: usize| {
        // A voice's name seeds its playing.
        let (rests, more) = (". ".repeat(place), ". ".repeat(15 - place));
        let text =
            format!("bpm 120\nvoice v{place} {voice}\nsection a 1\nv{place} {rests}{note} {more}\nplay a");
        1000.0 * onset(&Score::parse(&text).unwrap().render()) as f64 / SECOND as f64 - 125.0 * place as f64
    };
    (1..16).map(stray).collect()
}

fn most(strays: &[f64]) -> f64 {
    strays.iter().fold(0.0, |most, stray| stray.abs().max(most))
}

#[test]
fn a_machine_starts_on_the_frame_of_its_beat() {
    assert!(most(&strays("kick", "x")) < 0.1);
    assert!(most(&strays("piano human=0", "C4")) < 0.3);
}

#[test]
fn the_tune_and_the_main_drums_keep_strict_time_while_others_are_loose() {
    for (voice, note) in
        [("kitkick", "x"), ("kitsnare", "x"), ("trumpet stem=lead", "C5"), ("harp stem=lead", "C4+E4+G4")]
    {
        assert!(most(&strays(&format!("{voice} human=1"), note)) < 3.0, "{voice}");
    }
    assert!((4.0..15.0).contains(&most(&strays("piano human=1", "C4"))));
}

#[test]
fn no_two_strokes_in_a_row_are_alike() {
    let sound = solo("hat human=0", "xxxx");
    let stroke = |number: usize| &sound[number * SECOND / 2..][..SECOND / 20];
    for number in 0..3 {
        let difference: Vec<_> = stroke(number)
            .iter()
            .zip(stroke(number + 1))
            .map(|(a, b)| [0, 1].map(|side| a[side] - b[side]))
            .collect();
        assert!(decibels(&difference) > decibels(stroke(number)) - 3.0);
        assert!((decibels(stroke(number)) - decibels(stroke(number + 1))).abs() < 3.0);
    }
}

#[test]
fn a_closed_hat_cuts_an_open_one_short() {
    let ring = |bar| decibels(between(&solo("openhat\nvoice shut hat level=-60", bar), 0.36, 0.45));
    assert!(ring("x\nshut .x......") < ring("x") - 5.0);
}

#[test]
fn a_flood_of_notes_is_thinned_and_still_plays() {
    let sound = solo("harp\nbpm 300", &"C3+E3+G3+C4+E4+G4 ".repeat(48));
    assert!((0.1..1.0).contains(&peak(between(&sound, 0.6, 0.8))));
}
