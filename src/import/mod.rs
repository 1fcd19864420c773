//! Reads other games' charts, alone or in archives, into ours. `docs/imports.md` says what each keeps.

mod clone_hero;
mod copies;
pub(crate) mod effects;
mod finding;
mod funkin;
pub mod gather;
mod items;
mod left_out;
mod loose;
mod meowcert;
pub(crate) mod osu;
mod own_score;
mod pictures;
mod quaver;
mod score;
pub mod skin;
mod skipped;
mod songs;
pub mod stepmania;
mod text;
mod tree;
mod yaml;

use std::io::{Cursor, Read};

pub use copies::is_earlier_copy;
pub use finding::Finding;
pub use items::Item;
pub use pictures::is_picture;
pub use songs::is_sound;
pub use tree::{Memory, Tree};

use crate::audio::container::kind_of;
use crate::audio::scores;
use crate::chart::{self, Chart, Reading};
use crate::json::{self, Field, MAX_BYTES, Problem, Value};
use crate::sharing::archive::{Archive, Seekable, has_signature};
use crate::sharing::{File, FileError, MAX_FILE_BYTES, encoding, extension_of, folder_of, stem_of};
use songs::Beside;

/// An archive may hold archives, as a pack of osu! sets does, but those may not.
const MAX_DEPTH: u32 = 2;
const MAX_CHARTS_IN_A_FILE: usize = 200;
const MAX_CHART_BYTES_IN_AN_ARCHIVE: u64 = 256 << 20;
const ARCHIVES: [&str; 8] = ["zip", "7z", "osz", "olz", "smzip", "fnfc", "qp", "toebeats"];
const CHARTS: [&str; 7] = ["json", "osu", "sm", "ssc", "chart", "qua", scores::EXTENSION];
/// Rhythm games' files that are refused by name.
const OTHERS: [&str; 10] = ["sng", "dwi", "ksf", "bms", "bme", "bml", "pms", "tja", "mcz", "rar"];

/// What a file holds.
#[derive(Debug)]
pub enum Contents {
    Ours(Box<Reading>),
    /// At least one, each with a difficulty of its own.
    Imported(Vec<Chart>),
    /// A game's folder has many files that are no chart, and are nobody's mistake. This says why it is none.
    NoChart(Problem),
}

impl Contents {
    pub fn charts(self) -> Result<Vec<Chart>, Problem> {
        match self {
            Self::Ours(reading) => Ok(vec![reading.chart]),
            Self::Imported(charts) => Ok(charts),
            Self::NoChart(problem) => Err(problem),
        }
    }
}

/// A file that has been read. Its charts name their songs by paths from `folder` in `tree`.
pub struct Find<'a> {
    pub tree: &'a dyn Tree,
    pub folder: &'a str,
    /// Where it lies within archives. Empty for the file that was asked for.
    pub place: &'a str,
    pub contents: Result<Contents, Problem>,
}

pub fn is_archive(name: &str) -> bool {
    ARCHIVES.contains(&extension_of(name).as_str())
}

/// Whether a file of this name is worth reading, in a folder that holds all sorts.
pub fn may_hold_charts(name: &str) -> bool {
    let is_hidden = name.split('/').any(|part| part.starts_with('.') && part.len() > 2 || part == "__MACOSX");
    let extension = extension_of(name);
    let is_listed = CHARTS.iter().chain(&OTHERS).chain(&ARCHIVES).any(|known| *known == extension);
    !is_hidden && (is_listed || extension == "mid" && stem_of(name).eq_ignore_ascii_case("notes"))
}

/// StepMania and Clone Hero keep a song in several formats. Only the best of them is read, and a score only if it has no chart.
pub fn has_better_twin(tree: &dyn Tree, path: &str) -> bool {
    let better: &[&str] = match extension_of(path).as_str() {
        "sm" => &["ssc"],
        "dwi" | "ksf" => &["ssc", "sm"],
        "mid" => &["chart"],
        scores::EXTENSION => return own_score::is_charted(tree, path),
        _ => return false,
    };
    better
        .iter()
        .any(|extension| tree.check(&format!("{}{}.{extension}", folder_of(path), stem_of(path))).is_ok())
}

/// Reads the file at `path` in `tree`, or each chart file in it if it is an archive. `only` is one [`Find::place`].
pub fn visit(
    tree: &dyn Tree,
    path: &str,
    file: Box<dyn Seekable + '_>,
    only: Option<&str>,
    each: &mut dyn FnMut(Find),
) {
    Visit { only, each, room: MAX_CHART_BYTES_IN_AN_ARCHIVE }.file(tree, path, "", Ok(file), 0);
}

/// Players rename a game's own zips, and a browser may save one under any name.
fn is_renamed_archive(path: &str, file: &mut dyn Seekable) -> bool {
    let mut start = [0; 6];
    // A pipe cannot seek, and must keep its first bytes.
    if OTHERS.contains(&extension_of(path).as_str()) || file.rewind().is_err() {
        return false;
    }
    let is_marked = file.read_exact(&mut start).is_ok() && has_signature(&start);
    file.rewind().is_ok() && is_marked
}

struct Visit<'a> {
    only: Option<&'a str>,
    each: &'a mut dyn FnMut(Find),
    /// How many more bytes of charts may be unpacked.
    room: u64,
}

impl Visit<'_> {
    fn file(
        &mut self,
        tree: &dyn Tree,
        path: &str,
        place: &str,
        mut file: Result<Box<dyn Seekable + '_>, FileError>,
        depth: u32,
    ) {
        let contents = if !is_archive(path) && !file.as_mut().is_ok_and(|file| is_renamed_archive(path, file))
        {
            let mut bytes = Vec::new();
            let loaded = file.and_then(|file| Ok(file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?));
            loaded.map_err(Problem::from).and_then(|_| read(tree, path, &bytes))
        } else if depth >= MAX_DEPTH {
            Err(FileError::NestedTooDeep.into())
        } else {
            let Err(cause) =
                file.and_then(Archive::open).and_then(|archive| self.archive(&archive, place, depth))
            else {
                return;
            };
            Err(cause.into())
        };
        (self.each)(Find { tree, folder: folder_of(path), place, contents });
    }

    fn archive(&mut self, archive: &Archive, place: &str, depth: u32) -> Result<(), FileError> {
        let entries: Vec<_> = archive
            .entries()
            .filter(|(name, _)| may_hold_charts(name) && !has_better_twin(archive, name))
            .collect();
        if entries.is_empty() {
            return Err(FileError::NoChart);
        }
        let limit_of = |name: &str| if is_archive(name) { MAX_FILE_BYTES } else { MAX_BYTES } as u64;
        let readable = entries.iter().filter(|(name, size)| *size <= limit_of(name));
        // An archive within counts for a share, since its songs are unpacked with it.
        let size: u64 = readable.map(|&(name, size)| if is_archive(name) { size / 8 } else { size }).sum();
        let size = size + if depth > 0 { archive.overhead() / 8 } else { 0 };
        let too_much = FileError::TooManyCharts { megabytes: MAX_CHART_BYTES_IN_AN_ARCHIVE >> 20 };
        self.room = self.room.checked_sub(size).ok_or(too_much)?;
        if self.only.is_none() {
            archive.foresee(|name| match name {
                _ if is_sound(name) => stepmania::song::FIRST_LOOK as u64,
                _ if is_archive(name) => 0,
                _ if may_hold_charts(name) || extension_of(name) == "ini" => MAX_BYTES as u64,
                _ => 0,
            });
        }
        for (name, size) in entries {
            let place = if place.is_empty() { name.to_owned() } else { format!("{place}/{name}") };
            if self.only.is_none_or(|only| only == place || only.starts_with(&format!("{place}/"))) {
                let file = if size > limit_of(name) {
                    Err(FileError::UnpacksTooLarge { megabytes: limit_of(name) >> 20 })
                } else {
                    archive.read(name).map(|bytes| Box::new(Cursor::new(bytes)) as Box<dyn Seekable>)
                };
                self.file(archive, name, &place, file, depth + 1);
            }
        }
        Ok(())
    }
}

/// The format goes by the extension, and that of JSON by what is in it. Any unknown extension is taken for JSON.
pub fn read(tree: &dyn Tree, path: &str, bytes: &[u8]) -> Result<Contents, Problem> {
    let (beside, extension) = (Beside { tree, path }, extension_of(path));
    if OTHERS.contains(&extension.as_str()) {
        return Err(Finding::OtherFormat { extension }.into());
    }
    let contents = match extension.as_str() {
        "osu" | "sm" | "ssc" | "chart" | "qua" => read_text(beside, bytes),
        "mid" | "midi" if bytes.is_empty() => Err(Finding::Empty.into()),
        "mid" | "midi" => {
            clone_hero::midi::read(bytes, beside).and_then(|scores| score::charts(scores, beside))
        }
        scores::EXTENSION => own_score::read(path, bytes),
        _ => read_json(beside, bytes),
    };
    let other_kind =
        || kind_of(bytes).filter(|_| !(extension.starts_with("mid") && bytes.starts_with(b"MThd")));
    contents.map_err(|problem| other_kind().map_or(problem, |kind| Finding::OtherKind(kind).into()))
}

/// The file that tells of a chart's song, if the chart is one of Codename Engine.
pub fn meta_file(tree: &dyn Tree, path: &str) -> Option<String> {
    (extension_of(path) == "json").then(|| funkin::codename::meta_file(Beside { tree, path }))
}

/// For a chart that was read before its song had been fetched.
pub fn fit_to_song(path: &str, chart: &mut Chart, songs: &[File]) {
    if let ("sm" | "ssc", [song]) = (extension_of(path).as_str(), songs) {
        chart.correct_lateness(stepmania::song::lag_ms(&song.bytes).unwrap_or(0.0));
    }
}

fn read_text(beside: Beside, bytes: &[u8]) -> Result<Contents, Problem> {
    let text = text::decode(bytes)?;
    if text.trim().is_empty() {
        return Err(Finding::Empty.into());
    }
    let scores = match extension_of(beside.path).as_str() {
        "osu" => osu::read(&text, beside),
        "chart" => clone_hero::chart::read(&text, beside),
        "qua" => quaver::read(&text, beside),
        _ => stepmania::read(&text, encoding::is_legacy(bytes), beside),
    };
    score::charts(scores?, beside)
}

fn read_json(beside: Beside, bytes: &[u8]) -> Result<Contents, Problem> {
    let foreign = |value: &Value| {
        let root = Field::root(value);
        let object = root.object().ok()?;
        let scores = funkin::read(object, beside).or_else(|| meowcert::read(object))?;
        Some(scores.and_then(|scores| score::charts(scores, beside)))
    };
    let value = match json::read(bytes) {
        Ok(value) => value,
        // Funkin's editor leaves junk after the last brace.
        Err(problem) => {
            let start = json::read_start(text::decode(bytes)?.as_bytes()).ok();
            return start.as_ref().and_then(foreign).unwrap_or(Err(problem));
        }
    };
    let has = |name: &str| matches!(&value, Value::Object(members) if members.iter().any(|(spelling, _)| spelling.eq_ignore_ascii_case(name)));
    let kind = stem_of(beside.path).split('-').next().unwrap_or_default().to_ascii_lowercase();
    let only_events = stem_of(beside.path).eq_ignore_ascii_case("events");
    // Codename Engine's file about a song has a tempo.
    let is_about_a_song = kind == "meta" && !has("format");
    if let Some(contents) = foreign(&value).filter(|_| !only_events) {
        return contents;
    }
    match chart::read_at(Field::root(&value)) {
        Ok(reading) => Ok(Contents::Ours(Box::new(reading))),
        Err(problem) if only_events || !has("notes") && (is_about_a_song || !has("bpm")) => {
            Ok(Contents::NoChart(problem))
        }
        Err(problem) => Err(problem),
    }
}
