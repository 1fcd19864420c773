//! Lines on standard error. One that cannot be written at once is dropped, so a full pipe stops no request.

use std::io::{self, Write};
use std::sync::mpsc::{self, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::json::printable;

const BACKLOG: usize = 4096;
const LAST_WORDS: Duration = Duration::from_millis(2);

pub struct Log {
    lines: Option<SyncSender<String>>,
    writer: JoinHandle<()>,
}

impl Log {
    /// It drops every line unless it `is_on`.
    pub fn start(is_on: bool) -> Self {
        let (lines, waiting) = mpsc::sync_channel::<String>(BACKLOG);
        let writer = thread::spawn(|| {
            for line in waiting {
                let _ = io::stderr().write_all(line.as_bytes());
            }
        });
        Self { lines: is_on.then_some(lines), writer }
    }

    pub fn line(&self, text: String) {
        let time = chrono::Utc::now().to_rfc3339_opts(chrono::SecondsFormat::Millis, true);
        let line = format!("{time} {}\n", printable(&text));
        if let Some(lines) = &self.lines {
            let _ = lines.try_send(line);
        }
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        self.lines = None;
        for _ in (0..100).take_while(|_| !self.writer.is_finished()) {
            thread::sleep(LAST_WORDS);
        }
    }
}
