//! The player at a club: their name, and leaving.

use nanoserde::SerJson;

use super::remote::{Remote, heading};
use crate::art::sprite;
use crate::club::wire::{Failure, Player};
use crate::club::{Address, MAX_NAME};
use crate::json::Value;
use crate::progress::Membership;
use crate::render::theme;
use crate::scenes::Session;
use crate::ui::{Look, Rows, Ui};

#[derive(Default)]
pub struct Account {
    change: Remote<()>,
    asked_to_leave: bool,
}

impl Account {
    /// Says whether the club has just made a change.
    pub fn keep_up(&mut self, club: &Address, session: &mut Session) -> bool {
        let changed = self.change.poll().is_some();
        session.note_refusal(club, &mut self.change.trouble);
        self.change.trouble.take().into_iter().for_each(|trouble| session.notices.replace(trouble.cause));
        changed
    }

    pub fn controls(
        &mut self,
        member: Membership,
        club: &Address,
        ui: &mut Ui,
        rows: &mut Rows,
        session: &mut Session,
    ) {
        heading(ui, rows, "You at this club");
        let (client, token) = (session.client(club), member.token.clone());
        if let Some(name) =
            ui.entry(rows, ("Name", "Your name"), &member.name, MAX_NAME).filter(|name| !name.is_empty())
        {
            let job =
                client.write("PUT", "me", Value::object([("name", name.as_str().into())]).serialize_json());
            self.change.ask(session.see_through(job, |session, _: Player| {
                session.keeper.commit(move |save| {
                    save.membership_mut(&token).map(|member| member.name.clone_from(&name))
                });
                Ok(())
            }));
        }
        if ui.icon_button("My recovery code", sprite::ICON_TAG, rows.take(theme::TOUCH_TARGET)) {
            super::recovery::show_code(&member, session);
        }
        ui.note(
            rows,
            "The code, or a backup from the settings, makes you the same player on another device.",
        );
        let label = if self.asked_to_leave { "Yes, delete all of it" } else { "Delete me from the club" };
        let look = Look::icon(sprite::ICON_BIN).lit(self.asked_to_leave.then_some(theme::CORAL));
        if ui.styled_button(label, rows.take(theme::TOUCH_TARGET), look)
            && std::mem::replace(&mut self.asked_to_leave, true)
        {
            self.change.ask(session.see_through(
                client.write("DELETE", "me", String::new()),
                move |session, _: Failure| {
                    // They are not to be sent under a later name.
                    super::courier::drop_runs(session, &member.club, 0);
                    session
                        .keeper
                        .commit(move |save| save.memberships.retain(|known| known.token != member.token));
                    Ok(())
                },
            ));
        }
        if self.asked_to_leave {
            ui.note(rows, "Your shows, scores and comments go for good. The coins in your purse stay.");
        }
    }
}
