//! A page: its header, and the part that scrolls.

use std::ops::Range;

use super::{Act, Cell, Kind, ROW_GAP, Rows, Ui, columns};
use crate::art::Sprite;
use crate::render::{Rect, Style, theme, vec2};

/// Where the header's buttons begin, and where the page below them does.
const HEADER_TOP: f32 = 10.0;
pub const HEADER: f32 = HEADER_TOP + theme::TOUCH_TARGET + ROW_GAP;
/// The words on a button lie this far above its middle, and the header's are level with them.
const RAISE: f32 = 2.0;
const BAR_WIDTH: f32 = 16.0;
/// The widths that a picture beside a page may have, and the space between the two.
const ASIDE: Range<f32> = 200.0..440.0;
const ASIDE_GAP: f32 = 28.0;

impl Ui<'_> {
    /// A centred column under a title and Back. `coins` shows the purse.
    pub fn page(&mut self, title: &str, max_width: f32, coins: Option<u32>) -> Rows {
        let purse = coins.map_or(0.0, |coins| self.width_of_purse(coins));
        let (rows, corner) = self.page_with_corner(title, max_width, Cell::Fixed(purse));
        if let Some(coins) = coins {
            self.purse(coins, vec2(corner.right(), corner.center().y - RAISE));
        }
        rows
    }

    /// The same for a column of this `width`, with room for a picture at its left if the screen has any.
    pub fn page_with_aside(&mut self, title: &str, width: f32, coins: Option<u32>) -> (Rows, Option<Rect>) {
        let whole = self.canvas.surface.column(ASIDE.end + ASIDE_GAP + width).w;
        let aside = whole - ASIDE_GAP - width;
        if aside < ASIDE.start {
            return (self.page(title, width, coins), None);
        }
        let Rows(page) = self.page(title, whole, coins);
        (
            Rows(Rect { x: page.right() - width, w: width, ..page }),
            Some(Rect { w: aside, h: page.h - 2.0 * ROW_GAP, ..page }),
        )
    }

    /// The same with a place at the end of the header, for the caller to fill.
    pub fn page_with_corner(&mut self, title: &str, max_width: f32, corner: Cell) -> (Rows, Rect) {
        let mut rows = Rows::below(self.canvas.surface.column(max_width), HEADER_TOP);
        let [back, heading, corner] = rows.cells([Cell::SQUARE, Cell::REST, corner]);
        self.back_button(back);
        let heading =
            Rect::new(heading.x + 2.0 * RAISE, heading.y - RAISE, heading.w - 2.0 * RAISE, heading.h);
        self.label(&title, heading, Style::new(theme::HEADING - 2.0, theme::CREAM).left().heading());
        (rows, corner)
    }

    /// Tabs that choose what the scrolling view shows. Says whether another has been chosen.
    pub fn page_tabs(
        &mut self,
        rows: &mut Rows,
        tabs: &[(&str, Option<Sprite>)],
        chosen: &mut usize,
    ) -> bool {
        let Some(tab) = self.tabs(tabs, *chosen, rows.top()) else { return false };
        *chosen = tab;
        self.scroll_to(0.0);
        true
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

    /// Glides just far enough for all of `area`, which lies in the scrolling view, to be seen.
    pub fn reveal(&mut self, area: Rect) {
        let top = area.y - self.panel.scroll.shift();
        self.panel.scroll.reveal(top..top + area.h);
    }

    /// Lets the focus go to the widget that is suggested.
    pub fn refocus(&mut self) {
        self.panel.focus = self.panel.editing;
    }
}
