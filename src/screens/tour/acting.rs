//! Stages a scene: who speaks steps forward, and the others keep the face of their last line.

use std::f32::consts::PI;

use super::script::{Line, Speaker};
use crate::art::band::{Band, Member, SEATS};
use crate::art::sprite;
use crate::progress::Posture;
use crate::progress::tour::Throne;
use crate::render::stage::actor::{Actor, Face};
use crate::render::stage::rival;
use crate::render::{Canvas, Colour, Rect, ease_out, map, vec2};

const STEP_SECONDS: f64 = 0.3;
const TURN_SECONDS: f64 = 3.0;
const LETTERS_A_SECOND: f64 = 70.0;
const OUT_OF_THE_LIGHT: Colour = Colour::hex(0xc4bcdc);
/// Where each stands while it listens, from -1 to 1: the band by seat, and then the rival.
const MARKS: [f32; SEATS + 1] = [0.04, -0.36, -0.76, 0.66];

pub struct Acting<'a> {
    /// So far. The last is being said.
    pub lines: &'a [Line],
    /// For how many seconds.
    pub age: f64,
    pub band: &'a Band,
    /// `None` while the rival is off the stage.
    pub rival: Option<&'a Member>,
    pub rivals_posture: Posture,
    pub throne: Option<Throne>,
}

fn speaker_of(actor: usize) -> Speaker {
    if actor < SEATS { Speaker::Seat(actor) } else { Speaker::Rival }
}

impl Acting<'_> {
    pub fn draw(&self, canvas: &mut Canvas, stage: Rect, seconds: f64) {
        let Some(line) = self.lines.last() else { return };
        let reach = (stage.w / 2.0).min(0.95 * stage.h);
        if self.lines.iter().any(|line| line.speaker == Speaker::BoxAdrift) {
            let turned =
                if line.speaker == Speaker::BoxAdrift { (self.age / TURN_SECONDS).min(1.0) } else { 1.0 };
            let (at, size) = (vec2(stage.center().x, 0.2 * stage.h), vec2(1.5, 1.0) * 0.3 * stage.h);
            canvas.turned(sprite::VAN, at, size, PI * turned as f32, Colour::WHITE);
        }
        if line.speaker == Speaker::BandInBox {
            let width = (1.7 * reach).min(stage.h) * (0.8 + 0.2 * ease_out((self.age / STEP_SECONDS) as f32));
            return map::van(
                canvas,
                self.band,
                vec2(stage.center().x, stage.bottom() - 24.0),
                width,
                false,
                seconds,
            );
        }
        let mut order = [1, 2, 0, SEATS];
        order.sort_by(|&a, &b| self.forward(a).total_cmp(&self.forward(b)));
        for actor in order {
            if let Some(member) = self.band.0.get(actor).or(self.rival) {
                self.draw_actor(canvas, stage, reach, actor, member, seconds);
            }
        }
    }

    /// From 0 to 1: how far an actor has stepped forward.
    fn forward(&self, actor: usize) -> f32 {
        let speaks = |ago| {
            f32::from(self.lines.iter().nth_back(ago).is_some_and(|line| line.speaker == speaker_of(actor)))
        };
        speaks(1) + (speaks(0) - speaks(1)) * ease_out((self.age / STEP_SECONDS) as f32)
    }

    /// `reach` is half the width that the cast stands in.
    fn draw_actor(
        &self,
        canvas: &mut Canvas,
        stage: Rect,
        reach: f32,
        actor: usize,
        member: &Member,
        seconds: f64,
    ) {
        let (forward, mark, middle) = (self.forward(actor), MARKS[actor], stage.center().x);
        let [back, front] = [(reach / 410.0).min(stage.h / 700.0), (reach / 225.0).min(stage.h / 480.0)];
        let listening = vec2(middle + mark * reach, stage.bottom() - 0.27 * stage.h);
        let speaking = vec2(middle + (0.6 * mark).clamp(-0.36, 0.4) * reach, stage.bottom() - 22.0);
        let (mut feet, scale) = (listening.lerp(speaking, forward), back + (front - back) * forward);
        let throne = self.throne.filter(|_| actor == SEATS);
        if throne.is_some() {
            feet.y -= rival::SEAT_DEPTH * rival::SEAT_SCALE * scale;
        }

        let latest = self.lines.iter().rfind(|line| line.speaker == speaker_of(actor));
        let is_narrated = self.lines.last().is_some_and(|line| line.speaker.is_narrator());
        let is_mid_line = latest.is_some_and(|line| self.age < line.words.len() as f64 / LETTERS_A_SECOND);
        let cat = Actor {
            face: latest.map_or(Face::Plain, |line| line.face),
            posture: if actor == SEATS { self.rivals_posture } else { Posture::Sit },
            is_talking: forward > 0.5 && is_mid_line,
            tint: OUT_OF_THE_LIGHT.mix(Colour::WHITE, if is_narrated { 1.0 } else { forward }),
            ..Actor::at(member, feet, scale)
        };
        if throne.is_some() {
            rival::seat(canvas, throne, cat.stand, cat.tint);
        }
        cat.draw(canvas, seconds, actor as u32);
        if throne == Some(Throne::Vacuum) {
            map::red_dot(canvas, feet + vec2(-92.0, -6.0) * scale, 9.0 * scale, seconds);
        }
    }
}
