//! The ways to play with others.

use std::rc::Rc;

use super::party::{Game, Setup, Sofa};
use super::room::Entrance;
use super::{Frame, Screen, Step, push, showcase};
use crate::art::sprite;
use crate::render::theme;
use crate::ui::{Look, Rows, Ui, middle};
use crate::words;

const WIDTH: f32 = 440.0;
const TALLEST_BUTTON: f32 = 104.0;

#[derive(Default)]
pub struct Together {
    /// Those who have joined stay for the other game.
    sofa: Rc<Sofa>,
}

impl Screen for Together {
    fn name(&self) -> &'static str {
        words::party::together()
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        let (mut rows, aside) = ui.page_with_aside(words::party::together(), WIDTH, None);
        match aside {
            Some(room) => showcase::band(ui.canvas, room, "", theme::PINK, frame),
            None => frame.band_below(ui, &mut rows),
        }
        let height = (rows.0.h / 3.0 - theme::GAP).min(TALLEST_BUTTON);
        let mut rows = Rows(middle(rows.with_foot().0, Rows::height_of(&[height; 3])));
        let mut step = Step::Stay;
        for (game, more, icon) in [
            (Game::Band, words::party::band_means(), sprite::ICON_BAND),
            (Game::Versus, words::party::versus_means(), sprite::ICON_TROPHY),
        ] {
            if ui.explained_button([game.name(), more], rows.take(height), Look::icon(icon)) {
                step = push(Setup::new(game, &self.sofa));
            }
            ui.suggest_if(false);
        }
        let room = [words::room::live_room(), words::party::room_means()];
        if ui.explained_button(room, rows.take(height), Look::icon(sprite::ICON_LINK)) {
            step = push(Entrance::default());
        }
        step
    }
}
