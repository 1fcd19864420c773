//! One chart as it is found: where it lies, whose it is, and which sound it is played to.

use std::fmt;
use std::path::{Path, PathBuf};

use super::Summary;
use crate::chart::{Chart, Music};
use crate::import::is_archive;
use crate::json::{self, Worded};
use crate::sharing::{folder_of, joined, stem_of};

const ALBUM_FOLDER: &str = "album/";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A name in [`crate::bundled::CHARTS`].
    Bundled(String),
    /// A file, or on the web an address relative to the page.
    File(PathBuf),
    /// A chart, by its name, in another game's file or in an archive. `place` is that of the file in the archive.
    Within { path: PathBuf, place: String, name: String },
}

impl Source {
    pub fn of(path: &Path, place: &str, imported: bool, name: &str) -> Self {
        if imported || !place.is_empty() {
            Self::Within { path: path.into(), place: place.into(), name: name.into() }
        } else {
            Self::File(path.into())
        }
    }

    /// Of its file, with `/` between the parts. An archive counts as a folder.
    fn path(&self) -> String {
        let spelled = |path: &Path| path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        match self {
            Self::Bundled(name) => name.clone(),
            Self::Within { path, place, .. } if !place.is_empty() => format!("{}/{place}", spelled(path)),
            Self::File(path) | Self::Within { path, .. } => spelled(path),
        }
    }

    /// No other chart has the same.
    pub(super) fn key(&self) -> String {
        match self {
            Self::Within { name, .. } => format!("{}\0{name}", self.path()),
            Self::Bundled(_) | Self::File(_) => self.path(),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bundled(name) => f.write_str(name),
            Self::Within { path, place, .. } if !place.is_empty() => {
                write!(f, "{}/{}", path.to_string_lossy(), json::excerpt(place))
            }
            Self::File(path) | Self::Within { path, .. } => f.write_str(&path.to_string_lossy()),
        }
    }
}

/// Whose a song is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Album,
    /// By its name. It has been dropped, or lies in a `charts` folder.
    Pack(String),
    /// In a `charts` folder, and in no pack.
    Loose,
    Own,
}

/// A folder or an archive is called after itself, without an archive's extension.
pub fn pack_name(entry: &str) -> &str {
    if is_archive(entry) { stem_of(entry) } else { entry }
}

impl Origin {
    /// Of a chart by its path below a `charts` folder.
    pub fn in_charts_folder(name: &str) -> Self {
        if name.starts_with(ALBUM_FOLDER) { Self::Album } else { Self::pack_of(name).unwrap_or(Self::Loose) }
    }

    /// Of a chart by its path below the player's own folder.
    pub fn in_own_folder(name: &str) -> Self {
        Self::pack_of(name).unwrap_or(Self::Own)
    }

    /// What lies at the top is a pack if its songs have folders of their own.
    pub(super) fn pack_of(name: &str) -> Option<Self> {
        let (top, rest) = name.split_once('/')?;
        rest.contains('/').then(|| Self::Pack(pack_name(top).into()))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub source: Source,
    /// The path below its `charts` folder, or below the player's own.
    pub name: String,
    pub origin: Origin,
    /// As [`sound_of`] gives it.
    pub sound: String,
    /// The error is a reader's, as the site's index and the cache store it.
    pub summary: Result<Summary, Worded>,
}

/// A bundled song's id, or the path of the chart's audio in lower case and without its extension. Empty with neither.
pub fn sound_of(chart: &Chart) -> String {
    match &chart.music {
        Music::Metronome => String::new(),
        Music::Song(id) => id.clone(),
        Music::File(path) => [folder_of(path), stem_of(path)].concat().to_lowercase(),
    }
}

impl Listing {
    /// The same for the charts of one song: those that lie with one sound.
    pub(super) fn song_key(&self) -> String {
        let path = self.source.path();
        let song = match &self.summary {
            Err(_) => return format!("\0{}", self.source.key()),
            // With no sound, there is nothing but the names to go by.
            Ok(summary) if self.sound.is_empty() => {
                format!("{}\0{}\0{}", folder_of(&path), summary.title, summary.artist)
            }
            Ok(_) => joined(folder_of(&path), &self.sound),
        };
        // A site stores a sound once, though two packs have it.
        match &self.origin {
            Origin::Pack(name) => format!("{song}\0{name}"),
            Origin::Album | Origin::Loose | Origin::Own => song,
        }
    }
}
