//! Who the player is at each club: joining, coming back by a recovery code, and leaving.

use std::cell::Cell;
use std::rc::Rc;
use std::task::Poll;

use super::club_client::{Answer, Client, Trouble};
use super::outbox::{self, Outbox};
use super::{Prompt, Services};
use crate::json::Value;
use crate::platform::{Job, Network};
use crate::progress::{Membership, Text};
use crate::protocol::Address;
use crate::protocol::wire::{Joined, Player};
use crate::words;

pub struct Club {
    /// The address that the page or a link has named. It comes before the player's own.
    pub named: Option<String>,
    /// The origins of the pages around this one.
    pub framed_by: Vec<String>,
    pub outbox: Outbox,
    network: Rc<dyn Network>,
}

impl Club {
    pub(super) fn new(network: Rc<dyn Network>, framed_by: Vec<String>) -> Self {
        Self { named: None, framed_by, outbox: Outbox::default(), network }
    }

    pub fn client(&self, address: &Address, token: &str) -> Client {
        Client { address: address.clone(), token: token.into(), network: Rc::clone(&self.network) }
    }

    /// Where games share one origin, each is shown in a frame, and can read what the others store.
    pub(super) fn asks_before_remembering(&self, club: &str) -> bool {
        let is_the_club = |origin: &String| {
            club.strip_prefix(origin).is_some_and(|path| path.is_empty() || path.starts_with('/'))
        };
        !self.framed_by.iter().all(is_the_club)
    }
}

/// The token that a recovery code stands for, however it was written down.
fn token_in(code: &str) -> String {
    let letter = |typed: char| match typed.to_ascii_lowercase() {
        'o' => '0',
        'i' | 'l' => '1',
        other => other,
    };
    code.chars().filter(char::is_ascii_alphanumeric).map(letter).collect()
}

impl Services {
    /// Who the player is at a club: the first of their names there that it has not refused.
    pub fn member_at(&self, club: &Address) -> Option<&Membership> {
        let mut names = self.save().memberships.iter().filter(|member| member.club == club.as_str());
        names.find(|member| !self.club.outbox.is_stranger(member))
    }

    pub fn client(&self, club: &Address) -> Client {
        self.club.client(club, self.member_at(club).map_or("", |member| &member.token))
    }

    pub fn club_address(&self) -> Option<Address> {
        Address::read(self.club.named.as_deref().unwrap_or(self.settings().text(Text::CLUB))).ok()
    }

    /// Makes it the club that the player goes to.
    pub fn settle_at(&mut self, club: &Address) {
        let club = club.as_str().to_owned();
        self.club.named = Some(club.clone());
        self.set(move |settings| settings.write(Text::CLUB, &club));
    }

    /// Takes a refusal of the player's token, after which they are asked for a name again.
    pub fn note_refusal(&mut self, club: &Address, trouble: &mut Option<Trouble>) {
        if trouble.take_if(|trouble| trouble.is_stranger()).is_some() {
            let token = self.client(club).token;
            self.club.outbox.note_stranger(&token);
        }
    }

    /// For a request whose answer must reach the save, even if the player has left the screen by then.
    pub fn see_through<T: 'static>(
        &mut self,
        job: Job<Answer<T>>,
        apply: impl FnOnce(&mut Self, T) -> Answer<()> + 'static,
    ) -> Job<Answer<()>> {
        let outcome = Rc::new(Cell::new(None));
        let told = Rc::clone(&outcome);
        self.errand(async {
            let answer = job.finish().await;
            move |services: &mut Self| told.set(Some(answer.and_then(|value| apply(services, value))))
        });
        Job::new(std::future::poll_fn(move |_| outcome.take().map_or(Poll::Pending, Poll::Ready)))
    }

    fn admit(&mut self, member: Membership, club: &Address) {
        let for_this_visit = self.club.asks_before_remembering(club.as_str());
        let member = Membership { club: club.as_str().into(), for_this_visit, ..member };
        self.settle_at(club);
        self.save_store.commit(move |save| save.join(member.clone()));
        if let Some(member) = self.save().membership(club.as_str()).filter(|member| member.for_this_visit) {
            self.prompts.push_back(Prompt::ShowRecoveryCode(member.clone()));
        }
        self.club.outbox.hurry();
        self.club.outbox.deliveries += 1;
    }

    pub fn join_club(&mut self, name: String, club: Address) -> Job<Answer<()>> {
        let client = self.client(&club);
        let job = client.post("players", Value::object([("name", name.as_str().into())]));
        self.see_through(job, move |services, Joined { id, token }| {
            if token.is_empty() {
                return Err(client.no_club());
            }
            services.admit(Membership { id, token, name, ..Membership::default() }, &club);
            Ok(())
        })
    }

    pub fn recover_name(&mut self, code: &str, club: Address) -> Job<Answer<()>> {
        let client = self.club.client(&club, &token_in(code));
        let asked = client.get("me");
        let job = Job::new(async {
            asked.finish().await.map_err(|trouble| match trouble.status {
                401 => Trouble { cause: words::club::club_knows_no().into(), ..trouble },
                _ => trouble,
            })
        });
        self.see_through(job, move |services, Player { id, name }| {
            if id.is_empty() {
                return Err(client.no_club());
            }
            services.admit(Membership { id, name, token: client.token, ..Membership::default() }, &club);
            Ok(())
        })
    }

    pub fn remember_tokens(&mut self, tokens: Vec<String>) {
        self.save_store.commit(move |save| {
            for member in save.memberships.iter_mut().filter(|member| tokens.contains(&member.token)) {
                member.for_this_visit = false;
            }
        });
    }

    /// Deletes one of the player's names at a club, with all that the club has under it.
    pub fn leave_club(&mut self, member: Membership, club: &Address) {
        let client = self.club.client(club, &member.token);
        let request = client.send("DELETE", "me", Vec::new());
        self.errand(async move {
            let answer = request.finish().await;
            move |services: &mut Self| {
                // A club that does not know the token has nothing left to delete.
                if let Some(trouble) = answer.err().filter(|trouble| trouble.status != 401) {
                    return services.notices.replace(trouble.cause);
                }
                // Its runs are not to be sent under a later name.
                if services.save().membership(&member.club).is_some_and(|latest| latest.token == member.token)
                {
                    outbox::drop_runs(services, &member.club, 0);
                }
                services
                    .save_store
                    .commit(move |save| save.memberships.retain(|known| known.token != member.token));
            }
        });
    }
}
