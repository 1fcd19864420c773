//! Where charts are made: from a song of the player's own or a bundled one, or from where they left off.

mod own_songs;

use super::loading::Loading;
use super::{Frame, Screen, Step, push};
use crate::art::sprite;
use crate::library::Origin;
use crate::platform::{Device, Job, host};
use crate::progress::Text;
use crate::protocol::ShowLink;
use crate::render::{Style, theme};
use crate::services::{Arrival, Services};
use crate::sharing::link;
use crate::ui::{Cell, Look, POSTCARD_ROW, Rows, Ui, beside};
use crate::words;
use own_songs::OwnSongs;

#[derive(Default)]
pub struct Studio {
    /// Whether a bundled song is being picked.
    picking: bool,
    own: OwnSongs,
    choice: Option<Job<Option<host::Brought>>>,
    pasted: Option<Job<String>>,
}

fn album(ui: &mut Ui, rows: &mut Rows, services: &Services) -> Step {
    let mut next = Step::Stay;
    for song in services.library.songs().filter(|song| song.origin == Origin::Album) {
        let Some(listing) = services.library.chart(song.charts[0]) else { continue };
        let Ok(summary) = &listing.summary else { continue };
        let facts = words::make::artist_and_tempo(&song.artist, summary.bpm);
        if ui.postcard_row(rows.take(POSTCARD_ROW), Some(summary.venue()), [&song.title, &song.title, &facts])
        {
            next = push(Loading::blank(Some(listing.source.clone())));
        }
    }
    if ui.icon_button(words::make::metronome(), sprite::ICON_METRONOME, rows.control()) {
        next = push(Loading::blank(None));
    }
    next
}

/// Offers the chart that was edited last.
fn go_on(ui: &mut Ui, rows: &mut Rows, services: &Services) -> Step {
    let source = services.store.own_source(services.settings().text(Text::LAST_CHART));
    let Some(summary) = services.library.find(&source).and_then(|chart| services.library.summary(chart))
    else {
        return Step::Stay;
    };
    let area = rows.take(54.0);
    let response = ui.target(words::make::go_on(), area);
    ui.suggest();
    let (top, ink) = ui.key_cap(area, Some(theme::PINK), response);
    ui.caption(&words::make::go_on_with(&summary.title), top.center(), theme::LABEL, ink, top.w - 24.0);
    if response.clicked() { push(Loading::edited(&source, services)) } else { Step::Stay }
}

impl Studio {
    fn ways_in(&mut self, ui: &mut Ui, rows: &mut Rows, services: &Services) {
        let [file, album, link] = beside(rows.take(72.0), [Cell::REST; 3]);
        let look = Look::icon(sprite::ICON_MUSIC).lit(Some(theme::GOLD));
        if ui.styled_button(words::make::your_song(), file, look) {
            self.choice = Some(services.desktop.choose_files());
        }
        ui.suggest_if(false);
        if ui.icon_button(words::make::our_songs(), sprite::ICON_BAND, album) {
            self.picking = true;
        }
        if ui.icon_button(words::make::paste_link(), sprite::ICON_LINK, link) {
            self.pasted = Some(services.desktop.paste());
        }
        if ui.device == Device::Touch {
            ui.note(rows, &words::make::how_to_pick(words::sound::formats()));
        } else {
            ui.note(rows, &words::make::how_to_drop(words::sound::formats()));
        }
        if let Some(step) = services.import_step() {
            ui.words(rows, &words::make::importing(step), Style::new(theme::BODY, theme::MINT).left());
        }
    }

    fn charts(&mut self, ui: &mut Ui, rows: &mut Rows, services: &Services) -> Step {
        let next = go_on(ui, rows, services);
        self.ways_in(ui, rows, services);
        next.or(self.own.show(ui, rows, services))
    }
}

impl Screen for Studio {
    fn name(&self) -> &'static str {
        words::make::make()
    }

    fn is_a_break(&self) -> bool {
        true
    }

    fn update(&mut self, frame: &mut Frame) -> Step {
        let services = &mut *frame.services;
        services.library.watched = true;
        match self.choice.as_mut().and_then(Job::poll) {
            Some(None) => services.tell_that_no_file_was_chosen(),
            Some(Some(chosen)) => services.arrival = Some(Arrival::of(chosen)),
            None => {}
        }
        match self.pasted.as_mut().and_then(Job::poll) {
            Some(link) if link.contains(link::PREFIX) || ShowLink::read(&link).is_some() => {
                services.arrival = Some(Arrival::Link(link))
            }
            Some(_) => services.notices.add(words::make::no_link_copied()),
            None => {}
        }
        Step::Stay
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        let picking = self.picking;
        self.own.keep_up(frame.services);
        let mut rows =
            ui.page(if picking { words::make::pick_a_song() } else { words::make::make() }, 480.0, None);
        if !picking && self.own.len() <= 1 {
            frame.band_below(ui, &mut rows);
        }
        let next = ui.scroll(rows.0, |ui, rows| {
            if picking { album(ui, rows, frame.services) } else { self.charts(ui, rows, frame.services) }
        });
        self.picking &= matches!(next, Step::Stay);
        if self.picking != picking {
            ui.turn_page();
        }
        next
    }

    fn back(&mut self, ui: &mut Ui, _frame: &mut Frame) -> Step {
        if !std::mem::take(&mut self.picking) {
            return Step::Pop;
        }
        ui.turn_page();
        Step::Stay
    }
}
