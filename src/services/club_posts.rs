//! What a player puts up at a club or takes down: shows, comments and reports.

use super::club_client::{Client, show_path};
use super::club_errors::ClubError;
use super::club_writes::{Subject, Write};
use super::outbox::fresh_key;
use super::{Services, Show};
use crate::json::Value;
use crate::platform::{Job, Transfer};
use crate::protocol::wire::Created;
use crate::protocol::{Address, ShowLink};
use crate::round::Replay;

/// The player's words on one show's page, from the first letter until the club has them.
#[derive(Clone, Default)]
pub struct CommentDraft {
    pub typed: String,
    pub sending: Option<String>,
    /// Stays while the text does, so that the club takes it once, even if an answer is lost.
    key: Option<String>,
}

#[derive(Default)]
pub struct Posts {
    drafts: Vec<(ShowLink, CommentDraft)>,
    /// A list that was fetched earlier may still have these.
    deleted: Vec<(Address, Subject)>,
}

impl Posts {
    pub fn draft(&mut self, link: &ShowLink) -> &mut CommentDraft {
        let place = self.drafts.iter().position(|(known, _)| known == link).unwrap_or(self.drafts.len());
        if place == self.drafts.len() {
            self.drafts.push((link.clone(), CommentDraft::default()));
        }
        &mut self.drafts[place].1
    }

    pub fn is_deleted(&self, club: &Address, subject: &Subject) -> bool {
        self.deleted.iter().any(|(at, deleted)| at == club && deleted == subject)
    }
}

impl CommentDraft {
    pub fn retype(&mut self, typed: String) {
        (self.typed, self.key) = (typed, None);
    }

    pub fn can_be_sent(&self) -> bool {
        self.sending.is_none() && !self.typed.trim().is_empty()
    }

    /// Puts a comment that has failed back in the field, before whatever has been typed since.
    fn take_back(&mut self, text: String, key: String) {
        if self.typed.is_empty() {
            (self.typed, self.key) = (text, Some(key));
        } else {
            self.retype(format!("{text} {}", self.typed));
        }
    }
}

impl Services {
    pub fn send_comment(&mut self, link: &ShowLink) {
        let (key, client) = (fresh_key(self.save()), self.client(&link.club));
        let draft = self.club.posts.draft(link);
        if !draft.can_be_sent() {
            return;
        }
        let (text, key) = (draft.typed.trim().to_owned(), draft.key.take().unwrap_or(key));
        *draft = CommentDraft { sending: Some(text.clone()), ..CommentDraft::default() };
        let body = Value::object([("text", text.as_str().into()), ("key", key.as_str().into())]);
        let request = client.send_json("POST", &show_path(&link.show, "/comments?limit=1"), body);
        let (write, page) = (Write::Comment { show: link.show.clone() }, link.clone());
        let settle = move |services: &mut Self, answer: Result<_, ClubError>| {
            let draft = services.club.posts.draft(&page);
            draft.sending = None;
            if answer.is_err() {
                draft.take_back(text, key);
            }
            answer.map(|_| None)
        };
        self.write_to_club((&link.club, write), (request, Transfer::default()), Box::new(settle));
    }

    /// Deletes one of a show's comments, or with `None` the show.
    pub fn delete_at_club(&mut self, link: &ShowLink, comment: Option<u64>) {
        let (subject, rest) = match comment {
            Some(id) => (Subject::Comment(id), format!("/comments/{id}")),
            None => (Subject::Show(link.show.clone()), String::new()),
        };
        let request = self.client(&link.club).send("DELETE", &show_path(&link.show, &rest), Vec::new());
        let (write, deleted) = (Write::Delete(subject.clone()), (link.club.clone(), subject));
        let settle = move |services: &mut Self, answer| match answer {
            // It has gone already, as after a deletion whose answer was lost.
            Ok(_) | Err(ClubError::Refused { status: 404, .. }) => {
                services.club.posts.deleted.push(deleted);
                Ok(None)
            }
            Err(error) => Err(error),
        };
        self.write_to_club((&link.club, write), (request, Transfer::default()), Box::new(settle));
    }

    pub fn report_at_club(&mut self, club: &Address, subject: &Subject, reason: &str) {
        let reason = ("reason", reason.into());
        let body = match subject {
            Subject::Show(id) => Value::object([("show", id.as_str().into()), reason]),
            Subject::Score { show, player } => {
                Value::object([("show", show.as_str().into()), ("player", player.as_str().into()), reason])
            }
            Subject::Comment(id) => Value::object([("comment", Value::Number(*id as f64)), reason]),
        };
        let request = (self.client(club).send_json("POST", "reports", body), Transfer::default());
        let write = Write::Report(subject.clone());
        self.write_to_club((club, write), request, Box::new(|_, answer| answer.map(|_| None)));
    }

    /// `write` is the [`Write::Host`] of the show's chart.
    pub fn host_show(&mut self, club: &Address, write: Write, show: Show, replay: Replay) {
        let (client, upload) = (self.client(club), Transfer::default());
        let request = Client::publish(client.clone(), show, replay, self.save().band.clone(), upload.clone());
        let settle =
            move |_: &mut Self, answer: Result<Vec<u8>, _>| Ok(Some(client.read::<Created>(&answer?)?.id));
        self.write_to_club((club, write), (Job::new(request), upload), Box::new(settle));
    }
}
