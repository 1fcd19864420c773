//! The results: how the show went, and the way to the next one.

use super::round::RoundScene;
use super::song_list::SongList;
use super::{Frame, Next, Scene};
use crate::art::band::SEATS;
use crate::art::pose::Animation;
use crate::art::sprite;
use crate::platform::{EventKind, Key, Show};
use crate::render::hud::{Grouped, Percent};
use crate::render::{Canvas, Rect, Screen, Style, Vec2, ease_out, pop, stage, theme, vec2};
use crate::round::{PASS_PERCENT, Report};
use crate::ui::{Button, Menu, row_or_column};

/// A player who is still drumming must not skip the screen.
const DEAF_SECONDS: f64 = 0.5;
const BEATS_PER_SECOND: f64 = 2.0;
/// The accuracy that each star takes.
const STARS: [f64; 3] = [PASS_PERCENT as f64 / 100.0, 0.88, 0.96];
const PANEL: Vec2 = vec2(328.0, 164.0);

#[derive(Clone, Copy)]
enum Action {
    Songs,
    Retry,
}

pub struct Results {
    show: Show,
    report: Report,
    auto: bool,
    began: f64,
    last_beat: u64,
    menu: Menu,
}

struct Places {
    stage: Rect,
    verdict: Rect,
    numbers: Rect,
    buttons: [Button<Action>; 2],
}

impl Places {
    /// The two panels are stacked on a tall screen, and side by side on a wide one.
    fn on(screen: Screen) -> Self {
        let wide = screen.size.x >= 560.0;
        let width = if wide { PANEL.x.min((screen.size.x - 3.0 * theme::GAP) / 2.0) } else { PANEL.x };
        let step = if wide { vec2(width + theme::GAP, 0.0) } else { vec2(0.0, PANEL.y + theme::GAP) };
        let height = PANEL.y + step.y + theme::BUTTON_HEIGHT + 3.0 * theme::GAP;
        let stage = Rect::new(
            0.0,
            0.0,
            screen.size.x,
            stage::height_for(screen.size.x, (screen.size.y - height).min(0.48 * screen.size.y)),
        );
        let top = stage.h + theme::GAP + (screen.size.y - stage.h - height) / 2.0;
        let verdict = Rect::new((screen.size.x - width - step.x) / 2.0, top, width, PANEL.y);
        let numbers = verdict.offset(step);
        let below = vec2(screen.size.x / 2.0, numbers.bottom() + theme::GAP);
        let buttons =
            row_or_column([("Songs", Action::Songs), ("Retry", Action::Retry)], below, Some(PANEL.x));
        Self { stage, verdict, numbers, buttons }
    }
}

impl Results {
    pub fn new(show: Show, report: Report, auto: bool, began: f64) -> Self {
        Self { show, report, auto, began, last_beat: 0, menu: Menu::default() }
    }

    fn draw_verdict(&self, canvas: &mut Canvas, area: Rect, age: f32) {
        let report = &self.report;
        let flawless = report.strays == 0 && report.notes.iter().all(|note| note.fault.is_none());
        let (verdict, colour) = match report.passed {
            true if report.accuracy == 1.0 => ("Purrfect!", theme::GOLD),
            true if flawless => ("Full combo!", theme::GOLD),
            true => ("Show cleared!", theme::MINT),
            false => ("Show failed", theme::CORAL),
        };
        let row = |y: f32| vec2(area.center().x, area.y + y);
        canvas.rounded(area, theme::CORNER, theme::PANEL);
        canvas.text(&verdict, row(28.0), Style::new(theme::HEADING, colour));
        let chart = &self.show.chart;
        let difficulty = chart.difficulty.as_ref().map(|name| format!(" · {name}")).unwrap_or_default();
        let auto = if self.auto { " · autoplay" } else { "" };
        let style = Style::new(theme::SMALL + 1.0, theme::LILAC).within(area.w - 2.0 * theme::GAP);
        canvas.text(&format_args!("{}{difficulty}{auto}", chart.title), row(55.0), style);
        for (index, needed) in STARS.into_iter().enumerate() {
            let side = index as f32 - 1.0;
            let (at, size) =
                (row(94.0) + vec2(56.0 * side, 4.0 * side.abs()), Vec2::splat(56.0 - 8.0 * side.abs()));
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
        let shown = Percent(report.accuracy * f64::from(ease_out(age)));
        let style = Style::new(theme::LABEL, theme::CREAM);
        if report.passed {
            canvas.text(&format_args!("{shown} accuracy"), row(142.0), style);
        } else {
            canvas.text(&format_args!("{shown} of {PASS_PERCENT}% needed"), row(142.0), style);
        }
    }

    fn draw_numbers(&self, canvas: &mut Canvas, area: Rect, age: f32) {
        let report = &self.report;
        canvas.rounded(area, theme::CORNER, theme::PANEL);
        let mut figure = |share: f32, y: f32, value: u64, size: f32, (name, colour)| {
            let at = vec2(area.x + area.w * share, area.y + y);
            canvas.text(&Grouped(value), at, Style::new(size, theme::CREAM));
            canvas.text(&name, at + vec2(0.0, 0.5 * size + 12.0), Style::new(theme::BODY - 1.0, colour));
        };
        let score = (report.score as f64 * f64::from(ease_out(age))) as u64;
        figure(0.3, 36.0, score, theme::HEADING, ("Score", theme::LILAC));
        figure(0.74, 36.0, report.max_combo.into(), theme::HEADING, ("Best combo", theme::LILAC));
        let grades =
            report.rules.grades().map(|grade| (report.count(grade) as u64, theme::grade_look(grade)));
        let columns = report.rules.grades().count() + 1;
        for (column, (count, look)) in
            grades.chain([(report.strays.into(), ("Stray", theme::LILAC))]).enumerate()
        {
            figure(0.04 + 0.92 * (column as f32 + 0.5) / columns as f32, 112.0, count, theme::LABEL, look);
        }
    }
}

impl Scene for Results {
    fn update(&mut self, frame: &mut Frame) -> Next {
        let beat = (frame.seconds() * BEATS_PER_SECOND) as u64;
        if std::mem::replace(&mut self.last_beat, beat) != beat {
            let animation = if self.report.passed { Animation::Meow } else { Animation::Hiss };
            frame.session.stage.react((beat % SEATS as u64) as usize, animation);
        }
        frame.session.stage.goal = if self.report.passed { self.report.accuracy as f32 } else { 0.0 };
        if frame.seconds() - self.began < DEAF_SECONDS {
            return Next::Stay;
        }
        let buttons = Places::on(frame.screen).buttons;
        let action = frame.events.iter().find_map(|event| match event.kind {
            EventKind::KeyDown(Key::ESCAPE) => Some(Action::Songs),
            EventKind::KeyDown(Key(b'R')) => Some(Action::Retry),
            other => self.menu.handle(other, &buttons),
        });
        match action {
            Some(Action::Songs) => SongList::default().into(),
            Some(Action::Retry) => RoundScene::new(self.show.clone(), self.auto, frame).into(),
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let (places, age) = (Places::on(frame.screen), (frame.seconds() - self.began) as f32);
        let (stage, beat) = (&frame.session.stage, frame.seconds() * BEATS_PER_SECOND);
        stage.draw(canvas, places.stage, beat);
        let hall = Rect { y: places.stage.h, h: frame.screen.size.y - places.stage.h, ..places.stage };
        stage.draw_hall(canvas, hall, Some(places.verdict.combine_with(places.numbers)), beat);
        self.draw_verdict(canvas, places.verdict, age);
        self.draw_numbers(canvas, places.numbers, age);
        self.menu.draw(canvas, &places.buttons);
    }
}
