//! Every round that the player has finished. It is stored as lines of JSON that are only ever added to, so a round
//! writes one line, and damage costs only the lines that it hits.

mod play;
mod profile;

use std::collections::BTreeSet;

use nanoserde::SerJson;

pub use play::{LaneTiming, Marks, Play};
pub use profile::{Profile, Strength};

use crate::json::{self, Field, Stored};

pub const HISTORY_FILE: &str = "history.jsonl";
/// Of a longer history, only this much of the end is read.
pub const MAX_HISTORY_BYTES: usize = 128 << 20;
/// A play takes a twentieth of this.
const MAX_LINE_BYTES: usize = 16 << 10;
/// No play is shorter, and so a file of scraps takes no more memory than one of plays.
const MIN_LINE_BYTES: usize = 40;

/// Those that are not blank, however an editor has saved them.
pub fn lines(log: &[u8]) -> impl Iterator<Item = &[u8]> {
    let log = log.strip_prefix("\u{feff}".as_bytes()).unwrap_or(log);
    log.split(|&byte| matches!(byte, b'\n' | b'\r')).map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
}

/// What has to be added to `ours` for it to hold all of `theirs`. Lines are not read, and so stay as they are.
pub fn missing_lines(ours: &[u8], theirs: &[u8]) -> Vec<u8> {
    let may_be_a_play = |line: &&[u8]| (MIN_LINE_BYTES..=MAX_LINE_BYTES).contains(&line.len());
    let (mut known, mut missing): (BTreeSet<&[u8]>, _) =
        (lines(ours).filter(may_be_a_play).collect(), Vec::new());
    for line in lines(theirs).filter(may_be_a_play).filter(|line| known.insert(line)) {
        missing.extend_from_slice(line);
        missing.push(b'\n');
    }
    missing
}

impl Play {
    pub fn to_line(&self) -> String {
        self.to_value().serialize_json() + "\n"
    }
}

#[derive(Clone, Debug, Default)]
pub struct History {
    /// The earliest first, once they are [put in order](Self::put_in_order).
    pub plays: Vec<Play>,
    /// How many lines could not be read.
    pub damaged: usize,
    ids: BTreeSet<String>,
}

impl History {
    pub fn read(log: &[u8]) -> Self {
        let mut history = Self::default();
        for line in lines(log) {
            history.add_line(line);
        }
        history.put_in_order();
        history
    }

    /// A play that it has already is left out.
    pub fn add_line(&mut self, line: &[u8]) {
        let long_enough = Some(line).filter(|line| line.len() >= MIN_LINE_BYTES);
        let value = long_enough.and_then(|line| json::read_within(line, MAX_LINE_BYTES).ok());
        match value.and_then(|value| Play::read(Field::root(&value)).ok()) {
            Some(play) if self.ids.insert(play.id.clone()) => self.plays.push(play),
            Some(_) => {}
            None => self.damaged += 1,
        }
    }

    pub fn put_in_order(&mut self) {
        self.plays.sort_by_key(|play| play.at);
    }
}
