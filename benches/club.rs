//! Loads a club on loopback with plays of 500 notes and with reads of a board, at two sizes of that board.
//! A number as its argument replaces the larger size.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/game/club/server.rs"]
mod server;

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use server::{Connection, Server};
use toebeats::protocol::wire::Joined;
use toebeats::server::database::{self, players, plays};
use toebeats::server::trace::Trace;

const NOTES: usize = 500;
const CONNECTIONS: usize = 12;
const PLAYS: usize = 4_000;
const READS: usize = 48_000;

fn replay(seed: usize) -> String {
    let mut random = fastrand::Rng::with_seed(seed as u64);
    let stroke = |note: usize| {
        let (ms, lane) = (250.0 * note as f64 + f64::from(random.i32(-40_000..40_000)) / 1000.0, note % 3);
        format!(
            r#"{{"ms":{ms:.3},"lane":{lane},"action":"down"}},{{"ms":{:.3},"lane":{lane},"action":"up"}}"#,
            ms + 60.0
        )
    };
    format!(
        r#"{{"format":1,"rules":"precise","inputs":[{}]}}"#,
        (0..NOTES).map(stroke).collect::<Vec<_>>().join(",")
    )
}

/// Each is another player's entry on the one board, stored as the server stores it but for its replay.
fn store_plays(home: &Path, show: &str, numbers: std::ops::Range<u64>) -> Vec<String> {
    let (base, mut ids) = (database::open(&home.join("club/club.sqlite")).unwrap(), Vec::new());
    base.execute_batch("PRAGMA cache_size = -1000000").unwrap();
    let chart = base.query_row("SELECT chart FROM traces LIMIT 1", [], |row| row.get(0)).unwrap();
    let stored = database::transaction(&base, |base| {
        for number in numbers {
            let id = players::join(base, &format!("Fan {number}"), 0)?.id;
            let (print, ranking) = (fastrand::u128(..).to_le_bytes(), plays::Ranking::Ranked(Vec::new()));
            let run = plays::Run {
                print,
                chart,
                trace: Some(Trace { errors: (0..NOTES).map(|_| fastrand::i8(-40..40)).collect() }),
                score: fastrand::u64(..100_000),
                accuracy: 0.9,
                max_combo: 99,
                worth: 0.8,
                ranking,
            };
            plays::record(base, show, players::key_of(base, &id)?, &run, 0)?;
            ids.push(id);
        }
        Ok(())
    });
    stored.unwrap();
    ids
}

/// Each connection sends its next request as soon as it has an answer.
fn measure(
    what: &str,
    server: &Server,
    count: usize,
    ask: impl Fn(&mut Connection, usize) -> server::Reply + Sync,
) {
    let client = |first: usize| {
        let mut connection = server.connect();
        let time = |number| {
            let began = Instant::now();
            assert_eq!(ask(&mut connection, number).status, 200);
            began.elapsed()
        };
        (first..count).step_by(CONNECTIONS).map(time).collect::<Vec<_>>()
    };
    let began = Instant::now();
    let mut times: Vec<Duration> = thread::scope(|scope| {
        let clients: Vec<_> = (0..CONNECTIONS).map(|first| scope.spawn(move || client(first))).collect();
        clients.into_iter().flat_map(|client| client.join().unwrap()).collect()
    });
    let rate = count as f64 / began.elapsed().as_secs_f64();
    times.sort();
    println!(
        "  {what}: {rate:.0} a second, median {:.1?}, p99 {:.1?}",
        times[count / 2],
        times[count * 99 / 100]
    );
}

fn main() {
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let server = Server::start(home.path(), "");
    let notes: Vec<String> =
        (0..NOTES).map(|step| format!(r#"{{"step":{step},"lane":{}}}"#, step % 3)).collect();
    let chart = format!(r#"{{"format":1,"title":"Load","bpm":120,"notes":[{}]}}"#, notes.join(","));
    let show = server.publish(&server.join("Host"), &chart, &replay(0));
    let size = || std::fs::metadata(home.path().join("club/club.sqlite")).unwrap().len();
    let most = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(1_000_000);
    for numbers in [0..1_000, 1_000..most] {
        let (stored, ids) = (numbers.end as usize, store_plays(home.path(), &show, numbers));
        println!("{stored} plays stored, in {} MB", size() >> 20);
        measure("the top ten and a player's own rank", &server, READS, |connection, number| {
            let request = format!(
                "GET /api/shows/{show}/leaderboard?limit=10&player={}",
                ids[number * 7919 % ids.len()]
            );
            connection.ask(&request, "", &[]).unwrap()
        });
        let visitor =
            |number| (server.join("Visitor"), format!(r#"{{"replay":{}}}"#, replay(stored * PLAYS + number)));
        let (visitors, before): (Vec<(Joined, String)>, _) = ((0..PLAYS).map(visitor).collect(), size());
        measure("verified plays, each a new best", &server, PLAYS, |connection, number| {
            let (Joined { token, .. }, body) = &visitors[number];
            let reply =
                connection.ask(&format!("POST /api/shows/{show}/plays"), token, body.as_bytes()).unwrap();
            assert!(reply.text().contains(r#""ranked":true"#));
            reply
        });
        println!("  {} bytes of disk for each", (size() - before) / PLAYS as u64);
    }
    server.print_peak_memory();
}
