//! Folding to three lanes, the expert rules, and the scroll speed of dense charts.

use fastrand::Rng;
use toebeats::chart::{self, Chart, Kind, Micros};
use toebeats::editor::snags;
use toebeats::round::{Fault, Grade, Rules, Sheet, TimedNote, autoplay};

use crate::kit::*;

fn wide(lanes: u8, written: Written) -> Chart {
    chart::read(Chart { lanes, ..written.0 }.to_json().as_bytes()).unwrap().chart
}

fn crowded(random: &mut Rng) -> Chart {
    let (lanes, mut written, mut at) = (random.u8(1..=10), chart(), 0);
    let gap = random.i32(40..400);
    for _ in 0..150 {
        at += random.i32(0..2 * gap);
        for _ in 0..random.u8(1..=4) {
            let lane = random.u8(..lanes);
            written = if random.u8(..4) == 0 {
                written.hold(lane, at, at + random.i32(1..2000))
            } else {
                written.tap(lane, at)
            };
        }
    }
    wide(lanes, written)
}

#[test]
fn a_fold_needs_two_thumbs_and_keeps_every_time_that_has_room() {
    for seed in 0..60 {
        let source = crowded(&mut Rng::with_seed(seed));
        let folded = Written(source.folded());
        assert_eq!((folded.0.lanes, snags(&folded.0, None)), (3, vec![]), "seed {seed}");
        let times = |chart: &Chart| TimedNote::all_of(chart).iter().map(|note| note.time).collect::<Vec<_>>();
        let (all, kept, mut last) = (times(&source), times(&folded.0), Micros::LONG_AGO);
        assert!(kept.iter().all(|time| all.contains(time)));
        for time in all {
            if time - last >= ms(120) {
                assert!(kept.contains(&time), "seed {seed}: {time:?}");
                last = time;
            }
        }
        assert_eq!(folded.play(Rules::Expert, autoplay(&folded.sheet())).accuracy, 1.0);
    }
}

#[test]
fn a_fold_keeps_the_shape_of_stairs_trills_repeats_and_holds() {
    let lanes_of = |lanes: u8, way: &[u8]| {
        let written =
            way.iter().zip(0..).fold(chart(), |written, (&lane, place)| written.tap(lane, 200 * place));
        wide(lanes, written).folded().notes.iter().map(|note| note.lane).collect::<Vec<_>>()
    };
    assert_eq!(lanes_of(7, &[0, 3, 6, 3, 0]), [0, 1, 2, 1, 0]);
    assert!(lanes_of(4, &[0, 1, 2, 3]).is_sorted());
    assert_eq!(lanes_of(4, &[1, 2, 1, 2, 1]), [1, 2, 1, 2, 1]);
    assert_eq!(lanes_of(4, &[3, 3, 3, 0]), [2, 2, 2, 0]);
    let folded = wide(4, chart().hold(0, 0, 1000).tap(3, 250).tap(3, 500)).folded();
    assert_eq!((folded.notes[0].kind, folded.notes[0].steps), (Kind::Hold, 4.0));
    let ours = wide(3, chart().slide(0, 2, 0, 250).tap(1, 500));
    assert_eq!(ours.folded(), ours);
}

#[test]
fn expert_windows_have_inclusive_edges() {
    let grade = |error: i64| {
        grades(&chart().tap(0, 1000).play(Rules::Expert, [later(press(0, 1000), Micros(error))]))[0]
    };
    let order: Vec<Grade> = Rules::Expert.grades().collect();
    for (place, edge) in [16_000, 40_000, 73_000, 103_000, 127_000].into_iter().enumerate() {
        assert_eq!(
            [edge, -edge, edge + 1, -edge - 1].map(grade),
            [order[place], order[place], order[place + 1], order[place + 1]]
        );
    }
}

#[test]
fn expert_grades_a_holds_release_as_a_note_of_its_own() {
    let held = |inputs: &[_]| {
        let report = chart().hold(0, 1000, 2000).play(Rules::Expert, inputs.to_vec());
        (report.notes[0].release, report.notes[0].fault, report.accuracy)
    };
    let until = |end| held(&[press(0, 1000), release(0, end)]);
    assert_eq!(until(2016), (Some(Grade::Exact), None, 1.0));
    assert_eq!(until(1930), (Some(Grade::Fair), None, 0.83));
    assert_eq!(until(2127), (Some(Grade::Bare), None, 0.58));
    assert_eq!(until(1872), (Some(Grade::Miss), Some(Fault::LetGo), 0.5));
    assert_eq!(until(2128), (Some(Grade::Miss), Some(Fault::Late), 0.5));
    assert_eq!(held(&[]), (Some(Grade::Miss), Some(Fault::Late), 0.0));
    assert!(!chart().hold(0, 0, 500).precise([press(0, 0)]).to_json().contains("release"));
}

#[test]
fn only_a_dense_chart_asks_for_a_faster_scroll() {
    let stream = |gap: i32| {
        (0..200)
            .fold(chart(), |written, note| written.tap(note as u8 % 3, note * gap))
            .sheet()
            .readable_fall_time()
    };
    assert_eq!([60, 10].map(stream), [ms(720), ms(450)]);
    for (name, bytes) in toebeats::bundled::CHARTS {
        let sheet = Sheet::new(&chart::read(bytes).unwrap().chart);
        assert!(sheet.readable_fall_time() >= ms(if sheet.level() < 70 { 1200 } else { 850 }), "{name}");
    }
}
