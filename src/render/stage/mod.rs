//! The stage: the venue, the band, the lights and the crowd. It lasts from screen to screen.

pub mod cat;
mod crowd;
mod lights;
pub mod scenery;

use super::{Canvas, Colour, Rect, Supply, Vec2, cycle, pop, theme, vec2};
use crate::art::band::{Band, SEATS};
use crate::art::pose::Animation;
use crate::art::{Sprite, Venue, sprite};
use cat::{Figure, Stance};

/// In a place's pixels: between two cats, from their feet to the bottom, and what the band needs in all.
const CAT_SPACING: f32 = 232.0;
const APRON: f32 = 24.0;
const BAND_WIDTH: f32 = 720.0;
const PROPS: [Sprite; SEATS] = [sprite::PROP_MIC, sprite::PROP_DRUM, sprite::PROP_GUITAR];
const ENTRANCE_SECONDS: f64 = 0.3;
/// How much of the crowd's whole mood comes or goes in a second.
const HYPE_RATE: f32 = 0.9;

#[derive(Clone, Copy, Default)]
struct Act {
    animation: Animation,
    began: f64,
}

impl Act {
    /// From 0 to 1, or `None` once it is over.
    fn progress(&self, seconds: f64) -> Option<f32> {
        let length = match self.animation {
            Animation::Idle => return None,
            Animation::Meow => 0.35,
            Animation::Hiss => 0.55,
            Animation::Lick => 1.6,
        };
        Some(((seconds - self.began) / length) as f32).filter(|progress| (0.0..1.0).contains(progress))
    }
}

#[derive(Default)]
pub struct Stage {
    pub venue: Venue,
    /// The mood, from 0 to 1, that the lights and the crowd move towards.
    pub goal: f32,
    hype: f32,
    band: Band,
    acts: [Act; SEATS],
    /// When each cat came on, which it does once all its pictures are here.
    entrances: [Option<f64>; SEATS],
    seconds: f64,
}

/// The tallest stage of this width that has room for the band, or `wanted` if that is less.
pub fn height_for(width: f32, wanted: f32) -> f32 {
    wanted.min(width * scenery::SIZE.y / BAND_WIDTH).round()
}

/// Where a cat's feet are.
pub fn feet(area: Rect, seat: usize) -> Vec2 {
    vec2(area.center().x, area.bottom())
        + vec2((seat as f32 - 1.0) * CAT_SPACING, -APRON) * scenery::scale(area)
}

/// The cat who stands at a point.
pub fn seat_at(area: Rect, point: Vec2) -> Option<usize> {
    let reach = CAT_SPACING / 2.0 * scenery::scale(area);
    (0..SEATS).find(|&seat| area.contains(point) && (feet(area, seat).x - point.x).abs() < reach)
}

impl Stage {
    pub fn band(&self) -> &Band {
        &self.band
    }

    pub fn set_band(&mut self, band: Band) {
        for seat in (0..SEATS).filter(|&seat| band.0[seat] != self.band.0[seat]) {
            self.entrances[seat] = None;
        }
        self.band = band;
    }

    pub fn react(&mut self, seat: usize, animation: Animation) {
        let act = &mut self.acts[seat];
        // In a run of notes the mouth stays open, and does not start from shut each time.
        let head_start =
            if act.animation == animation && act.progress(self.seconds).is_some() { 0.04 } else { 0.0 };
        *act = Act { animation, began: self.seconds - head_start };
    }

    /// What a cat did last, and how many seconds ago it began.
    pub fn last_act(&self, seat: usize) -> (Animation, f64) {
        (self.acts[seat].animation, self.seconds - self.acts[seat].began)
    }

    /// Is called each frame, before the screen's update.
    pub fn advance(&mut self, canvas: &mut Canvas, seconds: f64) {
        let step = HYPE_RATE * (seconds - std::mem::replace(&mut self.seconds, seconds)).max(0.0) as f32;
        self.hype += (self.goal - self.hype).max(-step).min(step);
        for (member, entrance) in self.band.0.iter().zip(&mut self.entrances) {
            let worn = member.worn.iter().flatten().map(|cosmetic| cosmetic.design.page);
            let pages = [sprite::STAGE_PAGE, member.cat.breed.page].into_iter().chain(worn);
            if pages.filter(|&page| canvas.gallery.ask(page) == Supply::Pending).count() == 0 {
                entrance.get_or_insert(seconds);
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, beat: f64) {
        let (beat, seconds) = (canvas.lively(beat), canvas.lively(self.seconds));
        canvas.clip(Some(area));
        scenery::draw_back(canvas, self.venue, area, seconds);
        lights::sweep(canvas, area, self.hype, beat);
        for seat in 0..SEATS {
            self.draw_cat(canvas, area, seat, beat);
        }
        scenery::draw_front(canvas, self.venue, area, seconds);
        lights::confetti(canvas, area, self.hype, seconds);
        crowd::front_row(canvas, area, self.hype, beat);
        canvas.clip(None);
        canvas.fill(Rect::new(area.x, area.bottom() - 2.0, area.w, 2.0), theme::SHADOW);
    }

    /// The hall below the stage. No one stands between `aisle`'s sides.
    pub fn draw_hall(&self, canvas: &mut Canvas, hall: Rect, aisle: Option<Rect>, beat: f64) {
        crowd::hall(canvas, hall, aisle, self.hype, canvas.lively(beat));
    }

    fn draw_cat(&self, canvas: &mut Canvas, area: Rect, seat: usize, beat: f64) {
        let Some(entrance) = self.entrances[seat] else { return };
        let (act, member) = (self.acts[seat], &self.band.0[seat]);
        let progress = act.progress(self.seconds);
        let mut stance = match progress {
            Some(progress) => Stance::of(member.cat.breed, act.animation, progress),
            None => Stance::of(member.cat.breed, Animation::Idle, (beat - beat.floor()) as f32),
        };
        if cycle(self.seconds, 3.7, seat as u32) < 0.035 {
            stance.eyes.get_or_insert(sprite::EYES_SHUT);
        }
        let (feet, scale) = (feet(area, seat), scenery::scale(area));
        let sung = progress.filter(|_| act.animation == Animation::Meow);
        if let Some(sung) = sung.filter(|_| !canvas.comfort.steady) {
            lights::spot(canvas, feet, scale, seat, 1.0 - sung);
        }
        let size = 0.6 + 0.4 * pop(((self.seconds - entrance) / ENTRANCE_SECONDS) as f32);
        Figure { member, stance, prop: Some(PROPS[seat]), feet, scale: scale * size, tint: Colour::WHITE }
            .draw(canvas, canvas.lively(self.seconds));
        if let Some(sung) = sung.filter(|_| !canvas.comfort.calm) {
            lights::sung_note(canvas, feet, scale, seat, sung);
        }
    }
}
