//! Exports to osu!mania and StepMania, as our own importers read them. `tests/exports/` asks other parsers.

use std::fs;
use std::path::Path;

use fastrand::Rng;
use tempfile::TempDir;
use toebeats::audio::decode;
use toebeats::chart::{self, Chart, Kind, Music, Note, TempoChange};
use toebeats::export::Format;
use toebeats::library::disk;
use toebeats::sharing::File;

use crate::command_line::run;
use crate::kit::*;
use crate::library::put;

fn fixture(name: &str) -> Vec<u8> {
    fs::read(project("tests/fixtures").join(name)).unwrap()
}

fn awkward() -> [Chart; 2] {
    ["a-live", "b-other-grid"]
        .map(|name| chart::read(&fixture(&format!("exports/{name}.json"))).unwrap().chart)
}

/// Of a file, an archive or a folder.
pub fn charts_in(path: &Path) -> Vec<Chart> {
    let mut charts = Vec::new();
    disk::visit_all(path, &mut |_, mut find| charts.extend(find.take_contents().unwrap().charts().unwrap()));
    charts
}

fn texts(format: Format, charts: &[Chart]) -> String {
    let files = format.write(charts, &File { name: "a.ogg".into(), bytes: Vec::new() });
    files.into_iter().map(|file| String::from_utf8(file.bytes).unwrap()).collect()
}

fn read_back(format: Format, charts: &[Chart], song: &str) -> Vec<Chart> {
    let (folder, song) = (TempDir::new().unwrap(), File { name: song.into(), bytes: fixture(song) });
    let files = format.write(charts, &song);
    for file in files.iter().chain([&song]) {
        put(folder.path(), &file.name, &file.bytes);
    }
    files.iter().flat_map(|file| charts_in(&folder.path().join(&file.name))).collect()
}

/// Each note's lane, start and end, by lane.
fn times(chart: &Chart) -> Vec<(u8, f64, f64)> {
    let tempo = chart.tempo_map();
    let timed = |note: &Note| (note.lane, tempo.time_at(note.step).ms(), tempo.time_at(note.end_step()).ms());
    let mut times: Vec<_> = chart.notes.iter().map(timed).collect();
    times.sort_by_key(|(lane, ..)| *lane);
    times
}

#[track_caller]
fn assert_same_notes(ours: &Chart, theirs: &Chart) {
    let (ours, theirs) = (times(ours), times(theirs));
    assert_eq!(ours.len(), theirs.len());
    for (a, b) in ours.iter().zip(theirs) {
        assert!(a.0 == b.0 && (a.1 - b.1).abs().max((a.2 - b.2).abs()) <= 1.1, "{a:?} came back as {b:?}");
    }
}

#[test]
fn notes_and_names_come_back_through_changes_pauses_and_an_mp3s_delay() {
    for format in [Format::Osu, Format::StepMania] {
        for song in ["burst.ogg", "burst.mp3"] {
            let (ours, theirs) = (awkward(), read_back(format, &awkward(), song));
            assert_eq!(theirs.len(), 2);
            for (ours, theirs) in ours.iter().zip(&theirs) {
                assert_same_notes(ours, theirs);
                assert_eq!(theirs.title, "AC/DC: \"Live\"; #1 // C:\\猫 second line");
                assert_eq!(theirs.artist.as_deref(), Some("Zoë; the //cats\\"));
                assert_eq!((theirs.author.as_deref(), theirs.preview_ms), (Some("Mo: 2"), Some(1500.0)));
            }
        }
    }
}

#[test]
fn any_timing_and_any_notes_off_its_grid_come_back_on_their_sounds() {
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed);
        let step_near = |step: i32, random: &mut Rng| {
            chart::rounded(f64::from(step) + [0.0, 1e-6, 0.5, 0.9 * random.f64()][random.usize(..4)])
        };
        let mut ours = Chart { lanes: 4, offset_ms: 4000.0 * random.f64() - 1000.0, ..Chart::default() };
        for step in -12..60 {
            if random.u8(..5) == 0 {
                let (step, bpm) = (step_near(step, &mut random), Some(40.0 + 260.0 * random.f64()));
                let pause_ms = if random.bool() { 900.0 * random.f64() } else { 0.0 };
                ours.tempo.push(TempoChange { step, bpm, pause_ms, ..TempoChange::default() });
            }
            for lane in [0, 1].map(|pair| 2 * pair + step.rem_euclid(2) as u8) {
                let (kind, steps) = if random.bool() { (Kind::Tap, 0.0) } else { (Kind::Hold, 1.0) };
                ours.notes.push(Note {
                    step: step_near(step, &mut random),
                    lane,
                    kind,
                    steps,
                    extra: vec![],
                });
            }
        }
        ours.notes.sort_by(Note::order);
        for format in [Format::Osu, Format::StepMania] {
            println!("seed {seed}, {format:?}");
            assert_same_notes(&ours, &read_back(format, std::slice::from_ref(&ours), "burst.ogg")[0]);
        }
    }
}

#[test]
fn a_chart_on_its_grid_has_the_timing_that_a_person_would_write() {
    let change = |step, bpm, pause_ms| TempoChange { step, bpm, pause_ms, ..TempoChange::default() };
    let tempo = vec![change(8.0, Some(150.0), 0.0), change(10.0, None, 500.0)];
    let written = chart().tap(0, 0).slide(1, 2, 500, 1000).tap(2, 2500).tap(0, 4000).0;
    let charts = [Chart { offset_ms: 40.0, tempo, ..written }];
    let sm = texts(Format::StepMania, &charts);
    let timing = "#OFFSET:-0.040000;\n#SELECTABLE:YES;\n#BPMS:0.000000=120.000000,\n4.000000=150.000000;\n#STOPS:5.000000=0.500000;";
    assert!(sm.contains(timing) && sm.contains("1000\n0200\n0300\n0000\n,\n0000\n0001\n"), "{sm}");
    let osu = texts(Format::Osu, &charts).replace('\r', "");
    let red: Vec<_> = osu.lines().filter(|line| line.contains(",2,0,30,1,")).collect();
    assert_eq!(
        red,
        ["40,500,4,2,0,30,1,0", "2040,400,4,2,0,30,1,0", "2940,400,4,2,0,30,1,8", "4140,400,4,2,0,30,1,0"]
    );
    assert!(osu.contains("\n40,-80,4,2,0,30,0,0\n") && osu.contains("\n256,192,540,128,0,1040:"), "{osu}");
}

#[test]
fn notes_that_share_a_lane_are_parted() {
    let written = chart().hold(0, 0, 1000).hold(1, 0, 500).tap(0, 500).tap(1, 500).tap(1, 500).0;
    let charts = [Chart { lanes: 4, ..written }];
    let rounded = |format| {
        let times = times(&read_back(format, &charts, "burst.ogg")[0]);
        times.into_iter().map(|(lane, start, end)| (lane, start.round(), end.round())).collect::<Vec<_>>()
    };
    for (format, end) in [(Format::Osu, 500.0), (Format::StepMania, 490.0)] {
        assert_eq!(rounded(format), [(0, 0.0, end), (0, 500.0, 500.0), (1, 0.0, end), (1, 500.0, 500.0)]);
    }
}

#[test]
fn each_chart_gets_a_slot_and_a_name_of_its_own() {
    let named = |name: &str| Chart { difficulty: Some(name.into()), ..chart().tap(0, 0).0 };
    let mut charts = Vec::from(["猫", "Insane", "easy (copy)", "Hard", "Hard", "犬", "Seventh"].map(named));
    charts.push(Chart { lanes: 7, ..named("Hard") });
    let sm = texts(Format::StepMania, &charts).replace("\n     ", "");
    let heads: Vec<Vec<_>> =
        sm.split("#NOTES:").skip(1).map(|notes| notes.split(':').take(3).collect()).collect();
    let slots: Vec<_> = heads.iter().map(|head| head[2]).collect();
    assert_eq!(slots, ["Beginner", "Challenge", "Easy", "Hard", "Medium", "Edit", "Edit", "Hard"]);
    assert_eq!(heads[7], ["kb7-single", "Hard 3", "Hard"]);
    let (name, files) = Format::Osu.archive(&charts, File::default());
    let names: std::collections::BTreeSet<_> = files.iter().map(|file| &file.name).collect();
    assert_eq!((name.as_str(), names.len()), ("untitled.osz", 9));
}

#[test]
fn convert_writes_each_song_in_a_kind_that_the_other_game_plays_and_overwrites_nothing() {
    let folder = TempDir::new().unwrap();
    let with = |title: &str, music| Chart { title: title.into(), music, ..chart().tap(0, 1000).0 }.to_json();
    for kind in ["mp3", "flac"] {
        put(folder.path(), &format!("in/{kind}/a.json"), with("CON", Music::File(format!("a;b.{kind}"))));
        put(folder.path(), &format!("in/{kind}/a;b.{kind}"), fixture(&format!("burst.{kind}")));
    }
    put(folder.path(), "in/none.json", with("Clicks", Music::Metronome));
    put(folder.path(), "in/lost.json", with("Lost", Music::File("gone.ogg".into())));
    put(folder.path(), "in/empty.json", Chart::default().to_json());
    let (code, paths, warnings) = run(folder.path(), "convert in --out out --to sm");
    let mut paths: Vec<_> = paths.lines().map(|path| path.replace('\\', "/")).collect();
    paths.sort();
    assert_eq!(paths, ["out/clicks/clicks.sm", "out/lost/lost.sm", "out/song/song.sm", "out/song_2/song.sm"]);
    assert!(code == 0 && warnings.contains("gone.ogg") && warnings.contains("has no notes"), "{warnings}");

    let written = |name: &str| fs::read(folder.path().join("out").join(name)).unwrap();
    assert_eq!(written("song_2/song.mp3"), fixture("burst.mp3"));
    assert!(decode::track(&written("song/song.wav")) == decode::track(&fixture("burst.flac")));
    let clicks = decode::track(&written("clicks/clicks.wav")).unwrap().0;
    let after = (0.9 * f64::from(clicks.sample_rate)) as usize;
    let click = after + clicks.frames[after..].iter().position(|frame| frame[0] != 0).unwrap();
    assert!((click as f64 / f64::from(clicks.sample_rate) - 1.0).abs() < 0.001);

    put(folder.path(), "osu/song.mp3", "somebody else's");
    let (_, path, _) = run(folder.path(), "convert in/mp3 --out osu --to osu");
    assert_eq!(charts_in(&folder.path().join(path.trim()))[0].music, Music::File("song-2.mp3".into()));
    assert_eq!(run(folder.path(), "convert in/empty.json --out osu --to osu").0, 1);
    assert_eq!(run(folder.path(), "convert in --out osu --to ssc").0, 2);
}

#[test]
fn mines_rolls_and_every_number_of_lanes_come_back_from_stepmania() {
    for lanes in 4..=10 {
        let last = lanes - 1;
        let written = chart()
            .roll(last, 0, 1000)
            .tap(0, 1500)
            .mine(1, 130)
            .mine(last, 500)
            .mine(0, 1500)
            .mine(last, 2000);
        let ours = Chart { lanes, ..written.0 };
        let theirs = read_back(Format::StepMania, std::slice::from_ref(&ours), "burst.ogg").remove(0);
        assert_same_notes(&ours, &theirs);
        assert_eq!((theirs.lanes, theirs.notes[0].kind), (lanes, Kind::Roll));
        // The other two lie on notes.
        assert_eq!(crate::imports::mines(&theirs), [(130.0, 1), (2000.0, last)]);
    }
}

#[test]
fn changes_of_speed_and_pauses_come_back_from_osu_as_far_as_its_green_lines_go() {
    let change = |step, bpm, pause_ms| TempoChange { step, bpm, pause_ms, ..TempoChange::default() };
    let scroll = [(2.0, 2.0), (6.0, 50.0), (7.0, -1.0), (8.0, 0.5)];
    let ours = Chart {
        tempo: vec![change(4.0, Some(240.0), 0.0), change(16.0, None, 300.0)],
        scroll: scroll.map(|(step, speed)| chart::ScrollChange { step, speed }).into(),
        ..chart().tap(0, 0).tap(0, 9000).0
    };
    let theirs = read_back(Format::Osu, &[ours], "burst.ogg").remove(0);
    assert_eq!(
        crate::import_effects::scroll(&theirs)[1..],
        [
            (0.0, 1.0),
            (500.0, 2.0),
            (1250.0, 10.0),
            (1375.0, 0.01),
            (1500.0, 0.5),
            (2500.0, 0.01),
            (2800.0, 0.5)
        ]
    );
}
