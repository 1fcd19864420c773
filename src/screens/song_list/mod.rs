//! The song list: search it, sort it, hear a song and pick a chart.

pub(super) mod cards;
mod deck;
pub(super) mod spotlight;

use super::loading::{Loading, Wish};
use super::song_page::SongPage;
use super::{Frame, Screen, Step, push};
use crate::art::sprite;
use crate::controls::Key;
use crate::library::ChartId;
use crate::platform::{Device, EventKind};
use crate::progress::Dial;
use crate::render::figures::meter;
use crate::render::{Rect, Style, theme, vec2};
use crate::services::Music;
use crate::ui::{Cell, ROW_GAP, Rows, Ui, beside};
use crate::words;
use cards::Touch;
use deck::{Card, Sort};
use spotlight::Selection;

/// The list's least width beside a large jacket, and its greatest.
const WIDTHS: [f32; 2] = [580.0, 720.0];
/// From these widths of the screen on, the search lies in the header, and there is a large jacket.
const ONE_HEADER_FROM: f32 = 624.0;
const JACKET_FROM: f32 = 840.0;
const SORT_WIDTH: f32 = 118.0;
const MAX_QUERY: usize = 60;
/// While charts are still being found, they are sorted in this often.
const SECONDS_BETWEEN_DEALS: f64 = 0.25;

#[derive(Default)]
pub struct SongList {
    query: String,
    /// Whether the search had the keys in the frame before, and whether the latest of them was Down.
    was_typing: bool,
    went_down: bool,
    /// The chart that has the focus at first.
    chosen: Option<ChartId>,
    cards: Vec<Card>,
    /// When they were last dealt, and from which revision of the library.
    dealt: Option<(f64, u32)>,
    selection: Option<Selection>,
}

impl SongList {
    pub fn at(chart: ChartId) -> Self {
        Self { chosen: Some(chart), ..Self::default() }
    }

    pub fn searching(words: &str) -> Self {
        Self { query: words.into(), ..Self::default() }
    }

    /// Says whether the query has changed.
    fn search(&mut self, ui: &mut Ui, area: Rect) -> bool {
        let typed = ui.field(words::songs::search(), sprite::ICON_SEARCH, &self.query, MAX_QUERY, area);
        let has_ended = std::mem::replace(&mut self.was_typing, ui.is_typing()) && !ui.is_typing();
        if has_ended && !self.query.is_empty() && (ui.has_focus() || self.went_down) {
            // With none chosen, the first song's first chart is the one that is suggested.
            self.chosen = None;
            if !self.cards.is_empty() {
                ui.scroll_to(0.0);
                ui.refocus();
            }
        }
        let Some(query) = typed else { return false };
        self.query = query;
        true
    }

    /// Says whether the cards must be dealt afresh.
    fn tools(&mut self, ui: &mut Ui, row: Rect, frame: &mut Frame) -> bool {
        let services = &mut *frame.services;
        let [field, button] = beside(row, [Cell::REST, Cell::Fixed(SORT_WIDTH)]);
        let searched = self.search(ui, field);
        let sort = services.settings().get(Dial::SORT);
        let sorted = ui.icon_button(Sort::named()[sort as usize].0, sprite::ICON_SORT, button);
        if sorted {
            services.set(move |settings| settings.set(Dial::SORT, (sort + 1) % Sort::named().len() as i32));
        }
        searched || sorted
    }

    fn deal(&mut self, ui: &mut Ui, changed: bool, height: f32, frame: &Frame) {
        let library = &frame.services.library;
        let is_due = self.dealt.is_none_or(|(then, revision)| {
            revision != library.revision()
                && (library.complete || frame.seconds() - then > SECONDS_BETWEEN_DEALS)
        });
        if !changed && !is_due {
            return;
        }
        let sort = Sort::named()[frame.services.settings().get(Dial::SORT) as usize].1;
        let was_empty = self.cards.is_empty();
        self.cards = deck::deal(library, &self.query, sort);
        self.dealt = Some((frame.seconds(), library.revision()));
        self.selection.take_if(|selection| !self.cards.iter().any(|card| selection.is_of(card)));
        if changed {
            ui.scroll_to(0.0);
        } else if was_empty {
            let has_chosen = |card: &Card| self.chosen.is_some_and(|chosen| card.charts.contains(&chosen));
            let row = self.cards.iter().position(has_chosen).unwrap_or(0);
            ui.scroll_to(row as f32 * (height + ROW_GAP) - 0.6 * height);
            ui.refocus();
        }
    }

    /// Gives the card that was touched, and how.
    fn list(&self, ui: &mut Ui, rows: &mut Rows, frame: &Frame) -> Option<(usize, Touch)> {
        let (services, mut touched) = (&*frame.services, None);
        for (index, area) in ui.grid(rows, self.cards.len(), 1, cards::height(rows.0.w)) {
            let card = &self.cards[index];
            let is_selected = self.selection.is_some_and(|selection| selection.is_of(card));
            match cards::card(ui, area, card, is_selected, self.chosen, services) {
                None => {}
                Some(Touch::Focus(_)) if touched.is_some() => {}
                Some(touch) => touched = Some((index, touch)),
            }
        }
        let status = match (services.library.complete, self.cards.is_empty()) {
            (false, _) => words::songs::looking(),
            (true, true) => words::songs::none_found(),
            (true, false) => "",
        };
        ui.words(rows, status, Style::new(theme::BODY, theme::LILAC));
        touched
    }

    fn answer(&mut self, card: usize, touch: Touch, frame: &mut Frame) -> Option<Step> {
        let (Card { song, charts }, library) = (&self.cards[card], &frame.services.library);
        let chart = match touch {
            Touch::Focus(Some(chart)) | Touch::Play(chart) => chart,
            _ => self.chosen.filter(|chosen| charts.contains(chosen)).unwrap_or(charts[0]),
        };
        let same = self.selection.filter(|selection| selection.song == *song);
        self.selection =
            Some(Selection { song: *song, chart, since: same.map_or(frame.seconds(), |same| same.since) });
        match touch {
            Touch::Focus(_) => None,
            Touch::Play(_) => {
                self.chosen = Some(chart);
                let (source, summary) = (&library.chart(chart)?.source, library.summary(chart)?);
                Some(push(Loading::listed(source, summary, Wish::Play, frame.services)))
            }
            Touch::More => {
                let song = *song;
                Some(push(super::late(move |_| SongPage::new(song, Some(chart)))))
            }
        }
    }
}

fn footer(ui: &mut Ui, area: Rect, focus: Option<ChartId>, frame: &Frame) {
    let library = &frame.services.library;
    let best = focus.and_then(|chart| spotlight::best(library.summary(chart)?, frame.services));
    let (at, style) = (area.center() - vec2(0.0, 8.0), Style::new(theme::SMALL, theme::LILAC).within(area.w));
    if !library.complete {
        let [done, all] = library.progress;
        ui.canvas.text(&words::songs::reading_files(done, all), at, style);
        meter(
            ui.canvas,
            Rect { y: at.y + 12.0, h: 6.0, ..area },
            done as f32 / all.max(1) as f32,
            theme::MINT,
        );
    } else if let Some(step) = frame.services.import_step() {
        ui.canvas.text(
            &words::make::importing(step),
            at,
            Style { size: theme::BODY, colour: theme::MINT, ..style },
        );
    } else if let Some(best) = best {
        ui.canvas.text(&best, at, Style { size: theme::BODY, colour: theme::GOLD, ..style });
    } else {
        ui.canvas.paragraph(&library.folder_hint, at, style, 2);
    }
}

impl Screen for SongList {
    fn name(&self) -> &'static str {
        words::songs::songs()
    }

    fn is_a_break(&self) -> bool {
        true
    }

    fn music(&self) -> Music {
        self.selection.map_or(Music::Theme, |selection| Music::Preview(selection.song))
    }

    fn update(&mut self, frame: &mut Frame) -> Step {
        frame.services.library.watched = true;
        for event in frame.events {
            match event.kind {
                EventKind::KeyDown(key) => self.went_down = key.in_menus() == Key::DOWN,
                EventKind::Typed(_) | EventKind::Pointer { .. } => self.went_down = false,
                _ => {}
            }
        }
        Step::Stay
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        let ([least, most], screen) = (WIDTHS, frame.surface.size.x);
        let width = if screen < JACKET_FROM { most } else { (0.61 * screen).clamp(least, most) };
        let (mut rows, aside) =
            ui.page_with_aside(words::songs::songs(), width, Some(frame.services.save().coins));
        let indent = if aside.is_some() { 0.0 } else { 150.0 };
        let in_header = Rect::new(rows.0.x + indent, 10.0, rows.0.w - indent - 110.0, theme::TOUCH_TARGET);
        let changed = self.tools(
            ui,
            if screen < ONE_HEADER_FROM { rows.take(theme::TOUCH_TARGET) } else { in_header },
            frame,
        );
        self.deal(ui, changed, cards::height(rows.0.w), frame);
        let first =
            self.cards.first().map(|card| Selection { song: card.song, chart: card.charts[0], since: 0.0 });
        if let Some((room, selection)) = aside.zip(self.selection.or(first)) {
            selection.show(ui, room, frame);
        }
        let services = &*frame.services;
        let has_footer = services.device != Device::Touch
            || !services.library.folder_hint.is_empty()
            || services.import_step().is_some();
        let below = if has_footer { Some(rows.take_last(30.0)) } else { None };
        let touched = ui.scroll(rows.0, |ui, rows| self.list(ui, rows, frame));
        if let Some(area) = below {
            let focus =
                if let (Some((_, Touch::Focus(chart))), None) = (touched, aside) { chart } else { None };
            footer(ui, area, focus, frame);
        }
        touched.and_then(|(card, touch)| self.answer(card, touch, frame)).unwrap_or(Step::Stay)
    }
}
