//! The pages that take the grid's place for a while.

mod details;
mod help;
mod share;
mod timing;

use super::Editor;
use super::commands::Command;
use crate::platform::Event;
use crate::render::theme;
use crate::screens::loading::Loading;
use crate::screens::{Frame, Step, push};
use crate::ui::Ui;
use crate::words;
use share::SharePage;
use timing::TimingPage;

pub enum Page {
    Timing(TimingPage),
    Details,
    Share(SharePage),
    Help,
}

impl Page {
    pub fn opened_by(command: Command, editor: &Editor, frame: &Frame) -> Self {
        match command {
            Command::Timing => Self::Timing(TimingPage::default()),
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
        let mut hosts = false;
        let title = match page {
            Page::Timing(_) => words::editor::timing(),
            Page::Details => words::editor::details(),
            Page::Share(_) => words::editor::share(),
            Page::Help => words::editor::how_to_chart(),
        };
        let mut rows = ui.page(title, theme::PAGE, None);
        if matches!(page, Page::Share(_)) {
            frame.band_below(ui, &mut rows);
        }
        let listens = ui.scroll(rows.0, |ui, rows| {
            match &mut page {
                Page::Timing(page) => return page.controls(self, ui, rows, frame),
                Page::Details => details::controls(self, ui, rows, frame),
                Page::Share(page) => hosts = page.controls(self, ui, rows, frame),
                Page::Help => help::controls(ui, rows),
            }
            false
        });
        self.page = Some(page);
        if listens {
            self.command(Command::Play, frame);
        }
        if hosts { push(Loading::hosted(self.show())) } else { Step::Stay }
    }
}
