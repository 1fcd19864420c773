//! A player's recovery code, and whether to store it on a page whose storage others may share.

use crate::progress::Membership;
use crate::scenes::Session;
use crate::scenes::question::{Answer, Question};

/// Where games share one origin, each is shown in a frame, and can read what the others store.
pub fn asks_before_remembering(club: &str, session: &Session) -> bool {
    let is_the_club = |origin: &String| {
        club.strip_prefix(origin).is_some_and(|path| path.is_empty() || path.starts_with('/'))
    };
    !session.framed_by.iter().all(is_the_club)
}

/// The token that a code stands for, however it was written down.
pub fn token_in(code: &str) -> String {
    let letter = |typed: char| match typed.to_ascii_lowercase() {
        'o' => '0',
        'i' | 'l' => '1',
        other => other,
    };
    code.chars().filter(char::is_ascii_alphanumeric).map(letter).collect()
}

impl Session {
    pub(in crate::scenes) fn remember(&mut self, tokens: Vec<String>) {
        self.keeper.commit(move |save| {
            for member in save.memberships.iter_mut().filter(|member| tokens.contains(&member.token)) {
                member.for_this_visit = false;
            }
        });
    }
}

pub fn show_code(member: &Membership, session: &mut Session) {
    let (name, token) = (&member.name, member.token.clone());
    let mut question = Question { code: Some(token.clone()), ..Question::default() };
    if member.for_this_visit {
        question.words = format!(
            "Keep this code: it makes you {name} again. I can remember it here too, but other games on this site could read it. Shall I?"
        );
        let remember = Answer::new("Remember me", move |session| session.remember(vec![token.clone()]));
        question.answers = vec![Answer::new("Just this visit", |_| {}), remember];
    } else {
        question.words = format!(
            "This code makes you {name} on any device. It would do so for anyone, so keep it to yourself."
        );
        question.answers = vec![Answer::new("Done", |_| {})];
    }
    session.questions.push_back(question);
}
