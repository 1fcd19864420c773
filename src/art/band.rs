//! The band: three cats, and what each one wears.

use super::Dye;
use super::catalogue::{BREEDS, Breed, COATS, COLOURWAYS, Coat, Colourway, DESIGNS, Design, FIRST_BAND};

pub const SEATS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cat {
    pub breed: &'static Breed,
    pub coat: &'static Coat,
    /// Which of the coat's eye colours.
    pub eyes: usize,
}

impl Cat {
    pub fn all() -> impl Iterator<Item = Self> {
        let eyes =
            |breed, coat: &'static Coat| (0..coat.eyes.len()).map(move |eyes| Self { breed, coat, eyes });
        BREEDS.iter().flat_map(move |breed| COATS.iter().flat_map(move |coat| eyes(breed, coat)))
    }

    pub fn dye(&self) -> Dye {
        let [fur, light, stripe, patch, point] = self.coat.colours;
        Dye { slots: [fur, light, stripe, patch, point, self.coat.eyes[self.eyes].1], ..Dye::NONE }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cosmetic {
    pub design: &'static Design,
    pub colourway: &'static Colourway,
}

impl Cosmetic {
    pub fn all() -> impl Iterator<Item = Self> {
        DESIGNS.iter().flat_map(|design| COLOURWAYS.iter().map(move |colourway| Self { design, colourway }))
    }

    pub fn dye(&self) -> Dye {
        let [main, trim, detail] = self.colourway.colours;
        Dye { slots: [main, trim, detail, 0, 0, 0], ..Dye::NONE }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Member {
    pub cat: Cat,
    /// By [`super::catalogue::Slot`].
    pub worn: [Option<Cosmetic>; 4],
}

impl Member {
    pub fn bare(cat: Cat) -> Self {
        Self { cat, worn: [None; 4] }
    }

    pub fn wearing(mut self, cosmetic: Cosmetic) -> Self {
        self.worn[cosmetic.design.slot as usize] = Some(cosmetic);
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band(pub [Member; SEATS]);

impl Default for Band {
    fn default() -> Self {
        Self(FIRST_BAND)
    }
}
