//! The art pages. Drawing from one asks for it, and it is dyed and put in the atlas on first use.

use std::borrow::Cow;

use super::atlas::{Atlas, Cell};
use crate::art::{Dye, Page, Sprite, catalogue, page, sprite};

/// A grid of cats fills in over a few frames, rather than freeze one.
const MINIATURES_PER_FRAME: u32 = 3;
/// In pixels: a place, its ground or a room.
const SCENERY: usize = 400_000;
/// An atlas that is full again within so many frames cannot hold even one.
const CRAMPED_WITHIN: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Supply {
    #[default]
    Pending,
    Here,
    Failed,
}

type Cells = Vec<Option<Cell>>;

#[derive(Clone, Default)]
struct Entry {
    supply: Supply,
    asked: bool,
    bytes: Cow<'static, [u8]>,
    /// The page's pictures in each dye that has been used, and whether as miniatures.
    sets: Vec<((Dye, bool), Cells)>,
}

pub struct Gallery {
    entries: Vec<Entry>,
    /// For the host to fetch, in the order in which they were first needed.
    pub wanted: Vec<Page>,
    /// While this is set, pictures are set up at half size.
    pub(super) miniature: bool,
    miniatures_left: u32,
    /// Since the atlas was last emptied.
    frames: u32,
    /// While this is set, the scenery is set up at half size.
    is_cramped: bool,
}

impl Default for Gallery {
    fn default() -> Self {
        let count = catalogue::PAGES.len();
        let mut gallery = Self {
            entries: vec![Entry::default(); count],
            wanted: Vec::with_capacity(count),
            miniature: false,
            miniatures_left: 0,
            frames: u32::MAX,
            is_cramped: false,
        };
        gallery.receive(sprite::TITLE_PAGE, Some(crate::bundled::TITLE_PAGE.into()));
        gallery
    }
}

impl Gallery {
    pub fn ask(&mut self, page: Page) -> Supply {
        let entry = &mut self.entries[usize::from(page.0)];
        if !std::mem::replace(&mut entry.asked, true) {
            self.wanted.push(page);
        }
        entry.supply
    }

    pub fn receive(&mut self, page: Page, bytes: Option<Cow<'static, [u8]>>) {
        let supply = if bytes.is_some() { Supply::Here } else { Supply::Failed };
        self.entries[usize::from(page.0)] =
            Entry { supply, asked: true, bytes: bytes.unwrap_or_default(), sets: Vec::new() };
    }

    /// Lets the pages that failed be asked for again.
    pub fn forgive(&mut self) {
        for entry in self.entries.iter_mut().filter(|entry| entry.supply == Supply::Failed) {
            *entry = Entry::default();
        }
    }

    /// How many sets of dyed pictures are in the atlas.
    pub fn sets(&self) -> usize {
        self.entries.iter().map(|entry| entry.sets.len()).sum()
    }

    pub(super) fn begin(&mut self) {
        self.miniatures_left = MINIATURES_PER_FRAME;
        self.frames = self.frames.saturating_add(1);
    }

    pub(super) fn forget_cells(&mut self) {
        self.is_cramped = std::mem::take(&mut self.frames) <= CRAMPED_WITHIN;
        for entry in &mut self.entries {
            entry.sets.clear();
        }
    }

    pub(super) fn cell(&mut self, sprite: Sprite, dye: &Dye, atlas: &mut Atlas) -> Option<Cell> {
        if self.ask(sprite.page) != Supply::Here {
            return None;
        }
        let entry = &mut self.entries[usize::from(sprite.page.0)];
        let is_wanted =
            |((known, miniature), _): &((Dye, bool), Cells)| *miniature == self.miniature && known == dye;
        let set = entry.sets.iter().position(is_wanted).unwrap_or(entry.sets.len());
        if set == entry.sets.len() {
            self.miniatures_left = self.miniatures_left.checked_sub(self.miniature.into())?;
            let Some(pictures) = page::decode(&entry.bytes) else {
                entry.supply = Supply::Failed;
                return None;
            };
            let cells = pictures.iter().map(|picture| {
                let is_halved = self.miniature || self.is_cramped && picture.pixels.len() > SCENERY;
                atlas.add_picture(picture, picture.dyed(dye), is_halved)
            });
            entry.sets.push(((*dye, self.miniature), cells.collect()));
        }
        *entry.sets[set].1.get(usize::from(sprite.index))?
    }
}
