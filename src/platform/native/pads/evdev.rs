//! Gamepads on Linux, from the kernel's event devices.

use std::ops::RangeInclusive;
use std::path::Path;
use std::thread;
use std::time::Duration;

use evdev::{AbsoluteAxisCode as AxisCode, Device, EventSummary, InputEvent, KeyCode};

use super::{Axis, Buttons};
use crate::controls::{Key, PADS};
use crate::platform::host::events::Inbox;

const DEVICES: &str = "/dev/input";
const SEARCH_INTERVAL: Duration = Duration::from_secs(1);
const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

const BUTTONS: [(KeyCode, Key); 16] = [
    (KeyCode::BTN_SOUTH, Key::PAD_A),
    (KeyCode::BTN_EAST, Key::PAD_B),
    (KeyCode::BTN_WEST, Key::PAD_X),
    (KeyCode::BTN_NORTH, Key::PAD_Y),
    (KeyCode::BTN_TL, Key::PAD_LB),
    (KeyCode::BTN_TR, Key::PAD_RB),
    (KeyCode::BTN_TL2, Key::PAD_LT),
    (KeyCode::BTN_TR2, Key::PAD_RT),
    (KeyCode::BTN_SELECT, Key::PAD_BACK),
    (KeyCode::BTN_START, Key::PAD_START),
    (KeyCode::BTN_THUMBL, Key::PAD_L3),
    (KeyCode::BTN_THUMBR, Key::PAD_R3),
    (KeyCode::BTN_DPAD_UP, Key::PAD_UP),
    (KeyCode::BTN_DPAD_DOWN, Key::PAD_DOWN),
    (KeyCode::BTN_DPAD_LEFT, Key::PAD_LEFT),
    (KeyCode::BTN_DPAD_RIGHT, Key::PAD_RIGHT),
];

/// Turns one device's events into buttons.
pub struct Pad {
    axes: Vec<(AxisCode, RangeInclusive<i32>, Axis)>,
    /// X and Y are reported by an Xbox pad's letters, which the kernel's names have the other way round. `xpad`
    /// does so for dozens of makers, and only Sony's and Nintendo's drivers go by the buttons' places.
    lettered: bool,
    /// Without one, `xpad` gives the arrows of a dance mat or an arcade stick as spare buttons.
    has_hat: bool,
}

impl Pad {
    pub fn new(vendor: u16, ranges: &[(AxisCode, RangeInclusive<i32>)]) -> Self {
        let range_of = |wanted| ranges.iter().find(|(code, _)| *code == wanted).map(|(_, range)| range);
        // On many other pads Z and RZ are the right stick, and then have the range of the left.
        let is_trigger = |code| range_of(code) != range_of(AxisCode::ABS_X);
        let axis = |code| match code {
            AxisCode::ABS_X | AxisCode::ABS_HAT0X => Some(Axis::between(Some(Key::PAD_LEFT), Key::PAD_RIGHT)),
            AxisCode::ABS_Y | AxisCode::ABS_HAT0Y => Some(Axis::between(Some(Key::PAD_UP), Key::PAD_DOWN)),
            AxisCode::ABS_Z if is_trigger(code) => Some(Axis::between(None, Key::PAD_LT)),
            AxisCode::ABS_RZ if is_trigger(code) => Some(Axis::between(None, Key::PAD_RT)),
            // Over Bluetooth.
            AxisCode::ABS_BRAKE => Some(Axis::between(None, Key::PAD_LT)),
            AxisCode::ABS_GAS => Some(Axis::between(None, Key::PAD_RT)),
            _ => None,
        };
        let axes = ranges.iter().filter_map(|(code, range)| Some((*code, range.clone(), axis(*code)?)));
        Self {
            axes: axes.collect(),
            lettered: ![SONY, NINTENDO].contains(&vendor),
            has_hat: range_of(AxisCode::ABS_HAT0X).is_some(),
        }
    }

    pub fn take(&mut self, event: InputEvent, buttons: Buttons) {
        match event.destructure() {
            EventSummary::Key(_, code, value @ (0 | 1)) => {
                let code = match code {
                    KeyCode::BTN_NORTH if self.lettered => KeyCode::BTN_WEST,
                    KeyCode::BTN_WEST if self.lettered => KeyCode::BTN_NORTH,
                    KeyCode::BTN_TRIGGER_HAPPY1 if !self.has_hat => KeyCode::BTN_DPAD_LEFT,
                    KeyCode::BTN_TRIGGER_HAPPY2 if !self.has_hat => KeyCode::BTN_DPAD_RIGHT,
                    KeyCode::BTN_TRIGGER_HAPPY3 if !self.has_hat => KeyCode::BTN_DPAD_UP,
                    KeyCode::BTN_TRIGGER_HAPPY4 if !self.has_hat => KeyCode::BTN_DPAD_DOWN,
                    other => other,
                };
                for &(_, key) in BUTTONS.iter().filter(|(known, _)| *known == code) {
                    buttons(key, value == 1);
                }
            }
            EventSummary::AbsoluteAxis(_, code, value) => {
                for (_, range, axis) in self.axes.iter_mut().filter(|(known, ..)| *known == code) {
                    let [least, most] = [*range.start() as f32, *range.end() as f32];
                    let share = (value as f32 - least) / (most - least);
                    let is_trigger = axis.keys[0].is_none();
                    axis.tilt(if is_trigger { share } else { 2.0 * share - 1.0 }, buttons);
                }
            }
            _ => {}
        }
    }
}

pub(in crate::platform) fn listen(inbox: Inbox) {
    thread::spawn(move || {
        let (mut readers, mut seen, mut searches) = (Vec::<(_, u8, thread::JoinHandle<()>)>::new(), None, 0);
        loop {
            // A new device can be opened only once the system has set its permissions, so look twice.
            let changed = Path::new(DEVICES).metadata().and_then(|folder| folder.modified()).ok();
            searches = if std::mem::replace(&mut seen, changed) == changed { 2.min(searches + 1) } else { 0 };
            if searches < 2 {
                readers.retain(|(.., reader)| !reader.is_finished());
                for (path, device) in evdev::enumerate() {
                    let is_pad =
                        device.supported_keys().is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH));
                    if is_pad && readers.iter().all(|(known, ..)| *known != path) {
                        let is_free = |number: &u8| readers.iter().all(|(_, taken, _)| taken != number);
                        let (inbox, number) = (inbox.clone(), (0..PADS).find(is_free).unwrap_or(0));
                        readers.push((path, number, thread::spawn(move || read(device, number, inbox))));
                    }
                }
            }
            thread::sleep(SEARCH_INTERVAL);
        }
    });
}

fn read(mut device: Device, number: u8, mut inbox: Inbox) {
    let axes = device.get_absinfo().into_iter().flatten();
    let ranges: Vec<_> = axes.map(|(code, axis)| (code, axis.minimum()..=axis.maximum())).collect();
    let mut pad = Pad::new(device.input_id().vendor(), &ranges);
    while let Ok(events) = device.fetch_events() {
        for event in events {
            pad.take(event, &mut |key, down| inbox.button(key.on_pad(number), down));
        }
    }
    inbox.unplugged(number);
}
