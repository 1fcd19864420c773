//! A club as its operator runs it: kills, stops, backups, reports and old databases.

use std::fs;
use std::sync::mpsc;
use std::time::Duration;

use toebeats::protocol::wire::Bills;

use super::server::Connection;
use crate::command_line::run;

use super::*;

pub fn assert_sound(home: &TempDir) {
    assert_eq!(run(home.path(), "club check"), (0, "ok\n".into(), String::new()));
}

/// A server on a copy of a database.
pub fn restored(database: &std::path::Path) -> (Server, TempDir) {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("club")).unwrap();
    fs::copy(database, home.path().join("club/club.sqlite")).unwrap();
    (Server::start(home.path(), ""), home)
}

#[test]
fn a_hundred_kills_under_load_lose_no_acknowledged_play() {
    let (mut club, mut random, mut acknowledged) = (Club::open(""), fastrand::Rng::with_seed(1), Vec::new());
    for kill in 0..100 {
        let (sender, answers) = mpsc::channel();
        let (address, play) = (club.server.address.clone(), format!("POST /api/shows/{}/plays", club.show));
        // Each run is a new player's, so that each has an entry to look for.
        let load = |worker: u64| {
            let mut connection = Connection::to(&address).ok()?;
            (1..).try_for_each(|count| {
                let player: Joined =
                    connection.ask("POST /api/players", "", br#"{"name":"Fan"}"#).ok()?.value();
                let body = play_body(&run_of(&song(), 0, count << 16 | kill << 4 | worker));
                assert!(
                    connection.ask(&play, &player.token, body.as_bytes()).ok()?.value::<Played>().club.ranked
                );
                sender.send(player).ok()
            })
        };
        std::thread::scope(|scope| {
            for worker in 0..4 {
                scope.spawn(move || load(worker));
            }
            acknowledged.push(answers.recv_timeout(Duration::from_secs(60)).unwrap());
            std::thread::sleep(Duration::from_micros(random.u64(..10_000)));
            club.server.process.kill().unwrap();
        });
        acknowledged.extend(answers.try_iter());
        club.server.process.wait().unwrap();
        club.server = Server::start(club.home.path(), "");
    }
    for player in &acknowledged {
        let board: Board =
            club.server.get(&format!("shows/{}/leaderboard?limit=1&player={}", club.show, player.id));
        assert!(board.own.is_some() && club.inbox(player).visiting == 30);
    }
    assert_sound(&club.home);
}

#[cfg(unix)]
#[test]
fn a_stop_finishes_the_request_under_way_and_leaves_one_file_with_no_token_in_it() {
    let mut club = Club::open("");
    let (mut connection, token) = (club.server.connect(), &club.host.token);
    let head = format!("Authorization: Bearer {token}\r\nExpect: 100-continue\r\nContent-Length: 14");
    connection.write(format!("POST /api/shows/{}/comments HTTP/1.1\r\n{head}\r\n\r\n", club.show)).unwrap();
    assert_eq!(connection.reply().unwrap().status, 100);
    let signal = format!("kill -TERM {}", club.server.process.id());
    assert!(std::process::Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    while Connection::to(&club.server.address).is_ok() {
        std::thread::sleep(Duration::from_millis(5));
    }
    connection.write(r#"{"text":"Bye"}"#).unwrap();
    assert_eq!(
        (connection.reply().unwrap().status, club.server.process.wait().unwrap().code()),
        (200, Some(0))
    );

    assert_eq!(fs::read_dir(club.home.path().join("club")).unwrap().count(), 1);
    let [database, log] = ["club/club.sqlite", "log"]
        .map(|name| String::from_utf8_lossy(&fs::read(club.home.path().join(name)).unwrap()).into_owned());
    assert!(database.contains("Bye") && !database.contains(token) && !log.contains(token));
    assert!(log.contains("127.0.0.1 POST /api/players 200"), "{log}");
}

#[test]
fn a_backup_made_while_serving_opens_as_a_club() {
    let club = Club::open("");
    club.comment(&club.host, "Before");
    assert_eq!(run(club.home.path(), "club backup copy.sqlite").0, 0);
    club.comment(&club.host, "After");
    assert!(run(club.home.path(), "club backup copy.sqlite").2.contains("not overwritten"));
    let (server, home) = restored(&club.home.path().join("copy.sqlite"));
    let copy = Club { server, home, ..club };
    assert_eq!((copy.comments(), copy.names()), (vec!["Hostess: Before".into()], vec!["Hostess".into()]));
    assert_sound(&copy.home);
}

#[test]
fn the_operator_lists_reports_removes_and_bans() {
    let club = Club::open("");
    let (troll, operate) =
        (club.server.join("Troll"), |command: &str| run(club.home.path(), &format!("club {command}")));
    let [rude, _] = ["Boo\nreport 9", "Hiss"].map(|text| club.comment(&troll, text));
    club.play(&troll, &run_of(&song(), 0, 1));
    for subject in [format!(r#""comment":{rude}"#), format!(r#""show":"{}""#, club.show)] {
        assert_eq!(
            club.server.ask("POST /api/reports", "", format!(r#"{{{subject},"reason":"Rude"}}"#)).status,
            200
        );
    }
    let listed = operate("reports").1;
    assert!(
        listed.lines().count() == 2
            && listed.contains(&format!(r#"comment {rude} "Boo\nreport 9" by player {}"#, troll.id)),
        "{listed}"
    );

    assert_eq!(
        [
            format!("remove comment {rude}"),
            "dismiss 2".into(),
            format!("remove score {} {}", club.show, troll.id)
        ]
        .map(|command| operate(&command).0),
        [0; 3]
    );
    assert_eq!(
        (operate("reports").1, club.comments(), club.names().len()),
        (String::new(), vec!["Troll: Hiss".into()], 1)
    );
    operate(&format!("ban {}", troll.id));
    club.at_show("POST", "/comments", &troll, object("text", "Again")).is_refusal(403, "banned");
    assert!(club.comments().is_empty());
    operate(&format!("unban {}", troll.id));
    club.comment(&troll, "Sorry");
    operate(&format!("remove show {}", club.show));
    club.at_show("GET", "", &troll, "").is_refusal(404, "no such show");
    assert!(matches!(operate("ban nobody"), (1, _, said) if said.contains("no such player")));
}

#[test]
fn a_database_of_version_1_opens_whole() {
    let (server, home) = restored(&project("tests/fixtures/club-1.sqlite"));
    let show = server.get::<Bills>("shows").shows.remove(0);
    let save =
        toebeats::progress::Export::read(&fs::read(project("tests/fixtures/save-1-club.json")).unwrap())
            .ok()
            .unwrap()
            .save;
    let host = Joined { id: save.memberships[0].id.clone(), token: save.memberships[0].token.clone() };
    assert_eq!(
        (show.chart.title.as_str(), &show.host.id, show.band.name(0), save.unsent.len()),
        ("Tin Roof", &host.id, "Pickle", 1)
    );
    let club = Club { server, home, host, show: show.id };
    assert_eq!(
        (club.names(), club.comments()),
        (vec!["ねこ".into(), "Hostess".into()], vec!["ねこ: Encore!".into()])
    );
    assert_eq!((club.inbox(&club.host).news.len(), club.inbox(&club.host).hosting), (2, 15));
    let chart = toebeats::chart::read(&club.at_show("GET", "/chart", &club.host, "").body).unwrap().chart;
    let song = club.server.ask(&format!("GET /api/songs/{}", chart.song_files().next().unwrap()), "", "");
    assert_eq!(song.body, fs::read(project("tests/fixtures/burst.ogg")).unwrap());
    for entry in club.board().entries {
        let (run, sheet) = Replay::read(
            &club.at_show("GET", &format!("/replays/{}", entry.player), &club.host, "").body,
            &chart,
        )
        .unwrap();
        assert_eq!(run.score(sheet).score, entry.score);
        assert!(club.play(&club.server.join("Copycat"), &run).reason.unwrap().contains("copy"));
    }
    assert_sound(&club.home);
}

#[test]
fn a_newer_or_foreign_database_is_left_as_it_is() {
    let mut newer = fs::read(project("tests/fixtures/club-1.sqlite")).unwrap();
    // The header's user version.
    newer[63] = 99;
    for (bytes, cause) in
        [(newer, "version 99 is newer"), (b"Not a database, though long enough.".repeat(9), "not a database")]
    {
        let home = TempDir::new().unwrap();
        fs::create_dir(home.path().join("club")).unwrap();
        fs::write(home.path().join("club/club.sqlite"), &bytes).unwrap();
        let (code, _, said) = run(home.path(), "serve --listen 127.0.0.1:0");
        assert!(code == 1 && said.contains(cause), "{said}");
        assert_eq!(fs::read(home.path().join("club/club.sqlite")).unwrap(), bytes);
    }
}

#[cfg(unix)]
#[test]
fn the_clubs_files_and_backups_are_private_even_where_they_were_not() {
    use std::os::unix::fs::PermissionsExt;

    let mut club = Club::on(|home| Server::start_after("umask 022", home));
    assert_eq!(run(club.home.path(), "club backup copy.sqlite").0, 0);
    let paths = ["club", "club/club.sqlite", "club/club.sqlite-wal", "club/club.sqlite-shm", "copy.sqlite"]
        .map(|name| club.home.path().join(name));
    let modes = || paths.each_ref().map(|path| fs::metadata(path).unwrap().permissions().mode() & 0o777);
    assert_eq!(modes(), [0o700, 0o600, 0o600, 0o600, 0o600]);

    club.server.process.kill().unwrap();
    club.server.process.wait().unwrap();
    for (path, mode) in paths.iter().zip([0o755, 0o644, 0o644, 0o644]) {
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    }
    club.server = Server::start(club.home.path(), "");
    assert_eq!((modes(), club.names()), ([0o700, 0o600, 0o600, 0o600, 0o600], vec!["Hostess".into()]));
}

#[test]
fn no_users_text_steers_the_log_or_the_terminal() {
    const STEERING: [char; 6] = ['\u{1b}', '\u{9b}', '\u{202e}', '\u{2067}', '\u{200f}', '\u{2028}'];
    let (club, sly) = (Club::open(""), format!("a{}z", String::from_iter(STEERING)));
    let turned = sly.replace(char::is_control, "");
    let troll = club.server.join(&turned);
    let report = format!(r#"{{"comment":{},"reason":"{turned}"}}"#, club.comment(&troll, &turned));
    assert_eq!(club.server.ask("POST /api/reports", "", report).status, 200);
    club.server
        .ask(&format!("GET /api/shows?sort={}", toebeats::protocol::escaped(&sly)), "", "")
        .is_refusal(400, "sort");

    // A chart from a stranger, by such a name and with such a title and field.
    let mut chart = song().0;
    (chart.title, chart.difficulty) = (sly.clone(), Some(sly.clone()));
    chart.extra.push((sly.clone(), "x".into()));
    crate::library::put(club.home.path(), &format!("pack/{}.json", turned), chart.to_json());
    let mut texts = Vec::new();
    for command in ["club reports", "check pack", "notes pack", "notes pack --difficulty none"] {
        let (_, printed, said) = run(club.home.path(), command);
        texts.push(printed + &said);
    }
    assert!(
        texts[2].contains(r"\u202e") && toebeats::json::read(texts[2].as_bytes()).is_ok(),
        "{}",
        texts[2]
    );
    let log = || fs::read_to_string(club.home.path().join("log")).unwrap();
    let is_logged = |_| {
        std::thread::sleep(Duration::from_millis(2));
        log().contains("neither new nor popular")
    };
    assert!((0..10_000).any(is_logged));
    texts.push(log());
    for text in texts {
        assert!(text.contains('z') && !text.contains(STEERING), "{text:?}");
    }
}
