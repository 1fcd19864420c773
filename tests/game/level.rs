//! A chart's level, and the patterns that it rests on.

use toebeats::chart::Lane;
use toebeats::round::{LaneOrder, Modifiers, Pattern, Rate, Sheet};

use crate::album::album;
use crate::kit::*;

/// Forty seconds of rows on four lanes, whose lanes and gaps go round.
pub fn figure(rows: &[&[Lane]], gaps_ms: &[i32]) -> Written {
    let (mut written, mut at) = (chart(), 0);
    written.0.lanes = 4;
    for (row, gap) in rows.iter().cycle().zip(gaps_ms.iter().cycle()) {
        written = row.iter().fold(written, |written, &lane| written.tap(lane, at));
        at += gap;
        if at >= 40_000 {
            break;
        }
    }
    written
}

pub const STAIRS: &[&[Lane]] = &[&[0], &[1], &[2], &[3]];

fn at_rate(sheet: Sheet, factor: f64) -> Sheet {
    sheet.modified(Modifiers { rate: Rate::of(factor), ..Modifiers::default() })
}

/// Those that at least a third of the notes belong to.
fn patterns_of(sheet: &Sheet) -> Vec<Pattern> {
    Pattern::ALL.into_iter().filter(|&pattern| sheet.pattern_shares()[pattern as usize] >= 33).collect()
}

#[test]
fn each_pattern_is_told_from_the_others() {
    let slides = (0..20).fold(chart(), |written, at| written.slide(0, 1, 1000 * at, 1000 * at + 400));
    let cases: [(Written, &[Pattern]); 9] = [
        (figure(STAIRS, &[500]), &[]),
        (figure(STAIRS, &[125]), &[Pattern::Stream]),
        (figure(&[&[0], &[1]], &[125]), &[Pattern::Trill]),
        (figure(&[&[2]], &[125]), &[Pattern::Jack]),
        (figure(&[&[0, 1], &[2, 3]], &[500]), &[Pattern::Chord]),
        (figure(STAIRS, &[125, 125, 1000]), &[Pattern::Burst]),
        (figure(STAIRS, &[330, 495]), &[Pattern::Rhythm]),
        (figure(&[&[0], &[1]], &[500]).hold(3, -500, 40_000), &[Pattern::Hold]),
        (slides, &[Pattern::Slide]),
    ];
    for (written, patterns) in cases {
        assert_eq!(patterns_of(&written.sheet()), patterns);
    }
    // What is a stream to the player depends on the rate.
    assert_eq!(patterns_of(&at_rate(figure(STAIRS, &[500]).sheet(), 2.0)), [Pattern::Stream]);
}

#[test]
fn at_one_density_the_patterns_decide() {
    let rows: [&[&[Lane]]; 3] = [STAIRS, &[&[0], &[1]], &[&[2]]];
    let mut sheets = rows.map(|rows| figure(rows, &[100]).sheet()).to_vec();
    sheets.push(figure(&[&[0], &[1], &[2]], &[100]).hold(3, -10, 40_000).sheet());
    assert!(sheets.iter().all(|sheet| sheet.density().abs_diff(100) <= 3));
    // Ten taps a second, with 5, 10, 20 and 85% more effort, at a scale of 0.85.
    assert_eq!(sheets.iter().map(Sheet::level).collect::<Vec<_>>(), [89, 94, 102, 157]);
}

#[test]
fn a_long_run_is_harder_than_the_same_in_pieces_and_an_intro_hides_nothing() {
    let run = figure(STAIRS, &[100]);
    let pieces = figure(STAIRS, &[[100; 39].as_slice(), &[4100]].concat());
    assert!(run.sheet().level() > pieces.sheet().level() + 15);
    let with_intro = (1..40).fold(run.clone(), |written, second| written.tap(0, -1000 * second));
    assert_eq!(with_intro.sheet().level(), run.sheet().level());
}

#[test]
fn a_rate_counts_as_the_same_notes_written_faster() {
    let written = figure(&[&[0], &[0, 1], &[2], &[3]], &[200, 200, 100, 300]).hold(1, 500, 700);
    for factor in [0.5, 1.25, 2.0] {
        let mut faster = written.clone();
        faster.0.bpm *= factor;
        assert_eq!(at_rate(written.sheet(), factor).level(), faster.sheet().level(), "{factor}");
    }
}

#[test]
fn a_mirror_changes_nothing_on_any_number_of_lanes() {
    let mut random = fastrand::Rng::with_seed(18);
    let mut one_lane = figure(&[&[0]], &[250]);
    one_lane.0.lanes = 1;
    let others = (0..200).map(|_| random_chart(&mut random)).chain([one_lane]);
    for written in album().into_iter().map(|(_, written)| written).chain(others) {
        let sheet = written.sheet();
        let mirrored =
            sheet.clone().modified(Modifiers { order: LaneOrder::Mirrored, ..Modifiers::default() });
        assert!(sheet.level() > 0);
        assert_eq!((mirrored.level(), mirrored.pattern_shares()), (sheet.level(), sheet.pattern_shares()));
    }
    assert_eq!((chart().sheet().level(), chart().sheet().pattern_shares()), (0, [0; 8]));
}
