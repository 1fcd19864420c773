//! Coins, boxes, quests and records, as rules with no screen.

use toebeats::progress::boxes::{RARITIES, Stock, TIERS};
use toebeats::progress::quests::{ACHIEVEMENTS, Deed, Period};
use toebeats::progress::tour::{Leg, STAR_PRIZES};
use toebeats::progress::{Item, Run, Save, Shelf};
use toebeats::round::Rules;

use crate::album::album;
use crate::players::{FLAWLESS, Player};

use crate::kit::*;

const NEWCOMER: Player = Player { late_ms: 20.0, sigma_ms: 40.0, dropped: 0.03 };
const A_MONDAY: u32 = 20_003;

fn run(written: &Written, player: &Player, seed: u64) -> Run {
    let sheet = written.sheet();
    Run::of(&sheet, &written.play(Rules::Stage, player.inputs(&sheet, seed)))
}

fn charts(difficulties: &[&str]) -> Vec<Written> {
    let wanted = |written: &Written| difficulties.contains(&written.0.difficulty.as_deref().unwrap());
    album().into_iter().map(|(_, written)| written).filter(wanted).collect()
}

fn ticket_sales(save: &mut Save, run: &Run, day: u32) -> u32 {
    save.finish(run, day).rewards.first().map_or(0, |reward| reward.coins)
}

#[test]
fn a_newcomer_opens_a_box_about_every_three_songs() {
    const SONGS: u32 = 30;
    let charts = charts(&["Easy", "Medium"]);
    // Quests and a day's first song pay by the day, so a box comes sooner to one who plays a little each day.
    for (songs_a_day, expected) in [(3, 2.0..3.0), (6, 2.5..3.3), (15, 3.0..4.0)] {
        let boxes = |seed: u64| {
            let (mut save, mut random) = (Save::default(), fastrand::Rng::with_seed(seed));
            save.open_box(&TIERS[0], seed);
            let first_day = A_MONDAY + random.u32(..30);
            for song in 0..SONGS {
                save.finish(
                    &run(random.choice(&charts).unwrap(), &NEWCOMER, random.u64(..)),
                    first_day + song / songs_a_day,
                );
                while save.open_box(&TIERS[0], random.u64(..)).is_some() {}
            }
            save.found.len() as u32 - 1
        };
        let songs_a_box = f64::from(20 * SONGS) / f64::from((0..20).map(boxes).sum::<u32>());
        println!("{songs_a_day} songs a day: a box every {songs_a_box:.2} songs");
        assert!(expected.contains(&songs_a_box), "{songs_a_day} a day: {songs_a_box}");
    }
}

#[test]
fn rounds_pay_by_accuracy_and_level_and_less_on_repeats_until_the_next_day() {
    let [easy, insane] = ["Easy", "Insane"].map(|name| charts(&[name]).swap_remove(0));
    let runs = [run(&easy, &NEWCOMER, 1), run(&easy, &FLAWLESS, 1), run(&insane, &FLAWLESS, 1)];
    let pay = runs.each_ref().map(|run| ticket_sales(&mut Save::default(), run, A_MONDAY));
    assert!(0 < pay[0] && pay[0] < pay[1] && pay[1] < pay[2], "{pay:?}");

    let mut save = Save::default();
    let repeats = [0, 0, 0, 0, 0, 1].map(|day| ticket_sales(&mut save, &runs[2], A_MONDAY + day));
    assert!(
        repeats[..4].is_sorted_by(|a, b| a > b) && repeats[4] == repeats[3] && repeats[5] == repeats[0],
        "{repeats:?}"
    );

    let asleep = Player { dropped: 1.0, ..FLAWLESS };
    for cheap in [run(&easy, &asleep, 1), run(&chart().tap(0, 0), &FLAWLESS, 1)] {
        assert_eq!(ticket_sales(&mut Save::default(), &cheap, A_MONDAY), 0);
    }
}

#[test]
fn a_record_survives_a_new_title_and_not_an_edit_and_a_worse_run() {
    let written = charts(&["Easy"]).swap_remove(0);
    let (mut save, mut renamed, mut edited) =
        (Save::default(), Written(written.0.clone()), Written(written.0.clone()));
    let best = save.finish(&run(&written, &FLAWLESS, 0), A_MONDAY);
    let records = save.records.clone();
    renamed.0.title = "Another name".into();
    let worse = save.finish(&run(&renamed, &NEWCOMER, 0), A_MONDAY);
    assert!(best.new_best && !worse.new_best && worse.previous.is_some() && save.records == records);
    edited.0.notes[5].step += 0.25;
    assert_eq!(save.finish(&run(&edited, &NEWCOMER, 0), A_MONDAY).previous, None);
}

#[test]
fn boxes_keep_the_odds_that_they_show() {
    let mut start = Save::default();
    start.open_box(&TIERS[0], 0);
    start.coins = 1000;
    for tier in &TIERS {
        let prizes: Vec<_> =
            (0..500).map(|luck| start.clone().open_box(tier, luck).unwrap().0.rarity()).collect();
        for (rarity, percent) in RARITIES.into_iter().zip(Stock::of(&start).odds(tier)) {
            let (found, expected) =
                (prizes.iter().filter(|&&prize| prize == rarity).count() as f64, 5.0 * f64::from(percent));
            assert!(
                (found - expected).abs() <= 3.0 * expected.sqrt(),
                "{}: {found} {rarity:?}",
                (tier.name)()
            );
        }
    }
}

#[test]
fn no_box_holds_a_duplicate_and_an_empty_one_is_not_sold() {
    let mut save = Save::default();
    let by_stars = STAR_PRIZES.iter().filter_map(|(_, id)| Item::of_id(id));
    let prizes = Vec::from_iter(Leg::all().flat_map(Leg::prizes).chain(by_stars));
    let is_boxed = |item: &Item| !item.is_starter() && !prizes.contains(item);
    let items: Vec<_> = Shelf::ALL.into_iter().flat_map(Shelf::items).filter(is_boxed).collect();
    for item in items.iter().filter(|item| item.id().len() % 9 != 0) {
        _ = save.found.insert(item.id(), 1);
    }
    save.coins = 1_000_000;
    for luck in 0..(items.len() - save.found.len()) as u64 {
        let before = save.clone();
        assert!(!before.owns(save.open_box(&TIERS[1], luck).unwrap().0));
    }
    let complete = save.clone();
    assert!(
        save.open_box(&TIERS[1], 0).is_none()
            && save == complete
            && items.iter().all(|&item| save.owns(item))
    );
}

#[test]
fn the_days_played_add_up_and_a_day_away_costs_nothing() {
    let (mut save, run) = (Save::default(), run(&charts(&["Easy"])[0], &FLAWLESS, 0));
    let days = [0, 0, 1, 2, 4].map(|day| {
        save.finish(&run, A_MONDAY + day);
        save.journal.days_played()
    });
    assert_eq!(days, [1, 1, 2, 3, 4]);
}

#[test]
fn a_clock_set_back_breaks_no_quest_and_pays_none_twice() {
    let (mut save, run) = (Save::default(), run(&charts(&["Easy"])[0], &FLAWLESS, 0));
    for round in 0..8 {
        drop(save.finish(&run, A_MONDAY + round / 4));
    }
    let before = save.journal.clone();
    for day in [A_MONDAY - 400, A_MONDAY + 1, 0] {
        save.journal.turn_to(day);
        assert_eq!(
            [Period::Day, Period::Week].map(|period| save.journal.goals(period)),
            [Period::Day, Period::Week].map(|period| before.goals(period))
        );
        assert_eq!(save.journal.days_played(), 2);
    }
    // The wrong clock's next day is a new one all the same.
    save.finish(&run, 1);
    assert!(save.journal.days_played() == 3 && save.journal.goals(Period::Day) != before.goals(Period::Day));
}

#[test]
fn the_album_has_a_chart_for_each_achievement_that_asks_for_a_level() {
    let hardest = album().iter().map(|(_, written)| written.sheet().level()).max().unwrap();
    let highest =
        ACHIEVEMENTS.iter().filter(|goal| goal.deed == Deed::Level).map(|goal| goal.target).max().unwrap();
    assert!(highest <= hardest, "{highest} of {hardest}");
}
