//! The editor's rules, with no screen.

use fastrand::Rng;
use toebeats::chart::{self, Chart, Kind, Micros, SAME_TIME, TempoChange};
use toebeats::charter::Difficulty;
use toebeats::editor::{
    Brush, Document, Keep, Pieces, Snag, Snap, Stroke, TapTempo, Timing, Warp, attack_near, on_lanes, snags,
};
use toebeats::round::TimedNote;

use crate::kit::*;

fn reread(chart: &Chart) -> Chart {
    chart::read(chart.to_json().as_bytes()).unwrap().chart
}

fn shapes(chart: &Chart) -> Vec<(f64, u8, Kind, f64)> {
    chart.notes.iter().map(|note| (note.step, note.lane, note.kind, note.steps)).collect()
}

fn random_timing(chart: &Chart, random: &mut Rng) -> Timing {
    let bpm = f64::from(random.u32(4000..30_000)) / 100.0;
    match random.u8(..4) {
        0 => Timing::Bpm(bpm),
        1 => Timing::Offset(f64::from(random.i32(-3000..3000))),
        2 if !chart.tempo.is_empty() => Timing::Remove(random.usize(..chart.tempo.len())),
        _ => Timing::Change { step: f64::from(random.i32(-8..60)) / 2.0, bpm },
    }
}

fn random_warp(chart: &Chart, random: &mut Rng) -> Warp {
    let (step, index) = (f64::from(2 * random.i32(0..30)), random.usize(..chart.tempo.len().max(1)));
    match random.u8(..5) {
        0 => Warp::Shift(f64::from(random.i32(-300..300))),
        1 if !chart.tempo.is_empty() => Warp::Carry { index, step: chart.tempo[index].step + 2.0 },
        2 if !chart.tempo.is_empty() => Warp::Dissolve(index),
        _ => Warp::Pull { step, ms: chart.tempo_map().time_at(step).ms() + f64::from(random.i32(-20..20)) },
    }
}

fn random_edit(document: &mut Document, copied: &mut Pieces, random: &mut Rng) {
    let (snap, lanes) = (Snap::ALL[random.usize(..8)], document.chart().lanes);
    // Now and then so far out that the edit is refused.
    let step = snap.line(if random.u8(..30) == 0 { 1 << 40 } else { random.i64(-20..120) });
    let picks = random.u64(..);
    let _ = match random.u8(..15) {
        0..=2 => {
            let mut stroke = Stroke::begin(random.f32() * f32::from(lanes), step, lanes);
            for _ in 0..random.u8(..3) {
                stroke.cross(random.f32() * 14.0 - 2.0);
            }
            stroke.stretch(step + 8.0 * random.f64() - 3.0);
            document.paint(stroke.note(snap), [Brush::Notes, Brush::Rolls, Brush::Mines][random.usize(..3)])
        }
        3 => return document.select(&|index, _, _| picks >> (index % 64) & 3 == 0),
        4 => document.shift(step, random.i32(-3..=3)),
        5 => document.mirror(),
        6 => document.align(snap),
        7 => document.paste(&std::mem::replace(copied, document.copy()), step),
        8 => document.delete(),
        9 => document.amend(&|chart| chart.artist = Some(format!("Zoë \"{picks}\"\n猫"))),
        10 => document.set_lanes(random.u8(1..=10)),
        11 => {
            let span = document.section_at(&[], ms(random.i64(0..20_000)), ms(20_000));
            document.repeat(span, &[64.0, -64.0])
        }
        12 => document.retime(Timing::Warp(random_warp(document.chart(), random)), Keep::Steps),
        _ => document
            .retime(random_timing(document.chart(), random), [Keep::Steps, Keep::Times][random.usize(..2)]),
    };
}

fn starting_chart(seed: u64, random: &mut Rng) -> Chart {
    if seed.is_multiple_of(4) {
        // It has pauses, and fields that we do not know.
        return chart::read(&std::fs::read(project("tests/fixtures/chart-1.json")).unwrap()).unwrap().chart;
    }
    reread(&mined_chart(random).0)
}

#[test]
fn any_edits_undo_and_redo_to_the_same_charts_and_each_loads_as_it_was_saved() {
    let mut edits = 0;
    for seed in 0..120 {
        let mut random = Rng::with_seed(seed);
        let (mut document, mut copied) =
            (Document::new(starting_chart(seed, &mut random)), Pieces::default());
        let mut history = vec![document.chart().clone()];
        for _ in 0..50 {
            if random.u8(..8) == 0 && history.len() > 1 {
                document.undo();
                history.pop();
            } else {
                let revision = document.revision();
                random_edit(&mut document, &mut copied, &mut random);
                history.extend((document.revision() != revision).then(|| document.chart().clone()));
            }
            assert_eq!(Some(document.chart()), history.last(), "seed {seed}");
            assert_eq!(&reread(document.chart()), document.chart(), "seed {seed}");
        }
        edits += history.len() - 1;
        for chart in history.iter().rev().skip(1) {
            document.undo();
            assert_eq!(document.chart(), chart, "seed {seed}");
        }
        assert!(!document.can_undo());
        for chart in &history[1..] {
            document.redo();
            assert_eq!(document.chart().to_json(), chart.to_json(), "seed {seed}");
        }
    }
    assert!(edits > 1500, "{edits}");
}

#[test]
fn under_a_new_timing_every_note_keeps_its_step_or_its_time() {
    let mut kept_times = 0;
    for seed in 0..200 {
        let mut random = Rng::with_seed(seed);
        let mut document = Document::new(starting_chart(seed, &mut random));
        for keep in [Keep::Steps, Keep::Times, Keep::Times, Keep::Steps, Keep::Times] {
            let (before, timing) = (document.chart().clone(), random_timing(document.chart(), &mut random));
            if document.retime(timing, keep).is_err() {
                assert!(
                    before.tempo.iter().any(|change| change.pause_ms > 0.0) && *document.chart() == before
                );
            } else if keep == Keep::Steps {
                assert_eq!(document.chart().notes, before.notes);
            } else {
                let [old, new] = [&before, document.chart()].map(|chart| {
                    let mut notes = TimedNote::all_of(chart);
                    notes.sort_by_key(|note| (note.lane, note.kind, note.time, note.end));
                    notes
                });
                assert_eq!(old.len(), new.len());
                let stays = |(old, new): (&TimedNote, &TimedNote)| {
                    (old.time - new.time).abs().max((old.end - new.end).abs()) < SAME_TIME
                };
                assert!(old.iter().zip(&new).all(stays), "seed {seed}: {timing:?}");
                kept_times += 1;
            }
        }
    }
    assert!(kept_times > 550, "{kept_times}");
}

#[test]
fn a_change_of_tempo_keeps_its_time_with_the_notes() {
    let change = TempoChange { step: 8.0, bpm: Some(60.0), ..TempoChange::default() };
    let mut document = Document::new(Chart { tempo: vec![change], ..chart().hold(0, 1000, 2500).0 });
    document.retime(Timing::Bpm(240.0), Keep::Times).unwrap();
    assert_eq!(
        (document.chart().tempo[0].step, shapes(document.chart())),
        (16.0, vec![(8.0, 0, Kind::Hold, 10.0)])
    );
    assert!(
        document.retime(Timing::Bpm(0.5), Keep::Steps).is_err()
            && document.retime(Timing::Bpm(f64::NAN), Keep::Times).is_err()
    );
}

#[test]
fn taps_at_twice_or_half_the_tempo_leave_the_notes_on_their_sounds() {
    let change = TempoChange { step: 8.0, bpm: Some(60.0), ..TempoChange::default() };
    let written = Chart { tempo: vec![change], ..chart().tap(0, 1000).tap(1, 3000).0 };
    let times_after = |step, bpm| {
        let mut document = Document::new(written.clone());
        for (timing, keep) in Timing::heard(&written, step, bpm, Keep::Steps) {
            document.retime(timing, keep).unwrap();
        }
        assert_eq!(document.chart().bpm_at(step), bpm);
        TimedNote::all_of(document.chart()).iter().map(|note| note.time.ms().round()).collect::<Vec<_>>()
    };
    for (step, bpm) in [(0.0, 240.0), (0.0, 60.0), (9.0, 120.0), (9.0, 30.0)] {
        assert_eq!(times_after(step, bpm), [1000.0, 4000.0], "{bpm} at {step}");
    }
    // What is left over is a correction, which the notes follow.
    assert_eq!([times_after(0.0, 125.0), times_after(0.0, 250.0)], [[960.0, 3920.0]; 2]);
}

#[test]
fn a_stroke_is_a_tap_a_hold_a_slide_or_a_return() {
    let drawn = |from: f32, way: &[f32], end: f64| {
        let mut stroke = Stroke::begin(from, 4.2, 3);
        for &across in way {
            stroke.cross(across);
        }
        stroke.stretch(end);
        let note = stroke.note(Snap(2));
        (note.step, note.lane, note.kind, note.steps)
    };
    assert_eq!(drawn(1.0, &[1.3, 0.6], 4.6), (4.0, 1, Kind::Tap, 0.0));
    assert_eq!(drawn(0.45, &[0.75], 4.2), (4.0, 0, Kind::Tap, 0.0), "a wobble at a lane's edge");
    assert_eq!(drawn(1.0, &[1.5], 7.1), (4.0, 1, Kind::Hold, 3.0));
    assert_eq!(drawn(1.0, &[], 2.0), (2.0, 1, Kind::Hold, 2.0), "downwards");
    assert_eq!(drawn(0.0, &[1.0, 9.0], 4.0), (4.0, 0, Kind::Slide { to: 2 }, 1.0));
    assert_eq!(drawn(2.0, &[1.0], 8.0), (4.0, 2, Kind::Slide { to: 1 }, 4.0));
    assert_eq!(drawn(0.0, &[1.0, 2.0, 1.0, 0.0], 4.2), (4.0, 0, Kind::Return { to: 2 }, 2.0));
}

#[test]
fn triplets_stay_on_their_grid_however_often_they_are_moved() {
    let mut document = Document::new(chart().tap(0, 0).0);
    document.select(&|_, _, _| true);
    for _ in 0..3001 {
        document.shift(Snap(3).steps(), 0).unwrap();
    }
    assert!(document.chart().to_json().contains(r#"{"step":2000.666667,"lane":0}"#));
}

#[test]
fn a_selection_is_mirrored_stopped_at_the_edge_and_pasted_over_what_is_there() {
    let mut document = Document::new(chart().tap(0, 0).slide(0, 1, 250, 500).tap(2, 2000).0);
    document.select(&|index, _, _| index < 2);
    document.shift(0.0, 5).unwrap();
    assert_eq!(
        shapes(document.chart())[..2],
        [(0.0, 1, Kind::Tap, 0.0), (1.0, 1, Kind::Slide { to: 2 }, 1.0)]
    );
    document.mirror().unwrap();
    document.shift(0.0, 1).unwrap();
    document.paste(&document.copy(), 7.0).unwrap();
    assert_eq!(
        shapes(document.chart())[2..],
        [(7.0, 2, Kind::Tap, 0.0), (8.0, 2, Kind::Slide { to: 1 }, 1.0)]
    );
    assert_eq!(document.selection(), [2, 3]);
    assert!(Document::new(Chart { lanes: 2, ..Chart::default() }).paste(&document.copy(), 0.0).is_err());
}

#[test]
fn what_cannot_be_played_is_pointed_out_and_nothing_else() {
    let found = |written: Written| snags(&reread(&written.0), Some(ms(9000)));
    assert_eq!(found(chart().hold(0, 0, 1000).tap(0, 500)), [(1, Snag::Overlap)]);
    assert_eq!(found(chart().tap(1, 500).tap(1, 500)), [(1, Snag::Overlap)]);
    assert_eq!(found(chart().tap(0, 0).tap(1, 0).tap(2, 0)), [(2, Snag::ThirdFinger)]);
    assert_eq!(found(chart().hold(0, 0, 1000).hold(2, 0, 1000).tap(1, 500)), [(2, Snag::ThirdFinger)]);
    assert_eq!(found(chart().slide(0, 1, 0, 250).hold(1, 0, 1000)), [(0, Snag::IntoHold)]);
    assert_eq!(found(chart().tap(0, -250).tap(0, 9250)), [(0, Snag::OutsideSong), (1, Snag::OutsideSong)]);
    assert_eq!(found(chart().hold(0, 0, 1000).hold(2, 0, 1000).tap(0, 1000).tap(1, 1000)), []);
    for (name, bytes) in toebeats::bundled::CHARTS {
        assert_eq!(snags(&chart::read(bytes).unwrap().chart, None), [], "{name}");
    }
}

#[test]
fn taps_give_the_tempo_and_the_beat_though_one_is_left_out() {
    let (mut random, mut taps) = (Rng::with_seed(3), TapTempo::default());
    taps.tap(ms(100));
    for beat in (20..52).filter(|&beat| beat != 30) {
        taps.tap(Micros::from_fractional_ms(
            90.0 + f64::from(beat) * 60_000.0 / 127.4 + 30.0 * (random.f64() - 0.5),
        ));
        assert_eq!(taps.reading().is_some(), beat >= 23);
    }
    let (bpm, first) = taps.reading().unwrap();
    let off_the_beat = first + 36.0 * 60_000.0 / bpm - (90.0 + 36.0 * 60_000.0 / 127.4);
    assert!((bpm - 127.4).abs() <= 0.11 && off_the_beat.abs() < 8.0, "{bpm} {first}");
}

#[test]
fn a_songs_charts_agree_after_any_edits_and_all_undo_to_what_they_were() {
    let all = |document: &Document| document.charts().map(|(_, chart)| chart.clone()).collect::<Vec<_>>();
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed);
        let open = starting_chart(seed, &mut random);
        let other = Chart { notes: Vec::new(), ..open.clone() };
        let (mut document, mut copied) = (Document::of_song(open, vec![other]), Pieces::default());
        let mut history = vec![all(&document)];
        for _ in 0..40 {
            let order = document.in_order();
            document.turn_to(order[random.usize(..order.len())]);
            let revision = document.revision();
            match random.u8(..12) {
                0 => document.add_copy(Difficulty::Hard),
                1 if document.can_undo() => {
                    document.undo();
                    history.pop();
                    continue;
                }
                _ => random_edit(&mut document, &mut copied, &mut random),
            }
            history.extend((document.revision() != revision).then(|| all(&document)));
            assert!(document.charts().all(|(_, chart)| chart.has_grid_of(document.chart())), "seed {seed}");
        }
        while let Some(charts) = history.pop() {
            assert_eq!(all(&document), charts, "seed {seed}");
            assert!(document.versions()[document.current()].is_there);
            document.undo();
        }
    }
}

#[test]
fn a_chart_with_a_grid_of_its_own_joins_the_songs_with_its_notes_on_their_sounds() {
    let apart = Chart { bpm: 60.0, offset_ms: 250.0, ..chart().tap(0, 500).0 };
    let mut document = Document::of_song(chart().0, vec![apart]);
    document.retime(Timing::Warp(Warp::Shift(10.0)), Keep::Steps).unwrap();
    let joined = &document.versions()[1].chart;
    assert!(joined.has_grid_of(document.chart()));
    assert_eq!(TimedNote::all_of(joined)[0].time, ms(1260));
}

#[test]
fn a_warp_moves_nothing_beyond_the_changes_of_tempo_beside_it() {
    let mut checked = 0;
    for seed in 0..100 {
        let mut random = Rng::with_seed(seed);
        let change = |step: f64, pause_ms, bpm| TempoChange { step, bpm, pause_ms, ..TempoChange::default() };
        let tempo =
            vec![change(-6.0, 0.0, Some(99.0)), change(16.0, 300.0, None), change(40.0, 0.0, Some(131.0))];
        let mut document = Document::new(Chart { tempo, ..Chart::default() });
        for _ in 0..12 {
            let (before, warp) = (document.chart().clone(), random_warp(document.chart(), &mut random));
            let (old, made) = (before.tempo_map(), document.retime(Timing::Warp(warp), Keep::Steps));
            let moved_ms = |step: f64| (document.tempo().time_at(step) - old.time_at(step)).ms();
            let (touched, shift_ms) = match warp {
                _ if made.is_err() => continue,
                Warp::Shift(ms) => (f64::MAX, ms),
                Warp::Pull { step, ms } => {
                    assert!((document.tempo().time_at(step).ms() - ms).abs() < 0.41, "seed {seed}: {warp:?}");
                    (step, 0.0)
                }
                Warp::Carry { index, .. } | Warp::Dissolve(index) => (before.tempo[index].step, 0.0),
            };
            let mut anchors: Vec<f64> = before.tempo.iter().map(|change| change.step).chain([0.0]).collect();
            let later = anchors.iter().any(|&step| step > touched).then_some(200.0);
            anchors.retain(|&step| step != touched);
            for step in anchors.into_iter().chain(later) {
                assert!((moved_ms(step) - shift_ms).abs() < 0.05, "seed {seed}: {warp:?} moved step {step}");
                checked += 1;
            }
        }
    }
    assert!(checked > 3000, "{checked}");
}

#[test]
fn a_beat_clings_to_where_a_sound_begins_and_to_nothing_else() {
    let hum = |slice: usize| 60 + 40 * u8::from(slice % 6 < 3);
    let mut waveform: Vec<u8> = (0..500).map(hum).collect();
    waveform[250..256].copy_from_slice(&[170, 230, 255, 220, 180, 140]);
    let near = |at_ms| attack_near(&waveform, ms(at_ms), ms(30));
    assert_eq!([480, 520, 300, -900, 5000].map(near), [Some(ms(500)), Some(ms(500)), None, None, None]);
}

#[test]
fn on_any_number_of_lanes_a_chart_stays_playable_and_more_lanes_lose_nothing() {
    for (name, bytes) in toebeats::bundled::CHARTS.iter().step_by(9) {
        let three = chart::read(bytes).unwrap().chart;
        let seven = Chart { lanes: 7, notes: on_lanes(&three, 7), ..three.clone() };
        for (from, lanes) in (1..=10).flat_map(|lanes| [(&three, lanes), (&seven, lanes)]) {
            let moved = reread(&Chart { lanes, notes: on_lanes(from, lanes), ..from.clone() });
            assert!(snags(&moved, None).iter().all(|(_, snag)| *snag != Snag::Overlap), "{name} on {lanes}");
            assert!(lanes < 3 || moved.notes.len() == three.notes.len(), "{name} on {lanes}");
        }
        assert_eq!(on_lanes(&seven, 3), three.notes, "{name}");
        assert!((0..4).all(|lane| on_lanes(&three, 4).iter().any(|note| note.lane == lane)), "{name}");
    }
}

#[test]
fn what_fills_a_span_makes_way_for_the_notes_around_it() {
    let mut document = Document::new(chart().hold(0, 0, 1500).tap(1, 1250).tap(2, 2500).0);
    let take = chart().tap(1, 0).tap(0, 1250).tap(1, 1500).hold(2, 1750, 3000).tap(0, 2000).0.notes;
    document.fill(4.0..8.0, &take).unwrap();
    let expected = [
        (0.0, 0, Kind::Hold, 6.0),
        (6.0, 1, Kind::Tap, 0.0),
        (7.0, 2, Kind::Hold, 2.5),
        (10.0, 2, Kind::Tap, 0.0),
    ];
    assert_eq!((shapes(document.chart()), document.selection()), (expected.into(), &[1, 2][..]));
    assert!(!document.is_new_in(&(4.0..8.0), &take));
}
