//! What a save knows of clubs: who the player is at each, and the runs that are still to be sent.

use std::collections::BTreeMap;

use super::Save;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Membership {
    /// The club's address. The token goes nowhere else.
    pub club: String,
    pub id: String,
    pub name: String,
    pub token: String,
    /// The latest news that the player has seen.
    pub seen: u64,
    /// By purse, the key of a claim whose answer has not come. It is sent again until that does.
    pub claims: BTreeMap<String, String>,
    /// Whether the player's own rounds stay off the club's boards.
    pub keeps_runs: bool,
    /// By the album's shows, the best score that has gone to the outbox.
    pub offered: BTreeMap<String, u64>,
    /// It is not stored, since other pages could read the token there.
    pub for_this_visit: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unsent {
    pub club: String,
    pub show: String,
    pub replay: String,
    /// The code of the room in which it was played, and the number of its take there.
    pub room: Option<String>,
    pub take: Option<u32>,
}

crate::stored!(Membership: club, id, name, token, seen, claims, keeps_runs, offered);
crate::stored!(Unsent: club, show, replay, room, take);

impl Unsent {
    /// The key of its replay in the store. `None` if the save has been given one that is no name for a file.
    pub fn stored_name(&self) -> Option<String> {
        self.replay
            .bytes()
            .all(|letter| letter.is_ascii_alphanumeric())
            .then(|| format!("unsent-{}", self.replay))
    }
}

impl Save {
    pub fn membership(&self, club: &str) -> Option<&Membership> {
        self.memberships.iter().find(|membership| membership.club == club)
    }

    pub fn membership_mut(&mut self, token: &str) -> Option<&mut Membership> {
        self.memberships.iter_mut().find(|membership| membership.token == token)
    }

    /// Makes it the one in use at its club. Any other stays behind it, since a token cannot be got again.
    pub fn join(&mut self, member: Membership) {
        let known =
            self.memberships.iter().position(|ours| ours.token == member.token && ours.club == member.club);
        let seen = member.seen;
        let member = known.map_or(member, |place| self.memberships.remove(place));
        self.memberships.insert(0, Membership { seen: seen.max(member.seen), ..member });
    }

    /// For a club that is known to be the same one at another address.
    pub fn follow_club(&mut self, from: &str, to: &str) {
        let (members, runs) = (self.memberships.iter_mut(), self.unsent.iter_mut());
        for club in members.map(|member| &mut member.club).chain(runs.map(|run| &mut run.club)) {
            if club == from {
                *club = to.into();
            }
        }
    }

    /// Does nothing while the purse has one open.
    pub fn open_claim(&mut self, token: &str, purse: &str, key: &str) {
        if let Some(membership) =
            self.membership_mut(token).filter(|membership| !membership.claims.contains_key(purse))
        {
            membership.claims.insert(purse.into(), key.into());
        }
    }

    /// Pays a claim's coins, unless another window or an earlier answer has. Says whether it did.
    pub fn settle_claim(&mut self, token: &str, purse: &str, key: &str, coins: u32) -> bool {
        let is_open =
            |membership: &&mut Membership| membership.claims.get(purse).is_some_and(|open| open == key);
        let Some(membership) = self.membership_mut(token).filter(is_open) else { return false };
        membership.claims.remove(purse);
        self.earn(coins);
        true
    }

    /// The other's come first.
    pub(super) fn merge_memberships(&mut self, other: &Self) {
        for theirs in other.memberships.iter().rev() {
            // A claim is paid into the save that made it.
            self.join(Membership { claims: BTreeMap::new(), ..theirs.clone() });
        }
        // A club knows a run again, so it does no harm that both devices send it.
        for run in &other.unsent {
            if !self.unsent.contains(run) {
                self.unsent.push(run.clone());
            }
        }
    }
}
