//! Who is on the stage, and where it stands.

use super::Services;
use crate::art::Venue;
use crate::progress::lineup::Lineup;

#[derive(Default)]
pub struct Staging {
    lineup: Lineup,
    /// The one that the lineup prefers to any song's.
    own_venue: Option<Venue>,
    song_venue: Venue,
}

impl Services {
    /// The band that is on the stage.
    pub fn lineup(&self) -> &Lineup {
        &self.staging.lineup
    }

    /// Puts these guests on the stage, or else the player's band.
    pub fn stage_band(&mut self, guests: Option<&Lineup>) {
        let lineup = guests.unwrap_or(&self.save_store.save().band);
        if *lineup != self.staging.lineup {
            self.stage.set_band(lineup.band());
            (self.staging.lineup, self.staging.own_venue) = (lineup.clone(), lineup.venue());
            self.visit(self.staging.song_venue);
        }
    }

    /// Takes the band to a song's venue, unless it has one of its own.
    pub fn visit(&mut self, venue: Venue) {
        self.staging.song_venue = venue;
        self.stage.venue = self.staging.own_venue.unwrap_or(venue);
    }
}
