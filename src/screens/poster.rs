//! How a show that the player is invited to is shown: its facts, and its band with their names.

use super::Frame;
use crate::art::band::SEATS;
use crate::library::Summary;
use crate::render::hud::{Clock, Level};
use crate::render::{Canvas, Rect, Style, stage, theme, vec2};
use crate::words;

pub fn facts_of(Summary { difficulty, level, notes, seconds, .. }: &Summary) -> String {
    let facts = words::songs::show_facts(Level(*level), *notes as usize, Clock(*seconds as i32));
    if difficulty.is_empty() { facts } else { format!("{difficulty} · {facts}") }
}

/// The stage, with a tag for each cat's name if they are `named`.
pub fn draw_guests(canvas: &mut Canvas, area: Rect, frame: &Frame, named: bool) {
    frame.services.stage.draw(canvas, area, frame.menu_beat());
    let room = (stage::feet(area, 1).x - stage::feet(area, 0).x - 22.0).min(90.0);
    for seat in (0..SEATS).filter(|_| named) {
        let (name, style) =
            (frame.services.lineup().name(seat), Style::new(theme::BODY - 1.0, theme::INK).within(room));
        let (at, width) = (
            vec2(stage::feet(area, seat).x, area.h - 2.0),
            canvas.text_width(name, style.size).min(room) + 18.0,
        );
        canvas.rounded(Rect::new(at.x - width / 2.0, at.y - 11.0, width, 22.0), 11.0, theme::GOLD);
        canvas.text(&name, at, style);
    }
}
