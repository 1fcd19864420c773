//! What a modder is told of a mistake in a score.

use toebeats::audio::scores;

const BAND: &str = "bpm 120\nvoice lead chip\nvoice drum kick\nchord Am A2 A3 C4 E4";

/// `body` begins at line 6.
fn song(body: &str) -> String {
    format!("{BAND}\nsection a 2\n{body}\nplay a")
}

fn error(text: &str) -> String {
    let words = scores::read(text.as_bytes()).unwrap_err().to_string();
    words.strip_prefix("has a mistake in ").unwrap().into()
}

#[test]
fn an_error_names_its_line_and_cause() {
    for (body, cause) in [
        ("lead H4", "unknown note \"H4\""),
        ("lead C9", "unknown note \"C9\""),
        ("lead xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", "has 49 cells"),
        ("lead C4 |", "has 0 cells"),
        ("lead C4 *3", "3 bars do not loop evenly in a section of 2"),
        ("lead C4 *0", "a repeat runs from"),
        ("lead C4 *300 | C4 *300", "at most 400 bars"),
        ("lead x", "no `chords` line"),
        ("drum C4", "is a drum"),
        ("laed C4", "\"laed\" is neither a keyword nor a voice"),
        ("pattern p @p", "no pattern \"p\""),
        ("chords Am G", "no chord \"G\""),
        ("chord G G2", "a chord is a name"),
        ("section a 4", "already defined"),
        ("play b", "no section \"b\""),
        ("bpm NaN", "bpm must be from 40 to 300, not \"NaN\""),
        ("voice play chip", "is taken"),
        ("voice v kazoo", "unknown instrument \"kazoo\""),
        ("voice v chip pan=2", "pan must be from -1 to 1"),
        ("voice v chip wah=1", "unknown voice option \"wah\""),
    ] {
        let message = error(&song(body));
        assert!(message.starts_with("line 6: ") && message.contains(cause), "{body}: {message}");
    }
    for ending in ["\r\n", "\r"] {
        assert_eq!(error(&song("lead H4").replace('\n', ending)), error(&song("lead H4")));
    }
    assert_eq!(error(""), "line 1: no `bpm` line");
    assert_eq!(error("bpm 90\n"), "line 1: no `play` line");
    assert_eq!(error("voice v chip\nv C4"), "line 2: this line belongs under a `section`");
    assert!(error(&song("voice v chip transpose=1\nv C8")).contains("outside C1 to C8"));
}

#[test]
fn a_score_that_would_cost_too_much_is_refused() {
    let band = |voices: usize, instrument: &str, part: &str| {
        let lines: String = (0..voices).map(|n| format!("voice v{n} {instrument}\nv{n} {part}\n")).collect();
        format!("bpm 120\nsection a 128\n{lines}play a")
    };
    for (text, cause) in [
        ("\n".repeat(140_000), "at most 131072 bytes"),
        (song(&"play a\n".repeat(80)), "300 s"),
        (band(33, "hat", "x"), "at most 32 voices"),
        (band(13, "hat", &"x".repeat(32)), "at most 50000 notes"),
        (band(2, "crash", &"x".repeat(16)), "notes add up"),
        ((0..97).map(|n| format!("pattern p{n} x\n")).collect(), "at most 96 patterns"),
    ] {
        assert!(error(&text).contains(cause), "{}", error(&text));
    }
}

#[test]
fn a_bad_setting_names_its_line() {
    for (lines, cause) in [
        ("\nkey H minor", "unknown key"),
        ("\nmetre 0/4", "unknown metre"),
        ("\nmetre 3/5", "unknown metre"),
        ("\nlevels 1 2 3", "four rising numbers"),
        ("\nlevels 4 3 2 1", "four rising numbers"),
        ("\ngestures holds rolls", "not \"rolls\""),
        ("\nboss no", "stands alone"),
        ("\nbpm 90 to 100", "only a section's"),
        ("\nshift 2", "under a `section`"),
        ("section a 1\nbpm 90 to", "bpm must be"),
        ("section a 1\nshift 13", "from -12 to 12"),
        ("section a 1\nmood sad", "intro, verse"),
        ("section a 1\nchords - C", "no chord \"-\""),
        ("section a 1\nlyrics lead", "a voice and its syllables"),
        ("section a 1\nlyrics nobody mi", "no voice \"nobody\""),
        ("section a 1\nlyrics lead cat", "cannot sing \"cat\""),
        ("section a 1\nlyrics lead m", "cannot sing"),
        ("section a 1\nlyrics lead miaou", "cannot sing"),
    ] {
        let message = error(&format!("{BAND}\nchord G G2 D4\n{lines}"));
        assert!(message.starts_with("line 7: ") && message.contains(cause), "{lines}: {message}");
    }
}
