//! The club's screens, and what the rest of the game knows of a visit.

mod account;
pub mod courier;
mod door;
mod former;
mod foyer;
mod guest_book;
mod hosting;
mod inbox;
mod question;
mod recovery;
mod remote;
mod standing;
mod visit;

pub use foyer::Foyer;
pub use hosting::Hosting;
pub use recovery::asks_before_remembering;
pub use standing::Standing;
pub use visit::Visit;

use std::cell::Cell;
use std::rc::Rc;
use std::task::Poll;

use super::song_list::SongList;
use super::{Next, Session, go};
use crate::club::{Address, ShowLink};
use crate::platform::client::{Answer, Client, Download, Trouble};
use crate::platform::{Job, Show};
use crate::progress::{Membership, Text};
use crate::round::Rules;

/// A visit to a show, which lasts through its rounds.
pub struct Stay {
    pub link: ShowLink,
    pub rules: Rules,
    /// Once it has been fetched.
    pub show: Option<Show>,
    /// Until then, if it is on its way.
    pub coming: Option<(Job<Answer<Show>>, Download)>,
}

impl Stay {
    pub fn fetch(&mut self, client: Client) -> (Job<Answer<Show>>, Download) {
        self.coming.take().unwrap_or_else(|| {
            let (known, id, download) = (self.show.clone(), self.link.show.clone(), Download::default());
            let song = download.clone();
            let work = async move {
                match known {
                    Some(show) => Ok(show),
                    None => client.fetch_show(id, song).await,
                }
            };
            (Job::new(work), download)
        })
    }

    /// A failure is told when the player presses Play, and it is tried again.
    fn look_in(&mut self) {
        if let Some(answer) = self.coming.as_mut().and_then(|(job, _)| job.poll()) {
            (self.show, self.coming) = (answer.ok(), None);
        }
    }
}

impl Session {
    /// Who the player is at a club: the first of their names there that it has not refused.
    fn member_at(&self, club: &Address) -> Option<&Membership> {
        let mut names = self.save().memberships.iter().filter(|member| member.club == club.as_str());
        names.find(|member| !self.courier.is_stranger(member))
    }

    pub(super) fn client(&self, club: &Address) -> Client {
        let token = self.member_at(club).map(|member| member.token.clone()).unwrap_or_default();
        Client { address: club.clone(), token }
    }

    pub(super) fn club_address(&self) -> Option<Address> {
        Address::read(self.club.as_deref().unwrap_or(self.settings().text(Text::CLUB))).ok()
    }

    /// Takes a refusal of the player's token, after which they are asked for a name again.
    fn note_refusal(&mut self, club: &Address, trouble: &mut Option<Trouble>) {
        if trouble.take_if(|trouble| trouble.is_stranger()).is_some() {
            let token = self.client(club).token;
            self.courier.note_stranger(&token);
        }
    }

    /// For a request whose answer must reach the save, even if the player has left the screen by then.
    fn see_through<T: 'static>(
        &mut self,
        job: Job<Answer<T>>,
        apply: impl FnOnce(&mut Self, T) -> Answer<()> + 'static,
    ) -> Job<Answer<()>> {
        let outcome = Rc::new(Cell::new(None));
        let told = Rc::clone(&outcome);
        self.errand(async {
            let answer = job.finish().await;
            move |session: &mut Self| told.set(Some(answer.and_then(|value| apply(session, value))))
        });
        Job::new(std::future::poll_fn(move |_| outcome.take().map_or(Poll::Pending, Poll::Ready)))
    }

    /// Where a round is left for.
    pub(super) fn way_back(&self) -> Next {
        self.stay.as_ref().map_or_else(|| go(SongList::default()), |stay| go(Visit::to(stay.link.clone())))
    }
}
