//! Charts and songs on disk: finding them in folders, and reading them within limits.

use std::collections::HashSet;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{Listing, Source, Summary, read_chart};
use crate::bundled;
use crate::chart::{Chart, Music};
use crate::json::{MAX_BYTES, Problem, quoted};

/// Reads one byte past the limit at most, which is enough for the JSON reader to refuse the file.
pub fn read_file(path: &Path) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| Problem::new("", format!("cannot be read: {error}")))
}

/// Every `.json` file at any depth, with the folders that could not be read. Hidden entries are left out.
pub fn chart_files(folder: &Path) -> Vec<(PathBuf, Option<Problem>)> {
    let is_json =
        |path: &Path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    let mut seen_folders = HashSet::new();
    let entries =
        WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(|entry| {
            let hidden = entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
            // Links can lead to one folder by exponentially many ways.
            !hidden && (!entry.file_type().is_dir() || seen_folders.insert(entry.path().canonicalize().ok()))
        });
    let found = entries.filter_map(|entry| match entry {
        Ok(entry) => {
            (entry.file_type().is_file() && is_json(entry.path())).then(|| (entry.into_path(), None))
        }
        Err(error) => {
            let path = error.path().filter(|path| is_json(path) || path.is_dir())?;
            Some((path.to_owned(), Some(Problem::new("", format!("cannot be read: {}", error.io_error()?)))))
        }
    });
    found.collect()
}

/// The file that a chart's `audio` names, in any letter case. It must lie inside the chart's folder.
pub fn song_file(chart_path: &Path, chart: &Chart) -> Result<Option<PathBuf>, Problem> {
    let Music::File(name) = &chart.music else { return Ok(None) };
    let problem = |cause: &str| Problem::new("audio", format!("{} {cause}", quoted(name)));
    let folder =
        chart_path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut path = folder.to_owned();
    for part in name.split('/') {
        if path.join(part).exists() {
            path.push(part);
            continue;
        }
        let entries = fs::read_dir(&path).into_iter().flatten().flatten();
        let mut alike =
            entries.filter(|entry| entry.file_name().to_string_lossy().to_lowercase() == part.to_lowercase());
        path = alike.next().ok_or_else(|| problem("is missing: no such file beside the chart"))?.path();
        if alike.next().is_some() {
            return Err(problem("matches several files that differ only in letter case"));
        }
    }
    let real =
        |path: &Path| path.canonicalize().map_err(|error| problem(&format!("cannot be read: {error}")));
    if !real(&path)?.starts_with(real(folder)?) {
        return Err(problem("links to a file outside the chart's folder"));
    }
    if path.is_file() { Ok(Some(path)) } else { Err(problem("is not a file")) }
}

/// The bundled charts and those in `folders`, each once however many copies there are.
pub fn scan(folders: &[PathBuf]) -> Vec<Listing> {
    let mut shelf = Shelf::default();
    for (name, bytes) in bundled::CHARTS {
        shelf.add(Source::Bundled((*name).into()), (*name).into(), Ok(bytes));
    }
    for folder in folders {
        for (path, problem) in chart_files(folder) {
            let parts = path.strip_prefix(folder).unwrap_or(&path).iter().map(|part| part.to_string_lossy());
            let name = parts.collect::<Vec<_>>().join("/");
            let bytes = problem.map_or_else(|| read_file(&path), Err);
            shelf.add(Source::File(path), name, bytes.as_deref().map_err(Clone::clone));
        }
    }
    shelf.listings
}

#[derive(Default)]
struct Shelf {
    listings: Vec<Listing>,
    hasher: RandomState,
    seen: HashSet<u64>,
}

impl Shelf {
    fn add(&mut self, source: Source, name: String, bytes: Result<&[u8], Problem>) {
        let content = bytes.as_ref().ok().copied();
        let read = bytes.and_then(read_chart).and_then(|reading| {
            let song = match &source {
                Source::File(path) => song_file(path, &reading.chart)?,
                Source::Bundled(_) => None,
            };
            Ok((
                Summary::of(&reading.chart),
                song.and_then(|song| song.metadata().ok()).map(|song| song.len()),
            ))
        });
        // The same text beside another song is another chart, and so is each broken file.
        let distinction = read.as_ref().map(|(_, song_size)| song_size).map_err(|_| &name);
        if self.seen.insert(self.hasher.hash_one((content, distinction))) {
            let summary = read.map(|(summary, _)| summary).map_err(|problem| problem.to_string());
            self.listings.push(Listing { source, name, summary });
        }
    }
}
