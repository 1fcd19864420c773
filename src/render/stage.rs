//! The stage: the rooftop, the three cats and their crowd.

use std::f32::consts::PI;

use super::{Canvas, Colour, Place, Rect, Vec2, pulse, scatter, theme, vec2};
use crate::art::sprite::*;

pub const CATS: usize = 3;
const BACKDROP_SIZE: Vec2 = vec2(1536.0, 384.0);
const CAT_SPACING: f32 = 232.0;
const BAND_WIDTH: f32 = 760.0;
const FEET: Vec2 = vec2(144.0, 282.0);
const NECK: Vec2 = vec2(144.0, 176.0);
const TAIL_ROOT: Vec2 = vec2(180.0, 262.0);
const SKY: [Colour; 2] = [Colour::hex(0x241a4d), Colour::hex(0x6b3f86)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Idle,
    Meow,
    Hiss,
}

#[derive(Clone, Debug, Default)]
pub struct Stage {
    /// Each cat's mood, and when it began in seconds.
    moods: [(Mood, f64); CATS],
}

impl Stage {
    pub fn react(&mut self, cat: usize, mood: Mood, seconds: f64) {
        self.moods[cat] = (mood, seconds);
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, seconds: f64, beat: f64) {
        let scale = (area.h / BACKDROP_SIZE.y).min(area.w / BAND_WIDTH);
        let foot = vec2(area.center().x, area.bottom());
        canvas.gradient(area, SKY[0], SKY[1]);
        let each_side = (area.w / (BACKDROP_SIZE.x * scale) / 2.0).round() as i32;
        for tile in -each_side..=each_side {
            let pivot = BACKDROP_SIZE * vec2(0.5 + tile as f32, 1.0);
            canvas.place(
                BACKDROP,
                Place { at: foot, pivot, scale: Vec2::splat(scale), turn: 0.0 },
                Colour::WHITE,
            );
        }
        for cat in 0..CATS {
            let feet = foot + vec2((cat as f32 - 1.0) * CAT_SPACING, -24.0) * scale;
            self.draw_cat(canvas, cat, feet, scale, seconds, beat);
        }
        canvas.fill(Rect::new(area.x, area.bottom() - 2.0, area.w, 2.0), theme::SHADOW);
    }

    fn draw_cat(&self, canvas: &mut Canvas, cat: usize, feet: Vec2, scale: f32, seconds: f64, beat: f64) {
        let [tail, body, head] = [
            [CAT_A_TAIL, CAT_A_BODY, CAT_A_HEAD],
            [CAT_B_TAIL, CAT_B_BODY, CAT_B_HEAD],
            [CAT_C_TAIL, CAT_C_BODY, CAT_C_HEAD],
        ][cat];
        let (mood, since) = self.moods[cat];
        let blinking = (seconds + f64::from(scatter(cat as u32)) * 4.0) % 3.7 < 0.12;
        let face = match mood {
            Mood::Meow if seconds - since < 0.3 => FACE_SING,
            Mood::Hiss if seconds - since < 0.5 => FACE_HISS,
            _ if blinking => FACE_BLINK,
            _ => FACE_IDLE,
        };
        let sway = ((beat % 2.0) as f32 * PI).sin();
        let part = |pivot: Vec2, drop: f32, turn: f32| Place {
            at: feet + (pivot - FEET + vec2(0.0, drop)) * scale,
            pivot,
            scale: Vec2::splat(scale),
            turn,
        };
        canvas.place(tail, part(TAIL_ROOT, 0.0, 0.12 * sway), Colour::WHITE);
        canvas.place(body, part(FEET, 0.0, 0.0), Colour::WHITE);
        for sprite in [head, face] {
            canvas.place(sprite, part(NECK, 8.0 * pulse(beat), 0.06 * sway), Colour::WHITE);
        }
    }
}
