//! Glyphs as distance fields, made from a font's outlines on first use. One size serves every DPI.

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::atlas::{Atlas, Pixel};
use super::{Rect, Vec2, vec2};

/// Texels to the em.
pub const EM: f32 = 44.0;
/// How many texels a field reaches on each side of an outline.
pub const SPREAD: f32 = 7.0;
/// Outlines are cut into straight pieces no longer than this many texels.
const PIECE: f32 = 2.0;

/// `inside` is the distance to the outline in texels, negative outside it.
pub fn field_pixel(inside: f32) -> Pixel {
    [((0.5 + inside / (2.0 * SPREAD)) * 255.0).round() as u8; 4]
}

/// Lengths are in ems.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub advance: f32,
    /// From the pen on the baseline, and where that is in the texture.
    pub picture: Option<(Rect, Rect)>,
}

#[derive(Default)]
pub struct Glyphs {
    faces: Vec<Face<'static>>,
    /// Sorted. `None` is a character that no font has.
    made: Vec<(char, Option<Glyph>)>,
    missing: Option<Glyph>,
    /// Between pairs of ASCII characters, once looked up.
    kerning: Vec<Option<i16>>,
}

impl Glyphs {
    pub fn add_font(&mut self, bytes: &'static [u8]) {
        self.faces.extend(Face::parse(bytes, 0));
        self.made.retain(|(_, glyph)| glyph.is_some());
        self.kerning.resize(128 * 128, None);
    }

    pub fn get(&mut self, character: char, atlas: &mut Atlas) -> Glyph {
        let place = self.made.binary_search_by_key(&character, |(made, _)| *made).unwrap_or_else(|place| {
            let glyph =
                self.faces.iter().find_map(|face| Some(make(face, face.glyph_index(character)?, atlas)));
            self.made.insert(place, (character, glyph));
            place
        });
        self.made[place]
            .1
            .unwrap_or_else(|| *self.missing.get_or_insert_with(|| make(&self.faces[0], GlyphId(0), atlas)))
    }

    pub fn kerning(&mut self, left: char, right: char) -> f32 {
        if !left.is_ascii() || !right.is_ascii() {
            return 0.0;
        }
        let face = &self.faces[0];
        let units = self.kerning[left as usize * 128 + right as usize]
            .get_or_insert_with(|| kern(face, left, right).unwrap_or(0));
        f32::from(*units) / f32::from(face.units_per_em())
    }
}

fn kern(face: &Face, left: char, right: char) -> Option<i16> {
    let (left, right) = (face.glyph_index(left)?, face.glyph_index(right)?);
    let mut subtables =
        face.tables().gpos?.lookups.into_iter().flat_map(|lookup| lookup.subtables.into_iter());
    let (adjustment, _) = subtables.find_map(|subtable| match subtable {
        PositioningSubtable::Pair(PairAdjustment::Format1 { coverage, sets }) => {
            sets.get(coverage.get(left)?)?.get(right)
        }
        PositioningSubtable::Pair(PairAdjustment::Format2 { coverage, classes, matrix })
            if coverage.contains(left) =>
        {
            matrix.get((classes.0.get(left), classes.1.get(right)))
        }
        _ => None,
    })?;
    Some(adjustment.x_advance)
}

fn make(face: &Face, id: GlyphId, atlas: &mut Atlas) -> Glyph {
    let per_unit = 1.0 / f32::from(face.units_per_em());
    let mut outline = Outline { scale: vec2(1.0, -1.0) * EM * per_unit, pen: Vec2::ZERO, pieces: Vec::new() };
    let picture = face.outline_glyph(id, &mut outline).and_then(|bounds| {
        let corner = (vec2(bounds.x_min.into(), bounds.y_max.into()) * outline.scale - SPREAD).floor();
        let size = (vec2(bounds.x_max.into(), bounds.y_min.into()) * outline.scale + SPREAD).ceil() - corner;
        outline.pieces.as_flattened_mut().iter_mut().for_each(|point| *point -= corner);
        let texels = atlas.add(size.x as usize, field(&outline.pieces, size.x as usize, size.y as usize))?;
        Some((Rect::new(corner.x / EM, corner.y / EM, size.x / EM, size.y / EM), texels))
    });
    Glyph { advance: f32::from(face.glyph_hor_advance(id).unwrap_or(0)) * per_unit, picture }
}

fn field(pieces: &[[Vec2; 2]], width: usize, height: usize) -> Vec<Pixel> {
    // Where a row crosses each piece, and in which direction.
    let crossings = |y: f32| {
        let crossed = pieces.iter().filter(move |[a, b]| (a.y <= y) != (b.y <= y));
        crossed
            .map(move |[a, b]| (a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y), if a.y < b.y { 1 } else { -1 }))
    };
    let winding = |crossings: &mut dyn Iterator<Item = (f32, i32)>, x: f32| {
        crossings.filter(|(at, _)| *at < x).map(|(_, direction)| direction).sum::<i32>()
    };
    let mut squared = vec![SPREAD * SPREAD; width * height];
    for &[a, b] in pieces {
        // Where strokes overlap, a piece lies inside the glyph and is no edge of it.
        let beside = [0.1, -0.1].map(|side| (a + b) / 2.0 + (b - a).normalize_or_zero().perp() * side);
        if beside.iter().all(|point| winding(&mut crossings(point.y), point.x) != 0) {
            continue;
        }
        let (low, high) = (a.min(b) - SPREAD, a.max(b) + SPREAD);
        let (along_x, along_y) = (b.x - a.x, b.y - a.y);
        let inverse_length = 1.0 / (along_x * along_x + along_y * along_y).max(1e-9);
        for y in low.y as usize..(high.y as usize + 1).min(height) {
            for x in low.x as usize..(high.x as usize + 1).min(width) {
                let (to_x, to_y) = (x as f32 + 0.5 - a.x, y as f32 + 0.5 - a.y);
                let share = ((to_x * along_x + to_y * along_y) * inverse_length).clamp(0.0, 1.0);
                let (off_x, off_y) = (to_x - share * along_x, to_y - share * along_y);
                squared[y * width + x] = squared[y * width + x].min(off_x * off_x + off_y * off_y);
            }
        }
    }
    let mut pixels = Vec::with_capacity(squared.len());
    for (y, row) in squared.chunks(width).enumerate() {
        let crossed: Vec<(f32, i32)> = crossings(y as f32 + 0.5).collect();
        for (x, squared) in row.iter().enumerate() {
            let inside = winding(&mut crossed.iter().copied(), x as f32 + 0.5) != 0;
            pixels.push(field_pixel(if inside { squared.sqrt() } else { -squared.sqrt() }));
        }
    }
    pixels
}

struct Outline {
    scale: Vec2,
    pen: Vec2,
    pieces: Vec<[Vec2; 2]>,
}

impl Outline {
    /// A cubic curve through points in font units.
    fn curve(&mut self, b: Vec2, c: Vec2, d: Vec2) {
        let a = std::mem::replace(&mut self.pen, d);
        let [a, b, c, d] = [a, b, c, d].map(|point| point * self.scale);
        let count = ((a.distance(b) + b.distance(c) + c.distance(d)) / PIECE).ceil().max(1.0);
        let at = |piece: u32| {
            let (t, u) = (piece as f32 / count, 1.0 - piece as f32 / count);
            a * (u * u * u) + b * (3.0 * u * u * t) + c * (3.0 * u * t * t) + d * (t * t * t)
        };
        self.pieces.extend((0..count as u32).map(|piece| [at(piece), at(piece + 1)]));
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.pen = vec2(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.quad_to(self.pen.x.midpoint(x), self.pen.y.midpoint(y), x, y);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let (control, end) = (vec2(control_x, control_y), vec2(x, y));
        self.curve(control.lerp(self.pen, 1.0 / 3.0), control.lerp(end, 1.0 / 3.0), end);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.curve(vec2(x1, y1), vec2(x2, y2), vec2(x, y));
    }

    /// TrueType outlines draw their own closing line.
    fn close(&mut self) {}
}
