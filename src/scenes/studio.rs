//! Where charts are made: from a song of the player's own or a bundled one, or from where they left off.

use super::loading::Loading;
use super::song_list::cards;
use super::title::Title;
use super::{Frame, Next, Scene, Session, go};
use crate::art::sprite;
use crate::audio::container::FORMATS;
use crate::club::ShowLink;
use crate::library::{Listing, Summary};
use crate::platform::{Arrival, Device, Job, host};
use crate::progress::Text;
use crate::render::{Rect, Style, theme};
use crate::sharing::{File, link};
use crate::ui::{Look, POSTCARD_ROW, Rows, Ui, columns};

const ALBUM: &str = "album/";

#[derive(Default)]
pub struct Studio {
    /// Whether a bundled song is being picked.
    picking: bool,
    /// The places in the library of the player's own charts, and the state of the library that they are for.
    own: (Vec<usize>, Option<(usize, u32)>),
    /// The chart that one more press deletes.
    doomed: Option<usize>,
    choice: Option<Job<Result<Vec<File>, String>>>,
    pasted: Option<Job<String>>,
}

fn row(ui: &mut Ui, area: Rect, listing: &Listing, (label, facts): (&str, &str)) -> bool {
    let summary = listing.summary.as_ref().ok();
    let title = summary.map_or(&listing.name, |summary| &summary.title);
    ui.postcard_row(area, summary.map(Summary::venue), [label, title, facts])
}

fn songs(ui: &mut Ui, rows: &mut Rows, session: &Session) -> Next {
    let (mut next, mut titles) = (None, Vec::new());
    for listing in session.library.listings.iter().filter(|listing| listing.name.starts_with(ALBUM)) {
        let Some(song) = listing.summary.as_ref().ok().filter(|song| !titles.contains(&&song.title)) else {
            continue;
        };
        titles.push(&song.title);
        if row(
            ui,
            rows.take(POSTCARD_ROW),
            listing,
            (&song.title, &format!("{} · {} BPM", song.artist, song.bpm)),
        ) {
            next = go(Loading::blank(Some(listing.source.clone())));
        }
    }
    if ui.icon_button("Just a metronome", sprite::ICON_METRONOME, rows.control()) {
        go(Loading::blank(None))
    } else {
        next
    }
}

fn delete(place: usize, session: &mut Session) {
    let (store, mut listing) = (session.store.clone(), session.library.listings[place].clone());
    session.errand(async move {
        let removed = store.remove_chart(&store.own_name(&listing.source).unwrap_or_default()).await;
        move |session: &mut Session| match removed {
            Ok(()) => {
                listing.withdraw();
                session.library.put(listing);
            }
            Err(cause) => session.notices.add(format!("Nothing was deleted: {cause}")),
        }
    });
}

impl Studio {
    fn ways_in(&mut self, ui: &mut Ui, rows: &mut Rows) {
        let tiles = [
            ("Your song", sprite::ICON_MUSIC),
            ("Our songs", sprite::ICON_BAND),
            ("Paste link", sprite::ICON_LINK),
        ];
        for (way, ((label, icon), area)) in
            tiles.into_iter().zip(columns(rows.take(72.0), 3, 8.0)).enumerate()
        {
            let clicked =
                ui.styled_button(label, area, Look::icon(icon).lit((way == 0).then_some(theme::GOLD)));
            ui.suggest_if(false);
            match way {
                _ if !clicked => {}
                0 => self.choice = Some(Job::new(host::choose_charts())),
                1 => self.picking = true,
                _ => self.pasted = Some(Job::new(host::paste())),
            }
        }
        let how = if ui.device == Device::Touch { "Pick" } else { "Drop or pick" };
        ui.note(rows, &format!("{how} an {FORMATS} file, and the cats chart it in seconds. A friend's chart opens the same way, and so does one of osu!mania, StepMania, Funkin' or Clone Hero."));
    }

    fn charts(&mut self, ui: &mut Ui, rows: &mut Rows, session: &mut Session) -> Next {
        let (library, mut next) = (&session.library, None);
        let state = Some((library.listings.len(), library.revision));
        if self.own.1 != state {
            let is_own = |listing: &Listing| {
                !listing.is_withdrawn() && session.store.own_name(&listing.source).is_some()
            };
            self.own = (
                (0..library.listings.len()).filter(|&place| is_own(&library.listings[place])).collect(),
                state,
            );
        }
        let mut own = self.own.0.iter().map(|&place| &library.listings[place]);
        if let Some(last @ Listing { summary: Ok(summary), .. }) =
            own.find(|listing| listing.name == session.settings().text(Text::LAST_CHART))
        {
            let (area, words) = (rows.take(54.0), format!("Go on with {}", summary.title));
            let response = ui.target("Go on", area);
            ui.suggest();
            let (top, ink) = ui.key_cap(area, Some(theme::PINK), response);
            ui.caption(&words, top.center(), theme::LABEL, ink, top.w - 24.0);
            next = response.clicked().then(|| go(Loading::edited(&last.source, session))).flatten();
        }
        self.ways_in(ui, rows);
        if !self.own.0.is_empty() {
            ui.words(rows, "Your charts", Style::new(theme::LABEL, theme::GOLD).left());
        }
        for (index, area) in ui.grid(rows, self.own.0.len(), 1, POSTCARD_ROW) {
            let place = self.own.0[index];
            let (listing, bin) =
                (&session.library.listings[place], Rect { x: area.right() - 56.0, w: 56.0, ..area });
            let facts = listing.summary.as_ref().map_or_else(String::clone, |summary| {
                let name =
                    Some(cards::chart_name(summary) + " · ").filter(|_| !summary.difficulty.is_empty());
                format!("{}{} notes", name.unwrap_or_default(), summary.notes)
            });
            if row(ui, Rect { w: area.w - 62.0, ..area }, listing, (&listing.name, &facts)) {
                next = go(Loading::edited(&listing.source, session));
            }
            let sure = self.doomed == Some(place);
            let look = Look::icon(sprite::ICON_BIN).lit(sure.then_some(theme::CORAL));
            if ui.tool(
                &format!("Delete {}", listing.name),
                if sure { "Sure?" } else { "Delete" },
                look,
                true,
                bin,
            ) {
                self.doomed = (!sure).then_some(place);
                sure.then(|| delete(place, session));
            }
        }
        next
    }
}

impl Scene for Studio {
    fn is_a_break(&self) -> bool {
        true
    }

    fn update(&mut self, frame: &mut Frame) -> Next {
        let session = &mut *frame.session;
        session.library.watched = true;
        match self.choice.as_mut().and_then(Job::poll) {
            Some(Ok(files)) if files.is_empty() => session.notices.add(host::NO_FILE),
            Some(chosen) => session.arrival = Some(Arrival::Files(Job::new(std::future::ready(chosen)))),
            None => {}
        }
        match self.pasted.as_mut()?.poll()? {
            link if link.contains(link::PREFIX) || ShowLink::read(&link).is_some() => {
                session.arrival = Some(Arrival::Link(link))
            }
            _ => session.notices.add("Copy the link to a show first."),
        }
        None
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Next {
        let picking = self.picking;
        let (mut rows, leaves) = ui.page(if picking { "Pick a song" } else { "Make" }, 480.0, None);
        if !picking && self.own.0.len() <= 1 {
            frame.band_below(ui, &mut rows);
        }
        let next = ui.scroll(rows.0, |ui, rows| {
            if picking { songs(ui, rows, frame.session) } else { self.charts(ui, rows, frame.session) }
        });
        self.picking &= !leaves;
        if self.picking != picking {
            ui.turn_page();
        }
        if leaves && !picking { go(Title::default()) } else { next }
    }
}
