//! One song's page: each chart's best, its replay, practice and its own offset.

use super::calibrate::offset_slider;
use super::loading::{Loading, Wish};
use super::settings::fold_tabs;
use super::song_list::cards;
use super::{Frame, Screen, Step, push};
use crate::art::{Sprite, sprite};
use crate::library::Summary;
use crate::render::hud::{Clock, Level, Percent};
use crate::render::{Style, figures, theme};
use crate::services::Services;
use crate::ui::{Rows, Ui, columns};
use crate::words;
use crate::words::Grouped;

const TILE_HEIGHT: f32 = 64.0;
/// A tile with no wish exports.
type Tile = (&'static str, Sprite, Option<Wish>);

fn always() -> [Tile; 4] {
    [
        (words::songs::practise(), sprite::ICON_LOOP, Some(Wish::Practise)),
        (words::songs::autoplay(), sprite::ICON_PLAY, Some(Wish::Auto)),
        (words::songs::edit(), sprite::ICON_PENCIL, Some(Wish::Edit)),
        (words::songs::host(), sprite::ICON_TICKET, Some(Wish::Host)),
    ]
}

fn with_a_best() -> [Tile; 3] {
    [
        (words::songs::race_best(), sprite::ICON_GHOST, Some(Wish::Race)),
        (words::songs::watch_best(), sprite::ICON_WATCH, Some(Wish::Watch)),
        (words::songs::export(), sprite::ICON_EXPORT, None),
    ]
}

pub struct SongPage {
    /// Indices of listings that are not broken.
    charts: Vec<usize>,
    place: usize,
}

impl SongPage {
    pub fn new(charts: Vec<usize>, chosen: Option<usize>) -> Self {
        Self { place: charts.iter().position(|&chart| chosen == Some(chart)).unwrap_or(0), charts }
    }
}

fn body(ui: &mut Ui, rows: &mut Rows, summary: &Summary, services: &mut Services) -> Option<Wish> {
    let Summary { level, notes, bpm, seconds, .. } = *summary;
    let facts = words::songs::level_notes_bpm(Level(level), notes, bpm, Clock(seconds as i32));
    ui.words(rows, &facts, Style::new(theme::BODY, theme::LILAC));
    let (panel, best) = (rows.take(72.0), cards::best(summary, services));
    let lineage = services.lineage_of(summary);
    ui.canvas.rounded(panel, theme::CORNER, theme::PANEL);
    match best {
        Some(best) => {
            let combo = if best.full_combo {
                (words::songs::full_combo(), theme::MINT)
            } else {
                (words::songs::combo(), theme::LILAC)
            };
            let row: [figures::Figure; 3] = [
                (&Grouped(best.score), (words::songs::best_score(), theme::GOLD)),
                (&Percent(best.accuracy), (words::songs::accuracy(), theme::LILAC)),
                (&best.max_combo, combo),
            ];
            figures::row(ui.canvas, panel, theme::LABEL + 2.0, &row);
        }
        None => ui.canvas.text(
            &words::songs::no_best_yet(services.rules().name()),
            panel.center(),
            Style::new(theme::BODY, theme::LILAC),
        ),
    }

    let mut wish = ui.main_button(words::songs::play(), rows.take(54.0)).then_some(Wish::Play);
    for tiles in [&always()[..], &with_a_best()].into_iter().take(1 + usize::from(best.is_some())) {
        for (&(label, icon, wanted), area) in
            tiles.iter().zip(columns(rows.take(TILE_HEIGHT), tiles.len(), 8.0))
        {
            match (ui.icon_button(label, icon, area), wanted) {
                (true, None) => services.export_replay(services.save().best_key(&lineage, services.rules())),
                (clicked, wanted) => wish = wanted.filter(|_| clicked).or(wish),
            }
        }
    }

    if !summary.folded_hash.is_empty() {
        fold_tabs(ui, rows, services);
    }
    if !summary.left_out.is_empty() {
        ui.note(rows, &words::songs::left_out(&summary.left_out));
    }
    let value = services.settings().chart_offset_ms(services.save().tuned_hash(&lineage));
    if let Some(offset) = offset_slider(ui, rows, words::songs::this_charts_offset(), value) {
        services.set(move |settings| _ = settings.chart_offsets.insert(lineage.hash.clone(), offset));
    }
    ui.note(rows, words::songs::raise_if_notes());
    wish
}

impl Screen for SongPage {
    fn name(&self) -> &'static str {
        words::songs::the_song()
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        let services = &mut *frame.services;
        services.library.watched = true;
        if self.charts.iter().any(|&chart| services.library.listings[chart].summary.is_err()) {
            return Step::Pop;
        }
        let listing = services.library.listings[self.charts[self.place]].clone();
        let Ok(summary) = listing.summary else { return Step::Pop };
        let mut rows = ui.page(&summary.title, 440.0, None);
        if self.charts.len() > 1 {
            let summaries = self
                .charts
                .iter()
                .filter_map(|&chart| services.library.listings[chart].summary.as_ref().ok());
            let names: Vec<String> = summaries.map(cards::chart_name).collect();
            let tabs: Vec<_> = names.iter().map(|name| (name.as_str(), None)).collect();
            self.place = ui.tabs(&tabs, self.place, rows.take(theme::TOUCH_TARGET)).unwrap_or(self.place);
        }
        match ui.scroll(rows.0, |ui, rows| body(ui, rows, &summary, services)) {
            Some(wish) => push(Loading::listed(&listing.source, &summary, wish, services)),
            None => Step::Stay,
        }
    }
}
