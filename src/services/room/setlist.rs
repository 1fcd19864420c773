//! A room's song on its way here: every difficulty's chart, and each sound once.

use std::sync::Arc;

use crate::chart::{Chart, Micros};
use crate::platform::{Job, Transfer};
use crate::protocol::room::Choice;
use crate::round::Moment;
use crate::services::Show;
use crate::services::club_client::{Answer, Client};
use crate::services::club_errors::ClubError;
use crate::sharing::File;

const RETRY: Micros = Micros::from_ms(3000);
/// Of the wait, what the sound's download stands for. Decoding it is the rest.
const DOWNLOAD_PERCENT: u8 = 95;

/// Sounds that need no download, each by its name at the club.
pub type OwnSongs = Vec<(String, Arc<File>)>;

#[derive(Default)]
pub struct Setlist {
    /// The ids of the shows that are here or on their way.
    ids: Vec<String>,
    shows: Vec<Show>,
    job: Option<Job<Answer<Vec<Show>>>>,
    progress: Transfer,
    /// With when to try again, if that could help.
    failure: Option<(ClubError, Option<Moment>)>,
}

impl Setlist {
    pub fn show(&self, id: &str) -> Option<&Show> {
        self.shows.get(self.ids.iter().position(|known| known == id)?)
    }

    /// 100 once every show is ready to play.
    pub fn percent(&self) -> u32 {
        if self.shows.is_empty() { self.progress.percent().into() } else { 100 }
    }

    pub fn failure(&self) -> Option<&ClubError> {
        self.failure.as_ref().map(|(error, _)| error)
    }

    pub(super) fn keep_up(&mut self, choices: &[Choice], client: &Client, own: &OwnSongs, now: Moment) {
        let wanted = || choices.iter().map(|choice| &choice.show);
        let is_due = self.failure.as_ref().is_some_and(|(_, retry)| retry.is_some_and(|retry| now >= retry));
        if is_due || !wanted().eq(&self.ids) {
            *self = Self { ids: wanted().cloned().collect(), ..Self::default() };
            let work = fetch(client.clone(), self.ids.clone(), own.clone(), self.progress.clone());
            self.job = Some(Job::new(work));
        }
        match self.job.as_mut().and_then(Job::poll) {
            Some(Ok(shows)) => self.shows = shows,
            Some(Err(error)) => {
                let may_pass =
                    !error.is_final() && !matches!(error, ClubError::BadChart(_) | ClubError::BadSong(_));
                self.failure = Some((error, may_pass.then_some(now + RETRY)));
            }
            None => {}
        }
    }
}

fn sound_alike(one: &Chart, other: &Chart) -> bool {
    (&one.music, &one.stems, &one.stem_offsets_ms, one.lead().map(|lead| lead.index))
        == (&other.music, &other.stems, &other.stem_offsets_ms, other.lead().map(|lead| lead.index))
}

async fn fetch(
    client: Client,
    ids: Vec<String>,
    mut files: OwnSongs,
    progress: Transfer,
) -> Answer<Vec<Show>> {
    let coming: Vec<_> = ids.into_iter().map(|id| Job::new(client.clone().fetch_chart(id)).begun()).collect();
    let mut charts = Vec::new();
    for chart in coming {
        charts.push(chart.finish().await?);
    }
    let mut missing: Vec<(&str, &Chart)> =
        charts.iter().flat_map(|chart| chart.song_files().map(move |name| (name, chart))).collect();
    missing.retain(|(name, _)| files.iter().all(|(known, _)| known != name));
    missing.sort_by_key(|&(name, _)| name);
    missing.dedup_by_key(|&mut (name, _)| name);
    let percent = |done: usize| (usize::from(DOWNLOAD_PERCENT) * done / missing.len()) as u8;
    for (done, &(name, chart)) in missing.iter().enumerate() {
        let share = progress.part(percent(done)..percent(done + 1));
        files.push((name.into(), client.fetch_song(name, chart, share).await?));
    }
    progress.set(DOWNLOAD_PERCENT);
    let mut shows: Vec<Show> = Vec::new();
    for chart in charts {
        let show = match shows.iter().find(|show| sound_alike(&show.chart, &chart)) {
            Some(alike) => Show { chart, ..alike.clone() },
            None => {
                let file =
                    |name| files.iter().find(|(known, _)| known == name).map(|(_, file)| Arc::clone(file));
                let files = chart.song_files().filter_map(file).collect();
                Show::of(chart, files).await.map_err(ClubError::BadSong)?
            }
        };
        shows.push(show);
    }
    Ok(shows)
}
