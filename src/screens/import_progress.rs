//! The wait for an import. The player can cancel it, or leave and have it go on.

use super::error_screen::ErrorScreen;
use super::import_results::ImportResults;
use super::{Frame, Screen, Step, replace};
use crate::art::pose::Animation;
use crate::render::figures::{meter, paws};
use crate::render::{Canvas, Layout, Style, inset, theme};
use crate::services::imports::{Import, ImportStatus, ImportStep};
use crate::ui::{Cell, Rows, Ui, beside};
use crate::words;

const WIDTH: f32 = 340.0;
const PAWS_HEIGHT: f32 = 40.0;
const METER_HEIGHT: f32 = 14.0;
/// Of all that lies in the middle of the hall.
const HEIGHT: f32 = 170.0;
/// How fast the meter closes in on its goal, in a second.
const CREEP: f32 = 1.5;

pub struct ImportProgress {
    import: Import,
    step: ImportStep,
    /// From 0 to 1. It creeps through each step whose length is not known.
    progress: f32,
    last_frame: Option<f64>,
}

impl ImportProgress {
    pub fn of(import: Import) -> Self {
        Self { import, step: ImportStep::Reading, progress: 0.0, last_frame: None }
    }

    fn goal(&self) -> f32 {
        match self.step {
            ImportStep::Reading => 0.1,
            ImportStep::Decoding => 0.4,
            ImportStep::Listening => 0.9,
            ImportStep::Storing { done, all } => {
                self.progress.max(0.1 + 0.9 * (done + 1) as f32 / all as f32)
            }
        }
    }
}

impl Screen for ImportProgress {
    fn name(&self) -> &'static str {
        words::make::import()
    }

    fn update(&mut self, frame: &mut Frame) -> Step {
        match self.import.status() {
            ImportStatus::Pending(step) => self.step = step,
            ImportStatus::Cancelled => return Step::Pop,
            ImportStatus::Failed(error) => {
                return replace(ErrorScreen {
                    heading: words::make::wont_play(),
                    message: error.to_string(),
                });
            }
            ImportStatus::Done(imported) => {
                frame.services.stage.react(1, Animation::Meow);
                return replace(ImportResults::of(imported));
            }
        }
        let seconds = self.last_frame.replace(frame.seconds()).map_or(0.0, |last| frame.seconds() - last);
        self.progress += (self.goal() - self.progress) * (1.0 - (-CREEP * seconds as f32).exp());
        frame.services.stage.goal = self.progress;
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        frame.services.stage.draw(canvas, Layout::new(frame.surface, 3, 1.0).stage, frame.menu_beat());
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        let mut rows = Rows(frame.surface.column(WIDTH));
        rows.skip(Layout::new(frame.surface, 3, 1.0).hall().center().y - HEIGHT / 2.0);
        paws(ui.canvas, rows.take(PAWS_HEIGHT).center(), frame.seconds());
        ui.words(&mut rows, &self.step.to_string(), Style::new(theme::LABEL, theme::CREAM));
        meter(ui.canvas, inset(rows.take(METER_HEIGHT), 1.0), self.progress, theme::MINT);
        rows.skip(theme::GAP);
        let [cancel, leave] = beside(rows.take(theme::TOUCH_TARGET), [Cell::REST; 2]);
        if ui.button(words::make::cancel(), cancel) && self.import.cancel() {
            return Step::Pop;
        }
        let leaves = ui.button(words::make::dont_wait(), leave);
        ui.suggest();
        if leaves { self.back(ui, frame) } else { Step::Stay }
    }

    fn back(&mut self, _ui: &mut Ui, frame: &mut Frame) -> Step {
        // It may have ended in this very frame, and then no notice would come.
        frame.services.notices.add(match self.import.status() {
            ImportStatus::Pending(_) => words::make::import_goes_on().into(),
            ended => ended.to_string(),
        });
        Step::Pop
    }
}
