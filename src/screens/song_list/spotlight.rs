//! The song that is selected in the list, and how a phone on its side shows it.

use super::cards;
use crate::library::{ChartId, SongId, Summary};
use crate::render::hud::{Clock, Level, Percent};
use crate::render::jacket::Record;
use crate::render::{Rect, Style, ease_out, theme};
use crate::screens::{Frame, showcase};
use crate::services::Services;
use crate::ui::Ui;
use crate::words::{self, Grouped};

/// The record stays in while the focus only passes by, and then takes this long to come out.
const SLIDE_SECONDS: [f32; 2] = [0.2, 0.5];

#[derive(Clone, Copy)]
pub struct Selection {
    pub song: SongId,
    pub chart: ChartId,
    /// In the frames' seconds.
    pub since: f64,
}

pub fn best(summary: &Summary, services: &Services) -> Option<String> {
    let best = cards::best(summary, services)?;
    Some(words::songs::best(Grouped(best.score), Percent(best.accuracy), best.max_combo))
}

pub fn facts(&Summary { level, notes, bpm, seconds, .. }: &Summary) -> String {
    words::songs::chart_facts(Level(level), notes as usize, bpm, Clock(seconds as i32))
}

impl Selection {
    /// It slides out of its jacket once the song has been selected for a moment.
    pub fn record(self, frame: &Frame) -> Record {
        let age = (frame.seconds() - self.since) as f32;
        Record { out: ease_out((age - SLIDE_SECONDS[0]) / SLIDE_SECONDS[1]), ..record(self.song, frame) }
    }

    pub fn show(self, ui: &mut Ui, room: Rect, frame: &Frame) {
        let services = &*frame.services;
        let library = &services.library;
        let Some((song, summary)) = library.song(self.song).zip(library.summary(self.chart)) else { return };
        let (title, style) = showcase::title_line(&song.title);
        let (facts, best) = (facts(summary), best(summary, services).unwrap_or_default());
        // The card has said the names already.
        let lines = [
            (title, style.ornament()),
            (&song.artist, Style::new(theme::BODY, theme::GOLD).ornament()),
            (&facts, Style::new(theme::NOTE, theme::LILAC).ornament()),
            (&best, Style::new(theme::BODY, theme::MINT)),
        ];
        showcase::song(ui, room, library.jacket(song), self.record(frame), &lines);
    }
}

/// Out of its jacket. It turns while its song is heard, and a full combo on any chart has made it gold.
pub fn record(song: SongId, frame: &Frame) -> Record {
    let is_heard = frame.services.jukebox.is_previewing(song);
    let has_gold = |&chart| {
        let best =
            frame.services.library.summary(chart).and_then(|summary| cards::best(summary, frame.services));
        best.is_some_and(|best| best.full_combo)
    };
    let is_gold = frame.services.library.song(song).is_some_and(|song| song.charts.iter().any(has_gold));
    Record { out: 1.0, played: if is_heard { frame.seconds() } else { 0.0 }, is_gold }
}
