//! The player at a club: their name, and leaving.

use nanoserde::SerJson;

use super::remote::{Remote, heading};
use crate::art::sprite;
use crate::json::Value;
use crate::progress::Membership;
use crate::protocol::wire::Player;
use crate::protocol::{Address, MAX_NAME};
use crate::render::theme;
use crate::screens::{Dialog, Step, push};
use crate::services::{Prompt, Services};
use crate::ui::{Rows, Ui};
use crate::words;

#[derive(Default)]
pub struct Account {
    change: Remote<()>,
}

impl Account {
    /// Says whether the club has just made a change.
    pub fn keep_up(&mut self, club: &Address, services: &mut Services) -> bool {
        let changed = self.change.poll().is_some();
        services.note_refusal(club, &mut self.change.trouble);
        self.change.trouble.take().into_iter().for_each(|trouble| services.notices.replace(trouble.cause));
        changed
    }

    pub fn controls(
        &mut self,
        member: Membership,
        club: &Address,
        ui: &mut Ui,
        rows: &mut Rows,
        services: &mut Services,
    ) -> Step {
        heading(ui, rows, words::club::you_at_this_club());
        let (client, token) = (services.client(club), member.token.clone());
        if let Some(name) = ui
            .entry(rows, (words::club::name(), words::club::your_name()), &member.name, MAX_NAME)
            .filter(|name| !name.is_empty())
        {
            let job =
                client.write("PUT", "me", Value::object([("name", name.as_str().into())]).serialize_json());
            self.change.ask(services.see_through(job, |services, _: Player| {
                services.save_store.commit(move |save| {
                    save.membership_mut(&token).map(|member| member.name.clone_from(&name))
                });
                Ok(())
            }));
        }
        if ui.icon_button(words::club::my_recovery_code(), sprite::ICON_TAG, rows.take(theme::TOUCH_TARGET)) {
            services.prompts.push_back(Prompt::ShowRecoveryCode(member.clone()));
        }
        ui.note(rows, words::club::code_backup_from());
        if !ui.icon_button(words::club::delete_me_from(), sprite::ICON_BIN, rows.take(theme::TOUCH_TARGET)) {
            return Step::Stay;
        }
        push(whether_to_leave(member, club.clone(), ui))
    }
}

pub fn whether_to_leave(member: Membership, club: Address, ui: &Ui) -> Dialog {
    let question = words::club::delete_from_the_club(&member.name);
    let consequence = words::club::shows_scores_comments();
    Dialog::confirm(ui, [&question, consequence], words::club::delete_me(), move |services| {
        services.leave_club(member, &club)
    })
}
