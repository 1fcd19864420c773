//! The first run's offers: the tutorial and calibration.

use super::calibrate::TapAlong;
use super::loading::Loading;
use super::{Frame, Screen, Step, push, replace};
use crate::art::sprite;
use crate::render::{Canvas, Layout, Rect, speech};
use crate::ui::{Rows, Ui, columns};
use crate::words;

pub struct Welcome;

impl Screen for Welcome {
    fn name(&self) -> &'static str {
        words::title::welcome()
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let (layout, save) = (Layout::new(frame.surface, 3, 1.0), frame.services.save());
        frame.services.stage.draw(canvas, layout.stage, frame.menu_beat());
        frame.services.stage.draw_hall(canvas, layout.hall(), None, frame.menu_beat());
        let advice =
            if save.settings.output().offset_ms == 0 { words::title::headphones_advice() } else { "" };
        speech::draw(canvas, layout.stage, save.band.name(1), &[words::title::greeting(), advice].concat());
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        let surface = frame.surface;
        let mut rows = Rows(Rect { y: 0.6 * surface.size.y, ..surface.column(340.0) });
        let learns = ui.main_button(words::title::teach_me(), rows.take(56.0));
        let halves: Vec<Rect> = columns(rows.control(), 2, 8.0).collect();
        let calibrates = ui.icon_button(words::title::calibrate(), sprite::ICON_HEADPHONES, halves[0]);
        let skips = ui.button(words::title::skip(), halves[1]);
        ui.back_in_the_corner();
        if learns || skips {
            frame.services.save_store.change(|save| save.welcomed = true);
        }
        if learns {
            replace(Loading::tutorial())
        } else if calibrates {
            push(TapAlong::for_headphones(frame.services.settings()))
        } else if skips {
            Step::Pop
        } else {
            Step::Stay
        }
    }
}
