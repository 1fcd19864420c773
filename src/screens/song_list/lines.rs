//! Where each card and each group's heading lies in the list, with some groups folded away.

use std::collections::BTreeMap;
use std::ops::Range;

use super::deck::Deck;
use crate::library::ChartId;

/// Up to so many cards, groups are open until they are folded. So are those of a search.
const FEW_CARDS: usize = 30;

/// By its place in the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Heading(usize),
    Card(usize),
}

/// What a line is known by from one deal to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Landmark {
    Heading(String),
    Chart(ChartId),
}

/// The heights of lines, and the space between them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sizes {
    pub heading: f32,
    pub card: f32,
    pub gap: f32,
}

#[derive(Default)]
pub struct Lines {
    /// Each with its top.
    lines: Vec<(f32, Line)>,
    pub height: f32,
    pub sizes: Sizes,
    /// By their names, the groups that the player has opened or folded.
    opened: BTreeMap<String, bool>,
    are_open: bool,
}

impl Line {
    pub fn landmark(self, deck: &Deck) -> Landmark {
        match self {
            Self::Heading(group) => Landmark::Heading(deck.groups[group].name.clone()),
            Self::Card(card) => Landmark::Chart(deck.cards[card].charts[0]),
        }
    }
}

impl Lines {
    pub fn is_open(&self, group: &str) -> bool {
        *self.opened.get(group).unwrap_or(&self.are_open)
    }

    /// For a new deal. `is_searched` says whether its cards were searched for.
    pub fn renew(&mut self, deck: &Deck, sizes: Sizes, is_searched: bool) {
        (self.sizes, self.are_open) =
            (sizes, is_searched || deck.groups.len() == 1 || deck.cards.len() <= FEW_CARDS);
        self.lay_out(deck);
    }

    pub fn forget_folds(&mut self) {
        self.opened.clear();
    }

    pub fn set_open(&mut self, group: usize, is_open: bool, deck: &Deck) {
        self.opened.insert(deck.groups[group].name.clone(), is_open);
        self.lay_out(deck);
    }

    fn lay_out(&mut self, deck: &Deck) {
        let mut all =
            Vec::from_iter((0..deck.cards.len()).filter(|_| deck.groups.is_empty()).map(Line::Card));
        for (index, group) in deck.groups.iter().enumerate() {
            all.push(Line::Heading(index));
            if self.is_open(&group.name) {
                all.extend(group.cards.clone().map(Line::Card));
            }
        }
        (self.lines, self.height) = (Vec::with_capacity(all.len()), 0.0);
        for line in all {
            self.lines.push((self.height, line));
            self.height += self.height_of(line) + self.sizes.gap;
        }
    }

    pub fn height_of(&self, line: Line) -> f32 {
        if matches!(line, Line::Card(_)) { self.sizes.card } else { self.sizes.heading }
    }

    pub fn all(&self) -> &[(f32, Line)] {
        &self.lines
    }

    /// Those that lie within either stretch, and the next on each side, where an arrow may lead.
    pub fn near(&self, stretches: [Range<f32>; 2]) -> Vec<(f32, Line)> {
        let [now, then] = stretches.map(|stretch| {
            let [first, last] =
                [stretch.start, stretch.end].map(|y| self.lines.partition_point(|(top, _)| *top < y));
            first.saturating_sub(2)..(last + 1).min(self.lines.len())
        });
        now.clone().chain(then.filter(|line| !now.contains(line))).map(|line| self.lines[line]).collect()
    }

    /// The line with its top, unless it is folded away.
    pub fn find(&self, landmark: &Landmark, deck: &Deck) -> Option<(f32, Line)> {
        let line = match landmark {
            Landmark::Heading(name) => {
                Line::Heading(deck.groups.iter().position(|group| group.name == *name)?)
            }
            Landmark::Chart(chart) => Line::Card(deck.card_of(*chart)?),
        };
        self.lines.iter().copied().find(|(_, other)| *other == line)
    }
}
