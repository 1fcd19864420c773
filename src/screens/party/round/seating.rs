//! Where each player's lanes lie on the screen, and where their touches land.

use crate::chart::Lane;
use crate::platform::Zone;
use crate::progress::party::{LANES, PLACES};
use crate::render::{Layout, Rect, Surface, theme, vec2};

/// Between two rivals' lanes.
const GAPS: [f32; 2] = [10.0, 90.0];
/// Where a rival's name and figures stand.
const PLATE_HEIGHT: f32 = 38.0;
/// Of the width, for the lanes of two who sit face to face. Their cats have the rest.
const FACING_SHARE: f32 = 0.6;
const ALL_LANES: [Lane; 2] = [0, LANES - 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// On one playfield. Two players each have a column of their own for the lane that they share, so that a finger
    /// is never in doubt.
    Band,
    SideBySide,
    FaceToFace,
}

#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// As its player sees it. In a band, only the lanes in `own` are theirs.
    pub layout: Layout,
    pub own: [Lane; 2],
    /// The player's share of the screen, about whose centre a field is turned.
    pub area: Rect,
    pub is_turned: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Seating {
    /// The stage, the pause button and all the lanes together.
    pub whole: Layout,
    /// From the left, or from the bottom. Those beyond the last player's mean nothing.
    pub fields: [Field; PLACES],
}

/// Whether so many rivals fit side by side. Three pairs of hands need the long side of any screen.
pub fn has_room_for(players: usize, surface: Surface) -> bool {
    players < PLACES || surface.size.x > surface.size.y
}

impl Field {
    pub fn own_columns(&self) -> Rect {
        let (Layout { band, lane_width, .. }, [first, last]) = (self.layout, self.own.map(f32::from));
        Rect { x: band.x + first * lane_width, w: (last - first + 1.0) * lane_width, ..band }
    }

    pub fn zone(&self) -> Zone {
        let (Layout { band, lane_width, .. }, area) = (self.layout, self.area);
        let (lanes, twice) = (self.own, 2.0 * area.center());
        if self.is_turned {
            let edges = [area.x, area.y, area.right(), twice.y - band.y];
            Zone { edges, origin: twice.x - band.x, lane_width: -lane_width, lanes }
        } else {
            Zone { edges: [area.x, band.y, area.right(), Zone::FAR], origin: band.x, lane_width, lanes }
        }
    }
}

/// `layout` with three lanes of this width from `left`.
fn with_lanes(layout: Layout, left: f32, lane_width: f32) -> Layout {
    let across = |rect: Rect| Rect { x: left, w: f32::from(LANES) * lane_width, ..rect };
    let (band, shelf, meter) = (across(layout.band), across(layout.shelf), across(layout.meter));
    Layout {
        lanes: LANES,
        band,
        shelf,
        meter,
        lane_width,
        note_size: layout.note_size.min(lane_width),
        ..layout
    }
}

/// `layout` with a plate in its meter's place, from this height down.
fn with_plate(layout: Layout, top: f32) -> Layout {
    let (meter, band) = (Rect { y: top, h: PLATE_HEIGHT, ..layout.meter }, layout.band);
    Layout { meter, band: Rect { y: meter.bottom(), h: band.bottom() - meter.bottom(), ..band }, ..layout }
}

impl Seating {
    /// `lane_share` scales a band's lanes.
    pub fn new(arrangement: Arrangement, players: usize, surface: Surface, lane_share: f32) -> Self {
        match arrangement {
            Arrangement::Band => Self::of_band(players, surface, lane_share),
            Arrangement::SideBySide => Self::side_by_side(players, surface),
            Arrangement::FaceToFace => Self::face_to_face(surface),
        }
    }

    fn of_band(players: usize, surface: Surface, lane_share: f32) -> Self {
        let is_duo = players == 2;
        let whole = Layout::new(surface, LANES + Lane::from(is_duo), lane_share);
        let note_size = Layout::new(surface, LANES, lane_share).note_size.min(whole.lane_width);
        let whole = Layout { note_size, ..whole };
        let field = |index: usize| {
            let (lane, shift) = (index as Lane, if is_duo { index as f32 * whole.lane_width } else { 0.0 });
            let layout = with_lanes(whole, whole.band.x + shift, whole.lane_width);
            let edge = |index: usize| match index {
                0 => -Zone::FAR,
                _ if index >= players => Zone::FAR,
                _ => whole.band.x + whole.band.w * index as f32 / players as f32,
            };
            let (left, right) = (edge(index).max(0.0), edge(index + 1).min(surface.size.x));
            let area = Rect { x: left, w: right - left, ..surface.rect() };
            Field { layout, own: [lane, lane + Lane::from(is_duo)], area, is_turned: false }
        };
        Self { whole, fields: std::array::from_fn(field) }
    }

    fn side_by_side(players: usize, surface: Surface) -> Self {
        let (alone, count) = (Layout::new(surface, LANES, 1.0), players as f32);
        let width = (surface.size.x / count - GAPS[0]).clamp(1.0, alone.band.w.max(1.0));
        let pitch = (surface.size.x / count).min(width + GAPS[1]);
        let left = (surface.size.x - count * pitch) / 2.0;
        let field = |index: usize| {
            let start = left + index as f32 * pitch;
            let layout = with_lanes(alone, start + (pitch - width) / 2.0, width / f32::from(LANES));
            let end = if index + 1 == players { surface.size.x } else { start + pitch };
            let start = if index == 0 { 0.0 } else { start };
            let area = Rect { x: start, w: end - start, ..surface.rect() };
            Field { layout: with_plate(layout, alone.stage.h), own: ALL_LANES, area, is_turned: false }
        };
        let whole = Layout { band: Rect { x: left, w: count * pitch, ..alone.band }, ..alone };
        Self { whole, fields: std::array::from_fn(field) }
    }

    fn face_to_face(surface: Surface) -> Self {
        let half = Surface { size: surface.size * vec2(1.0, 0.5), ..surface };
        let alone = Layout::new(half, LANES, 1.0);
        let width = (FACING_SHARE * half.size.x).min(alone.band.w);
        let alone = with_plate(with_lanes(alone, (half.size.x - width) / 2.0, width / f32::from(LANES)), 2.0);
        let field = |index: usize| {
            let down = vec2(0.0, if index == 0 { half.size.y } else { 0.0 });
            let [meter, band, shelf, area] =
                [alone.meter, alone.band, alone.shelf, half.rect()].map(|it| it.offset(down));
            let layout = Layout { meter, band, shelf, hit_y: alone.hit_y + down.y, ..alone };
            Field { layout, own: ALL_LANES, area, is_turned: index > 0 }
        };
        let across = Rect { y: half.size.y - 1.5, h: 0.0, ..half.rect() };
        let pause_button = Rect { y: half.size.y - theme::TOUCH_TARGET / 2.0, ..alone.pause_button };
        Self { whole: Layout { stage: across, pause_button, ..alone }, fields: std::array::from_fn(field) }
    }
}
