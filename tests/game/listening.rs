//! Finding a song's beat and charting it, on made-up songs and on the album.

use std::f64::consts::TAU;
use std::fs;

use toebeats::audio::Stems;
use toebeats::audio::Track;
use toebeats::audio::scores;
use toebeats::audio::stems::WHOLE;
use toebeats::chart::{self, Chart, Kind};
use toebeats::listening::{Difficulty, Hearing};
use toebeats::round::{Rules, autoplay};

use crate::command_line::run;

use crate::kit::*;

/// Each sound has a start, a pitch and a length.
fn song(sample_rate: u32, seconds: f64, sounds: impl IntoIterator<Item = (f64, f64, f64)>) -> Track {
    let rate = f64::from(sample_rate);
    let mut samples = vec![0.0; (seconds * rate) as usize];
    for (start, hertz, length) in sounds {
        for (frame, sample) in
            samples.iter_mut().skip((start * rate) as usize).take((length * rate) as usize).enumerate()
        {
            let time = frame as f64 / rate;
            *sample += (0.4 * (TAU * hertz * time).sin() * ((length - time) / 0.03).min(1.0)) as f32;
        }
    }
    Track::from_floats(sample_rate, samples.into_iter().map(|sample| [sample; 2]))
}

fn clicks(bpm: f64, first: f64, seconds: f64) -> impl Iterator<Item = (f64, f64, f64)> {
    (0..)
        .map(move |beat| (first + f64::from(beat) * 60.0 / bpm, 1000.0, 0.03))
        .take_while(move |click| click.0 < seconds)
}

fn times(chart: &Chart) -> Vec<f64> {
    chart.notes.iter().map(|note| chart.tempo_map().time_at(note.step).seconds()).collect()
}

#[test]
fn a_click_track_gives_its_fractional_tempo_and_its_phase_at_any_sample_rate() {
    let mut random = fastrand::Rng::with_seed(5);
    for sample_rate in [8000, 22_050, 44_100, 48_000, 96_000, 44_100, 44_100, 48_000] {
        let (bpm, first) = (85.0 + 90.0 * random.f64(), 0.3 * random.f64());
        let beat =
            Hearing::of(&song(sample_rate, 30.0, clicks(bpm, first, 30.0)).mono()).unwrap().beat.unwrap();
        assert!(
            (beat.bpm - bpm).abs() < 0.04 && (beat.offset_ms - 1e3 * first).abs() < 5.0,
            "{bpm}, {first}: {beat:?}"
        );
    }
}

#[test]
fn sounds_at_random_or_at_a_wandering_tempo_have_no_steady_beat_and_are_charted_where_they_fall() {
    for seed in 0..6 {
        let (mut random, mut time) = (fastrand::Rng::with_seed(seed), 0.5);
        let starts = std::iter::repeat_with(|| {
            time += if seed % 2 == 0 {
                0.1 + 0.6 * random.f64()
            } else {
                0.5 + 0.04 * (time / (3.0 + seed as f64)).sin()
            };
            time
        });
        let starts: Vec<f64> = starts.take_while(|&start| start < 39.0).collect();
        let hearing =
            Hearing::of(&song(22_050, 40.0, starts.iter().map(|&start| (start, 700.0, 0.04))).mono())
                .unwrap();
        assert_eq!(hearing.beat, None, "seed {seed}");
        let times = times(&hearing.chart(Difficulty::Medium.into()));
        assert!(
            times.len() > 40
                && times.iter().all(|time| starts.iter().any(|start| (start - time).abs() < 0.015))
        );
    }
}

#[test]
fn lanes_follow_pitch_a_long_sound_is_held_and_silence_is_a_rest() {
    let tune = (0..48)
        .filter(|beat| !(22..36).contains(beat))
        .map(|beat| (1.0 + 0.5 * f64::from(beat), [330.0, 550.0, 990.0][beat as usize % 3], 0.1));
    let chart = Hearing::of(&song(44_100, 26.0, tune.chain([(12.0, 440.0, 1.5)])).mono())
        .unwrap()
        .chart(Difficulty::Medium.into());
    let notes = || chart.notes.iter().zip(times(&chart));
    assert!(notes().all(|(_, time)| !(12.1..18.9).contains(&time)));
    let holds: Vec<_> = notes()
        .filter(|(note, _)| note.kind == Kind::Hold)
        .map(|(note, time)| (time.round(), note.steps))
        .collect();
    assert!(matches!(holds[..], [(12.0, 5.0..=6.0)]), "{holds:?}");
    let struck: Vec<_> =
        notes().map(|(note, time)| (((time - 1.0) * 2.0).round() as u8, note.lane)).collect();
    // One of them may have become a chord.
    assert!((0..18).all(|beat| struck.contains(&(beat, beat % 3))) && struck[19].0 >= 18, "{struck:?}");
}

#[test]
fn the_albums_tempos_are_found_and_its_generated_charts_rise_in_density_and_suit_two_thumbs() {
    for id in ["bossa-meowva", "ninth-life", "slow-blink"] {
        let score = scores::Written::Bundled(id.into()).read().unwrap();
        let (bpm, hearing) = (score.bpm(), Hearing::of(&Stems::played_from(score, WHOLE).mono()).unwrap());
        assert!([0.5, 1.0, 2.0].contains(&(hearing.beat.unwrap().bpm / bpm)), "{id}: {:?}", hearing.beat);
        let counts = Difficulty::ALL.map(|difficulty| {
            let reading = chart::read(hearing.chart(difficulty.into()).to_json().as_bytes()).unwrap();
            let made = Written(reading.chart);
            let sheet = made.sheet();
            assert_eq!((reading.warnings, made.play(Rules::Stage, autoplay(&sheet)).accuracy), (vec![], 1.0));
            let fingers = |time| {
                sheet.notes().iter().filter(|note| (note.time..=note.end + ms(60)).contains(&time)).count()
            };
            assert!(sheet.notes().iter().all(|note| fingers(note.time) <= 2));
            assert!(sheet.notes().iter().any(|note| matches!(note.kind, Kind::Slide { .. })));
            sheet.notes().len()
        });
        assert!(counts.is_sorted_by(|easier, harder| easier < harder), "{id}: {counts:?}");
    }
}

#[test]
fn analyze_prints_the_beat_and_generate_always_the_same_chart_that_passes_check() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Tök.wav"), song(44_100, 20.0, clicks(128.0, 0.1, 20.0)).to_wav()).unwrap();
    assert_eq!(run(folder.path(), "analyze Tök.wav").1.split(':').nth(1), Some("128,\"offset_ms\""));
    let (code, chart, messages) = run(folder.path(), "generate Tök.wav --difficulty HARD");
    assert_eq!(
        (code, &*messages, &chart),
        (0, "", &run(folder.path(), "generate Tök.wav --difficulty hard").1)
    );
    fs::write(folder.path().join("hard.json"), chart).unwrap();
    assert_eq!(run(folder.path(), "check hard.json"), (0, "hard.json: ok\n".into(), String::new()));
    assert_eq!(run(folder.path(), "generate Tök.wav --difficulty brutal").0, 2);
}

#[test]
fn a_song_that_cannot_be_charted_is_named_with_the_cause() {
    let whole = song(8000, 20.0, clicks(120.0, 0.0, 20.0)).to_wav();
    let files = [
        (Vec::new(), "is empty"),
        (b"Dear diary".to_vec(), "no mp3, m4a, ogg, opus, flac or wav file"),
        (whole[..whole.len() / 2].to_vec(), "cut short"),
        (song(8000, 20.0, []).to_wav(), "is silent"),
        (song(8000, 2.0, clicks(120.0, 0.0, 2.0)).to_wav(), "shorter than 5 seconds"),
        (song(1000, 1801.0, []).to_wav(), "longer than 30 minutes"),
        (song(8000, 20.0, [(1.0, 440.0, 18.0)]).to_wav(), "no steady beat"),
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
