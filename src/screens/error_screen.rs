//! Says what went wrong.

use super::{Frame, Screen, Step};
use crate::render::{Canvas, Layout, Rect, Style, theme, vec2};
use crate::ui::Ui;
use crate::words;

pub struct ErrorScreen {
    pub heading: &'static str,
    pub message: String,
}

impl Screen for ErrorScreen {
    fn name(&self) -> &'static str {
        words::app::error()
    }

    fn update(&mut self, frame: &mut Frame) -> Step {
        frame.services.stage.goal = 0.0;
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let (layout, width) = (Layout::new(frame.surface, 3, 1.0), frame.surface.column(520.0).w);
        frame.services.stage.draw(canvas, layout.stage, frame.seconds());
        let at = vec2(layout.stage.center().x, layout.stage.bottom() + 0.14 * layout.band.h);
        canvas.text(&self.heading, at, Style::new(theme::HEADING, theme::CREAM).within(width));
        canvas.paragraph(
            &self.message,
            at + vec2(0.0, 40.0),
            Style::new(theme::BODY, theme::CORAL).within(width),
            6,
        );
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        let area =
            Rect { y: 0.8 * frame.surface.size.y, h: theme::BUTTON_HEIGHT, ..frame.surface.column(240.0) };
        if ui.main_button(words::app::back(), area) { Step::Pop } else { Step::Stay }
    }
}
