//! Accepts connections, keeps slow ones from crowding out the rest, and lets them finish at a stop.

use std::io;
use std::net::IpAddr;
use std::pin::pin;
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
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::activity::{Activity, Watched, least_missed};

/// Below the usual limit of 1,024 open files. One more closes another.
const MAX_CONNECTIONS: usize = 900;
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

pub async fn serve(listener: TcpListener, router: Router, stop: impl Future<Output = ()>) {
    let (mut stop, stopping) = (pin!(stop), watch::Sender::new(()));
    let mut open: Vec<(JoinHandle<()>, Arc<Activity>)> = Vec::new();
    while let Either::Left((accepted, _)) = select(pin!(listener.accept()), stop.as_mut()).await {
        open.retain(|(task, _)| !task.is_finished());
        // The likely cause of an error is that no more files can be opened.
        if (open.len() >= MAX_CONNECTIONS || accepted.is_err())
            && let Some(place) = least_missed(open.iter().map(|(_, activity)| &**activity))
        {
            open.swap_remove(place).0.abort();
        }
        match accepted {
            Ok((stream, peer)) => {
                let (peer, activity) = (Peer(peer.ip()), Activity::new());
                let talk =
                    converse(stream, peer, Arc::clone(&activity), router.clone(), stopping.subscribe());
                open.push((tokio::spawn(talk), activity));
            }
            Err(_) => sleep(ACCEPT_PAUSE).await,
        }
    }
    drop(listener);
    stopping.send_replace(());
    let _ = timeout(STOP_TIME, stopping.closed()).await;
}

/// An error here is the client's going away, which nobody is left to be told of.
async fn converse(
    mut stream: TcpStream,
    peer: Peer,
    activity: Arc<Activity>,
    router: Router,
    mut stopping: watch::Receiver<()>,
) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request| {
        request.extensions_mut().insert(peer);
        let busy = activity.begin_request();
        // The body holds it, since a song goes out long after its head.
        let holding = move |error| {
            let _busy = &busy;
            error
        };
        router.call(request).map_ok(|response| response.map(|body| body.map_err(holding)))
    });
    {
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new())
            .header_read_timeout(HEAD_TIME)
            .max_buf_size(MAX_HEAD_BYTES)
            .half_close(true);
        let watched = TokioIo::new(Watched { stream: &mut stream, activity: &activity });
        let mut connection = pin!(http.serve_connection(watched, service));
        let is_stopping =
            matches!(select(connection.as_mut(), pin!(stopping.changed())).await, Either::Right(_));
        if is_stopping {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
            return;
        }
    }
    drop(stopping);
    // To close on a refused body that is still coming would reset the connection, and lose the refusal.
    let _ = stream.shutdown().await;
    let _ = timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
}
