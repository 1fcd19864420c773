//! How the song of the day's twist changes a round's look.

use super::{Canvas, Colour, Layout, Rect, View, cycle, theme, vec2, wave};
use crate::art::sprite;
use crate::progress::Twist;

const FOG: Colour = Colour::hex(0xb8b0dc);
const SOFA: Colour = Colour::hex(0x8a62c8);

pub fn view(view: View, twist: Twist) -> View {
    match twist {
        Twist::Zoomies => View { fall_time: view.fall_time.scaled(0.55), ..view },
        Twist::Treacle => View { fall_time: view.fall_time.scaled(2.2), ..view },
        Twist::UpsideDown => View { upscroll: !view.upscroll, ..view },
        _ => view,
    }
}

/// Over the notes, for the twists that hide some of their way.
pub fn cover(canvas: &mut Canvas, layout: &Layout, twist: Twist, seconds: f64) {
    let (band, seconds) = (layout.band, canvas.lively(seconds));
    let way = layout.hit_y - band.y;
    canvas.clip(Some(band));
    match twist {
        Twist::Fog => {
            let edge = band.y + 0.48 * way;
            canvas.gradient(Rect { h: edge - band.y, ..band }, FOG.mix(theme::NIGHT, 0.5), FOG);
            for cloud in 0..5 {
                let across = 0.25 * cloud as f32 + 0.04 * wave(cycle(seconds, 7.0, cloud));
                let at = vec2(band.x + across * band.w, edge - 0.02 * way * (cloud % 2) as f32);
                canvas.turned(sprite::CLOUD, at, vec2(0.5 * band.w, 0.22 * way), 0.0, FOG);
            }
        }
        Twist::UnderTheSofa => {
            let bottom = layout.hit_y - 0.56 * layout.note_size;
            let sofa = Rect::new(band.x - 8.0, bottom - 0.26 * way, band.w + 16.0, 0.26 * way);
            canvas.fill(Rect { y: sofa.y - 3.0, h: sofa.h + 6.0, ..sofa }, theme::INK);
            canvas.gradient(sofa, SOFA.mix(theme::INK, 0.25), SOFA.mix(theme::INK, 0.5));
            for lane in 0..layout.lanes {
                let middle = layout.lane_x(lane);
                let cushion = Rect::new(
                    middle - 0.47 * layout.lane_width,
                    sofa.y + 5.0,
                    0.94 * layout.lane_width,
                    0.7 * sofa.h,
                );
                canvas.rounded(cushion, 0.25 * cushion.h, SOFA);
                canvas.disc(cushion.center(), 4.0, SOFA.mix(theme::INK, 0.5));
            }
        }
        _ => {}
    }
    canvas.clip(None);
}
