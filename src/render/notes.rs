//! How notes look, in a round and in the editor alike.

use super::{Canvas, Colour, Rect, Vec2, theme, vec2};
use crate::art::{Sprite, sprite};
use crate::chart::{Kind, Lane};

/// In note sizes.
const TAIL_SIZE: f32 = 0.6;
const TRAIL_WIDTH: f32 = 0.2;
const LANE_SHAPES: [Sprite; 5] =
    [sprite::SHAPE_A, sprite::SHAPE_B, sprite::SHAPE_C, sprite::SHAPE_D, sprite::SHAPE_E];
const SPENT: Colour = Colour::hex(0x5d5580);

pub struct Painter {
    /// What lies beyond this is not drawn in detail.
    pub band: Rect,
    pub lanes: Lane,
    pub size: f32,
    pub beat: f64,
    pub mirrored: bool,
    pub lane_shapes: bool,
}

#[derive(Clone, Copy)]
pub struct Figure {
    pub lane: Lane,
    pub kind: Kind,
    /// The corners of its way across the lanes: its head, its turn and its end.
    pub path: [Vec2; 3],
    pub active: bool,
    pub spent: bool,
}

impl Figure {
    /// `heights` are those of its start, its middle and its end.
    pub fn new(lane: Lane, kind: Kind, lane_x: impl Fn(Lane) -> f32, [start, middle, end]: [f32; 3]) -> Self {
        let at = |lane, y| vec2(lane_x(lane), y);
        let (turn, end) = match kind {
            Kind::Tap | Kind::Hold | Kind::Roll => (at(lane, end), at(lane, end)),
            Kind::Slide { to } => (at(to, end), at(to, end)),
            Kind::Return { to } => (at(to, middle), at(lane, end)),
        };
        Self { lane, kind, path: [at(lane, start), turn, end], active: false, spent: false }
    }
}

impl Painter {
    pub fn shape(&self, lane: Lane) -> Option<Sprite> {
        self.lane_shapes.then(|| LANE_SHAPES[usize::from(lane) % LANE_SHAPES.len()])
    }

    fn colour(&self, lane: Lane, note: &Figure) -> Colour {
        if note.spent { SPENT } else { theme::lane_colour(lane, self.lanes) }
    }

    pub fn tail(&self, canvas: &mut Canvas, note: &Figure) {
        let ([head, turn, end], colour) = (note.path, self.colour(note.lane, note));
        match note.kind {
            Kind::Tap => {}
            Kind::Hold | Kind::Roll => {
                let (size, tile) = (self.size, TAIL_SIZE * self.size);
                let colour = if note.active {
                    colour.mix(Colour::WHITE, 0.25 + 0.2 * canvas.pulse(2.0 * self.beat))
                } else {
                    colour
                };
                // Tiles hang from the tip, so that the stripes fall with the song. Those off screen are skipped.
                let hidden = ((self.band.y - end.y) / tile - 1.0).floor().max(0.0) * tile;
                let rows = end.y + tile / 2.0 + hidden..head.y.min(self.band.bottom());
                if note.active {
                    let reach = (head.y - end.y).min(3.0 * size) / 2.0;
                    canvas.glow(head - vec2(0.0, reach), vec2(0.7 * size, reach + size), colour.glow(0.45));
                }
                canvas.tile_down(sprite::TAIL, head.x, tile, rows, colour);
                canvas.turned(
                    sprite::TAIL_TIP,
                    end,
                    vec2(tile, if self.mirrored { -tile } else { tile }),
                    0.0,
                    colour,
                );
            }
            Kind::Slide { to } => {
                self.trail(canvas, head, end, colour.faded(0.75), false);
                self.landing(canvas, end, self.colour(to, note));
            }
            Kind::Return { to } => {
                let beads = if note.spent { SPENT } else { theme::CREAM };
                self.trail(canvas, head, turn, beads, true);
                self.trail(canvas, turn, end, beads, true);
                self.landing(canvas, turn, self.colour(to, note));
                self.landing(canvas, end, colour);
            }
        }
    }

    /// A slide's is a strand of yarn, and a return's a string of beads.
    fn trail(&self, canvas: &mut Canvas, from: Vec2, to: Vec2, colour: Colour, beaded: bool) {
        let width = TRAIL_WIDTH * self.size;
        let share_at = |y: f32| ((from.y - y) / (from.y - to.y).max(1e-3)).clamp(0.0, 1.0);
        let shown = share_at(self.band.bottom() + width)..share_at(self.band.y - width);
        if !beaded {
            return canvas.line(from.lerp(to, shown.start), from.lerp(to, shown.end), width, colour);
        }
        // Counted from the far end, which does not move along the path.
        let beads = from.distance(to) / width;
        for bead in ((1.0 - shown.end) * beads) as u32..((1.0 - shown.start) * beads).ceil() as u32 {
            canvas.disc(to.lerp(from, bead as f32 / beads), 0.3 * width, colour);
        }
    }

    fn landing(&self, canvas: &mut Canvas, at: Vec2, colour: Colour) {
        canvas.disc(at, 0.26 * self.size, colour);
        canvas.disc(at, 0.2 * self.size, theme::INK);
        canvas.sprite(sprite::PAW, at, 0.28 * self.size, colour);
    }

    pub fn head(&self, canvas: &mut Canvas, note: &Figure) {
        let (head, squash) = (note.path[0], 0.05 * canvas.pulse(self.beat));
        let size = vec2(1.0 + squash, 1.0 - squash) * self.size * if note.active { 1.08 } else { 1.0 };
        let leftwards = note.kind.target().is_some_and(|to| to < note.lane);
        let mark = match note.kind {
            Kind::Tap => sprite::NOTE_FACE,
            Kind::Hold | Kind::Roll => sprite::NOTE_HOLD,
            Kind::Slide { .. } => sprite::NOTE_SLIDE,
            Kind::Return { .. } => sprite::NOTE_RETURN,
        };
        canvas.turned(sprite::NOTE, head, size, 0.0, self.colour(note.lane, note));
        let mark_colour = Colour::WHITE.faded(if note.spent { 0.4 } else { 1.0 });
        canvas.turned(mark, head, size * vec2(if leftwards { -1.0 } else { 1.0 }, 1.0), 0.0, mark_colour);
        if let Some(shape) = self.shape(note.lane) {
            canvas.sprite(shape, head + 0.34 * size, 0.38 * size.x, mark_colour);
        }
    }
}
