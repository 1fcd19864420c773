//! The rest of a band in a round: their notes on the player's lanes, and the cats who have no instrument.

use super::playfield::Playfield;
use super::stage::actor::{Actor, Face};
use super::stage::{Set, Stand};
use super::{Canvas, Layout, Rect, theme, vec2};
use crate::art::band::Member;
use crate::progress::Posture;
use crate::round::{Part, Sheet};

const MAX_NOTES_DRAWN: usize = 80;
/// Of a note of the player's own.
const NOTE_SIZE: f32 = 0.16;
/// Of a musician.
const FRIEND_SIZE: f32 = 0.44;
/// In gaps between two musicians, from the middle one.
const FRIENDS_IN_A_ROW: [f32; 6] = [-0.5, 0.5, -1.34, 1.34, -0.17, 0.17];
/// In a musician's pixels, from the feet of one who stands beside the lanes, outwards.
const FRIENDS_ASIDE: [f32; 3] = [0.0, 92.0, -92.0];

/// Dims the lanes where they are not the player's, and marks the others' notes there with dots. `whole` has every part.
pub fn notes(canvas: &mut Canvas, playfield: &Playfield, whole: &Sheet, part: Part) {
    let (layout, seen) = (playfield.layout, playfield.seen());
    let is_own = |lane, time| part.has(lane, time, whole.lanes, &whole.tempo);
    canvas.clip(Some(layout.runway()));
    for turn in Part::turns(seen.clone(), &whole.tempo).take(MAX_NOTES_DRAWN) {
        let [top, bottom] = [turn.end, turn.start].map(|time| playfield.y_at(time));
        for lane in (0..layout.lanes).filter(|&lane| !is_own(lane, turn.start)) {
            let left = layout.lane_x(lane) - layout.lane_width / 2.0;
            canvas.fill(Rect::new(left, top, layout.lane_width, bottom - top), theme::SHADOW.faded(0.55));
        }
    }
    let coming = whole.notes()[whole.around(playfield.time, seen.end)].iter();
    for note in coming
        .filter(|note| note.end >= playfield.time && !is_own(note.lane, note.time))
        .take(MAX_NOTES_DRAWN)
    {
        let (radius, colour) = (NOTE_SIZE * layout.note_size, theme::lane_colour(note.lane, layout.lanes));
        let at = |time| vec2(layout.lane_x(note.lane), playfield.y_at(time).min(layout.hit_y));
        if note.kind.is_sustained() {
            canvas.line(at(note.time), at(note.end), 0.8 * radius, colour.faded(0.2));
        }
        canvas.disc(at(note.time), radius, colour.faded(0.45));
    }
    canvas.clip(None);
}

fn stand_of(place: usize, layout: &Layout, set: &Set) -> Stand {
    let [left, middle, right] = set.stands;
    if set.highway.is_some() {
        let (beside, side) = if place.is_multiple_of(2) { (left, -1.0) } else { (right, 1.0) };
        let x = beside.feet.x + side * beside.scale * FRIENDS_ASIDE[place / 2 % FRIENDS_ASIDE.len()];
        return Stand { feet: vec2(x, layout.surface.size.y - 6.0), scale: FRIEND_SIZE * beside.scale };
    }
    let x = middle.feet.x + (right.feet.x - middle.feet.x) * FRIENDS_IN_A_ROW[place % FRIENDS_IN_A_ROW.len()];
    Stand { feet: vec2(x, layout.stage.bottom() - 1.0), scale: FRIEND_SIZE * middle.scale }
}

/// One of those who dance at the front of the stage.
pub fn friend(
    canvas: &mut Canvas,
    (layout, set): (&Layout, &Set),
    place: usize,
    member: &Member,
    has_slipped: bool,
    seconds: f64,
) {
    let Stand { feet, scale } = stand_of(place, layout, set);
    let (posture, face) =
        if has_slipped { (Posture::Sit, Face::Worried) } else { (Posture::Wave, Face::Plain) };
    let mirror = canvas.mirror.take();
    Actor { posture, face, is_small: true, ..Actor::at(member, feet, scale) }.draw(
        canvas,
        seconds,
        place as u32,
    );
    canvas.mirror = mirror;
}
