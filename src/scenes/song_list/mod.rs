//! The song list: search it, sort it, hear a song and pick a chart.

pub(super) mod cards;
mod deck;
mod preview;

use super::loading::{Loading, Wish};
use super::song_page::SongPage;
use super::title::Title;
use super::{Frame, Next, Scene, go};
use crate::art::sprite;
use crate::platform::Device;
use crate::progress::Dial;
use crate::render::hud::{Grouped, Percent};
use crate::render::{Rect, Style, theme, vec2};
use crate::ui::{ROW_GAP, Rows, Ui};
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
    deck: Deck,
    /// When the cards were last dealt.
    dealt: Option<f64>,
    preview: Option<Preview>,
}

impl SongList {
    /// Says whether the cards must be dealt afresh.
    fn tools(ui: &mut Ui, row: Rect, frame: &mut Frame) -> bool {
        let (session, field) = (&mut *frame.session, Rect { w: row.w - 116.0, ..row });
        let typed = ui.field("Search", sprite::ICON_SEARCH, &session.query, MAX_QUERY, field);
        let searched = typed.map(|query| session.query = query).is_some();
        let sort = session.settings().get(Dial::SORT);
        let sorted = ui.icon_button(
            Sort::NAMED[sort as usize].0,
            sprite::ICON_SORT,
            Rect { x: field.right() + 8.0, w: 108.0, ..row },
        );
        if sorted {
            session.set(move |settings| settings.set(Dial::SORT, (sort + 1) % Sort::NAMED.len() as i32));
        }
        searched || sorted
    }

    fn deal(&mut self, ui: &mut Ui, changed: bool, across: usize, frame: &Frame) {
        let session = &*frame.session;
        let rested = session.library.complete
            || self.dealt.is_none_or(|then| frame.seconds() - then > SECONDS_BETWEEN_DEALS);
        if !(changed || rested && self.deck.is_behind(&session.library)) {
            return;
        }
        self.deck.deal(
            &session.library,
            &session.query,
            Sort::NAMED[session.settings().get(Dial::SORT) as usize].1,
        );
        if self.dealt.replace(frame.seconds()).is_none() {
            let card = self
                .deck
                .cards
                .iter()
                .position(|card| session.chosen.is_some_and(|chosen| card.contains(&chosen)));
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
        let (session, mut touched) = (&*frame.session, None);
        for (index, area) in ui.grid(rows, self.deck.cards.len(), across, cards::HEIGHT) {
            let charts = &self.deck.cards[index];
            let previewed =
                self.preview.as_ref().filter(|preview| preview.listing == charts[0]).map(Preview::is_loading);
            match cards::card(ui, area, charts, previewed, session) {
                Some(Touch::Focus(_)) if touched.is_some() => {}
                touch => touched = touch.map(|touch| (index, touch)).or(touched),
            }
        }
        let status = match (session.library.complete, self.deck.cards.is_empty()) {
            (false, _) => "Looking for songs…",
            (true, true) => "No song has those words.",
            (true, false) => "",
        };
        ui.words(rows, status, Style::new(theme::BODY, theme::LILAC));
        touched
    }
}

fn footer(ui: &mut Ui, area: Rect, focus: Option<usize>, frame: &Frame) {
    let library = &frame.session.library;
    let best = focus
        .and_then(|listing| cards::best(library.listings[listing].summary.as_ref().ok()?, frame.session));
    let (at, style) = (area.center() - vec2(0.0, 8.0), Style::new(theme::SMALL, theme::LILAC).within(area.w));
    match best {
        _ if !library.complete => {
            let [done, all] = library.progress;
            ui.canvas.text(&format_args!("Reading chart files: {done} of {all}"), at, style);
            let bar = Rect { y: at.y + 12.0, h: 6.0, ..area };
            ui.canvas.rounded(bar, 3.0, theme::SHADOW);
            ui.canvas.rounded(
                Rect { w: (bar.w * done as f32 / all.max(1) as f32).max(bar.h), ..bar },
                3.0,
                theme::MINT,
            );
        }
        Some(best) => ui.canvas.text(
            &format_args!(
                "Best {} · {} · combo {}",
                Grouped(best.score),
                Percent(best.accuracy),
                best.max_combo
            ),
            at,
            Style { size: theme::BODY, colour: theme::GOLD, ..style },
        ),
        None => _ = ui.canvas.paragraph(&library.folder_hint, at, style, 2),
    }
}

impl Scene for SongList {
    fn is_a_break(&self) -> bool {
        true
    }

    fn update(&mut self, frame: &mut Frame) -> Next {
        frame.session.library.watched = true;
        if self.preview.take_if(|preview| !preview.update(frame)).is_some() {
            frame.speaker.stop();
        }
        None
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Next {
        let across = if frame.screen.size.x >= TWO_COLUMNS_FROM { 2 } else { 1 };
        let (mut rows, leaves) =
            ui.page("Songs", CARD_WIDTH * across as f32, Some(frame.session.save().coins));
        let beside_title = Rect::new(rows.0.x + 150.0, 10.0, rows.0.w - 260.0, theme::TOUCH_TARGET);
        let changed =
            Self::tools(ui, if across == 2 { beside_title } else { rows.take(theme::TOUCH_TARGET) }, frame);
        self.deal(ui, changed, across, frame);
        let has_footer =
            frame.session.device != Device::Touch || !frame.session.library.folder_hint.is_empty();
        let below = has_footer.then(|| rows.take_last(30.0));
        let touched = ui.scroll(rows.0, |ui, rows| self.list(ui, rows, across, frame));
        let focus = touched
            .and_then(|(_, touch)| if let Touch::Focus(listing) = touch { Some(listing) } else { None });
        below.inspect(|&area| footer(ui, area, focus, frame));

        let session = &mut *frame.session;
        let next = match touched {
            _ if leaves => go(Title::default()),
            Some((_, Touch::Play(index))) => {
                session.chosen = Some(index);
                let listing = &session.library.listings[index];
                go(Loading::listed(&listing.source, listing.summary.as_ref().ok()?, Wish::Play, session))
            }
            Some((card, Touch::More)) => go(SongPage::new(self.deck.cards[card].clone(), session)),
            Some((_, Touch::Preview(index))) => {
                let stops = self.preview.take().is_some_and(|preview| preview.listing == index);
                self.preview = (!stops).then(|| Preview::of(index, &session.library.listings[index].source));
                None
            }
            Some((_, Touch::Focus(_))) | None => return None,
        };
        frame.speaker.stop();
        next
    }
}
