//! Lighting cues: how the lights, the camera and the house are set for each part of a show.

use crate::render::{Colour, theme};

/// Its numbers run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    /// Multiplies the venue.
    pub wash: Colour,
    /// The lanes' ground, which on a phone is most of what is seen.
    pub lanes: Colour,
    /// White light from above on each cat.
    pub spots: f32,
    /// Coloured light from the floor, and how far it swings.
    pub beams: f32,
    pub sweep: f32,
    /// How much of the crowd is there, and how wild it is.
    pub house: f32,
    pub hype: f32,
    pub confetti: f32,
    pub fever: f32,
    pub cold: f32,
    pub zoom: f32,
    /// In a duel: from -1, with the whole crowd for the rival, to 1.
    pub lean: f32,
}

impl Cue {
    pub const VERSE: Self = Self {
        wash: Colour::hex(0xe6dcf0),
        lanes: theme::LANE,
        spots: 0.6,
        beams: 0.0,
        sweep: 0.0,
        house: 0.9,
        hype: 0.25,
        confetti: 0.0,
        fever: 0.0,
        cold: 0.0,
        zoom: 0.0,
        lean: 0.0,
    };
    pub const INTRO: Self =
        Self { wash: Colour::hex(0x8878b0), lanes: theme::NIGHT, spots: 1.0, hype: 0.1, ..Self::VERSE };
    /// Where a build ends. It starts as a verse.
    pub const BUILD: Self = Self {
        wash: Colour::hex(0x9c6490),
        lanes: Colour::hex(0x361a40),
        spots: 0.0,
        beams: 1.0,
        house: 1.0,
        hype: 0.6,
        zoom: 0.6,
        ..Self::VERSE
    };
    pub const CHORUS: Self = Self {
        wash: Colour::WHITE,
        lanes: Colour::hex(0x32217c),
        sweep: 1.0,
        hype: 0.7,
        zoom: 0.25,
        ..Self::BUILD
    };
    pub const BREAK: Self = Self {
        wash: Colour::hex(0x7058c0),
        lanes: Colour::hex(0x1a1450),
        hype: 0.0,
        zoom: 0.35,
        ..Self::INTRO
    };
    pub const OUTRO: Self =
        Self { wash: Colour::hex(0xffd0b0), lanes: Colour::hex(0x322040), hype: 0.45, ..Self::VERSE };
    pub const LAST_BAR: Self = Self {
        wash: Colour::hex(0xffd890),
        lanes: Colour::hex(0x4c2a2c),
        sweep: 0.0,
        hype: 0.9,
        confetti: 0.7,
        zoom: 1.0,
        ..Self::CHORUS
    };
    pub const FEVER: Self = Self {
        wash: Colour::hex(0xffb4e0),
        lanes: Colour::hex(0x541256),
        hype: 1.0,
        confetti: 1.0,
        fever: 1.0,
        zoom: 0.7,
        ..Self::CHORUS
    };
    pub const FAILING: Self = Self {
        wash: Colour::hex(0x6888b4),
        lanes: Colour::hex(0x141e2e),
        spots: 0.5,
        house: 0.0,
        hype: 0.0,
        cold: 1.0,
        ..Self::VERSE
    };

    /// Outside a round, where all follows from the hype.
    pub fn of_hype(hype: f32) -> Self {
        Self {
            wash: Colour::WHITE,
            spots: 0.0,
            beams: (1.6 * hype - 0.15).clamp(0.0, 1.0),
            sweep: 1.0,
            house: 0.4 + 0.75 * hype,
            hype,
            confetti: ((hype - 0.85) / 0.15).max(0.0),
            ..Self::VERSE
        }
    }

    pub fn towards(&self, other: &Self, share: f32) -> Self {
        // It arrives, so that a light that is off costs nothing.
        let mix = |from: f32, to: f32| if (to - from).abs() < 0.01 { to } else { from + (to - from) * share };
        Self {
            wash: self.wash.mix(other.wash, share),
            lanes: self.lanes.mix(other.lanes, share),
            spots: mix(self.spots, other.spots),
            beams: mix(self.beams, other.beams),
            sweep: mix(self.sweep, other.sweep),
            house: mix(self.house, other.house),
            hype: mix(self.hype, other.hype),
            confetti: mix(self.confetti, other.confetti),
            fever: mix(self.fever, other.fever),
            cold: mix(self.cold, other.cold),
            zoom: mix(self.zoom, other.zoom),
            lean: mix(self.lean, other.lean),
        }
    }
}
