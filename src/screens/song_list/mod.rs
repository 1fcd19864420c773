//! The song list: search it, sort it, hear a song and pick a chart.

pub(super) mod cards;
mod deck;
mod preview;

use super::loading::{Loading, Wish};
use super::song_page::SongPage;
use super::{Frame, Screen, Step, push};
use crate::art::sprite;
use crate::platform::Device;
use crate::progress::Dial;
use crate::render::hud::Percent;
use crate::render::{Rect, Style, theme, vec2};
use crate::ui::{ROW_GAP, Rows, Ui};
use crate::words;
use crate::words::Grouped;
use cards::Touch;
use deck::{Deck, Sort};
use preview::Preview;

const CARD_WIDTH: f32 = 400.0;
const TWO_COLUMNS_FROM: f32 = 624.0;
const MAX_QUERY: usize = 60;
/// While charts are still being found, they are sorted in this often.
const SECONDS_BETWEEN_DEALS: f64 = 0.25;

#[derive(Default)]
pub struct SongList {
    query: String,
    /// The listing that has the focus at first.
    chosen: Option<usize>,
    deck: Deck,
    /// When the cards were last dealt.
    dealt: Option<f64>,
    preview: Option<Preview>,
}

impl SongList {
    pub fn at(chosen: Option<usize>) -> Self {
        Self { chosen, ..Self::default() }
    }

    /// Says whether the cards must be dealt afresh.
    fn tools(&mut self, ui: &mut Ui, row: Rect, frame: &mut Frame) -> bool {
        let (services, field) = (&mut *frame.services, Rect { w: row.w - 116.0, ..row });
        let typed = ui.field(words::songs::search(), sprite::ICON_SEARCH, &self.query, MAX_QUERY, field);
        let searched = typed.map(|query| self.query = query).is_some();
        let sort = services.settings().get(Dial::SORT);
        let sorted = ui.icon_button(
            Sort::named()[sort as usize].0,
            sprite::ICON_SORT,
            Rect { x: field.right() + 8.0, w: 108.0, ..row },
        );
        if sorted {
            services.set(move |settings| settings.set(Dial::SORT, (sort + 1) % Sort::named().len() as i32));
        }
        searched || sorted
    }

    fn deal(&mut self, ui: &mut Ui, changed: bool, across: usize, frame: &Frame) {
        let services = &*frame.services;
        let rested = services.library.complete
            || self.dealt.is_none_or(|then| frame.seconds() - then > SECONDS_BETWEEN_DEALS);
        if !(changed || rested && self.deck.is_behind(&services.library)) {
            return;
        }
        self.deck.deal(
            &services.library,
            &self.query,
            Sort::named()[services.settings().get(Dial::SORT) as usize].1,
        );
        if self.dealt.replace(frame.seconds()).is_none() {
            let card = self
                .deck
                .cards
                .iter()
                .position(|card| self.chosen.is_some_and(|chosen| card.contains(&chosen)));
            ui.scroll_to(
                (card.unwrap_or(0) / across) as f32 * (cards::HEIGHT + ROW_GAP) - 0.6 * cards::HEIGHT,
            );
            ui.refocus();
        } else if changed {
            ui.scroll_to(0.0);
        }
    }

    /// Gives the card that was touched, and how.
    fn list(&self, ui: &mut Ui, rows: &mut Rows, across: usize, frame: &Frame) -> Option<(usize, Touch)> {
        let (services, mut touched) = (&*frame.services, None);
        for (index, area) in ui.grid(rows, self.deck.cards.len(), across, cards::HEIGHT) {
            let charts = &self.deck.cards[index];
            let previewed =
                self.preview.as_ref().filter(|preview| preview.listing == charts[0]).map(Preview::is_loading);
            match cards::card(ui, area, charts, previewed, self.chosen, services) {
                Some(Touch::Focus(_)) if touched.is_some() => {}
                touch => touched = touch.map(|touch| (index, touch)).or(touched),
            }
        }
        let status = match (services.library.complete, self.deck.cards.is_empty()) {
            (false, _) => words::songs::looking_for_songs(),
            (true, true) => words::songs::no_song_those(),
            (true, false) => "",
        };
        ui.words(rows, status, Style::new(theme::BODY, theme::LILAC));
        touched
    }
}

fn footer(ui: &mut Ui, area: Rect, focus: Option<usize>, frame: &Frame) {
    let library = &frame.services.library;
    let best = focus
        .and_then(|listing| cards::best(library.listings[listing].summary.as_ref().ok()?, frame.services));
    let (at, style) = (area.center() - vec2(0.0, 8.0), Style::new(theme::SMALL, theme::LILAC).within(area.w));
    match best {
        _ if !library.complete => {
            let [done, all] = library.progress;
            ui.canvas.text(&words::songs::reading_chart_files_of(done, all), at, style);
            let bar = Rect { y: at.y + 12.0, h: 6.0, ..area };
            ui.canvas.rounded(bar, 3.0, theme::SHADOW);
            ui.canvas.rounded(
                Rect { w: (bar.w * done as f32 / all.max(1) as f32).max(bar.h), ..bar },
                3.0,
                theme::MINT,
            );
        }
        Some(best) => ui.canvas.text(
            &words::songs::best_combo(Grouped(best.score), Percent(best.accuracy), &best.max_combo),
            at,
            Style { size: theme::BODY, colour: theme::GOLD, ..style },
        ),
        None => _ = ui.canvas.paragraph(&library.folder_hint, at, style, 2),
    }
}

impl Screen for SongList {
    fn name(&self) -> &'static str {
        words::songs::songs()
    }

    fn is_a_break(&self) -> bool {
        true
    }

    fn put_away(&mut self, frame: &mut Frame) {
        if self.preview.take().is_some() {
            frame.speaker.stop();
        }
    }

    fn update(&mut self, frame: &mut Frame) -> Step {
        frame.services.library.watched = true;
        if self.preview.take_if(|preview| !preview.update(frame)).is_some() {
            frame.speaker.stop();
        }
        Step::Stay
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        let across = if frame.surface.size.x >= TWO_COLUMNS_FROM { 2 } else { 1 };
        let mut rows =
            ui.page(words::songs::songs(), CARD_WIDTH * across as f32, Some(frame.services.save().coins));
        let beside_title = Rect::new(rows.0.x + 150.0, 10.0, rows.0.w - 260.0, theme::TOUCH_TARGET);
        let changed =
            self.tools(ui, if across == 2 { beside_title } else { rows.take(theme::TOUCH_TARGET) }, frame);
        self.deal(ui, changed, across, frame);
        let has_footer =
            frame.services.device != Device::Touch || !frame.services.library.folder_hint.is_empty();
        let below = has_footer.then(|| rows.take_last(30.0));
        let touched = ui.scroll(rows.0, |ui, rows| self.list(ui, rows, across, frame));
        let focus = touched
            .and_then(|(_, touch)| if let Touch::Focus(listing) = touch { Some(listing) } else { None });
        if let Some(area) = below {
            footer(ui, area, focus, frame);
        }

        let services = &mut *frame.services;
        match touched {
            Some((_, Touch::Play(index))) => {
                self.chosen = Some(index);
                let listing = &services.library.listings[index];
                let Ok(summary) = &listing.summary else { return Step::Stay };
                push(Loading::listed(&listing.source, summary, Wish::Play, services))
            }
            Some((card, Touch::More)) => push(SongPage::new(self.deck.cards[card].clone(), self.chosen)),
            Some((_, Touch::Preview(index))) => {
                let stops = self.preview.take().is_some_and(|preview| preview.listing == index);
                self.preview = (!stops).then(|| Preview::of(index, &services.library.listings[index].source));
                frame.speaker.stop();
                Step::Stay
            }
            Some((_, Touch::Focus(_))) | None => Step::Stay,
        }
    }
}
