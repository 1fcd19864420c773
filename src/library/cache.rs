//! What is known of each chart file, so that one which has not changed is not read again at the next start.

use std::collections::BTreeMap;
use std::path::Path;

use nanoserde::SerJson;

use super::folders::read_file;
use super::{Summary, read_chart};
use crate::chart::Music;
use crate::fingerprint::fingerprint;
use crate::json::{self, Field, Problem, Stored, Value};

#[derive(Clone, Default)]
pub struct Facts {
    pub summary: Summary,
    /// Empty where it has no song file.
    pub audio: String,
    /// The fingerprint of the file.
    pub text: String,
}

crate::stored!(Facts: summary, audio, text);

impl Facts {
    pub fn of(bytes: &[u8]) -> Result<Self, Problem> {
        let chart = read_chart(bytes)?.chart;
        let audio = if let Music::File(name) = &chart.music { name.clone() } else { String::new() };
        Ok(Self { summary: Summary::of(&chart), audio, text: fingerprint(bytes.iter().copied()) })
    }
}

/// Both by a stamp that changes with the file, and with the release that read it.
pub struct Cache {
    stored: BTreeMap<String, Facts>,
    used: BTreeMap<String, Facts>,
}

impl Cache {
    /// A damaged cache is an empty one.
    pub fn read(bytes: &[u8]) -> Self {
        let value = json::read(bytes).unwrap_or(Value::Null);
        let root = Field::root(&value);
        let members = root.object().into_iter().flat_map(|object| object.members());
        let stored = members.filter_map(|(stamp, field)| Some((stamp.into(), Facts::read(field).ok()?)));
        Self { stored: stored.collect(), used: BTreeMap::new() }
    }

    pub fn facts(&mut self, path: &Path) -> Result<Facts, Problem> {
        let state = path.metadata().ok().map(|file| (file.len(), file.modified().ok()));
        let stamp = fingerprint(format!("{} {path:?} {state:?}", env!("CARGO_PKG_VERSION")).bytes());
        let facts = match self.used.get(&stamp).or(self.stored.get(&stamp)) {
            Some(facts) => facts.clone(),
            None => Facts::of(&read_file(path)?)?,
        };
        self.used.insert(stamp, facts.clone());
        Ok(facts)
    }

    pub fn renewed(self) -> Option<String> {
        let changed = !self.used.keys().eq(self.stored.keys());
        let members = self.used.into_iter().map(|(stamp, facts)| (stamp, facts.to_value()));
        changed.then(|| Value::Object(members.collect()).serialize_json())
    }
}
