//! The charts that have come of an import, to play or to edit, and what went wrong with the rest.

use std::rc::Rc;

use super::loading::{Loading, Wish};
use super::song_list::cards;
use super::{Frame, Screen, SongList, Step, push, replace};
use crate::art::sprite;
use crate::library::ChartId;
use crate::render::hud::{Clock, Level};
use crate::render::{Canvas, Layout, Rect, Style, theme, vec2};
use crate::services::Services;
use crate::services::imports::{Imported, NewChart};
use crate::services::own_charts::Draft;
use crate::ui::{Cell, Look, Rows, Ui, beside};
use crate::words;

const MAX_REMARKS: usize = 20;
const WIDTH: f32 = 400.0;
const ROW_HEIGHT: f32 = 52.0;
const PENCIL_WIDTH: f32 = 58.0;

pub struct ImportResults {
    imported: Rc<Imported>,
    /// Of the haul's charts: by song, easiest first.
    order: Vec<usize>,
    is_one_song: bool,
    /// Whether all are stored, in words.
    verdict: String,
}

fn in_library(chart: &NewChart, services: &Services) -> Option<ChartId> {
    services.library.find(&services.store.own_source(&chart.draft.kept.as_ref()?.name))
}

/// From the store if it has been edited since, and otherwise as it is at hand, with its song decoded.
fn open(chart: &NewChart, wish: Wish, services: &Services) -> Loading {
    let listing = in_library(chart, services).and_then(|id| services.library.chart(id));
    match listing.and_then(|listing| Some((&listing.source, listing.summary.as_ref().ok()?))) {
        Some((source, summary)) if wish == Wish::Edit || *summary != chart.summary => {
            Loading::listed(source, summary, wish, services)
        }
        _ if wish == Wish::Edit => Loading::drafted(chart.draft.clone()),
        _ => Loading::at_hand(chart.draft.clone()),
    }
}

impl ImportResults {
    pub fn of(imported: Rc<Imported>) -> Self {
        let charts = &imported.haul.charts;
        let mut ranked: Vec<_> =
            charts.iter().zip(0..).map(|(chart, index)| (chart.song, chart.summary.level, index)).collect();
        ranked.sort_unstable();
        let order = ranked.into_iter().map(|(.., index)| index).collect();
        Self { order, is_one_song: imported.haul.songs() == 1, verdict: imported.to_string(), imported }
    }

    fn heading(&self, ui: &mut Ui, rows: &mut Rows) {
        let haul = &self.imported.haul;
        let (first, last) = (&haul.charts[0], &haul.charts[haul.charts.len() - 1]);
        let title = match &first.pack {
            _ if self.is_one_song => first.summary.title.clone(),
            Some(pack) if first.pack == last.pack => pack.clone(),
            _ => words::make::songs(haul.songs()),
        };
        let row = rows.take(30.0);
        ui.caption(&title, row.center(), theme::HEADING - 2.0, theme::CREAM, row.w);
        if self.is_one_song {
            let bpm = (first.draft.show.chart.bpm * 100.0).round() / 100.0;
            let facts = words::songs::tempo_and_length(bpm, Clock(first.summary.seconds as i32));
            ui.words(rows, &facts, Style::new(theme::BODY, theme::LILAC));
        }
        let colour = if self.imported.trouble.is_some() { theme::CORAL } else { theme::MINT };
        ui.words(rows, &self.verdict, Style::new(theme::BODY, colour));
        let style = Style::new(theme::SMALL + 1.5, theme::GOLD);
        for remark in haul.remarks.iter().take(MAX_REMARKS) {
            ui.words(rows, &remark.to_string(), style);
        }
        if haul.remarks.len() > MAX_REMARKS {
            ui.words(rows, &words::make::more_troubles(haul.remarks.len() - MAX_REMARKS), style);
        }
    }

    fn row(&self, ui: &mut Ui, row: Rect, NewChart { summary, .. }: &NewChart) -> Option<Wish> {
        let name = cards::chart_name(summary);
        let [area, pencil] = beside(row, [Cell::REST, Cell::Fixed(PENCIL_WIDTH)]);
        let response = ui.target(&name, area);
        ui.suggest_if(false);
        let (top, ink) = ui.key_cap(area, Some(cards::heat(summary)), response);
        ui.canvas.sprite(sprite::ICON_PLAY, top.point() + vec2(24.0, top.h / 2.0), 20.0, ink);
        let at = top.point() + vec2(44.0, top.h / 2.0);
        let style = Style::new(theme::LABEL - 1.0, ink).left().within(top.w - 130.0);
        if self.is_one_song {
            ui.canvas.text(&name, at, style);
        } else {
            ui.canvas.text(&summary.title, at - vec2(0.0, 8.0), Style { size: theme::BODY + 1.0, ..style });
            ui.canvas.text(&name, at + vec2(0.0, 10.0), Style { size: theme::SMALL, ..style });
        }
        let (level, end) =
            (words::make::level(Level(summary.level)), vec2(top.right() - 12.0, top.center().y));
        ui.canvas.text(&level, end, Style::new(theme::BODY - 1.0, ink).right());
        let look = Look::icon(sprite::ICON_PENCIL);
        if ui.tool(&words::make::edit_named(name), words::songs::edit(), look, true, pencil) {
            return Some(Wish::Edit);
        }
        if response.clicked() { Some(Wish::Play) } else { None }
    }

    fn rows(&self, ui: &mut Ui, rows: &mut Rows, services: &Services) -> Step {
        let (charts, mut next) = (&self.imported.haul.charts, Step::Stay);
        self.heading(ui, rows);
        for (place, row) in ui.grid(rows, self.order.len(), 1, ROW_HEIGHT) {
            let chart = &charts[self.order[place]];
            if let Some(wish) = self.row(ui, row, chart) {
                next = push(open(chart, wish, services));
            }
        }
        if self.is_one_song && ui.button(words::make::from_scratch(), rows.take(theme::TOUCH_TARGET)) {
            next = push(Loading::drafted(Draft::from_scratch(charts[0].draft.show.clone())));
        }
        next
    }
}

impl Screen for ImportResults {
    fn name(&self) -> &'static str {
        words::make::new_charts()
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let (layout, stage) = (Layout::new(frame.surface, 3, 1.0), &frame.services.stage);
        stage.draw(canvas, layout.stage, frame.menu_beat());
        stage.draw_hall(canvas, layout.hall(), Some(frame.surface.column(WIDTH + 40.0)), frame.menu_beat());
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        ui.back_in_the_corner();
        let mut rows = Rows(frame.surface.column(WIDTH));
        rows.skip(Layout::new(frame.surface, 3, 1.0).stage.h + 8.0);
        ui.scroll(rows.0, |ui, rows| self.rows(ui, rows, frame.services))
    }

    /// What was dropped on the title leads on to where it has gone.
    fn back(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        match in_library(&self.imported.haul.charts[self.order[0]], frame.services) {
            Some(chart) if ui.way_back == words::title::title() => replace(SongList::at(chart)),
            _ => Step::Pop,
        }
    }
}
