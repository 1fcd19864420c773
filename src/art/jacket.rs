//! Which jacket a song has, and what one is composed of where none has been drawn.

use super::Cover;
use super::band::{Cat, Cosmetic, Member};
use super::catalogue::{BREEDS, COATS, COLOURWAYS, DESIGNS, DrawnJacket, JACKETS};
use crate::chart::{Chart, Music};
use crate::fingerprint;

/// Each is a ground, its pattern, and an accent.
const PALETTES: [[u32; 3]; 12] = [
    [0xff7eb0, 0xff9fc4, 0xfff0b8],
    [0xffc247, 0xffd978, 0xf2564d],
    [0x35c9b0, 0x6be0c8, 0xfff4e0],
    [0x8a6cf0, 0xa58cf7, 0xffcf5c],
    [0x3f9df5, 0x6cb8ff, 0xffe9a8],
    [0xf2564d, 0xff7a66, 0xffd978],
    [0x2b2f77, 0x3f47a3, 0xff7eb0],
    [0x8fd14f, 0xb2e375, 0xfffbe0],
    [0xff8f3d, 0xffad5f, 0x7a3b8f],
    [0x0f6f78, 0x1a8f92, 0xffcf5c],
    [0xffe9cf, 0xffcdb2, 0x35c9b0],
    [0x8f2a6b, 0xb43d82, 0x5fe3c8],
];
/// So few that all of a long list's cats fit in the texture together.
const COATS_OF_A_BREED: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Jacket {
    Drawn(&'static DrawnJacket),
    Composed(Recipe),
    /// With what stands in for a picture that cannot be read.
    Covered(Cover, Recipe),
}

/// Makes a composed jacket's choices, the same each time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe(u64);

impl Jacket {
    /// `sound` is the id of a bundled song, or anything else.
    pub fn of(sound: &str, title: &str, artist: &str) -> Self {
        match JACKETS.iter().find(|drawn| drawn.song == sound) {
            Some(drawn) => Self::Drawn(drawn),
            None => Self::Composed(Recipe(fingerprint::hash(title.bytes().chain(artist.bytes())))),
        }
    }

    pub fn of_chart(chart: &Chart) -> Self {
        let sound = if let Music::Song(id) = &chart.music { id } else { "" };
        Self::of(sound, &chart.title, chart.credit())
    }

    pub fn with_cover(self, cover: Option<Cover>) -> Self {
        match (self, cover) {
            (Self::Composed(recipe), Some(cover)) => Self::Covered(cover, recipe),
            _ => self,
        }
    }

    /// Of its record's label and of the light around it, as `0xRRGGBB`.
    pub fn colour(self) -> u32 {
        match self {
            Self::Drawn(drawn) => drawn.colour,
            Self::Composed(recipe) | Self::Covered(_, recipe) => recipe.palette()[0],
        }
    }
}

impl Recipe {
    /// One of `count`. Each `topic` is chosen apart from the others.
    pub fn choice(self, topic: u8, count: usize) -> usize {
        (fingerprint::hash([topic].into_iter().chain(self.0.to_le_bytes())) >> 40) as usize % count
    }

    pub fn palette(self) -> [u32; 3] {
        PALETTES[self.choice(b'p', PALETTES.len())]
    }

    pub fn star(self) -> Member {
        let cat = self.choice(b'c', COATS_OF_A_BREED * BREEDS.len());
        let star = Member::bare(Cat {
            breed: &BREEDS[cat / COATS_OF_A_BREED],
            coat: &COATS[cat % COATS.len()],
            eyes: 0,
        });
        let worn = self.choice(b'w', DESIGNS.len());
        star.wearing(Cosmetic { design: &DESIGNS[worn], colourway: &COLOURWAYS[worn % COLOURWAYS.len()] })
    }
}
