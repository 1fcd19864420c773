//! Premultiplied colour, with which one blend mode gives both paint and glow.
//!
//! The channels are spelled out, since a build for size leaves a `map` as calls, and this runs for each quad.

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
        let ([r, g, b, a], opacity) = (self.0, opacity.clamp(0.0, 1.0));
        Self([r * opacity, g * opacity, b * opacity, a * opacity])
    }

    /// Adds light and hides nothing.
    pub fn glow(self, strength: f32) -> Self {
        let [r, g, b, _] = self.faded(strength).0;
        Self([r, g, b, 0.0])
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        let ([r, g, b, a], to, share) = (self.0, other.0, share.clamp(0.0, 1.0));
        Self([
            r + (to[0] - r) * share,
            g + (to[1] - g) * share,
            b + (to[2] - b) * share,
            a + (to[3] - a) * share,
        ])
    }

    /// As it looks in that light.
    pub fn lit(self, light: Self) -> Self {
        let ([r, g, b, a], by) = (self.0, light.0);
        Self([r * by[0], g * by[1], b * by[2], a * by[3]])
    }

    pub fn bytes(self) -> [u8; 4] {
        let [r, g, b, a] = self.0;
        [(r * 255.0 + 0.5) as u8, (g * 255.0 + 0.5) as u8, (b * 255.0 + 0.5) as u8, (a * 255.0 + 0.5) as u8]
    }
}
