//! One dressed cat. Its parts move by their joints, and what it wears rides the offset table.

use crate::art::band::{Cosmetic, Member};
use crate::art::catalogue::{ANIMATIONS, Breed, FRAMES, Motion, Slot};
use crate::art::pose::{Animation, FEET, Joint, Part, Pose, between};
use crate::art::{Dye, Sprite};
use crate::render::{Canvas, Colour, Place, Vec2, cycle, scatter, vec2, wave};

/// A cosmetic's canvas reaches this far above the cat's.
const HAT_ROOM: f32 = 96.0;
/// Raised by more degrees than this, or at an instrument, a paw is in front of all else.
const RAISED_PAW: f32 = 45.0;
const PARTICLES: u32 = 6;

/// A moment of an animation.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    pub(super) pose: Pose,
    offset: [f32; 2],
    pub eyes: Option<Sprite>,
    pub mouth: Sprite,
    /// Of the whole cat about its feet, in radians.
    pub(super) lean: f32,
    /// What moves with the left paw, and with the right.
    pub(super) held: [Option<Sprite>; 2],
    pub(super) tucks_paws: bool,
}

impl Stance {
    /// `progress` runs from 0 to 1. After its last frame, any animation leads to the first one.
    pub fn of(breed: &Breed, animation: Animation, progress: f32) -> Self {
        let frames = &ANIMATIONS[animation as usize];
        let position = progress * frames.len() as f32;
        let [from, to] = [0, 1].map(|ahead| frames.start + (position as usize + ahead) % frames.len());
        let offset = |frame: usize| breed.offsets[frame].map(f32::from);
        Self {
            pose: FRAMES[from].pose.towards(&FRAMES[to].pose, position.fract()),
            offset: between(offset(from), offset(to), position.fract()),
            eyes: FRAMES[from].eyes,
            mouth: FRAMES[from].mouth,
            lean: 0.0,
            held: [None; 2],
            tucks_paws: false,
        }
    }

    /// Shifts the head with all that it wears.
    pub(super) fn nod(&mut self, across: f32, down: f32) {
        for shift in [&mut self.pose.head, &mut self.offset] {
            *shift = [shift[0] + across, shift[1] + down];
        }
    }
}

pub struct Figure<'a> {
    pub member: &'a Member,
    pub stance: Stance,
    pub prop: Option<Sprite>,
    pub feet: Vec2,
    /// Points to one of the cat's pixels.
    pub scale: f32,
    /// Of the cat, and not of what it wears.
    pub tint: Colour,
}

impl Figure<'_> {
    pub fn draw(&self, canvas: &mut Canvas, seconds: f64) {
        let Stance { pose, eyes, mouth, held, .. } = self.stance;
        let undyed = |canvas: &mut Canvas, sprite, part| {
            canvas.place(sprite, &Dye::NONE, self.place(pose.joint(part), 0.0), self.tint);
        };
        let paws = |canvas: &mut Canvas, in_front: bool| {
            for (part, turn, held) in
                [(Part::LeftPaw, pose.paw, held[0]), (Part::RightPaw, pose.right_paw, held[1])]
            {
                let is_in_front = self.prop.is_some() || held.is_some() || turn.abs() > RAISED_PAW;
                if in_front == is_in_front && !self.stance.tucks_paws {
                    if let Some(held) = held {
                        undyed(canvas, held, part);
                    }
                    self.parts(canvas, &[part]);
                }
            }
        };
        self.effect(canvas, seconds, false);
        self.parts(canvas, &[Part::Tail, Part::Body]);
        paws(canvas, false);
        self.wear(canvas, Slot::Neck);
        if let Some(prop) = self.prop {
            undyed(canvas, prop, Part::Body);
        }
        self.parts(canvas, &[Part::LeftEar, Part::RightEar, Part::Head]);
        match eyes {
            Some(eyes) => undyed(canvas, eyes, Part::Eyes),
            None => self.parts(canvas, &[Part::Eyes]),
        }
        undyed(canvas, mouth, Part::Head);
        self.wear(canvas, Slot::Face);
        self.wear(canvas, Slot::Head);
        paws(canvas, true);
        self.effect(canvas, seconds, true);
    }

    /// `above` is how far the sprite's canvas starts above the cat's.
    fn place(&self, joint: Joint, above: f32) -> Place {
        // Spelled out, as `Canvas::quad` is. A lean is small enough to stand for its own sine.
        let (Joint { pivot, stretch, shift, radians }, lean, scale) = (joint, self.stance.lean, self.scale);
        let (x, y) = (pivot[0] + shift[0] - FEET[0], pivot[1] + shift[1] - FEET[1]);
        Place {
            at: vec2(self.feet.x + (x - lean * y) * scale, self.feet.y + (y + lean * x) * scale),
            pivot: vec2(pivot[0], pivot[1] + above),
            scale: vec2(stretch[0] * scale, stretch[1] * scale),
            turn: radians + lean,
        }
    }

    fn parts(&self, canvas: &mut Canvas, parts: &[Part]) {
        let (page, dye) = (self.member.cat.breed.page, self.member.cat.dye());
        for &part in parts {
            let place = self.place(self.stance.pose.joint(part), 0.0);
            canvas.place(page.sprite(part as u16), &dye, place, self.tint);
        }
    }

    fn wear(&self, canvas: &mut Canvas, slot: Slot) {
        let Some(cosmetic) = self.member.worn[slot as usize] else { return };
        // Breeds differ in how tall the head is, but all have the face and neck in the same place.
        let rest = if slot == Slot::Head { [0; 2] } else { self.member.cat.breed.rest_offset };
        let shift = [0, 1].map(|axis| self.stance.offset[axis] - f32::from(rest[axis]));
        let place = self.place(Joint::shifted(shift), HAT_ROOM);
        canvas.place(cosmetic.design.page.sprite(0), &cosmetic.dye(), place, Colour::WHITE);
    }

    fn effect(&self, canvas: &mut Canvas, seconds: f64, in_front: bool) {
        let Some(cosmetic @ Cosmetic { design, .. }) = self.member.worn[Slot::Effect as usize] else {
            return;
        };
        for index in 0..PARTICLES {
            let particle = Particle::of(design.motion.unwrap_or(Motion::Twinkle), index, seconds);
            if particle.in_front == in_front {
                let scale = Vec2::splat(particle.size * self.scale);
                let place = Place {
                    at: self.feet + particle.at * self.scale,
                    pivot: Vec2::splat(32.0),
                    scale,
                    turn: particle.turn,
                };
                canvas.place(design.page.sprite(0), &cosmetic.dye(), place, Colour::WHITE);
            }
        }
    }
}

struct Particle {
    /// From the cat's feet.
    at: Vec2,
    size: f32,
    turn: f32,
    in_front: bool,
}

impl Particle {
    /// They keep to the cat's sides, or circle it below the chin, so that the face stays clear.
    fn of(motion: Motion, index: u32, seconds: f64) -> Self {
        let phase = (cycle(seconds, 3.2, 0) + index as f32 / PARTICLES as f32).fract();
        let side = if index.is_multiple_of(2) { -1.0 } else { 1.0 };
        let beside = side * (104.0 + 22.0 * scatter(index));
        let (sway, swell) = (wave(2.0 * phase + scatter(index)), (2.5 * wave(phase / 2.0)).min(1.0));
        let (at, size, in_front) = match motion {
            Motion::Rise => (vec2(beside + 9.0 * sway, -30.0 - 260.0 * phase), swell, true),
            Motion::Fall => (vec2(beside + 9.0 * sway, -300.0 + 280.0 * phase), swell, true),
            Motion::Orbit => {
                let depth = wave(phase + 0.25);
                (vec2(122.0 * wave(phase), -80.0 + 36.0 * depth), 0.85 + 0.15 * depth, depth > 0.0)
            }
            Motion::Twinkle => (vec2(beside, -60.0 - 42.0 * index as f32), wave(phase / 2.0), true),
        };
        Self { at, size: 0.75 * size, turn: 0.25 * sway, in_front }
    }
}
