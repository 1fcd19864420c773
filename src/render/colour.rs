//! Premultiplied colour, with which one blend mode gives both paint and glow.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour(pub [f32; 4]);

impl Colour {
    pub const WHITE: Self = Self([1.0; 4]);
    pub const CLEAR: Self = Self([0.0; 4]);

    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self([r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0, 1.0])
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self::CLEAR.mix(self, opacity)
    }

    /// Adds light and hides nothing.
    pub fn glow(self, strength: f32) -> Self {
        let [r, g, b, _] = self.faded(strength).0;
        Self([r, g, b, 0.0])
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        Self([0, 1, 2, 3].map(|channel| self.0[channel] + (other.0[channel] - self.0[channel]) * share))
    }

    pub fn bytes(self) -> [u8; 4] {
        self.0.map(|channel| (channel * 255.0 + 0.5) as u8)
    }
}
