//! The charts that a player can pick: what the song list knows of each, and the site's index of them.

#[cfg(not(target_arch = "wasm32"))]
mod cache;
#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
#[cfg(not(target_arch = "wasm32"))]
pub mod folders;
#[cfg(not(target_arch = "wasm32"))]
mod names;
pub mod tasks;

use std::fmt;
use std::path::{Path, PathBuf};

use nanoserde::SerJson;

use crate::art::Venue;
use crate::audio::Track;
use crate::audio::song::{SAMPLE_RATE, Score};
use crate::bundled;
use crate::chart::{self, Chart, Music, Reading};
use crate::json::{self, Field, Problem, Stored, Value, quoted};
use crate::progress::Lineage;
use crate::round::Sheet;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// A name in [`bundled::CHARTS`].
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

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub source: Source,
    /// The path below its `charts` folder.
    pub name: String,
    pub summary: Result<Summary, String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub title: String,
    pub artist: String,
    pub difficulty: String,
    pub venue: String,
    pub lanes: u32,
    pub bpm: u32,
    pub seconds: u32,
    pub notes: u32,
    /// In tenths.
    pub level: u32,
    /// Of the content, which is what records belong to.
    pub hash: String,
    /// The same of its fold, if that is another chart.
    pub folded_hash: String,
    /// What those two were before a correction, as in [`Lineage`].
    pub former_hash: Option<String>,
    pub former_folded_hash: Option<String>,
    pub is_retimed: bool,
    pub left_out: String,
}

crate::stored!(Summary: title, artist, difficulty, venue, lanes, bpm, seconds, notes, level, hash, folded_hash,
    former_hash, former_folded_hash, is_retimed, left_out);

#[derive(Clone, Debug, Default)]
pub struct Library {
    pub listings: Vec<Listing>,
    /// Until then, more listings may be added at the end.
    pub complete: bool,
    /// How many files have been read so far, and how many there are.
    pub progress: [usize; 2],
    /// Tells the player where to put more.
    pub folder_hint: String,
    /// Grows when a listing is replaced or withdrawn. None ever changes its place.
    pub revision: u32,
    /// A screen sets this on each frame that shows listings, so that the host looks for changes.
    pub watched: bool,
}

const WITHDRAWN: &str = "The file is gone.";

impl Listing {
    pub fn withdraw(&mut self) {
        self.summary = Err(WITHDRAWN.into());
    }

    pub fn is_withdrawn(&self) -> bool {
        self.summary.as_ref().is_err_and(|cause| cause == WITHDRAWN)
    }
}

impl Library {
    /// Adds a listing, or replaces the one of its source. Gives its place.
    pub fn put(&mut self, listing: Listing) -> usize {
        self.revision += 1;
        let place = self.listings.iter().position(|known| known.source == listing.source);
        let place = place.unwrap_or(self.listings.len());
        match self.listings.get_mut(place) {
            Some(known) => *known = listing,
            None => self.listings.push(listing),
        }
        place
    }
}

impl Summary {
    pub fn of(chart: &Chart) -> Self {
        let (sheet, whole) = (Sheet::new(chart), Lineage::of(chart));
        let fold = (!chart.suits_thumbs()).then(|| Lineage::of(&chart.folded()));
        Self {
            title: chart.title.clone(),
            artist: chart.artist.clone().or(chart.author.clone()).unwrap_or_default(),
            difficulty: chart.difficulty.clone().unwrap_or_default(),
            venue: chart.venue.clone().unwrap_or_default(),
            lanes: chart.lanes.into(),
            bpm: chart.bpm.round() as u32,
            seconds: sheet.end().seconds().ceil() as u32,
            notes: chart.notes.len() as u32,
            level: sheet.level(),
            hash: whole.hash,
            folded_hash: fold.as_ref().map(|fold| fold.hash.clone()).unwrap_or_default(),
            former_hash: whole.former_hash,
            former_folded_hash: fold.and_then(|fold| fold.former_hash),
            is_retimed: whole.is_retimed,
            left_out: chart.left_out.clone().unwrap_or_default(),
        }
    }

    pub fn lineage(&self, folded: bool) -> Lineage {
        let (hash, former_hash) = if folded && !self.folded_hash.is_empty() {
            (&self.folded_hash, &self.former_folded_hash)
        } else {
            (&self.hash, &self.former_hash)
        };
        Lineage { hash: hash.clone(), former_hash: former_hash.clone(), is_retimed: self.is_retimed }
    }

    /// Clone Hero names each part after its instrument too.
    pub fn short_difficulty(&self) -> &str {
        self.difficulty.strip_suffix("Single").filter(|name| !name.is_empty()).unwrap_or(&self.difficulty)
    }

    pub fn venue(&self) -> Venue {
        Venue::of_chart(Some(&self.venue))
    }
}

pub fn read_chart(bytes: &[u8]) -> Result<Reading, Problem> {
    vet(chart::read(bytes)?)
}

pub fn read_chart_at(field: Field) -> Result<Reading, Problem> {
    vet(chart::read_at(field)?)
}

/// Checks that the bundled song and the venue that a chart names exist.
fn vet(mut reading: Reading) -> Result<Reading, Problem> {
    if let Some(id) = reading.chart.venue.as_deref().filter(|id| Venue::named(id).is_none()) {
        let cause = format!(
            "unknown venue {}, so the default is shown; `toebeats catalogue --venues` lists them",
            quoted(id)
        );
        reading.warnings.push(Problem::new("venue", cause));
    }
    match &reading.chart.music {
        Music::Song(id) if !bundled::SONG_IDS.contains(&id.as_str()) => Err(unknown_song(id)),
        _ => Ok(reading),
    }
}

fn unknown_song(id: &str) -> Problem {
    Problem::new("song", format!("unknown song {} (expected {})", quoted(id), bundled::SONG_IDS.join(", ")))
}

pub fn synthesize(id: &str) -> Result<Track, Problem> {
    let text = String::from_utf8_lossy(bundled::find(bundled::SONGS, id).ok_or_else(|| unknown_song(id))?);
    let score = Score::parse(&text).map_err(|error| Problem::new("song", format!("{id}.song: {error}")))?;
    Ok(Track::from_floats(SAMPLE_RATE, score.render()))
}

/// The site's index and the folder that its names are relative to.
pub const SITE_INDEX: &str = "charts.json";
pub const SITE_FOLDER: &str = "charts";

pub fn write_index(listings: &[Listing]) -> String {
    let line = |listing: &Listing| match &listing.summary {
        Ok(summary) => {
            format!(
                "{{\"name\":{},\"summary\":{}}}",
                listing.name.serialize_json(),
                summary.to_value().serialize_json()
            )
        }
        Err(error) => {
            Value::object([("name", listing.name.as_str().into()), ("error", error.as_str().into())])
                .serialize_json()
        }
    };
    format!("[{}]\n", listings.iter().map(line).collect::<Vec<_>>().join(",\n"))
}

/// `folder` is put before each name.
pub fn read_index(bytes: &[u8], folder: &str) -> Result<Vec<Listing>, Problem> {
    let value = json::read(bytes)?;
    let root = Field::root(&value);
    let listing = |item: Field| {
        let object = item.object()?;
        let name = object.required("name")?.text()?.to_owned();
        let summary = match object.text("error")? {
            Some(error) => Err(error.to_owned()),
            None => Ok(Summary::read(object.required("summary")?)?),
        };
        Ok(Listing { source: Source::File(format!("{folder}/{name}").into()), name, summary })
    };
    root.items(usize::MAX)?.map(listing).collect()
}
