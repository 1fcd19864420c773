//! Laying out a page: its header, rows down a column, and the part that scrolls.

use std::ops::Range;

use super::{Act, Kind, Ui};
use crate::art::sprite;
use crate::render::{Colour, Purpose, Rect, Style, Vec2, theme, vec2};
use crate::words::{self, Grouped};

pub const ROW_GAP: f32 = 8.0;
const HEADER: f32 = 62.0;
const BAR_WIDTH: f32 = 16.0;
const MAX_LINES: usize = 12;

/// Hands out the rows of a column, from the top.
#[derive(Clone, Copy, Debug)]
pub struct Rows(pub Rect);

impl Rows {
    pub fn take(&mut self, height: f32) -> Rect {
        let row = Rect { h: height, ..self.0 };
        self.skip(height + ROW_GAP);
        row
    }

    /// A row for a button or a switch.
    pub fn control(&mut self) -> Rect {
        self.take(theme::BUTTON_HEIGHT)
    }

    pub fn skip(&mut self, height: f32) {
        (self.0.y, self.0.h) = (self.0.y + height, self.0.h - height);
    }

    pub fn take_last(&mut self, height: f32) -> Rect {
        self.0.h -= height + ROW_GAP;
        Rect { y: self.0.bottom() + ROW_GAP, h: height, ..self.0 }
    }
}

/// Cuts a row into equal parts.
pub fn columns(row: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (row.w + gap) / count as f32;
    (0..count).map(move |index| Rect { x: row.x + index as f32 * pitch, w: pitch - gap, ..row })
}

impl Ui<'_> {
    /// A centred column under a title and Back. `coins` shows the purse.
    pub fn page(&mut self, title: &str, max_width: f32, coins: Option<u32>) -> Rows {
        let column = self.canvas.surface.column(max_width);
        let back = Rect::new(column.x, 10.0, theme::TOUCH_TARGET, theme::TOUCH_TARGET);
        self.back_button(back);
        let purse = coins.map_or(0.0, |coins| self.purse(coins, vec2(column.right(), back.center().y - 2.0)));
        let style = Style::new(theme::HEADING - 2.0, theme::CREAM).left().within(column.w - purse - 60.0);
        self.canvas.text(&title, vec2(back.right() + theme::GAP, back.center().y - 2.0), style.heading());
        Rows(Rect { y: HEADER, h: column.h - HEADER, ..column })
    }

    /// Gives its width.
    pub fn purse(&mut self, coins: u32, right: Vec2) -> f32 {
        let text = Grouped(coins.into()).to_string();
        let width = self.canvas.text_width(&text, theme::LABEL - 2.0) + 48.0;
        let area = Rect::new(right.x - width, right.y - 16.0, width, 32.0);
        self.canvas.rounded(area, 16.0, theme::SHADOW);
        self.canvas.sprite(sprite::COIN, right - vec2(width - 17.0, 0.0), 24.0, Colour::WHITE);
        let style = Style::new(theme::LABEL - 2.0, theme::GOLD).right().ornament();
        self.canvas.text(&text, right - vec2(12.0, 0.0), style);
        self.canvas.transcript.add(Purpose::Words, &words::widgets::coins(coins as usize), area);
        width
    }

    /// What something has earned.
    pub fn coins(&mut self, coins: u32, right: Vec2) {
        let style = Style::new(theme::BODY + 1.0, theme::GOLD).right();
        self.canvas.text(&format_args!("+{coins}"), right - vec2(26.0, 0.0), style);
        self.canvas.sprite(sprite::COIN, right - vec2(11.0, 0.0), 22.0, Colour::WHITE);
    }

    /// A few words of explanation.
    pub fn note(&mut self, rows: &mut Rows, text: &str) {
        self.words(rows, text, Style::new(theme::SMALL + 1.5, theme::LILAC).left());
    }

    pub fn words(&mut self, rows: &mut Rows, text: &str, style: Style) {
        let width = rows.0.w - 12.0;
        let at = rows.0.point() + vec2(6.0 + width * [0.0, 0.5, 1.0][style.align as usize], 0.6 * style.size);
        rows.take(self.canvas.paragraph(text, at, style.within(width), MAX_LINES) + 4.0);
    }

    /// What `fill` puts in its rows scrolls within `column`.
    pub fn scroll<T>(&mut self, column: Rect, fill: impl FnOnce(&mut Self, &mut Rows) -> T) -> T {
        let (first, mut rows) = (self.canvas.transcript.passages().len(), self.begin_scroll(column));
        let outcome = fill(self, &mut rows);
        self.panel.scrolled_passages = Some(first..self.canvas.transcript.passages().len());
        self.end_scroll(rows);
        outcome
    }

    fn begin_scroll(&mut self, column: Rect) -> Rows {
        self.panel.scroll.view =
            Rect { x: column.x - theme::MARGIN, w: column.w + 2.0 * theme::MARGIN, ..column };
        self.canvas.clip(Some(self.panel.scroll.view));
        self.scrolled = true;
        Rows(Rect { y: self.panel.scroll.shift() + 4.0, ..column })
    }

    fn end_scroll(&mut self, rows: Rows) {
        self.canvas.clip(None);
        self.scrolled = false;
        self.panel.scroll.content_height = rows.0.y - self.panel.scroll.shift();
        let scroll = self.panel.scroll;
        if scroll.limit() == 0.0 {
            return;
        }
        let track = Rect { x: scroll.view.right() - BAR_WIDTH, w: BAR_WIDTH, ..scroll.view };
        let thumb = (track.h * track.h / scroll.content_height).max(36.0);
        if let Some(Act::Drag(point)) = self.declare(Kind::ScrollBar, "", track, track).act {
            self.panel.scroll.jump_to(scroll.limit() * (point.y - track.y - thumb / 2.0) / (track.h - thumb));
        }
        let top = track.y + (track.h - thumb) * (scroll.offset / scroll.limit()).min(1.0);
        self.canvas.rounded(
            Rect::new(track.center().x - 2.0, top, 4.0, thumb - 4.0),
            2.0,
            theme::LILAC.faded(0.55),
        );
    }

    /// Lays `count` cells out in the scrolling view, and gives only those in or near sight.
    pub fn grid(&mut self, rows: &mut Rows, count: usize, across: usize, height: f32) -> Vec<(usize, Rect)> {
        let (first, pitch, scroll) = (Rect { h: height, ..rows.0 }, height + ROW_GAP, self.panel.scroll);
        rows.skip(count.div_ceil(across) as f32 * pitch);
        let row_at = |offset: f32| ((offset + scroll.shift() - first.y) / pitch) as usize;
        let near = |offset: f32| row_at(offset - pitch)..row_at(offset + scroll.view.h + pitch) + 1;
        let (now, then): (Range<usize>, _) = (near(scroll.offset), near(scroll.goal));
        let mut cells = Vec::new();
        for row in now.clone().chain(then.filter(|row| !now.contains(row))) {
            cells.extend((row * across..count).zip(columns(
                first.offset(vec2(0.0, row as f32 * pitch)),
                across,
                ROW_GAP,
            )));
        }
        cells
    }

    /// Whether any of `area` is in the scrolling view.
    pub fn sees(&self, area: Rect) -> bool {
        area.overlaps(&self.panel.scroll.view)
    }

    /// The part of `area` that the scrolling view shows.
    pub fn in_sight(&self, area: Rect) -> Rect {
        if self.scrolled { area.intersect(self.panel.scroll.view).unwrap_or_default() } else { area }
    }

    /// For a screen that shows other widgets from the next frame on.
    pub fn turn_page(&mut self) {
        self.panel.turned = true;
    }

    /// Puts this height of the content at the top of the view, and lets the focus find its place afresh.
    pub fn scroll_to(&mut self, offset: f32) {
        let scroll = &mut self.panel.scroll;
        (scroll.offset, scroll.goal) = (offset.max(0.0), offset.max(0.0));
        self.panel.focus = self.panel.focus.filter(|spot| !spot.scrolled);
    }

    /// Lets the focus go to the widget that is suggested.
    pub fn refocus(&mut self) {
        self.panel.focus = self.panel.editing;
    }
}
