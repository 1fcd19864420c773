//! A chart with its song, ready to play.

use std::sync::Arc;

use super::{Job, Song, host};
use crate::audio::container::Container;
use crate::chart::{Chart, Music};
use crate::json::quoted;
use crate::library::Source;
use crate::sharing::File;

#[derive(Clone, Debug)]
pub struct Show {
    pub chart: Chart,
    pub song: Option<Song>,
}

impl Show {
    /// `files` are those that the chart names. What remains of a damaged one plays.
    pub async fn of(chart: Chart, files: &[Arc<File>]) -> Result<Self, String> {
        let mut song = None;
        if let Music::Song(id) = &chart.music {
            song = Some(host::synthesize(id).await.map_err(|cause| format!("song: {} {cause}", quoted(id)))?);
        }
        for file in files {
            let why = |cause: String| {
                format!("audio: {}", file.that(Container::refusal(&file.bytes).unwrap_or(cause)))
            };
            let stem = host::decode_song(file).await.map_err(why)?.song;
            song = Some(match song {
                Some(others) => host::mix(others, stem).await.map_err(why)?,
                None => stem,
            });
        }
        Ok(Self { chart, song })
    }

    /// With the files of its song.
    pub async fn unpack(source: &Source) -> Result<(Self, Vec<Arc<File>>), String> {
        let (chart, files) = host::unpack(source).await.map_err(|cause| format!("{source}: {cause}"))?;
        let files: Vec<_> = files.into_iter().map(Arc::new).collect();
        Ok((Self::of(chart, &files).await.map_err(|cause| format!("{source}: {cause}"))?, files))
    }

    pub fn load(source: Source) -> Job<Result<Self, String>> {
        Job::new(async move { Ok(Self::unpack(&source).await?.0) })
    }
}

pub struct Decoded {
    pub song: Song,
    pub seconds: f64,
    /// What the decoder noticed of a file that plays in part.
    pub damage: Option<String>,
}
