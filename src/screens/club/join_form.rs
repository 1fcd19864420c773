//! The way into a club: its address, and the player's name there.

use super::remote::{Remote, complain};
use crate::art::sprite;
use crate::platform::Job;
use crate::protocol::{Address, MAX_NAME, ShowLink};
use crate::render::{Rect, Style, theme};
use crate::services::{Arrival, Services};
use crate::ui::{Look, ROW_GAP, Rows, Ui};
use crate::words;

const BUTTON_WIDTH: f32 = 72.0;
const MAX_CODE: usize = 100;

/// A field's area, and that of the button beside it.
pub fn field_and_button(rows: &mut Rows) -> [Rect; 2] {
    let row = rows.take(theme::TOUCH_TARGET + 2.0);
    [
        Rect { w: row.w - BUTTON_WIDTH - ROW_GAP, ..row },
        Rect { x: row.right() - BUTTON_WIDTH, w: BUTTON_WIDTH, ..row },
    ]
}

#[derive(Default)]
pub struct AddressForm {
    typed: String,
    pasted: Option<Job<String>>,
    complaint: Option<String>,
}

impl AddressForm {
    /// Says whether the player has just named a club.
    pub fn controls(&mut self, ui: &mut Ui, rows: &mut Rows, services: &mut Services) -> bool {
        let [field, button] = field_and_button(rows);
        if let Some(typed) =
            ui.field(words::club::clubs_address(), sprite::ICON_LINK, &self.typed, Address::MAX_LENGTH, field)
        {
            (self.typed, self.complaint) = (typed, None);
        }
        ui.suggest_if(false);
        let mut goes = ui.is_entered() | ui.styled_button(words::club::go(), button, Look::MAIN);
        if ui.icon_button(
            words::club::paste_address_link(),
            sprite::ICON_PASTE,
            rows.take(theme::TOUCH_TARGET),
        ) {
            self.pasted = Some(services.desktop.paste());
        }
        if let Some(pasted) = self.pasted.as_mut().and_then(Job::poll) {
            (self.typed, goes) = (pasted.trim().chars().take(Address::MAX_LENGTH).collect(), true);
        }
        self.complaint.as_ref().inspect(|cause| complain(ui, rows, cause));
        if !goes {
            return false;
        }
        let link = ShowLink::read(&self.typed);
        services.arrival = link.as_ref().map(|link| Arrival::Link(link.url()));
        let club = link.map_or_else(|| Address::read(&self.typed), |link| Ok(link.club));
        club.map(|club| services.settle_at(&club)).map_err(|cause| self.complaint = Some(cause)).is_ok()
    }
}

#[derive(Default)]
pub struct JoinForm {
    typed: String,
    /// Whether that is a recovery code, and not a name.
    recovers: bool,
    joining: Remote<()>,
}

impl JoinForm {
    pub fn has_trouble(&self) -> bool {
        self.joining.trouble.is_some()
    }

    /// `why` says what a name is needed for.
    pub fn controls(
        &mut self,
        why: &str,
        club: &Address,
        ui: &mut Ui,
        rows: &mut Rows,
        services: &mut Services,
    ) {
        let is_forgotten = services.save().membership(club.as_str()).is_some();
        let why = if is_forgotten { words::club::club_no_longer() } else { why };
        ui.words(rows, why, Style::new(theme::BODY, theme::GOLD));
        let [field, button] = field_and_button(rows);
        let (label, limit, other_way) = if self.recovers {
            (words::club::your_recovery_code(), MAX_CODE, words::club::pick_a_new_name())
        } else {
            (words::club::your_name(), MAX_NAME, words::club::recovery_code())
        };
        if let Some(typed) = ui.field(label, sprite::ICON_TAG, &self.typed, limit, field) {
            self.typed = typed;
        }
        ui.suggest_if(false);
        let joining = &mut self.joining;
        joining.poll();
        let joins = ui.is_entered()
            | ui.styled_button(
                if joining.is_waiting() { "…" } else { words::club::join() },
                button,
                Look::MAIN,
            );
        if joins && self.typed.trim().is_empty() {
            services.notices.replace(if self.recovers {
                words::club::type_the_code_first()
            } else {
                words::club::type_a_name_first()
            });
        } else if joins && !joining.is_waiting() && self.recovers {
            joining.ask(services.recover_name(&self.typed, club.clone()));
        } else if joins && !joining.is_waiting() {
            joining.ask(services.join_club(self.typed.trim().into(), club.clone()));
        }
        joining.trouble.as_ref().inspect(|trouble| complain(ui, rows, &trouble.cause));
        if ui.button(other_way, rows.take(theme::TOUCH_TARGET)) {
            *self = Self { recovers: !self.recovers, ..Self::default() };
        }
    }
}
