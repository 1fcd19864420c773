//! The tour's screens: its map, a stop's page, the scenes and the credits, and the way from each to what is due.

mod acting;
mod award;
mod credits;
mod map;
pub(super) mod parts;
pub mod script;
mod stop_page;
mod story;

pub use map::Map;
pub use story::Story;

use super::loading::Loading;
use super::{Frame, Screen, SongList, Step, replace};
use crate::progress::tour::{Due, Scene};
use crate::render::figures::paws;
use crate::ui::Ui;
use crate::words;

/// Gives way to whatever is due, as soon as the library has its song. The save alone says what that is.
pub struct Onward;

impl Screen for Onward {
    fn name(&self) -> &'static str {
        words::songs::loading()
    }

    fn appear(&mut self, frame: &mut Frame) -> Step {
        self.update(frame)
    }

    fn update(&mut self, frame: &mut Frame) -> Step {
        let services = &*frame.services;
        let gig = match services.save().tour.due() {
            None => return replace(Map::new(services)),
            Some(Due::Scene(Scene::Arrival(leg))) if leg.index > 0 => {
                return replace(Map::travelling_to(leg));
            }
            Some(Due::Scene(scene)) => return replace(Story::new(scene, services)),
            Some(Due::Gig(gig)) => gig,
        };
        match services.difficulty_for(gig).and_then(|difficulty| Loading::gig(gig, difficulty, services)) {
            Some(loading) => replace(loading),
            // The list says what is wrong with the library.
            None if services.library.complete => replace(SongList::default()),
            None => Step::Stay,
        }
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        paws(ui.canvas, frame.surface.rect().center(), frame.seconds());
        ui.back_in_the_corner();
        Step::Stay
    }
}
