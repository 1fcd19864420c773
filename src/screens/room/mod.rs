//! A live room's screens, apart from its round. The room itself is `Services::room`.

mod company;
mod emotes;
mod entrance;
mod invite;
mod lobby;
mod offer;
mod people;
mod places;
mod podium;
mod programme;
mod readiness;
mod show_picker;

pub use entrance::Entrance;

use crate::protocol::names;
use crate::protocol::room::{Attendee, Room};
use crate::services::Services;
use crate::services::room::Visit;
use crate::words;

/// While the player is in a room.
fn inside(services: &Services) -> Option<(&Visit, &Room)> {
    let visit = services.room.as_deref().filter(|visit| visit.farewell.is_none())?;
    Some((visit, visit.room.as_ref()?))
}

/// The same, for a screen that covers the lobby. It must leave once a song has started with the player in it.
fn at_leisure(services: &Services) -> Option<(&Visit, &Room)> {
    inside(services).filter(|(visit, room)| {
        room.running_take()
            .is_none_or(|take| take.number == visit.done_with || take.place_of(&visit.me).is_none())
    })
}

fn name_of(attendee: &Attendee, room: &Room) -> String {
    names::among((&attendee.id, &attendee.name), room.attendees.iter().map(|it| (&*it.id, &*it.name)))
}

/// By seat.
fn part_names() -> [&'static str; 3] {
    [words::room::vocals(), words::room::drums(), words::room::guitar()]
}

/// Leaves out those that are empty.
fn joined(parts: &[&str], between: &str) -> String {
    Vec::from_iter(parts.iter().copied().filter(|part| !part.is_empty())).join(between)
}
