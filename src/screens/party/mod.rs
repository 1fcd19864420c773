//! Two or three players on one device, as a band or as rivals. `docs/together.md` is their manual.

mod player_page;
mod results;
mod round;
mod setup;

use std::cell::Cell;
use std::rc::Rc;

pub use round::PartyRound;
pub use setup::Setup;

use crate::chart::{Chart, Lane};
use crate::controls::Key;
use crate::progress::Settings;
use crate::progress::lineup::Lineup;
use crate::progress::party::{Keys, LANES, PLACES};
use crate::render::{Colour, theme};
use crate::services::{Services, Show};
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Band,
    Versus,
}

impl Game {
    pub fn name(self) -> &'static str {
        match self {
            Self::Band => words::party::band(),
            Self::Versus => words::party::versus(),
        }
    }
}

/// What a player plays with. Nothing else reaches their notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Keys,
    Pad(u8),
    /// Or the mouse.
    Touch,
}

impl Controller {
    fn name(self) -> String {
        match self {
            Self::Keys => words::settings::keyboard().into(),
            Self::Pad(pad) => words::party::gamepad(pad + 1),
            Self::Touch => words::party::touch().into(),
        }
    }

    fn is_unplugged(self, services: &Services) -> bool {
        matches!(self, Self::Pad(pad) if services.gone_pads[usize::from(pad)])
    }

    /// A place's keys, or its buttons if it has a pad.
    fn keys(self, place: usize, settings: &Settings) -> Keys {
        match self {
            Self::Pad(_) => settings.party.buttons(place, &settings.bindings),
            Self::Keys | Self::Touch => settings.party.keys()[place],
        }
    }

    /// All that it has to press, each with its lane. The direction pad plays too, and the first mention of a key counts.
    fn bound(self, keys: Keys) -> impl Iterator<Item = (Key, Lane)> {
        let (pad, rows) = match self {
            Self::Keys => (0, 1),
            Self::Pad(pad) => (pad, 2),
            Self::Touch => (0, 0),
        };
        let rows = [keys, [Key::PAD_LEFT, Key::PAD_DOWN, Key::PAD_RIGHT]].into_iter().take(rows);
        rows.flat_map(move |row| row.map(|key| key.on_pad(pad)).into_iter().zip(0..))
    }

    fn lane_of(self, keys: Keys, pressed: Key) -> Option<Lane> {
        self.bound(keys).find(|&(key, _)| key == pressed).map(|(_, lane)| lane)
    }
}

/// Who has joined, for as long as the Together page is open.
#[derive(Default)]
pub struct Sofa {
    pub places: [Cell<Option<Controller>>; PLACES],
    /// The results ask the set-up for it.
    wants_another_song: Cell<bool>,
}

impl Sofa {
    /// Each with their place, from the left.
    fn players(&self) -> impl Iterator<Item = (usize, Controller)> {
        self.places.iter().enumerate().filter_map(|(place, controller)| Some((place, controller.get()?)))
    }

    fn place_of(&self, pad: u8) -> Option<usize> {
        self.players().find(|&(_, controller)| controller == Controller::Pad(pad)).map(|(place, _)| place)
    }

    /// `chosen` is what the players have said. Until then, two who touch an upright screen are taken to.
    fn sits_face_to_face(&self, chosen: Option<bool>, is_upright: bool) -> bool {
        let all_touch = self.players().all(|(_, controller)| controller == Controller::Touch);
        self.players().count() == 2 && chosen.unwrap_or(is_upright && all_touch)
    }
}

/// All that a round is made from, and made from again.
#[derive(Clone)]
pub struct Plan {
    pub game: Game,
    pub sofa: Rc<Sofa>,
    pub show: Show,
    /// One for each player.
    pub charts: Vec<Chart>,
    /// By place.
    pub lineup: Lineup,
}

impl Plan {
    fn folded(self) -> Self {
        let fold = |chart: Chart| if chart.lanes == LANES { chart } else { chart.folded() };
        let show = Show { chart: fold(self.show.chart), ..self.show };
        Self { show, charts: self.charts.into_iter().map(fold).collect(), ..self }
    }
}

fn colour_of(place: usize) -> Colour {
    theme::lane_colour(place as Lane, LANES)
}
