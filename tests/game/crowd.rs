//! The crowd's rules, and the programme of a chart that has no score.

use toebeats::chart::Micros;
use toebeats::concert::{Crowd, Ending, Mood, Passage, Programme};
use toebeats::round::{Input, Performance, Report, Round, Rules, Sheet, autoplay};

use crate::album::album;
use crate::kit::*;
use crate::players::Player;

struct Concert {
    performance: Performance,
    crowd: Crowd,
}

impl Concert {
    fn new(sheet: &Sheet, programme: &Programme, rules: Rules, inputs: Vec<Input>) -> Self {
        let performance = Performance::new(Round::new(sheet.clone(), rules, Micros::ZERO), Some(inputs));
        Self { performance, crowd: Crowd::new(programme) }
    }

    fn at(&mut self, time: Micros) -> &Crowd {
        // A long step settles on the frame after it.
        for _ in 0..2 {
            self.performance.advance(time, &mut |event, round| self.crowd.hear(event, round));
        }
        self.crowd.advance(time, self.performance.round());
        &self.crowd
    }
}

fn times(sheet: &Sheet, step_ms: usize) -> impl Iterator<Item = Micros> + use<> {
    (sheet.start().0 / 1000..sheet.end().0 / 1000 + 2000).step_by(step_ms).map(ms)
}

/// A note every half second for a minute, with a chorus from 20 s to 40 s. The notes at `missed` are not played.
fn steady_song(missed: impl Fn(i64) -> bool) -> Concert {
    let notes = (0..120).map(|index| 500 * index);
    let sheet = notes.clone().fold(chart(), |written, at| written.tap(0, at as f64)).sheet();
    let passages = [(0, Mood::Verse), (20_000, Mood::Chorus), (30_000, Mood::Chorus), (40_000, Mood::Verse)];
    let passages = passages.map(|(at, mood)| Passage { start: ms(at), mood }).into();
    let inputs = notes.filter(|&at| !missed(at)).flat_map(|at| [press(0, at), release(0, at + 50)]);
    Concert::new(&sheet, &Programme { passages, ..Programme::default() }, Rules::Stage, inputs.collect())
}

#[test]
fn a_full_meter_is_ready_and_ignites_on_the_downbeat_for_the_chorus_alone() {
    let mut concert = steady_song(|_| false);
    let seen = [2000, 19_999, 20_000, 39_999, 40_000].map(|at| {
        let crowd = concert.at(ms(at));
        (crowd.is_ready(), crowd.fever_since())
    });
    let burning = (false, Some(ms(20_000)));
    assert_eq!(seen, [(false, None), (true, None), burning, burning, (false, None)]);
    assert_eq!(concert.at(ms(59_500)).ending(), None);
    assert_eq!(concert.at(ms(60_000)).ending(), Some(Ending::Encore));
}

#[test]
fn a_fever_ignites_as_the_meter_fills_outlasts_a_slip_and_ends_with_bad_play() {
    let mut concert = steady_song(|at| [19_500, 25_000].contains(&at) || (32_000..34_000).contains(&at));
    let seen = [20_000, 22_000, 25_400, 34_000].map(|at| concert.at(ms(at)).is_fever());
    assert_eq!(seen, [false, true, true, false]);
    assert_eq!(concert.at(ms(60_000)).ending(), Some(Ending::Passed));
}

#[test]
fn one_slip_empties_no_room_but_an_idle_round_does() {
    assert!(!steady_song(|at| at == 0).at(ms(400)).is_failing());
    let mut idle = steady_song(|_| true);
    assert!(idle.at(ms(1400)).is_failing());
    assert_eq!((idle.at(ms(60_000)).level(), idle.crowd.ending()), (0.0, Some(Ending::Failed)));
}

#[test]
fn the_crowd_is_the_same_at_any_frame_rate_and_after_a_seek_and_tells_the_truth() {
    let mut endings = Vec::new();
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (sheet, rules) = (random_chart(&mut random).sheet(), Rules::NAMED[seed as usize % 3].1);
        let inputs = if seed % 4 == 0 { autoplay(&sheet) } else { sloppy_inputs(&sheet, &mut random) };
        let passages = [(3000, Mood::Chorus), (4000, Mood::Verse), (5000, Mood::Chorus)];
        let passages = passages.map(|(at, mood)| Passage { start: ms(at), mood }).into();
        let programme = Programme { passages, ..Programme::default() };
        let concert = || Concert::new(&sheet, &programme, rules, inputs.clone());
        let mut smooth = concert();
        for (frame, time) in times(&sheet, 7).enumerate() {
            let crowd = smooth.at(time).clone();
            assert_eq!(crowd.is_failing(), crowd.level() < Crowd::PASS_MARK);
            assert!((0.0..=1.0).contains(&crowd.level()));
            if frame % 50 == 0 {
                assert_eq!(*concert().at(time), crowd, "seed {seed}");
            }
            if time > sheet.notes()[20].end + ms(1500) {
                assert_eq!(crowd.is_failing(), !smooth.performance.round().tally().passes());
            }
        }
        let passed = Report::of(smooth.performance.round()).passed;
        assert_eq!(smooth.crowd.ending() == Some(Ending::Failed), !passed);
        endings.extend(smooth.crowd.ending());
    }
    assert!(endings.contains(&Ending::Encore) && endings.contains(&Ending::Failed));
}

#[test]
fn flawless_play_fills_the_meter_within_12_s_and_burns_through_every_later_chorus() {
    let odd = [chart().tap(0, 0).tap(1, 90_000), chart().slide(0, 1, 0, 30_000).hold(2, 40_000, 60_000)];
    for written in album().into_iter().map(|(_, written)| written).chain(odd) {
        let sheet = written.sheet();
        let (programme, filled) = (Programme::of_sheet(&sheet, &[]), sheet.start() + ms(12_000));
        let mut concert = Concert::new(&sheet, &programme, Rules::Expert, autoplay(&sheet));
        for time in times(&sheet, 250).filter(|&time| time >= filled) {
            let crowd = concert.at(time);
            assert_eq!(
                (crowd.level(), crowd.is_fever()),
                (1.0, programme.passage_at(time).1 == Mood::Chorus)
            );
        }
    }
}

#[test]
fn a_decent_newcomer_reaches_a_fever_in_most_songs() {
    let (mut rounds, mut fevers) = (0, 0);
    for (seed, (_, written)) in album().into_iter().enumerate() {
        let sheet = written.sheet();
        let inputs = Player { late_ms: 5.0, sigma_ms: 38.0, dropped: 0.07 }.inputs(&sheet, seed as u64);
        let mut concert = Concert::new(&sheet, &Programme::of_sheet(&sheet, &[]), Rules::Stage, inputs);
        let has_burnt = times(&sheet, 500).filter(|&time| concert.at(time).is_fever()).count() > 0;
        if (0.85..0.9).contains(&Report::of(concert.performance.round()).accuracy) {
            (rounds, fevers) = (rounds + 1, fevers + u32::from(has_burnt));
        }
    }
    assert!(rounds >= 8 && 4 * fevers >= 3 * rounds, "{fevers} of {rounds}");
}

#[test]
fn about_a_third_of_a_chart_is_chorus_and_every_cat_has_a_part() {
    for (name, written) in album() {
        let sheet = written.sheet();
        let programme = Programme::of_sheet(&sheet, &[]);
        let choruses = programme.stretches_of(Mood::Chorus);
        let seconds: f64 = choruses.iter().map(|chorus| (chorus.end - chorus.start).seconds()).sum();
        let share = seconds / (sheet.end() - sheet.start()).seconds();
        assert!((0.2..0.5).contains(&share), "{name:?}: {share}");
        assert!(programme.passages.is_sorted_by_key(|passage| passage.start));
        assert!(programme.parts.iter().all(|part| part.len() > 10 && part.is_sorted_by_key(|at| at.time)));
    }
    assert!(Programme::of_sheet(&chart().sheet(), &[]).stretches_of(Mood::Chorus).is_empty());
}

#[test]
fn the_densest_stretch_is_a_chorus_and_a_rest_is_a_break() {
    let gap = |at: i32| if (16_000..32_000).contains(&at) { 250 } else { 1000 };
    let notes = std::iter::successors(Some(0), |&at| Some(at + gap(at))).take_while(|&at| at < 96_000);
    let notes = notes.filter(|at| !(48_000..56_000).contains(at));
    let programme = Programme::of_sheet(&notes.fold(chart(), |written, at| written.tap(0, at)).sheet(), &[]);
    let moods = [-1000, 1000, 12_000, 24_000, 52_000, 99_000].map(|at| programme.passage_at(ms(at)).1);
    assert_eq!(moods, [Mood::Intro, Mood::Verse, Mood::Build, Mood::Chorus, Mood::Break, Mood::Outro]);
}
