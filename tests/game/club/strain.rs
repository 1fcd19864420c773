//! A club that runs out of disk or of connections.

use super::*;

impl Club {
    fn health(&self) -> Reply {
        self.server.ask("GET /api/health", "", "")
    }
}

#[test]
fn health_fails_at_the_limit_of_disk_until_something_is_deleted() {
    let club = Club::open("--max-disk-mb 1");
    assert_eq!(club.health().status, 200);
    let comment = || club.at_show("POST", "/comments?limit=1", &club.host, object("text", &"🐈".repeat(500)));
    (0..1000).map(|_| comment()).find(|reply| reply.status != 200).unwrap().is_refusal(409, "full");
    club.health().is_refusal(503, "the club is full");
    assert_eq!(club.at_show("DELETE", "", &club.host, "").status, 200);
    assert_eq!(club.health().status, 200);
}

/// A limit on the size of its files fails a server's writes as a full disk does, and takes no root.
#[cfg(target_os = "linux")]
#[test]
fn health_fails_while_the_disk_takes_no_writes_and_recovers_by_itself() {
    let club = Club::on(|home| Server::start_after("trap '' XFSZ", home));
    let limit_files_to = |size: &str| {
        let arguments = [format!("--pid={}", club.server.process.id()), format!("--fsize={size}:")];
        assert!(std::process::Command::new("prlimit").args(arguments).status().unwrap().success());
    };
    assert_eq!(club.health().status, 200);
    // There is room for a small write, but not for a play.
    let log = std::fs::metadata(club.home.path().join("club/club.sqlite-wal")).unwrap().len();
    limit_files_to(&(log + (12 << 10)).to_string());
    let play = || club.at_show("POST", "/plays", &club.host, play_body(&run_of(&song(), 0, 1))).status;
    assert_eq!(play(), 500);
    for _ in 0..3 {
        club.health().is_refusal(503, "cannot write");
    }
    assert_eq!(club.names(), ["Hostess"]);
    limit_files_to("unlimited");
    assert_eq!((club.health().status, play()), (200, 200));
}

/// With few files to open, so that the test needs few too.
#[cfg(unix)]
#[test]
fn idle_connections_are_closed_before_an_upload() {
    use std::io::Read;

    let club = Club::on(|home| Server::start_after("ulimit -n 100", home));
    let (mut upload, song) =
        (club.server.connect(), std::fs::read(project("tests/fixtures/burst.ogg")).unwrap());
    let head = format!("Authorization: Bearer {}\r\nContent-Length: {}", club.host.token, song.len());
    upload.write(format!("POST /api/songs HTTP/1.1\r\nExpect: 100-continue\r\n{head}\r\n\r\n")).unwrap();
    assert_eq!(upload.reply().unwrap().status, 100);
    upload.write(&song[..100]).unwrap();
    let mut idle = Vec::new();
    for number in 0..120 {
        idle.push(club.server.connect());
        // Some have been used, and some never.
        if number % 2 == 1 {
            assert_eq!(idle[number].ask("GET /api/openapi.json", "", &[]).unwrap().status, 200);
        }
    }
    assert_eq!(idle[0].0.read(&mut [0]).unwrap(), 0);
    upload.write(&song[100..]).unwrap();
    assert_eq!(upload.reply().unwrap().status, 200);
}
