//! A chart shared out among a band, and the crowd that it wins together.

use toebeats::concert::{Crowd, Ending, Programme};
use toebeats::progress::{Run, Save};
use toebeats::round::{
    Marks, Modifiers, Part, Performance, Replay, Round, Rules, Sheet, WHOLE_SHARE, autoplay, flawless_score,
    share_of,
};

use crate::album::album;
use crate::kit::*;

fn parts(of: u32) -> impl Iterator<Item = Part> {
    (0..of).filter_map(move |index| Part::new(index, of))
}

fn share(sheet: &Sheet, part: Part) -> Sheet {
    sheet.clone().modified(Modifiers { part: Some(part), ..Modifiers::default() })
}

/// A note in each lane on each of 64 beats.
fn even_chart() -> Written {
    (0..64 * 3).fold(chart(), |written, note| written.tap(note as u8 % 3, 500 * (note / 3)))
}

#[test]
fn every_note_and_mine_is_in_one_part() {
    for seed in 0..40 {
        let whole = mined_chart(&mut fastrand::Rng::with_seed(seed)).sheet();
        for of in [2, 3] {
            let shares: Vec<Sheet> = parts(of).map(|part| share(&whole, part)).collect();
            let mut notes: Vec<_> = shares.iter().flat_map(|sheet| sheet.notes().to_vec()).collect();
            notes.sort_by_key(|note| (note.time, note.lane));
            assert_eq!(notes, whole.notes(), "seed {seed}");
            assert_eq!(shares.iter().map(|sheet| sheet.mines().len()).sum::<usize>(), whole.mines().len());
            assert!(shares.iter().all(|sheet| sheet.content_hash() == whole.content_hash()));
        }
    }
}

#[test]
fn three_players_have_a_lane_each_and_two_take_turns_on_the_middle_one() {
    let whole = even_chart().sheet();
    for (lane, part) in (0..).zip(parts(3)) {
        assert_eq!(share(&whole, part).lane(lane).len(), 64);
    }
    let left = share(&whole, Part::new(0, 2).unwrap());
    let middle: Vec<i64> = left.lane(1).iter().map(|&note| left.notes()[note].time.0 / 500_000).collect();
    assert_eq!(middle, Vec::from_iter((0..16).chain(32..48)));
    assert_eq!([0, 2].map(|lane| left.lane(lane).len()), [64, 0]);
    let turns: Vec<_> = Part::turns(ms(7000)..ms(17_000), &whole.tempo).collect();
    assert_eq!(turns, [ms(7000)..ms(8000), ms(8000)..ms(16_000), ms(16_000)..ms(17_000)]);
}

#[test]
fn nobody_is_idle_in_a_bundled_song() {
    for (name, written) in album() {
        let whole = written.sheet();
        for part in parts(2).chain(parts(3)) {
            let times_fair =
                f64::from(part.of()) * share(&whole, part).notes().len() as f64 / whole.notes().len() as f64;
            assert!(times_fair > 0.5, "{name} {part:?}: {times_fair}");
        }
    }
}

#[test]
fn a_deal_fills_every_part_and_grants_what_wishes_it_can() {
    let seats =
        |wishes: &[u32]| Vec::from_iter(Part::deal(wishes).into_iter().map(|part| part.map(Part::seat)));
    assert_eq!(seats(&[1]), [None]);
    assert_eq!(seats(&[2, 1]), [Some(2), Some(0)]);
    assert_eq!(seats(&[0, 0, 0]), [Some(0), Some(1), Some(2)]);
    assert_eq!(seats(&[2, 0, 0, 0, 1]), [2, 0, 0, 0, 1].map(Some));
    let mut random = fastrand::Rng::with_seed(1);
    for players in (2..=9).cycle().take(200) {
        let dealt = Part::deal(&Vec::from_iter((0..players).map(|_| random.u32(..5))));
        assert!(
            dealt.iter().all(Option::is_some)
                && parts(players.min(3)).all(|part| dealt.contains(&Some(part)))
        );
    }
}

#[test]
fn a_replay_names_its_part_and_a_part_sets_no_best() {
    let (written, part) = (even_chart(), Part::new(1, 3));
    let sheet = share(&written.sheet(), part.unwrap());
    let played = Replay { modifiers: sheet.modifiers(), inputs: autoplay(&sheet), ..Replay::default() };
    let text = played.to_json();
    assert!(text.contains(r#""part":[2,3]"#), "{text}");
    let (read, whole) = Replay::read(text.as_bytes(), &written.0).unwrap();
    let report = read.score(whole);
    assert_eq!((report.notes.len(), report.accuracy, read.modifiers.may_rank()), (64, 1.0, false));
    assert_eq!(share_of(report.score, flawless_score(&sheet, read.rules)), WHOLE_SHARE);
    for wrong in ["[0,3]", "[4,3]", "[1,4]", "[1]", "[1,2,3]", "2"] {
        let problem = Replay::read(text.replace("[2,3]", wrong).as_bytes(), &written.0).unwrap_err();
        assert!(problem.to_string().contains("part"), "{problem}");
    }

    let mut save = Save::default();
    let (before, payout) = (save.coins, save.finish(&Run::of(&sheet, &report), 1));
    assert!(save.coins > before && save.records.is_empty() && !payout.new_best);
}

#[test]
fn a_part_with_no_mine_or_roll_of_its_own_does_not_pass_for_one_that_left_them_out() {
    let whole = even_chart().mine(0, 250).roll(0, 40_000, 41_000).sheet();
    for part in parts(3) {
        let replay = Performance::new(Round::new(share(&whole, part), Rules::Stage, ms(0)), None).replay();
        assert_eq!(
            replay.play(whole.clone()).sheet().modifiers(),
            Modifiers { part: Some(part), ..Modifiers::default() }
        );
    }
}

#[test]
fn a_band_wins_or_loses_the_crowd_together() {
    let sheet = share(&even_chart().sheet(), Part::new(0, 2).unwrap());
    let ending = |own_misses: usize, mates_percent: u64, has_slipped| {
        let mut crowd = Crowd::new(&Programme::of_sheet(&sheet, &[])).for_band(2);
        let mut round = Round::new(sheet.clone(), Rules::Precise, ms(0));
        for input in autoplay(&sheet).into_iter().filter(|input| input.time >= sheet.notes()[own_misses].time)
        {
            round.apply(input, &mut |event, round| crowd.hear(event, round));
        }
        round.finish(&mut |event, round| crowd.hear(event, round));
        crowd.hear_mates(
            Marks { earned: 96 * mates_percent, possible: 9600 },
            has_slipped,
            sheet.end(),
            &round,
        );
        crowd.advance(sheet.end(), &round);
        (crowd.ending().unwrap(), crowd.is_failing())
    };
    assert_eq!(ending(0, 100, false), (Ending::Encore, false));
    assert_eq!(ending(0, 99, true), (Ending::Passed, false));
    assert_eq!(ending(0, 40, true), (Ending::Failed, true));
    assert_eq!(ending(40, 100, false), (Ending::Passed, false));
}
