//! The editor's render pass: waveform, grid, notes and the map of the song. It changes nothing.

use std::iter::successors;

use super::hands::Grip;
use super::survey::BINS;
use super::viewport::Viewport;
use super::{Editor, Tool};
use crate::audio::SLICES_PER_SECOND;
use crate::chart::{Micros, Note, SAME_STEP, STEPS_PER_BEAT};
use crate::editor::{Snap, Stroke};
use crate::platform::Device;
use crate::progress::Switch;
use crate::render::notes::{Figure, Painter};
use crate::render::{Canvas, Colour, Rect, Style, Vec2, inset, theme, vec2};
use crate::screens::Frame;
use crate::words;

const WAVE_PITCH: f32 = 2.5;
/// Lines that would be closer than this are left out.
const LEAST_LINE_GAP: f32 = 7.0;
const MAX_LINES: usize = 200;
/// Past the first of these on screen, notes are plain marks. Past the second, only some are drawn.
const MAX_PORTRAITS: usize = 120;
const MAX_MARKS: usize = 900;

struct Pass<'a> {
    editor: &'a Editor,
    view: Viewport,
    painter: Painter,
    /// The steps at the field's bottom and top, and a little beyond.
    steps: [f64; 2],
}

pub fn draw(editor: &Editor, canvas: &mut Canvas, frame: &Frame) {
    let (view, tempo, lanes) =
        (editor.viewport(frame.surface), editor.document.tempo(), editor.document.chart().lanes);
    let beat = if editor.playback.is_some() { tempo.beat_at(editor.cursor) } else { 0.99 };
    let lane_shapes = frame.services.settings().is_on(Switch::LANE_SHAPES);
    let painter =
        Painter { band: view.band, lanes, size: view.note_size, beat, mirrored: false, lane_shapes };
    let steps = [view.field.bottom() + view.note_size, view.field.y - view.note_size]
        .map(|y| tempo.step_at(view.time_at(y)));
    let pass = Pass { editor, view, painter, steps };

    canvas.clip(Some(view.field));
    canvas.fill(view.field, theme::SHADOW);
    for lane in 0..lanes {
        let area = Rect {
            x: view.lane_x(lane) - view.lane_width / 2.0 + 1.0,
            w: view.lane_width - 2.0,
            ..view.band
        };
        canvas.gradient(area, theme::LANE, theme::LANE.mix(theme::lane_colour(lane, lanes), 0.07));
    }
    pass.waveform(canvas);
    pass.lines(canvas);
    pass.beyond_the_song(canvas);
    pass.cursor(canvas);
    pass.notes(canvas);
    pass.work_in_hand(canvas, frame);
    pass.map(canvas);
    if editor.document.chart().notes.is_empty() && editor.playback.is_none() && editor.hands.grip.is_none() {
        let (area, style) =
            (inset(view.band, 10.0), Style::new(theme::BODY, theme::CREAM).within(view.band.w - 44.0));
        let words = if frame.services.device == Device::Keys {
            words::editor::first_words_for_keys()
        } else {
            words::editor::first_words()
        };
        let card = Rect { h: canvas.paragraph_height(words, style, 9) + 22.0, ..area };
        canvas.rounded(card, theme::CORNER, theme::SHADOW.faded(0.8));
        canvas.paragraph(words, vec2(card.center().x, card.y + 21.0), style, 9);
    }
    canvas.clip(None);
}

/// `step` counts from the start of its bar.
fn line_look(step: f64) -> (f32, Colour) {
    let divides = |parts: f64| (step * parts - (step * parts).round()).abs() < 1e-4;
    match () {
        () if divides(1.0 / STEPS_PER_BEAT) => (1.5, theme::CREAM.faded(0.3)),
        () if divides(1.0) => (1.0, theme::PINK.faded(0.3)),
        () if divides(8.0) => (1.0, theme::SKY.faded(0.25)),
        () => (1.0, theme::MINT.faded(0.25)),
    }
}

impl Pass<'_> {
    fn y_of(&self, step: f64) -> f32 {
        self.view.y_of(self.editor.document.tempo().time_at(step))
    }

    /// Rows belong to times and not to the screen, so that they do not shimmer as it scrolls.
    fn waveform(&self, canvas: &mut Canvas) {
        let (view, slices) = (&self.view, &self.editor.waveform);
        let row_seconds = f64::from(WAVE_PITCH / view.zoom).max(1.0 / SLICES_PER_SECOND);
        let [first, last] =
            [view.field.bottom(), view.field.y].map(|y| (view.time_at(y).seconds() / row_seconds) as usize);
        let edge =
            |row: usize| ((row as f64 * row_seconds * SLICES_PER_SECOND).round() as usize).min(slices.len());
        for row in first..=last {
            let Some(&level) = slices[edge(row)..edge(row + 1)].iter().max() else { break };
            let (width, height) =
                (1.0 + (view.wave.w - 10.0) * f32::from(level) / 255.0, row_seconds as f32 * view.zoom);
            let y = view.y_of(Micros::from_seconds((row + 1) as f64 * row_seconds));
            let colour = theme::RAISED.mix(
                if y > view.line_y { theme::LILAC } else { theme::SKY },
                0.35 + f32::from(level) / 255.0,
            );
            canvas.fill(Rect::new(view.wave.center().x - width / 2.0, y, width, height), colour);
        }
    }

    fn lines(&self, canvas: &mut Canvas) {
        let (view, [from, to]) = (&self.view, self.steps);
        let fits = |steps: f64| (to - from) / steps < f64::from(view.field.h / LEAST_LINE_GAP);
        let snap = if fits(self.editor.snap.steps()) { self.editor.snap } else { Snap(1) };
        let mut rule = |step: f64, (thickness, colour): (f32, Colour)| {
            let left = if thickness > 1.0 { view.field.x } else { view.band.x };
            let y = self.y_of(step) - thickness / 2.0;
            canvas.fill(Rect::new(left, y, view.band.right() - left, thickness), colour);
        };
        let lines = (snap.line_before(from)..).map(|line| snap.line(line));
        for step in lines.take_while(|&step| step <= to && fits(snap.steps())).take(MAX_LINES) {
            let in_bar = step - self.editor.bar_at(step).first_step;
            if in_bar > SAME_STEP {
                rule(step, line_look(in_bar));
            }
        }
        let bars = successors(Some(self.editor.bar_at(from)), |bar| Some(self.editor.bar_at(bar.end_step)));
        let bars = bars.take_while(|bar| bar.first_step <= to).take(MAX_LINES);
        for bar in bars.clone() {
            rule(bar.first_step, (2.5, theme::CREAM.faded(0.55)));
        }
        let style = Style::new(theme::SMALL + 1.0, theme::CREAM).left().outlined().ornament();
        for bar in bars {
            canvas.text(&bar.number, vec2(view.field.x + 4.0, self.y_of(bar.first_step) - 10.0), style);
        }
        let chart = self.editor.document.chart();
        let changes = &chart.tempo;
        let shown = changes[changes.partition_point(|change| change.step < from)..].iter();
        for change in shown.take_while(|change| change.step <= to).take(24) {
            let (y, style) =
                (self.y_of(change.step), Style::new(theme::SMALL, theme::MINT).right().outlined());
            canvas.fill(Rect::new(view.field.x, y - 1.0, view.field.w - view.map.w, 2.0), theme::MINT);
            let bpm = change.bpm.or((change.pause_ms == 0.0).then(|| chart.bpm_at(change.step)));
            let words = bpm.map_or(words::editor::pause().into(), |bpm| {
                words::editor::tempo((bpm * 100.0).round() / 100.0)
            });
            canvas.text(&words, vec2(view.wave.right() - 3.0, y + 10.0), style.ornament());
        }
    }

    fn beyond_the_song(&self, canvas: &mut Canvas) {
        let (field, shade) = (self.view.field, theme::SHADOW.faded(0.6));
        let y_of = |time| self.view.y_of(time).clamp(field.y, field.bottom());
        canvas.fill(Rect { y: y_of(Micros::ZERO), ..field }, shade);
        if let Some(length) = self.editor.song_length() {
            canvas.fill(Rect { h: y_of(length) - field.y, ..field }, shade);
        }
    }

    fn cursor(&self, canvas: &mut Canvas) {
        let Viewport { field, band, line_y, note_size, .. } = self.view;
        let colour = if self.editor.is_recording() { theme::CORAL } else { theme::GOLD };
        canvas.fill(Rect::new(field.x, line_y - 1.5, band.right() - field.x, 3.0), colour);
        for lane in (0..self.painter.lanes).filter(|_| self.editor.is_recording()) {
            canvas.ring(
                vec2(self.view.lane_x(lane), line_y),
                0.5 * note_size,
                theme::lane_colour(lane, self.painter.lanes),
            );
        }
    }

    fn figure(&self, note: &Note) -> Figure {
        self.view.figure(note, self.editor.document.tempo())
    }

    fn notes(&self, canvas: &mut Canvas) {
        let (document, size) = (&self.editor.document, self.view.note_size);
        let (steps, lanes) = match self.editor.hands.grip {
            Some(Grip::Moving { steps, lanes, .. }) => (steps, lanes),
            _ => (0.0, 0),
        };
        let (notes, [from, to]) = (&document.chart().notes, self.steps);
        let mut shown = Vec::new();
        // The selection is drawn where it is being moved to.
        for (selected, shift) in [(false, 0.0), (true, steps)] {
            let run = document.around(from - shift, to - shift);
            let stride = run.len() / MAX_MARKS + 1;
            let in_sight = |&index: &usize| {
                document.is_selected(index) == selected && notes[index].end_step() + shift >= from
            };
            for index in (run.start.next_multiple_of(stride)..run.end).step_by(stride).rev().filter(in_sight)
            {
                let figure = if selected {
                    self.figure(&notes[index].shifted(steps, lanes))
                } else {
                    self.figure(&notes[index])
                };
                let halo = selected.then_some(theme::CREAM).or(self
                    .editor
                    .survey
                    .is_snag(index)
                    .then_some(theme::CORAL));
                shown.push((figure, halo));
            }
        }
        if shown.len() > MAX_PORTRAITS {
            for (Figure { lane, path: [head, _, end], .. }, halo) in shown {
                let (colour, width) = (
                    halo.unwrap_or(theme::lane_colour(lane, self.painter.lanes)),
                    if end == head { size } else { size / 2.0 },
                );
                canvas
                    .fill(Rect::new(head.x - width / 2.0, end.y - 2.0, width, head.y - end.y + 4.0), colour);
            }
            return;
        }
        for (figure, _) in &shown {
            self.painter.tail(canvas, figure);
        }
        for (figure, halo) in &shown {
            if let Some(halo) = *halo {
                canvas.disc(figure.path[0], 0.62 * size, halo.faded(0.35));
                canvas.ring(figure.path[0], 0.66 * size, halo);
            }
            let age = (figure.path[0].y - self.view.line_y) / self.view.zoom;
            if self.editor.playback.is_some() && (0.0..0.15).contains(&age) && !canvas.comfort.steady {
                canvas.glow(figure.path[0], Vec2::splat(1.2 * size), theme::CREAM.glow(0.7 - age * 4.0));
            }
            self.painter.head(canvas, figure);
        }
    }

    fn work_in_hand(&self, canvas: &mut Canvas, frame: &Frame) {
        let (editor, view, hands) = (self.editor, &self.view, &self.editor.hands);
        let drawn = match hands.grip {
            Some(Grip::Drawing(stroke, hit)) if hit.is_none() || hands.has_moved() => Some(stroke),
            _ => None,
        };
        for stroke in hands.pens.iter().map(|pen| editor.written(pen, frame.now)).chain(drawn) {
            let figure = Figure { active: true, ..self.figure(&stroke.note(editor.snap)) };
            self.painter.tail(canvas, &figure);
            self.painter.head(canvas, &figure);
        }
        if let Some(point) =
            hands.hover.filter(|&point| editor.tool == Tool::Draw && view.band.contains(point))
        {
            let step = editor.document.tempo().step_at(view.time_at(point.y));
            let note = Stroke::begin(view.across(point.x), step, self.painter.lanes).note(editor.snap);
            canvas.ring(self.figure(&note).path[0], 0.45 * view.note_size, theme::CREAM.faded(0.4));
        }
        if let Some(area) = hands.selection_box(view).and_then(|area| area.intersect(view.field)) {
            canvas.rounded(area, 6.0, theme::SKY.faded(0.25));
        }
    }

    fn map(&self, canvas: &mut Canvas) {
        let (Viewport { map, field, .. }, survey) = (self.view, &self.editor.survey);
        canvas.fill(map, theme::SHADOW);
        let y_of = |time| map.bottom() - map.h * survey.share_of(time).clamp(0.0, 1.0);
        let [top, bottom] = [field.y, field.bottom()].map(|y| y_of(self.view.time_at(y)));
        canvas.fill(Rect { y: top - 3.0, h: bottom - top + 6.0, ..map }, theme::RAISED);
        let (most, pitch) = (survey.bins.iter().map(|bin| bin.0).max().unwrap_or(1), map.h / BINS as f32);
        for (bin, &(count, snagged)) in survey.bins.iter().enumerate().filter(|(_, bin)| bin.0 > 0) {
            let width = if snagged { map.w - 4.0 } else { 3.0 + (map.w - 11.0) * count as f32 / most as f32 };
            let area = Rect::new(
                map.center().x - width / 2.0,
                map.bottom() - (bin + 1) as f32 * pitch,
                width,
                pitch - 1.5,
            );
            canvas.fill(area, if snagged { theme::CORAL } else { theme::LILAC.faded(0.6) });
        }
        canvas.fill(Rect { y: y_of(self.editor.cursor) - 1.5, h: 3.0, ..map }, theme::GOLD);
    }
}
