//! The charts that have come of what the player brought, to play or to edit.

use super::loading::Loading;
use super::song_list::cards;
use super::{Frame, Screen, SongList, Step, push, replace};
use crate::art::sprite;
use crate::chart::Chart;
use crate::library::Summary;
use crate::render::hud::{Clock, Level};
use crate::render::{Canvas, Layout, Rect, Style, theme, vec2};
use crate::services::imports::Haul;
use crate::services::own_charts::Draft;
use crate::ui::{Look, Rows, Ui};
use crate::words;

const MAX_REMARKS: usize = 20;

pub struct Setlist {
    haul: Haul,
    summaries: Vec<Summary>,
    /// In the library.
    places: Vec<usize>,
    /// By song, easiest first.
    order: Vec<usize>,
    songs: usize,
}

impl Setlist {
    pub fn of(haul: Haul, places: Vec<usize>) -> Self {
        let summaries: Vec<Summary> =
            haul.drafts.iter().map(|draft| Summary::of(&draft.show.chart)).collect();
        let key = |index: usize| (&summaries[index].title, summaries[index].level);
        let mut order: Vec<usize> = (0..summaries.len()).collect();
        order.sort_by(|&a, &b| key(a).cmp(&key(b)));
        let songs = order.chunk_by(|&a, &b| key(a).0 == key(b).0).count();
        Self { haul, summaries, places, order, songs }
    }

    fn heading(&self, ui: &mut Ui, rows: &mut Rows) {
        let (chart, seconds) = (&self.haul.drafts[0].show.chart, self.summaries[0].seconds as i32);
        let (title, facts) = match self.songs {
            1 => (
                chart.title.clone(),
                words::songs::tempo_and_length((chart.bpm * 100.0).round() / 100.0, Clock(seconds)),
            ),
            songs => (words::make::songs(songs), words::make::they_are_song().into()),
        };
        let row = rows.take(30.0);
        ui.caption(&title, row.center(), theme::HEADING - 2.0, theme::CREAM, row.w);
        ui.words(rows, &facts, Style::new(theme::BODY, theme::LILAC));
        let more = self
            .haul
            .remarks
            .len()
            .checked_sub(MAX_REMARKS)
            .filter(|&more| more > 0)
            .map(|more| words::make::and_more(more));
        for remark in self.haul.remarks.iter().take(MAX_REMARKS).chain(&more) {
            ui.words(rows, remark, Style::new(theme::SMALL + 1.5, theme::GOLD));
        }
    }

    fn rows(&self, ui: &mut Ui, rows: &mut Rows) -> Step {
        let (first, mut next) = (&self.haul.drafts[0], Step::Stay);
        self.heading(ui, rows);
        for (place, row) in ui.grid(rows, self.order.len(), 1, 52.0) {
            let index = self.order[place];
            let (summary, draft) = (&self.summaries[index], &self.haul.drafts[index]);
            let (name, area) = (cards::chart_name(summary), Rect { w: row.w - row.h - 14.0, ..row });
            let response = ui.target(&name, area);
            ui.suggest_if(false);
            let (top, ink) = ui.key_cap(area, Some(cards::heat(summary)), response);
            ui.canvas.sprite(sprite::ICON_PLAY, top.point() + vec2(24.0, top.h / 2.0), 20.0, ink);
            let (at, style) = (
                top.point() + vec2(44.0, top.h / 2.0),
                Style::new(theme::LABEL - 1.0, ink).left().within(top.w - 130.0),
            );
            if self.songs == 1 {
                ui.canvas.text(&name, at, style);
            } else {
                ui.canvas.text(
                    &summary.title,
                    at - vec2(0.0, 8.0),
                    Style { size: theme::BODY + 1.0, ..style },
                );
                ui.canvas.text(&name, at + vec2(0.0, 10.0), Style { size: theme::SMALL, ..style });
            }
            let level = words::make::level(Level(summary.level));
            ui.canvas.text(
                &level,
                vec2(top.right() - 12.0, top.center().y),
                Style::new(theme::BODY - 1.0, ink).right(),
            );
            let pencil = Rect { x: area.right() + 6.0, w: row.h + 8.0, ..row };
            if response.clicked() {
                next = push(Loading::at_hand(draft.clone()));
            } else if ui.tool(
                &words::make::edit(name),
                words::make::edit_too(),
                Look::icon(sprite::ICON_PENCIL),
                true,
                pencil,
            ) {
                next = push(Loading::drafted(draft.clone()));
            }
        }
        if self.songs == 1 && ui.button(words::make::chart_it_from_scratch(), rows.take(theme::TOUCH_TARGET))
        {
            let mut show = first.show.clone();
            show.chart = Chart { notes: Vec::new(), difficulty: None, left_out: None, ..show.chart };
            next = push(Loading::drafted(Draft::unkept(show)));
        }
        next
    }
}

impl Screen for Setlist {
    fn name(&self) -> &'static str {
        words::make::new_charts()
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let layout = Layout::new(frame.surface, 3, 1.0);
        frame.services.stage.draw(canvas, layout.stage, frame.menu_beat());
        frame.services.stage.draw_hall(
            canvas,
            layout.hall(),
            Some(frame.surface.column(440.0)),
            frame.menu_beat(),
        );
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        ui.back_in_the_corner();
        let mut rows = Rows(frame.surface.column(400.0));
        rows.skip(Layout::new(frame.surface, 3, 1.0).stage.h + 8.0);
        ui.scroll(rows.0, |ui, rows| self.rows(ui, rows))
    }

    fn back(&mut self, ui: &mut Ui, _frame: &mut Frame) -> Step {
        if ui.way_back == words::make::title() {
            replace(SongList::at(self.places.first().copied()))
        } else {
            Step::Pop
        }
    }
}
