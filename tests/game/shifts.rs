//! Measuring how far a chart sits off its song.

use std::fs;

use toebeats::chart::{Chart, Music};
use toebeats::listening::Doubt;

use crate::command_line::run;
use crate::kit::*;
use crate::sounds::*;

/// A tap on each note of the tune.
fn tune_of(score: &synth::Score) -> Chart {
    let tune = score.notes().iter().filter(|note| score.voices()[note.voice].is_melody);
    tune.fold(chart(), |written, note| written.tap(0, 1e3 * score.seconds_at(note.beat))).0
}

#[test]
fn a_known_shift_is_found_to_3_ms_and_a_chart_that_cannot_be_shifted_into_place_is_doubted() {
    let score = band(&[[140.0; 2]; 3]);
    let (hearing, chart) = (hear(&played(&score)), tune_of(&score));
    for early_ms in [0.0, 7.0, -23.0, 42.0, -107.0, 214.0] {
        let shift = hearing.shift(&[Chart { offset_ms: -early_ms, ..chart.clone() }]);
        assert!((shift.ms - early_ms).abs() <= 3.0 && shift.doubt.is_none(), "{early_ms}: {shift:?}");
    }
    let doubt = |chart: Chart| hearing.shift(&[chart]).doubt;
    assert_eq!(doubt(Chart { notes: chart.notes[..10].into(), ..chart.clone() }), Some(Doubt::FewNotes));
    assert_eq!(doubt(Chart { notes: Vec::new(), ..chart.clone() }), Some(Doubt::FewNotes));
    assert_eq!(doubt(Chart { bpm: 120.15, ..chart.clone() }), Some(Doubt::Drifts));
    assert_eq!(doubt(Chart { bpm: 131.0, ..chart }), Some(Doubt::NoMatch));
}

#[test]
fn sync_prints_the_shift_and_says_when_it_is_unsure() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.wav"), beeps(44_100, 20.0, clicks(120.0, 0.542, 20.0)).to_wav()).unwrap();
    let sync = |music: Music, notes: i32| {
        let chart = (1..=notes).fold(chart(), |written, beat| written.tap(0, 500 * beat)).0;
        fs::write(folder.path().join("a.json"), Chart { music, ..chart }.to_json()).unwrap();
        run(folder.path(), "sync a.json")
    };
    let song = || Music::File("a.wav".into());
    assert_eq!(sync(song(), 36), (0, "{\"shift_ms\":42,\"sure\":true}\n".into(), String::new()));
    let (code, answer, warning) = sync(song(), 5);
    assert!(code == 0 && answer.contains("\"sure\":false") && warning.contains("too few notes"), "{warning}");
    for (music, cause) in [(Music::Metronome, "no song"), (Music::File("b.wav".into()), "b.wav")] {
        let (code, answer, message) = sync(music, 36);
        assert!(code == 1 && answer.is_empty() && message.contains(cause), "{message}");
    }
}
