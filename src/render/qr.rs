//! A text as a QR code, for a phone to read off the screen.

use qrcodegen::{QrCode, QrCodeEcc};

use super::{Canvas, Colour, Rect, theme};

/// The light margin that a reader needs, in modules.
const QUIET_ZONE: i32 = 4;

/// Whether each is dark, by rows, with the quiet zone. Empty for a text that is too long for any code.
pub fn modules(text: &str) -> Vec<Vec<bool>> {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else { return Vec::new() };
    let span = -QUIET_ZONE..code.size() + QUIET_ZONE;
    span.clone().map(|y| span.clone().map(|x| code.get_module(x, y)).collect()).collect()
}

/// Keep one in the screen's state: it encodes again only when the text changes.
#[derive(Default)]
pub struct Qr {
    text: String,
    /// In modules.
    side: usize,
    /// The dark modules, joined into as few rectangles as a pass down the rows finds.
    blocks: Vec<Rect>,
}

impl Qr {
    fn of(text: &str) -> Self {
        let rows = modules(text);
        let mut qr = Self { text: text.into(), side: rows.len(), blocks: Vec::new() };
        for (y, row) in rows.iter().enumerate() {
            for x in (1..row.len()).filter(|&x| row[x] && !row[x - 1]) {
                let length = row[x..].iter().take_while(|&&is_dark| is_dark).count();
                let run = Rect::new(x as f32, y as f32, length as f32, 1.0);
                let is_above = |block: &Rect| (block.x, block.w, block.bottom()) == (run.x, run.w, run.y);
                match qr.blocks.iter().rposition(is_above) {
                    Some(above) => qr.blocks[above].h += 1.0,
                    None => qr.blocks.push(run),
                }
            }
        }
        qr
    }

    /// Draws a light card, the largest square in the middle of `area`, with the code on it in whole pixels.
    pub fn draw(&mut self, canvas: &mut Canvas, text: &str, area: Rect) {
        if self.text != text {
            *self = Self::of(text);
        }
        if self.side == 0 {
            return;
        }
        let (density, card, side) = (canvas.surface.density, area.size().min_element(), self.side as f32);
        let module = (card * density / side).floor().max(1.0) / density;
        let corner = area.center() - card / 2.0;
        canvas.rounded(Rect::new(corner.x, corner.y, card, card), 2.0 * module, Colour::WHITE);
        let origin = ((area.center() - module * side / 2.0) * density).round() / density;
        for block in &self.blocks {
            let (at, size) = (origin + block.point() * module, block.size() * module);
            canvas.fill(Rect::new(at.x, at.y, size.x, size.y), theme::SHADOW);
        }
    }
}
