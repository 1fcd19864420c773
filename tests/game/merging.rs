//! Two devices' progress comes together with nothing lost and nothing paid twice.

use toebeats::progress::boxes::TIERS;
use toebeats::progress::quests::Period;
use toebeats::progress::{Dial, Export, Item, Membership, Run, Save, Shelf, Switch};
use toebeats::round::Rules;

use crate::album::album;
use crate::players::{FLAWLESS, Player};

const A_MONDAY: u32 = 20_003;

fn runs() -> Vec<Run> {
    let shaky = Player { late_ms: 10.0, sigma_ms: 30.0, dropped: 0.05 };
    let mut runs = Vec::new();
    for (_, written) in album().into_iter().step_by(9) {
        for player in [&FLAWLESS, &shaky] {
            let sheet = written.sheet();
            runs.push(Run::of(&sheet, &written.play(Rules::Stage, player.inputs(&sheet, 1))));
        }
    }
    runs
}

fn device(name: &str) -> Save {
    let mut save = Save::default();
    save.device = name.into();
    save
}

/// As it comes out of a file.
fn exported(save: &Save) -> Save {
    Export::read(Export { save: save.clone(), ..Export::default() }.to_json().as_bytes()).unwrap().save
}

fn released(fields: &str) -> Save {
    Export::read(format!(r#"{{"toebeats_save": 1, {fields}}}"#).as_bytes()).unwrap().save
}

fn merged(ours: &Save, theirs: &Save, today: u32) -> Save {
    let mut merged = ours.clone();
    merged.merge(&exported(theirs), today);
    merged
}

fn progress(save: &Save) -> String {
    format!("{:?}", (save.coins, save.has_gift(), &save.found, &save.records, &save.journal))
}

fn counts(save: &Save, period: Period) -> Vec<u32> {
    save.journal.goals(period).into_iter().map(|(_, count)| count).collect()
}

#[test]
fn a_merge_is_commutative_and_idempotent_and_loses_nothing() {
    let (runs, mut merges_with_news) = (runs(), 0);
    for seed in 0..40 {
        let (mut random, mut today) = (fastrand::Rng::with_seed(seed), A_MONDAY);
        let mut devices = ["phone", "desk", "tablet"].map(|name| {
            let mut save = released(&format!(r#""coins": {}"#, 200 * random.u32(..4)));
            save.device = name.into();
            save
        });
        // Files that were exported at some time, and may be imported at any later one.
        let mut files = Vec::from(devices.clone());
        for _ in 0..60 {
            let ours = &mut devices[random.usize(..3)];
            match random.u8(..20) {
                0..8 => _ = ours.finish(random.choice(&runs).unwrap(), today),
                // A clock that is far out for a moment.
                8 if seed % 4 == 0 => _ = ours.finish(&runs[0], today + random.u32(..400) - 200),
                8..11 => today += random.u32(1..3),
                11..13 => _ = ours.open_box(&TIERS[random.usize(..2)], random.u64(..)),
                13..16 => files.push(ours.clone()),
                _ => {
                    let theirs = random.choice(&files).unwrap();
                    let both = merged(ours, theirs, today);
                    assert_eq!(progress(&both), progress(&merged(theirs, ours, today)), "seed {seed}");
                    for again in [&*ours, theirs, &both] {
                        assert_eq!(progress(&both), progress(&merged(&both, again, today)), "seed {seed}");
                    }
                    for mut side in [ours.clone(), theirs.clone()] {
                        side.journal.turn_to(today);
                        assert_holds_all_of(&both, &side, seed);
                    }
                    merges_with_news += usize::from(both.records != ours.records);
                    *ours = both;
                }
            }
        }
    }
    assert!(merges_with_news > 50, "{merges_with_news}");
}

fn assert_holds_all_of(both: &Save, side: &Save, seed: u64) {
    assert!(side.found.iter().all(|(id, _)| both.found.contains_key(id)), "seed {seed}");
    for (key, record) in &side.records {
        assert!(both.records.get(key).is_some_and(|best| best.score >= record.score), "seed {seed}");
    }
    let lead = both.journal.calendar.day - side.journal.calendar.day;
    // One day's lead makes it tomorrow.
    assert!(lead == 1 || both.journal.days_played() >= side.journal.days_played(), "seed {seed}");
    for period in Period::ALL.into_iter().filter(|&period| lead == 0 || period == Period::Ever) {
        let mut pairs = counts(both, period).into_iter().zip(counts(side, period));
        assert!(pairs.all(|(both, side)| both >= side), "seed {seed}");
    }
}

#[test]
fn coins_that_were_earned_on_either_device_add_up_and_those_spent_stay_spent() {
    let (mut phone, mut desk) = (device("phone"), device("desk"));
    phone.earn(1000);
    desk.earn(40);
    let file = phone.clone();
    desk = merged(&desk, &file, A_MONDAY);
    assert_eq!(desk.coins, 1040);
    desk.open_box(&TIERS[1], 1).unwrap();
    let after_the_box = desk.coins;
    assert!((740..800).contains(&after_the_box));
    assert_eq!(merged(&desk, &file, A_MONDAY).coins, after_the_box);
    assert_eq!(merged(&phone, &desk, A_MONDAY).coins, after_the_box);

    // The same coins are spent on both, which leaves both prizes and no debt.
    phone.open_box(&TIERS[2], 2).unwrap();
    desk.open_box(&TIERS[2], 3).unwrap();
    let mut both = merged(&desk, &phone, A_MONDAY);
    assert_eq!((both.coins, both.found.len()), (0, 3));
    both.earn(25);
    assert_eq!(merged(&both, &phone, A_MONDAY).coins, 25);
}

#[test]
fn of_two_saves_that_record_no_spending_the_larger_purse_wins_and_pays_for_no_box_twice() {
    let (poorer, richer) = (released(r#""coins": 200"#), released(r#""coins": 500"#));
    let mut both = merged(&poorer, &richer, A_MONDAY);
    assert_eq!((both.coins, merged(&richer, &poorer, A_MONDAY).coins), (500, 500));
    both.open_box(&TIERS[1], 1).unwrap();
    assert!(both.coins < 300);
    assert_eq!(merged(&both, &richer, A_MONDAY).coins, both.coins);
}

#[test]
fn one_round_on_a_new_device_adds_to_the_days_played_and_a_week_and_pays_the_goal_that_it_completes() {
    let (run, today) = (&runs()[0], A_MONDAY + 31);
    let (mut old, mut new) = (device("old"), device("new"));
    for day in today - 29..today {
        old.finish(run, day);
    }
    new.finish(run, today);
    let mut both = new.clone();
    let rewards = both.merge(&old, today);
    assert_eq!((old.journal.days_played(), both.journal.days_played()), (29, 30));
    assert!(rewards.iter().any(|reward| reward.reason.contains("play on 30 days")));
    assert_eq!(both.coins, old.coins + new.coins + rewards.iter().map(|reward| reward.coins).sum::<u32>());
    old.finish(run, today);
    assert_eq!(counts(&both, Period::Week)[0], counts(&old, Period::Week)[0]);
}

#[test]
fn days_that_went_from_device_to_device_add_up_once_they_meet() {
    let (run, mut devices) = (&runs()[0], [device("phone"), device("desk")]);
    for day in 0..10 {
        devices[day as usize % 2].finish(run, A_MONDAY + day);
    }
    assert_eq!(merged(&devices[0], &devices[1], A_MONDAY + 9).journal.days_played(), 10);
}

#[test]
fn a_quest_that_is_done_stays_done_and_is_not_paid_again() {
    let (runs, mut old, mut new) = (runs(), device("old"), device("new"));
    for day in 0..5 {
        old.finish(&runs[0], A_MONDAY + day);
    }
    let today = A_MONDAY + 4;
    let paid: Vec<_> = runs.iter().flat_map(|run| new.finish(run, today).rewards).collect();
    let (first_quest, count) = new.journal.goals(Period::Day)[0];
    assert!(count == first_quest.target && paid.iter().any(|reward| reward.reason == (first_quest.text)()));
    let mut both = merged(&new, &old, today);
    for reward in runs.iter().flat_map(|run| both.finish(run, today).rewards) {
        assert!(reward.reason.starts_with("Ticket") || !paid.contains(&reward), "{reward:?}");
    }
}

#[test]
fn no_token_or_setting_is_dropped() {
    let member = |token: &str| Membership {
        club: "https://club.example".into(),
        token: token.into(),
        ..Membership::default()
    };
    let (mut ours, mut theirs) = (device("desk"), device("phone"));
    ours.join(member("first"));
    theirs.join(member("second"));
    ours.settings.set(Dial::SCROLL, 700);
    ours.settings.choose(Rules::Expert);
    theirs.settings.turn(Switch::UPSCROLL, true);
    theirs.settings.choose(Rules::Precise);
    let both = merged(&merged(&ours, &theirs, A_MONDAY), &theirs, A_MONDAY);
    assert_eq!(both.memberships, [member("second"), member("first")]);
    let settings = both.settings;
    assert_eq!(
        (settings.get(Dial::SCROLL), settings.is_on(Switch::UPSCROLL), settings.rules()),
        (700, true, Rules::Precise)
    );
}

#[test]
fn the_free_box_waits_until_it_is_opened() {
    let mut save = device("desk");
    save.earn(300);
    save.open_box(&TIERS[1], 1).unwrap();
    let mut save = exported(&save);
    assert_eq!(save.price(&TIERS[0]), 0);
    let (hat, _) = save.open_box(&TIERS[0], 1).unwrap();
    assert_eq!(exported(&save).price(&TIERS[0]), 150);

    // The release did not note it. There, only a first find that is a rare hat can have been the gift.
    let after = |first: &str| released(&format!(r#""found": {{"{first}": 1}}"#)).has_gift();
    assert_eq!((after(&hat.id()), after("venue/rooftop/noon")), (false, true));
}

#[test]
fn a_name_goes_with_its_cat() {
    let (mut save, other) = (Save::default(), Shelf::Cats.items()[40]);
    let [first, middle] = [0, 1].map(|seat| Item::Cat(save.band.band().0[seat].cat));
    save.band.seat(1).name = "Duchess".into();
    save.give(1, other);
    assert!(!["Duchess", "Mochi", "Biscuit", "Miso"].contains(&save.band.name(1)));
    save.band.seat(1).name = "Newcomer".into();
    let mut save = exported(&save);
    save.give(0, middle);
    assert_eq!([0, 1].map(|seat| save.band.name(seat)), ["Duchess", "Newcomer"]);
    save.give(1, first);
    save.give(2, other);
    assert_eq!([0, 1, 2].map(|seat| save.band.name(seat)), ["Duchess", "Mochi", "Newcomer"]);
}
