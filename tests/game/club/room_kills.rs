//! Kills a server while rooms are opened, started and finished on it.

use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use toebeats::protocol::wire::{Opened, Player as Named};

use super::operator::assert_sound;
use super::room_socket::{Guest, entry};
use super::server::Connection;
use super::*;

/// What the club has acknowledged of one room, in the order that it does so.
#[derive(Default)]
struct Told {
    code: Option<(String, Joined)>,
    attendees: usize,
    zero_at: Option<u64>,
    /// Each player's id and score.
    runs: Vec<(String, u64)>,
}

/// Ends early when the server is gone.
fn play_a_room(address: &str, show: &str, seed: u64, told: &mut Told, progress: &Sender<()>) -> Option<()> {
    let mut connection = Connection::to(address).ok()?;
    let mut post = |path: &str, token: &str, body: String| {
        connection.ask(&format!("POST /api/{path}"), token, body.as_bytes()).ok()
    };
    let mut join = || Some(post("players", "", object("name", "Fan"))?.value::<Joined>());
    let players = [join()?, join()?];
    let Opened { code } = post("rooms", &players[0].token, object("show", show))?.value();
    told.code = Some((code.clone(), players[0].clone()));
    let mut guests = Vec::new();
    for player in &players {
        let mut guest = Guest::knock(address, &code, &player.token, "")?;
        told.attendees = guest.until(|_| true)?.attendees.len();
        guest.get_ready();
        guests.push(guest);
    }
    let take = guests[0].start(2)?;
    told.zero_at = guests[0].room.take.as_ref().map(|take| take.zero_at);
    for (place, player) in players.iter().enumerate() {
        let run = run_of(&song(), place, 2 * seed + place as u64);
        let reply = post(&format!("shows/{show}/plays"), &player.token, entry(&run.to_json(), &code, take))?;
        assert!(reply.value::<Played>().club.ranked);
        told.runs.push((player.id.clone(), run.score(song().sheet()).score));
        progress.send(()).unwrap();
    }
    Some(())
}

fn check(club: &Club, told: &Told) {
    let Some((code, host)) = &told.code else { return };
    assert_eq!(club.server.ask("GET /api/me", &host.token, "").value::<Named>().id, host.id);
    let room = Guest::enter(&club.server, code, host).room;
    assert!(room.attendees.len() >= told.attendees);
    let take = room.take.unwrap_or_default();
    assert!(told.zero_at.is_none_or(|zero_at| zero_at == take.zero_at));
    for (player, score) in &told.runs {
        assert_eq!(take.entrants[take.place_of(player).unwrap()].outcome.as_ref().unwrap().score, *score);
    }
    // Acknowledged or not, a run is in the room and on the board, or in neither.
    for entrant in &take.entrants {
        let board: Board =
            club.server.get(&format!("shows/{}/leaderboard?limit=1&player={}", club.show, entrant.id));
        assert_eq!(board.own.map(|own| own.score), entrant.outcome.as_ref().map(|outcome| outcome.score));
    }
    assert!(told.runs.len() < 2 || (take.is_over && room.attendees[0].wins == 1));
}

fn kill_under_load(kills: u64) {
    let (mut club, mut random, mut rooms) = (Club::open(""), fastrand::Rng::with_seed(1), Vec::new());
    for kill in 1..=kills {
        let ((progress, runs), address) = (mpsc::channel(), club.server.address.clone());
        let load = |worker: u64| {
            let mut rooms = Vec::new();
            loop {
                let (mut told, seed) = (Told::default(), (rooms.len() as u64) << 16 | kill << 4 | worker);
                let played = play_a_room(&address, &club.show, seed, &mut told, &progress);
                rooms.push(told);
                if played.is_none() {
                    return rooms;
                }
            }
        };
        std::thread::scope(|scope| {
            let workers = [0, 1, 2, 3, 4, 5].map(|worker| scope.spawn(move || load(worker)));
            let has_run = runs.recv_timeout(Duration::from_secs(60)).is_ok();
            std::thread::sleep(Duration::from_millis(random.u64(..200)));
            club.server.process.kill().unwrap();
            rooms.extend(workers.into_iter().flat_map(|worker| worker.join().unwrap()));
            assert!(has_run);
        });
        club.server.process.wait().unwrap();
        club.server = Server::start(club.home.path(), "");
    }
    for told in &rooms {
        check(&club, told);
    }
    assert_sound(&club.home);
    let runs: usize = rooms.iter().map(|told| told.runs.len()).sum();
    println!("{kills} kills, {} rooms, {runs} runs", rooms.iter().filter(|told| told.code.is_some()).count());
}

#[test]
fn a_few_kills_under_load_lose_no_room_take_or_run() {
    kill_under_load(4);
}

#[test]
#[ignore = "it takes a minute"]
fn a_hundred_kills_under_load_lose_no_room_take_or_run() {
    kill_under_load(100);
}
