//! Requests that a club refuses, and text that it must leave as it is.

use std::net::Shutdown;

use toebeats::json::{self, Field};
use toebeats::protocol::wire::Bills;

use super::*;

/// Each route of the OpenAPI file, and whether that says that it needs a token.
fn routes(club: &Club) -> Vec<(String, bool)> {
    let described = json::read(&club.server.ask("GET /api/openapi.json", "", "").body).unwrap();
    let root = Field::root(&described);
    let (paths, mut routes) = (root.object().unwrap().required("paths").unwrap(), Vec::new());
    for (path, methods) in paths.object().unwrap().members() {
        for (method, route) in methods.object().unwrap().members().filter(|(name, _)| *name != "parameters") {
            let security = route.object().unwrap().optional("security").unwrap();
            let needs_token = security.is_some_and(|ways| ways.items(2).unwrap().count() == 1);
            routes.push((format!("{} {path}", method.to_uppercase()), needs_token));
        }
    }
    routes
}

#[test]
fn every_described_route_exists_and_a_missing_or_wrong_token_is_401() {
    let club = Club::open("");
    let routes = routes(&club);
    let source = std::fs::read_to_string(project("src/server/routes/mod.rs")).unwrap();
    let routed = source.split(".route(\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    assert!(
        routed.clone().count() > 10
            && routed.clone().all(|path| routes.iter().any(|(route, _)| route.ends_with(path)))
    );
    for (route, needs_token) in routes {
        let route = route
            .replace("{show}", &club.show)
            .replace("{player}", &club.host.id)
            .replace("{comment}", "1")
            .replace("{code}", "BCDFG")
            .replace("{song}", "a");
        if needs_token {
            club.server.ask(&route, "", "{}").is_refusal(401, "no token");
            club.server.ask(&route, &club.host.token[1..], "{}").is_refusal(401, "does not know that token");
        } else {
            let reply = club.server.ask(&route, "", "{}");
            assert!(
                matches!(reply.status, 200 | 400) || reply.text().contains("no such song"),
                "{route}: {}",
                reply.text()
            );
        }
    }
    club.server.ask("PUT /api/shows", "", "").is_refusal(405, "method not allowed");
    club.server.ask("GET /api/nothing", "", "").is_refusal(404, "no such");
}

#[test]
fn a_cut_off_body_is_refused_and_stores_nothing() {
    let club = Club::open("");
    let (guest, body) = (club.server.join("Guest"), play_body(&run_of(&song(), 0, 1)));
    let mut connection = club.server.connect();
    let head = format!("Authorization: Bearer {}\r\nContent-Length: {}", guest.token, body.len() + 1);
    connection
        .write(format!("POST /api/shows/{}/plays HTTP/1.1\r\nHost: club\r\n{head}\r\n\r\n{body}", club.show))
        .unwrap();
    connection.0.get_ref().shutdown(Shutdown::Write).unwrap();
    connection.reply().unwrap().is_refusal(400, "the body is cut off");
    for length in [0, 1, body.len() / 2, body.len() - 1] {
        club.at_show("POST", "/plays", &guest, &body[..length]).is_refusal(400, "");
    }
    assert_eq!(club.names(), ["Hostess"]);
}

#[test]
fn what_is_past_a_limit_is_refused_with_its_cause() {
    let club = Club::open("");
    let publish = |written: Written| {
        let body = format!(r#"{{"chart":{},"replay":{{"format":1,"inputs":[]}}}}"#, written.0.to_json());
        club.server.ask("POST /api/shows", &club.host.token, body)
    };
    let taps = |count: i32, gap: i32| {
        (0..count).fold(chart(), |written, note| written.tap((note % 3) as u8, note * gap))
    };
    publish(taps(10_001, 100)).is_refusal(413, "limit of 10000");
    publish(taps(300, 2)).is_refusal(413, "200 notes in a second");
    publish(taps(2, 3_700_000)).is_refusal(413, "60 minutes");
    let mut unsent = song();
    unsent.0.name_songs(vec!["tin.ogg".into()]);
    publish(unsent).is_refusal(400, "chart.audio");
    let flood = replay(Rules::Precise, ms(0), (0..50_001).map(|at| press(0, at)));
    club.at_show("POST", "/plays", &club.host, play_body(&flood)).is_refusal(400, "replay.inputs");
    club.at_show("POST", "/plays", &club.host, "[".repeat(100_000)).is_refusal(400, "");
    club.at_show("POST", "/comments", &club.host, object("text", &"猫".repeat(501)))
        .is_refusal(400, "limit of 500");
    club.at_show("GET", "/leaderboard?limit=101", &club.host, "").is_refusal(400, "limit");
    for (name, cause) in [(&"a".repeat(41)[..], "limit of 40"), (" ", "empty"), ("a\u{1b}[2J", "U+001B")] {
        club.server.ask("POST /api/players", "", object("name", name)).is_refusal(400, cause);
    }
    // By its length alone, before any of it is sent.
    for (path, length) in [("players", 17 << 10), ("shows", 5 << 20), ("songs", 41 << 20)] {
        let (mut connection, token) = (club.server.connect(), &club.host.token);
        connection.write(format!("POST /api/{path} HTTP/1.1\r\nAuthorization: Bearer {token}\r\nContent-Length: {length}\r\n\r\n")).unwrap();
        connection.reply().unwrap().is_refusal(413, "larger than the limit");
    }
}

#[test]
fn a_burst_of_writes_is_taken_and_a_flood_is_not() {
    let club = Club::open("--writes-per-minute 1");
    let guest = club.server.join("Guest");
    let replies: Vec<Reply> =
        (0..60).map(|_| club.at_show("POST", "/comments", &guest, object("text", "Hi"))).collect();
    assert!(replies[..30].iter().all(|reply| reply.status == 200));
    replies[59].is_refusal(429, "too many writes from one player");
    assert!(replies[59].header("retry-after").is_some());
    club.comment(&club.host, "Others still write");
    let join = |from| {
        let mut connection = club.server.connect();
        connection.write(format!("POST /api/players HTTP/1.1\r\nX-Forwarded-For: 10.0.0.{from}\r\nContent-Length: 12\r\n\r\n{{\"name\":\"a\"}}")).unwrap();
        connection.reply().unwrap()
    };
    (0..150).map(join).collect::<Vec<_>>()[149].is_refusal(429, "one address");
}

#[test]
fn a_full_club_refuses_to_grow_and_still_deletes() {
    let club = Club::open("--max-disk-mb 1");
    let mut bytes = std::fs::read(project("tests/fixtures/burst.wav")).unwrap();
    bytes.resize(2 << 20, 0);
    club.server.ask("POST /api/songs", &club.host.token, bytes).is_refusal(409, "the club is full");
    club.comment(&club.host, "The song is not kept, so this fits");
    assert_eq!(club.at_show("DELETE", "", &club.host, "").status, 200);
}

#[test]
fn slow_clients_do_not_block_the_rest() {
    let club = Club::open("");
    let starts = [
        "GET /api/hea".into(),
        format!(
            "POST /api/shows HTTP/1.1\r\nAuthorization: Bearer {}\r\nContent-Length: 99\r\n\r\n{{",
            club.host.token
        ),
    ];
    let mut slow: Vec<_> = (0..300).map(|_| club.server.connect()).collect();
    for (connection, start) in slow.iter_mut().zip(starts.iter().cycle()) {
        connection.write(start).unwrap();
    }
    assert!(club.play(&club.server.join("Guest"), &run_of(&song(), 0, 1)).ranked);
}

#[test]
fn nobody_changes_anothers_things() {
    let club = Club::open("");
    let [guest, stranger] = ["Guest", "Stranger"].map(|name| club.server.join(name));
    let [first, second, _] =
        ["One", "Two", "Three"].map(|text| format!("/comments/{}", club.comment(&guest, text)));
    club.at_show("DELETE", "", &guest, "").is_refusal(403, "only its host");
    club.at_show("DELETE", &first, &stranger, "").is_refusal(403, "only its writer");
    let own = club.server.publish(&stranger, &song().0.to_json(), &run_of(&song(), 0, 1).to_json());
    club.server
        .ask(&format!("DELETE /api/shows/{own}{first}"), &stranger.token, "")
        .is_refusal(404, "comment");
    assert_eq!(
        [
            club.at_show("DELETE", &first, &guest, "").status,
            club.at_show("DELETE", &second, &club.host, "").status
        ],
        [200; 2]
    );
    assert_eq!(club.comments(), ["Guest: Three"]);

    club.play(&guest, &run_of(&song(), 0, 2));
    for player in [&guest, &stranger] {
        assert_eq!(club.server.ask("DELETE /api/me", &player.token, "").status, 200);
        club.server.ask("GET /api/me", &player.token, "").is_refusal(401, "");
    }
    let Bills { shows, .. } = club.server.get("shows");
    assert_eq!((club.names(), club.board().players, club.comments().len()), (vec!["Hostess".into()], 1, 0));
    assert_eq!(shows.iter().map(|show| (show.visitors, show.comments)).collect::<Vec<_>>(), [(0, 0)]);
}

#[test]
fn names_and_comments_in_any_script_stay_text() {
    let club = Club::open("");
    for text in ["'); DROP TABLE players; --", "<b>\"ねこ\"</b> \\u0041", "قطة 🐈‍⬛ Кот", "%s {0} $1 &amp;"]
    {
        club.comment(&club.server.join(text), text);
        assert_eq!(club.comments()[0], format!("{text}: {text}"));
    }
}

#[test]
fn a_name_or_a_comment_needs_something_that_can_be_seen() {
    let club = Club::open("");
    let unseen = "\u{200b}|\u{200d} \u{2060}|\u{3164}|\u{115f}\u{1160}|\u{ffa0}|\u{2800}|\u{ad}|\u{202e}|\u{fe0f}|\
                  \u{34f}|\u{e0041}|\u{e0fff}|\u{180e}\u{a0}\u{17b4}";
    for text in unseen.split('|') {
        club.server.ask("POST /api/players", "", object("name", text)).is_refusal(400, "can be seen");
        club.server.ask("PUT /api/me", &club.host.token, object("name", text)).is_refusal(400, "can be seen");
        club.at_show("POST", "/comments", &club.host, object("text", text)).is_refusal(400, "can be seen");
    }
    for name in ["❤\u{fe0f}", "می\u{200c}شی", "e\u{301}", "."] {
        club.comment(&club.server.join(name), "Hi");
        assert_eq!(club.comments()[0], format!("{name}: Hi"));
    }
}
