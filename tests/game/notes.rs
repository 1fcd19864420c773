//! The four kinds of note, chords, faults and the score.

use toebeats::round::Grade::*;
use toebeats::round::{Fault, Rules, Sheet};

use crate::kit::*;

#[test]
fn a_press_takes_the_nearer_note_and_the_earlier_on_a_tie() {
    let written = chart().tap(0, 1000).tap(0, 1120);
    assert_eq!(grades(&written.precise([press(0, 1080)])), [Miss, Tight]);
    assert_eq!(grades(&written.precise([press(0, 1060)])), [Good, Miss]);
}

#[test]
fn two_fingers_at_once_claim_a_note_once() {
    let report = chart().tap(0, 1000).precise([press(0, 1000), press(0, 1000)]);
    assert_eq!((report.score, report.strays, report.accuracy), (100, 1, 0.5));
}

#[test]
fn a_chord_is_listed_by_lane_and_needs_each_press() {
    let written = chart().tap(2, 1000).tap(0, 1000);
    assert_eq!(grades(&written.precise([press(2, 1000)])), [Miss, Tight]);
    assert_eq!(written.precise([press(2, 1000), press(0, 1000)]).max_combo, 2);
}

#[test]
fn a_hold_adds_a_tick_for_each_step_and_one_for_its_end() {
    for (end, ticks) in [(2000, 4), (1625, 3), (1100, 1)] {
        let report = chart().hold(0, 1000, end).precise([press(0, 1000), release(0, end.into())]);
        assert_eq!((report.score, report.accuracy), (100 + 10 * ticks, 1.0));
    }
}

#[test]
fn a_slide_needs_seventy_percent_of_the_way() {
    for (from, to, enough) in [(0, 1, 700), (0, 2, 1400), (2, 0, -1400)] {
        let written = chart().slide(from, to, 1000, 1250);
        let grade_with = |by| grades(&written.precise([press(from, 1000), drag(from, by, 1200)]));
        assert_eq!(grade_with(enough), [Tight]);
        assert_eq!(grade_with(enough - enough.signum()), [Miss]);
        assert_eq!(grade_with(-enough), [Miss]);
    }
}

#[test]
fn a_return_goes_half_a_lane_out_and_comes_back() {
    let written = chart().and_back(1, 0, 1000, 1500);
    let grade_with =
        |out, back| grades(&written.precise([press(1, 1000), drag(1, out, 1200), drag(1, back, 1400)]));
    assert_eq!(grade_with(-500, -250), [Tight]);
    assert_eq!(grade_with(-499, 0), [Miss]);
    assert_eq!(grade_with(-1000, -251), [Miss]);
}

#[test]
fn on_keys_a_return_is_source_target_source() {
    let written = chart().and_back(1, 2, 1000, 1500);
    assert_eq!(written.precise([press(1, 1000), press(2, 1250), press(1, 1500)]).accuracy, 1.0);
    assert_eq!(grades(&written.precise([press(1, 1000), press(2, 1250)])), [Miss]);
    assert_eq!(grades(&written.precise([press(1, 1000), press(1, 1250), press(2, 1500)])), [Miss]);
}

#[test]
fn a_miss_says_why() {
    let (tap, slide) = (chart().tap(0, 1000), chart().slide(1, 2, 1000, 1250));
    let cases = [
        (&tap, vec![press(0, 800)], Fault::Early),
        (&tap, vec![press(0, 1141)], Fault::Late),
        (&slide, vec![press(1, 1000), release(1, 1050)], Fault::LetGo),
        (&slide, vec![press(1, 1000), drag(1, -600, 1100), release(1, 1150)], Fault::WrongWay),
        (&slide, vec![press(1, 1000), press(0, 1250)], Fault::WrongWay),
        (&slide, vec![press(1, 1000)], Fault::Late),
    ];
    for (written, inputs, fault) in cases {
        assert_eq!(written.precise(inputs).notes[0].fault, Some(fault));
    }
}

#[test]
fn the_combo_raises_the_score_up_to_double() {
    let written = (0..60).fold(chart(), |written, note| written.tap(0, 500 * note));
    let report = written.precise((0..60).map(|note| press(0, 500 * note)));
    assert_eq!(report.score, (0..=50).map(|combo| 100 + 2 * combo).sum::<u64>() + 9 * 200);
    assert_eq!(report.max_combo, 60);
}

#[test]
fn a_show_is_passed_at_exactly_three_quarters() {
    let written = chart().tap(0, 1000).tap(0, 2000).tap(0, 3000).tap(0, 4000);
    assert!(written.precise([press(0, 1000), press(0, 2000), press(0, 3000)]).passed);
    assert!(!written.precise([press(0, 1000), press(0, 2000), press(0, 3046)]).passed);
    assert!(!chart().precise([]).passed);
}

#[test]
fn a_section_has_only_its_own_notes() {
    let written = chart().tap(0, 1000).tap(1, 2000).tap(2, 3000);
    let report =
        replay(Rules::Stage, ms(0), [press(1, 2000)]).score(Sheet::section(&written.0, ms(2000)..ms(3000)));
    assert_eq!((grades(&report), report.accuracy), (vec![Perfect], 1.0));
}

#[test]
fn autoplay_is_flawless_on_any_chart() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let written = random_chart(&mut random);
        for rules in [Rules::Stage, Rules::Precise] {
            let report = written.play(rules, toebeats::round::autoplay(&written.sheet()));
            assert_eq!((report.accuracy, report.max_combo as usize), (1.0, report.notes.len()));
        }
    }
}
