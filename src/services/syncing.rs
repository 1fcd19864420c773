//! Measures how a song's charts sit on its sound, and corrects them by their offsets in the save. No file is
//! rewritten, so any chart can be corrected, and keeps its bests.

use std::ops::RangeInclusive;

use super::{Services, Show, ShowError, library, studies};
use crate::audio::SoundError;
use crate::library::{Origin, Song, SongId, Source};
use crate::listening::Sync;
use crate::platform::Job;
use crate::progress::Lineage;
use crate::words;

/// In milliseconds. Nobody feels so little, and it is hardly more than the measuring is off by.
const ON_TIME: RangeInclusive<i32> = -4..=4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    /// How much later the notes should come.
    pub ms: i32,
    pub is_sure: bool,
}

#[derive(Clone, Debug)]
pub enum SyncError {
    Unread(ShowError),
    Unheard(SoundError),
}

#[derive(Clone, Debug)]
pub enum SyncStatus {
    Measuring,
    Failed(SyncError),
    Found {
        shift: Shift,
        /// Whether all the song's charts have an offset that makes up for it.
        is_met: bool,
        can_undo: bool,
    },
}

struct Measurement {
    song: SongId,
    /// Of the charts as they were measured, whole and folded.
    lineages: Vec<Lineage>,
    job: Job<Result<Sync, SyncError>>,
    outcome: Option<Result<Shift, SyncError>>,
    /// Their offsets before the correction.
    before: Option<Vec<i32>>,
}

#[derive(Default)]
pub struct Syncing {
    measurements: Vec<Measurement>,
    /// A song's page sets this on each frame. Of any other song, a notice tells.
    pub watched: Option<SongId>,
}

async fn measure(sources: Vec<Source>) -> Result<Sync, SyncError> {
    let (mut charts, mut song) = (Vec::new(), None);
    for source in sources {
        let (chart, files) = library::unpack(&source).await.map_err(SyncError::Unread)?;
        if song.is_none() {
            let files = files.into_iter().map(Into::into).collect();
            song = Show::of(chart.clone(), files).await.map_err(SyncError::Unread)?.song;
        }
        charts.push(chart);
    }
    let song = song.ok_or(SyncError::Unheard(SoundError::Silent))?;
    studies::sync(&song.sound, charts).await.map_err(SyncError::Unheard)
}

impl Shift {
    fn of(Sync { shift_ms, is_sure }: Sync) -> Self {
        let ms = shift_ms.round() as i32;
        Self { ms: if ON_TIME.contains(&ms) { 0 } else { ms }, is_sure }
    }
}

impl Services {
    /// The album is charted from its scores, and a metronome follows its chart.
    pub fn can_sync(&self, song: &Song) -> bool {
        song.origin != Origin::Album
            && self.library.chart(song.charts[0]).is_some_and(|it| !it.sound.is_empty())
    }

    fn lineages_of(&self, song: &Song) -> Vec<Lineage> {
        let summaries = song.charts.iter().filter_map(|&chart| self.library.summary(chart));
        summaries.flat_map(|summary| [false, true].map(|folded| summary.lineage(folded))).collect()
    }

    /// One of charts that have changed since does not count.
    fn measurement_of(&self, song: SongId) -> Option<&Measurement> {
        let measurement = self.syncing.measurements.iter().find(|measurement| measurement.song == song)?;
        (measurement.lineages == self.lineages_of(self.library.song(song)?)).then_some(measurement)
    }

    fn offsets_of(&self, Measurement { lineages, .. }: &Measurement) -> Vec<i32> {
        lineages
            .iter()
            .map(|lineage| self.settings().chart_offset_ms(self.save().tuned_hash(lineage)))
            .collect()
    }

    /// Does nothing while the song is being measured, or once it has been.
    pub fn begin_sync(&mut self, id: SongId) {
        let is_due = matches!(self.sync_status(id), None | Some(SyncStatus::Failed(_)));
        let Some(song) = self.library.song(id).filter(|_| is_due) else { return };
        let sources = song.charts.iter().filter_map(|&chart| Some(self.library.chart(chart)?.source.clone()));
        let (job, lineages) = (Job::new(measure(sources.collect())), self.lineages_of(song));
        self.syncing.measurements.retain(|measurement| measurement.song != id);
        self.syncing.measurements.push(Measurement { song: id, lineages, job, outcome: None, before: None });
    }

    pub fn sync_status(&self, song: SongId) -> Option<SyncStatus> {
        let measurement = self.measurement_of(song)?;
        Some(match &measurement.outcome {
            None => SyncStatus::Measuring,
            Some(Err(error)) => SyncStatus::Failed(error.clone()),
            &Some(Ok(shift)) => {
                let is_met = self.offsets_of(measurement).iter().all(|ms| ON_TIME.contains(&(ms - shift.ms)));
                // A correction from an earlier visit is undone to no offset.
                let can_undo = measurement.before.is_some() || is_met && shift.ms != 0;
                SyncStatus::Found { shift, is_met, can_undo }
            }
        })
    }

    pub fn correct_sync(&mut self, song: SongId) {
        let Some(measurement @ &Measurement { outcome: Some(Ok(shift)), .. }) = self.measurement_of(song)
        else {
            return;
        };
        let offsets = self.offsets_of(measurement);
        self.set_offsets(song, vec![shift.ms; offsets.len()], Some(offsets));
    }

    pub fn undo_sync(&mut self, song: SongId) {
        let Some(Measurement { before, lineages, .. }) = self.measurement_of(song) else { return };
        self.set_offsets(song, before.clone().unwrap_or(vec![0; lineages.len()]), None);
    }

    fn set_offsets(&mut self, song: SongId, offsets: Vec<i32>, before: Option<Vec<i32>>) {
        let Some(measurement) = self.syncing.measurements.iter_mut().find(|it| it.song == song) else {
            return;
        };
        measurement.before = before;
        let offsets: Vec<_> =
            measurement.lineages.iter().map(|lineage| lineage.hash.clone()).zip(offsets).collect();
        self.set(move |settings| settings.chart_offsets.extend(offsets.clone()));
    }

    /// One song at a time, since each is held in memory.
    pub(super) fn work_on_syncing(&mut self) {
        let watched = self.syncing.watched.take();
        let Some(measurement) = self.syncing.measurements.iter_mut().find(|it| it.outcome.is_none()) else {
            return;
        };
        let (Some(outcome), id) = (measurement.job.poll(), measurement.song) else { return };
        measurement.outcome = Some(outcome.map(Shift::of));
        if let Some((song, status)) =
            self.library.song(id).zip(self.sync_status(id)).filter(|_| watched != Some(id))
        {
            self.notices.add(words::songs::sync_of(&song.title, status));
        }
    }
}
