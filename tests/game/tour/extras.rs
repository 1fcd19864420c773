//! The song of the day, the green room, and the results' ways on in free play.

use std::collections::BTreeSet;

use toebeats::platform::{Device, host};
use toebeats::progress::{DAILY_COINS, Daily, Item, Letter, Posture, Shelf, Twist};
use toebeats::render::{Surface, vec2};
use toebeats::screens::round::Mode;

use super::screens::{assert_pictures_fit, dress, listed};
use super::*;
use crate::console::*;
use crate::players::{FLAWLESS, Player};
use crate::screens::{await_round, consoles, perform, song, with_song};

#[test]
fn each_song_has_its_day_before_any_comes_again_and_each_weekday_its_twist() {
    let days = (A_MONDAY..A_MONDAY + 27).map(|day| Daily { day });
    assert_eq!(BTreeSet::from_iter(days.clone().map(Daily::song)).len(), 27);
    assert_eq!(Vec::from_iter(days.take(7).map(Daily::twist)), Twist::WEEK);
    // Every release must agree on these, or friends would get different songs.
    assert_eq!([20_816, 20_817].map(|day| Daily { day }.song()), ["william-tail", "twinkle-little-paw"]);
}

#[test]
fn the_mirror_turns_every_note_and_move_round() {
    let mut written = chart().tap(0, 0).slide(0, 1, 1000, 1500).and_back(2, 1, 2000, 2500);
    Twist::Mirror.change(&mut written.0);
    assert_eq!(written.0.notes, chart().tap(2, 0).slide(2, 1, 1000, 1500).and_back(0, 1, 2000, 2500).0.notes);
}

#[test]
fn the_song_of_the_day_is_played_with_its_twist_and_pays_once() {
    let (mut console, daily) = (listed(Console::new(phone(), Device::Keys)), Daily { day: host::today() });
    let name = format!("album/{}/easy.json", daily.song());
    let mut chart = library::read_chart(bundled::find(bundled::CHARTS, &name).unwrap()).unwrap().chart;
    daily.twist().change(&mut chart);
    console.press("Today");
    assert!(console.says(daily.twist().words()[1]) && console.says(&chart.title));
    console.press("Play");
    for pays in [true, false] {
        await_round(&mut console);
        let report = console.finish(&console.events(&FLAWLESS.inputs(&Sheet::new(&chart), 0)));
        console.wait(2500);
        assert_eq!((report.accuracy, report.rules), (1.0, daily.twist().rules().unwrap_or_default()));
        assert_eq!(console.says("Song of the day"), pays);
        console.press(if pays { "Retry" } else { "Today" });
    }
    assert!(console.says("Cleared with 100%") && console.save().coins > DAILY_COINS);
}

#[test]
fn a_cat_is_petted_remembers_its_shows_and_learns_a_posture() {
    for console in consoles() {
        let mut console = with_song(console);
        console.follow(&["Green room", "Pet Biscuit"]);
        assert!(console.says("No show together yet") && !console.shows("Wave"));
        console.follow(&["Back", "Songs", "Aardvark Easy"]);
        perform(&mut console, &FLAWLESS);
        console.press("Retry");
        perform(&mut console, &Player { dropped: 0.1, ..FLAWLESS });
        assert!(console.says("The band has learnt a pose: Wave"));
        assert_eq!(console.game.services.stage.postures, [Posture::Wave; 3]);
        let mut console = console.restarted();
        console.follow(&["Green room", "Pet Miso"]);
        assert!(console.says("2 shows together") && console.says("Aardvark stuck"));
        console.follow(&["Pet Miso", "Sit"]);
        assert!(console.says("100% on Aardvark"));
        assert_eq!(console.game.services.stage.postures, [Posture::Wave, Posture::Wave, Posture::Sit]);
    }
}

#[test]
fn every_cat_has_its_turn_in_the_green_room_and_its_pictures_fit() {
    for surface in [phone(), Surface::new(vec2(1600.0, 900.0), 1.0)] {
        let mut console = listed(Console::new(surface, Device::Mouse));
        console.change(|save| {
            advance(save, Due::Gig(Leg { lap: 1, index: 0 }.duel()));
            dress(save);
        });
        let cats = Shelf::Cats.items().into_iter().filter(|&cat: &Item| console.save().owns(cat)).count();
        let mut met = BTreeSet::new();
        console.press("Green room");
        for _ in 0..6 {
            assert_pictures_fit(&mut console);
            met.extend(console.labels().into_iter().filter(|label| label.starts_with("Pet ")));
            console.press("More cats");
        }
        assert_eq!((met.len(), cats), (15, 15));
    }
}

#[test]
fn letters_follow_the_stars() {
    let letters = [0.7499, 0.75, 0.82, 0.88, 0.96, 0.9999, 1.0].map(|accuracy| Letter::of(accuracy).name());
    assert_eq!(letters, ["D", "C", "B", "A", "S", "S", "SS"]);
}

#[test]
fn in_free_play_the_results_say_what_is_near_and_lead_to_a_race_and_to_the_next_song() {
    let mut console = Console::new(phone(), Device::Keys);
    let mut other = song();
    (other.0.title, other.0.fall_speed) = ("Zebra".into(), 200.0);
    crate::library::put(console.home.path(), "charts/zebra.json", other.0.to_json());
    console = with_song(console);
    console.follow(&["Songs", "Aardvark Easy"]);
    let report = perform(&mut console, &Player { dropped: 0.06, ..FLAWLESS });
    assert!(
        (0.9..0.96).contains(&report.accuracy) && console.says("Grade A") && console.says("more for grade S")
    );
    console.press("Race");
    perform(&mut console, &FLAWLESS);
    assert!(console.says("You beat your best"));
    console.press("Next");
    await_round(&mut console);
    console.play(&[]);
    console.wait(600);
    assert!(console.says("Zebra · Easy"));

    console.start(&song(), Mode::Auto);
    console.play(&[]);
    console.wait(600);
    assert!(!console.shows("Next") && !console.shows("Race"));
}
