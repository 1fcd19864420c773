//! Linux's gamepad events, simulated, as the buttons that the game sees.

use evdev::{AbsoluteAxisCode as Axis, EventType, InputEvent, KeyCode};
use toebeats::controls::Key;
use toebeats::platform::host::pads::Pad;

const XBOX: u16 = 0x045e;
const PLAYSTATION: u16 = 0x054c;

fn buttons(vendor: u16, events: impl IntoIterator<Item = InputEvent>) -> Vec<(Key, bool)> {
    let mut pad =
        Pad::new(vendor, &[(Axis::ABS_X, 0..=255), (Axis::ABS_HAT0Y, -1..=1), (Axis::ABS_RZ, 0..=1023)]);
    let mut seen = Vec::new();
    events.into_iter().for_each(|event| pad.take(event, &mut |key, down| seen.push((key, down))));
    seen
}

fn tilts(axis: Axis, values: &[i32]) -> Vec<InputEvent> {
    values.iter().map(|&value| InputEvent::new(EventType::ABSOLUTE.0, axis.0, value)).collect()
}

#[test]
fn the_left_face_button_is_x_on_either_make_and_repeats_are_ignored() {
    for (vendor, code) in [(XBOX, KeyCode::BTN_NORTH), (PLAYSTATION, KeyCode::BTN_WEST)] {
        let events = [1, 2, 0].map(|value| InputEvent::new(EventType::KEY.0, code.0, value));
        assert_eq!(buttons(vendor, events), [(Key::PAD_X, true), (Key::PAD_X, false)]);
    }
}

#[test]
fn a_stick_a_hat_and_a_trigger_press_once_however_they_tremble() {
    let stick = buttons(PLAYSTATION, tilts(Axis::ABS_X, &[140, 210, 200, 210, 10, 128]));
    assert_eq!(
        stick,
        [(Key::PAD_RIGHT, true), (Key::PAD_LEFT, true), (Key::PAD_RIGHT, false), (Key::PAD_LEFT, false)]
    );
    assert_eq!(buttons(XBOX, tilts(Axis::ABS_HAT0Y, &[-1, 0])), [(Key::PAD_UP, true), (Key::PAD_UP, false)]);
    assert_eq!(
        buttons(XBOX, tilts(Axis::ABS_RZ, &[0, 700, 500, 700, 0])),
        [(Key::PAD_RT, true), (Key::PAD_RT, false)]
    );
}
