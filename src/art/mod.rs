//! The game's pictures as data, baked by the build from `assets/`.

pub mod band;
pub mod catalogue;
mod cover;
pub mod font;
mod jacket;
pub mod own_skin;
pub mod page;
pub mod pose;
pub mod skin;
mod venue;

pub use cover::{Bitmap, Cover, CoverError, MAX_COVER_BYTES, check_cover};
pub use jacket::{Jacket, Recipe};
pub use page::Dye;
pub use venue::Venue;

/// Pictures that are fetched and set up together: a breed's parts, a place, the round's sprites.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page(pub u16);

impl Page {
    /// Its name in `bundled::ASSETS`.
    pub fn file(self) -> String {
        format!("{}.page", catalogue::PAGES[usize::from(self.0)])
    }

    pub const fn sprite(self, index: u16) -> Sprite {
        Sprite { page: self, index }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub page: Page,
    pub index: u16,
}

/// A constant for each file in `assets/sprites/`, and for each folder's page.
pub mod sprite {
    use crate::art::{Page, Sprite};
    include!(concat!(env!("OUT_DIR"), "/sprites.rs"));
}
