//! Deals the library's songs into cards, searched and sorted.

use crate::library::{ChartId, Library, Query, SongId};
use crate::words;

pub struct Card {
    pub song: SongId,
    /// At least one: those of the song's that answer the search.
    pub charts: Vec<ChartId>,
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

/// Broken charts come last, and of two songs with the same names, the album's comes first.
pub fn deal(library: &Library, query: &str, sort: Sort) -> Vec<Card> {
    let (query, mut cards) = (Query::of(query), Vec::new());
    for song in library.songs() {
        let mut charts = song.charts.clone();
        charts.retain(|&chart| library.answers(chart, &query));
        for charts in charts.chunks(if sort == Sort::Level { 1 } else { usize::MAX }) {
            let summary = library.summary(charts[0]);
            let first = match sort {
                Sort::Title => (0, ""),
                Sort::Artist => (0, song.plain_artist.as_str()),
                Sort::Level | Sort::Easiest => (summary.map_or(0, |summary| summary.level), ""),
                Sort::Length => (summary.map_or(0, |summary| summary.seconds), ""),
            };
            let key = (summary.is_none(), first, &song.plain_title, &song.plain_artist, &song.origin);
            cards.push((key, Card { song: song.id, charts: charts.to_vec() }));
        }
    }
    cards.sort_by_key(|(a, _)| *a);
    cards.into_iter().map(|(_, card)| card).collect()
}
