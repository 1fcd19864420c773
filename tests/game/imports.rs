//! The readers of other games' charts, on small ones of our own writing.

use std::fs;

use toebeats::chart::{self, Chart, Kind, Music, Vibe};
use toebeats::import::{self, Contents, Memory};
use toebeats::round::{Rules, TimedMine, TimedNote, autoplay};
use toebeats::sharing::File;

use crate::kit::*;

pub const SAMPLES: [&str; 8] = [
    "tin-roof.osu",
    "tin-roof.sm",
    "tin-roof.chart",
    "tin-roof-hard.json",
    "tin-roof-chart.json",
    "meowcert.json",
    "tin-roof.qua",
    "codename.json",
];

pub fn sample(name: &str) -> String {
    fs::read_to_string(project("tests/fixtures/imports").join(name)).unwrap()
}

pub fn try_read(name: &str, bytes: impl AsRef<[u8]>, beside: &[(&str, &[u8])]) -> Result<Vec<Chart>, String> {
    let files: Vec<File> =
        beside.iter().map(|&(name, bytes)| File { name: name.into(), bytes: bytes.into() }).collect();
    import::read(&Memory::of(&files), name, bytes.as_ref())
        .and_then(Contents::charts)
        .map_err(|problem| problem.to_string())
}

/// Whatever is read must also be saved whole, and be played to 100% as it is and folded.
pub fn read_beside(name: &str, text: &str, beside: &[(&str, &[u8])]) -> Vec<Chart> {
    let charts = try_read(name, text, beside).unwrap();
    for chart in &charts {
        assert_eq!(&chart::read(chart.to_json().as_bytes()).unwrap().chart, chart);
        for (written, (_, rules)) in [Written(chart.clone()), Written(chart.folded())]
            .iter()
            .flat_map(|written| Rules::NAMED.map(|rules| (written, rules)))
        {
            assert_eq!(written.play(rules, autoplay(&written.sheet())).accuracy, 1.0, "{name} {rules:?}");
        }
    }
    charts
}

pub fn read(name: &str, text: &str) -> Chart {
    read_beside(name, text, &[]).remove(0)
}

/// Each note's time, lane and length, to a tenth of a millisecond.
pub fn notes(chart: &Chart) -> Vec<(f64, u8, f64)> {
    let tenths = |time: toebeats::chart::Micros| (time.ms() * 10.0).round() / 10.0;
    TimedNote::all_of(chart)
        .iter()
        .map(|note| (tenths(note.time), note.lane, tenths(note.end - note.time)))
        .collect()
}

pub fn mines(chart: &Chart) -> Vec<(f64, u8)> {
    TimedMine::all_of(chart).iter().map(|mine| (mine.time.ms().round(), mine.lane)).collect()
}

fn times(chart: &Chart) -> Vec<f64> {
    notes(chart).iter().map(|note| note.0).collect()
}

#[test]
fn osu_times_are_literal_and_sliders_are_holds() {
    let text = sample("tin-roof.osu");
    let chart = read("a.osu", &text);
    assert_eq!(notes(&chart), [(400.0, 0, 0.0), (1000.0, 1, 750.0), (2000.0, 2, 500.0), (3100.0, 3, 0.0)]);
    assert_eq!(
        (chart.title.as_str(), chart.artist.as_deref(), chart.name()),
        ("Re:Roof // again", Some("Zoë"), "Spicy")
    );
    assert_eq!(
        (chart.lanes, chart.preview_ms, chart.vibe, chart.fall_speed),
        (4, Some(1500.0), Vibe::Tick, 300.0)
    );
    assert_eq!(
        (&chart.music, chart.left_out.as_deref()),
        (&Music::File("Music/Song.MP3".into()), Some("1 keysound"))
    );
    // The second timing point is on a beat of our grid too, and the change of speed is no change of tempo.
    assert_eq!(
        (chart.bpm, chart.bpm_at(5.0), chart.notes[3].step, chart.bpm_at(8.0)),
        (120.0, 120.0, 8.0, 240.0)
    );
    assert_eq!(times(&read("a.osu", &text.replace("v14", "v4"))), [424.0, 1024.0, 2024.0, 3124.0]);
}

#[test]
fn stepmania_reads_dance_single_through_a_stop_and_a_change_of_tempo() {
    let chart = read("a.sm", &sample("tin-roof.sm"));
    assert_eq!(
        notes(&chart),
        [(100.0, 0, 0.0), (600.0, 1, 0.0), (1350.0, 2, 1000.0), (2350.0, 3, 500.0), (2850.0, 0, 0.0)]
    );
    assert_eq!(
        (chart.title.as_str(), chart.artist.as_deref(), chart.name(), chart.preview_ms),
        ("Tin Roof; again", Some("Zoë"), "Hard", Some(1500.0))
    );
    assert_eq!(chart.notes.iter().map(|note| note.step).collect::<Vec<_>>(), [0.0, 2.0, 4.0, 8.0, 12.0]);
    assert_eq!(chart.left_out.unwrap(), "1 fake note, 1 keysound");
}

/// A tap on each of eight beats at 120 BPM, unless the tags say otherwise.
fn steps(song: &str, chart: &str) -> Vec<f64> {
    let measure = "1000\n1000\n1000\n1000\n";
    let text = format!(
        "#VERSION:0.83;#BPMS:0=120;{song}#NOTEDATA:;#STEPSTYPE:dance-single;{chart}#NOTES:{measure},{measure};"
    );
    times(&read("a.ssc", &text)).into_iter().map(|ms| ms / 500.0).collect()
}

#[test]
fn stepmania_stops_delays_and_warps_follow_its_rules() {
    let cases: [(&str, &[f64]); 21] = [
        ("#STOPS:1=1;", &[0.0, 1.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0]),
        ("#DELAYS:0=0.5,1=1;", &[1.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0]),
        ("#DELAYS:1=0.5;#STOPS:1=1;", &[0.0, 2.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0]),
        ("#DELAYS:0.995=0.5;", &[0.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0]),
        ("#WARPS:1=2;", &[0.0, 1.0, 2.0, 3.0, 4.0, 5.0]),
        ("#WARPS:1=2,2=2,2.5=0.5;", &[0.0, 1.0, 2.0, 3.0, 4.0]),
        (
            "#WARPS:1=4;#STOPS:2=0.25;#DELAYS:3=0.25,4=0.25;#STOPS:2=0.25,4=0.25;",
            &[0.0, 1.0, 2.0, 2.5, 3.0, 4.0, 5.0],
        ),
        ("#STOPS:1=-1;", &[0.0, 1.0, 2.0, 3.0, 4.0, 5.0]),
        ("#STOPS:1=-1,2=-1;", &[0.0, 1.0, 2.0, 3.0]),
        ("#STOPS:1=-1,2=1;", &[0.0, 1.0, 3.0, 4.0, 5.0, 6.0, 7.0]),
        ("#BPMS:0=120,1=-120,2=60;", &[0.0, 2.0, 4.0, 6.0, 8.0, 10.0]),
        ("#STOPS:1=1,1.003=0.5;", &[0.0, 1.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0]),
        ("#STOPS:1=1,1=0;", &[0.0, 1.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0]),
        ("#STOPS:1=-0.5,1=-0.5;", &[0.0, 1.0, 2.0, 3.0, 4.0, 5.0]),
        ("#DELAYS:1=1,1=0.5;", &[0.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0]),
        ("#WARPS:1=4,1=2;", &[0.0, 1.0, 2.0, 3.0, 4.0, 5.0]),
        ("#VERSION:0.5;#WARPS:1=3;", &[0.0, 1.0, 2.0, 3.0, 4.0, 5.0]),
        ("#STOPS:48r=0.5s;", &[0.0, 1.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0]),
        ("#OFFSET:0.5:;", &[-1.0, 0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0]),
        ("#FAKES:1=1;", &[0.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]),
        ("#OFFSET:0,5;", &[-1.0, 0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0]),
    ];
    for (tags, beats) in cases {
        assert_eq!(steps(tags, ""), beats, "{tags}");
    }
}

#[test]
fn an_ssc_charts_own_timing_replaces_the_songs_from_version_0_7() {
    assert_eq!(steps("#STOPS:1=1;", "#BPMS:0=60;")[..3], [0.0, 2.0, 4.0]);
    assert_eq!(steps("#STOPS:1=1;#VERSION:0.5;", "#BPMS:0=60;")[..3], [0.0, 1.0, 4.0]);
    let twice = sample("tin-roof.sm").repeat(2);
    assert_eq!(
        read_beside("a.sm", &twice, &[]).iter().map(Chart::name).collect::<Vec<_>>(),
        ["Hard", "Hard 2"]
    );
}

#[test]
fn stepmania_rows_and_holds_follow_its_rules() {
    let rows = |rows: &str| notes(&read("a.sm", &format!("#BPMS:0=60;#NOTES:dance-single::Hard:1::{rows};")));
    assert_eq!(rows("\n,\n1000\n,,\n0100\n,\n,0010"), [(0.0, 0, 0.0), (4000.0, 1, 0.0), (12_000.0, 2, 0.0)]);
    assert_eq!(rows("1000 to do\n0100"), [(0.0, 0, 0.0), (2000.0, 1, 0.0)]);
    // A fifth of a measure is 38.4 of its 192 rows.
    assert_eq!(rows("0000\n1000\n0000\n0000\n0000"), [(791.7, 0, 0.0)]);
    // Only a tail that follows its head directly makes a hold.
    assert_eq!(rows("2220\n2100\n3300\n0000"), [(1000.0, 0, 1000.0), (1000.0, 1, 0.0)]);
}

#[test]
fn a_song_that_is_not_where_the_chart_says_is_found_as_its_game_finds_it() {
    let song = |name: &str, named: &str, files: &[&str]| {
        let files: Vec<_> = files.iter().map(|name| (*name, &b""[..])).collect();
        let text = sample(name).replace("Music\\", "").replace("Song.MP3", named);
        let chart = try_read(name, text, &files).unwrap().remove(0);
        (
            chart.song_files().collect::<String>(),
            chart.left_out.is_some_and(|text| text.contains("plays instead")),
        )
    };
    assert_eq!(song("tin-roof.sm", "a.mp3", &["b.ogg", "A.ogg"]), ("A.ogg".into(), false));
    assert_eq!(song("tin-roof.sm", "gone.ogg", &["c.ogg", "B.wav"]), ("B.wav".into(), true));
    assert_eq!(song("tin-roof.sm", "C:/gone.ogg", &["Intro.ogg", "z.ogg"]), ("z.ogg".into(), true));
    assert_eq!(song("tin-roof.osu", "Zoë.ogg", &["Zo‰.ogg", "hit.ogg"]), ("Zo‰.ogg".into(), true));
    assert_eq!(song("tin-roof.osu", "gone.ogg", &["hit.ogg"]), ("gone.ogg".into(), false));
}

#[test]
fn a_bad_line_is_skipped_and_named_where_its_own_game_skips_it() {
    let cases = [
        ("tin-roof.osu", "2000,-50", "BorderTint:Some.Type\n2000,-50", "line 20: a timing point needs"),
        ("tin-roof.osu", "383,192", "64,192,soon,1,0\n383,192", "line 26: expected a number"),
        ("tin-roof.osu", "meow.wav", "meow.wav\n64,19", "line 28: a note needs five values"),
        ("tin-roof.osu", "383,192", "64,192,1e14,1,0\n383,192", "1 out-of-range note"),
        (
            "tin-roof.sm",
            "=0.250",
            "=0.250,8.0=0.19.0=0.1",
            "#STOPS: \"8.0=0.19.0=0.1\" is no beat=value pair",
        ),
        ("tin-roof.sm", "=240.000", "=240.000,5", "#BPMS: \"5\" is no beat=value pair"),
        ("tin-roof.sm", "#NOTES:lights", "#NOTES:;#NOTES:lights", "#NOTES: expected a style"),
        ("tin-roof.chart", "Single]\n{", "Single]\n{\n900 = N x 0\njunk", "2 unreadable entries"),
        ("tin-roof-hard.json", "[500,", "null, [\"soon\", 0], [500,", "sectionNotes[0]: expected a list"),
        ("tin-roof-hard.json", "\"bpm\": 120", "\"bpm\": \"n/a\"", "song.bpm: expected a number"),
        (
            "tin-roof.qua",
            "HitObjects:",
            "HitObjects:\n- Lane: 5",
            "HitObjects[0].Lane: 5 is out of range (1 to 4)",
        ),
        ("tin-roof.sm", "#STOPS", "#SPEEDS:1=x;#STOPS", "#SPEEDS: expected a number"),
        ("codename.json", "{\"time\": 500,", "{\"id\": 1}, {\"time\": 500,", "notes[0].time: missing"),
        ("meowcert.json", "smooth", "smoth", "the unknown vibe"),
        ("tin-roof-chart.json", "{\"t\": 500", "{\"d\": 2}, {\"t\": 500", "notes.easy[0].t: missing"),
    ];
    for (name, good, bad, told) in cases {
        let chart = read(name, &sample(name).replace(good, bad));
        assert_eq!(notes(&chart), notes(&read(name, &sample(name))), "{bad}");
        assert!(chart.left_out.as_ref().unwrap().contains(told), "{:?}", chart.left_out);
    }
}

#[test]
fn a_title_in_a_legacy_encoding_keeps_its_letters() {
    let titles = [
        (encoding_rs::WINDOWS_1252, "Søte poter på taket"),
        (encoding_rs::WINDOWS_1251, "Кошка на крыше"),
        (encoding_rs::SHIFT_JIS, "屋根の上のねこの表"),
        (encoding_rs::EUC_KR, "지붕 위의 고양이"),
    ];
    for (encoding, title) in titles {
        let text = sample("tin-roof.sm").replace("Tin Roof\\; again", title).replace('ë', "e");
        let chart = try_read("a.sm", encoding.encode(&text).0, &[]).unwrap().remove(0);
        assert_eq!(chart.title, title);
        // The copy that release 0.1 made of it.
        let lossy = String::from_utf8_lossy(&encoding.encode(title).0).into_owned();
        assert!(import::is_earlier_copy(&Chart { title: lossy.clone(), ..chart.clone() }, &chart), "{title}");
        assert!(!import::is_earlier_copy(&Chart { title: lossy + " (mine)", ..chart.clone() }, &chart));
    }
}

#[test]
fn funkin_takes_its_offsets_off_the_notes_and_its_hazards_are_mines() {
    let psych = sample("tin-roof-hard.json").replace("\"bpm\": 120", "\"offset\": 100, \"bpm\": 120");
    assert_eq!(times(&read("a.json", &psych)), [400.0, 900.0, 2400.0]);
    let hurting =
        psych.replace("\"Alt\"", "\"Hurt Note\"").replace("[true]", "3").replace("750, 5", "750, 9");
    let chart = read("a.json", &hurting);
    assert_eq!((times(&chart), mines(&chart)), (vec![400.0], vec![(650.0, 1), (900.0, 3), (2400.0, 2)]));
    assert_eq!(chart.left_out.unwrap(), "1 opponent's note");

    let offsets =
        r#"{"offsets": {"instrumental": 200, "altInstrumentals": {"pico": 9}, "vocals": {"dad": -30}}, "#;
    let metadata = sample("tin-roof-metadata.json").replacen('{', offsets, 1);
    let mut files = ["Inst.ogg", "Voices-bf.ogg", "Voices-dad.ogg"].map(|name| (name, &b""[..])).to_vec();
    files.push(("a-metadata.json", metadata.as_bytes()));
    let text = sample("tin-roof-chart.json").replace("\"d\": 4", "\"d\": 2, \"k\": \"mine\"");
    let chart = read_beside("a-chart.json", &text, &files).remove(0);
    assert_eq!((times(&chart), &chart.stem_offsets_ms[..]), (vec![300.0], &[0.0, -30.0][..]));
    assert_eq!(times(&chart.former().unwrap()), [500.0, 750.0]);
}

#[test]
fn clone_hero_adds_its_offset_unless_song_ini_has_a_delay() {
    let text = sample("tin-roof.chart");
    let chart = read("notes.chart", &text);
    assert_eq!(notes(&chart), [(250.0, 0, 0.0), (750.0, 2, 1500.0), (1250.0, 1, 0.0), (2250.0, 4, 0.0)]);
    assert_eq!(
        (chart.name(), chart.lanes, &chart.music),
        ("ExpertSingle", 5, &Music::File("Song.MP3".into()))
    );

    let ini = "\u{feff}[Song]\r\nName = <b>Крыша</b>\r\ndelay = -100\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    let stems =
        ["Song.OGG", "drums.ogg", "drums_1.ogg", "guitar.mp3", "preview.ogg"].map(|name| (name, &b""[..]));
    let chart = read_beside("notes.chart", &text, &[&stems[..], &[("SONG.INI", &ini)]].concat()).remove(0);
    assert_eq!((chart.title.as_str(), times(&chart)[0]), ("Крыша", -100.0));
    assert_eq!(chart.song_files().collect::<Vec<_>>(), ["Song.OGG", "guitar.mp3", "drums_1.ogg"]);
    assert_eq!(times(&read_beside("notes.chart", &text, &[("song.ini", b"delay=0")])[0])[0], 250.0);
}

#[test]
fn funkin_plays_the_players_side_in_each_of_its_formats() {
    let text = sample("tin-roof-hard.json");
    let chart = read("tin-roof-hard.json", &format!("{text}\0\0junk]"));
    assert_eq!(notes(&chart), [(500.0, 0, 0.0), (1000.0, 3, 250.5), (2500.0, 2, 0.0)]);
    assert_eq!((chart.name(), chart.bpm_at(7.9), chart.bpm_at(8.0)), ("hard", 120.0, 90.0));
    assert_eq!(read("Tin-Roof.json", &text).name(), "normal");
    let flat = text.trim().strip_prefix(r#"{"song": {"#).unwrap().strip_suffix('}').unwrap();
    assert_eq!(
        times(&read("a.json", &format!(r#"{{"format": "psych_v1_convert", {flat}"#))),
        [500.0, 1000.0, 2000.0]
    );

    let metadata = sample("tin-roof-metadata.json");
    let charts = read_beside(
        "tin-roof-chart.json",
        &sample("tin-roof-chart.json"),
        &[("tin-roof-metadata.json", metadata.as_bytes())],
    );
    assert_eq!(
        charts.iter().map(|chart| (chart.name(), notes(chart))).collect::<Vec<_>>(),
        [("easy", vec![(500.0, 1, 0.0)]), ("hard", vec![(1000.0, 3, 250.0)])]
    );
    assert_eq!((charts[0].title.as_str(), charts[0].bpm, charts[0].bpm_at(4.0)), ("Tin Roof", 150.0, 75.0));
}

#[test]
fn funkin_finds_its_instrumental_and_voices_where_the_game_keeps_them() {
    let songs = |path: &str, files: &[&str]| {
        let files: Vec<_> = files.iter().map(|name| (*name, &b""[..])).collect();
        try_read(path, sample("tin-roof-hard.json"), &files).unwrap()[0]
            .song_files()
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(songs("a.json", &["inst.ogg", "Voices.ogg", "Inst.mp3"]), "inst.ogg Voices.ogg");
    assert_eq!(
        songs("a.json", &["Inst.ogg", "Voices-bf.ogg", "Voices-Opponent.ogg", "Voices-pico.ogg"]),
        "Inst.ogg Voices-bf.ogg Voices-Opponent.ogg"
    );
    assert_eq!(
        songs("mod/data/roof/a.json", &["mod/songs/roof/Inst.ogg", "mod/songs/other/Voices.ogg"]),
        "../../songs/roof/Inst.ogg"
    );
}

#[test]
fn meowcert_starts_at_2400_ms_and_keeps_its_slides() {
    let chart = read("a.json", &sample("meowcert.json"));
    let expected = [
        (2400.0, 0, 0.0),
        (2400.0, 0, 0.0),
        (2650.0, 1, 500.0),
        (2900.0, 1, 0.0),
        (3400.0, 0, 250.0),
        (3900.0, 2, 500.0),
    ];
    assert_eq!((notes(&chart), chart.vibe, &chart.music), (expected.into(), Vibe::Smooth, &Music::Metronome));
    assert_eq!([chart.notes[4].kind, chart.notes[5].kind], [Kind::Slide { to: 2 }, Kind::Return { to: 1 }]);
}

#[test]
fn every_format_reads_alike_however_it_was_saved() {
    for name in SAMPLES {
        let text = sample(name);
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let saved: [Vec<u8>; 4] = [
            format!("\u{feff}\r\n{}", text.replace('\n', " \r\n\r\n")).into(),
            text.trim().into(),
            text.replace('\n', "\r").into(),
            utf16,
        ];
        for bytes in saved {
            assert_eq!(
                try_read(&name.replace("osu", "OSU"), bytes, &[]),
                try_read(name, &text, &[]),
                "{name}"
            );
        }
    }
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    let cases = [
        ("tin-roof.osu", "Mode: 3", "Mode: 1", "Mode: 1 is osu!taiko"),
        ("tin-roof.osu", "Size:4", "Size:18", "CircleSize: 18 keys are out of range"),
        ("tin-roof.osu", "1000,500,", "1000,499,5,", "line 19: has too many values; write a decimal comma"),
        (
            "tin-roof.osu",
            "192,1000,128",
            "192,1000,5,128",
            "line 25: has too many values; write a decimal comma",
        ),
        ("tin-roof.osu", "Music\\", "..\\", "AudioFilename: \"..\\Song.MP3\" is outside the chart's folder"),
        ("tin-roof.sm", "=240.000", "=240,5", "#BPMS: \"5\" is no beat=value pair; write a decimal comma"),
        ("tin-roof.sm", "#BPMS", "#BPM", "#BPMS: missing"),
        ("tin-roof.sm", "Song.MP3", "/etc/passwd", "#MUSIC: \"/etc/passwd\" is outside"),
        (
            "tin-roof.sm",
            "dance-",
            "flute-",
            "has no chart of a known style with up to 10 lanes, only \"flute-single",
        ),
        ("tin-roof.qua", "Keys4", "Keys14", "Mode: 14 keys are out of range"),
        ("tin-roof.qua", "Title: ", "Title: [", "line "),
        ("tin-roof.qua", "Song.MP3", "../Song.MP3", "AudioFile: \"../Song.MP3\" is outside"),
        ("tin-roof.sm", "1[2]003\n0000\n;", "10", "#NOTES: the file ends within a measure"),
        ("tin-roof.chart", "ExpertSingle", "ExpertKeyboard", "has no lead guitar section"),
        ("tin-roof.chart", "N 1 0\n}", "N 1 0", "line 26: the file ends inside a section"),
        ("tin-roof.chart", "Resolution = 100", "Resolution = 0", "Resolution: 0 is out of range"),
        ("codename.json", "\"keyCount\": 5", "\"keyCount\": 11", "keyCount: 11 keys are out of range"),
        (
            "tin-roof.sm",
            "#TITLE",
            "Rar!\x1a\x07\0#NOTES:;#NOTEDATA:;#BPMS:0=1,5;",
            "an archive (rar) is not read",
        ),
        ("meowcert.json", "\"lane\": 1", "\"lane\": 3", "holds[0].lane: 3 is out of range"),
    ];
    for (name, good, bad, cause) in cases {
        let message = try_read(name, sample(name).replace(good, bad), &[]).unwrap_err();
        assert!(message.starts_with(cause), "{message}");
    }
    assert!(try_read("a.dwi", "#TITLE", &[]).unwrap_err().starts_with("a .dwi file is not read"));
}

pub fn assert_loads(chart: &Chart) {
    let saved = chart::read(chart.to_json().as_bytes()).unwrap().chart;
    assert_eq!((&saved.notes, &saved.mines), (&chart.notes, &chart.mines));
    assert_eq!((&saved.scroll, &saved.zoom), (&chart.scroll, &chart.zoom));
}

#[test]
fn a_mangled_chart_is_refused_or_makes_one_that_loads() {
    let (mut random, mut accepted) = (fastrand::Rng::with_seed(7), 0);
    let pieces = ["-", "9999999999", "0", ",", ";", "\n", "e9", "=", "NaN", "é", "#"];
    for name in SAMPLES {
        for _ in 0..400 {
            let mut bytes = sample(name).into_bytes();
            let at = random.usize(..bytes.len() - 2);
            bytes.splice(at..at + random.usize(..3), pieces[random.usize(..pieces.len())].bytes());
            for chart in try_read(name, bytes, &[]).into_iter().flatten() {
                accepted += 1;
                assert_loads(&chart);
            }
        }
    }
    assert!(accepted > 800, "{accepted}");
}

#[test]
fn what_other_editors_write_reads_as_the_plain_file_does() {
    let cases = [
        ("tin-roof.osu", "1750:0", "1750,0"),
        ("tin-roof.osu", "Size:4", "Size:4 // keys"),
        ("tin-roof.osu", ",2,100", ",2,100 // there, and back"),
        ("tin-roof.osu", "PreviewTime: 1500", "PreviewTime:"),
        ("tin-roof.sm", "1[2]003\n0000\n;", "1003\n0000\n:;"),
        ("tin-roof.sm", "1[2]003\n0000\n;", "1003\n0000"),
        ("tin-roof.sm", "=240.000", "=240,99999999=1,"),
        ("tin-roof.chart", "N 1 0\n}", "N 1 0\n}\n[ExpertSingle]\n{\n}\njunk"),
        ("tin-roof-hard.json", "3, 250.5", "\"3\", \"250.5\""),
    ];
    for (name, plain, odd) in cases {
        assert!(sample(name).contains(plain), "{plain}");
        assert_eq!(
            notes(&read(name, &sample(name).replace(plain, odd))),
            notes(&read(name, &sample(name))),
            "{odd}"
        );
    }
}
