//! Says what went wrong, and offers the way on.

use super::intake::back;
use super::{Exit, Frame, Next, Scene};
use crate::render::{Canvas, Layout, Rect, Style, theme, vec2};
use crate::ui::Ui;

pub struct Mishap {
    pub heading: &'static str,
    pub message: String,
    /// The button's label, and where it leads. With none, it leads back from an aside.
    pub way_on: Option<(&'static str, Exit)>,
}

impl Scene for Mishap {
    fn update(&mut self, frame: &mut Frame) -> Next {
        frame.session.stage.goal = 0.0;
        None
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let (layout, width) = (Layout::new(frame.screen, 3, 1.0), frame.screen.column(520.0).w);
        frame.session.stage.draw(canvas, layout.stage, frame.seconds());
        let at = vec2(layout.stage.center().x, layout.stage.bottom() + 0.14 * layout.band.h);
        canvas.text(&self.heading, at, Style::new(theme::HEADING, theme::CREAM).within(width));
        canvas.paragraph(
            &self.message,
            at + vec2(0.0, 40.0),
            Style::new(theme::BODY, theme::CORAL).within(width),
            6,
        );
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Next {
        let area =
            Rect { y: 0.8 * frame.screen.size.y, h: theme::BUTTON_HEIGHT, ..frame.screen.column(240.0) };
        (ui.main_button(self.way_on.map_or("Back", |(label, _)| label), area) || ui.cancelled())
            .then(|| self.way_on.map_or_else(|| back(frame.session), |(_, exit)| exit()))?
    }

    fn is_aside(&self) -> bool {
        self.way_on.is_none()
    }
}
