//! The connection to a room: signs in, pings for the club's clock, and comes back after a loss.

use std::rc::Rc;

use crate::chart::Micros;
use crate::platform::{Network, Socket};
use crate::protocol::room::pulse::{self, Down, Rows, Up};
use crate::protocol::room::{ClubClock, FromClub, FromPlayer};
use crate::round::Moment;
use crate::services::club_client::Client;

/// While the clock is unsure, and after that.
const QUICK_PINGS: Micros = Micros::from_ms(80);
const SLOW_PINGS: Micros = Micros::from_ms(500);
/// With a ping unanswered for this long, the line is shown as down, and then given up.
const DOUBT: Micros = Micros::from_ms(2000);
const PATIENCE: Micros = Micros::from_ms(8000);
/// Before another try. It doubles with each failure.
const FIRST_PAUSE: Micros = Micros::from_ms(125);
const LONGEST_PAUSE: Micros = Micros::from_ms(2000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineState {
    /// For the first time.
    Connecting,
    Up,
    /// It is being tried again.
    Down,
}

pub struct Line {
    pub clock: ClubClock,
    url: String,
    hello: String,
    network: Rc<dyn Network>,
    socket: Option<Box<dyn Socket>>,
    state: LineState,
    /// Whether the club has answered on this socket, and whether `keep_up` has told of that.
    is_signed_in: bool,
    is_announced: bool,
    /// Since the first ping that has no answer. Frames stop in a hidden tab, so silence alone says nothing.
    waiting_since: Option<Moment>,
    next_ping: Moment,
    next_try: Moment,
    pause: Micros,
    /// For one binary message.
    scratch: Vec<u8>,
}

impl Line {
    pub fn to(url: String, client: &Client) -> Self {
        Self {
            clock: ClubClock::default(),
            url,
            hello: FromPlayer::Hello { token: client.token.clone() }.to_json(),
            network: Rc::clone(&client.network),
            socket: None,
            state: LineState::Connecting,
            is_signed_in: false,
            is_announced: false,
            waiting_since: None,
            next_ping: Moment(i64::MIN),
            next_try: Moment(i64::MIN),
            pause: FIRST_PAUSE,
            scratch: Vec::with_capacity(pulse::MAX_DOWN_BYTES),
        }
    }

    pub fn state(&self) -> LineState {
        self.state
    }

    pub fn say(&mut self, message: &FromPlayer) {
        if let Some(socket) = &mut self.socket {
            socket.send_text(&message.to_json());
        }
    }

    pub fn pulse(&mut self, message: Up) {
        if let Some(socket) = self.socket.as_mut().filter(|_| self.is_signed_in) {
            message.write(&mut self.scratch);
            socket.send_bytes(&self.scratch);
        }
    }

    pub fn close(&mut self) {
        self.socket = None;
    }

    /// What cannot be read is passed over.
    pub fn next_message(&mut self) -> Option<FromClub> {
        let socket = self.socket.as_mut()?;
        std::iter::from_fn(|| socket.take_text()).find_map(|text| FromClub::read(&text).ok().flatten())
    }

    pub fn hear_pulses(&mut self, mut on_standings: impl FnMut(u32, Rows)) {
        let Some(socket) = &mut self.socket else { return };
        self.scratch.resize(pulse::MAX_DOWN_BYTES, 0);
        while let Some((length, arrived)) = socket.take_bytes(&mut self.scratch) {
            match Down::read(&self.scratch[..length]) {
                Some(Down::Pong { sent, club_time }) => {
                    self.clock.observe(Moment(sent as i64), club_time, arrived);
                    (self.is_signed_in, self.waiting_since) = (true, None);
                }
                Some(Down::Standings { take, rows }) => on_standings(take, rows),
                None => {}
            }
        }
    }

    /// Says whether the player has just been let in, for the first time or again.
    pub fn keep_up(&mut self, now: Moment) -> bool {
        let waited = self.waiting_since.map_or(Micros::ZERO, |since| now - since);
        if self.socket.take_if(|socket| socket.is_closed() || waited > PATIENCE).is_some() {
            (self.state, self.is_signed_in, self.is_announced) = (LineState::Down, false, false);
            (self.next_try, self.pause) = (now + self.pause, (self.pause + self.pause).min(LONGEST_PAUSE));
            self.waiting_since = None;
        }
        if self.socket.is_none() && now >= self.next_try {
            self.socket.insert(self.network.connect(&self.url)).send_text(&self.hello);
        }
        if let Some(socket) = self.socket.as_mut().filter(|_| now >= self.next_ping) {
            Up::Ping { sent: now.0.max(0) as u64 }.write(&mut self.scratch);
            socket.send_bytes(&self.scratch);
            let is_urgent = !(self.clock.is_settled() && self.is_signed_in) && waited < DOUBT;
            self.next_ping = now + if is_urgent { QUICK_PINGS } else { SLOW_PINGS };
            self.waiting_since.get_or_insert(now);
        }
        if self.is_signed_in {
            self.state = if waited > DOUBT { LineState::Down } else { LineState::Up };
            self.pause = FIRST_PAUSE;
        }
        self.is_signed_in && !std::mem::replace(&mut self.is_announced, true)
    }
}
