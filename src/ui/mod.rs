//! Widgets that work alike by touch, mouse and keyboard.

mod menu;
mod scroll;

pub use menu::{Button, Menu, draw_button, row_or_column};
pub use scroll::Scroll;

use crate::render::{Canvas, Style, Vec2, theme};

/// A line of text on a pill. It asks for no answer.
pub fn notice(canvas: &mut Canvas, text: &str, centre: Vec2) {
    let width = (canvas.text_width(text, theme::SMALL) + 2.0 * theme::GAP).min(canvas.screen.size.x);
    let pill = crate::render::Rect::new(centre.x - width / 2.0, centre.y - 11.0, width, 22.0);
    canvas.rounded(pill, 11.0, theme::SHADOW.faded(0.85));
    canvas.text(&text, centre, Style::new(theme::SMALL, theme::GOLD).within(width));
}
