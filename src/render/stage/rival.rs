//! The rival of a duel, on a seat of its own. It sings its part, gloats over a miss, and sweats when it is behind.

use super::actor::Face;
use super::cat::{Figure, Stance};
use super::musician::{self, Playing};
use super::set::Stand;
use super::{Scene, lights};
use crate::art::band::Member;
use crate::art::pose::Animation;
use crate::art::{Dye, sprite};
use crate::concert::Stroke;
use crate::progress::tour::Throne;
use crate::render::{Canvas, Colour, Place, Vec2, theme, vec2, wave};

/// The colour of all that is the rival's.
pub const COLOUR: Colour = theme::CORAL;
/// In a seat's pixels: where the cat's feet go, and how far below those it ends.
const SEAT: Vec2 = vec2(150.0, 34.0);
pub const SEAT_DEPTH: f32 = 74.0;
/// A seat's pixel, in a cat's.
pub const SEAT_SCALE: f32 = 0.8;
/// The crowd must lean this far for the rival's face to show it.
const TELLING_LEAN: f32 = 0.35;

#[derive(Clone, Copy)]
pub struct Rival<'a> {
    pub member: &'a Member,
    pub throne: Option<Throne>,
    pub part: &'a [Stroke],
    /// Whether the rival has won, once that is known.
    pub has_won: Option<bool>,
}

/// What the cat at `stand` sits on.
pub fn seat(canvas: &mut Canvas, throne: Option<Throne>, Stand { feet, scale }: Stand, light: Colour) {
    let picture = match throne {
        None => sprite::CRATE,
        Some(Throne::Books) => sprite::BOOK_THRONE,
        Some(Throne::Stump) => sprite::STUMP,
        Some(Throne::Vacuum) => sprite::ROBOT_VACUUM,
    };
    let scale = Vec2::splat(SEAT_SCALE * scale);
    canvas.place(picture, &Dye::NONE, Place { at: feet, pivot: SEAT, scale, turn: 0.0 }, light);
    if throne == Some(Throne::Books) {
        let at = feet + vec2(-122.0, 2.0) * scale;
        canvas.place(
            sprite::MOUSE,
            &Dye::NONE,
            Place { at, pivot: vec2(32.0, 54.0), scale: 1.3 * scale, turn: 0.0 },
            light,
        );
    }
}

impl Rival<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas, stand: Stand, scene: &Scene, seconds: f64) {
        let (beat, seconds, lean) = (canvas.lively(scene.beat), canvas.lively(seconds), scene.cue.lean);
        let (playing, is_calm) = (Playing::of(self.part, scene.time), canvas.comfort.calm);
        let mut stance = Stance::of(self.member.cat.breed, Animation::Idle, (beat - beat.floor()) as f32);
        let face = match self.has_won {
            Some(true) => Face::Wink,
            Some(false) => Face::Wail,
            None if scene.cut.is_some() => Face::Smug,
            None if lean > 2.0 * TELLING_LEAN => Face::Wide,
            None if lean > TELLING_LEAN => Face::Worried,
            None if lean < -TELLING_LEAN => Face::Smug,
            None => Face::Angry,
        };
        face.put_on(&mut stance);
        let eyes = stance.eyes;
        musician::sing(&mut stance, &playing, f32::from(!is_calm));
        (stance.eyes, stance.held) = (eyes, [None, Some(sprite::PROP_MIC)]);
        stance.lean -= 0.05 + 0.05 * (-lean).max(0.0) * wave((beat / 2.0).fract() as f32);

        seat(canvas, self.throne, stand, scene.cue.wash.mix(Colour::WHITE, 0.5));
        let Stand { feet, scale } = stand;
        Figure { member: self.member, stance, prop: None, feet, scale, tint: Colour::WHITE }
            .draw(canvas, seconds);
        if lean > TELLING_LEAN {
            musician::sweat(canvas, stand, seconds, 7);
        }
        if !is_calm {
            for (progress, _) in playing.sung_notes() {
                lights::sung_note(canvas, stand, COLOUR, progress, true);
            }
        }
    }
}
