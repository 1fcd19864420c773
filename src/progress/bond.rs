//! What the player and a cat have been through together. A bond only ever grows.

use std::collections::BTreeMap;

use super::Save;
use crate::words::lounge;

/// In characters, of a title that is remembered.
const MAX_TITLE: usize = 60;

/// How a cat holds itself when it is not playing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Posture {
    #[default]
    Sit,
    Wave,
    Loaf,
    Blep,
    Nap,
    Superstar,
}

impl Posture {
    pub const ALL: [Self; 6] = [Self::Sit, Self::Wave, Self::Loaf, Self::Blep, Self::Nap, Self::Superstar];

    /// How many shows together it takes.
    pub fn shows(self) -> u32 {
        [0, 2, 6, 13, 24, 40][self as usize]
    }

    pub fn name(self) -> &'static str {
        [lounge::sit, lounge::wave, lounge::loaf, lounge::blep, lounge::nap, lounge::superstar][self as usize](
        )
    }
}

#[derive(Clone, Debug, Default, PartialEq, PartialOrd)]
pub struct Memory {
    pub day: u32,
    /// How many shows the two had played by then.
    number: u32,
    pub title: String,
    pub accuracy: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bond {
    /// By a device's name.
    shows: BTreeMap<String, u32>,
    pub first: Option<Memory>,
    pub latest: Option<Memory>,
    pub finest: Option<Memory>,
    /// An index into [`Posture::ALL`].
    posture: u32,
}

crate::stored!(Memory: day, number, title, accuracy);
crate::stored!(Bond: shows, first, latest, finest, posture);

/// Keeps the one that `is_better` than the other.
fn keep(ours: &mut Option<Memory>, theirs: Option<&Memory>, is_better: fn(&Memory, &Memory) -> bool) {
    if let Some(theirs) = theirs.filter(|theirs| ours.as_ref().is_none_or(|ours| is_better(theirs, ours))) {
        *ours = Some(theirs.clone());
    }
}

impl Bond {
    pub fn shows(&self) -> u32 {
        self.shows.values().fold(0, |sum, &shows| sum.saturating_add(shows))
    }

    pub fn has(&self, posture: Posture) -> bool {
        self.shows() >= posture.shows()
    }

    pub fn next_posture(&self) -> Option<Posture> {
        Posture::ALL.into_iter().find(|&posture| !self.has(posture))
    }

    pub fn posture(&self) -> Posture {
        Posture::ALL.get(self.posture as usize).copied().filter(|&it| self.has(it)).unwrap_or_default()
    }

    fn remember(&mut self, [first, latest, finest]: [Option<&Memory>; 3]) {
        keep(&mut self.first, first, |a, b| a < b);
        keep(&mut self.latest, latest, |a, b| a > b);
        keep(&mut self.finest, finest, |a, b| (a.accuracy, a) > (b.accuracy, b));
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (device, &shows) in &other.shows {
            let ours = self.shows.entry(device.clone()).or_default();
            *ours = shows.max(*ours);
        }
        self.remember([&other.first, &other.latest, &other.finest].map(Option::as_ref));
        self.posture = if self.posture == 0 { other.posture } else { self.posture };
    }
}

impl Save {
    /// With the cat of this id.
    pub fn bond(&self, cat: &str) -> Bond {
        self.bonds.get(cat).cloned().unwrap_or_default()
    }

    pub fn posture_of(&self, cat: &str) -> Posture {
        self.bonds.get(cat).map_or(Posture::Sit, Bond::posture)
    }

    pub fn pose(&mut self, cat: &str, posture: Posture) {
        self.bonds.entry(cat.into()).or_default().posture = posture as u32;
    }

    /// Counts a show for the band. Gives the name of each cat who has a new posture, which it then takes up.
    pub(super) fn share_a_show(&mut self, title: &str, accuracy: f64) -> Vec<(String, Posture)> {
        let (title, mut news): (String, _) = (title.chars().take(MAX_TITLE).collect(), Vec::new());
        for (cat, name) in self.band.names() {
            let bond = self.bonds.entry(cat.into()).or_default();
            let (coming, shows) = (bond.next_posture(), bond.shows.entry(self.device.clone()).or_default());
            *shows = shows.saturating_add(1);
            let (day, number) = (self.journal.calendar.day, bond.shows());
            bond.remember([Some(&Memory { day, number, title: title.clone(), accuracy }); 3]);
            if let Some(posture) = coming.filter(|&posture| bond.has(posture)) {
                bond.posture = posture as u32;
                news.push((name.into(), posture));
            }
        }
        news
    }
}
