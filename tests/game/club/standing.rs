//! The album's boards and the song of the day's.

use toebeats::bundled;
use toebeats::chart::Chart;
use toebeats::progress::Daily;
use toebeats::protocol::standing::{StandingShow, daily_at};
use toebeats::protocol::wire::{Album, Bill, Bills, Today};
use toebeats::round::Sheet;
use toebeats::server::database::{self, plays};

use super::operator::assert_sound;
use super::*;

impl Club {
    fn chart(&self) -> Chart {
        toebeats::chart::read(&self.at_show("GET", "/chart", &self.host, "").body).unwrap().chart
    }
}

pub fn human_run(chart: &Chart, seed: u64) -> Replay {
    let inputs = Player { late_ms: 0.0, sigma_ms: 12.0, dropped: 0.0 }.inputs(&Sheet::new(chart), seed);
    replay(Rules::Stage, Micros::ZERO, inputs)
}

#[test]
fn every_bundled_chart_has_a_board_that_is_not_listed_pays_nothing_and_outlasts_a_restart() {
    let mut club = Club::open("");
    let mut album = club.server.get::<Album>("album").shows;
    assert_eq!(album.len(), bundled::CHARTS.len());
    for (song, shows) in bundled::SONG_IDS.iter().zip(album.chunks(4)) {
        let listed = shows.iter().map(|show| (show.song.as_str(), show.difficulty.as_str()));
        assert!(listed.eq(["Easy", "Medium", "Hard", "Insane"].map(|difficulty| (*song, difficulty))));
    }
    let bill: Bill = club.server.get(&format!("shows/{}", album[5].id));
    assert_eq!((bill.kind.as_str(), &bill.siblings[..]), ("album", &album[4..8]));
    for query in ["", "?sort=popular", "?q=o"] {
        assert_eq!(club.server.get::<Bills>(&format!("shows{query}")).shows.len(), 1);
    }

    club.show = album[0].id.clone();
    let fan = club.server.join("Fan");
    let verdict = club.play(&fan, &human_run(&club.chart(), 1));
    assert_eq!((verdict.rank, verdict.coins, club.inbox(&fan).visiting), (Some(1), 0, 0));
    club.comment(&fan, "A classic");
    club.at_show("DELETE", "", &fan, "").is_refusal(403, "only its host");
    assert_eq!(crate::command_line::run(club.home.path(), "club ban club").0, 1);

    club.server.process.kill().unwrap();
    club.server.process.wait().unwrap();
    club.server = Server::start(club.home.path(), "");
    assert_eq!((club.names(), club.comments().len()), (vec!["Fan".into()], 1));
    album[0].players = 1;
    assert_eq!(club.server.get::<Album>("album").shows, album);
    assert_sound(&club.home);
}

#[test]
fn the_song_of_the_day_has_its_twist_and_a_board_wherever_it_is_that_day() {
    let mut club = Club::open("");
    let today: Today = club.server.get("daily");
    assert!(today.id == today.shows[1].id && daily_at(toebeats::server::now()).day - today.day <= 1);
    for day in [today.day, today.day + 1] {
        let (daily, answer) =
            (Daily { day }, club.server.get::<Today>(&format!("daily?day={day}&difficulty=easy")));
        let text = bundled::find(bundled::CHARTS, &format!("album/{}/easy.json", daily.song())).unwrap();
        let mut chart = toebeats::chart::read(text).unwrap().chart;
        let show = StandingShow { hash: Sheet::new(&chart).content_hash(), daily: Some(daily) };
        daily.twist().change(&mut chart);
        club.show = answer.id;
        assert_eq!(club.show, show.id());
        assert_eq!(Sheet::new(&club.chart()).content_hash(), Sheet::new(&chart).content_hash());
        assert_eq!(club.at_show("GET", "", &club.host, "").value::<Bill>().rules, show.rules().name());
        assert_eq!(club.play(&club.host, &human_run(&chart, day.into())).rank, Some(1));

        // Its song has its day again, but no board is made ahead.
        let later = StandingShow { daily: Some(Daily { day: day + bundled::SONG_IDS.len() as u32 }), ..show };
        club.server.ask(&format!("GET /api/shows/{}", later.id()), "", "").is_refusal(404, "no such show");
    }
    club.server.ask("GET /api/daily?day=7", "", "").is_refusal(400, "day");
    club.server.ask("GET /api/daily?difficulty=fluffy", "", "").is_refusal(400, "difficulty");

    let base = database::open(&club.home.path().join("club/club.sqlite")).unwrap();
    let (host, ranking) =
        (database::players::key_of(&base, &club.host.id).unwrap(), plays::Ranking::Ranked(vec![0]));
    let run = plays::Run {
        print: [7; 16],
        chart: 0,
        trace: None,
        score: 9,
        accuracy: 1.0,
        max_combo: 1,
        worth: 1.0,
        ranking,
    };
    let reason = |days: u32| {
        plays::record(&base, &today.id, host, &run, u64::from(today.day + days) * 86_400).unwrap().reason
    };
    assert_eq!([reason(2), reason(1), reason(2)], [Some("that day's board is closed".into()), None, None]);
}

#[test]
fn a_mirrored_day_is_the_same_chart_in_the_game_and_as_the_club_stores_it() {
    let mut chart = toebeats::chart::read(bundled::CHARTS[2].1).unwrap().chart;
    toebeats::progress::Twist::Mirror.change(&mut chart);
    let stored = toebeats::chart::read(chart.to_json().as_bytes()).unwrap().chart;
    assert_eq!(Sheet::new(&stored).content_hash(), Sheet::new(&chart).content_hash());
}

#[test]
fn a_chart_that_a_release_changes_gets_a_new_board_and_the_old_one_stays_whole() {
    let mut club = Club::open("");
    let album = club.server.get::<Album>("album").shows;
    club.show = album[0].id.clone();
    let chart = club.chart();
    club.play(&club.host, &human_run(&chart, 1));
    let (before, old) = (club.board(), StandingShow { hash: "0".repeat(16), daily: None }.id());
    let base = database::open(&club.home.path().join("club/club.sqlite")).unwrap();
    base.execute("UPDATE shows SET id = ? WHERE id = ?", [&old, &club.show]).unwrap();

    let siblings = |id: &str| club.server.get::<Bill>(&format!("shows/{id}")).siblings;
    assert_eq!((club.board().players, siblings(&album[1].id)), (0, album[..4].to_vec()));
    assert_eq!((&siblings(&old)[0].id, &siblings(&old)[1..]), (&old, &album[1..4]));
    club.show = old;
    assert_eq!(club.board(), before);
    assert!(before.players == 1 && club.play(&club.server.join("Late"), &human_run(&chart, 2)).ranked);
}

#[test]
fn a_full_club_still_has_its_boards_to_read() {
    let mut club = Club::open("--max-disk-mb 1");
    let base = database::open(&club.home.path().join("club/club.sqlite")).unwrap();
    base.execute("INSERT INTO trial VALUES (2, zeroblob(1 << 20))", []).unwrap();
    club.show = club.server.get::<Today>("daily").id;
    assert_eq!(club.board().players, 0);
    club.at_show("POST", "/plays", &club.host, play_body(&human_run(&club.chart(), 1)))
        .is_refusal(409, "full");
}
