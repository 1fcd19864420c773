//! Charts and songs on disk: finding them in folders, and reading them within limits.

use std::collections::HashSet;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::cache::{Cache, Facts};
use super::{Listing, Source};
use crate::bundled;
use crate::chart::Music;
use crate::json::{MAX_BYTES, Problem, quoted};

/// Reads one byte past the limit at most, which is enough for the JSON reader to refuse the file.
pub fn read_file(path: &Path) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| Problem::new("", format!("cannot be read: {error}")))
}

/// Hidden entries are left out.
fn walk(folder: &Path) -> impl Iterator<Item = walkdir::Result<walkdir::DirEntry>> {
    let mut seen_folders = HashSet::new();
    WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(move |entry| {
        let hidden = entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
        // Links can lead to one folder by exponentially many ways.
        !hidden && (!entry.file_type().is_dir() || seen_folders.insert(entry.path().canonicalize().ok()))
    })
}

/// Changes whenever a file in the folders does.
pub fn stamp(folders: &[PathBuf]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for entry in folders.iter().flat_map(|folder| walk(folder)).flatten() {
        (entry.path(), entry.metadata().ok().map(|file| (file.len(), file.modified().ok())))
            .hash(&mut hasher);
    }
    hasher.finish()
}

/// Every `.json` file at any depth, with the folders that could not be read.
pub fn chart_files(folder: &Path) -> Vec<(PathBuf, Option<Problem>)> {
    let is_json =
        |path: &Path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    let found = walk(folder).filter_map(|entry| match entry {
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
pub fn song_file(chart_path: &Path, music: &Music) -> Result<Option<PathBuf>, Problem> {
    let Music::File(name) = music else { return Ok(None) };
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
    let mut listings = Vec::new();
    scan_with_cache(folders, &[], &mut |listing| listings.push(listing));
    listings
}

/// Passes on each listing as it is found. Gives the cache for the next time, if that has changed.
pub fn scan_with_cache(folders: &[PathBuf], cache: &[u8], found: &mut dyn FnMut(Listing)) -> Option<String> {
    let mut seen = HashSet::new();
    let mut add = |source: Source, name: String, facts: Result<Facts, Problem>| {
        let read = facts.and_then(|facts| {
            let song = match &source {
                Source::File(path) if !facts.audio.is_empty() => {
                    song_file(path, &Music::File(facts.audio.clone()))?
                }
                _ => None,
            };
            Ok((facts, song.and_then(|song| song.metadata().ok()).map(|song| song.len())))
        });
        // The same text beside another song is another chart, and so is each broken file.
        let identity = read.as_ref().map(|(facts, song_size)| (facts.text.clone(), *song_size));
        if seen.insert(identity.map_err(|problem| (name.clone(), problem.to_string()))) {
            let summary = read.map(|(facts, _)| facts.summary).map_err(|problem| problem.to_string());
            found(Listing { source, name, summary });
        }
    };
    for (name, bytes) in bundled::CHARTS {
        add(Source::Bundled((*name).into()), (*name).into(), Facts::of(bytes));
    }
    let mut cache = Cache::read(cache);
    for folder in folders {
        for (path, problem) in chart_files(folder) {
            let parts = path.strip_prefix(folder).unwrap_or(&path).iter().map(|part| part.to_string_lossy());
            let name = parts.collect::<Vec<_>>().join("/");
            let facts = problem.map_or_else(|| cache.facts(&path), Err);
            add(Source::File(path), name, facts);
        }
    }
    cache.renewed()
}
