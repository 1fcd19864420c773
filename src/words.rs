//! All that the game says to a player. The build makes a function of each message in `assets/messages/en/`.

use std::fmt::{self, Display, Formatter};

/// For a table that is made before the words are asked for.
pub type Message = fn() -> &'static str;

include!(concat!(env!("OUT_DIR"), "/words.rs"));

/// A message as a `String`, for `json/`. The build reads JSON before these functions exist, and has its own `say`.
macro_rules! say {
    ($topic:ident::$name:ident($($value:expr),*)) => {
        String::from($crate::words::$topic::$name($($value),*))
    };
}
pub(crate) use say;

/// A number with commas between its thousands.
pub struct Grouped(pub u64);

impl Display for Grouped {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self.0 {
            ..1000 => write!(f, "{}", self.0),
            _ => write!(f, "{},{:03}", Self(self.0 / 1000), self.0 % 1000),
        }
    }
}
