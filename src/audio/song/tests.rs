//! Tests the score parser and the synthesizer, from text to samples.

use std::f64::consts::TAU;

use super::dsp::{Frame, amplitude, peak};
use super::master::CEILING_DB;
use super::{Instrument, SAMPLE_RATE, Score};

const SECOND: usize = SAMPLE_RATE as usize;

/// Five lines, then `body` from line 6. A beat lasts half a second.
fn song(body: &str) -> String {
    format!("bpm 120\nvoice lead chip\nvoice drum kick\nchord Am A2 A3 C4 E4\nsection a 2\n{body}\nplay a")
}

fn solo(voice: &str, bar: &str) -> Vec<Frame> {
    Score::parse(&format!("bpm 120\nvoice v {voice}\nsection a 1\nv {bar}\nplay a")).unwrap().render()
}

/// Each note's beat, length and pitch.
fn notes(text: &str) -> Vec<(f64, f64, u8)> {
    let score = Score::parse(text).unwrap();
    score.notes().iter().map(|note| (note.beat, note.beats, note.pitch.unwrap_or(0))).collect()
}

fn error(text: &str) -> String {
    Score::parse(text).unwrap_err().to_string()
}

/// The amplitude of one frequency on the left, through a Hann window.
fn strength_at(hertz: f64, sound: &[Frame]) -> f64 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (at, frame) in sound.iter().enumerate() {
        let sample = f64::from(frame[0]) * (1.0 - (TAU * at as f64 / sound.len() as f64).cos());
        let (sin, cos) = (TAU * hertz * at as f64 / SECOND as f64).sin_cos();
        (real, imaginary) = (real + sample * cos, imaginary + sample * sin);
    }
    2.0 * f64::hypot(real, imaginary) / sound.len() as f64
}

#[test]
fn cells_share_their_bar_equally_and_ties_lengthen_a_note() {
    let played = notes(&song("lead C4 - . F#4 | - Bb3+D4 . . . . . ."));
    assert_eq!(played, [(0.0, 2.0, 60), (3.0, 1.5, 66), (4.5, 0.5, 58), (4.5, 0.5, 62)]);
}

#[test]
fn a_short_part_loops_and_patterns_repeat() {
    let looped = notes(&song("drum x.x."));
    assert_eq!(looped.iter().map(|note| note.0).collect::<Vec<_>>(), [0.0, 2.0, 4.0, 6.0]);
    assert_eq!(notes(&song("pattern p x . x .\ndrum @p *2")), looped);
}

#[test]
fn signs_follow_the_chords() {
    let played = notes(&song("chord F F2 F3\nchords Am | Am F\nlead rfR4 | xx"));
    assert_eq!(played.iter().map(|note| note.2).collect::<Vec<_>>(), [45, 52, 57, 69, 57, 60, 64, 53]);
}

#[test]
fn accents_and_glides_reach_the_notes() {
    let score = Score::parse(&song("lead C4! ~E4 G4? . | .")).unwrap();
    let played: Vec<_> = score.notes().iter().map(|note| (note.velocity, note.glide_from)).collect();
    assert_eq!(played, [(1.0, None), (0.75, Some(60)), (0.4, None)]);
}

#[test]
fn a_venue_is_optional() {
    let venue =
        |line| Score::parse(&format!("{line}\nbpm 120\nsection a 1\nplay a")).unwrap().venue().to_owned();
    assert_eq!([venue("venue pier-rain"), venue("")], ["pier-rain", ""]);
}

#[test]
fn swing_delays_only_the_offbeat_sixteenths() {
    let played = notes(&song("swing 62.5\ndrum xxxx............ | ."));
    assert_eq!(played.iter().map(|note| note.0).collect::<Vec<_>>(), [0.0, 0.3125, 0.5, 0.8125]);
}

#[test]
fn a_section_like_another_replaces_only_the_parts_it_names() {
    let played = notes(&song("lead C4 | .\ndrum x | .\nsection b like a\nlead D4 | .\nplay b"));
    assert_eq!(played, [(0.0, 4.0, 62), (0.0, 4.0, 0), (8.0, 4.0, 60), (8.0, 4.0, 0)]);
}

#[test]
fn a_tie_crosses_into_the_next_section_but_not_over_a_silent_one() {
    let sections = "lead - | C4\nsection hush 1\nplay a a hush";
    assert_eq!(notes(&song(sections)), [(4.0, 8.0, 60), (12.0, 4.0, 60), (24.0, 4.0, 60)]);
}

#[test]
fn a_byte_order_mark_crlf_blank_lines_and_comments_change_nothing() {
    let plain = song("lead F#4");
    let dressed = format!("\u{feff}# é\r\n{}", plain.replace('\n', "\t# note\r\n\r\n"));
    assert_eq!(notes(&dressed), notes(&plain));
}

#[test]
fn an_error_names_its_line_and_cause() {
    for (body, cause) in [
        ("lead H4", "unknown note \"H4\""),
        ("lead C9", "unknown note \"C9\""),
        ("lead C4 D4 E4 F4 G4", "has 5 cells"),
        ("lead C4 |", "has 0 cells"),
        ("lead C4 *3", "3 bars do not loop evenly in a section of 2"),
        ("lead C4 *0", "a repeat runs from"),
        ("lead C4 *200 | C4 *200", "at most 256 bars"),
        ("lead x", "no `chords` line"),
        ("drum C4", "is a drum"),
        ("laed C4", "\"laed\" is neither a keyword nor a voice"),
        ("pattern p @p", "no pattern \"p\""),
        ("chords Am G", "no chord \"G\""),
        ("chord G G2", "a chord is a name"),
        ("section a 4", "already defined"),
        ("play b", "no section \"b\""),
        ("bpm NaN", "bpm must be from 40 to 300, not \"NaN\""),
        ("voice play chip", "is taken"),
        ("voice v kazoo", "unknown instrument \"kazoo\""),
        ("voice v chip pan=2", "pan must be from -1 to 1"),
        ("voice v chip wah=1", "unknown voice option \"wah\""),
    ] {
        let message = error(&song(body));
        assert!(message.starts_with("line 6: ") && message.contains(cause), "{body}: {message}");
    }
    assert_eq!(error(""), "line 1: no `bpm` line");
    assert_eq!(error("bpm 90\n"), "line 1: no `play` line");
    assert_eq!(error("voice v chip\nv C4"), "line 2: this line belongs under a `section`");
    assert!(error(&song("voice v chip transpose=1\nv C8")).contains("outside C1 to C8"));
}

#[test]
fn a_score_that_would_cost_too_much_is_refused() {
    let band = |voices: usize, instrument: &str, part: &str| {
        let lines: String = (0..voices).map(|n| format!("voice v{n} {instrument}\nv{n} {part}\n")).collect();
        format!("bpm 120\nsection a 128\n{lines}play a")
    };
    for (text, cause) in [
        ("\n".repeat(70_000), "at most 65536 bytes"),
        (song(&"play a\n".repeat(80)), "300 s"),
        (band(25, "hat", "x"), "at most 24 voices"),
        (band(13, "hat", &"x".repeat(32)), "at most 50000 notes"),
        (band(3, "pad", "C4 | - *127"), "different sounds add up"),
        (band(2, "crash", &"x".repeat(16)), "notes add up"),
        ((0..65).map(|n| format!("pattern p{n} x\n")).collect(), "at most 64 patterns"),
    ] {
        assert!(error(&text).contains(cause), "{}", error(&text));
    }
}

#[test]
fn no_damage_to_a_score_makes_the_parser_panic() {
    let text = song("pattern p ~C#4! - E4+G4? .\nchords Am *2\nlead @p | r1x-\nsection b like a");
    for at in 0..text.len() {
        for damage in ["", " ", "\n", "|", "*", "#", "@", "~", "+", "0", "-", "é", "99999999999999999999"] {
            let _ = Score::parse(&format!("{}{damage}{}", &text[..at], &text[at + 1..]));
        }
    }
}

#[test]
fn a_note_starts_on_the_frame_of_its_beat() {
    let first_sound = |bar| solo("kick", bar).iter().position(|frame| frame[0].abs() > 1e-4).unwrap();
    assert!(first_sound("x...") <= 2);
    assert_eq!(first_sound("...x") - first_sound("x..."), 3 * SECOND / 2);
}

#[test]
fn rendering_is_repeatable_and_as_long_as_the_score_says() {
    let score = Score::parse(&song("lead C4 E4\ndrum xxxx")).unwrap();
    assert_eq!((score.seconds(), score.render().len()), (6.0, 6 * SECOND));
    assert!(score.render() == score.render());
}

#[test]
fn every_instrument_sounds_and_then_falls_silent() {
    for name in Instrument::names() {
        let is_drum = Instrument::named(name).unwrap().is_drum();
        let sound = solo(name, if is_drum { "x..." } else { "A4 . . ." });
        assert!(peak(&sound) > 0.05, "{name}");
        assert!(peak(&sound[0..1]) < 0.01 && peak(&sound[3 * SECOND..]) < 1e-4, "{name}");
    }
}

#[test]
fn extreme_settings_stay_finite_and_under_the_ceiling() {
    for name in Instrument::names() {
        let bar = if Instrument::named(name).unwrap().is_drum() { "XXXX" } else { "C1! ~C8! ~C1! C8!" };
        for bright in [0.25, 4.0] {
            let voice = format!("{name} level=12 reverb=1 echo=1 bright={bright}\ngain 24\nbpm 300");
            let sound = solo(&voice, bar);
            let ceiling = amplitude(CEILING_DB) + 1e-5;
            assert!(sound.as_flattened().iter().all(|sample| sample.abs() <= ceiling), "{name}");
        }
    }
}

#[test]
fn a_note_is_in_tune() {
    let sound = &solo("mallet transpose=12", "A3")[..SECOND];
    assert!(strength_at(440.0, sound) > 1.2 * strength_at(439.0, sound).max(strength_at(441.0, sound)));
}

#[test]
fn a_high_note_does_not_alias() {
    // A naive pulse at 3520 Hz would fold its 11th harmonic down to 5380 Hz, 21 dB below the note.
    let before_vibrato = &solo("chip bright=4", "A7")[..SECOND / 6];
    assert!(strength_at(5380.0, before_vibrato) < 1e-4 * strength_at(3520.0, before_vibrato));
}

#[test]
fn notes_start_and_stop_without_a_click() {
    let sound = solo("sub", "A1 . C2 D2 - . E2 .");
    let sharpest_bend = sound.windows(3).map(|run| (run[0][0] - 2.0 * run[1][0] + run[2][0]).abs());
    assert!(sharpest_bend.fold(0.0, f32::max) < 0.002 * peak(&sound));
}

#[test]
fn a_meow_rises_to_its_pitch_and_falls_away() {
    let sound = solo("meow", "A4 - . .");
    let in_tune = |tenths: usize| strength_at(440.0, &sound[tenths * SECOND / 10..][..SECOND / 10]);
    assert!(in_tune(4) > 3.0 * in_tune(0) && in_tune(4) > 3.0 * in_tune(9));
}

#[test]
fn pan_echo_and_reverb_place_a_voice() {
    let hard_left = solo("rim pan=-1", "x...");
    assert!(hard_left.iter().all(|frame| frame[1].abs() < 1e-6));
    let dotted_eighth_later = 3 * SECOND / 8..SECOND / 2;
    assert!(peak(&hard_left[dotted_eighth_later.clone()]) < 1e-4);
    assert!(peak(&solo("rim echo=1", "x...")[dotted_eighth_later.clone()]) > 0.05);
    let room = solo("rim reverb=1", "x...");
    assert!(peak(&room[dotted_eighth_later]) > 0.002 && peak(&room[2 * SECOND..]) < 1e-4);
}

#[test]
fn a_ducked_voice_makes_way_for_the_kick() {
    let sound = solo("pad duck=0.9\nvoice drum kick level=-60", "A4\ndrum ..x.");
    let (before, after) = (&sound[SECOND * 9 / 10..SECOND], &sound[SECOND + 600..SECOND + 1500]);
    assert!(peak(after) < 0.4 * peak(before));
}
