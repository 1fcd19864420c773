//! Each player is judged as if alone.

use toebeats::platform::Device;
use toebeats::round::{Replay, Report, Rules, autoplay};
use toebeats::screens::round::Mode;
use toebeats::screens::{Screen, Step};

use super::*;
use crate::album::album;
use crate::console::{ExactSpeaker, frames_from, phone};
use crate::players::{FLAWLESS, Player};
use crate::screens::song;

use Controller::{Keys, Pad, Touch};

const SLOPPY: Player = Player { late_ms: 5.0, sigma_ms: 40.0, dropped: 0.05 };

/// Plays a round to its end, and gives each player's report and replay.
fn play(
    console: &mut Console,
    game: Game,
    seats: &Seats,
    charts: &[&Written],
    inputs: &[Vec<Input>],
) -> Vec<(Report, Replay)> {
    let (mut round, speaker) = (round_of(console, game, seats, charts), &mut ExactSpeaker::default());
    let (surface, services) = (console.surface, &mut console.game.services);
    round.appear(&mut Frame { now: Moment(0), surface, events: &[], speaker, services });
    let (start, _) = speaker.playing.unwrap();
    let all =
        events(seats, inputs, &round.lanes(surface).unwrap(), |time| start.at + (time - start.position));
    let mut coming = &all[..];
    for now in frames_from(Moment(0), 15).take(3000) {
        let events = coming.split_off(..coming.partition_point(|event| event.at <= now)).unwrap();
        if !matches!(round.update(&mut Frame { now, surface, events, speaker, services }), Step::Stay) {
            let performances = round.players().iter().map(|player| &player.performance);
            return performances.map(|it| (Report::of(it.round()), it.replay())).collect();
        }
    }
    panic!("the round never ended");
}

/// Every kind of note in every lane, over several turns.
fn all_kinds() -> Written {
    (0..36).fold(chart(), |written, index| {
        let (lane, at) = ((index % 3) as u8, 1000 + 1000 * index);
        match index / 3 % 4 {
            0 => written.tap(lane, at),
            1 => written.hold(lane, at, at + 500),
            2 => written.slide(lane, (lane + 1 + (index / 12 % 2) as u8) % 3, at, at + 250),
            _ => written.and_back(lane, if lane == 1 { 2 } else { 1 }, at, at + 500),
        }
    })
}

#[test]
fn each_score_is_that_of_its_replay_and_of_the_same_presses_alone_whatever_the_offsets() {
    let (offsets, charts) = ([-70, 0, 130], [song(), chart().tap(1, 900).hold(2, 3000, 9000).tap(0, 45_000)]);
    let (duo, trio) = ([(0, Touch), (2, Touch)], [(0, Keys), (1, Pad(3)), (2, Touch)]);
    for (game, seats, surface) in [
        (Game::Band, &duo[..], phone()),
        (Game::Band, &trio, desktop()),
        (Game::Versus, &duo, phone()),
        (Game::Versus, &[(1, Pad(0)), (2, Pad(1))], phone()),
        (Game::Versus, &trio, desktop()),
    ] {
        let mut console = Console::new(surface, Device::Keys);
        console.change(move |save| {
            save.settings.choose(Rules::Precise);
            save.settings.change_output(&|output| output.offset_ms = 40);
            (0..3).for_each(|place| save.settings.party.set_offset(place, offsets[place]));
        });
        let charts: Vec<_> = charts.iter().take(if game == Game::Band { 1 } else { 2 }).collect();
        let written = |player: usize| charts[player % charts.len()];
        let sheet = |player| sheet_of(written(player), game, player, seats.len());
        let offset = |player: usize| ms((40 + offsets[seats[player].0]).into());
        let inputs = |player| {
            SLOPPY.inputs(&sheet(player), player as u64).into_iter().map(move |it| later(it, offset(player)))
        };
        let inputs: Vec<Vec<_>> = (0..seats.len()).map(|player| inputs(player).collect()).collect();
        for (player, (report, recorded)) in
            play(&mut console, game, seats, &charts, &inputs).into_iter().enumerate()
        {
            let alone = replay(Rules::Precise, offset(player), inputs[player].clone());
            assert_eq!(
                report,
                Replay { modifiers: sheet(player).modifiers(), ..alone }.score(written(player).sheet())
            );
            let read = Replay::read(recorded.to_json().as_bytes(), &written(player).0).unwrap().0;
            assert_eq!(report, read.score(written(player).sheet()), "{game:?} {seats:?}");
            assert!(report.score > 0);
        }
    }
}

#[test]
fn every_kind_of_note_is_played_by_keys_and_by_drag_while_the_others_mash() {
    let written = all_kinds();
    for controllers in [[Keys; 3], [Touch; 3], [Pad(0), Pad(1), Pad(7)]] {
        let mut console = Console::new(phone(), Device::Keys);
        for (game, players) in [(Game::Band, 2), (Game::Band, 3), (Game::Versus, 2)] {
            let seats: Vec<_> = controllers.into_iter().enumerate().take(players).collect();
            for careful in 0..players {
                let inputs = |player| {
                    let sheet = sheet_of(&written, game, player, players);
                    // A finger that mashes stays on its own side.
                    let [first, count] =
                        if game == Game::Band { [player as i64, 4 - players as i64] } else { [0, 3] };
                    let lane = |beat: i64| (first + beat % count) as u8;
                    match controllers[player] {
                        _ if player != careful => (0..400)
                            .flat_map(|beat| {
                                [press(lane(beat), 95 * beat), release(lane(beat), 95 * beat + 60)]
                            })
                            .collect(),
                        Touch => autoplay(&sheet),
                        _ => FLAWLESS.inputs(&sheet, 0),
                    }
                };
                let inputs: Vec<_> = (0..players).map(inputs).collect();
                let runs = play(&mut console, game, &seats, &[&written], &inputs);
                assert_eq!(runs[careful].0.accuracy, 1.0, "{game:?} {seats:?} {careful}");
                assert!(runs[(careful + 1) % players].0.strays > 0);
                let notes: usize = runs.iter().map(|(report, _)| report.notes.len()).sum();
                assert_eq!(notes, if game == Game::Band { 36 } else { 72 });
            }
        }
    }
}

#[test]
fn any_key_plays_a_players_only_lane_and_any_other_finishes_a_slide() {
    let written = chart().tap(0, 1000).tap(0, 1500).slide(0, 2, 2000, 2250).and_back(0, 1, 3000, 3500);
    let strokes = [(1, 1000), (2, 1500), (2, 2000), (0, 2250), (1, 3000), (2, 3250), (1, 3500)];
    let inputs = strokes.into_iter().flat_map(|(key, at)| [press(key, at), release(key, at + 50)]).collect();
    let (mut console, seats) = (Console::new(desktop(), Device::Keys), [(0, Keys), (1, Keys), (2, Keys)]);
    let runs = play(&mut console, Game::Band, &seats, &[&written], &[inputs]);
    assert_eq!((runs[0].0.accuracy, runs[0].0.max_combo), (1.0, 4));
}

#[test]
fn a_tap_on_a_mates_lane_finishes_a_slide_and_costs_the_mate_nothing() {
    // From the second turn on, the middle lane is the mate's. Their last note lies just where a slide ends.
    let written = chart().slide(0, 2, 1000, 1250).tap(2, 1250).slide(0, 2, 9000, 9250).tap(1, 9250);
    let (mut console, seats) = (Console::new(phone(), Device::Touch), [(0, Touch), (2, Touch)]);
    let inputs = [0, 1].map(|player| FLAWLESS.inputs(&sheet_of(&written, Game::Band, player, 2), 0));
    let runs = play(&mut console, Game::Band, &seats, &[&written], &inputs);
    let outcomes = runs.iter().map(|(report, _)| (report.accuracy, report.max_combo));
    assert_eq!(Vec::from_iter(outcomes), [(1.0, 2); 2]);
}

#[test]
fn a_wide_chart_is_folded() {
    let mut written =
        (0..14).fold(chart(), |written, note| written.tap(note % 7, 1000 + 500 * i32::from(note)));
    written.0.lanes = 7;
    let (folded, seats) = (Written(written.0.folded()), [(0, Keys), (2, Keys)]);
    let inputs = [0, 1].map(|player| FLAWLESS.inputs(&sheet_of(&folded, Game::Band, player, 2), 0));
    let runs = play(&mut Console::new(desktop(), Device::Keys), Game::Band, &seats, &[&written], &inputs);
    assert_eq!(runs.iter().map(|(report, _)| report.max_combo).sum::<u32>(), 14);
}

#[test]
fn nothing_is_allocated_from_the_first_frame_to_the_last_note() {
    let charts = album().into_iter().map(|(_, written)| written);
    let written = charts.max_by_key(|written| written.0.notes.len()).unwrap();
    let (duo, trio) = ([(0, Touch), (1, Touch)], [(0, Keys), (1, Pad(1)), (2, Touch)]);
    for (game, seats, surface) in [
        (Game::Band, &duo[..], desktop()),
        (Game::Band, &trio, phone()),
        (Game::Versus, &duo, phone()),
        (Game::Versus, &trio, desktop()),
    ] {
        let mut console = Console::new(surface, Device::Keys);
        start(&mut console, game, seats, &[&written]);
        let player = Player { late_ms: 0.0, sigma_ms: 15.0, dropped: 0.01 };
        let inputs = |index| player.inputs(&sheet_of(&written, game, index, seats.len()), index as u64);
        let events = events_on(&console, seats, &Vec::from_iter((0..seats.len()).map(inputs)));
        let end = console.moment_of(written.sheet().end() + ms(500));
        let frames = frames_from(Moment(0), 5).take_while(|&now| now < end);
        let allocated = allocation_counter::measure(|| console.run(frames, &events, |at| at));
        assert_eq!(allocated.count_total, 0, "{game:?} {seats:?}");
        assert!(console.place() == "Round together" && console.game.canvas.quads().len() > 50);
    }
}

#[test]
fn a_press_sounds_its_lane_at_once_for_every_player() {
    let mut console = Console::new(desktop(), Device::Keys);
    let map = |console: &Console| console.game.stack.top().lanes(console.surface).unwrap();
    start(&mut console, Game::Band, &[(0, Keys), (1, Pad(2)), (2, Touch)], &[&song()]);
    let keys = [Key(b'A'), Key(b'D'), Key::PAD_X.on_pad(2), Key::PAD_X, Key(b'K')];
    assert_eq!(keys.map(|key| map(&console).lane_of_key(key)), [Some(0), Some(0), Some(1), None, None]);
    let width = console.surface.size.x;
    assert_eq!([0.1, 0.5, 0.99].map(|x| map(&console).lane_at(x * width, 600.0)), [None, None, Some(2)]);

    // The player who sits opposite has their first lane at our right.
    console.surface = phone();
    start(&mut console, Game::Versus, &[(0, Touch), (2, Touch)], &[&song()]);
    let corners = [(1.0, 639.0), (359.0, 639.0), (1.0, 1.0), (359.0, 1.0), (26.0, 320.0)];
    assert_eq!(corners.map(|(x, y)| map(&console).lane_at(x, y)), [Some(0), Some(2), Some(2), Some(0), None]);
}

#[test]
fn a_lost_pad_or_focus_pauses_for_all_and_another_pad_takes_over() {
    let (mut console, written) = (Console::new(desktop(), Device::Pad), chart().tap(0, 1000).tap(2, 1000));
    start(&mut console, Game::Band, &[(0, Pad(0)), (2, Pad(1))], &[&written]);
    console.send(&[EventKind::Unplugged(5)]);
    assert!(console.speaker.playing.is_some(), "it was no one's");
    console.send(&[EventKind::FocusLost]);
    assert!(console.speaker.playing.is_none());
    console.key(Key::PAD_START.on_pad(1));
    console.send(&[EventKind::Unplugged(1)]);
    assert!(console.speaker.playing.is_none() && console.says("Miso's gamepad is gone"));
    console.key(Key::PAD_A.on_pad(4));
    assert!(console.speaker.playing.is_none() && !console.says("gamepad is gone"));
    console.press("Resume");
    let inputs = [0, 2].map(|lane| vec![press(lane, 1000), release(lane, 1050)]);
    console.play(&events_on(&console, &[(0, Pad(0)), (2, Pad(4))], &inputs));
    assert!(console.says("ENCORE!"), "{}", console.outline);
}

#[test]
fn single_play_and_the_menus_take_any_pad() {
    let mut console = Console::new(desktop(), Device::Pad);
    console.key(Key::PAD_A.on_pad(3));
    assert_eq!(console.place(), "Welcome");
    console.start(&song(), Mode::Live { ghost: None });
    let map = console.game.stack.top().lanes(console.surface).unwrap();
    assert_eq!(map.lane_of_key(Key::PAD_B.on_pad(6)), Some(2));
    let events =
        events(&[(0, Pad(6))], &[FLAWLESS.inputs(&song().sheet(), 0)], &map, |time| console.moment_of(time));
    assert_eq!(console.finish(&events).accuracy, 1.0);
}
