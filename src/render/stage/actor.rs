//! A cat with no instrument, who acts in a scene or lounges about.

use super::cat::{Figure, Stance};
use super::set::Stand;
use crate::art::band::Member;
use crate::art::pose::Animation;
use crate::art::{Sprite, sprite};
use crate::progress::Posture;
use crate::render::{Canvas, Colour, Vec2, cycle, theme, vec2, wave};

/// How far the body sinks in a loaf, in a cat's pixels.
const LOAF_DEPTH: f32 = 46.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Face {
    #[default]
    Plain,
    Glad,
    Smug,
    Wide,
    Worried,
    Angry,
    Sleepy,
    Teary,
    Starry,
    Heart,
    Wink,
    Wail,
}

impl Face {
    /// As a scene writes them.
    pub const NAMED: [(&str, Self); 11] = [
        ("glad", Self::Glad),
        ("smug", Self::Smug),
        ("wide", Self::Wide),
        ("worried", Self::Worried),
        ("angry", Self::Angry),
        ("sleepy", Self::Sleepy),
        ("teary", Self::Teary),
        ("starry", Self::Starry),
        ("heart", Self::Heart),
        ("wink", Self::Wink),
        ("wail", Self::Wail),
    ];

    /// Its eyes, its mouth, and how far its ears turn out.
    fn features(self) -> Option<(Sprite, Sprite, f32)> {
        Some(match self {
            Self::Plain => return None,
            Self::Glad => (sprite::EYES_HAPPY, sprite::MOUTH_SMALL, -4.0),
            Self::Smug => (sprite::EYES_SMUG, sprite::MOUTH_SMIRK, 6.0),
            Self::Wide => (sprite::EYES_WIDE, sprite::MOUTH_ROUND, -8.0),
            Self::Worried => (sprite::EYES_WORRIED, sprite::MOUTH_FROWN, 28.0),
            Self::Angry => (sprite::EYES_ANGRY, sprite::MOUTH_FROWN, 20.0),
            Self::Sleepy => (sprite::EYES_SLEEPY, sprite::MOUTH_REST, 12.0),
            Self::Teary => (sprite::EYES_TEARY, sprite::MOUTH_REST, 22.0),
            Self::Starry => (sprite::EYES_STAR, sprite::MOUTH_WIDE, -8.0),
            Self::Heart => (sprite::EYES_HEART, sprite::MOUTH_SMALL, 0.0),
            Self::Wink => (sprite::EYES_WINK, sprite::MOUTH_GRIN, 0.0),
            Self::Wail => (sprite::EYES_WINCE, sprite::MOUTH_WAIL, 42.0),
        })
    }

    pub(super) fn put_on(self, stance: &mut Stance) {
        if let Some((eyes, mouth, ears)) = self.features() {
            (stance.eyes, stance.mouth, stance.pose.ears) = (Some(eyes), mouth, ears);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Actor<'a> {
    pub member: &'a Member,
    pub stand: Stand,
    pub posture: Posture,
    pub face: Face,
    pub is_talking: bool,
    pub tint: Colour,
    /// Its pictures are set up at half size, so that a crowd of them fits in the atlas.
    pub is_small: bool,
}

impl<'a> Actor<'a> {
    pub fn at(member: &'a Member, feet: Vec2, scale: f32) -> Self {
        let (posture, face) = Default::default();
        Self {
            member,
            stand: Stand { feet, scale },
            posture,
            face,
            is_talking: false,
            is_small: false,
            tint: Colour::WHITE,
        }
    }

    /// `seed` keeps it from breathing and blinking in step with the others.
    pub fn draw(&self, canvas: &mut Canvas, seconds: f64, seed: u32) {
        let (seconds, Stand { mut feet, scale }) = (canvas.lively(seconds), self.stand);
        let period = if self.posture == Posture::Nap { 3.2 } else { 1.3 };
        let mut stance = Stance::of(self.member.cat.breed, Animation::Idle, cycle(seconds, period, seed));
        let sway = wave(cycle(seconds, 0.9, seed));
        match self.posture {
            Posture::Sit => {}
            Posture::Wave => {
                // Out beside the head, where it can be seen.
                stance.pose.lift = [-44.0, -14.0];
                (stance.pose.paw, stance.lean, stance.mouth) =
                    (148.0 + 18.0 * sway, 0.05, sprite::MOUTH_SMALL);
            }
            Posture::Loaf | Posture::Nap => {
                (stance.pose.squash, stance.tucks_paws) =
                    (0.56 + 0.02 * wave(cycle(seconds, period, seed)), true);
                stance.nod(0.0, LOAF_DEPTH);
                stance.eyes = Some(sprite::EYES_HAPPY);
            }
            Posture::Blep => {
                (stance.eyes, stance.mouth, stance.lean) =
                    (Some(sprite::EYES_WIDE), sprite::MOUTH_BLEP, -0.12);
            }
            Posture::Superstar => {
                (stance.pose.paw, stance.pose.right_paw) = (100.0 + 14.0 * sway, 100.0 - 14.0 * sway);
                Face::Starry.put_on(&mut stance);
                feet.y -= 14.0 * scale * sway.abs();
            }
        }
        if self.posture == Posture::Nap {
            stance.nod(-8.0, 22.0);
            (stance.eyes, stance.pose.ears, stance.lean) = (Some(sprite::EYES_SHUT), 18.0, -0.06);
        }
        self.face.put_on(&mut stance);
        if self.is_talking {
            let chatter = wave(cycle(seconds, 0.24, 0));
            stance.mouth = if chatter > 0.0 { sprite::MOUTH_WIDE } else { sprite::MOUTH_SMALL };
            stance.pose.paw = stance.pose.paw.max(50.0 + 20.0 * sway);
            stance.nod(0.0, -3.0 * chatter);
        }
        if cycle(seconds, 3.7, seed) < 0.035 && !canvas.comfort.calm {
            stance.eyes.get_or_insert(sprite::EYES_SHUT);
        }
        canvas.glow(self.stand.feet, vec2(120.0, 16.0) * scale, theme::SHADOW.faded(0.5));
        canvas.gallery.miniature = self.is_small;
        Figure { member: self.member, stance, prop: None, feet, scale, tint: self.tint }
            .draw(canvas, seconds);
        canvas.gallery.miniature = false;
        if self.posture == Posture::Nap && self.face == Face::Plain {
            for letter in 0..2 {
                let risen = cycle(seconds + 1.2 * f64::from(letter), 2.4, seed);
                let at = feet + vec2(84.0 + 30.0 * risen, -190.0 - 80.0 * risen) * scale;
                canvas.sprite(sprite::ZZZ, at, 52.0 * scale * wave(risen / 2.0), theme::CREAM);
            }
        }
    }
}
