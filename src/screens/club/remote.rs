//! What a screen has asked a club for, and how the wait and a failure look.

use crate::art::sprite;
use crate::platform::{Job, host};
use crate::render::figures::paws;
use crate::render::{Style, theme};
use crate::services::club_client::{Answer, Trouble};
use crate::ui::{Rows, Ui};
use crate::words;

#[derive(Default)]
pub struct Remote<T> {
    job: Option<Job<Answer<T>>>,
    /// It stays while a newer one is on its way.
    pub value: Option<T>,
    pub trouble: Option<Trouble>,
}

impl<T> Remote<T> {
    pub fn ask(&mut self, job: Job<Answer<T>>) {
        (self.job, self.trouble) = (Some(job), None);
    }

    pub fn is_waiting(&self) -> bool {
        self.job.is_some()
    }

    /// Gives a value that has just come.
    pub fn poll(&mut self) -> Option<T> {
        let answer = self.job.as_mut()?.poll()?;
        self.job = None;
        answer.map_err(|trouble| self.trouble = Some(trouble)).ok()
    }

    /// Keeps a value that has just come, and says whether one has.
    pub fn keep_up(&mut self) -> bool {
        self.poll().map(|value| self.value = Some(value)).is_some()
    }

    /// Shows the wait or the trouble, if there is any. Says whether the player wants to try again.
    pub fn status(&self, ui: &mut Ui, rows: &mut Rows) -> bool {
        status(ui, rows, self.is_waiting() && self.value.is_none(), self.trouble.as_ref())
    }
}

fn status(ui: &mut Ui, rows: &mut Rows, is_waiting: bool, trouble: Option<&Trouble>) -> bool {
    if is_waiting {
        wait(ui, rows);
    }
    let Some(trouble) = trouble else { return false };
    complain(ui, rows, &trouble.cause);
    let again =
        !trouble.is_final() && ui.icon_button(words::club::try_again(), sprite::ICON_REDO, rows.control());
    ui.suggest_if(false);
    again
}

pub fn wait(ui: &mut Ui, rows: &mut Rows) {
    let seconds = ui.seconds();
    paws(ui.canvas, rows.take(84.0).center(), seconds);
}

pub fn complain(ui: &mut Ui, rows: &mut Rows, cause: &str) {
    ui.words(rows, cause, Style::new(theme::BODY, theme::CORAL));
}

/// For a list with nothing in it.
pub fn remark(ui: &mut Ui, rows: &mut Rows, text: &str) {
    rows.skip(8.0);
    ui.words(rows, text, Style::new(theme::BODY, theme::LILAC));
}

/// `time` is in seconds since 1970.
pub fn ago(time: u64) -> String {
    match host::wall_clock().saturating_sub(time) / 60 {
        0 => words::club::just_now().into(),
        minutes @ ..60 => words::club::min_ago(minutes),
        minutes @ ..2880 => words::club::h_ago(minutes / 60),
        minutes => words::club::days_ago(minutes / 1440),
    }
}

pub fn heading(ui: &mut Ui, rows: &mut Rows, text: &str) {
    rows.skip(6.0);
    ui.words(rows, text, Style::new(theme::BODY + 2.0, theme::GOLD).left());
}
