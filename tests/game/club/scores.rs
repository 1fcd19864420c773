//! What gets on a board, and what it pays.

use toebeats::protocol::wire::{Bills, Claimed, Created};
use toebeats::round::autoplay;

use super::*;

#[test]
fn a_forged_score_is_scored_anew() {
    let club = Club::open("");
    let (cheat, honest) = (club.server.join("Cheat"), run_of(&song(), 8, 1));
    let forged =
        honest.to_json().replacen('{', r#"{"score":999999,"passed":true,"#, 1).replace("precise", "stage");
    let reply = club.at_show("POST", "/plays", &cheat, format!(r#"{{"score":999999,"replay":{forged}}}"#));
    let report = honest.score(song().sheet());
    assert!(reply.text().starts_with(report.to_json().strip_suffix('}').unwrap()), "{}", reply.text());
    assert_eq!(
        (club.names(), club.board().entries[1].score),
        (vec!["Hostess".into(), "Cheat".into()], report.score)
    );
}

#[test]
fn publishing_takes_the_hosts_own_pass() {
    let club = Club::open("");
    let guest = club.server.join("Guest");
    let runs = [
        (run_of(&song(), 40, 1), "does not pass"),
        (replay(Rules::Precise, ms(0), autoplay(&song().sheet())), "autoplay"),
        (run_of(&song(), 5, 0), "copy"),
    ];
    for (run, cause) in runs {
        let body = format!(r#"{{"chart":{},"replay":{}}}"#, song().0.to_json(), run.to_json());
        club.server.ask("POST /api/shows", &guest.token, body).is_refusal(422, cause);
    }
    assert_eq!(
        club.server.publish(&club.host, &song().0.to_json(), &run_of(&song(), 5, 0).to_json()),
        club.show
    );
    assert_eq!(club.server.get::<Bills>("shows").shows.len(), 1);
}

#[test]
fn copies_autoplay_and_failures_get_a_report_and_no_rank() {
    let club = Club::open("");
    let guest = club.server.join("Guest");
    let shifted =
        |inputs: Vec<_>| replay(Rules::Precise, ms(37), inputs.into_iter().map(|input| later(input, ms(37))));
    for (run, cause) in
        [(shifted(run_of(&song(), 5, 0).inputs), "copy"), (shifted(autoplay(&song().sheet())), "autoplay")]
    {
        let verdict = club.play(&guest, &run);
        assert!(!verdict.ranked && verdict.coins == 0 && verdict.reason.unwrap().contains(cause));
    }
    assert_eq!(club.play(&guest, &run_of(&song(), 30, 1)).reason.unwrap(), "the run does not pass");
    assert_eq!(club.names(), ["Hostess"]);
}

#[test]
fn a_board_holds_each_players_best_and_ranks_as_counting_would() {
    let (club, mut random) = (Club::open(""), fastrand::Rng::with_seed(7));
    let players: Vec<Joined> = (0..25).map(|number| club.server.join(&format!("Cat {number}"))).collect();
    let mut bests = vec![0; players.len()];
    for seed in 1..=75 {
        let (who, run) = (seed % players.len(), run_of(&song(), random.usize(..12), seed as u64));
        assert!(club.play(&players[who], &run).ranked);
        bests[who] = bests[who].max(run.score(song().sheet()).score);
    }
    bests.push(run_of(&song(), 5, 0).score(song().sheet()).score);
    let rank_of = |score| 1 + bests.iter().filter(|&&best| best > score).count() as u32;
    let board = club.board();
    assert!(board.players == 26 && board.entries.is_sorted_by(|a, b| a.score >= b.score));
    assert!(board.entries.iter().all(|entry| entry.rank == rank_of(entry.score)));
    for (player, &best) in players.iter().zip(&bests) {
        let page: Board = club
            .server
            .get(&format!("shows/{}/leaderboard?limit=3&offset=4&player={}", club.show, player.id));
        assert_eq!(
            (&page.entries[..], page.own.map(|own| (own.score, own.rank))),
            (&board.entries[4..7], Some((best, rank_of(best))))
        );
        let stored = club.at_show("GET", &format!("/replays/{}", player.id), player, "");
        let (run, sheet) = Replay::read(&stored.body, &song().0).unwrap();
        assert_eq!(run.score(sheet).score, best);
    }
}

#[test]
fn each_reward_is_paid_once_and_repeats_pay_less() {
    let club = Club::open("");
    let guest = club.server.join("Guest");
    let tips: Vec<u32> =
        [1, 1, 2, 3, 4, 5, 1].map(|seed| club.play(&guest, &run_of(&song(), 0, seed)).coins).into();
    assert_eq!(tips, [30, 30, 15, 8, 3, 3, 30]);
    assert_eq!(club.play(&club.server.join("Sloppy"), &run_of(&song(), 12, 9)).coins, 20);
    assert_eq!(club.play(&club.host, &run_of(&song(), 0, 10)).coins, 0);
    let inbox = club.inbox(&club.host);
    assert_eq!(
        (inbox.news.len(), inbox.hosting, club.inbox(&guest).visiting),
        (6, 15 + 8 + 4 + 2 + 2 + 10, 59)
    );

    let claim = |key: &str| {
        club.server.ask(
            "POST /api/me/claims",
            &guest.token,
            format!(r#"{{"purse":"visiting","key":"{key}"}}"#),
        )
    };
    let retried: Vec<Claimed> = std::thread::scope(|scope| {
        [(); 6].map(|()| scope.spawn(|| claim("a").value())).map(|thread| thread.join().unwrap()).into()
    });
    assert_eq!((retried, claim("b").value()), (vec![Claimed { coins: 59 }; 6], Claimed { coins: 0 }));
    for _ in 0..2 {
        club.at_show("POST", "/comments", &guest, r#"{"text":"Encore","key":"k"}"#);
    }
    assert_eq!(club.comments(), ["Guest: Encore"]);
}

#[test]
fn a_hosts_earnings_are_capped_by_the_day() {
    let (club, day) = (Club::open(""), || toebeats::server::now() / 86_400);
    let began = day();
    for seed in 1..=23 {
        club.play(&club.server.join("Fan"), &run_of(&song(), 0, seed));
    }
    assert!(club.inbox(&club.host).hosting == 300 || day() != began);
}

#[test]
fn shows_are_listed_by_age_or_by_visitors_and_found_by_words() {
    let club = Club::open("");
    let (other, mut written) = (club.server.join("Ünal"), song().tap(0, 70_000));
    written.0.title = "100% Ночь".into();
    club.server.publish(&other, &written.0.to_json(), &run_of(&written, 0, 1).to_json());
    club.play(&other, &run_of(&song(), 0, 2));
    let titles = |query: &str| -> Vec<String> {
        club.server
            .get::<Bills>(&format!("shows?{query}"))
            .shows
            .into_iter()
            .map(|show| show.chart.title)
            .collect()
    };
    let search = |words| titles(&format!("q={}", toebeats::protocol::escaped(words)));
    assert_eq!([titles(""), titles("sort=popular")], [["100% Ночь", "Tin Roof"], ["Tin Roof", "100% Ночь"]]);
    assert_eq!([search("НОЧЬ ünal"), search("%"), titles(&format!("host={}", other.id))], [["100% Ночь"]; 3]);
    assert_eq!((search("roof hostess").len(), search("' OR 1=1 --").len()), (1, 0));
}

#[test]
fn a_song_is_stored_once_sent_as_a_download_and_goes_with_its_last_show() {
    let club = Club::open("");
    let (bytes, mut written) = (std::fs::read(project("tests/fixtures/burst.ogg")).unwrap(), song());
    let upload = |who: &Joined| club.server.ask("POST /api/songs", &who.token, &bytes).value::<Created>().id;
    let id = upload(&club.host);
    assert_eq!(upload(&club.server.join("Guest")), id);
    let download = || club.server.ask(&format!("GET /api/songs/{id}"), "", "");
    download().is_refusal(404, "no such song");
    written.0.name_songs(vec![id.clone()]);
    let show = club.server.publish(&club.host, &written.0.to_json(), &run_of(&written, 0, 1).to_json());
    let headers = ["content-type", "content-disposition", "x-content-type-options"]
        .map(|name| download().header(name).unwrap().to_owned());
    assert_eq!(
        (download().body, headers),
        (bytes.clone(), ["audio/ogg", "attachment", "nosniff"].map(String::from))
    );
    assert_eq!(club.server.ask(&format!("DELETE /api/shows/{show}"), &club.host.token, "").status, 200);
    download().is_refusal(404, "no such song");
    club.server
        .ask("POST /api/songs", &club.host.token, "<script>alert(1)</script>")
        .is_refusal(415, "the song");
    club.server.ask("POST /api/songs", &club.host.token, &bytes[..58]).is_refusal(415, "the song is damaged");
    for (name, media_type) in [("burst.m4a", "audio/mp4"), ("burst.opus", "audio/ogg")] {
        let bytes = crate::sound_files::fixture(name);
        let id = club.server.ask("POST /api/songs", &club.host.token, &bytes).value::<Created>().id;
        written.0.name_songs(vec![id.clone()]);
        club.server.publish(&club.host, &written.0.to_json(), &run_of(&written, 0, 1).to_json());
        let answer = club.server.ask(&format!("GET /api/songs/{id}"), "", "");
        assert!(id.ends_with(&name["burst".len()..]) && answer.body == bytes);
        assert_eq!(answer.header("content-type"), Some(media_type));
        let cut = &bytes[..bytes.len() - 9];
        club.server.ask("POST /api/songs", &club.host.token, cut).is_refusal(415, "the song is cut short");
    }
    for mp3 in crate::mp3::untidy() {
        assert!(
            club.server.ask("POST /api/songs", &club.host.token, mp3).value::<Created>().id.ends_with(".mp3")
        );
    }
}

#[test]
fn a_ranked_replay_comes_back_with_every_input() {
    let (club, mut random) = (Club::open(""), fastrand::Rng::with_seed(3));
    for seed in 1..6 {
        let extremes = [
            drag(2, -1_000_000, -3_000_000),
            drag(0, random.i32(-999_999..999_999), 300_000_000),
            release(1, 0),
        ];
        let offset = Micros(random.i64(-60_000_000..60_000_000));
        let inputs =
            run_of(&song(), 0, seed).inputs.into_iter().chain(extremes).map(|input| later(input, offset));
        let (guest, run) = (club.server.join("Guest"), replay(Rules::Precise, offset, inputs));
        assert!(club.play(&guest, &run).ranked);
        assert_eq!(club.at_show("GET", &format!("/replays/{}", guest.id), &guest, "").text(), run.to_json());
    }
}
