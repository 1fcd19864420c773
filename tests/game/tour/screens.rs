//! The tour in the whole game, with no window.

use toebeats::platform::Device;
use toebeats::progress::tour::Scene;
use toebeats::progress::{Shelf, Switch};
use toebeats::render::{Surface, vec2};

use super::*;
use crate::console::*;
use crate::players::{FLAWLESS, Player};
use crate::screens::{await_round, consoles};

const STEADY: Player = Player { late_ms: 0.0, sigma_ms: 30.0, dropped: 0.04 };
const HOPELESS: Player = Player { dropped: 0.5, ..STEADY };

pub fn listed(mut console: Console) -> Console {
    console.list(&console.home.path().join("charts"));
    console.change(|save| {
        save.welcomed = true;
        save.settings.turn(Switch::QUIET_MENUS, true);
    });
    console
}

fn at(mut console: Console, due: Due) -> Console {
    console.change(move |save| advance(save, due));
    listed(console)
}

fn perform(console: &mut Console, gig: Gig, difficulty: Difficulty, player: &Player) -> Report {
    await_round(console);
    assert_eq!(console.game.services.stage.venue, gig.leg.venue());
    let report = console.finish(&console.events(&player.inputs(&sheet_of(gig, difficulty), 1)));
    console.wait(600);
    report
}

/// With something in each slot of each cat, which fills the atlas most.
pub fn dress(save: &mut Save) {
    for seat in 0..3 {
        for item in Shelf::Cosmetics.items().into_iter().skip(seat).step_by(24) {
            save.give(seat, item);
        }
    }
}

pub fn assert_pictures_fit(console: &mut Console) {
    console.settle();
    console.game.canvas.uploads().for_each(drop);
    console.frame(console.now(), &[]);
    assert_eq!(
        console.game.canvas.uploads().count(),
        0,
        "{}: the atlas is filled anew each frame",
        console.place()
    );
}

fn focus(console: &Console) -> String {
    console.game.stack.panel().widgets().find(|widget| widget.focused).unwrap().label.into()
}

/// By the button that has the focus alone. Each screen is also left once by a restart, in its middle.
#[test]
fn the_whole_tour_is_played_by_one_key_and_survives_a_restart_anywhere() {
    let mut console = listed(Console::new(Surface::new(vec2(1280.0, 720.0), 1.0), Device::Keys));
    console.change(dress);
    let (mut interrupted, mut rounds, mut lines) = (Vec::new(), 0, 0);
    while console.place() != "Credits" {
        console.wait_for(|console| console.place() != "Loading");
        let (place, due) = (console.place(), console.save().tour.due());
        // A round takes long to load, so only the duels are broken off.
        let is_spared =
            place == "Title" || place == "Round" && !matches!(due, Some(Due::Gig(gig)) if gig.is_duel());
        if !is_spared && !interrupted.contains(&(place, due)) {
            interrupted.push((place, due));
            match place {
                "Round" => console.wait(20_000),
                "Scene" => console.press("Next"),
                _ => {}
            }
            let before = console.save().clone();
            console = listed(console.restarted());
            assert_eq!(console.save(), &before, "after {place}");
        } else if let ("Round", Some(Due::Gig(gig))) = (place, due) {
            let difficulty = console.game.services.difficulty_for(gig).unwrap();
            perform(&mut console, gig, difficulty, &STEADY);
            assert_eq!((focus(&console).as_str(), console.says("Grade ")), ("Next", true), "{}", gig.song());
            rounds += 1;
        } else {
            lines += usize::from(place == "Scene");
            console.wait(500);
            assert_pictures_fit(&mut console);
            console.key(toebeats::controls::Key::ENTER);
        }
    }
    assert!(rounds == 27 && lines > 120 && interrupted.len() > 80, "{rounds} {lines} {}", interrupted.len());
    assert!(Leg::all_of(0).flat_map(Leg::prizes).all(|prize| console.save().owns(prize)));
    console.wait(500);
    assert!(console.says("The end"));
    assert_pictures_fit(&mut console);
    console.press("Onward");
    assert!(
        console.place() == "Tour"
            && console.says("The encore")
            && console.shows("Next show: Cardboard Castle")
    );
}

#[test]
fn on_any_device_a_scene_is_read_or_skipped_and_leads_to_the_stop_with_its_prize() {
    for console in consoles() {
        let mut console = listed(console);
        console.change(|save| save.band.seat(0).name = "Zoë".into());
        console.follow(&["Play", "Next", "Next"]);
        assert!(console.says("Nobody catches the red dot, Zoë."));
        console.go_back();
        assert_eq!(
            (console.place(), console.save().tour.due()),
            ("Title", Some(Due::Scene(Scene::Arrival(leg(0)))))
        );
        console.press("Play");
        console.double_tap("Skip");
        assert!(
            console.place() == "Stop"
                && console.says("Lord Flaps joins the band")
                && console.says("Reach a fever")
        );
        console.follow(&["Twinkle, Twinkle, Little Paw", "Ode to Toy", "Box Fort Boogie"]);
        assert!(console.says("Clear this stop's other songs") && !console.shows("Play Box Fort Boogie"));
        console.follow(&["Story", "Skip", "Back", "Tour", "Rooftop, not reached yet"]);
        assert!(console.says("Gutter joins the band") && console.says("Win the duel at Cardboard Castle"));
    }
}

#[test]
fn play_starts_the_next_show_in_one_tap_and_a_new_kind_of_note_is_explained_once() {
    let gig = Gig { leg: leg(0), index: 1 };
    let mut console = at(Console::new(phone(), Device::Touch), Due::Gig(gig));
    let difficulty = console.game.services.difficulty_for(gig).unwrap();
    let sheet = sheet_of(gig, difficulty);
    let hold = sheet.notes()[toebeats::concert::Skill::Hold.first_in(&sheet).unwrap()].time;
    console.press("Play");
    for is_new in [true, false] {
        await_round(&mut console);
        let (events, then) = (console.events(&FLAWLESS.inputs(&sheet, 0)), console.moment_of(hold - ms(500)));
        let (early, late) = events.split_at(events.partition_point(|event| event.at <= then));
        console.run(
            frames_from(console.now(), 10).take_while(|&now| now < then).chain([then]),
            early,
            |at| at,
        );
        assert_eq!(console.says("A note with a tail!"), is_new);
        console.finish(late);
        console.wait(600);
        assert!(console.says("Hold every tail: done") && console.shows("Watch") && console.shows("Race"));
        console.press("Retry");
    }
}

#[test]
fn two_failures_bring_the_offer_of_an_easier_chart_and_of_practice() {
    let duel = leg(1).duel();
    let mut console = at(Console::new(phone(), Device::Keys), Due::Gig(duel));
    console.press("Tour");
    console.press(&console.label_from("Rooftop"));
    console.press(&console.label_from("Medium"));
    console.press("Play Treat O'Clock");
    perform(&mut console, duel, Difficulty::Medium, &HOPELESS);
    assert!(console.says("Gutter wins") && console.says("77% will do") && focus(&console) == "Retry");
    assert!(!console.shows("Next") && !console.shows("Play it on Easy"));
    console.press("Retry");
    perform(&mut console, duel, Difficulty::Medium, &HOPELESS);
    console.press("Practise the hard part");
    assert_eq!(console.place(), "Practise");
    console.go_back();
    console.press("Play it on Easy");
    let won = perform(&mut console, duel, Difficulty::Easy, &STEADY);
    assert!(console.says("You beat Gutter!"));
    let earned = console.save().clone();
    console.press("Watch");
    assert_eq!(console.speaker.playing.map(|_| console.place()), Some("Round"));
    console.play(&[]);
    console.wait(1200);
    assert!(
        console.says(&toebeats::render::hud::Percent(won.accuracy).to_string()) && *console.save() == earned
    );
    console.go_back();
    console.follow(&["Next", "Skip"]);
    assert!(console.says("Gutter joins the band!"));
    console.press("Onward");
    assert_eq!(console.place(), "Tour");
    console.wait(3500);
    assert!(console.says("Mind the orchids"));
}

#[test]
fn nothing_is_allocated_in_a_boss_duel() {
    let duel = leg(3).duel();
    let mut console = at(Console::new(Surface::new(vec2(1280.0, 720.0), 1.0), Device::Keys), Due::Gig(duel));
    console.change(dress);
    let sheet = sheet_of(duel, console.game.services.difficulty_for(duel).unwrap());
    console.press("Play");
    await_round(&mut console);
    console.settle();
    let (events, end) = (console.events(&STEADY.inputs(&sheet, 1)), console.moment_of(sheet.end() + ms(500)));
    let frames = frames_from(console.now(), 20).take_while(|&now| now < end);
    assert_eq!(allocation_counter::measure(|| console.run(frames, &events, |at| at)).count_total, 0);
}
