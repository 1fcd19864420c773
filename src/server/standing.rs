//! The shows that every club has: one for each bundled chart, and for each difficulty of the song of the day.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, OnceCell};

use super::database::shows::{self, Kind, StoredChart};
use super::{Club, Refusal, now};
use crate::bundled;
use crate::chart::{self, Chart};
use crate::charter::Difficulty;
use crate::progress::Daily;
use crate::protocol::standing::{StandingShow, is_open};
use crate::protocol::wire::AlbumShow;
use crate::round::Sheet;

/// The album is stored so long after the start, unless it is asked for sooner.
const SETTLING: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Repertoire {
    /// By song, and each song's easiest first.
    charts: OnceCell<Vec<Bundled>>,
    /// Held while shows are made, so that a crowd makes each once.
    making: Mutex<()>,
}

#[derive(Clone)]
struct Bundled {
    song: &'static str,
    difficulty: Difficulty,
    hash: String,
}

pub fn read_chart(song: &str, difficulty: Difficulty) -> Result<Chart, Refusal> {
    let name = format!("album/{song}/{}.json", difficulty.name().to_lowercase());
    let text = bundled::find(bundled::CHARTS, &name).ok_or(Refusal::broken(name))?;
    Ok(chart::read(text).map_err(Refusal::broken)?.chart)
}

fn read_album() -> Result<Vec<Bundled>, Refusal> {
    let all = bundled::SONG_IDS.iter().flat_map(|&song| Difficulty::ALL.map(|difficulty| (song, difficulty)));
    all.map(|(song, difficulty)| {
        Ok(Bundled { song, difficulty, hash: Sheet::new(&read_chart(song, difficulty)?).content_hash() })
    })
    .collect()
}

/// Some of the bundled charts, for the album or for one day.
pub struct Programme {
    charts: Vec<Bundled>,
    daily: Option<Daily>,
}

async fn album(club: &Club) -> Result<&Vec<Bundled>, Refusal> {
    club.repertoire.charts.get_or_try_init(|| club.compute(read_album)).await
}

impl Programme {
    pub async fn whole_album(club: &Club) -> Result<Self, Refusal> {
        Ok(Self { charts: album(club).await?.clone(), daily: None })
    }

    pub async fn of_song(club: &Club, song: &str, daily: Option<Daily>) -> Result<Self, Refusal> {
        Ok(Self {
            charts: album(club).await?.iter().filter(|chart| chart.song == song).cloned().collect(),
            daily,
        })
    }

    fn show(&self, chart: &Bundled) -> StandingShow {
        StandingShow { hash: chart.hash.clone(), daily: self.daily }
    }

    pub fn shows(&self) -> Vec<AlbumShow> {
        let listed = |chart: &Bundled| AlbumShow {
            id: self.show(chart).id(),
            song: chart.song.into(),
            difficulty: chart.difficulty.name().into(),
            players: 0,
        };
        self.charts.iter().map(listed).collect()
    }

    /// Stores those that the database lacks, even if the club is full.
    pub async fn store(&self, club: &Club) -> Result<(), Refusal> {
        let _making = club.repertoire.making.lock().await;
        let all: Vec<_> = self.charts.iter().map(|chart| (self.show(chart), chart.clone())).collect();
        let is_missing = |base: &_, show: &StandingShow| shows::find(base, &show.id()).is_err();
        let missing: Vec<_> = club
            .database
            .read(move |base| Ok(all.into_iter().filter(|it| is_missing(base, &it.0)).collect()))
            .await?;
        if missing.is_empty() {
            return Ok(());
        }
        let work = move || missing.into_iter().map(|(show, chart)| prepare(&show, &chart)).collect();
        let prepared: Vec<_> = club.compute(work).await?;
        club.database
            .tidy(move |base| prepared.iter().try_for_each(|show| shows::add_standing(base, show, now())))
            .await
    }
}

fn prepare(show: &StandingShow, bundled: &Bundled) -> Result<shows::Standing, Refusal> {
    let mut chart = read_chart(bundled.song, bundled.difficulty)?;
    let (kind, family) = match show.daily {
        Some(daily) => {
            daily.twist().change(&mut chart);
            (Kind::Daily, format!("{} {}", bundled.song, daily.day))
        }
        None => (Kind::Album, bundled.song.into()),
    };
    let chart = StoredChart::of(&chart, show.rules())?;
    Ok(shows::Standing { id: show.id(), kind, family, place: bundled.difficulty as u32, chart })
}

/// If an id is that of a standing show which nobody has asked for yet, stores it with its song's other difficulties.
pub async fn provide(club: &Club, id: &str) -> Result<(), Refusal> {
    let Some(StandingShow { hash, daily }) = StandingShow::read(id) else { return Ok(()) };
    let id = id.to_owned();
    if club.database.read(move |base| shows::find(base, &id)).await.is_ok() {
        return Ok(());
    }
    let is_due = |song| daily.is_none_or(|daily| is_open(daily, now()) && daily.song() == song);
    match album(club).await?.iter().find(|chart| chart.hash == hash && is_due(chart.song)) {
        Some(chart) => Programme::of_song(club, chart.song, daily).await?.store(club).await,
        None => Ok(()),
    }
}

/// So that the album's boards can be read though the disk fills up later.
pub async fn store_album_soon(club: Arc<Club>) {
    tokio::time::sleep(SETTLING).await;
    if let Err(refusal) = async { Programme::whole_album(&club).await?.store(&club).await }.await {
        club.log.line(format!("the album's shows are not stored: {}", refusal.cause));
    }
}
