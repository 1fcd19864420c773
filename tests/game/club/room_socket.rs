//! A plain client of a room's WebSocket, which waits for what it is told to.

use std::net::TcpStream;

use toebeats::protocol::room::pulse::{Down, Figures, Inputs, Up};
use toebeats::protocol::room::{FromClub, FromPlayer, Room, Stance};
use toebeats::protocol::wire::{Created, Joined, Opened};
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, WebSocket};

use super::server::{Connection, Server, object};

pub struct Guest {
    pub socket: WebSocket<TcpStream>,
    /// As it was last told.
    pub room: Room,
}

impl Server {
    pub fn bring(&self, host: &Joined, chart: &str) -> String {
        let body = format!(r#"{{"chart":{chart},"rules":"precise"}}"#);
        self.ask("POST /api/room-shows", &host.token, body).value::<Created>().id
    }

    pub fn open_room(&self, host: &Joined, show: &str) -> String {
        self.ask("POST /api/rooms", &host.token, object("show", show)).value::<Opened>().code
    }
}

/// The body of a play in a room.
pub fn entry(replay: &str, code: &str, take: u32) -> String {
    format!(r#"{{"replay":{replay},"room":"{code}","take":{take}}}"#)
}

impl Guest {
    /// It has said nothing yet. `from` is the address that a proxy would name.
    pub fn connect(address: &str, code: &str, from: &str) -> Option<Self> {
        let mut request = format!("ws://{address}/api/rooms/{code}").into_client_request().unwrap();
        request.headers_mut().insert("x-forwarded-for", from.parse().unwrap());
        let stream = Connection::to(address).ok()?.0.into_inner();
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (socket, _) = tungstenite::client::client_with_config(request, stream, Some(config)).ok()?;
        Some(Self { socket, room: Room::default() })
    }

    pub fn knock(address: &str, code: &str, token: &str, from: &str) -> Option<Self> {
        let mut guest = Self::connect(address, code, from)?;
        guest.say(FromPlayer::Hello { token: token.into() });
        Some(guest)
    }

    pub fn enter(server: &Server, code: &str, who: &Joined) -> Self {
        let mut guest = Self::knock(&server.address, code, &who.token, "").unwrap();
        guest.until(|_| true).unwrap();
        guest
    }

    /// A line that is down shows when it is read.
    pub fn say(&mut self, message: FromPlayer) {
        let _ = self.socket.send(Message::text(message.to_json()));
    }

    pub fn pulse(&mut self, message: Up) {
        let mut bytes = Vec::new();
        message.write(&mut bytes);
        let _ = self.socket.send(Message::binary(bytes));
    }

    pub fn report(&mut self, take: u32, score: u32, inputs: &[[u8; 8]]) {
        self.pulse(Up::Report {
            take,
            figures: Figures { score, ..Figures::default() },
            inputs: Inputs(inputs),
        });
    }

    pub fn get_ready(&mut self) {
        let (roll_call, show) = (self.room.roll_call, self.room.choices[0].show.clone());
        let stance = Stance { roll_call, show, percent: 100, is_ready: true, ..Stance::default() };
        self.say(FromPlayer::Stance { stance });
    }

    /// The host's, once so many are ready. Gives the take's number.
    pub fn start(&mut self, players: usize) -> Option<u32> {
        let is_ready =
            |room: &Room| room.attendees.iter().filter(|one| one.stance.is_ready).count() == players;
        let roll_call = self.until(is_ready)?.roll_call;
        self.say(FromPlayer::Start { roll_call });
        self.until(|room| room.roll_call > roll_call)?.take.as_ref().map(|take| take.number)
    }

    /// The next text. `None` once the line is down.
    pub fn next(&mut self) -> Option<FromClub> {
        loop {
            if let Message::Text(text) = self.socket.read().ok()? {
                let message = FromClub::read(&text).unwrap().unwrap();
                if let FromClub::Room { room } = &message {
                    self.room = (**room).clone();
                }
                return Some(message);
            }
        }
    }

    pub fn until(&mut self, is_so: impl Fn(&Room) -> bool) -> Option<&Room> {
        while self.room.choices.is_empty() || !is_so(&self.room) {
            self.next()?;
        }
        Some(&self.room)
    }

    /// The next text that is not the room.
    pub fn next_word(&mut self) -> Option<FromClub> {
        std::iter::from_fn(|| self.next()).find(|message| !matches!(message, FromClub::Room { .. }))
    }

    /// Its status.
    #[track_caller]
    pub fn farewell(&mut self) -> u32 {
        match self.next_word() {
            Some(FromClub::Farewell { status, .. }) => status,
            other => panic!("{other:?}"),
        }
    }

    /// Reads binary messages until one gives something.
    pub fn hear<T>(&mut self, mut read: impl FnMut(Down) -> Option<T>) -> T {
        loop {
            if let Message::Binary(bytes) = self.socket.read().unwrap()
                && let Some(heard) = read(Down::read(&bytes).unwrap())
            {
                return heard;
            }
        }
    }
}
