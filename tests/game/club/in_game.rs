//! The club as a player sees it.

use std::io::{BufRead, BufReader, Write};

use toebeats::chart::Music;
use toebeats::platform::{Device, Job, Transfer};
use toebeats::progress::Export;
use toebeats::protocol::Address;
use toebeats::protocol::wire::Bills;
use toebeats::render::{Surface, vec2};
use toebeats::screens::round::Mode;
use toebeats::services::Arrival;
use toebeats::services::club_client::Client;

use crate::console::{Console, DEVICES, phone};

use super::*;

impl Console {
    pub(super) fn meet(&mut self, label: &str) {
        self.wait_for(|console| console.shows(label));
        self.press(label);
    }

    pub fn enter(&mut self, field: &str, text: &str) {
        self.wait_for(|console| console.shows(field));
        self.write(field, text);
        self.key(toebeats::controls::Key::ENTER);
    }

    pub(super) fn open_show(&mut self, club: &Club) {
        self.game.services.arrival =
            Some(Arrival::Link(format!("http://{}/?show={}", club.server.address, club.show)));
        self.wait_for(|console| {
            console.shows("Share") && console.labels().iter().any(|label| label.starts_with("1. "))
        });
    }

    /// Plays the round that is loading.
    pub(super) fn perform(&mut self, written: &Written, seed: u64) -> toebeats::round::Report {
        self.wait_for(|console| console.speaker.playing.is_some());
        let report = self.finish(&self.events(&run_of(written, 0, seed).inputs));
        self.wait(600);
        report
    }

    fn is_square(&self) -> bool {
        self.save().unsent.is_empty() && self.save().memberships.iter().all(|member| member.claims.is_empty())
    }
}

#[test]
fn a_visitor_plays_joins_comments_and_races_on_every_device_and_screen() {
    let surfaces =
        [phone(), Surface::new(vec2(1024.0, 720.0), 1.0), Surface::new(vec2(640.0, 360.0), 1.0), phone()];
    for (device, surface) in DEVICES.into_iter().zip(surfaces) {
        let (club, mut console) = (Club::open(""), Console::new(surface, device));
        console.open_show(&club);
        // A drop that comes to nothing leads back to the visit.
        console.game.services.arrival = Some(Arrival::Files(crate::bringing::delivery(&[])));
        console.wait(300);
        console.follow(&["Back", "Play"]);
        assert_eq!(console.perform(&song(), 1).rules, Rules::Precise);
        let before = console.save().coins;
        console.enter("Your name", "ねこ");
        console.wait_for(Console::is_square);
        assert_eq!(
            (club.names(), console.save().coins - before),
            (vec!["ねこ".into(), "Hostess".into()], 30)
        );
        console.press("The board");
        console.meet("2. Hostess");
        console.press("Race Hostess");
        console.perform(&song(), 2);
        console.press("The board");
        console.wait_for(|console| console.is_square() && console.shows("1. ねこ"));
        if console.shows("Comments") {
            console.press("Comments");
        }
        console.enter("Say something nice", "Encore!");
        console.wait_for(|console| console.shows("ねこ: Encore!"));
        assert_eq!(club.comments(), ["ねこ: Encore!"]);
        console.press("Back");
        assert_eq!(
            (console.game.services.rules(), *console.game.services.lineup() != console.save().band),
            (Rules::Stage, false)
        );
    }
}

#[test]
fn a_host_publishes_collects_moderates_and_leaves() {
    let (mut club, mut console, written) =
        (Club::open(""), Console::new(phone(), Device::Touch), song().tap(0, 62_000));
    console.press("Club");
    console.enter("Club's address", &club.server.address);
    console.wait_for(|console| console.shows("Tin Roof"));
    console.start(&written, Mode::Live { ghost: None });
    console.perform(&written, 1);
    console.press("Host it");
    console.enter("Your name", "Mo");
    console.meet("Open the doors");
    console.wait_for(|console| console.shows("1. Mo"));

    club.show = club.server.get::<Bills>("shows").shows.remove(0).id;
    club.play(&club.host, &run_of(&written, 0, 2));
    club.comment(&club.host, "Boo");
    let before = console.save().coins;
    console.follow(&["Back", "Inbox"]);
    console.meet("Collect 15 coins");
    console.wait_for(|console| console.is_square() && !console.shows("Collect 15 coins"));
    assert_eq!(console.save().coins - before, 15);
    console.press("Hostess: Boo");
    console.wait_for(|console| console.shows("Share"));
    console.meet("Hostess: Boo");
    console.follow(&["Report", "Spam"]);
    console.wait_for(|console| {
        console.game.services.notices.waiting.iter().any(|said| said.contains("your report"))
    });
    console.follow(&["Delete", "Delete it"]);
    console.wait_for(|_| club.comments().is_empty());
    console.follow(&["Delete the show", "Delete it"]);
    console.meet("Mine");
    console.meet("Delete me from the club");
    console.meet("Delete me");
    console.wait_for(|console| console.save().memberships.is_empty());
    assert_eq!(club.server.get::<Bills>("shows").shows.len(), 1);
}

#[test]
fn a_run_outlasts_a_club_that_is_down_and_a_restart_and_pays_once() {
    let (mut club, mut console) = (Club::open(""), Console::new(phone(), Device::Keys));
    console.open_show(&club);
    console.press("Comments");
    console.enter("Your name", "Mo");
    console.wait_for(|console| console.shows("Say something nice"));
    console.press("Play");
    console.wait_for(|console| console.speaker.playing.is_some());
    club.server.process.kill().unwrap();
    club.server.process.wait().unwrap();
    console.perform(&song(), 1);
    console.press("The board");
    console.wait_for(|console| console.shows("Try again"));
    let (before, mut console) = (console.save().clone(), console.restarted());
    assert_eq!(console.save().unsent.len(), 1);

    club.server = Server::start(club.home.path(), &format!("--listen {}", club.server.address));
    console.wait(61_000);
    console.wait_for(Console::is_square);
    assert_eq!((club.names()[0].as_str(), console.save().coins - before.coins), ("Mo", 30));

    // Another device, by way of the export.
    let (mut other, export) =
        (Console::new(phone(), Device::Keys), Export { save: before, ..Export::default() }.to_json());
    other.change(move |save| _ = save.merge(&Export::read(export.as_bytes()).ok().unwrap().save, 20_000));
    other.open_show(&club);
    other.press("Comments");
    other.enter("Say something nice", "Me again");
    other.wait_for(|console| console.shows("Mo: Me again"));
}

#[test]
fn a_claim_whose_answer_is_lost_is_paid_once() {
    let (club, mut console) = (Club::open(""), Console::new(phone(), Device::Keys));
    club.play(&club.server.join("Guest"), &run_of(&song(), 0, 1));
    club.server.ask("POST /api/me/claims", &club.host.token, r#"{"purse":"hosting","key":"lost"}"#);
    let (token, address) = (club.host.token.clone(), format!("http://{}", club.server.address));
    console.change(move |save| {
        save.memberships.push(toebeats::progress::Membership {
            club: address.clone(),
            token: token.clone(),
            ..Default::default()
        });
        save.open_claim(&token, "hosting", "lost");
    });
    let (platform, surface) = (console.platform.platform(), console.surface);
    let mut second_window = toebeats::app::App::new(Default::default(), platform, surface);
    console.wait_for(Console::is_square);
    std::mem::swap(&mut console.game, &mut second_window);
    console.wait_for(Console::is_square);
    assert_eq!(console.restarted().save().coins, 15);
}

#[test]
fn a_name_is_kept_though_its_screen_is_left_and_a_banned_player_may_pick_another() {
    let (club, mut console) = (Club::open(""), Console::new(phone(), Device::Keys));
    console.open_show(&club);
    console.press("Comments");
    console.enter("Your name", "Mo");
    console.key(toebeats::controls::Key::ESCAPE);
    console.wait_for(|console| console.save().memberships.len() == 1);
    crate::command_line::run(club.home.path(), &format!("club ban {}", console.save().memberships[0].id));
    console.follow(&["Club", "Inbox"]);
    console.enter("Your name", "Moe");
    console.wait_for(|console| console.save().memberships[0].name == "Moe");
}

#[test]
fn a_banned_player_deletes_themselves_before_or_after_picking_another_name() {
    let (club, mut console) = (Club::open(""), Console::new(phone(), Device::Keys));
    console.press("Club");
    console.enter("Club's address", &club.server.address);
    let mut tokens = Vec::new();
    for name in ["Mo", "Moe"] {
        console.meet("Inbox");
        console.enter("Your name", name);
        console.wait_for(|console| console.save().memberships.iter().any(|member| member.name == name));
        let member = console.save().memberships.iter().find(|member| member.name == name).unwrap().clone();
        crate::command_line::run(club.home.path(), &format!("club ban {}", member.id));
        tokens.push(member.token);
        console.press("New");
    }
    console.press("Mine");
    console.wait_for(|console| console.shows("Delete Moe"));
    for (name, left) in [("Moe", 1), ("Mo", 0)] {
        console.meet(&format!("Delete {name}"));
        console.meet("Delete me");
        console.wait_for(|console| console.save().memberships.len() == left);
    }
    for token in tokens {
        club.server.ask("GET /api/me", &token, "").is_refusal(401, "does not know");
    }
}

#[test]
fn a_run_that_has_waited_and_is_not_ranked_says_why() {
    let (club, _) = super::fairness::long_club(&mut fastrand::Rng::with_seed(1));
    let mut console = Console::new(phone(), Device::Keys);
    console.open_show(&club);
    console.press("Play");
    console.perform(&Written(super::hands::chart_of(100)), 1);
    let mut console = console.restarted();
    console.open_show(&club);
    console.press("Comments");
    console.enter("Your name", "Bot");
    console.wait_for(|console| {
        console.game.services.notices.waiting.iter().any(|said| said.contains("steadier than a person"))
    });
    assert_eq!(club.names(), ["Hostess"]);
}

#[test]
fn the_game_names_no_club_of_its_own() {
    let mut console = Console::new(phone(), Device::Keys);
    console.start(&song(), Mode::Live { ghost: None });
    console.perform(&song(), 1);
    assert!(!console.shows("Host it") && console.is_square() && console.game.services.club.named.is_none());
}

#[test]
fn a_song_that_has_half_come_says_so() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = Address::read(&listener.local_addr().unwrap().to_string()).unwrap();
    let text = toebeats::chart::Chart { music: Music::File("a.ogg".into()), ..song().0 }.to_json();
    let slow_club = std::thread::spawn(move || {
        [(text.len(), text.into_bytes()), (1 << 20, vec![0; 1 << 19])].map(|(length, body)| {
            let (mut line, _) = listener.accept().unwrap();
            BufReader::new(&line).lines().find(|line| line.as_ref().unwrap().is_empty());
            write!(line, "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n").unwrap();
            line.write_all(&body).unwrap();
            line
        })
    });
    let download = Transfer::default();
    let mut show = Job::new(
        Client { address, token: String::new(), network: toebeats::platform::host::platform().network }
            .fetch_show("a".into(), download.clone()),
    );
    while download.share() != Some(0.5) {
        assert!(show.poll().is_none());
        std::thread::yield_now();
    }
    drop(slow_club.join());
}
