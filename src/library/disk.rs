//! A chart file on a disk, of any format, and the songs that lie beside it.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::folders::chart_files;
use super::names::Names;
use super::{Finding, Source, vet};
use crate::art::MAX_COVER_BYTES;
use crate::chart::Chart;
use crate::import::{self, Contents, Find, Tree};
use crate::json::Problem;
use crate::sharing::{File, FileError, folder_of};

/// An hour of sound as WAV is under 700 MB.
const MAX_SONG_BYTES: u64 = 1 << 30;

/// A chart's folder. A path may lead above it to its pack, or to where a reader knows that its game keeps songs.
pub struct Disk {
    folder: PathBuf,
    names: Names,
}

impl Disk {
    pub fn beside(chart: &Path) -> Self {
        Self::among(chart, &Names::default())
    }

    /// For one of many charts.
    pub(super) fn among(chart: &Path, names: &Names) -> Self {
        let folder = chart.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        Self { folder: folder.into(), names: names.clone() }
    }

    fn find(&self, path: &str) -> Result<PathBuf, FileError> {
        let below = path.trim_start_matches("../");
        match &path[..path.len() - below.len()] {
            "" => self.names.find_inside(&self.folder, below),
            // By one name for all of a pack's songs, so that the pack is listed once.
            up => self.names.find_inside(&self.folder.join(up).canonicalize()?, below),
        }
    }

    pub fn file(&self, path: &str) -> Result<PathBuf, FileError> {
        self.find(path).and_then(|found| if found.is_file() { Ok(found) } else { Err(FileError::NotAFile) })
    }
}

impl Tree for Disk {
    fn names_from(&self, start: &str) -> Vec<String> {
        let (folder, name) = start.split_at(folder_of(start).len());
        self.find(folder).map(|folder| self.names.from(&folder, name)).unwrap_or_default()
    }

    fn has_parent(&self, _folder: &str) -> bool {
        !self.names.is_top(&self.folder)
    }

    fn name_of(&self, folder: &str) -> String {
        self.folder
            .join(folder)
            .canonicalize()
            .ok()
            .and_then(|folder| Some(folder.file_name()?.to_str()?.into()))
            .unwrap_or_default()
    }

    fn check(&self, path: &str) -> Result<(), FileError> {
        self.file(path).map(drop)
    }

    fn read_start(&self, path: &str, length: usize) -> Result<Vec<u8>, FileError> {
        read_song(&self.file(path)?, length)
    }

    fn place_of(&self, path: &str) -> Option<PathBuf> {
        self.file(path).ok()
    }
}

/// Whether it has more bytes than this, and yet not too many to play.
pub fn is_large_song(path: &Path, bytes: usize) -> bool {
    path.metadata().is_ok_and(|found| (bytes as u64 + 1..=MAX_SONG_BYTES).contains(&found.len()))
}

/// Up to `length` bytes.
pub fn read_song(path: &Path, length: usize) -> Result<Vec<u8>, FileError> {
    let (mut bytes, file) = (Vec::new(), fs::File::open(path)?);
    let size = file.metadata()?.len();
    if size > MAX_SONG_BYTES {
        return Err(FileError::TooLarge { gigabytes: MAX_SONG_BYTES >> 30 });
    }
    bytes.try_reserve_exact(length.min(size as usize)).map_err(io::Error::from)?;
    file.take(MAX_SONG_BYTES.min(length as u64)).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// As [`import::visit`].
pub(super) fn visit(path: &Path, names: &Names, only: Option<&str>, each: &mut dyn FnMut(Find)) {
    let (tree, name) = (Disk::among(path, names), path.file_name().unwrap_or_default().to_string_lossy());
    match fs::File::open(path) {
        Ok(file) => import::visit(&tree, &name, Box::new(file), only, each),
        Err(error) => {
            each(Find { tree: &tree, folder: "", place: "", contents: Err(FileError::from(error).into()) })
        }
    }
}

/// The same for a file, or for each in a folder.
pub fn visit_all(path: &Path, each: &mut dyn FnMut(&Path, Find)) {
    visit_each(path, Names::default(), each);
}

/// For what a player has brought, above which no chart's path may lead.
pub fn visit_brought(path: &Path, each: &mut dyn FnMut(&Path, Find)) {
    let top = if path.is_dir() { path.into() } else { Disk::beside(path).folder };
    visit_each(path, Names::below(vec![top]), each);
}

fn visit_each(path: &Path, names: Names, each: &mut dyn FnMut(&Path, Find)) {
    let files = if path.is_dir() { chart_files(path) } else { vec![(path.into(), None)] };
    for (file, problem) in files {
        match problem {
            Some(problem) => each(
                &file,
                Find { tree: &Disk::beside(&file), folder: "", place: "", contents: Err(problem) },
            ),
            None => visit(&file, &names, None, &mut |find| each(&file, find)),
        }
    }
}

/// With what only this build can check of one of ours.
pub fn vetted(contents: Contents) -> Result<Contents, Problem> {
    match contents {
        Contents::Ours(reading) => Ok(Contents::Ours(vet(*reading)?.into())),
        other => Ok(other),
    }
}

pub fn unpack(source: &Source) -> Result<(Chart, Vec<File>), Problem> {
    unpack_with(source, |find, name| find.song(name))
}

/// `song` is given the name of each of the chart's songs.
pub fn unpack_with<T>(
    source: &Source,
    song: impl Fn(&Find, &str) -> Result<T, Problem>,
) -> Result<(Chart, Vec<T>), Problem> {
    let (path, place, name) = match source {
        Source::Bundled(name) => {
            let bytes = crate::bundled::find(crate::bundled::CHARTS, name).unwrap_or_default();
            return Ok((super::read_chart(bytes)?.chart, Vec::new()));
        }
        Source::File(path) => (path, "", None),
        Source::Within { path, place, name } => (path, place.as_str(), Some(name)),
    };
    let mut outcome = Err(Finding::NoLongerInArchive.into());
    visit(path, &Names::default(), Some(place), &mut |mut find| {
        outcome = find.take_contents().and_then(vetted).and_then(Contents::charts).and_then(|charts| {
            let chart = charts.into_iter().find(|chart| name.is_none_or(|name| chart.name() == name));
            let chart = chart
                .ok_or_else(|| Finding::NoLongerHas { difficulty: name.cloned().unwrap_or_default() })?;
            let songs = chart.song_files().map(|name| song(&find, name)).collect::<Result<_, _>>()?;
            Ok((chart, songs))
        });
    });
    outcome
}

/// The file of a picture that a chart names, or enough of it to tell that it is too large.
pub fn picture(source: &Source, name: &str) -> Result<Vec<u8>, FileError> {
    let mut outcome = Err(FileError::MissingFromArchive);
    match source {
        Source::Bundled(_) => {}
        Source::Within { path, place, .. } if !place.is_empty() => {
            visit(path, &Names::default(), Some(place), &mut |find| outcome = find.picture(name))
        }
        Source::File(path) | Source::Within { path, .. } => {
            outcome = Disk::beside(path).read_start(name, MAX_COVER_BYTES + 1)
        }
    }
    outcome
}
