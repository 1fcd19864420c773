//! Where widgets are, and which one an arrow leads to.

use crate::platform::outline::Role;
use crate::render::{Rect, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Button,
    /// Takes left and right for itself. Pointers use its parts.
    Dial,
    Field,
    /// These are for pointers only: one repeats while it is held, and two are dragged.
    Repeater,
    Track,
    ScrollBar,
}

/// A widget is known by where it is. What scrolls is measured from the top of the content.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub point: Vec2,
    pub scrolled: bool,
}

#[derive(Clone, Debug)]
pub struct Target {
    pub label: String,
    pub kind: Kind,
    pub role: Role,
    /// A field's text, or a slider's value in words.
    pub value: String,
    pub disabled: bool,
    /// Its node, once it has been described.
    pub id: Option<u32>,
    /// How many passages were drawn before it.
    pub first_passage: usize,
    /// Where pointers find it, and where arrows do.
    pub area: Rect,
    pub place: Rect,
    pub scrolled: bool,
}

impl Target {
    pub fn spot(&self) -> Spot {
        Spot { point: self.place.center(), scrolled: self.scrolled }
    }

    pub fn holds(&self, spot: Spot) -> bool {
        self.scrolled == spot.scrolled && self.place.contains(spot.point)
    }

    pub fn takes_focus(&self) -> bool {
        matches!(self.kind, Kind::Button | Kind::Dial | Kind::Field)
    }
}

/// How far `to` is from `from` in a direction, if it lies that way. Left and right keep to a row.
pub fn distance(from: Rect, to: Rect, direction: Vec2) -> Option<f32> {
    let between = to.center() - from.center();
    let gaps = between.abs() - (from.size() + to.size()) / 2.0;
    let (along, across) = (direction.abs(), direction.perp().abs());
    let in_reach = direction.x == 0.0 || gaps.y < 0.0;
    let lies_that_way = between.dot(direction) > 0.0 && gaps.dot(along) > -1.0;
    (in_reach && lies_that_way)
        .then(|| 8.0 * gaps.dot(along) + gaps.dot(across).max(0.0) + 0.1 * between.abs().dot(across))
}

pub fn nearest<'a>(targets: &'a [Target], distance: &dyn Fn(&Target) -> Option<f32>) -> Option<&'a Target> {
    let measured = targets.iter().filter(|target| target.takes_focus());
    let measured = measured.filter_map(|target| Some((distance(target)?, target)));
    measured.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, target)| target)
}
