//! A WebSocket, on a thread of its own, which dates each message as it arrives.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, Message};

use super::now;
use super::request::{CONNECT_TIME, choose_cryptography};
use crate::platform::Socket;
use crate::round::Moment;

/// The longest that a message waits to go out, since one thread both reads and writes.
const TURN: Duration = Duration::from_millis(2);
const MAX_MESSAGE_BYTES: usize = 256 << 10;
/// Of each kind, in each direction. The oldest that have come are dropped, and the newest that are to go.
const MAX_WAITING: usize = 256;
const OUTGOING_BYTES: usize = 16 << 10;

#[derive(Default)]
struct Mail {
    texts_out: Vec<String>,
    /// One after the other, with where each ends. Both have their room from the start.
    bytes_out: (Vec<u8>, Vec<usize>),
    texts_in: VecDeque<String>,
    bytes_in: VecDeque<(tungstenite::Bytes, Moment)>,
    is_closed: bool,
    is_dropped: bool,
}

pub struct ThreadSocket(Arc<Mutex<Mail>>);

fn open(mail: &Mutex<Mail>) -> MutexGuard<'_, Mail> {
    mail.lock().unwrap_or_else(PoisonError::into_inner)
}

fn keep_latest<T>(queue: &mut VecDeque<T>, item: T) {
    if queue.len() == MAX_WAITING {
        queue.pop_front();
    }
    queue.push_back(item);
}

impl ThreadSocket {
    pub fn to(url: String) -> Self {
        let bytes_out = (Vec::with_capacity(OUTGOING_BYTES), Vec::with_capacity(MAX_WAITING));
        let mail = Arc::new(Mutex::new(Mail { bytes_out, ..Mail::default() }));
        let shared = Arc::clone(&mail);
        let spawned = thread::Builder::new().spawn(move || {
            // The player is told the same of every failure: that the line is down.
            let _ = converse(&url, &shared);
            open(&shared).is_closed = true;
        });
        open(&mail).is_closed |= spawned.is_err();
        Self(mail)
    }
}

fn converse(url: &str, mail: &Mutex<Mail>) -> Option<()> {
    choose_cryptography();
    let request = url.into_client_request().ok()?;
    let usual_port = if url.starts_with("wss") { 443 } else { 80 };
    let place =
        (request.uri().host()?.trim_matches(['[', ']']), request.uri().port_u16().unwrap_or(usual_port));
    let stream =
        place.to_socket_addrs().ok()?.find_map(|at| TcpStream::connect_timeout(&at, CONNECT_TIME).ok())?;
    stream.set_nodelay(true).ok()?;
    stream.set_read_timeout(Some(CONNECT_TIME)).ok()?;
    stream.set_write_timeout(Some(CONNECT_TIME)).ok()?;
    let handle = stream.try_clone().ok()?;
    let limit = Some(MAX_MESSAGE_BYTES);
    let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
    let (mut socket, _) = tungstenite::client_tls_with_config(request, stream, Some(config), None).ok()?;
    // A read that times out leaves a socket undefined on Windows, so it is polled.
    handle.set_nonblocking(true).ok()?;
    let unless_waiting =
        |error| matches!(error, Error::Io(error) if error.kind() == ErrorKind::WouldBlock).then_some(());
    loop {
        let (outgoing, is_dropped) = open(mail).take_outgoing();
        for message in outgoing {
            socket.write(message).map_or_else(unless_waiting, Some)?;
        }
        if is_dropped {
            return socket.close(None).ok();
        }
        socket.flush().map_or_else(unless_waiting, Some)?;
        match socket.read() {
            Ok(Message::Text(text)) => keep_latest(&mut open(mail).texts_in, text.as_str().into()),
            Ok(Message::Binary(bytes)) => keep_latest(&mut open(mail).bytes_in, (bytes, now())),
            Ok(_) => {}
            Err(error) => unless_waiting(error).map(|()| thread::sleep(TURN))?,
        }
    }
}

impl Mail {
    /// With whether they are the last.
    fn take_outgoing(&mut self) -> (Vec<Message>, bool) {
        let mut messages: Vec<Message> = self.texts_out.drain(..).map(Message::text).collect();
        let ((bytes, ends), mut start) = (&mut self.bytes_out, 0);
        for end in ends.drain(..) {
            messages.push(Message::binary(bytes[std::mem::replace(&mut start, end)..end].to_vec()));
        }
        bytes.clear();
        (messages, self.is_dropped)
    }
}

impl Socket for ThreadSocket {
    fn send_text(&mut self, text: &str) {
        open(&self.0).texts_out.push(text.into());
    }

    fn send_bytes(&mut self, message: &[u8]) {
        let (bytes, ends) = &mut open(&self.0).bytes_out;
        if ends.len() < MAX_WAITING && bytes.len() + message.len() <= OUTGOING_BYTES {
            bytes.extend(message);
            ends.push(bytes.len());
        }
    }

    fn take_text(&mut self) -> Option<String> {
        open(&self.0).texts_in.pop_front()
    }

    fn take_bytes(&mut self, room: &mut [u8]) -> Option<(usize, Moment)> {
        let (bytes, arrived) = open(&self.0).bytes_in.pop_front()?;
        let length = bytes.len().min(room.len());
        room[..length].copy_from_slice(&bytes[..length]);
        Some((length, arrived))
    }

    fn is_closed(&self) -> bool {
        open(&self.0).is_closed
    }
}

impl Drop for ThreadSocket {
    fn drop(&mut self) {
        open(&self.0).is_dropped = true;
    }
}
