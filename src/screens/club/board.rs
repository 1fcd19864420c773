//! A show's board: the top ten, and the player's own place.

use super::fetch::Fetch;
use super::folding_rows::{Action, FoldingRows};
use super::parts::remark;
use crate::protocol::wire::{Board, Entry, Player};
use crate::protocol::{ShowLink, escaped};
use crate::render::hud::Percent;
use crate::render::{Colour, Rect, Style, theme, vec2};
use crate::services::Services;
use crate::services::club_client::show_path;
use crate::services::club_writes::Subject;
use crate::ui::{Rows, Ui};
use crate::words::{self, Grouped};

const MEDALS: [Colour; 3] = [theme::GOLD, theme::SKY, theme::CORAL];

#[derive(Default)]
pub struct BoardList {
    board: Fetch<Board>,
}

fn draw_entry(ui: &mut Ui, entry: &Entry, area: Rect, is_own: bool) {
    let at = |x: f32| vec2(x, area.center().y);
    let mut ink = theme::LILAC;
    if let Some(&medal) = MEDALS.get(entry.rank.wrapping_sub(1) as usize) {
        ui.canvas.disc(at(area.x + 24.0), 14.0, medal);
        ink = theme::INK;
    }
    ui.caption(&entry.rank.to_string(), at(area.x + 24.0), theme::BODY, ink, 42.0);
    let name = Style::new(theme::BODY + 1.0, if is_own { theme::GOLD } else { theme::CREAM });
    ui.canvas.text(&entry.name, at(area.x + 48.0), name.left().within(area.w - 190.0));
    let accuracy = Style::new(theme::SMALL, theme::LILAC).right();
    ui.canvas.text(&Percent(entry.accuracy), at(area.right() - 88.0), accuracy);
    let score = Style::new(theme::BODY + 1.0, theme::CREAM).right();
    ui.canvas.text(&Grouped(entry.score), at(area.right() - 12.0), score);
}

impl BoardList {
    pub fn refresh(&mut self, link: &ShowLink, services: &Services) {
        let own = services.member_at(&link.club).map_or("", |member| &member.id);
        let path = show_path(&link.show, &format!("/leaderboard?limit=10&player={}", escaped(own)));
        self.board.ask(services.client(&link.club).get(&path));
    }

    pub fn keep_up(&mut self) {
        self.board.keep_up();
    }

    /// Gives what the player has just picked, and for whose run.
    pub fn controls(
        &mut self,
        (link, folding): (&ShowLink, &mut FoldingRows),
        ui: &mut Ui,
        rows: &mut Rows,
        services: &Services,
    ) -> Option<(Action, Player)> {
        let mut picked = None;
        if let Some(board) = &self.board.value {
            let own_below = board.own.as_ref().filter(|own| !board.entries.contains(own));
            for entry in board.entries.iter().chain(own_below) {
                if own_below == Some(entry) {
                    ui.caption("· · ·", rows.take(6.0).center(), theme::BODY, theme::LILAC, 100.0);
                }
                let is_own = services.member_at(&link.club).is_some_and(|member| member.id == entry.player);
                let (area, subject) = (rows.take(theme::TOUCH_TARGET), Subject::Player(entry.player.clone()));
                folding.row(ui, &format!("{}. {}", entry.rank, entry.name), &subject, area, is_own);
                draw_entry(ui, entry, area, is_own);
                let actions: &[_] = if is_own {
                    &[Action::Watch, Action::Race]
                } else {
                    &[Action::Watch, Action::Race, Action::Report]
                };
                if let Some(action) = folding.actions(ui, rows, &subject, actions) {
                    picked = Some((action, Player { id: entry.player.clone(), name: entry.name.clone() }));
                }
            }
            remark(ui, rows, &words::club::board_note(board.players as usize));
        }
        if self.board.status(ui, rows) {
            self.refresh(link, services);
        }
        picked
    }
}
