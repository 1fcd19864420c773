//! Gamepads, read on threads of their own. Their buttons become keys, and the left stick the direction pad.

#[cfg_attr(target_os = "linux", path = "evdev.rs")]
#[cfg_attr(not(target_os = "linux"), path = "gilrs.rs")]
mod driver;

#[cfg(target_os = "linux")]
pub use driver::Pad;
pub(super) use driver::listen;

use crate::controls::Key;

/// A stick or a trigger goes down past the first, and comes up below the second, so that it cannot flutter.
const PRESSED: f32 = 0.6;
const RELEASED: f32 = 0.4;

/// Is told of each button that goes down (`true`) or up.
type Buttons<'a> = &'a mut dyn FnMut(Key, bool);

/// An axis as two buttons.
struct Axis {
    keys: [Option<Key>; 2],
    down: [bool; 2],
}

impl Axis {
    fn between(negative: Option<Key>, positive: Key) -> Self {
        Self { keys: [negative, Some(positive)], down: [false; 2] }
    }

    /// `position` runs from -1 to 1.
    fn tilt(&mut self, position: f32, buttons: Buttons) {
        for ((key, down), reach) in self.keys.iter().zip(&mut self.down).zip([-position, position]) {
            let now = reach > if *down { RELEASED } else { PRESSED };
            if let Some(key) = key.filter(|_| std::mem::replace(down, now) != now) {
                buttons(key, now);
            }
        }
    }
}
