//! Takes runs and claims to their clubs, one at a time. Each stays in the save until its club has answered.

use crate::chart::Micros;
use crate::club::wire::{Claimed, Played, Verdict};
use crate::club::{Address, Purse, ShowLink};
use crate::fingerprint::fingerprint;
use crate::json::Value;
use crate::platform::client::{Answer, Client, Trouble, show_path};
use crate::platform::{Job, host};
use crate::progress::{Membership, Save, Unsent};
use crate::round::{Moment, Replay};
use crate::scenes::Session;

/// After a club has failed to answer.
const REST: Micros = Micros::from_ms(60_000);

/// Of one club. The oldest go first.
const MAX_UNSENT: usize = 100;

enum Delivery {
    Run(Unsent, Answer<Verdict>),
    Claim { purse: String, key: String, answer: Answer<Claimed> },
}

#[derive(Default)]
pub struct Courier {
    job: Option<(Membership, Job<Delivery>)>,
    /// The clubs that are left alone for now, until when, and why.
    resting: Vec<(String, Moment, Trouble)>,
    /// Tokens that their clubs do not know.
    strangers: Vec<String>,
    /// What has become of the latest run, by its key.
    pub(super) latest: Option<(String, Option<Answer<Verdict>>)>,
    /// Grows with each delivery and each joining, which change what a club would show.
    pub(super) deliveries: u32,
}

impl Courier {
    pub fn has_work(&self, save: &Save) -> bool {
        let claims = |member: &Membership| !member.claims.entries().is_empty();
        self.job.is_some() || !save.unsent.is_empty() || save.memberships.iter().any(claims)
    }

    pub(super) fn is_stranger(&self, member: &Membership) -> bool {
        self.strangers.contains(&member.token)
    }

    pub(super) fn note_stranger(&mut self, token: &str) {
        self.strangers.push(token.into());
    }

    pub(super) fn trouble_at(&self, club: &str) -> Option<&Trouble> {
        self.resting.iter().find(|(resting, ..)| resting == club).map(|(.., trouble)| trouble)
    }

    /// Tries at once what has been put off.
    pub(super) fn hurry(&mut self) {
        self.resting.clear();
    }
}

/// A key that no other request of this player has.
pub(super) fn fresh_key(save: &Save) -> String {
    fingerprint(format!("{} {} {}", host::now().0, host::wall_clock(), save.coins).into_bytes())
}

pub(super) fn send_run(session: &mut Session, link: &ShowLink, replay: &Replay) {
    let text = replay.to_json();
    let key = fingerprint(text.bytes().chain(link.url().into_bytes()));
    let unsent = Unsent { club: link.club.as_str().into(), show: link.show.clone(), replay: key.clone() };
    if let Some(name) = unsent.stored_name() {
        session.keep_replay(name, text);
    }
    session.keeper.commit(move |save| {
        if !save.unsent.contains(&unsent) {
            save.unsent.push(unsent.clone());
        }
    });
    session.courier.latest = Some((key, None));
    session.courier.hurry();
    drop_runs(session, link.club.as_str(), MAX_UNSENT);
}

fn forget(session: &mut Session, unsent: &Unsent) {
    if let Some(name) = unsent.stored_name() {
        session.remove_replay(name);
    }
}

/// All but the `kept` latest that wait for a club.
pub(super) fn drop_runs(session: &mut Session, club: &str, kept: usize) {
    let old: Vec<Unsent> =
        session.save().unsent.iter().rev().filter(|unsent| unsent.club == club).skip(kept).cloned().collect();
    old.iter().for_each(|unsent| forget(session, unsent));
    if !old.is_empty() {
        session.keeper.commit(move |save| save.unsent.retain(|unsent| !old.contains(unsent)));
    }
}

/// The coins come once the club has answered.
pub(super) fn claim(session: &mut Session, token: &str, purse: Purse) {
    let (token, key) = (token.to_owned(), fresh_key(session.save()));
    session.keeper.commit(move |save| save.open_claim(&token, purse.name(), &key));
    session.courier.hurry();
}

fn carry_run(session: &Session, client: Client, unsent: Unsent) -> Job<Delivery> {
    let replay = session.replay(&unsent.stored_name().unwrap_or_default());
    Job::new(async move {
        let answer = async {
            let lost = Trouble { status: 404, cause: "Its replay is no longer stored.".into() };
            let text = String::from_utf8_lossy(&replay.await?.ok_or(lost)?).into_owned();
            let path = show_path(&unsent.show, "/plays");
            let verdict =
                client.write::<Played>("POST", &path, format!(r#"{{"replay":{text}}}"#)).finish().await?.club;
            Some(verdict).filter(|verdict| verdict.ranked || verdict.reason.is_some()).ok_or(client.no_club())
        };
        let answer = answer.await;
        Delivery::Run(unsent, answer)
    })
}

/// Claims go first, so that each run's coins come with it, and then the latest run, which may be on the screen.
fn next_job(session: &Session, member: &Membership) -> Option<Job<Delivery>> {
    if session.courier.trouble_at(&member.club).is_some() || session.courier.is_stranger(member) {
        return None;
    }
    let address = Address::read(&member.club).ok()?;
    let is_in_use = session.member_at(&address) == Some(member);
    let client = Client { address, token: member.token.clone() };
    if let Some((purse, key)) = member.claims.entries().first().cloned() {
        let job = client.post(
            "me/claims",
            Value::object([("purse", purse.as_str().into()), ("key", key.as_str().into())]),
        );
        return Some(Job::new(async { Delivery::Claim { answer: job.finish().await, purse, key } }));
    }
    let unsent = session.save().unsent.iter().rfind(|unsent| is_in_use && unsent.club == member.club)?;
    Some(carry_run(session, client, unsent.clone()))
}

fn settle_run(session: &mut Session, token: String, unsent: Unsent, answer: Answer<Verdict>) {
    let (key, sent) = (fresh_key(session.save()), unsent.clone());
    let earns = answer.as_ref().is_ok_and(|verdict| verdict.coins > 0);
    match (&mut session.courier.latest, answer) {
        (Some((key, outcome)), answer) if *key == unsent.replay => *outcome = Some(answer),
        (_, Ok(Verdict { reason: Some(reason), .. })) => {
            session.notices.add(format!("A run that was waiting is not ranked: {reason}."))
        }
        (_, Ok(_)) => session.notices.add("A run that was waiting has reached its club."),
        (_, Err(trouble)) => {
            session.notices.add(format!("A run that was waiting is dropped. {}", trouble.cause))
        }
    }
    session.keeper.commit(move |save| {
        save.unsent.retain(|waiting| *waiting != unsent);
        earns.then(|| save.open_claim(&token, Purse::Visiting.name(), &key));
    });
    forget(session, &sent);
}

fn settle(session: &mut Session, member: Membership, delivery: Delivery, now: Moment) {
    // So that a run which always fails does not hold up the others.
    if let Delivery::Run(_, Err(_)) = &delivery
        && session.save().unsent.len() > 1
    {
        session.keeper.change(|save| {
            let last = save.unsent.pop();
            save.unsent.splice(..0, last);
        });
    }
    match delivery {
        Delivery::Run(_, Err(trouble)) | Delivery::Claim { answer: Err(trouble), .. }
            if !trouble.is_final() =>
        {
            trouble.is_stranger().then(|| session.courier.note_stranger(&member.token));
            return session.courier.resting.push((member.club, now + REST, trouble));
        }
        Delivery::Run(unsent, answer) => settle_run(session, member.token, unsent, answer),
        Delivery::Claim { purse, key, answer } => {
            let (coins, is_hosts) =
                (answer.map_or(0, |claimed| claimed.coins), purse == Purse::Hosting.name());
            let paid =
                session.keeper.commit(move |save| save.settle_claim(&member.token, &purse, &key, coins));
            if paid && is_hosts && coins > 0 {
                session.notices.add(format!("Your shows have earned you {coins} coins."));
            }
        }
    }
    session.courier.deliveries += 1;
}

pub fn keep_up(session: &mut Session, now: Moment) {
    let Some((member, mut job)) = session.courier.job.take() else {
        session.courier.resting.retain(|&(_, until, _)| now < until);
        let mut members = session.save().memberships.iter();
        session.courier.job =
            members.find_map(|member| next_job(session, member).map(|job| (member.clone(), job)));
        return;
    };
    match job.poll() {
        Some(delivery) => settle(session, member, delivery, now),
        None => session.courier.job = Some((member, job)),
    }
}
