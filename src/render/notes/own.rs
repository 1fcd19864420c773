//! A player's own pictures, in place of ours wherever their skin has one.

use std::ops::Range;
use std::rc::Rc;

use super::{Figure, Painter, SPENT};
use crate::art::own_skin::{Part, Pictures, Wearer};
use crate::art::page::Picture;
use crate::art::skin::{Division, Pointing, Shape};
use crate::chart::{Kind, Lane};
use crate::render::atlas::{Atlas, Cell};
use crate::render::canvas::{Edge, corners_of};
use crate::render::{Canvas, Colour, Place, Rect, Vec2, vec2};

/// How much of the texture a skin may take, in pixels. The pictures of a larger one are shrunk.
const ROOM: f32 = 400_000.0;
/// What is this many times as wide as high is a bar, and fills its lane.
const BAR: f32 = 1.5;

/// Each from the best to the last resort.
const TAP: &[Part] = &[Part::Note, Part::Arrow];
const HOLD: &[Part] = &[Part::HoldHead, Part::Note, Part::Arrow];
const ROLL: &[Part] = &[Part::RollHead, Part::HoldHead, Part::Note, Part::Arrow];
const PRESSED_TARGET: &[Part] =
    &[Part::PressedOsuKey, Part::PressedTarget, Part::OsuKey, Part::Target, Part::ArrowTarget];
const TARGET: &[Part] = &[Part::OsuKey, Part::Target, Part::ArrowTarget];

#[derive(Default)]
pub struct OwnSkin {
    pictures: Option<Rc<Pictures>>,
    /// The number of lanes that `cells` are for.
    lanes: Option<Lane>,
    cells: Vec<Option<Cell>>,
}

impl OwnSkin {
    pub fn wear(&mut self, pictures: Option<&Rc<Pictures>>) {
        if self.pictures.as_ref().map(Rc::as_ptr) != pictures.map(Rc::as_ptr) {
            *self = Self { pictures: pictures.cloned(), ..Self::default() };
        }
    }

    pub(in crate::render) fn forget_cells(&mut self) {
        self.lanes = None;
    }
}

/// All at once, so that none is set up in the middle of a round.
fn cells_for(pictures: &Pictures, lanes: Lane, atlas: &mut Atlas) -> Vec<Option<Cell>> {
    let needed = pictures.needed_for(lanes).into_iter().enumerate();
    let needed = Vec::from_iter(needed.map(|(number, is_needed)| is_needed.then(|| pictures.get(number))));
    let pixels: usize = needed.iter().flatten().map(|picture| picture.pixels.len()).sum();
    let scale = (ROOM / pixels.max(1) as f32).sqrt().min(1.0);
    let cells = needed.into_iter().map(|picture| {
        let shrunk = picture?.shrunk(picture?.size.map(|side| (scale * side as f32).ceil() as usize));
        let size = shrunk.size.map(|side| side as u16);
        atlas.add_picture(&Picture { canvas: size, size, ..Picture::default() }, shrunk.pixels, false)
    });
    cells.collect()
}

#[derive(Clone, Copy)]
struct Own {
    part: Part,
    cell: Cell,
    takes_colour: bool,
}

impl Own {
    fn is_a_bar(&self) -> bool {
        self.cell.canvas.x > BAR * self.cell.canvas.y
    }

    /// `colour` is what one of ours would have.
    fn colour(&self, colour: Colour, is_spent: bool) -> Colour {
        match () {
            () if is_spent => SPENT,
            () if self.takes_colour => colour,
            () => Colour::WHITE,
        }
    }

    fn draw(&self, canvas: &mut Canvas, at: Vec2, size: Vec2, turn: f32, colour: Colour) {
        let whole = self.cell.canvas;
        canvas.place_cell(&self.cell, Place { at, pivot: whole / 2.0, scale: size / whole, turn }, colour);
    }
}

impl Painter {
    fn own(&self, canvas: &mut Canvas, parts: &[Part], lane: Lane, division: Division) -> Option<Own> {
        let OwnSkin { pictures, lanes, cells } = &mut canvas.own_skin;
        let pictures = pictures.as_deref().filter(|_| self.skin.is_own)?;
        if lanes.replace(self.lanes) != Some(self.lanes) {
            *cells = cells_for(pictures, self.lanes, &mut canvas.atlas);
        }
        let wearer = Wearer { lane, lanes: self.lanes, division, by_snap: self.skin.by_snap };
        parts.iter().find_map(|&part| {
            let (number, takes_colour) = pictures.find(part, wearer)?;
            Some(Own { part, cell: cells[number]?, takes_colour })
        })
    }

    fn size_of(&self, own: &Own) -> Vec2 {
        let whole = own.cell.canvas;
        whole * if own.is_a_bar() { self.bar_size().x / whole.x } else { self.size / whole.max_element() }
    }

    /// All of a lane's parts are as wide as its tap, if there is one.
    fn size_in(&self, canvas: &mut Canvas, lane: Lane, own: &Own) -> Vec2 {
        let tap = self.own(canvas, TAP, lane, Division::default());
        own.cell.canvas * self.size_of(tap.as_ref().unwrap_or(own)).x / own.cell.canvas.x
    }

    pub(super) fn own_shape(&self, canvas: &mut Canvas, lane: Lane) -> Option<Shape> {
        Some(match self.own(canvas, TAP, lane, Division::default())? {
            tap if tap.part == Part::Arrow => Shape::Arrows,
            tap if tap.is_a_bar() => Shape::Bars,
            _ => Shape::Circles,
        })
    }

    /// `None` for an arrow in a lane that has no direction.
    fn turn_of(&self, own: &Own, lane: Lane) -> Option<f32> {
        let is_arrow = matches!(own.part, Part::Arrow | Part::ArrowTarget);
        if is_arrow { Pointing::of(lane, self.lanes).turn() } else { Some(0.0) }
    }

    /// Gives the part that it has drawn.
    pub(super) fn own_head(&self, canvas: &mut Canvas, note: &Figure, swell: f32) -> Option<Part> {
        let parts = match note.kind {
            Kind::Tap => TAP,
            Kind::Hold => HOLD,
            Kind::Roll => ROLL,
            Kind::Slide { .. } | Kind::Return { .. } => &[Part::Note],
        };
        let own = self.own(canvas, parts, note.lane, note.division)?;
        let (turn, colour) =
            (self.turn_of(&own, note.lane)?, own.colour(self.colour(note.lane, note), note.spent));
        let size = self.size_in(canvas, note.lane, &own);
        own.draw(canvas, note.path[0], swell * size, turn, colour);
        Some(own.part)
    }

    /// A body is as wide as its note, and is stretched from the head to the end.
    pub(super) fn own_sustain(
        &self,
        canvas: &mut Canvas,
        note: &Figure,
        rows: &Range<f32>,
        colour: Colour,
    ) -> Option<()> {
        let (body, ends): (_, &[Part]) = match note.kind {
            Kind::Roll => (Part::RollBody, &[Part::RollEnd]),
            _ => (Part::HoldBody, &[Part::HoldEnd, Part::OsuTail]),
        };
        let [body, end, head] =
            [&[body][..], ends, HOLD].map(|parts| self.own(canvas, parts, note.lane, note.division));
        let (body, width) = (body?, head.map_or(self.size, |head| self.size_in(canvas, note.lane, &head).x));
        let ([at, _, tip], length) = (note.path, (rows.end - rows.start).max(1e-3));
        let [top, bottom] = [rows.start, rows.end].map(|y| y.clamp(self.band.y, self.band.bottom()));
        let all = body.cell.texels(width / body.cell.canvas.x * canvas.surface.density);
        let texels = Rect {
            y: all.y + all.h * (top - rows.start) / length,
            h: all.h * (bottom - top) / length,
            ..all
        };
        let area = Rect::new(at.x - width / 2.0, top, width, bottom - top);
        canvas.quad(corners_of(area), texels, [body.colour(colour, note.spent).bytes(); 2], Edge::PLAIN);
        if let Some(end) = end {
            let is_flipped = self.mirrored ^ (tip.y > at.y) ^ (end.part == Part::OsuTail);
            let size =
                end.cell.canvas * width / end.cell.canvas.x * vec2(1.0, if is_flipped { -1.0 } else { 1.0 });
            end.draw(canvas, tip, size, 0.0, end.colour(colour, note.spent));
        }
        Some(())
    }

    pub(super) fn own_mine(&self, canvas: &mut Canvas, at: Vec2, colour: Colour) -> Option<()> {
        let lane = (((at.x - self.band.x) / self.lane_width()) as Lane).min(self.lanes - 1);
        let own = self.own(canvas, &[Part::Mine], lane, Division::default())?;
        own.draw(canvas, at, self.size_of(&own), 0.0, colour);
        Some(())
    }

    pub(super) fn own_target(
        &self,
        canvas: &mut Canvas,
        lane: Lane,
        centre: Vec2,
        is_down: bool,
        colour: Colour,
    ) -> Option<()> {
        let own =
            self.own(canvas, if is_down { PRESSED_TARGET } else { TARGET }, lane, Division::default())?;
        let is_key = matches!(own.part, Part::OsuKey | Part::PressedOsuKey);
        let note = self.own(canvas, TAP, lane, Division::default()).filter(|_| is_key);
        let size = self.size_of(&note.unwrap_or(own)) * if is_down { 0.92 } else { 1.0 };
        own.draw(canvas, centre, size, self.turn_of(&own, lane)?, own.colour(colour, false));
        Some(())
    }
}
