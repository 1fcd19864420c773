//! The song list: pick a chart and the rule set.

mod cards;

use super::loading::Loading;
use super::title::Title;
use super::{Frame, Next, Scene};
use crate::audio::tones::Tone;
use crate::library::Listing;
use crate::platform::{Event, EventKind, Key, MOUSE, PointerPhase, host};
use crate::render::{Canvas, Rect, Screen, Style, Vec2, theme, vec2};
use crate::round::Rules;
use crate::ui::{Scroll, draw_button};
use cards::Card;

const HEADER: f32 = 64.0;
const FOOTER: f32 = 42.0;
const CARD_WIDTH: f32 = 328.0;
const PITCH: f32 = cards::HEIGHT + theme::GAP;

#[derive(Default)]
pub struct SongList {
    /// `None` until the library has been read.
    cards: Option<Vec<Card>>,
    /// The card in focus, and the chart on it.
    card: usize,
    place: usize,
    scroll: Scroll,
    last_frame: f64,
}

struct Places {
    back: Rect,
    rules: Rect,
    view: Rect,
    grid: Rect,
    columns: usize,
}

impl Places {
    fn on(screen: Screen) -> Self {
        let columns = if screen.size.x >= 2.0 * CARD_WIDTH - 2.0 * theme::MARGIN { 2 } else { 1 };
        let grid = screen.column(400.0 * columns as f32);
        Self {
            back: Rect::new(grid.x, 10.0, theme::TOUCH_TARGET, theme::TOUCH_TARGET),
            rules: Rect::new(grid.right() - 124.0, 10.0, 124.0, theme::TOUCH_TARGET),
            view: Rect::new(0.0, HEADER, screen.size.x, screen.size.y - HEADER - FOOTER),
            grid,
            columns,
        }
    }

    /// Before scrolling, from the top of the view.
    fn card(&self, index: usize) -> Rect {
        let pitch = (self.grid.w + theme::GAP) / self.columns as f32;
        let (column, row) = ((index % self.columns) as f32, (index / self.columns) as f32);
        Rect::new(
            self.grid.x + column * pitch,
            row * PITCH + theme::GAP / 2.0,
            pitch - theme::GAP,
            cards::HEIGHT,
        )
    }
}

enum Action {
    Play,
    Back,
    SwitchRules,
}

impl SongList {
    fn cards(&self) -> &[Card] {
        self.cards.as_deref().unwrap_or_default()
    }

    fn chosen(&self) -> Option<usize> {
        let card = self.cards().get(self.card)?;
        Some(card[self.place.min(card.len() - 1)])
    }

    fn visible(&self, places: &Places) -> impl Iterator<Item = (usize, Rect)> {
        let rows =
            (self.scroll.offset / PITCH) as usize..=((self.scroll.offset + places.view.h) / PITCH) as usize;
        let indices =
            rows.start() * places.columns..((rows.end() + 1) * places.columns).min(self.cards().len());
        indices.map(|index| (index, places.card(index).offset(vec2(0.0, places.view.y - self.scroll.offset))))
    }

    fn open(&mut self, listings: &[Listing], chosen: Option<usize>, places: &Places) {
        let cards = cards::deal(listings);
        let place_on = |(index, card): (usize, &Card)| {
            Some((index, card.iter().position(|&chart| Some(chart) == chosen)?))
        };
        (self.card, self.place) = cards.iter().enumerate().find_map(place_on).unwrap_or_default();
        self.cards = Some(cards);
        self.reveal(places);
        self.scroll.jump_to_goal();
    }

    fn reveal(&mut self, places: &Places) {
        let card = places.card(self.card);
        self.scroll.reveal(card.y - theme::GAP / 2.0..card.bottom() + theme::GAP / 2.0, places.view.h);
    }

    /// Puts the focus on what is at `point`, and says whether that is a chart's button.
    fn point_at(&mut self, point: Vec2, places: &Places) -> bool {
        let Some((card, area)) = self.visible(places).find(|(_, area)| area.contains(point)) else {
            return false;
        };
        let count = self.cards()[card].len();
        let place = (0..count).find(|&place| cards::chip_area(area, place, count).contains(point));
        (self.card, self.place) = (card, place.unwrap_or(self.place));
        place.is_some()
    }

    /// Left and right go through a card's charts, and on to the next card.
    fn steer(&mut self, key: Key, places: &Places) {
        let Some(count) = self.cards().get(self.card).map(Vec::len) else { return };
        let (last, place) = (self.cards().len() - 1, self.place.min(count - 1));
        (self.card, self.place) = match key {
            Key::UP => (self.card.saturating_sub(places.columns), self.place),
            Key::DOWN => ((self.card + places.columns).min(last), self.place),
            Key::LEFT if place > 0 => (self.card, place - 1),
            Key::LEFT if self.card > 0 => (self.card - 1, self.cards()[self.card - 1].len() - 1),
            Key::RIGHT if place + 1 < count => (self.card, place + 1),
            Key::RIGHT if self.card < last => (self.card + 1, 0),
            _ => return,
        };
        self.reveal(places);
    }

    fn handle(&mut self, event: Event, places: &Places) -> Option<Action> {
        if let Some(tap) = self.scroll.handle(event, places.view) {
            return self.point_at(tap, places).then_some(Action::Play);
        }
        match event.kind {
            EventKind::KeyDown(Key::ENTER | Key::SPACE) => return Some(Action::Play),
            EventKind::KeyDown(Key::ESCAPE) => return Some(Action::Back),
            EventKind::KeyDown(Key::TAB) => return Some(Action::SwitchRules),
            EventKind::KeyDown(key) | EventKind::KeyRepeat(key) => self.steer(key, places),
            EventKind::Pointer { phase: PointerPhase::Down, x, y, .. }
                if places.back.contains(vec2(x, y)) =>
            {
                return Some(Action::Back);
            }
            EventKind::Pointer { phase: PointerPhase::Down, x, y, .. }
                if places.rules.contains(vec2(x, y)) =>
            {
                return Some(Action::SwitchRules);
            }
            EventKind::Pointer { id: MOUSE, phase: PointerPhase::Move, x, y }
                if places.view.contains(vec2(x, y)) =>
            {
                self.point_at(vec2(x, y), places);
            }
            _ => {}
        }
        None
    }
}

impl Scene for SongList {
    fn update(&mut self, frame: &mut Frame) -> Next {
        let places = Places::on(frame.screen);
        if let (None, Some(library)) = (&self.cards, &frame.session.library) {
            self.open(&library.listings, frame.session.chosen, &places);
        }
        for &event in frame.events {
            match self.handle(event, &places) {
                Some(Action::Back) => return Title::default().into(),
                Some(Action::SwitchRules) => {
                    frame.session.rules =
                        if frame.session.rules == Rules::Stage { Rules::Precise } else { Rules::Stage };
                    frame.speaker.sound(Tone::Click);
                }
                Some(Action::Play) => {
                    let listing = self
                        .chosen()
                        .zip(frame.session.library.as_ref())
                        .map(|(index, all)| &all.listings[index]);
                    if let Some(Listing { source, summary: Ok(summary), .. }) = listing {
                        frame.session.chosen = self.chosen();
                        return Loading::new(host::load_show(source.clone()), Some(summary), false).into();
                    }
                }
                None => {}
            }
        }
        let elapsed = frame.seconds() - std::mem::replace(&mut self.last_frame, frame.seconds());
        self.scroll.update(
            elapsed as f32,
            self.cards().len().div_ceil(places.columns) as f32 * PITCH,
            places.view.h,
        );
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let places = Places::on(frame.screen);
        draw_button(canvas, places.back, "", theme::LABEL, None, false);
        let tip = places.back.center() - vec2(5.0, 2.0);
        [-7.0, 7.0].into_iter().for_each(|rise| canvas.line(tip, tip + vec2(7.0, rise), 4.0, theme::CREAM));
        let heading = vec2(places.back.right() + theme::GAP, places.back.center().y - 2.0);
        canvas.text(&"Songs", heading, Style::new(theme::HEADING, theme::CREAM).left());
        let rules = if frame.session.rules == Rules::Stage { "Stage rules" } else { "Precise rules" };
        draw_button(canvas, places.rules, rules, theme::BODY, None, false);

        let Some(library) = &frame.session.library else {
            return canvas.text(
                &"Looking for songs…",
                places.view.center(),
                Style::new(theme::LABEL, theme::LILAC),
            );
        };
        canvas.clip(Some(places.view));
        for (index, area) in self.visible(&places) {
            let card = &self.cards()[index];
            cards::draw(
                canvas,
                area,
                card,
                &library.listings,
                (index == self.card).then(|| self.place.min(card.len() - 1)),
            );
        }
        canvas.clip(None);
        let fade = Rect::new(0.0, places.view.bottom() - theme::GAP, places.view.w, theme::GAP + 1.0);
        canvas.gradient(fade, theme::NIGHT.faded(0.0), theme::NIGHT);
        let style = Style::new(theme::SMALL, theme::LILAC).within(places.grid.w);
        canvas.paragraph(
            &library.folder_hint,
            vec2(places.grid.center().x, places.view.bottom() + 14.0),
            style,
            2,
        );
    }
}
