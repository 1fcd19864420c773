//! The words and the answers of each question that a service may have.

use super::{Answer, Question};
use crate::services::{Prompt, Services};

fn whether_to_remember(words: String, tokens: Vec<String>) -> Question {
    let remember = Answer::new("Remember me", move |services| services.remember_tokens(tokens.clone()));
    Question { words, answers: vec![Answer::new("Just this visit", |_| {}), remember], ..Question::default() }
}

impl Question {
    pub fn of(prompt: Prompt) -> Self {
        match prompt {
            Prompt::OfferBackup => Self {
                words: "We have come a long way, and this browser may forget it all while you are away. Shall I pack a backup?".into(),
                answers: vec![Answer::new("Not now", |_| {}), Answer::new("Back up", Services::export_backup)],
                suggested: 1,
                ..Self::default()
            },
            Prompt::TakeBand(band) => {
                let [left, middle, right] = [0, 1, 2].map(|seat| band.name(seat));
                let theirs = band.clone();
                let take = move |services: &mut Services| {
                    let band = theirs.clone();
                    services.save_store.change(move |save| save.replace_band(band.clone()));
                };
                Self {
                    words: format!("We are {left}, {middle} and {right}, the band from your backup. Shall we take the stage?"),
                    answers: vec![Answer::new("Keep my band", |_| {}), Answer::new("Take this band", take)],
                    band: Some(band),
                    ..Self::default()
                }
            }
            Prompt::RememberTokens(tokens) => whether_to_remember(
                "This backup has your name at a club. Other games on this site could read it if I remember it here. Shall I?".into(),
                tokens,
            ),
            Prompt::ShowRecoveryCode(member) if member.for_this_visit => {
                let words = format!(
                    "Keep this code: it makes you {} again. I can remember it here too, but other games on this site could read it. Shall I?",
                    member.name
                );
                Self { code: Some(member.token.clone()), ..whether_to_remember(words, vec![member.token]) }
            }
            Prompt::ShowRecoveryCode(member) => Self {
                words: format!("This code makes you {} on any device. It would do so for anyone, so keep it to yourself.", member.name),
                answers: vec![Answer::new("Done", |_| {})],
                code: Some(member.token),
                ..Self::default()
            },
        }
    }
}
