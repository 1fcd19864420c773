//! Gamepads on Windows and macOS, through gilrs.

use std::thread;

use gilrs::{Button, EventType, Gilrs};

use super::Axis;
use crate::controls::{Key, PADS};
use crate::platform::host::events::Inbox;

pub(in crate::platform) fn listen(mut inbox: Inbox) {
    thread::spawn(move || {
        let Ok(mut pads) = Gilrs::new() else { return };
        let mut sticks = [(); PADS as usize].map(|()| {
            [
                Axis::between(Some(Key::PAD_LEFT), Key::PAD_RIGHT),
                Axis::between(Some(Key::PAD_DOWN), Key::PAD_UP),
            ]
        });
        loop {
            let Some(event) = pads.next_event_blocking(None) else { continue };
            let number = usize::from(event.id) % sticks.len();
            let ([across, upwards], number) = (&mut sticks[number], number as u8);
            let buttons = &mut |key: Key, down| inbox.button(key.on_pad(number), down);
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
                EventType::Disconnected => inbox.unplugged(number),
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
