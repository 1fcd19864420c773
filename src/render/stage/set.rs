//! Where the venue and the cats stand on a screen, and the camera that moves in on them.

use super::rival::{SEAT_DEPTH, SEAT_SCALE};
use super::scenery::SIZE;
use crate::art::band::SEATS;
use crate::render::{Layout, Rect, Vec2, vec2};

/// In a cat's pixels: between two cats, from their feet to the bottom of a strip, and what the band needs in all.
pub const CAT_SPACING: f32 = 232.0;
const APRON: f32 = 24.0;
pub const BAND_WIDTH: f32 = 720.0;
/// A cat beside the lanes needs this many of its pixels across.
const FLANK_WIDTH: f32 = 286.0;
/// Cats leave the strip for the sides of the lanes if they are this much larger there.
const FLANK_GAIN: f32 = 1.2;

#[derive(Clone, Copy, Debug)]
pub struct Stand {
    pub feet: Vec2,
    /// Points to one of the cat's pixels.
    pub scale: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Set {
    /// All that the venue fills.
    pub area: Rect,
    /// The place's picture. It covers the area's width, and may reach beyond it. Its ground lies below.
    pub picture: Rect,
    pub stands: [Stand; SEATS],
    pub rival: Option<Stand>,
    /// The lanes, where the singer and the guitarist flank them and the drummer sits on top.
    pub highway: Option<Rect>,
}

impl Set {
    /// The band in a row.
    pub fn strip(area: Rect) -> Self {
        let scale = area.h / SIZE.y;
        Self::row(area, scale, CAT_SPACING * scale, APRON * scale)
    }

    pub fn of_round(layout: &Layout) -> Self {
        let Layout { stage, band, surface, .. } = *layout;
        // A phone on its side has no height to spare for a tall hat.
        let small =
            (0.94 * stage.w / BAND_WIDTH).min(stage.h / if surface.is_short() { 296.0 } else { 335.0 });
        let large = (band.x / FLANK_WIDTH).min(surface.size.y / 610.0);
        if large < FLANK_GAIN * small {
            let spacing = (band.w / 3.0).clamp(CAT_SPACING * small, 2.0 * CAT_SPACING * small);
            return Self::row(stage, small, spacing, 0.42 * (stage.h - 285.0 * small));
        }
        let (area, middle) = (surface.rect(), band.center().x);
        let size = SIZE * (area.w / SIZE.x).max(area.h / 810.0);
        let aside = band.w / 2.0 + (band.x / 2.0).min(150.0 * large);
        // A small cat stands farther back, which also keeps it clear of the thumbs.
        let down = area.h * 0.5 + 172.0 * large;
        let flank = |side: f32| Stand { feet: vec2(middle + side * aside, down), scale: large };
        Self {
            area,
            picture: Rect::new(middle - size.x / 2.0, (0.52 * area.h - size.y).min(0.0), size.x, size.y),
            stands: [flank(-1.0), Stand { feet: vec2(middle, stage.h + 1.0), scale: small }, flank(1.0)],
            rival: None,
            highway: Some(band),
        }
    }

    /// The band makes way on the right. Beside the lanes the singer faces the rival, and the other two sit on top.
    pub fn of_duel(layout: &Layout) -> Self {
        let set = Self::of_round(layout);
        let [singer, drummer, guitarist] = set.stands;
        let moved = |stand: Stand, by: Vec2, share: f32| Stand {
            feet: stand.feet + by * stand.scale,
            scale: share * stand.scale,
        };
        let seated = |share: f32| moved(guitarist, vec2(0.0, 16.0 - SEAT_DEPTH * SEAT_SCALE * share), share);
        if set.highway.is_some() {
            let stands =
                [singer, moved(drummer, vec2(-125.0, 0.0), 0.92), moved(drummer, vec2(135.0, 0.0), 0.92)];
            return Self { stands, rival: Some(seated(0.92)), ..set };
        }
        let spread = (guitarist.feet.x - drummer.feet.x) / drummer.scale;
        let along = |share: f32, down: f32, size: f32| moved(drummer, vec2(share * spread, down), size);
        let stands = [along(0.03, 6.0, 0.86), along(-0.58, -12.0, 0.74), along(-1.14, 4.0, 0.78)];
        Self { stands, rival: Some(seated(0.84)), ..set }
    }

    /// A stage for a scene: the place stands in the upper part of `area`, and its ground fills the rest.
    pub fn of_scene(area: Rect, floor: f32) -> Self {
        let size = SIZE * (area.w / SIZE.x).max((floor - area.y) / SIZE.y);
        Self {
            picture: Rect::new(area.center().x - size.x / 2.0, floor - size.y, size.x, size.y),
            highway: Some(Rect { x: area.center().x, w: 0.0, ..area }),
            ..Self::strip(area)
        }
    }

    /// Whether a cat stands beside the lanes, and not above them.
    pub fn is_beside(&self, stand: &Stand) -> bool {
        self.highway.is_some_and(|lanes| !(lanes.x..lanes.right()).contains(&stand.feet.x))
    }

    fn row(area: Rect, scale: f32, spacing: f32, apron: f32) -> Self {
        let (size, middle) = (SIZE * (area.size() / SIZE).max_element(), area.center().x);
        let stand = |side: f32| Stand { feet: vec2(middle + side * spacing, area.bottom() - apron), scale };
        Self {
            area,
            picture: Rect::new(middle - size.x / 2.0, area.bottom() - size.y, size.x, size.y),
            stands: [stand(-1.0), stand(0.0), stand(1.0)],
            rival: None,
            highway: None,
        }
    }

    /// Points to one of the place's pixels.
    pub fn scale(&self) -> f32 {
        self.picture.h / SIZE.y
    }

    /// `zoom` is the share by which the venue grows. `pan`, from -1 to 1, stays within what that crops.
    pub fn filmed(mut self, zoom: f32, pan: f32) -> Self {
        let Rect { x, y, w, h } = self.picture;
        self.picture =
            Rect::new(x + 0.5 * zoom * w * (pan - 1.0), y - 0.9 * zoom * h, w + zoom * w, h + zoom * h);
        for stand in self.stands.iter_mut().chain(&mut self.rival) {
            stand.scale *= 1.0 + 0.5 * zoom;
        }
        self
    }
}
