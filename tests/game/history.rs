//! The history of plays: what it keeps, and what it outlasts.

use std::fs;
use std::path::Path;

use tempfile::TempDir;
use toebeats::library::{self, Summary};
use toebeats::platform::{Device, host};
use toebeats::progress::history::{HISTORY_FILE, History, MAX_HISTORY_BYTES, Play, Profile, missing_lines};
use toebeats::progress::{Letter, Payout, Run};
use toebeats::round::{LaneOrder, Modifiers, Pattern, Rate, Replay, Rules};
use toebeats::services::Services;

use crate::command_line::run;
use crate::console::{Console, phone};
use crate::kit::*;
use crate::level::{STAIRS, figure};
use crate::platforms::TestPlatform;
use crate::players::{FLAWLESS, Player};

pub fn play_with(
    services: &mut Services,
    written: &Written,
    player: &Player,
    modifiers: Modifiers,
    seed: u64,
) -> Payout {
    let sheet = written.sheet().modified(modifiers);
    let replay = Replay { modifiers, inputs: player.inputs(&sheet, seed), ..Replay::default() };
    let report = replay.score(sheet.clone());
    let payout = services.settle_round(Run::of(&sheet, &report), (&written.0, &sheet), &report, &replay);
    services.keep_up();
    payout
}

fn play(services: &mut Services, title: &str) {
    let mut written = figure(STAIRS, &[500]);
    written.0.title = title.into();
    play_with(services, &written, &FLAWLESS, Modifiers::default(), 0);
}

fn open(home: &Path) -> Services {
    Services::new(TestPlatform::at(home).platform())
}

fn stored(home: &Path) -> History {
    host::wait_for(open(home).read_history().finish()).unwrap()
}

fn titles(history: &History) -> Vec<&str> {
    let mut titles: Vec<_> = history.plays.iter().map(|play| play.title.as_str()).collect();
    titles.sort();
    titles
}

fn fixture() -> Vec<u8> {
    fs::read(project("tests/fixtures/history-1.jsonl")).unwrap()
}

#[test]
fn a_play_keeps_its_terms_its_patterns_and_its_timing_even_if_it_fails() {
    let home = TempDir::new().unwrap();
    let (mut services, mut written) = (open(home.path()), figure(&[&[0], &[1]], &[200]));
    (written.0.title, written.0.difficulty) = ("Two\nlines \"猫\"".into(), Some("Hard".into()));
    let modifiers = Modifiers { rate: Rate::of(1.25), order: LaneOrder::Mirrored, ..Modifiers::default() };
    let payout = play_with(&mut services, &written, &Player { late_ms: 10.0, ..FLAWLESS }, modifiers, 1);
    play_with(&mut services, &written, &Player { dropped: 1.0, ..FLAWLESS }, Modifiers::default(), 1);

    let History { plays, damaged: 0, .. } = stored(home.path()) else { panic!("it is damaged") };
    let [fine, failed] = &plays[..] else { panic!("{plays:?}") };
    assert_eq!((&fine.title, &fine.hash), (&written.0.title, &written.sheet().content_hash()));
    assert_eq!((fine.terms.modifiers, fine.letter(), fine.record.max_combo), (modifiers, Letter::SS, 200));
    assert_eq!((fine.level, fine.rating), (written.sheet().modified(modifiers).level(), payout.rating.after));
    assert!(fine.passed && fine.rating > 0 && fine.at.abs_diff(host::wall_clock()) < 600);
    assert_eq!(fine.patterns[Pattern::Trill as usize].notes, 197);
    // In the mirrored lanes, and in the player's time.
    let timing: Vec<_> = fine.lanes.iter().map(|lane| (lane.presses, lane.mean_ms)).collect();
    assert_eq!(timing, [(0, 0.0), (0, 0.0), (100, 8.0), (100, 8.0)]);
    assert_eq!((failed.passed, failed.merit, failed.rating), (false, 0, fine.rating));
}

#[test]
fn a_version_1_history_opens_whole_however_an_editor_has_saved_it() {
    let (text, history) = (String::from_utf8(fixture()).unwrap(), History::read(&fixture()));
    assert_eq!(history.plays.iter().map(Play::to_line).collect::<String>(), text);
    let last = &history.plays[2];
    assert_eq!(
        (last.terms.rules, last.terms.modifiers.rate, last.lanes.len()),
        (Rules::Expert, Rate::of(1.25), 4)
    );

    let resaved = format!("\u{feff}{}", text.replace('\n', " \r\n\r\n"));
    assert_eq!(History::read(resaved.as_bytes()).plays, history.plays);
    assert_eq!(missing_lines(&fixture(), resaved.as_bytes()), b"");
    assert_eq!(History::read(text.replace('\n', "\r").as_bytes()).plays, history.plays);
    let later = text
        .replace("{\"id\"", "{\"new\":[1],\"ID\"")
        .replace("\"patterns\":{", "\"patterns\":{\"glut\":[1,1],");
    assert_eq!(History::read([later.as_bytes(), &fixture()].concat().as_slice()).plays, history.plays);
}

#[test]
fn damage_costs_only_its_own_lines() {
    let (whole, mut random) = (fixture(), fastrand::Rng::with_seed(3));
    let (ends, plays): (Vec<_>, _) =
        ((0..whole.len()).filter(|&at| whole[at] == b'\n').collect(), History::read(&whole).plays);
    for _ in 0..1500 {
        let mut log = whole.clone();
        for _ in 0..random.u8(1..4) {
            let any = random.u8(..);
            log[random.usize(ends[0] + 1..ends[1])] =
                *random.choice(&[any, b'9', b'-', b'e', b'[', b'"', b'\n']).unwrap();
        }
        let history = History::read(&log);
        assert!(history.plays.contains(&plays[0]) && history.plays.contains(&plays[2]));
        assert!(history.plays.len() == 3 || history.damaged > 0);
        assert_eq!(Profile::of(&history.plays).ratings.len(), history.plays.len());
    }
}

#[test]
fn a_round_adds_one_line_beside_another_windows_and_after_one_that_a_kill_has_cut() {
    let home = TempDir::new().unwrap();
    let (path, mut one, mut other) = (home.path().join(HISTORY_FILE), open(home.path()), open(home.path()));
    play(&mut one, "a");
    play(&mut other, "b");
    play(&mut one, "cut");
    let before = fs::read(&path).unwrap();
    let cut = &before[..before.len() - 100];
    fs::write(&path, cut).unwrap();
    play(&mut other, "c");
    let (after, history) = (fs::read(&path).unwrap(), stored(home.path()));
    assert!(after.starts_with(cut) && after.len() < cut.len() + 600);
    assert_eq!((titles(&history), history.damaged), (vec!["a", "b", "c"], 1));
}

#[test]
fn a_history_beyond_the_limit_gives_its_latest_plays() {
    let home = TempDir::new().unwrap();
    let mut services = open(home.path());
    play(&mut services, "too early");
    let file = fs::File::options().write(true).open(home.path().join(HISTORY_FILE)).unwrap();
    file.set_len(MAX_HISTORY_BYTES as u64 + 1000).unwrap();
    play(&mut services, "latest");
    let log = host::wait_for(services.store.storage.history().finish()).unwrap();
    assert!(log.len() < 600);
    assert_eq!(titles(&History::read(&log)), ["latest"]);
}

#[test]
fn plays_wait_for_room_on_a_full_disk_and_are_in_a_backup_meanwhile() {
    let mut console = Console::new(phone(), Device::Touch);
    play(&mut console.game.services, "a");
    console.platform.fill_disk(true);
    play(&mut console.game.services, "b");
    play(&mut console.game.services, "c");
    console.game.services.export_backup();
    console.wait_for(|console| console.game.services.is_idle());
    assert!(console.game.services.has_unsaved() && !console.game.services.rescue());
    assert_eq!(titles(&stored(console.home.path())), ["a"]);
    let elsewhere = TempDir::new().unwrap();
    fs::copy(console.home.path().join("downloads/toebeats.backup"), elsewhere.path().join("b")).unwrap();
    import(elsewhere.path(), "b");
    assert_eq!(titles(&stored(elsewhere.path())), ["a", "b", "c"]);

    console.platform.fill_disk(false);
    console.wait(3500);
    assert!(!console.game.services.has_unsaved());
    assert_eq!(fs::read_to_string(console.home.path().join(HISTORY_FILE)).unwrap().lines().count(), 3);
}

fn import(folder: &Path, backup: &str) {
    let (code, _, error) = run(folder, &format!("save import {backup}"));
    assert_eq!(code, 0, "{error}");
}

#[test]
fn two_devices_end_with_the_same_plays_and_rating_however_often_they_merge() {
    let folders = [(); 2].map(|()| TempDir::new().unwrap());
    let homes = folders.each_ref().map(|folder| folder.path());
    for (home, gap) in homes.iter().zip([200, 250]) {
        let mut services = open(home);
        play(&mut services, "on both");
        play_with(&mut services, &figure(STAIRS, &[gap]), &FLAWLESS, Modifiers::default(), 0);
    }
    let alone = open(homes[0]).save().skill.rating();
    for (from, to) in [(0, 1), (1, 0), (0, 1), (0, 0)] {
        run(folders[from].path(), "save export --out out");
        fs::rename(folders[from].path().join("out"), folders[to].path().join("in")).unwrap();
        import(folders[to].path(), "in");
    }
    let [one, other] = homes.each_ref().map(|home| {
        let log = fs::read_to_string(home.join(HISTORY_FILE)).unwrap();
        let mut lines: Vec<String> = log.lines().map(String::from).collect();
        lines.sort();
        (lines, open(home).save().skill.clone())
    });
    assert_eq!(one, other);
    assert!(one.0.len() == 4 && one.1.rating() > alone);
}

#[test]
fn a_note_that_a_browser_has_kept_from_before_patterns_is_made_anew() {
    let (mut console, written) = (Console::new(phone(), Device::Touch), figure(&[&[0]], &[100]));
    let services = &mut console.game.services;
    let mut listing = services.store.own_listing("mine/jacks.json", Ok(&written.0));
    crate::library::put(&services.store.own_folder(), "mine/jacks.json", written.0.to_json());
    listing.summary =
        Ok(Summary { level: written.sheet().density(), patterns: Vec::new(), ..Summary::of(&written.0) });
    let note = library::write_index(&[listing]).replace("\"patterns\":[],", "");
    let notes = library::read_own_index(note.as_bytes(), &services.store.own_folder().to_string_lossy());
    let chart = services.library.put(notes.unwrap().remove(0));
    services.library.complete = true;
    console.wait(200);
    assert_eq!(console.game.services.library.summary(chart), Some(&Summary::of(&written.0)));
}
