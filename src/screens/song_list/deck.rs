//! Deals the library's songs into cards: searched, sorted and grouped.

use std::mem;
use std::ops::Range;

use crate::library::{ChartId, Library, Origin, Query, Song, SongId, Standing};
use crate::progress::{Dial, Letter};
use crate::services::Services;
use crate::words;

pub struct Card {
    pub song: SongId,
    /// At least one: those of the song's that answer the search, and belong in its group.
    pub charts: Vec<ChartId>,
}

/// Which songs are searched.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    #[default]
    All,
    Favourites,
    /// The latest comes first, whatever the sort.
    Recent,
    /// By its id.
    Collection(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub query: String,
    pub scope: Scope,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Title,
    Artist,
    /// Each chart has a card of its own.
    Level,
    Length,
    /// By each song's easiest chart.
    Easiest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    None,
    Pack,
    Level,
    Artist,
    Grade,
}

pub struct Group {
    pub name: String,
    pub cards: Range<usize>,
    /// Sorted by level, a song has several cards.
    pub songs: usize,
}

/// A song's places among all, so that a search sorts numbers and no texts. Namesakes share one.
#[derive(Clone, Copy, Default)]
struct Ranks {
    title: u32,
    artist: u32,
    pack: u32,
}

#[derive(Default)]
pub struct Deck {
    pub cards: Vec<Card>,
    /// There are none without a grouping.
    pub groups: Vec<Group>,
    pub query: Query,
    /// How many songs and how many charts the cards have, but for broken ones.
    pub counts: [usize; 2],
    /// Both by ids, and of this revision of the library. A standing is looked up when it is first needed.
    ranks: Vec<Ranks>,
    standings: Vec<Option<Standing>>,
    revision: Option<u32>,
}

const FEW_SONGS: usize = 40;
/// The groups that come last.
const UNKNOWN: u32 = u32::MAX - 1;
const BROKEN: u32 = u32::MAX;

impl Scope {
    pub fn name<'a>(&self, services: &'a Services) -> &'a str {
        match self {
            Self::All => words::browse::all_songs(),
            Self::Favourites => words::browse::favourites(),
            Self::Recent => words::browse::recent(),
            Self::Collection(id) => services.save().picks.collections.get(id).map_or("", |it| &it.name),
        }
    }

    /// A collection that has been deleted gives way to all songs.
    pub fn settle(&mut self, services: &Services) {
        if matches!(self, Self::Collection(id) if !services.save().picks.collections.contains_key(id)) {
            *self = Self::All;
        }
    }

    fn has(&self, song: &Song, services: &Services) -> bool {
        let picks = &services.save().picks;
        match self {
            Self::All => true,
            Self::Favourites => picks.favourites.has(&song.mark),
            Self::Recent => picks.last_played(&song.mark).is_some(),
            Self::Collection(id) => picks.collections.get(id).is_some_and(|it| it.songs.has(&song.mark)),
        }
    }
}

impl Sort {
    pub fn named() -> [(&'static str, Self); 5] {
        [
            (words::songs::by_title(), Self::Title),
            (words::songs::by_artist(), Self::Artist),
            (words::songs::by_level(), Self::Level),
            (words::songs::by_length(), Self::Length),
            (words::songs::easiest_first(), Self::Easiest),
        ]
    }
}

impl Grouping {
    pub fn named() -> [(&'static str, Self); 5] {
        [
            (words::browse::no_groups(), Self::None),
            (words::browse::by_pack(), Self::Pack),
            (words::browse::by_level(), Self::Level),
            (words::browse::by_artist(), Self::Artist),
            (words::browse::by_grade(), Self::Grade),
        ]
    }

    /// Of the group with this key, which this song is in.
    fn name(self, key: u32, song: &Song) -> String {
        match (self, key, &song.origin) {
            (_, BROKEN, _) => words::browse::broken().into(),
            (Self::Level, ..) => words::browse::level(key),
            (Self::Artist, UNKNOWN, _) => words::browse::no_artist().into(),
            (Self::Artist, ..) => song.artist.clone(),
            (Self::Grade, ..) => std::iter::successors(Some(Letter::D), |letter| letter.next())
                .find(|&letter| key_of(letter) == key)
                .map_or(words::browse::no_grade().into(), |letter| words::browse::grade(letter.name())),
            (.., Origin::Album) => words::browse::the_album().into(),
            (.., Origin::Own) => words::songs::yours().into(),
            (.., Origin::Loose) => words::browse::loose().into(),
            (.., Origin::Pack(name)) => name.clone(),
        }
    }
}

/// Whether it is more than the album and a few songs of the player's.
pub fn is_large(library: &Library) -> bool {
    library
        .songs()
        .enumerate()
        .any(|(before, song)| before >= FEW_SONGS || matches!(song.origin, Origin::Pack(_)))
}

/// The best comes first.
fn key_of(letter: Letter) -> u32 {
    Letter::SS as u32 - letter as u32
}

/// The album, the player's own, what is loose, and then the packs by their names.
fn pack_key(origin: &Origin) -> (u8, String) {
    match origin {
        Origin::Album => (0, String::new()),
        Origin::Own => (1, String::new()),
        Origin::Loose => (2, String::new()),
        Origin::Pack(name) => (3, name.to_lowercase()),
    }
}

/// Each song with the rank of its key.
fn ranked<'a>(
    library: &'a Library,
    key_of: &dyn Fn(&'a Song) -> (u8, String),
) -> impl Iterator<Item = (usize, u32)> {
    let mut keys = Vec::from_iter(library.songs().map(|song| (key_of(song), song.id.index())));
    keys.sort();
    let alike = keys.chunk_by(|one, other| one.0 == other.0).zip(0..);
    Vec::from_iter(alike.flat_map(|(songs, rank)| songs.iter().map(move |&(_, song)| (song, rank))))
        .into_iter()
}

impl Deck {
    /// For when a best, or the terms in force, may have changed.
    pub fn forget_standings(&mut self) {
        self.standings.clear();
    }

    fn rank(&mut self, library: &Library) {
        if self.revision.replace(library.revision()) == self.revision {
            return;
        }
        self.forget_standings();
        self.ranks = vec![Ranks::default(); library.songs().last().map_or(0, |song| song.id.index() + 1)];
        for (song, rank) in ranked(library, &|song| (0, song.plain_title.clone())) {
            self.ranks[song].title = rank;
        }
        for (song, rank) in ranked(library, &|song| (0, song.plain_artist.clone())) {
            self.ranks[song].artist = rank;
        }
        for (song, rank) in ranked(library, &|song| pack_key(&song.origin)) {
            self.ranks[song].pack = rank;
        }
    }

    fn standing(&mut self, chart: ChartId, services: &Services) -> Standing {
        self.standings.resize(self.standings.len().max(chart.index() + 1), None);
        let look_up = || services.library.summary(chart).map(|summary| services.standing(summary));
        *self.standings[chart.index()].get_or_insert_with(|| look_up().unwrap_or_default())
    }

    fn group_of(&mut self, chart: ChartId, song: &Song, grouping: Grouping, services: &Services) -> u32 {
        let Some(summary) = services.library.summary(chart) else { return BROKEN };
        match grouping {
            Grouping::None => 0,
            Grouping::Pack => self.ranks[song.id.index()].pack,
            Grouping::Level => summary.level / 10,
            Grouping::Artist if song.artist.is_empty() => UNKNOWN,
            Grouping::Artist => self.ranks[song.id.index()].artist,
            Grouping::Grade => {
                self.standing(chart, services).best.map_or(UNKNOWN, |best| key_of(Letter::of(best.accuracy)))
            }
        }
    }

    /// Broken charts come last, and of two songs with the same names, the album's comes first.
    pub fn deal(&mut self, view: &View, services: &Services) {
        let (library, settings) = (&services.library, services.settings());
        let sort = Sort::named()[settings.get(Dial::SORT) as usize].1;
        let grouping = Grouping::named()[settings.get(Dial::GROUP) as usize].1;
        self.rank(library);
        let (query, mut found, mut cards) = (Query::of(&view.query), Vec::new(), Vec::new());
        self.counts = [0; 2];
        for song in library.songs().filter(|song| view.scope.has(song, services)) {
            found.clear();
            for &chart in song.charts.iter().filter(|&&chart| library.answers(chart, &query)) {
                let is_admitted = !query.asks_of_the_player() || {
                    let is_favourite = services.is_favourite(song);
                    query.admits(Standing { is_favourite, ..self.standing(chart, services) })
                };
                if is_admitted {
                    found.push((self.group_of(chart, song, grouping, services), chart));
                }
            }
            found.sort_by_key(|&(group, _)| group);
            if found.first().is_some_and(|&(group, _)| group != BROKEN) {
                self.counts = [self.counts[0] + 1, self.counts[1] + found.len()];
            }
            let Ranks { title, artist, pack } = self.ranks[song.id.index()];
            for charts in found.chunk_by(|one, other| one.0 == other.0 && sort != Sort::Level) {
                let (group, summary) = (charts[0].0, library.summary(charts[0].1));
                let first = match sort {
                    _ if view.scope == Scope::Recent => {
                        !services.save().picks.last_played(&song.mark).unwrap_or(0)
                    }
                    Sort::Title => 0,
                    Sort::Artist => artist,
                    Sort::Level | Sort::Easiest => summary.map_or(0, |summary| summary.level),
                    Sort::Length => summary.map_or(0, |summary| summary.seconds),
                };
                let card = Card { song: song.id, charts: charts.iter().map(|&(_, chart)| chart).collect() };
                cards.push(((group, first, title, artist, pack), card));
            }
        }
        cards.sort_by_key(|(key, _)| *key);
        self.groups.clear();
        // For each song, the start of the last group that has had it.
        let mut last_in = vec![usize::MAX; self.ranks.len()];
        for alike in cards.chunk_by(|one, other| one.0.0 == other.0.0).filter(|_| grouping != Grouping::None)
        {
            let (((key, ..), card), start) =
                (&alike[0], self.groups.last().map_or(0, |group| group.cards.end));
            let name = library.song(card.song).map(|song| grouping.name(*key, song)).unwrap_or_default();
            let is_new =
                |(_, card): &&(_, Card)| mem::replace(&mut last_in[card.song.index()], start) != start;
            let songs = alike.iter().filter(is_new).count();
            self.groups.push(Group { name, cards: start..start + alike.len(), songs });
        }
        (self.cards, self.query) = (cards.into_iter().map(|(_, card)| card).collect(), query);
    }

    pub fn group_with(&self, card: usize) -> Option<usize> {
        self.groups.iter().position(|group| group.cards.contains(&card))
    }

    pub fn card_of(&self, chart: ChartId) -> Option<usize> {
        self.cards.iter().position(|card| card.charts.contains(&chart))
    }
}
