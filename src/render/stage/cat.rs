//! One dressed cat. Its parts move by their joints, and what it wears rides the offset table.

use crate::art::band::{Cosmetic, Member};
use crate::art::catalogue::{ANIMATIONS, Breed, FRAMES, Motion, Slot};
use crate::art::pose::{Animation, FEET, Joint, Part, Pose, between};
use crate::art::{Dye, Sprite};
use crate::render::{Canvas, Colour, Place, Vec2, cycle, scatter, vec2, wave};

/// A cosmetic's canvas reaches this far above the cat's.
const HAT_ROOM: f32 = 96.0;
/// Raised by more degrees than this, the paw is in front of the face.
const RAISED_PAW: f32 = 45.0;
const PARTICLES: u32 = 6;

/// A moment of an animation.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    pose: Pose,
    offset: [f32; 2],
    pub eyes: Option<Sprite>,
    mouth: Sprite,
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
        let Stance { pose, eyes, mouth, .. } = self.stance;
        let undyed = |canvas: &mut Canvas, sprite, part| {
            canvas.place(sprite, &Dye::NONE, self.place(pose.joint(part), 0.0), self.tint);
        };
        let paw_is_raised = pose.paw.abs() > RAISED_PAW;
        self.effect(canvas, seconds, false);
        self.parts(canvas, &[Part::Tail, Part::Body]);
        if let Some(prop) = self.prop {
            undyed(canvas, prop, Part::Body);
        }
        self.parts(canvas, if paw_is_raised { &[] } else { &[Part::Paw] });
        self.wear(canvas, Slot::Neck);
        self.parts(canvas, &[Part::LeftEar, Part::RightEar, Part::Head]);
        match eyes {
            Some(eyes) => undyed(canvas, eyes, Part::Eyes),
            None => self.parts(canvas, &[Part::Eyes]),
        }
        undyed(canvas, mouth, Part::Head);
        self.wear(canvas, Slot::Face);
        self.wear(canvas, Slot::Head);
        self.parts(canvas, if paw_is_raised { &[Part::Paw] } else { &[] });
        self.effect(canvas, seconds, true);
    }

    /// `above` is how far the sprite's canvas starts above the cat's.
    fn place(&self, joint: Joint, above: f32) -> Place {
        let pivot = Vec2::from(joint.pivot);
        Place {
            at: self.feet + (pivot + Vec2::from(joint.shift) - Vec2::from(FEET)) * self.scale,
            pivot: pivot + vec2(0.0, above),
            scale: Vec2::from(joint.stretch) * self.scale,
            turn: joint.radians,
        }
    }

    fn parts(&self, canvas: &mut Canvas, parts: &[Part]) {
        let cat = self.member.cat;
        for &part in parts {
            let place = self.place(self.stance.pose.joint(part), 0.0);
            canvas.place(cat.breed.page.sprite(part as u16), &cat.dye(), place, self.tint);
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
