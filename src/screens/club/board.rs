//! A show's board: the top ten, and the player's own place.

use super::fetch::Fetch;
use super::folding_rows::{Action, FoldingRows};
use super::parts::remark;
use crate::protocol::wire::{Board, Entry, Player};
use crate::protocol::{ShowLink, escaped};
use crate::render::hud::Percent;
use crate::render::{Colour, Rect, Style, theme};
use crate::services::Services;
use crate::services::club_client::show_path;
use crate::services::club_writes::Subject;
use crate::ui::{Cell, Rows, Ui, beside};
use crate::words::{self, Grouped};

const MEDALS: [Colour; 3] = [theme::GOLD, theme::SKY, theme::CORAL];
const MEDAL_RADIUS: f32 = 14.0;
const RANK: Cell = Cell::Fixed(32.0);
const ACCURACY: Cell = Cell::Fixed(42.0);
const SCORE: Cell = Cell::Fixed(68.0);

#[derive(Default)]
pub struct BoardList {
    board: Fetch<Board>,
}

fn draw_entry(ui: &mut Ui, entry: &Entry, area: Rect, is_own: bool) {
    let [_, rank, name, accuracy, score, _] =
        beside(area, [Cell::Fixed(0.0), RANK, Cell::REST, ACCURACY, SCORE, Cell::Fixed(4.0)]);
    let mut ink = theme::LILAC;
    if let Some(&medal) = MEDALS.get(entry.rank.wrapping_sub(1) as usize) {
        ui.canvas.disc(rank.center(), MEDAL_RADIUS, medal);
        ink = theme::INK;
    }
    ui.label(&entry.rank, rank, Style::new(theme::BODY, ink));
    let style = Style::new(theme::BODY + 1.0, theme::CREAM);
    ui.label(
        &entry.name,
        name,
        Style { colour: if is_own { theme::GOLD } else { theme::CREAM }, ..style }.left(),
    );
    ui.label(&Percent(entry.accuracy), accuracy, Style::new(theme::SMALL, theme::LILAC).right());
    ui.label(&Grouped(entry.score), score, style.right());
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
