//! The save as a file, and the export, which is a save with its replays.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use nanoserde::SerJson;

use super::Save;
use crate::json::{self, Cause, Field, Problem, Stored, Value};
use crate::words::formats;

/// Of an export as JSON. A backup has no such limit.
pub const MAX_EXPORT_BYTES: usize = 400 << 20;
const FORMAT: u32 = 1;
/// Its name is also what tells a save from a chart or a replay.
const VERSION_FIELD: &str = "toebeats_save";
const REPLAYS_FIELD: &str = "replays";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    Newer(Problem),
    Damaged(Problem),
}

impl SaveError {
    pub fn problem(self) -> Problem {
        let (Self::Newer(problem) | Self::Damaged(problem)) = self;
        problem
    }
}

struct NotASave;

impl Cause for NotASave {}

impl Display for NotASave {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(formats::not_a_save())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Export {
    pub save: Save,
    /// The text of each replay, by its record's key.
    pub replays: BTreeMap<String, String>,
}

impl Export {
    /// A plain save reads as an export with no replays.
    pub fn read(bytes: &[u8]) -> Result<Self, SaveError> {
        let value = json::read_within(bytes, MAX_EXPORT_BYTES).map_err(SaveError::Damaged)?;
        let root = Field::root(&value);
        let object = root.object().map_err(SaveError::Damaged)?;
        let version = object.optional(VERSION_FIELD).map_err(SaveError::Damaged)?;
        let not_a_save = || SaveError::Damaged(Problem::new(VERSION_FIELD, NotASave));
        let version = version.ok_or_else(not_a_save)?;
        version.whole(1..=u32::MAX).map_err(SaveError::Damaged)?;
        version.version(formats::save_format(), FORMAT).map_err(SaveError::Newer)?;

        let mut export =
            Self { save: Save::read(root).map_err(SaveError::Damaged)?, replays: BTreeMap::new() };
        object.fill(REPLAYS_FIELD, &mut export.replays).map_err(SaveError::Damaged)?;
        if object.optional("gift_opened").map_err(SaveError::Damaged)?.is_none() {
            export.save.gift_opened = export.save.began_with_a_gift();
        }
        if object.optional("tour").map_err(SaveError::Damaged)?.is_none() {
            export.save.enter_the_tour();
        }
        let ours = Save::default().members();
        let known: Vec<&str> = ours.iter().map(|(name, _)| name.as_str()).chain([REPLAYS_FIELD]).collect();
        export.save.extra = object.others(&known);
        Ok(export)
    }

    pub fn to_json(&self) -> String {
        let mut members = Save { device: String::new(), ..self.save.clone() }.members();
        members.push((REPLAYS_FIELD.into(), self.replays.to_value()));
        one_a_line(members)
    }
}

impl Save {
    /// As it is stored.
    pub fn to_json(&self) -> String {
        let mut stored = self.clone();
        stored.memberships.retain(|member| !member.for_this_visit);
        one_a_line(stored.members())
    }

    fn members(&self) -> json::Members {
        let mut members = vec![(VERSION_FIELD.into(), FORMAT.to_value())];
        if let Value::Object(fields) = self.to_value() {
            members.extend(fields);
        }
        members.extend(self.extra.iter().cloned());
        members
    }
}

fn one_a_line(members: json::Members) -> String {
    let line =
        |(name, value): &(String, Value)| format!("  {}: {}", name.serialize_json(), value.serialize_json());
    format!("{{\n{}\n}}\n", members.iter().map(line).collect::<Vec<_>>().join(",\n"))
}
