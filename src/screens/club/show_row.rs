//! A row of a club's lists: a jacket, and three lines beside it.

use super::name_plate::{chip, chip_width};
use crate::art::Jacket;
use crate::library::Library;
use crate::protocol::names;
use crate::protocol::wire::Bill;
use crate::render::hud::Level;
use crate::render::{Colour, Rect, Style, jacket, theme, vec2};
use crate::ui::{Cell, Ui, beside, middle, stacked};
use crate::words;

pub const SHOW_ROW: f32 = 76.0;
/// The most of the first line that a chip takes.
const CHIP_SHARE: f32 = 0.45;

pub struct ShowRow<'a> {
    /// The first lies on top of the others.
    pub jackets: &'a [Jacket],
    pub title: &'a str,
    pub chip: (&'a str, Colour),
    pub byline: &'a str,
    pub facts: &'a str,
}

/// A hosted show's row. `remark` takes the place of its facts. Says whether it has been clicked.
pub fn bill_button(ui: &mut Ui, area: Rect, show: &Bill, remark: Option<&str>, library: &Library) -> bool {
    let Bill { host, host_tag, chart, visitors, .. } = show;
    let facts =
        words::club::show_facts(names::tagged(&host.name, host_tag), Level(chart.level), *visitors as usize);
    let row = ShowRow {
        jackets: &[library.jacket_of_show(chart)],
        title: &chart.title,
        chip: (chart.short_difficulty(), theme::LILAC),
        byline: &chart.artist,
        facts: remark.unwrap_or(&facts),
    };
    row.button(ui, &chart.title, area)
}

impl ShowRow<'_> {
    /// Says whether it has been clicked.
    pub fn button(&self, ui: &mut Ui, label: &str, area: Rect) -> bool {
        let response = ui.target(label, area);
        let (top, ink) = ui.key_cap(area, None, response);
        let side = top.h - 2.0 * theme::SPACING;
        let [_, picture, text, _] =
            beside(top, [Cell::Fixed(0.0), Cell::Fixed(side), Cell::REST, Cell::Fixed(2.0)]);
        let (picture, step) = (middle(picture, side), 0.14 * side);
        let side = side - step * self.jackets.len().saturating_sub(1) as f32;
        let seen = if ui.sees(area) { self.jackets } else { &[] };
        for (place, &jacket) in seen.iter().enumerate().rev() {
            let corner = vec2(picture.x, picture.bottom() - side) + place as f32 * vec2(step, -step);
            jacket::draw(ui.canvas, jacket, Rect::new(corner.x, corner.y, side, side));
        }
        let [title, line] = [theme::SUBHEADING, theme::SMALL].map(Cell::line);
        let middle_line = if self.byline.is_empty() { Cell::Fixed(0.0) } else { line };
        let [_, first, byline, facts, _] = stacked(text, [Cell::REST, title, middle_line, line, Cell::REST]);
        let (mark, colour) = self.chip;
        let width = if mark.is_empty() { 0.0 } else { chip_width(ui, mark).min(CHIP_SHARE * first.w) };
        let [title, corner] = beside(first, [Cell::REST, Cell::Fixed(width)]);
        ui.label(&self.title, title, Style::new(theme::SUBHEADING, ink).left());
        if !mark.is_empty() {
            chip(ui, mark, corner, colour);
        }
        ui.label(&self.byline, byline, Style::new(theme::NOTE, theme::GOLD).left());
        ui.label(&self.facts, facts, Style::new(theme::SMALL, theme::LILAC).left());
        response.clicked()
    }
}
