//! The round's render pass, from back to front.

use super::{COUNTS, Mode, RoundScreen};
use crate::chart::Chart;
use crate::platform::Device;
use crate::render::hud::Percent;
use crate::render::playfield::Playfield;
use crate::render::{Canvas, Layout, Rect, Style, hud, inset, pop, speech, theme, vec2};
use crate::round::Phase;
use crate::screens::Frame;
use crate::words;

/// Keys stay labelled for this long after the first note.
const KEY_HINT_SECONDS: f32 = 6.0;
const TITLE_SECONDS: f32 = 2.2;

/// Worded beforehand, since nothing is allocated during a round.
pub struct Captions {
    mode: String,
    last_pass: Option<String>,
    left_out: Option<String>,
}

impl Captions {
    pub fn of(mode: &Mode, chart: &Chart) -> Self {
        let last_pass = match mode {
            Mode::Practice(drill) if drill.passes > 0 => {
                Some(words::round::last_pass(drill.passes, Percent(drill.accuracy)))
            }
            _ => None,
        };
        let mode = match mode {
            Mode::Lesson(lesson) => lesson.heading(),
            Mode::Practice(drill) => words::round::practice_at(drill.speed_percent),
            Mode::Trial { .. } => words::round::test_play().into(),
            Mode::Auto => words::round::autoplay().into(),
            Mode::Live { .. } | Mode::Watch(_) => String::new(),
        };
        Self { mode, last_pass, left_out: chart.left_out.as_ref().map(words::round::left_out) }
    }
}

pub fn draw(screen: &RoundScreen, canvas: &mut Canvas, frame: &Frame) {
    let (layout, seconds, device) = (screen.layout(frame.surface), frame.seconds(), frame.services.device);
    let (round, view) = (screen.performance.round(), screen.view);
    let time = screen.position - round.offset() + view.visual_offset;
    let beat = round.sheet().tempo.beat_at(time);
    let key_hints = match screen.mode {
        _ if device == Device::Touch || screen.performance.is_auto() => 0.0,
        Mode::Lesson(_) => 1.0,
        _ => (KEY_HINT_SECONDS - (time - round.sheet().start()).seconds() as f32).clamp(0.0, 1.0),
    };
    let keys = &screen.lane_keys[usize::from(device == Device::Pad)];
    let playfield =
        Playfield { layout: &layout, view, performance: &screen.performance, time, beat, key_hints, keys };

    frame.services.stage.draw(canvas, layout.stage, beat);
    frame.services.stage.draw_hall(canvas, layout.hall(), Some(layout.band), beat);
    if view.dim > 0.0 {
        canvas.fill(frame.surface.rect(), theme::SHADOW.faded(view.dim));
    }
    canvas.mirror = view.upscroll.then_some(layout.band.center().y);
    playfield.draw_lanes(canvas);
    let lesson = if let Mode::Lesson(lesson) = screen.mode { Some(lesson.words(device, keys)) } else { None };
    let words = match &lesson {
        Some(words) => Some(words.as_str()),
        None => screen.hints.iter().find(|(times, _)| times.contains(&time)).map(|(_, hint)| hint.as_str()),
    };
    if words.is_none() {
        hud::combo(canvas, &layout, round.tally(), (seconds - screen.feedback.last_hit) as f32);
    }
    // Under the notes, which stay the most readable thing on screen.
    screen.feedback.effects.draw(canvas, &layout, seconds);
    playfield.draw_notes(canvas);
    if view.error_bar {
        screen.feedback.errors.draw(canvas, &layout, round.windows(), seconds);
    }
    canvas.mirror = None;
    // Over the far end of the lanes, so that notes come out from under the words.
    match words.filter(|_| !screen.is_paused()) {
        Some(words) if view.upscroll => speech::draw_at_foot(canvas, frame.services.lineup().name(1), words),
        Some(words) => _ = speech::draw(canvas, layout.stage, frame.services.lineup().name(1), words),
        None => {}
    }
    if lesson.is_some() {
        skip_pill(canvas, &layout, device);
    }
    status(screen, canvas, &layout);
    if let (Phase::CountIn { until }, false) = (screen.performance.phase(), screen.is_watched()) {
        count_in(canvas, &layout, ((until - screen.position).seconds() / screen.count().seconds()) as f32);
    }
}

fn status(screen: &RoundScreen, canvas: &mut Canvas, layout: &Layout) {
    let progress =
        (screen.position - screen.span.start).seconds() / (screen.span.end - screen.span.start).seconds();
    hud::frame(canvas, layout, progress as f32);
    let corner = vec2(layout.pause_button.right() + 2.0, layout.pause_button.center().y);
    let style = Style::new(theme::BODY, theme::CREAM).left().outlined().heading();
    canvas.text(&screen.captions.mode, corner, style);
    if matches!(screen.mode, Mode::Lesson(_)) {
        return;
    }
    hud::score(canvas, layout, screen.performance.round().tally());
    if let Some((_, lead)) = &screen.ghost {
        hud::race(canvas, layout, lead.round() as i64);
    }
    title_card(screen, canvas, layout);
}

pub fn skip_button(layout: &Layout) -> Rect {
    Rect { x: layout.stage.right() - 116.0, w: 112.0, ..layout.pause_button }
}

fn skip_pill(canvas: &mut Canvas, layout: &Layout, device: Device) {
    let label = match device {
        Device::Keys => words::round::esc_to_skip(),
        Device::Pad => words::round::start_to_skip(),
        Device::Mouse | Device::Touch => words::round::skip(),
    };
    let pill = inset(skip_button(layout), 6.0);
    canvas.rounded(pill, pill.h / 2.0, theme::INK.faded(0.75));
    canvas.text(&label, pill.center(), Style::new(theme::BODY, theme::CREAM));
}

fn title_card(screen: &RoundScreen, canvas: &mut Canvas, layout: &Layout) {
    let age = (screen.position - screen.span.start).seconds() / screen.conductor.speed;
    let opacity = ((TITLE_SECONDS - age as f32) * 3.0).min(1.0);
    if opacity <= 0.0 || matches!(screen.mode, Mode::Trial { .. }) {
        return;
    }
    let chart = &screen.show.chart;
    let at = vec2(layout.band.center().x, layout.band.y.midpoint(layout.hit_y) - 30.0);
    let width = layout.surface.column(520.0).w;
    let heading = Style::new(theme::HEADING, theme::CREAM.faded(opacity)).within(width);
    if let Some(last_pass) = &screen.captions.last_pass {
        return canvas.text(last_pass, at, heading);
    }
    canvas.text(&chart.title, at, heading);
    let [artist, difficulty] =
        [&chart.artist, &chart.difficulty].map(|label| label.as_deref().unwrap_or_default());
    let between = if artist.is_empty() || difficulty.is_empty() { "" } else { " · " };
    let style = Style::new(theme::BODY, theme::LILAC.faded(opacity)).within(width);
    canvas.text(&format_args!("{artist}{between}{difficulty}"), at + vec2(0.0, 30.0), style);
    let small = Style { size: theme::SMALL, ..style };
    if chart.is_folded {
        canvas.text(&words::round::folded_to_three_lanes(), at + vec2(0.0, 54.0), small);
    }
    if let Some(left_out) = &screen.captions.left_out {
        canvas.text(left_out, at + vec2(0.0, 72.0), small);
    }
}

fn count_in(canvas: &mut Canvas, layout: &Layout, counts_left: f32) {
    let counts = counts_left.min(COUNTS as f32);
    let size = 1.2 * layout.note_size * (0.6 + 0.4 * pop(4.0 * (counts.ceil() - counts)));
    let at = vec2(layout.band.center().x, layout.stage.center().y);
    canvas.text(&(counts.ceil() as u32), at, Style::new(size, theme::GOLD).outlined());
}
