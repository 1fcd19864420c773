//! A contest's places: the best cats on steps, the others on the floor in front, rising in turn from the last.

use super::stage::actor::{Actor, Face};
use super::stage::gathering::{self, CROWD, PLATE, Spot};
use super::stage::{Stage, Stand};
use super::{Canvas, Colour, Rect, Style, ease_out, inset, pop, theme, vec2};
use crate::art::band::Member;
use crate::progress::Posture;

/// By rank.
const MEDALS: [Colour; 3] = [theme::GOLD, Colour::hex(0xd4d0e4), Colour::hex(0xe59a5a)];
/// If more share the first three ranks, the rest stand on the floor.
const MAX_STEPS: usize = 5;
/// Of the height, what the steps get when others stand in front of them.
const STEPS_SHARE: f32 = 0.63;
const RISE_SECONDS: f32 = 0.45;
/// The longest wait from one cat to the next, and from the first to the last.
const TURN_SECONDS: [f32; 2] = [0.5, 1.6];
/// A step with less room above its plate has its rank on a medal.
const LEAST_NUMERAL: f32 = 20.0;

pub struct Finisher<'a> {
    pub member: Member,
    pub name: &'a str,
    /// From 1, and equal for a tie. One who has none stands on the floor.
    pub rank: Option<u32>,
    /// A short line, such as the score.
    pub figures: &'a str,
    /// In place of what suits the rank.
    pub mood: Option<(Posture, Face)>,
}

pub fn medal(rank: u32) -> Option<Colour> {
    MEDALS.get(rank.checked_sub(1)? as usize).copied()
}

/// The age at which the winner of so many rises.
pub fn climax(count: usize) -> f32 {
    (TURN_SECONDS[0] * count.saturating_sub(1) as f32).min(TURN_SECONDS[1])
}

impl Finisher<'_> {
    fn actor(&self, stand: Stand) -> Actor<'_> {
        let (posture, face) = self.mood.unwrap_or(match self.rank {
            Some(1) => (Posture::Superstar, Face::Plain),
            Some(2 | 3) => (Posture::Wave, Face::Glad),
            Some(_) => (Posture::Sit, Face::Plain),
            None => (Posture::Sit, Face::Worried),
        });
        Actor { posture, face, ..Actor::at(&self.member, stand.feet, stand.scale) }
    }
}

/// Each finisher's spot, with the height of the step above the plate if there is one.
fn places(room: Rect, finishers: &[Finisher]) -> Vec<(Spot, Option<f32>)> {
    let ranks = finishers.iter().map_while(|finisher| finisher.rank.filter(|&rank| medal(rank).is_some()));
    let ranks = Vec::from_iter(ranks.take(MAX_STEPS));
    let (steps, others) = (ranks.len(), finishers.len() - ranks.len());
    if steps == 0 {
        return gathering::spots(room, others).into_iter().map(|spot| (spot, None)).collect();
    }
    let back = Rect { h: room.h * if others > 0 { STEPS_SHARE } else { 1.0 } - 6.0, ..room };
    let rise = (0.075 * back.h).min(26.0);
    let scale = gathering::scale_in(vec2(room.w, back.h - PLATE.y - 3.0 * rise), steps);
    let line = Vec::from_iter(gathering::row(back, steps, gathering::pitch(room.w, steps, scale), scale));
    // The first has the middle, and the next ones its left and its right in turn.
    let step = |(place, &rank): (usize, &u32)| {
        let aside = place.div_ceil(2);
        let (mut spot, height) = (
            line[if place % 2 == 1 { steps / 2 - aside } else { steps / 2 + aside }],
            rise * (4 - rank) as f32,
        );
        spot.stand.feet.y -= height + 4.0;
        (spot, Some(height))
    };
    let small = gathering::scale_in(vec2(room.w, room.h - back.h - PLATE.y - 6.0), others).min(0.85 * scale);
    let front = gathering::row(room, others, gathering::pitch(room.w, others, small), small);
    ranks.iter().enumerate().map(step).chain(front.map(|spot| (spot, None))).collect()
}

fn step(canvas: &mut Canvas, Spot { stand, plate }: Spot, colour: Colour) {
    let width = (plate.w + 2.0).max(225.0 * stand.scale - 4.0);
    let top = stand.feet.y - 6.0;
    let block = Rect::new(stand.feet.x - width / 2.0, top, width, plate.bottom() + 5.0 - top);
    canvas.rounded(inset(block, -2.0), 9.0, theme::INK);
    canvas.rounded(block, 7.0, colour.mix(theme::INK, 0.22));
    canvas.rounded(Rect { h: 9.0, ..block }, 4.5, colour.mix(theme::CREAM, 0.35));
}

/// Fills `area` with the venue, and stands the `finishers`, who come best first, in `room`. `age` is the seconds
/// since it appeared. Gives each one's spot. Its words are not in the outline, so the screen says who came where.
pub fn draw(
    canvas: &mut Canvas,
    stage: &Stage,
    [area, room]: [Rect; 2],
    finishers: &[Finisher],
    (age, seconds): (f32, f64),
) -> Vec<Spot> {
    let (places, count) = (places(room, finishers), finishers.len());
    let foot = places.iter().map(|(spot, _)| spot.plate.y).fold(room.bottom(), f32::min);
    stage.draw_bare(canvas, area, foot);
    canvas.clip(Some(area));
    let is_calm = canvas.comfort.calm;
    let risen = |place: usize| {
        let turn = climax(count) * (count - 1 - place) as f32 / (count - 1).max(1) as f32;
        if is_calm { 1.0 } else { (age - turn) / RISE_SECONDS }
    };
    for (place, (finisher, &(mut spot, height))) in finishers.iter().zip(&places).enumerate() {
        let risen = risen(place);
        if let Some((height, colour)) = height.zip(finisher.rank.and_then(medal)) {
            spot.stand.feet.y += height * (1.0 - ease_out(risen));
            if finisher.rank == Some(1) {
                let Stand { feet, scale } = spot.stand;
                let light = theme::GOLD.glow(0.5 * ease_out(risen));
                canvas.glow(feet - vec2(0.0, 150.0 * scale), vec2(300.0, 300.0) * scale, light);
            }
            step(canvas, spot, colour);
        }
        if risen > 0.0 {
            spot.stand.scale *= pop(risen);
            Actor { is_small: count > CROWD, ..finisher.actor(spot.stand) }.draw(
                canvas,
                seconds,
                place as u32,
            );
        }
    }
    for (place, (finisher, &(spot, height))) in finishers.iter().zip(&places).enumerate() {
        if risen(place) <= 0.0 {
            continue;
        }
        gathering::plate(canvas, spot.plate, [finisher.name, finisher.figures], None, theme::INK);
        let Some(rank) = finisher.rank else { continue };
        let (at, size) = match height.filter(|&height| height >= LEAST_NUMERAL) {
            Some(height) => (vec2(spot.stand.feet.x, spot.plate.y - height / 2.0), (0.9 * height).min(40.0)),
            None => (gathering::badge(canvas, spot.plate, -1.0, medal(rank).unwrap_or(theme::LILAC)), 14.0),
        };
        canvas.text(&rank, at, Style::new(size, theme::INK).ornament());
    }
    canvas.clip(None);
    places.into_iter().map(|(spot, _)| spot).collect()
}
