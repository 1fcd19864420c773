//! Requests over HTTP, and WebSockets.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use super::{Job, Unfinished};
use crate::round::Moment;

pub trait Network {
    /// Gives the status and the body.
    fn request(&self, request: Request) -> Job<Result<(u16, Vec<u8>), NetworkError>>;
    fn connect(&self, url: &str) -> Box<dyn Socket>;
}

/// To drop it closes it, after what has been sent. Binary messages cost no allocation, in either direction.
pub trait Socket {
    /// A text waits until the socket is open. Bytes may be lost until then.
    fn send_text(&mut self, text: &str);
    fn send_bytes(&mut self, bytes: &[u8]);
    fn take_text(&mut self) -> Option<String>;
    /// Gives how much of `room` the message fills, and when it arrived.
    fn take_bytes(&mut self, room: &mut [u8]) -> Option<(usize, Moment)>;
    /// Or could not be opened. What has come before is still there to take.
    fn is_closed(&self) -> bool;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetworkError {
    /// A browser tells a page no more than this.
    Silent,
    TimedOut,
    /// In the system's own words.
    Other(String),
}

pub struct Request {
    pub method: &'static str,
    pub url: String,
    /// Empty for none.
    pub token: String,
    pub body: Vec<u8>,
    pub seconds: u32,
    /// Of the answer.
    pub max_bytes: usize,
    pub upload: Transfer,
    pub download: Transfer,
}

/// How far a body has got, up or down. Its clones show the same.
#[derive(Clone)]
pub struct Transfer {
    percent: Arc<AtomicU8>,
    /// The percents that this body stands for.
    span: Range<u8>,
}

impl Default for Transfer {
    fn default() -> Self {
        Self { percent: Arc::default(), span: 0..100 }
    }
}

impl Transfer {
    /// For one of several bodies that are shown as one.
    pub fn part(&self, span: Range<u8>) -> Self {
        Self { span, ..self.clone() }
    }

    pub fn set(&self, percent: u8) {
        let gone = usize::from(percent.min(100)) * self.span.len() / 100;
        self.percent.store(self.span.start + gone as u8, Ordering::Relaxed);
    }

    pub fn percent(&self) -> u8 {
        self.percent.load(Ordering::Relaxed)
    }

    /// `None` unless it is under way.
    pub fn share(&self) -> Option<f32> {
        Some(f32::from(self.percent()) / 100.0).filter(|share| *share > 0.0 && *share < 1.0)
    }
}

impl From<Unfinished> for NetworkError {
    fn from(_: Unfinished) -> Self {
        Self::Silent
    }
}
