//! Every window edge of both rule sets, from both sides.

use toebeats::chart::Micros;
use toebeats::round::Grade::{self, *};
use toebeats::round::Rules;

use crate::kit::*;

/// Each row is an edge in microseconds, the grade on it, and the grade a microsecond beyond it.
fn check_edges(rules: Rules, fall_speed: f64, edges: &[(i64, Grade, Grade)]) {
    let mut written = chart().tap(0, 5000);
    written.0.fall_speed = fall_speed;
    for &(edge, inside, outside) in edges {
        for (delta, expected) in [(edge, inside), (edge + edge.signum(), outside)] {
            let note = &written.play(rules, [later(press(0, 5000), Micros(delta))]).notes[0];
            assert_eq!(note.grade, expected, "{rules:?} at {delta} µs");
            assert_eq!(note.delta, (expected != Miss).then_some(Micros(delta)));
        }
    }
}

#[test]
fn precise_edges_ignore_the_fall_speed() {
    let edges = [
        (-140_000, Loose, Miss),
        (-90_000, Good, Loose),
        (-45_000, Tight, Good),
        (45_000, Tight, Good),
        (90_000, Good, Loose),
        (140_000, Loose, Miss),
    ];
    check_edges(Rules::Precise, 300.0, &edges);
    check_edges(Rules::Precise, 900.0, &edges);
}

#[test]
fn stage_edges_at_the_default_fall_speed() {
    let edges = [
        (-200_000, Great, Miss),
        (-50_000, Perfect, Great),
        (50_000, Perfect, Great),
        (100_000, Great, Miss),
    ];
    check_edges(Rules::Stage, 300.0, &edges);
}

#[test]
fn stage_edges_that_fall_between_microseconds() {
    // 15 px at 700 px/s is 21,428.57 µs.
    let edges =
        [(-85_714, Great, Miss), (-21_428, Perfect, Great), (21_428, Perfect, Great), (42_857, Great, Miss)];
    check_edges(Rules::Stage, 700.0, &edges);
}

#[test]
fn a_positive_offset_corrects_a_late_player() {
    let report = replay(Rules::Precise, ms(80), [press(0, 1090)]).score(chart().tap(0, 1000).sheet());
    assert_eq!((report.notes[0].time, report.notes[0].delta), (ms(1000), Some(ms(10))));
}
