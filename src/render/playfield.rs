//! The render pass for the lanes and their notes. It reads the round and changes nothing.

use super::{Canvas, Colour, Layout, Rect, Style, Vec2, View, theme, vec2};
use crate::art::{Sprite, sprite};
use crate::chart::{Kind, Lane, Micros};
use crate::controls::Key;
use crate::round::{Grade, NoteState, Performance, Progress, TimedNote};

/// More than this on screen at once could not be told apart anyway.
const MAX_NOTES_DRAWN: usize = 160;
const MAX_BEAT_LINES: u32 = 16;
/// In note sizes.
const TAIL_SIZE: f32 = 0.6;
const TRAIL_WIDTH: f32 = 0.2;
const LANE_SHAPES: [Sprite; 5] =
    [sprite::SHAPE_A, sprite::SHAPE_B, sprite::SHAPE_C, sprite::SHAPE_D, sprite::SHAPE_E];
const SPENT: Colour = Colour::hex(0x5d5580);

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
        (0..self.layout.lanes).for_each(|lane| self.target(canvas, lane));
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
        for part in [Self::tail, Self::head] {
            for index in (span.start..last).rev().filter(on_screen) {
                part(self, canvas, &round.sheet().notes()[index], round.state(index));
            }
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

    fn shape(&self, lane: Lane) -> Option<Sprite> {
        self.view.lane_shapes.then(|| LANE_SHAPES[usize::from(lane) % LANE_SHAPES.len()])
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
        canvas.sprite(self.shape(lane).unwrap_or(sprite::PAW), centre, 0.58 * size, paw);

        if self.key_hints > 0.0 {
            let key = self.keys[usize::from(lane)].label().unwrap_or_default();
            let beside = if self.layout.screen.is_short() { vec2(0.9, 0.4) } else { vec2(0.0, 0.9) };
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

    fn note_colour(&self, lane: Lane, state: &NoteState) -> Colour {
        if state.fault.is_some() { SPENT } else { self.colour(lane) }
    }

    /// The corners of a note's way across the lanes: its head, its turn and its end.
    fn path(&self, note: &TimedNote) -> [Vec2; 3] {
        let at = |lane: Lane, time: Micros| vec2(self.layout.lane_x(lane), self.y_at(time));
        let (turn, end) = match note.kind {
            Kind::Tap | Kind::Hold => (at(note.lane, note.end), at(note.lane, note.end)),
            Kind::Slide { to } => (at(to, note.end), at(to, note.end)),
            Kind::Return { to } => (at(to, note.middle()), at(note.lane, note.end)),
        };
        [at(note.lane, note.time), turn, end]
    }

    /// A note in play stays on the hit line, and follows its path along it.
    fn remaining_path(&self, note: &TimedNote, state: &NoteState) -> [Vec2; 3] {
        let [head, turn, end] = self.path(note);
        let line = self.layout.hit_y;
        if state.progress != Progress::Active || head.y <= line {
            return [head, turn, end];
        }
        let crossing = |from: Vec2, to: Vec2| {
            vec2(from.lerp(to, ((from.y - line) / (from.y - to.y).max(1e-3)).min(1.0)).x, line)
        };
        let head = if turn.y < line { crossing(head, turn) } else { crossing(turn, end) };
        [head, if turn.y < line { turn } else { head }, if end.y < line { end } else { head }]
    }

    fn tail(&self, canvas: &mut Canvas, note: &TimedNote, state: &NoteState) {
        let [head, turn, end] = self.remaining_path(note, state);
        let (size, colour) = (self.layout.note_size, self.note_colour(note.lane, state));
        let active = state.progress == Progress::Active;
        match note.kind {
            Kind::Tap => {}
            Kind::Hold => {
                let tile = TAIL_SIZE * size;
                let colour = if active {
                    colour.mix(Colour::WHITE, 0.25 + 0.2 * canvas.pulse(2.0 * self.beat))
                } else {
                    colour
                };
                // Tiles hang from the tip, so that the stripes fall with the song. Those off screen are skipped.
                let hidden = ((self.layout.band.y - end.y) / tile - 1.0).floor().max(0.0) * tile;
                let rows = end.y + tile / 2.0 + hidden..head.y.min(self.layout.band.bottom());
                if active {
                    let reach = (head.y - end.y).min(3.0 * size) / 2.0;
                    canvas.glow(head - vec2(0.0, reach), vec2(0.7 * size, reach + size), colour.glow(0.45));
                }
                canvas.tile_down(sprite::TAIL, head.x, tile, rows, colour);
                let size = vec2(tile, if self.view.upscroll { -tile } else { tile });
                canvas.turned(sprite::TAIL_TIP, end, size, 0.0, colour);
            }
            Kind::Slide { to } => {
                self.trail(canvas, head, end, colour.faded(0.75), false);
                self.landing(canvas, end, self.note_colour(to, state));
            }
            Kind::Return { to } => {
                let colour = if state.fault.is_some() { SPENT } else { theme::CREAM };
                self.trail(canvas, head, turn, colour, true);
                self.trail(canvas, turn, end, colour, true);
                self.landing(canvas, turn, self.note_colour(to, state));
                self.landing(canvas, end, self.note_colour(note.lane, state));
            }
        }
    }

    /// A slide's is a strand of yarn, and a return's a string of beads.
    fn trail(&self, canvas: &mut Canvas, from: Vec2, to: Vec2, colour: Colour, beaded: bool) {
        let width = TRAIL_WIDTH * self.layout.note_size;
        let band = self.layout.band;
        let share_at = |y: f32| ((from.y - y) / (from.y - to.y).max(1e-3)).clamp(0.0, 1.0);
        let shown = share_at(band.bottom() + width)..share_at(band.y - width);
        if !beaded {
            return canvas.line(from.lerp(to, shown.start), from.lerp(to, shown.end), width, colour);
        }
        // Counted from the far end, which does not move along the path.
        let beads = from.distance(to) / width;
        for bead in ((1.0 - shown.end) * beads) as u32..((1.0 - shown.start) * beads).ceil() as u32 {
            canvas.disc(to.lerp(from, bead as f32 / beads), 0.3 * width, colour);
        }
    }

    fn landing(&self, canvas: &mut Canvas, at: Vec2, colour: Colour) {
        let size = self.layout.note_size;
        canvas.disc(at, 0.26 * size, colour);
        canvas.disc(at, 0.2 * size, theme::INK);
        canvas.sprite(sprite::PAW, at, 0.28 * size, colour);
    }

    fn head(&self, canvas: &mut Canvas, note: &TimedNote, state: &NoteState) {
        if state.progress == Progress::Done && state.grade != Some(Grade::Miss) {
            return;
        }
        let [head, ..] = self.remaining_path(note, state);
        let size = self.layout.note_size * if state.progress == Progress::Active { 1.08 } else { 1.0 };
        let squash = 0.05 * canvas.pulse(self.beat);
        let size = vec2(1.0 + squash, 1.0 - squash) * size;
        let leftwards = note.kind.target().is_some_and(|to| to < note.lane);
        let mark = match note.kind {
            Kind::Tap => sprite::NOTE_FACE,
            Kind::Hold => sprite::NOTE_HOLD,
            Kind::Slide { .. } => sprite::NOTE_SLIDE,
            Kind::Return { .. } => sprite::NOTE_RETURN,
        };
        canvas.turned(sprite::NOTE, head, size, 0.0, self.note_colour(note.lane, state));
        let mark_colour = Colour::WHITE.faded(if state.fault.is_some() { 0.4 } else { 1.0 });
        canvas.turned(mark, head, size * vec2(if leftwards { -1.0 } else { 1.0 }, 1.0), 0.0, mark_colour);
        if let Some(shape) = self.shape(note.lane) {
            canvas.sprite(shape, head + 0.34 * size, 0.38 * size.x, mark_colour);
        }
    }
}
