//! What is known of each chart file, so that one which has not changed is not read again at the next start.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::time::SystemTime;

use nanoserde::SerJson;

use super::disk::{self, Disk};
use super::folders::read_file;
use super::names::Names;
use super::{Summary, sound_of};
use crate::chart::Chart;
use crate::fingerprint::fingerprint;
use crate::import::{self, Contents};
use crate::json::{self, Field, Stored, Value};
use crate::sharing::extension_of;
use crate::words;

/// Grows with each correction of a reader, so that what the old one found is read again.
const READERS: u32 = 5;

/// Of one chart, or of one file that could not be read.
#[derive(Clone, Default)]
pub struct Facts {
    pub summary: Summary,
    pub sound: String,
    pub error: String,
    /// Within an archive.
    pub place: String,
    pub imported: bool,
    /// Those that lie on the disk, and so may go without the chart changing.
    pub songs: Vec<String>,
    /// An import's times depend on its song, so it is read again when that changes.
    song_stamp: String,
    /// The same for two copies of a chart.
    pub identity: String,
}

crate::stored!(Facts: summary, sound, error, place, imported, songs, song_stamp, identity);

fn state_of(path: &Path) -> Option<(u64, Option<SystemTime>)> {
    path.metadata().ok().map(|file| (file.len(), file.modified().ok()))
}

impl Facts {
    pub fn unread(error: String) -> Self {
        Self { error, ..Self::default() }
    }

    /// `path` is the chart's.
    fn stamp_of_song(&self, disk: &Disk, path: &Path) -> String {
        let Some(song) = self.songs.first().filter(|_| self.imported) else { return String::new() };
        let meta = import::meta_file(disk, &path.file_name().unwrap_or_default().to_string_lossy());
        let state = |name: &String| disk.file(name).map(|path| state_of(&path));
        fingerprint(format!("{:?}", (state(song), meta.as_ref().map(state))).bytes())
    }

    pub fn of(chart: &Chart) -> Self {
        let summary = Summary::of(chart);
        let Summary { title, artist, difficulty, venue, hash, .. } = &summary;
        let identity = format!("{:?}", (title, artist, difficulty, venue, hash, &chart.music, chart.vibe));
        Self { identity: fingerprint(identity.bytes()), summary, sound: sound_of(chart), ..Self::default() }
    }

    /// Says too whether they will hold for as long as the file stays as it is.
    fn in_file(path: &Path, names: &Names) -> (Vec<Self>, bool) {
        let (mut all, mut lasting) = (Vec::new(), true);
        disk::visit(path, names, None, &mut |mut find| {
            let (contents, place) = (find.take_contents().and_then(disk::vetted), find.place.to_owned());
            let imported = matches!(contents, Ok(Contents::Imported(_)));
            let charts = match contents {
                Ok(Contents::NoChart(_)) => return,
                contents => contents.and_then(Contents::charts),
            };
            // Charts of one file nearly always share their songs.
            let present = charts.and_then(|charts| find.check_songs(&charts[0]).map(|()| charts));
            // A song may turn up, and a file become readable, with no change to its stamp.
            lasting &= present.as_ref().err().is_none_or(|problem| {
                !place.is_empty() || problem.place != "audio" && read_file(path).is_ok()
            });
            let of_chart = |chart: &Chart| {
                let songs = chart.song_files().filter(|_| place.is_empty()).map(String::from).collect();
                let facts = Self { place: place.clone(), imported, songs, ..Self::of(chart) };
                Self { song_stamp: facts.stamp_of_song(&Disk::among(path, names), path), ..facts }
            };
            match present {
                Ok(charts) => all.extend(charts.iter().map(of_chart)),
                Err(problem) => all.push(Self { place, ..Self::unread(problem.to_string()) }),
            }
        });
        (all, lasting)
    }
}

/// Both by a stamp that changes with the file, and with the release that read it.
pub struct Cache {
    stored: BTreeMap<String, Vec<Facts>>,
    used: BTreeMap<String, Vec<Facts>>,
    /// Whether a stamp's facts have been replaced.
    is_revised: bool,
}

impl Cache {
    /// A damaged cache is an empty one.
    pub fn read(bytes: &[u8]) -> Self {
        let value = json::read(bytes).unwrap_or(Value::Null);
        let root = Field::root(&value);
        let members = root.object().into_iter().flat_map(|object| object.members());
        let stored = members.filter_map(|(stamp, field)| Some((stamp.into(), Stored::read(field).ok()?)));
        Self { stored: stored.collect(), used: BTreeMap::new(), is_revised: false }
    }

    pub fn facts(&mut self, path: &Path, names: &Names) -> Vec<Facts> {
        let disk = Disk::among(path, names);
        // Clone Hero's reader and V-Slice's look into a second file.
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let second = match extension_of(&name).as_str() {
            "chart" | "mid" => Some("song.ini".into()),
            _ => name.contains("-chart").then(|| name.replace("-chart", "-metadata")),
        };
        let states = (state_of(path), second.and_then(|name| state_of(&disk.file(&name).ok()?)));
        let stamp =
            fingerprint(format!("{} {READERS} {path:?} {states:?}", env!("CARGO_PKG_VERSION")).bytes());
        let known = self.used.get(&stamp).or(self.stored.get(&stamp));
        let known =
            known.filter(|all| all.iter().all(|facts| facts.song_stamp == facts.stamp_of_song(&disk, path)));
        self.is_revised |= known.is_none() && self.stored.contains_key(&stamp);
        let (facts, lasting) =
            known.map_or_else(|| Self::read_guarded(path, names), |facts| (facts.clone(), true));
        self.used.extend(lasting.then(|| (stamp, facts.clone())));
        facts
    }

    /// A reader that panics costs its own file, and not the rest of the list.
    fn read_guarded(path: &Path, names: &Names) -> (Vec<Facts>, bool) {
        panic::catch_unwind(AssertUnwindSafe(|| Facts::in_file(path, names))).unwrap_or_else(|_| {
            let error = words::storage::cannot_be_worked_on().into();
            (vec![Facts { error, ..Facts::default() }], false)
        })
    }

    pub fn renewed(self) -> Option<String> {
        let changed = self.is_revised || !self.used.keys().eq(self.stored.keys());
        let members = self.used.into_iter().map(|(stamp, facts)| (stamp, facts.to_value()));
        changed.then(|| Value::Object(members.collect()).serialize_json())
    }
}
