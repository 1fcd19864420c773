//! Databases of earlier releases, which must open whole.

use std::fs;

use toebeats::json::{self, Field, Value};
use toebeats::protocol::wire::{Album, Bills, Follows, Published};

use super::operator::{assert_sound, restored};
use super::room_socket::Guest;
use super::*;

/// Whether it has all that was there, and perhaps more members in its objects.
fn holds(now: &Value, before: &Value) -> bool {
    match (now, before) {
        (Value::Object(now), Value::Object(before)) => before
            .iter()
            .all(|(name, before)| now.iter().any(|(known, now)| known == name && holds(now, before))),
        (Value::List(now), Value::List(before)) => {
            now.len() == before.len() && now.iter().zip(before).all(|(now, before)| holds(now, before))
        }
        _ => now == before,
    }
}

fn member<'a>(object: &'a Value, name: &str) -> &'a Value {
    let Value::Object(members) = object else { panic!("{object:?}") };
    &members.iter().find(|(known, _)| known == name).unwrap().1
}

fn text<'a>(object: &'a Value, name: &str) -> &'a str {
    Field::root(member(object, name)).text().unwrap()
}

/// Beside each database lie the answers that a release of version 2 gave from it, to every route that reads.
#[test]
fn every_route_answers_as_the_release_did() {
    for name in ["club-1", "club-2-busy"] {
        let (server, home) = restored(&project(&format!("tests/fixtures/{name}.sqlite")));
        let recorded =
            json::read(&fs::read(project(&format!("tests/fixtures/{name}-answers.json"))).unwrap()).unwrap();
        assert!(!server.get::<Album>("album").shows.is_empty());
        let Value::List(answers) = member(&recorded, "answers") else { panic!() };
        assert!(answers.len() > 10);
        for asked in answers {
            let reply = server.ask(&format!("GET /api/{}", text(asked, "path")), text(asked, "token"), "");
            assert!(
                holds(&json::read(&reply.body).unwrap(), member(asked, "answer")),
                "{asked:?}\n{}",
                reply.text()
            );
        }
        let song = server.ask(&format!("GET /api/songs/{}", text(&recorded, "song")), "", "");
        assert_eq!(song.body, fs::read(project("tests/fixtures/burst.ogg")).unwrap());
        assert_eq!(crate::command_line::run(home.path(), "club reports").1, text(&recorded, "reports"));
        assert_sound(&home);
    }
}

#[test]
fn stored_shows_and_names_are_searched_tagged_and_hosted_again_as_new_ones_are() {
    let (server, _home) = restored(&project("tests/fixtures/club-2-busy.sqlite"));
    let found =
        |words: &str| server.get::<Bills>(&format!("shows?q={}", toebeats::protocol::escaped(words))).shows;
    for (words, title) in
        [("cafe CREME", "Café Crème"), ("crème", "Café Crème"), ("zoe", "Tin Roof"), ("ёлка", "Ёлка")]
    {
        assert_eq!(Vec::from_iter(found(words).into_iter().map(|show| show.chart.title)), [title]);
    }
    let show = found("cafe").remove(0);
    let board: Board = server.get(&format!("shows/{}/leaderboard", show.id));
    let tagged = board.entries.iter().filter(|entry| !entry.tag.is_empty());
    assert_eq!(Vec::from_iter(tagged.map(|entry| entry.name.as_str())), ["HÓSTESS"]);

    let recorded =
        json::read(&fs::read(project("tests/fixtures/club-2-busy-answers.json")).unwrap()).unwrap();
    let Value::List(answers) = member(&recorded, "answers") else { panic!() };
    let token = text(answers.iter().find(|asked| text(asked, "path") == "me").unwrap(), "token");
    let chart = server.ask(&format!("GET /api/shows/{}/chart", show.id), "", "");
    let run = super::standing::human_run(&toebeats::chart::read(&chart.body).unwrap().chart, 1).to_json();
    let again =
        server.ask("POST /api/shows", token, format!(r#"{{"chart":{},"replay":{run}}}"#, chart.text()));
    assert_eq!(again.value::<Published>(), Published { id: show.id, is_new: false });
}

#[test]
fn a_database_of_version_4_keeps_its_room_with_its_podium_and_who_follows_whom() {
    let (server, home) = restored(&project("tests/fixtures/club-4.sqlite"));
    let host = Joined {
        id: "b6g9n55qjekj".into(),
        token: "yh9m1zzbkh129n7ch7de4a593jjbty6fdfxy3h47ndkhfc5at5gq".into(),
    };
    let mut guest = Guest::enter(&server, "MCMTN", &host);
    let room = guest.until(|room| room.take.is_some()).unwrap();
    let runs =
        room.take.iter().flat_map(|take| &take.entrants).filter_map(|entrant| entrant.outcome.as_ref());
    assert_eq!(Vec::from_iter(runs.map(|run| (run.rank, run.score))), [(Some(1), 412), (Some(2), 306)]);
    assert_eq!((&*room.choices[0].chart.title, room.attendees[0].wins), ("Tin Roof", 1));
    let Follows { players } = server.ask("GET /api/me/follows", &host.token, "").value();
    assert_eq!((&*players[0].name, &*players[0].tag), ("hóstess", "7zf6"));
    assert_sound(&home);
}
