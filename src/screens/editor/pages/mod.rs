//! The pages that take the grid's place for a while.

mod charts;
mod details;
mod help;
mod share;
mod timing;
mod wait;

pub use wait::Wait;

use super::Editor;
use super::commands::Command;
use crate::platform::Event;
use crate::render::theme;
use crate::screens::loading::Loading;
use crate::screens::{Frame, Step, push};
use crate::ui::Ui;
use crate::words;
use charts::ChartsPage;
use share::SharePage;
use timing::TimingPage;

/// On a lower screen it would hide some of the ways to share.
const ROOM_FOR_THE_BAND: f32 = 900.0;

pub enum Page {
    Charts(ChartsPage),
    Timing(TimingPage),
    Details,
    Share(SharePage),
    Help,
    /// It lies over the grid.
    Wait(Wait),
}

impl Page {
    pub fn opened_by(command: Command, editor: &Editor, frame: &Frame) -> Self {
        match command {
            Command::Charts => Self::Charts(ChartsPage::of(editor)),
            Command::Numbers => Self::Timing(TimingPage::default()),
            Command::Details => Self::Details,
            Command::Share => Self::Share(SharePage::of(editor, frame)),
            _ => Self::Help,
        }
    }
}

impl Editor {
    pub(super) fn take_on_page(&mut self, event: Event) {
        let song_time = self.playback.is_some().then(|| self.time_meant(event.at));
        if let Some(Page::Timing(page)) = &mut self.page
            && page.is_tap(event.kind)
        {
            page.tap(event.at, song_time);
        }
    }

    pub(super) fn page_controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        let Some(mut page) = self.page.take() else { return Step::Stay };
        let (mut hosts, mut is_done) = (false, false);
        let title = match &mut page {
            Page::Wait(wait) => {
                if wait.controls(self, ui, frame) {
                    ui.turn_page();
                } else {
                    self.page = Some(page);
                }
                return Step::Stay;
            }
            Page::Charts(_) => words::editor::charts(),
            Page::Timing(_) => words::editor::timing(),
            Page::Details => words::editor::details(),
            Page::Share(_) => words::editor::share(),
            Page::Help => words::editor::how_to_chart(),
        };
        let mut rows = ui.page(title, theme::PAGE, None);
        if matches!(page, Page::Share(_)) && frame.surface.size.y >= ROOM_FOR_THE_BAND {
            frame.band_below(ui, &mut rows);
        }
        let listens = ui.scroll(rows.0, |ui, rows| {
            match &mut page {
                Page::Timing(page) => return page.controls(self, ui, rows, frame),
                Page::Details => details::controls(self, ui, rows, frame),
                Page::Share(page) => hosts = page.controls(self, ui, rows, frame),
                Page::Help => help::controls(ui, rows),
                Page::Charts(page) => is_done = page.controls(self, ui, rows, frame),
                Page::Wait(_) => {}
            }
            false
        });
        if is_done {
            ui.turn_page();
        } else {
            self.page = Some(page);
        }
        if listens {
            self.command(Command::Play, frame);
        }
        if hosts { push(Loading::hosted(self.show())) } else { Step::Stay }
    }
}
