//! Takes a member's own rounds of the album and of the song of the day to the club's boards, and their earlier bests too.

use nanoserde::SerJson;

use super::{Services, outbox};
use crate::chart::{Chart, Music};
use crate::charter::Difficulty;
use crate::json::{self, Value};
use crate::library::Origin;
use crate::progress::{Daily, Membership, Text, record_key};
use crate::protocol::standing::StandingShow;
use crate::protocol::{Address, ShowLink};
use crate::round::{Moment, Replay, Report, Sheet};

#[derive(Default)]
pub struct EarlierBests {
    last_look: Option<Moment>,
    /// The tokens and the shows of this visit's tries, so that one which a club refuses waits for the next.
    tried: Vec<(String, String)>,
}

/// A pass under sudden death is a pass without it, and a club ranks only that.
fn without_sudden_death(replay: &[u8]) -> Option<String> {
    let Value::Object(mut members) = json::read(replay).ok()? else { return None };
    members.retain(|(name, _)| name != "sudden_death");
    Some(Value::Object(members).serialize_json())
}

impl Services {
    /// The club that the player is at, or else their own, if they are a member there.
    pub fn home_club(&self) -> Option<(Address, &Membership)> {
        let clubs =
            self.club_address().into_iter().chain(Address::read(self.settings().text(Text::CLUB)).ok());
        clubs.into_iter().find_map(|club| Some((club.clone(), self.member_at(&club)?)))
    }

    /// The board that a round of the player's own goes on, if any.
    pub fn board_of_round(
        &self,
        (chart, sheet): (&Chart, &Sheet),
        daily: Option<Daily>,
        (report, replay): (&Report, &Replay),
    ) -> Option<ShowLink> {
        let (club, _) = self.home_club().filter(|(_, member)| !member.keeps_runs)?;
        let Music::Song(song) = &chart.music else { return None };
        let is_it = |difficulty: &Difficulty| chart.difficulty.as_deref() == Some(difficulty.name());
        let (_, written) = self.album_song(song)?.chart(Difficulty::ALL.into_iter().find(is_it)?);
        let show = StandingShow { hash: written.hash.clone(), daily };
        // A duel leaves notes out, and a day's twist is the board's too.
        let is_its_chart = !replay.folded && (daily.is_some() || sheet.content_hash() == show.hash);
        let ranks = report.passed && sheet.modifiers().without_sudden_death().may_rank();
        (is_its_chart && ranks && replay.rules == show.rules()).then(|| ShowLink::to(club, &show.id()))
    }

    pub fn send_round(&mut self, board: &ShowLink, replay: &Replay, score: u64) {
        let replay = Replay { modifiers: replay.modifiers.without_sudden_death(), ..replay.clone() };
        self.note_offered(board, score);
        outbox::send_run(self, board, &replay, None);
    }

    fn note_offered(&mut self, board: &ShowLink, score: u64) {
        if StandingShow::read(&board.show).is_some_and(|show| show.daily.is_none()) {
            let (token, show) = (self.client(&board.club).token, board.show.clone());
            self.club.earlier_bests.tried.push((token.clone(), show.clone()));
            self.save_store.change(move |save| {
                if let Some(member) = save.membership_mut(&token) {
                    let offered = member.offered.entry(show.clone()).or_default();
                    *offered = score.max(*offered);
                }
            });
        }
    }

    /// A best on the album that the player's club has not been offered: its board, its key and its score.
    fn earlier_best(&self) -> Option<(ShowLink, String, u64)> {
        let (club, member) = self.home_club().filter(|(_, member)| !member.keeps_runs)?;
        if self.room.is_some() || self.save().unsent.iter().any(|unsent| unsent.club == member.club) {
            return None;
        }
        let songs = self.library.songs().filter(|song| song.origin == Origin::Album);
        songs.flat_map(|song| &song.charts).find_map(|&chart| {
            let show = StandingShow { hash: self.library.summary(chart)?.hash.clone(), daily: None };
            let (key, id) = (record_key(&show.hash, show.rules()), show.id());
            let best = self.save().records.get(&key).filter(|best| best.stars() > 0)?;
            let is_tried = self.club.earlier_bests.tried.iter().any(|it| it.0 == member.token && it.1 == id);
            (!is_tried && member.offered.get(&id) < Some(&best.score))
                .then(|| (ShowLink::to(club.clone(), &id), key, best.score))
        })
    }

    pub(super) fn offer_earlier_bests(&mut self, now: Moment) {
        if self.club.earlier_bests.last_look.is_some_and(|last| now - last < outbox::PACE) {
            return;
        }
        self.club.earlier_bests.last_look = Some(now);
        let Some((board, key, score)) = self.earlier_best() else { return };
        let replay = self.replay(&key);
        self.errand(async move {
            let replay = replay.await;
            move |services: &mut Self| {
                // One that the store fails to give is asked for again.
                let Ok(replay) = replay else { return };
                services.note_offered(&board, score);
                if let Some(text) = replay.as_deref().and_then(without_sudden_death) {
                    outbox::queue_run(services, &board, text, None);
                }
            }
        });
    }

    /// Whether the player's own rounds stay off a club's boards.
    pub fn keep_runs_from(&mut self, token: String, keeps_runs: bool) {
        self.save_store.change(move |save| {
            if let Some(member) = save.membership_mut(&token) {
                member.keeps_runs = keeps_runs;
            }
        });
    }
}
