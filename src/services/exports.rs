//! Sends a song and its charts to another game.

use std::rc::Rc;

use super::{Services, Show, ShowError, export_report, jobs};
use crate::chart::Chart;
use crate::export::{Format, sound};
use crate::library::tasks::Task;
use crate::platform::{Desktop, host};
use crate::sharing::File;
use crate::words;

/// What the other game is to play. `show` is one of the charts with its song, which may be still to decode.
pub async fn song_file(show: Show, charts: &[Chart]) -> Result<File, ShowError> {
    if let [file] = &show.files[..]
        && let Some(file) = sound::as_it_is(&show.chart, &file.bytes)
    {
        return Ok(file);
    }
    let Show { chart, song, .. } =
        if show.song.is_some() { show } else { Show::of(show.chart, show.files).await? };
    let track = match song {
        Some(song) => host::together(song.sound).await,
        None => Ok(sound::clicks(charts)),
    };
    let track = track.map_err(|cause| ShowError::NotDecoded { name: chart.title.clone(), cause })?;
    Ok(sound::as_wav(&chart, &track))
}

/// Gives what to tell the player.
async fn export(format: Format, show: Show, charts: Vec<Chart>, desktop: Rc<dyn Desktop>) -> String {
    let (name, files) = match song_file(show, &charts).await {
        Ok(song) => format.archive(&charts, song),
        Err(cause) => return words::storage::not_exported(cause),
    };
    let joined = File::join(&files);
    drop(files);
    match jobs::work(Task::Pack, joined).await {
        Ok(bytes) => export_report(desktop.export(&name, &bytes)),
        Err(cause) => words::make::not_packed(cause),
    }
}

impl Services {
    /// The charts all have notes. One export is made at a time, so a second tap does nothing.
    pub fn export_song(&mut self, format: Format, show: Show, charts: Vec<Chart>) {
        if self.exporting.is_some() {
            return;
        }
        self.exporting = Some(format);
        let work = export(format, show, charts, self.desktop.clone());
        self.errand(async {
            let told = work.await;
            |services: &mut Self| {
                services.exporting = None;
                services.notices.replace(told);
            }
        });
    }
}
