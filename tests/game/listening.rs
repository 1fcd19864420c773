//! Finding a song's beat, bars, sections and key.

use std::fs;

use toebeats::audio::scores;
use toebeats::chart::{Chart, Micros, Mood, Vibe};
use toebeats::listening::Difficulty;

use crate::command_line::run;
use crate::sounds::*;

fn heard(score: &synth::Score) -> Chart {
    let charted = hear(&played(score)).chart(&[]);
    assert!(charted.has_beat);
    charted.timing
}

/// For each of the score's beats: how far the nearest beat of the chart is, in seconds.
fn errors(score: &synth::Score, chart: &Chart) -> Vec<f64> {
    let tempo = chart.tempo_map();
    let error = |beat: u32| {
        let time = Micros::from_seconds(score.seconds_at(beat.into()));
        (tempo.time_of_beat(tempo.beat_at(time).round()) - time).seconds().abs()
    };
    (0..score.beats() as u32).map(error).collect()
}

fn changes_of_tempo(chart: &Chart) -> usize {
    chart.tempo.iter().filter(|change| change.bpm.is_some()).count()
}

#[test]
fn a_click_track_gives_its_fractional_tempo_and_its_phase_at_any_sample_rate() {
    let mut random = fastrand::Rng::with_seed(5);
    for sample_rate in [8000, 22_050, 44_100, 48_000, 96_000, 44_100, 44_100, 48_000] {
        let (bpm, first) = (85.0 + 90.0 * random.f64(), 0.3 * random.f64());
        let chart = hear(&beeps(sample_rate, 30.0, clicks(bpm, first, 30.0))).chart(&[]).timing;
        let beats_off = chart.tempo_map().beat_at(Micros::from_seconds(first + 30.0 * 60.0 / bpm));
        let ms_off = (beats_off - beats_off.round()) * 6e4 / bpm;
        assert!((chart.bpm - bpm).abs() < 0.04 && ms_off.abs() < 3.0, "{bpm}: {}, {ms_off} ms", chart.bpm);
        assert_eq!(changes_of_tempo(&chart), 0);
    }
}

#[test]
fn a_band_at_one_tempo_gives_it_exactly_with_its_bars_its_sections_and_its_key() {
    let score = band(&[[137.0; 2]; 4]);
    let chart = heard(&score);
    assert_eq!((chart.bpm, chart.beats_per_bar, &chart.tempo[..]), (137.0, 4.0, &[][..]));
    assert!(errors(&score, &chart).iter().all(|&error| error < 0.005));
    assert!((chart.tempo_map().beat_at(Micros::ZERO) + 0.1) % 4.0 < 0.2, "{}", chart.offset_ms);
    assert_eq!((chart.key.unwrap().to_string().as_str(), chart.vibe), ("E minor", Vibe::Melodic));
    let section = |section: &toebeats::chart::Section| {
        (score.beat_at(section.ms / 1e3).round(), section.name.clone().unwrap(), section.mood == Mood::Chorus)
    };
    let wanted = [(0.0, "A", false), (32.0, "B", true), (64.0, "A", false), (96.0, "B", true)];
    let found: Vec<_> = chart.sections.iter().take(4).map(section).collect();
    assert_eq!(found, wanted.map(|(beat, name, is_chorus)| (beat, name.to_owned(), is_chorus)));
    assert_eq!(chart.preview_ms, Some(chart.sections[1].ms));
}

#[test]
fn a_tempo_that_drifts_is_followed_with_few_changes() {
    for seed in 0..4 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut bpm = 100.0 + 18.0 * seed as f64;
        let drift = |_| {
            [bpm, *{
                bpm *= 0.95 + 0.1 * random.f64();
                &bpm
            }]
        };
        let score = band(&[(); 4].map(drift));
        let chart = heard(&score);
        let errors = errors(&score, &chart);
        let close = errors.iter().filter(|&&error| error < 0.015).count();
        assert!(close >= 120 && errors.iter().all(|&error| error < 0.04), "seed {seed}: {errors:.3?}");
        assert!((1..=16).contains(&changes_of_tempo(&chart)), "seed {seed}: {:?}", chart.tempo);
    }
}

#[test]
fn a_tempo_that_jumps_changes_where_it_does() {
    let score = band(&[[112.0; 2], [112.0; 2], [150.0; 2], [131.0; 2]]);
    let chart = heard(&score);
    assert!(errors(&score, &chart).iter().all(|&error| error < 0.012));
    let bpm_at = |beat| chart.bpm_at(chart.tempo_map().step_at(Micros::from_seconds(score.seconds_at(beat))));
    assert_eq!(
        [16.0, 62.5, 65.5, 94.5, 97.5].map(|beat| bpm_at(beat).round()),
        [112.0, 112.0, 150.0, 150.0, 131.0]
    );
    assert_eq!(changes_of_tempo(&chart), 2);
}

#[test]
fn a_waltz_has_three_beats_to_a_bar() {
    let waltz = "bpm 150\nmetre 3/4\nvoice lead violin\nvoice keys piano level=-4\nvoice bass upright
        chord C C2 G3 C4 E4\nchord G G1 G3 B3 F4\nchord F F2 A3 C4 F4
        section a 24\nchords C | C | G | G | F | G\nkeys .xx\nbass r.. | f..
        lead E5 - G5 | C6 - - | B5 A5 G5 | D5 - - | F5 - A5 | G5 - D5\nplay a";
    let chart = heard(&scores::read(waltz.as_bytes()).unwrap());
    assert_eq!((chart.bpm, chart.beats_per_bar), (150.0, 3.0));
}

#[test]
fn drums_alone_have_no_key_and_get_taps_with_no_pitch() {
    let drums = "bpm 120\nvoice k kitkick\nvoice s kitsnare\nvoice h hat level=-8
        section a 8\nk X..xX...\ns .x.x\nh xxxxxxxx\nplay a";
    let chart = heard(&scores::read(drums.as_bytes()).unwrap());
    assert_eq!((chart.key, chart.vibe), (None, Vibe::Tick));
}

#[test]
fn sounds_at_random_have_no_beat_and_are_charted_where_they_fall() {
    for seed in 0..4 {
        let (mut random, mut time) = (fastrand::Rng::with_seed(seed), 0.5);
        let starts = std::iter::repeat_with(|| {
            time += 0.1 + 0.6 * random.f64();
            time
        });
        let starts: Vec<f64> = starts.take_while(|&start| start < 39.0).collect();
        let hearing = hear(&beeps(22_050, 40.0, starts.iter().map(|&start| (start, 700.0, 0.04))));
        assert!(!hearing.chart(&[]).has_beat, "seed {seed}");
        let times = times(&generated(&hearing, Difficulty::Medium));
        assert!(times.len() > 40);
        assert!(times.iter().all(|time| starts.iter().any(|start| (start - time).abs() < 0.015)));
    }
}

#[test]
fn analyze_prints_the_first_beat_and_any_changes_of_tempo_counted_from_it() {
    let folder = tempfile::tempdir().unwrap();
    let analyzed = |clicks: Vec<_>| {
        fs::write(folder.path().join("Tök.wav"), beeps(44_100, 40.0, clicks).to_wav()).unwrap();
        let (code, answer, messages) = run(folder.path(), "analyze Tök.wav");
        assert_eq!((code, &*messages), (0, ""));
        toebeats::chart::read(answer.replacen('{', r#"{"format":1,"notes":[],"#, 1).as_bytes()).unwrap().chart
    };
    let steady = analyzed(clicks(128.0, 0.1, 40.0).collect());
    assert_eq!((steady.bpm, steady.offset_ms.round(), steady.tempo), (128.0, 100.0, vec![]));
    let changing = analyzed(clicks(120.0, 0.25, 20.0).chain(clicks(140.0, 20.25, 40.0)).collect());
    let changes: Vec<_> = changing.tempo.iter().map(|change| (change.step, change.bpm)).collect();
    assert_eq!((changing.bpm, changes), (120.0, vec![(80.0, Some(140.0))]));
}

#[test]
fn a_song_that_cannot_be_charted_is_named_with_the_cause() {
    let whole = beeps(8000, 20.0, clicks(120.0, 0.0, 20.0)).to_wav();
    let files = [
        (Vec::new(), "is empty"),
        (b"Dear diary".to_vec(), "no mp3, m4a, ogg, opus, flac or wav file"),
        (whole[..whole.len() / 2].to_vec(), "cut short"),
        (beeps(8000, 20.0, []).to_wav(), "is silent"),
        (beeps(8000, 2.0, clicks(120.0, 0.0, 2.0)).to_wav(), "shorter than 5 seconds"),
        (beeps(1000, 1801.0, []).to_wav(), "longer than 30 minutes"),
        (beeps(8000, 20.0, [(1.0, 440.0, 18.0)]).to_wav(), "no steady beat"),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (bytes, cause) in files {
        fs::write(folder.path().join("a.wav"), bytes).unwrap();
        for command in ["analyze a.wav", "generate a.wav"] {
            let (code, output, message) = run(folder.path(), command);
            assert!(
                code == 1 && output.is_empty() && message.contains("a.wav") && message.contains(cause),
                "{message}"
            );
        }
    }
}
