//! Makes and takes in backups while the player goes on, and offers one where the storage may not last.

use super::Session;
use super::club::asks_before_remembering;
use super::question::{Answer, Question};
use crate::platform::backup::{self, Backup, Progress};
use crate::platform::host::{self, FileReader, FileWriter};
use crate::progress::lineup::Lineup;
use crate::progress::{Save, Text};

/// In bests. A find counts as one, and so does a chart that the game has made.
const WORTH_A_BACKUP: u32 = 20;
const WORTH_OF_EDITING: u32 = 20;
const WORTH_OF_A_NAME: u32 = 5;

fn at_stake(session: &Session) -> u32 {
    let (save, listings) = (session.save(), session.library.listings.iter());
    let charts = listings.filter(|listing| session.store.own_name(&listing.source).is_some()).count();
    let has_edited = !save.settings.text(Text::LAST_CHART).is_empty();
    (save.records.entries().len() + save.found.entries().len() + charts) as u32
        + WORTH_OF_A_NAME * save.memberships.len() as u32
        + WORTH_OF_EDITING * u32::from(has_edited)
}

fn mark(session: &mut Session) {
    let stake = at_stake(session);
    session.keeper.change(move |save| save.backup_mark = stake);
}

/// Asks again each time that there is half as much more to lose.
pub fn offer_if_due(session: &mut Session) {
    let last = session.save().backup_mark;
    let is_due = at_stake(session).saturating_sub(last) >= WORTH_A_BACKUP.max(last / 2);
    if (session.storage_lasts)() || !is_due || session.backup.is_some() || !session.questions.is_empty() {
        return;
    }
    mark(session);
    session.questions.push_back(Question {
        words: "We have come a long way, and this browser may forget it all while you are away. Shall I pack a backup?".into(),
        answers: vec![Answer::new("Not now", |_| {}), Answer::new("Back up", export)],
        suggested: 1,
        ..Question::default()
    });
}

/// `None`, with a word to the player, while another is under way.
fn begin(session: &mut Session) -> Option<Progress> {
    if session.backup.is_some() {
        session.notices.add("One backup at a time: the last is still under way.");
        return None;
    }
    Some(session.backup.insert(Progress::default()).clone())
}

pub fn export(session: &mut Session) {
    let Some(progress) = begin(session) else { return };
    let (save, unstored, store) = (session.save().clone(), session.backlog.replays(), session.store.clone());
    session.errand(async move {
        let write = async {
            backup::write(save, unstored, store, FileWriter::download(backup::FILE_NAME)?, progress)
                .finish()
                .await
        };
        let outcome = write.await;
        move |session: &mut Session| {
            session.backup = None;
            if outcome.is_ok() {
                mark(session);
            }
            session.notices.add(outcome.unwrap_or_else(|cause| format!("Nothing was exported: {cause}")));
        }
    });
}

pub fn import(file: Result<FileReader, String>, session: &mut Session) {
    let Some(progress) = begin(session) else { return };
    session.errand(async move {
        let opened = match file {
            Ok(file) => host::off_the_frame(async move || Backup::open(file).await).finish().await,
            Err(cause) => Err(cause),
        };
        move |session: &mut Session| match opened {
            Ok(backup) => restore(backup, progress, session),
            Err(cause) => {
                session.backup = None;
                session.notices.add(format!("Nothing was imported: {cause}"));
            }
        }
    });
}

fn restore(mut backup: Backup, progress: Progress, session: &mut Session) {
    hold_back_tokens(&mut backup.save, session);
    let theirs = backup.save.clone();
    let (rewards, files) = backup.restore(&mut session.keeper, session.store.clone(), progress);
    if session.save().has_rival_band(&theirs) {
        session.questions.push_back(which_band(theirs.band));
    }
    session.errand(async move {
        let outcome = files.finish().await;
        move |session: &mut Session| {
            session.backup = None;
            let shortfall = match outcome {
                Ok(restored) => {
                    let shortfall = restored.shortfall();
                    for listing in restored.charts {
                        session.library.put(listing);
                    }
                    shortfall
                }
                Err(cause) => Some(format!("Your progress is in, but the rest {cause}.")),
            };
            let unsaved = session.keeper.has_unsaved().then(|| "Imported, but not saved yet.".into());
            mark(session);
            session.notices.add(shortfall.or(unsaved).unwrap_or("Imported.".into()));
            for reward in rewards {
                session.notices.add(format!("{}: +{} coins", reward.reason, reward.coins));
            }
        }
    });
}

/// Where joining would ask before it stores a token, so does an import.
fn hold_back_tokens(theirs: &mut Save, session: &mut Session) {
    let mut tokens = Vec::new();
    for member in &mut theirs.memberships {
        let is_stored = session.save().memberships.iter().any(|ours| ours.token == member.token);
        if !is_stored && asks_before_remembering(&member.club, session) {
            member.for_this_visit = true;
            tokens.push(member.token.clone());
        }
    }
    if !tokens.is_empty() {
        let remember = Answer::new("Remember me", move |session| session.remember(tokens.clone()));
        session.questions.push_back(Question {
            words: "This backup has your name at a club. Other games on this site could read it if I remember it here. Shall I?".into(),
            answers: vec![Answer::new("Just this visit", |_| {}), remember],
            ..Question::default()
        });
    }
}

fn which_band(band: Lineup) -> Question {
    let [left, middle, right] = [0, 1, 2].map(|seat| band.name(seat));
    let theirs = band.clone();
    let take = move |session: &mut Session| {
        let band = theirs.clone();
        session.keeper.change(move |save| save.replace_band(band.clone()));
    };
    Question {
        words: format!(
            "We are {left}, {middle} and {right}, the band from your backup. Shall we take the stage?"
        ),
        answers: vec![Answer::new("Keep my band", |_| {}), Answer::new("Take this band", take)],
        band: Some(band),
        ..Question::default()
    }
}
