//! Asks why something is reported, or whether it should really be deleted.

use super::guest_book::{Deed, Subject};
use crate::art::sprite;
use crate::json::Value;
use crate::platform::Job;
use crate::protocol::wire::Failure;
use crate::render::{Style, theme};
use crate::services::club_client::{Answer, Client, show_path};
use crate::ui::{Look, Rows, Ui};
use crate::words;

fn reasons() -> [&'static str; 4] {
    [
        words::club::rude_or_hateful(),
        words::club::spam(),
        words::club::cheating(),
        words::club::not_theirs_to_share(),
    ]
}

/// Gives the request, once the player has answered.
pub fn ask(
    (deed, subject): &(Deed, Subject),
    show: &str,
    client: &Client,
    ui: &mut Ui,
    rows: &mut Rows,
) -> Option<Job<Answer<Failure>>> {
    let heading = Style::new(theme::BODY + 1.0, theme::GOLD);
    if *deed == Deed::Report {
        ui.words(rows, words::club::what_should_clubs(), heading);
        let named = match subject {
            Subject::Show => ("show", show.into()),
            Subject::Player(id) => ("player", id.as_str().into()),
            Subject::Comment(id) => ("comment", Value::Number(*id as f64)),
        };
        let picked =
            reasons().map(|reason| ui.button(reason, rows.take(theme::TOUCH_TARGET)).then_some(reason));
        let reason = picked.into_iter().flatten().next()?;
        return Some(client.post("reports", Value::object([named, ("reason", reason.into())])));
    }
    let (what, rest) = match subject {
        Subject::Comment(id) => (words::club::delete_this_comment(), format!("/comments/{id}")),
        _ => (words::club::delete_show_its(), String::new()),
    };
    ui.words(rows, what, heading);
    ui.styled_button(
        words::club::delete_it(),
        rows.control(),
        Look::icon(sprite::ICON_BIN).lit(Some(theme::CORAL)),
    )
    .then(|| client.write("DELETE", &show_path(show, &rest), String::new()))
}
