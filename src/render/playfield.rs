//! The render pass for the lanes and their notes. It reads the round and changes nothing.

use super::notes::{Figure, Painter};
use super::stage::Cue;
use super::{Canvas, Colour, Layout, Rect, Style, Vec2, View, theme, vec2};
use crate::art::sprite;
use crate::chart::{Lane, Micros};
use crate::controls::Key;
use crate::round::{Grade, NoteState, Performance, Progress, TimedNote};

/// More than this on screen at once could not be told apart anyway.
const MAX_NOTES_DRAWN: usize = 160;
const MAX_BEAT_LINES: u32 = 16;
/// A fever's bulbs run up the rails, this many to a side.
const BULBS: u32 = 6;

pub struct Playfield<'a> {
    pub layout: &'a Layout,
    pub view: View,
    pub performance: &'a Performance,
    /// Song time minus the offset.
    pub time: Micros,
    pub beat: f64,
    /// How strongly each lane's key is shown, from 0 to 1.
    pub key_hints: f32,
    pub keys: &'a [Key],
    pub cue: &'a Cue,
    /// The crowd meter's, so that it is seen from the corner of the eye.
    pub rail: Colour,
}

impl Playfield<'_> {
    pub fn draw_lanes(&self, canvas: &mut Canvas) {
        self.lanes(canvas);
        self.rails(canvas);
        self.beat_lines(canvas);
        for lane in 0..self.layout.lanes {
            self.target(canvas, lane);
        }
    }

    pub fn draw_notes(&self, canvas: &mut Canvas) {
        // One scissor rectangle keeps every tail, however long, off the stage and the grades.
        canvas.clip(Some(self.layout.runway()));
        let round = self.performance.round();
        let margin = self.layout.note_size;
        let span = round.sheet().around(
            self.time_at(self.layout.band.bottom() + margin),
            self.time_at(self.layout.band.y - margin),
        );
        let on_screen = |&index: &usize| {
            let state = round.state(index);
            let gone = state.progress == Progress::Done && state.fault.is_none();
            !gone
                && (state.progress == Progress::Active
                    || self.y_at(round.sheet().notes()[index].end) < self.layout.band.bottom() + margin)
        };
        let last = span.clone().filter(on_screen).nth(MAX_NOTES_DRAWN).unwrap_or(span.end);
        // Heads go over all tails, and a nearer head over a farther one.
        let (shown, painter) = ((span.start..last).rev().filter(on_screen), self.painter());
        let figure = |index: usize| self.figure(&round.sheet().notes()[index], round.state(index));
        let has_head =
            |state: &NoteState| state.progress != Progress::Done || state.grade == Some(Grade::Miss);
        for index in shown.clone() {
            painter.tail(canvas, &figure(index));
        }
        for index in shown.filter(|&index| has_head(round.state(index))) {
            painter.head(canvas, &figure(index));
        }
        canvas.clip(None);
    }

    fn points_per_second(&self) -> f32 {
        (self.layout.hit_y - self.layout.band.y) / self.view.fall_time.seconds() as f32
    }

    pub(super) fn y_at(&self, time: Micros) -> f32 {
        self.layout.hit_y - (time - self.time).seconds() as f32 * self.points_per_second()
    }

    pub(super) fn time_at(&self, y: f32) -> Micros {
        self.time + Micros::from_seconds(((self.layout.hit_y - y) / self.points_per_second()).into())
    }

    fn colour(&self, lane: Lane) -> Colour {
        theme::lane_colour(lane, self.layout.lanes)
    }

    fn painter(&self) -> Painter {
        let (Layout { band, lanes, note_size: size, .. }, view) = (*self.layout, self.view);
        Painter { band, lanes, size, beat: self.beat, mirrored: view.upscroll, lane_shapes: view.lane_shapes }
    }

    fn lanes(&self, canvas: &mut Canvas) {
        let Layout { band, shelf, lane_width, hit_y, .. } = *self.layout;
        let (fever, cold) = (self.cue.fever * (1.0 - self.view.dim), self.cue.cold);
        let ground = self.cue.lanes.mix(theme::NIGHT, self.view.dim);
        for lane in 0..self.layout.lanes {
            let area = Rect { x: band.x + f32::from(lane) * lane_width, w: lane_width, ..band };
            let is_lit = self.performance.is_down(lane) && !canvas.comfort.steady;
            let lit = ground.mix(self.colour(lane), if is_lit { 0.3 } else { 0.08 + 0.07 * (fever - cold) });
            canvas.gradient(Rect { h: hit_y - band.y, ..area }, ground.mix(theme::SHADOW, 0.3), lit);
            canvas.gradient(Rect { y: hit_y, h: shelf.y - hit_y, ..area }, lit, ground);
            if lane > 0 {
                canvas
                    .fill(Rect { w: 1.5, x: area.x - 1.5, ..self.layout.runway() }, theme::SHADOW.faded(0.6));
            }
        }
        canvas.fill(shelf, theme::SHADOW);
        canvas.fill(
            Rect::new(band.x, hit_y - 1.5, band.w, 3.0),
            theme::CREAM.faded(0.35 + 0.3 * canvas.pulse(self.beat)),
        );
    }

    /// Outside the lanes, or just inside where those fill the screen.
    fn rails(&self, canvas: &mut Canvas) {
        let (band, fever) = (self.layout.band, self.cue.fever * (1.0 - self.view.dim));
        let (aside, rise) =
            (band.w / 2.0 + (band.x - 2.0).min(2.0), canvas.lively(self.beat).rem_euclid(1.0) as f32);
        for side in [-1.0, 1.0] {
            let x = band.center().x + side * aside;
            canvas.fill(Rect { x: x - 2.0 + 2.5 * side, w: 4.0, ..band }, theme::INK);
            canvas.gradient(
                Rect { x: x - 2.0, w: 4.0, ..band },
                self.rail,
                self.rail.mix(theme::NIGHT, 0.5 - fever),
            );
            for bulb in 0..if fever > 0.0 { BULBS } else { 0 } {
                let share = (bulb as f32 + 1.0 - rise) / BULBS as f32;
                let size = 22.0 * fever * (8.0 * share.min(1.0 - share)).min(1.0);
                canvas.sprite(
                    sprite::SPARKLE,
                    vec2(x, band.y + share * self.layout.runway().h),
                    size,
                    theme::CREAM,
                );
            }
        }
    }

    fn beat_lines(&self, canvas: &mut Canvas) {
        let (band, sheet) = (self.layout.band, self.performance.round().sheet());
        let horizon = self.time + self.view.fall_time;
        let passed = sheet.tempo.count_at(self.time).floor();
        for ahead in 1..=MAX_BEAT_LINES {
            let (time, begins_bar) = sheet.tempo.time_of_count(passed + f64::from(ahead));
            if time > horizon {
                break;
            }
            let strength = if begins_bar { 0.2 } else { 0.07 };
            canvas.fill(Rect::new(band.x, self.y_at(time) - 0.75, band.w, 1.5), theme::LILAC.faded(strength));
        }
    }

    fn target(&self, canvas: &mut Canvas, lane: Lane) {
        let (centre, colour) = (self.layout.target(lane), self.colour(lane));
        let down = self.performance.is_down(lane);
        let size = self.layout.note_size * if down { 0.92 } else { 1.0 + 0.07 * canvas.pulse(self.beat) };
        if down && !canvas.comfort.steady {
            canvas.glow(centre, Vec2::splat(size), colour.glow(0.5));
        }
        canvas.disc(centre, 0.47 * size, theme::NIGHT);
        canvas.ring(centre, 0.48 * size, if down { theme::CREAM } else { colour });
        let paw = if down { colour } else { theme::NIGHT.mix(colour, 0.45 + 0.25 * canvas.pulse(self.beat)) };
        canvas.sprite(self.painter().shape(lane).unwrap_or(sprite::PAW), centre, 0.58 * size, paw);

        if self.key_hints > 0.0 {
            let key = self.keys[usize::from(lane)].label().unwrap_or_default();
            let at = vec2(centre.x, self.layout.shelf.center().y);
            let width = (canvas.text_width(key, theme::BODY) + 14.0).max(28.0);
            canvas.rounded(
                Rect::new(at.x - width / 2.0, at.y - 11.0, width, 22.0),
                8.0,
                theme::RAISED.faded(self.key_hints),
            );
            let style = Style::new(theme::BODY, theme::CREAM.faded(self.key_hints));
            canvas.text(&key, at, style);
        }
    }

    /// A note in play stays on the hit line, and follows its path along it.
    fn figure(&self, note: &TimedNote, state: &NoteState) -> Figure {
        let heights = [note.time, note.middle(), note.end].map(|time| self.y_at(time));
        let mut figure = Figure::new(note.lane, note.kind, |lane| self.layout.lane_x(lane), heights);
        (figure.active, figure.spent) = (state.progress == Progress::Active, state.fault.is_some());
        let ([head, turn, end], line) = (figure.path, self.layout.hit_y);
        if figure.active && head.y > line {
            let crossing = |from: Vec2, to: Vec2| {
                vec2(from.lerp(to, ((from.y - line) / (from.y - to.y).max(1e-3)).min(1.0)).x, line)
            };
            let head = if turn.y < line { crossing(head, turn) } else { crossing(turn, end) };
            figure.path =
                [head, if turn.y < line { turn } else { head }, if end.y < line { end } else { head }];
        }
        figure
    }
}
