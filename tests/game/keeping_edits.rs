//! The editor's work outlasts closing, a failing disk and other programs.

use std::fs;

use toebeats::chart::{Chart, Kind};
use toebeats::controls::Key;
use toebeats::platform::Device;

use crate::console::*;
use crate::kit::*;
use crate::making::{FOUR_KINDS, blank, draw_four_kinds, spot};

#[test]
fn a_chart_that_is_changed_elsewhere_is_not_overwritten_and_a_modders_is_only_copied() {
    let mut console = blank(Device::Touch);
    console.stroke(&[spot(0, 0.0)]);
    let theirs = Chart { title: "Theirs".into(), ..console.stored() }.to_json();
    let path = console.own_files().remove(0);
    fs::write(&path, &theirs).unwrap();
    console.stroke(&[spot(0, 1.0)]);
    console.wait_for(|console| console.told("goes on in a copy"));
    assert_eq!((fs::read_to_string(&path).unwrap(), console.own_files().len()), (theirs.clone(), 2));

    let (mut console, mods) = (Console::new(phone(), Device::Touch), tempfile::TempDir::new().unwrap());
    fs::write(mods.path().join("a.json"), &theirs).unwrap();
    console.list(mods.path());
    console.press("Songs");
    console.write("Search", "Theirs\r");
    console.follow(&["More of Theirs", "Edit"]);
    console.wait_for(|console| console.shows("Test"));
    assert_eq!(console.own_files().len(), 0);
    console.stroke(&[spot(1, 1.0)]);
    assert_eq!(
        (console.shapes().len(), fs::read_to_string(mods.path().join("a.json")).unwrap()),
        (2, theirs)
    );
}

#[test]
fn work_that_cannot_be_saved_is_not_left_without_a_word_and_is_saved_when_it_can_be() {
    let mut console = blank(Device::Touch);
    let in_the_way = console.game.services.store.own_folder();
    fs::write(&in_the_way, "").unwrap();
    console.stroke(&[spot(0, 0.0)]);
    console.wait_for(|console| console.told("not being saved"));
    console.press("Back");
    assert!(console.shows("Export a file"));
    fs::remove_file(in_the_way).unwrap();
    console.wait(5100);
    assert_eq!(console.shapes(), FOUR_KINDS[..1]);
}

#[test]
fn closing_the_game_keeps_the_last_edit_and_the_text_that_is_being_typed() {
    let mut console = blank(Device::Touch);
    draw_four_kinds(&mut console);
    console.press("Details");
    console.write("Artist", "The Last Word");
    console.game.put_away(console.now(), console.surface, &mut console.speaker);
    console.game.services.quits = true;
    while !console.game.has_ended(console.now()) {
        console.frame(console.now(), &[]);
    }
    let chart = console.restarted().stored();
    assert_eq!((chart.artist.as_deref(), chart.notes.len()), (Some("The Last Word"), 4));
}

#[test]
fn a_chart_that_could_not_be_stored_is_stored_later_or_at_the_next_start() {
    for closes in [false, true] {
        let mut console = blank(Device::Touch);
        let folder = console.game.services.store.own_folder();
        fs::write(&folder, "in the way").unwrap();
        draw_four_kinds(&mut console);
        console.wait_for(|console| console.game.services.is_idle());
        assert!(console.told("not being saved"));
        if closes {
            assert!(console.game.services.rescue());
            fs::remove_file(&folder).unwrap();
            console = console.restarted();
        } else {
            while !console.shows("Our songs") {
                console.key(Key::ESCAPE);
            }
            console.wait_for(|console| console.game.services.is_idle());
            fs::remove_file(&folder).unwrap();
            console.wait(4000);
        }
        console.wait_for(|console| !console.game.services.has_unsaved());
        assert_eq!(console.shapes(), FOUR_KINDS);
        assert_eq!(console.restarted().shapes(), FOUR_KINDS);
    }
}

#[test]
fn the_editor_opens_where_it_was_left() {
    let mut console = blank(Device::Keys);
    console.key(Key(b'J'));
    for _ in 0..2 {
        console.key(Key::PAGE_UP);
    }
    console.device = Device::Touch;
    console.press("Back");
    console.stored();
    let mut console = console.restarted();
    console.list(&project("tests/none"));
    console.follow(&["Make", "Go on"]);
    console.wait_for(|console| console.shows("Test"));
    console.key(Key(b'K'));
    assert_eq!(console.shapes(), [(0.0, 0, Kind::Tap, 0.0), (16.0, 1, Kind::Tap, 0.0)]);
}
