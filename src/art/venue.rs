//! A venue: a place in a look.

use super::Dye;
use super::catalogue::{LOOKS, Look, PLACES, Place};

const DEFAULT: &str = "rooftop-night";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Venue {
    pub place: &'static Place,
    pub look: &'static Look,
}

impl Venue {
    pub fn all() -> impl Iterator<Item = Self> {
        PLACES.iter().flat_map(|place| LOOKS.iter().map(move |look| Self { place, look }))
    }

    /// `id` is `PLACE-LOOK`.
    pub fn named(id: &str) -> Option<Self> {
        let look_of = |place: &Place| id.strip_prefix(place.id)?.strip_prefix('-');
        Self::all().find(|venue| look_of(venue.place) == Some(venue.look.id))
    }

    pub fn id(self) -> String {
        format!("{}-{}", self.place.id, self.look.id)
    }

    /// A chart with an unknown venue still plays, since it may come from a game with more places.
    pub fn of_chart(id: Option<&str>) -> Self {
        id.and_then(Self::named).unwrap_or_default()
    }

    pub fn dye(&self) -> Dye {
        let [paint, trim, lamp] = self.look.colours;
        Dye { light: self.look.light, slots: [paint, trim, lamp, 0, 0, 0] }
    }
}

impl Default for Venue {
    fn default() -> Self {
        Self::named(DEFAULT).unwrap_or(Self { place: &PLACES[0], look: &LOOKS[0] })
    }
}
