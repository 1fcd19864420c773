//! What surrounds a round: pauses, races, practice and the advice on offsets.

use toebeats::controls::{Key, Row};
use toebeats::platform::{Device, Event, EventKind};
use toebeats::progress::Dial;
use toebeats::render::{Surface, vec2};
use toebeats::round::calibration;
use toebeats::screens::round::Mode;

use crate::players::{FLAWLESS, Player};
use crate::screens::{await_round, perform, song, with_song};

use crate::console::*;
use crate::kit::*;

#[test]
fn a_round_waits_if_the_focus_was_lost_while_it_loaded() {
    let mut console = with_song(Console::new(phone(), Device::Keys));
    console.speaker.is_waiting = true;
    console.follow(&["Songs", "Aardvark Easy"]);
    console.send(&[EventKind::FocusLost]);
    console.speaker.is_waiting = false;
    console.wait_for(|console| console.shows("Resume"));
    assert!(console.speaker.playing.is_none());
    console.press("Resume");
    assert_eq!(perform(&mut console, &FLAWLESS).accuracy, 1.0);
}

#[test]
fn turning_the_phone_pauses_and_a_browser_bar_that_slides_away_does_not() {
    let mut console = Console::new(phone(), Device::Touch);
    console.start(&song(), Mode::Live { ghost: None });
    console.surface = Surface::new(vec2(720.0, 1380.0), 2.0);
    console.wait(200);
    assert!(console.speaker.playing.is_some());
    console.surface = Surface::new(vec2(1280.0, 720.0), 2.0);
    console.wait(200);
    assert!(console.speaker.playing.is_none() && console.shows("Resume"));
}

#[test]
fn a_race_says_who_won_and_a_retry_races_the_new_best() {
    let mut console = with_song(Console::new(phone(), Device::Keys));
    let sloppy = Player { dropped: 0.1, ..FLAWLESS };
    console.follow(&["Songs", "Aardvark Easy"]);
    perform(&mut console, &sloppy);
    console.follow(&["Songs", "More of Aardvark", "Race best"]);
    for (player, verdict) in
        [(&FLAWLESS, "You beat your best by"), (&FLAWLESS, "A dead heat!"), (&sloppy, "Your best wins by")]
    {
        perform(&mut console, player);
        assert!(console.says(verdict), "{verdict}");
        console.press("Retry");
    }
}

#[test]
fn a_key_cannot_be_both_a_lane_and_the_instant_retry() {
    let mut console = Console::new(phone(), Device::Keys);
    console.follow(&["Settings", "Keys"]);
    for (socket, key, cause) in [
        ("Instant retry: `", b'D', "plays a lane on charts with 4"),
        ("Key of lane 1: J", b'`', "is the instant retry"),
    ] {
        console.press(socket);
        console.key(Key(key));
        assert!(console.told(cause), "{cause}");
    }
    let bindings = &console.save().settings.bindings;
    assert_eq!(
        (bindings.row(Row::Retry, false)[0], bindings.row(Row::Lanes(3), false)[0]),
        (Key(b'`'), Key(b'J'))
    );
}

#[test]
fn the_section_that_is_offered_for_practice_holds_every_miss_that_it_was_chosen_for() {
    let written = chart().tap(0, 1000).tap(0, 10_700).tap(1, 20_400).tap(2, 40_000);
    let mut console = Console::new(phone(), Device::Touch);
    console.start(&written, Mode::Live { ghost: None });
    console.finish(&console.events(&[press(0, 1000), release(0, 1050), press(2, 40_000)]));
    console.wait(600);
    console.press("Practise");
    let speed = console.game.stack.panel().widgets().find(|widget| widget.label == "Speed").unwrap();
    assert!(speed.in_sight && console.shows("Loop 2 notes"), "{:?}", console.labels());
}

#[test]
fn the_welcome_calibrates_the_headphones_and_leaves_the_speakers_alone() {
    let mut console = Console::new(phone(), Device::Keys);
    console.follow(&["Play", "Calibrate", "Start"]);
    let tap = |time| Event { at: console.moment_of(time + ms(180)), kind: EventKind::KeyDown(Key(b'J')) };
    let taps: Vec<Event> = calibration::pattern().into_iter().map(tap).collect();
    console.play(&taps);
    let settings = &console.save().settings;
    let offsets: Vec<_> = settings.outputs.iter().map(|output| output.offset_ms).collect();
    assert_eq!((offsets, settings.output().name.as_str()), (vec![0, 180], "Headphones"));
}

#[test]
fn one_who_plays_by_eye_is_offered_the_visual_offset_in_place_of_the_same_correction_again() {
    let mut console = with_song(Console::new(phone(), Device::Keys));
    console.follow(&["Songs", "Aardvark Easy"]);
    for offer in [Some("Correct my offset"), Some("Correct the picture instead"), None] {
        await_round(&mut console);
        // The screen is 60 ms late, and the notes on it move with both offsets.
        let settings = &console.save().settings;
        let late_ms = f64::from(60 + settings.output().offset_ms - settings.get(Dial::VISUAL_OFFSET));
        perform(&mut console, &Player { late_ms, ..FLAWLESS });
        let offers: Vec<_> =
            console.labels().into_iter().filter(|label| label.starts_with("Correct")).collect();
        assert_eq!(offers, Vec::from_iter(offer));
        console.follow(&[Vec::from_iter(offer), vec!["Retry"]].concat());
    }
    let settings = &console.save().settings;
    assert_eq!((settings.output().offset_ms, settings.get(Dial::VISUAL_OFFSET)), (0, 60));
}
