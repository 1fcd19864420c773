//! The round's render pass, from back to front.

use super::{COUNT, COUNTS, RoundScene};
use crate::chart::Micros;
use crate::render::playfield::Playfield;
use crate::render::{Canvas, Layout, Style, hud, pop, theme, vec2};
use crate::round::Phase;
use crate::scenes::Frame;

/// Keys stay labelled for this long after the first note.
const KEY_HINT_SECONDS: f32 = 6.0;
const TITLE_SECONDS: f32 = 2.2;

pub fn draw(scene: &RoundScene, canvas: &mut Canvas, frame: &Frame) {
    let (layout, seconds) = (scene.layout(frame.screen), frame.seconds());
    let round = scene.performance.round();
    let sheet = round.sheet();
    let time = scene.position - round.offset();
    let beat = sheet.tempo.beat_at(time);
    let wants_keys = !frame.session.by_touch && !scene.performance.is_auto();
    let key_hints = if wants_keys {
        (KEY_HINT_SECONDS - (time - sheet.start()).seconds() as f32).clamp(0.0, 1.0)
    } else {
        0.0
    };
    let playfield = Playfield { layout: &layout, performance: &scene.performance, time, beat, key_hints };

    frame.session.stage.draw(canvas, layout.stage, beat);
    frame.session.stage.draw_hall(canvas, layout.hall(), Some(layout.band), beat);
    playfield.draw_lanes(canvas);
    title_card(scene, canvas, &layout);
    hud::combo(canvas, &layout, round.tally(), (seconds - scene.feedback.last_hit) as f32);
    // Under the notes, which stay the most readable thing on screen.
    scene.feedback.effects.draw(canvas, &layout, seconds);
    playfield.draw_notes(canvas);
    let progress = (time - scene.began).seconds() / (sheet.end() - scene.began).seconds();
    hud::status(canvas, &layout, round.tally(), progress as f32);
    if scene.performance.is_auto() {
        let at = vec2(layout.band.center().x, frame.screen.size.y - 12.0);
        canvas.text(&"Autoplay", at, Style::new(theme::SMALL, theme::LILAC));
    }

    match scene.performance.phase() {
        Phase::Playing => {}
        Phase::CountIn { until } => count_in(canvas, &layout, until - scene.position),
        Phase::Paused { .. } => {
            canvas.fill(frame.screen.rect(), theme::SHADOW.faded(0.82));
            canvas.text(
                &"Paws",
                frame.screen.size / 2.0 - vec2(0.0, 100.0),
                Style::new(1.5 * theme::HEADING, theme::CREAM),
            );
            scene.menu.draw(canvas, &RoundScene::pause_buttons(frame.screen));
        }
    }
}

fn title_card(scene: &RoundScene, canvas: &mut Canvas, layout: &Layout) {
    let opacity = ((TITLE_SECONDS - (scene.position - scene.began).seconds() as f32) * 3.0).min(1.0);
    if opacity <= 0.0 {
        return;
    }
    let chart = &scene.show.chart;
    let at = vec2(layout.band.center().x, layout.band.y.midpoint(layout.hit_y) - 30.0);
    let width = layout.screen.column(520.0).w;
    canvas.text(&chart.title, at, Style::new(theme::HEADING, theme::CREAM.faded(opacity)).within(width));
    let [artist, difficulty] =
        [&chart.artist, &chart.difficulty].map(|label| label.as_deref().unwrap_or_default());
    let between = if artist.is_empty() || difficulty.is_empty() { "" } else { " · " };
    let style = Style::new(theme::BODY, theme::LILAC.faded(opacity)).within(width);
    canvas.text(&format_args!("{artist}{between}{difficulty}"), at + vec2(0.0, 30.0), style);
}

fn count_in(canvas: &mut Canvas, layout: &Layout, left: Micros) {
    let counts = (left.seconds() / COUNT.seconds()).min(COUNTS as f64) as f32;
    let size = 1.2 * layout.note_size * (0.6 + 0.4 * pop(4.0 * (counts.ceil() - counts)));
    let at = vec2(layout.band.center().x, layout.stage.center().y);
    canvas.text(&(counts.ceil() as u32), at, Style::new(size, theme::GOLD).outlined());
}
