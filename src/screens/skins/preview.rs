//! A few bars that fall for ever, with every kind of note in them.

use crate::art::skin::Division;
use crate::chart::{Kind, Lane, STEPS_PER_BEAT, TempoMap};
use crate::render::notes::{Figure, Painter};
use crate::render::{Canvas, Rect, View, inset, theme, vec2};

const BPM: f64 = 100.0;
const STEPS: f64 = 16.0;
/// Wider previews repeat the pattern.
const PATTERN_LANES: Lane = 4;
/// Each with its step, its length and its lane.
const NOTES: [(f64, f64, Lane, Kind); 15] = [
    (0.0, 0.0, 0, Kind::Tap),
    (1.0, 0.0, 1, Kind::Tap),
    (1.5, 0.0, 2, Kind::Tap),
    (2.0, 2.0, 3, Kind::Hold),
    (2.0, 3.0, 0, Kind::Roll),
    (4.0, 0.0, 2, Kind::Tap),
    (6.0, 0.0, 3, Kind::Tap),
    (6.0 + 2.0 / 3.0, 0.0, 2, Kind::Tap),
    (6.0 + 4.0 / 3.0, 0.0, 1, Kind::Tap),
    (8.0, 2.0, 0, Kind::Hold),
    (9.0, 1.5, 2, Kind::Slide { to: 3 }),
    (12.0, 0.0, 1, Kind::Tap),
    (12.5, 0.0, 2, Kind::Tap),
    (13.0, 0.0, 3, Kind::Tap),
    (14.0, 0.0, 1, Kind::Tap),
];
const MINES: [(f64, Lane); 3] = [(3.0, 1), (10.0, 1), (13.0, 0)];
/// In steps: how long a tap's lane stays down, and how often a roll is drummed.
const PRESS: f64 = 0.35;
const DRUMMING: f64 = 0.5;
/// Where the pattern stands still under reduced motion.
const FIRST_STEP: f64 = 0.4;
const NOTE_SIZE: f32 = 56.0;

pub fn draw(canvas: &mut Canvas, area: Rect, view: &View, lanes: Lane, seconds: f64) {
    canvas.rounded(area, theme::CORNER, theme::RAISED);
    canvas.rounded(inset(area, 2.0), theme::CORNER - 2.0, theme::SHADOW);
    let within = inset(area, 2.0);
    let size = NOTE_SIZE.min((within.w - theme::MARGIN) / f32::from(lanes)).min(within.h / 4.6);
    let width = (within.w - theme::MARGIN).min(1.6 * size * f32::from(lanes));
    let band = Rect { x: within.center().x - width / 2.0, w: width, ..within };
    let now = (FIRST_STEP + canvas.lively(seconds) * BPM * STEPS_PER_BEAT / 60.0) % STEPS;
    let painter =
        Painter { band, lanes, size, beat: now / STEPS_PER_BEAT, mirrored: view.upscroll, skin: view.skin };
    canvas.within(within, |canvas| {
        canvas.mirror = view.upscroll.then_some(band.center().y);
        lanes_and_notes(canvas, &painter, now);
        canvas.mirror = None;
    });
}

fn lanes_and_notes(canvas: &mut Canvas, painter: &Painter, now: f64) {
    let (&Painter { band, lanes, size, .. }, tempo) = (painter, TempoMap::new(BPM, 0.0, &[]));
    let (lane_width, line) = (band.w / f32::from(lanes), band.bottom() - 0.75 * size);
    let lane_x = |lane: Lane| band.x + (f32::from(lane) + 0.5) * lane_width;
    let y_of = |step: f64| line - (step - now) as f32 * 1.1 * size;
    let repeats =
        (0..lanes).step_by(PATTERN_LANES.into()).flat_map(|first| [STEPS, 0.0].map(|lap| (first, lap)));
    let mut figures = Vec::new();
    let mut pressed = vec![false; lanes.into()];
    for ((first, lap), &(step, length, lane, kind)) in
        repeats.clone().flat_map(|it| NOTES.iter().rev().map(move |note| (it, note)))
    {
        let (start, end, lane) = (lap + step, lap + step + length, first + lane);
        let kind = kind.target().map_or(kind, |to| Kind::Slide { to: first + to });
        if lane.max(kind.target().unwrap_or(0)) >= lanes {
            continue;
        }
        pressed[usize::from(lane)] |= (start..end.max(start + PRESS)).contains(&now);
        if end > now {
            let figure = Figure::new(lane, kind, lane_x, [start.max(now), end, end].map(y_of));
            let (active, drummed) = (start < now, 1.0 - 0.5 * ((now - start) / DRUMMING).fract() as f32);
            let patience = (active && kind == Kind::Roll).then_some(drummed);
            figures.push(Figure { division: Division::of(step, &tempo), active, patience, ..figure });
        }
    }
    for lane in 0..lanes {
        let area = Rect { x: lane_x(lane) - lane_width / 2.0 + 0.75, w: lane_width - 1.5, ..band };
        canvas.gradient(area, theme::NIGHT, theme::LANE.mix(theme::lane_colour(lane, lanes), 0.08));
    }
    canvas.fill(Rect { y: line - 1.5, h: 3.0, ..band }, theme::CREAM.faded(0.35));
    for (lane, is_down) in (0..).zip(pressed) {
        painter.target(canvas, lane, vec2(lane_x(lane), line), is_down);
    }
    for figure in &figures {
        painter.tail(canvas, figure);
    }
    for (step, lane) in repeats.flat_map(|(first, lap)| MINES.map(|(step, lane)| (lap + step, first + lane)))
    {
        if lane < lanes {
            painter.mine(canvas, vec2(lane_x(lane), y_of(step)), false);
        }
    }
    for figure in &figures {
        painter.head(canvas, figure);
    }
}
