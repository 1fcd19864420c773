//! Counts the honest runs that a club would not rank, and the copies that it would, on boards of simulated players.
//! A number as its argument replaces the boards' size.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/game/club/hands.rs"]
mod hands;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/game/club/server.rs"]
mod server;

use std::time::Instant;

use fastrand::Rng;
use hands::{DISGUISES, Errors, HONEST, Hands, USUAL, chart_of, replay_of};
use server::Server;
use toebeats::round::Sheet;
use toebeats::server::database::{self, players, plays};
use toebeats::server::trace::Trace;

const COPIES: usize = 200;

fn measure(name: &str, hands: Hands, notes: usize, entries: usize) {
    let (home, mut random) = (tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap(), Rng::with_seed(1));
    let (server, sheet) = (Server::start(home.path(), ""), Sheet::new(&chart_of(notes)));
    let hosts = replay_of(&USUAL.play(notes, &mut random)).to_json();
    let show = server.publish(&server.join("Host"), &chart_of(notes).to_json(), &hosts);
    drop(server);
    let base = database::open(&home.path().join("club/club.sqlite")).unwrap();
    // Nothing is committed, so nothing is flushed.
    base.execute_batch("PRAGMA cache_size = -1000000; BEGIN").unwrap();
    let trace_of = |errors: &Errors| Trace::of(&replay_of(errors).score(sheet.clone()));
    // A failing run is judged as any other, and stays off the board.
    let is_copy = |trace, ranking| {
        let player = players::key_of(&base, &players::join(&base, "Fan", 0).unwrap().id).unwrap();
        let print = u128::from(player.cast_unsigned()).to_le_bytes();
        let run =
            plays::Run { print, chart: 0, trace, score: 1, accuracy: 1.0, max_combo: 1, worth: 0.0, ranking };
        let verdict = plays::record(&base, &show, player, &run, 0).unwrap();
        verdict.reason.is_some_and(|reason| reason.contains("copy"))
    };

    let (mut originals, mut steady, mut alike, began) = (Vec::new(), 0, 0, Instant::now());
    for entry in 0..entries {
        let errors = hands.play(notes, &mut random);
        let trace = trace_of(&errors);
        if trace.as_ref().is_some_and(Trace::is_too_steady) {
            steady += 1;
        } else if is_copy(trace, plays::Ranking::Ranked(Vec::new())) {
            alike += 1;
        } else if entry % entries.div_ceil(COPIES) == 0 {
            originals.push(errors);
        }
    }
    let each = began.elapsed() / entries as u32;
    print!(
        "{name}: {steady} too steady and {alike} alike, {each:.1?} each; of {} copies, missed:",
        originals.len()
    );
    for (_, disguise) in DISGUISES {
        let copies = originals.iter().map(|original| trace_of(&disguise.of(original, &mut random)));
        print!(
            " {}",
            copies.filter(|trace| !is_copy(trace.clone(), plays::Ranking::Unranked("fails"))).count()
        );
    }
    println!();
}

fn main() {
    let entries = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(10_000);
    println!("The copies: {}", DISGUISES.map(|(name, _)| name).join("; "));
    for notes in [100, 500] {
        println!("{entries} honest runs of {notes} notes on each board");
        for (name, hands) in HONEST {
            measure(name, hands, notes, entries);
        }
    }
}
