//! The screen as assistive technology gets it, and what that can do with it.

use toebeats::json;
use toebeats::platform::outline::{Ask, Node, Role};
use toebeats::platform::{Device, EventKind};
use toebeats::progress::{Dial, Switch};
use toebeats::screens::round::{Lesson, Mode};

use crate::console::*;
use crate::kit::*;
use crate::screens::song;

fn node(console: &Console, role: &str, name: &str) -> Node {
    let outline = console.game.outline();
    let found = outline.nodes().iter().find(|node| node.role.name() == role && outline.name_of(node) == name);
    found.unwrap_or_else(|| panic!("no {role} {name:?} in {outline}")).clone()
}

fn activate(console: &mut Console, role: &str, name: &str) {
    console.send(&[EventKind::Asked(Ask::Activate(node(console, role, name).id))]);
    console.wait(100);
}

fn in_the_settings() -> Console {
    let mut console = Console::new(phone(), Device::Touch);
    activate(&mut console, "button", "Settings");
    console
}

#[test]
fn a_tab_a_switch_and_a_slider_tell_their_state_and_can_be_worked() {
    let mut console = in_the_settings();
    node(&console, "heading", "Settings");
    assert_eq!(node(&console, "switch", "Precise rules").role, Role::Switch { on: false });
    activate(&mut console, "switch", "Precise rules");
    assert_eq!(node(&console, "switch", "Precise rules").role, Role::Switch { on: true });

    activate(&mut console, "tab", "Sound");
    let tabs = ["Play", "Sound"].map(|name| node(&console, "tab", name).role);
    assert_eq!(tabs, [false, true].map(|selected| Role::Tab { selected }));
    let value = console.save().settings.get(Dial::MUSIC) - Dial::MUSIC.step;
    activate(&mut console, "button", "Less: Music");
    let music = node(&console, "slider", "Music");
    assert_eq!(music.role, Role::Slider { value, least: 0, most: 100 });
    assert_eq!(console.game.outline().detail_of(&music), format!("{value}%"));
}

#[test]
fn a_control_that_is_out_of_sight_works_and_comes_into_sight() {
    let mut console = in_the_settings();
    let is_in_sight = |console: &Console| {
        let view = console.game.outline().viewport.unwrap();
        let [_, top, _, height] = node(console, "switch", "Error bar").bounds;
        top + height <= view.offset + view.bounds[3] + 1
    };
    assert!(!is_in_sight(&console));
    activate(&mut console, "switch", "Error bar");
    console.wait(1000);
    assert!(console.save().settings.is_on(Switch::ERROR_BAR) && is_in_sight(&console));
}

#[test]
fn a_node_of_the_screen_before_does_nothing() {
    let mut console = Console::new(phone(), Device::Touch);
    let band = node(&console, "button", "Band").id;
    activate(&mut console, "button", "Settings");
    let before = console.outline.clone();
    console.send(&[EventKind::Asked(Ask::Activate(band))]);
    console.wait(100);
    assert_eq!(console.outline, before);
}

#[test]
fn a_field_takes_text_which_stays_text_in_the_outline() {
    let mut console = Console::new(phone(), Device::Touch);
    activate(&mut console, "button", "Band");
    activate(&mut console, "textbox", "Name");
    console.send(&"\u{18}\"},\\<b>".chars().map(EventKind::Typed).collect::<Vec<_>>());
    console.wait(200);
    assert_eq!(console.game.outline().detail_of(&node(&console, "textbox", "Name")), "\"},\\<b>");
    assert!(console.game.outline().is_editing() && json::read(console.outline.as_bytes()).is_ok());
}

#[test]
fn a_dialog_hides_the_screen_behind_it_and_a_notice_is_announced() {
    let mut console = in_the_settings();
    console.follow(&["Sound", "Calibrate"]);
    let opener = console.label_from("Remove");
    console.press(&opener);
    console.game.services.notices.add("Mind the tail.");
    console.wait(100);
    let outline = console.game.outline();
    let controls = outline.nodes().iter().filter(|node| node.role.is_control());
    assert_eq!(controls.map(|node| outline.name_of(node)).collect::<Vec<_>>(), ["Never mind", "Remove it"]);
    assert!(outline.is_dialog && node(&console, "button", "Never mind").traits.focused);
    node(&console, "status", "Mind the tail.");
}

#[test]
fn a_round_can_be_paused_and_the_tutorial_skipped() {
    let mut console = Console::new(phone(), Device::Touch);
    console.start(&song(), Mode::Live { ghost: None });
    node(&console, "group", "Lane 3");
    activate(&mut console, "button", "Pause");
    activate(&mut console, "button", "Quit");
    assert_eq!(console.place(), "Title");

    console.start(&Written(Lesson::default().show().chart), Mode::Lesson(Lesson::default()));
    node(&console, "status", "Tap a lane just as its note lands on the paw.");
    activate(&mut console, "button", "Skip tutorial");
    node(&console, "heading", "A present!");
}

#[test]
fn the_host_hears_nothing_of_a_screen_that_is_left_alone_or_of_a_round() {
    let mut console = Console::new(phone(), Device::Touch);
    let stays_quiet = |console: &mut Console| {
        console.wait(1000);
        let told = console.outlines;
        console.wait(6000);
        assert_eq!(console.outlines, told, "{}", console.outline);
    };
    stays_quiet(&mut console);
    console.start(&song(), Mode::Auto);
    stays_quiet(&mut console);
}
