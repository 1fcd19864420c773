//! Near copies and programs' runs get no rank, and honest players do.

use fastrand::Rng;
use toebeats::protocol::wire::Bills;
use toebeats::round::Sheet;
use toebeats::server::database;
use toebeats::server::trace::Trace;

use super::operator::{assert_sound, restored};
use crate::command_line::run;

use super::hands::*;
use super::*;

const NOTES: usize = 100;

/// With the host's run.
pub fn long_club(random: &mut Rng) -> (Club, Errors) {
    let (mut club, errors) = (Club::open(""), USUAL.play(NOTES, random));
    club.show = club.server.publish(&club.host, &chart_of(NOTES).to_json(), &replay_of(&errors).to_json());
    (club, errors)
}

impl Club {
    #[track_caller]
    fn bars(&self, who: &Joined, replay: &Replay, why: &str) {
        let verdict = self.play(who, replay);
        let says_why = verdict.reason.as_ref().is_some_and(|reason| reason.contains(why));
        assert!(says_why && !verdict.ranked && verdict.coins == 0, "{verdict:?}");
    }

    fn replay_by(&self, player: &str) -> Replay {
        let reply = self.at_show("GET", &format!("/replays/{player}"), &self.host, "");
        Replay::read(&reply.body, &chart_of(NOTES)).unwrap().0
    }
}

fn with_one_input_moved(mut replay: Replay) -> Replay {
    replay.inputs[40].time += ms(9);
    replay
}

#[test]
fn honest_players_are_neither_too_steady_nor_like_each_other() {
    let (sheet, mut random) = (Sheet::new(&chart_of(NOTES)), Rng::with_seed(1));
    for (name, hands) in HONEST {
        let mut traces: Vec<Trace> = Vec::new();
        for _ in 0..120 {
            let trace = Trace::of(&replay_of(&hands.play(NOTES, &mut random)).score(sheet.clone())).unwrap();
            assert!(!trace.is_too_steady() && !traces.iter().any(|other| trace.is_near(other)), "{name}");
            traces.push(trace);
        }
    }
}

#[test]
fn a_near_copy_of_any_entry_on_a_crowded_board_is_not_ranked() {
    let mut random = Rng::with_seed(2);
    let (club, hosts) = long_club(&mut random);
    let mut runs = vec![hosts];
    for number in 0..150 {
        runs.push([ACE, USUAL][number % 2].play(NOTES, &mut random));
        assert!(club.play(&club.server.join("Fan"), &replay_of(&runs[number + 1])).ranked);
    }
    let copycat = club.server.join("Copycat");
    for original in runs.iter().step_by(15) {
        for (_, disguise) in DISGUISES {
            club.bars(&copycat, &replay_of(&disguise.of(original, &mut random)), "near copy");
        }
        let mut padded = replay_of(original);
        padded.inputs.extend([press(1, 3_000), release(1, 3_010), drag(0, 5, 9_000)]);
        club.bars(&copycat, &padded, "near copy");
    }
    assert_eq!(club.board().players, 151);
}

#[test]
fn a_run_is_its_players_on_every_show_of_its_chart_and_after_they_have_bettered_it() {
    let mut random = Rng::with_seed(3);
    let (mut club, hosts) = long_club(&mut random);
    let [ace, copycat] = ["Ace", "Copycat"].map(|name| club.server.join(name));
    let copy = with_one_input_moved(replay_of(&hosts));
    assert!(club.play(&club.host, &replay_of(&ACE.play(NOTES, &mut random))).ranked);
    let body = format!(r#"{{"chart":{},"replay":{}}}"#, chart_of(NOTES).to_json(), copy.to_json());
    club.server.ask("POST /api/shows", &copycat.token, body).is_refusal(422, "near copy");
    let aces = replay_of(&ACE.play(NOTES, &mut random));
    club.show = club.server.publish(&ace, &chart_of(NOTES).to_json(), &aces.to_json());
    club.bars(&copycat, &copy, "near copy");
    assert!(club.play(&club.host, &replay_of(&hosts)).ranked && club.play(&ace, &aces).ranked);
}

#[test]
fn autoplay_with_jitter_is_not_ranked() {
    let mut random = Rng::with_seed(4);
    let (club, _) = long_club(&mut random);
    let (bot, flawless) = (club.server.join("Bot"), vec![Some(0.0); NOTES]);
    let jitter = Disguise { jitter_ms: 3.0, ..PLAIN };
    for disguise in [jitter, Disguise { shift_ms: 20.0, moved: 2, dropped: 5, ..jitter }, DISGUISES[0].1] {
        club.bars(&bot, &replay_of(&disguise.of(&flawless, &mut random)), "steadier than a person");
    }
    let bell_shaped = Hands { sigma_ms: 3.0, ..ACE }.play(NOTES, &mut random);
    club.bars(&bot, &replay_of(&bell_shaped), "steadier than a person");
    assert_eq!(club.names(), ["Hostess"]);
}

#[test]
fn a_banned_player_deletes_themselves_and_their_runs_stay_off_the_board() {
    let mut random = Rng::with_seed(5);
    let (club, _) = long_club(&mut random);
    let (troll, replay) = (club.server.join("Troll"), replay_of(&ACE.play(NOTES, &mut random)));
    assert!(club.play(&troll, &replay).ranked);
    club.comment(&troll, "Hiss");
    run(club.home.path(), &format!("club ban {}", troll.id));
    club.server.ask("PUT /api/me", &troll.token, object("name", "Angel")).is_refusal(403, "banned");
    assert_eq!(club.server.ask("DELETE /api/me", &troll.token, "").status, 200);
    club.server.ask("GET /api/me", &troll.token, "").is_refusal(401, "does not know");
    assert!(run(club.home.path(), &format!("club unban {}", troll.id)).2.contains("no such player"));

    let reborn = club.server.join("Angel");
    club.bars(&reborn, &replay, "copy");
    club.bars(&reborn, &with_one_input_moved(replay), "near copy");
    assert_eq!((club.names(), club.comments()), (vec!["Hostess".into()], vec![]));
    assert_sound(&club.home);
}

/// Both hold one board, on which the first release has ranked a program's run and a near copy of the host's.
#[test]
fn stored_entries_stay_and_near_copies_of_them_are_known() {
    let mut tables = Vec::new();
    for fixture in ["club-1-long.sqlite", "club-2.sqlite"] {
        let (server, home) = restored(&project("tests/fixtures").join(fixture));
        let (show, host) = (server.get::<Bills>("shows").shows.remove(0).id, server.join("Newcomer"));
        let club = Club { server, home, host, show };
        let board = club.board();
        assert_eq!(club.names(), ["Bot", "Ace", "Hostess", "Copycat"]);
        for entry in &board.entries {
            let replay = club.replay_by(&entry.player);
            assert_eq!(replay.score(Sheet::new(&chart_of(NOTES))).score, entry.score);
            club.bars(
                &club.host,
                &with_one_input_moved(replay),
                if entry.name == "Bot" { "steadier" } else { "near copy" },
            );
        }
        assert_eq!(club.board(), board);
        assert_sound(&club.home);
        let base = database::open(&club.home.path().join("club/club.sqlite")).unwrap();
        let sql =
            "SELECT group_concat(concat_ws(' ', play, chart, key0, key3, key7, hex(errors))) FROM traces";
        tables.push(base.query_row(sql, [], |row| row.get::<_, String>(0)).unwrap());
    }
    assert_eq!(tables[0], tables[1], "traces are no longer made as the stored ones were");
}
