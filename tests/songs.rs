//! Checks that every bundled song is well mastered, and that its charts sit on its sounds.

use std::f64::consts::PI;
use std::fs;
use std::path::{Path, PathBuf};

use toebeats::audio::song::{Instrument, SAMPLE_RATE, Score};

const TARGET_LUFS: f64 = -16.0;
const RATE: f64 = SAMPLE_RATE as f64;

fn files_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let entries = entries.unwrap_or_else(|error| panic!("{folder}: {error}"));
    let files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    assert!(!files.is_empty(), "{folder} is empty");
    files
}

fn songs() -> impl Iterator<Item = (String, Score)> {
    files_in("assets/songs").into_iter().map(|path| {
        let id = path.file_stem().unwrap().to_string_lossy().into_owned();
        let score = Score::parse(&fs::read_to_string(&path).unwrap());
        let score = score.unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        (id, score)
    })
}

/// Applies the analogue filter (high·s² + band·s/q + low) / (s² + s/q + 1), centred on `hertz`.
fn filter(samples: &mut [f64], hertz: f64, q: f64, [high, band, low]: [f64; 3]) {
    let k = (PI * hertz / RATE).tan();
    let digital = |high: f64, band: f64, low: f64| {
        [high + band * k / q + low * k * k, 2.0 * (low * k * k - high), high - band * k / q + low * k * k]
    };
    let scale = digital(1.0, 1.0, 1.0)[0];
    let [forward, back] = [digital(high, band, low), digital(1.0, 1.0, 1.0)].map(|of| of.map(|c| c / scale));
    let mut state = [0.0; 2];
    for sample in samples {
        let out = forward[0] * *sample + state[0];
        state = [forward[1] * *sample - back[1] * out + state[1], forward[2] * *sample - back[2] * out];
        *sample = out;
    }
}

/// Integrated loudness as in ITU-R BS.1770: K-weighted power in 400 ms blocks, gated twice.
fn loudness_lufs(frames: &[[f32; 2]]) -> f64 {
    let tenth = SAMPLE_RATE as usize / 10;
    let mut tenths = vec![0.0; frames.len() / tenth];
    for side in 0..2 {
        let mut samples: Vec<_> = frames.iter().map(|frame| f64::from(frame[side])).collect();
        filter(&mut samples, 1681.97, 0.7072, [1.5849, 1.2587, 1.0]);
        filter(&mut samples, 38.135, 0.5003, [1.005, 0.0, 0.0]);
        for (power, samples) in tenths.iter_mut().zip(samples.chunks(tenth)) {
            *power += samples.iter().map(|sample| sample * sample).sum::<f64>() / tenth as f64;
        }
    }
    let lufs = |powers: &[f64]| -0.691 + 10.0 * (powers.iter().sum::<f64>() / powers.len() as f64).log10();
    let mut blocks: Vec<_> = tenths.windows(4).map(|powers| powers.iter().sum::<f64>() / 4.0).collect();
    blocks.retain(|&power| lufs(&[power]) > -70.0);
    let gate = lufs(&blocks) - 10.0;
    blocks.retain(|&power| lufs(&[power]) > gate);
    lufs(&blocks)
}

/// The highest point of the wave, also between samples, by windowed-sinc interpolation.
fn true_peak_db(frames: &[[f32; 2]]) -> f64 {
    const REACH: usize = 12;
    let mut peak = 0.0f64;
    for side in 0..2 {
        // Only the neighbourhood of a loud sample can hold the peak.
        let loud = |run: &&[[f32; 2]]| run[REACH - 1][side].abs().max(run[REACH][side].abs()) > 0.45;
        for run in frames.windows(2 * REACH).filter(loud) {
            for between in [1e-9, 0.25, 0.5, 0.75] {
                let weighted = run.iter().enumerate().map(|(at, frame)| {
                    let angle = PI * (at as f64 - (REACH - 1) as f64 - between);
                    f64::from(frame[side]) * angle.sin() / angle * (0.5 + 0.5 * (angle / REACH as f64).cos())
                });
                peak = peak.max(weighted.sum::<f64>().abs());
            }
        }
    }
    20.0 * peak.log10()
}

#[test]
fn the_meters_read_known_tones_correctly() {
    let tone = |hertz: f64, phase: f64| -> Vec<[f32; 2]> {
        (0..SAMPLE_RATE)
            .map(|at| [(2.0 * PI * hertz * f64::from(at) / RATE + phase).sin() as f32; 2])
            .collect()
    };
    assert!(loudness_lufs(&tone(997.0, 0.0)).abs() < 0.05);
    // Every sample of this tone lies 3 dB under its crests.
    assert!(true_peak_db(&tone(RATE / 4.0, PI / 4.0)).abs() < 0.1);
}

#[test]
fn every_song_is_well_mastered() {
    for (id, score) in songs() {
        let frames = score.render();
        let seconds = frames.len() as f64 / RATE;
        assert!((60.0..=120.0).contains(&seconds), "{id} lasts {seconds} s");

        let (lufs, peak) = (loudness_lufs(&frames), true_peak_db(&frames));
        println!("{id}: {seconds:.1} s, {lufs:.1} LUFS, true peak {peak:.1} dBFS");
        let correction = TARGET_LUFS - lufs;
        assert!(correction.abs() <= 0.5, "{id} is at {lufs:.1} LUFS: change its gain by {correction:+.1}");
        assert!(peak <= -2.0, "{id} peaks at {peak:.1} dBFS");

        for side in 0..2 {
            let offset = frames.iter().map(|frame| f64::from(frame[side])).sum::<f64>() / frames.len() as f64;
            assert!(offset.abs() < 1e-4, "{id} has an offset of {offset}");
            let edges = [frames[0][side], frames[frames.len() - 1][side]];
            assert!(edges.iter().all(|sample| sample.abs() < 0.005), "{id} starts or ends with a click");
        }
    }
}

#[test]
fn every_song_has_its_sections_and_a_meow() {
    for (id, score) in songs() {
        for name in ["intro", "verse", "chorus", "break", "ending"] {
            assert!(score.sections().iter().any(|section| section.name == name), "{id} has no {name}");
        }
        let mut instruments = score.notes().iter().map(|note| score.voices()[note.voice].instrument);
        assert!(instruments.any(|instrument| instrument == Instrument::Meow), "{id} has no meow");
    }
}

#[test]
fn every_chart_note_starts_with_a_sound() {
    let numbers_after = |key: &str, json: &str| -> Vec<f64> {
        let number = |rest: &str| rest.split([',', '}']).next().unwrap().trim().parse().unwrap();
        json.split(key).skip(1).map(number).collect()
    };
    for (id, score) in songs() {
        for path in files_in(&format!("charts/album/{id}")) {
            let json = fs::read_to_string(&path).unwrap();
            assert_eq!(numbers_after("\"bpm\":", &json), [score.bpm()], "{}", path.display());
            for step in numbers_after("\"step\":", &json) {
                let sounds = score.notes().iter().any(|note| (note.beat * 2.0 - step).abs() < 0.001);
                assert!(sounds, "{}: nothing starts at step {step}", path.display());
            }
        }
    }
}
