//! What a player of release 0.1 keeps of an import that is read differently now. That release wrote the save and
//! the copies in `tests/fixtures/corrected`.

use std::fs;
use std::path::Path;

use toebeats::bundled;
use toebeats::chart::{self, Chart};
use toebeats::controls::Key;
use toebeats::json::{self, Field};
use toebeats::library::{self, Summary, disk, folders};
use toebeats::platform::host::DataFolder;
use toebeats::platform::{Device, Event, EventKind, Storage};
use toebeats::progress::{Dial, Export, Run};
use toebeats::round::{Action, Replay, Rules, Sheet, autoplay};
use toebeats::services::Arrival;

use crate::command_line::run;
use crate::library::put;

use crate::console::*;
use crate::kit::*;

/// Each chart's file and title, and the hashes that it and its fold had.
const CHARTS: [(&str, &str, [&str; 2]); 2] = [
    ("roof.sm", "Late Roof", ["77d44f1219f6ba20", "369b822c268bd581"]),
    ("roof-hard.json", "Hurt Roof", ["2c08c460e13f59fd", "232a99830ab430f7"]),
];
const COPIES: [&str; 2] = ["my-charts/burst-719768c3e9/hard.json", "my-charts/inst-be7ed5f1bf/hard.json"];

fn fixture(name: &str) -> Vec<u8> {
    fs::read(project("tests/fixtures").join(name)).unwrap()
}

fn write_pack(folder: &Path) {
    for (name, ..) in CHARTS {
        put(folder, name, fixture(&format!("corrected/{name}")));
    }
    put(folder, "burst.mp3", fixture("burst.mp3"));
    put(folder, "Inst.ogg", fixture("burst.ogg"));
}

fn released() -> Export {
    Export::read(&fixture("corrected/save.json")).ok().unwrap()
}

/// The stored replay and its score.
fn best_of(hash: &str) -> (String, u64) {
    let (key, value) = (format!("{hash}-stage"), json::read(&fixture("corrected/save.json")).unwrap());
    let root = Field::root(&value);
    let replays = root.object().unwrap().required("replays").unwrap();
    let replay = replays.object().unwrap().text(&key).unwrap().unwrap().to_owned();
    (replay, released().save.records.get(&key).unwrap().score)
}

fn listed(folder: &Path, title: &str) -> (Chart, Summary) {
    let listings = folders::scan(&[folder.into()]);
    let listing = listings.iter().find(|listing| listing.summary.as_ref().unwrap().title == title).unwrap();
    (disk::unpack(&listing.source).unwrap().0, listing.summary.clone().unwrap())
}

#[test]
fn an_old_replay_has_its_score_on_the_import_and_on_its_converted_copy() {
    let home = tempfile::tempdir().unwrap();
    write_pack(home.path());
    for (name, _, hashes) in CHARTS {
        let copy = run(home.path(), &format!("convert {name} --out out")).1;
        for (hash, chart) in hashes.into_iter().flat_map(|hash| [(hash, name), (hash, &copy)]) {
            let (replay, score) = best_of(hash);
            put(home.path(), "old.replay", replay);
            let (_, report, errors) = run(home.path(), &format!("score {chart} old.replay"));
            assert!(report.starts_with(&format!(r#"{{"score":{score},"#)), "{chart} {hash}: {errors}");
        }
    }
}

#[test]
fn the_old_best_is_the_one_to_beat_and_only_an_offset_against_a_mended_error_goes() {
    let pack = tempfile::tempdir().unwrap();
    write_pack(pack.path());
    let listings = folders::scan(&[pack.path().into()]);
    let on_the_site = library::read_index(library::write_index(&listings).as_bytes(), "charts").unwrap();
    for ((_, title, hashes), offset_ms) in CHARTS.into_iter().zip([0, 15]) {
        let (chart, summary) = listed(pack.path(), title);
        assert!(on_the_site.iter().any(|listing| listing.summary.as_ref() == Ok(&summary)));
        for (hash, chart) in hashes.into_iter().zip([chart.clone(), chart.folded()]) {
            let (mut save, lineage) = (released().save, summary.lineage(chart.is_folded));
            assert!(lineage.hash != hash && lineage.former_hash.as_deref() == Some(hash));
            assert_eq!(save.settings.chart_offset_ms(save.tuned_hash(&lineage)), offset_ms);

            let (old, written) = (save.best(&lineage, Rules::Stage).unwrap(), Written(chart));
            let mut inputs = autoplay(&written.sheet());
            inputs.truncate(2);
            inputs.extend(autoplay(&written.sheet()).into_iter().skip(4).take(2));
            let mut worse = Run::of(&written.sheet(), &written.play(Rules::Stage, inputs));
            worse.chart = lineage.clone();
            let payout = save.finish(&worse, 20_000);
            assert_eq!((payout.previous, payout.new_best, old.score), (Some(old), false, best_of(hash).1));
            assert_eq!(save.best_key(&lineage, Rules::Stage), format!("{hash}-stage"));
        }
    }
}

#[test]
fn an_old_best_is_watched_with_its_score_and_raced_on_the_corrected_chart() {
    for (fold, hash) in [2, 1].into_iter().zip(CHARTS[0].2) {
        let mut console = Console::new(phone(), Device::Keys);
        let (folder, (replay, score)) = (console.home.path().join("charts"), best_of(hash));
        write_pack(&folder);
        console
            .game
            .services
            .store
            .storage
            .write(&format!("replays/{hash}-stage.json"), replay.as_bytes())
            .unwrap();
        console.change(move |save| {
            *save = released().save;
            save.settings.set(Dial::FOLD, fold);
        });
        console.list(&folder);
        console.press("Songs");
        console.write("Search", "Late Roof\r");
        console.follow(&["More of Late Roof", "Watch best"]);
        console.wait_for(|console| console.speaker.playing.is_some());
        // The chart of then had an empty measure more, and lasted over five seconds. Two more end a round.
        let end = console.moment_of(ms(7000));
        console.play(&[]);
        assert!(console.now() > end);
        console.wait(600);

        console.follow(&["The song", "Race best"]);
        console.wait_for(|console| console.speaker.playing.is_some());
        let (chart, summary) = listed(&folder, "Late Roof");
        let played = if fold == 1 { chart.folded() } else { chart.clone() };
        let (old, sheet) = Replay::read(replay.as_bytes(), &chart).unwrap();
        assert_eq!((old.score(sheet).score, old.former_chart(&played).is_some()), (score, true));
        let typed = autoplay(&Sheet::new(&played)).into_iter().map(|input| {
            let key = Key(b'1' + input.lane);
            let kind =
                if input.action == Action::Down { EventKind::KeyDown(key) } else { EventKind::KeyUp(key) };
            Event { at: console.moment_of(input.time), kind }
        });
        let report = console.finish(&typed.collect::<Vec<_>>());
        assert!(report.notes.iter().all(|note| note.delta.is_some_and(|delta| delta.abs() < ms(1))));
        let best = console.save().best(&summary.lineage(fold == 1), Rules::Stage).unwrap();
        assert_eq!(best.score, score.max(report.score));
        let kept =
            console.home.path().join(format!("replays/{}-stage.json", summary.lineage(fold == 1).hash));
        console.wait_for(|_| kept.exists());
    }
}

#[test]
fn an_edit_ends_the_inheritance_and_a_club_takes_no_replay_of_the_former_chart() {
    let pack = tempfile::tempdir().unwrap();
    write_pack(pack.path());
    let (mut chart, replay) = (listed(pack.path(), "Late Roof").0, best_of(CHARTS[0].2[0]).0);
    assert!(Replay::read_at(Field::root(&json::read(replay.as_bytes()).unwrap()), &chart).is_err());
    chart.title = "Renamed".into();
    assert!(Replay::read(replay.as_bytes(), &chart::read(chart.to_json().as_bytes()).unwrap().chart).is_ok());
    chart.notes[0].lane = 2;
    assert!(Replay::read(replay.as_bytes(), &chart).is_err() && !chart.to_json().contains("formerly"));
}

#[test]
fn a_new_drop_replaces_the_earlier_copies_but_none_that_has_been_edited() {
    for (from, to, charts) in [("", "", 2), ("\"lane\":0", "\"lane\":1", 4), ("Roof\"", "Roof, mine\"", 4)] {
        let (mut console, pack) = (Console::new(phone(), Device::Touch), tempfile::tempdir().unwrap());
        write_pack(&pack.path().join("Roofs"));
        let texts = COPIES.map(|name| {
            let text =
                String::from_utf8(fixture(&format!("corrected/{name}"))).unwrap().replacen(from, to, 1);
            put(console.home.path(), name, &text);
            text
        });
        for _ in 0..2 {
            console.game.services.arrival = Some(Arrival::of(vec![pack.path().join("Roofs")]));
            console.wait(100);
            console.wait_for(|console| console.shows("4K Hard"));
        }
        assert_eq!(folders::chart_files(&console.game.services.store.own_folder()).len(), charts, "{to}");
        for ((name, text), (.., hashes)) in COPIES.into_iter().zip(texts).zip(CHARTS) {
            // An unedited copy has moved into its pack.
            let name = if charts == 2 { name.replacen('/', "/Roofs/", 1) } else { name.into() };
            let stored = fs::read_to_string(console.home.path().join(name)).unwrap();
            let former = Summary::of(&chart::read(stored.as_bytes()).unwrap().chart).former_hash;
            assert!(if charts == 2 { former.as_deref() == Some(hashes[0]) } else { stored == text }, "{to}");
        }
    }
}

#[test]
fn a_cached_import_is_read_again_when_its_song_changes() {
    let (pack, home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    put(pack.path(), "roof.sm", fixture("corrected/roof.sm"));
    let store = DataFolder { folder: home.path().into() };
    let hashes = ["burst.mp3", "burst.ogg", "burst.mp3"].map(|song| {
        put(pack.path(), "burst.mp3", fixture(song));
        let (cache, mut listings) = (store.read("cache").unwrap().unwrap_or_default(), Vec::new());
        let scan = folders::Scan { folders: &[pack.path().into()], cache: &cache, ..Default::default() };
        store.write("cache", scan.run(&mut |found, _| listings.extend(found)).unwrap().as_bytes()).unwrap();
        listings.remove(bundled::CHARTS.len()).summary.unwrap().hash
    });
    assert!(hashes[0] != hashes[1] && hashes[0] == hashes[2]);
}
