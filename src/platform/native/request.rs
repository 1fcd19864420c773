//! One HTTP request, on a thread of its own.

use std::io::{self, Cursor, Read};
use std::sync::LazyLock;
use std::time::Duration;

use ureq::http::{self, header};
use ureq::{Agent, Error, SendBody};

use super::socket::ThreadSocket;
use super::{NAME, on_thread};
use crate::platform::{Job, Network, NetworkError, Request, Socket, Transfer};

pub(super) const CONNECT_TIME: Duration = Duration::from_secs(10);

pub(super) fn choose_cryptography() {
    #[allow(deprecated, reason = "it lacks only post-quantum key exchange, and builds minutes sooner")]
    let _ = rustls::crypto::ring::default_provider().install_default();
}

static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    choose_cryptography();
    // No redirect is followed, since the player has named this club and no other.
    let config = Agent::config_builder().http_status_as_error(false).max_redirects(0);
    let name = format!("{NAME}/{}", env!("CARGO_PKG_VERSION"));
    // A club closes a connection that has been idle for longer than this.
    config
        .timeout_connect(Some(CONNECT_TIME))
        .max_idle_age(Duration::from_secs(5))
        .user_agent(name)
        .build()
        .into()
});

/// Tells how much of a body of a known length has been read.
struct Counting<R> {
    body: R,
    read: u64,
    length: Option<u64>,
    transfer: Transfer,
}

impl<R: Read> Read for Counting<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.body.read(buffer)?;
        self.read += count as u64;
        if let Some(percent) = self.length.and_then(|length| (100 * self.read).checked_div(length)) {
            self.transfer.set(percent as u8);
        }
        Ok(count)
    }
}

fn run(
    Request { method, url, token, body, seconds, max_bytes, upload, download }: Request,
) -> Result<(u16, Vec<u8>), Error> {
    let mut request = http::Request::builder().method(method).uri(url);
    if !token.is_empty() {
        request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
    }
    let body = if body.is_empty() {
        SendBody::none()
    } else {
        // Without it, the body would go in chunks, and a club could not refuse one that is too large at once.
        request = request.header(header::CONTENT_LENGTH, body.len());
        let length = Some(body.len() as u64);
        SendBody::from_owned_reader(Counting { body: Cursor::new(body), read: 0, length, transfer: upload })
    };
    let patient = AGENT
        .configure_request(request.body(body)?)
        .timeout_global(Some(Duration::from_secs(seconds.into())));
    let mut response = AGENT.run(patient.build())?;
    let (status, length) = (response.status().as_u16(), response.body().content_length());
    let body = response.body_mut().with_config().limit(max_bytes as u64 + 1).reader();
    let mut bytes = Vec::new();
    Counting { body, read: 0, length, transfer: download }.read_to_end(&mut bytes)?;
    Ok((status, bytes))
}

pub struct Http;

impl Network for Http {
    fn connect(&self, url: &str) -> Box<dyn Socket> {
        Box::new(ThreadSocket::to(url.into()))
    }

    fn request(&self, request: Request) -> Job<Result<(u16, Vec<u8>), NetworkError>> {
        on_thread(|| {
            run(request).map_err(|error| match error {
                Error::Io(error) if error.kind() != io::ErrorKind::InvalidData => NetworkError::Silent,
                Error::Timeout(_) => NetworkError::TimedOut,
                other => NetworkError::Other(other.to_string()),
            })
        })
    }
}
