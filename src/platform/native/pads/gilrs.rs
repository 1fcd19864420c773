//! Gamepads on Windows and macOS, through gilrs.

use std::thread;

use gilrs::{Button, EventType, Gilrs};

use super::Axis;
use crate::controls::Key;
use crate::platform::host::events::Inbox;

pub(in crate::platform) fn listen(mut inbox: Inbox) {
    thread::spawn(move || {
        let Ok(mut pads) = Gilrs::new() else { return };
        let mut across = Axis::between(Some(Key::PAD_LEFT), Key::PAD_RIGHT);
        let mut upwards = Axis::between(Some(Key::PAD_DOWN), Key::PAD_UP);
        loop {
            let Some(event) = pads.next_event_blocking(None) else { continue };
            let buttons = &mut |key, down| inbox.button(key, down);
            match event.event {
                EventType::ButtonPressed(button, _) => {
                    if let Some(key) = key_of(button) {
                        buttons(key, true);
                    }
                }
                EventType::ButtonReleased(button, _) => {
                    if let Some(key) = key_of(button) {
                        buttons(key, false);
                    }
                }
                EventType::AxisChanged(gilrs::Axis::LeftStickX, position, _) => {
                    across.tilt(position, buttons)
                }
                EventType::AxisChanged(gilrs::Axis::LeftStickY, position, _) => {
                    upwards.tilt(position, buttons)
                }
                EventType::Disconnected => inbox.unplugged(),
                _ => {}
            }
        }
    });
}

fn key_of(button: Button) -> Option<Key> {
    Some(match button {
        Button::South => Key::PAD_A,
        Button::East => Key::PAD_B,
        Button::West => Key::PAD_X,
        Button::North => Key::PAD_Y,
        Button::LeftTrigger => Key::PAD_LB,
        Button::RightTrigger => Key::PAD_RB,
        Button::LeftTrigger2 => Key::PAD_LT,
        Button::RightTrigger2 => Key::PAD_RT,
        Button::Select => Key::PAD_BACK,
        Button::Start => Key::PAD_START,
        Button::LeftThumb => Key::PAD_L3,
        Button::RightThumb => Key::PAD_R3,
        Button::DPadUp => Key::PAD_UP,
        Button::DPadDown => Key::PAD_DOWN,
        Button::DPadLeft => Key::PAD_LEFT,
        Button::DPadRight => Key::PAD_RIGHT,
        _ => return None,
    })
}
