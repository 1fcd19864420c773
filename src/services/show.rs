//! A chart with its song, ready to play.

use std::sync::Arc;

use super::{jobs, library};
use crate::audio::container::Container;
use crate::chart::{Chart, Music};
use crate::json::quoted;
use crate::library::Source;
use crate::platform::{Job, Song, host};
use crate::sharing::File;
use crate::words;

#[derive(Clone, Debug)]
pub struct Show {
    pub chart: Chart,
    pub song: Option<Song>,
    /// Those that the chart names, in their order.
    pub files: Vec<Arc<File>>,
}

impl Show {
    /// With no song, or one that is still to decode.
    pub fn silent(chart: Chart, files: Vec<Arc<File>>) -> Self {
        Self { chart, song: None, files }
    }

    /// What remains of a damaged file plays.
    pub async fn of(chart: Chart, files: Vec<Arc<File>>) -> Result<Self, String> {
        let mut song = None;
        if let Music::Song(id) = &chart.music {
            song = Some(
                jobs::synthesize(id).await.map_err(|cause| words::songs::song_not_made(quoted(id), cause))?,
            );
        }
        let mut offsets_ms = chart.stem_offsets_ms.iter().copied();
        for file in &files {
            let why = |cause: String| {
                words::songs::audio_not_decoded(
                    quoted(&file.name),
                    Container::refusal(&file.bytes).unwrap_or(cause),
                )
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

    pub fn load(source: Source) -> Job<Result<Self, String>> {
        Job::new(async move {
            let about = |cause| format!("{source}: {cause}");
            let (chart, files) = library::unpack(&source).await.map_err(about)?;
            Self::of(chart, files.into_iter().map(Arc::new).collect()).await.map_err(about)
        })
    }
}
