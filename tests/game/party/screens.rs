//! From the title screen to the results, and what is remembered.

use std::fs;

use toebeats::platform::{Device, host};
use toebeats::progress::{Export, Run, Save};
use toebeats::round::{Rules, calibration};

use super::*;
use crate::console::phone;
use crate::players::{FLAWLESS, Player};
use crate::screens::{await_round, consoles, song, with_song};

use Controller::{Keys, Pad, Touch};

/// As people with the console's device would.
fn join_two(console: &mut Console) -> [(usize, Controller); 2] {
    console.wait(500);
    match console.device {
        Device::Touch | Device::Mouse => console.follow(&["Join as Mochi", "Join as Miso"]),
        Device::Keys => [b'S', b';'].into_iter().for_each(|letter| console.key(Key(letter))),
        // The second is eager.
        Device::Pad => [0, 1, 1].into_iter().for_each(|pad| console.key(Key::PAD_A.on_pad(pad))),
    }
    match console.device {
        Device::Touch => [(0, Touch), (2, Touch)],
        Device::Mouse | Device::Keys => [(0, Keys), (2, Keys)],
        Device::Pad => [(0, Pad(0)), (2, Pad(1))],
    }
}

fn perform(console: &mut Console, seats: &Seats, inputs: &[Vec<Input>]) {
    await_round(console);
    console.run(crate::console::frames_from(console.now(), 4), &events_on(console, seats, inputs), |at| at);
    console.wait(600);
}

fn pay_of_one_flawless_show() -> u32 {
    let (mut save, sheet) = (Save::default(), song().sheet());
    let mut run = Run::of(&sheet, &song().play(Rules::Stage, FLAWLESS.inputs(&sheet, 0)));
    run.is_shared = true;
    save.finish(&run, host::today());
    save.coins
}

fn with_two_joined(game: &str) -> Console {
    let mut console = with_song(Console::new(desktop(), Device::Mouse));
    console.follow(&["Together", game]);
    join_two(&mut console);
    console
}

#[test]
fn a_band_joins_plays_and_goes_on_and_earns_only_the_coins_of_one_show() {
    for console in consoles().skip(1).take(4) {
        let mut console = with_song(console);
        console.follow(&["Together", "Band"]);
        let seats = join_two(&mut console);
        console.follow(&["Choose a song", "Aardvark Easy", "Start"]);
        let inputs = [0, 1].map(|player| FLAWLESS.inputs(&sheet_of(&song(), Game::Band, player, 2), 0));
        perform(&mut console, &seats, &inputs);
        assert!(console.says("ENCORE!") && console.says("100% accuracy together"), "{}", console.outline);
        let (save, fresh) = (console.save(), Save::default());
        assert!(
            save.coins > 0
                && save.records.is_empty()
                && (&save.skill, &save.picks) == (&fresh.skill, &fresh.picks)
        );
        assert_eq!((save.coins, console.says("Ticket sales")), (pay_of_one_flawless_show(), true));
        assert!(console.game.services.diary.of_this_visit().is_empty());

        console.press("Again");
        perform(&mut console, &seats, &[inputs[0].clone(), Vec::new()]);
        assert!(console.says("Tough crowd") && console.says("Hit 0 of"));
        console.follow(&["Another song", "Aardvark Easy", "Start"]);
        await_round(&mut console);
        console.pause();
        console.press("Quit");
        assert_eq!(console.place(), "Players");
    }
}

#[test]
fn a_flawless_easy_run_beats_a_higher_score_on_a_harder_chart_and_the_difficulty_is_remembered() {
    let mut console = with_song(Console::new(desktop(), Device::Mouse));
    let mut hard = (0..130).fold(chart(), |written, note| written.tap((note % 3) as u8, 1000 + 300 * note));
    (hard.0.title, hard.0.difficulty) = ("Aardvark".into(), Some("Hard".into()));
    let folder = console.home.path().join("charts");
    fs::write(folder.join("hard.json"), hard.0.to_json()).unwrap();
    console.list(&folder);
    console.follow(&["Together", "Versus"]);
    let seats = join_two(&mut console);
    console.follow(&["Choose a song", "Aardvark Easy"]);
    console.press(&console.label_from("Mochi: difficulty Easy"));
    console.press("Start");
    let late = Player { late_ms: 40.0, sigma_ms: 3.0, dropped: 0.05 };
    perform(&mut console, &seats, &[late.inputs(&hard.sheet(), 1), FLAWLESS.inputs(&song().sheet(), 0)]);
    assert!(console.says("Miso wins!") && console.says("100% of a flawless run"), "{}", console.outline);
    assert!(console.save().records.is_empty());

    console.double_tap(&console.label_from("Mochi was a steady"));
    let settings = &console.save().settings;
    assert!((38..=42).contains(&settings.party.offset_ms(0)));
    assert_eq!((settings.party.offset_ms(2), settings.output().offset_ms), (0, 0));
    console.follow(&["Another song", "Aardvark Easy"]);
    console.label_from("Mochi: difficulty Hard");
    console.label_from("Miso: difficulty Easy");
}

#[test]
fn it_takes_two_and_three_rivals_need_a_wide_screen() {
    let mut console = with_song(Console::new(phone(), Device::Touch));
    console.follow(&["Together", "Versus", "Join as Biscuit", "Choose a song", "Aardvark Easy", "Start"]);
    assert!(console.place() == "Players" && console.told("It takes two"));
    console.game.services.notices.waiting.clear();
    join_two(&mut console);
    console.press("Start");
    assert!(console.place() == "Players" && console.told("Turn the screen on its side"));
    console.surface = Surface::new(vec2(640.0, 360.0), 1.0);
    console.wait(100);
    console.press("Start");
    await_round(&mut console);
}

#[test]
fn a_pad_leaves_by_its_b_or_by_being_unplugged_and_only_then_goes_back() {
    let mut console = Console::new(desktop(), Device::Pad);
    console.follow(&["Together", "Band"]);
    join_two(&mut console);
    assert!(console.shows("Mochi: Gamepad 1") && console.shows("Miso: Gamepad 2"));
    console.key(Key::PAD_B.on_pad(1));
    console.send(&[EventKind::Unplugged(0)]);
    assert!(console.shows("Join as Mochi") && console.shows("Join as Miso"));
    console.key(Key::PAD_B.on_pad(1));
    assert_eq!(console.place(), "Together");
}

#[test]
fn a_cat_keys_and_a_measured_offset_outlast_a_restart_and_travel_in_an_export() {
    let mut console = with_two_joined("Band");
    console.game.services.tune(|output| output.offset_ms = 30);
    console.follow(&["Set up Mochi", "Next cat"]);
    console.press(&console.labels().into_iter().find(|label| label.ends_with(": A")).unwrap());
    console.key(Key(b'L'));
    console.follow(&["Tap along", "Start"]);
    let taps = calibration::pattern()
        .into_iter()
        .flat_map(|beat| [press(0, 90), release(0, 140)].map(|it| later(it, beat)));
    console.play(&console.events(&Vec::from_iter(taps)));
    console.wait(100);
    assert!(console.says("Your own offset is now +60 ms"), "{}", console.outline);

    let console = console.restarted();
    let export = Export { save: console.save().clone(), ..Export::default() }.to_json();
    let mut elsewhere = Save::default();
    elsewhere.settings.party.set_offset(2, -15);
    elsewhere.merge(&Export::read(export.as_bytes()).unwrap().save, 0);
    for save in [console.save(), &elsewhere] {
        let (party, lineup) = (&save.settings.party, save.party_lineup());
        assert_eq!(party.keys(), [b"LSD", b"VBN", b"KA;"].map(|letters| letters.map(Key)));
        assert_eq!([0, 1, 2].map(|place| lineup.name(place)), ["Biscuit", "Mochi", "Miso"]);
        assert_eq!(
            (party.offset_ms(0), save.settings.output().offset_ms, save.band.name(0)),
            (60, 30, "Mochi")
        );
    }
    assert_eq!(elsewhere.settings.party.offset_ms(2), -15);
}

#[test]
fn an_edited_save_gives_no_key_to_two_players_and_no_offset_beyond_the_limits() {
    let players =
        r#"[{"keys": ["K", "S", "D"], "offset_ms": 9000, "cat": "dog"}, {"buttons": ["A"]}, {}, {}]"#;
    let text = format!(r#"{{"toebeats_save": 1, "settings": {{"party": {{"players": {players}}}}}}}"#);
    let save = Export::read(text.as_bytes()).unwrap().save;
    let (party, bindings) = (&save.settings.party, &save.settings.bindings);
    assert_eq!((party.keys(), party.offset_ms(0)), (Party::default().keys(), 300));
    assert_eq!(party.buttons(1, bindings), [Key::PAD_X, Key::PAD_A, Key::PAD_B]);
    assert_eq!(save.party_lineup(), save.band);
}
