//! A room's rules. A [`Hall`] is told what happens and when, and says what is to be sent and stored.

use std::collections::HashMap;
use std::mem::take;

use nanoserde::SerJson;

use super::results::{Entered, Results};
use super::standings::{GATHERING, Standings};
use super::{MILLISECOND, SECOND, Time};
use crate::json::Stored;
use crate::protocol::room::pulse::{Figures, Inputs};
use crate::protocol::room::{
    Attendee, Choice, EMOTES, Entrant, FromClub, FromPlayer, MAX_ATTENDEES, MAX_PLAYERS, Room, Stance, Take,
};
use crate::protocol::wire::Player;
use crate::round::Part;

/// From a start to the song's beginning.
const COUNTDOWN: Time = 5 * SECOND;
/// Runs are waited for so long after the last note.
const AFTERMATH: Time = 20 * SECOND;
/// How long one who has no connection keeps the crown, and their place.
const CROWN_PATIENCE: Time = 30 * SECOND;
const PLACE_PATIENCE: Time = 120 * SECOND;
/// How long a room with no connection lasts.
const LINGER: Time = 1800 * SECOND;
/// The least time between two tellings of the room.
const TELLING_GAP: Time = 50 * MILLISECOND;
const EMOTE_GAP: Time = 500 * MILLISECOND;
const EMOTE_BURST: u64 = 6;
const MAX_CAT_BYTES: usize = 1 << 10;
const MAX_TAKES: u32 = 1000;
const MAX_REMOVED: usize = 200;

/// A show that can be played, with how far its notes reach before and after the song's position 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offer {
    pub choice: Choice,
    pub before: Time,
    pub after: Time,
}

/// What outlasts a restart, beside the runs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lasting {
    pub room: Room,
    /// The most that any of the choices has.
    before: Time,
    after: Time,
    /// When the take is over, whoever still plays.
    deadline: Time,
    removed: Vec<String>,
}

crate::stored!(Lasting: room, before, after, deadline, removed);

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    ToAll(FromClub),
    To(String, FromClub),
    /// Ends a player's connection.
    HangUp(String),
    /// For all.
    Standings(Vec<u8>),
    /// For all who are connected, and if `must_be_stored`, only once it is. The next waits for [`Hall::told`].
    Tell {
        state: Box<Lasting>,
        must_be_stored: bool,
    },
    Close,
}

/// What the database now says of the players and the shows that were asked about.
pub struct Review {
    pub asked: Subjects,
    pub members: Vec<Player>,
    pub shows: Vec<String>,
}

pub struct Subjects {
    pub players: Vec<String>,
    pub shows: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    #[default]
    None,
    /// Players say it again after a restart, or it follows from what is stored.
    Passing,
    Lasting,
}

#[derive(Default)]
pub struct Hall {
    state: Lasting,
    results: Results,
    standings: Standings,
    /// Of each attendee who has no connection.
    away_since: HashMap<String, Time>,
    empty_since: Option<Time>,
    /// When each attendee has their whole burst of emotes again.
    rested_at: HashMap<String, Time>,
    gone_shows: Vec<String>,
    change: Change,
    is_telling: bool,
    next_telling: Time,
    effects: Vec<Effect>,
}

pub fn farewell(status: u32, cause: impl Into<String>) -> FromClub {
    FromClub::Farewell { status, cause: cause.into() }
}

fn removal() -> FromClub {
    farewell(410, "the host has removed you from the room")
}

impl Lasting {
    /// `offers` is not empty.
    pub fn new(code: String, host: Player, offers: Vec<Offer>) -> Self {
        let attendee = Attendee { id: host.id.clone(), name: host.name, ..Attendee::default() };
        let room = Room { code, host: host.id, attendees: vec![attendee], ..Room::default() };
        let mut state = Self { room, ..Self::default() };
        state.pick(offers);
        state
    }

    fn pick(&mut self, mut offers: Vec<Offer>) {
        offers.sort_by_key(|offer| (offer.choice.chart.level, offer.choice.chart.notes));
        self.before = offers.iter().map(|offer| offer.before).max().unwrap_or(0);
        self.after = offers.iter().map(|offer| offer.after).max().unwrap_or(0);
        self.room.choices = offers.into_iter().map(|offer| offer.choice).collect();
        self.call_the_roll();
    }

    fn call_the_roll(&mut self) {
        self.room.roll_call += 1;
        for Attendee { stance, .. } in &mut self.room.attendees {
            stance.is_ready = false;
            if !self.room.choices.iter().any(|choice| choice.show == stance.show) {
                stance.percent = 0;
            }
        }
    }
}

impl Hall {
    /// Nobody is connected yet.
    pub fn new(mut state: Lasting, runs: Vec<Entered>, now: Time) -> Self {
        let mut away_since = HashMap::new();
        for attendee in &mut state.room.attendees {
            attendee.is_connected = false;
            away_since.insert(attendee.id.clone(), now);
        }
        let mut hall = Self { state, away_since, empty_since: Some(now), ..Self::default() };
        for run in runs {
            hall.enter(run);
        }
        hall
    }

    pub fn room(&self) -> &Room {
        &self.state.room
    }

    fn attendee(&mut self, id: &str) -> Option<&mut Attendee> {
        self.state.room.attendees.iter_mut().find(|attendee| attendee.id == id)
    }

    fn note(&mut self, change: Change) {
        self.change = self.change.max(change);
    }

    /// Gives a farewell if they may not come in.
    pub fn join(&mut self, player: Player, now: Time) -> Result<(), FromClub> {
        let Lasting { room, removed, .. } = &mut self.state;
        if removed.contains(&player.id) {
            return Err(removal());
        }
        if room.attendee(&player.id).is_none() {
            if room.attendees.len() >= MAX_ATTENDEES {
                return Err(farewell(409, format!("the room is full: it holds {MAX_ATTENDEES}")));
            }
            room.attendees.push(Attendee { id: player.id.clone(), ..Attendee::default() });
            self.note(Change::Lasting);
        }
        if let Some(attendee) = self.attendee(&player.id) {
            (attendee.name, attendee.is_connected, attendee.stance.is_ready) = (player.name, true, false);
        }
        self.away_since.remove(&player.id);
        self.note_presence(now);
        Ok(())
    }

    pub fn lose(&mut self, player: &str, now: Time) {
        if let Some(attendee) = self.attendee(player) {
            attendee.is_connected = false;
            self.away_since.insert(player.into(), now);
            self.note_presence(now);
        }
    }

    fn note_presence(&mut self, now: Time) {
        let is_empty = !self.room().attendees.iter().any(|attendee| attendee.is_connected);
        self.empty_since = is_empty.then(|| self.empty_since.unwrap_or(now));
        self.note(Change::Passing);
        if self.room().running_take().is_some() {
            self.standings.send_by(now + GATHERING);
        }
    }

    /// A `pick` comes by [`Self::pick`], once its shows are looked up.
    pub fn hear(&mut self, player: &str, message: FromPlayer, now: Time) {
        let heard = match message {
            FromPlayer::Hello { .. } | FromPlayer::Pick { .. } => Ok(()),
            FromPlayer::Stance { stance } => return self.take_stance(player, stance),
            FromPlayer::Emote { emote } => return self.emote(player, emote, now),
            FromPlayer::Quit { take } => return self.quit(player, take, now),
            FromPlayer::Leave {} => return self.see_out(player, None, now),
            FromPlayer::Game { is_band } => self.check_free_hand(player).map(|()| {
                self.state.room.is_band = is_band;
                self.note(Change::Lasting);
            }),
            // The second of a double tap.
            FromPlayer::Start { roll_call } if roll_call != self.room().roll_call => Ok(()),
            FromPlayer::Start { .. } => self.check_free_hand(player).and_then(|()| self.start(now)),
            FromPlayer::Crown { player: heir } if heir == self.room().host => Ok(()),
            FromPlayer::Crown { player: heir } => self.check_host(player).and_then(|()| self.crown(heir)),
            FromPlayer::Remove { player: other } => {
                self.check_host(player).and_then(|()| self.remove(other, now))
            }
        };
        self.answer(player, heard);
    }

    /// `offers` is not empty.
    pub fn pick(&mut self, player: &str, offers: Vec<Offer>) {
        let picked = self.check_free_hand(player).map(|()| {
            self.state.pick(offers);
            self.note(Change::Lasting);
        });
        self.answer(player, picked);
    }

    fn answer(&mut self, player: &str, heard: Result<(), &str>) {
        if let Err(cause) = heard {
            self.effects.push(Effect::To(player.into(), FromClub::Refused { cause: cause.into() }));
        }
    }

    fn check_host(&self, player: &str) -> Result<(), &'static str> {
        (self.room().host == player).then_some(()).ok_or("only the host may do that")
    }

    fn check_free_hand(&self, player: &str) -> Result<(), &'static str> {
        self.check_host(player)?;
        self.room().running_take().map_or(Ok(()), |_| Err("a song is still being played"))
    }

    fn take_stance(&mut self, player: &str, mut stance: Stance) {
        if self.room().choice(&stance.show).is_none() {
            (stance.show, stance.percent, stance.is_ready) = (String::new(), 0, false);
        }
        if stance.cat.to_value().serialize_json().len() > MAX_CAT_BYTES {
            stance.cat = Default::default();
        }
        stance.is_ready &= stance.roll_call == self.room().roll_call;
        (stance.seat, stance.percent) = (stance.seat.min(Part::MOST - 1), stance.percent.min(100));
        if let Some(attendee) = self.attendee(player).filter(|attendee| attendee.stance != stance) {
            attendee.stance = stance;
            self.note(Change::Passing);
        }
    }

    fn emote(&mut self, player: &str, emote: String, now: Time) {
        let rested_at = self.rested_at.entry(player.into()).or_default();
        if EMOTES.contains(&emote.as_str()) && *rested_at <= now + (EMOTE_BURST - 1) * EMOTE_GAP {
            *rested_at = now.max(*rested_at) + EMOTE_GAP;
            self.effects.push(Effect::ToAll(FromClub::Emote { player: player.into(), emote }));
        }
    }

    fn start(&mut self, now: Time) -> Result<(), &'static str> {
        let Lasting { room, before, after, .. } = &self.state;
        let number = self.latest_take() + 1;
        let ready =
            room.attendees.iter().take(MAX_PLAYERS).filter(|Attendee { is_connected, stance, .. }| {
                *is_connected && stance.is_ready && stance.percent == 100
            });
        let entrant = |Attendee { id, name, stance, .. }: &Attendee| {
            Some(Entrant {
                id: id.clone(),
                name: name.clone(),
                cat: stance.cat.clone(),
                seat: stance.seat,
                show: stance.show.clone(),
                difficulty: room.choice(&stance.show)?.chart.difficulty.clone(),
                ..Entrant::default()
            })
        };
        let mut entrants: Vec<Entrant> = ready.filter_map(entrant).collect();
        let Some(first) = entrants.first().and_then(|first| room.choice(&first.show)) else {
            return Err("nobody is ready");
        };
        if entrants.iter().any(|entrant| self.gone_shows.contains(&entrant.show)) {
            return Err("that song has been removed from the club: pick another");
        }
        if number > MAX_TAKES {
            return Err("this room has played its thousand songs: open a new one");
        }
        if room.is_band {
            let parts = Part::deal(&entrants.iter().map(|entrant| entrant.seat).collect::<Vec<_>>());
            for (entrant, part) in entrants.iter_mut().zip(parts) {
                entrant.part = part;
            }
        }
        let (title, zero_at) = (first.chart.title.clone(), now + COUNTDOWN + before);
        let take = Take { number, title, zero_at, is_band: room.is_band, entrants, ..Take::default() };
        (self.state.deadline, self.state.room.take) = (zero_at + after + AFTERMATH, Some(take));
        self.state.call_the_roll();
        self.results.begin_take();
        self.standings = Standings::default();
        self.note(Change::Lasting);
        Ok(())
    }

    fn latest_take(&self) -> u32 {
        self.room().take.as_ref().map_or(0, |take| take.number)
    }

    fn quit(&mut self, player: &str, number: u32, now: Time) {
        let take = self.state.room.take.as_mut().filter(|take| take.number == number && !take.is_over);
        let mut entrants = take.into_iter().flat_map(|take| &mut take.entrants);
        if let Some(entrant) = entrants.find(|entrant| entrant.id == player && entrant.is_playing()) {
            entrant.has_quit = true;
            self.standings.send_by(now + GATHERING);
            self.note(Change::Lasting);
        }
    }

    fn crown(&mut self, heir: String) -> Result<(), &'static str> {
        self.room().attendee(&heir).filter(|heir| heir.is_connected).ok_or("that player is not here")?;
        self.state.room.host = heir;
        self.note(Change::Lasting);
        Ok(())
    }

    fn remove(&mut self, player: String, now: Time) -> Result<(), &'static str> {
        if player == self.room().host {
            return Err("a host leaves, and is not removed");
        }
        if self.room().attendee(&player).is_some() {
            self.see_out(&player, Some(removal()), now);
            let removed = &mut self.state.removed;
            removed.push(player);
            removed.drain(..removed.len().saturating_sub(MAX_REMOVED));
        }
        Ok(())
    }

    fn see_out(&mut self, player: &str, last_word: Option<FromClub>, now: Time) {
        self.quit(player, self.latest_take(), now);
        self.state.room.attendees.retain(|attendee| attendee.id != player);
        self.away_since.remove(player);
        self.rested_at.remove(player);
        self.effects.extend(last_word.map(|word| Effect::To(player.into(), word)));
        self.effects.push(Effect::HangUp(player.into()));
        self.note_presence(now);
        self.note(Change::Lasting);
    }

    pub fn report(&mut self, player: &str, take: u32, figures: Figures, inputs: Inputs, now: Time) {
        if take == self.latest_take() {
            self.standings.note(&self.state.room, player, figures, inputs, now);
        }
    }

    /// A run that is stored.
    pub fn enter(&mut self, run: Entered) {
        self.results.enter(run, self.latest_take());
        self.note(Change::Passing);
    }

    /// What a [`Review`] is to be about.
    pub fn subjects(&self) -> Subjects {
        let Room { attendees, take, choices, .. } = self.room();
        let entrants = take.iter().flat_map(|take| &take.entrants).map(|entrant| &entrant.id);
        Subjects {
            players: attendees.iter().map(|attendee| &attendee.id).chain(entrants).cloned().collect(),
            shows: choices.iter().map(|choice| choice.show.clone()).collect(),
        }
    }

    /// Of one who is banned or deleted, no name and no run stays.
    pub fn review(&mut self, Review { asked, members, shows }: Review, now: Time) {
        self.gone_shows = asked.shows.into_iter().filter(|show| !shows.contains(show)).collect();
        for id in asked.players {
            let name = members.iter().find(|member| member.id == id).map_or("", |member| &member.name);
            if name.is_empty() {
                self.results.strike(&id);
                if self.room().attendee(&id).is_some() {
                    self.see_out(&id, Some(farewell(403, "this player is banned or deleted")), now);
                }
            }
            let Room { attendees, take, .. } = &mut self.state.room;
            let entrants = take.iter_mut().flat_map(|take| &mut take.entrants);
            let names = (attendees.iter_mut().map(|attendee| (&attendee.id, &mut attendee.name)))
                .chain(entrants.map(|entrant| (&entrant.id, &mut entrant.name)));
            for (_, known) in names.filter(|(whose, known)| **whose == id && known.as_str() != name) {
                (*known, self.change) = (name.into(), Change::Lasting);
            }
        }
    }

    /// The last [`Effect::Tell`] has gone out.
    pub fn told(&mut self) {
        self.is_telling = false;
    }

    /// Has it stored again, as after a failure.
    pub fn store_again(&mut self) {
        self.note(Change::Lasting);
    }

    /// When each who is away loses their place. One who is on stage keeps it.
    fn departures(&self) -> impl Iterator<Item = (&String, Time)> {
        let entrants = self.room().running_take().map_or(&[][..], |take| &take.entrants);
        let is_on_stage = move |id| entrants.iter().any(|entrant| entrant.id == id && entrant.is_playing());
        let off_stage = self.away_since.iter().filter(move |&(id, _)| !is_on_stage(id.as_str()));
        off_stage.map(|(id, since)| (id, since + PLACE_PATIENCE))
    }

    /// Who gets the crown, and when.
    fn succession(&self) -> Option<(&Attendee, Time)> {
        let room = self.room();
        let heir = room.attendees.iter().find(|attendee| attendee.is_connected);
        match room.attendee(&room.host) {
            None => Some((heir.or(room.attendees.first())?, 0)),
            Some(host) => Some((heir?, self.away_since.get(&host.id)? + CROWN_PATIENCE)),
        }
    }

    /// When [`Self::advance`] is to be called, if nothing happens before.
    pub fn next_due(&self) -> Option<Time> {
        let times = [
            self.standings.due,
            (self.change != Change::None && !self.is_telling).then_some(self.next_telling),
            self.room().running_take().map(|_| self.state.deadline),
            self.succession().map(|(_, time)| time),
            self.departures().map(|(_, time)| time).min(),
            self.closing_time(),
        ];
        times.into_iter().flatten().min()
    }

    fn closing_time(&self) -> Option<Time> {
        self.empty_since.filter(|_| self.room().running_take().is_none()).map(|since| since + LINGER)
    }

    /// Does what has fallen due, and gives all that is to be done since the last call.
    pub fn advance(&mut self, now: Time) -> Vec<Effect> {
        if let Some(take) = &mut self.state.room.take {
            if self.change != Change::None {
                self.results.rank(take);
            }
            // A struck run leaves its entrant with no name.
            let is_played =
                take.entrants.iter().any(|entrant| entrant.is_playing() && !entrant.name.is_empty());
            if !take.is_over && (now >= self.state.deadline || !is_played) {
                take.is_over = true;
                self.note(Change::Passing);
            }
        }
        let late = self.departures().filter(|&(_, time)| time <= now);
        for player in late.map(|(player, _)| player.clone()).collect::<Vec<_>>() {
            self.see_out(&player, None, now);
        }
        if let Some((heir, _)) = self.succession().filter(|&(_, time)| time <= now) {
            self.state.room.host = heir.id.clone();
            self.note(Change::Lasting);
        }
        self.effects.extend(self.standings.take_frame(&self.state.room, now).map(Effect::Standings));
        if self.change != Change::None && !self.is_telling && now >= self.next_telling {
            self.tell(now);
        }
        if self.closing_time().is_some_and(|time| time <= now) {
            self.effects.push(Effect::Close);
        }
        self.take_effects()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        take(&mut self.effects)
    }

    fn tell(&mut self, now: Time) {
        let running_take = self.room().running_take().map(|take| take.number);
        for (place, attendee) in self.state.room.attendees.iter_mut().enumerate() {
            attendee.has_seat = place < MAX_PLAYERS;
            attendee.wins = self.results.wins_of(&attendee.id, running_take);
        }
        (self.is_telling, self.next_telling) = (true, now + TELLING_GAP);
        let must_be_stored = take(&mut self.change) == Change::Lasting;
        self.effects.push(Effect::Tell { state: Box::new(self.state.clone()), must_be_stored });
    }
}
