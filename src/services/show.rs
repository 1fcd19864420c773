//! A chart with its song, ready to play.

use std::sync::Arc;

use super::club_errors::ClubError;
use super::{jobs, library};
use crate::audio::SoundError;
use crate::audio::container::Container;
use crate::chart::{Chart, Music};
use crate::json::Problem;
use crate::library::Source;
use crate::platform::{Job, Song, StorageError, Unfinished, host};
use crate::sharing::File;

#[derive(Clone, Debug)]
pub struct Show {
    pub chart: Chart,
    pub song: Option<Song>,
    /// Those that the chart names, in their order.
    pub files: Vec<Arc<File>>,
}

/// Why a chart cannot be played. A `cause` is in the words of the synthesizer or the page.
#[derive(Clone, Debug)]
pub enum ShowError {
    /// With the name of the chart's file.
    In(String, Box<ShowError>),
    Chart(Problem),
    /// In an archive, where `file` is the one that the problem is in.
    Archive {
        file: String,
        problem: Problem,
    },
    NoSuchDifficulty(String),
    NotFetched {
        name: String,
        cause: String,
    },
    NotDecoded {
        name: String,
        cause: SoundError,
    },
    NotSynthesized {
        id: String,
        cause: String,
    },
    Storage(StorageError),
    Club(Box<ClubError>),
    /// Of the run that was to be watched, raced or hosted.
    NoReplay,
    ReplayUnreadable(String),
    /// In the page's address.
    UnknownRules(String),
    Unfinished,
}

impl From<ClubError> for ShowError {
    fn from(error: ClubError) -> Self {
        Self::Club(error.into())
    }
}

impl From<Problem> for ShowError {
    fn from(problem: Problem) -> Self {
        Self::Chart(problem)
    }
}

impl From<Unfinished> for ShowError {
    fn from(_: Unfinished) -> Self {
        Self::Unfinished
    }
}

impl Show {
    /// With no song, or one that is still to decode.
    pub fn silent(chart: Chart, files: Vec<Arc<File>>) -> Self {
        Self { chart, song: None, files }
    }

    /// What remains of a damaged file plays.
    pub async fn of(chart: Chart, files: Vec<Arc<File>>) -> Result<Self, ShowError> {
        let mut song = None;
        if let Music::Song(id) = &chart.music {
            let made = jobs::synthesize(id).await;
            song = Some(made.map_err(|cause| ShowError::NotSynthesized { id: id.clone(), cause })?);
        }
        let mut offsets_ms = chart.stem_offsets_ms.iter().copied();
        for file in &files {
            let why = |cause| ShowError::NotDecoded {
                name: file.name.clone(),
                cause: Container::refusal(&file.bytes).unwrap_or(cause),
            };
            let stem = host::decode_song(file).await.map_err(why)?.song;
            song = Some(match song {
                Some(others) => {
                    host::mix(others, stem, offsets_ms.next().unwrap_or(0.0)).await.map_err(why)?
                }
                None => stem,
            });
        }
        Ok(Self { chart, song, files })
    }

    pub fn load(source: Source) -> Job<Result<Self, ShowError>> {
        Job::new(async move {
            let about = |error: ShowError| ShowError::In(source.to_string(), error.into());
            let (chart, files) = library::unpack(&source).await.map_err(about)?;
            Self::of(chart, files.into_iter().map(Arc::new).collect()).await.map_err(about)
        })
    }
}
