//! Rows of which one at a time, when it is pressed, unfolds what can be done with it.

use crate::art::{Sprite, sprite};
use crate::render::{Rect, theme};
use crate::services::club_writes::Subject;
use crate::ui::{Rows, Ui};
use crate::words;

const CORNER: f32 = theme::CORNER - 2.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Watch,
    Race,
    Report,
    Delete,
}

impl Action {
    fn look(self) -> (&'static str, Sprite) {
        match self {
            Self::Watch => (words::club::watch(), sprite::ICON_WATCH),
            Self::Race => (words::club::race(), sprite::ICON_GHOST),
            Self::Report => (words::club::report(), sprite::ICON_FLAG),
            Self::Delete => (words::club::delete(), sprite::ICON_BIN),
        }
    }
}

#[derive(Default)]
pub struct FoldingRows {
    unfolded: Option<Subject>,
}

pub fn ground(ui: &mut Ui, area: Rect, stands_out: bool) {
    ui.canvas.rounded(area, CORNER, if stands_out { theme::RAISED } else { theme::PANEL });
}

impl FoldingRows {
    /// Draws a row's ground, on which the caller draws the rest.
    pub fn row(&mut self, ui: &mut Ui, label: &str, subject: &Subject, area: Rect, is_own: bool) {
        let response = ui.target(label, area);
        if response.clicked() {
            self.unfolded = Some(subject.clone()).filter(|_| self.unfolded.as_ref() != Some(subject));
        }
        ui.rim(area, CORNER, response);
        ground(ui, area, is_own || response.pressed);
    }

    /// Follows the row. Gives the action that has just been picked.
    pub fn actions(
        &self,
        ui: &mut Ui,
        rows: &mut Rows,
        subject: &Subject,
        actions: &[Action],
    ) -> Option<Action> {
        if self.unfolded.as_ref() != Some(subject) {
            return None;
        }
        let mut picked = None;
        for (&action, area) in actions.iter().zip(rows.wrap(actions.len(), actions.len())) {
            let (label, icon) = action.look();
            if ui.icon_button(label, icon, area) {
                picked = Some(action);
            }
        }
        picked
    }
}
