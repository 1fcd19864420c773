//! The mark on the title screen for coins and news that wait at the player's club.

use super::live::{Live, SELDOM};
use crate::protocol::wire::Inbox;
use crate::render::{Rect, Style, inset, theme, vec2};
use crate::services::Services;
use crate::ui::Ui;
use crate::words::{self, Grouped};

const HEIGHT: f32 = 20.0;

#[derive(Default)]
pub struct Beacon {
    inbox: Live<Inbox>,
    coins: u32,
    has_news: bool,
}

impl Beacon {
    pub fn keep_up(&mut self, seconds: f64, services: &Services) {
        let Some((club, member)) = services.home_club() else { return *self = Self::default() };
        self.inbox.keep_up((&club, "me/inbox?limit=1"), [seconds, SELDOM], services);
        let inbox = self.inbox.latest();
        self.coins = inbox.map_or(0, |inbox| inbox.hosting.saturating_add(inbox.visiting));
        self.has_news = inbox.is_some_and(|inbox| inbox.news.iter().any(|news| news.id > member.seen));
    }

    pub fn has_coins(&self) -> bool {
        self.coins > 0
    }

    /// On the corner of the club's button.
    pub fn draw(&self, ui: &mut Ui, button: Rect) {
        if self.has_coins() {
            let text = format!("+{}", Grouped(self.coins.into()));
            let width = ui.canvas.text_width(&text, theme::NOTE) + theme::GAP;
            let pill = Rect::new(button.right() + 4.0 - width, button.y - 0.45 * HEIGHT, width, HEIGHT);
            ui.canvas.rounded(inset(pill, -2.0), HEIGHT, theme::INK);
            ui.canvas.rounded(pill, HEIGHT / 2.0, theme::PINK);
            ui.canvas.text(&text, pill.center(), Style::new(theme::NOTE, theme::INK).ornament());
            ui.say_at(&words::club::coins_waiting(self.coins as usize), button);
        } else if self.has_news {
            ui.canvas.disc(vec2(button.right() - 5.0, button.y + 3.0), 7.0, theme::PINK);
            ui.say_at(words::club::news_waiting(), button);
        }
    }
}
