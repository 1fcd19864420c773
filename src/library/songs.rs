//! The songs that are known, each with its charts.

use std::collections::BTreeMap;

use super::search::{Query, simplified};
use super::{Listing, Origin, Source, Summary};
use crate::art::{Cover, Jacket};
use crate::fingerprint::{self, fingerprint};
use crate::sharing::{slug, stem_of};

/// An id means the same for as long as the game runs, whatever is added, renamed or removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SongId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChartId(u32);

impl SongId {
    /// For a table with a place for each. They count up from 0, as those of charts do.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl ChartId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A sound with the charts that lie beside it. A chart that cannot be read is one by itself, called by its path.
#[derive(Clone, Debug)]
pub struct Song {
    pub id: SongId,
    /// Those that most of its charts give.
    pub title: String,
    pub artist: String,
    pub origin: Origin,
    /// If one of its charts names one. A background stands in for a cover.
    pub cover: Option<Cover>,
    pub background: Option<Cover>,
    /// What the save knows it by. It is made of its names, its sound's and its charter's, and not of where it lies.
    pub mark: String,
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
    /// What a search finds it by, beside its song's names. Each of the names that a filter asks for is on a line.
    words: String,
    /// Whether a scan that is under way has yet to find it.
    is_doubted: bool,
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
    /// Is set when the player has added or removed a folder, so that the host looks at once.
    pub has_other_folders: bool,
}

fn id_for(key: String, ids: &mut BTreeMap<String, u32>) -> u32 {
    let next = ids.len() as u32;
    *ids.entry(key).or_insert(next)
}

fn words_of(listing: &Listing) -> String {
    let home: &str = match &listing.origin {
        Origin::Pack(name) => name,
        Origin::Loose => listing.name.split_once('/').map_or("", |(folder, _)| folder),
        Origin::Album | Origin::Own => "",
    };
    let Ok(Summary { title, artist, difficulty, charter, lanes, .. }) = &listing.summary else {
        return simplified(&listing.name);
    };
    let names = [title, artist, home, difficulty, charter].map(|name| name.replace('\n', " "));
    simplified(&format!("{}\n{lanes}k", names.join("\n")))
}

/// Of the file that a chart names. That is empty for the picture in its song's tags.
type PictureName = fn(&Summary) -> Option<&str>;

const BACKGROUND: PictureName = |summary| Some(&*summary.background).filter(|name| !name.is_empty());
/// Best first.
const COVERS: [PictureName; 3] = [
    |summary| Some(&*summary.cover).filter(|name| !name.is_empty()),
    |summary| summary.has_cover.then_some(""),
    BACKGROUND,
];

fn key_of((listing, name): (&Listing, &str)) -> Cover {
    Cover(fingerprint::hash(listing.song_key().bytes().chain(name.bytes())))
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

    /// The chart that names this cover or background, and the name. That is empty for a picture in the song's tags.
    pub fn home_of(&self, cover: Cover) -> Option<(&Source, &str)> {
        let song = self.songs().find(|song| song.cover == Some(cover) || song.background == Some(cover))?;
        let kinds: &[_] = if song.cover == Some(cover) { &COVERS } else { &[BACKGROUND] };
        self.picture(&song.charts, kinds).map(|(listing, name)| (&listing.source, name))
    }

    fn picture(&self, charts: &[ChartId], kinds: &[PictureName]) -> Option<(&Listing, &str)> {
        kinds.iter().find_map(|name_in| {
            charts.iter().find_map(|&chart| Some((self.chart(chart)?, name_in(self.summary(chart)?)?)))
        })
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

    /// Leaves aside what the query asks of the player. A broken chart passes no filter.
    pub fn answers(&self, chart: ChartId, query: &Query) -> bool {
        let Some(entry) = self.entry(chart) else { return false };
        let song = &self.songs[entry.song.0 as usize];
        let passes = |summary| query.filters.iter().all(|filter| filter.passes_chart(summary, &entry.words));
        entry.listing.summary.as_ref().map_or(query.filters.is_empty(), passes)
            && query.is_in(&[&entry.words, &song.plain_title, &song.plain_artist])
    }

    /// Adds a chart, or replaces the one of its source.
    pub fn put(&mut self, listing: Listing) -> ChartId {
        let id = ChartId(id_for(listing.source.key(), &mut self.chart_ids));
        if let Some(Some(entry)) = self.charts.get_mut(id.0 as usize)
            && entry.listing == listing
        {
            entry.is_doubted = false;
            return id;
        }
        self.remove(id);
        let song = SongId(id_for(listing.song_key(), &mut self.song_ids));
        if self.songs.len() < self.song_ids.len() {
            let [title, artist, mark, plain_title, plain_artist] = Default::default();
            let origin = listing.origin.clone();
            self.songs.push(Song {
                id: song,
                title,
                artist,
                origin,
                cover: None,
                background: None,
                mark,
                charts: Vec::new(),
                plain_title,
                plain_artist,
            });
        }
        self.charts.resize_with(self.chart_ids.len(), || None);
        self.charts[id.0 as usize] =
            Some(Entry { words: words_of(&listing), listing, song, is_doubted: false });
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

    /// Begins a scan. What is put from now on is no longer in doubt.
    pub fn doubt_all(&mut self) {
        for entry in self.charts.iter_mut().flatten() {
            entry.is_doubted = true;
        }
    }

    /// Lists a chart that was there last time, until the scan has shown whether it still is.
    pub fn remember(&mut self, listing: Listing) {
        if self.find(&listing.source).is_none() {
            let id = self.put(listing);
            if let Some(entry) = &mut self.charts[id.0 as usize] {
                entry.is_doubted = true;
            }
        }
    }

    pub fn remove_doubted(&mut self) {
        for id in (0..self.charts.len() as u32).map(ChartId) {
            if self.entry(id).is_some_and(|entry| entry.is_doubted) {
                self.remove(id);
            }
        }
    }

    /// Keeps these charts and no others.
    pub fn renew(&mut self, listings: Vec<Listing>) {
        self.doubt_all();
        for listing in listings {
            self.put(listing);
        }
        self.remove_doubted();
    }

    fn name_song(&mut self, id: SongId) {
        let charts = &self.songs[id.0 as usize].charts;
        let listings = || charts.iter().filter_map(|&chart| self.chart(chart));
        let titles = listings().map(|listing| listing.summary.as_ref().map_or(&listing.name, |it| &it.title));
        let artists = listings().filter_map(|listing| Some(&listing.summary.as_ref().ok()?.artist));
        let (title, artist) = (prevailing(titles), prevailing(artists));
        let [cover, background] =
            [&COVERS[..], &[BACKGROUND]].map(|kinds| self.picture(charts, kinds).map(key_of));
        // A drop stores a sound under its slug.
        let sound = listings().next().map(|listing| slug(stem_of(&format!("{}.", listing.sound)), "song"));
        // Two sets of osu! maps of one song differ in nothing else. A chart that the player adds has no charter.
        let charters = listings().filter_map(|listing| Some(&*listing.summary.as_ref().ok()?.charter));
        let charters = charters.filter(|charter| !charter.is_empty());
        let charter = charters.reduce(|one, other| if one == other { one } else { "" }).unwrap_or_default();
        let mark = fingerprint([&title, &artist, &sound.unwrap_or_default(), charter].join("\n").bytes());
        let song = &mut self.songs[id.0 as usize];
        (song.plain_title, song.plain_artist) = (simplified(&title), simplified(&artist));
        (song.title, song.artist, song.cover, song.background, song.mark) =
            (title, artist, cover, background, mark);
        self.revision += 1;
    }
}
