//! A question that the middle cat asks, between two other screens. Back gives the first answer.

use super::intake::back;
use super::{Frame, Next, Scene, Session};
use crate::art::sprite;
use crate::chart::Micros;
use crate::platform::host;
use crate::progress::lineup::Lineup;
use crate::render::{Canvas, Rect, Screen, speech, stage, theme, vec2};
use crate::round::Moment;
use crate::ui::{Look, Rows, Ui, columns};

/// It comes unasked, so a press that was meant for the screen before must not answer it.
const DEAF: Micros = Micros::from_ms(500);
const CODE_HEIGHT: f32 = 64.0;
const CODE_GROUP: usize = 4;

pub struct Answer {
    label: &'static str,
    effect: Box<dyn FnMut(&mut Session)>,
}

impl Answer {
    pub fn new(label: &'static str, effect: impl FnMut(&mut Session) + 'static) -> Self {
        Self { label, effect: Box::new(effect) }
    }
}

#[derive(Default)]
pub struct Question {
    pub words: String,
    pub answers: Vec<Answer>,
    /// The answer that has the focus.
    pub suggested: usize,
    /// Who is on the stage meanwhile, if not the player's band.
    pub band: Option<Lineup>,
    /// For the player to copy or write down.
    pub code: Option<String>,
    pub began: Option<Moment>,
}

fn stage_on(screen: Screen) -> Rect {
    let room = (screen.size.y - 270.0).min(0.4 * screen.size.y);
    Rect { h: stage::height_for(screen.size.x, room.max(70.0)), ..screen.rect() }
}

fn show_code(code: &str, area: Rect, ui: &mut Ui, session: &mut Session) {
    let letters: Vec<char> = code.chars().collect();
    let groups: Vec<String> = letters.chunks(CODE_GROUP).map(String::from_iter).collect();
    let copy = Rect { x: area.right() - 64.0, w: 64.0, ..area };
    let card = Rect { w: area.w - copy.w - 8.0, ..area };
    ui.canvas.rounded(card, theme::CORNER, theme::SHADOW);
    for (line, groups) in groups.chunks(groups.len().div_ceil(2).max(1)).enumerate() {
        let at = card.center() + vec2(0.0, 24.0 * line as f32 - 12.0);
        ui.caption(&groups.join(" "), at, theme::BODY + 2.0, theme::GOLD, card.w - 12.0);
    }
    if ui.icon_button("Copy", sprite::ICON_COPY, copy) {
        let text = groups.join(" ");
        session.chore(async move {
            let copied = host::copy(&text).await;
            Some(if copied { "Copied." } else { "Copying is not allowed here. Write it down." }.into())
        });
    }
}

impl Scene for Question {
    fn update(&mut self, frame: &mut Frame) -> Next {
        self.began.get_or_insert(frame.now);
        if let Some(band) = self.band.take() {
            frame.session.receive(band);
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let (area, stage) = (stage_on(frame.screen), &frame.session.stage);
        stage.draw(canvas, area, frame.menu_beat());
        let hall = Rect { y: area.h, h: frame.screen.size.y - area.h, ..area };
        stage.draw_hall(canvas, hall, None, frame.menu_beat());
        speech::draw(canvas, area, frame.session.lineup().name(1), &self.words);
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Next {
        let screen = frame.screen;
        let below = 220.0 + if self.code.is_some() { CODE_HEIGHT + 8.0 } else { 0.0 };
        let bottom = (stage_on(screen).h + below).min(screen.size.y - 10.0);
        let mut rows = Rows(Rect { h: bottom, y: 0.0, ..screen.column(420.0) });
        let buttons = rows.take_last(theme::BUTTON_HEIGHT + 6.0);
        if let Some(code) = &self.code {
            show_code(code, rows.take_last(CODE_HEIGHT), ui, frame.session);
        }
        let mut chosen = ui.cancelled().then_some(0);
        for (index, area) in columns(buttons, self.answers.len(), 8.0).enumerate() {
            let look = if index == self.suggested { Look::MAIN } else { Look::default() };
            if ui.styled_button(self.answers[index].label, area, look) {
                chosen = Some(index);
            }
            ui.suggest_if(index == self.suggested);
        }
        (self.answers[chosen?].effect)(frame.session);
        back(frame.session)
    }

    fn listens(&self, now: Moment) -> bool {
        self.began.is_some_and(|began| now - began >= DEAF)
    }

    fn is_aside(&self) -> bool {
        true
    }

    fn makes_way(&mut self, _frame: &mut Frame) -> bool {
        false
    }

    fn has_guests(&self) -> bool {
        true
    }
}
