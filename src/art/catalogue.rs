//! All that a band can be and wear, and where it can play. The build fills these tables from `assets/`.

use std::ops::Range;

use super::band::{Cat, Cosmetic, Member, SEATS};
use super::page::SLOTS;
use super::pose::Pose;
use super::{Page, Sprite};

include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rarity {
    Common,
    Rare,
    Epic,
    Legendary,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Breed {
    pub id: &'static str,
    pub name: &'static str,
    pub rarity: Rarity,
    pub page: Page,
    /// The offset table: for each of [`FRAMES`], how far the top of the head is from where hats are drawn.
    pub offsets: &'static [[i8; 2]],
    /// The same for the breed as it is drawn.
    pub rest_offset: [i8; 2],
}

#[derive(Debug, PartialEq)]
pub struct Coat {
    pub id: &'static str,
    pub name: &'static str,
    pub rarity: Rarity,
    /// All but the last slot, which is the eyes'.
    pub colours: [u32; SLOTS - 1],
    pub eyes: &'static [(&'static str, u32)],
}

#[derive(Debug)]
pub struct Frame {
    pub pose: Pose,
    /// `None` for the breed's own, open eyes.
    pub eyes: Option<Sprite>,
    pub mouth: Sprite,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Head,
    Face,
    Neck,
    Effect,
}

/// How an effect's sprites move around the cat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Rise,
    Fall,
    Orbit,
    Twinkle,
}

#[derive(Debug, PartialEq)]
pub struct Design {
    pub id: &'static str,
    pub name: &'static str,
    pub rarity: Rarity,
    pub page: Page,
    pub slot: Slot,
    /// An effect's.
    pub motion: Option<Motion>,
}

#[derive(Debug, PartialEq)]
pub struct Colourway {
    pub id: &'static str,
    pub name: &'static str,
    pub colours: [u32; 3],
}

#[derive(Debug, PartialEq)]
pub struct Place {
    pub id: &'static str,
    pub name: &'static str,
    pub rarity: Rarity,
    pub page: Page,
    pub thumbnail: Page,
    /// The floor in front of it, which only a round on a wide screen shows.
    pub ground: Page,
    /// In its pixels: no sky shows below this.
    pub skyline: u16,
    /// Indoors, the weather shows only through the windows.
    pub outdoor: bool,
}

#[derive(Debug, PartialEq)]
pub struct DrawnJacket {
    /// The id of a bundled song.
    pub song: &'static str,
    pub page: Page,
    pub thumbnail: Page,
    pub colour: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weather {
    Clear,
    Stars,
    Rain,
    Snow,
    Petals,
    Fireflies,
}

/// A time of day and its weather.
#[derive(Debug, PartialEq)]
pub struct Look {
    pub id: &'static str,
    pub name: &'static str,
    /// From the top to the horizon.
    pub sky: [u32; 2],
    pub light: u32,
    /// Paint and trim as they look in that light, and lamps.
    pub colours: [u32; 3],
    pub orb: Option<Sprite>,
    pub weather: Weather,
}
