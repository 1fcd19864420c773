//! What imports bring besides their notes: mines, rolls, changes of speed, other styles, pictures and shared songs.

use std::fs;

use toebeats::chart::{self, Chart, Kind};
use toebeats::import::{self, Item, gather};
use toebeats::library::{disk, folders};
use toebeats::round::{Replay, Sheet, autoplay};
use toebeats::sharing::File;

use crate::command_line::run;
use crate::imports::{mines, notes, read, read_beside, sample, try_read};
use crate::kit::*;
use crate::library::put;
use crate::packs::{steady, zip};

/// With -1 for any time before the song.
fn ms_of(chart: &Chart, step: f64) -> f64 {
    chart.tempo_map().time_at(step).ms().round().max(-1.0)
}

pub fn scroll(chart: &Chart) -> Vec<(f64, f64)> {
    chart
        .scroll
        .iter()
        .map(|change| (ms_of(chart, change.step), (change.speed * 1e4).round() / 1e4))
        .collect()
}

pub fn zoom(chart: &Chart) -> Vec<(f64, f64, f64)> {
    chart.zoom.iter().map(|zoom| (ms_of(chart, zoom.step), zoom.factor, zoom.over_ms)).collect()
}

/// Twelve beats at 120 BPM with a tap on the first and the last, unless the tags say otherwise.
fn steps(song: &str, chart: &str) -> Chart {
    let notes = "1000\n,\n0000\n00M0\n0000\n0000\n,\n0000\n0000\n0000\n0001\n";
    read(
        "a.ssc",
        &format!("#VERSION:0.83;#BPMS:0=120;{song}#NOTEDATA:;#STEPSTYPE:dance-single;{chart}#NOTES:{notes};"),
    )
}

#[test]
fn mines_and_rolls_leave_what_was_stored_before_them_valid() {
    let chart = read("a.sm", &sample("tin-roof.sm"));
    assert_eq!((mines(&chart), chart.notes[3].kind), (vec![(1350.0, 0)], Kind::Roll));
    let before = fs::read(project("tests/fixtures/corrected/before-mines.json")).unwrap();
    let (before, sheet) = (chart::read(&before).unwrap().chart, Sheet::new(&chart));
    let old_sheet = Sheet::new(&before);
    assert_eq!((sheet.plain_hash(), chart.former()), (Some(old_sheet.content_hash()), None));

    let inputs = autoplay(&old_sheet);
    let old = Replay { chart: Some(old_sheet.content_hash()), inputs, ..Replay::default() };
    let (replay, played) = Replay::read(old.to_json().as_bytes(), &chart).unwrap();
    assert_eq!(replay.score(played).score, old.score(old_sheet).score);

    // A new drop replaces that copy, but not one whose mines the player has taken out.
    assert!(import::is_earlier_copy(&before, &chart));
    assert!(!import::is_earlier_copy(&Chart { left_out: chart.left_out.clone(), ..before }, &chart));
}

#[test]
fn a_mine_in_a_warp_is_a_fake() {
    assert_eq!(mines(&steps("#DELAYS:5=1;", "")), [(3500.0, 2)]);
    let warped = steps("#WARPS:4=2;", "");
    assert_eq!((mines(&warped), warped.left_out.as_deref()), (vec![], Some("1 fake note")));
}

#[test]
fn stepmania_scrolls_by_its_tempo_against_the_main_one_and_by_its_tags() {
    let cases: [(_, _, &[(f64, f64)]); 9] = [
        ("#SCROLLS:0=1;#STOPS:1=1;", "", &[]),
        ("#BPMS:0=120,8=240;", "", &[(4000.0, 2.0)]),
        ("#BPMS:0=60,1=120;", "", &[(-1.0, 0.5), (1000.0, 1.0)]),
        // No tempo lasts as long as the slow one, but that is not what the song mostly has.
        ("#BPMS:0=120,3=120.012,6=120.024,9=60;", "", &[(1500.0, 1.0001), (3000.0, 1.0002), (4500.0, 0.5)]),
        (
            "#BPMS:0=120,8=240;#SCROLLS:0=0.5,2=-1,3=0.5;",
            "",
            &[(-1.0, 0.5), (1000.0, -1.0), (1500.0, 0.5), (4000.0, 1.0)],
        ),
        ("#WARPS:1=2;#SCROLLS:1=9,2=3;", "", &[(500.0, 3.0)]),
        ("#SCROLLS:2=3;", "#SCROLLS:4=2;", &[(2000.0, 2.0)]),
        ("#SCROLLS:2=3;", "#BPMS:0=60;", &[]),
        ("#SCROLLS:2=0,5;", "", &[]),
    ];
    for (song, chart, expected) in cases {
        assert_eq!(scroll(&steps(song, chart)), expected, "{song} {chart}");
    }
    assert_eq!(zoom(&steps("#SPEEDS:0=1=0=0;", "")), []);
    assert_eq!(
        zoom(&steps("#SPEEDS:0=2=0=0,2=0.5=4=0,8=1=0.25=1,9=3;", "")),
        [(-1.0, 2.0, 0.0), (1000.0, 0.5, 2000.0), (4000.0, 1.0, 250.0), (4500.0, 3.0, 0.0)]
    );
}

#[test]
fn osu_scrolls_by_its_green_lines_and_its_tempo() {
    let text = sample("tin-roof.osu");
    assert_eq!(scroll(&read("a.osu", &text)), [(2000.0, 2.0)]);
    let tricks = text.replace("3100,250", "2500,-1e9,4\n2600,-0.001,4\n3000,-200,4\n3000,250,4\n3100,500");
    assert_eq!(
        scroll(&read("a.osu", &tricks)),
        [(2000.0, 2.0), (2500.0, 0.01), (2600.0, 10.0), (3000.0, 1.0)]
    );
}

#[test]
fn funkins_scroll_speed_events_are_zooms() {
    let event =
        r#""events": [[1000, [["Hey!", "", ""], ["Change Scroll Speed", "1.5", "0.5"]]]], "bpm": 120"#;
    let psych = sample("tin-roof-hard.json").replace("\"bpm\": 120", event);
    let more = br#"{"song": {"notes": [{"sectionNotes": [[2000, -1, "Change Scroll Speed", "", ""]]}]}}"#;
    let chart = read_beside("a.json", &psych, &[("events.json", more)]).remove(0);
    assert_eq!(zoom(&chart), [(1000.0, 1.5, 500.0), (2000.0, 1.0, 0.0)]);

    let events = r#"{"scrollSpeed": {"default": 2, "hard": 4}, "events": [
        {"t": 400, "e": "ScrollSpeed", "v": {"scroll": 3, "duration": 8, "absolute": true}},
        {"t": 450, "e": "ScrollSpeed", "v": {"scroll": 9, "strumline": "opponent"}},
        {"t": 900, "e": "ScrollSpeed", "v": {"scroll": 0.5, "ease": "INSTANT"}}], "#;
    let (text, metadata) =
        (sample("tin-roof-chart.json").replacen('{', events, 1), sample("tin-roof-metadata.json"));
    let charts = read_beside("a-chart.json", &text, &[("a-metadata.json", metadata.as_bytes())]);
    assert_eq!(zoom(&charts[0]), [(400.0, 1.5, 800.0), (900.0, 0.5, 0.0)]);
    assert_eq!(zoom(&charts[1])[0], (400.0, 0.75, 800.0));
}

#[test]
fn other_styles_follow_dance_single_under_names_of_their_own() {
    let styles = [
        ("dance-double", "0000000M\n10000001"),
        ("Pump-Halfdouble", "000001"),
        ("dance-couple", "01001000"),
        ("dance-routine", "00000010\n&\n10000000"),
        ("bm-double7", "1000000000000000"),
        ("dance-single", "0010"),
    ];
    let text = styles.map(|(style, rows)| format!("#NOTES:{style}::Hard:1::{rows};")).concat();
    let charts = read_beside("a.sm", &format!("#BPMS:0=60;{text}"), &[]);
    let lanes = |chart: &Chart| notes(chart).iter().map(|note| note.1).collect::<Vec<_>>();
    assert_eq!(
        charts.iter().map(|chart| (chart.name(), chart.lanes, lanes(chart))).collect::<Vec<_>>(),
        [
            ("Hard", 4, vec![2]),
            ("Double Hard", 8, vec![0, 7]),
            ("Pump Halfdouble Hard", 6, vec![5]),
            ("Couple Hard", 4, vec![1]),
            ("Routine Hard", 8, vec![6])
        ]
    );
    assert_eq!(mines(&charts[1]), [(0.0, 7)]);
    assert_eq!(charts[4].left_out.as_deref(), Some("the second player's notes, the style \"bm-double7\""));
}

#[test]
fn pictures_are_those_that_a_chart_names_or_its_game_looks_for_if_they_are_there() {
    let pictures = |name: &str, text: &str, files: &str| {
        let files: Vec<_> = files.split(' ').map(|name| (name, &b""[..])).collect();
        let chart = try_read(name, text, &files).unwrap().remove(0);
        [chart.cover, chart.background].map(Option::unwrap_or_default).join("|")
    };
    let sm = |tags: &str, files| pictures("a.sm", &[tags, &sample("tin-roof.sm")].concat(), files);
    assert_eq!(
        sm("#BANNER:b.png;#JACKET:art\\J.png;#BACKGROUND:c.bmp;", "b.png ART/j.PNG c.jpg"),
        "art/J.png|c.jpg"
    );
    assert_eq!(
        sm("#BANNER:gone.png;#BACKGROUND:film.avi;", "roof-BN.png Roof-bg.jpg film.avi"),
        "roof-BN.png|Roof-bg.jpg"
    );
    assert_eq!(sm("#BANNER:/b.png;#JACKET:../j.png;", "/b.png ../j.png"), "|");
    let osu = sample("tin-roof.osu") + "[Events]\nVideo,0,\"a.png\"\n0,0,\"sky, blue.jpg\",0,0";
    assert_eq!(pictures("a.osu", &osu.replace(", b", ",b"), "a.png Sky,blue.JPG"), "|sky,blue.jpg");
    assert_eq!(pictures("a.qua", &sample("tin-roof.qua"), "sky.jpg strip.png"), "strip.png|sky.jpg");
    assert_eq!(
        pictures("notes.chart", &sample("tin-roof.chart"), "Album.jpg background2.png"),
        "Album.jpg|background2.png"
    );

    let home = tempfile::tempdir().unwrap();
    put(home.path(), "roof/a.qua", sample("tin-roof.qua"));
    put(home.path(), "roof/STRIP.png", "a picture");
    let written = run(home.path(), "convert roof --out out").1;
    let chart = chart::read(&fs::read(home.path().join(written.trim())).unwrap()).unwrap().chart;
    assert_eq!(fs::read_to_string(home.path().join("out").join(chart.cover.unwrap())).unwrap(), "a picture");
}

#[test]
fn a_song_may_lie_in_a_sibling_folder_and_never_outside_the_pack() {
    let (home, song) = (tempfile::tempdir().unwrap(), steady(8000, 3, 100));
    let naming = |music: &str| sample("tin-roof.sm").replace("Song.MP3", music).into_bytes();
    let files = [
        ("Pack/A/a.sm", naming("..\\b\\Song.wav")),
        ("Pack/B/song.wav", song.clone()),
        ("Pack/C/a.sm", naming("../../Other/song.wav")),
        ("Pack/D/a.sm", naming("../B/../../Other/song.wav")),
        ("Other/song.wav", song),
    ];
    for (name, bytes) in &files {
        put(home.path(), name, bytes);
    }
    let packed = zip(&files.each_ref().map(|(name, bytes)| (*name, &bytes[..])));
    put(home.path(), "all.zip", packed);
    for pack in ["Pack", "all.zip"] {
        let (_, sound, errors) = run(home.path(), &format!("check {pack}"));
        assert!(sound.lines().count() == 1 && sound.contains("A"), "{sound}");
        assert_eq!(errors.matches("is outside").count(), 2, "{errors}");
    }
    let dropped = gather::gather(&files.map(|(name, bytes)| File { name: name.into(), bytes }));
    assert_eq!(dropped.iter().filter(|item| matches!(item, Item::Song(_) | Item::Chart { .. })).count(), 2);

    // A charts folder is in no pack, and nor is what was dropped.
    let listed =
        |folder| folders::scan(&[home.path().join(folder)]).into_iter().find(|it| it.name.ends_with("a.sm"));
    assert_eq!(disk::unpack(&listed("Pack").unwrap().source).unwrap().1.len(), 1);
    assert!(listed("Pack/A").unwrap().summary.unwrap_err().contains("is outside"));
    let mut read = Vec::new();
    for brought in ["Pack/A", "Pack/A/a.sm"] {
        disk::visit_brought(&home.path().join(brought), &mut |_, find| read.push(find.contents.is_ok()));
    }
    assert_eq!(read, [false; 2]);
}
