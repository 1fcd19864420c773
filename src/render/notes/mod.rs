//! How notes look, in a round and in the editor alike.

mod heads;
mod own;
mod tails;

pub use own::OwnSkin;

use super::{Canvas, Colour, Rect, Vec2, theme, vec2};
use crate::art::skin::{Division, Shape};
use crate::art::{Dye, Page, Sprite, sprite};
use crate::chart::{Kind, Lane};
use crate::progress::{Dial, Settings, Switch, Text};

const LANE_SHAPES: [Sprite; 5] =
    [sprite::SHAPE_A, sprite::SHAPE_B, sprite::SHAPE_C, sprite::SHAPE_D, sprite::SHAPE_E];
const SPENT: Colour = Colour::hex(0x5d5580);

/// How the player likes notes to look.
#[derive(Clone, Copy, Debug, Default)]
pub struct Skin {
    pub shape: Shape,
    /// Whether a note's colour tells its place in the beat, and not its lane.
    pub by_snap: bool,
    pub lane_shapes: bool,
    /// Whether the canvas's `own_skin` comes before the shape.
    pub is_own: bool,
    /// A band's player has one colour in all lanes.
    pub player: Option<Colour>,
}

impl Skin {
    pub fn of(settings: &Settings) -> Self {
        Self {
            shape: Shape::ALL[settings.get(Dial::NOTE_SHAPE) as usize],
            by_snap: settings.is_on(Switch::SNAP_COLOURS),
            lane_shapes: settings.is_on(Switch::LANE_SHAPES),
            is_own: !settings.text(Text::SKIN).is_empty(),
            player: None,
        }
    }

    /// With nothing that would hide whose notes they are.
    pub fn of_player(self, colour: Colour) -> Self {
        Self { by_snap: false, is_own: false, player: Some(colour), ..self }
    }

    pub fn lane_colour(self, lane: Lane, lanes: Lane) -> Colour {
        self.player.unwrap_or_else(|| theme::lane_colour(lane, lanes))
    }

    /// The one that has its shape.
    pub fn page(self) -> Page {
        if self.shape == Shape::Fuzzies && !self.is_own { sprite::ROUND_PAGE } else { sprite::SKINS_PAGE }
    }

    /// Sets its pictures up, and gives the shape to draw: fuzzies, unless its own are here.
    pub fn prepare(self, canvas: &mut Canvas) -> Shape {
        if canvas.has(self.page().sprite(0), &Dye::NONE) { self.shape } else { Shape::Fuzzies }
    }
}

pub struct Painter {
    /// What lies beyond this is not drawn in detail.
    pub band: Rect,
    pub lanes: Lane,
    pub size: f32,
    pub beat: f64,
    pub mirrored: bool,
    pub skin: Skin,
}

#[derive(Clone, Copy)]
pub struct Figure {
    pub lane: Lane,
    pub kind: Kind,
    /// The corners of its way across the lanes: its head, its turn and its end.
    pub path: [Vec2; 3],
    pub division: Division,
    pub active: bool,
    pub spent: bool,
    /// Of a roll that is being drummed: from 1 after a press, to 0 as it lapses.
    pub patience: Option<f32>,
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
        let (path, division) = ([at(lane, start), turn, end], Division::default());
        Self { lane, kind, path, division, active: false, spent: false, patience: None }
    }
}

impl Painter {
    /// Under the player's own notes, ours that is most like them.
    fn shape(&self, canvas: &mut Canvas, lane: Lane) -> Shape {
        Skin { shape: self.own_shape(canvas, lane).unwrap_or(self.skin.shape), ..self.skin }.prepare(canvas)
    }

    fn lane_shape(&self, lane: Lane) -> Option<Sprite> {
        self.skin.lane_shapes.then(|| LANE_SHAPES[usize::from(lane) % LANE_SHAPES.len()])
    }

    fn lane_width(&self) -> f32 {
        self.band.w / f32::from(self.lanes)
    }

    fn bar_size(&self) -> Vec2 {
        let width = (0.96 * self.lane_width()).min(2.0 * self.size);
        vec2(width, (0.56 * self.size).min(0.45 * width))
    }

    /// Of the part of a note that lies in `lane`.
    pub fn colour(&self, lane: Lane, note: &Figure) -> Colour {
        match () {
            () if note.spent => SPENT,
            () if self.skin.by_snap => theme::SNAP_COLOURS[note.division.0],
            () => self.skin.lane_colour(lane, self.lanes),
        }
    }

    /// A prickly burr, whatever the shape.
    pub fn mine(&self, canvas: &mut Canvas, at: Vec2, is_spent: bool) {
        let (size, colour) =
            (Vec2::splat(self.size), if is_spent { SPENT.faded(0.6) } else { Colour::WHITE });
        if self.own_mine(canvas, at, colour).is_some() {
            return;
        }
        let turn = canvas.lively(self.beat / 8.0).rem_euclid(1.0) as f32 * std::f32::consts::TAU;
        canvas.turned(sprite::MINE, at, size, turn, colour);
        canvas.turned(sprite::MINE_FACE, at, size, 0.0, colour);
    }
}
