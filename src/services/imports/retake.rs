//! Charts a dropped song again, for other lanes or as another take.

use super::{Delivery, Haul, Import, ImportError, ImportStatus, NewChart, reading};
use crate::chart::{Chart, Lane};
use crate::json::Worded;
use crate::library::Source;
use crate::progress::Dial;
use crate::services::own_charts::{Draft, Kept};
use crate::services::{Services, Show};

/// Which charts to make of a song. The same take always gives the same ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take {
    pub lanes: Lane,
    /// From 0.
    pub number: u32,
}

pub struct Retake {
    take: Take,
    /// One of the last take's charts, for its names and its song.
    model: Draft,
    /// Where to read the song, if the model has let go of it.
    stored: Option<Source>,
    replaces: Vec<Kept>,
}

impl Retake {
    pub(super) async fn open(self, import: &Import) -> Result<Haul, ImportError> {
        let Chart { title, artist, cover_in_audio, .. } = self.model.show.chart.clone();
        let show = match self.stored {
            Some(source) => Show::load(source).finish().await,
            None => self.model.decoded().await.map(|draft| draft.show),
        };
        let Show { song, files, .. } = show.map_err(|error| ImportError::SongGone(Worded::of(error)))?;
        let (song, file) = song.zip(files.first()).ok_or(ImportError::NoFile)?;
        let label = |chart: &mut Chart| {
            (chart.title, chart.artist, chart.cover_in_audio) =
                (title.clone(), artist.clone(), cover_in_audio);
        };
        let haul = reading::chart(file, song.sound, self.take, label, import).await;
        let haul = haul.map_err(|cause| ImportError::Sound { name: title.clone(), cause })?;
        Ok(Haul { replaces: self.replaces, ..haul })
    }
}

impl Services {
    /// Under any rules, whole or folded.
    fn has_score_on(&self, NewChart { summary, .. }: &NewChart) -> bool {
        let hashes = [&summary.hash, &summary.folded_hash];
        self.save()
            .records
            .keys()
            .any(|key| hashes.iter().any(|hash| !hash.is_empty() && key.starts_with(*hash)))
    }

    /// The new charts take the place of those that `earlier` has made, there too. Any that the player has edited or
    /// scored on stay beside them.
    pub fn retake(&mut self, earlier: &Import, take: Take) -> Option<Import> {
        let ImportStatus::Done(imported) = earlier.status() else { return None };
        let charts = &imported.haul.charts;
        let mut model = charts[0].draft.clone();
        let sources =
            charts.iter().filter_map(|chart| Some(self.store.own_source(&chart.draft.kept.as_ref()?.name)));
        let listed = sources
            .filter_map(|source| Some((self.library.song_of(self.library.find(&source)?)?, source)))
            .next();
        // The song may have been renamed since.
        if let Some((song, _)) = listed {
            model.show.chart.title.clone_from(&song.title);
            model.show.chart.artist = Some(song.artist.clone()).filter(|artist| !artist.is_empty());
        }
        let stored = listed.map(|(_, source)| source).filter(|_| model.show.files.is_empty());
        // An edit that waits to be written cannot be seen in its file.
        let spare = charts.iter().filter(|chart| !self.has_score_on(chart) && !self.has_unsaved());
        let replaces = spare.filter_map(|chart| chart.draft.kept.clone()).collect();
        self.set(move |settings| settings.set(Dial::NEW_LANES, take.lanes.into()));
        let import = self.import(Delivery::Retake(Box::new(Retake { take, model, stored, replaces })));
        self.imports.back_mut()?.renews = Some(earlier.clone());
        Some(import)
    }
}
