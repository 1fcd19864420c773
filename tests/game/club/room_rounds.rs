//! Rounds in a room, by whole games against a real server. A bare screen stands in for the lobby.

use toebeats::art::band::SEATS;
use toebeats::controls::Key;
use toebeats::platform::{Event, EventKind};
use toebeats::protocol::room::{FromPlayer, Room, RoomLink, Take};
use toebeats::protocol::wire::Opened;
use toebeats::render::{Surface, vec2};
use toebeats::round::{Modifiers, Report};
use toebeats::screens::round::RoomRound;
use toebeats::screens::{Frame, Screen, Step, push};
use toebeats::services::room::{LineState, Visit};
use toebeats::ui::Ui;

use super::*;
use crate::console::frames_from;
use crate::platforms::Line;
use crate::players::FLAWLESS;

const HUMAN: Player = Player { late_ms: 0.0, sigma_ms: 15.0, dropped: 0.0 };

struct Wings;

impl Screen for Wings {
    fn name(&self) -> &'static str {
        "Wings"
    }

    fn update(&mut self, frame: &mut Frame) -> Step {
        RoomRound::due(frame).map_or(Step::Stay, push)
    }

    fn controls(&mut self, _: &mut Ui, _: &mut Frame) -> Step {
        Step::Stay
    }
}

fn visit(console: &Console) -> &Visit {
    console.game.services.room.as_ref().unwrap()
}

fn visit_mut(console: &mut Console) -> &mut Visit {
    console.game.services.room.as_mut().unwrap()
}

fn room(console: &Console) -> &Room {
    visit(console).room.as_ref().unwrap()
}

fn take(console: &Console) -> &Take {
    room(console).take.as_ref().unwrap()
}

/// Twelve seconds, in all lanes.
fn short_song() -> Written {
    (0..24).fold(chart(), |written, note| written.tap(note as u8 % 3, 500 + 500 * note))
}

struct Gathering {
    club: Club,
    link: RoomLink,
    /// The host first.
    players: Vec<Console>,
}

impl Gathering {
    fn of(count: usize) -> Self {
        let club = Club::open("");
        let body = format!(r#"{{"chart":{},"rules":"precise"}}"#, short_song().0.to_json());
        let show: toebeats::protocol::wire::Created =
            club.server.ask("POST /api/room-shows", &club.host.token, body).value();
        let Opened { code } =
            club.server.ask("POST /api/rooms", &club.host.token, object("show", &show.id)).value();
        let mut gathering = Self {
            link: RoomLink::to(Address::read(&club.server.address).unwrap(), &code),
            club,
            players: Vec::new(),
        };
        for place in 0..count {
            let who = if place == 0 {
                gathering.club.host.clone()
            } else {
                gathering.club.server.join(&format!("Guest {place}"))
            };
            let console = gathering.arrive(&who);
            gathering.players.push(console);
        }
        gathering
    }

    fn arrive(&self, who: &Joined) -> Console {
        let mut console = self.club.console_of(who, Device::Keys);
        console.game.services.enter_room(self.link.clone());
        console.game.go(push(Wings), console.now(), console.surface, &mut console.speaker);
        console.wait_for_the_rooms_song();
        console
    }

    fn start(&mut self, is_band: bool) {
        visit_mut(&mut self.players[0]).say(&FromPlayer::Game { is_band });
        for player in &mut self.players {
            player.wait_for(|player| room(player).is_band == is_band);
            visit_mut(player).stance.is_ready = true;
            player.wait(50);
        }
        let (count, host) = (self.players.len(), &mut self.players[0]);
        host.wait_for(|host| room(host).attendees.iter().filter(|it| it.stance.is_ready).count() == count);
        let now = host.now();
        visit_mut(host).start(now);
        for player in &mut self.players {
            player.wait_for(|player| player.speaker.playing.is_some());
            player.settle();
        }
    }
}

/// Those of the player's part.
fn presses(console: &Console, player: &Player, seed: u64) -> Vec<Event> {
    let part = take(console).entrants[take(console).place_of(&visit(console).me).unwrap()].part;
    console.events(
        &player.inputs(&short_song().sheet().modified(Modifiers { part, ..Modifiers::default() }), seed),
    )
}

/// Runs the frames up to a song time.
fn play_until(console: &mut Console, events: &[Event], time_ms: i64) {
    let (now, end) = (console.now(), console.moment_of(ms(time_ms)));
    let fresh = &events[events.partition_point(|event| event.at <= now)..];
    console.run(frames_from(now, 10).take_while(|&frame| frame <= end), fresh, |at| at);
}

fn play_out(console: &mut Console, events: &[Event]) -> Report {
    console.finish(&events[events.partition_point(|event| event.at <= console.now())..])
}

fn scores(console: &mut Console) -> Vec<Option<(u64, Option<u32>)>> {
    console.wait_for(|console| take(console).is_over);
    take(console)
        .entrants
        .iter()
        .map(|entrant| entrant.outcome.as_ref().map(|run| (run.score, run.rank)))
        .collect()
}

#[test]
fn a_cut_line_costs_no_note_and_all_agree_on_the_clubs_scores() {
    let mut gathering = Gathering::of(2);
    gathering.start(false);
    let [host, guest] = &mut gathering.players[..] else { panic!() };
    let (hosts, guests) = (presses(host, &Player { dropped: 0.3, ..HUMAN }, 1), presses(guest, &HUMAN, 2));
    play_until(guest, &guests, 3000);
    guest.platform.line.set(Line::Down);
    play_until(guest, &guests, 8000);
    assert_eq!(visit(guest).line(), LineState::Down);
    let (best, other) = (play_out(guest, &guests), play_out(host, &hosts));
    assert_eq!((best.max_combo, guest.place()), (24, "Wings"));

    // The run has been refused a line once, and goes as soon as the room has one again.
    guest.wait(500);
    host.wait_for(|host| take(host).entrants[0].outcome.is_some());
    guest.platform.line.set(Line::Up);
    guest.wait(2500);
    let expected = [Some((other.score, Some(2))), Some((best.score, Some(1)))];
    assert_eq!([scores(guest), scores(host)], [expected; 2]);
    assert!(visit(guest).payout.as_ref().is_some_and(|payout| payout.new_best));
}

#[test]
fn a_club_that_is_killed_in_mid_song_comes_back_with_the_room_and_loses_no_run() {
    let mut gathering = Gathering::of(2);
    gathering.start(false);
    let (Club { server, home, .. }, [host, guest]) = (&mut gathering.club, &mut gathering.players[..]) else {
        panic!()
    };
    let early = host.finish(&presses(host, &HUMAN, 1));
    host.wait_for(|host| host.save().unsent.is_empty());
    server.process.kill().unwrap();
    server.process.wait().unwrap();
    let late = guest.finish(&presses(guest, &Player { dropped: 0.3, ..HUMAN }, 2));
    guest.wait_for(|guest| {
        guest.game.services.club.outbox.error_at(visit(guest).link.club.as_str()).is_some()
    });

    *server = Server::start(home.path(), &format!("--listen {}", server.address));
    let expected = [Some((early.score, Some(1))), Some((late.score, Some(2)))];
    assert_eq!([scores(guest), scores(host)], [expected; 2]);
}

#[test]
fn nothing_pauses_a_rooms_round_and_leaving_it_asks_first() {
    let mut gathering = Gathering::of(2);
    gathering.start(false);
    let [host, guest] = &mut gathering.players[..] else { panic!() };
    let events = presses(host, &HUMAN, 1);
    for (at, kind) in
        [(2200, EventKind::FocusLost), (4200, EventKind::KeyDown(Key(b'P'))), (6200, EventKind::Back)]
    {
        play_until(host, &events, at);
        host.frame(host.now(), &[Event { at: host.now(), kind }]);
    }
    assert!(host.shows("Keep playing"));
    play_until(host, &events, 7000);
    assert!(!host.shows("Keep playing"), "a press on a lane answers it");
    let report = play_out(host, &events);
    assert_eq!(report.max_combo, 24);

    guest.go_back();
    guest.press("Leave it");
    assert_eq!(scores(host), [Some((report.score, Some(1))), None]);
    guest.wait_for(|guest| take(guest).entrants[1].has_quit);
    assert_eq!(guest.place(), "Wings");
}

#[test]
fn a_band_shares_the_notes_and_a_latecomer_watches_them_being_hit() {
    let mut gathering = Gathering::of(SEATS);
    gathering.start(true);
    let mut watcher = gathering.arrive(&gathering.club.server.join("Late"));
    watcher.wait_for(|watcher| watcher.says("Watching Hostess"));
    watcher.press("Next player");
    assert!(watcher.says("Watching Guest 1"));
    let mut accuracy = 0.0;
    for (seed, player) in (0..).zip(&mut gathering.players) {
        let report = player.finish(&presses(player, &HUMAN, seed));
        assert_eq!((report.notes.len(), report.max_combo), (8, 8));
        assert!(player.save().records.is_empty());
        accuracy += report.accuracy / SEATS as f64;
    }
    for player in &mut gathering.players {
        player.wait_for(|player| player.save().unsent.is_empty());
    }
    watcher.wait_for(|watcher| visit(watcher).standings(1)[1].0.combo == 8);
    scores(&mut watcher);
    assert!(take(&watcher).band_passed && (take(&watcher).band_accuracy.unwrap() - accuracy).abs() < 1e-9);
    assert!(watcher.now() < watcher.moment_of(ms(8000)), "there are notes still to watch");
    watcher.play(&[]);
    assert_eq!((watcher.speaker.sour_meows, watcher.place()), (0, "Wings"));
}

#[test]
fn nothing_is_allocated_between_the_first_note_and_the_last_while_the_room_talks() {
    let mut gathering = Gathering::of(5);
    gathering.players[0].surface = Surface::new(vec2(1280.0, 720.0), 1.0);
    gathering.start(true);
    let (host, guests) = gathering.players.split_first_mut().unwrap();
    let events = presses(host, &FLAWLESS, 0);
    play_until(host, &events, 400);
    let mut allocations = 0;
    for time in (1000..12_000).step_by(1000) {
        for guest in &mut *guests {
            play_until(guest, &presses(guest, &Player { dropped: 0.3, ..HUMAN }, 5), time);
            visit_mut(guest).say(&FromPlayer::Emote { emote: "wave".into() });
        }
        allocations += allocation_counter::measure(|| play_until(host, &events, time)).count_total;
    }
    let heard = visit(host).standings(take(host).number);
    assert!(heard[1..5].iter().any(|(figures, _)| figures.slips > 0 && figures.score > 0), "{heard:?}");
    assert_eq!(allocations, 0);
    play_out(host, &events);
    host.wait(200);
    assert!(visit(host).emotes.is_empty(), "those of the round are old by its end");
}
