//! The transition into a screen: a row of cats' legs that cover it and draw back.

use super::{Canvas, Rect, Vec2, ease_out, scatter, theme, vec2};
use crate::art::sprite;

pub const SECONDS: f32 = 0.42;
const LEG_WIDTH: f32 = 120.0;

/// `progress` runs from 0, when all of `area` is covered, to 1.
pub fn draw(canvas: &mut Canvas, area: Rect, progress: f32) {
    if progress >= 1.0 || canvas.comfort.calm {
        return;
    }
    let legs = (area.w / LEG_WIDTH).round().clamp(1.0, 24.0);
    let width = area.w / legs;
    canvas.clip(Some(area));
    for leg in 0..legs as u32 {
        let gone = 1.0 - ease_out(1.0 - (1.4 * progress - 0.4 * scatter(leg)).max(0.0).sqrt());
        let (left, top) = (area.x + leg as f32 * width, area.y - width / 2.0 + gone * (area.h + width));
        let fur = if leg.is_multiple_of(2) { theme::LANE } else { theme::PANEL };
        canvas.rounded(
            Rect::new(left - 1.0, top, width + 2.0, area.bottom() - top + 2.0 * width),
            width / 2.0,
            fur,
        );
        canvas.turned(
            sprite::PAW,
            vec2(left, top) + width / 2.0,
            Vec2::splat(0.62 * width),
            0.0,
            theme::PINK,
        );
    }
    canvas.clip(None);
}
