//! Fills a club on loopback with rooms that play song after song, and times each report to each room-mate.
//! The arguments are the number of players, 2,000 by default, and of seconds, 60 by default.

#![allow(dead_code, reason = "the tests use the rest of these modules")]

#[path = "../tests/game/club/hands.rs"]
mod hands;
#[path = "../tests/game/club/room_socket.rs"]
mod room_socket;
#[path = "../tests/game/club/server.rs"]
mod server;

use std::collections::HashMap;
use std::io::{self, Read, Write};
use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant, SystemTime};

use fastrand::Rng;
use room_socket::{Guest, entry};
use server::{Connection, Server};
use toebeats::protocol::room::pulse::{Down, Figures, Inputs, REPORT_GAP, Rows, Up};
use toebeats::protocol::room::{FromClub, FromPlayer, Room, Stance};
use toebeats::protocol::wire::{Joined, Played};
use tokio::net::TcpStream;
use tokio::task::JoinHandle;
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Message, WebSocket};

/// Each room has a watcher besides, so that inputs are passed on.
const ROOM_SIZE: usize = 8;
const NOTES: usize = 500;
/// Runs come after so many reports, which is 40 s, and so far more often than in life.
const REPORTS_PER_SONG: u32 = 200;
/// Of each player's line, of a frame, and of the one report in a hundred that is held up.
const LAG_MS: Range<u64> = 0..40;
const FRAME_MS: Range<u64> = 0..17;
const STALL_MS: u64 = 150;
const PING_GAP: Duration = Duration::from_millis(500);
const SETTLING: Duration = Duration::from_secs(4);

/// What is sent within it counts. It is set once all are in, and no song starts before.
static WINDOW: OnceLock<Range<Instant>> = OnceLock::new();

fn counts(sent: Instant) -> bool {
    WINDOW.get().is_some_and(|window| window.contains(&sent))
}

/// A stream that never blocks, and that the runtime can wait for.
struct Wire(TcpStream);

impl Read for Wire {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.0.try_read(bytes)
    }
}

impl Write for Wire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Party {
    address: String,
    show: String,
    code: String,
    /// The first song is cut short, so that the rooms do not finish together.
    first_reports: u32,
    /// When each report was sent, by take and place.
    sent: Mutex<HashMap<(u32, usize), Vec<Instant>>>,
}

#[derive(Default)]
struct Tally {
    reports: usize,
    bytes: usize,
    /// Players who have lost their connection.
    lost: usize,
    delays: Vec<Duration>,
    /// How long each took to be acknowledged, if it counts.
    plays: Vec<JoinHandle<Option<Duration>>>,
}

/// The take that a player is in.
struct Turn {
    take: u32,
    place: usize,
    first_report: Instant,
    reports: u32,
}

struct Player {
    socket: WebSocket<Wire>,
    who: Joined,
    party: Arc<Party>,
    is_watcher: bool,
    random: Rng,
    lag_ms: u64,
    /// The latest roll call that they have answered.
    answered: u32,
    /// The host's, once all are ready.
    to_start: Option<u32>,
    turn: Option<Turn>,
    next_report: Option<Instant>,
    /// How many reports of each take and place have come.
    heard: HashMap<(u32, usize), usize>,
    tally: Tally,
}

impl Player {
    /// A line that is down shows when it is read.
    fn say(&mut self, message: FromPlayer) {
        let _ = self.socket.send(Message::text(message.to_json()));
    }

    fn pulse(&mut self, message: Up) {
        let mut bytes = Vec::new();
        message.write(&mut bytes);
        let _ = self.socket.send(Message::binary(bytes));
    }

    fn hear_room(&mut self, room: &Room) {
        let roll_call = room.roll_call;
        let Some(take) = room.running_take() else {
            if !self.is_watcher && std::mem::replace(&mut self.answered, roll_call) != roll_call {
                let show = self.party.show.clone();
                let stance = Stance { roll_call, show, percent: 100, is_ready: true, ..Stance::default() };
                self.say(FromPlayer::Stance { stance });
            }
            let ready = room.attendees.iter().filter(|attendee| attendee.stance.is_ready).count();
            self.to_start = (room.host == self.who.id && ready == ROOM_SIZE).then_some(roll_call);
            return;
        };
        if let Some(place) = take.place_of(&self.who.id)
            && self.turn.as_ref().is_none_or(|turn| turn.take != take.number)
        {
            // They report through the countdown too, so that all of them load the club all the time.
            let zero = Instant::now() + Duration::from_micros(take.zero_at);
            let first_report = zero - SystemTime::UNIX_EPOCH.elapsed().unwrap() - Duration::from_millis(4800);
            self.turn = Some(Turn { take: take.number, place, first_report, reports: 0 });
            self.next_report = Some(first_report);
        }
    }

    fn hear_standings(&mut self, take: u32, rows: Rows) {
        let (now, sent) = (Instant::now(), self.party.sent.lock().unwrap());
        for row in rows.filter(|row| self.turn.as_ref().is_none_or(|turn| turn.place != row.place.into())) {
            let (key, count) = ((take, usize::from(row.place)), row.figures.combo as usize);
            let news = self.heard.insert(key, count).unwrap_or(0)..count;
            let times = sent.get(&key).map_or(&[][..], |times| &times[news]);
            self.tally.delays.extend(times.iter().filter(|&&sent| counts(sent)).map(|&sent| now - sent));
        }
    }

    fn report(&mut self) {
        let (Some(turn), now) = (&mut self.turn, Instant::now()) else { return };
        turn.reports += 1;
        let Turn { take, place, first_report, reports } = *turn;
        self.party.sent.lock().unwrap().entry((take, place)).or_default().push(now);
        self.tally.reports += usize::from(counts(now));
        let figures = Figures { combo: reports, ..Figures::default() };
        self.pulse(Up::Report { take, figures, inputs: Inputs(&[[0; 8]; 3]) });
        let stall_ms = if self.random.u8(..100) == 0 { STALL_MS } else { 0 };
        let ms =
            u64::from(reports) * REPORT_GAP.ms() as u64 + self.lag_ms + self.random.u64(FRAME_MS) + stall_ms;
        self.next_report = Some(first_report + Duration::from_millis(ms));
        if reports == if take == 1 { self.party.first_reports } else { REPORTS_PER_SONG } {
            self.next_report = None;
            self.send_run(take);
        }
    }

    fn send_run(&mut self, take: u32) {
        let (party, token, mut random) =
            (Arc::clone(&self.party), self.who.token.clone(), self.random.fork());
        self.tally.plays.push(tokio::task::spawn_blocking(move || {
            // A round goes on after its last note.
            std::thread::sleep(Duration::from_millis(REPORT_GAP.ms() as u64));
            let body =
                entry(&hands::replay_of(&hands::USUAL.play(NOTES, &mut random)).to_json(), &party.code, take);
            let (request, sent) = (format!("POST /api/shows/{}/plays", party.show), Instant::now());
            let reply =
                Connection::to(&party.address).unwrap().ask(&request, &token, body.as_bytes()).unwrap();
            let waited = sent.elapsed();
            assert!(reply.value::<Played>().club.ranked);
            counts(sent).then_some(waited)
        }));
    }

    /// Says whether the line is up.
    fn read_all(&mut self) -> bool {
        loop {
            let message = match self.socket.read() {
                Err(tungstenite::Error::Io(error)) if error.kind() == io::ErrorKind::WouldBlock => {
                    return true;
                }
                Err(_) => return false,
                Ok(message) => message,
            };
            self.tally.bytes += message.len() * usize::from(counts(Instant::now()));
            match message {
                Message::Text(text) => match FromClub::read(&text).unwrap().unwrap() {
                    FromClub::Room { room } => self.hear_room(&room),
                    other => eprintln!("{other:?}"),
                },
                Message::Binary(bytes) => {
                    if let Some(Down::Standings { take, rows }) = Down::read(&bytes) {
                        self.hear_standings(take, rows);
                    }
                }
                _ => {}
            }
        }
    }

    async fn play(mut self) -> Tally {
        self.socket.get_ref().0.writable().await.unwrap();
        self.say(FromPlayer::Hello { token: self.who.token.clone() });
        let mut next_ping = Instant::now() + PING_GAP.mul_f64(self.random.f64());
        while WINDOW.get().is_none_or(|window| Instant::now() < window.end + SETTLING) {
            let due = self.next_report.unwrap_or(next_ping).min(next_ping);
            let _ = tokio::time::timeout_at(due.into(), self.socket.get_ref().0.readable()).await;
            if !self.read_all() {
                return Tally { lost: 1, ..self.tally };
            }
            if self.next_report.is_some_and(|due| due <= Instant::now()) {
                self.report();
            }
            if next_ping <= Instant::now() {
                self.pulse(Up::Ping { sent: 0 });
                next_ping = Instant::now() + PING_GAP;
                // With a ping, so that the rooms are out of step with each other.
                if let Some(roll_call) = self.to_start.take_if(|_| WINDOW.get().is_some()) {
                    self.say(FromPlayer::Start { roll_call });
                }
            }
        }
        self.tally
    }
}

/// Each is from an address of their own.
fn fill_room(server: &Server, show: &str, random: &mut Rng) -> Vec<JoinHandle<Tally>> {
    let people: Vec<Joined> = (0..=ROOM_SIZE).map(|_| server.join("Fan")).collect();
    let party = Arc::new(Party {
        address: server.address.clone(),
        show: show.into(),
        code: server.open_room(&people[0], show),
        first_reports: random.u32(1..=REPORTS_PER_SONG),
        sent: Mutex::default(),
    });
    let enter = |(place, who)| {
        let from = std::net::Ipv4Addr::from_bits(10 << 24 | random.u32(..1 << 24)).to_string();
        let stream = Guest::connect(&party.address, &party.code, &from).unwrap().socket.into_inner();
        stream.set_nonblocking(true).unwrap();
        let (wire, config) = (Wire(TcpStream::from_std(stream).unwrap()), WebSocketConfig::default());
        let player = Player {
            socket: WebSocket::from_raw_socket(wire, Role::Client, Some(config.read_buffer_size(4096))),
            who,
            party: Arc::clone(&party),
            is_watcher: place == ROOM_SIZE,
            lag_ms: random.u64(LAG_MS),
            random: random.fork(),
            answered: 0,
            to_start: None,
            turn: None,
            next_report: None,
            heard: HashMap::new(),
            tally: Tally::default(),
        };
        tokio::spawn(player.play())
    };
    people.into_iter().enumerate().map(enter).collect()
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let at = |thousandths: usize| times.get(times.len().saturating_sub(1) * thousandths / 1000).copied();
    let [median, p99, most] = [500, 990, 1000].map(|thousandths| at(thousandths).unwrap_or_default());
    format!("median {median:.1?}, p99 {p99:.1?}, at most {most:.1?}")
}

/// On Linux, how many seconds a process has computed for.
fn seconds_of(process: u32) -> f64 {
    let facts = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    facts.split(' ').skip(13).take(2).filter_map(|ticks| ticks.parse::<f64>().ok()).sum::<f64>() / 100.0
}

fn main() {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse::<usize>().ok());
    let (rooms, seconds) = (numbers.next().unwrap_or(2000).div_ceil(ROOM_SIZE), numbers.next().unwrap_or(60));
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let server = Server::start(home.path(), "--behind-proxy");
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let (mut random, runtime) = (
        Rng::with_seed(1),
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap(),
    );
    let own_run = hands::replay_of(&hands::USUAL.play(NOTES, &mut random)).to_json();
    let show = server.publish(&server.join("Host"), &hands::chart_of(NOTES).to_json(), &own_run);
    let _within = runtime.enter();
    let players: Vec<_> = (0..rooms).flat_map(|_| fill_room(&server, &show, &mut random)).collect();
    let (began, length) = (Instant::now() + SETTLING, Duration::from_secs(seconds as u64));
    WINDOW.set(began..began + length).unwrap();
    std::thread::sleep(SETTLING);
    let computed = || [server.process.id(), std::process::id()].map(seconds_of);
    let before = computed();
    std::thread::sleep(length);
    let after = computed();
    let [club, bench] = [0, 1].map(|whose| 100.0 * (after[whose] - before[whose]) / seconds as f64);
    let (mut all, mut plays) = (Tally::default(), Vec::new());
    for player in players {
        let tally = runtime.block_on(player).unwrap();
        all.reports += tally.reports;
        all.bytes += tally.bytes;
        all.lost += tally.lost;
        all.delays.extend(tally.delays);
        plays.extend(tally.plays.into_iter().filter_map(|play| runtime.block_on(play).unwrap()));
    }
    println!("{} players and {rooms} watchers in {rooms} rooms, for {seconds} s", rooms * ROOM_SIZE);
    println!("  connections lost: {}", all.lost);
    let (heard, due) = (all.delays.len(), all.reports * ROOM_SIZE);
    println!("  reports: {} a second, heard {heard} times of {due}", all.reports / seconds);
    println!("  from a report to a room-mate's standings: {}", spread(all.delays));
    println!("  plays stored: {:.1} a second, {}", plays.len() as f64 / seconds as f64, spread(plays));
    println!("  sent to each: {} bytes a second", all.bytes / seconds / (rooms * (ROOM_SIZE + 1)));
    println!("  of one core: {club:.0}% for the server, and {bench:.0}% for this bench");
    server.print_peak_memory();
}
