//! The save: its stored versions, its export, and each fault that must lose nothing.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use tempfile::TempDir;
use toebeats::platform::{Device, StorageError};
use toebeats::progress::boxes::TIERS;
use toebeats::progress::{Dial, Export, Save};
use toebeats::screens::round::Mode;
use toebeats::services::{BACKUP_FILE, SAVE_FILE, SaveNews, SaveStore, SaveTrouble};

use crate::console::{Console, phone};
use crate::platforms::{TestPlatform, save_store_at};

use crate::kit::*;

fn fixture() -> Vec<u8> {
    fs::read(project("tests/fixtures/save-1.json")).unwrap()
}

fn home_with(files: &[(&str, &[u8])]) -> TempDir {
    let home = TempDir::new().unwrap();
    for (name, bytes) in files {
        fs::write(home.path().join(name), bytes).unwrap();
    }
    home
}

fn contents(home: &Path) -> Vec<Vec<u8>> {
    fs::read_dir(home).unwrap().flatten().filter_map(|entry| fs::read(entry.path()).ok()).collect()
}

#[test]
fn a_save_of_format_1_opens_whole_however_it_was_typed() {
    let text = String::from_utf8(fixture()).unwrap();
    let export = Export::read(text.as_bytes()).unwrap();
    let Save { coins, band, settings, found, records, journal, .. } = &export.save;
    assert_eq!((*coins, band.name(1), found.len(), journal.days_played()), (345, "Zoë 猫", 3, 2));
    assert_eq!((settings.get(Dial::SCROLL), settings.output().offset_ms), (900, 180));
    assert_eq!((records.first_key_value().unwrap().1.score, export.replays.len()), (100, 1));
    assert_eq!(band.venue().map(|venue| venue.look.id), Some("noon"));
    let typed = format!("\u{feff}\r\n{}", text.replace('\n', "\r\n\r\n").replace("\"coins\"", "\"Coins\""));
    assert_eq!(Export::read(typed.as_bytes()).as_ref(), Ok(&export));
    // An item and a field that this release does not know are written back.
    let written = export.to_json();
    assert!(written.contains("cat/modded/blue/green") && written.contains("\"from_a_mod\""));
    assert_eq!(Export::read(written.as_bytes()), Ok(export));
}

#[test]
fn a_damaged_save_is_kept_byte_for_byte_and_the_backup_takes_over() {
    let whole = fixture();
    for damaged in
        [&whole[..whole.len() / 2], b"", b"\0\0\0\0", b"[]", br#"{"toebeats_save": 1, "coins": "many"}"#]
    {
        for (backup, coins) in [(&whole[..], 346), (b"{", 1)] {
            let home = home_with(&[(SAVE_FILE, damaged), (BACKUP_FILE, backup)]);
            let mut save_store = save_store_at(home.path());
            assert!(
                save_store.news[0].to_string().starts_with("save.json is damaged")
                    && save_store.trouble.is_none()
            );
            save_store.commit(|save| save.coins += 1);
            assert_eq!(save_store_at(home.path()).save().coins, coins);
            assert!(
                contents(home.path()).iter().filter(|bytes| *bytes == damaged).count()
                    > usize::from(damaged.is_empty())
            );
        }
    }
}

#[test]
fn a_newer_save_is_left_alone_the_player_is_told_and_the_game_plays() {
    let newer = br#"{"toebeats_save": 2, "coins": {"gold": 5}}"#;
    let mut console = Console::at(home_with(&[(SAVE_FILE, newer)]), phone(), Device::Keys);
    assert!(console.game.services.notices.waiting[0].contains("newer release"));
    console.start(&chart().tap(0, 1000), Mode::Live { ghost: None });
    assert!(console.finish(&console.events(&[press(0, 1000)])).passed);
    assert_eq!(fs::read(console.home.path().join(SAVE_FILE)).unwrap(), newer);
}

#[test]
fn a_full_disk_is_told_of_once_and_what_was_earned_meanwhile_is_saved_later() {
    let home = home_with(&[(SAVE_FILE, &fixture())]);
    let platform = TestPlatform::at(home.path());
    let mut save_store = SaveStore::open(platform.disk.clone());
    platform.fill_disk(true);
    for _ in 0..3 {
        save_store.commit(|save| save.coins += 10);
    }
    assert_eq!(save_store.news, [SaveNews::Trouble(SaveTrouble::Storage(StorageError::Full))]);
    assert_eq!((save_store.save().coins, fs::read(home.path().join(SAVE_FILE)).unwrap()), (375, fixture()));
    platform.fill_disk(false);
    save_store.retry();
    assert_eq!((save_store_at(home.path()).save().coins, save_store.trouble), (375, None));
}

/// A folder in the draft's place, or a file in a folder's, stops even the superuser.
fn fill_disk(home: &Path) {
    fs::create_dir(home.join("save.json.part")).unwrap();
    fs::write(home.join("replays"), "").unwrap();
}

fn free_disk(home: &Path) {
    fs::remove_dir(home.join("save.json.part")).unwrap();
    fs::remove_file(home.join("replays")).unwrap();
}

fn with_a_box_bought_on_a_full_disk() -> Console {
    let mut console = Console::at(home_with(&[(SAVE_FILE, &fixture())]), phone(), Device::Touch);
    fill_disk(console.home.path());
    console.follow(&["Boxes", "Open for 300"]);
    assert!(
        console
            .game
            .services
            .notices
            .waiting
            .iter()
            .any(|said| said.starts_with("Progress is not being saved"))
    );
    assert_eq!(fs::read(console.home.path().join(SAVE_FILE)).unwrap(), fixture());
    console
}

#[test]
fn a_box_and_a_best_from_a_full_disk_are_saved_once_there_is_room_with_no_further_change() {
    let mut console = with_a_box_bought_on_a_full_disk();
    console.start(&chart().tap(0, 1000), Mode::Live { ghost: None });
    console.finish(&console.events(&[press(0, 1000)]));
    console.wait(10_000);
    free_disk(console.home.path());
    console.wait(10_000);
    let console = console.restarted();
    assert_eq!((console.save().found.len(), console.save().records.len()), (4, 2));
    assert_eq!(contents(&console.home.path().join("replays")).len(), 1);
}

#[test]
fn quitting_tries_once_more_and_warns_once_of_what_would_be_lost() {
    let quit = |console: &mut Console| {
        console.game.services.quits = true;
        console.game.has_ended(console.now())
    };
    let mut console = with_a_box_bought_on_a_full_disk();
    assert!(!quit(&mut console) && console.game.services.notices.waiting[0].starts_with("Not all is saved"));
    assert!(quit(&mut console));

    let mut console = with_a_box_bought_on_a_full_disk();
    free_disk(console.home.path());
    assert!(quit(&mut console));
    assert_eq!(console.restarted().save().found.len(), 4);
}

#[test]
fn two_windows_add_up_and_cannot_spend_one_purse_twice() {
    let home = TempDir::new().unwrap();
    thread::scope(|windows| {
        for _ in 0..2 {
            windows.spawn(|| {
                let mut save_store = save_store_at(home.path());
                for _ in 0..20 {
                    save_store.commit(|save| save.coins += 10);
                }
            });
        }
    });
    let (mut first, mut second) = (save_store_at(home.path()), save_store_at(home.path()));
    assert_eq!(first.save().coins, 400);
    second.change(|save| save.settings.set(Dial::MUSIC, 40));
    let prize = first.commit(|save| save.open_box(&TIERS[1], 1)).unwrap().0;
    assert!(second.commit(|save| save.open_box(&TIERS[1], 2)).is_none());
    let stored = save_store_at(home.path());
    assert!(
        stored.save().owns(prize)
            && stored.save().coins < 300
            && stored.save().settings.get(Dial::MUSIC) == 40
    );
}

const VICTIM_HOME: &str = "TOEBEATS_TEST_VICTIM";
const PURSE: u32 = 1_000_000;
const LEAST_KILLS_WITHIN_A_WRITE: usize = 20;

/// The coins that would be in the purse had no box been opened, without any that achievements paid.
fn worth(save: &Save) -> u32 {
    let reached = save
        .journal
        .goals(toebeats::progress::quests::Period::Ever)
        .into_iter()
        .filter(|(goal, count)| *count == goal.target);
    save.coins + TIERS[1].price * save.found.len() as u32 - reached.map(|(goal, _)| goal.coins).sum::<u32>()
}

/// The test runs itself as the victim, which opens boxes and says how many it has saved.
#[test]
fn two_hundred_kills_while_opening_boxes_lose_neither_coins_nor_prizes() {
    if let Some(home) = env::var_os(VICTIM_HOME) {
        let mut save_store = save_store_at(home.as_ref());
        for luck in 0..2000 {
            save_store.commit(move |save| save.open_box(&TIERS[1], luck));
            assert_eq!(save_store.trouble, None);
            println!("saved {}", save_store.save().found.len());
        }
        return;
    }
    let (mut random, mut home, mut within_a_write) =
        (fastrand::Rng::with_seed(4), TempDir::new().unwrap(), 0);
    // On a disk that writes in no time, it takes more kills for enough of them to fall within a write.
    for kill in 0..5000 {
        if kill >= 200 && within_a_write >= LEAST_KILLS_WITHIN_A_WRITE {
            break;
        }
        if kill % 20 == 0 {
            home = TempDir::new().unwrap();
            save_store_at(home.path()).commit(|save| save.coins = PURSE);
        }
        let mut victim = Command::new(env::current_exe().unwrap());
        victim.args(["two_hundred_kills", "--nocapture"]).env(VICTIM_HOME, home.path());
        let mut victim = victim.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut counts = lines.filter_map(|line| line.rsplit_once("saved ")?.1.parse::<usize>().ok());
        let first = counts.next().unwrap();
        thread::sleep(Duration::from_micros(random.u64(..8000)));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let (told, save_store) = (counts.last().unwrap_or(first), save_store_at(home.path()));
        assert_eq!((&save_store.news, worth(save_store.save())), (&vec![], PURSE), "kill {kill}");
        assert!(save_store.save().found.len() >= told, "kill {kill}");
        // The victim's first write has replaced any draft that an earlier kill left.
        let left_a_draft = |name| home.path().join(name).with_added_extension("part").exists();
        within_a_write += usize::from([SAVE_FILE, BACKUP_FILE].into_iter().any(left_a_draft));
    }
    println!("{within_a_write} kills fell within a write");
    assert!(within_a_write >= LEAST_KILLS_WITHIN_A_WRITE);
}

#[test]
fn an_export_carries_a_save_and_its_replays_to_another_home_and_erases_nothing_there() {
    let run = |home: &TempDir, arguments: &[&Path]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_toebeats"));
        command.arg("save").args(arguments).env("TOEBEATS_HOME", home.path()).output().unwrap()
    };
    let (first, second) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (own, _) = save_store_at(second.path()).commit(|save| save.open_box(&TIERS[0], 9)).unwrap();
    let file = first.path().join("taken along.json");
    let import = |home, file: &Path| run(home, &["import".as_ref(), file]);
    assert!(import(&first, &project("tests/fixtures/save-1.json")).status.success());
    fs::write(&file, run(&first, &["export".as_ref()]).stdout).unwrap();
    assert!(import(&second, &file).status.success());

    let (original, arrived) = (Export::read(&fixture()).unwrap(), save_store_at(second.path()));
    let (key, replay) = original.replays.first_key_value().unwrap();
    assert_eq!(fs::read_to_string(second.path().join(format!("replays/{key}.json"))).unwrap(), *replay);
    assert!(arrived.save().owns(own) && arrived.save().found.len() == 4);
    assert_eq!((arrived.save().coins, &arrived.save().band), (345, &original.save.band));

    let refused = import(&second, &project("tests/fixtures/chart-1.json"));
    assert!(
        refused.status.code() == Some(1) && String::from_utf8_lossy(&refused.stderr).contains("not a save")
    );
    assert_eq!(save_store_at(second.path()).save(), arrived.save());
}
