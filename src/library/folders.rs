//! Charts and songs on disk: finding them in folders, and reading them within limits.

use std::collections::HashSet;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::cache::{Cache, Facts};
use super::disk::Disk;
use super::names::Names;
use super::{Listing, Origin, Source, Summary, read_chart};
use crate::bundled;
use crate::import::{self, gather::label};
use crate::json::{MAX_BYTES, Problem, Worded};
use crate::sharing::{FileError, InFile};

/// Reads one byte past the limit at most, which is enough for the JSON reader to refuse the file.
pub fn read_file(path: &Path) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| FileError::from(error).into())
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

/// Every file at any depth that may hold charts, with the folders that could not be read.
pub fn chart_files(folder: &Path) -> Vec<(PathBuf, Option<Problem>)> {
    let names = Names::default();
    let is_chart = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        import::may_hold_charts(&name) && !import::has_better_twin(&Disk::among(path, &names), &name)
    };
    let found = walk(folder).filter_map(|entry| match entry {
        Ok(entry) => {
            (entry.file_type().is_file() && is_chart(entry.path())).then(|| (entry.into_path(), None))
        }
        Err(error) => {
            let path = error.path().filter(|path| is_chart(path) || path.is_dir())?;
            Some((path.to_owned(), Some(FileError::Unreadable(error.io_error()?.to_string()).into())))
        }
    });
    found.collect()
}

/// Every file at any depth.
pub fn all_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    walk(folder).flatten().filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path)
}

/// The bundled charts and those in `folders`, each once however many copies there are.
pub fn scan(folders: &[PathBuf]) -> Vec<Listing> {
    let mut listings = Vec::new();
    Scan { own: None, folders, cache: &[] }.run(&mut |found, _| listings.extend(found));
    listings
}

pub struct Scan<'a> {
    /// The player's own charts, which are listed even if they are copies.
    pub own: Option<&'a Path>,
    pub folders: &'a [PathBuf],
    pub cache: &'a [u8],
}

/// The size of the first, or what is wrong with any.
fn look_at(songs: &[String], disk: &Disk) -> Result<Option<u64>, Problem> {
    let size = |name: &String| {
        let found = disk.file(name).map_err(|cause| Problem::new("audio", InFile(name.clone(), cause)))?;
        Ok(found.metadata().map_or(0, |song| song.len()))
    };
    Ok(songs.iter().map(size).collect::<Result<Vec<_>, Problem>>()?.first().copied())
}

impl Scan<'_> {
    /// Passes on each file's listings, and how many of how many files are done. Gives the cache, if it has changed.
    pub fn run(&self, found: &mut dyn FnMut(Vec<Listing>, [usize; 2])) -> Option<String> {
        let (mut seen, mut album) = (HashSet::new(), Vec::new());
        for &(name, bytes) in bundled::CHARTS {
            let facts = read_chart(bytes).map(|reading| Facts::of(&reading.chart));
            seen.extend(facts.iter().map(|facts| Ok((facts.identity.clone(), None))));
            let sound = facts.as_ref().map(|facts| facts.sound.clone()).unwrap_or_default();
            let summary = facts.map(|facts| facts.summary).map_err(Worded::of);
            let source = Source::Bundled(name.into());
            album.push(Listing { source, name: name.into(), origin: Origin::Album, sound, summary });
        }
        found(album, [0, 0]);
        let folders = self.own.into_iter().chain(self.folders.iter().map(PathBuf::as_path));
        let names = Names::below(folders.clone().map(PathBuf::from).collect());
        let files: Vec<_> = folders
            .flat_map(|folder| chart_files(folder).into_iter().map(move |file| (folder, file)))
            .collect();
        let mut cache = Cache::read(self.cache);
        for ((folder, (path, problem)), done) in files.iter().zip(1..) {
            let parts = path.strip_prefix(folder).unwrap_or(path).iter().map(|part| part.to_string_lossy());
            let (file_name, mut listings) = (parts.collect::<Vec<_>>().join("/"), Vec::new());
            let unread = problem.as_ref().map(|problem| vec![Facts::unread(problem.to_string())]);
            let mut songs = (Vec::new(), Ok(None));
            for facts in unread.unwrap_or_else(|| cache.facts(path, &names)) {
                if songs.0 != facts.songs {
                    songs = (
                        facts.songs.clone(),
                        look_at(&facts.songs, &Disk::among(path, &names)).map_err(Worded::of),
                    );
                }
                let name = label(&file_name, &facts.place);
                let state = if facts.error.is_empty() { songs.1.clone() } else { Err(Worded(facts.error)) };
                // An archive and what has been unpacked from it are one.
                let state = state.map(|size| size.filter(|_| !facts.imported));
                // The same chart beside another song is another chart, and so is each broken file.
                let identity = state
                    .clone()
                    .map(|size| (facts.identity.clone(), size))
                    .map_err(|error| (name.clone(), error));
                let is_own = Some(*folder) == self.own;
                if seen.insert(identity) || is_own {
                    let Summary { difficulty, title, .. } = &facts.summary;
                    let source = Source::of(
                        path,
                        &facts.place,
                        facts.imported,
                        if difficulty.is_empty() { title } else { difficulty },
                    );
                    let origin =
                        if is_own { Origin::in_own_folder(&name) } else { Origin::in_charts_folder(&name) };
                    let (sound, summary) = (facts.sound, state.map(|_| facts.summary));
                    listings.push(Listing { source, name, origin, sound, summary });
                }
            }
            found(listings, [done, files.len()]);
        }
        cache.renewed()
    }
}
