//! Messages that show for a while, one at a time, and ask for no answer.

use crate::render::{Canvas, Rect, Style, inset, theme, vec2};

const LEAST_SECONDS: f64 = 2.5;
const LETTERS_PER_SECOND: f64 = 22.0;
const MAX_LINES: usize = 6;

#[derive(Default)]
pub struct Notices {
    pub waiting: Vec<String>,
    /// When the first of them came up.
    since: Option<f64>,
}

impl Notices {
    pub fn add(&mut self, text: impl Into<String>) {
        let text = text.into();
        if !self.waiting.contains(&text) {
            self.waiting.push(text);
        }
    }

    /// For an answer to what the player has just done, which should not wait its turn.
    pub fn replace(&mut self, text: impl Into<String>) {
        self.waiting.splice(..self.waiting.len().min(1), [text.into()]);
        self.since = None;
    }

    /// `standing` shows whenever nothing else does.
    pub fn draw(&mut self, canvas: &mut Canvas, standing: Option<&str>, seconds: f64) {
        let Some(text) = self.waiting.first() else {
            return standing.into_iter().for_each(|text| banner(canvas, text, 0.0, theme::SMALL - 1.0, 1.0));
        };
        let age = seconds - *self.since.get_or_insert(seconds);
        let left = LEAST_SECONDS + text.len() as f64 / LETTERS_PER_SECOND - age;
        banner(canvas, text, 8.0, theme::BODY - 1.0, (8.0 * left.min(age)) as f32);
        if left <= 0.0 {
            self.waiting.remove(0);
            self.since = None;
        }
    }
}

fn banner(canvas: &mut Canvas, text: &str, margin: f32, size: f32, opacity: f32) {
    let width = (canvas.text_width(text, size) + 1.0).min(canvas.screen.column(500.0).w - theme::GAP);
    let style = Style::new(size, theme::GOLD.faded(opacity)).within(width);
    let height = canvas.paragraph_height(text, style, MAX_LINES) + 1.5 * margin + 2.0;
    let area = Rect::new(
        (canvas.screen.size.x - width) / 2.0 - theme::GAP,
        margin,
        width + 2.0 * theme::GAP,
        height,
    );
    canvas.rounded(inset(area, -1.5), 12.5, theme::GOLD.faded(opacity * margin));
    canvas.rounded(area, 11.0, theme::SHADOW.faded(opacity));
    canvas.paragraph(text, vec2(area.center().x, area.y + 0.75 * margin + 0.7 * size), style, MAX_LINES);
}
