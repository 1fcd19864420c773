//! Finds what to play next: a chart of the album at the difficulty that suits, or the song after one in free play.

use super::Services;
use crate::chart::Chart;
use crate::charter::Difficulty;
use crate::library::{ChartId, Listing, Origin, Song, Summary};
use crate::progress::Lineage;
use crate::progress::tour::Gig;
use crate::round::PASS_PERCENT;

/// A bundled song, with its charts from Easy to Insane.
#[derive(Clone, Copy)]
pub struct AlbumSong<'a> {
    pub song: &'a Song,
    charts: [(&'a Listing, &'a Summary); 4],
}

impl<'a> AlbumSong<'a> {
    pub fn chart(self, difficulty: Difficulty) -> (&'a Listing, &'a Summary) {
        self.charts[difficulty as usize]
    }

    /// In tenths.
    pub fn levels(self) -> [u32; 4] {
        self.charts.map(|(_, summary)| summary.level)
    }
}

impl Services {
    /// `None` until the library has it, and on a site that has been built without it.
    pub fn album_song(&self, id: &str) -> Option<AlbumSong<'_>> {
        let library = &self.library;
        let is_it = |song: &&Song| library.chart(song.charts[0]).is_some_and(|listing| listing.sound == id);
        let song = library.songs().filter(|song| song.origin == Origin::Album).find(is_it)?;
        let chart = |difficulty: Difficulty| {
            let mut charts =
                song.charts.iter().filter_map(|&chart| library.chart(chart).zip(library.summary(chart)));
            charts.find(|(_, summary)| summary.difficulty == difficulty.name())
        };
        let [easy, medium, hard, insane] = Difficulty::ALL.map(chart);
        Some(AlbumSong { song, charts: [easy?, medium?, hard?, insane?] })
    }

    pub fn difficulty_for(&self, gig: Gig) -> Option<Difficulty> {
        let percent = self.save().tour.book(gig, Difficulty::Easy).goals[0]
            .aim
            .percent()
            .unwrap_or(PASS_PERCENT as u32);
        Some(self.save().form.suggest(self.album_song(gig.song())?.levels(), percent))
    }

    /// In the same pack or album: of the next song that has not been passed at about this level, or else of the next.
    pub fn chart_after(&self, played: &Chart) -> Option<ChartId> {
        let (library, hash) = (&self.library, Lineage::of(played).hash);
        let is_it = |&chart: &ChartId| {
            library.summary(chart).is_some_and(|it| it.hash == hash || it.folded_hash == hash)
        };
        let (song, chart) =
            library.songs().find_map(|song| Some((song, song.charts.iter().copied().find(is_it)?)))?;
        let played = library.summary(chart)?;
        let nearest = |song: &Song| {
            let charts = song.charts.iter().filter_map(|&chart| Some((chart, library.summary(chart)?)));
            charts.min_by_key(|(_, it)| (it.lanes != played.lanes, it.level.abs_diff(played.level)))
        };
        let others = library.songs().filter(|other| other.origin == song.origin && other.id != song.id);
        let ranked = others.filter_map(|other| {
            let (chart, summary) = nearest(other)?;
            let best = self.save().best(&self.lineage_of(summary), self.rules());
            let is_passed = best.is_some_and(|best| best.stars() > 0);
            Some(((is_passed, other.plain_title <= song.plain_title, &other.plain_title), chart))
        });
        ranked.min_by_key(|(rank, _)| *rank).map(|(_, chart)| chart)
    }
}
