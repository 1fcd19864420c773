//! The song list as a way to choose a song for another screen.

use std::cell::Cell;
use std::rc::Rc;

use super::SongList;
use super::cards::Touch;
use crate::art::{Sprite, sprite};
use crate::library::ChartId;
use crate::words;

/// Where a picker leaves the chart that was chosen. The screen below takes it when it appears again.
pub type Picked = Rc<Cell<Option<ChartId>>>;

/// What the list is open for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    Play,
    Pick,
}

impl Errand {
    /// The name and the icon of the button at the end of a song's line.
    pub fn last_button(self, title: &str) -> (String, Sprite) {
        match self {
            Self::Play => (words::songs::more_of(title), sprite::ICON_MORE),
            Self::Pick => (words::songs::pick_song(title), sprite::ICON_CHECK),
        }
    }

    /// A picker leads to no song's page, so a finger hears a song by touching its name.
    pub fn touch_of_heading(self, chart: ChartId) -> Touch {
        if self == Self::Pick { Touch::Select(chart) } else { Touch::More }
    }
}

impl SongList {
    /// In place of playing a chart, it puts that in `picked` and pops.
    pub fn picker(picked: &Picked) -> Self {
        Self { picked: Some(Rc::clone(picked)), ..Self::default() }
    }

    pub(super) fn errand(&self) -> Errand {
        if self.picked.is_some() { Errand::Pick } else { Errand::Play }
    }
}
