//! Writes to a club over a line that is slow, down or deaf: they show their wait, and outlive their screens.

use std::io::{BufRead, BufReader, Read};
use std::sync::Arc;

use toebeats::platform::{Device, Job, Transfer, host};
use toebeats::protocol::Address;
use toebeats::protocol::wire::{Bills, Player};
use toebeats::screens::round::Mode;
use toebeats::services::Show;
use toebeats::services::club_client::Client;
use toebeats::services::club_writes::{Status, Write};
use toebeats::sharing::File;

use crate::console::{Console, DEVICES};
use crate::platforms::Line;

use super::*;

const FIELD: &str = "Say something nice";

fn at_the_comments(club: &Club, device: Device) -> Console {
    let mut console = club.console_of(&club.host, device);
    console.open_show(club);
    console.press(&console.label_from("Comments"));
    console
}

#[test]
fn a_comment_shows_its_wait_is_sent_once_and_outlives_back() {
    let club = Club::open("");
    for (sent, device) in DEVICES.into_iter().enumerate() {
        let mut console = at_the_comments(&club, device);
        console.platform.line.set(Line::Slow);
        console.enter(FIELD, "Encore!");
        console.double_tap("Send");
        assert!(console.says("Encore!") && console.says("Sending…"));
        console.go_back();
        console.platform.line.set(Line::Up);
        console.wait_for(|console| console.told("Your comment is sent"));
        assert_eq!(club.comments(), vec!["Hostess: Encore!"; sent + 1]);
    }
    assert_eq!(club.requests("POST", "/comments"), DEVICES.len());
}

#[test]
fn a_failed_comment_keeps_its_text_and_is_taken_once_though_an_answer_is_lost() {
    let club = Club::open("");
    let mut console = at_the_comments(&club, Device::Touch);
    console.platform.line.set(Line::Slow);
    console.enter(FIELD, "Encore!");
    console.go_back();
    console.platform.line.set(Line::Down);
    console.wait_for(|console| console.told("Your comment is not sent"));

    console.platform.line.set(Line::Up);
    console.open_show(&club);
    console.press("Comments");
    console.platform.line.set(Line::Deaf);
    console.press("Send");
    // The list may time out too, and sooner.
    console.wait_for(|console| console.says("does not answer in time") && !console.says("Sending…"));
    console.platform.line.set(Line::Up);
    console.press("Send");
    console.wait_for(|console| console.shows("Hostess: Encore!") && !console.says("Sending…"));
    assert_eq!((club.comments().len(), club.requests("POST", "/comments")), (1, 2));
}

#[test]
fn a_deletion_shows_its_wait_tells_of_a_failure_and_outlives_back() {
    let club = Club::open("");
    club.comment(&club.server.join("Troll"), "Boo");
    let mut console = at_the_comments(&club, Device::Touch);
    console.meet("Troll: Boo");
    console.platform.line.set(Line::Down);
    console.follow(&["Delete", "Delete it"]);
    console.wait_for(|console| console.told("The comment is not deleted"));
    console.platform.line.set(Line::Slow);
    console.follow(&["Delete", "Delete it"]);
    assert!(console.says("Deleting…") && !console.shows("Delete"));
    console.follow(&["Delete the show", "Delete it"]);
    assert!(console.says("Deleting the show…") && !console.shows("Play"));
    console.go_back();
    console.platform.line.set(Line::Up);
    console.wait_for(|console| console.told("The show is deleted") && console.told("The comment is deleted"));
    assert!(club.server.get::<Bills>("shows").shows.is_empty());
}

#[test]
fn a_report_is_a_screen_of_its_own_and_is_sent_once() {
    let club = Club::open("");
    for device in DEVICES {
        let mut console = club.console_of(&club.server.join("Guest"), device);
        console.open_show(&club);
        console.press("Report the show");
        assert!(console.place() == "Report" && console.says("Tin Roof"));
        console.platform.line.set(Line::Down);
        console.press("Cheating");
        console.wait_for(|console| console.says("does not answer"));
        console.platform.line.set(Line::Slow);
        console.double_tap("Spam");
        assert!(console.says("Sending your report…"));
        console.go_back();
        assert_eq!(console.place(), "The board");
        console.platform.line.set(Line::Up);
        console.wait_for(|console| console.told("has your report"));
    }
    assert_eq!(club.requests("POST", "/api/reports"), DEVICES.len());
}

#[test]
fn renaming_and_leaving_show_their_wait_and_outlive_back() {
    let club = Club::open("");
    let mut console = club.console_of(&club.host, Device::Touch);
    console.follow(&["Club", "Mine"]);
    console.wait_for(|console| console.shows("Name"));
    console.platform.line.set(Line::Slow);
    console.enter("Name", " II");
    console.wait_for(|console| console.says("Changing your name…"));
    console.go_back();
    console.platform.line.set(Line::Up);
    console.wait_for(|console| console.told("name at the club is changed"));
    let Player { name, .. } = club.server.ask("GET /api/me", &club.host.token, "").value();
    assert_eq!([&name, &console.save().memberships[0].name], ["Hostess II"; 2]);

    console.follow(&["Club", "Mine"]);
    console.meet("Delete me from the club");
    console.platform.line.set(Line::Slow);
    console.press("Delete me");
    assert!(console.says("Deleting Hostess II from the club…"));
    console.go_back();
    console.platform.line.set(Line::Up);
    console.wait_for(|console| console.told("You are deleted") && console.save().memberships.is_empty());
}

#[test]
fn hosting_shows_its_progress_is_sent_once_and_outlives_back() {
    let (club, written) = (Club::open(""), song().tap(0, 62_000));
    let mut console = club.console_of(&club.host, Device::Touch);
    console.start(&written, Mode::Live { ghost: None });
    console.perform(&written, 1);
    console.press("Host it");
    console.wait_for(|console| console.shows("Open the doors"));
    console.platform.line.set(Line::Slow);
    console.double_tap("Open the doors");
    assert!(console.says("Sending the show to the club: 0%"));

    let (services, write) =
        (&mut console.game.services, Write::Host { chart_hash: written.sheet().content_hash() });
    let address = services.club_address().unwrap();
    let Some(Status::Pending(upload)) = services.club.writes.take_status(&address, &write) else { panic!() };
    upload.set(40);
    console.wait(100);
    assert!(console.says("40%"));
    console.go_back();
    console.platform.line.set(Line::Up);
    console.wait_for(|console| console.told("Your show is at the club"));
    assert_eq!((upload.percent(), club.requests("POST", "/api/shows ")), (100, 2));
}

#[test]
fn a_song_that_has_half_gone_up_says_so() {
    const LENGTH: usize = 40 << 20;
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = Address::read(&listener.local_addr().unwrap().to_string()).unwrap();
    let slow_club = std::thread::spawn(move || {
        let mut line = BufReader::new(listener.accept().unwrap().0);
        let head: Vec<String> =
            (&mut line).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
        line.read_exact(&mut vec![0; LENGTH / 4]).unwrap();
        (head, line)
    });
    let (client, upload) =
        (Client { address, token: String::new(), network: host::platform().network }, Transfer::default());
    let show = Show::silent(song().0, vec![Arc::new(File { name: "a.ogg".into(), bytes: vec![0; LENGTH] })]);
    let job =
        Job::new(client.publish(show, run_of(&song(), 0, 1), Default::default(), upload.clone())).begun();
    let (head, _line) = slow_club.join().unwrap();
    assert!(head.contains(&format!("content-length: {LENGTH}")), "{head:?}");
    // The system's buffers hold some more than the club has read.
    assert!((23..95).contains(&upload.percent()) && job.is_running(), "{}", upload.percent());
}
