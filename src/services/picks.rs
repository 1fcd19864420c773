//! What the player has made of the library's songs: favourites, recent plays and bests.

use super::Services;
use crate::library::{Song, SongId, Standing, Summary};
use crate::platform::host;

impl Services {
    pub fn is_favourite(&self, song: &Song) -> bool {
        self.save().picks.favourites.has(&song.mark)
    }

    /// Makes a song a favourite, or one no longer.
    pub fn flip_favourite(&mut self, song: SongId) {
        let Some(song) = self.library.song(song) else { return };
        let (mark, is_in) = (song.mark.clone(), !self.is_favourite(song));
        self.save_store.change(move |save| save.picks.favourites.set(&mark, is_in));
    }

    pub fn note_played(&mut self, song: SongId) {
        let Some(song) = self.library.song(song) else { return };
        let (mark, now) = (song.mark.clone(), host::wall_clock() as u32);
        self.save_store.change(move |save| save.picks.note_played(&mark, now));
    }

    /// Of a chart, leaving aside whether its song is a favourite.
    pub fn standing(&self, summary: &Summary) -> Standing {
        let is_played = summary.hashes().any(|hash| self.save().has_played(hash));
        let best = is_played.then(|| self.save().best(&self.lineage_of(summary), self.terms())).flatten();
        Standing { is_played, best, is_favourite: false }
    }
}
