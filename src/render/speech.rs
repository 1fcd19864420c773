//! A speech bubble that hangs from the middle cat.

use super::{Canvas, Rect, Style, inset, theme, vec2};

const MAX_LINES: usize = 5;

pub fn draw(canvas: &mut Canvas, stage: Rect, name: &str, text: &str) {
    let column = canvas.screen.column(if canvas.screen.is_short() { 540.0 } else { 420.0 });
    let style = Style::new(theme::BODY + 2.0, theme::INK).within(column.w - 2.0 * theme::GAP);
    let area = Rect {
        y: stage.bottom() + 12.0,
        h: canvas.paragraph_height(text, style, MAX_LINES) + 26.0,
        ..column
    };
    let tip = vec2(area.center().x, stage.bottom() - 6.0);
    canvas.rounded(inset(area, -2.0), theme::CORNER + 2.0, theme::INK);
    let tail = [tip, tip, tip + vec2(14.0, 20.0), tip + vec2(-14.0, 20.0)];
    canvas.polygon(tail, theme::CREAM, theme::CREAM);
    canvas.rounded(area, theme::CORNER, theme::CREAM);
    canvas.paragraph(text, vec2(area.center().x, area.y + 25.0), style, MAX_LINES);

    let width = canvas.text_width(name, theme::BODY - 1.0).min(0.4 * area.w - 20.0);
    let tag = Rect::new(area.x + theme::GAP, area.y - 11.0, width + 20.0, 22.0);
    canvas.rounded(tag, 11.0, theme::GOLD);
    canvas.text(&name, tag.center(), Style::new(theme::BODY - 1.0, theme::INK).within(width + 1.0));
}
