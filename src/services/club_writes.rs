//! Follows each write to a club to its end, whether or not the screen that asked for it is still there.

use super::Services;
use super::club_client::Answer;
use super::club_errors::ClubError;
use crate::platform::{Job, Transfer};
use crate::protocol::Address;

/// Something at a club, by its id.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Show(String),
    /// A player's entry on a show's board.
    Score {
        show: String,
        player: String,
    },
    Comment(u64),
}

/// Two that are equal are never under way at one club at once.
#[derive(Clone, Debug, PartialEq)]
pub enum Write {
    /// By a name or by a recovery code.
    Join,
    Rename,
    Leave {
        token: String,
    },
    Comment {
        show: String,
    },
    Follow {
        player: String,
        follows: bool,
    },
    Delete(Subject),
    Report(Subject),
    Host {
        chart_hash: String,
    },
    OpenRoom,
    /// Of a room's next song.
    Pick,
}

#[derive(Clone)]
pub enum Status {
    /// With how much of it has gone up.
    Pending(Transfer),
    /// With the id of what it has created, if anything.
    Done(Option<String>),
    Failed(ClubError),
}

struct Entry {
    club: Address,
    write: Write,
    status: Status,
    /// Whether the screen on top has had a frame in which to take its end.
    was_offered: bool,
}

#[derive(Default)]
pub struct Writes(Vec<Entry>);

impl Writes {
    fn place_of(&self, club: &Address, write: &Write) -> Option<usize> {
        self.0.iter().position(|entry| entry.club == *club && entry.write == *write)
    }

    pub fn is_pending(&self, club: &Address, write: &Write) -> bool {
        self.place_of(club, write).is_some_and(|place| matches!(self.0[place].status, Status::Pending(_)))
    }

    /// Gives a write's end once, for the screen to show. An end that no screen takes becomes a notice.
    pub fn take_status(&mut self, club: &Address, write: &Write) -> Option<Status> {
        let place = self.place_of(club, write)?;
        Some(match &self.0[place].status {
            pending @ Status::Pending(_) => pending.clone(),
            _ => self.0.remove(place).status,
        })
    }
}

impl Write {
    /// Whether an error says that the token in use is of no more use. A deletion is also forbidden to others.
    fn ends_membership(&self, error: &ClubError) -> bool {
        match self {
            Self::Join | Self::Leave { .. } => false,
            Self::Delete(_) => error.is_unknown_token(),
            _ => error.is_stranger(),
        }
    }
}

/// What is done with a club's answer. It gives the id of what was created, if anything.
type Settle = Box<dyn FnOnce(&mut Services, Answer<Vec<u8>>) -> Answer<Option<String>>>;

impl Services {
    /// Does nothing while an equal write is pending, so a double tap sends one. `upload` follows `request`.
    pub(super) fn write_to_club(
        &mut self,
        (club, write): (&Address, Write),
        (request, upload): (Job<Answer<Vec<u8>>>, Transfer),
        settle: Settle,
    ) {
        if self.club.writes.is_pending(club, &write) {
            return;
        }
        self.club.writes.take_status(club, &write);
        let (club, token, status) = (club.clone(), self.client(club).token, Status::Pending(upload));
        self.club.writes.0.push(Entry {
            club: club.clone(),
            write: write.clone(),
            status,
            was_offered: false,
        });
        self.errand(async move {
            let answer = request.finish().await;
            move |services: &mut Self| {
                let status = settle(services, answer).map_or_else(Status::Failed, Status::Done);
                match &status {
                    Status::Done(_) if !matches!(write, Write::Report(_)) => services.club.changes += 1,
                    Status::Failed(error) if write.ends_membership(error) => {
                        services.club.refused.push(token)
                    }
                    _ => {}
                }
                if let Some(place) = services.club.writes.place_of(&club, &write) {
                    services.club.writes.0[place].status = status;
                }
            }
        });
    }

    pub(super) fn tell_of_ended_writes(&mut self) {
        self.club.writes.0.retain_mut(|entry| {
            match &entry.status {
                Status::Pending(_) => return true,
                _ if !std::mem::replace(&mut entry.was_offered, true) => return true,
                Status::Done(_) => self.notices.add(entry.write.success()),
                Status::Failed(error) => self.notices.add(entry.write.failure(error)),
            }
            false
        });
    }
}
