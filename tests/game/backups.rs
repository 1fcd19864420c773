//! The backup, by the command line and in the game.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use tempfile::TempDir;
use toebeats::platform::Device;
use toebeats::progress::{Export, Record, Save};
use toebeats::services::Arrival;
use toebeats::sharing::{File, archive};

use crate::command_line::run;
use crate::console::{Console, DEVICES, phone};
use crate::library::put;
use crate::platforms::save_store_at;

use crate::kit::*;

const CHART: &str =
    r#"{"format": 1, "title": "Mine", "audio": "song.ogg", "bpm": 120, "notes": [{"step": 4, "lane": 0}]}"#;

fn save_in(home: &Path) -> Save {
    save_store_at(home).save().clone()
}

fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let files =
        walkdir::WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let name = |path: &Path| path.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
    files.map(|entry| (name(entry.path()), fs::read(entry.path()).unwrap())).collect()
}

fn succeed(home: &Path, arguments: &str) -> String {
    let (status, output, error) = run(home, arguments);
    assert_eq!(status, 0, "{error}");
    output
}

/// With a club name, a run that is still to be sent, and a chart on a song of its own.
fn lived_in(bests: usize) -> TempDir {
    let home = TempDir::new().unwrap();
    let mut save = Export::read(&fs::read(project("tests/fixtures/save-1-club.json")).unwrap()).unwrap().save;
    save.band.seat(0).name = "Duchess".into();
    for best in 0..bests {
        let key = format!("{best:016x}-stage");
        save.records.insert(key.to_owned(), Record { score: 100 + best as u64, ..Record::default() });
        put(
            home.path(),
            &format!("replays/{key}.json"),
            format!(r#"{{"format": 1, "inputs": [], "n": {best}}}"#),
        );
    }
    put(home.path(), "replays/unsent-fedcba9876543210.json", "{}");
    put(home.path(), "save.json", save.to_json());
    put(home.path(), "my-charts/mine/easy.json", CHART);
    fs::copy(project("tests/fixtures/burst.ogg"), home.path().join("my-charts/mine/song.ogg")).unwrap();
    home
}

fn carry(from: &Path, to: &Path, flags: &str) {
    succeed(from, "save export --out taken");
    fs::rename(from.join("taken"), to.join("brought")).unwrap();
    succeed(to, &format!("save import brought {flags}"));
}

#[test]
fn a_backup_carries_everything_and_a_second_import_changes_nothing() {
    let (first, second) = (lived_in(40), TempDir::new().unwrap());
    for _ in 0..2 {
        carry(first.path(), second.path(), "");
        for folder in ["replays", "my-charts"] {
            assert_eq!(files_in(&second.path().join(folder)), files_in(&first.path().join(folder)));
        }
        let (original, arrived) = (save_in(first.path()), save_in(second.path()));
        assert_eq!((arrived.coins, &arrived.records, &arrived.band), (40, &original.records, &original.band));
        assert_eq!(
            (&arrived.memberships[0].token, &arrived.unsent),
            (&original.memberships[0].token, &original.unsent)
        );
    }
}

#[test]
fn a_backup_of_format_1_opens_whole() {
    let home = TempDir::new().unwrap();
    fs::copy(project("tests/fixtures/backup-1.backup"), home.path().join("brought")).unwrap();
    succeed(home.path(), "save import brought");
    let (save, own) = (save_in(home.path()), files_in(&home.path().join("my-charts")));
    assert_eq!(
        (save.coins, save.band.name(1), save.memberships[0].name.as_str()),
        (345, "Zoë 猫", "Hostess")
    );
    assert!(save.to_json().contains(r#""ledger": {"0123456789abcdef":{"earned":170,"spent":150}}"#));
    assert_eq!(own["mine/song.ogg"], fs::read(project("tests/fixtures/burst.ogg")).unwrap());
    assert_eq!((own.len(), files_in(&home.path().join("replays")).len()), (2, 1));
}

#[test]
fn an_import_overwrites_no_chart_song_or_better_replay() {
    let (first, second) = (lived_in(1), lived_in(1));
    let (edited, best) = (CHART.replace("Mine", "Edited"), "0000000000000000-stage");
    put(second.path(), "my-charts/mine/easy.json", &edited);
    put(second.path(), &format!("replays/{best}.json"), "better");
    save_store_at(second.path()).commit(move |save| {
        save.records.entry(best.to_owned()).or_default().score = 999;
        save.band.seat(0).name = "Stays".into();
    });
    for (home, song) in [(&first, "one song"), (&second, "another")] {
        put(home.path(), "my-charts/twins/easy.json", CHART);
        put(home.path(), "my-charts/twins/song.ogg", song);
    }
    for _ in 0..2 {
        carry(first.path(), second.path(), "--keep-band");
        let own = files_in(&second.path().join("my-charts"));
        let text = |name: &str| String::from_utf8_lossy(&own[name]);
        assert_eq!([text("mine/easy.json"), text("mine/easy-2.json")], [&edited, CHART]);
        assert_eq!(
            [text("twins/song.ogg"), text("twins-2/song.ogg"), text("twins-2/easy.json")],
            ["another", "one song", CHART]
        );
        assert_eq!(own.len(), 7);
    }
    assert_eq!(fs::read_to_string(second.path().join(format!("replays/{best}.json"))).unwrap(), "better");
    assert_eq!(save_in(second.path()).band.name(0), "Stays");
    carry(first.path(), second.path(), "");
    assert_eq!(save_in(second.path()).band.name(0), "Duchess");
}

#[test]
fn a_bad_backup_is_named_for_what_it_is_and_writes_nothing_outside() {
    let (home, first) = (TempDir::new().unwrap(), lived_in(3));
    let data = home.path().join("data");
    let import = |bytes: &[u8]| {
        fs::create_dir_all(&data).unwrap();
        fs::write(data.join("brought"), bytes).unwrap();
        let (status, _, error) = run(&data, "save import brought");
        assert_eq!(status, 1, "{error}");
        error
    };
    let zipped = |files: &[(&str, &str)]| {
        let files: Vec<_> =
            files.iter().map(|&(name, text)| File { name: name.into(), bytes: text.into() }).collect();
        archive::pack(&files).unwrap()
    };
    succeed(first.path(), "save export --out whole");
    let whole = fs::read(first.path().join("whole")).unwrap();
    assert!(import(&whole[..whole.len() / 2]).contains("cut short"));
    assert!(import(&zipped(&[("easy.json", CHART)])).contains("no save in it"));
    assert!(import(&zipped(&[("save.json", r#"{"toebeats_save": 2}"#)])).contains("newer"));
    assert!(!data.join("save.json").exists());

    let song = whole.windows(4).position(|bytes| bytes == b"OggS").unwrap();
    let error = import(&[&whole[..song], b"Oops", &whole[song + 4..]].concat());
    assert!(error.contains("1 of the backup's files") && error.contains("song.ogg\" is damaged"), "{error}");
    assert_eq!(files_in(&data.join("replays")).len(), 4);

    let save = ("save.json", r#"{"toebeats_save": 1, "unsent": [{"replay": "/../../../out"}]}"#);
    // The zip writer would take the steps up out of these names.
    let ways_out =
        ["my-charts/^^/^^/out.json", "my-charts/a/^^/^^/^^/out.ogg", "replays/unsent-/^^/^^/^^/out.json"];
    let mut bytes = zipped(&[&[save][..], &ways_out.map(|name| (name, CHART))].concat());
    while let Some(at) = bytes.windows(3).position(|bytes| bytes == b"^^/") {
        bytes[at..at + 2].fill(b'.');
    }
    let error = import(&bytes);
    assert!(error.contains("2 of the backup's files") && error.contains("no name for a file"), "{error}");
    assert!(files_in(home.path()).keys().all(|name| !name.contains("out")));
    assert!(run(&data, "save export --out save.json").2.contains("the save itself"));
}

#[cfg(unix)]
#[test]
fn no_other_user_can_read_a_token() {
    use std::os::unix::fs::PermissionsExt;
    let home = lived_in(1);
    let (path, open_to_all) = (|name| home.path().join(name), fs::Permissions::from_mode(0o644));
    for name in ["save.backup.json", "save.json.part", "exports/toebeats-save.json", "printed", "whole"] {
        put(home.path(), name, "{\"toebeats_save\": 1}");
        fs::set_permissions(path(name), open_to_all.clone()).unwrap();
    }
    let mut printing = std::process::Command::new(env!("CARGO_BIN_EXE_toebeats"));
    printing.args(["save", "export"]).env("TOEBEATS_HOME", home.path());
    assert!(printing.stdout(fs::File::create(path("printed")).unwrap()).status().unwrap().success());
    succeed(home.path(), "save export --out whole");
    succeed(home.path(), "save import whole");
    for name in ["save.json", "save.backup.json", "exports/toebeats-save.json", "printed", "whole"] {
        assert_eq!(path(name).metadata().unwrap().permissions().mode() & 0o777, 0o600, "{name}");
    }
}

fn drop_backup_of(home: &Path, console: &mut Console) {
    succeed(home, "save export --out toebeats.backup");
    console.game.services.arrival = Some(Arrival::of(vec![home.join("toebeats.backup")]));
    console.wait_for(|console| console.game.services.notices.waiting.contains(&"Imported.".into()));
    console.wait(600);
}

#[test]
fn the_game_asks_before_it_replaces_a_band_and_only_then() {
    let home = lived_in(2);
    let mut fresh = Console::new(phone(), Device::Touch);
    drop_backup_of(home.path(), &mut fresh);
    assert!(fresh.shows("Play") && fresh.save().band.name(0) == "Duchess");
    assert_eq!(
        fresh.game.services.library.listings().next().unwrap().summary.as_ref().unwrap().title,
        "Mine"
    );

    for (device, answer) in DEVICES.into_iter().zip(["Keep my band", "Take this band"].repeat(2)) {
        let mut console = Console::new(phone(), device);
        console.change(|save| save.band.seat(0).name = "Ours".into());
        drop_backup_of(home.path(), &mut console);
        assert_eq!((console.save().band.name(0), console.save().records.len()), ("Ours", 2));
        assert_eq!(console.game.services.lineup().name(0), "Duchess");
        console.press(answer);
        let expected = if answer == "Keep my band" { "Ours" } else { "Duchess" };
        assert!(console.shows("Play") && console.game.services.lineup().name(0) == expected);
        assert_eq!(console.restarted().save().band.name(0), expected);
    }
}

#[test]
fn a_backup_is_offered_where_storage_may_not_last_once_there_is_much_to_lose() {
    let is_offered = |console: &mut Console| {
        console.press("Make");
        console.wait(600);
        let offered = console.shows("Back up");
        console.follow(if offered { &["Not now", "Back"] } else { &["Back"] });
        offered
    };
    let set_bests = |console: &mut Console, bests: u64| {
        console.change(move |save| {
            (0..bests)
                .for_each(|best| save.records.entry(format!("{best:016x}-stage")).or_default().score = 1)
        });
    };
    let mut console = Console::new(phone(), Device::Touch);
    console.platform.disk.lasts.store(false, std::sync::atomic::Ordering::Relaxed);
    let offers = [5, 20, 20, 30, 40].map(|bests| {
        set_bests(&mut console, bests);
        is_offered(&mut console)
    });
    assert_eq!(offers, [false, true, false, false, true]);
    console.platform.disk.lasts.store(true, std::sync::atomic::Ordering::Relaxed);
    set_bests(&mut console, 500);
    assert!(!is_offered(&mut console));
}
