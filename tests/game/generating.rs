//! The charts that are made of a song.

use std::fs;
use std::sync::LazyLock;

use toebeats::audio::scores;
use toebeats::chart::{self, Chart, Kind, Note, TempoChange};
use toebeats::listening::{Difficulty, Hearing, LANES, Order};
use toebeats::round::{Rules, autoplay};

use crate::command_line::run;
use crate::kit::*;
use crate::sounds::*;

const BPM: f64 = 128.0;
/// Of a verse or a chorus.
const STEPS: f64 = 64.0;

static SONG: LazyLock<Hearing> = LazyLock::new(|| hear(&played(&band(&[[BPM; 2]; 4]))));

fn timing() -> Chart {
    Chart { bpm: BPM, ..Chart::default() }
}

fn notes(order: impl Into<Order>) -> Vec<Note> {
    SONG.notes_on(&timing(), &[order.into()]).remove(0)
}

/// From its own start, in twelfths of a beat.
fn section(notes: &[Note], number: u8) -> Vec<(i64, u8)> {
    let within = notes.iter().filter(|note| (note.step / STEPS).floor() == f64::from(number));
    within.map(|note| ((note.step % STEPS * 6.0).round() as i64, note.lane)).collect()
}

#[test]
fn charts_rise_in_density_use_all_their_lanes_and_suit_two_hands() {
    let album = ["bossa-meowva", "ninth-life", "slow-blink"];
    let album = album.map(|id| hear(&played(&scores::Written::Bundled(id.into()).read().unwrap())));
    for (hearing, lanes) in
        album.iter().chain([&*SONG]).flat_map(|hearing| LANES.map(move |lanes| (hearing, lanes)))
    {
        let orders =
            Difficulty::ALL.map(|difficulty| Order { difficulty, lanes, take: u32::from(lanes % 3) });
        let count = |chart: &Chart| {
            let reading = chart::read(chart.to_json().as_bytes()).unwrap();
            assert_eq!((&reading.chart, reading.warnings), (chart, vec![]));
            let made = Written(reading.chart);
            let sheet = made.sheet();
            assert_eq!(made.play(Rules::Stage, autoplay(&sheet)).accuracy, 1.0);
            let fingers = |time| {
                sheet.notes().iter().filter(|note| (note.time..=note.end + ms(60)).contains(&time)).count()
            };
            assert!(sheet.notes().iter().all(|note| fingers(note.time) <= 2));
            for lane in 0..lanes {
                let times: Vec<_> = sheet.lane(lane).iter().map(|&index| sheet.notes()[index].time).collect();
                assert!(!times.is_empty() && times.windows(2).all(|pair| pair[1] - pair[0] >= ms(130)));
            }
            let rows = chart.notes.chunk_by(|a, b| a.step == b.step).count();
            assert!(4 * (chart.notes.len() - rows) <= rows);
            chart.notes.len()
        };
        let counts: Vec<usize> = hearing.chart(&orders).charts.iter().map(count).collect();
        assert!(counts.is_sorted_by(|easier, harder| easier < harder), "{counts:?}");
    }
}

#[test]
fn easy_and_medium_sit_on_the_pulse() {
    for (difficulty, least) in [(Difficulty::Easy, 0.9), (Difficulty::Medium, 0.65)] {
        let notes = notes(difficulty);
        let on_beats = notes.iter().filter(|note| note.step % 2.0 == 0.0).count();
        assert!(on_beats as f64 >= least * notes.len() as f64, "{on_beats} of {}", notes.len());
    }
}

#[test]
fn a_chorus_is_denser_than_its_verse_and_returns_with_its_pattern() {
    for difficulty in Difficulty::ALL {
        let notes = notes(difficulty);
        let [verse, chorus, again] = [0, 1, 3].map(|number| section(&notes, number));
        assert!(chorus.len() > verse.len(), "{difficulty:?}: {} and {}", verse.len(), chorus.len());
        let same = chorus.iter().filter(|note| again.contains(note)).count();
        assert!(10 * same >= 9 * chorus.len().max(again.len()), "{difficulty:?}: {chorus:?}\n{again:?}");
    }
}

#[test]
fn another_take_is_another_chart_and_always_the_same_one() {
    let take = |take| section(&notes(Order { take, ..Difficulty::Hard.into() }), 1);
    assert_eq!(take(1), take(1));
    for (one, other) in [(take(0), take(1)), (take(1), take(2))] {
        let same = one.iter().filter(|note| other.contains(note)).count();
        assert!(10 * same < 8 * one.len(), "{same} of {}", one.len());
    }
}

#[test]
fn lanes_follow_pitch_a_long_sound_is_held_and_silence_is_a_rest() {
    let tune = (0..48)
        .filter(|beat| !(22..36).contains(beat))
        .map(|beat| (1.0 + 0.5 * f64::from(beat), [330.0, 550.0, 990.0][beat as usize % 3], 0.1));
    let chart = generated(&hear(&beeps(44_100, 26.0, tune.chain([(12.0, 440.0, 1.5)]))), Difficulty::Medium);
    let notes = || chart.notes.iter().zip(times(&chart));
    assert!(notes().all(|(_, time)| !(12.1..18.9).contains(&time)));
    let holds: Vec<_> = notes()
        .filter(|(note, _)| note.kind == Kind::Hold)
        .map(|(note, time)| (time.round(), note.steps))
        .collect();
    assert!(matches!(holds[..], [(12.0, 5.0..=6.0)]), "{holds:?}");
    let struck: Vec<_> =
        notes().map(|(note, time)| (((time - 1.0) * 2.0).round() as u8, note.lane)).collect();
    let following = (0..22).filter(|beat| struck.contains(&(*beat, beat % 3))).count();
    assert!(following >= 20, "{struck:?}");
}

#[test]
fn a_note_that_bends_is_slid_the_way_that_it_goes() {
    for (part, way) in [("C5 ~F5 . . . . . .", 1), ("F5 ~C5 . . . . . .", -1)] {
        let text = format!(
            "bpm 100\nvoice lead violin\nvoice k kick level=-9\nsection a 12\nlead {part}\nk x.x.\nplay a"
        );
        let chart = generated(&hear(&played(&scores::read(text.as_bytes()).unwrap())), Difficulty::Easy);
        let moves =
            chart.notes.iter().filter_map(|note| Some(i16::from(note.kind.target()?) - i16::from(note.lane)));
        let moves: Vec<i16> = moves.collect();
        assert!(moves.len() >= 3 && moves.iter().all(|&moved| moved == way), "{part}: {moves:?}");
    }
}

#[test]
fn a_section_is_found_where_its_music_repeats_and_nowhere_else() {
    assert_eq!(SONG.repeats(&timing(), STEPS..2.0 * STEPS), [3.0 * STEPS]);
    assert_eq!(SONG.repeats(&timing(), 2.0 * STEPS + 1.0..3.0 * STEPS - 8.0), [1.0]);
    assert_eq!(SONG.repeats(&timing(), 9.0 * STEPS..10.0 * STEPS), []);
    assert_eq!(SONG.repeats(&timing(), -STEPS..-8.0), []);
}

#[test]
fn any_grid_that_a_chart_can_have_takes_notes_within_the_song() {
    let pause = |step, pause_ms| vec![TempoChange { step, pause_ms, ..TempoChange::default() }];
    for timing in [
        Chart { bpm: 1.0, ..timing() },
        Chart { bpm: 10_000.0, beats_per_bar: 1.0, ..timing() },
        Chart { offset_ms: -3.6e6, beats_per_bar: 64.0, ..timing() },
        Chart { offset_ms: 3.6e6, beats_per_bar: 3.5, ..timing() },
        Chart { tempo: pause(0.0, 3.6e6), ..timing() },
        Chart { tempo: pause(40.0, 9000.0), ..timing() },
    ] {
        let notes = SONG.notes_on(&timing, &[Difficulty::Insane.into()]).remove(0);
        let chart = Chart { notes, ..timing };
        assert_eq!(chart::read(chart.to_json().as_bytes()).unwrap().warnings, []);
        assert!(times(&chart).iter().all(|time| (-0.01..62.0).contains(time)), "{:?}", times(&chart));
    }
}

#[test]
fn generate_prints_a_chart_that_passes_check_for_each_lane_count_that_it_offers() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Tök.wav"), beeps(44_100, 20.0, clicks(128.0, 0.1, 20.0)).to_wav()).unwrap();
    let (code, chart, messages) = run(folder.path(), "generate Tök.wav --difficulty HARD --lanes 5");
    assert_eq!((code, &*messages), (0, ""));
    assert_eq!(chart::read(chart.as_bytes()).unwrap().chart.lanes, 5);
    assert_eq!(chart, run(folder.path(), "generate Tök.wav --difficulty hard --lanes 5 --take 1").1);
    assert_ne!(chart, run(folder.path(), "generate Tök.wav --difficulty hard --lanes 5 --take 2").1);
    fs::write(folder.path().join("hard.json"), chart).unwrap();
    assert_eq!(run(folder.path(), "check hard.json"), (0, "hard.json: ok\n".into(), String::new()));
    for flags in ["--difficulty brutal", "--lanes 2", "--lanes 8", "--take 0"] {
        assert_eq!(run(folder.path(), &format!("generate Tök.wav {flags}")).0, 2);
    }
}
