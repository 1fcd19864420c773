//! The rules that each close a hole in the plain ones.

use toebeats::chart::Micros;
use toebeats::round::Grade::*;
use toebeats::round::{Fault, Gesture, Holder, Performance, Report, Round, Rules, autoplay};

use crate::kit::*;

#[test]
fn pressing_all_lanes_on_every_note_fails() {
    let written = (0..12).fold(chart(), |written, note| written.tap(note as u8 % 3, 500 * note));
    let report = written.precise((0..36).map(|input| press(input as u8 % 3, 500 * (input / 3))));
    assert_eq!((report.strays, report.accuracy, report.passed), (24, 1.0 / 3.0, false));
    assert!(report.max_combo <= 2);
}

#[test]
fn a_press_is_a_stray_only_while_some_window_is_open() {
    let strays_with = |at| chart().tap(0, 1000).precise([press(0, 1000), at]).strays;
    assert_eq!([press(1, 860), press(1, 1140), press(0, 1140)].map(strays_with), [1; 3]);
    assert_eq!([later(press(1, 860), Micros(-1)), later(press(1, 1140), Micros(1))].map(strays_with), [0; 2]);
}

#[test]
fn one_late_press_does_not_shift_a_fast_run() {
    // notes    o    o    o    o  ...
    // presses     ^ ^    ^    ^
    let written = (0..14).fold(chart(), |written, note| written.tap(0, 1000 + 100 * note));
    let report =
        written.precise([press(0, 1060)].into_iter().chain((1..14).map(|note| press(0, 1005 + 100 * note))));
    assert_eq!(grades(&report)[2..], [Tight; 12]);
}

#[test]
fn an_early_press_after_a_good_one_still_claims_the_next_note() {
    let report = chart().tap(0, 1000).tap(0, 1120).precise([press(0, 1000), press(0, 1050)]);
    assert_eq!(grades(&report), [Tight, Good]);
}

#[test]
fn the_whole_round_runs_on_the_offset() {
    let written = chart().tap(0, 500).hold(1, 1000, 2000).slide(0, 2, 2500, 2750).and_back(1, 2, 3000, 3500);
    let inputs = autoplay(&written.sheet());
    let late = replay(Rules::Stage, ms(650), inputs.iter().map(|&input| later(input, ms(650))));
    assert_eq!(late.score(written.sheet()), written.play(Rules::Stage, inputs));
}

#[test]
fn an_input_that_arrives_within_the_lag_keeps_its_time() {
    let mut round = Round::new(chart().tap(0, 1000).sheet(), Rules::Precise, Micros::ZERO);
    round.advance(ms(1240), &mut |_, _| {});
    // At the window's last moment, which is also the boundary: the input comes before the expiry.
    assert_eq!(round.apply(press(0, 1140), &mut |_, _| {}), Some(press(0, 1140)));
    assert_eq!(round.state(0).grade, Some(Loose));
}

#[test]
fn an_older_input_is_redated_and_recorded_so() {
    let mut round = Round::new(chart().tap(0, 1000).sheet(), Rules::Precise, ms(30));
    round.advance(ms(1200), &mut |_, _| {});
    assert_eq!(round.apply(press(0, 1030), &mut |_, _| {}), Some(press(0, 1100)));
    assert_eq!(round.state(0).delta, Some(ms(70)));
}

#[test]
fn inputs_of_equal_time_apply_in_order() {
    let written = chart().slide(0, 1, 1000, 1250);
    assert_eq!(grades(&written.precise([press(0, 1000), press(1, 1000)])), [Tight]);
    assert_eq!(grades(&written.precise([press(1, 1000), press(0, 1000)])), [Miss]);
}

#[test]
fn a_slide_lasts_until_its_end_plus_the_late_window_with_its_source_let_go() {
    let with = |target| chart().slide(0, 2, 1000, 1250).precise([press(0, 1020), release(0, 1060), target]);
    assert_eq!(grades(&with(press(2, 1390))), [Tight]);
    let unfinished = with(later(press(2, 1390), Micros(1)));
    assert_eq!((unfinished.notes[0].grade, unfinished.notes[0].delta), (Miss, Some(ms(20))));
}

#[test]
fn a_slide_does_not_eat_the_next_tap_but_shares_a_press_with_one_at_its_end() {
    // lane 0   o\
    // lane 1     \  o
    let written = chart().slide(0, 1, 1000, 1250).tap(1, 1350);
    let apart = written.precise([press(0, 1000), press(1, 1304), press(1, 1350)]);
    assert_eq!((apart.accuracy, apart.notes[1].delta), (1.0, Some(ms(0))));
    let shared = written.precise([press(0, 1000), press(1, 1305)]);
    assert_eq!((shared.accuracy, shared.notes[1].delta), (1.0, Some(ms(-45))));
}

#[test]
fn a_release_within_100_ms_of_a_tick_earns_it() {
    // hold     o---|---|---|---|
    // held     [------------]
    let with = |up| chart().hold(0, 1000, 2000).precise([press(0, 1000), up]);
    let kept = with(release(0, 1900));
    assert_eq!((kept.score, kept.accuracy), (140, 1.0));
    let dropped = with(later(release(0, 1900), Micros(-1)));
    assert_eq!((dropped.score, dropped.accuracy, dropped.notes[0].fault), (130, 0.5, Some(Fault::LetGo)));
}

#[test]
fn a_dropped_hold_is_not_resumed_and_gains_nothing_from_the_cap() {
    let written = chart().hold(0, 1000, 2000);
    let again = written.precise([press(0, 1000), release(0, 1050), press(0, 1200), release(0, 2000)]);
    assert_eq!((again.score, again.accuracy), (100, 0.5));
    assert_eq!(written.precise([press(0, 1130), release(0, 1135)]).accuracy, 0.4);
}

#[test]
fn notes_under_a_millisecond_apart_merge_into_the_longest() {
    let merged = chart().tap(0, 999.001).hold(0, 1000, 1500).precise([press(0, 1000), release(0, 1500)]);
    assert_eq!((merged.notes.len(), merged.score, merged.accuracy), (1, 120, 1.0));
    assert_eq!(chart().tap(0, 999).tap(0, 1000).sheet().notes().len(), 2);
}

#[test]
fn a_hold_is_cut_at_its_lanes_next_note() {
    let report =
        chart().hold(0, 1000, 3000).tap(0, 1500).precise([press(0, 1000), release(0, 1420), press(0, 1500)]);
    assert_eq!((report.accuracy, report.max_combo), (1.0, 2));
}

/// A hold from 1000 to 3000 ms and a tap at 1450, paused at 1500 with the key let go meanwhile.
fn paused_hold(count_in: impl FnOnce(&mut Performance)) -> (Report, Performance) {
    let sheet = chart().hold(0, 1000, 3000).tap(1, 1450).sheet();
    let mut live = Performance::new(Round::new(sheet.clone(), Rules::Precise, Micros::ZERO), None);
    push(&mut live, 0, 1000);
    live.pause(ms(1500), &mut |_, _| {});
    live.act(ms(1500), Holder::Key(0), Gesture::Release, &mut |_, _| {});
    live.advance(ms(9000), &mut |_, _| {});
    live.resume();
    count_in(&mut live);
    for now in (1500..4000).step_by(16) {
        live.advance(ms(now), &mut |_, _| {});
    }
    let report = Report::of(live.round());
    assert_eq!(live.replay().score(sheet), report);
    (report, live)
}

fn push(live: &mut Performance, lane: u8, at_ms: i64) {
    live.act(ms(at_ms), Holder::Key(lane), Gesture::Press { lane, x: 0.0 }, &mut |_, _| {});
}

#[test]
fn a_hold_pressed_again_in_the_count_in_survives_and_nothing_there_is_judged() {
    let (report, live) = paused_hold(|live| {
        push(live, 0, 900);
        push(live, 1, 1450);
    });
    assert_eq!((grades(&report), report.notes[0].fault, report.strays), (vec![Tight, Miss], None, 0));
    assert_eq!(live.replay().inputs, [press(0, 1000)]);
}

#[test]
fn a_lane_that_is_no_longer_down_is_released_at_the_resume() {
    let (report, live) = paused_hold(|_| {});
    assert_eq!(report.notes[0].fault, Some(Fault::LetGo));
    assert_eq!(live.replay().inputs, [press(0, 1000), release(0, 1500)]);
}
