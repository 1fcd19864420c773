//! The collection book: every breed, design and place, with what is still to find of each.

use super::{Frame, Screen, Step};
use crate::art::sprite;
use crate::progress::{Item, Save, Shelf};
use crate::render::{Rect, Style, figures, inset, portrait, theme, vec2};
use crate::ui::{ROW_GAP, Rows, Ui};
use crate::words;

const TILE_WIDTH: f32 = 104.0;
const TILE_HEIGHT: f32 = 118.0;

fn tab_names() -> [&'static str; 3] {
    [words::band::cats(), words::band::wardrobe(), words::band::venues()]
}

/// The variants of one drawing, each with whether it has been found.
type Family = Vec<(Item, bool)>;

pub struct Collection {
    shelves: [Vec<Family>; 3],
    shelf: usize,
    /// The family whose page is open.
    open: Option<usize>,
    /// Tiles in a row.
    across: usize,
}

pub fn tiles_across(width: f32) -> usize {
    ((width / TILE_WIDTH) as usize).max(3)
}

/// An item as a button, with whether it has been found. Says whether it is clicked.
pub fn tile(ui: &mut Ui, area: Rect, label: &str, caption: &str, item: Option<(Item, bool)>) -> bool {
    let response = ui.target(label, area);
    let colour = item.map_or(theme::RAISED, |(item, _)| theme::rarity_look(item.rarity()).1);
    let found = item.is_none_or(|(_, found)| found);
    ui.rim(area, 12.0, response);
    ui.canvas.rounded(area, 12.0, colour.mix(theme::PANEL, if found { 0.2 } else { 0.75 }));
    ui.canvas.rounded(inset(area, 2.0), 10.0, theme::PANEL.mix(colour, if found { 0.22 } else { 0.08 }));
    let picture = Rect::new(area.x + 6.0, area.y + 6.0, area.w - 12.0, 70.0);
    match item {
        Some((item, found)) if ui.sees(area) => portrait::draw(ui.canvas, item, picture, found),
        Some(_) => {}
        None => ui.canvas.sprite(sprite::ICON_NONE, picture.center(), 36.0, theme::LILAC),
    }
    let ink = if found { theme::CREAM } else { theme::LILAC };
    ui.caption(
        caption,
        vec2(area.center().x, picture.bottom() + 10.0),
        theme::SMALL + 1.0,
        ink,
        area.w - 10.0,
    );
    response.clicked()
}

fn found_in(family: &[(Item, bool)]) -> usize {
    family.iter().filter(|(_, found)| *found).count()
}

impl Collection {
    pub fn new(save: &Save) -> Self {
        let families = |shelf: Shelf| {
            let items: Family = shelf.items().into_iter().map(|item| (item, save.owns(item))).collect();
            items.chunk_by(|a, b| a.0.family() == b.0.family()).map(<[_]>::to_vec).collect()
        };
        Self { shelves: Shelf::ALL.map(families), shelf: 0, open: None, across: 1 }
    }

    /// Gives the family that is picked.
    fn page(&self, ui: &mut Ui, rows: &mut Rows) -> Option<usize> {
        let (families, mut picked) = (&self.shelves[self.shelf], None);
        let count = self.open.map_or(families.len(), |open| families[open].len());
        for (index, area) in ui.grid(rows, count, tiles_across(rows.0.w), TILE_HEIGHT) {
            let family = &families[self.open.unwrap_or(index)];
            let (item, found) = if self.open.is_some() {
                family[index]
            } else {
                *family.iter().find(|(_, found)| *found).unwrap_or(&family[0])
            };
            let (rarity, colour) = theme::rarity_look(item.rarity());
            let (caption, below) = match self.open {
                Some(_) => {
                    let variant = item.variant();
                    let (coat, eyes) = variant.split_once(", ").unwrap_or((&variant, rarity));
                    (coat.to_owned(), eyes.to_owned())
                }
                None => (item.family().into(), words::band::family_found(found_in(family), family.len())),
            };
            // Silhouettes look alike, so they share one picture.
            let alike = family
                .iter()
                .find(|(other, _)| other.rarity() == item.rarity())
                .map_or(item, |(other, _)| *other);
            let shown = if found || matches!(item, Item::Venue(_)) { item } else { alike };
            picked = tile(ui, area, &caption, &caption, Some((shown, found))).then_some(index).or(picked);
            ui.canvas.text(
                &below,
                vec2(area.center().x, area.bottom() - 15.0),
                Style::new(theme::SMALL, colour),
            );
        }
        picked.filter(|_| self.open.is_none())
    }
}

impl Screen for Collection {
    fn name(&self) -> &'static str {
        words::band::collection()
    }

    fn controls(&mut self, ui: &mut Ui, _frame: &mut Frame) -> Step {
        let families = &self.shelves[self.shelf];
        let shown = self.open.map_or(&families[..], |open| &families[open..=open]);
        let (found, all) =
            shown.iter().fold((0, 0), |(found, all), family| (found + found_in(family), all + family.len()));
        let mut rows = ui.page(
            self.open.map_or(words::band::collection(), |open| families[open][0].0.family()),
            760.0,
            None,
        );
        let style = Style::new(theme::BODY, theme::GOLD).right();
        ui.canvas.text(&words::band::found(found, all), vec2(rows.0.right(), 22.0), style);
        figures::meter(
            ui.canvas,
            Rect::new(rows.0.right() - 76.0, 35.0, 76.0, 7.0),
            found as f32 / all as f32,
            theme::GOLD,
        );
        let tab =
            ui.tabs(&tab_names().map(|label| (label, None)), self.shelf, rows.take(theme::TOUCH_TARGET));
        let picked = ui.scroll(rows.0, |ui, rows| self.page(ui, rows));
        self.across = tiles_across(rows.0.w);
        if tab.is_some() || picked.is_some() {
            (self.shelf, self.open) = (tab.unwrap_or(self.shelf), picked);
            ui.scroll_to(0.0);
        }
        Step::Stay
    }

    fn back(&mut self, ui: &mut Ui, _frame: &mut Frame) -> Step {
        let Some(family) = self.open.take() else { return Step::Pop };
        ui.scroll_to((family / self.across) as f32 * (TILE_HEIGHT + ROW_GAP));
        Step::Stay
    }
}
