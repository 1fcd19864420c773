//! The skill rating as simulated players earn it, and the profile's screen.

use std::fs;

use toebeats::platform::{Device, host};
use toebeats::progress::history::{HISTORY_FILE, History, Play, Profile};
use toebeats::progress::{Letter, Run, Save, Skill, Terms, merit};
use toebeats::render::{Surface, vec2};
use toebeats::round::{Input, Modifiers, Pattern, Rate, Replay, Report, Rules, Sheet};
use toebeats::services::suggestions::Reason;

use crate::album::album;
use crate::console::{Console, DEVICES, phone};
use crate::history::play_with;
use crate::kit::*;
use crate::level::{STAIRS, figure};
use crate::library::put;
use crate::players::{FLAWLESS, Player};

/// Each level beyond its own adds 40% to its σ, and drops a further tenth of the notes.
fn player_of(skill: f64, sheet: &Sheet) -> Player {
    let strain = (f64::from(sheet.level()) / 10.0 - skill).max(0.0);
    Player { late_ms: 0.0, sigma_ms: 35.0 * (1.0 + 0.4 * strain), dropped: 0.02 + 0.1 * strain }
}

fn report_of(sheet: &Sheet, rules: Rules, inputs: Vec<Input>) -> Report {
    Replay { modifiers: sheet.modifiers(), ..replay(rules, ms(0), inputs) }.score(sheet.clone())
}

fn finish(save: &mut Save, sheet: &Sheet, player: &Player, seed: u64) {
    save.finish(&Run::of(sheet, &report_of(sheet, Rules::Stage, player.inputs(sheet, seed))), 20_000);
}

#[test]
fn the_rating_follows_a_player_who_improves_and_not_one_who_only_plays_on() {
    let (sheets, mut random): (Vec<_>, _) =
        (album().iter().map(|(_, written)| written.sheet()).collect(), fastrand::Rng::with_seed(5));
    let mut ratings = |skills: [f64; 3]| {
        let mut save = Save::default();
        skills.map(|skill| {
            let near = |sheet: &&Sheet| (f64::from(sheet.level()) / 10.0 - skill).abs() <= 1.0;
            let near: Vec<_> = sheets.iter().filter(near).collect();
            for _ in 0..25 {
                let sheet = near[random.usize(..near.len())];
                finish(&mut save, sheet, &player_of(skill, sheet), random.u64(..));
            }
            f64::from(save.skill.rating()) / 100.0
        })
    };
    let (growing, steady) = (ratings([2.0, 4.0, 6.0]), ratings([4.0; 3]));
    println!("ratings after 25, 50 and 75 plays: {growing:?} for skills of 2, 4 and 6, and {steady:?} for 4");
    assert!(growing.iter().zip([2.0, 4.0, 6.0]).all(|(rating, skill)| (rating - skill).abs() < 0.5));
    assert!(steady[2] - steady[0] < 0.3 && (steady[2] - 4.0).abs() < 0.5);
}

#[test]
fn grinding_one_chart_or_every_easy_one_leads_nowhere() {
    let (mut save, sheets) = (Save::default(), album().into_iter().map(|(_, written)| written.sheet()));
    let easy: Vec<_> = sheets.filter(|sheet| sheet.level() <= 15).collect();
    finish(&mut save, &easy[0], &FLAWLESS, 0);
    let first = save.skill.rating();
    for seed in 0..20 {
        finish(&mut save, &easy[0], &FLAWLESS, seed);
    }
    assert!(first > 0 && save.skill.rating() == first);
    for sheet in &easy {
        finish(&mut save, sheet, &FLAWLESS, 0);
    }
    assert!((130..=180).contains(&save.skill.rating()), "{}", save.skill.rating());
}

#[test]
fn a_rate_counts_and_an_eased_short_or_failed_run_counts_less() {
    let long = (0..120).fold(chart(), |written, at| {
        written.hold((at % 3) as u8, 500 * at, 500 * at + 250).tap(2, 500 * at + 375)
    });
    let rating = |written: &Written, modifiers, player: &Player| {
        let mut save = Save::default();
        finish(&mut save, &written.sheet().modified(modifiers), player, 1);
        save.skill.reach()
    };
    let at = |factor| {
        rating(&long, Modifiers { rate: Rate::of(factor), ..Modifiers::default() }, &FLAWLESS).unwrap()
    };
    assert!(at(0.7) < at(1.0) * 3 / 4 && at(1.5) > at(1.0) * 7 / 5);
    assert!(
        rating(&long, Modifiers { no_holds: true, ..Modifiers::default() }, &FLAWLESS).unwrap()
            < at(1.0) * 4 / 5
    );
    assert_eq!(rating(&long, Modifiers::default(), &Player { dropped: 0.4, ..FLAWLESS }), None);
    let terms = Terms::default();
    let without_mines = Terms { modifiers: Modifiers { no_mines: true, ..terms.modifiers }, ..terms };
    let merits =
        [(1.0, terms), (1.0, without_mines), (0.1, terms)].map(|(size, terms)| merit(50, size, 0.94, terms));
    assert_eq!(merits, [500, 450, 50]);
}

#[test]
fn the_same_hands_are_worth_about_the_same_under_any_rules() {
    let sheet =
        album().into_iter().find(|(name, _)| name.ends_with("fur-elise/hard.json")).unwrap().1.sheet();
    for sigma_ms in [15.0, 30.0, 45.0] {
        let inputs = Player { sigma_ms, ..FLAWLESS }.inputs(&sheet, 2);
        let merits = Rules::NAMED.map(|(_, rules)| {
            merit(100, 1.0, report_of(&sheet, rules, inputs.clone()).accuracy, rules.into())
        });
        assert!(merits.iter().all(|merit| merit.abs_diff(merits[0]) < 100), "{sigma_ms}: {merits:?}");
    }
}

#[test]
fn skills_merge_alike_in_either_order() {
    let mut random = fastrand::Rng::with_seed(7);
    let (mut all, mut parts) = (Skill::default(), [Skill::default(), Skill::default()]);
    for _ in 0..300 {
        let (hash, merit) = (random.u8(..60).to_string(), random.u32(..12));
        all.note(&hash, merit);
        parts[random.usize(..2)].note(&hash, merit);
    }
    for [mut one, other] in [parts.clone(), [parts[1].clone(), parts[0].clone()]] {
        one.merge(&other);
        assert_eq!(one, all);
    }
}

/// The album's Hard charts, by one who is 12 ms late in the last lane and drops every fourth note of a pattern.
fn plays_of_one_weak_at(weakness: Pattern) -> Vec<Play> {
    let play = |(_, written): &(&str, Written)| {
        let sheet = written.sheet();
        let inputs = Player { sigma_ms: 20.0, ..FLAWLESS }.inputs(&sheet, sheet.notes().len() as u64);
        let lagging = inputs.into_iter().map(|input| later(input, ms(if input.lane == 2 { 12 } else { 0 })));
        let mut report = report_of(&sheet, Rules::Stage, lagging.collect());
        let weak = report.notes.iter_mut().zip(sheet.settings()).filter(|(_, setting)| setting.is(weakness));
        for (note, _) in weak.step_by(4) {
            note.grade = toebeats::round::Grade::Miss;
        }
        Play::of(&written.0, &sheet, &report)
    };
    album().iter().filter(|(name, _)| name.ends_with("hard.json")).step_by(2).map(play).collect()
}

#[test]
fn the_profile_finds_a_weak_pattern_and_a_late_lane_and_suggestions_follow() {
    let mut console = Console::new(phone(), Device::Keys);
    console.list(&console.home.path().join("charts"));
    let near = album().into_iter().find(|(name, _)| name.ends_with("habanyara/hard.json")).unwrap().1;
    play_with(
        &mut console.game.services,
        &near,
        &Player { dropped: 0.01, ..FLAWLESS },
        Modifiers::default(),
        1,
    );
    let services = &console.game.services;
    let reach = services.save().skill.reach().unwrap();
    for weakness in [Pattern::Chord, Pattern::Jack, Pattern::Stream] {
        let profile = Profile::of(&plays_of_one_weak_at(weakness));
        assert_eq!(profile.extremes().unwrap()[0].pattern, weakness);
        let [lanes] = &profile.timings[..] else { panic!("{profile:?}") };
        for (lane, lag) in lanes.iter().zip([0.0, 0.0, 12.0]) {
            assert!((lane.mean_ms - lag).abs() < 2.0 && (lane.deviation_ms - 20.0).abs() < 2.0, "{lanes:?}");
        }
        let (suggestions, mut reasons) = (services.suggestions(&profile, 20_000), [0; 4]);
        let mut songs: Vec<_> =
            suggestions.iter().map(|it| &services.library.song_of(it.chart).unwrap().title).collect();
        songs.sort();
        assert!(songs.windows(2).all(|pair| pair[0] != pair[1]));
        for suggestion in suggestions {
            let summary = services.library.summary(suggestion.chart).unwrap();
            let (kind, holds) = match suggestion.reason {
                Reason::Weakness { pattern, .. } => {
                    (0, pattern == weakness && summary.patterns[weakness as usize] >= 8)
                }
                Reason::StepUp => (1, (reach..reach * 6 / 5).contains(&(10 * summary.level))),
                Reason::NearMiss { letter, .. } => {
                    (2, letter == Letter::SS && summary.hash == near.sheet().content_hash())
                }
                Reason::Unplayed | Reason::Start => (3, 10 * summary.level <= reach),
            };
            assert!(holds, "{suggestion:?}");
            reasons[kind] += 1;
        }
        assert_eq!(reasons, [2, 2, 1, 2]);
    }
}

fn open_profile(console: &mut Console, words: &str) {
    console.press("Profile");
    console.wait_for(|console| console.says(words));
}

#[test]
fn bests_from_before_the_history_give_a_rating_and_no_plays() {
    let mut console = Console::new(phone(), Device::Touch);
    console.list(&console.home.path().join("charts"));
    let mut played = Save::default();
    for (_, written) in album().iter().filter(|(name, _)| name.ends_with("medium.json")).take(5) {
        finish(&mut played, &written.sheet(), &Player { sigma_ms: 40.0, ..FLAWLESS }, 1);
    }
    let records = played.records.clone();
    console.change(move |save| save.records.clone_from(&records));
    open_profile(&mut console, "Pass 11 more charts");
    assert_eq!(console.save().skill, played.skill);
    assert!(console.says("Two shows make a line") && !console.home.path().join(HISTORY_FILE).exists());
}

#[test]
fn from_a_blank_profile_a_song_is_played_listed_and_played_again_on_any_device() {
    for device in DEVICES {
        let mut console = Console::new(phone(), device);
        let mut written = chart().tap(0, 0).tap(1, 500).tap(2, 30_000);
        (written.0.title, written.0.difficulty) = ("Aardvark".into(), Some("Easy".into()));
        put(console.home.path(), "charts/aardvark.json", written.0.to_json());
        console.list(&console.home.path().join("charts"));
        open_profile(&mut console, "A blank page");
        console.press("Up next");
        console.press(&console.label_from("Aardvark, Easy"));
        console.wait_for(|console| console.speaker.playing.is_some());
        console.finish(&console.events(&FLAWLESS.inputs(&written.sheet(), 0)));
        console.wait(1500);
        console.go_back();
        console.press("History");
        let row = console.label_from("Aardvark, Easy");
        assert!(row.contains("100%, grade SS. Today"), "{row}");
        console.press(&row);
        console.wait_for(|console| console.speaker.playing.is_some());
    }
}

#[test]
fn a_screen_reader_is_told_the_plots_and_the_list_on_any_screen() {
    for size in [vec2(320.0, 480.0), vec2(844.0, 390.0), vec2(1600.0, 900.0)] {
        let mut console = Console::new(Surface::new(size, 1.0), Device::Mouse);
        let log = fs::read_to_string(project("tests/fixtures/history-1.jsonl")).unwrap();
        put(console.home.path(), HISTORY_FILE, log + "{\"id\":\"cut sho");
        open_profile(
            &mut console,
            "Over 3 shows, from 29 Feb 2024 to 1 Jan 2025, your rating went from 0.85 to 3.16.",
        );
        assert!(
            console.says("Streams: rating") && console.says("Lane 2: -2 ms from the beat, give or take 12.")
        );
        console.press("4 lanes");
        assert!(console.says("Lane 3: +7 ms from the beat"));
        console.press("Week");
        assert!(console.says("Two shows make a line"));
        console.press("History");
        assert!(console.says("1 line of history.jsonl is damaged"));
        console.press(&console.label_from("猫の歌, level 8.8 · Random"));
        assert!(console.told("not in your library"));
    }
}

#[test]
fn a_long_history_draws_no_more_than_a_short_one() {
    let quads = |plays: u32| {
        let (mut console, sheet) = (Console::new(phone(), Device::Touch), figure(STAIRS, &[5000]).sheet());
        let play = Play::of(&chart().0, &sheet, &report_of(&sheet, Rules::Stage, FLAWLESS.inputs(&sheet, 0)));
        let line = |at: u32| {
            Play { id: at.to_string(), at: at.into(), day: host::today(), rating: at, ..play.clone() }
                .to_line()
        };
        let log: String = (0..plays).map(line).collect();
        assert_eq!(History::read(log.as_bytes()).plays.len(), plays as usize);
        put(console.home.path(), HISTORY_FILE, log);
        open_profile(&mut console, "your rating went");
        let plots = console.game.canvas.quads().len();
        console.press("History");
        plots + console.game.canvas.quads().len()
    };
    assert!(quads(3000) < quads(300) * 11 / 10);
}
