//! The club that the desktop game runs for the people in the room.

use super::Services;
use crate::protocol::Address;

#[derive(Default)]
pub struct OwnClub {
    /// While it is open: where the game reaches it, and where the network does.
    addresses: Option<(Address, Address)>,
}

impl Services {
    /// The address to put in a link or a QR code. The game reaches its own club on loopback, which nobody else can.
    pub fn address_for_friends(&self, club: &Address) -> Address {
        let own = self.own_club.addresses.as_ref().filter(|(here, _)| here == club);
        own.map_or(club, |(_, on_the_network)| on_the_network).clone()
    }
}
