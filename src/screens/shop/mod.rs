//! The boxes on offer, with their prices and their odds.

mod opening;

pub use opening::Opening;

use super::{Frame, Screen, Step, push};
use crate::art::sprite;
use crate::progress::Save;
use crate::progress::boxes::{RARITIES, SHELF_ODDS, Stock, TIERS};
use crate::render::hud::Percent;
use crate::render::{Colour, Rect, Style, figures, parcel, theme, vec2};
use crate::ui::{Look, Rows, Ui};
use crate::words;

const CARD_HEIGHT: f32 = 154.0;

#[derive(Default)]
pub struct Shop {
    /// Each tier's weights, for a collection of this size.
    odds: Option<(usize, [[u32; 4]; 3])>,
}

pub fn affordable(save: &Save) -> bool {
    save.coins >= save.price(&TIERS[0])
}

fn price_tag(price: u32) -> String {
    if price == 0 { words::shop::open_for_free().into() } else { words::shop::open_for(price) }
}

impl Shop {
    fn odds(&mut self, save: &Save) -> [[u32; 4]; 3] {
        let found = save.found.len();
        self.odds.take_if(|(size, _)| *size != found);
        let reckon = || {
            let stock = Stock::of(save);
            (found, TIERS.each_ref().map(|tier| stock.odds(tier)))
        };
        self.odds.get_or_insert_with(reckon).1
    }

    fn shelves(&mut self, ui: &mut Ui, rows: &mut Rows, frame: &Frame) -> Option<usize> {
        let (save, mut picked) = (frame.services.save(), None);
        let (odds, tall) = (self.odds(save), rows.0.w > 560.0);
        let height = if !tall {
            CARD_HEIGHT
        } else if frame.surface.is_short() {
            246.0
        } else {
            340.0
        };
        for (tier, area) in ui.grid(rows, TIERS.len(), if tall { 3 } else { 1 }, height) {
            picked = card(ui, area, tier, odds[tier], frame).then_some(tier).or(picked);
        }
        let [cats, cosmetics, venues] = SHELF_ODDS;
        let gift = if save.has_gift() { words::shop::gift_note() } else { "" };
        ui.note(rows, &words::shop::odds_note(cats, cosmetics, venues, gift));
        picked
    }
}

/// Says whether the box is bought.
fn card(ui: &mut Ui, area: Rect, tier: usize, weights: [u32; 4], frame: &Frame) -> bool {
    let (save, total) = (frame.services.save(), weights.iter().sum::<u32>());
    let price = save.price(&TIERS[tier]);
    let text = if area.h > CARD_HEIGHT {
        Rect::new(area.x + 14.0, area.bottom() - CARD_HEIGHT, area.w - 28.0, CARD_HEIGHT)
    } else {
        Rect { x: area.x + 134.0, w: area.w - 148.0, ..area }
    };
    let picture = if area.h > CARD_HEIGHT {
        Rect { h: area.h - CARD_HEIGHT + 6.0, ..area }
    } else {
        Rect { w: 130.0, ..area }
    };
    let (size, is_open) = (0.92 * picture.size().min_element(), total > 0 && save.coins >= price);
    ui.canvas.rounded(area, theme::CORNER, theme::PANEL);
    let nudge = if is_open { ui.canvas.pulse(frame.menu_beat() / 2.0 + tier as f64 / 3.0) } else { 0.0 };
    parcel::draw(
        ui.canvas,
        tier,
        picture.center() + vec2(0.0, 0.4 * size),
        size,
        parcel::Pose { peek: 0.25 * nudge, ..Default::default() },
    );

    ui.canvas.text(
        &(TIERS[tier].name)(),
        vec2(text.x, text.y + 20.0),
        Style::new(theme::LABEL - 1.0, theme::CREAM).left(),
    );
    for (line, (rarity, weight)) in RARITIES.into_iter().zip(weights).enumerate() {
        let ((name, colour), y) = (theme::rarity_look(rarity), text.y + 40.0 + 14.5 * line as f32);
        let style = Style::new(theme::SMALL + 1.0, colour.faded(if weight == 0 { 0.4 } else { 1.0 }));
        ui.canvas.text(&name, vec2(text.x, y), style.left());
        ui.canvas.text(
            &Percent(f64::from(weight) / f64::from(total.max(1))),
            vec2(text.right(), y),
            style.right(),
        );
    }
    let button = Rect { y: text.bottom() - 54.0, h: theme::TOUCH_TARGET, ..text };
    let style = Style::new(theme::BODY, theme::LILAC);
    if total == 0 {
        ui.canvas.text(&words::shop::you_have_it_all(), button.center(), style);
    } else if !is_open {
        ui.canvas.sprite(sprite::COIN, button.point() + vec2(10.0, 15.0), 20.0, Colour::WHITE);
        ui.canvas.text(
            &words::shop::saved_up(&save.coins, price),
            button.point() + vec2(26.0, 15.0),
            style.left(),
        );
        figures::meter(
            ui.canvas,
            Rect { y: button.y + 30.0, h: 8.0, ..button },
            save.coins as f32 / price as f32,
            theme::GOLD,
        );
    }
    is_open && ui.styled_button(&price_tag(price), button, Look::MAIN)
}

impl Screen for Shop {
    fn name(&self) -> &'static str {
        words::shop::boxes()
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        let width = if frame.surface.size.x > 600.0 { 720.0 } else { 420.0 };
        let rows = ui.page(words::shop::boxes(), width, Some(frame.services.save().coins));
        let picked = ui.scroll(rows.0, |ui, rows| self.shelves(ui, rows, frame));
        picked.and_then(|tier| Opening::bought(tier, frame)).map_or(Step::Stay, push)
    }
}
