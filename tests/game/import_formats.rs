//! The readers of Quaver's, Codename Engine's and MIDI charts. `tests/exports/` asks other parsers too.

use std::fs;

use toebeats::chart::Chart;
use toebeats::library::folders;

use crate::command_line::run;
use crate::import_effects::{scroll, zoom};
use crate::imports::{assert_loads, mines, notes, read, read_beside, sample, try_read};
use crate::kit::*;
use crate::library::put;
use crate::packs::{steady, zip};

#[test]
fn quaver_takes_what_is_not_said_for_zero() {
    let text = sample("tin-roof.qua");
    let chart = read("a.qua", &text);
    assert_eq!(
        (notes(&chart), mines(&chart)),
        (vec![(0.0, 0, 0.0), (1000.0, 1, 750.0), (3100.0, 3, 0.0)], vec![(2000.0, 2)])
    );
    assert_eq!((chart.title.as_str(), chart.credit(), chart.name()), ("Tin Roof: it's #1", "Zoë", "007"));
    assert_eq!((chart.preview_ms, chart.left_out.as_deref()), (Some(1500.0), Some("1 keysound")));
    assert_eq!(scroll(&chart), [(1000.0, 1.5), (2000.0, 0.0), (2250.0, 0.5), (3000.0, 2.0)]);
    assert_eq!(zoom(&chart), [(500.0, 2.0, 1000.0)]);

    assert_eq!(read("a.qua", &text.replace("1750", "1750\0")), chart);

    let normalized = format!("BPMDoesNotAffectScrollVelocity: true\nInitialScrollVelocity: 0.3\n{text}");
    assert_eq!(
        scroll(&read("a.qua", &normalized)),
        [(-1.0, 0.3), (1000.0, 1.5), (2000.0, 0.0), (2250.0, 0.5)]
    );
    assert_eq!(read("a.qua", &text.replace("Keys4", "Keys7\nHasScratchKey: true")).lanes, 8);

    let home = tempfile::tempdir().unwrap();
    put(home.path(), "set.qp", zip(&[("1.qua", text.as_bytes()), ("song.mp3", &steady(8000, 4, 100))]));
    assert_eq!(run(home.path(), "check set.qp").0, 0);
}

#[test]
fn a_jump_in_quaver_goes_as_far_though_times_are_whole_microseconds() {
    let jump = "  Multiplier: 6400000\n- StartTime: 1000.015625\n  Multiplier: 1.5";
    let chart = read("a.qua", &sample("tin-roof.qua").replace("  Multiplier: 1.5", jump));
    let [from, to] = [0, 1].map(|index| chart.tempo_map().time_at(chart.scroll[index].step).ms());
    assert!(((to - from) * chart.scroll[0].speed - 100_000.0).abs() < 0.01);
}

#[test]
fn yaml_that_would_grow_or_nest_without_end_is_harmless() {
    let laughs: String = (1..40).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1)).collect();
    let text = format!("a0: &a0 [1]\n{laughs}{}", sample("tin-roof.qua"));
    assert_eq!(read("a.qua", &text).notes.len(), 3);
    assert!(try_read("a.qua", "- ".repeat(100_000), &[]).unwrap_err().contains("16"));
    assert!(try_read("a.qua", "Title: a", &[]).unwrap_err().contains("no Quaver chart"));
}

fn midi() -> Vec<u8> {
    fs::read(project("tests/fixtures/imports/notes.mid")).unwrap()
}

/// At 120 BPM, with 100 ticks to a beat.
fn one_track(events: &[u8]) -> Vec<u8> {
    let length = (events.len() as u32 + 4).to_be_bytes();
    [b"MThd\0\0\0\x06\0\0\0\x01\0\x64MTrk", &length[..], events, b"\0\xff\x2f\0"].concat()
}

#[test]
fn midi_has_the_guitars_difficulties_with_sustains_and_both_kinds_of_open_note() {
    let charts = try_read("notes.mid", midi(), &[]).unwrap();
    assert_eq!(charts.iter().map(Chart::name).collect::<Vec<_>>(), ["ExpertSingle", "EasySingle"]);
    assert_eq!(
        notes(&charts[0]),
        [
            (500.0, 0, 0.0),
            (1000.0, 2, 1250.0),
            (1500.0, 1, 0.0),
            (2500.0, 4, 83.3),
            (2750.0, 2, 0.0),
            (3000.0, 0, 0.0)
        ]
    );
    assert_eq!(charts[0].left_out.as_deref(), Some("1 other instrument's part"));

    let ini = b"[song]\nname = Roof\ndelay = 40\nsustain_cutoff_threshold = 0";
    let chart = try_read("notes.mid", midi(), &[("song.ini", ini), ("guitar.ogg", b"")]).unwrap().remove(1);
    assert_eq!((chart.title.as_str(), notes(&chart)), ("Roof", vec![(540.0, 0, 125.0)]));
    assert_eq!(chart.song_files().collect::<Vec<_>>(), ["guitar.ogg"]);
}

#[test]
fn midi_of_frets_on_fire_has_no_track_names_and_rock_bands_keeps_its_running_status() {
    let file = one_track(b"\0\x90\x60\x40\x64\xff\x01\x01a\0\x60\0\x64\x61\x40\x0a\x80\x61\x40");
    let with_a_spare = [&file[..], &file[14..]].concat();
    assert_eq!(try_read("notes.mid", with_a_spare, &[]), try_read("notes.mid", &file, &[]));
    assert_eq!(notes(&try_read("notes.mid", file, &[]).unwrap()[0]), [(0.0, 0, 500.0), (1000.0, 1, 0.0)]);
}

#[test]
fn a_midi_file_that_is_no_chart_is_refused_by_name_and_a_mangled_one_does_no_harm() {
    let refusal = |bytes: &[u8]| try_read("notes.mid", bytes, &[]).unwrap_err();
    assert!(refusal(&one_track(b"\0\x90\x20\x40")).starts_with("has no notes for a lead guitar"));
    assert_eq!(refusal(&one_track(b"\0\x90\x60\x40\0\xf3")), "track 1: is cut short or damaged");
    assert!(refusal(b"MThd\0\0\0\x06\0\0\0\x01\x80\x64").contains("no MIDI file"));
    assert!(refusal(b"text").contains("no MIDI file"));
    let (whole, mut random, mut accepted) = (midi(), fastrand::Rng::with_seed(3), 0);
    // Its last byte says nothing.
    for length in 0..whole.len() - 1 {
        refusal(&whole[..length]);
    }
    for _ in 0..2000 {
        let mut bytes = whole.clone();
        bytes[random.usize(..whole.len())] = random.u8(..);
        accepted += try_read("notes.mid", bytes, &[]).iter().flatten().map(assert_loads).count();
    }
    assert!(accepted > 1000, "{accepted}");
}

#[test]
fn codename_engine_goes_by_the_files_of_its_songs_folder() {
    let meta = br#"{"displayName": "Tin Roof", "bpm": 150, "customValues": {"artist": "Miso"}}"#;
    let remix = br#"{"displayName": "Remix", "bpm": 100, "instSuffix": "-pico", "needsVoices": false}"#;
    let events = br#"{"events": [{"time": 2000, "name": "BPM Change", "params": [75]}]}"#;
    let sounds = ["Inst", "Inst-pico", "Inst-easy", "Voices", "Voices-bf", "Voices-dad"];
    let sounds = sounds.map(|name| format!("roof/song/{name}.ogg"));
    let mut files: Vec<(&str, &[u8])> = sounds.iter().map(|name| (name.as_str(), &b""[..])).collect();
    files.extend([
        ("roof/meta.json", &meta[..]),
        ("roof/meta-pico.json", remix),
        ("roof/events.json", events),
    ]);
    let at = |path: &str, text: &str| {
        let chart = try_read(path, text, &files).unwrap().remove(0);
        (chart.song_files().collect::<Vec<_>>().join(" "), chart)
    };
    let text = sample("codename.json");
    let (songs, chart) = at("roof/charts/hard.json", &text);
    assert_eq!(songs, "../song/Inst.ogg ../song/Voices-bf.ogg ../song/Voices-dad.ogg ../song/Voices.ogg");
    assert_eq!(
        (chart.title.as_str(), chart.credit(), chart.name(), chart.lanes),
        ("Tin Roof", "Miso", "hard", 5)
    );
    assert_eq!(
        (notes(&chart), mines(&chart)),
        (vec![(500.0, 4, 250.0), (2500.0, 0, 0.0)], vec![(1000.0, 1)])
    );
    assert_eq!((zoom(&chart), chart.bpm, chart.bpm_at(10.0)), (vec![(1000.0, 1.5, 800.0)], 150.0, 75.0));
    assert!(at("roof/charts/easy.json", &text).0.starts_with("../song/Inst-easy.ogg"));

    let (songs, chart) = at("roof/charts/pico/hard.json", &text);
    assert_eq!(songs, "../../song/Inst-pico.ogg ../../song/Voices-bf.ogg ../../song/Voices-dad.ogg");
    assert_eq!((chart.title.as_str(), chart.bpm_at(10.0)), ("Remix", 100.0));
    let (songs, legacy) = at("roof/charts/hard.json", &sample("tin-roof-hard.json"));
    assert!(songs.starts_with("../song/Inst.ogg") && legacy.name() == "hard", "{songs}");
    let loose = read_beside("charts/roof/hard.json", &text, &[("charts/roof/Inst.ogg", b"")]).remove(0);
    assert_eq!(loose.song_files().collect::<Vec<_>>(), ["Inst.ogg"]);
    assert!(read_beside("hard.json", &text, &[])[0].left_out.as_ref().unwrap().contains("meta.json"));
}

#[test]
fn a_mod_of_codename_engine_is_listed_without_its_other_files() {
    let home = tempfile::tempdir().unwrap();
    put(home.path(), "songs/roof/charts/hard.json", sample("codename.json"));
    put(home.path(), "songs/roof/meta.json", r#"{"bpm": 150}"#);
    put(home.path(), "songs/roof/events-pico.json", r#"{"events": []}"#);
    put(home.path(), "songs/roof/song/Inst.wav", steady(8000, 3, 100));
    let listings = folders::scan(&[home.path().into()]).split_off(toebeats::bundled::CHARTS.len());
    assert_eq!(
        listings.into_iter().map(|listing| listing.summary.unwrap().title).collect::<Vec<_>>(),
        ["roof"]
    );
}
