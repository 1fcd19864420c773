//! The results' panels: the coins, the numbers and the timing.

use super::Results;
use crate::art::sprite;
use crate::chart::Micros;
use crate::progress::Reward;
use crate::render::figures::{self, Figure};
use crate::render::{Canvas, Colour, Rect, Style, ease_out, pop, theme};
use crate::round::Report;
use crate::ui::{Cell, Rows, Ui, beside, middle, stacked};
use crate::words;
use crate::words::Grouped;

const REWARD_HEIGHT: f32 = 26.0;
const HISTOGRAM_HEIGHT: f32 = 50.0;
const TIMELINE_HEIGHT: f32 = 16.0;
const TIMELINE_STEPS: usize = 80;

pub fn rewards(rewards: &[Reward], ui: &mut Ui, rows: &mut Rows, age: f32) {
    if rewards.is_empty() {
        return;
    }
    let [card] = ui.card_of(rows, [Cell::Fixed(rewards.len() as f32 * REWARD_HEIGHT)]);
    for (place, reward) in rewards.iter().enumerate() {
        let line = Rect { y: card.y + place as f32 * REWARD_HEIGHT, h: REWARD_HEIGHT, ..card };
        let (shown, coins) = ((age - 0.4 - 0.2 * place as f32) / 0.3, format!("+{}", reward.coins));
        let [reason, pay, coin] = beside(line, [Cell::REST, ui.fit_text(&coins, theme::BODY), Cell::ICON]);
        let style = |colour: Colour| Style::new(theme::BODY, colour.faded(ease_out(shown)));
        ui.label(&reward.reason, reason, style(theme::CREAM).left());
        ui.label(&coins, pay, style(theme::GOLD).ornament());
        ui.say_at(&words::widgets::coins(reward.coins as usize), pay);
        ui.canvas.sprite(sprite::COIN, coin.center(), 0.9 * theme::ICON * pop(shown), Colour::WHITE);
    }
}

pub fn numbers(report: &Report, ui: &mut Ui, rows: &mut Rows, age: f32) {
    let sizes = [theme::HEADING - 2.0, theme::LABEL - 2.0];
    let lines = sizes.map(|size| Cell::Fixed(Rows::line_height(size + theme::BODY)));
    // The figures need the card's whole width.
    let width = rows.0;
    let [totals, counted] = ui.card_of(rows, lines).map(|line| Rect { x: width.x, w: width.w, ..line });
    let score = Grouped((report.score as f64 * f64::from(ease_out(age))) as u64);
    let figures: [Figure; 2] = [
        (&score, (words::results::score(), theme::LILAC)),
        (&report.max_combo, (words::results::best_combo(), theme::LILAC)),
    ];
    figures::row(ui.canvas, totals, sizes[0], &figures);
    let counts: Vec<_> =
        report.rules.grades().map(|grade| (report.count(grade), theme::grade_look(grade))).collect();
    let mut grades: Vec<Figure> = counts.iter().map(|(count, look)| (count as _, *look)).collect();
    grades.push((&report.strays, (words::results::stray(), theme::LILAC)));
    grades.extend(report.exploded.iter().map(|count| (count as _, (words::results::mines(), theme::CORAL))));
    figures::row(ui.canvas, counted, sizes[1], &grades);
}

pub fn timing(results: &Results, ui: &mut Ui, rows: &mut Rows) {
    let (small, line) = (Style::new(theme::NOTE, theme::LILAC), Rows::line_height(theme::NOTE));
    let above = if results.timing.is_some() { HISTOGRAM_HEIGHT + 2.0 * line + theme::SPACING } else { 0.0 };
    let [above, strip, legend] =
        ui.card_of(rows, [above, TIMELINE_HEIGHT + theme::SPACING / 2.0, line].map(Cell::Fixed));
    if let Some(timing) = &results.timing {
        let [heading, chart, axis, _] =
            stacked(above, [line, HISTOGRAM_HEIGHT, line, theme::SPACING].map(Cell::Fixed));
        let [mean, deviation] = [timing.mean, timing.deviation].map(|time| time.ms().round() as i32);
        let summary = words::results::mean_and_deviation(format_args!("{mean:+}"), deviation);
        ui.label(&summary, heading, Style { colour: theme::CREAM, ..small });
        let colour = |bin| theme::grade_look(results.windows.grade(timing.middle_of(bin))).1;
        figures::bars(ui.canvas, middle(chart, chart.h - theme::SPACING / 2.0), &timing.histogram, &colour);
        ui.label(&words::results::early_count(timing.early), axis, small.left());
        ui.label(&words::results::on_time(), axis, small.ornament());
        ui.label(&words::results::late_count(timing.late), axis, small.right());
    }
    timeline(results, ui.canvas, middle(strip, TIMELINE_HEIGHT));
    let key = |colour| Style { colour, ..small.ornament() };
    ui.label(&words::results::misses(), legend, key(theme::CORAL).left());
    if results.worst.is_some() {
        ui.label(&words::results::worst_section(), legend, key(theme::SKY).right());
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
    let colour = if has_won { theme::MINT } else { theme::LILAC };
    let [line] = ui.card_of(rows, [Cell::line(theme::LABEL)]);
    let [icon, text] = beside(line, [Cell::ICON, Cell::REST]);
    ui.icon(sprite::ICON_GHOST, icon, colour);
    ui.label(&words, text, Style::new(theme::SUBHEADING, colour).left());
}
