//! A cat at its instrument: its pose and face follow from its part, the time and how the show is going.

use super::cat::{Figure, Stance};
use super::set::Stand;
use super::{Scene, Spirit, lights};
use crate::art::band::Member;
use crate::art::pose::Animation;
use crate::art::{Dye, sprite};
use crate::chart::Micros;
use crate::concert::Stroke;
use crate::render::{Canvas, Colour, Place, Vec2, cycle, ease_out, theme, vec2, wave};

const SINGER: usize = 0;
const DRUMMER: usize = 1;
/// In seconds: how long a cat takes to come to rest after a note, and how long it winces at a miss.
const RELEASE: f32 = 0.2;
const WINCE: f32 = 0.35;
const LICK_SECONDS: f32 = 1.6;
const SUNG_NOTE_SECONDS: f32 = 0.5;
/// A drummer's stroke above this height is a cymbal's.
const CYMBAL: f32 = 0.7;
const COLD_LIGHT: Colour = Colour::hex(0xccdcf8);
const LONG_AGO: Stroke = Stroke { time: Micros::LONG_AGO, end: Micros::LONG_AGO, height: 0.5, force: 0.0 };

/// A stroke as seen from now. Its times are in seconds, and negative while they are still to come.
#[derive(Clone, Copy)]
struct Played {
    since: f32,
    since_end: f32,
    height: f32,
    force: f32,
}

/// The two strokes before now and the two after it.
pub(super) struct Playing {
    before: Played,
    latest: Played,
    next: Played,
    after: Played,
    /// Paws and strums take turns by this.
    is_odd: bool,
}

impl Playing {
    pub fn of(part: &[Stroke], time: Micros) -> Self {
        let begun = part.partition_point(|stroke| stroke.time <= time);
        let played = |index: usize, sign: f32| {
            let (stroke, sign) = part.get(index).map_or((&LONG_AGO, sign), |stroke| (stroke, 1.0));
            let since = |then: Micros| sign * (time - then).seconds() as f32;
            Played {
                since: since(stroke.time),
                since_end: since(stroke.end),
                height: stroke.height,
                force: stroke.force,
            }
        };
        Self {
            before: played(begun.wrapping_sub(2), 1.0),
            latest: played(begun.wrapping_sub(1), 1.0),
            next: played(begun, -1.0),
            after: played(begun + 1, -1.0),
            is_odd: begun % 2 == 1,
        }
    }

    /// From 0 at rest to 1 on the highest note. It glides from note to note.
    fn reach(&self) -> f32 {
        let left =
            |stroke: Played| (0.4 + 0.6 * stroke.height) * (1.0 - stroke.since_end / RELEASE).clamp(0.0, 1.0);
        let from = left(self.before);
        from + (left(self.latest) - from) * ease_out(self.latest.since / 0.12)
    }

    /// From the latest stroke's force down to 0.
    fn jolt(&self) -> f32 {
        self.latest.force * (1.0 - self.latest.since / RELEASE).max(0.0)
    }

    /// Of the last two notes that have left its mouth: how far each has floated, and whether to the left.
    pub fn sung_notes(&self) -> [(f32, bool); 2] {
        [(self.before, self.is_odd), (self.latest, !self.is_odd)]
            .map(|(stroke, leftwards)| (stroke.since / SUNG_NOTE_SECONDS, leftwards))
    }

    /// How far a cat is through licking its paw, which it does once in a long rest.
    fn lick(&self, seat: usize) -> Option<f32> {
        let progress = (self.latest.since_end - 0.8 - 0.5 * seat as f32) / LICK_SECONDS;
        let has_time = -self.next.since > (1.2 - progress) * LICK_SECONDS;
        ((0.0..1.0).contains(&progress) && has_time).then_some(progress)
    }
}

pub struct Musician<'a> {
    pub seat: usize,
    pub member: &'a Member,
    pub stand: Stand,
    /// What it does instead of playing, and how far it is through that.
    pub act: Option<(Animation, f32)>,
    pub scene: &'a Scene<'a>,
    pub seconds: f64,
}

impl Musician<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (Scene { cue, spirit, cut, .. }, Stand { feet, scale }) = (*self.scene, self.stand);
        let (beat, seconds) = (canvas.lively(self.scene.beat), canvas.lively(self.seconds));
        let playing = Playing::of(&self.scene.parts[self.seat], self.scene.time);
        let falters = self.seat == SINGER && cut.is_some();
        let is_upset = falters || spirit == Spirit::Rattled;
        let lick = playing.lick(self.seat).filter(|_| spirit == Spirit::Keen && !canvas.comfort.calm);
        let act = self.act.or(lick.map(|progress| (Animation::Lick, progress))).filter(|_| !is_upset);

        let (animation, progress) = act.unwrap_or((Animation::Idle, (beat - beat.floor()) as f32));
        let mut stance = Stance::of(self.member.cat.breed, animation, progress);
        let liveliness = if canvas.comfort.calm { 0.0 } else { 1.0 };
        if act.is_none() {
            match self.seat {
                SINGER => sing(&mut stance, &playing, liveliness * f32::from(!falters)),
                DRUMMER => drum(&mut stance, &playing, liveliness),
                _ => strum(&mut stance, &playing, liveliness),
            }
            self.feel(&mut stance, &playing, is_upset, beat);
        }
        let (prop, held) = match self.seat {
            SINGER => (None, [None, Some(sprite::PROP_MIC)]),
            DRUMMER => {
                let left = (animation != Animation::Lick).then_some(sprite::PROP_STICK_LEFT);
                (Some(sprite::PROP_DRUM), [left, Some(sprite::PROP_STICK_RIGHT)])
            }
            _ => (Some(sprite::PROP_GUITAR), [None; 2]),
        };
        stance.held = held;

        // The drummer is kept down by the drums.
        let freedom = if self.seat == DRUMMER { 0.0 } else { 1.0 - cue.cold };
        let hop = 20.0 * freedom * cue.fever * wave((beat / 2.0).fract() as f32).abs();
        stance.lean +=
            freedom * 0.07 * cue.hype * wave((beat / 4.0).fract() as f32) * (1.0 - self.seat as f32);
        let (tint, lifted) = (Colour::WHITE.mix(COLD_LIGHT, cue.cold), feet - vec2(0.0, hop * scale));
        canvas.glow(feet, vec2(130.0, 16.0) * scale, theme::SHADOW.faded(0.5));
        Figure { member: self.member, stance, prop, feet: lifted, scale, tint }.draw(canvas, seconds);

        if self.seat == DRUMMER {
            self.cymbals(canvas, &playing, liveliness, tint);
        }
        if is_upset {
            sweat(canvas, self.stand, seconds, self.seat as u32);
        } else if !canvas.comfort.calm {
            self.sung_notes(canvas, &playing, act);
        }
    }

    fn sung_notes(&self, canvas: &mut Canvas, playing: &Playing, act: Option<(Animation, f32)>) {
        let colour = theme::lane_colour(self.seat as u8, 3);
        if let Some((Animation::Meow, progress)) = act {
            lights::sung_note(canvas, self.stand, colour, progress, false);
        } else if self.seat == SINGER {
            for (progress, leftwards) in playing.sung_notes() {
                lights::sung_note(canvas, self.stand, colour, progress, leftwards);
            }
        }
    }

    /// The face, ears and tail, over whatever the playing has made of them.
    fn feel(&self, stance: &mut Stance, playing: &Playing, is_upset: bool, beat: f64) {
        let Scene { spirit, cut, .. } = *self.scene;
        let winces = cut.is_some_and(|seconds| seconds < WINCE);
        if is_upset {
            let tries = self.seat == SINGER && playing.latest.since_end < 0.0;
            stance.eyes = Some(if winces { sprite::EYES_WINCE } else { sprite::EYES_WORRIED });
            stance.mouth = if winces || tries { sprite::MOUTH_WAIL } else { sprite::MOUTH_FROWN };
            stance.pose.ears = if spirit == Spirit::Rattled { 44.0 } else { 26.0 };
            stance.pose.tail += 16.0;
            stance.nod(1.5 * wave((3.0 * beat).fract() as f32), 5.0);
        } else if winces {
            (stance.eyes, stance.mouth) = (Some(sprite::EYES_WINCE), sprite::MOUTH_FROWN);
            stance.pose.ears = 20.0;
        } else if spirit == Spirit::Starry {
            stance.eyes = Some(sprite::EYES_STAR);
            if self.seat != SINGER || playing.next.since < -2.0 {
                stance.mouth = sprite::MOUTH_WIDE;
            }
        } else if spirit == Spirit::Grateful {
            let bow = wave((beat / 4.0).fract() as f32).abs();
            stance.eyes = Some(sprite::EYES_HAPPY);
            (stance.pose.paw, stance.pose.squash) = (100.0 - 60.0 * bow, 1.0 - 0.08 * bow);
            stance.nod(0.0, 18.0 * bow);
        } else if cycle(self.seconds, 3.7, self.seat as u32) < 0.035 {
            stance.eyes.get_or_insert(sprite::EYES_SHUT);
        }
    }

    fn cymbals(&self, canvas: &mut Canvas, playing: &Playing, liveliness: f32, tint: Colour) {
        let Stand { feet, scale } = self.stand;
        let rings = liveliness * f32::from(playing.latest.height > CYMBAL) * playing.jolt();
        for (side, is_struck) in [(-1.0, playing.is_odd), (1.0, !playing.is_odd)] {
            let turn = side * (0.06 + 0.22 * rings * f32::from(is_struck));
            let at = feet + vec2(side * 104.0, 0.0) * scale;
            let place = Place { at, pivot: vec2(40.0, 102.0), scale: Vec2::splat(0.9 * scale), turn };
            canvas.place(sprite::CYMBAL, &Dye::NONE, place, tint);
        }
    }
}

pub(super) fn sweat(canvas: &mut Canvas, Stand { feet, scale }: Stand, seconds: f64, seed: u32) {
    for (side, drop) in [(1.0, 0), (-1.0, 3)] {
        let slid = cycle(seconds, 1.3, seed + drop);
        let at = feet + vec2(side * (78.0 + 14.0 * slid), -196.0 + 44.0 * slid * slid) * scale;
        let size = (38.0 + 8.0 * side) * scale * (6.0 * slid.min(1.0 - slid)).min(1.0);
        canvas.sprite(sprite::SWEAT, at, size, Colour::WHITE);
    }
}

pub(super) fn sing(stance: &mut Stance, playing: &Playing, liveliness: f32) {
    let (note, reach) = (playing.latest, liveliness * playing.reach());
    stance.nod(0.0, -12.0 * reach);
    stance.pose.squash += 0.06 * reach;
    stance.pose.paw += 115.0 * reach;
    stance.pose.right_paw = (70.0 * reach).min(32.0);
    stance.lean = -0.05 * reach;
    if note.since_end < 0.0 {
        // The mouth closes a little before each new note, so that a run can be told from one long note.
        stance.mouth = match (playing.next.since > -0.05, note.height > 0.45) {
            (true, _) => sprite::MOUTH_SMALL,
            (false, true) => sprite::MOUTH_WIDE,
            (false, false) => sprite::MOUTH_ROUND,
        };
        stance.eyes = (note.since - note.since_end > 0.4).then_some(sprite::EYES_HAPPY);
    }
}

/// The paws take turns, and each comes down on its stroke.
fn drum(stance: &mut Stance, playing: &Playing, liveliness: f32) {
    let raised = |last: Played, coming: Played| {
        let height = 20.0 + 70.0 * (3.0 * (1.0 + coming.since)).clamp(0.0, 1.0);
        liveliness * height * (last.since / 0.12).min(-coming.since / 0.07).min(1.0)
    };
    let (struck, other) = (raised(playing.latest, playing.after), raised(playing.before, playing.next));
    (stance.pose.paw, stance.pose.right_paw) = if playing.is_odd { (struck, other) } else { (other, struck) };
    let jolt = liveliness * playing.jolt();
    stance.nod(if playing.is_odd { -5.0 } else { 5.0 } * jolt, 5.0 * jolt);
    stance.pose.ears += 10.0 * jolt;
}

/// Down and up by turns, while the other paw goes along the neck.
fn strum(stance: &mut Stance, playing: &Playing, liveliness: f32) {
    let (note, reach) = (playing.latest, liveliness * playing.reach());
    let across = (2.0 * ease_out(note.since / 0.12) - 1.0) * if playing.is_odd { -1.0 } else { 1.0 };
    stance.pose.paw = 8.0 + 30.0 * liveliness * across;
    stance.pose.right_paw = 52.0 * reach - 8.0;
    stance.nod(0.0, 6.0 * liveliness * playing.jolt());
    stance.lean = -0.07 * reach;
    if note.since_end < 0.0 && note.since - note.since_end > 0.5 {
        (stance.eyes, stance.mouth) = (Some(sprite::EYES_SHUT), sprite::MOUTH_SMALL);
    }
}
