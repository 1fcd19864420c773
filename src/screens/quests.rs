//! The quests of the day and the week, the streak, and the achievements.

use super::{Frame, Screen, Step};
use crate::art::sprite;
use crate::platform::host;
use crate::progress::Journal;
use crate::progress::quests::{Deed, Period};
use crate::render::hud::Level;
use crate::render::{Colour, Rect, Style, figures, theme, vec2};
use crate::ui::{Rows, Ui};
use crate::words;
use crate::words::Grouped;

const GOAL_HEIGHT: f32 = 54.0;
const PADDING: f32 = 14.0;

#[derive(Default)]
pub struct Quests {
    tab: usize,
}

fn streak(ui: &mut Ui, area: Rect, journal: &Journal) {
    let (days, lit) = (journal.streak(), journal.played_today());
    let heading =
        if days == 0 { words::quests::no_streak_yet().into() } else { words::quests::day_streak(days) };
    let advice = if lit { words::quests::come_back_tomorrow() } else { words::quests::feed_the_streak() };
    ui.canvas.rounded(area, theme::CORNER, theme::PANEL);
    ui.canvas.sprite(
        sprite::ICON_FLAME,
        vec2(area.x + 34.0, area.center().y),
        40.0,
        if lit { theme::CORAL } else { theme::RAISED },
    );
    ui.canvas.text(&heading, area.point() + vec2(64.0, 22.0), Style::new(theme::LABEL, theme::CREAM).left());
    ui.canvas.text(
        &advice,
        area.point() + vec2(64.0, 44.0),
        Style::new(theme::BODY - 1.0, theme::LILAC).left(),
    );
}

fn goals(ui: &mut Ui, rows: &mut Rows, journal: &Journal, period: Period) {
    for (goal, count) in journal.goals(period) {
        let (area, done) = (rows.take(GOAL_HEIGHT), count >= goal.target);
        let (left, right) = (area.x + PADDING, area.right() - PADDING);
        ui.canvas.rounded(area, theme::CORNER - 2.0, theme::PANEL);
        ui.canvas.text(
            &(goal.text)(),
            vec2(left, area.y + 18.0),
            Style::new(theme::BODY, theme::CREAM).left().within(area.w - 84.0),
        );
        let badge = vec2(right - 9.0, area.y + 18.0);
        if done {
            ui.canvas.sprite(sprite::ICON_CHECK, badge, 20.0, theme::MINT);
        } else {
            ui.canvas.sprite(sprite::COIN, badge, 20.0, Colour::WHITE);
            ui.canvas.text(
                &goal.coins,
                badge - vec2(13.0, 0.0),
                Style::new(theme::BODY, theme::GOLD).right(),
            );
        }
        let meter = Rect::new(left, area.y + 35.0, area.w - 2.0 * PADDING - 100.0, 8.0);
        figures::meter(
            ui.canvas,
            meter,
            count as f32 / goal.target as f32,
            if done { theme::MINT } else { theme::PINK },
        );
        let shown = |amount: u32| {
            if goal.deed == Deed::Level {
                Level(amount).to_string()
            } else {
                Grouped(amount.into()).to_string()
            }
        };
        let [count, target] = [count, goal.target].map(shown);
        ui.canvas.text(
            &format_args!("{count} / {target}"),
            vec2(right, meter.center().y),
            Style::new(theme::SMALL, theme::LILAC).right(),
        );
    }
}

impl Screen for Quests {
    fn name(&self) -> &'static str {
        words::quests::quests()
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        let mut rows = ui.page(words::quests::quests(), 480.0, Some(frame.services.save().coins));
        let tabs = [
            (words::quests::quests(), Some(sprite::ICON_QUESTS)),
            (words::quests::achievements(), Some(sprite::ICON_TROPHY)),
        ];
        if let Some(tab) = ui.tabs(&tabs, self.tab, rows.take(theme::TOUCH_TARGET)) {
            self.tab = tab;
            ui.scroll_to(0.0);
        }
        let mut journal = frame.services.save().journal.clone();
        journal.turn_to(host::today());
        ui.scroll(rows.0, |ui, rows| {
            if self.tab == 1 {
                return goals(ui, rows, &journal, Period::Ever);
            }
            streak(ui, rows.take(64.0), &journal);
            let week = match journal.calendar.days_left_in_week() {
                1 => words::quests::week_ends_today().into(),
                days => words::quests::week_days_left(days),
            };
            for (heading, period) in [(words::quests::today(), Period::Day), (&week, Period::Week)] {
                ui.words(rows, heading, Style::new(theme::BODY + 1.0, theme::GOLD).left());
                rows.skip(-8.0);
                goals(ui, rows, &journal, period);
            }
        });
        Step::Stay
    }
}
