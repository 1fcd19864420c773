//! Back and double taps in the club's screens.

use toebeats::platform::Device;
use toebeats::protocol::wire::Bills;

use crate::console::{Console, DEVICES};
use crate::platforms::Line;

use super::*;

fn place_of(console: &Console, label: &str) -> Option<i32> {
    let widget = console.game.stack.panel().widgets().find(|widget| widget.label == label && widget.in_sight);
    widget.map(|widget| widget.area.y.round() as i32)
}

/// Each number gives another chart.
fn publish(club: &Club, title: &str, number: u16) {
    let mut written = song().tap(0, 62_000 + 100 * i32::from(number));
    written.0.title = title.into();
    club.server.publish(&club.host, &written.0.to_json(), &run_of(&written, 0, number.into()).to_json());
}

fn publish_many(club: &Club, count: u16) {
    for number in 0..count {
        publish(club, &format!("Encore {number}"), number);
    }
}

#[test]
fn back_keeps_the_lists_tab_search_and_scrolling_even_after_joining_on_the_way() {
    let (club, mut console) = (Club::open(""), Console::new(crate::console::phone(), Device::Touch));
    publish_many(&club, 34);
    console.press("Club");
    console.enter("Club's address", &club.server.address);
    console.meet("Popular");
    console.enter("Search shows and hosts", "encore");
    console.wait(400);
    console.meet("More shows");
    console.wait_for(|console| !console.shows("More shows"));
    console.wait(1000);
    let last = console.labels().into_iter().rfind(|label| place_of(&console, label).is_some()).unwrap();
    let before = (console.labels(), place_of(&console, &last));
    console.press(&last);
    console.meet("Comments");
    console.enter("Your name", "Mo");
    console.wait_for(|console| console.shows("Say something nice"));

    console.platform.line.set(Line::Slow);
    console.go_back();
    console.wait(1000);
    assert_eq!((console.labels(), place_of(&console, &last)), before);
    console.platform.line.set(Line::Up);
    publish(&club, "Encore again", 100);
    publish(&club, "Overture", 101);
    console.press("New");
    console.wait_for(|console| console.shows("Encore again"));
    assert!(!console.shows("Overture"));
}

#[test]
fn a_deleted_show_leaves_the_list_which_keeps_its_place() {
    let club = Club::open("");
    publish_many(&club, 12);
    let mut console = club.console_of(&club.host, Device::Touch);
    console.follow(&["Club", "Mine"]);
    console.wait_for(|console| console.shows("Name"));
    console.follow(&["Name"]);
    console.key(toebeats::controls::Key::ENTER);
    console.press("Tin Roof");
    console.wait_for(|console| console.shows("Delete the show"));
    console.follow(&["Delete the show", "Delete it"]);
    console.wait_for(|console| console.place() == "Club");
    assert!(!console.shows("Tin Roof") && place_of(&console, "Encore 0").is_some());
    assert_eq!(place_of(&console, "Encore 11"), None);
}

#[test]
fn a_double_tap_deletes_no_comment_show_or_player() {
    let club = Club::open("");
    club.comment(&club.host, "Welcome");
    for device in DEVICES {
        let mut console = club.console_of(&club.host, device);
        let double_tap = |console: &mut Console, label: &str, yes: &str| {
            console.wait_for(|console| console.shows(label));
            console.double_tap(label);
            assert!(console.shows(yes), "{device:?} {label}");
            console.go_back();
            assert!(console.shows(label) && console.game.services.is_idle(), "{device:?} {label}");
        };
        console.follow(&["Club", "Mine"]);
        double_tap(&mut console, "Delete me from the club", "Delete me");
        console.press("Tin Roof");
        double_tap(&mut console, "Delete the show", "Delete it");
        console.press("Comments (1)");
        console.meet("Hostess: Welcome");
        double_tap(&mut console, "Delete", "Delete it");
    }
    assert_eq!((club.comments().len(), club.server.get::<Bills>("shows").shows.len()), (1, 1));
    assert_eq!(club.requests("DELETE", "/api/"), 0);
}

#[test]
fn a_race_says_who_won_by_name() {
    let club = Club::open("");
    let mut console = club.console_of(&club.server.join("Guest"), Device::Keys);
    console.open_show(&club);
    console.follow(&["1. Hostess", "Race Hostess"]);
    console.wait_for(|console| console.speaker.playing.is_some());
    console.finish(&console.events(&run_of(&song(), 9, 1).inputs));
    console.wait(600);
    assert!(console.says("Hostess wins by"));
    console.follow(&["The board", "Race Hostess"]);
    console.perform(&song(), 2);
    assert!(console.says("You beat Hostess by"));
}
