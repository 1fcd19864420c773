//! Takes the outlines and the kerning out of a TrueType font.

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::Result;
use crate::art::font::{Letter, UNITS};

/// The font's box for what it lacks is stored as this character.
const MISSING: char = '\0';

pub fn letters(file: &[u8]) -> Result<Vec<Letter>> {
    let face = Face::parse(file, 0).map_err(|error| error.to_string())?;
    let scale = UNITS / f32::from(face.units_per_em());
    let glyphs = (' '..='\u{7fff}').filter_map(|character| Some((character, face.glyph_index(character)?)));
    let letter = |(character, id): (char, GlyphId)| {
        let mut outline = Outline { scale, pen: [0.0; 2], contours: Vec::new() };
        face.outline_glyph(id, &mut outline);
        let before = |next| face.glyph_index(next).and_then(|next| kerning(&face, id, next)).unwrap_or(0);
        let kerning: Vec<i16> =
            (' '..='~').map(|next| (f32::from(before(next)) * scale).round() as i16).collect();
        Letter {
            character,
            advance: (f32::from(face.glyph_hor_advance(id).unwrap_or(0)) * scale).round() as i16,
            contours: outline.contours,
            kerning: if kerning.iter().any(|&change| change != 0) { kerning } else { Vec::new() },
        }
    };
    Ok([(MISSING, GlyphId(0))].into_iter().chain(glyphs).map(letter).collect())
}

fn kerning(face: &Face, left: GlyphId, right: GlyphId) -> Option<i16> {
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

struct Outline {
    scale: f32,
    pen: [f32; 2],
    contours: Vec<Vec<[i16; 2]>>,
}

impl Outline {
    fn add(&mut self, x: f32, y: f32) {
        self.pen = [x, y];
        if let Some(contour) = self.contours.last_mut() {
            contour.push([x, -y].map(|units| (units * self.scale).round() as i16));
        }
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.contours.push(Vec::new());
        self.add(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.quad_to(self.pen[0], self.pen[1], x, y);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.add(control_x, control_y);
        self.add(x, y);
    }

    /// TrueType has no cubic curves. Another kind of font gets the nearest quadratic.
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.quad_to(
            0.75 * (x1 + x2) - 0.25 * (self.pen[0] + x),
            0.75 * (y1 + y2) - 0.25 * (self.pen[1] + y),
            x,
            y,
        );
    }

    /// TrueType outlines draw their own closing line.
    fn close(&mut self) {}
}
