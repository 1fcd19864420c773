//! Reading and writing charts, and the tempo map.

use toebeats::chart::{self, Chart, Micros, Music};

use crate::kit::*;

const CLEAN: &str = r#"{"format": 1, "title": "Tin Roof é 猫", "bpm": 120, "vibe": "smooth", "notes": [
  {"step": 0, "lane": 0},
  {"step": 4, "lane": 1, "kind": "hold", "steps": 4},
  {"step": 10, "lane": 0, "kind": "slide", "to": 2},
  {"step": 14.5, "lane": 1, "kind": "return", "to": 2}
]}"#;

fn read(text: &str) -> Chart {
    chart::read(text.as_bytes()).unwrap().chart
}

fn error(text: &str) -> String {
    chart::read(text.as_bytes()).unwrap_err().to_string()
}

fn warnings(text: &str) -> Vec<String> {
    chart::read(text.as_bytes()).unwrap().warnings.iter().map(ToString::to_string).collect()
}

fn with(from: &str, to: &str) -> String {
    assert!(CLEAN.contains(from));
    CLEAN.replacen(from, to, 1)
}

#[test]
fn a_file_as_people_save_it_reads_as_the_clean_one() {
    let mut lines: Vec<&str> = CLEAN.lines().collect();
    lines.swap(1, 3);
    let variants = [
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        format!("\n\n{}\n\t\n", CLEAN.replace('\n', "\n\n")),
        lines.join("\n"),
        with("120", "1.2e+2"),
        with("\"lane\": 1", "\"lane\": 1.0"),
        with("\"bpm\"", "\"BPM\""),
        with("hold", "Hold"),
        with("smooth", "SMOOTH"),
        with("é 猫", r"\u00e9 \u732b"),
        with("\"bpm\"", "\"artist\": null, \"audio\": \"\", \"bpm\""),
        with("\"step\": 0", "\"step\": -0.0, \"kind\": \"tap\""),
    ];
    for variant in variants {
        assert_eq!(read(&variant), read(CLEAN), "{variant}");
        assert_eq!(warnings(&variant), [""; 0]);
    }
}

#[test]
fn an_error_names_the_place_the_value_and_the_cause() {
    let cases = [
        (with("120", "0"), "bpm: 0 is out of range (1 to 10000)"),
        (with("\"bpm\": 120", "\"BPM\": 1e999"), "BPM: 1e999 is out of range"),
        (with("120", "\"120\""), "bpm: expected a number, found \"120\""),
        (with("120", "NaN"), "line 1, column 47: `NaN` is not a value"),
        (with("120", "120,5"), "line 1, column 51: expected a field name"),
        (with("\"bpm\"", "\"bmp\""), "bpm: missing; is \"bmp\" a misspelling of it?"),
        (with("\"vibe\"", "\"Bpm\": 1, \"vibe\""), "Bpm: duplicate field"),
        (with("\"lane\": 1", "\"lane\": 3"), "notes[1].lane: 3 is out of range (0 to 2)"),
        (with("\"lane\": 1", "\"lane\": 1.5"), "notes[1].lane: expected a whole number, found 1.5"),
        (
            with("\"lane\": 1", "\"lane\": 18446744073709551615"),
            "notes[1].lane: 18446744073709551615 is out of range",
        ),
        (with("14.5", "1e300"), "notes[3].step: 1e300 is out of range"),
        (with("14.5", "9000000"), "notes[3].step: 9000000 is out of range"),
        (with("return", "hodl"), "notes[3].kind: unknown kind \"hodl\""),
        (with(", \"steps\": 4", ""), "notes[1].steps: missing"),
        (with("\"steps\": 4", "\"steps\": 0"), "notes[1].steps: 0 is out of range"),
        (with("\"to\": 2", "\"to\": 0"), "notes[2].to: 0 is the note's own lane"),
        (with("\"format\": 1", "\"format\": 2, \"lanes\": []"), "format: format 2 is newer"),
        (with("\"bpm\"", "\"lanes\": 11, \"bpm\""), "lanes: 11 is out of range (1 to 10)"),
        (
            with("\"bpm\"", "\"tempo\": [{\"step\": 4, \"bpm\": -1}], \"bpm\""),
            "tempo[0].bpm: -1 is out of range",
        ),
        (
            with("\"bpm\"", "\"audio\": \"a.ogg\", \"song\": \"b\", \"bpm\""),
            "song: a chart has `audio` or `song`",
        ),
        (with("2}\n]", "2},\n]"), "line 6, column 1: a trailing comma"),
        (with("[\n", "[ // intro\n"), "line 1, column 81: expected a value, found a comment"),
        (format!("{CLEAN}\0"), "line 6, column 3: expected the end of the file, found the character U+0000"),
        ("[".repeat(1_000_000), "line 1, column 65: nested more than 64 levels deep"),
        ("/**/".repeat(1_000_000), "line 1, column 1: expected a value, found a comment"),
        (r#"{"zz":}"#.into(), "line 1, column 7: expected a value, found `}`"),
    ];
    for (text, expected) in cases {
        assert!(error(&text).starts_with(expected), "{} is not {expected}", error(&text));
    }
}

#[test]
fn every_truncation_says_that_the_file_ends() {
    let text = with("\"bpm\"", r#""zz": [1e+3, true, {"a": "\u00e9\"", "b": -0.5}], "bpm""#);
    for length in 0..text.len() {
        let problem = chart::read(&text.as_bytes()[..length]).unwrap_err();
        assert!(
            problem.cause.to_string().contains("the file ends") && !problem.place.is_empty(),
            "{length}: {problem}"
        );
    }
}

#[test]
fn a_mutated_chart_is_refused_or_plays() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut played = 0;
    for _ in 0..20_000 {
        let mut bytes = CLEAN.as_bytes().to_vec();
        for _ in 0..random.u8(1..4) {
            let place = random.usize(..bytes.len());
            bytes[place] = *random.choice(b"0123456789-+.e\"\\{}[],: \0\xff").unwrap();
        }
        if let Ok(reading) = chart::read(&bytes) {
            assert_eq!(read(&reading.chart.to_json()), reading.chart);
            let written = Written(reading.chart);
            assert_eq!(written.precise(toebeats::round::autoplay(&written.sheet())).accuracy, 1.0);
            played += 1;
        }
    }
    assert!(played > 100);
}

#[test]
fn a_song_lies_inside_the_charts_folder() {
    let audio = |path: &str| with("\"bpm\"", &format!("\"audio\": {path:?}, \"bpm\""));
    for outside in [
        "../a.ogg",
        "b/../../a.ogg",
        "..\\a.ogg",
        "/a.ogg",
        "C:\\a.ogg",
        "c:a.ogg",
        "https://example.com/a.ogg",
    ] {
        assert!(error(&audio(outside)).ends_with("is outside the chart's folder"), "{outside}");
    }
    assert_eq!(read(&audio("music\\a..b.ogg")).music, Music::File("music/a..b.ogg".into()));
}

#[test]
fn unknown_fields_are_named_and_survive_a_save() {
    let text = with("\"bpm\"", r#""ofset_ms": 5, "x\"y": {"id": 12345678901234567890}, "bpm""#)
        .replace("\"to\": 2}\n", "\"to\": 2, \"knd\": [null]}\n");
    let expected = [
        "ofset_ms: unknown field; did you mean \"offset_ms\"?",
        "x\"y: unknown field",
        "notes[3].knd: unknown field; did you mean \"kind\"?",
    ];
    assert_eq!(warnings(&text), expected);
    let saved = read(&text).to_json();
    assert!(saved.contains(r#""x\"y": {"id":12345678901234567890}"#) && saved.contains(r#""knd":[null]"#));
    assert_eq!(read(&saved), read(&text));
    assert_eq!(Written(read(&text)).sheet().notes(), Written(read(CLEAN)).sheet().notes());
}

#[test]
fn overlaps_and_a_forgotten_kind_are_warnings() {
    let overlap = with("\"step\": 0, \"lane\": 0", "\"step\": 6, \"lane\": 1");
    assert_eq!(warnings(&overlap), ["notes[0]: overlaps notes[1] in lane 1; that hold is cut short"]);
    assert_eq!(
        warnings(&with("\"kind\": \"hold\", ", "")),
        ["notes[1].steps: means nothing on a tap; is `kind` right?"]
    );
}

#[test]
fn the_tempo_map_changes_pauses_and_reaches_before_zero() {
    let changes = r#"[{"step": 8, "pause_ms": 300}, {"step": 4, "bpm": 60}, {"step": -2, "bpm": 240}, {"step": 8, "bpm": 120}]"#;
    let tempo =
        read(&with("\"bpm\"", &format!("\"offset_ms\": -100, \"tempo\": {changes}, \"bpm\""))).tempo_map();
    for (step, at) in [(-4.0, -850), (-2.0, -350), (0.0, -100), (4.0, 400), (8.0, 2400), (9.0, 2950)] {
        assert_eq!(tempo.time_at(step), ms(at));
        assert_eq!(tempo.step_at(ms(at)), step);
    }
    assert_eq!(tempo.step_at(ms(2600)), 8.0);
}

#[test]
fn no_rounding_adds_up_over_steps_or_tempo_changes() {
    let changes: Vec<String> = (1..7000).map(|step| format!("{{\"step\": {step}, \"bpm\": 140}}")).collect();
    for tempo in [String::new(), changes.join(",")] {
        let chart = read(&with("\"bpm\": 120", &format!("\"tempo\": [{tempo}], \"bpm\": 140")));
        assert_eq!(chart.tempo_map().time_at(7001.0), Micros(1_500_214_286));
    }
}
