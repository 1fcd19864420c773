//! Tests tempo, metre, moods, keys and lyrics through the crate's public face.

use synth::{Cause, Consonant, Key, Mode, Mood, Score, Syllable, Vowel};

/// Five lines, then `body` from line 6.
fn text(body: &str) -> String {
    format!("bpm 120\nvoice lead chip\nvoice fever pad\nchord C C2 E4 G4\nchord G G2 D4\n{body}")
}

fn score(body: &str) -> Score {
    Score::parse(&text(body)).unwrap()
}

fn beats(score: &Score) -> Vec<f64> {
    score.notes().iter().map(|note| note.beat).collect()
}

#[test]
fn a_metre_sets_the_length_of_bars() {
    let score = score("metre 3/4\nsection a 2\nlead C4 D4 E4\nsection b 2\nmetre 7/8\nlead C4\nplay a b a");
    assert_eq!(beats(&score)[..9], [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 9.5, 13.0]);
    let bars: Vec<_> = score.bars().iter().map(|bar| (bar.first_beat, bar.beats)).collect();
    assert_eq!(bars, [(0.0, 3.0), (3.0, 3.0), (6.0, 3.5), (9.5, 3.5), (13.0, 3.0), (16.0, 3.0)]);
    assert_eq!(score.sections()[2].first_beat, 13.0);
}

#[test]
fn a_sections_tempo_ends_with_it_and_a_ramp_steps_on_each_beat() {
    let score = score("section a 1\nsection slow 1\nbpm 60\nsection up 1\nbpm 60 to 240\nplay a slow up a");
    let tempos: Vec<_> = score.tempos().iter().map(|tempo| (tempo.beat, tempo.bpm)).collect();
    assert_eq!(
        tempos,
        [(0.0, 120.0), (4.0, 60.0), (9.0, 120.0), (10.0, 180.0), (11.0, 240.0), (12.0, 120.0)]
    );
    assert_eq!([4.0, 8.0, 10.0].map(|beat| score.seconds_at(beat)), [2.0, 6.0, 7.5]);
    assert_eq!((score.beat_at(7.25), score.bpm_at(9.5)), (9.5, 120.0));
}

#[test]
fn a_note_sounds_at_its_time_after_a_change_of_tempo() {
    let score = score("section a 1\nbpm 60\nsection b 1\nlead . C4\nplay a b");
    let first = score.render().iter().position(|frame| frame[0].abs() > 1e-4).unwrap();
    assert!((first as f64 / f64::from(synth::SAMPLE_RATE) - 5.0).abs() < 0.015);
}

#[test]
fn a_shuffle_delays_offbeat_eighths_but_leaves_triplets_and_a_lone_eighth() {
    let shuffled =
        |lines: &str| beats(&score(&format!("shuffle 75\nsection a 1\nchords G\n{lines}\nplay a")));
    assert_eq!(shuffled("lead xxxx...."), [0.0, 0.75, 1.0, 1.75]);
    assert_eq!(shuffled("lead xxx........."), [0.0, 1.0 / 3.0, 2.0 / 3.0]);
    assert_eq!(shuffled("metre 7/8\nlead ..........x.xx"), [2.75, 3.0, 3.25]);
    assert_eq!(shuffled("shuffle 50\nlead xx......"), [0.0, 0.5]);
}

#[test]
fn a_mood_is_given_or_named_or_copied() {
    let score = score(
        "section Chorus1 1\nsection last like Chorus1\nsection outro like last\nsection x 1\n\
         section break 1\nmood build\nplay Chorus1 last outro x break",
    );
    let moods: Vec<_> = score.sections().iter().map(|section| section.mood).collect();
    assert_eq!(moods, [Mood::Chorus, Mood::Chorus, Mood::Outro, Mood::Verse, Mood::Build]);
}

#[test]
fn a_shift_moves_notes_and_harmony() {
    let score = score("section a 2\nchords C | - - - G\nlead C4 | r\nsection b like a\nshift 2\nplay a b");
    assert_eq!(score.notes().iter().flat_map(|note| note.pitch).collect::<Vec<_>>(), [60, 36, 62, 38]);
    let harmony: Vec<_> = score.harmony().iter().map(|it| (it.beat, it.bass, it.upper[0])).collect();
    assert_eq!(harmony, [(0.0, 36, 64), (7.0, 43, 62), (8.0, 38, 66), (15.0, 45, 64)]);
}

#[test]
fn notes_take_their_syllables_in_turn() {
    let score = score("section a 1\nlyrics lead Nya o\nlead C4+E4 - D4 E4\nplay a");
    let nya = Syllable { consonant: Some(Consonant::N), vowels: [Some(Vowel::I), Some(Vowel::A), None] };
    let o = Syllable { consonant: None, vowels: [Some(Vowel::O), None, None] };
    assert_eq!(score.notes().iter().flat_map(|note| note.syllable).collect::<Vec<_>>(), [nya, nya, o, nya]);
}

#[test]
fn a_fever_plays_only_in_a_chorus() {
    let score = score("section chorus 1\nfever C4\nsection verse like chorus\nplay verse chorus");
    assert_eq!(beats(&score), [4.0]);
    let error = Score::parse(&text("section verse 1\nfever C4\nplay verse")).unwrap_err();
    assert_eq!((error.line, error.cause), (7, Cause::FeverOutsideChorus("fever".into())));
}

#[test]
fn keywords_are_read_in_any_case() {
    let score = score(
        "Composer Edvard Grieg\nKEY\tb Minor\nBoss\nLevels 1, 2, 3.5, 9\nMeter 6 / 8\nVoice Cat MEOW Pan=1\n\
         Section a 1\nBPM 60 TO 90\ncat C4\nSection b LIKE a\nMood Chorus\nPLAY a b",
    );
    assert_eq!((score.composer(), score.is_boss()), ("Edvard Grieg", true));
    assert_eq!(score.key(), Some(Key { tonic: 11, mode: Mode::Minor }));
    assert_eq!((score.levels(), beats(&score)), (Some([1.0, 2.0, 3.5, 9.0]), vec![0.0, 3.0]));
}

#[test]
fn a_key_is_read_as_people_write_it_and_reads_back() {
    let written = ["Bb", "b flat major", "A♯ Major", "Bbm", "c-sharp minor", "Cb lydian"];
    let read = written.map(|text| Key::read(text).unwrap().to_string());
    assert_eq!(read, ["Bb major", "Bb major", "Bb major", "Bb minor", "C# minor", "B lydian"]);
    for key in (0..12).flat_map(|tonic| Mode::ALL.map(|mode| Key { tonic, mode })) {
        assert_eq!(Key::read(&key.to_string()), Some(key));
    }
    assert_eq!(["", "H", ". major", "é", "C blues", "CM"].map(Key::read), [None; 6]);
}
