//! Buttons, and a set of them with one in focus.

use crate::platform::{EventKind, Key, MOUSE, PointerPhase};
use crate::render::{Canvas, Colour, Rect, Style, Vec2, theme, vec2};

/// How far a button stands above its shadow.
const DEPTH: f32 = 4.0;

#[derive(Clone, Copy)]
pub struct Button<Action> {
    pub label: &'static str,
    pub action: Action,
    pub area: Rect,
}

/// Lays buttons out from `top_centre`: side by side in `row_width` if that is given, or else down a column.
pub fn row_or_column<Action, const N: usize>(
    items: [(&'static str, Action); N],
    top_centre: Vec2,
    row_width: Option<f32>,
) -> [Button<Action>; N] {
    let total = row_width.unwrap_or(theme::BUTTON_WIDTH);
    let width = row_width.map_or(total, |total| (total + theme::GAP) / N as f32 - theme::GAP);
    let step = if row_width.is_some() {
        vec2(width + theme::GAP, 0.0)
    } else {
        vec2(0.0, theme::BUTTON_HEIGHT + theme::GAP)
    };
    let mut next = Rect::new(top_centre.x - total / 2.0, top_centre.y, width, theme::BUTTON_HEIGHT);
    items.map(|(label, action)| {
        let area = next;
        next = next.offset(step);
        Button { label, action, area }
    })
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    focus: usize,
    /// The pointer that is down on the button in focus.
    pressed_by: Option<u32>,
}

impl Menu {
    /// A click is a press and a release on the same button.
    pub fn handle<Action: Copy>(&mut self, event: EventKind, buttons: &[Button<Action>]) -> Option<Action> {
        match event {
            EventKind::KeyDown(Key::ENTER | Key::SPACE) => return Some(buttons.get(self.focus)?.action),
            EventKind::KeyDown(Key::DOWN | Key::RIGHT | Key::TAB) => {
                self.focus = (self.focus + 1) % buttons.len()
            }
            EventKind::KeyDown(Key::UP | Key::LEFT) => {
                self.focus = (self.focus + buttons.len() - 1) % buttons.len()
            }
            EventKind::Pointer { id, phase, x, y } => {
                let under = buttons.iter().position(|button| button.area.contains(vec2(x, y)));
                match (phase, under) {
                    (PointerPhase::Down, Some(index)) => *self = Self { focus: index, pressed_by: Some(id) },
                    (PointerPhase::Move, Some(index)) if id == MOUSE && self.pressed_by.is_none() => {
                        self.focus = index
                    }
                    (PointerPhase::Up | PointerPhase::Cancel, _) if self.pressed_by == Some(id) => {
                        self.pressed_by = None;
                        let clicked = under.filter(|&index| index == self.focus && phase == PointerPhase::Up);
                        return clicked.map(|index| buttons[index].action);
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        None
    }

    pub fn draw<Action>(&self, canvas: &mut Canvas, buttons: &[Button<Action>]) {
        for (index, button) in buttons.iter().enumerate() {
            let focused = index == self.focus;
            let colour = focused.then_some(theme::PINK);
            draw_button(
                canvas,
                button.area,
                button.label,
                theme::LABEL,
                colour,
                focused && self.pressed_by.is_some(),
            );
        }
    }
}

/// With a colour it is lit.
pub fn draw_button(
    canvas: &mut Canvas,
    area: Rect,
    label: &str,
    size: f32,
    lit: Option<Colour>,
    pressed: bool,
) {
    let (face, ink) = lit.map_or((theme::RAISED, theme::CREAM), |colour| (colour, theme::INK));
    let top = Rect { h: area.h - DEPTH, ..area };
    let corner = theme::CORNER.min(0.36 * area.h);
    canvas.rounded(top.offset(vec2(0.0, DEPTH)), corner, face.mix(theme::INK, 0.5));
    let top = top.offset(vec2(0.0, if pressed { DEPTH - 1.0 } else { 0.0 }));
    canvas.rounded(top, corner, face);
    canvas.text(&label, top.center(), Style::new(size, ink).within(area.w - 6.0));
}
