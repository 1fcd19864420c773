//! The error bar: the latest presses, early to the left and late to the right.

use super::{Canvas, Layout, Rect, theme, vec2};
use crate::chart::Micros;
use crate::round::Windows;

const MARKS: usize = 24;
const MARK_SECONDS: f64 = 4.0;
const HALF_WIDTH: f32 = 90.0;

#[derive(Default)]
pub struct ErrorBar {
    /// Each error with when it was made. The newest replaces the oldest.
    marks: [Option<(Micros, f64)>; MARKS],
    made: usize,
}

impl ErrorBar {
    pub fn add(&mut self, delta: Micros, seconds: f64) {
        self.marks[self.made % MARKS] = Some((delta, seconds));
        self.made += 1;
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout, windows: &Windows, seconds: f64) {
        let centre = vec2(layout.band.center().x, layout.shelf.y + 4.0);
        let x = |delta: Micros| centre.x + HALF_WIDTH * (delta.ms() / windows.reach().ms()) as f32;
        for window in [windows.widest(), windows.best()] {
            let span = Rect::new(x(-window.early), centre.y - 2.0, x(window.late) - x(-window.early), 4.0);
            canvas.rounded(span, 2.0, theme::grade_look(window.grade).1.mix(theme::NIGHT, 0.35));
        }
        canvas.fill(Rect::new(centre.x - 1.0, centre.y - 4.0, 2.0, 10.0), theme::LILAC);
        for &(delta, born) in self.marks.iter().flatten() {
            let strength = (1.0 - (seconds - born) / MARK_SECONDS) as f32;
            canvas.fill(Rect::new(x(delta) - 1.0, centre.y - 4.0, 2.0, 8.0), theme::CREAM.faded(strength));
        }
    }
}
