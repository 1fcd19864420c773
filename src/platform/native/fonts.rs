//! Glyphs from the system's fonts, for characters that the game's own lacks.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont};
use fontdb::{Database, FaceInfo, Style};

use crate::art::font::Stencil;

const BOLD: u16 = 700;

pub fn stencils(characters: &[char]) -> Vec<Stencil> {
    static FONTS: LazyLock<Database> = LazyLock::new(|| {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        fonts
    });
    let mut faces: Vec<&FaceInfo> = FONTS.faces().collect();
    // The nearest to the game's own: upright, bold and without serifs.
    faces.sort_by_key(|face| {
        let has_serifs = ["Serif", "Mincho"].iter().any(|word| face.post_script_name.contains(word));
        (face.style != Style::Normal, has_serifs, face.monospaced, face.weight.0.abs_diff(BOLD))
    });
    let (mut missing, mut stencils) = (characters.to_vec(), Vec::new());
    for face in faces {
        if missing.is_empty() {
            break;
        }
        FONTS.with_face_data(face.id, |bytes, index| {
            let Ok(font) = FontRef::try_from_slice_and_index(bytes, index) else { return };
            missing.retain(|&character| cut(&font, character).map(|found| stencils.push(found)).is_none());
        });
    }
    stencils
}

fn cut(font: &FontRef, character: char) -> Option<Stencil> {
    let id = Some(font.glyph_id(character)).filter(|id| id.0 != 0)?;
    let scale = Stencil::EM * font.height_unscaled() / font.units_per_em()?;
    let mut coverage = vec![0; Stencil::SIDE * Stencil::SIDE];
    match font.outline_glyph(id.with_scale_and_position(scale, Stencil::PEN)) {
        Some(outline) => {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, covered| {
                let (x, y) =
                    ((corner.x as i64 + i64::from(x)) as usize, (corner.y as i64 + i64::from(y)) as usize);
                if x.max(y) < Stencil::SIDE {
                    coverage[y * Stencil::SIDE + x] = (255.0 * covered) as u8;
                }
            });
        }
        None if character.is_whitespace() => {}
        None => return None,
    }
    Some(Stencil { character, advance: font.as_scaled(scale).h_advance(id) / Stencil::EM, coverage })
}
