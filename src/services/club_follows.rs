//! Whom the player follows at a club.

use super::Services;
use super::club_client::Answer;
use super::club_writes::Write;
use crate::platform::Transfer;
use crate::protocol::wire::{Follows, Friend};
use crate::protocol::{Address, escaped};

/// A second press within so many seconds is a double tap's, which would undo the first.
const DOUBLE_TAP: f64 = 0.4;

#[derive(Default)]
pub struct Following {
    /// By token, as the clubs last gave them.
    lists: Vec<(String, Vec<Friend>)>,
    last_press: Option<f64>,
    /// Grows with each change, so that an answer from before it is dropped.
    changes: u32,
}

impl Following {
    fn note(&mut self, token: String, Follows { players }: Follows) {
        self.lists.retain(|(known, _)| *known != token);
        self.lists.push((token, players));
    }
}

impl Services {
    /// `None` until the club has told.
    pub fn followed_at(&self, club: &Address) -> Option<&[Friend]> {
        let token = &self.member_at(club)?.token;
        self.club.following.lists.iter().find(|(known, _)| known == token).map(|(_, list)| &list[..])
    }

    pub fn follows(&self, club: &Address, player: &str) -> bool {
        self.followed_at(club).is_some_and(|list| list.iter().any(|friend| friend.id == player))
    }

    /// A screen reads the list, and hands it over with the [`Self::follow_changes`] from before it asked.
    pub fn note_follows(&mut self, club: &Address, follows: Follows, asked_at: u32) {
        if asked_at == self.follow_changes() {
            let token = self.client(club).token;
            self.club.following.note(token, follows);
        }
    }

    pub fn follow_changes(&self) -> u32 {
        self.club.following.changes
    }

    /// Follows a player, or stops. `seconds` is the time of the press.
    pub fn flip_follow(&mut self, club: &Address, player: &str, seconds: f64) {
        if self.club.following.last_press.replace(seconds).is_some_and(|last| seconds - last < DOUBLE_TAP) {
            return;
        }
        let (client, follows) = (self.client(club), !self.follows(club, player));
        let path = format!("me/follows/{}", escaped(player));
        let request = client.send(if follows { "PUT" } else { "DELETE" }, &path, Vec::new());
        let settle = move |services: &mut Self, answer: Answer<Vec<u8>>| {
            let list = client.read(&answer?)?;
            services.club.following.changes += 1;
            services.club.following.note(client.token, list);
            Ok(None)
        };
        let write = Write::Follow { player: player.into(), follows };
        self.write_to_club((club, write), (request, Transfer::default()), Box::new(settle));
    }
}
