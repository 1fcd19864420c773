//! The results' panels: the verdict, the coins, the numbers and the timing.

use super::Results;
use crate::art::sprite;
use crate::chart::Micros;
use crate::progress::{Record, Reward, STARS};
use crate::render::figures::{self, Figure};
use crate::render::hud::Percent;
use crate::render::{Canvas, Colour, Rect, Style, Vec2, ease_out, pop, theme, vec2};
use crate::round::{PASS_PERCENT, Report};
use crate::screens::round::Mode;
use crate::ui::{Rows, Ui};
use crate::words;
use crate::words::Grouped;

pub const VERDICT_HEIGHT: f32 = 156.0;
pub const NUMBERS_HEIGHT: f32 = 124.0;
const REWARD_HEIGHT: f32 = 26.0;
const PADDING: f32 = 14.0;
const TIMELINE_STEPS: usize = 80;

pub fn verdict(results: &Results, canvas: &mut Canvas, area: Rect, age: f32) {
    let (report, chart) = (&results.report, &results.show.chart);
    let (verdict, colour) = match report.passed {
        true if report.accuracy == 1.0 => (words::results::purrfect(), theme::GOLD),
        true if Record::of(report).full_combo => (words::results::full_combo(), theme::GOLD),
        true => (words::results::show_cleared(), theme::MINT),
        false => (words::results::show_failed(), theme::CORAL),
    };
    let row = |y: f32| vec2(area.center().x, area.y + y);
    canvas.rounded(area, theme::CORNER, theme::PANEL);
    canvas.text(&verdict, row(26.0), Style::new(theme::HEADING, colour));
    let difficulty = chart.difficulty.as_ref().map(|name| format!(" · {name}")).unwrap_or_default();
    let mode = match results.mode {
        Mode::Auto => words::results::autoplay(),
        Mode::Watch(_) => words::results::replay(),
        _ => "",
    };
    let style = Style::new(theme::SMALL + 1.0, theme::LILAC).within(area.w - 2.0 * theme::GAP);
    canvas.text(&format_args!("{}{difficulty}{mode}", chart.title), row(52.0), style);
    for (index, needed) in STARS.into_iter().enumerate() {
        let side = index as f32 - 1.0;
        let (at, size) =
            (row(89.0) + vec2(56.0 * side, 4.0 * side.abs()), Vec2::splat(56.0 - 8.0 * side.abs()));
        canvas.turned(sprite::STAR, at, size, 0.2 * side, theme::RAISED);
        if report.accuracy >= needed {
            canvas.turned(
                sprite::STAR,
                at,
                size * pop((age - 0.3 - 0.25 * index as f32) / 0.3),
                0.2 * side,
                theme::GOLD,
            );
        }
    }
    let (shown, style) =
        (Percent(report.accuracy * f64::from(ease_out(age))), Style::new(theme::LABEL, theme::CREAM));
    if report.passed {
        canvas.text(&words::results::accuracy(shown), row(135.0), style);
    } else {
        canvas.text(&words::results::accuracy_needed(shown, PASS_PERCENT), row(135.0), style);
    }
    if results.payout.new_best && (report.passed || results.payout.previous.is_some()) {
        let (at, size) = (vec2(area.right() - 38.0, area.y + 88.0), pop((age - 1.1) / 0.3));
        canvas.turned(sprite::ICON_TROPHY, at - vec2(0.0, 6.0), Vec2::splat(30.0 * size), 0.2, theme::PINK);
        canvas.text(
            &words::results::new_best(),
            at + vec2(0.0, 20.0),
            Style::new(theme::SMALL + 1.0, theme::PINK.faded(size)),
        );
    }
}

pub fn rewards(rewards: &[Reward], canvas: &mut Canvas, rows: &mut Rows, age: f32) {
    if rewards.is_empty() {
        return;
    }
    let area = rows.take(rewards.len() as f32 * REWARD_HEIGHT + PADDING);
    canvas.rounded(area, theme::CORNER, theme::PANEL);
    for (line, reward) in rewards.iter().enumerate() {
        let (y, shown) = (
            area.y + PADDING / 2.0 + (line as f32 + 0.5) * REWARD_HEIGHT,
            (age - 0.4 - 0.2 * line as f32) / 0.3,
        );
        let style = Style::new(theme::BODY, theme::CREAM.faded(ease_out(shown)));
        canvas.text(&reward.reason, vec2(area.x + PADDING, y), style.left().within(area.w - 92.0));
        let style = Style::new(theme::BODY + 1.0, theme::GOLD.faded(ease_out(shown)));
        canvas.text(&format_args!("+{}", reward.coins), vec2(area.right() - 38.0, y), style.right());
        canvas.sprite(sprite::COIN, vec2(area.right() - 23.0, y), 22.0 * pop(shown), Colour::WHITE);
    }
}

pub fn numbers(report: &Report, canvas: &mut Canvas, area: Rect, age: f32) {
    canvas.rounded(area, theme::CORNER, theme::PANEL);
    let score = Grouped((report.score as f64 * f64::from(ease_out(age))) as u64);
    let top = Rect { h: 70.0, ..area };
    figures::row(
        canvas,
        top,
        theme::HEADING - 2.0,
        &[
            (&score, (words::results::score(), theme::LILAC)),
            (&report.max_combo, (words::results::best_combo(), theme::LILAC)),
        ],
    );
    let counts: Vec<_> =
        report.rules.grades().map(|grade| (report.count(grade), theme::grade_look(grade))).collect();
    let mut grades: Vec<Figure> = counts.iter().map(|(count, look)| (count as _, *look)).collect();
    grades.push((&report.strays, (words::results::stray(), theme::LILAC)));
    figures::row(
        canvas,
        Rect { y: top.bottom() - 6.0, h: area.h - top.h, ..area },
        theme::LABEL - 2.0,
        &grades,
    );
}

pub fn timing(results: &Results, canvas: &mut Canvas, rows: &mut Rows) {
    let area = rows.take(if results.timing.is_some() { 146.0 } else { 52.0 });
    let (small, inner) = (
        Style::new(theme::SMALL + 1.0, theme::LILAC),
        Rect { x: area.x + PADDING, w: area.w - 2.0 * PADDING, ..area },
    );
    canvas.rounded(area, theme::CORNER, theme::PANEL);
    if let Some(timing) = &results.timing {
        let [mean, deviation] = [timing.mean, timing.deviation].map(|time| time.ms().round() as i32);
        let heading = words::results::mean_and_deviation(format_args!("{mean:+}"), deviation);
        canvas.text(
            &heading,
            vec2(area.center().x, area.y + 18.0),
            Style::new(theme::BODY - 1.0, theme::CREAM),
        );
        let chart = Rect { y: area.y + 32.0, h: 46.0, ..inner };
        let colour = |bin| theme::grade_look(results.windows.grade(timing.middle_of(bin))).1;
        figures::bars(canvas, chart, &timing.histogram, &colour);
        let below = chart.bottom() + 11.0;
        canvas.text(&words::results::early_count(&timing.early), vec2(inner.x, below), small.left());
        canvas.text(&words::results::on_time(), vec2(inner.center().x, below), small);
        canvas.text(&words::results::late_count(&timing.late), vec2(inner.right(), below), small.right());
    }
    let strip = Rect { y: area.bottom() - 40.0, h: 16.0, ..inner };
    timeline(results, canvas, strip);
    canvas.text(
        &words::results::misses(),
        vec2(inner.x, strip.bottom() + 12.0),
        Style { colour: theme::CORAL, ..small.left() },
    );
    if results.worst.is_some() {
        canvas.text(
            &words::results::worst_section(),
            vec2(inner.right(), strip.bottom() + 12.0),
            Style { colour: theme::SKY, ..small.right() },
        );
    }
}

fn timeline(results: &Results, canvas: &mut Canvas, strip: Rect) {
    let notes = &results.report.notes;
    let Some((first, last)) = notes.first().zip(notes.last()) else { return };
    let share = |time: Micros| {
        ((time - first.time).seconds() / (last.time - first.time).seconds().max(1e-3)).clamp(0.0, 1.0) as f32
    };
    canvas.rounded(strip, 4.0, theme::SHADOW);
    if let Some(worst) = &results.worst {
        let (from, to) = (share(worst.start), share(worst.end));
        canvas.fill(
            Rect::new(strip.x + from * strip.w, strip.bottom() - 1.0, (to - from) * strip.w, 3.0),
            theme::SKY,
        );
    }
    let mut missed = [false; TIMELINE_STEPS + 1];
    for note in notes.iter().filter(|note| note.fault.is_some()) {
        missed[(share(note.time) * TIMELINE_STEPS as f32) as usize] = true;
    }
    for step in (0..=TIMELINE_STEPS).filter(|&step| missed[step]) {
        let x = strip.x + 2.0 + (strip.w - 6.5) * step as f32 / TIMELINE_STEPS as f32;
        canvas.fill(Rect::new(x, strip.y + 3.0, 2.5, strip.h - 6.0), theme::CORAL);
    }
}

pub fn race(ui: &mut Ui, rows: &mut Rows, words: &str, has_won: bool) {
    let (area, colour) = (rows.take(44.0), if has_won { theme::MINT } else { theme::LILAC });
    ui.canvas.rounded(area, theme::CORNER, theme::PANEL);
    ui.canvas.sprite(sprite::ICON_GHOST, vec2(area.x + 25.0, area.center().y), 24.0, colour);
    ui.caption(words, area.center() + vec2(14.0, 0.0), theme::BODY + 2.0, colour, area.w - 64.0);
}
