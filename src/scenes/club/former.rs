//! Names that the player has had at a club and cannot use, such as a banned one. They can still be deleted.

use super::courier::drop_runs;
use super::remote::{Remote, complain, heading};
use crate::art::sprite;
use crate::club::Address;
use crate::platform::Job;
use crate::platform::client::{Answer, Client};
use crate::progress::Membership;
use crate::render::theme;
use crate::scenes::Session;
use crate::ui::{Look, Rows, Ui};

#[derive(Default)]
pub struct FormerNames {
    deleting: Remote<()>,
    /// The token whose button has been pressed once.
    asked: Option<String>,
}

fn delete(member: Membership, club: &Address, session: &mut Session) -> Job<Answer<()>> {
    let request =
        Client { address: club.clone(), token: member.token.clone() }.send("DELETE", "me", Vec::new());
    let gone = Job::new(async {
        match request.finish().await {
            // A club that does not know the token has nothing left to delete.
            Err(trouble) if trouble.status != 401 => Err(trouble),
            _ => Ok(()),
        }
    });
    session.see_through(gone, move |session, ()| {
        if session.save().membership(&member.club).is_some_and(|latest| latest.token == member.token) {
            drop_runs(session, &member.club, 0);
        }
        session.keeper.commit(move |save| save.memberships.retain(|known| known.token != member.token));
        Ok(())
    })
}

impl FormerNames {
    pub fn controls(&mut self, club: &Address, ui: &mut Ui, rows: &mut Rows, session: &mut Session) {
        self.deleting.poll();
        let in_use = session.client(club).token;
        let is_former = |member: &&Membership| member.club == club.as_str() && member.token != in_use;
        let former: Vec<Membership> = session.save().memberships.iter().filter(is_former).cloned().collect();
        if !former.is_empty() {
            heading(ui, rows, "Your earlier names");
        }
        for member in former {
            let is_asked = self.asked.as_ref() == Some(&member.token);
            let label = format!("{} {}", if is_asked { "Yes, delete" } else { "Delete" }, member.name);
            let look = Look::icon(sprite::ICON_BIN).lit(is_asked.then_some(theme::CORAL));
            if ui.styled_button(&label, rows.take(theme::TOUCH_TARGET), look) {
                self.asked = Some(member.token.clone());
                if is_asked {
                    self.deleting.ask(delete(member, club, session));
                }
            }
            if is_asked {
                ui.note(rows, "All that the club has under this name goes for good.");
            }
        }
        if let Some(trouble) = &self.deleting.trouble {
            complain(ui, rows, &trouble.cause);
        }
    }
}
