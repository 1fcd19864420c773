//! Deals the library into cards: searched, sorted, and with a song's charts together.

use crate::library::Library;
use crate::words;

const MAX_CHARTS: usize = 4;

/// Indices of listings, easiest first.
pub type Card = Vec<usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Title,
    Artist,
    /// Each chart has a card of its own.
    Level,
    Length,
}

impl Sort {
    pub fn named() -> [(&'static str, Self); 4] {
        [
            (words::songs::title(), Self::Title),
            (words::songs::artist(), Self::Artist),
            (words::songs::level(), Self::Level),
            (words::songs::length(), Self::Length),
        ]
    }
}

/// A listing in lower case.
struct Entry {
    title: String,
    artist: String,
    rest: String,
    level: u32,
    seconds: u32,
    broken: bool,
    withdrawn: bool,
}

#[derive(Default)]
pub struct Deck {
    entries: Vec<Entry>,
    revision: u32,
    pub cards: Vec<Card>,
}

impl Deck {
    pub fn is_behind(&self, library: &Library) -> bool {
        (self.entries.len(), self.revision) != (library.listings.len(), library.revision)
    }

    /// A chart is kept if it has every word of the query. Broken charts come last.
    pub fn deal(&mut self, library: &Library, query: &str, sort: Sort) {
        if std::mem::replace(&mut self.revision, library.revision) != library.revision {
            self.entries.clear();
        }
        self.entries.extend(library.listings.iter().skip(self.entries.len()).map(|listing| {
            let summary = listing.summary.clone().unwrap_or_default();
            let rest = if listing.summary.is_ok() { &summary.difficulty } else { &listing.name };
            let [title, artist, rest] =
                [&summary.title, &summary.artist, rest].map(|text| text.to_lowercase());
            Entry {
                title,
                artist,
                rest,
                level: summary.level,
                seconds: summary.seconds,
                broken: listing.summary.is_err(),
                withdrawn: listing.is_withdrawn(),
            }
        }));
        let (entries, query) = (&self.entries, query.to_lowercase());
        let has = |entry: &Entry, word| {
            [&entry.title, &entry.artist, &entry.rest].iter().any(|text| text.contains(word))
        };
        let song = |index: usize| (entries[index].broken, &entries[index].title, &entries[index].artist);
        let mut order: Vec<usize> = (0..entries.len()).collect();
        order.sort_by_key(|&index| (song(index), entries[index].level));
        order.retain(|&index| {
            !entries[index].withdrawn && query.split_whitespace().all(|word| has(&entries[index], word))
        });

        let together =
            |&a: &usize, &b: &usize| sort != Sort::Level && !entries[a].broken && song(a) == song(b);
        let mut cards: Vec<&[usize]> =
            order.chunk_by(together).flat_map(|charts| charts.chunks(MAX_CHARTS)).collect();
        let key = |card: &&[usize]| {
            let entry = &entries[card[0]];
            match sort {
                Sort::Title => (entry.broken, 0, ""),
                Sort::Artist => (entry.broken, 0, entry.artist.as_str()),
                Sort::Level => (entry.broken, entry.level, ""),
                Sort::Length => (entry.broken, entry.seconds, ""),
            }
        };
        cards.sort_by_key(key);
        self.cards = cards.into_iter().map(<[usize]>::to_vec).collect();
    }
}
