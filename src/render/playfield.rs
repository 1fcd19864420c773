//! The render pass for the lanes and their notes. It reads the round and changes nothing.

use super::notes::{Figure, Painter};
use super::{Canvas, Colour, Layout, Rect, Style, Vec2, View, theme, vec2};
use crate::art::sprite;
use crate::chart::{Lane, Micros};
use crate::controls::Key;
use crate::round::{Grade, NoteState, Performance, Progress, TimedNote};

/// More than this on screen at once could not be told apart anyway.
const MAX_NOTES_DRAWN: usize = 160;
const MAX_BEAT_LINES: u32 = 16;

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
}

impl Playfield<'_> {
    pub fn draw_lanes(&self, canvas: &mut Canvas) {
        self.lanes(canvas);
        self.beat_lines(canvas);
        for lane in 0..self.layout.lanes {
            self.target(canvas, lane);
        }
    }

    pub fn draw_notes(&self, canvas: &mut Canvas) {
        // One scissor rectangle keeps every tail, however long, out of the stage.
        canvas.clip(Some(self.layout.band));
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

    fn y_at(&self, time: Micros) -> f32 {
        self.layout.hit_y - (time - self.time).seconds() as f32 * self.points_per_second()
    }

    fn time_at(&self, y: f32) -> Micros {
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
        let Layout { band, lane_width, hit_y, .. } = *self.layout;
        for lane in 0..self.layout.lanes {
            let area =
                Rect::new(band.x + f32::from(lane) * lane_width + 1.0, band.y, lane_width - 2.0, band.h);
            let light = if self.performance.is_down(lane) && !canvas.comfort.steady { 0.3 } else { 0.07 };
            let lit = theme::LANE.mix(self.colour(lane), light);
            canvas.gradient(Rect { h: hit_y - band.y, ..area }, theme::LANE.mix(theme::NIGHT, 0.4), lit);
            canvas.gradient(Rect { y: hit_y, h: band.bottom() - hit_y, ..area }, lit, theme::NIGHT);
        }
        canvas.fill(
            Rect::new(band.x, hit_y - 1.5, band.w, 3.0),
            theme::CREAM.faded(0.35 + 0.3 * canvas.pulse(self.beat)),
        );
    }

    fn beat_lines(&self, canvas: &mut Canvas) {
        let (band, sheet) = (self.layout.band, self.performance.round().sheet());
        let horizon = self.time + self.view.fall_time;
        for beat in (1..=MAX_BEAT_LINES).map(|ahead| self.beat.floor() + f64::from(ahead)) {
            let time = sheet.tempo.time_of_beat(beat);
            if time > horizon {
                break;
            }
            let strength = if (beat / 4.0).fract() == 0.0 { 0.2 } else { 0.07 };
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
            let beside = if self.layout.surface.is_short() { vec2(0.9, 0.4) } else { vec2(0.0, 0.9) };
            let at = centre + beside * self.layout.note_size;
            let width = (canvas.text_width(key, theme::BODY) + 14.0).max(28.0);
            canvas.rounded(
                Rect::new(at.x - width / 2.0, at.y - 13.0, width, 26.0),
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
