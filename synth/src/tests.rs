//! Tests the score parser.

use super::Score;

/// Five lines, then `body` from line 6. A beat lasts half a second.
fn song(body: &str) -> String {
    format!("bpm 120\nvoice lead chip\nvoice drum kick\nchord Am A2 A3 C4 E4\nsection a 2\n{body}\nplay a")
}

/// Each note's beat, length and pitch.
fn notes(text: &str) -> Vec<(f64, f64, u8)> {
    let score = Score::parse(text).unwrap();
    score.notes().iter().map(|note| (note.beat, note.beats, note.pitch.unwrap_or(0))).collect()
}

#[test]
fn cells_share_their_bar_equally_and_ties_lengthen_a_note() {
    let played = notes(&song("lead C4 - . F#4 | - Bb3+D4 . . . . . ."));
    assert_eq!(played, [(0.0, 2.0, 60), (3.0, 1.5, 66), (4.5, 0.5, 58), (4.5, 0.5, 62)]);
}

#[test]
fn a_short_part_loops_and_patterns_repeat() {
    let looped = notes(&song("drum x.x."));
    assert_eq!(looped.iter().map(|note| note.0).collect::<Vec<_>>(), [0.0, 2.0, 4.0, 6.0]);
    assert_eq!(notes(&song("pattern p x . x .\ndrum @p *2")), looped);
}

#[test]
fn signs_follow_the_chords() {
    let played = notes(&song("chord F F2 F3\nchords Am | Am F\nlead rfR4 | xx"));
    assert_eq!(played.iter().map(|note| note.2).collect::<Vec<_>>(), [45, 52, 57, 69, 57, 60, 64, 53]);
}

#[test]
fn accents_and_glides_reach_the_notes() {
    let score = Score::parse(&song("lead C4! ~E4 G4? . | .")).unwrap();
    let played: Vec<_> = score.notes().iter().map(|note| (note.velocity, note.glide_from)).collect();
    assert_eq!(played, [(1.0, None), (0.75, Some(60)), (0.4, None)]);
}

#[test]
fn a_venue_is_optional() {
    let venue =
        |line| Score::parse(&format!("{line}\nbpm 120\nsection a 1\nplay a")).unwrap().venue().to_owned();
    assert_eq!([venue("venue pier-rain"), venue("")], ["pier-rain", ""]);
}

#[test]
fn swing_delays_only_the_offbeat_sixteenths() {
    let played = notes(&song("swing 62.5\ndrum xxxx............ | ."));
    assert_eq!(played.iter().map(|note| note.0).collect::<Vec<_>>(), [0.0, 0.3125, 0.5, 0.8125]);
}

#[test]
fn a_section_like_another_replaces_only_the_parts_it_names() {
    let played = notes(&song("lead C4 | .\ndrum x | .\nsection b like a\nlead D4 | .\nplay b"));
    assert_eq!(played, [(0.0, 4.0, 62), (0.0, 4.0, 0), (8.0, 4.0, 60), (8.0, 4.0, 0)]);
}

#[test]
fn a_tie_crosses_into_the_next_section_but_not_over_a_silent_one() {
    let sections = "lead - | C4\nsection hush 1\nplay a a hush";
    assert_eq!(notes(&song(sections)), [(4.0, 8.0, 60), (12.0, 4.0, 60), (24.0, 4.0, 60)]);
}

#[test]
fn a_byte_order_mark_crlf_blank_lines_and_comments_change_nothing() {
    let plain = song("lead F#4");
    let dressed = format!("\u{feff}# é\r\n{}", plain.replace('\n', "\t# note\r\n\r\n"));
    assert_eq!(notes(&dressed), notes(&plain));
}

#[test]
fn no_damage_to_a_score_makes_the_parser_panic() {
    let text = song("pattern p ~C#4! - E4+G4? .\nchords Am *2\nlead @p | r1x-\nsection b like a");
    for at in 0..text.len() {
        for damage in ["", " ", "\n", "|", "*", "#", "@", "~", "+", "0", "-", "é", "99999999999999999999"] {
            let _ = Score::parse(&format!("{}{damage}{}", &text[..at], &text[at + 1..]));
        }
    }
}
