//! Names that the player has had at a club and cannot use, such as a banned one. They can still be deleted.

use super::account::whether_to_leave;
use super::remote::heading;
use crate::art::sprite;
use crate::protocol::Address;
use crate::render::theme;
use crate::screens::{Step, push};
use crate::services::Services;
use crate::ui::{Rows, Ui};
use crate::words;

pub fn controls(club: &Address, ui: &mut Ui, rows: &mut Rows, services: &Services) -> Step {
    let (in_use, mut step) = (services.client(club).token, Step::Stay);
    let names = services.save().memberships.iter();
    for (place, member) in
        names.filter(|member| member.club == club.as_str() && member.token != in_use).enumerate()
    {
        if place == 0 {
            heading(ui, rows, words::club::your_earlier_names());
        }
        if ui.icon_button(
            &words::club::delete(&member.name),
            sprite::ICON_BIN,
            rows.take(theme::TOUCH_TARGET),
        ) {
            step = push(whether_to_leave(member.clone(), club.clone(), ui));
        }
    }
    step
}
