//! Accepts connections, keeps slow ones from crowding out the rest, and lets them finish at a stop.

use std::io;
use std::net::IpAddr;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use futures_util::TryFutureExt;
use futures_util::future::{Either, select};
use http_body_util::BodyExt;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::activity::{Connections, Watched};

/// The system is asked to let the club open so many.
const WANTED_FILES: u64 = 65_536;
/// For the database, the site, and connections that are being closed.
const SPARE_FILES: usize = 128;
const MAX_HEAD_BYTES: usize = 32 << 10;
/// It is how long an idle connection stays, too.
const HEAD_TIME: Duration = Duration::from_secs(15);
const LINGER: Duration = Duration::from_secs(3);
const STOP_TIME: Duration = Duration::from_secs(5);
const ACCEPT_PAUSE: Duration = Duration::from_millis(5);

/// The other end of a request's connection.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move { _ = select(pin!(interrupt.recv()), pin!(terminate.recv())).await })
}

#[cfg(windows)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}

/// Gives how many connections the club may then have.
pub fn raise_limit() -> usize {
    // The usual limit, if the system will not tell or change it.
    let files = rlimit::increase_nofile_limit(WANTED_FILES).unwrap_or(1024).min(WANTED_FILES) as usize;
    files - SPARE_FILES.min(files / 4)
}

/// The rest is left to requests, so that runs come in however full the rooms are.
pub fn most_in_rooms(most_connections: usize) -> usize {
    most_connections / 4 * 3
}

pub async fn serve(listener: TcpListener, router: Router, most: usize, stop: impl Future<Output = ()>) {
    let (mut stop, stopping, open) = (pin!(stop), watch::Sender::new(()), Connections::new(most));
    while let Either::Left((accepted, _)) = select(pin!(listener.accept()), stop.as_mut()).await {
        match accepted {
            Ok((stream, peer)) => {
                let _ = stream.set_nodelay(true);
                let stream = open.admit(stream);
                let activity = Arc::clone(stream.activity());
                let talk = converse(stream, Peer(peer.ip()), router.clone(), stopping.subscribe());
                tokio::spawn(async move { activity.until_shut_out(talk).await });
            }
            // The likely cause is that no more files can be opened.
            Err(_) => {
                open.shut_one_out();
                sleep(ACCEPT_PAUSE).await;
            }
        }
    }
    drop(listener);
    stopping.send_replace(());
    let _ = timeout(STOP_TIME, stopping.closed()).await;
}

/// An error here is the client's going away, which nobody is left to be told of.
async fn converse(stream: Watched, peer: Peer, router: Router, mut stopping: watch::Receiver<()>) {
    let (router, activity) = (TowerToHyperService::new(router), Arc::clone(stream.activity()));
    let service = service_fn(|mut request| {
        request.extensions_mut().insert(peer);
        request.extensions_mut().insert(Arc::clone(&activity));
        let busy = activity.begin_request();
        // The body holds it, since a song goes out long after its head.
        let holding = move |error| {
            let _busy = &busy;
            error
        };
        router.call(request).map_ok(|response| response.map(|body| body.map_err(holding)))
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIME)
        .max_buf_size(MAX_HEAD_BYTES)
        .half_close(true);
    let mut connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
    let is_stopping = matches!(select(&mut connection, pin!(stopping.changed())).await, Either::Right(_));
    if is_stopping {
        Pin::new(&mut connection).graceful_shutdown();
        let _ = connection.await;
        return;
    }
    drop(stopping);
    // A WebSocket goes on by itself, and a stop does not wait for it.
    let Some(mut stream) = connection.into_parts().map(|parts| parts.io.into_inner()) else { return };
    // To close on a refused body that is still coming would reset the connection, and lose the refusal.
    let _ = stream.shutdown().await;
    let _ = timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
}
