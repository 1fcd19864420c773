//! The desktop game's own club. It prints its [`Doors`] whenever they change, and stops when its input closes.

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use nanoserde::SerJson;

use crate::cli::error::Outcome;
use crate::cli::headless::print;
use crate::json::Stored;
use crate::protocol::Doors;
use crate::server::presence::{self, Presence};
use crate::server::{self, Options, ServerError, network};

/// Between two looks at the network.
const PAUSE: Duration = Duration::from_secs(1);
/// How many ports from the usual one are tried in turn, so that a club that has to move moves to the same one.
const NEAR_PORTS: usize = 10;

/// Returns once the game has gone, or `lasts` says no.
fn keep_the_game_told(listens: SocketAddr, has_page: bool, is_borrowed: bool, lasts: impl Fn() -> bool) {
    let (leash, game) = mpsc::channel::<()>();
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        drop(leash);
    });
    let (url, mut told) = (|address: SocketAddr| format!("http://{address}"), Doors::default());
    loop {
        let doors = Doors {
            here: url(network::from_here(listens)),
            on_the_network: network::from_others(listens, network::interfaces())
                .into_iter()
                .map(url)
                .collect(),
            is_on_loopback: listens.ip().is_loopback(),
            has_page,
            is_borrowed,
        };
        if doors != told {
            let _ = print(&doors.to_value().serialize_json());
            told = doors;
        }
        if game.recv_timeout(PAUSE) != Err(RecvTimeoutError::Timeout) || !lasts() {
            return;
        }
    }
}

/// 0 if none is near.
fn free_port(wanted: SocketAddr) -> u16 {
    // Some systems give out a port for all addresses while another program has it on loopback, where the game goes.
    let hosts = [Ipv4Addr::LOCALHOST.into(), wanted.ip()];
    let is_free =
        |&port: &u16| hosts.into_iter().all(|host| TcpListener::bind(SocketAddr::new(host, port)).is_ok());
    (wanted.port()..=u16::MAX).take(NEAR_PORTS).find(is_free).unwrap_or(0)
}

/// The port in `options` is for a club that has never had one.
pub fn serve(mut options: Options) -> Outcome {
    let (database, last) = (options.database.clone(), Presence::of(&options.database));
    if let Some(listens) = last.address().filter(|_| presence::is_served(&database)) {
        keep_the_game_told(listens, last.has_page, true, || presence::is_served(&database));
        return Ok(());
    }
    let unfit =
        |error| ServerError::CannotListen { address: options.listen.clone(), error: io::Error::other(error) };
    let mut wanted: SocketAddr = options.listen.parse().map_err(unfit)?;
    let usual = u16::try_from(last.usual_port).ok().filter(|&port| port != 0);
    wanted.set_port(usual.unwrap_or(wanted.port()));
    options.listen = SocketAddr::new(wanted.ip(), free_port(wanted)).to_string();
    let has_page = options.web.is_some();
    Ok(server::serve(&options, |listens, stop| {
        let usual_port = usual.unwrap_or(listens.port()).into();
        let claim = Presence { listens: listens.to_string(), has_page, usual_port }.claim(&database);
        thread::spawn(move || {
            keep_the_game_told(listens, has_page, false, || true);
            // At once, so that a club that is opened again does not join one that is closing.
            drop(claim);
            stop();
        });
    })?)
}
