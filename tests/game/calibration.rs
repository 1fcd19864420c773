//! Simulated players who are late, shaky and tap by mistake, on the calibration screen and after a round.

use toebeats::audio::tones::Tone;
use toebeats::chart::Micros;
use toebeats::platform::Device;
use toebeats::progress::Dial;
use toebeats::round::calibration::{correction, lag_of_taps, pattern};
use toebeats::round::{Action, Input, Rules, Sheet};
use toebeats::screens::round::Mode;

use crate::album::album;
use crate::players::Player;

use crate::console::*;
use crate::kit::*;

const LAGS: [i64; 4] = [0, 80, 250, 650];

/// 25 ms of jitter, one note in twenty skipped, and a stray tap for every ten notes.
fn shaky(sheet: &Sheet, late_ms: i64, seed: u64) -> Vec<Input> {
    let mut inputs = Player { late_ms: late_ms as f64, sigma_ms: 25.0, dropped: 0.05 }.inputs(sheet, seed);
    let mut random = fastrand::Rng::with_seed(!seed);
    for _ in 0..sheet.notes().len() / 10 {
        let (lane, at) = (random.u8(..3), random.i64(0..sheet.end().0 / 1000));
        inputs.extend([press(lane, at), release(lane, at + 30)]);
    }
    inputs.sort_by_key(|input| input.time);
    inputs
}

fn clicks() -> Sheet {
    pattern().into_iter().fold(chart(), |written, time| written.tap(1, time.ms())).sheet()
}

fn presses(inputs: Vec<Input>) -> Vec<Micros> {
    inputs.into_iter().filter(|input| input.action == Action::Down).map(|input| input.time).collect()
}

#[test]
fn tapping_along_finds_any_lag_and_never_one_that_is_a_beat_out() {
    for late in LAGS.into_iter().chain([-1000, -400, 400, 800, 1000]) {
        let error = |seed| (lag_of_taps(&presses(shaky(&clicks(), late, seed))).unwrap() - ms(late)).abs();
        let errors: Vec<Micros> = (0..100).map(error).collect();
        // Fifty taps with 25 ms of jitter have a mean that is 10 ms out once in two hundred times.
        let within = errors.iter().filter(|&&error| error <= ms(10)).count();
        assert!(within >= 97 && errors.iter().all(|&error| error < ms(16)), "{late}: {errors:?}");
    }
}

#[test]
fn too_few_taps_or_taps_at_random_measure_nothing() {
    assert_eq!(lag_of_taps(&pattern()[..10]), None);
    for seed in 0..50 {
        let mut random = fastrand::Rng::with_seed(seed);
        assert_eq!(
            lag_of_taps(&(0..50 + 4 * seed).map(|_| ms(random.i64(0..31_000))).collect::<Vec<_>>()),
            None
        );
    }
}

#[test]
fn the_screen_calibrates_each_player_and_offers_tones_on_the_notes_to_the_late_ones() {
    for (late, device) in LAGS.into_iter().zip(DEVICES) {
        let mut console = Console::new(phone(), device);
        console.speaker.scheduled.reserve(100);
        console.follow(&["Play", "Calibrate", "Start"]);
        console.play(&console.events(&shaky(&clicks(), late + 5, 1)));
        console.wait(100);
        assert_eq!(console.speaker.scheduled.iter().map(|(_, at)| *at).collect::<Vec<_>>(), pattern());
        let offset = console.save().settings.output().offset_ms;
        assert!((i64::from(offset) - late - 5).abs() <= 10, "{late}: {offset}");
        assert_eq!(console.shows("Tones on the notes' times"), offset >= 80);
        assert!(console.game.stack.panel().widgets().any(|widget| widget.focused && widget.label == "Done"));
        console.press("Done");
        assert!(console.shows("Teach me"));
    }
}

#[test]
fn tapping_by_eye_is_silent_and_sets_only_the_visual_offset() {
    let mut console = Console::new(phone(), Device::Touch);
    console.speaker.scheduled.reserve(100);
    console.follow(&["Settings", "Sound", "Calibrate", "Tap along by eye", "Start"]);
    console.play(&console.events(&shaky(&clicks(), 60, 1)));
    let settings = &console.save().settings;
    assert!((50..=70).contains(&settings.get(Dial::VISUAL_OFFSET)));
    assert_eq!((settings.output().offset_ms, console.speaker.scheduled.len()), (0, 0));
}

#[test]
fn one_round_of_any_chart_finds_the_lag() {
    for (seed, (name, written)) in (0..).zip(album()) {
        let sheet = written.sheet();
        for late in LAGS {
            let found = correction(&sheet, &replay(Rules::Stage, Micros::ZERO, shaky(&sheet, late, seed)));
            assert!((found.unwrap_or_default() - ms(late)).abs() <= ms(10), "{name:?}, {late}: {found:?}");
        }
    }
}

#[test]
fn the_results_correct_a_late_player_in_one_press_and_the_next_round_passes() {
    let (_, written) = album().swap_remove(0);
    for (late, device) in [(130, Device::Touch), (250, Device::Pad)] {
        let mut console = Console::new(phone(), device);
        let inputs =
            Player { late_ms: late as f64, sigma_ms: 25.0, dropped: 0.0 }.inputs(&written.sheet(), 2);
        console.start(&written, Mode::Live { ghost: None });
        let before = console.finish(&console.events(&inputs));
        console.wait(600);
        console.press("Correct my offset");
        assert!((console.save().settings.output().offset_ms - late).abs() <= 10);
        console.press("Retry");
        assert!(!before.passed && console.finish(&console.events(&inputs)).passed);
        console.wait(600);
        assert!(console.shows("Retry") && !console.shows("Correct my offset"));
    }
}

#[test]
fn tones_on_the_notes_are_scheduled_and_presses_are_silent() {
    let mut console = Console::new(phone(), Device::Keys);
    console.game.services.tune(|output| (output.offset_ms, output.tones_on_notes) = (300, true));
    console.speaker.scheduled.reserve(100);
    console.start(&chart().tap(2, 1000), Mode::Live { ghost: None });
    assert_eq!(console.game.stack.top().lanes(phone()), None);
    assert_eq!(console.finish(&console.events(&[press(2, 1300)])).accuracy, 1.0);
    assert!(console.speaker.scheduled.contains(&(Tone::Tap(2), ms(1000))));
}
