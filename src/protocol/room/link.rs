//! A room's code, and the link to it.

use crate::protocol::Address;
use crate::protocol::address::club_and_parameter;

pub const CODE_LENGTH: usize = 5;
/// With no vowels, so that no code is a word.
pub const CODE_LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomLink {
    pub club: Address,
    pub code: String,
}

impl RoomLink {
    /// `None` for a text that is no such link.
    pub fn read(link: &str) -> Option<Self> {
        club_and_parameter(link, "room=").map(|(club, code)| Self::to(club, code))
    }

    /// Takes a code as people type it, in any case and with spaces or dashes.
    pub fn to(club: Address, code: &str) -> Self {
        let letters = code.chars().filter(char::is_ascii_alphanumeric).take(CODE_LENGTH);
        Self { club, code: letters.map(|letter| letter.to_ascii_uppercase()).collect() }
    }

    pub fn url(&self) -> String {
        format!("{}/?room={}", self.club.as_str(), self.code)
    }

    pub fn socket_url(&self) -> String {
        format!("{}/api/rooms/{}", self.club.as_str().replacen("http", "ws", 1), self.code)
    }
}
