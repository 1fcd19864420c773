//! Tells assistive technology what the picture does not. Words that are drawn reach it by themselves.

use std::fmt::Display;

use super::{Ui, columns};
use crate::chart::Lane;
use crate::platform::outline::Role;
use crate::render::{Purpose, Rect};
use crate::words;

impl Ui<'_> {
    /// Words for what only a picture shows.
    pub fn say(&mut self, text: &str) {
        self.say_at(text, Rect::new(0.0, 0.0, 1.0, 1.0));
    }

    /// The same, with the place of the picture.
    pub fn say_at(&mut self, text: &str, area: Rect) {
        self.canvas.transcript.add(Purpose::Words, &text, area);
    }

    /// Gives the widget just declared a fuller name than is written on it.
    pub fn rename(&mut self, name: impl Into<String>) {
        if let Some(target) = self.panel.targets.last_mut() {
            target.label = name.into();
        }
    }

    /// Says whether the button just declared stands for the choice in force.
    pub fn mark_chosen(&mut self, pressed: bool) {
        self.set_role(Role::Toggle { pressed }, "");
    }

    /// Says that the widget just declared does nothing for now.
    pub fn mark_disabled(&mut self, disabled: bool) {
        if let Some(target) = self.panel.targets.last_mut() {
            target.disabled = disabled;
        }
    }

    /// The screen asks something, and must be answered or dismissed.
    pub fn mark_as_dialog(&mut self) {
        self.panel.is_dialog = true;
    }

    /// The same, and it covers all that has been drawn so far.
    pub fn begin_dialog(&mut self) {
        self.mark_as_dialog();
        self.canvas.transcript.clear();
    }

    /// A button that the screen draws, and whose presses it reads for itself. It allocates nothing.
    pub fn hotspot(&mut self, name: &str, area: Rect) {
        self.canvas.transcript.add(Purpose::Hotspot, &name, area);
    }

    /// Names a part of the screen. It allocates nothing.
    pub fn region(&mut self, name: &dyn Display, area: Rect) {
        self.canvas.transcript.add(Purpose::Region, name, area);
    }

    pub fn lanes(&mut self, band: Rect, lanes: Lane) {
        for (number, area) in (1..).zip(columns(band, lanes.into(), 0.0)) {
            self.region(&format_args!("{} {number}", words::widgets::lane()), area);
        }
    }

    pub(super) fn set_role(&mut self, role: Role, value: &str) {
        if let Some(target) = self.panel.targets.last_mut() {
            (target.role, target.value) = (role, value.into());
        }
    }
}
