//! Live play against its replay, and keys and fingers.

use toebeats::chart::Micros;
use toebeats::round::{Action, Event, Gesture, Holder, Performance, Replay, Report, Round, Rules};

use crate::kit::*;

#[test]
fn many_small_advances_give_the_events_of_one_large_one() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..100 {
        let written = random_chart(&mut random);
        let sheet = written.sheet();
        let inputs = sloppy_inputs(&sheet, &mut random);
        let events_at = |frame: Option<Micros>| {
            let mut round = Round::new(sheet.clone(), Rules::Stage, ms(35));
            let (mut events, mut now): (Vec<Event>, _) = (Vec::new(), ms(-1000));
            for &input in &inputs {
                while let Some(frame) = frame.filter(|&frame| now + frame < input.time) {
                    now += frame;
                    round.advance(now, &mut |event, _| events.push(event));
                }
                round.apply(input, &mut |event, _| events.push(event));
            }
            round.finish(&mut |event, _| events.push(event));
            events
        };
        assert_eq!(events_at(Some(Micros(random.i64(1000..50_000)))), events_at(None));
    }
}

#[test]
fn a_stalling_paused_round_scores_as_its_stored_replay_does() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..200 {
        let written = random_chart(&mut random);
        let sheet = written.sheet();
        let mut live =
            Performance::new(Round::new(sheet.clone(), Rules::Precise, ms(random.i64(-300..700))), None);
        let ignore = &mut |_, _: &Round| {};
        for input in sloppy_inputs(&sheet, &mut random) {
            // The clock may be well past an input by the time that it arrives.
            live.advance(input.time + ms(random.i64(0..250)), ignore);
            if random.u8(..40) == 0 {
                live.pause(input.time + ms(random.i64(-50..50)), ignore);
                live.forget_hands();
                live.resume();
            }
            let x = f32::from(input.lane);
            let gesture = match input.action {
                Action::Down => Gesture::Press { lane: input.lane, x },
                Action::Up => Gesture::Release,
                Action::Drag { by } => Gesture::Move { x: x + by as f32 / 1000.0 },
            };
            live.act(input.time, Holder::Pointer(input.lane.into()), gesture, ignore);
        }
        for _ in 0..2 {
            live.advance(ms(20_000), ignore);
        }
        let stored = Replay::read(live.replay().to_json().as_bytes(), &written.0).unwrap().0;
        assert_eq!(stored, live.replay());
        assert_eq!(stored.score(sheet), Report::of(live.round()));
    }
}

fn perform(written: &Written, gestures: &[(i64, Holder, Gesture)]) -> Report {
    let mut live = Performance::new(Round::new(written.sheet(), Rules::Precise, Micros::ZERO), None);
    for &(at, holder, gesture) in gestures {
        live.act(ms(at), holder, gesture, &mut |_, _| {});
    }
    live.replay().score(written.sheet())
}

const THUMB: Holder = Holder::Pointer(1);

#[test]
fn auto_repeat_is_no_press() {
    let held = |at| (at, Holder::Key(b'J'), Gesture::Press { lane: 0, x: 0.0 });
    assert_eq!(
        perform(&chart().tap(0, 1000).tap(0, 1500), &[held(1000), held(1030), held(1500)]).accuracy,
        0.5
    );
}

#[test]
fn a_hold_stays_with_a_finger_that_drifts_and_outlasts_another_in_its_lane() {
    let gestures = [
        (1000, THUMB, Gesture::Press { lane: 0, x: 0.0 }),
        (1200, THUMB, Gesture::Move { x: 1.3 }),
        (1300, Holder::Pointer(2), Gesture::Press { lane: 0, x: 0.0 }),
        (1350, Holder::Pointer(2), Gesture::Release),
        (2000, THUMB, Gesture::Release),
    ];
    assert_eq!(perform(&chart().hold(0, 1000, 2000), &gestures).score, 140);
}

#[test]
fn a_finger_that_lands_off_centre_completes_a_slide_at_the_targets_centre() {
    for landing in [0.55, 1.0, 1.45] {
        let gestures =
            [(1000, THUMB, Gesture::Press { lane: 1, x: landing }), (1200, THUMB, Gesture::Move { x: 2.0 })];
        assert_eq!(perform(&chart().slide(1, 2, 1000, 1250), &gestures).accuracy, 1.0);
    }
    let nudge = [(1000, THUMB, Gesture::Press { lane: 1, x: 1.45 }), (1200, THUMB, Gesture::Move { x: 1.6 })];
    assert_eq!(perform(&chart().slide(1, 2, 1000, 1250), &nudge).accuracy, 0.0);
}
