//! The panel of the results that tells what the club has made of a visitor's run.

use super::join_form::JoinForm;
use crate::art::sprite;
use crate::protocol::ShowLink;
use crate::protocol::wire::Verdict;
use crate::render::{Colour, Style, theme, vec2};
use crate::services::Services;
use crate::ui::{Cell, Rows, Ui, beside, padded};
use crate::words;

const MAX_LINES: usize = 5;

pub struct Standing {
    link: ShowLink,
    join_form: JoinForm,
}

fn words_for(verdict: &Verdict) -> (String, Colour) {
    match (verdict.rank, &verdict.reason) {
        (_, Some(reason)) => (words::club::run_unranked(reason), theme::LILAC),
        (Some(1), _) => (words::club::run_first().into(), theme::GOLD),
        (rank, _) => (words::club::run_ranked(rank.unwrap_or(0)), theme::MINT),
    }
}

impl Standing {
    pub fn at(link: &ShowLink) -> Self {
        Self { link: link.clone(), join_form: JoinForm::default() }
    }

    pub fn controls(&mut self, ui: &mut Ui, rows: &mut Rows, services: &mut Services) {
        let club = &self.link.club;
        self.join_form.keep_up(club, services);
        if services.member_at(club).is_none() {
            self.join_form.controls(words::club::join_to_be_ranked(), club, ui, rows, services);
            return;
        }
        let outcome = services.club.outbox.latest.as_ref().and_then(|(_, outcome)| outcome.as_ref());
        let (words, colour) = match (outcome, services.club.outbox.error_at(club.as_str())) {
            (Some(Ok(verdict)), _) => words_for(verdict),
            (Some(Err(error)), _) => (error.to_string(), theme::CORAL),
            (None, Some(error)) => (words::club::run_kept(error), theme::LILAC),
            (None, None) => (words::club::run_sending().into(), theme::LILAC),
        };
        let coins = outcome.and_then(|answer| answer.as_ref().ok()).map_or(0, |verdict| verdict.coins);
        draw(&words, colour, coins, ui, rows);
    }
}

fn draw(words: &str, colour: Colour, coins: u32, ui: &mut Ui, rows: &mut Rows) {
    let style = Style::new(theme::BODY, colour).left();
    let cells = [Cell::ICON, Cell::REST, if coins > 0 { ui.fit_coins(coins) } else { Cell::Fixed(0.0) }];
    let [_, room, _] = beside(padded(rows.0), cells);
    let margin = Cell::Fixed(theme::TIGHT_SPACING / 2.0);
    let lines = [margin, ui.fit_paragraph(words, style, room.w, MAX_LINES), margin];
    let [icon, text, pay] = beside(ui.card(rows.card(&lines)), cells);
    ui.icon(sprite::ICON_TICKET, icon, colour);
    ui.paragraph(words, text, style, MAX_LINES);
    if coins > 0 {
        ui.coins(coins, vec2(pay.right(), pay.center().y));
    }
}
