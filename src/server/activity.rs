//! What each connection is doing, and which one gives way when there are too many.

use std::collections::HashMap;
use std::io::{self, IoSlice};
use std::pin::{Pin, pin};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use futures_util::future::select;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::sync::Notify;

/// Of connections that are no player's in a room, whatever the system allows. It bounds their memory.
const MAX_LOOSE: usize = 8192;
/// So many idle connections are spared, or stalled requests would leave a newcomer no time to make its own.
const SPARED: usize = 32;
/// A request that has not moved for this long is as good as idle.
const STALL_TIME: Duration = Duration::from_secs(30);
/// One look at all connections picks one in so many to give way, so a newcomer's cost does not grow with them.
const ONE_IN: usize = 64;

#[derive(Clone, Copy)]
struct State {
    requests: u32,
    /// Bytes of an answer wait for the client to take them.
    is_sending: bool,
    last_moved: Instant,
}

pub struct Activity {
    state: Mutex<State>,
    number: u64,
    among: Arc<Connections>,
    shut_out: Notify,
}

/// Lasts from a request's head to the end of its answer.
pub struct Busy(Arc<Activity>);

/// While it lasts, the connection gives way to no other.
pub struct Kept(Arc<Activity>);

#[derive(Default)]
struct Open {
    /// Those that may give way, by their numbers.
    loose: HashMap<u64, Arc<Activity>>,
    kept: usize,
    admitted: u64,
    /// The last is the first to go, unless it has moved since.
    least_missed: Vec<(Instant, u64)>,
}

pub struct Connections {
    most: usize,
    open: Mutex<Open>,
}

impl Connections {
    pub fn new(most: usize) -> Arc<Self> {
        Arc::new(Self { most, open: Mutex::default() })
    }

    fn open(&self) -> MutexGuard<'_, Open> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// One too many closes another.
    pub fn admit(self: &Arc<Self>, stream: TcpStream) -> Watched {
        let mut open = self.open();
        if open.loose.len() >= MAX_LOOSE.min(self.most.saturating_sub(open.kept)) {
            open.shut_one_out();
        }
        open.admitted += 1;
        let activity = Arc::new(Activity {
            state: Mutex::new(State { requests: 0, is_sending: false, last_moved: Instant::now() }),
            number: open.admitted,
            among: Arc::clone(self),
            shut_out: Notify::new(),
        });
        open.loose.insert(activity.number, Arc::clone(&activity));
        Watched { stream, activity }
    }

    pub fn shut_one_out(&self) {
        self.open().shut_one_out();
    }
}

impl Open {
    fn shut_one_out(&mut self) {
        while !self.loose.is_empty() {
            let Some((last_moved, number)) = self.least_missed.pop() else {
                self.look_for_least_missed();
                continue;
            };
            if let Some(activity) = self.loose.get(&number).filter(|one| one.state().last_moved == last_moved)
            {
                activity.shut_out.notify_one();
                self.loose.remove(&number);
                return;
            }
        }
    }

    /// The idle that have been silent longest, then such busy ones, and last the idle that are spared.
    fn look_for_least_missed(&mut self) {
        let (mut idle, mut busy, now) = (Vec::new(), Vec::new(), Instant::now());
        for (&number, activity) in &self.loose {
            let State { requests, is_sending, last_moved } = *activity.state();
            let is_busy = (requests > 0 || is_sending) && now - last_moved < STALL_TIME;
            let list = if is_busy { &mut busy } else { &mut idle };
            list.push((last_moved, number));
        }
        idle.sort_unstable();
        busy.sort_unstable();
        let spared = idle.split_off(idle.len().saturating_sub(SPARED));
        self.least_missed = [idle, busy, spared].concat();
        self.least_missed.truncate(self.loose.len().div_ceil(ONE_IN));
        self.least_missed.reverse();
    }
}

impl Activity {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn begin_request(self: &Arc<Self>) -> Busy {
        self.state().requests += 1;
        Busy(Arc::clone(self))
    }

    /// Drops `work` if the connection has to give way.
    pub async fn until_shut_out(&self, work: impl Future<Output = ()>) {
        select(pin!(self.shut_out.notified()), pin!(work)).await;
    }

    /// `None` if it has had to give way already.
    pub fn keep(&self) -> Option<Kept> {
        let mut open = self.among.open();
        let activity = open.loose.remove(&self.number)?;
        open.kept += 1;
        Some(Kept(activity))
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        self.0.state().requests -= 1;
    }
}

impl Drop for Kept {
    fn drop(&mut self) {
        let mut open = self.0.among.open();
        open.kept -= 1;
        open.loose.insert(self.0.number, Arc::clone(&self.0));
    }
}

/// A stream that notes when its bytes move. It outlasts its [`Kept`].
pub struct Watched {
    stream: TcpStream,
    activity: Arc<Activity>,
}

impl Watched {
    pub fn activity(&self) -> &Arc<Activity> {
        &self.activity
    }
}

impl Drop for Watched {
    fn drop(&mut self) {
        self.activity.among.open().loose.remove(&self.activity.number);
    }
}

impl AsyncRead for Watched {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let read = Pin::new(&mut self.stream).poll_read(context, buffer);
        if read.is_ready() {
            self.activity.state().last_moved = Instant::now();
        }
        read
    }
}

impl AsyncWrite for Watched {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        parts: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write_vectored(context, parts);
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
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
