//! The songs that are known, each with its charts.

use std::collections::BTreeMap;

use super::search::{Query, simplified};
use super::{Listing, Origin, Source, Summary};
use crate::art::{Cover, Jacket};
use crate::fingerprint;

/// An id means the same for as long as the game runs, whatever is added, renamed or removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SongId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChartId(u32);

/// A sound with the charts that lie beside it. A chart that cannot be read is one by itself, called by its path.
#[derive(Clone, Debug)]
pub struct Song {
    pub id: SongId,
    /// Those that most of its charts give.
    pub title: String,
    pub artist: String,
    pub origin: Origin,
    /// If one of its charts names one.
    pub cover: Option<Cover>,
    /// At least one. By their lanes, and then easiest first.
    pub charts: Vec<ChartId>,
    /// The title and the artist, as they are searched and sorted.
    pub plain_title: String,
    pub plain_artist: String,
}

#[derive(Clone, Debug)]
struct Entry {
    listing: Listing,
    song: SongId,
    /// What a search finds it by, beside its song's names.
    words: String,
}

#[derive(Clone, Debug, Default)]
pub struct Library {
    /// Both by their ids. What has gone leaves its place empty, for if it comes back.
    charts: Vec<Option<Entry>>,
    songs: Vec<Song>,
    chart_ids: BTreeMap<String, u32>,
    song_ids: BTreeMap<String, u32>,
    revision: u32,
    /// Until then, the first search for charts is going on.
    pub complete: bool,
    /// How many files have been read so far, and how many there are.
    pub progress: [usize; 2],
    /// Tells the player where to put more.
    pub folder_hint: String,
    /// A screen sets this on each frame that shows songs, so that the host looks for changes.
    pub watched: bool,
}

fn id_for(key: String, ids: &mut BTreeMap<String, u32>) -> u32 {
    let next = ids.len() as u32;
    *ids.entry(key).or_insert(next)
}

fn words_of(listing: &Listing) -> String {
    let home = match &listing.origin {
        Origin::Pack(name) => name,
        Origin::Loose => listing.name.split_once('/').map_or("", |(folder, _)| folder),
        Origin::Album | Origin::Own => "",
    };
    simplified(&match &listing.summary {
        Ok(Summary { title, artist, difficulty, .. }) => format!("{title} {artist} {difficulty} {home}"),
        Err(_) => listing.name.clone(),
    })
}

/// The text that more than half are, if there is one, by Boyer and Moore's vote.
fn prevailing<'a>(texts: impl Iterator<Item = &'a String>) -> String {
    let (mut leader, mut lead) = ("", 0);
    for text in texts {
        if lead == 0 {
            leader = text;
        }
        lead += if text == leader { 1 } else { -1 };
    }
    leader.into()
}

impl Library {
    /// Changes whenever a song or a chart does.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn songs(&self) -> impl Iterator<Item = &Song> {
        self.songs.iter().filter(|song| !song.charts.is_empty())
    }

    pub fn listings(&self) -> impl Iterator<Item = &Listing> {
        self.charts.iter().flatten().map(|entry| &entry.listing)
    }

    /// `None` once its last chart has gone.
    pub fn song(&self, id: SongId) -> Option<&Song> {
        self.songs.get(id.0 as usize).filter(|song| !song.charts.is_empty())
    }

    fn entry(&self, id: ChartId) -> Option<&Entry> {
        self.charts.get(id.0 as usize)?.as_ref()
    }

    pub fn chart(&self, id: ChartId) -> Option<&Listing> {
        self.entry(id).map(|entry| &entry.listing)
    }

    /// `None` too for a chart that is broken.
    pub fn summary(&self, id: ChartId) -> Option<&Summary> {
        self.chart(id)?.summary.as_ref().ok()
    }

    pub fn song_of(&self, chart: ChartId) -> Option<&Song> {
        self.song(self.entry(chart)?.song)
    }

    pub fn jacket(&self, song: &Song) -> Jacket {
        let sound = self.chart(song.charts[0]).map_or("", |listing| &listing.sound);
        Jacket::of(sound, &song.title, &song.artist).with_cover(song.cover)
    }

    /// The chart that names this cover.
    pub fn source_of(&self, cover: Cover) -> Option<&Source> {
        let song = self.songs().find(|song| song.cover == Some(cover))?;
        Some(&self.with_cover(&song.charts)?.source)
    }

    fn with_cover(&self, charts: &[ChartId]) -> Option<&Listing> {
        let mut listings = charts.iter().filter_map(|&chart| self.chart(chart));
        listings.find(|listing| listing.summary.as_ref().is_ok_and(|summary| summary.has_cover))
    }

    /// Of a club's show, which does not name its sound. The album's songs are known by their titles.
    pub fn jacket_of_show(&self, show: &Summary) -> Jacket {
        match self.songs().find(|song| song.origin == Origin::Album && song.title == show.title) {
            Some(song) => self.jacket(song),
            None => Jacket::of("", &show.title, &show.artist),
        }
    }

    pub fn find(&self, source: &Source) -> Option<ChartId> {
        let id = ChartId(*self.chart_ids.get(&source.key())?);
        self.entry(id).map(|_| id)
    }

    pub fn answers(&self, chart: ChartId, query: &Query) -> bool {
        let Some(entry) = self.entry(chart) else { return false };
        let song = &self.songs[entry.song.0 as usize];
        query.is_in(&[&entry.words, &song.plain_title, &song.plain_artist])
    }

    /// Adds a chart, or replaces the one of its source.
    pub fn put(&mut self, listing: Listing) -> ChartId {
        let id = ChartId(id_for(listing.source.key(), &mut self.chart_ids));
        if self.chart(id) == Some(&listing) {
            return id;
        }
        self.remove(id);
        let song = SongId(id_for(listing.song_key(), &mut self.song_ids));
        if self.songs.len() < self.song_ids.len() {
            let [title, artist, plain_title, plain_artist] = Default::default();
            let origin = listing.origin.clone();
            self.songs.push(Song {
                id: song,
                title,
                artist,
                origin,
                cover: None,
                charts: Vec::new(),
                plain_title,
                plain_artist,
            });
        }
        self.charts.resize_with(self.chart_ids.len(), || None);
        self.charts[id.0 as usize] = Some(Entry { words: words_of(&listing), listing, song });
        let rank =
            |chart: ChartId| (self.summary(chart).map(|summary| (summary.lanes, summary.level)), chart.0);
        let place = self.songs[song.0 as usize].charts.partition_point(|&other| rank(other) < rank(id));
        self.songs[song.0 as usize].charts.insert(place, id);
        self.name_song(song);
        id
    }

    pub fn remove(&mut self, id: ChartId) -> Option<Listing> {
        let Entry { listing, song, .. } = self.charts.get_mut(id.0 as usize)?.take()?;
        self.songs[song.0 as usize].charts.retain(|&chart| chart != id);
        self.name_song(song);
        Some(listing)
    }

    /// Keeps these charts and no others.
    pub fn renew(&mut self, listings: Vec<Listing>) {
        let mut stays = vec![false; self.charts.len() + listings.len()];
        for listing in listings {
            stays[self.put(listing).0 as usize] = true;
        }
        for (id, stays) in (0..).zip(stays) {
            if !stays {
                self.remove(ChartId(id));
            }
        }
    }

    fn name_song(&mut self, id: SongId) {
        let charts = &self.songs[id.0 as usize].charts;
        let listings = || charts.iter().filter_map(|&chart| self.chart(chart));
        let titles = listings().map(|listing| listing.summary.as_ref().map_or(&listing.name, |it| &it.title));
        let artists = listings().filter_map(|listing| Some(&listing.summary.as_ref().ok()?.artist));
        let (title, artist) = (prevailing(titles), prevailing(artists));
        let cover =
            self.with_cover(charts).map(|listing| Cover(fingerprint::hash(listing.song_key().bytes())));
        let song = &mut self.songs[id.0 as usize];
        (song.plain_title, song.plain_artist) = (simplified(&title), simplified(&artist));
        (song.title, song.artist, song.cover) = (title, artist, cover);
        self.revision += 1;
    }
}
