//! Other games' charts in folders and archives: listed, played, converted and dropped.

use std::fs;
use std::path::Path;

use toebeats::audio::{Track, decode};
use toebeats::library::folders;
use toebeats::platform::{Device, host};
use toebeats::round::{Sheet, autoplay};
use toebeats::services::{Arrival, Show};
use toebeats::sharing::{File, archive};
use toebeats::{bundled, chart};

use crate::command_line::run;
use crate::imports::{SAMPLES, sample};
use crate::library::{chart_with, put};

use crate::console::*;
use crate::kit::*;

pub fn steady(sample_rate: u32, seconds: u32, level: i16) -> Vec<u8> {
    Track { sample_rate, frames: vec![[level; 2]; (sample_rate * seconds) as usize] }.to_wav()
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    archive::pack(
        &files
            .iter()
            .map(|&(name, bytes)| File { name: name.into(), bytes: bytes.into() })
            .collect::<Vec<_>>(),
    )
    .unwrap()
}

fn osz() -> Vec<u8> {
    let (osu, song) = (sample("tin-roof.osu"), steady(8000, 4, 100));
    let others =
        [osu.replace("Mode: 3", "Mode: 0"), osu.replace("Spicy", "Mild").replace("192,400", "192,500")];
    zip(&[
        ("a.osu", osu.as_bytes()),
        ("b.osu", others[0].as_bytes()),
        ("c.osu", others[1].as_bytes()),
        ("music\\song.mp3", &song),
        ("__MACOSX/._a.osu", b"\0"),
    ])
}

/// One song of each game, with some trouble among them.
fn write_pack(folder: &Path) {
    // Our own packer would not write such a name.
    let mut climbing = zip(&[("up/up/set.osz", &osz())]);
    while let Some(at) = climbing.windows(6).position(|name| name == b"up/up/") {
        climbing[at..at + 6].copy_from_slice(b"../../");
    }
    put(folder, "sets.zip", climbing);
    put(folder, "cut.osz", &osz()[..999]);
    for name in ["steps/a.ssc", "steps/a.sm", "lonely/a.sm"] {
        put(folder, name, sample("tin-roof.sm"));
    }
    put(folder, "hero/notes.chart", sample("tin-roof.chart"));
    put(folder, "hero/notes.mid", "MThd");
    put(folder, "mod/data/roof/tin-roof-hard.json", sample("tin-roof-hard.json"));
    put(folder, "mod/data/roof/events.json", r#"{"song": {"events": [], "notes": []}}"#);
    put(folder, "mod/characters/cat.json", r#"{"image": "cat"}"#);
    for name in ["steps/song.wav", "hero/song.wav", "mod/songs/roof/Inst.wav"] {
        put(folder, name, steady(8000, 3, 100));
    }
    put(folder, "mod/songs/roof/Voices.wav", steady(16_000, 4, 20));
}

fn everything_in(folder: &Path) -> Vec<(std::path::PathBuf, Vec<u8>)> {
    let files = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    files.filter_map(|file| Some((file.path().into(), fs::read(file.path()).ok()?))).collect()
}

#[test]
fn a_pack_is_listed_whole_with_each_trouble_named_and_all_the_rest_loads() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("a/b/charts");
    write_pack(&folder);
    let before = everything_in(home.path());
    let listings = folders::scan(&[folder]).split_off(bundled::CHARTS.len());
    let expected = [
        ("cut.osz", "is cut short, damaged or no zip archive"),
        ("hero/notes.chart", "ExpertSingle"),
        ("lonely/a.sm", "audio: \"Song.MP3\" is missing"),
        ("mod/data/roof/tin-roof-hard.json", "hard"),
        ("sets.zip/../../set.osz/a.osu", "Spicy"),
        ("sets.zip/../../set.osz/b.osu", "Mode: 0 is osu!standard"),
        ("sets.zip/../../set.osz/c.osu", "Mild"),
        ("steps/a.ssc", "Hard"),
    ];
    assert_eq!(
        listings.iter().map(|listing| listing.name.as_str()).collect::<Vec<_>>(),
        expected.map(|(name, _)| name)
    );
    for (listing, (_, said)) in listings.into_iter().zip(expected) {
        let Ok(summary) = listing.summary.inspect_err(|cause| assert!(cause.starts_with(said), "{cause}"))
        else {
            continue;
        };
        let show = host::wait_for(Show::load(listing.source).finish()).unwrap();
        assert_eq!((show.chart.name(), Sheet::new(&show.chart).content_hash()), (said, summary.hash));
        // The stems differ in rate and in length.
        let song = (*show.song.unwrap().sound).clone().together();
        let levels =
            [8000, 28_000].map(|frame| song.frames.get(frame).map_or(0, |frame| (frame[0] + 2) / 5 * 5));
        assert!(if said == "hard" { levels == [120, 20] } else { levels[0] == 100 }, "{said}: {levels:?}");
    }
    assert_eq!(everything_in(home.path()), before);
}

#[test]
fn convert_keeps_the_notes_and_brings_the_song_and_overwrites_nothing() {
    let home = tempfile::tempdir().unwrap();
    write_pack(&home.path().join("pack"));
    put(home.path(), "out/tin-roof-hard.json", "mine");
    let (code, written, warnings) = run(home.path(), "convert pack --out out");
    assert!(
        code == 0
            && warnings.contains("\"Hard\" leaves out 1 fake note")
            && warnings.contains("written without it"),
        "{warnings}"
    );
    assert_eq!(fs::read_to_string(home.path().join("out/tin-roof-hard.json")).unwrap(), "mine");

    let notes = |path: &str| {
        run(home.path(), &format!("notes {path}"))
            .1
            .trim()
            .replace(r#"{"charts":["#, "")
            .strip_suffix("]}")
            .unwrap()
            .to_owned()
    };
    assert_eq!(written.lines().map(notes).collect::<Vec<_>>().join(","), notes("pack"));
    let broken: Vec<_> =
        written.lines().filter(|path| run(home.path(), &format!("check {path}")).0 != 0).collect();
    assert_eq!((written.lines().count(), broken.len()), (6, 1), "only the one whose song is missing");
    assert_eq!(run(home.path(), "convert pack --out out").1, written, "the same again makes no copies");
}

#[test]
fn every_command_takes_every_format() {
    let home = tempfile::tempdir().unwrap();
    for name in SAMPLES {
        put(home.path(), name, sample(name));
        for flags in ["", "--fold --rules expert"] {
            assert!(
                run(home.path(), &format!("score {name} --auto {flags}")).1.contains(r#""accuracy":1.0"#),
                "{name}"
            );
        }
    }
    put(home.path(), "set.osz", osz());
    assert!(
        run(home.path(), "notes set.osz --difficulty mild")
            .1
            .starts_with(r#"{"charts":[{"name":"Mild","columns":4,"notes":[[500,0,0],"#)
    );
    assert!(
        run(home.path(), "score set.osz --auto --difficulty Hot")
            .2
            .ends_with("there is \"Spicy\", \"Mild\"\n")
    );
    let (code, out, errors) = run(home.path(), "check set.osz");
    assert!(
        code == 1 && out.contains("set.osz/a.osu: ok") && errors.contains("set.osz/b.osu: Mode"),
        "{errors}"
    );
}

/// Its first `count` files claim to unpack to so many MB.
fn swollen(files: &[(&str, &[u8])], count: usize, mb: u32) -> Vec<u8> {
    let mut bytes = zip(files);
    let listed: Vec<_> = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(b"PK\x01\x02")).collect();
    for at in &listed[..count] {
        bytes[at + 24..at + 28].copy_from_slice(&(mb << 20).to_le_bytes());
    }
    bytes
}

#[test]
fn an_oversize_file_is_named_if_it_is_needed_and_the_rest_of_its_archive_plays() {
    let (home, text, song) = (tempfile::tempdir().unwrap(), sample("tin-roof.sm"), steady(8000, 4, 100));
    let (text, none) = (text.as_bytes(), &b""[..]);
    let large = [("film.avi", none), ("huge.sm", none), ("long/song.mp3", none)];
    let files = [&large[..], &[("long/a.sm", text), ("a.sm", text), ("song.wav", &song)]].concat();
    put(home.path(), "pack.zip", swollen(&files, 3, 3000));
    let (_, out, errors) = run(home.path(), "check pack.zip");
    assert_eq!(out, "pack.zip/a.sm: ok\n");
    assert!(errors.contains("huge.sm: unpacks to more than 128 MB"), "{errors}");
    assert!(errors.contains("\"song.mp3\" unpacks to more than 400 MB"), "{errors}");
}

#[test]
fn names_in_a_legacy_encoding_neither_collide_nor_lose_their_song() {
    let home = tempfile::tempdir().unwrap();
    for encoding in [encoding_rs::SHIFT_JIS, encoding_rs::GBK, encoding_rs::EUC_KR] {
        // The second byte of 表 is a backslash in Shift-JIS.
        let osu = sample("tin-roof.osu").replace("Music\\Song.MP3", "表.wav");
        let (names, mild) = (["@1.osu", "@2.osu", "@3.wav"], osu.replace("Spicy", "Mild"));
        let mut bytes =
            zip(&[(names[0], osu.as_bytes()), (names[1], mild.as_bytes()), (names[2], &steady(8000, 4, 1))]);
        for (name, letter) in names.into_iter().zip(["あ", "い", "表"]) {
            while let Some(at) = bytes.windows(name.len()).position(|found| found == name.as_bytes()) {
                bytes[at..at + 2].copy_from_slice(&encoding.encode(letter).0);
            }
        }
        put(home.path(), "set.olz", bytes);
        let (code, out, errors) = run(home.path(), "check set.olz");
        assert!(code == 0 && out.lines().count() == 2, "{encoding:?}: {errors}");
        assert!(encoding != encoding_rs::SHIFT_JIS || out.contains("あ.osu") && !errors.contains("instead"));
    }
}

#[test]
fn a_zip_opens_under_any_name_and_what_is_no_chart_is_named_for_what_it_is() {
    let home = tempfile::tempdir().unwrap();
    for name in ["a.smzip", "a.olz", "a.fnfc", "a.download"] {
        put(home.path(), name, osz());
        assert!(run(home.path(), &format!("notes {name}")).1.contains("Spicy"), "{name}");
    }
    let cases: [(&str, &[u8], &str); 4] = [
        ("a.wav", &steady(8000, 1, -1), "a sound file (wav) is not read"),
        ("a.png", b"\x89PNG\r\n", "a picture (png) is not read"),
        ("a.osz", b"<!DOCTYPE html><p>Sign in", "is a document (html), and no zip archive"),
        ("a.mcz", &osz(), "a .mcz file is not read"),
    ];
    for (name, bytes, cause) in cases {
        put(home.path(), name, bytes);
        let errors = run(home.path(), &format!("notes {name}")).2;
        assert!(errors.starts_with(&format!("{name}: {cause}")), "{errors}");
    }
}

#[test]
fn a_stem_starts_at_its_offset_and_a_sixteenth_is_told_the_limit() {
    let (home, song) = (tempfile::tempdir().unwrap(), steady(8000, 1, 100));
    put(home.path(), "a.wav", &song);
    let fields = r#""audio": "a.wav", "stems": ["a.wav", "a.wav"], "stem_offsets_ms": [500, -750],"#;
    let file = std::sync::Arc::new(File { name: "a.wav".into(), bytes: song });
    let show = Show::of(chart::read(chart_with(fields).as_bytes()).unwrap().chart, vec![file; 3]);
    let song = (*host::wait_for(show).unwrap().song.unwrap().sound).clone().together();
    let levels = [1999, 2000, 3999, 4000, 11_999].map(|frame| song.frames[frame][0]);
    assert_eq!((levels, song.frames.len()), ([200, 100, 100, 200, 100], 12_000));

    put(home.path(), "a.json", chart_with(&format!(r#""audio": "a.wav", "stems": {:?},"#, ["a.wav"; 16])));
    let (code, _, errors) = run(home.path(), "check a.json");
    assert!(code == 0 && errors.contains("stems: 16 items are more than the limit of 15"), "{errors}");
}

#[test]
fn checking_a_song_keeps_none_of_its_sound_in_memory() {
    let song = steady(8000, 120, 100);
    let used = allocation_counter::measure(|| assert_eq!(decode::seconds(&song), Ok(120.0)));
    assert!(used.bytes_max < song.len() as u64 / 8, "{used:?}");
}

#[test]
fn an_archive_of_endless_charts_is_refused_before_any_is_read() {
    let home = tempfile::tempdir().unwrap();
    put(home.path(), "bomb.zip", swollen(&[("a.sm", b""), ("b.sm", b""), ("c.sm", b"")], 3, 112));
    put(home.path(), "deep.zip", zip(&[("a.zip", &zip(&[("b.osz", &osz())]))]));
    assert_eq!(run(home.path(), "notes bomb.zip").2, "bomb.zip: unpacks to more than 256 MB of charts\n");
    assert!(
        run(home.path(), "notes deep.zip")
            .2
            .contains("deep.zip/a.zip/b.osz: is an archive within two others")
    );
}

#[test]
fn a_dropped_pack_is_kept_and_a_thumb_plays_its_fold_which_the_replay_names() {
    let (mut console, pack) = (Console::new(phone(), Device::Touch), tempfile::tempdir().unwrap());
    write_pack(pack.path());
    console.game.services.arrival = Some(Arrival::of(vec![pack.path().into()]));
    console.wait_for(|console| console.shows("5K Expert"));
    console.press("5K Expert");
    console.wait_for(|console| console.speaker.playing.is_some());
    let own = folders::chart_files(&console.game.services.store.own_folder());
    let charts: Vec<_> =
        own.iter().map(|(path, _)| chart::read(&fs::read(path).unwrap()).unwrap().chart).collect();
    assert_eq!((charts.len(), charts.iter().filter(|chart| chart.stems == ["voices.wav"]).count()), (5, 1));

    let hero = charts.iter().find(|chart| chart.lanes == 5).unwrap();
    console.play(&console.events(&autoplay(&Written(hero.folded()).sheet())));
    let (report, replay) = console.game.services.finished.take().unwrap();
    assert!(report.accuracy == 1.0 && replay.folded);
    put(pack.path(), "run.replay", replay.to_json());
    assert_eq!(run(pack.path(), "score hero run.replay").1.trim(), report.to_json());
}

#[test]
fn charts_from_two_folders_keep_their_own_songs_though_those_share_a_name() {
    let home = tempfile::tempdir().unwrap();
    for (folder, level) in [("a", 1), ("b", 2)] {
        put(home.path(), &format!("{folder}/steps.sm"), sample("tin-roof.sm"));
        put(home.path(), &format!("{folder}/Song.MP3"), steady(8000, 1, level));
    }
    let mut console = Console::new(phone(), Device::Touch);
    console.drop_paths(["a/steps.sm", "b/steps.sm"].map(|path| home.path().join(path)).into());
    let mut sounds: Vec<_> =
        console.own_files().iter().map(|chart| fs::read(chart.with_file_name("song.wav")).unwrap()).collect();
    sounds.sort();
    assert_eq!(sounds, [steady(8000, 1, 1), steady(8000, 1, 2)]);
}
