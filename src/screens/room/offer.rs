//! A song of the library or of a club, as a room takes it.

use crate::library::{ChartId, Library, Origin};
use crate::protocol::room::MAX_CHOICES;
use crate::protocol::wire::Bill;
use crate::protocol::{Address, MAX_SONG_BYTES};
use crate::services::room::Pick;
use crate::words;

#[derive(Clone)]
pub struct Offer {
    pub pick: Pick,
    pub title: String,
    /// The hash of the chart that it was chosen by, which its host wants to play.
    pub chart: String,
}

impl Offer {
    pub fn of(chart: ChartId, library: &Library) -> Option<Self> {
        let (song, summary) = (library.song_of(chart)?, library.summary(chart)?);
        let pick = if song.origin == Origin::Album {
            Pick::Album(library.chart(chart)?.sound.clone())
        } else {
            // Of too many, those around the chosen one.
            let place = song.charts.iter().position(|&other| other == chart)?;
            let first =
                place.saturating_sub(MAX_CHOICES / 2).min(song.charts.len().saturating_sub(MAX_CHOICES));
            let listings = song.charts[first..].iter().filter_map(|&chart| library.chart(chart));
            Pick::Own(listings.take(MAX_CHOICES).map(|listing| listing.source.clone()).collect())
        };
        Some(Self { pick, title: song.title.clone(), chart: summary.hash.clone() })
    }

    /// A standing show brings its song's other difficulties along.
    pub fn of_show(show: &Bill) -> Self {
        let mut shows = Vec::from_iter(show.siblings.iter().map(|sibling| sibling.id.clone()));
        if !shows.contains(&show.id) {
            shows = vec![show.id.clone()];
        }
        Self { pick: Pick::Shows(shows), title: show.chart.title.clone(), chart: show.chart.hash.clone() }
    }

    /// What the host is told before it goes up. `None` for a song that the club has.
    pub fn caution(&self, club: &Address) -> Option<String> {
        let place = club.without_scheme();
        matches!(self.pick, Pick::Own(_))
            .then(|| words::room::upload_note(place, MAX_SONG_BYTES >> 20, MAX_CHOICES))
    }
}
