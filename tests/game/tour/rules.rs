//! The tour's route, goals, duels and save, with no screen.

use std::collections::BTreeSet;
use std::fs;

use toebeats::art::catalogue::PLACES;
use toebeats::concert::Skill;
use toebeats::progress::boxes::TIERS;
use toebeats::progress::lineup::Lineup;
use toebeats::progress::tour::{Aim, STAR_PRIZES, STOPS, Scene};
use toebeats::progress::{Export, Item, Shelf};
use toebeats::screens::tour::script::{Speaker, read_line};

use super::*;
use crate::players::Player;

fn through_a_file(save: &Save) -> Save {
    Export::read(Export { save: save.clone(), ..Export::default() }.to_json().as_bytes()).unwrap().save
}

#[test]
fn the_route_has_each_place_and_each_song_once_and_all_that_it_names_exists() {
    assert_eq!(
        BTreeSet::from_iter(STOPS.iter().map(|stop| stop.place)),
        PLACES.iter().map(|place| place.id).collect()
    );
    let songs = Vec::from_iter(Leg::all_of(0).flat_map(Leg::gigs).map(Gig::song));
    assert_eq!((songs.len(), BTreeSet::from_iter(&songs)), (27, bundled::SONG_IDS.iter().collect()));
    let mut prizes = Vec::from_iter(STAR_PRIZES.map(|(_, id)| Item::of_id(id).expect(id)));
    for leg in Leg::all() {
        let stop = leg.stop();
        assert_eq!((leg.venue().place.id, leg.venue().look.id), (stop.place, stop.looks[leg.lap]));
        assert!((2..=3).contains(&stop.songs.len()) && leg.prizes().len() == 2 - leg.lap, "{}", stop.place);
        let member = stop.rival.member();
        assert_eq!(
            (Item::Cat(member.cat).id().as_str(), member.worn.iter().flatten().count()),
            (stop.rival.cat, 2)
        );
        prizes.extend(leg.prizes());
    }
    assert!(prizes.iter().all(|prize| !prize.is_starter()));
    assert_eq!(BTreeSet::from_iter(prizes.iter().map(|prize| prize.id())).len(), prizes.len());
    assert_eq!(STAR_PRIZES.last().unwrap().0 as usize, 3 * Gig::all().count());
}

#[test]
fn every_line_of_the_story_is_read_and_a_cats_name_stays_text() {
    let mut band = Lineup::default();
    band.seat(0).name = "%drummer: x".into();
    let mut speakers = Vec::new();
    for scene in Leg::all().flat_map(|leg| [Scene::Arrival(leg), Scene::Farewell(leg)]) {
        let is_silent = matches!(scene, Scene::Farewell(leg) if leg.lap == 1 && !leg.is_last());
        assert_eq!(scene.script().is_empty(), is_silent, "{scene:?}");
        for text in scene.script().lines() {
            let line = read_line(text, &Lineup::default()).expect(text);
            assert!(!line.words.contains('%') && line.words.chars().count() <= 100, "{text}");
            speakers.push(line.speaker);
        }
    }
    assert!([0, 1, 2].iter().all(|&seat| speakers.contains(&Speaker::Seat(seat))));
    assert_eq!(
        read_line("rival: 5% of %singer, %drummer!", &band).unwrap().words,
        "5% of %drummer: x, Biscuit!"
    );
}

#[test]
fn a_flawless_round_meets_every_goal_on_each_chart_where_it_counts_and_an_idle_one_meets_none() {
    let mut aims = BTreeSet::new();
    for (gig, difficulty) in Gig::all().flat_map(|gig| Difficulty::ALL.map(|difficulty| (gig, difficulty))) {
        let (mut save, booking) = (Save::default(), Save::default().tour.book(gig, difficulty));
        if difficulty == Difficulty::Easy {
            play(&mut save, booking, |_| Vec::new());
            assert_eq!((save.tour.stars(), save.tour.failures(gig)), (0, 1));
        }
        let (review, _) = play(&mut save, booking, autoplay);
        for (goal, (count, is_new)) in booking.goals.into_iter().zip(review.goals) {
            assert_eq!(is_new, difficulty >= goal.least, "{} {difficulty:?}: {goal} {count:?}", gig.song());
            assert!(count.is_none_or(|count| count.of > 0), "{}: {goal} asks for nothing", gig.song());
            aims.insert(format!("{:?}", std::mem::discriminant(&goal.aim)));
        }
    }
    assert_eq!(aims.len(), 14);
}

#[test]
fn each_goal_fails_by_its_own_fault() {
    let gig = Gig { leg: leg(1), index: 0 };
    let sheet = sheet_of(gig, Difficulty::Easy);
    let without = |skipped: &dyn Fn(usize) -> bool| {
        let mut inputs = autoplay(&sheet);
        inputs.retain(|input| {
            !sheet
                .notes()
                .iter()
                .enumerate()
                .any(|(at, note)| skipped(at) && (note.time, note.lane) == (input.time, input.lane))
        });
        play(&mut Save::default(), Save::default().tour.book(gig, Difficulty::Easy), |_| inputs).1
    };
    let meets = |aim, feats: &Feats| {
        toebeats::progress::tour::Goal { aim, least: Difficulty::Easy }.is_met(feats, Difficulty::Easy)
    };
    let [hold, slide] =
        [Skill::Hold, Skill::Slide].map(|skill| without(&|at| Some(at) == skill.first_in(&sheet)));
    assert!(!meets(Aim::EveryHold, &hold) && meets(Aim::EverySlide, &hold));
    assert!(meets(Aim::EveryHold, &slide) && !meets(Aim::EverySlide, &slide));
    assert!(
        meets(Aim::MostMisses(1), &slide)
            && !meets(Aim::MostMisses(0), &slide)
            && !meets(Aim::FullCombo, &slide)
    );
    let (lapse, patchy) = (without(&|at| (50..58).contains(&at)), without(&|at| at % 4 == 3));
    assert!(lapse.passed && !meets(Aim::CrowdAboveHalf, &lapse) && meets(Aim::CrowdAboveHalf, &slide));
    assert!(
        patchy.passed
            && !meets(Aim::Fevers(1), &patchy)
            && !meets(Aim::Combo(4), &patchy)
            && meets(Aim::Combo(3), &patchy)
    );
    let choruses = SONGS[gig.song()].programme.stretches_of(toebeats::concert::Mood::Chorus).len();
    assert_eq!(without(&|_| false).fevers as usize, choruses);
}

#[test]
fn on_easy_and_medium_holds_slides_returns_and_chords_come_in_one_at_a_time() {
    for difficulty in [Difficulty::Easy, Difficulty::Medium] {
        let mut known = Vec::new();
        for gig in Leg::all_of(0).flat_map(Leg::gigs) {
            let sheet = sheet_of(gig, difficulty);
            let new = Vec::from_iter(
                Skill::ALL.into_iter().filter(|it| it.first_in(&sheet).is_some() && !known.contains(it)),
            );
            assert!(new.len() <= 1, "{} {difficulty:?} brings {new:?}", gig.song());
            known.extend(new);
        }
        assert_eq!(known, Skill::ALL);
    }
}

#[test]
fn a_rival_answers_and_a_boss_takes_turns_in_which_the_player_has_no_notes() {
    for leg in Leg::all_of(0) {
        let (gig, is_boss) = (leg.duel(), leg.stop().rival.throne.is_some());
        let (Programme { rival, calls, parts, .. }, id) = (&SONGS[gig.song()].programme, gig.song());
        let usual = Score::Bundled(id.into()).read().unwrap();
        assert!(
            rival.len() >= 30 && Arrangement::of(&usual).programme.rival.is_empty(),
            "{id}: {}",
            rival.len()
        );
        assert_eq!(
            (calls.len() >= 4, calls.is_empty(), usual.is_boss()),
            (is_boss, !is_boss, is_boss),
            "{id}"
        );
        let sheet = sheet_of(gig, Difficulty::Easy);
        for call in calls {
            let (inside, answer) =
                (call.start..call.end - ms(20), call.end - ms(20)..call.end + (call.end - call.start));
            assert!(
                rival.iter().any(|stroke| inside.contains(&stroke.time)),
                "{id}: a silent call at {call:?}"
            );
            assert!(!parts[0].iter().any(|stroke| inside.contains(&stroke.time)), "{id} {call:?}");
            assert!(
                !sheet.any_begins_within(inside.start, inside.end)
                    && sheet.any_begins_within(answer.start, answer.end),
                "{id} {call:?}"
            );
        }
        let arrangement = Arrangement::of(&usual.into_duel());
        assert_eq!(Arrangement::decode(&arrangement.encode()), Some(arrangement));
    }
}

#[test]
fn a_duel_waits_for_its_stop_is_won_by_accuracy_tires_its_rival_and_brings_the_prize() {
    let (mut save, duel) = (Save::default(), leg(11).duel());
    advance(&mut save, Due::Scene(Scene::Arrival(leg(11))));
    assert!(!save.tour.is_open(duel) && save.tour.is_open(Gig { index: 0, ..duel }));
    advance(&mut save, Due::Gig(duel));
    let mut marks = Vec::new();
    while !save.tour.is_cleared(duel) {
        assert!(leg(11).prizes().iter().all(|&prize| !save.owns(prize)));
        let booking = save.tour.book(duel, Difficulty::Easy);
        marks.push(booking.to_beat().unwrap());
        let (review, feats) = play(&mut save, booking, |sheet| {
            Player { late_ms: -90.0, sigma_ms: 25.0, dropped: 0.0 }.inputs(sheet, 1)
        });
        assert!(
            feats.passed
                && review.clears == (feats.accuracy * 100.0 >= f64::from(booking.to_beat().unwrap()))
        );
    }
    assert_eq!(marks[..3], [91, 88, 85]);
    assert!(
        leg(11).prizes().iter().all(|&prize| save.owns(prize))
            && save.name_of(STOPS[11].rival.cat) == "Dusty"
    );
    assert_eq!(
        (save.tour.due(), save.tour.leg()),
        (Some(Due::Scene(Scene::Farewell(leg(11)))), Leg { lap: 1, index: 0 })
    );
}

#[test]
fn no_box_holds_a_prize_of_the_tour() {
    let mut save = Save::default();
    let prizes = Vec::from_iter(Leg::all().flat_map(Leg::prizes));
    save.found = Shelf::ALL
        .into_iter()
        .flat_map(Shelf::items)
        .filter(|it| !prizes.contains(it))
        .map(|it| (it.id(), 1))
        .collect();
    save.earn(10_000);
    assert!(TIERS.iter().all(|tier| save.open_box(tier, 1).is_none()));
}

#[test]
fn a_save_of_the_release_enters_with_its_stars_and_still_has_its_duels_to_win() {
    let hash_of = |name: &str| {
        let lines = fs::read_to_string(project("tests/fixtures/released-charts.txt")).unwrap();
        lines.lines().find_map(|line| line.strip_prefix(name)).unwrap().trim().to_owned()
    };
    let released = |bests: &[(String, &str, f64)]| {
        let best = |(name, rules, accuracy): &(String, &str, f64)| {
            format!(r#""{}-{rules}": {{"accuracy": {accuracy}}}"#, hash_of(name))
        };
        let records = Vec::from_iter(bests.iter().map(best)).join(",");
        Export::read(format!(r#"{{"toebeats_save": 1, "records": {{{records}}}}}"#).as_bytes()).unwrap().save
    };
    let save = released(&[
        ("sunbeam-loaf/easy.json".into(), "stage", 0.8),
        ("sunbeam-loaf/hard.json".into(), "precise", 0.9),
        ("red-dot-disco/insane.json".into(), "stage", 0.97),
        ("ships-cat/easy.json".into(), "stage", 0.5),
    ]);
    let (loaf, disco) = (Gig { leg: leg(2), index: 0 }, leg(4).duel());
    assert_eq!((save.tour.stars(), save.tour.met_goals(loaf)), (5, [true, true, false]));
    assert!(save.tour.is_cleared(loaf) && !save.tour.is_cleared(disco));
    assert_eq!(through_a_file(&save).tour, save.tour);
    for line in fs::read_to_string(project("tests/fixtures/released-charts.txt")).unwrap().lines().take(36) {
        assert_eq!(
            released(&[(line.split(' ').next().unwrap().into(), "stage", 1.0)]).tour.stars(),
            3,
            "{line}"
        );
    }
}

#[test]
fn a_save_with_a_tour_opens_whole() {
    let save = Export::read(&fs::read(project("tests/fixtures/save-1-tour.json")).unwrap()).unwrap().save;
    assert_eq!((save.tour.stars(), save.tour.due()), (5, Some(Due::Gig(leg(0).duel()))));
    assert_eq!(save.tour.book(leg(0).duel(), Difficulty::Easy).to_beat(), Some(75));
    assert!(save.tour.knows(Skill::Hold) && !save.tour.knows(Skill::Slide));
    assert_eq!(save.form.suggest([10, 20, 32, 45], 75), Difficulty::Medium);
    assert_eq!(save.daily_best(toebeats::progress::Daily { day: 20_816 }), Some(0.91));
    let bond = save.bond("cat/persian/cream/blue");
    assert_eq!(
        (bond.shows(), bond.posture().name(), bond.finest.unwrap().title.as_str()),
        (3, "Wave", "Ode to Toy")
    );
}

#[test]
fn two_devices_tours_merge_in_either_order_and_lose_nothing() {
    let part = |save: &Save| {
        let bonds = Vec::from_iter(
            save.band
                .names()
                .map(|(cat, _)| save.bond(cat))
                .map(|it| (it.shows(), it.first, it.latest, it.finest)),
        );
        format!("{:?}", (&save.tour, save.form, save.coins, &save.found, bonds))
    };
    let merged = |ours: &Save, theirs: &Save| {
        let mut both = ours.clone();
        both.merge(&through_a_file(theirs), A_MONDAY);
        both
    };
    for seed in 0..6 {
        let mut random = fastrand::Rng::with_seed(seed);
        let [phone, desk] = ["phone", "desk"].map(|name| {
            let mut save = Save::default();
            save.device = name.into();
            for _ in 0..random.u8(4..20) {
                match save.tour.due().unwrap() {
                    Due::Scene(scene) => save.tour.see(scene),
                    Due::Gig(gig) => {
                        let (player, booking) = (
                            Player { late_ms: 0.0, sigma_ms: 30.0, dropped: 0.3 * random.f64().powi(3) },
                            save.tour.book(gig, Difficulty::Easy),
                        );
                        play(&mut save, booking, |sheet| player.inputs(sheet, random.u64(..)));
                    }
                }
            }
            save
        });
        let both = merged(&phone, &desk);
        assert_eq!(part(&both), part(&merged(&desk, &phone)), "seed {seed}");
        assert_eq!(part(&both), part(&merged(&both, &desk)), "seed {seed}");
        for gig in Gig::all() {
            let [ours, theirs] = [&phone, &desk].map(|save| save.tour.met_goals(gig));
            assert_eq!(both.tour.met_goals(gig), [0, 1, 2].map(|goal| ours[goal] || theirs[goal]));
        }
        let shows = |save: &Save| save.bond(save.band.names().next().unwrap().0).shows();
        assert_eq!(
            (both.tour.leg(), shows(&both)),
            (phone.tour.leg().max(desk.tour.leg()), shows(&phone) + shows(&desk))
        );
        let due = STAR_PRIZES.iter().filter(|(stars, _)| *stars <= both.tour.stars());
        assert!(due.map(|(_, id)| Item::of_id(id).unwrap()).all(|prize| both.owns(prize)));
    }
}
