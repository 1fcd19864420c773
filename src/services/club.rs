//! Who the player is at each club: joining, coming back by a recovery code, renaming and leaving.

use std::rc::Rc;

use super::club_boards::EarlierBests;
use super::club_client::{Answer, Client};
use super::club_errors::ClubError;
use super::club_follows::Following;
use super::club_posts::Posts;
use super::club_writes::{Write, Writes};
use super::outbox::{self, Outbox};
use super::room::OwnSongs;
use super::{Prompt, Services};
use crate::json::Value;
use crate::platform::{Network, Transfer};
use crate::progress::{Membership, Text};
use crate::protocol::Address;
use crate::protocol::wire::{Joined, Player};

pub struct Club {
    /// The address that the page or a link has named. It comes before the player's own.
    pub named: Option<String>,
    /// The origins of the pages around this one.
    pub framed_by: Vec<String>,
    pub outbox: Outbox,
    pub writes: Writes,
    pub posts: Posts,
    pub(super) following: Following,
    pub(super) earlier_bests: EarlierBests,
    /// Grows whenever the player has changed what a club would show, so that screens know to ask again.
    pub changes: u32,
    /// Tokens that their clubs do not know, or have banned.
    pub(super) refused: Vec<String>,
    /// The sounds that the player has sent for a room's song.
    pub(super) own_songs: OwnSongs,
    network: Rc<dyn Network>,
}

impl Club {
    pub(super) fn new(network: Rc<dyn Network>, framed_by: Vec<String>) -> Self {
        let (named, outbox, writes, posts, changes, refused, own_songs) = Default::default();
        let (following, earlier_bests) = Default::default();
        Self {
            named,
            framed_by,
            outbox,
            writes,
            posts,
            following,
            earlier_bests,
            changes,
            refused,
            own_songs,
            network,
        }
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
        names.find(|member| !self.club.refused.contains(&member.token))
    }

    pub fn client(&self, club: &Address) -> Client {
        self.club.client(club, self.member_at(club).map_or("", |member| &member.token))
    }

    pub fn club_address(&self) -> Option<Address> {
        Address::read(self.club.named.as_deref().unwrap_or(self.settings().text(Text::CLUB))).ok()
    }

    /// Makes it the club that the player goes to.
    pub fn settle_at(&mut self, club: &Address) {
        let (ends_with_the_game, club) = (self.own_club.is_run_at(club), club.as_str().to_owned());
        self.club.named = Some(club.clone());
        if !ends_with_the_game {
            self.set(move |settings| settings.write(Text::CLUB, &club));
        }
    }

    /// After the club has refused the player's token, they are asked for a name again.
    pub fn give_up_token(&mut self, club: &Address) {
        self.club.refused.push(self.client(club).token);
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
    }

    pub fn join_club(&mut self, name: String, club: &Address) {
        let client = self.client(club);
        let request = client.send_json("POST", "players", Value::object([("name", name.as_str().into())]));
        let settle = move |services: &mut Self, answer: Answer<Vec<u8>>| {
            let Joined { id, token } = client.read(&answer?)?;
            if token.is_empty() {
                return Err(client.not_a_club());
            }
            services.admit(Membership { id, token, name, ..Membership::default() }, &client.address);
            Ok(None)
        };
        self.write_to_club((club, Write::Join), (request, Transfer::default()), Box::new(settle));
    }

    pub fn recover_name(&mut self, code: &str, club: &Address) {
        let client = self.club.client(club, &token_in(code));
        let request = client.send("GET", "me", Vec::new());
        let settle = move |services: &mut Self, answer: Answer<Vec<u8>>| {
            let answer =
                answer.map_err(|error| if error.is_unknown_token() { ClubError::UnknownCode } else { error });
            let Player { id, name } = client.read(&answer?)?;
            if id.is_empty() {
                return Err(client.not_a_club());
            }
            services.admit(
                Membership { id, name, token: client.token, ..Membership::default() },
                &client.address,
            );
            Ok(None)
        };
        self.write_to_club((club, Write::Join), (request, Transfer::default()), Box::new(settle));
    }

    pub fn rename_at_club(&mut self, name: String, club: &Address) {
        let client = self.client(club);
        let request = client.send_json("PUT", "me", Value::object([("name", name.as_str().into())]));
        let settle = move |services: &mut Self, answer: Answer<Vec<u8>>| {
            client.read::<Player>(&answer?)?;
            services.save_store.commit(move |save| {
                if let Some(member) = save.membership_mut(&client.token) {
                    member.name.clone_from(&name);
                }
            });
            Ok(None)
        };
        self.write_to_club((club, Write::Rename), (request, Transfer::default()), Box::new(settle));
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
        let request = self.club.client(club, &member.token).send("DELETE", "me", Vec::new());
        let write = Write::Leave { token: member.token.clone() };
        let settle = move |services: &mut Self, answer: Answer<Vec<u8>>| {
            // A club that does not know the token has nothing left to delete.
            if let Some(error) = answer.err().filter(|error| !error.is_unknown_token()) {
                return Err(error);
            }
            // Its runs are not to be sent under a later name.
            if services.save().membership(&member.club).is_some_and(|latest| latest.token == member.token) {
                outbox::drop_runs(services, &member.club, 0);
            }
            services
                .save_store
                .commit(move |save| save.memberships.retain(|known| known.token != member.token));
            Ok(None)
        };
        self.write_to_club((club, write), (request, Transfer::default()), Box::new(settle));
    }
}
