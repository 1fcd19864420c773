//! Keeps the player's place in the list while its cards change, and takes it where the keys ask.

use super::SongList;
use super::cards::Touch;
use super::deck::{self, View};
use super::lines::{Landmark, Line, Sizes};
use crate::controls::Key;
use crate::library::ChartId;
use crate::platform::{EventKind, PointerPhase};
use crate::progress::Dial;
use crate::screens::{Frame, Step, modifiers};
use crate::services::Services;
use crate::ui::Ui;

/// While charts are still being found, they are sorted in this often.
const SECONDS_BETWEEN_DEALS: f64 = 0.25;
/// So many songs that have come up at random are kept from coming again.
const MAX_DRAWN: usize = 64;

/// A line to bring into view.
pub enum Aim {
    /// It gets the focus too.
    Focus(Landmark),
    Show(Landmark),
}

/// What the cards were last dealt from, and when.
pub struct Dealt {
    view: View,
    /// The sort and the grouping.
    dials: [i32; 2],
    revision: u32,
    seconds: f64,
}

/// What Left and Right do among groups, as in any tree. Each has the group's place in the deck.
pub enum Climb {
    ToHeading(usize),
    Open(usize, bool),
}

impl SongList {
    pub(super) fn climb_for(&self, key: Key) -> Option<Climb> {
        let focused = self.focused.as_ref().filter(|_| matches!(key, Key::LEFT | Key::RIGHT))?;
        match self.lines.find(focused, &self.deck)?.1 {
            Line::Card(card) if key == Key::LEFT && self.is_at_the_left => {
                self.deck.group_with(card).map(Climb::ToHeading)
            }
            Line::Card(_) => None,
            Line::Heading(group) => {
                let opens = key == Key::RIGHT;
                (self.lines.is_open(&self.deck.groups[group].name) != opens)
                    .then_some(Climb::Open(group, opens))
            }
        }
    }

    pub(super) fn follow_keys(&mut self, frame: &mut Frame) -> Step {
        let mut step = Step::Stay;
        for event in frame.events {
            (self.latest_key, self.is_hovering) = match event.kind {
                EventKind::KeyDown(key) => (Some(key.in_menus()), false),
                EventKind::Typed(_) | EventKind::Asked(_) => (None, false),
                EventKind::Pointer { .. } | EventKind::Wheel(_) => (None, true),
                _ => continue,
            };
            self.is_touched |= !matches!(event.kind, EventKind::Pointer { phase: PointerPhase::Move, .. });
            match self.latest_key {
                Some(Key::F1) => step = modifiers::open(),
                Some(Key::F2 | Key::PAD_Y) => self.draw_at_random(frame),
                Some(Key::F3 | Key::PAD_X) => drop(self.answer(None, Touch::Favourite, frame)),
                Some(Key::DELETE) => self.view.borrow_mut().query.clear(),
                Some(Key::F4) => step = self.browse(),
                Some(end @ (Key::HOME | Key::END)) => {
                    let line =
                        if end == Key::HOME { self.lines.all().first() } else { self.lines.all().last() };
                    self.aim = line.map(|(_, line)| Aim::Focus(line.landmark(&self.deck)));
                }
                Some(key) => match self.climb_for(key) {
                    Some(Climb::ToHeading(group)) => {
                        self.aim = Some(Aim::Focus(Line::Heading(group).landmark(&self.deck)))
                    }
                    Some(Climb::Open(group, opens)) => self.lines.set_open(group, opens, &self.deck),
                    None => {}
                },
                None => {}
            }
        }
        step
    }

    /// Among the songs that are listed, folded away or not.
    pub(super) fn draw_at_random(&mut self, frame: &Frame) {
        let (library, current) = (&frame.services.library, self.selection.map(|selection| selection.song));
        let cards =
            Vec::from_iter(self.deck.cards.iter().filter(|card| library.summary(card.charts[0]).is_some()));
        self.drawn.extend(current.filter(|song| !self.drawn.contains(song)));
        while self.drawn.len() > MAX_DRAWN
            || !self.drawn.is_empty() && cards.iter().all(|it| self.drawn.contains(&it.song))
        {
            self.drawn.remove(0);
        }
        let fresh = Vec::from_iter(cards.into_iter().filter(|card| !self.drawn.contains(&card.song)));
        let Some(card) = fastrand::Rng::with_seed(frame.now.0 as u64).choice(fresh) else { return };
        let distance =
            |&chart: &ChartId| library.summary(chart).map(|summary| summary.level.abs_diff(self.level));
        self.aim =
            card.charts.iter().copied().min_by_key(distance).map(|chart| Aim::Focus(Landmark::Chart(chart)));
    }

    /// The first chart of the song that was played last.
    fn played_last(&self, services: &Services) -> Option<ChartId> {
        let cards = self.deck.cards.iter().rev().filter_map(|card| {
            Some((
                services.save().picks.last_played(&services.library.song(card.song)?.mark)?,
                card.charts[0],
            ))
        });
        cards.max_by_key(|&(when, _)| when).map(|(_, chart)| chart)
    }

    /// The line that should stay where it is on the screen, with its top. At the very top, none should.
    fn anchor(&self, ui: &Ui) -> Option<(Landmark, f32)> {
        let all = self.lines.all();
        let focused = self.focused.as_ref().and_then(|focused| self.lines.find(focused, &self.deck));
        let (top, line) =
            focused.or(all.get(all.partition_point(|(top, _)| *top < ui.scrolled_by())).copied())?;
        (top > 0.0).then(|| (line.landmark(&self.deck), top))
    }

    /// Deals the cards afresh, if anything has changed.
    pub(super) fn deal(&mut self, ui: &mut Ui, sizes: Sizes, frame: &Frame) {
        let (services, view) = (&*frame.services, self.view.borrow().clone());
        let (library, dials) =
            (&services.library, [Dial::SORT, Dial::GROUP].map(|dial| services.settings().get(dial)));
        let is_changed = self.dealt.as_ref().is_some_and(|dealt| dealt.view != view || dealt.dials != dials);
        let has_news = self.dealt.as_ref().is_none_or(|dealt| {
            let has_waited = library.complete || frame.seconds() - dealt.seconds > SECONDS_BETWEEN_DEALS;
            dealt.revision != library.revision() && (has_waited || self.deck.cards.is_empty())
        });
        // A press must end on the song that it began on.
        if !is_changed && (ui.is_pressed() || !(has_news || self.is_stale || sizes != self.lines.sizes)) {
            return;
        }
        let (anchor, was_empty) = (self.anchor(ui), self.deck.cards.is_empty());
        self.deck.deal(&view, services);
        if is_changed {
            self.lines.forget_folds();
        }
        self.lines.renew(&self.deck, sizes, !view.query.trim().is_empty());
        self.dealt = Some(Dealt { view, dials, revision: library.revision(), seconds: frame.seconds() });
        self.is_stale = false;

        // A long list keeps the selected song through a search or another order. A short one begins again.
        let is_large = deck::is_large(library);
        let is_lost = |chart| is_changed && !is_large || self.deck.card_of(chart).is_none();
        self.selection.take_if(|selection| is_lost(selection.chart));
        let resumed = (!self.is_touched && is_large).then(|| self.played_last(services)).flatten();
        if is_changed {
            self.chosen = self.selection.map(|selection| Landmark::Chart(selection.chart));
            ui.scroll_to(0.0);
            let kept = self.chosen.clone().map(Aim::Show);
            self.aim = self.aim.take().or(kept);
        } else if let Some(chart) = resumed {
            self.aim = Some(Aim::Focus(Landmark::Chart(chart)));
        } else if let Some((landmark, before)) = anchor {
            ui.follow_content(self.lines.find(&landmark, &self.deck).map_or(0.0, |(top, _)| top - before));
        } else if was_empty && !self.deck.cards.is_empty() {
            ui.refocus();
        }
    }

    /// `height` is that of the list's view.
    pub(super) fn take_aim(&mut self, ui: &mut Ui, height: f32, frame: &Frame) {
        // What it is aimed at may be still to be found.
        let is_ready = !self.deck.cards.is_empty() || frame.services.library.complete;
        let Some(aim) = self.aim.take_if(|_| is_ready) else { return };
        let (Aim::Focus(landmark) | Aim::Show(landmark)) = &aim;
        if let Landmark::Chart(chart) = *landmark
            && let Some(card) = self.deck.card_of(chart)
        {
            self.select(chart, frame);
            if let Some(group) = self.deck.group_with(card) {
                self.lines.set_open(group, true, &self.deck);
            }
        }
        let Some((top, line)) = self.lines.find(landmark, &self.deck) else { return };
        let (bottom, above) = (top + self.lines.height_of(line) + self.lines.sizes.gap, ui.scrolled_by());
        if top < above || bottom > above + height {
            ui.scroll_to((top.midpoint(bottom) - 0.45 * height).min(self.lines.height + 4.0 - height));
        }
        if let Aim::Focus(landmark) = aim {
            (self.chosen, self.was_typing) = (Some(landmark), false);
            ui.stop_typing();
            ui.refocus();
        }
    }
}
