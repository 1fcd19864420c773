//! The club that the desktop game runs for the people in the room.

use super::Services;
use crate::json::{self, Field, Stored};
use crate::platform::{Server, ServerNews};
use crate::progress::Text;
use crate::protocol::{Address, Doors};
use crate::words;

#[derive(Default)]
pub struct OwnClub {
    server: Option<Box<dyn Server>>,
    /// While it is open.
    pub doors: Option<Doors>,
    /// Whether its address is another than last time.
    pub has_moved: bool,
    /// Why it has not opened, or has closed by itself.
    pub failure: Option<String>,
    /// The latest that the server has said, other than of its doors.
    last_words: Option<String>,
    /// Which of its addresses on the network friends are given.
    pub choice: usize,
    /// Whether its page is to be shown.
    pub is_asked_for: bool,
}

impl OwnClub {
    /// Whether it is open, or about to be.
    pub fn is_running(&self) -> bool {
        self.server.is_some()
    }

    /// Where the game reaches it. That is on loopback, so the player's token outlasts a change of network.
    pub fn here(&self) -> Option<Address> {
        Address::read(&self.doors.as_ref()?.here).ok()
    }

    pub fn on_the_network(&self) -> Option<Address> {
        let addresses = &self.doors.as_ref()?.on_the_network;
        Address::read(&addresses[self.choice.checked_rem(addresses.len())?]).ok()
    }

    /// Whether that club ends with the game.
    pub fn is_run_at(&self, club: &Address) -> bool {
        self.doors.as_ref().is_some_and(|doors| !doors.is_borrowed && doors.here == club.as_str())
    }
}

impl Services {
    /// The address to put in a link or a QR code. The game reaches its own club on loopback, which nobody else can.
    pub fn address_for_friends(&self, club: &Address) -> Address {
        let is_own = self.own_club.here().as_ref() == Some(club);
        self.own_club.on_the_network().filter(|_| is_own).unwrap_or_else(|| club.clone())
    }

    /// The other way, for a link to the player's own club that has come back to them.
    pub fn link_for_self(&self, link: &str) -> String {
        let brought_home = |doors: &Doors| {
            let rest = doors.on_the_network.iter().find_map(|address| link.trim().strip_prefix(address))?;
            (rest.is_empty() || rest.starts_with(['/', '?'])).then(|| doors.here.clone() + rest)
        };
        self.own_club.doors.as_ref().and_then(brought_home).unwrap_or_else(|| link.into())
    }

    /// Opens it to the network, unless it is open, and makes it the player's club while it lasts.
    pub fn open_own_club(&mut self) {
        if let Some(here) = self.own_club.here() {
            self.settle_at(&here);
        } else if !self.own_club.is_running() {
            self.own_club = match self.desktop.serve() {
                Ok(server) => OwnClub { server: Some(server), ..OwnClub::default() },
                Err(error) => {
                    OwnClub { failure: Some(words::hosting::not_opened(error)), ..OwnClub::default() }
                }
            };
        }
    }

    pub fn close_own_club(&mut self) {
        let here = std::mem::take(&mut self.own_club).here();
        if self.room.as_ref().is_some_and(|visit| Some(&visit.link.club) == here.as_ref()) {
            self.leave_room();
        }
        self.club.named.take_if(|named| Some(named.as_str()) == here.as_ref().map(Address::as_str));
    }

    pub(super) fn keep_up_with_own_club(&mut self) {
        while let Some(news) = self.own_club.server.as_mut().and_then(|server| server.take_news()) {
            match news {
                ServerNews::Line(line) => {
                    match json::read(line.as_bytes()).and_then(|value| Doors::read(Field::root(&value))) {
                        Ok(doors) => self.note_doors(doors),
                        Err(_) => self.own_club.last_words = Some(line),
                    }
                }
                ServerNews::Ended => self.note_end(),
            }
        }
    }

    fn note_doors(&mut self, doors: Doors) {
        let is_first = self.own_club.doors.replace(doors).is_none();
        self.own_club.last_words = None;
        let Some(here) = self.own_club.here().filter(|_| is_first) else { return };
        let (former, now) = (self.settings().text(Text::OWN_CLUB).to_owned(), here.as_str().to_owned());
        if former != now {
            self.own_club.has_moved = !former.is_empty();
            self.save_store.commit(move |save| {
                save.follow_club(&former, &now);
                save.settings.write(Text::OWN_CLUB, &now);
            });
        }
        self.settle_at(&here);
        self.club.changes += 1;
        self.club.outbox.hurry();
    }

    fn note_end(&mut self) {
        let cause = self.own_club.last_words.take().unwrap_or_else(|| words::hosting::stopped().into());
        let failure = if self.own_club.doors.is_some() {
            self.notices.add(words::hosting::closed());
            words::hosting::ended(cause)
        } else {
            words::hosting::not_opened(cause)
        };
        self.close_own_club();
        self.own_club.failure = Some(failure);
    }
}
