//! Where charts are made: from a song of the player's own or a bundled one, or from where they left off.

use super::loading::Loading;
use super::song_list::cards;
use super::{Dialog, Frame, Screen, Step, push};
use crate::art::sprite;
use crate::audio::container::FORMATS;
use crate::library::{Listing, Summary};
use crate::platform::{Device, Job, host};
use crate::progress::Text;
use crate::protocol::ShowLink;
use crate::render::{Rect, Style, theme};
use crate::services::{Arrival, Services};
use crate::sharing::link;
use crate::ui::{Look, POSTCARD_ROW, Rows, Ui, columns};
use crate::words;

const ALBUM: &str = "album/";

#[derive(Default)]
pub struct Studio {
    /// Whether a bundled song is being picked.
    picking: bool,
    /// The places in the library of the player's own charts, and the state of the library that they are for.
    own: (Vec<usize>, Option<(usize, u32)>),
    choice: Option<Job<Option<host::Brought>>>,
    pasted: Option<Job<String>>,
}

fn row(ui: &mut Ui, area: Rect, listing: &Listing, (label, facts): (&str, &str)) -> bool {
    let summary = listing.summary.as_ref().ok();
    let title = summary.map_or(&listing.name, |summary| &summary.title);
    ui.postcard_row(area, summary.map(Summary::venue), [label, title, facts])
}

fn songs(ui: &mut Ui, rows: &mut Rows, services: &Services) -> Step {
    let (mut next, mut titles) = (Step::Stay, Vec::new());
    for listing in services.library.listings.iter().filter(|listing| listing.name.starts_with(ALBUM)) {
        let Some(song) = listing.summary.as_ref().ok().filter(|song| !titles.contains(&&song.title)) else {
            continue;
        };
        titles.push(&song.title);
        if row(
            ui,
            rows.take(POSTCARD_ROW),
            listing,
            (&song.title, &words::make::artist_and_tempo(&song.artist, song.bpm)),
        ) {
            next = push(Loading::blank(Some(listing.source.clone())));
        }
    }
    if ui.icon_button(words::make::just_a_metronome(), sprite::ICON_METRONOME, rows.control()) {
        push(Loading::blank(None))
    } else {
        next
    }
}

fn delete(place: usize, services: &mut Services) {
    let (store, mut listing) = (services.store.clone(), services.library.listings[place].clone());
    services.errand(async move {
        let removed = store.remove_chart(&store.own_name(&listing.source).unwrap_or_default()).await;
        move |services: &mut Services| match removed {
            Ok(()) => {
                listing.withdraw();
                services.library.put(listing);
            }
            Err(cause) => services.notices.add(words::make::nothing_was_deleted(cause)),
        }
    });
}

impl Studio {
    fn ways_in(&mut self, ui: &mut Ui, rows: &mut Rows, services: &Services) {
        let tiles = [
            (words::make::your_song(), sprite::ICON_MUSIC),
            (words::make::our_songs(), sprite::ICON_BAND),
            (words::make::paste_link(), sprite::ICON_LINK),
        ];
        for (way, ((label, icon), area)) in
            tiles.into_iter().zip(columns(rows.take(72.0), 3, 8.0)).enumerate()
        {
            let clicked =
                ui.styled_button(label, area, Look::icon(icon).lit((way == 0).then_some(theme::GOLD)));
            ui.suggest_if(false);
            match way {
                _ if !clicked => {}
                0 => self.choice = Some(services.desktop.choose_files()),
                1 => self.picking = true,
                _ => self.pasted = Some(services.desktop.paste()),
            }
        }
        let how = if ui.device == Device::Touch {
            words::make::pick_file_cats(FORMATS)
        } else {
            words::make::drop_pick_file(FORMATS)
        };
        let others = words::make::friends_chart_opens();
        ui.note(rows, &format!("{how} {others}"));
    }

    fn charts(&mut self, ui: &mut Ui, rows: &mut Rows, services: &mut Services) -> Step {
        let (library, mut next) = (&services.library, Step::Stay);
        let state = Some((library.listings.len(), library.revision));
        if self.own.1 != state {
            let is_own = |listing: &Listing| {
                !listing.is_withdrawn() && services.store.own_name(&listing.source).is_some()
            };
            self.own = (
                (0..library.listings.len()).filter(|&place| is_own(&library.listings[place])).collect(),
                state,
            );
        }
        let mut own = self.own.0.iter().map(|&place| &library.listings[place]);
        if let Some(last @ Listing { summary: Ok(summary), .. }) =
            own.find(|listing| listing.name == services.settings().text(Text::LAST_CHART))
        {
            let (area, words) = (rows.take(54.0), words::make::go_on_with(&summary.title));
            let response = ui.target(words::make::go_on(), area);
            ui.suggest();
            let (top, ink) = ui.key_cap(area, Some(theme::PINK), response);
            ui.caption(&words, top.center(), theme::LABEL, ink, top.w - 24.0);
            if response.clicked() {
                next = push(Loading::edited(&last.source, services));
            }
        }
        self.ways_in(ui, rows, services);
        if !self.own.0.is_empty() {
            ui.words(rows, words::make::your_charts(), Style::new(theme::LABEL, theme::GOLD).left());
        }
        for (index, area) in ui.grid(rows, self.own.0.len(), 1, POSTCARD_ROW) {
            let place = self.own.0[index];
            let (listing, bin) =
                (&services.library.listings[place], Rect { x: area.right() - 56.0, w: 56.0, ..area });
            let facts = listing.summary.as_ref().map_or_else(String::clone, |summary| {
                let name =
                    Some(cards::chart_name(summary) + " · ").filter(|_| !summary.difficulty.is_empty());
                words::make::notes(name.unwrap_or_default(), &summary.notes)
            });
            if row(ui, Rect { w: area.w - 62.0, ..area }, listing, (&listing.name, &facts)) {
                next = push(Loading::edited(&listing.source, services));
            }
            if ui.tool(
                &words::make::delete(&listing.name),
                words::make::delete_too(),
                Look::icon(sprite::ICON_BIN),
                true,
                bin,
            ) {
                let title = listing.summary.as_ref().map_or(&listing.name, |summary| &summary.title);
                let words = [&words::make::delete_too_too(title), words::make::chart_goes_good()];
                next = push(Dialog::confirm(ui, words, words::make::delete_it(), move |services| {
                    delete(place, services)
                }));
            }
        }
        next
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
            Some(_) => services.notices.add(words::make::copy_link_show()),
            None => {}
        }
        Step::Stay
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        let picking = self.picking;
        let mut rows =
            ui.page(if picking { words::make::pick_a_song() } else { words::make::make() }, 480.0, None);
        if !picking && self.own.0.len() <= 1 {
            frame.band_below(ui, &mut rows);
        }
        let next = ui.scroll(rows.0, |ui, rows| {
            if picking { songs(ui, rows, frame.services) } else { self.charts(ui, rows, frame.services) }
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
