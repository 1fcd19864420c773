//! A host's inbox: visits, comments and the coins that wait.

use super::ShowPage;
use super::fetch::Fetch;
use super::parts::{COINS, ago, remark};
use crate::art::sprite;
use crate::progress::Membership;
use crate::protocol::wire::{Inbox, News};
use crate::protocol::{Address, Purse, ShowLink};
use crate::render::{Style, theme, vec2};
use crate::screens::{Step, push};
use crate::services::Services;
use crate::services::outbox::claim;
use crate::ui::{Cell, Look, Rows, Ui, beside, stacked};
use crate::words;
use crate::words::Grouped;

const ROW_HEIGHT: f32 = 56.0;

#[derive(Default)]
pub struct InboxTab {
    inbox: Fetch<Inbox>,
    /// The count of changes when it was last asked for.
    asked_at: Option<u32>,
    /// The latest news that had been seen when it first came.
    seen: Option<u64>,
}

fn news_row(ui: &mut Ui, rows: &mut Rows, news: &News, is_new: bool) -> bool {
    let (icon, words) = match (&news.text, news.score) {
        (Some(text), _) => {
            (sprite::ICON_SPEECH, format!("{}: {}", news.name, text.replace(char::is_whitespace, " ")))
        }
        (_, score) => {
            (sprite::ICON_TICKET, words::club::visitor_scored(&news.name, Grouped(score.unwrap_or(0))))
        }
    };
    let area = rows.take(ROW_HEIGHT);
    let response = ui.target(&words, area);
    if ui.sees(area) {
        let (top, ink) = ui.key_cap(area, None, response);
        let purse = if news.coins > 0 { COINS } else { Cell::Fixed(0.0) };
        let [_, badge, text, coins] = beside(top, [Cell::Fixed(4.0), Cell::ICON, Cell::REST, purse]);
        let [_, what, place, _] =
            stacked(text, [Cell::REST, Cell::line(theme::BODY), Cell::line(theme::SMALL), Cell::REST]);
        ui.icon(icon, badge, if is_new { theme::PINK } else { theme::LILAC });
        // A long comment is cut: shrunk, it would be hard to read.
        ui.canvas.text(
            &words,
            vec2(what.x, what.center().y),
            Style::new(theme::BODY, ink).left().within(what.w),
        );
        ui.label(
            &format_args!("{} · {}", ago(news.at), news.title),
            place,
            Style::new(theme::SMALL, theme::LILAC).left(),
        );
        if news.coins > 0 {
            ui.coins(news.coins, vec2(coins.right() - theme::SPACING, coins.center().y));
        }
    }
    response.clicked()
}

impl InboxTab {
    pub fn ask_again(&mut self) {
        self.asked_at = None;
    }

    pub fn keep_up(&mut self, member: &Membership, club: &Address, services: &mut Services) {
        if self.asked_at.replace(services.club.changes) != Some(services.club.changes) {
            self.inbox.ask(services.client(club).get("me/inbox"));
        }
        // Only once, since each claim makes it be asked for again.
        if self.inbox.keep_up() && self.seen.is_none() {
            self.seen = Some(member.seen);
            if self.inbox.value.as_ref().is_some_and(|inbox| inbox.visiting > 0) {
                claim(services, &member.token, Purse::Visiting);
            }
        }
        if self.inbox.error.take_if(|error| error.is_stranger()).is_some() {
            services.give_up_token(club);
        }
    }

    pub fn has_news(&self, member: &Membership) -> bool {
        self.inbox
            .value
            .as_ref()
            .is_some_and(|inbox| inbox.hosting > 0 || inbox.news.iter().any(|news| news.id > member.seen))
    }

    pub fn controls(
        &mut self,
        member: &Membership,
        club: &Address,
        ui: &mut Ui,
        rows: &mut Rows,
        services: &mut Services,
    ) -> Step {
        if self.inbox.status(ui, rows) {
            self.ask_again();
        }
        let Some(inbox) = &self.inbox.value else { return Step::Stay };
        let mut next = Step::Stay;
        if inbox.hosting > 0 {
            let label = words::club::collect_coins(inbox.hosting as usize);
            if ui.styled_button(
                &label,
                rows.take(theme::TALL_BUTTON_HEIGHT),
                Look::default().lit(Some(theme::GOLD)),
            ) {
                claim(services, &member.token, Purse::Hosting);
            }
            if let Some(error) = services.club.outbox.error_at(&member.club) {
                ui.note(rows, &error.to_string());
            }
        }
        for news in &inbox.news {
            if news_row(ui, rows, news, Some(news.id) > self.seen) {
                next = push(
                    ShowPage::to(ShowLink::to(club.clone(), &news.show)).on_comments(news.text.is_some()),
                );
            }
        }
        if inbox.news.is_empty() {
            remark(ui, rows, words::club::inbox_empty());
        }
        if let Some(latest) = inbox.news.first().map(|news| news.id).filter(|&latest| latest > member.seen) {
            let token = member.token.clone();
            services.save_store.change(move |save| {
                if let Some(member) = save.membership_mut(&token) {
                    member.seen = latest;
                }
            });
        }
        next
    }
}
