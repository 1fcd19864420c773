//! Mines and rolls: their rules, and their way through files, links, folds and the editor.

use fastrand::Rng;
use toebeats::chart::{self, Kind, Mine, ScrollChange};
use toebeats::editor::{Brush, Document, Keep, Timing};
use toebeats::platform::Device;
use toebeats::progress::lineup::Lineup;
use toebeats::progress::{Lineage, Run, Save};
use toebeats::round::{Fault, Grade, Input, Performance, Replay, Round, Rules, Sheet, TimedMine, autoplay};
use toebeats::sharing::link::Invitation;

use crate::kit::*;
use crate::making::{blank, spot};

fn tapped(lane: u8, at_ms: i64) -> [Input; 2] {
    [press(lane, at_ms), release(lane, at_ms + 30)]
}

#[test]
fn a_mine_goes_off_under_a_finger_or_at_a_press_within_50_ms() {
    let written = chart().tap(0, 500).mine(1, 2000).tap(0, 3000);
    let exploded = |inputs: &[Input]| written.precise(inputs.iter().copied()).exploded.unwrap();
    assert_eq!(exploded(&[]), 0);
    assert_eq!([1949, 1950, 2050, 2051].map(|at| exploded(&tapped(1, at))), [0, 1, 1, 0]);
    assert_eq!([2000, 2001].map(|up| exploded(&[press(1, 1000), release(1, up)])), [0, 1]);
    assert_eq!(exploded(&[press(0, 1000), press(2, 2000)]), 0);
    assert_eq!(exploded(&[tapped(1, 1960), tapped(1, 2000)].concat()), 1);

    let report = written.precise([tapped(0, 500), tapped(1, 2000), tapped(0, 3000)].concat());
    assert_eq!((report.max_combo, report.strays, report.accuracy), (1, 0, 2.0 / 3.0));
}

#[test]
fn a_finger_that_is_playing_a_note_sets_off_no_mine_for_60_ms_after_it() {
    for (mine_ms, exploded) in [(1000, 0), (1500, 0), (2060, 0), (2061, 1)] {
        let report = chart().hold(1, 1000, 2000).mine(1, mine_ms).precise([press(1, 1000), release(1, 2200)]);
        assert_eq!(report.exploded, Some(exploded), "{mine_ms}");
    }
    for (mine_ms, exploded) in [(980, 0), (1060, 0), (1061, 1)] {
        let report = chart().tap(1, 1000).mine(1, mine_ms).precise([press(1, 1000), release(1, 1100)]);
        assert_eq!(report.exploded, Some(exploded), "{mine_ms}");
    }
}

#[test]
fn a_roll_wants_a_press_every_half_second_and_its_drumming_is_never_a_stray() {
    let written = chart().roll(0, 1000, 3000).tap(1, 2000).tap(0, 3250);
    let drummed = |rules, every_ms: usize| {
        let drums = (1000..=3100).step_by(every_ms).flat_map(|at| tapped(0, at));
        written.play(rules, drums.chain(tapped(1, 2000)).chain(tapped(0, 3250)))
    };
    for (rules, every_ms) in [(Rules::Precise, 100), (Rules::Stage, 500), (Rules::Expert, 70)] {
        let report = drummed(rules, every_ms);
        assert_eq!((report.accuracy, report.strays, report.notes[0].release), (1.0, 0, None), "{every_ms}");
    }
    assert_eq!(drummed(Rules::Precise, 501).notes[0].fault, Some(Fault::LetGo));
    assert_eq!(written.precise([press(0, 1000), release(0, 3000)]).notes[0].fault, Some(Fault::LetGo));
}

#[test]
fn a_note_at_a_rolls_end_takes_over_from_it() {
    let inputs = [1000, 1400, 1800, 1960].map(|at| tapped(0, at)).concat();
    let report = chart().roll(0, 1000, 2000).tap(0, 2000).precise(inputs);
    assert_eq!((grades(&report), report.accuracy), (vec![Grade::Tight; 2], 1.0));
}

/// A chart before and after it had its mine and its roll.
fn then_and_now() -> [Written; 2] {
    let taps = (0..60).fold(chart(), |written, note| written.tap(2, 4000 + 1000 * note));
    [taps.clone().hold(0, 1000, 3000), taps.roll(0, 1000, 3000).mine(1, 2000)]
}

#[test]
fn a_replay_from_before_the_mines_keeps_its_score_and_its_best_is_the_one_to_beat() {
    let [then, now] = then_and_now();
    let mut script = [autoplay(&then.sheet()), tapped(1, 2000).into()].concat();
    script.sort_by_key(|input| input.time);
    let perform = |written: &Written| {
        let round = Round::new(written.sheet(), Rules::Precise, ms(0));
        let mut live = Performance::new(round, Some(script.clone()));
        live.advance(ms(100_000), &mut |_, _| {});
        live.replay().to_json()
    };
    let score = |text: &str, written: &Written| {
        let (replay, sheet) = Replay::read(text.as_bytes(), &written.0).unwrap();
        replay.score(sheet)
    };
    let (old, new) = (perform(&then), perform(&now));
    assert!(!old.contains("mines") && new.contains(r#""mines":true,"rolls":true"#));
    assert_eq!((score(&old, &now), score(&old, &then).accuracy), (score(&old, &then), 1.0));
    assert_eq!(score(&new, &now).exploded, Some(1));
    assert!(Replay::read(new.as_bytes(), &now.clone().mine(1, 9000).0).is_err());

    let mut save = Save::default();
    save.finish(&Run::of(&then.sheet(), &score(&old, &then)), 1);
    let lineage = Lineage::of(&now.0);
    assert_eq!(save.best(&lineage, Rules::Precise).unwrap().score, score(&old, &then).score);
    let mut worse = Run::of(&now.sheet(), &score(&new, &now));
    worse.chart = lineage;
    assert!(!save.finish(&worse, 1).new_best);
}

#[test]
fn mines_rolls_and_scrolling_come_through_a_file_and_a_link() {
    for seed in 0..30 {
        let mut written = mined_chart(&mut Rng::with_seed(seed)).0;
        written.scroll = vec![ScrollChange { step: 2.0, speed: -1.5 }];
        let chart = chart::read(written.to_json().as_bytes()).unwrap().chart;
        assert_eq!((chart.mines.len(), &chart.scroll), (written.mines.len(), &written.scroll));
        let link = Invitation { chart: chart.clone(), band: Lineup::default() }.fragment().unwrap();
        let shared = Invitation::read(&link).unwrap().chart;
        let kinds = |chart: &chart::Chart| Vec::from_iter(chart.notes.iter().map(|note| note.kind));
        assert_eq!((kinds(&shared), &shared.scroll), (kinds(&chart), &chart.scroll));
        assert_eq!(shared.mines.len(), chart.mines.len());
        for (came, went) in TimedMine::all_of(&shared).iter().zip(TimedMine::all_of(&chart)) {
            assert!(came.lane == went.lane && (came.time - went.time).abs() <= ms(1), "seed {seed}");
        }
    }
}

#[test]
fn mines_that_do_not_fit_are_named_and_kept_for_saving() {
    let text = r#"{"format": 1, "title": "A", "bpm": 120, "notes": [{"step": 0, "lane": 0}], "mines": [{"step": 1, "lane": 3}]}"#;
    let reading = chart::read(text.as_bytes()).unwrap();
    assert_eq!((reading.chart.mines.len(), reading.warnings[0].place.as_str()), (0, "mines[0].lane"));
    assert!(reading.chart.to_json().contains(r#""lane":3"#));
}

#[test]
fn a_fold_keeps_the_mines_that_a_thumb_can_avoid_and_its_hash_from_before_them() {
    let mut written = chart().roll(0, 1000, 2000).tap(3, 3000).mine(0, 2100).mine(0, 3000).mine(3, 3100).0;
    written.lanes = 4;
    let fold = written.folded();
    assert_eq!((fold.notes[0].kind, &fold.mines[..]), (Kind::Roll, &[Mine { step: 12.0, lane: 0 }][..]));
    (written.notes[0].kind, written.mines) = (Kind::Hold, Vec::new());
    assert_eq!(Sheet::new(&fold).plain_hash(), Some(Sheet::new(&written.folded()).content_hash()));
}

#[test]
fn mines_and_scrolling_stay_on_their_sounds_with_the_notes() {
    let mut written = chart().tap(0, 1000).mine(2, 1500).0;
    written.scroll = vec![ScrollChange { step: 8.0, speed: 2.0 }];
    let mut document = Document::new(written);
    document.retime(Timing::Bpm(240.0), Keep::Times).unwrap();
    assert_eq!((document.chart().mines[0].step, document.chart().scroll[0].step), (12.0, 16.0));
    document.set_lanes(5).unwrap();
    document.repeat(8.0..16.0, &[16.0]).unwrap();
    assert_eq!(document.chart().mines, [12.0, 28.0].map(|step| Mine { step, lane: 4 }));
    document.paint(Mine { step: 12.0, lane: 4 }.as_tap(), Brush::Notes).unwrap();
    assert_eq!((document.chart().notes.len(), document.chart().mines.len()), (3, 1));
}

#[test]
fn the_editor_draws_rolls_and_mines_and_moves_them_as_notes() {
    let mut console = blank(Device::Touch);
    console.press("What to draw");
    console.stroke(&[spot(1, 1.0), spot(1, 2.0), spot(1, 3.2)]);
    console.wait(500);
    console.press("What to draw");
    for (lane, step) in [(0, 2.0), (0, 4.0), (0, 4.0)] {
        console.stroke(&[spot(lane, step)]);
    }
    assert_eq!(console.shapes(), [(1.0, 1, Kind::Roll, 2.0)]);
    assert_eq!(console.stored().mines, [Mine { step: 2.0, lane: 0 }]);
    console.follow(&["Select", "All", "Mirror"]);
    assert_eq!(console.stored().mines, [Mine { step: 2.0, lane: 2 }]);
    console.follow(&["Copy", "Delete", "Paste"]);
    assert_eq!(console.stored().mines, [Mine { step: 1.0, lane: 2 }]);
}
