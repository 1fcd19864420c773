//! Linux's gamepad events, simulated, as the buttons that the game sees.

use std::ops::RangeInclusive;

use evdev::{AbsoluteAxisCode as Axis, EventType, InputEvent, KeyCode};
use toebeats::controls::Key;
use toebeats::platform::host::pads::Pad;

const XBOX: u16 = 0x045e;
const PLAYSTATION: u16 = 0x054c;

fn buttons(vendor: u16, events: impl IntoIterator<Item = InputEvent>) -> Vec<(Key, bool)> {
    let mut pad =
        Pad::new(vendor, &[(Axis::ABS_X, 0..=255), (Axis::ABS_HAT0Y, -1..=1), (Axis::ABS_RZ, 0..=1023)]);
    let mut seen = Vec::new();
    for event in events {
        pad.take(event, &mut |key, down| seen.push((key, down)));
    }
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

/// What goes down when these keys are pressed and these axes are pushed to their ends.
fn pressed(
    vendor: u16,
    ranges: &[(Axis, RangeInclusive<i32>)],
    keys: &[KeyCode],
    pushed: &[Axis],
) -> Vec<Key> {
    let (mut pad, mut seen) = (Pad::new(vendor, ranges), Vec::new());
    let mut events: Vec<_> = keys.iter().map(|key| InputEvent::new(EventType::KEY.0, key.0, 1)).collect();
    for (axis, range) in ranges.iter().filter(|(axis, _)| pushed.contains(axis)) {
        events.extend(tilts(*axis, &[*range.end()]));
    }
    for event in events {
        pad.take(event, &mut |key, _| seen.push(key));
    }
    seen
}

#[test]
fn a_pad_on_xpad_has_its_letters_and_triggers_whoever_made_it() {
    let (logitech, eight_bit_do, power_a) = (0x046d, 0x2dc8, 0x24c6);
    for (vendor, most) in [(XBOX, 255), (logitech, 255), (eight_bit_do, 1023), (power_a, 1023)] {
        let ranges = [(Axis::ABS_X, -32768..=32767), (Axis::ABS_Z, 0..=most), (Axis::ABS_RZ, 0..=most)];
        assert_eq!(
            pressed(vendor, &ranges, &[KeyCode::BTN_NORTH, KeyCode::BTN_WEST], &[Axis::ABS_Z, Axis::ABS_RZ]),
            [Key::PAD_X, Key::PAD_Y, Key::PAD_LT, Key::PAD_RT]
        );
    }
    let arrows = [KeyCode::BTN_TRIGGER_HAPPY1, KeyCode::BTN_TRIGGER_HAPPY4];
    assert_eq!(pressed(0x12ab, &[], &arrows, &[]), [Key::PAD_LEFT, Key::PAD_DOWN], "a dance mat");
    assert_eq!(pressed(logitech, &[(Axis::ABS_HAT0X, -1..=1)], &arrows, &[]), []);
}

#[test]
fn a_right_stick_is_no_trigger_and_a_switch_pad_goes_by_places() {
    let mut ranges = [Axis::ABS_X, Axis::ABS_Z, Axis::ABS_RZ].map(|axis| (axis, 0..=65535)).to_vec();
    ranges.extend([(Axis::ABS_BRAKE, 0..=1023), (Axis::ABS_GAS, 0..=1023)]);
    assert_eq!(pressed(XBOX, &ranges, &[], &[Axis::ABS_Z, Axis::ABS_RZ]), []);
    assert_eq!(pressed(XBOX, &ranges, &[], &[Axis::ABS_BRAKE, Axis::ABS_GAS]), [Key::PAD_LT, Key::PAD_RT]);
    assert_eq!(pressed(0x057e, &[], &[KeyCode::BTN_WEST], &[]), [Key::PAD_X]);
}
