//! What each connection is doing, and which one gives way when there are too many.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;

/// So many idle connections are spared, or stalled requests would leave a newcomer no time to make its own.
const SPARED: usize = 32;
/// A request that has not moved for this long is as good as idle.
const STALL_TIME: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
struct State {
    requests: u32,
    /// Bytes of an answer wait for the client to take them.
    is_sending: bool,
    last_moved: Instant,
}

pub struct Activity(Mutex<State>);

/// Lasts from a request's head to the end of its answer.
pub struct Busy(Arc<Activity>);

impl Activity {
    pub fn new() -> Arc<Self> {
        Arc::new(Self(Mutex::new(State { requests: 0, is_sending: false, last_moved: Instant::now() })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn begin_request(self: &Arc<Self>) -> Busy {
        self.state().requests += 1;
        Busy(Arc::clone(self))
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        self.0.state().requests -= 1;
    }
}

/// The place of the idle connection that has been silent longest, or failing that of such a busy one.
pub fn least_missed<'a>(connections: impl Iterator<Item = &'a Activity>) -> Option<usize> {
    let (mut idle, mut busy, now) = (Vec::new(), Vec::new(), Instant::now());
    for (place, activity) in connections.enumerate() {
        let State { requests, is_sending, last_moved } = *activity.state();
        if (requests > 0 || is_sending) && now - last_moved < STALL_TIME {
            busy.push((last_moved, place));
        } else {
            idle.push((last_moved, place));
        }
    }
    let candidates = if idle.len() > SPARED || busy.is_empty() { idle } else { busy };
    candidates.into_iter().min().map(|(_, place)| place)
}

/// A stream that notes when its bytes move.
pub struct Watched<'a> {
    pub stream: &'a mut TcpStream,
    pub activity: &'a Activity,
}

impl AsyncRead for Watched<'_> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let read = Pin::new(&mut *self.stream).poll_read(context, buffer);
        if read.is_ready() {
            self.activity.state().last_moved = Instant::now();
        }
        read
    }
}

impl AsyncWrite for Watched<'_> {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        parts: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut *self.stream).poll_write_vectored(context, parts);
        let mut state = self.activity.state();
        state.is_sending = written.is_pending();
        if written.is_ready() {
            state.last_moved = Instant::now();
        }
        written
    }

    fn is_write_vectored(&self) -> bool {
        self.stream.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut *self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut *self.stream).poll_shutdown(context)
    }
}
