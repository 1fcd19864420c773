//! Checks that the album is varied and well mastered, and that its charts follow the music and suit two thumbs.

#[path = "../xtask/src/bin/chart_song/mapper/mod.rs"]
mod mapper;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::f64::consts::PI;
use std::fs;
use std::sync::LazyLock;

use toebeats::audio::song::{Instrument, Note, SAMPLE_RATE, Score};
use toebeats::chart::{self, Kind, Micros};
use toebeats::round::{Sheet, TimedNote};

const RATE: f64 = SAMPLE_RATE as f64;

struct Song {
    id: String,
    score: Score,
    /// From easy to insane.
    sheets: [Sheet; 4],
}

static ALBUM: LazyLock<Vec<Song>> = LazyLock::new(|| {
    let songs = fs::read_dir("assets/songs").unwrap().map(|entry| {
        let path = entry.unwrap().path();
        let id = path.file_stem().unwrap().to_string_lossy().into_owned();
        let score = Score::parse(&fs::read_to_string(&path).unwrap()).expect(&id);
        let sheet = |level| Sheet::new(&chart::read(chart_file(&id, level).as_bytes()).unwrap().chart);
        Song { sheets: mapper::LEVELS.each_ref().map(sheet), id, score }
    });
    songs.collect()
});

fn chart_file(id: &str, level: &mapper::Level) -> String {
    let path = format!("charts/album/{id}/{}.json", level.name.to_lowercase());
    fs::read_to_string(&path).expect(&path).replace('\r', "")
}

/// Each chart's name, song, level from 0 and notes.
fn charts() -> impl Iterator<Item = (String, &'static Song, usize, &'static Sheet)> {
    let charts = ALBUM.iter().flat_map(|song| (0..4).map(move |level| (song, level)));
    charts.map(|(song, at)| (format!("{} {}", song.id, mapper::LEVELS[at].name), song, at, &song.sheets[at]))
}

fn melody(score: &Score) -> impl Iterator<Item = &Note> {
    score.notes().iter().filter(|note| {
        let voice = &score.voices()[note.voice];
        voice.name.starts_with("lead") || voice.instrument == Instrument::Meow
    })
}

/// A beat as a whole number, of which a bar has 192.
fn tick(beat: f64) -> i64 {
    (beat * 48.0).round() as i64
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
fn every_song_is_well_mastered_and_sounds_under_every_note() {
    for Song { id, score, sheets } in &*ALBUM {
        let frames = score.render();
        let (lufs, peak) = (loudness_lufs(&frames), true_peak_db(&frames));
        println!("{id}: {:.1} s, {lufs:.1} LUFS, true peak {peak:.1} dBFS", score.seconds());
        assert!((lufs + 16.0).abs() <= 0.5, "{id}: change its gain by {:+.1}", -16.0 - lufs);
        assert!(peak <= -2.0, "{id} peaks at {peak:.1} dBFS");
        for side in 0..2 {
            let offset = frames.iter().map(|frame| f64::from(frame[side])).sum::<f64>() / frames.len() as f64;
            assert!(offset.abs() < 1e-4, "{id} has an offset of {offset}");
            let edges = [frames[0][side], frames[frames.len() - 1][side]];
            assert!(edges.iter().all(|sample| sample.abs() < 0.005), "{id} starts or ends with a click");
        }
        // The slope of the wave weighs the treble, where an attack shows.
        let slope = |run: &[[f32; 2]]| run.windows(2).map(|at| (at[1][0] - at[0][0]).powi(2)).sum::<f32>();
        for notes in sheets.iter().map(Sheet::notes) {
            let starts = notes.iter().map(|note| (note.time.seconds() * RATE) as usize);
            let attacks = starts.filter(|&at| slope(&frames[at..at + 1300]) > slope(&frames[at - 1300..at]));
            let share = attacks.count() as f64 / notes.len() as f64;
            assert!(share > 0.9, "{id}: the sound rises at only {share} of a chart's notes");
        }
    }
}

#[test]
fn the_album_has_three_whole_songs_in_the_key_of_each_vibe() {
    for (vibe, major_key) in [("upbeat", 0), ("melodic", 0), ("smooth", 5)] {
        let songs: Vec<_> = ALBUM.iter().filter(|song| song.score.vibe() == vibe).collect();
        assert_eq!(songs.len(), 3, "{vibe}");
        for Song { id, score, .. } in songs {
            assert!(score.title().chars().count() <= 18 && (60.0..=120.0).contains(&score.seconds()), "{id}");
            for name in ["intro", "verse", "chorus", "break", "ending"] {
                assert!(score.sections().iter().any(|section| section.name == name), "{id} has no {name}");
            }
            assert!(
                melody(score).any(|note| score.voices()[note.voice].instrument == Instrument::Meow),
                "{id}"
            );
            let degrees = score.notes().iter().filter_map(|note| Some((note.pitch? - major_key) % 12));
            let foreign = degrees.clone().filter(|degree| [1, 3, 6, 8, 10].contains(degree));
            assert!(foreign.count() * 10 < degrees.count(), "{id} strays from the key of its tap tones");
        }
    }
}

#[test]
fn no_two_songs_share_a_tune_a_drum_bar_a_tempo_a_length_or_a_venue() {
    let mut owners = HashMap::new();
    for Song { id, score, .. } in &*ALBUM {
        let mut claim = |what: String| assert_eq!(*owners.entry(what.clone()).or_insert(id), id, "{what}");
        claim(format!("{} BPM", score.bpm()));
        claim(format!("about {} s", (score.seconds() / 3.0).round() * 3.0));
        claim(format!("the venue {}", score.venue()));
        let tune: Vec<_> =
            melody(score).map(|note| (tick(note.beat), i64::from(note.pitch.unwrap()))).collect();
        let steps: Vec<_> = tune.windows(2).map(|at| (at[1].0 - at[0].0, at[1].1 - at[0].1)).collect();
        for steps in steps.windows(5) {
            claim(format!("six notes that move by {steps:?}"));
        }
        for bar in score.notes().chunk_by(|a, b| tick(a.beat) / 192 == tick(b.beat) / 192) {
            let hit = |note: &Note| (tick(note.beat) % 192, score.voices()[note.voice].instrument as u8);
            let hits: BTreeSet<_> = bar.iter().filter(|note| note.pitch.is_none()).map(hit).collect();
            if hits.len() > 8 {
                claim(format!("the drum bar {hits:?}"));
            }
        }
    }
}

#[test]
fn every_song_has_a_venue_that_exists() {
    let looks = fs::read_to_string("assets/venues/looks.json").unwrap();
    for Song { id, score, .. } in &*ALBUM {
        let (place, look) = score.venue().rsplit_once('-').expect(id);
        assert!(fs::exists(format!("assets/venues/places/{place}.svg")).unwrap(), "{id}: no place {place}");
        assert!(looks.contains(&format!("\"{look}\"")), "{id}: no look {look}");
    }
}

#[test]
fn the_charts_are_what_chart_song_makes() {
    for (name, Song { id, score, .. }, level, _) in charts() {
        let level = &mapper::LEVELS[level];
        assert!(chart_file(id, level) == mapper::chart_json(id, score, level), "{name} is out of date");
    }
}

#[test]
fn density_rises_with_difficulty_and_chords_stay_few() {
    for (name, _, level, sheet) in charts() {
        let notes = sheet.notes();
        let density = notes.len() as f64 / (sheet.end() - sheet.start()).seconds();
        assert!([1.0..1.5, 2.0..2.6, 3.0..4.0, 4.5..6.5][level].contains(&density), "{name}: {density}");
        let rows = notes.chunk_by(|a, b| a.time == b.time).count();
        assert!((notes.len() - rows) * 3 < rows, "{name} has too many chords");
    }
}

#[test]
fn an_easy_chart_asks_one_unhurried_thing_at_a_time() {
    for Song { id, sheets: [easy, ..], .. } in &*ALBUM {
        for (note, next) in easy.notes().iter().zip(&easy.notes()[1..]) {
            assert!((next.time - note.end).ms() >= 330.0, "{id}: {next:?}");
            let legs = presses(note).len() as f64 - 1.0;
            assert!((note.end - note.time).ms() > 300.0 * legs - 0.01, "{id}: {note:?}");
        }
    }
}

#[test]
fn two_thumbs_reach_every_note_and_moves_have_their_lanes_to_themselves() {
    let lanes = |note: &TimedNote| [note.lane, note.kind.target().unwrap_or(note.lane)];
    for (name, _, _, sheet) in charts() {
        // When the left and right thumbs are free, for every way of sharing out the notes so far.
        let mut ways = BTreeSet::from([[Micros::ZERO; 2]]);
        for note in sheet.notes() {
            let [from, to] = lanes(note);
            let thumbs = [(0, from + to <= 2), (1, from + to >= 2)];
            let choices = ways.iter().flat_map(|&way| thumbs.map(|(thumb, reaches)| (way, thumb, reaches)));
            let taken = choices.filter(|&(way, thumb, reaches)| reaches && way[thumb] <= note.time);
            let next = taken.map(|(mut way, thumb, _)| {
                way[thumb] = note.end + Micros::from_ms(130);
                way.map(|free| free.max(note.time))
            });
            ways = next.collect();
            assert!(!ways.is_empty(), "{name}: no thumb is free for {note:?}");

            let meets = |other: &&TimedNote| other.end >= note.time && (other.time - note.end).ms() <= 120.0;
            let shares = |other: &TimedNote| lanes(other).iter().any(|lane| [from, to].contains(lane));
            let crowd = sheet.notes().iter().filter(meets).filter(|other| shares(other));
            assert_eq!(crowd.count(), 1, "{name}: {note:?} is crowded");
        }
    }
}

/// When and where a player on three keys presses for a note.
fn presses(note: &TimedNote) -> Vec<(Micros, u8)> {
    match note.kind {
        Kind::Tap | Kind::Hold => vec![(note.time, note.lane)],
        Kind::Slide { to } => vec![(note.time, note.lane), (note.end, to)],
        Kind::Return { to } => vec![(note.time, note.lane), (note.middle(), to), (note.end, note.lane)],
    }
}

#[test]
fn notes_sit_on_sounds_and_lanes_follow_the_melody() {
    for (name, Song { score, .. }, _, sheet) in charts() {
        let mut tune = Vec::new();
        for row in sheet.notes().chunk_by(|a, b| a.time == b.time) {
            let starts = |sound: &&Note| (sound.beat * 2.0 - row[0].step).abs() < 0.001;
            assert!(score.notes().iter().filter(starts).count() >= row.len(), "{name}: {row:?} is silent");
            let sung = melody(score).find(starts);
            for hold in row.iter().filter(|note| note.kind == Kind::Hold) {
                let beats = (hold.end - hold.time).seconds() * score.bpm() / 60.0 - 0.001;
                let lasts =
                    |sound: &Note| sound.beats > beats && score.voices()[sound.voice].instrument.sustains();
                assert!(sung.is_some_and(lasts), "{name}: {hold:?} outlasts its sound");
            }
            if let ([note], Some(sung)) = (row, sung) {
                tune.push((tick(sung.beat) / 192, sung.pitch, note.lane));
            }
        }
        let steps = tune.windows(2).filter(|at| at[0].0 == at[1].0 && at[0].1 != at[1].1);
        let turns: Vec<_> =
            steps.map(|at| at[0].1.cmp(&at[1].1) as i8 * at[0].2.cmp(&at[1].2) as i8).collect();
        let share =
            |turn: i8| turns.iter().filter(|&&other| other == turn).count() as f64 / turns.len() as f64;
        // A scale outruns three lanes, so some of its steps stay in one.
        assert!(
            share(1) > 0.6 && share(-1) < 0.05,
            "{name}: {} with the tune, {} against",
            share(1),
            share(-1)
        );
    }
}

#[test]
fn a_repeated_phrase_repeats_its_pattern() {
    for (name, Song { score, .. }, _, sheet) in charts() {
        let mut bars = BTreeMap::<i64, (Vec<_>, Vec<_>)>::new();
        for sound in melody(score) {
            let at = tick(sound.beat);
            let (tune, pattern) = bars.entry(at / 192).or_default();
            tune.push((at % 192, sound.pitch, tick(sound.beats), sound.voice));
            let row = sheet.notes().iter().filter(|note| (sound.beat * 2.0 - note.step).abs() < 0.001);
            pattern.push(row.map(|note| note.lane).collect::<Vec<_>>());
        }
        // A drum may double a note in one pass only, so two rows agree if they have a lane in common.
        let agree = |(a, b): (&Vec<u8>, &Vec<u8>)| a == b || a.iter().any(|lane| b.contains(lane));
        let mut first_patterns = HashMap::new();
        let repeats = bars.range(2..).filter_map(|(_, (tune, pattern))| {
            let first = *first_patterns.entry(tune).or_insert(pattern);
            (!std::ptr::eq(first, pattern)).then(|| first.iter().zip(pattern).all(agree))
        });
        let (same, all) = repeats.fold((0, 0), |(same, all), agrees| (same + usize::from(agrees), all + 1));
        assert!(all >= 8 && same * 10 >= all * 9, "{name}: {same} of {all} repeated bars keep their pattern");
    }
}
