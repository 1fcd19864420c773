//! Joining in a frame, where other pages may read what is stored, and coming back by a recovery code.

use std::fs;

use toebeats::platform::Device;
use toebeats::services::Arrival;

use crate::console::{Console, phone};
use crate::platforms::save_store_at;

use super::*;

fn at_the_door(club: &Club, framed_by: &str) -> Console {
    let mut console = Console::new(phone(), Device::Touch);
    console.game.services.club.framed_by = vec![framed_by.into()];
    console.open_show(club);
    let tab = console.labels().into_iter().find(|label| label.starts_with("Comments")).unwrap();
    console.press(&tab);
    console
}

fn has_stored(console: &Console, token: &str) -> bool {
    let files = walkdir::WalkDir::new(console.home.path()).into_iter().flatten();
    files.filter_map(|entry| fs::read_to_string(entry.path()).ok()).any(|text| text.contains(token))
}

fn answer(console: &mut Console, label: &str) {
    console.wait_for(|console| console.shows(label));
    console.wait(600);
    console.press(label);
}

#[test]
fn a_token_is_stored_in_another_sites_frame_only_if_the_player_says_so_and_the_code_brings_them_back() {
    let club = Club::open("");
    let mut console = at_the_door(&club, "https://games.example");
    console.enter("Your name", "Mo");
    answer(&mut console, "Just this visit");
    let token = console.save().memberships[0].token.clone();
    // Another tab stores something meanwhile.
    save_store_at(console.home.path()).commit(|save| save.earn(5));
    console.change(|save| save.earn(5));
    console.enter("Say something nice", "Hello");
    console.wait_for(|console| console.shows("Mo: Hello"));
    assert!(!has_stored(&console, &token) && console.restarted().save().memberships.is_empty());

    let mut console = at_the_door(&club, "https://games.example");
    console.press("I have a recovery code");
    let written_down = token.to_uppercase().replace('0', "O").replace('1', "l");
    console.enter("Your recovery code", &format!(" {}-{} ", &written_down[..4], &written_down[4..]));
    answer(&mut console, "Remember me");
    assert!(has_stored(&console, &token));
    assert_eq!(console.restarted().save().memberships[0].name, "Mo");
}

#[test]
fn a_clubs_own_frame_asks_nothing_and_a_backup_asks_as_joining_does() {
    let club = Club::open("");
    let mut first = at_the_door(&club, &format!("http://{}", club.server.address));
    first.enter("Your name", "Mo");
    first.wait_for(|console| console.shows("Say something nice"));
    let token = first.save().memberships[0].token.clone();
    assert!(has_stored(&first, &token));

    crate::command_line::run(first.home.path(), "save export --out toebeats.backup");
    let mut second = at_the_door(&club, "https://games.example");
    second.game.services.arrival = Some(Arrival::of(vec![first.home.path().join("toebeats.backup")]));
    answer(&mut second, "Just this visit");
    assert!(second.save().memberships[0].token == token && !has_stored(&second, &token));
}
