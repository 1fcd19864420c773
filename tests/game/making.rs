//! Drawing, recording and timing a chart in the editor, through the real screens.

use std::fs;
use std::path::PathBuf;

use toebeats::audio::tones::Tone;
use toebeats::chart::{self, Chart, Kind};
use toebeats::controls::Key;
use toebeats::library::folders;
use toebeats::platform::{Device, Event, EventKind, PointerPhase};
use toebeats::render::{Surface, Vec2, vec2};
use toebeats::round::autoplay;

use crate::console::*;
use crate::kit::*;

/// On a phone, with the line on step 0 at 120 BPM.
pub fn spot(lane: u8, step: f32) -> Vec2 {
    vec2(125.0 + 83.7 * f32::from(lane), 435.0 - 56.0 * step)
}

fn blank_on(surface: Surface, device: Device) -> Console {
    let mut console = Console::new(surface, device);
    console.follow(&["Make", "Our songs", "Just a metronome"]);
    console.wait_for(|console| console.shows("Test"));
    console.wait(100);
    console
}

pub fn blank(device: Device) -> Console {
    blank_on(phone(), device)
}

impl Console {
    pub fn stroke(&mut self, way: &[Vec2]) {
        let moves = way[1..].iter().map(|&at| self.pointer(PointerPhase::Move, at));
        let ends =
            [self.pointer(PointerPhase::Down, way[0]), self.pointer(PointerPhase::Up, way[way.len() - 1])];
        self.send(&[&ends[..1], &moves.collect::<Vec<_>>(), &ends[1..]].concat());
    }

    pub fn own_files(&self) -> Vec<PathBuf> {
        folders::chart_files(&self.game.services.store.own_folder())
            .into_iter()
            .map(|(path, _)| path)
            .collect()
    }

    /// The one chart that is stored, once all is.
    pub fn stored(&mut self) -> Chart {
        self.wait(100);
        self.wait_for(|console| console.game.services.is_idle());
        self.wait(50);
        let [path] = &self.own_files()[..] else { panic!("{:?}", self.own_files()) };
        chart::read(&fs::read(path).unwrap()).unwrap().chart
    }

    pub fn shapes(&mut self) -> Vec<(f64, u8, Kind, f64)> {
        self.stored().notes.iter().map(|note| (note.step, note.lane, note.kind, note.steps)).collect()
    }

    pub fn retype(&mut self, field: &str, text: &str) {
        self.write(field, &format!("\u{18}{text}\r"));
    }
}

pub const FOUR_KINDS: [(f64, u8, Kind, f64); 4] = [
    (0.0, 0, Kind::Tap, 0.0),
    (1.0, 1, Kind::Hold, 2.0),
    (3.0, 0, Kind::Slide { to: 2 }, 1.0),
    (5.0, 2, Kind::Return { to: 1 }, 2.0),
];

pub fn draw_four_kinds(console: &mut Console) {
    console.stroke(&[spot(0, 0.1)]);
    console.stroke(&[spot(1, 1.0), spot(1, 2.0), spot(1, 3.2)]);
    console.stroke(&[spot(0, 3.0), spot(1, 3.1), spot(2, 3.0)]);
    console.stroke(&[spot(2, 5.0), spot(1, 5.0), spot(2, 5.0)]);
}

#[test]
fn a_finger_or_a_mouse_draws_each_kind_and_the_work_outlasts_a_crash() {
    for device in [Device::Touch, Device::Mouse] {
        let mut console = blank(device);
        draw_four_kinds(&mut console);
        for _ in 0..2 {
            console.stroke(&[spot(2, 2.0)]);
        }
        assert_eq!(console.shapes(), FOUR_KINDS);

        let mut console = console.restarted();
        console.list(&project("tests/none"));
        console.follow(&["Make", "Go on"]);
        console.wait_for(|console| console.shows("Test"));
        console.follow(&["Select", "All", "Mirror", "Undo", "Undo"]);
        console.stroke(&[spot(2, -0.6), spot(1, 1.2), spot(0, 1.2)]);
        console.stroke(&[spot(0, 0.0), spot(1, 1.0)]);
        assert_eq!(console.shapes()[..2], [(1.0, 1, Kind::Tap, 0.0), (2.0, 2, Kind::Hold, 2.0)]);
        console.follow(&["Copy", "Delete", "Paste"]);
        assert_eq!(console.shapes()[..2], [(0.0, 1, Kind::Tap, 0.0), (1.0, 2, Kind::Hold, 2.0)]);
    }
}

#[test]
fn the_keyboard_alone_draws_each_kind_and_has_the_usual_shortcuts() {
    let mut console = blank_on(Surface::new(vec2(1024.0, 720.0), 1.0), Device::Keys);
    let mut held = |held: Key, keys: &[Key]| {
        console.send(&[EventKind::KeyDown(held)]);
        for &key in keys {
            console.key(key);
        }
        console.send(&[EventKind::KeyUp(held)]);
    };
    held(Key(b'J'), &[]);
    held(Key::UP, &[]);
    held(Key(b'K'), &[Key::UP, Key::UP]);
    held(Key(b'1'), &[Key::RIGHT, Key::RIGHT, Key::UP]);
    held(Key::UP, &[]);
    held(Key(b'L'), &[Key::LEFT, Key::RIGHT]);
    held(Key::CONTROL, &[Key(b'J')]);
    held(Key::LEFT_SHIFT, &[Key::DOWN, Key::DOWN]);
    assert_eq!(console.shapes(), FOUR_KINDS);

    console.send(&[EventKind::Shortcut('x')]);
    assert_eq!(console.shapes(), FOUR_KINDS[..2]);
    console.key(Key::PAGE_UP);
    console.send(&[EventKind::Shortcut('v')]);
    console.key(Key::DOWN);
    assert_eq!(console.shapes()[2], (10.0, 0, Kind::Slide { to: 2 }, 1.0));
    console.send(&"zzzzZyz".chars().map(EventKind::Shortcut).collect::<Vec<_>>());
    assert_eq!(console.shapes(), FOUR_KINDS);
}

#[test]
fn playing_along_at_half_speed_records_on_the_grid_whatever_the_delay_and_undoes_as_one() {
    for device in DEVICES {
        let mut console = blank(device);
        console.game.services.tune(|output| output.offset_ms = 400);
        let device = std::mem::replace(&mut console.device, Device::Touch);
        console.follow(&["Speed", "Speed", "Record"]);
        assert_eq!(console.speaker.playing.unwrap().1, 0.5);
        console.device = device;
        let inputs = [
            press(0, 40),
            release(0, 140),
            press(1, 470),
            release(1, 1260),
            press(2, 1500),
            release(2, 1530),
        ];
        let mut events = console.events(&inputs.map(|input| later(input, ms(200))));
        for event in &mut events {
            if let EventKind::Pointer { y, .. } = &mut event.kind {
                *y = 400.0;
            }
        }
        events.push(Event { at: console.moment_of(ms(2000)), kind: EventKind::KeyDown(Key::SPACE) });
        console.play(&events);
        assert_eq!(
            console.shapes(),
            [(0.0, 0, Kind::Tap, 0.0), (2.0, 1, Kind::Hold, 3.0), (6.0, 2, Kind::Tap, 0.0)],
            "{device:?}"
        );
        console.send(&[EventKind::Shortcut('z')]);
        assert_eq!(console.shapes(), []);
    }
}

#[test]
fn listening_sounds_each_note_and_a_test_plays_from_the_line_and_comes_back_to_it() {
    let mut console = blank(Device::Touch);
    for (lane, step) in [(0, 0.0), (1, 3.0), (2, 5.0)] {
        console.stroke(&[spot(lane, step)]);
    }
    console.stroke(&[vec2(40.0, spot(0, 2.0).y)]);
    console.press("Test");
    let report_of = chart().tap(1, 750).tap(2, 1250);
    console.play(&console.events(&autoplay(&report_of.sheet())));
    assert!(console.told("Test play: 100%") && console.save().coins == 0);

    console.wait(700);
    console.press("Test");
    console.pause();
    console.wait(700);
    console.stroke(&[spot(0, 0.0)]);
    assert_eq!(console.shapes()[1], (2.0, 0, Kind::Tap, 0.0));
    console.speaker.scheduled.reserve(64);
    console.press("Listen");
    let notes: Vec<_> =
        console.speaker.scheduled.iter().filter(|(tone, _)| matches!(tone, Tone::Tap(_))).collect();
    assert_eq!(notes, [&(Tone::Tap(0), ms(500)), &(Tone::Tap(1), ms(750)), &(Tone::Tap(2), ms(1250))]);
}

#[test]
fn double_and_halve_leave_the_notes_on_their_sounds() {
    let mut console = blank_on(Surface::new(vec2(1024.0, 720.0), 1.0), Device::Mouse);
    for key in [Key::PAGE_UP, Key(b'J')] {
        console.key(key);
    }
    console.follow(&["Timing", "Numbers"]);
    for (button, bpm, step) in [("Double", 240.0, 16.0), ("Halve", 120.0, 8.0), ("Halve", 60.0, 4.0)] {
        console.press(button);
        let chart = console.stored();
        assert_eq!((chart.bpm, chart.notes[0].step), (bpm, step));
    }
}

#[test]
fn details_and_timing_are_typed_or_tapped_on_any_screen() {
    for (size, device) in [
        (vec2(360.0, 640.0), Device::Touch),
        (vec2(640.0, 360.0), Device::Touch),
        (vec2(1024.0, 720.0), Device::Mouse),
    ] {
        let mut console = blank_on(Surface::new(size, 1.0), device);
        for key in [Key::PAGE_UP, Key(b'J')] {
            console.key(key);
        }
        console.press("Details");
        console.retype("Title", " Tin Roof ");
        console.retype("Difficulty", "Spicy");
        console.press("Smooth");
        console.nudge("Fall speed", 2);
        console.follow(&["Back", "Timing", "Numbers", "Notes keep times"]);
        console.retype("BPM", "1,500");
        assert!(console.told("comma"));
        console.retype("BPM", "60,0");
        console.follow(&["Notes keep steps", "Offset +10 ms", "Add one at the line"]);
        let chart = console.stored();
        assert_eq!(
            (chart.title.as_str(), chart.difficulty.as_deref(), chart.vibe.name(), chart.fall_speed),
            ("Tin Roof", Some("Spicy"), "smooth", 350.0)
        );
        assert_eq!(
            (chart.bpm, chart.offset_ms, chart.notes[0].step, chart.tempo[0].step),
            (60.0, 10.0, 4.0, 4.0)
        );

        console.press("Remove Bar 1, beat 3");
        console.press("Tap");
        console.wait(3000);
        for _ in 0..6 {
            console.press("Tap");
            console.wait(200);
        }
        console.press("Use taps");
        assert_eq!((console.stored().bpm, console.stored().tempo), (150.0, vec![]));
    }
}

#[test]
fn two_fingers_zoom_about_what_is_between_them_and_draw_nothing() {
    let mut console = blank(Device::Touch);
    let finger = |id, phase, y| EventKind::Pointer { id, phase, x: 200.0, y };
    let (down, slide, up) = (PointerPhase::Down, PointerPhase::Move, PointerPhase::Up);
    let middle = spot(1, 3.0).y;
    console.send(&[finger(1, down, middle - 50.0), finger(2, down, middle + 50.0)]);
    console.send(&[
        finger(1, slide, middle - 100.0),
        finger(2, slide, middle + 100.0),
        finger(1, up, 0.0),
        finger(2, up, 0.0),
    ]);
    for place in [3.0, 5.0] {
        console.stroke(&[spot(0, place)]);
    }
    assert_eq!(console.shapes(), [(3.0, 0, Kind::Tap, 0.0), (4.0, 0, Kind::Tap, 0.0)]);
}

#[test]
fn no_jumble_of_fingers_and_keys_leaves_a_chart_that_does_not_load() {
    let keys = [&b"JKL123 RQWMGE-=\\X[]"[..], &[1, 2, 3, 4, 5, 7, 11, 12, 14, 15, 127]].concat();
    for seed in 0..6 {
        let (mut random, mut console) = (fastrand::Rng::with_seed(seed), blank(Device::Touch));
        for _ in 0..1500 {
            let key = Key(keys[random.usize(..keys.len())]);
            let phase = [PointerPhase::Down, PointerPhase::Move, PointerPhase::Up, PointerPhase::Cancel]
                [random.usize(..4)];
            let kind = match random.u8(..12) {
                0 | 1 => EventKind::KeyDown(key),
                2..=4 => EventKind::KeyUp(key),
                5 => EventKind::Shortcut(random.choice(['z', 'y', 'a', 'c', 'x', 'v']).unwrap()),
                6 => EventKind::Wheel(8.0 * random.f32() - 4.0),
                _ => EventKind::Pointer {
                    id: random.u32(1..3),
                    phase,
                    x: 360.0 * random.f32(),
                    y: 100.0 + 370.0 * random.f32(),
                },
            };
            console.frame(console.now() + ms(20), &[Event { at: console.now(), kind }]);
        }
        console.send(&[EventKind::FocusLost]);
        assert_eq!(console.stored().bpm, 120.0, "seed {seed}");
    }
}

#[test]
fn presses_that_follow_a_test_play_are_not_edits() {
    for device in [Device::Keys, Device::Touch] {
        let mut console = blank(Device::Touch);
        draw_four_kinds(&mut console);
        console.press("Test");
        console.play(&[]);
        console.device = device;
        for lane in [0, 1, 2, 0, 1] {
            match device {
                Device::Keys => console.key(Key(b"JKL"[usize::from(lane)])),
                _ => console.stroke(&[spot(lane, 0.0)]),
            }
            console.wait(200);
        }
        assert_eq!(console.shapes(), FOUR_KINDS);
        console.wait(600);
        console.key(Key(b'K'));
        assert_eq!(console.shapes().len(), 5);
    }
}
