//! Requests over HTTP.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use super::{Job, Unfinished};

pub trait Network {
    /// Gives the status and the body.
    fn request(&self, request: Request) -> Job<Result<(u16, Vec<u8>), NetworkError>>;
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
    pub download: Download,
}

/// How much of an answer has come.
#[derive(Clone, Default)]
pub struct Download(Arc<AtomicU8>);

impl Download {
    pub fn set(&self, percent: u8) {
        self.0.store(percent, Ordering::Relaxed);
    }

    /// `None` unless it is under way.
    pub fn share(&self) -> Option<f32> {
        Some(f32::from(self.0.load(Ordering::Relaxed)) / 100.0).filter(|share| *share > 0.0 && *share < 1.0)
    }
}

impl From<Unfinished> for NetworkError {
    fn from(_: Unfinished) -> Self {
        Self::Silent
    }
}
