//! Simulated players on the whole tour. `cargo test tour::simulated -- --nocapture` prints how they fare.

use toebeats::concert::Skill;
use toebeats::progress::tour::Scene;

use super::*;
use crate::players::Player;

/// For the results, the loading and the lead-in, and for reading a line.
const BETWEEN_SONGS_SECONDS: f64 = 20.0;
const LINE_SECONDS: f64 = 3.0;

/// It starts at σ 45 ms with 5% dropped, on charts up to level 1.5, and all three improve with play. Each level
/// beyond its own costs it much, and a kind of note that it has not met costs it too.
fn newcomer(minutes: f64, level: u32, meets_something_new: bool) -> Player {
    let rust = (-minutes / 45.0).exp();
    let strain = (f64::from(level) / 10.0 - (1.5 + minutes / 30.0)).max(0.0);
    Player {
        late_ms: 0.0,
        sigma_ms: (25.0 + 20.0 * rust) * (1.0 + 0.4 * strain),
        dropped: 0.015 + 0.035 * rust + 0.1 * strain + if meets_something_new { 0.04 } else { 0.0 },
    }
}

#[derive(Debug, Default)]
struct Journey {
    minutes: f64,
    rounds: u32,
    most_tries: u32,
    /// The most minutes with no new scene, prize or kind of note. A new song does not count.
    longest_lull: f64,
    most_new_skills: usize,
    rounds_by_difficulty: [u32; 4],
    stars: u32,
}

/// It plays what is due, takes what is suggested, retries, and takes the easier chart when that is offered.
fn journey(seed: u64, pace_of_learning: f64) -> Journey {
    let (mut save, mut random) = (Save::default(), fastrand::Rng::with_seed(seed));
    let (mut journey, mut last_news, mut played) = (Journey::default(), 0.0, 0.0);
    while let Some(due) =
        save.tour.due().filter(|&due| due != Due::Scene(Scene::Arrival(Leg { lap: 1, index: 0 })))
    {
        let gig = match due {
            Due::Gig(gig) => gig,
            Due::Scene(scene) => {
                save.tour.see(scene);
                journey.longest_lull = journey.longest_lull.max(journey.minutes - last_news);
                journey.minutes += scene.script().lines().count() as f64 * LINE_SECONDS / 60.0;
                last_news = journey.minutes;
                continue;
            }
        };
        let (levels, first_goal) = (SONGS[gig.song()].levels, save.tour.book(gig, Difficulty::Easy).goals[0]);
        let mut difficulty = save.form.suggest(levels, first_goal.aim.percent().unwrap_or(75));
        for tries in 1..=20 {
            let (sheet, booking) = (sheet_of(gig, difficulty), save.tour.book(gig, difficulty));
            let new = Skill::ALL
                .into_iter()
                .filter(|&it| it.first_in(&sheet).is_some() && !save.tour.knows(it))
                .count();
            let player = newcomer(pace_of_learning * played, levels[difficulty as usize], new > 0);
            let (review, _) = play(&mut save, booking, |sheet| player.inputs(sheet, random.u64(..)));
            played += sheet.end().seconds() / 60.0;
            journey.minutes += (sheet.end().seconds() + BETWEEN_SONGS_SECONDS) / 60.0;
            if new > 0 || !review.prizes.is_empty() {
                journey.longest_lull = journey.longest_lull.max(journey.minutes - last_news);
                last_news = journey.minutes;
            }
            journey.rounds += 1;
            journey.rounds_by_difficulty[difficulty as usize] += 1;
            journey.most_tries = journey.most_tries.max(tries);
            journey.most_new_skills = journey.most_new_skills.max(new);
            if review.clears {
                break;
            } else if save.tour.failures(gig) >= 2 {
                difficulty = Difficulty::ALL[(difficulty as usize).saturating_sub(1)];
            }
        }
        assert!(save.tour.is_cleared(gig), "seed {seed} is stuck at {}", gig.song());
    }
    Journey { stars: save.tour.stars(), ..journey }
}

#[test]
fn a_newcomer_finishes_with_few_tries_no_grinding_and_news_every_ten_minutes() {
    for seed in 0..40 {
        let journey = journey(seed, 1.0);
        println!("{journey:.1?}");
        assert!(journey.most_tries <= 4 && journey.longest_lull <= 10.0, "seed {seed}: {journey:?}");
        assert!(
            journey.most_new_skills == 1 && journey.rounds_by_difficulty[1] > 3,
            "seed {seed}: {journey:?}"
        );
        // Stars are left to come back for, and none was needed.
        assert!((40..81).contains(&journey.stars), "seed {seed}: {journey:?}");
    }
}

#[test]
fn one_who_never_improves_meets_rivals_who_tire_and_still_finishes() {
    for seed in 0..10 {
        let journey = journey(seed, 0.0);
        println!("with no learning: {journey:.1?}");
        assert!(journey.rounds > 27 && journey.most_tries <= 7, "seed {seed}: {journey:?}");
    }
}

#[test]
fn an_expert_is_soon_on_insane_and_cannot_earn_all_of_the_second_tour_at_the_first_try() {
    let expert = Player { late_ms: 0.0, sigma_ms: 14.0, dropped: 0.002 };
    for seed in 0..10 {
        let (mut save, mut random, mut suggested) =
            (Save::default(), fastrand::Rng::with_seed(seed), Vec::new());
        for gig in Leg::all_of(0).take(2).flat_map(Leg::gigs) {
            suggested.push(save.form.suggest(SONGS[gig.song()].levels, 75));
            let booking = save.tour.book(gig, suggested[suggested.len() - 1]);
            play(&mut save, booking, |sheet| expert.inputs(sheet, random.u64(..)));
        }
        assert_eq!((suggested[0], suggested[3]), (Difficulty::Easy, Difficulty::Insane), "{suggested:?}");
        for gig in Leg::all_of(1).flat_map(Leg::gigs) {
            let booking = save.tour.book(gig, Difficulty::Insane);
            assert!(play(&mut save, booking, |sheet| expert.inputs(sheet, random.u64(..))).0.clears);
        }
        let stars = save.tour.stars_of(Leg::all_of(1).flat_map(Leg::gigs));
        println!("an expert's first tries: {} of {} stars", stars.done, stars.of);
        assert!(stars.done + 5 <= stars.of);
    }
}
