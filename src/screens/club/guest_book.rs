//! A visit's two lists: the board and the comments. A row that is pressed unfolds what can be done with it.

use super::remote::{ago, remark};
use crate::art::{Sprite, sprite};
use crate::protocol::wire::{Board, Comment, Entry};
use crate::render::hud::Percent;
use crate::render::{Colour, Rect, Style, theme, vec2};
use crate::ui::{Rows, Ui, columns};
use crate::words;
use crate::words::Grouped;

const MEDALS: [Colour; 3] = [theme::GOLD, theme::SKY, theme::CORAL];
const MAX_COMMENT_LINES: usize = 24;

/// What a row is about.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Show,
    Player(String),
    Comment(u64),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Deed {
    Watch,
    Race,
    Report,
    Delete,
}

impl Deed {
    fn look(self) -> (&'static str, Sprite) {
        match self {
            Self::Watch => (words::club::watch(), sprite::ICON_WATCH),
            Self::Race => (words::club::race(), sprite::ICON_GHOST),
            Self::Report => (words::club::report(), sprite::ICON_FLAG),
            Self::Delete => (words::club::delete_too(), sprite::ICON_BIN),
        }
    }
}

#[derive(Default)]
pub struct GuestBook {
    /// The player's id, and whether the show is theirs.
    pub own: String,
    pub is_host: bool,
    unfolded: Option<Subject>,
    /// What the player has just asked for.
    pub wish: Option<(Deed, Subject)>,
}

impl GuestBook {
    /// Draws a row's ground.
    fn row(&mut self, ui: &mut Ui, label: &str, subject: &Subject, area: Rect, is_own: bool) {
        let response = ui.target(label, area);
        if response.clicked() {
            self.unfolded = Some(subject.clone()).filter(|_| self.unfolded.as_ref() != Some(subject));
        }
        ui.rim(area, theme::CORNER - 2.0, response);
        ui.canvas.rounded(
            area,
            theme::CORNER - 2.0,
            if is_own || response.pressed { theme::RAISED } else { theme::PANEL },
        );
    }

    fn unfold(&mut self, ui: &mut Ui, rows: &mut Rows, subject: Subject, deeds: &[(Deed, bool)]) {
        if self.unfolded.as_ref() != Some(&subject) {
            return;
        }
        let (deeds, row): (Vec<_>, _) =
            (deeds.iter().filter(|deed| deed.1).collect(), rows.take(theme::TOUCH_TARGET));
        for (&&(deed, _), area) in deeds.iter().zip(columns(row, deeds.len(), 6.0)) {
            if ui.icon_button(deed.look().0, deed.look().1, area) {
                self.wish = Some((deed, subject.clone()));
            }
        }
    }

    fn entry(&mut self, ui: &mut Ui, rows: &mut Rows, entry: &Entry) {
        let (area, subject) = (rows.take(theme::TOUCH_TARGET), Subject::Player(entry.player.clone()));
        let is_own = entry.player == self.own;
        self.row(ui, &format!("{}. {}", entry.rank, entry.name), &subject, area, is_own);
        let at = |x: f32| vec2(x, area.center().y);
        let medal = MEDALS.get(entry.rank.wrapping_sub(1) as usize);
        medal.inspect(|&&colour| ui.canvas.disc(at(area.x + 24.0), 14.0, colour));
        let ink = medal.map_or(theme::LILAC, |_| theme::INK);
        ui.caption(&entry.rank.to_string(), at(area.x + 24.0), theme::BODY, ink, 42.0);
        let name = Style::new(theme::BODY + 1.0, if is_own { theme::GOLD } else { theme::CREAM });
        ui.canvas.text(&entry.name, at(area.x + 48.0), name.left().within(area.w - 190.0));
        let accuracy = Style::new(theme::SMALL, theme::LILAC).right();
        ui.canvas.text(&Percent(entry.accuracy), at(area.right() - 88.0), accuracy);
        let score = Style::new(theme::BODY + 1.0, theme::CREAM).right();
        ui.canvas.text(&Grouped(entry.score), at(area.right() - 12.0), score);
        self.unfold(ui, rows, subject, &[(Deed::Watch, true), (Deed::Race, true), (Deed::Report, !is_own)]);
    }

    pub fn board(&mut self, ui: &mut Ui, rows: &mut Rows, board: &Board) {
        board.entries.iter().for_each(|entry| self.entry(ui, rows, entry));
        if let Some(own) = board.own.as_ref().filter(|own| !board.entries.contains(own)) {
            ui.caption("· · ·", rows.take(6.0).center(), theme::BODY, theme::LILAC, 100.0);
            self.entry(ui, rows, own);
        }
        match board.players {
            0 => remark(ui, rows, words::club::nobody_board()),
            1 => remark(ui, rows, words::club::press_name_watch()),
            players => remark(ui, rows, &words::club::players_press_name(Grouped(players.into()))),
        }
    }

    pub fn comment(&mut self, ui: &mut Ui, rows: &mut Rows, comment: &Comment) {
        let style = Style::new(theme::BODY, theme::CREAM).left().within(rows.0.w - 28.0);
        let text = comment.text.replace(char::is_whitespace, " ");
        let area = rows.take(ui.canvas.paragraph_height(&text, style, MAX_COMMENT_LINES) + 38.0);
        let (subject, is_own) = (Subject::Comment(comment.id), comment.player == self.own);
        self.row(ui, &format!("{}: {}", comment.name, comment.text), &subject, area, is_own);
        if ui.sees(area) {
            let name = Style::new(theme::BODY - 1.0, theme::GOLD).left().within(area.w - 120.0);
            ui.canvas.text(&comment.name, area.point() + vec2(14.0, 17.0), name);
            let age = Style::new(theme::SMALL, theme::LILAC).right();
            ui.canvas.text(&ago(comment.at), vec2(area.right() - 14.0, area.y + 17.0), age);
            ui.canvas.paragraph(&text, area.point() + vec2(14.0, 38.0), style, MAX_COMMENT_LINES);
        }
        self.unfold(ui, rows, subject, &[(Deed::Delete, is_own || self.is_host), (Deed::Report, !is_own)]);
    }
}
