//! A text as a QR code, for a phone to read off the screen.

use qrcodegen::{QrCode, QrCodeEcc};

use super::{Canvas, Colour, Rect, theme};

/// The light margin that a reader needs, in modules.
const QUIET_ZONE: i32 = 4;

/// Keep one in the screen's state: it encodes again only when the text changes.
#[derive(Default)]
pub struct Qr {
    text: String,
    /// In modules, with the quiet zone. 0 for a text that is too long for any code.
    side: i32,
    /// The dark modules, joined into as few rectangles as a pass down the rows finds.
    blocks: Vec<Rect>,
}

impl Qr {
    fn of(text: &str) -> Self {
        let mut qr = Self { text: text.into(), ..Self::default() };
        let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else { return qr };
        qr.side = code.size() + 2 * QUIET_ZONE;
        for y in 0..code.size() {
            let is_dark = |x| code.get_module(x, y);
            for x in (0..code.size()).filter(|&x| is_dark(x) && !is_dark(x - 1)) {
                let length = (x..).take_while(|&x| is_dark(x)).count();
                let run = Rect::new((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32, length as f32, 1.0);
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
