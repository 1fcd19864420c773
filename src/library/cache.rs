//! What is known of each chart file, so that one which has not changed is not read again at the next start.

use std::collections::BTreeMap;
use std::path::Path;

use nanoserde::SerJson;

use super::{Summary, disk};
use crate::chart::Chart;
use crate::fingerprint::fingerprint;
use crate::import::Contents;
use crate::json::{self, Field, Stored, Value};
use crate::sharing::extension_of;

/// Of one chart, or of one file that could not be read.
#[derive(Clone, Default)]
pub struct Facts {
    pub summary: Summary,
    pub error: String,
    /// Within an archive.
    pub place: String,
    pub imported: bool,
    /// Those that lie on the disk, and so may go without the chart changing.
    pub songs: Vec<String>,
    /// The same for two copies of a chart.
    pub identity: String,
}

crate::stored!(Facts: summary, error, place, imported, songs, identity);

impl Facts {
    pub fn of(chart: &Chart) -> Self {
        let summary = Summary::of(chart);
        let Summary { title, artist, difficulty, venue, hash, .. } = &summary;
        let identity = format!("{:?}", (title, artist, difficulty, venue, hash, &chart.music, chart.vibe));
        Self { identity: fingerprint(identity.bytes()), summary, ..Self::default() }
    }

    /// Says too whether they will hold for as long as the file stays as it is.
    fn in_file(path: &Path) -> (Vec<Self>, bool) {
        let (mut all, mut lasting) = (Vec::new(), true);
        disk::visit(path, None, &mut |mut find| {
            let (contents, place) = (find.take_contents().and_then(disk::vetted), find.place.to_owned());
            let imported = matches!(contents, Ok(Contents::Imported(_)));
            let charts = match contents {
                Ok(Contents::NoChart(_)) => return,
                contents => contents.and_then(Contents::charts),
            };
            // Charts of one file nearly always share their songs.
            let present = charts.and_then(|charts| find.check_songs(&charts[0]).map(|()| charts));
            lasting &= present.as_ref().err().is_none_or(|problem| {
                !place.is_empty() || problem.place != "audio" && !problem.cause.starts_with("cannot be read")
            });
            let of_chart = |chart: &Chart| {
                let songs = chart.song_files().filter(|_| place.is_empty()).map(String::from).collect();
                Self { place: place.clone(), imported, songs, ..Self::of(chart) }
            };
            match present {
                Ok(charts) => all.extend(charts.iter().map(of_chart)),
                Err(problem) => all.push(Self { error: problem.to_string(), place, ..Self::default() }),
            }
        });
        (all, lasting)
    }
}

/// Both by a stamp that changes with the file, and with the release that read it.
pub struct Cache {
    stored: BTreeMap<String, Vec<Facts>>,
    used: BTreeMap<String, Vec<Facts>>,
}

impl Cache {
    /// A damaged cache is an empty one.
    pub fn read(bytes: &[u8]) -> Self {
        let value = json::read(bytes).unwrap_or(Value::Null);
        let root = Field::root(&value);
        let members = root.object().into_iter().flat_map(|object| object.members());
        let stored = members.filter_map(|(stamp, field)| Some((stamp.into(), Stored::read(field).ok()?)));
        Self { stored: stored.collect(), used: BTreeMap::new() }
    }

    pub fn facts(&mut self, path: &Path) -> Vec<Facts> {
        let state = |path: &Path| path.metadata().ok().map(|file| (file.len(), file.modified().ok()));
        // Clone Hero's reader and V-Slice's look into a second file.
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let second = match extension_of(&name).as_str() {
            "chart" => Some("song.ini".into()),
            _ => name.contains("-chart").then(|| name.replace("-chart", "-metadata")),
        };
        let states = (state(path), second.and_then(|name| state(&path.with_file_name(name))));
        let stamp = fingerprint(format!("{} {path:?} {states:?}", env!("CARGO_PKG_VERSION")).bytes());
        let known = self.used.get(&stamp).or(self.stored.get(&stamp));
        let (facts, lasting) = known.map_or_else(|| Facts::in_file(path), |facts| (facts.clone(), true));
        self.used.extend(lasting.then(|| (stamp, facts.clone())));
        facts
    }

    pub fn renewed(self) -> Option<String> {
        let changed = !self.used.keys().eq(self.stored.keys());
        let members = self.used.into_iter().map(|(stamp, facts)| (stamp, facts.to_value()));
        changed.then(|| Value::Object(members.collect()).serialize_json())
    }
}
